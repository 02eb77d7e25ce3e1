//! Editing a graph on the board: what each tool does.

use serde::{Deserialize, Serialize};
use stepstar_search::{Decimal, Edge, Graph, Node, Problem, Rules, Vertex, World};
use tsify::Tsify;

use super::Drawing;
use super::change::{GraphEdit, GraphEditError, edge_between};
use crate::Studio;
use crate::paint::Point;

/// In pixels: how near an edge a press must be, and how far a press must travel to be a drag.
const REACH: f64 = 12.0;
const SLIP: f64 = 5.0;
/// In the world: a node is not dropped nearer than this to another.
const CLEARANCE: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Node(u32),
    Edge(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum GraphTool {
    Select,
    Node,
    Edge,
    Arrow,
    Erase,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Gesture {
    /// `grip` is where it was pressed, and `slip` the least drag, until it has moved.
    Move { node: Node, home: Point, grip: Point, slip: Option<f64> },
    /// Released on its first node, it waits for a press on the second.
    Connect { from: Node, to: Point, both_ways: bool, again: bool },
}

impl Gesture {
    pub fn moving(self) -> Option<Node> {
        if let Self::Move { node, .. } = self { Some(node) } else { None }
    }
}

fn distance(point: Point, [a, b]: [Point; 2]) -> f64 {
    let along = ((point - a).dot(b - a) / (b - a).dot(b - a).max(1e-9)).clamp(0.0, 1.0);
    let gap = a + (b - a) * along - point;
    gap.dot(gap).sqrt()
}

impl Drawing {
    fn at(&self, place: Point) -> [f64; 2] {
        // Files stay readable: a thousandth of the spacing is finer than anyone can point.
        let scale = 10_f64.powi(3 - self.unit.log10().round() as i32);
        [place.x, place.y].map(|x| ((x * self.unit * scale).round() / scale).clamp(-1e9, 1e9))
    }

    /// The graph with an `at` for every node, so that an edit does not lay it out anew.
    fn pinned(&self) -> Graph {
        let pin = |(vertex, &place): (&Vertex, &Point)| Vertex {
            at: vertex.at.or_else(|| Some(self.at(place))),
            ..vertex.clone()
        };
        let vertices = self.graph.vertices().iter().zip(&self.places).map(pin).collect();
        Graph::new(vertices, self.graph.edges().to_vec()).expect("its size is the same")
    }

    fn is_clear(&self, place: Point, by: f64, but: Option<Node>) -> bool {
        (0..)
            .zip(&self.places)
            .all(|(node, &other)| Some(node) == but || (other - place).length() >= by)
    }

    fn change(&self, edit: &GraphEdit, problem: &mut Problem) -> Result<bool, GraphEditError> {
        use GraphEdit::{Arrange, Rename, SetBothWays, SetCost, SetH};
        let keeps_layout = matches!(
            edit,
            Arrange | Rename { .. } | SetH { .. } | SetCost { .. } | SetBothWays { .. }
        );
        if !keeps_layout && self.graph.vertices().iter().any(|vertex| vertex.at.is_none()) {
            problem.world = self.pinned().into();
        }
        edit.apply(problem)
    }
}

impl Studio {
    /// Opens a small graph to draw on.
    pub fn new_graph(&mut self) {
        let nodes = [("S", 0.0, 0.0), ("G", 450.0, 0.0), ("A", 225.0, -125.0), ("B", 225.0, 125.0)];
        let vertices = nodes.map(|(name, x, y)| Vertex {
            name: name.into(),
            h: Decimal::ZERO,
            at: Some([x, y]),
        });
        let edges = [(0, 2, 1), (0, 3, 2), (2, 1, 4), (3, 1, 2)];
        let edges = edges.map(|(from, to, cost)| Edge {
            from,
            to,
            cost: Decimal::whole(cost),
            both_ways: true,
        });
        let graph = Graph::new(vertices.into(), edges.into()).expect("it is small");
        self.open_problem(Problem {
            world: graph.into(),
            rules: Rules::default(),
            start: 0,
            goal: 1,
        });
    }

    /// Makes one step of undo. Returns whether a new goal set h to 0.
    pub fn edit_graph(&mut self, edit: &GraphEdit) -> Result<bool, GraphEditError> {
        let mut problem = self.scene.problem.clone();
        let lost_h =
            self.drawing.as_ref().ok_or(GraphEditError::NoSuchPart)?.change(edit, &mut problem)?;
        self.edit(|scene| scene.problem = problem);
        Ok(lost_h)
    }

    /// The card or else the edge at a point of the world.
    fn part_at(&self, pane: usize, viewport: Point, at: Point) -> Option<Part> {
        let (run, frame) = (self.runs.get(pane)?, self.frame(pane, viewport));
        let World::Graph(graph) = &run.problem.world else { return None };
        let (sheet, at) = (self.sheet(run, graph, frame), frame.to_screen(at));
        sheet.node_at(at).map(Part::Node).or_else(|| {
            let centres =
                |edge: &Edge| [edge.from, edge.to].map(|node| sheet.rects[node as usize].centre());
            let passing = (0..).zip(graph.edges()).filter(|(_, edge)| {
                edge.from == edge.to || distance(at, centres(edge)) < 2.0 * REACH
            });
            let distances =
                passing.map(|(index, &edge)| (index, distance(at, sheet.line(graph, edge))));
            let near = distances.filter(|edge| edge.1 <= REACH);
            near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|edge| Part::Edge(edge.0))
        })
    }

    /// Returns false if the tool has no use for the press, which may then pan.
    pub fn graph_press(
        &mut self,
        tool: GraphTool,
        pane: usize,
        viewport: Point,
        at: Point,
    ) -> Result<bool, GraphEditError> {
        let (part, scale) = (self.part_at(pane, viewport, at), self.frame(pane, viewport).scale);
        let Some(drawing) = &mut self.drawing else { return Ok(false) };
        let (waiting, both_ways) = (drawing.gesture.take(), tool == GraphTool::Edge);
        drawing.selected = None;
        match (tool, part) {
            (GraphTool::Erase, Some(Part::Node(node))) => {
                self.edit_graph(&GraphEdit::DeleteNode { node })?;
            }
            (GraphTool::Erase, Some(Part::Edge(edge))) => {
                self.edit_graph(&GraphEdit::DeleteEdge { edge })?;
            }
            (GraphTool::Edge | GraphTool::Arrow, Some(Part::Node(node))) => {
                let first = if let Some(Gesture::Connect { from, .. }) = waiting {
                    Some(from)
                } else {
                    None
                };
                let (from, to) = (first.unwrap_or(node), drawing.places[node as usize]);
                drawing.gesture =
                    Some(Gesture::Connect { from, to, both_ways, again: first.is_some() });
            }
            (_, Some(Part::Node(node))) => {
                let home = drawing.places[node as usize];
                drawing.gesture =
                    Some(Gesture::Move { node, home, grip: at, slip: Some(SLIP / scale) });
            }
            (GraphTool::Node, _) if drawing.is_clear(at, CLEARANCE, None) => self.add_node(at)?,
            (_, Some(edge)) => drawing.selected = Some(edge),
            (_, None) => return Ok(false),
        }
        Ok(true)
    }

    pub fn graph_drag(&mut self, at: Point) {
        let Some(drawing) = &mut self.drawing else { return };
        match drawing.gesture {
            Some(Gesture::Connect { ref mut to, .. }) => *to = at,
            // Only the picture follows the hand. The scene changes once, on release.
            Some(Gesture::Move { node, home, grip, slip }) => {
                let place = home + (at - grip);
                if slip.is_none_or(|slip| (at - grip).length() > slip)
                    && drawing.is_clear(place, CLEARANCE, Some(node))
                {
                    drawing.places[node as usize] = place;
                    drawing.gesture = Some(Gesture::Move { node, home, grip, slip: None });
                }
            }
            None => {}
        }
    }

    pub fn graph_release(&mut self) -> Result<(), GraphEditError> {
        let Some(drawing) = &mut self.drawing else { return Ok(()) };
        match drawing.gesture.take() {
            Some(Gesture::Move { node, slip: Some(_), .. }) => {
                drawing.selected = Some(Part::Node(node));
            }
            Some(Gesture::Move { node, home, .. }) => {
                let place = std::mem::replace(&mut drawing.places[node as usize], home);
                let at = drawing.at(place);
                self.edit_graph(&GraphEdit::MoveNode { node, at })?;
            }
            Some(gesture @ Gesture::Connect { from, to, both_ways, again }) => {
                match drawing.node_at(to) {
                    Some(to) if to != from => self.connect(from, to, both_ways)?,
                    Some(_) if !again => drawing.gesture = Some(gesture),
                    _ => {}
                }
            }
            None => {}
        }
        Ok(())
    }

    /// Drops a gesture without an edit.
    pub fn graph_cancel(&mut self) {
        if let Some(drawing) = &mut self.drawing
            && let Some(Gesture::Move { node, home, .. }) = drawing.gesture.take()
        {
            drawing.places[node as usize] = home;
        }
    }

    /// Selects the edge between two nodes, having added it if it was not there.
    fn connect(&mut self, from: Node, to: Node, both_ways: bool) -> Result<(), GraphEditError> {
        let find = |studio: &Self| edge_between(studio.drawing.as_ref()?.graph.edges(), from, to);
        if find(self).is_none() {
            self.edit_graph(&GraphEdit::Connect { from, to, both_ways })?;
        }
        self.select(find(self).map(|edge| Part::Edge(edge as u32)));
        Ok(())
    }

    fn add_node(&mut self, place: Point) -> Result<(), GraphEditError> {
        let Some(drawing) = &self.drawing else { return Ok(()) };
        let (node, at) = (drawing.places.len() as Node, drawing.at(place));
        self.edit_graph(&GraphEdit::AddNode { at })?;
        self.select(Some(Part::Node(node)));
        self.pointed = Some(node);
        Ok(())
    }

    /// Adds a node on the nearest free spot, as a keyboard must.
    pub fn add_node_near(&mut self, at: Point) -> Result<(), GraphEditError> {
        let Some(drawing) = &self.drawing else { return Ok(()) };
        let ways =
            [(1.2, 0.0), (0.0, 1.0), (-1.2, 0.0), (0.0, -1.0)].map(|(x, y)| Point::new(x, y));
        let mut spots =
            (1..=Graph::MAX_NODES).flat_map(|far| ways.map(|way| at + way * f64::from(far)));
        spots
            .find(|&spot| drawing.is_clear(spot, 0.8, None))
            .map_or(Ok(()), |spot| self.add_node(spot))
    }

    /// Moves a node by a quarter of the usual spacing.
    pub fn shift_node(&mut self, node: Node, way: Point) -> Result<(), GraphEditError> {
        let Some(drawing) = &self.drawing else { return Ok(()) };
        let place =
            *drawing.places.get(node as usize).ok_or(GraphEditError::NoSuchPart)? + way * 0.25;
        self.edit_graph(&GraphEdit::MoveNode { node, at: drawing.at(place) }).map(drop)
    }
}
