//! Everything that a user can set up, save and share.

mod json;

use serde::{Deserialize, Serialize};
use stepstar_games::area::Area;
use stepstar_games::influence::Threats;
use stepstar_games::vehicle::{Drive, Vehicle};
use stepstar_search::{Algorithm, Method, Problem, SearchError, Tile, World};

pub use self::json::SceneReader;

/// One search on the scene's world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Pane {
    pub method: Method,
    #[serde(default)]
    #[cfg_attr(feature = "ts", tsify(type = "string"))]
    pub area: Area,
}

impl From<Algorithm> for Pane {
    fn from(algorithm: Algorithm) -> Self {
        Self { method: algorithm.into(), area: Area::Fine }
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
    /// The stops of any pane whose area is waypoints.
    pub waypoints: Vec<Tile>,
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
        let panes = match problem.world {
            World::Board(_) => vec![Algorithm::Dijkstra.into(), Algorithm::AStar.into()],
            _ => Self::default_panes(),
        };
        Self {
            title: String::new(),
            notes: String::new(),
            problem,
            threats: Threats::default(),
            vehicle: None,
            waypoints: Vec::new(),
            search: Pane::default(),
            panes,
            compare: false,
            step: 0,
        }
    }

    pub fn default_panes() -> Vec<Pane> {
        [Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar].map(Pane::from).into()
    }

    /// The searches on show.
    pub fn shown(&self) -> &[Pane] {
        if self.compare { &self.panes } else { std::slice::from_ref(&self.search) }
    }

    pub fn shown_mut(&mut self) -> &mut [Pane] {
        if self.compare { &mut self.panes } else { std::slice::from_mut(&mut self.search) }
    }

    /// What `pane` really searches.
    pub fn problem_for(&self, pane: &Pane) -> Result<Problem, SearchError> {
        pane.area.of(&self.threats.apply(&self.problem)?, &pane.method, &self.waypoints)
    }

    /// The vehicle's drive, if there is one. `problem` is [`Scene::problem_for`] the single search.
    pub fn drive(&self, problem: &Problem) -> Result<Option<Drive>, SearchError> {
        let (Some(vehicle), World::Grid(grid)) = (&self.vehicle, &problem.world) else {
            return Ok(None);
        };
        Drive::new(grid, problem, &self.search.method, vehicle).map(Some)
    }
}
