//! The selected node or edge, as its panel shows it.

use serde::Serialize;
use stepstar_search::{Edge, Vertex};
use tsify::Tsify;

use super::Drawing;
use super::tools::Part;
use crate::Studio;

const MOST_LISTED: usize = 50;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EdgeFacts {
    pub edge: u32,
    pub from: String,
    pub to: String,
    pub cost: String,
    pub both_ways: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Selection {
    Node {
        node: u32,
        name: String,
        h: String,
        is_start: bool,
        is_goal: bool,
        edges: Vec<EdgeFacts>,
    },
    Edge(EdgeFacts),
}

impl Drawing {
    fn edge_facts(&self, edge: usize) -> EdgeFacts {
        let Edge { from, to, cost, both_ways } = self.graph.edges()[edge];
        let [from, to] = [from, to].map(|node| self.graph.vertices()[node as usize].name.clone());
        EdgeFacts { edge: edge as u32, from, to, cost: cost.to_string(), both_ways }
    }
}

impl Studio {
    pub fn select(&mut self, part: Option<Part>) {
        let Some(drawing) = &mut self.drawing else { return };
        let graph = &drawing.graph;
        drawing.selected = part.filter(|&part| match part {
            Part::Node(node) => (node as usize) < graph.vertices().len(),
            Part::Edge(edge) => (edge as usize) < graph.edges().len(),
        });
    }

    pub fn selection(&self) -> Option<Selection> {
        let (drawing, problem) = (self.drawing.as_ref()?, &self.scene.problem);
        Some(match drawing.selected? {
            Part::Edge(edge) => Selection::Edge(drawing.edge_facts(edge as usize)),
            Part::Node(node) => {
                let Vertex { name, h, .. } = drawing.graph.vertices()[node as usize].clone();
                let edges = drawing
                    .graph
                    .edges()
                    .iter()
                    .enumerate()
                    .filter(|(_, e)| e.from == node || e.to == node);
                let edges =
                    edges.take(MOST_LISTED).map(|(edge, _)| drawing.edge_facts(edge)).collect();
                let (is_start, is_goal) = (node == problem.start, node == problem.goal);
                Selection::Node { node, name, h: h.to_string(), is_start, is_goal, edges }
            }
        })
    }
}
