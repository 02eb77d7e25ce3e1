//! Building the JavaScript package.

use std::fs;

use anyhow::Result;

use crate::shell::{Run, npm_tool};
use crate::wasm::{self, Build};
use crate::{notices, setup};

const ENGINE: &str = "crates/npm/js/engine";

pub fn build() -> Result<()> {
    setup::npm_packages()?;
    wasm::build("stepstar-npm", Build::Fast, ENGINE)?;
    if fs::exists("dist/npm")? {
        fs::remove_dir_all("dist/npm")?;
    }
    fs::create_dir_all("dist/npm/engine")?;
    npm_tool("tsc --project crates/npm").run()?;
    for file in ["stepstar.js", "stepstar_bg.wasm"] {
        fs::copy(format!("{ENGINE}/{file}"), format!("dist/npm/engine/{file}"))?;
    }
    // Users see only the engine's data types. Its classes would need the DOM's types.
    let types = fs::read_to_string(format!("{ENGINE}/stepstar.d.ts"))?;
    let data_types = types.split("export class").next().unwrap_or_default();
    fs::write("dist/npm/engine/stepstar.d.ts", data_types)?;
    fs::copy("crates/npm/package.json", "dist/npm/package.json")?;
    fs::copy("docs/javascript.md", "dist/npm/README.md")?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(licence, format!("dist/npm/{licence}"))?;
    }
    fs::write("dist/npm/NOTICES.txt", notices::text(&notices::crates("stepstar-npm")?)?)?;
    Ok(())
}
