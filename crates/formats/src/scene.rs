//! Everything that a user can set up, save and share.

mod json;

use serde::{Deserialize, Serialize};
use stepstar_games::influence::Threats;
use stepstar_games::vehicle::{Drive, Vehicle};
use stepstar_search::{Algorithm, Method, Problem, SearchError, World};

/// One search on the scene's world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Pane {
    pub method: Method,
}

impl From<Algorithm> for Pane {
    fn from(algorithm: Algorithm) -> Self {
        Self { method: algorithm.into() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub title: String,
    pub notes: String,
    /// The world as it was drawn, without influence.
    pub problem: Problem,
    pub threats: Threats,
    /// With one, the single search is made again and again, on what the vehicle has seen.
    pub vehicle: Option<Vehicle>,
    /// The search that Explore shows and the command runs.
    pub search: Pane,
    /// The searches that Compare shows.
    pub panes: Vec<Pane>,
    /// Whether the panes are on show rather than the single search.
    pub compare: bool,
    pub step: u32,
}

impl Scene {
    pub const PANES: std::ops::RangeInclusive<usize> = 2..=4;

    pub fn new(problem: Problem) -> Self {
        Self {
            title: String::new(),
            notes: String::new(),
            problem,
            threats: Threats::default(),
            vehicle: None,
            search: Pane::default(),
            panes: [Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar].map(Pane::from).into(),
            compare: false,
            step: 0,
        }
    }

    /// The searches on show.
    pub fn shown(&self) -> &[Pane] {
        if self.compare { &self.panes } else { std::slice::from_ref(&self.search) }
    }

    pub fn shown_mut(&mut self) -> &mut [Pane] {
        if self.compare { &mut self.panes } else { std::slice::from_mut(&mut self.search) }
    }

    /// What `pane` really searches.
    pub fn problem_for(&self, _pane: &Pane) -> Result<Problem, SearchError> {
        self.threats.apply(&self.problem)
    }

    /// The vehicle's drive, if there is one. `problem` is [`Scene::problem_for`] the single search.
    pub fn drive(&self, problem: &Problem) -> Result<Option<Drive>, SearchError> {
        let (Some(vehicle), World::Grid(grid)) = (&self.vehicle, &problem.world) else {
            return Ok(None);
        };
        Drive::new(grid, problem, &self.search.method, vehicle).map(Some)
    }
}
