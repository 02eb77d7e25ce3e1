//! The command `stepstar`: one file a subcommand.

mod check;
mod input;
mod output;
mod picture;
mod report;
mod run;
mod scen;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Step through path searches from the terminal.
///
/// Exit status: 0 for any search that ran, 1 if a check finds a difference, 2 for bad input.
#[derive(Parser)]
#[command(name = "stepstar", version, args_override_self = true)]
enum Command {
    /// Search a grid, graph, link board or saved scene
    Run(run::Run),
    /// Solve every problem of a Moving AI .scen file and compare with the published lengths
    Scen(scen::Scen),
    /// Check what programs printed: the order in which they expanded nodes, or their paths
    Check(check::Check),
    /// Compare searches over many generated maps, for a lab report
    Report(report::Report),
}

fn main() -> ExitCode {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let result = match Command::parse() {
        Command::Run(command) => command.execute(&mut out),
        Command::Scen(command) => command.execute(&mut out),
        Command::Check(command) => command.execute(&mut out),
        Command::Report(command) => command.execute(&mut out),
    };
    let flushed = out.flush();
    match (result, flushed) {
        (Ok(status), Ok(())) => status,
        (Ok(status), Err(error)) => report(&error.into(), status),
        (Err(error), _) => report(&error, ExitCode::SUCCESS),
    }
}

/// A reader that has seen enough, such as `head`, is no error: the status is then `otherwise`.
fn report(error: &anyhow::Error, otherwise: ExitCode) -> ExitCode {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    if kind == Some(io::ErrorKind::BrokenPipe) {
        return otherwise;
    }
    output::warn(&format!("{error:#}"));
    ExitCode::from(2)
}
