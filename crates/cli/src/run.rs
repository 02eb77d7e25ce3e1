//! `stepstar run`: one search.

mod json;
mod text;
mod vehicle;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use stepstar_search::{Coords, Method, Problem, SearchError, Solution, Trace};

use crate::input::{Source, blame};

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    source: Source,
    /// Show every step, with its lists
    #[arg(long)]
    steps: bool,
    /// Write JSON instead of text
    #[arg(long)]
    json: bool,
}

/// A finished search.
struct Report<'a> {
    problem: &'a Problem,
    method: &'a Method,
    coords: Coords,
    solution: Solution,
    /// Whether it searched large tiles or waypoints in place of the map's own tiles.
    is_overlay: bool,
}

impl Run {
    pub fn execute(&self, out: &mut impl Write) -> Result<ExitCode> {
        let scene = self.source.scene()?;
        let refuse = |error| self.refuse(error);
        let problem = &scene.problem_for(&scene.search).map_err(refuse)?;
        let method = &scene.search.method;
        if let Some(mut drive) = scene.drive(problem).map_err(refuse)? {
            let report = drive.report(problem, self.source.coords).map_err(refuse)?;
            self.write_drive(out, (problem, method), &drive, &report)?;
        } else {
            let is_overlay = problem.world.size() != scene.problem.world.size();
            self.write_search(out, problem, method, is_overlay)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn refuse(&self, error: SearchError) -> anyhow::Error {
        blame(&self.source.file, &stepstar_formats::ReadError::from(error))
    }

    fn write_search(
        &self,
        out: &mut impl Write,
        problem: &Problem,
        method: &Method,
        is_overlay: bool,
    ) -> Result<()> {
        let solution = problem.search(method).map_err(|error| self.refuse(error))?.finish().clone();
        let report = Report { problem, method, coords: self.source.coords, solution, is_overlay };
        let mut trace = self.steps.then(|| Trace::new(problem, method)).transpose()?;
        if let Some(trace) = &mut trace {
            trace.record(u32::MAX);
        }
        if self.json {
            json::write(out, &report, trace)?;
        } else {
            text::write(out, &report, trace)?;
        }
        Ok(())
    }
}
