//! Follows an order of expansion, step by step.

use stepstar_search::{Fate, Node, Revisit, Status};

use super::program::Program;
use super::{Entry, Failure, Fault, Habit, Marking};
use crate::Refusal;
use crate::standings::Discipline;

/// The marking of whichever correct program follows the answer furthest.
pub(super) fn judge(program: &Program, entries: &[Entry]) -> Marking {
    let variants = program.variants();
    let mut best = follow(program, entries.iter().copied());
    for variant in &variants[1..] {
        if best.is_valid() {
            break;
        }
        let marking = follow(variant, entries.iter().copied());
        let goes_further = marking.reach() > best.reach();
        match (&mut best.failure, &marking.failure) {
            (Some(ours), Some(theirs))
                if (ours.step, ours.entry) == (theirs.step, theirs.entry) =>
            {
                let known: std::collections::HashSet<Node> = ours.allowed.iter().copied().collect();
                ours.allowed.extend(theirs.allowed.iter().filter(|node| !known.contains(node)));
            }
            _ if goes_further => best = marking,
            _ => {}
        }
    }
    // The course's articles list CLOSED newest first.
    if !best.is_valid() && entries.last().is_some_and(|last| last.1 == Some(program.problem.start))
    {
        let backwards =
            variants.iter().map(|variant| follow(variant, entries.iter().copied().rev()));
        let mut valid = backwards.filter(|v| v.is_valid() && !v.habits.contains(&Habit::Repeats));
        if let Some(mut marking) = valid.next() {
            marking.note(Habit::Backwards);
            return marking;
        }
    }
    best
}

fn follow(program: &Program, entries: impl Iterator<Item = Entry>) -> Marking {
    let (start, goal) = (program.problem.start, program.problem.goal);
    let mut run = program.start();
    let reopens = program.method.revisit == Some(Revisit::Reopen);
    let mut marking = Marking { reopens, ..Marking::default() };
    if program.discipline == Discipline::MarkingStack {
        marking.note(Habit::MarksOnPush);
    }
    let mut entries = entries.peekable();
    let unprinted = entries.peek().is_none_or(|first| first.1 != Some(start));
    if unprinted {
        marking.note(Habit::NoStart);
    }
    let may_stop_on_sight = !program.method.algorithm.uses_revisit();
    let (mut goal_just_opened, mut stopped) = (false, false);
    for entry in unprinted.then_some((0, Some(start))).into_iter().chain(entries) {
        let over = stopped || run.is_over();
        let fault = match entry.1.map(|node| (node, run.standings.refuse(node))) {
            None => Fault::NoSuchNode,
            Some((_, Some(Refusal::Closed))) => {
                marking.note(Habit::Repeats);
                continue;
            }
            Some((node, _))
                if over && node == goal && run.standings.status(goal) == Status::Open =>
            {
                continue;
            }
            Some(_) if over => Fault::AfterEnd,
            Some((node, Some(_))) if node == goal && goal_just_opened && may_stop_on_sight => {
                marking.note(Habit::StopsOnSight);
                stopped = true;
                continue;
            }
            Some((_, Some(why))) => Fault::Refused { why },
            Some((node, None)) => {
                let neighbours = run.take(node).map(|step| step.neighbours).unwrap_or_default();
                goal_just_opened =
                    neighbours.iter().any(|near| near.node == goal && near.fate == Fate::Opened);
                marking.trail.push(node);
                continue;
            }
        };
        let allowed = if over { Vec::new() } else { run.standings.allowed().collect() };
        marking.failure = Some(Failure::new(&marking.trail, Some(entry), fault, allowed));
        return marking;
    }
    if stopped || run.is_over() {
        return marking;
    }
    if run.standings.refuse(goal).is_none() {
        marking.note(Habit::NoGoal);
        marking.trail.push(goal);
    } else if goal_just_opened && may_stop_on_sight {
        marking.note(Habit::StopsOnSight);
    } else {
        let allowed = run.standings.allowed().collect();
        marking.failure = Some(Failure::new(&marking.trail, None, Fault::Incomplete, allowed));
    }
    marking
}
