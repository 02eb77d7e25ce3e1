//! A search for people to read.

use std::io::{self, Write};

use stepstar_search::{Effort, Node, Outcome, Scores, Trace, World};

use super::Report;
use crate::output::printable;
use crate::picture;

/// CLOSED grows with every step, so whole lists would make the output quadratic.
const LIST_ROWS: u32 = 100;

pub(super) fn write(out: &mut impl Write, report: &Report, trace: Option<Trace>) -> io::Result<()> {
    if let Some(mut trace) = trace {
        for step in 1..=trace.steps() {
            trace.seek(step);
            report.write_step(out, &trace)?;
        }
        writeln!(out)?;
    }
    let solution = &report.solution;
    picture::write(out, report.problem, &solution.path, report.coords)?;
    writeln!(out, "{}", report.verdict())?;
    if !solution.path.is_empty() {
        let path: Vec<_> = solution.path.iter().map(|&node| report.label(node)).collect();
        writeln!(out, "Path: {}", path.join(" -> "))?;
    }
    if report.is_overlay {
        writeln!(out, "That holds for this search area. The fine tiles may have a cheaper path.")?;
    }
    let Effort { expanded, generated, peak_open } = solution.effort;
    writeln!(out, "Expanded {expanded}, generated {generated}, peak OPEN {peak_open}.")
}

impl Report<'_> {
    fn label(&self, node: Node) -> String {
        printable(&self.problem.world.label(node, self.coords))
    }

    fn write_step(&self, out: &mut impl Write, trace: &Trace) -> io::Result<()> {
        let taken = trace.expansion().expect("every recorded step has one");
        let Scores { s, h, c } = taken.scores;
        let (bound, best) = (taken.bound.map(|b| b.limit), taken.meeting.map(|met| met.cost));
        write!(out, "Step {}: {}  s={s}", taken.step, self.label(taken.node))?;
        for (name, score) in [("h", h), ("c", c), ("bound", bound), ("best", best)] {
            score.map_or(Ok(()), |score| write!(out, " {name}={score}"))?;
        }
        // Each node of OPEN shows the score that orders it.
        let entry = |&node: &Node| match trace.visit(node) {
            Some(visit) if self.method.algorithm.is_ranked() => {
                let Scores { s, h, c } = visit.scores;
                format!("{}:{}", self.label(node), c.or(h).unwrap_or(s))
            }
            _ => self.label(node),
        };
        let open = trace.open(0..LIST_ROWS).iter().map(entry).collect();
        let closed = trace.closed(0..LIST_ROWS).into_iter().map(|node| self.label(node)).collect();
        writeln!(out, "\n  OPEN    {}", list(open, trace.open_len()))?;
        writeln!(out, "  CLOSED  {}", list(closed, trace.closed_len()))
    }

    fn verdict(&self) -> String {
        let solution = &self.solution;
        let is_board = matches!(self.problem.world, World::Board(_));
        match (solution.outcome, solution.cost, solution.turns) {
            (Outcome::Found, Some(cost), Some(turns)) => {
                format!("Linked with {} and length {cost}.", counted(turns as usize, "turn"))
            }
            (Outcome::Found, Some(cost), None) => {
                let moves = counted(solution.path.len() - 1, "move");
                format!("Found a path of {moves} and cost {cost}. {}", self.against_the_cheapest())
            }
            (Outcome::Stuck, ..) => {
                "Stuck: OPEN is empty, and this search never backtracks.".into()
            }
            (Outcome::GaveUp, ..) => "Gave up at the limit of steps.".into(),
            _ if is_board => "These pieces do not link.".into(),
            _ => "There is no path.".into(),
        }
    }

    fn against_the_cheapest(&self) -> String {
        let cheapest = || self.problem.search(&self.problem.reference_method()).ok()?.finish().cost;
        let is_sure = self.problem.guarantees_cheapest(self.method);
        match if is_sure { self.solution.cost } else { cheapest() } {
            Some(cost) if Some(cost) != self.solution.cost => format!("The cheapest costs {cost}."),
            Some(_) => "It is a cheapest one.".into(),
            None => "Whether it is a cheapest one is not known.".into(),
        }
    }
}

fn list(mut shown: Vec<String>, length: u32) -> String {
    match length as usize - shown.len() {
        0 if length == 0 => shown.push("(empty)".into()),
        0 => {}
        hidden => shown.push(format!("and {hidden} more")),
    }
    shown.join(" ")
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
