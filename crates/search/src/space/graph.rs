use std::sync::Arc;

use super::Space;
use crate::table::Cell;
use crate::{
    Cost, Decimal, Formula, Graph, Heuristic, Method, Node, Problem, SearchError, Vertex, formula,
};

#[derive(Clone, Debug)]
pub(crate) struct GraphSpace {
    graph: Arc<Graph>,
    start: Node,
    goal: Node,
    informed: bool,
    /// Each node's h, if it comes from a formula.
    typed: Option<Arc<[Cost]>>,
    backwards: bool,
}

impl GraphSpace {
    pub fn new(
        graph: &Arc<Graph>,
        problem: &Problem,
        method: &Method,
        backwards: bool,
    ) -> Result<Self, SearchError> {
        let &Problem { start, goal, .. } = problem;
        let informed = method.heuristic != Heuristic::Zero;
        let formula = method
            .heuristic
            .formula()
            .filter(|_| method.algorithm.uses_h() && graph.overlay().is_none());
        let typed = formula.map(|formula| typed_h(formula, graph, goal, method.weight()));
        Ok(Self {
            graph: graph.clone(),
            start,
            goal,
            informed,
            typed: typed.transpose()?,
            backwards,
        })
    }

    #[inline]
    fn arc(&self, arcs: &[(Node, Decimal)], turn: usize) -> (Node, Cost) {
        let (to, cost) = arcs[if self.backwards { arcs.len() - 1 - turn } else { turn }];
        (to, cost.into())
    }
}

/// Here `dx` and `dy` are measured between positions, and `h` is the graph's own.
fn typed_h(
    formula: &Formula,
    graph: &Graph,
    goal: Node,
    weight: Decimal,
) -> Result<Arc<[Cost]>, SearchError> {
    let needs_positions = formula.needs_positions();
    let position = |vertex: &Vertex| match vertex.at {
        None if needs_positions => {
            Err(SearchError::FormulaNeedsPositions { name: vertex.name.clone() })
        }
        at => Ok(at.unwrap_or_default()),
    };
    let [goal_x, goal_y] = position(&graph.vertices()[goal as usize])?;
    let h = |vertex: &Vertex| {
        let [x, y] = position(vertex)?;
        let given = Cost::from(vertex.h).to_f64();
        let value = formula.value([(x - goal_x).abs(), (y - goal_y).abs(), given]);
        formula::check(value, formula::limit(weight), || vertex.name.clone())?;
        Ok(formula::round_down(value))
    };
    graph.vertices().iter().map(h).collect()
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
        match &self.typed {
            Some(typed) => typed[node as usize],
            None if self.informed => self.graph.h(node).into(),
            None => Cost::ZERO,
        }
    }

    fn moves(&self, node: Node, _parent: Node, mut visit: impl FnMut(Node, Cost)) {
        let arcs = self.graph.arcs(node);
        for turn in 0..arcs.len() {
            let (to, cost) = self.arc(arcs, turn);
            visit(to, cost);
        }
    }

    /// Only the first 32 arcs are sifted.
    #[expect(clippy::inline_always, reason = "the call costs a tenth of a step")]
    #[inline(always)]
    fn sift(&self, node: Node, bid: Cost, cells: &[Cell]) -> u32 {
        let arcs = self.graph.arcs(node);
        let add = |kept: u32, &(to, cost): &(Node, Decimal)| {
            kept << 1 | u32::from(cells[to as usize].admits(Cell::raise(bid, cost.into())))
        };
        // The first turn ends up in the lowest bit, and turns past the 32nd are shifted out.
        if self.backwards { arcs.iter().fold(0, add) } else { arcs.iter().rfold(0, add) }
    }

    #[inline]
    fn sifted_moves(&self, node: Node, _: Node, mut kept: u32, mut visit: impl FnMut(Node, Cost)) {
        let arcs = self.graph.arcs(node);
        let mut turn = kept.trailing_zeros() as usize;
        while turn < arcs.len() {
            let (to, cost) = self.arc(arcs, turn);
            visit(to, cost);
            kept &= kept.wrapping_sub(1);
            turn = (kept.trailing_zeros() as usize).max(turn + 1);
        }
    }
}
