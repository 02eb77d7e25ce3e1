//! A model of a student's program, right or wrong, that takes its steps on the core's loop.

use stepstar_search::{
    Algorithm, Cost, Decimal, Diagonal, Expansion, Heuristic, Method, Node, Problem, Revisit,
    Rules, Search, Tile,
};

use crate::standings::{Discipline, Standings};

#[derive(Clone, Debug)]
pub(super) struct Program {
    pub problem: Problem,
    pub method: Method,
    pub discipline: Discipline,
    pub signed: Option<Signed>,
}

/// A heuristic with an `abs` missing: what it does to the goal's row and column less the tile's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signed {
    pub row: fn(i32) -> i32,
    pub col: fn(i32) -> i32,
    /// As in `abs(dx + dy)`.
    pub abs_of_sum: bool,
}

impl Signed {
    fn h(self, heuristic: &Heuristic, rules: Rules, tile: Tile, goal: Tile) -> Cost {
        let (rows, cols) = ((self.row)(goal.row - tile.row), (self.col)(goal.col - tile.col));
        let straight = rules.straight_length();
        let per_shorter = match heuristic {
            Heuristic::Chebyshev => Cost::ZERO,
            Heuristic::Octile if rules.diagonal == Diagonal::Fourteen => Cost::whole(4),
            Heuristic::Octile => Cost::SQRT2 - straight,
            _ => straight,
        };
        let times = |cost: Cost, count: i32| {
            if count < 0 { Cost::ZERO - cost * count.unsigned_abs() } else { cost * count as u32 }
        };
        let h = times(straight, rows.max(cols)) + times(per_shorter, rows.min(cols));
        if self.abs_of_sum { h.max(Cost::ZERO - h) } else { h }
    }
}

impl Program {
    pub fn new(problem: &Problem, method: &Method) -> Self {
        let discipline = method.algorithm.into();
        Self { problem: problem.clone(), method: method.clone(), discipline, signed: None }
    }

    pub fn with(&self, change: impl FnOnce(&mut Rules, &mut Method)) -> Self {
        let mut program = self.clone();
        program.method.order = program.method.order.completed();
        change(&mut program.problem.rules, &mut program.method);
        program.discipline = program.method.algorithm.into();
        program
    }

    /// The ways in which correct programs for this method differ, beyond their ties.
    pub fn variants(&self) -> Vec<Self> {
        let mut variants = vec![self.clone()];
        if self.method.algorithm == Algorithm::Dfs {
            variants.push(Self { discipline: Discipline::MarkingStack, ..self.clone() });
        } else if self.method.revisit.is_none() && self.method.weight() > Decimal::ONE {
            variants.push(self.with(|_, method| method.revisit = Some(Revisit::Reopen)));
        }
        variants
    }

    pub fn search(&self) -> Search {
        self.problem.search(&self.method).expect("the method was checked before it was varied")
    }

    pub fn start(&self) -> Running<'_> {
        let standings = Standings::new(&self.problem, self.discipline);
        Running { program: self, search: self.search(), standings }
    }

    /// The least cost of a path, if there is one.
    pub fn cheapest(&self) -> Option<Cost> {
        Self::new(&self.problem, &self.problem.reference_method()).search().finish().cost
    }
}

pub(super) struct Running<'a> {
    program: &'a Program,
    pub search: Search,
    pub standings: Standings,
}

impl Running<'_> {
    /// Expands a node of OPEN, in or out of turn.
    pub fn take(&mut self, node: Node) -> Option<Expansion> {
        let mut step = self.search.choose(node)?;
        let Program { problem, method, signed, .. } = self.program;
        if let (Some(signed), Some(size)) = (signed, problem.world.size()) {
            let heuristic = method.heuristic.clone().resolve(problem.rules);
            for neighbour in &mut step.neighbours {
                let (tile, goal) = (size.tile(neighbour.node), size.tile(problem.goal));
                let h = signed.h(&heuristic, problem.rules, tile, goal);
                if let Some(scores) = &mut neighbour.offered {
                    (scores.h, scores.c) = (Some(h), Some(scores.s + h * method.weight()));
                }
            }
        }
        self.standings.note(&step);
        Some(step)
    }

    pub fn is_over(&self) -> bool {
        self.search.solution().is_some()
    }
}
