use std::sync::Arc;

use super::Space;
use crate::{Cost, Decimal, Graph, Heuristic, Method, Node, Problem};

#[derive(Clone, Debug)]
pub(crate) struct GraphSpace {
    graph: Arc<Graph>,
    start: Node,
    goal: Node,
    informed: bool,
    backwards: bool,
}

impl GraphSpace {
    pub fn new(graph: &Arc<Graph>, problem: &Problem, method: &Method, backwards: bool) -> Self {
        let informed = method.heuristic != Heuristic::Zero;
        Self { graph: graph.clone(), start: problem.start, goal: problem.goal, informed, backwards }
    }
}

impl Space for GraphSpace {
    fn nodes(&self) -> usize {
        self.graph.vertices().len()
    }

    fn start(&self) -> Node {
        self.start
    }

    fn is_goal(&self, node: Node) -> bool {
        node == self.goal
    }

    #[inline]
    fn h(&self, node: Node) -> Cost {
        if self.informed { self.graph.vertices()[node as usize].h.into() } else { Cost::ZERO }
    }

    #[inline]
    fn moves(&self, node: Node, _parent: Node, mut visit: impl FnMut(Node, Cost)) {
        let arcs = self.graph.arcs(node);
        for index in 0..arcs.len() {
            let (to, cost): (Node, Decimal) =
                arcs[if self.backwards { arcs.len() - 1 - index } else { index }];
            visit(to, cost.into());
        }
    }
}
