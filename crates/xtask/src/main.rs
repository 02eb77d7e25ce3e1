//! `cargo xtask`: sets up whatever is missing, then builds, tests or measures Stepstar.

mod bench;
mod checks;
mod notices;
mod package;
mod setup;
mod shell;
mod wasm;
mod web;

use std::process::ExitCode;

use anyhow::{Result, bail};
use wasm::Build;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve   Build the page and serve it on loopback
  dev     Quickly build an unoptimised dist/stepstar.html
  package Build only the JavaScript package, dist/npm
  dist    Build dist/stepstar.html and the package dist/npm
  test    Run the formatters, linters, type checks and every test
  bench   Measure the shipped files beside their peers (see `bench --help`)";

fn dist() -> Result<()> {
    web::page(Build::Small)?;
    package::build()
}

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let caller = std::env::current_dir()?;
    std::env::set_current_dir(shell::root())?;
    match args.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("serve", rest)) => web::serve(rest),
        Some(("dev", [])) => web::page(Build::Quick),
        Some(("package", [])) => package::build(),
        Some(("dist", [])) => dist(),
        Some(("bench", rest)) => bench::run(rest, &caller),
        Some(("test", [])) => checks::all(),
        None | Some(("help" | "--help" | "-h", _)) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot run `{}`\n\n{USAGE}", args.join(" ")),
    }
}
