//! A finished drive as data, for the command and JavaScript.

use serde::Serialize;
use stepstar_search::{Coords, Cost, Outcome, Problem, SearchError};

use super::{Drive, Surprise};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct DriveReport {
    pub outcome: Outcome,
    /// Of the way driven; `None` unless it arrived.
    pub cost: Option<Cost>,
    /// The way driven, also if it did not arrive.
    pub path: Vec<String>,
    /// Over all the plans.
    pub expanded: u32,
    /// The cheapest cost for someone who knows the whole map as it was left.
    pub best: Option<Cost>,
    pub plans: Vec<PlanReport>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct PlanReport {
    pub from: String,
    /// The moves made before it.
    pub moves: u32,
    pub expanded: u32,
    /// What spoilt the plan before it, and where.
    pub surprise: Option<Surprise>,
    pub at: Option<String>,
}

impl Drive {
    /// Drives the rest of the way. `problem` is the one that the drive was made from.
    pub fn report(
        &mut self,
        problem: &Problem,
        coords: Coords,
    ) -> Result<DriveReport, SearchError> {
        let outcome = loop {
            if let Some(end) = self.advance(u32::MAX) {
                break end.clone()?;
            }
        };
        let name = |node| problem.world.name(node, coords);
        let plans = self.legs().iter().map(|leg| PlanReport {
            from: name(self.trail()[leg.moves as usize].0),
            moves: leg.moves,
            expanded: leg.steps,
            surprise: leg.cause.map(|cause| cause.surprise),
            at: leg.cause.map(|cause| name(cause.node)),
        });
        Ok(DriveReport {
            outcome,
            cost: self.trail().last().map(|end| end.1).filter(|_| outcome == Outcome::Found),
            path: self.trail().iter().map(|stood| name(stood.0)).collect(),
            expanded: self.steps(),
            best: problem.search(&problem.reference_method())?.finish().cost,
            plans: plans.collect(),
        })
    }
}
