//! `stepstar scen`: every problem of a Moving AI `.scen` file, against its published length.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;
use indicatif::{ParallelProgressIterator, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use stepstar_formats::{Content, Scenario};
use stepstar_search::{Coords, Cost, Method, Problem, Ties};

use crate::input::{Options, blame, read_content};
use crate::output::write_json;

#[derive(Args)]
pub struct Scen {
    /// A .scen file with its map beside it; - reads standard input
    file: PathBuf,
    /// The map, if it is not beside the file
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// How positions are shown: rc1 (row, column, from 1), rc0, xy0, xy1
    #[arg(long, default_value = "rc1")]
    coords: Coords,
    /// The encoding of files without a byte-order mark, such as gbk [default: utf-8]
    #[arg(long)]
    encoding: Option<String>,
    /// Write JSON instead of text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: Options,
}

impl Scen {
    pub fn execute(&self, out: &mut impl Write) -> Result<ExitCode> {
        let content = read_content(&self.file, self.encoding.as_deref(), None)?;
        let Content::Scenarios(scenarios) = content else {
            bail!("{}: this is not a .scen file: use stepstar run", self.file.display());
        };
        // Ties change no cheapest cost, and low-h expands the fewest nodes.
        let mut method = Method { ties: Ties::LowH, ..Method::default() };
        let problems = self.problems(&scenarios, &mut method)?;
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} problems, {eta} left")?;
        let solve = |problem: &Problem| Ok(problem.search(&method)?.finish().cost);
        let costs = problems.par_iter().progress_with_style(style).map(solve);
        let costs: Vec<Option<Cost>> = costs.collect::<Result<_>>()?;
        let wrong: Vec<_> =
            scenarios.iter().zip(costs).filter(|(s, cost)| !s.agrees(*cost)).collect();
        if self.json {
            write_json(out, &json!({ "problems": scenarios.len(), "mismatches": wrong.len() }))?;
            writeln!(out)?;
        } else {
            for (scenario, cost) in &wrong {
                writeln!(out, "{}", self.mismatch(scenario, *cost))?;
            }
            writeln!(out, "Problems: {}. Mismatches: {}.", scenarios.len(), wrong.len())?;
        }
        Ok(ExitCode::from(u8::from(!wrong.is_empty())))
    }

    /// Reads each map once, and refuses any bad line before the first search.
    fn problems(&self, scenarios: &[Scenario], method: &mut Method) -> Result<Vec<Problem>> {
        let mut maps = HashMap::new();
        let mut problem = |scenario: &Scenario| {
            if !maps.contains_key(&scenario.map) {
                let mut map = self.read_map(scenario)?;
                self.options.apply(&mut map.rules, method)?;
                maps.insert(scenario.map.clone(), map);
            }
            let map: &Problem = &maps[&scenario.map];
            let (start, goal) = scenario.ends(&map.world).map_err(|e| blame(&self.file, &e))?;
            Ok(Problem { start, goal, ..map.clone() })
        };
        scenarios.iter().map(&mut problem).collect()
    }

    fn read_map(&self, scenario: &Scenario) -> Result<Problem> {
        let path = self.map.clone().unwrap_or_else(|| self.file.with_file_name(&scenario.map));
        let content = read_content(&path, self.encoding.as_deref(), None);
        let draft = content.and_then(|content| content.draft().map_err(|e| blame(&path, &e)));
        let place = || format!("{}: line {}: its map", self.file.display(), scenario.line);
        Ok(draft.with_context(place)?.scene.problem)
    }

    fn mismatch(&self, scenario: &Scenario, cost: Option<Cost>) -> String {
        let or_no_path = |length: Option<String>| length.unwrap_or_else(|| "no path".into());
        format!(
            "Line {}: ({}) to ({}): published {}, found {}",
            scenario.line,
            self.coords.show(scenario.start),
            self.coords.show(scenario.goal),
            or_no_path(scenario.expected().map(|length| length.to_string())),
            or_no_path(cost.map(|cost| cost.show(6))),
        )
    }
}
