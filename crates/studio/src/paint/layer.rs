//! The heuristic lab's layers: h, h* or their difference in place of the search, and the witnesses.

use stepstar_search::{Audit, Cost, Grid, Node};

use super::figures::End;
use super::graph::sheet::Style;
use super::grid::{SMALLEST_CARD, Window};
use super::{Color, Font, Ink, Painter, Pen, Rect, SMALLEST_TEXT, Shape};
use crate::lab::Layer;

const STEPS: usize = 64;

/// A layer that takes the place of the search.
pub(super) struct Shading<'a> {
    layer: Layer,
    audit: &'a Audit,
    steps_per_unit: f64,
    /// From the most negative value to the most positive.
    shades: [Color; 2 * STEPS + 1],
}

impl Shading<'_> {
    fn text(&self, node: Node, decimals: u32) -> String {
        match self.layer.value(self.audit, node) {
            Some(value) => value.show(decimals),
            None => "∞".into(),
        }
    }

    fn overestimates(&self, node: Node) -> bool {
        self.layer == Layer::Gap
            && self.layer.value(self.audit, node).is_some_and(|gap| gap < Cost::ZERO)
    }
}

impl<'a> Painter<'a> {
    pub(super) fn shading(&self) -> Option<Shading<'a>> {
        let (layer, audit) = self.studio.audited().filter(|shown| shown.0 != Layer::Search)?;
        let found = audit.findings()?;
        let greatest = if layer == Layer::Gap { found.greatest_gap } else { found.greatest };
        let palette = self.palette;
        let shades = std::array::from_fn(|index| {
            let share = index as f64 / STEPS as f64 - 1.0;
            match layer {
                Layer::Gap if index < STEPS => {
                    palette.paper.mixed(palette.danger, 0.2 - 0.25 * share)
                }
                Layer::Gap => palette.paper.mixed(palette.s, 0.42 * share),
                _ => palette.paper.mixed(palette.open_edge, 0.48 * share.max(0.0)),
            }
        });
        let steps_per_unit = STEPS as f64 / greatest.to_f64().max(1e-9);
        Some(Shading { layer, audit, steps_per_unit, shades })
    }

    /// More colour is more, on one scale for h and h*. An overestimate is red however small it is.
    #[inline]
    pub(super) fn shade(&self, shading: &Shading, node: Node) -> Color {
        let Some(value) = shading.layer.value(shading.audit, node) else {
            return self.palette.line;
        };
        let index = (value.to_f64() * shading.steps_per_unit + STEPS as f64) as usize;
        shading.shades[index.min(2 * STEPS)]
    }

    /// What goes over the shades: the numbers, the ends and the witnesses.
    pub(super) fn shaded_grid(&mut self, shading: &Shading, grid: &Grid, window: &Window) {
        let (frame, problem) = (self.frame, &self.run.problem);
        let rect_of = |node| frame.tile(grid.size().tile(node));
        let numbered = frame.scale >= SMALLEST_CARD && self.shaded_numbers(shading, grid, window);
        self.witnesses(&rect_of);
        for (end, node, across) in
            [(End::Goal, problem.goal, 0.87), (End::Start, problem.start, 0.13)]
        {
            let (across, down, radius) =
                if numbered { (across, 0.13, 0.14) } else { (0.5, 0.5, 0.31) };
            self.end(end, rect_of(node).at(across, down), frame.scale * radius);
        }
    }

    pub(super) fn shaded_vertex(
        &mut self,
        shading: &Shading,
        node: Node,
        name: &str,
        rect: Rect,
        style: Option<Style>,
    ) {
        let ink = Ink::outlined(self.shade(shading, node), Pen::solid(self.palette.muted, 1.0));
        self.surface.shape(Shape::Rect(rect, rect.height * 0.12), ink);
        let Some(style) = style else { return };
        let font = |size| Font::bold(size, self.palette.ink);
        let height = if style.lines > 1 { 0.3 } else { 0.5 };
        self.surface.text(&style.shorten(name), rect.at(0.5, height), font(style.name_size()));
        let text = shading.text(node, 3);
        let size = style.score_size().min(rect.width * 0.9 / Font::ems(&text));
        if style.lines > 1 && size >= SMALLEST_TEXT {
            self.surface.text(
                &text,
                rect.at(0.5, 0.7),
                Font { bold: shading.overestimates(node), ..font(size) },
            );
        }
    }

    /// False if they do not fit.
    fn shaded_numbers(&mut self, shading: &Shading, grid: &Grid, window: &Window) -> bool {
        let scale = self.frame.scale;
        let tiles = || window.tiles().filter(|&(_, node)| !grid.is_wall(node));
        let fit = |decimals| {
            let widest = tiles()
                .map(|(_, node)| Font::ems(&shading.text(node, decimals)))
                .fold(1.0, f64::max);
            Some((decimals, (scale * 0.36).max(SMALLEST_TEXT).min(scale * 0.86 / widest)))
                .filter(|fit| fit.1 >= SMALLEST_TEXT)
        };
        let Some((decimals, size)) = [2, 1].into_iter().find_map(fit) else { return false };
        for (tile, node) in tiles() {
            let font =
                Font { bold: shading.overestimates(node), ..Font::plain(size, self.palette.ink) };
            self.surface.text(&shading.text(node, decimals), self.frame.tile(tile).centre(), font);
        }
        true
    }

    /// Rings the node that disproves admissibility, and marks the move that disproves consistency.
    pub(super) fn witnesses(&mut self, rect_of: &dyn Fn(Node) -> Rect) {
        let Some(found) = self.shading().and_then(|shading| shading.audit.findings()) else {
            return;
        };
        let danger = self.palette.danger;
        if let Some(witness) = found.overestimate {
            let rect = rect_of(witness.node);
            let rect = rect.inset(((rect.height - 14.0) / 2.0).min(1.5));
            self.surface.shape(
                Shape::Rect(rect, 3.0),
                Ink { fill: None, pen: Some(Pen::solid(danger, 3.0)) },
            );
        }
        if let Some(fall) = found.shortcut {
            let (from, to) = (rect_of(fall.from), rect_of(fall.to));
            let (way, length) =
                (to.centre() - from.centre(), (from.height * 0.26).clamp(10.0, 18.0));
            self.arrowhead(
                from.centre() + way * 0.5 + way.unit() * (length / 2.0),
                way,
                length,
                danger,
            );
        }
    }
}
