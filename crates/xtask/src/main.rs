//! `cargo xtask`: sets up whatever is missing, then builds, tests or measures Stepstar.

mod checks;
mod setup;
mod shell;
mod wasm;
mod web;

use anyhow::{Result, bail};
use wasm::Build;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve   Build the page and serve it on loopback
  dev     Quickly build an unoptimised dist/stepstar.html
  dist    Build dist/stepstar.html and the package dist/npm
  test    Run the formatters, linters, type checks and every test";

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    std::env::set_current_dir(shell::root())?;
    match args.split_first().map(|(command, rest)| (command.as_str(), rest)) {
        Some(("serve", rest)) => web::serve(rest),
        Some(("dev", [])) => web::page(Build::Quick),
        Some(("dist", [])) => web::dist(),
        Some(("test", [])) => checks::all(),
        None | Some(("help" | "--help" | "-h", _)) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot run `{}`\n\n{USAGE}", args.join(" ")),
    }
}
