//! A search on tiles, layer by layer. Detail follows the size of a tile.

use std::ops::Range;

use stepstar_search::{GROUND, Grid, Node, Size, Tile};

use super::card::{Card, Layout, Lettering};
use super::figures::End;
use super::{Ink, Painter, Point, Rect, Shape};
use crate::camera::{Frame, tile_at};
use crate::view::lists::Column;

/// Below this many pixels a tile is colour alone.
pub(super) const SMALLEST_CARD: f64 = 18.0;
/// A longer trail is coloured in rather than drawn as a line.
const LONGEST_LINE: usize = 6000;

/// The tiles in view.
pub(crate) struct Window {
    pub rows: Range<i32>,
    pub cols: Range<i32>,
    size: Size,
}

impl Window {
    pub fn new(frame: Frame, size: Size) -> Self {
        let first = tile_at(frame.to_world(frame.area.at(0.0, 0.0)));
        let last = tile_at(frame.to_world(frame.area.at(1.0, 1.0)));
        let rows = first.row.max(0)..(last.row + 1).min(size.height as i32);
        Self { rows, cols: first.col.max(0)..(last.col + 1).min(size.width as i32), size }
    }

    /// With a ring of this many cells round the map, where that is in view.
    pub fn widened(frame: Frame, size: Size, ring: i32) -> Self {
        let shifted =
            Frame { origin: frame.to_screen(Point::new(1.0, 1.0) * -f64::from(ring)), ..frame };
        let padded =
            Size { width: size.width + 2 * ring as u32, height: size.height + 2 * ring as u32 };
        let Self { rows, cols, .. } = Self::new(shifted, padded);
        Self {
            rows: rows.start - ring..rows.end - ring,
            cols: cols.start - ring..cols.end - ring,
            size,
        }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Tile, Node)> {
        let tiles =
            self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Tile::new(row, col)));
        tiles.filter_map(|tile| Some((tile, self.size.node(tile)?)))
    }

    pub fn rect(&self, frame: Frame) -> Rect {
        let corner = frame.tile(Tile::new(self.rows.start, self.cols.start));
        let (width, height) = (self.cols.len() as f64, self.rows.len() as f64);
        Rect { width: width * frame.scale, height: height * frame.scale, ..corner }
    }

    /// The place of a tile among [`Window::tiles`].
    fn index(&self, Tile { row, col }: Tile) -> Option<usize> {
        let inside = self.rows.contains(&row) && self.cols.contains(&col);
        inside.then(|| {
            (row - self.rows.start) as usize * self.cols.len() + (col - self.cols.start) as usize
        })
    }
}

fn goes_straight_on(first: Tile, second: Tile, third: Tile) -> bool {
    let leg = |from: Tile, to: Tile| (to.row - from.row, to.col - from.col);
    let (before, after) = (leg(first, second), leg(second, third));
    before.0 * after.1 == before.1 * after.0 && before.0 * after.0 + before.1 * after.1 >= 0
}

impl Painter<'_> {
    pub(super) fn grid(&mut self, grid: &Grid) {
        let (size, trail) = (grid.size(), &self.run.trail[..]);
        let window = Window::new(self.frame, size);
        let detailed = self.frame.scale >= SMALLEST_CARD;
        let as_colour = !detailed && self.shading().is_none() && trail.len() > LONGEST_LINE;
        self.lacks_room = !detailed;
        self.surface.clip(Some(self.frame.area.inset(-2.0)));
        self.raster(
            grid,
            &window,
            !detailed && !self.run.is_driving(),
            if as_colour { trail } else { &[] },
        );
        if self.frame.scale >= 6.0 {
            self.grid_lines(&window);
        }
        let mut layout = Layout::Blank;
        let frame = self.frame;
        let rect_of = |site| frame.tile(size.tile(site));
        if let Some(shading) = self.shading() {
            self.shaded_grid(&shading, grid, &window);
        } else {
            if detailed {
                self.terrain_patterns(grid, &window);
            }
            self.tracks(size);
            if !self.run.is_driving() {
                self.beyond_lines(&rect_of);
                if detailed {
                    layout = self.cards(grid, &window);
                } else if !as_colour {
                    self.trail_line(size);
                }
                self.beyond_marks(&rect_of);
            }
            self.threats(grid, layout);
            self.ends(size, layout);
            self.vehicle(size, layout);
        }
        self.pointers(size);
        self.surface.clip(None);
        self.rulers(&window);
    }

    fn rect_of(&self, size: Size, node: Node) -> Rect {
        self.frame.tile(size.tile(self.run.problem.world.site(node)))
    }

    fn trail_line(&mut self, size: Size) {
        // Corners are what a line costs to draw, so it keeps only those that can be seen.
        let (trail, spacing) = (&self.run.trail, (1.5 / self.frame.scale).ceil() as usize);
        let mut corners: Vec<Tile> = Vec::new();
        for &node in trail.iter().step_by(spacing).chain(trail.last()) {
            let tile = size.tile(self.run.problem.world.site(node));
            if matches!(corners[..], [.., first, second] if goes_straight_on(first, second, tile)) {
                corners.pop();
            }
            corners.push(tile);
        }
        let points: Vec<Point> =
            corners.iter().map(|&tile| self.frame.tile(tile).centre()).collect();
        let ink = Ink::line(self.palette.path, (self.frame.scale * 0.3).max(2.0));
        self.surface.shape(Shape::Polyline(&points), ink);
        if let Some(step) =
            self.run.trace().filter(|trace| !trace.is_at_end()).and_then(|t| t.expansion())
        {
            let dot = Shape::Circle(
                self.rect_of(size, step.node).centre(),
                (self.frame.scale * 0.45).max(3.5),
            );
            self.surface.shape(dot, Ink::fill(self.palette.ink));
        }
    }

    fn cards(&mut self, grid: &Grid, window: &Window) -> Layout {
        let (size, scale, trail) = (grid.size(), self.frame.scale, &self.run.trail);
        let mut on_trail = vec![false; window.rows.len() * window.cols.len()];
        let mut links = Vec::new();
        for (turn, &node) in trail.iter().enumerate() {
            let Some(index) = window.index(size.tile(node)) else { continue };
            on_trail[index] = true;
            let end = |end| (self.rect_of(size, end).centre(), self.run.visit_on(end).is_some());
            links.push([trail[turn.saturating_sub(1)], node].map(end));
        }
        let cards: Vec<Card> = window
            .tiles()
            .zip(on_trail)
            .filter_map(|((tile, node), on_trail)| {
                Some(Card {
                    node,
                    visit: self.run.visit_on(node)?,
                    rect: self.frame.tile(tile),
                    on_trail,
                })
            })
            .collect();
        let lettering = Lettering::choose(&cards, Column::of(self.run.method.algorithm), scale);
        self.lacks_room = lettering.layout == Layout::Blank && !cards.is_empty();
        for card in &cards {
            let plain = grid.tile_cost(card.node).thousandths() == u32::from(GROUND) * 1000;
            self.card_face(card, card.rect.inset(scale * if plain { 0.08 } else { 0.13 }));
        }
        self.trail_links(&links, lettering.layout);
        for card in &cards {
            self.card_scores(card, lettering);
            if let Some(parent) = card.visit.parent {
                self.parent_arrow(card, size.tile(card.node), size.tile(parent));
            }
        }
        lettering.layout
    }

    /// The trail bridges each pair of cards, and stops short of their digits.
    fn trail_links(&mut self, links: &[[(Point, bool); 2]], layout: Layout) {
        let scale = self.frame.scale;
        let ink = Ink::line(self.palette.path, (scale * 0.07).max(2.5));
        for &[(from, from_card), (to, to_card)] in links.iter().filter(|link| link[0] != link[1]) {
            let way = to - from;
            let way = way * (scale / way.x.abs().max(way.y.abs()));
            let clear = match layout {
                Layout::Blank => 0.0,
                Layout::Single if way.y != 0.0 => 0.27,
                _ => 0.36,
            };
            let gap = |has_card| way * if has_card { clear } else { 0.0 };
            self.surface.shape(Shape::Polyline(&[from + gap(from_card), to - gap(to_card)]), ink);
        }
    }

    /// The arrow stays inside its own tile, so arrows that meet at a corner never overlap.
    fn parent_arrow(&mut self, card: &Card, tile: Tile, parent: Tile) {
        let Some(direction) = tile.direction_to(parent) else { return };
        let offset = direction.offset();
        let (scale, towards) = (self.frame.scale, Point::new(offset.1.into(), offset.0.into()));
        let length = (scale * 0.17).max(6.0) * if direction.is_diagonal() { 1.15 } else { 1.0 };
        let color = if card.on_trail { self.palette.path } else { self.palette.ink };
        self.arrowhead(card.rect.centre() + towards * (scale * 0.5), towards, length, color);
    }

    /// An end that has scores moves aside to the corner, and hides none of them.
    fn ends(&mut self, size: Size, layout: Layout) {
        let (problem, scale) = (&self.run.problem, self.frame.scale);
        let ends = [(End::Goal, problem.goal), (End::Start, problem.start)];
        // A plan starts at the vehicle, which is drawn in place of the start.
        for (end, node) in ends.into_iter().take(2 - usize::from(self.run.journey.is_some())) {
            let rect = self.rect_of(size, node);
            let scored = layout != Layout::Blank && self.run.visit_on(node).is_some();
            let across = if end == End::Start { -1.0 } else { 1.0 };
            let aside = |by: f64| rect.centre() + Point::new(across, -1.0) * (scale * by);
            match layout {
                _ if !scored && problem.start != problem.goal => {
                    self.end(end, self.frame.disc(rect.centre()), scale * 0.31);
                }
                Layout::Beside if self.studio.figures => {
                    self.end(end, rect.at(0.5 + across * 0.17, 0.35), scale * 0.18);
                }
                Layout::Beside => self.end(end, aside(0.29), scale * 0.155),
                _ => self.end(end, aside(0.37), scale * 0.14),
            }
        }
    }

    fn pointers(&mut self, size: Size) {
        let studio = self.studio;
        let looked_at =
            self.run.trace().and_then(|trace| studio.looked_at(trace)).map(|look| look.node);
        for &site in studio.spotlight.iter().chain(&looked_at) {
            self.ring(self.rect_of(size, site), true);
        }
        if let Some(site) = studio.pointed {
            self.ring(self.rect_of(size, site), false);
        }
    }
}
