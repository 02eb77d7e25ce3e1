//! The search area: one map of tiles searched as it is, as larger tiles, or as a few waypoints.
//!
//! The last two are graphs that lie over the map. Every node stands on a tile, and every edge is
//! a straight walk by the map's own rules at the map's own cost. So costs compare across areas,
//! and no path leads through a wall.

mod coarse;
mod walk;
mod waypoints;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use stepstar_search::{
    Cost, Decimal, Edge, Graph, Method, Node, Overlay, Problem, SearchError, Size, Tile, Vertex,
    World,
};

pub use self::coarse::{block_of, least_side};
pub use self::waypoints::{MOST_WAYPOINTS, check_waypoints, letter_names, suggest};

/// Each stop's tile and name, and the edges between the stops.
type Network = (Vec<(Node, String)>, Vec<Edge>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Area {
    #[default]
    Fine,
    /// Squares with this many tiles to a side.
    Coarse(u32),
    Waypoints,
}

impl Area {
    /// The problem to search in place of `problem`. Only a grid has areas other than itself.
    pub fn of(
        self,
        problem: &Problem,
        method: &Method,
        waypoints: &[Tile],
    ) -> Result<Problem, SearchError> {
        let (World::Grid(grid), false) = (&problem.world, self == Self::Fine) else {
            return Ok(problem.clone());
        };
        let judge =
            problem.search(&Method { heuristic: method.heuristic.clone(), ..Method::default() })?;
        let ground = walk::Ground::new(grid, problem.rules);
        let ((stops, edges), overlay) = match self {
            Self::Coarse(side) => {
                (coarse::blocks(&ground, problem, method.order, side)?, Overlay::LargeTiles)
            }
            _ => (waypoints::network(&ground, problem, waypoints), Overlay::Waypoints),
        };
        let node_on = |tile| stops.iter().position(|stop| stop.0 == tile).unwrap_or(0) as Node;
        let (start, goal) = (node_on(problem.start), node_on(problem.goal));
        let vertices = stops.into_iter().map(|(node, name)| {
            // Edges are rounded up and h down, so h never overestimates through rounding.
            let h = judge.scores(node, Cost::ZERO).h.unwrap_or_default().rounded();
            let Tile { row, col } = grid.size().tile(node);
            let h = Decimal::from_thousandths((h * 1000.0 + 1e-4) as u32);
            Vertex { name, h, at: Some([col.into(), row.into()]) }
        });
        let world = Graph::new(vertices.collect(), edges)?.into_overlay(overlay).into();
        Ok(Problem { world, rules: problem.rules, start, goal })
    }
}

impl FromStr for Area {
    type Err = SearchError;

    fn from_str(text: &str) -> Result<Self, SearchError> {
        let word = text.trim().to_ascii_lowercase();
        match (&*word, word.strip_prefix("coarse-").and_then(|side| side.parse().ok())) {
            ("fine", _) => Ok(Self::Fine),
            ("waypoints", _) => Ok(Self::Waypoints),
            (_, Some(side @ 2..=Size::MAX_SIDE)) => Ok(Self::Coarse(side)),
            _ => Err(SearchError::UnknownChoice {
                option: "area".into(),
                value: text.into(),
                allowed: format!("fine, coarse-2 … coarse-{}, waypoints", Size::MAX_SIDE),
            }),
        }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fine => f.write_str("fine"),
            Self::Coarse(side) => write!(f, "coarse-{side}"),
            Self::Waypoints => f.write_str("waypoints"),
        }
    }
}

impl TryFrom<String> for Area {
    type Error = SearchError;
    fn try_from(text: String) -> Result<Self, SearchError> {
        text.parse()
    }
}

impl From<Area> for String {
    fn from(area: Area) -> Self {
        area.to_string()
    }
}
