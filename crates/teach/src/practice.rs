//! Exercises: a student does the search, and is told why each wrong answer is wrong.

mod attempt;
mod generate;
mod scores;
mod stored;
mod worksheet;

use serde::{Deserialize, Serialize};
use stepstar_formats::{Pane, Scene};
use stepstar_search::{Cost, Fate, Node};

pub use self::attempt::{Attempt, Exchange, MAX_STEPS, Tally};
pub use self::generate::{Ground, Level, Recipe};
pub use self::scores::{Slip, Typed};
pub use self::worksheet::{Row, Sheet, worksheets};
use crate::Refusal;

/// What the student does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Task {
    /// Picks each node.
    #[default]
    Next,
    /// Scores the neighbours.
    Scores,
    /// Picks each node, says which neighbours go on OPEN, and scores them.
    Whole,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    /// Its single search is the one to do.
    pub scene: Scene,
    pub task: Task,
    /// Whether only the scene's own tie rule and scan order are accepted.
    pub fixed_ties: bool,
    /// Where the scene came from, for display only.
    pub recipe: Option<Recipe>,
}

/// A scene's single search from its start, on the scene's own tiles or nodes.
fn plain(scene: Scene) -> Scene {
    let search = Pane { method: scene.search.method.clone(), ..Pane::default() };
    Scene { search, vehicle: None, compare: false, step: 0, ..scene }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Question {
    Pick,
    Neighbours { of: Node },
    Scores { node: Node, parent: Node },
}

/// One thing that the student does. This is all that an attempt stores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Reply<N> {
    Pick(N),
    Neighbours(Vec<N>),
    Scores(Typed),
    Hint,
    Reveal,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Feedback {
    /// `tied` counts the other nodes that would have been right too.
    Right {
        tied: u32,
    },
    Revealed {
        answer: Reply<Node>,
    },
    Refused {
        node: Node,
        why: Refusal,
    },
    /// It ties with `best`, which the exercise's tie rule takes first.
    TieRule {
        node: Node,
        best: Node,
    },
    NotANeighbour {
        node: Node,
    },
    /// It was put on OPEN, and should have been left.
    Extra {
        node: Node,
        fate: Fate,
        offered: Option<Cost>,
        previous: Option<Cost>,
    },
    Missed {
        node: Node,
        fate: Fate,
        offered: Option<Cost>,
        previous: Option<Cost>,
    },
    Miscounted {
        node: Node,
        slip: Slip,
    },
    HintScore {
        least: Cost,
    },
    HintSince {
        step: u32,
    },
    HintCount {
        new: u32,
        changed: u32,
    },
    /// `apart` is the rows and columns from the tile to the goal.
    HintSum {
        parent: Cost,
        step: Cost,
        apart: Option<[u32; 2]>,
    },
}

impl Feedback {
    pub fn is_mistake(&self) -> bool {
        matches!(
            self,
            Self::Refused { .. }
                | Self::TieRule { .. }
                | Self::NotANeighbour { .. }
                | Self::Extra { .. }
                | Self::Missed { .. }
                | Self::Miscounted { .. }
        )
    }
}
