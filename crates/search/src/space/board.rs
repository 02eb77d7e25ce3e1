//! The link game's states are (cell, direction): closing by cell alone would lose links.

use std::sync::Arc;

use super::Space;
use crate::{
    Algorithm, Board, Border, Cost, Direction, Fate, Heuristic, Method, Moves, Node, Problem,
    Rules, SearchError, Solution,
};

#[derive(Clone, Debug)]
pub(crate) struct BoardSpace {
    board: Arc<Board>,
    border: Border,
    /// In scan order, each with the number of its facet's first state.
    directions: Vec<(Direction, Node)>,
    turn: Cost,
    informed: bool,
    start: Node,
    goal: Node,
}

impl BoardSpace {
    pub fn new(
        board: &Arc<Board>,
        problem: &Problem,
        method: &Method,
    ) -> Result<Self, SearchError> {
        let &Problem { rules, start, goal, .. } = problem;
        Board::check(board.size)?;
        let (Some(first), Some(second)) = (board.piece(start), board.piece(goal)) else {
            return Err(SearchError::EmptyCell);
        };
        if start == goal {
            return Err(SearchError::SameCell);
        }
        // A search that reaches a state with a turn too many would deny a link that exists.
        let ranks_by_cost = matches!(method.algorithm, Algorithm::AStar | Algorithm::Dijkstra);
        if !ranks_by_cost || !problem.guarantees_cheapest(method) {
            return Err(SearchError::LinkMethod);
        }
        let facet = |direction| {
            let index = Board::HEADINGS.iter().position(|&heading| heading == direction)?;
            Some((direction, ((index + 1) * board.sites()) as Node))
        };
        let straight = method.order.under(Rules { moves: Moves::Four, ..rules })?;
        Ok(Self {
            board: board.clone(),
            border: rules.border,
            // No line leaves a piece for one of another kind.
            directions: straight
                .directions()
                .filter(|_| first == second)
                .filter_map(facet)
                .collect(),
            turn: Cost::whole(board.turn_cost().into()),
            informed: method.heuristic != Heuristic::Zero,
            start,
            goal,
        })
    }

    fn site(&self, node: Node) -> Node {
        node % self.board.sites() as Node
    }
}

impl Space for BoardSpace {
    fn nodes(&self) -> usize {
        self.board.sites() * (1 + Board::HEADINGS.len())
    }

    fn start(&self) -> Node {
        self.start
    }

    fn is_goal(&self, node: Node) -> bool {
        self.site(node) == self.goal
    }

    /// The turns and steps that would be needed on an empty board.
    fn h(&self, node: Node) -> Cost {
        if !self.informed {
            return Cost::ZERO;
        }
        let (here, goal) = (self.board.tile(node), self.board.tile(self.goal));
        let (down, right) = (goal.row - here.row, goal.col - here.col);
        let turns = match self.board.heading(node).map(Direction::offset) {
            None => u32::from(down != 0 && right != 0),
            Some((rows, cols)) => {
                let is_ahead = down * rows + right * cols >= 0;
                let is_aside = down * cols + right * rows != 0;
                if is_ahead { u32::from(is_aside) } else { 3 - u32::from(is_aside) }
            }
        };
        self.turn * turns + Cost::ONE * (down.unsigned_abs() + right.unsigned_abs())
    }

    fn affords(&self, s: Cost) -> bool {
        s < self.turn * (Board::MAX_TURNS + 1)
    }

    fn moves(&self, node: Node, parent: Node, mut visit: impl FnMut(Node, Cost)) {
        self.surroundings(node, parent, |to, way| {
            if let Ok(cost) = way {
                visit(to, cost);
            }
        });
    }

    fn surroundings(
        &self,
        node: Node,
        _parent: Node,
        mut visit: impl FnMut(Node, Result<Cost, Fate>),
    ) {
        let (here, heading) = (self.board.tile(node), self.board.heading(node));
        for &(direction, first) in &self.directions {
            let next = here.towards(direction);
            if heading.is_some_and(|heading| next.towards(heading) == here) {
                continue;
            }
            let Some(site) = self.board.site(next, self.border) else { continue };
            if site != self.goal && self.board.piece(site).is_some() {
                visit(site, Err(Fate::Wall));
            } else {
                let turns = heading.is_some_and(|heading| heading != direction);
                visit(first + site, Ok(Cost::ONE + self.turn * u32::from(turns)));
            }
        }
    }

    fn conclude(&self, solution: &mut Solution) {
        for node in &mut solution.path {
            *node = self.site(*node);
        }
        if solution.cost.is_some() {
            solution.cost = Some(Cost::ONE * (solution.path.len() as u32 - 1));
            solution.turns = Some(self.board.corners(&solution.path).count() as u32);
        }
    }
}
