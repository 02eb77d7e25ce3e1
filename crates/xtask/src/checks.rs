//! Everything that must pass, quickest first.

use anyhow::Result;

use crate::shell::{Run, command, files_in, npm_tool};
use crate::{dist, setup};

pub fn all() -> Result<()> {
    setup::npm_packages()?;
    setup::chromium()?;
    command("cargo fmt --all --check").run()?;
    npm_tool("biome ci").run()?;
    command("cargo clippy --workspace --all-targets -- --deny warnings").run()?;
    command("cargo test --workspace --exclude xtask").run()?;
    dist()?;
    npm_tool("tsc").run()?;
    command("node --test").args(files_in("tests/package")?).run()?;
    npm_tool("playwright test").run()?;
    setup::firefox()?;
    command("node --test").args(files_in("tests/firefox")?).run()
}
