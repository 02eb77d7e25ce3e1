//! A link board twice over: the sets S0, S1 and S2 on one copy, and the search on the other.

use stepstar_games::link::Sets;
use stepstar_search::{Board, Direction, Node, Status, Tile, Trace};

use super::grid::Window;
use super::{Align, Color, Font, Ink, Painter, Pen, Point, Rect, SMALLEST_TEXT, Shape};
use crate::games::link::{HEADING, Spread};

/// The kinds of piece take these in turn. Their letters tell them apart without colour.
const HUES: [u32; 13] = [
    0xe5_48_4d, 0x2f_8f_e8, 0xf2_b7_05, 0x30_a4_6c, 0x9b_5d_e5, 0xf7_7f_1b, 0x12_b5_b5, 0xe8_5a_ad,
    0x8d_b6_1c, 0x4a_58_d6, 0xa8_70_46, 0x7b_88_96, 0x8f_1d_4e,
];

impl Painter<'_> {
    pub(super) fn link_board(&mut self, board: &Board) {
        let sets = self.run.linking.as_ref().and_then(|linking| linking.sets.as_ref());
        let step = self.studio.moment().step;
        self.copy(board, "S0 · S1 · S2", |painter, cells| {
            let Some(sets) = sets else { return };
            painter.sets(board, sets, step, cells);
        });
        self.frame.origin = self.frame.to_screen(Spread::of(board, self.run.problem.rules).shift);
        let title = if self.run.method.algorithm.uses_h() { "A*" } else { "Dijkstra" };
        self.copy(board, title, |painter, cells| {
            let Some(trace) = painter.run.trace() else { return };
            painter.states(board, trace, cells);
        });
    }

    /// One copy of the board, with a `method` drawn between its floor and its pieces.
    fn copy(
        &mut self,
        board: &Board,
        title: &str,
        method: impl FnOnce(&mut Self, &[(Node, Rect)]),
    ) {
        let (frame, palette, border) = (self.frame, self.palette, self.run.problem.rules.border);
        let ring = Spread::of(board, self.run.problem.rules).ring;
        let window = Window::widened(frame, board.size, ring);
        if window.rows.is_empty() || window.cols.is_empty() {
            return;
        }
        let tiles = window
            .rows
            .clone()
            .flat_map(|row| window.cols.clone().map(move |col| Tile::new(row, col)));
        let cells: Vec<_> =
            tiles.filter_map(|tile| Some((board.site(tile, border)?, frame.tile(tile)))).collect();
        self.surface.clip(Some(frame.area.inset(-2.0)));
        self.surface.shape(Shape::Rect(window.rect(frame), 0.0), Ink::fill(palette.backdrop));
        self.surface.shape(
            Shape::Rect(Window::new(frame, board.size).rect(frame), 0.0),
            Ink::fill(palette.paper),
        );
        self.grid_lines(&window);
        method(self, &cells);
        for &(site, rect) in &cells {
            self.piece(board, site, rect);
        }
        let studio = self.studio;
        for &site in &studio.spotlight {
            self.ring(frame.tile(board.tile(site)), true);
        }
        if let Some(site) = studio.pointed {
            self.ring(frame.tile(board.tile(site)), false);
        }
        self.surface.clip(None);
        let above = frame.to_screen(Point::new(0.0, -f64::from(ring))).y;
        let is_roomy = frame.scale * HEADING >= 34.0;
        let at = Point::new(window.rect(frame).x, above - if is_roomy { 26.0 } else { 9.0 });
        self.surface.text(title, at, Font::bold(14.0, palette.ink).aligned(Align::Start));
        if is_roomy {
            self.rulers(&window);
        }
    }

    fn piece(&mut self, board: &Board, site: Node, rect: Rect) {
        let Some(kind) = board.piece(site) else { return };
        let (palette, problem, scale) = (self.palette, &self.run.problem, rect.width);
        let hue = Color::rgb(HUES[kind as usize % HUES.len()]);
        let is_chosen =
            (site == problem.start || site == problem.goal) && board.piece(problem.start).is_some();
        let pen = if is_chosen {
            Pen::solid(palette.path, (scale * 0.11).max(2.0))
        } else {
            Pen::solid(hue, 1.0)
        };
        let face = Shape::Rect(rect.inset(scale * 0.08), scale * 0.16);
        self.surface.shape(face, Ink::outlined(palette.paper.mixed(hue, 0.42), pen));
        if scale >= 14.0 {
            let font = Font::bold((scale * 0.52).max(SMALLEST_TEXT), palette.ink);
            self.surface.text(kind.encode_utf8(&mut [0; 4]), rect.centre(), font);
        }
    }

    fn sets(&mut self, board: &Board, sets: &Sets, step: u32, cells: &[(Node, Rect)]) {
        let (palette, scale) = (self.palette, self.frame.scale);
        let reached = |&(site, rect): &(Node, Rect)| {
            Some((sets.member(site).filter(|m| m.step <= step)?, rect))
        };
        let color = |turns: u32| [palette.start, palette.focus, palette.h][turns as usize];
        for (member, rect) in cells.iter().filter_map(reached) {
            let share = if member.step == step { 0.36 } else { 0.17 };
            let fill = palette.paper.mixed(color(member.turns), share);
            self.surface.shape(Shape::Rect(rect.inset(1.0), 0.0), Ink::fill(fill));
        }
        let is_done = step >= sets.steps();
        if is_done {
            self.line(board, &sets.corners(), 0.13);
        }
        for (member, rect) in cells.iter().filter_map(reached).filter(|_| scale >= 14.0) {
            let (color, size) = (color(member.turns), (scale * 0.4).max(SMALLEST_TEXT));
            // A disc keeps the line off the digit.
            let disc = palette.paper.mixed(color, if member.step == step { 0.36 } else { 0.17 });
            self.surface.shape(Shape::Circle(rect.centre(), size * 0.62), Ink::fill(disc));
            self.surface.text(&member.turns.to_string(), rect.centre(), Font::bold(size, color));
        }
        if let Some((source, _)) = sets.source(step).filter(|_| !is_done) {
            self.current(board, source);
        }
    }

    /// Each state is an arrow in its cell: hollow on OPEN, and solid on CLOSED.
    fn states(&mut self, board: &Board, trace: &Trace, cells: &[(Node, Rect)]) {
        let (palette, scale) = (self.palette, self.frame.scale);
        for &(site, rect) in cells {
            let (fill, pen, radius) = match trace.status(self.run.node_on(site)) {
                Status::Open => {
                    (palette.open, Pen { color: palette.open_edge, width: 1.0, dash: 3.0 }, 0.24)
                }
                Status::Closed => (palette.closed, Pen::solid(palette.closed_edge, 1.0), 0.04),
                _ => continue,
            };
            self.surface.shape(
                Shape::Rect(rect.inset(scale * 0.05), scale * radius),
                Ink::outlined(fill, pen),
            );
        }
        self.line(board, &self.run.trail, if trace.is_at_end() { 0.13 } else { 0.08 });
        for &(site, rect) in cells.iter().filter(|_| scale >= 14.0) {
            for state in
                self.run.nodes_on(site).filter(|&state| trace.status(state) != Status::Unseen)
            {
                let Some((down, right)) = board.heading(state).map(Direction::offset) else {
                    continue;
                };
                let towards = Point::new(right.into(), down.into());
                let (base, wing) =
                    (rect.centre() + towards * (scale * 0.16), towards.normal() * (scale * 0.15));
                let arrow = [rect.centre() + towards * (scale * 0.42), base + wing, base - wing];
                let ink = match trace.status(state) {
                    Status::Open => {
                        Ink::outlined(palette.paper, Pen::solid(palette.open_edge, 1.5))
                    }
                    _ => Ink::outlined(palette.s, Pen::solid(palette.closed, 0.6)),
                };
                self.surface.shape(Shape::Polygon(&arrow), ink);
            }
        }
        if let Some(step) = trace.expansion().filter(|_| !trace.is_at_end()) {
            self.current(board, step.node);
        }
    }

    fn line(&mut self, board: &Board, nodes: &[Node], width: f64) {
        let points: Vec<_> =
            nodes.iter().map(|&node| self.frame.tile(board.tile(node)).centre()).collect();
        self.surface.shape(
            Shape::Polyline(&points),
            Ink::line(self.palette.path, (self.frame.scale * width).max(2.0)),
        );
    }

    fn current(&mut self, board: &Board, node: Node) {
        let rect = self.frame.tile(board.tile(node));
        self.surface.shape(Shape::Rect(rect, 2.0), Ink::line(self.palette.ink, 2.5));
    }
}
