//! One step of a search, as plain data.

use serde::Serialize;

use crate::{Bound, Cost, Meeting, Node};

/// Which list a node is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Status {
    #[default]
    Unseen,
    Open,
    Closed,
    /// It was on OPEN and was thrown away.
    Discarded,
}

impl Status {
    /// The status whose number is in the low two bits.
    #[inline]
    pub(crate) fn from_bits(bits: u32) -> Self {
        match bits & 3 {
            0 => Self::Unseen,
            1 => Self::Open,
            2 => Self::Closed,
            _ => Self::Discarded,
        }
    }
}

/// What became of a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Fate {
    /// It was on neither list and is now on OPEN.
    Opened,
    /// It was on OPEN, and this way is cheaper.
    Improved,
    /// It was on CLOSED, and this way is cheaper.
    Reopened,
    /// It was on the stack, and moves to the top.
    Moved,
    LeftOpen,
    LeftClosed,
    Wall,
    /// The diagonal to it would pass a wall that the corner rule protects.
    Corner,
    /// A link would need more than two turns to get there.
    ThirdTurn,
    /// It lies past the bound of this round of `ida` or `ids`.
    Beyond,
}

impl Fate {
    /// In the order of their numbers.
    pub const ALL: [Self; 10] = [
        Self::Opened,
        Self::Improved,
        Self::Reopened,
        Self::Moved,
        Self::LeftOpen,
        Self::LeftClosed,
        Self::Wall,
        Self::Corner,
        Self::ThirdTurn,
        Self::Beyond,
    ];

    /// Whether the neighbour gets a new parent and s.
    #[inline]
    pub fn changes(self) -> bool {
        matches!(self, Self::Opened | Self::Improved | Self::Reopened | Self::Moved)
    }
}

/// A node's scores; h and c are `None` for an algorithm that does not use them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Scores {
    pub s: Cost,
    pub h: Option<Cost>,
    pub c: Option<Cost>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Neighbour {
    pub node: Node,
    pub fate: Fate,
    /// Its scores by way of the expanded node; `None` if it cannot be entered.
    pub offered: Option<Scores>,
    /// Its s before this step, if it was on a list.
    pub previous: Option<Cost>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expansion {
    /// Counted from 1.
    pub step: u32,
    pub node: Node,
    pub scores: Scores,
    pub is_goal: bool,
    /// How many nodes this step threw away before it looked at the neighbours: from OPEN, or in
    /// the first step of a new round from CLOSED.
    pub discarded: u32,
    /// In scan order.
    pub neighbours: Vec<Neighbour>,
    /// For `ida` and `ids`.
    pub bound: Option<Bound>,
    /// For `bidirectional`: the best path known after this step.
    pub meeting: Option<Meeting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Outcome {
    Found,
    NoPath,
    Stuck,
    GaveUp,
}

impl Outcome {
    /// In the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Found, Self::NoPath, Self::Stuck, Self::GaveUp];
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Effort {
    /// Steps taken.
    pub expanded: u32,
    /// Distinct nodes that have been on OPEN, with the start.
    pub generated: u32,
    /// The longest that OPEN has been after a step.
    pub peak_open: u32,
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub outcome: Outcome,
    /// From the start to the goal, as sites; empty without a path.
    pub path: Vec<Node>,
    /// The sum of the path's moves; for a link, its length.
    pub cost: Option<Cost>,
    /// How often a link turns.
    pub turns: Option<u32>,
    pub effort: Effort,
}
