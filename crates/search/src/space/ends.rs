//! A world searched from its start, from its goal against the moves, or from both.

use std::sync::Arc;

use super::Space;
use super::graph::GraphSpace;
use super::grid::GridSpace;
use crate::{Cost, Fate, Grid, Heuristic, Method, Node, Problem, SearchError, World};

/// A search from one end that no goal stops.
#[derive(Clone, Debug)]
pub(crate) enum FromEnd {
    /// With the map, if the moves are walked backwards.
    Grid(Box<GridSpace>, Option<Arc<Grid>>),
    Graph(GraphSpace),
}

impl FromEnd {
    pub fn start(problem: &Problem, method: &Method) -> Result<Self, SearchError> {
        Ok(match &problem.world {
            World::Grid(grid) => {
                Self::Grid(Box::new(GridSpace::new(grid, problem, method, false)?), None)
            }
            World::Graph(graph) => Self::Graph(GraphSpace::new(graph, problem, method, false)?),
            World::Board(_) => return Err(SearchError::NeedsMapOrGraph),
        })
    }

    /// Here s is the cost to the goal, and h estimates the cost from the start.
    pub fn goal(problem: &Problem, method: &Method) -> Result<Self, SearchError> {
        let mut turned = Problem { start: problem.goal, goal: problem.start, ..problem.clone() };
        let mut method = method.clone();
        if let World::Graph(graph) = &problem.world {
            turned.world = graph.reversed().into();
            // A graph's h belongs to its goal.
            method.heuristic = Heuristic::Zero;
        }
        Ok(match (Self::start(&turned, &method)?, turned.world) {
            (Self::Grid(space, _), World::Grid(grid)) => Self::Grid(space, Some(grid)),
            (other, _) => other,
        })
    }
}

/// Walked backwards, a move pays for the tile that it leaves rather than the one it enters.
#[inline]
fn repriced(backwards: Option<&Grid>, from: Node, to: Node, cost: Cost) -> Cost {
    match backwards.map(|grid| [from, to].map(|node| grid.tile_cost(node).thousandths())) {
        Some([left, entered]) if left != entered => Cost(cost.0 / i64::from(entered)) * left,
        _ => cost,
    }
}

macro_rules! either {
    ($end:expr, $space:ident => $body:expr) => {
        match $end {
            FromEnd::Grid($space, _) => $body,
            FromEnd::Graph($space) => $body,
        }
    };
}

impl FromEnd {
    fn backwards(&self) -> Option<&Grid> {
        if let Self::Grid(_, grid) = self { grid.as_deref() } else { None }
    }
}

impl Space for FromEnd {
    fn nodes(&self) -> usize {
        either!(self, space => space.nodes())
    }

    fn start(&self) -> Node {
        either!(self, space => space.start())
    }

    fn is_goal(&self, _node: Node) -> bool {
        false
    }

    #[inline]
    fn h(&self, node: Node) -> Cost {
        either!(self, space => space.h(node))
    }

    #[inline]
    fn moves(&self, node: Node, parent: Node, mut visit: impl FnMut(Node, Cost)) {
        let grid = self.backwards();
        let priced = |to, cost| visit(to, repriced(grid, node, to, cost));
        either!(self, space => space.moves(node, parent, priced));
    }

    fn surroundings(
        &self,
        node: Node,
        parent: Node,
        mut visit: impl FnMut(Node, Result<Cost, Fate>),
    ) {
        let grid = self.backwards();
        let priced =
            |to, way: Result<Cost, Fate>| visit(to, way.map(|cost| repriced(grid, node, to, cost)));
        either!(self, space => space.surroundings(node, parent, priced));
    }
}

/// Two copies of a world that no move joins. The goal's side is numbered after the start's.
#[derive(Clone, Debug)]
pub(crate) struct BothEndsSpace {
    sides: [FromEnd; 2],
    sites: Node,
}

impl BothEndsSpace {
    pub fn new(problem: &Problem, method: &Method) -> Result<Self, SearchError> {
        let sides = [FromEnd::start(problem, method)?, FromEnd::goal(problem, method)?];
        Ok(Self { sides, sites: problem.world.sites() as Node })
    }

    /// The side that a node is on, and the number of that side's first node.
    #[inline]
    fn side(&self, node: Node) -> (&FromEnd, Node) {
        if node < self.sites { (&self.sides[0], 0) } else { (&self.sides[1], self.sites) }
    }
}

impl Space for BothEndsSpace {
    fn nodes(&self) -> usize {
        2 * self.sites as usize
    }

    fn start(&self) -> Node {
        self.sides[0].start()
    }

    /// Only a start that is the goal ends the search by being taken.
    fn is_goal(&self, node: Node) -> bool {
        node == self.start() && node == self.sides[1].start()
    }

    #[inline]
    fn h(&self, node: Node) -> Cost {
        let (side, first) = self.side(node);
        side.h(node - first)
    }

    #[inline]
    fn moves(&self, node: Node, parent: Node, mut visit: impl FnMut(Node, Cost)) {
        let (side, first) = self.side(node);
        side.moves(node - first, parent - first, |to, cost| visit(to + first, cost));
    }

    fn surroundings(
        &self,
        node: Node,
        parent: Node,
        mut visit: impl FnMut(Node, Result<Cost, Fate>),
    ) {
        let (side, first) = self.side(node);
        side.surroundings(node - first, parent - first, |to, way| visit(to + first, way));
    }
}
