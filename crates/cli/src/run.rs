//! `stepstar run`: one search.

mod json;
mod text;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use stepstar_search::{Coords, Method, Problem, Solution, Trace};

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
}

impl Run {
    pub fn execute(&self, out: &mut impl Write) -> Result<ExitCode> {
        let scene = self.source.scene()?;
        let refuse = |error| blame(&self.source.file, &stepstar_formats::ReadError::from(error));
        let problem = &scene.problem_for(&scene.search).map_err(refuse)?;
        let method = &scene.search.method;
        let solution = problem.search(method).map_err(refuse)?.finish().clone();
        let report = Report { problem, method, coords: self.source.coords, solution };
        let mut trace = self.steps.then(|| Trace::new(problem, method)).transpose()?;
        if let Some(trace) = &mut trace {
            trace.record(u32::MAX);
        }
        if self.json {
            json::write(out, &report, trace)?;
        } else {
            text::write(out, &report, trace)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
