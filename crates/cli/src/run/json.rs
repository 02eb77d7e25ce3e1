//! A search for programs to read.

use std::io::{self, Write};

use serde::Serialize;
use stepstar_search::{Algorithm, Cost, Effort, Node, Outcome, Scores, Trace};

use super::Report;
use crate::output::{begin_json, write_json};

#[derive(Serialize)]
struct Summary {
    outcome: Outcome,
    cost: Option<Cost>,
    /// Boards only; null without a link.
    #[serde(skip_serializing_if = "is_absent")]
    turns: Turns,
    path: Vec<String>,
    #[serde(flatten)]
    effort: Effort,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Turns {
    Absent,
    Of(Option<u32>),
}

fn is_absent(turns: &Turns) -> bool {
    matches!(turns, Turns::Absent)
}

#[derive(Serialize)]
struct Step {
    node: String,
    s: Cost,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    c: Option<Cost>,
    /// `ida` and `ids` only.
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<Cost>,
    /// `bidirectional` only: whose turn it was, and the cost of the best path known.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Cost>,
    open: Vec<String>,
}

pub(super) fn write(out: &mut impl Write, report: &Report, trace: Option<Trace>) -> io::Result<()> {
    let (world, solution) = (&report.problem.world, &report.solution);
    let name = |&node: &Node| world.name(node, report.coords);
    let is_board = matches!(world, stepstar_search::World::Board(_));
    let summary = Summary {
        outcome: solution.outcome,
        cost: solution.cost,
        turns: if is_board { Turns::Of(solution.turns) } else { Turns::Absent },
        path: solution.path.iter().map(name).collect(),
        effort: solution.effort,
    };
    let Some(mut trace) = trace else {
        write_json(out, &summary)?;
        return writeln!(out);
    };
    // The steps of a large search outgrow memory, so each is written as it is made.
    begin_json(out, &summary)?;
    write!(out, ",\"steps\":[")?;
    for number in 1..=trace.steps() {
        trace.seek(number);
        let taken = trace.expansion().expect("every recorded step has one");
        let open = trace.open(0..trace.open_len()).iter().map(name).collect();
        let Scores { s, h, c } = taken.scores;
        let (bound, best) = (taken.bound.map(|b| b.limit), taken.meeting.map(|met| met.cost));
        let side = (report.method.algorithm == Algorithm::Bidirectional)
            .then(|| ["start", "goal"][world.facet(taken.node) as usize]);
        let step = Step { node: name(&taken.node), s, h, c, bound, side, best, open };
        write!(out, "{}", if number > 1 { "," } else { "" })?;
        write_json(out, &step)?;
    }
    writeln!(out, "]}}")
}
