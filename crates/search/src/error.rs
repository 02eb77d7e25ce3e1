use serde::Serialize;

use crate::DecimalError;

/// Why a problem cannot be searched. The page words each `code` in the user's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum SearchError {
    #[error("there is no option {name:?}")]
    UnknownOption { name: String },
    #[error("{option} cannot be {value:?}: use one of {allowed}")]
    UnknownChoice { option: String, value: String, allowed: String },
    #[error("{option} {value:?} {why}")]
    BadNumber { option: String, value: String, why: DecimalError },
    #[error("weight is over the limit of {limit}")]
    WeightTooLarge { limit: u32 },
    #[error("order {value:?} must name every allowed direction once, as in {example}")]
    BadOrder { value: String, example: String },
    #[error(
        "a map of {height} rows and {width} columns is outside the limits of 1 to {limit} each"
    )]
    GridSize { width: u32, height: u32, limit: u32 },
    #[error("the tiles' costs add up to more than the limit of {limit}")]
    GridTooCostly { limit: u32 },
    #[error("a graph may have up to {nodes} nodes and {edges} edges")]
    GraphSize { nodes: u32, edges: u32 },
    #[error("{text:?} is not a position: write two numbers, as in 6,5")]
    BadPosition { text: String },
    #[error("{text} is outside the map, which runs from {first} to {last}")]
    OutsideMap { text: String, first: String, last: String },
    #[error("no node is named {name:?}")]
    UnknownNode { name: String },
    #[error("the start is on a wall")]
    StartOnWall,
    #[error("the goal is on a wall")]
    GoalOnWall,
    #[error("a link joins two pieces, and this cell is empty")]
    EmptyCell,
    #[error("a link joins two different cells")]
    SameCell,
    #[error(
        "a link needs the fewest turns: use astar or dijkstra, with a weight of at most 1, \
         goal-test select, and revisit reopen or update"
    )]
    LinkMethod,
}
