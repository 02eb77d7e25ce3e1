//! Edges, with their directions and costs, and the links to parents.

use stepstar_search::{Decimal, Edge, Graph, Node};

use super::sheet::{LOOP, Sheet};
use crate::paint::{Font, Ink, Painter, Point, Rect, SMALLEST_TEXT, Shape};
use crate::view::lists::Column;

/// More lines than this cannot be told apart. Then those that matter now are drawn.
const MOST_LINES: usize = 1500;
const MOST_COSTS: usize = 400;

/// An edge, and its stretch between the two cards.
pub(super) type Line = (Edge, [Point; 2]);

impl Painter<'_> {
    /// Draws the lines in view, and returns them with those of the pointed or current node first.
    pub(super) fn edges(&mut self, graph: &Graph, sheet: &Sheet, only_busy: bool) -> Vec<Line> {
        let current = self.run.trace().and_then(|trace| trace.expansion()).map(|step| step.node);
        let from_goal = current.is_some_and(|node| self.run.is_from_goal(node));
        let current = current.map(|node| self.run.problem.world.site(node));
        let pointed = self.studio.pointed.and_then(|site| self.studio.node_at(self.run, site));
        let is_busy = |edge: &Edge| {
            // The goal's side walks edges backwards.
            let (near, far) = if from_goal { (edge.to, edge.from) } else { (edge.from, edge.to) };
            let leaves = |node| near == node || (edge.both_ways && far == node);
            current.is_some_and(leaves)
                || pointed.is_some_and(|node| edge.from == node || edge.to == node)
        };
        let area = self.frame.area;
        let centres =
            |edge: &Edge| [edge.from, edge.to].map(|node| sheet.rects[node as usize].centre());
        let mut edges: Vec<Edge> =
            graph.edges().iter().copied().filter(is_busy).take(MOST_LINES / 3).collect();
        let busy = edges.len();
        if !only_busy {
            let rest = || graph.edges().iter().filter(|edge| !is_busy(edge));
            let crosses = |edge: &&Edge| {
                let [a, b] = centres(edge);
                Rect::around((a + b) * 0.5, Point::new((a.x - b.x).abs(), (a.y - b.y).abs()))
                    .overlaps(area)
            };
            edges.extend(rest().filter(crosses).take(MOST_LINES + 1));
            if edges.len() > busy + MOST_LINES {
                edges.truncate(busy);
                edges.extend(
                    rest()
                        .filter(|edge| centres(edge).iter().all(|&end| area.contains(end)))
                        .take(MOST_LINES),
                );
            }
        }
        let lines: Vec<Line> =
            edges.into_iter().map(|edge| (edge, sheet.line(graph, edge))).collect();
        let (palette, is_dense) = (self.palette, lines.len() > MOST_COSTS || only_busy);
        let width = sheet.usual.filter(|_| !is_dense).map_or(1.0, |style| style.text * 0.12);
        let faint = palette.muted.mixed(palette.paper, if is_dense { 0.6 } else { 0.3 });
        for (index, (edge, [a, b])) in lines.iter().enumerate().rev() {
            let ink = Ink::line(if index < busy { palette.ink } else { faint }, width);
            if edge.from == edge.to {
                let up = Point::new(0.0, -LOOP);
                self.surface.shape(Shape::Polyline(&[*a + up, *a, *b, *b + up]), ink);
            } else {
                self.surface.shape(Shape::Polyline(&[*a, *b]), ink);
            }
        }
        lines
    }

    /// Grey heads for one-way edges and dark ones to parents. Returns the room that they take.
    pub(super) fn arrows(
        &mut self,
        graph: &Graph,
        sheet: &Sheet,
        lines: &[Line],
        on_trail: &[bool],
    ) -> Vec<Rect> {
        let (palette, length) = (self.palette, sheet.usual.map_or(0.0, |style| style.text * 0.8));
        let mut taken = Vec::new();
        for &(edge, [a, b]) in
            lines.iter().filter(|line| !line.0.both_ways && line.0.from != line.0.to)
        {
            let (way, end) = ((b - a).unit(), b - (b - a).unit() * (length * 0.5));
            let back = Point::default() - way * (length * 0.9);
            let wing = way.normal() * (length * 0.5);
            let is_walked = on_trail[edge.from as usize]
                && self.parent_of(edge.to) == Some(edge.from)
                && on_trail[edge.to as usize];
            if !is_walked {
                self.surface.shape(
                    Shape::Polyline(&[b + back + wing, b, b + back - wing]),
                    Ink::line(palette.muted, length * 0.15),
                );
                taken.push(Rect::around(end, Point::new(length, length) * 0.7));
            }
        }
        for &(node, _) in &sheet.shown {
            let Some(parent) = self.parent_of(node) else { continue };
            let both_ways = graph.arcs(node).iter().any(|arc| arc.0 == parent);
            let [there, here] = sheet.walked(graph, parent, node);
            let way = (there - here).unit();
            // On a one-way edge it stands aside, or it would seem to turn the edge round.
            let aside = if both_ways {
                Point::default()
            } else {
                way.normal() * (length * 1.2) + way * (length * 0.5)
            };
            let color = if on_trail[node as usize] { palette.path } else { palette.ink };
            let reach = length * if on_trail[node as usize] && both_ways { 1.3 } else { 1.0 };
            let tip = here + aside + way * (reach + 1.0);
            self.arrowhead(tip, way, reach, color);
            taken.push(Rect::around(tip - way * (reach * 0.55), Point::new(reach, reach) * 0.8));
        }
        taken
    }

    fn parent_of(&self, node: Node) -> Option<Node> {
        self.run.visit_on(node).filter(|_| self.shading().is_none())?.parent
    }

    /// Each cost goes on or beside its edge wherever it covers nothing, or is left out.
    pub(super) fn costs(
        &mut self,
        graph: &Graph,
        sheet: &Sheet,
        lines: &[Line],
        mut taken: Vec<Rect>,
    ) {
        let Some(style) = sheet.usual else { return };
        let uses_cost = Column::of(self.run.method.algorithm).contains(&Column::S);
        if !uses_cost && graph.edges().iter().all(|edge| edge.cost == Decimal::ONE) {
            return;
        }
        taken.extend(sheet.shown.iter().map(|&(node, _)| sheet.rects[node as usize]));
        let font = Font::plain((style.text * 0.95).max(SMALLEST_TEXT), self.palette.ink);
        for &(edge, [a, b]) in
            lines.iter().take(if lines.len() > MOST_COSTS { 40 } else { MOST_COSTS })
        {
            let (text, normal) = (edge.cost.to_string(), (b - a).unit().normal());
            let extent = Point::new(Font::ems(&text) * font.size + 3.0, font.size + 2.0);
            let clear =
                (normal.x.abs() * extent.x).midpoint(normal.y.abs() * extent.y) + style.text * 0.45;
            let spots = [
                (0.5, 0.0),
                (0.6, 0.0),
                (0.4, 0.0),
                (0.5, 1.0),
                (0.5, -1.0),
                (0.72, 0.0),
                (0.28, 0.0),
                (0.65, 1.0),
                (0.35, -1.0),
                (0.35, 1.0),
                (0.65, -1.0),
            ];
            // On a short edge it would hide the line.
            let fits =
                |&(_, side): &(f64, f64)| side != 0.0 || (b - a).length() > extent.length() + 8.0;
            let rects = spots.into_iter().filter(fits).map(|(along, side)| {
                Rect::around(a + (b - a) * along + normal * (clear * side), extent)
            });
            let mut free = rects.filter(|rect| {
                self.frame.area.contains(rect.centre())
                    && !taken.iter().any(|other| other.overlaps(*rect))
            });
            let Some(rect) = free.next() else { continue };
            self.surface.shape(Shape::Rect(rect, 4.0), Ink::fill(self.palette.paper));
            self.surface.text(&text, rect.centre(), font);
            taken.push(rect);
        }
    }
}
