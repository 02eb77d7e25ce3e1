//! The arguments that subcommands share: a file, and the options of a search.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use stepstar_formats::{Cause, Content, Draft, End, Legend, MAX_BYTES, ReadError, Scene};
use stepstar_search::{
    Algorithm, Border, Coords, Corners, Diagonal, GoalTest, Heuristic, Method, Moves, OPTION_NAMES,
    Order, Revisit, Rules, SearchError, Ties, set_option,
};

use crate::output::warn;

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path, encoding: Option<&str>) -> Result<String> {
    let read = || -> Result<String> {
        let source: Box<dyn Read> = if path == "-" {
            Box::new(io::stdin())
        } else {
            let file = File::open(path)?;
            stepstar_formats::check_length(file.metadata()?.len() as usize)?;
            Box::new(file)
        };
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        stepstar_formats::decode(&bytes, encoding).map_err(|error| advise(&error))
    };
    read().with_context(|| describe(path))
}

/// What a file holds.
pub fn read_content(
    path: &Path,
    encoding: Option<&str>,
    legend: Option<&Legend>,
) -> Result<Content> {
    let text = read_text(path, encoding)?;
    let name = path.file_name().map(|name| name.to_string_lossy());
    stepstar_formats::read(&text, name.as_deref(), legend).map_err(|error| blame(path, &error))
}

/// An error as the fault of a file.
pub fn blame(path: &Path, error: &ReadError) -> anyhow::Error {
    advise(error).context(describe(path))
}

fn describe(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// Adds the flag that gets past an error.
fn advise(error: &ReadError) -> anyhow::Error {
    let advice = match *error.cause {
        Cause::MissingEnd { end: End::Start } => ": name one with --start, and a goal with --goal",
        Cause::MissingEnd { end: End::Goal } => ": name one with --goal",
        Cause::NeedsLegend { .. } => {
            ": add --legend costs, or as in --legend 0=wall,1=ground,2=start,3=goal"
        }
        Cause::WrongEncoding { .. } => " (--encoding gbk)",
        Cause::OnlyScenarios { .. } => ": use stepstar scen",
        _ => "",
    };
    anyhow!("{error}{advice}")
}

/// A file with a problem in it, and everything that can be said about how to search it.
#[derive(Args)]
pub struct Source {
    /// A grid, graph, board or saved scene; - reads standard input
    pub file: PathBuf,
    /// A position such as 6,5, or a node's name
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    start: Option<String>,
    /// A position such as 2,7, or a node's name
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    goal: Option<String>,
    /// How positions are read and shown: rc1 (row, column, from 1), rc0, xy0, xy1
    #[arg(long, default_value = "rc1")]
    pub coords: Coords,
    /// What a matrix's values mean: costs, or as in 0=wall,1=ground,2=start,3=goal
    #[arg(long, allow_hyphen_values = true)]
    legend: Option<Legend>,
    /// The encoding of files without a byte-order mark, such as gbk [default: utf-8]
    #[arg(long)]
    pub encoding: Option<String>,
    /// Use this pane of a scene's comparison, from 1, instead of its single search
    #[arg(long, value_name = "N")]
    pane: Option<usize>,
    #[command(flatten)]
    pub options: Options,
}

impl Source {
    /// The file's scene, with the flags applied to its rules, its ends and its `search`.
    pub fn scene(&self) -> Result<Scene> {
        let content = read_content(&self.file, self.encoding.as_deref(), self.legend.as_ref())?;
        let mut draft = content.draft().map_err(|error| blame(&self.file, &error))?;
        let Scene { problem, search, panes, vehicle, .. } = &mut draft.scene;
        if let Some(number) = self.pane {
            let pane = number.checked_sub(1).and_then(|index| panes.get(index));
            *search = pane.with_context(|| format!("--pane must be 1 to {}", panes.len()))?.clone();
            *vehicle = None;
        }
        self.options.apply(&mut problem.rules, &mut search.method)?;
        self.place_ends(&mut draft)?;
        draft.finish().map_err(|error| blame(&self.file, &error))
    }

    fn place_ends(&self, draft: &mut Draft) -> Result<()> {
        for (end, place) in [("start", &self.start), ("goal", &self.goal)] {
            let Some(place) = place else { continue };
            if draft.set(end, place, self.coords).with_context(|| format!("--{end}"))? {
                warn("the graph's h was written for another goal, so h is now 0");
            }
        }
        Ok(())
    }
}

/// A flag for each of the engine's options.
#[derive(Default)]
pub struct Options(Vec<(&'static str, String)>);

impl Options {
    pub fn apply(&self, rules: &mut Rules, method: &mut Method) -> Result<(), SearchError> {
        self.0.iter().try_for_each(|(name, value)| set_option(rules, method, name, value))
    }
}

fn help(option: &str) -> String {
    let (what, values) = match option {
        "algorithm" => ("The search", Algorithm::NAMES),
        "heuristic" => ("The estimate h, a formula in dx and dy or one of", Heuristic::NAMES),
        "ties" => ("Which of equal scores goes first", Ties::NAMES),
        "revisit" => ("What a cheaper way to a known node does", Revisit::NAMES),
        "goal-test" => ("When the goal ends the search", GoalTest::NAMES),
        "moves" => ("Directions on a grid", Moves::NAMES),
        "diagonal" => ("The length of a diagonal", Diagonal::NAMES),
        "corners" => ("Whether a diagonal may pass walls", Corners::NAMES),
        "border" => ("Whether a link may leave the board", Border::NAMES),
        "weight" => return "The weight in c = s + weight × h [default: 1]".into(),
        "order" => return format!("The order of neighbours [default: {}]", Order::default()),
        _ => return String::new(),
    };
    format!("{what}: {} [default: {}]", values.join(", "), values[0])
}

impl Args for Options {
    fn augment_args(command: Command) -> Command {
        command.args(OPTION_NAMES.iter().map(|&name| {
            let flag = Arg::new(name).long(name).value_name("VALUE").allow_hyphen_values(true);
            flag.help(help(name)).help_heading("Search options")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Options {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |&name| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(OPTION_NAMES.iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}
