use serde::Serialize;

use crate::{DecimalError, Mistake};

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
    /// The mistake begins at `character`, counted from 1, and is `length` characters long.
    #[error("heuristic {text:?}, at character {character}: {why}")]
    BadFormula { text: String, character: u32, length: u32, why: Mistake },
    #[error("the heuristic is not a finite number at {place}")]
    FormulaNotFinite { place: String },
    #[error("at {place} the heuristic, times any weight, is over the limit of {limit}")]
    FormulaTooLarge { place: String, limit: u32 },
    #[error("the heuristic would take too long to check on a map this large: simplify it")]
    FormulaTooSlow,
    #[error("dx and dy need every node's position, and {name:?} has none")]
    FormulaNeedsPositions { name: String },
    #[error("jump points need a grid: they skip along its rows, columns and diagonals")]
    JumpsNeedGrid,
    #[error(
        "jump points need every tile to cost the same: over terrain or influence a jump could \
         pass a cheaper turn"
    )]
    JumpsNeedOneCost,
    #[error("this needs a grid or a graph")]
    NeedsMapOrGraph,
}
