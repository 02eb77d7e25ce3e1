//! A search on a graph, layer by layer: edges, the way back, cards, and what is pointed at.

mod area;
mod edges;
mod overview;
pub(crate) mod sheet;

use stepstar_search::{Cost, Graph, Node, Status};

use self::sheet::{Sheet, Style};
use super::card::Card;
use super::figures::End;
use super::{Font, Ink, Painter, Pen, Point, Rect, Shape};
use crate::Studio;
use crate::camera::Frame;
use crate::graph::tools::{Gesture, Part};
use crate::run::Run;
use crate::view::lists::Column;

impl Studio {
    /// Where the cards of `run`'s graph lie on screen.
    pub(crate) fn sheet(&self, run: &Run, graph: &Graph, frame: Frame) -> Sheet {
        let centre = |node| frame.to_screen(self.centre_of(self.site_of(run, node)));
        let centres: Vec<Point> = (0..graph.vertices().len() as Node).map(centre).collect();
        let (spacing, loose) = match &self.drawing {
            Some(drawing) => (frame.scale, drawing.gesture.and_then(Gesture::moving)),
            // Waypoints stand a few tiles apart.
            None => ((frame.scale * 2.4).max(30.0), None),
        };
        Sheet::new(run, graph, &centres, frame.area, spacing, loose)
    }
}

impl Painter<'_> {
    pub(super) fn graph(&mut self, graph: &Graph) {
        let sheet = self.studio.sheet(self.run, graph, self.frame);
        let mut on_trail = vec![false; sheet.rects.len()];
        for &node in &self.run.trail {
            on_trail[node as usize] = true;
        }
        let is_crowd = sheet.shown.len() > sheet::MOST_CARDS;
        self.lacks_room = is_crowd;
        if is_crowd {
            self.overview(graph, &sheet);
        }
        let lines = self.edges(graph, &sheet, is_crowd);
        let (shading, rect_of) = (self.shading(), |node: Node| sheet.rects[node as usize]);
        if shading.is_none() {
            self.beyond_lines(&rect_of);
            self.way_back(graph, &sheet);
        }
        let mut taken = Vec::new();
        if sheet.usual.is_some() {
            taken = self.arrows(graph, &sheet, &lines, &on_trail);
        }
        for &(node, style) in sheet.shown.iter().filter(|_| !is_crowd) {
            let name = &graph.vertices()[node as usize].name;
            match &shading {
                Some(shading) => self.shaded_vertex(shading, node, name, rect_of(node), style),
                None => self.vertex(graph, node, rect_of(node), style, on_trail[node as usize]),
            }
        }
        if shading.is_some() {
            self.witnesses(&rect_of);
        } else {
            self.beyond_marks(&rect_of);
        }
        self.graph_pointers(graph, &sheet);
        let radius = sheet.usual.map_or(0.0, |style| style.text * 0.72);
        let problem = &self.run.problem;
        for (end, node, across) in
            [(End::Goal, problem.goal, 1.0), (End::Start, problem.start, 0.0)]
        {
            let rect = sheet.rects[node as usize];
            let aside = Point::new(across * 6.0 - 3.0, -3.0);
            let centre =
                if sheet.usual.is_some() { rect.at(across, 0.0) + aside } else { rect.centre() };
            // The badge of a card at the board's edge moves in, so that it is not cut off.
            let area = self.frame.area;
            let centre = if area.contains(rect.centre()) {
                area.keep_in_view(centre, Point::new(radius, radius) * 1.2)
            } else {
                centre
            };
            self.end(end, centre, radius);
            taken.push(Rect::around(centre, Point::default()).inset(-radius));
        }
        self.costs(graph, &sheet, &lines, taken);
    }

    fn vertex(
        &mut self,
        graph: &Graph,
        node: Node,
        rect: Rect,
        style: Option<Style>,
        on_trail: bool,
    ) {
        let (palette, vertex) = (self.palette, &graph.vertices()[node as usize]);
        let visit = self.run.visit_on(node);
        if let Some(visit) = visit {
            self.card_face(&Card { node, visit, rect, on_trail }, rect);
        } else {
            let pen = Pen::solid(palette.muted.mixed(palette.paper, 0.35), 1.0);
            self.surface
                .shape(Shape::Rect(rect, rect.height * 0.12), Ink::outlined(palette.paper, pen));
        }
        let Some(style) = style else { return };
        let is_spent = visit.is_some_and(|visit| visit.status == Status::Discarded);
        if is_spent {
            let strike = [rect.at(0.1, 0.9), rect.at(0.9, 0.1)];
            self.surface
                .shape(Shape::Rect(rect.inset(1.0), rect.height * 0.24), Ink::fill(palette.line));
            self.surface
                .shape(Shape::Polyline(&strike), Ink::line(palette.danger.faded(0.45), 2.0));
        }
        let columns = Column::of(self.run.method.algorithm);

        let main = columns[columns.len() - 1];
        // A graph's h is given with it, so it shows before the search comes by.
        let given =
            || Some((Column::H, self.run.given_h(node)?)).filter(|_| columns.contains(&Column::H));
        let score = visit.and_then(|visit| Some((main, main.value(&visit)?))).or_else(given);
        let score = score.filter(|_| style.lines > 1);
        let parts = visit.filter(|_| style.lines.min(columns.len()) == 3);
        let heights = match (score, parts) {
            (None, _) => [0.5; 3],
            (Some(_), Some(_)) => [0.21, 0.51, 0.79],
            _ if rect.height > 4.0 * style.text => [0.35, 0.67, 0.0],
            _ => [0.3, 0.72, 0.0],
        };
        let ink = if is_spent { palette.muted } else { palette.ink };
        self.surface.text(
            &style.shorten(&vertex.name),
            rect.at(0.5, heights[0]),
            Font::bold(style.name_size(), ink),
        );
        if let Some((column, value)) = score {
            let size = if column == main { style.score_size() } else { style.text };
            self.lettered_score(column, &value.to_string(), rect.at(0.5, heights[1]), size);
        }
        if let Some(visit) = parts {
            let texts = [visit.scores.s, visit.scores.h.unwrap_or(Cost::ZERO)]
                .map(|score| score.to_string());
            let widths = [0, 1].map(|part| (Font::ems(&texts[part]) + 0.85) * style.text);
            for (column, part, shift) in [(Column::S, 0, -widths[1]), (Column::H, 1, widths[0])] {
                let at = rect.at(0.5, heights[2]) + Point::new(shift / 2.0, 0.0);
                self.lettered_score(column, &texts[part], at, style.text);
            }
        }
    }

    /// It runs under the cards, so it never crosses a digit.
    fn way_back(&mut self, graph: &Graph, sheet: &Sheet) {
        let Some(trace) = self.run.trace() else { return };

        let width = sheet
            .usual
            .map_or(2.5, |style| style.text * if trace.is_at_end() { 0.45 } else { 0.3 });
        // A depth-first way through a tangle would black out the board, and take long to draw.
        let mut ink_left = 20_000.0;
        for pair in self.run.trail.windows(2).rev() {
            let link = &sheet.walked(graph, pair[0], pair[1]);
            ink_left -= (link[1] - link[0]).length().min(self.frame.area.width);
            if ink_left < 0.0 {
                break;
            }
            // Dots are too small to bridge the gap that a card would fill.
            let centres = [0, 1].map(|end| sheet.rects[pair[end] as usize].centre());
            let link = if sheet.usual.is_some() { link } else { &centres };
            self.surface.shape(Shape::Polyline(link), Ink::line(self.palette.path, width));
        }
        if let Some(step) =
            trace.expansion().filter(|_| sheet.usual.is_none() && !trace.is_at_end())
        {
            self.surface.shape(
                Shape::Circle(
                    sheet.rects[self.run.problem.world.site(step.node) as usize].centre(),
                    4.0,
                ),
                Ink::fill(self.palette.ink),
            );
        }
    }

    /// Rings round whatever is pointed at.
    fn node_rings(&mut self, rect: impl Fn(Node) -> Rect) {
        let (studio, run) = (self.studio, self.run);
        let looked_at = run.trace().and_then(|trace| studio.looked_at(trace));
        let looked_at = looked_at.map(|look| run.problem.world.site(look.node));
        for node in
            studio.spotlight.iter().filter_map(|&site| studio.node_at(run, site)).chain(looked_at)
        {
            self.ring(rect(node), true);
        }
        if let Some(node) = studio.pointed.and_then(|site| studio.node_at(run, site)) {
            self.ring(rect(node), false);
        }
    }

    fn graph_pointers(&mut self, graph: &Graph, sheet: &Sheet) {
        let rect = |node: Node| sheet.rects[node as usize].inset(-3.5);
        self.node_rings(rect);
        let Some(drawing) = &self.studio.drawing else { return };
        let focus = self.palette.focus;
        match drawing.selected {
            Some(Part::Node(node)) => self.ring(rect(node), false),
            Some(Part::Edge(edge)) => {
                let line = sheet.line(graph, graph.edges()[edge as usize]);
                self.surface.shape(Shape::Polyline(&line), Ink::line(focus.faded(0.35), 10.0));
            }
            None => {}
        }
        if let Some(Gesture::Connect { from, to, .. }) = drawing.gesture {
            self.ring(rect(from), true);
            let line = [rect(from).centre(), self.frame.to_screen(to)];
            let pen = Pen { color: focus, width: 2.5, dash: 6.0 };
            self.surface.shape(Shape::Polyline(&line), Ink { fill: None, pen: Some(pen) });
        }
    }
}
