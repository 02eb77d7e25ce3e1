//! What the algorithms beyond the lecture add to the board: rays, cut-off nodes, the best path.

use stepstar_search::{Algorithm, Cost, Fate, Meeting, Node, Trace};

use super::{Color, Font, Ink, Painter, Pen, Point, Rect, SMALLEST_TEXT, Shape};

/// More rays than this would only black out the board.
const MOST_RAYS: usize = 4000;

impl Painter<'_> {
    /// The lines, which go under the cards. `rect_of` places a tile or vertex.
    pub(super) fn beyond_lines(&mut self, rect_of: &dyn Fn(Node) -> Rect) {
        let Some(trace) = self.run.trace() else { return };
        let (palette, world) = (self.palette, &self.run.problem.world);
        let side = rect_of(self.run.problem.start).height;
        let centre = |node| rect_of(world.site(node)).centre();
        if self.run.method.algorithm == Algorithm::Jps {
            // The trail crosses tiles that have no card to bridge.
            let trail: Vec<Point> = self.run.trail.iter().copied().map(centre).collect();
            self.surface
                .shape(Shape::Polyline(&trail), Ink::line(palette.path, (side * 0.07).max(2.5)));
        }
        if trace.is_at_end() {
            return;
        }
        if let Some(site) = best_site(trace) {
            for end in [site, site + world.sites() as Node] {
                let points: Vec<Point> = trace.way_back(end).map(centre).collect();
                self.surface.shape(
                    Shape::Polyline(&points),
                    Ink::line(
                        palette.path.mixed(palette.paper, 0.45),
                        (side * 0.36).clamp(2.0, 24.0),
                    ),
                );
            }
        }
        let Some(scan) = trace.scan() else { return };
        for (sideways, found) in [(true, false), (false, false), (true, true), (false, true)] {
            let rays =
                scan.rays.iter().filter(|ray| (ray.sideways, ray.found) == (sideways, found));
            let lines: Vec<_> =
                rays.take(MOST_RAYS).map(|ray| [centre(ray.from), centre(ray.to)]).collect();
            let color = if found { palette.start } else { palette.muted.faded(0.6) };
            let width = (side * if sideways { 0.035 } else { 0.075 }).max(1.0);
            self.surface.shape(Shape::Segments(&lines), Ink::line(color, width));
            for &[from, to] in lines.iter().filter(|_| !found && side >= 18.0) {
                let bar = (to - from).unit().normal() * (side * 0.12);
                self.surface.shape(Shape::Polyline(&[to + bar, to - bar]), Ink::line(color, width));
            }
        }
    }

    /// The marks, which go over the cards.
    pub(super) fn beyond_marks(&mut self, rect_of: &dyn Fn(Node) -> Rect) {
        let Some(trace) = self.run.trace() else { return };
        let palette = self.palette;
        if let Some(site) = best_site(trace) {
            let rect = rect_of(site);
            let (at, reach) = (rect.at(0.84, 0.18), (rect.height * 0.13).max(5.0));
            let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
            let diamond = corners.map(|(x, y)| at + Point::new(x, y) * reach);
            self.surface.shape(
                Shape::Polygon(&diamond),
                Ink::outlined(palette.path, Pen::solid(palette.paper, 1.5)),
            );
        }
        for forced in trace.scan().iter().flat_map(|scan| &scan.forced) {
            let [at, wall, neighbour] = [forced.at, forced.wall, forced.neighbour].map(rect_of);
            let (side, towards) = (at.height, neighbour.centre() - at.centre());
            if side >= 10.0 {
                let width = (side * 0.045).max(1.5);
                self.surface.shape(
                    Shape::Rect(wall.inset(side * 0.14), 0.0),
                    Ink::line(palette.open_edge, width * 1.4),
                );
                let is_bare = trace.visit(forced.neighbour).is_none();
                let mark = neighbour.centre() - towards * if is_bare { 0.0 } else { 0.42 };
                let ink = Ink::outlined(palette.paper, Pen::solid(palette.danger, width));
                self.surface
                    .shape(Shape::Circle(mark, side * if is_bare { 0.17 } else { 0.09 }), ink);
            }
        }
        let looked = trace.moment().looked.map_or(usize::MAX, |looked| looked as usize);
        for cut in
            trace.neighbours().take(looked).filter(|neighbour| neighbour.fate == Fate::Beyond)
        {
            let rect = rect_of(cut.node);
            let rect = rect.inset(if self.run.problem.world.size().is_some() {
                rect.height * 0.08
            } else {
                0.0
            });
            let pen =
                Pen { color: palette.danger, width: (rect.height * 0.03).max(1.2), dash: 3.0 };
            let measure = match (self.run.method.algorithm, cut.offered, trace.bound()) {
                (Algorithm::Ids, _, Some(bound)) => Some(bound.limit + Cost::ONE),
                (_, offered, _) => offered.and_then(|scores| scores.c),
            };
            let text = measure.map_or_else(String::new, |measure| measure.show(2));
            let size = (rect.height * 0.38).min(rect.width * 0.8 / Font::ems(&text));
            // A vertex keeps its name; a tile has none, and shows what put it past the bound.
            let has_room = size >= SMALLEST_TEXT && self.run.problem.world.size().is_some();
            let ink = Ink { fill: has_room.then_some(palette.paper), pen: Some(pen) };
            self.surface.shape(Shape::Rect(rect, rect.height * 0.24), ink);
            if has_room {
                self.surface.text(&text, rect.centre(), Font::bold(size, palette.danger));
            }
        }
    }

    /// The colour of a list on the side of the search that `node` is on.
    pub(super) fn side_tint(&self, node: Node, color: Color) -> Color {
        if self.run.is_from_goal(node) { self.goal_tint(color) } else { color }
    }

    pub(super) fn goal_tint(&self, color: Color) -> Color {
        color.mixed(self.palette.focus, GOAL_TINT)
    }
}

/// How far the goal's side is shifted towards violet.
const GOAL_TINT: f64 = 0.22;

fn best_site(trace: &Trace) -> Option<Node> {
    let step = trace.expansion()?;
    let is_known = |met: &Meeting| met.step < step.step || trace.moment().looked.is_none();
    step.meeting.filter(is_known).map(|meeting| meeting.site)
}
