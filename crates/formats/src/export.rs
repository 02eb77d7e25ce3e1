//! Results as files for other programs.

pub mod csv;
pub mod markdown;
pub mod posthoc;

use serde::{Deserialize, Serialize};
use stepstar_search::{Method, Problem, SearchError};

use self::csv::Cell;

/// The longest search that is written out step by step.
pub const MOST_STEPS: u32 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum ExportError {
    #[error("this search takes more than {limit} steps, the limit for writing each one out")]
    TooManySteps { limit: u32 },
    #[error(transparent)]
    #[serde(untagged)]
    Search(#[from] SearchError),
}

/// How many steps a search takes, if that is within [`MOST_STEPS`].
pub fn check_steps(problem: &Problem, method: &Method) -> Result<u32, ExportError> {
    let steps = problem.search(method)?.advance(MOST_STEPS + 1).map(|end| end.effort.expanded);
    steps
        .filter(|&steps| steps <= MOST_STEPS)
        .ok_or(ExportError::TooManySteps { limit: MOST_STEPS })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum TableFormat {
    Csv,
    Md,
}

impl TableFormat {
    /// Markdown has the `caption` above the table. CSV is only the table, for programs to read.
    pub fn write(self, caption: &str, rows: &[Vec<Cell>]) -> String {
        match self {
            Self::Csv => csv::write(rows),
            Self::Md => format!("{}\n\n{}", markdown::escape(caption), markdown::write(rows)),
        }
    }
}

/// A table's words, in the caller's language.
pub struct Words<'a> {
    /// The text of a message, by its name.
    pub say: &'a dyn Fn(&str) -> String,
    /// What each search is called.
    pub panes: &'a [String],
}

impl Words<'_> {
    pub fn headings(&self, names: &[&str]) -> Vec<Cell> {
        names.iter().map(|name| Cell::Text((self.say)(name))).collect()
    }

    pub fn pane(&self, pane: usize) -> Cell {
        self.panes.get(pane).map_or(Cell::Empty, Cell::text)
    }
}
