//! Builds what ships and its peers, then hands over to the scripts in `tests/bench`.

use std::path::Path;

use anyhow::Result;

use crate::shell::{Run, command, root};
use crate::wasm::{self, Build};
use crate::{dist, setup};

/// Paths in `args` are relative to `caller`.
pub fn run(args: &[String], caller: &Path) -> Result<()> {
    if !args.iter().any(|arg| arg == "--help" || arg == "--no-build") {
        dist()?;
        setup::chromium()?;
        wasm::build("stepstar-peer", Build::Fast, "target/peer")?;
        command("cargo build --release --package stepstar --target-dir target").run()?;
    }
    command("node").arg(root().join("tests/bench/main.js")).args(args).current_dir(caller).run()
}
