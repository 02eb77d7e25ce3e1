//! A scene with a vehicle: the drive, and with `--steps` every plan's search.

use std::io::Write;

use anyhow::Result;
use stepstar_games::vehicle::{Drive, DriveReport, Knowledge, PlanReport, Surprise};
use stepstar_search::{Method, Outcome, Problem};

use super::Run;
use crate::output::begin_json;
use crate::picture;

impl Run {
    pub(super) fn write_drive(
        &self,
        out: &mut impl Write,
        (problem, method): (&Problem, &Method),
        drive: &Drive,
        report: &DriveReport,
    ) -> Result<()> {
        let mut knowledge = Knowledge::new(drive.size());
        let mut search = |out: &mut _, plan: &PlanReport| {
            drive.recall(plan.moves, &mut knowledge);
            self.write_search(out, &drive.problem(plan.moves, &knowledge), method, false)
        };
        if self.json {
            begin_json(out, report)?;
            if self.steps {
                for (index, plan) in report.plans.iter().enumerate() {
                    write!(out, "{}", if index == 0 { ",\"searches\":[" } else { "," })?;
                    search(out, plan)?;
                }
                write!(out, "]")?;
            }
            return Ok(writeln!(out, "}}")?);
        }
        for (number, plan) in (1..).zip(&report.plans) {
            writeln!(out, "Plan {number} from ({}): {}.", plan.from, reason(plan))?;
            if self.steps {
                search(out, plan)?;
            }
        }
        writeln!(out)?;
        let trail: Vec<_> = drive.trail().iter().map(|stood| stood.0).collect();
        picture::write(out, problem, &trail, self.source.coords)?;
        let end = if report.outcome == Outcome::Found { "Arrived" } else { "Stopped short" };
        let (moves, cost) = (trail.len() - 1, drive.trail()[trail.len() - 1].1);
        writeln!(out, "{end}: moves {moves}, cost {cost}, expanded {}.", report.expanded)?;
        Ok(match report.best {
            Some(best) => {
                writeln!(out, "With the whole map known, the cheapest path costs {best}.")
            }
            None => writeln!(out, "There is no path."),
        }?)
    }
}

fn reason(plan: &PlanReport) -> String {
    match plan.surprise.zip(plan.at.as_ref()) {
        None => "what it has not seen counts as open ground".into(),
        Some((Surprise::Wall, at)) => format!("({at}) is a wall"),
        Some((Surprise::Cost, at)) => format!("({at}) costs more than it thought"),
        Some((Surprise::Opening, at)) => format!("({at}) is now open or cheaper"),
    }
}
