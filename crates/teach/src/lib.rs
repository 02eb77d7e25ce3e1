//! Exercises and answer checking. Every judgement is made by driving the core's search loop
//! with the student's own choices, so it cannot disagree with what the page shows.

pub mod check;
pub mod lab;
pub mod practice;
mod standings;

pub use standings::{Refusal, Score};

use serde::Serialize;
use stepstar_formats::ReadError;
use stepstar_search::{Algorithm, Method, Problem, SearchError, World};

/// Why an exercise cannot be set, or an answer cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum TeachError {
    #[error("this needs a grid or a graph, not a link board")]
    NeedsGridOrGraph,
    #[error("only astar, dijkstra, greedy, bfs, dfs and local-best have an order to check")]
    NeedsLectureAlgorithm,
    #[error("no node was found: write positions such as (6,5), or a graph's names")]
    NoNodes,
    #[error("line {line}: {text:?} does not divide into positions: print each as (6,5)")]
    UnpairedNumbers { line: u32, text: String },
    #[error("the answer is over the limit of {limit} MB")]
    AnswerTooLong { limit: u32 },
    #[error("a worksheet takes up to {nodes} tiles or nodes, and {steps} steps")]
    TooLargeToPrint { nodes: u32, steps: u32 },
    #[error("this is not an exercise or an attempt that this version can open")]
    BadLink,
    #[error("{error}")]
    Read { error: ReadError },
    #[error("{error}")]
    Search { error: SearchError },
}

impl From<SearchError> for TeachError {
    fn from(error: SearchError) -> Self {
        Self::Search { error }
    }
}

impl From<ReadError> for TeachError {
    fn from(error: ReadError) -> Self {
        Self::Read { error }
    }
}

fn require_grid_or_graph(problem: &Problem) -> Result<(), TeachError> {
    let fits = matches!(problem.world, World::Grid(_) | World::Graph(_));
    fits.then_some(()).ok_or(TeachError::NeedsGridOrGraph)
}

fn require_lecture_algorithm(method: &Method) -> Result<(), TeachError> {
    let fits = Algorithm::LECTURE.contains(&method.algorithm);
    fits.then_some(()).ok_or(TeachError::NeedsLectureAlgorithm)
}
