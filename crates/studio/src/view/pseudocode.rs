//! The algorithm as lines of pseudocode, and which of them is live.

use serde::Serialize;
use stepstar_search::{Algorithm, Fate, GoalTest, Outcome, Revisit, Trace, World};
use tsify::Tsify;

use crate::Studio;
use crate::run::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Statement {
    Start,
    Loop,
    Take,
    TestTaken,
    Discard,
    EachNeighbour,
    SkipBlocked,
    OpenNew,
    Update,
    Reopen,
    MoveToTop,
    Leave,
    TestOpened,
    CutOff,
    Meet,
    StopAtFloor,
    RaiseBound,
    Fail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct CodeLine {
    pub statement: Statement,
    pub indent: u8,
    pub live: bool,
}

impl Studio {
    pub(crate) fn pseudocode(&self, run: &Run) -> Vec<CodeLine> {
        let (method, algorithm) = (&run.method, run.method.algorithm);
        let on_generate = method.goal_test() == GoalTest::Generate;
        let (sides, rounds) =
            (run.has_sides(), matches!(algorithm, Algorithm::Ida | Algorithm::Ids));
        let live = run.trace().map(|trace| self.live_statement(trace));
        let lines = [
            (Statement::Start, 0, true),
            (Statement::Loop, 0, true),
            (Statement::Take, 1, true),
            // A start that is the goal is never opened, so even `generate` tests it when taken.
            (
                Statement::TestTaken,
                1,
                !(on_generate || sides) || run.problem.start == run.problem.goal,
            ),
            (Statement::Discard, 1, algorithm == Algorithm::LocalBest || rounds),
            (Statement::EachNeighbour, 1, true),
            (Statement::SkipBlocked, 2, !matches!(run.problem.world, World::Graph(_))),
            (Statement::CutOff, 2, rounds),
            (Statement::OpenNew, 2, true),
            (Statement::Update, 2, method.revisit() != Revisit::Never || rounds),
            (Statement::Reopen, 2, method.revisit() == Revisit::Reopen && !rounds),
            (Statement::MoveToTop, 2, algorithm == Algorithm::Dfs),
            (Statement::Leave, 2, true),
            (Statement::Meet, 2, sides),
            (Statement::TestOpened, 1, on_generate),
            (Statement::StopAtFloor, 1, sides),
            (Statement::RaiseBound, 1, rounds),
            (Statement::Fail, 0, true),
        ];
        let used = lines.into_iter().filter(|line| line.2);
        used.map(|(statement, indent, _)| CodeLine {
            statement,
            indent,
            live: live == Some(statement),
        })
        .collect()
    }

    fn live_statement(&self, trace: &Trace) -> Statement {
        let Some(step) = trace.expansion() else { return Statement::Start };
        let is_whole = trace.moment().looked.is_none();
        match trace.solution().filter(|_| trace.is_at_end()).map(|solution| solution.outcome) {
            Some(Outcome::Found) if step.meeting.is_some() => return Statement::StopAtFloor,
            _ if is_whole && step.meeting.is_some_and(|met| met.step == step.step) => {
                return Statement::Meet;
            }
            _ if is_whole && step.bound.is_some_and(|bound| bound.next.is_some()) => {
                return Statement::RaiseBound;
            }
            Some(Outcome::Found) if step.is_goal => return Statement::TestTaken,
            Some(Outcome::Found) => return Statement::TestOpened,
            Some(Outcome::NoPath | Outcome::Stuck) => return Statement::Fail,
            Some(Outcome::GaveUp) | None => {}
        }
        if trace.moment().looked == Some(0) {
            return if step.discarded > 0 { Statement::Discard } else { Statement::Take };
        }
        // A whole step runs many lines. It is marked by the rarest change that it made.
        let fates = step.neighbours.iter().map(|neighbour| neighbour.fate);
        let telling = fates.max_by_key(|&fate| {
            (
                fate.changes(),
                fate != Fate::Opened,
                fate == Fate::Beyond,
                !matches!(fate, Fate::Wall | Fate::Corner | Fate::ThirdTurn),
            )
        });
        match self.looked_at(trace).map(|neighbour| neighbour.fate).or(telling) {
            None => Statement::EachNeighbour,
            Some(Fate::Opened) => Statement::OpenNew,
            Some(Fate::Improved) => Statement::Update,
            // On a stack, updating and reopening are the same push.
            Some(Fate::Reopened) if step.bound.is_some() => Statement::Update,
            Some(Fate::Reopened) => Statement::Reopen,
            Some(Fate::Moved) => Statement::MoveToTop,
            Some(Fate::LeftOpen | Fate::LeftClosed) => Statement::Leave,
            Some(Fate::Beyond) => Statement::CutOff,
            Some(_) => Statement::SkipBlocked,
        }
    }
}
