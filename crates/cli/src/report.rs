//! `stepstar report`: several searches over many generated maps.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;
use stepstar_formats::export::{TableFormat, Words};
use stepstar_formats::{Pane, Scene};
use stepstar_games::area::Area;
use stepstar_games::generate::MapKind;
use stepstar_search::{Algorithm, Method, Moves, Rules, set_option};
use stepstar_teach::lab::{Lab, LabPlan};

use crate::input::{Options, blame, read_content};
use crate::output::{write_json, write_table};

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Report {
    /// A saved scene, whose rules and panes are compared [default: bfs, dfs and astar, 4 moves]
    scene: Option<PathBuf>,
    /// A search to compare, as in astar or astar,weight=2,ties=low-h. Give one for each
    #[arg(long = "search", value_name = "ALGORITHM[,OPTION=VALUE]...")]
    searches: Vec<String>,
    /// The kind of map: maze, braid, rooms, scatter or terrain
    #[arg(long, value_name = "KIND", default_value = LabPlan::default().map.name())]
    map: MapKind,
    /// The sides of the square maps
    #[arg(long, default_value_t = LabPlan::default().sizes)]
    sizes: String,
    /// How many maps of each size
    #[arg(long, value_name = "N", default_value_t = LabPlan::default().maps)]
    maps: u32,
    /// The seed of the first map of each size
    #[arg(long, default_value_t = LabPlan::default().seed)]
    seed: u32,
    /// Leave out the times, which differ from run to run
    #[arg(long)]
    no_time: bool,
    /// Write JSON instead of a table
    #[arg(long, group = "format")]
    json: bool,
    /// Write CSV for a spreadsheet
    #[arg(long, group = "format")]
    csv: bool,
    /// Write Markdown
    #[arg(long, group = "format")]
    markdown: bool,
    #[command(flatten)]
    options: Options,
}

impl Report {
    pub fn execute(&self, out: &mut impl Write) -> Result<ExitCode> {
        let (rules, panes) = self.contenders()?;
        let plan =
            LabPlan { map: self.map, sizes: self.sizes.clone(), maps: self.maps, seed: self.seed };
        let report = run(Lab::new(plan, rules, &panes)?)?.report();
        let names: Vec<String> = panes.iter().map(name).collect();
        if self.json {
            let mut json = json!(report);
            (json["rules"], json["panes"]) = (json!(rules), json!(panes));
            for row in json["rows"].as_array_mut().into_iter().flatten().filter(|_| self.no_time) {
                row.as_object_mut().and_then(|row| row.remove("milliseconds"));
            }
            write_json(out, &json)?;
            writeln!(out)?;
            return Ok(ExitCode::SUCCESS);
        }
        let mut table = report.table(&Words { say: &heading, panes: &names });
        for row in table.iter_mut().filter(|_| self.no_time) {
            row.pop();
        }
        let caption = self.caption(rules);
        if self.csv || self.markdown {
            let format = if self.csv { TableFormat::Csv } else { TableFormat::Md };
            out.write_all(format.write(&caption, &table).as_bytes())?;
        } else {
            writeln!(out, "{caption}\n")?;
            write_table(out, &table)?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn contenders(&self) -> Result<(Rules, Vec<Pane>)> {
        let (mut rules, mut panes) = if let Some(path) = &self.scene {
            let draft = read_content(path, None, None)?.draft().map_err(|e| blame(path, &e))?;
            (draft.scene.problem.rules, draft.scene.panes)
        } else {
            (Rules { moves: Moves::Four, ..Rules::default() }, Scene::default_panes())
        };
        if !self.searches.is_empty() {
            panes = vec![Pane::default(); self.searches.len()];
        }
        for pane in &mut panes {
            let algorithm = pane.method.algorithm;
            self.options.apply(&mut rules, &mut pane.method)?;
            ensure!(
                pane.method.algorithm == algorithm,
                "--algorithm would make every search the same: name each with --search"
            );
        }
        for (pane, text) in panes.iter_mut().zip(&self.searches) {
            read_search(text, rules, &mut pane.method)
                .with_context(|| format!("--search {text}"))?;
        }
        Ok((rules, panes))
    }

    fn caption(&self, rules: Rules) -> String {
        let diagonals = match rules.moves {
            Moves::Four => String::new(),
            Moves::Eight => {
                format!(", diagonal {}, corners {}", rules.diagonal.name(), rules.corners.name())
            }
        };
        let (map, moves, last) = (self.map.name(), rules.moves.name(), self.seed + self.maps - 1);
        format!("Means over {map} maps, seeds {} to {last}, {moves} moves{diagonals}.", self.seed)
    }
}

/// One search at a time: searches on several cores would slow each other and spoil the times.
fn run(mut lab: Lab) -> Result<Lab> {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(1000).with_style(style).with_finish(ProgressFinish::AndClear);
    let began = Instant::now();
    while lab.work(&|| began.elapsed().as_secs_f64() * 1e3)? {
        bar.set_position((lab.progress() * 1000.0) as u64);
    }
    Ok(lab)
}

fn read_search(text: &str, rules: Rules, method: &mut Method) -> Result<()> {
    // A formula or an order has commas too, but never `=`.
    let mut parts: Vec<String> = Vec::new();
    for part in text.split(',') {
        match parts.as_mut_slice() {
            [_, .., last] if !part.contains('=') => *last = format!("{last},{part}"),
            _ => parts.push(part.into()),
        }
    }
    method.algorithm = parts[0].parse::<Algorithm>()?;
    for part in &parts[1..] {
        let (option, value) = part
            .split_once('=')
            .context("write an option as in weight=2, and give each algorithm its own --search")?;
        let mut own_rules = rules;
        set_option(&mut own_rules, method, option.trim(), value)?;
        ensure!(own_rules == rules, "every search has the same rules: use --{}", option.trim());
    }
    Ok(())
}

/// The algorithm, and each option in force that is not its default.
fn name(Pane { method, area }: &Pane) -> String {
    let options = |method: &Method| {
        let heuristic = method.algorithm.uses_h().then(|| method.heuristic.name());
        [
            ("heuristic", heuristic.unwrap_or_default().to_owned()),
            ("weight", method.weight().to_string()),
            ("ties", method.ties().name().into()),
            ("revisit", method.revisit().name().into()),
            ("goal-test", method.goal_test().name().into()),
            ("order", method.order.to_string()),
        ]
    };
    let changed = options(method).into_iter().zip(options(&method.algorithm.into()));
    let changed = changed.filter(|(own, usual)| own != usual).map(|((k, v), _)| format!("{k}={v}"));
    let area = (*area != Area::Fine).then(|| format!("area={area}"));
    [method.algorithm.name().into()]
        .into_iter()
        .chain(changed)
        .chain(area)
        .collect::<Vec<_>>()
        .join(" ")
}

fn heading(name: &str) -> String {
    match name {
        "peak-open" => "peak OPEN",
        "lab-cost-ratio" => "cost/optimum",
        "lab-time" => "ms",
        _ => name.trim_start_matches("lab-"),
    }
    .into()
}
