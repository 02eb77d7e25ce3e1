//! Judges what a student's program printed: the order in which it expanded nodes, or its path.

mod asides;
mod mistakes;
mod order;
mod path;
mod program;
mod read;

use serde::{Deserialize, Serialize};
use stepstar_search::{Coords, Cost, Method, Node, Problem, narrow};

pub use self::mistakes::Bug;
use self::program::Program;
use crate::{Refusal, TeachError};

pub const MAX_ANSWER_BYTES: usize = 32 << 20;

/// What an answer lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Listing {
    Order,
    Path,
}

/// A way of printing or stopping that is not a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Habit {
    NoStart,
    NoGoal,
    Repeats,
    Backwards,
    /// It stops when the goal is opened, which changes nothing for this algorithm's promise.
    StopsOnSight,
    /// Its DFS marks nodes as it pushes them.
    MarksOnPush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Fault {
    /// Outside the map, or not a name in the graph.
    NoSuchNode,
    Refused {
        why: Refusal,
    },
    AfterEnd,
    Incomplete,
    NotANeighbour {
        from: Node,
    },
    CutsCorner {
        from: Node,
    },
    Loop,
    /// The path gets to the node at `cost`, and could at `least`.
    Costlier {
        cost: Cost,
        least: Cost,
    },
    /// The same in moves, which is all that BFS promises.
    Longer {
        moves: u32,
        least: u32,
    },
}

/// The first thing that is impossible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Failure {
    /// The search's step, or the place in the path. The start is 1, printed or not.
    pub step: u32,
    pub node: Option<Node>,
    /// The node as the answer gives it, and its line there; `None` past the answer's end.
    pub written: Option<String>,
    pub line: Option<u32>,
    pub fault: Fault,
    pub allowed: Vec<Node>,
    #[serde(skip)]
    entry: Option<usize>,
}

/// A node's place in the answer, and the node if the world has it.
type Entry = (usize, Option<Node>);

impl Failure {
    fn new(after: &[Node], entry: Option<Entry>, fault: Fault, allowed: Vec<Node>) -> Self {
        let (entry, node) = (entry.map(|entry| entry.0), entry.and_then(|entry| entry.1));
        let step = after.len() as u32 + 1;
        Self { step, node, written: None, line: None, fault, allowed, entry }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Marking {
    /// `None` for a valid answer.
    pub failure: Option<Failure>,
    pub habits: Vec<Habit>,
    /// Each of these would explain the whole answer.
    pub mistakes: Vec<Bug>,
    /// The coordinates in which the answer makes sense, if they are not those asked for.
    pub coords: Option<Coords>,
    /// A complete path's cost, and the least possible.
    pub cost: Option<Cost>,
    pub cheapest: Option<Cost>,
    /// The steps that were followed, or the path as far as it is legal.
    pub trail: Vec<Node>,
    /// Whether `trail` needs closed nodes reopened, which a weighted search may not do by itself.
    pub reopens: bool,
}

impl Marking {
    pub fn is_valid(&self) -> bool {
        self.failure.is_none()
    }

    fn note(&mut self, habit: Habit) {
        if !self.habits.contains(&habit) {
            self.habits.push(habit);
        }
    }

    /// How far the answer got; a valid one beats any other.
    fn reach(&self) -> u32 {
        self.failure.as_ref().map_or(u32::MAX, |failure| failure.step)
    }
}

/// Whether answers to this task can be checked at all.
pub fn check_task(problem: &Problem, method: &Method, listing: Listing) -> Result<(), TeachError> {
    crate::require_grid_or_graph(problem)?;
    if listing == Listing::Order {
        crate::require_lecture_algorithm(method)?;
    }
    problem.search(method)?;
    Ok(())
}

/// Checks `text` as the output of a program that runs `method` on `problem`.
pub fn check(
    problem: &Problem,
    method: &Method,
    coords: Coords,
    listing: Listing,
    text: &str,
) -> Result<Marking, TeachError> {
    check_task(problem, method, listing)?;
    if text.len() > MAX_ANSWER_BYTES {
        return Err(TeachError::AnswerTooLong { limit: (MAX_ANSWER_BYTES >> 20) as u32 });
    }
    let program = Program::new(problem, method);
    let text: String = text.replace("\r\n", "\n").replace('\r', "\n").chars().map(narrow).collect();
    let whole = mark(&program, coords, listing, &text);
    if whole.as_ref().is_ok_and(Marking::is_valid) {
        return whole;
    }
    // Words cannot tell an aside for certain, so the reading that makes more sense counts.
    let sense = |marking: &Result<Marking, TeachError>| {
        let marking = marking.as_ref().ok()?;
        Some((marking.is_valid(), !marking.mistakes.is_empty(), marking.reach()))
    };
    let bare = asides::without_asides(&text, problem.world.size())
        .map(|text| mark(&program, coords, listing, &text));
    bare.filter(|bare| sense(bare) > sense(&whole)).unwrap_or(whole)
}

fn mark(
    program: &Program,
    coords: Coords,
    listing: Listing,
    text: &str,
) -> Result<Marking, TeachError> {
    let answer = read::read(text, &program.problem.world, listing)?;
    let entries = answer.entries(coords);
    if entries.is_empty() {
        let says_no_path =
            listing == Listing::Path && !text.trim().is_empty() && program.cheapest().is_none();
        return says_no_path.then(Marking::default).ok_or(TeachError::NoNodes);
    }
    let mut marking = match listing {
        Listing::Order => order::judge(program, &entries),
        Listing::Path => path::judge(program, &entries),
    };
    if let Some(failure) = &mut marking.failure {
        failure.written = failure.entry.map(|index| answer.written(index));
        failure.line = failure.entry.map(|index| answer.line(index));
        (marking.coords, marking.mistakes) = mistakes::diagnose(program, &answer, coords, listing);
    }
    Ok(marking)
}
