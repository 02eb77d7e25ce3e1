//! Path search, one expansion at a time. No I/O and no browser.
//!
//! ```
//! use stepstar_search::{Cost, Grid, Method, Problem, Rules, Size};
//!
//! let grid = Grid::new(Size::new(5, 1)?);
//! let problem = Problem { world: grid.into(), rules: Rules::default(), start: 0, goal: 4 };
//! let mut search = problem.search(&Method::default())?;
//! assert_eq!(search.next().unwrap().scores.c, Some(Cost::whole(4)));
//! assert_eq!(search.finish().path, [0, 1, 2, 3, 4]);
//! # Ok::<(), stepstar_search::SearchError>(())
//! ```

mod audit;
mod board;
mod chunks;
mod coords;
mod cost;
mod direction;
mod error;
mod expansion;
mod flood;
mod formula;
mod graph;
mod grid;
mod heuristic;
mod open;
mod options;
mod policy;
mod probe;
mod problem;
mod search;
mod space;
mod spare;
mod sweep;
mod table;
mod text;
mod trace;
mod walker;

pub use audit::{Audit, Findings, Overestimate, Shortcut};
pub use board::Board;
pub use coords::{Coords, Size, Tile};
pub use cost::{Cost, Decimal, DecimalError};
pub use direction::{Direction, Order};
pub use error::SearchError;
pub use expansion::{Effort, Expansion, Fate, Neighbour, Outcome, Scores, Solution, Status};
pub use formula::{Formula, Mistake};
pub use graph::{Edge, Graph, Overlay, Vertex};
pub use grid::{GRASS, GROUND, Grid, SWAMP, WALL};
pub use heuristic::Heuristic;
pub use options::*;
pub use problem::{Problem, World};
pub use search::Search;
pub use space::{Forced, Ray, Scan};
pub use sweep::{Sweep, SweepPoint};
pub use text::{narrow, narrow_number};
pub use trace::{Frontiers, Moment, Tie, TieBreak, Trace, Visit};
pub use walker::{Bound, CHANGE_LIMIT, DEEPENING_STEP_LIMIT, Meeting, STEP_LIMIT};

/// A tile's number, row by row, or a vertex's index.
pub type Node = u32;
