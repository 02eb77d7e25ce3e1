//! A* at a row of weights, from Dijkstra (0) towards greedy: what each costs in work and in path.

use serde::Serialize;

use crate::{Algorithm, Cost, Decimal, Method, Problem, Search, SearchError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct SweepPoint {
    pub weight: Decimal,
    pub expanded: u32,
    /// `None` without a path.
    pub cost: Option<Cost>,
}

/// It works in slices, one search after another.
#[derive(Clone, Debug)]
pub struct Sweep {
    problem: Problem,
    method: Method,
    search: Option<Search>,
    points: Vec<SweepPoint>,
}

impl Sweep {
    /// In thousandths; closest together just above 1, where the most changes.
    const WEIGHTS: [u32; 15] =
        [0, 250, 500, 750, 900, 1000, 1100, 1250, 1500, 1750, 2000, 2500, 3000, 5000, 10_000];

    pub fn weights() -> impl ExactSizeIterator<Item = Decimal> {
        Self::WEIGHTS.into_iter().map(Decimal::from_thousandths)
    }

    /// Takes everything from `method` but its algorithm and weight.
    pub fn new(problem: &Problem, method: &Method) -> Result<Self, SearchError> {
        let method =
            Method { algorithm: Algorithm::AStar, weight: Decimal::ZERO, ..method.clone() };
        let search = Some(problem.search(&method)?);
        Ok(Self { problem: problem.clone(), method, search, points: Vec::new() })
    }

    /// Takes up to `steps` steps in all, and says whether the sweep is over.
    pub fn advance(&mut self, mut steps: u32) -> bool {
        while let Some(search) = &mut self.search {
            let before = search.effort().expanded;
            let Some(solution) = search.work(steps) else { return false };
            let expanded = solution.effort.expanded;
            self.points.push(SweepPoint {
                weight: self.method.weight,
                expanded,
                cost: solution.cost,
            });
            steps -= expanded - before;
            // A weight that makes a typed h too large ends the sweep early.
            self.search = Self::weights().nth(self.points.len()).and_then(|weight| {
                self.method.weight = weight;
                self.problem.search(&self.method).ok()
            });
        }
        true
    }

    pub fn is_over(&self) -> bool {
        self.search.is_none()
    }

    /// The searches that have ended, by rising weight.
    pub fn points(&self) -> &[SweepPoint] {
        &self.points
    }
}
