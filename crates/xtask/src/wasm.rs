//! From a Rust crate to WebAssembly with its JavaScript glue and types.

use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, WASM_TARGET};
use crate::shell::{Run, npm_tool};

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// Quick to build.
    Quick,
    /// Fast where it searches, and small elsewhere.
    Small,
    Fast,
}

/// Writes `stepstar.js`, `stepstar.d.ts` and `stepstar_bg.wasm` into `folder`.
pub fn build(package: &str, build: Build, folder: &str) -> Result<()> {
    let (profile, profile_folder) = match build {
        Build::Quick => ("dev", "debug"),
        Build::Small => ("page", "page"),
        Build::Fast => ("release", "release"),
    };
    setup::wasm_cargo()?
        // The linker drops a unit that holds only TypeScript types, so each crate is one unit.
        .env("CARGO_PROFILE_DEV_CODEGEN_UNITS", "1")
        .args(["build", "--package", package, "--profile", profile])
        .args(["--target", WASM_TARGET, "--target-dir", "target/wasm"])
        .run()?;
    let name = package.replace('-', "_");
    Bindgen::new()
        .input_path(format!("target/wasm/{WASM_TARGET}/{profile_folder}/{name}.wasm"))
        .out_name("stepstar")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(build != Build::Quick)
        .remove_producers_section(true)
        .generate(folder)?;
    if build != Build::Quick {
        let wasm = Path::new(folder).join("stepstar_bg.wasm");
        npm_tool("wasm-opt -O2").arg(&wasm).arg("-o").arg(&wasm).run()?;
    }
    Ok(())
}
