//! A program's output: the task that another thread checks it against, and showing the result.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use stepstar_formats::Scene;
use stepstar_search::{Coords, Edge, Graph, Node, Problem, Revisit, World};
use stepstar_teach::TeachError;
use stepstar_teach::check::{Listing, Marking, check};
use tsify::Tsify;

use crate::Studio;
use crate::run::Run;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct CheckTask {
    /// A scene file's text.
    scene: String,
    /// A graph's nodes in the studio's own numbering, which a scene file does not keep.
    names: Vec<String>,
    coords: Coords,
    listing: Listing,
}

impl CheckTask {
    pub fn check(&self, text: &str) -> Result<Marking, TeachError> {
        let scene = Scene::from_json(&self.scene)?;
        let mut problem = scene.threats.apply(&scene.problem)?;
        if let World::Graph(graph) = &problem.world {
            let numbers: HashMap<&str, Node> = self.names.iter().map(|n| &**n).zip(0..).collect();
            let number = |node: Node| numbers[&*graph.vertices()[node as usize].name];
            let mut vertices = graph.vertices().to_vec();
            for (vertex, node) in graph.vertices().iter().zip(0..) {
                vertices[number(node) as usize] = vertex.clone();
            }
            let renumber =
                |&edge: &Edge| Edge { from: number(edge.from), to: number(edge.to), ..edge };
            let world = Graph::new(vertices, graph.edges().iter().map(renumber).collect())?.into();
            let (start, goal) = (number(problem.start), number(problem.goal));
            problem = Problem { world, start, goal, ..problem };
        }
        check(&problem, &scene.search.method, self.coords, self.listing, text)
    }
}

impl Studio {
    pub fn check_task(&self, listing: Listing) -> CheckTask {
        let names = match &self.scene.problem.world {
            World::Graph(graph) => graph.vertices().iter().map(|v| v.name.clone()).collect(),
            _ => Vec::new(),
        };
        let coords = self.preferences.coords;
        CheckTask { scene: self.scene.to_compact_json(), names, coords, listing }
    }

    /// Holds the single search at its start, with `path` drawn on it.
    pub fn begin_answer(&mut self, reopens: bool, path: Vec<Node>) {
        let mut method = self.scene.search.method.clone();
        method.revisit = reopens.then_some(Revisit::Reopen).or(method.revisit);
        let Ok(problem) = self.scene.threats.apply(&self.scene.problem) else { return };
        self.runs = vec![Run::of(problem, method)];
        self.take_steps(&[]);
        self.runs[0].trail = path;
    }
}
