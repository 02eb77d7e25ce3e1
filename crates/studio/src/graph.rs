//! Graphs on the board: where their nodes stand, and what is selected.

pub mod change;
pub mod layout;
pub mod selection;
pub mod tools;

use std::sync::Arc;

use stepstar_search::{Graph, Node, World};

use self::layout::Layout;
use self::tools::{Gesture, Part};
use crate::Studio;
use crate::paint::{Point, Rect};

/// Room round the outermost nodes for their cards.
const MARGIN: Point = Point::new(0.56, 0.48);

const SMALL: f64 = 3.0;

/// The scene's graph as it lies in the world.
pub(crate) struct Drawing {
    graph: Arc<Graph>,
    pub places: Vec<Point>,
    /// A place times this is the node's `at`.
    unit: f64,
    pub bounds: Rect,
    pub selected: Option<Part>,
    pub gesture: Option<Gesture>,
}

fn bounds_of(places: &[Point]) -> Rect {
    let (low, high) = places.iter().fold((places[0], places[0]), |(low, high), place| {
        let low = Point::new(low.x.min(place.x), low.y.min(place.y));
        (low, Point::new(high.x.max(place.x), high.y.max(place.y)))
    });
    let (corner, extent) = (low - MARGIN, high - low + MARGIN * 2.0);
    Rect::new(corner.x, corner.y, extent.x, extent.y)
}

impl Drawing {
    fn new(graph: &Arc<Graph>, start: Node) -> Self {
        let layout = Layout::new(graph, start);
        let ([low, high], Layout { places, unit }) = (layout.extent(), layout);
        // A small graph is spread out, since the camera enlarges only so far.
        let spread = (SMALL / (high[0] - low[0]).max(high[1] - low[1])).clamp(1.0, 1.5);
        let places: Vec<Point> =
            places.into_iter().map(|[x, y]| Point::new(x, y) * spread).collect();
        let bounds = bounds_of(&places);
        Self {
            graph: graph.clone(),
            places,
            unit: unit / spread,
            bounds,
            selected: None,
            gesture: None,
        }
    }

    /// Takes on an edited graph without moving the picture. False if it is another graph.
    fn follow(&mut self, graph: &Arc<Graph>) -> bool {
        if Arc::ptr_eq(&self.graph, graph) {
            return true;
        }
        let given = graph
            .vertices()
            .iter()
            .map(|v| v.at.map(|[x, y]| Point::new(x, y) * self.unit.recip()));
        if let Some(places) = given.collect::<Option<Vec<Point>>>() {
            // One node may have moved, come or gone.
            let stays = |(new, old): &(&Point, &Point)| (**new - **old).length() < 0.01;
            let before = places.iter().zip(&self.places).take_while(stays).count();
            let after = places.iter().rev().zip(self.places.iter().rev()).take_while(stays).count();
            if before + after + 1 < places.len().max(self.places.len()) {
                return false;
            }
            self.places = places;
        } else {
            let ends = |edge: &stepstar_search::Edge| (edge.from, edge.to);
            let (old, new) = (&self.graph, graph);
            if !old.edges().iter().map(ends).eq(new.edges().iter().map(ends))
                || !old.vertices().iter().map(|v| v.at).eq(new.vertices().iter().map(|v| v.at))
            {
                return false;
            }
        }
        let count = |graph: &Graph| (graph.vertices().len(), graph.edges().len());
        if count(graph) != count(&self.graph) {
            (self.selected, self.gesture) = (None, None);
        }
        self.graph = graph.clone();
        if self.gesture.is_none() {
            self.grow_bounds();
        }
        true
    }

    /// The middle stays put, so that nothing slips from under the pointer.
    fn grow_bounds(&mut self) {
        let (needed, middle) = (bounds_of(&self.places), self.bounds.centre());
        let off = needed.centre() - middle;
        let width = self.bounds.width.max(needed.width + 2.0 * off.x.abs());
        let height = self.bounds.height.max(needed.height + 2.0 * off.y.abs());
        self.bounds = Rect::new(middle.x - width / 2.0, middle.y - height / 2.0, width, height);
    }

    /// The nearest node, if it is within the reach of a card.
    pub fn node_at(&self, point: Point) -> Option<Node> {
        let distances =
            (0..).zip(&self.places).map(|(node, &place)| (node, (place - point).length()));
        distances.filter(|near| near.1 < 0.5).min_by(|a, b| a.1.total_cmp(&b.1)).map(|near| near.0)
    }

    /// The node that an arrow key leads to: near, and most nearly in that direction.
    pub fn next_towards(&self, node: Node, way: Point) -> Node {
        let here = self.places[node as usize];
        let ahead = (0..).zip(&self.places).filter_map(|(other, &place)| {
            let (along, aside) = ((place - here).dot(way), (place - here).dot(way.normal()));
            (along > 1e-9).then_some((other, along + 2.0 * aside.abs()))
        });
        ahead.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(node, |best| best.0)
    }
}

impl Studio {
    /// Brings the drawing up to date with the scene.
    pub(crate) fn redraw_graph(&mut self) {
        let World::Graph(graph) = &self.scene.problem.world else {
            self.drawing = None;
            return;
        };
        if !self.drawing.as_mut().is_some_and(|drawing| drawing.follow(graph)) {
            self.drawing = Some(Drawing::new(graph, self.scene.problem.start));
            self.camera.fit();
        }
    }
}
