//! `stepstar check`: marks what students' programs printed, a row for each file.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use stepstar_formats::Pane;
use stepstar_formats::export::csv::{self, Cell};
use stepstar_search::{Coords, Cost, Node, World};
use stepstar_teach::check::{Bug, Failure, Fault, Habit, Listing, Marking, check, check_task};
use stepstar_teach::{Refusal, Score};

use crate::input::{Source, read_text};
use crate::output::{warn, write_json, write_table};

/// A table names this many of the nodes that were allowed; JSON names them all.
const SHOWN: usize = 8;

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    source: Source,
    /// What a program printed: files, folders of them, or - for standard input
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// The answers are paths, not orders of expansion
    #[arg(long)]
    path: bool,
    /// Print a line of JSON for each answer
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Print CSV for a spreadsheet
    #[arg(long)]
    csv: bool,
}

#[derive(Default, Serialize)]
struct Row {
    valid: bool,
    #[serde(flatten)]
    fault: Option<Wrong>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cheapest: Option<Cost>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    habits: Vec<Habit>,
    file: String,
}

#[derive(Serialize)]
struct Wrong {
    step: u32,
    node: Option<String>,
    allowed: Vec<String>,
    line: Option<u32>,
    incomplete: bool,
    reason: String,
    mistakes: Vec<Bug>,
}

impl Check {
    pub fn execute(&self, out: &mut impl Write) -> Result<ExitCode> {
        let scene = self.source.scene()?;
        // A student's program searches the map's own tiles, whatever the scene's search area.
        let (problem, method) = (scene.problem_for(&Pane::default())?, &scene.search.method);
        let listing = if self.path { Listing::Path } else { Listing::Order };
        check_task(&problem, method, listing)?;
        let names = Names { world: &problem.world, coords: self.source.coords };
        let mut rows = Vec::new();
        for file in self.files()? {
            let name = file.display().to_string();
            let marking = read_text(&file, self.source.encoding.as_deref()).and_then(|text| {
                check(&problem, method, names.coords, listing, &text).context(name.clone())
            });
            let row = match marking {
                Ok(marking) => names.row(marking),
                Err(error) => {
                    warn(&format!("{error:#}"));
                    Row { error: Some(error.root_cause().to_string()), ..Row::default() }
                }
            };
            rows.push(Row { file: name, ..row });
        }
        let header = ["file", "result", "step", "node", "allowed", "note"].map(Cell::text);
        let table = [header].into_iter().chain(rows.iter().map(|row| names.cells(row)));
        if self.json {
            for row in &rows {
                write_json(out, row)?;
                writeln!(out)?;
            }
        } else if self.csv {
            out.write_all(csv::write(table).as_bytes())?;
        } else {
            write_table(out, &table.collect::<Vec<_>>())?;
        }
        let status = |row: &Row| if row.error.is_some() { 2 } else { u8::from(!row.valid) };
        Ok(rows.iter().map(status).max().unwrap_or(0).into())
    }

    fn files(&self) -> Result<Vec<PathBuf>> {
        let task = self.source.file.canonicalize().ok();
        let mut files = Vec::new();
        for answer in &self.answers {
            let before = files.len();
            gather(answer, &mut files);
            if answer.is_dir() {
                // The map often lies among the submissions.
                let found = files.split_off(before).into_iter();
                files.extend(
                    found.filter(|file| task.is_none() || file.canonicalize().ok() != task),
                );
            }
            ensure!(files.len() > before, "{}: the folder holds no files", answer.display());
        }
        Ok(files)
    }
}

/// Adds a file, or the files under a folder that are not hidden. What cannot be listed is added
/// as it is, to be reported in its own row.
fn gather(path: &Path, files: &mut Vec<PathBuf>) {
    let Ok(entries) = path.read_dir() else { return files.push(path.into()) };
    let mut inside: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    inside.sort();
    for path in inside {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_litter =
            name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&&*name);
        // A link to a folder could lead round in a circle, and a pipe would never end.
        if !is_litter && (path.is_file() || path.is_dir() && !path.is_symlink()) {
            gather(&path, files);
        }
    }
}

struct Names<'a> {
    world: &'a World,
    coords: Coords,
}

impl Names<'_> {
    fn row(&self, marking: Marking) -> Row {
        let Marking { failure, habits, mistakes, cost, cheapest, .. } = marking;
        let name = |&node: &Node| self.world.name(node, self.coords);
        let fault = failure.map(|failure| Wrong {
            step: failure.step,
            allowed: failure.allowed.iter().map(name).collect(),
            line: failure.line,
            incomplete: failure.fault == Fault::Incomplete,
            reason: self.reason(&failure),
            node: failure.node.as_ref().map(name).or(failure.written),
            mistakes,
        });
        Row { valid: fault.is_none(), fault, cost, cheapest, habits, ..Row::default() }
    }

    fn reason(&self, failure: &Failure) -> String {
        let label = |node| self.world.label(node, self.coords);
        match failure.fault {
            Fault::NoSuchNode => "there is no such node".into(),
            Fault::AfterEnd => "the search was already over".into(),
            Fault::Incomplete => "the answer stops early".into(),
            Fault::NotANeighbour { from } => format!("no move leads there from {}", label(from)),
            Fault::CutsCorner { from } => format!("the move from {} passes a wall", label(from)),
            Fault::Loop => "the path has been there before".into(),
            Fault::Costlier { cost, least } => format!("it gets there at cost {cost}, not {least}"),
            Fault::Longer { moves, least } => {
                format!("it gets there in {moves} moves, not {least}")
            }
            Fault::Refused { why } => match why {
                Refusal::Wall => "it is a wall".into(),
                Refusal::Unseen | Refusal::Closed | Refusal::Discarded => {
                    "it is not on OPEN".into()
                }
                Refusal::Higher { score, own, best, least } => {
                    let letter = match score {
                        Score::S => 's',
                        Score::H => 'h',
                        Score::C => 'c',
                    };
                    format!("it has {letter} = {own}, but {} has {least}", label(best))
                }
                Refusal::NotOldest { best, .. } => format!("{} has waited longer", label(best)),
                Refusal::NotNewest { best, .. } => format!("{} was pushed later", label(best)),
            },
        }
    }

    fn cells(&self, row: &Row) -> [Cell; 6] {
        let label = |name: &String| match self.world.size() {
            Some(_) => format!("({name})"),
            None => name.clone(),
        };
        let mut notes: Vec<String> = row.error.iter().cloned().collect();
        let (mut step, mut node, mut allowed) = (Cell::Empty, Cell::Empty, Cell::Empty);
        let mut result = if row.valid { "valid" } else { "unreadable" };
        if let Some(wrong) = &row.fault {
            result = if wrong.incomplete { "incomplete" } else { "wrong" };
            step = Cell::number(wrong.step);
            node = wrong.node.as_ref().map(label).map_or(Cell::Empty, Cell::Text);
            let mut shown: Vec<_> = wrong.allowed.iter().take(SHOWN).map(label).collect();
            shown.extend((wrong.allowed.len() > SHOWN).then(|| "…".into()));
            allowed = Cell::Text(shown.join(" "));
            notes.push(wrong.reason.clone());
            notes.extend(explanation(&wrong.mistakes));
        }
        if let (Some(cost), Some(cheapest)) = (row.cost, row.cheapest) {
            let beside =
                if cost > cheapest { format!(", cheapest {cheapest}") } else { String::new() };
            notes.push(format!("cost {cost}{beside}"));
        }
        [
            Cell::text(&row.file),
            Cell::text(result),
            step,
            node,
            allowed,
            Cell::Text(notes.join("; ")),
        ]
    }
}

/// The coordinates are all wrong together; of the other mistakes, any one is enough.
fn explanation(mistakes: &[Bug]) -> Option<String> {
    let join = |coords: bool, word: &str| {
        let some = mistakes.iter().filter(|mistake| mistake.is_of_coords() == coords);
        some.map(Bug::to_string).collect::<Vec<_>>().join(word)
    };
    let parts: Vec<_> =
        [join(true, " and "), join(false, ", or ")].into_iter().filter(|p| !p.is_empty()).collect();
    (!parts.is_empty()).then(|| format!("likely cause: {}", parts.join(", and ")))
}
