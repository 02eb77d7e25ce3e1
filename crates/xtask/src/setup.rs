//! Installs what a fresh machine lacks, or says exactly what is missing.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::shell::{Run, command, find, npm_tool, root};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const OLDEST_NODE: [u32; 2] = [20, 19];

/// A `cargo` that can build for WebAssembly.
pub fn wasm_cargo() -> Result<Command> {
    let libraries =
        command(&format!("rustc --print target-libdir --target {WASM_TARGET}")).read()?;
    if Path::new(&libraries).is_dir() {
        return Ok(command("cargo"));
    }
    let toolchain = root().join("target/wasm-toolchain");
    if !toolchain.join("lib/rustlib").join(WASM_TARGET).is_dir() {
        if !cfg!(unix) || find("micromamba").is_none() {
            command(&format!("rustup target add {WASM_TARGET}")).run().with_context(|| {
                format!("Rust's target {WASM_TARGET} is missing, and rustup could not add it")
            })?;
            return Ok(command("cargo"));
        }
        eprintln!("Installing Rust for WebAssembly in {}", toolchain.display());
        command("micromamba create --yes --quiet --channel conda-forge --prefix")
            .arg(&toolchain)
            .args([format!("rust={CONDA_RUST}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST}")])
            .run()?;
    }
    let programs = toolchain.join("bin");
    let path = env::var_os("PATH").unwrap_or_default();
    let mut cargo = Command::new(programs.join("cargo"));
    cargo.env("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?);
    Ok(cargo)
}

/// Installs the locked npm packages, unless this lock file's are there.
pub fn npm_packages() -> Result<()> {
    let lock = fs::read("package-lock.json")?;
    let installed = "node_modules/.installed-lock";
    if fs::read(installed).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let [major, minor] = OLDEST_NODE;
    let needed = format!("Node.js {major}.{minor} or later is needed, with npm: see nodejs.org");
    let version = command("node --version").read().context(needed.clone())?;
    let numbers = version.trim_start_matches('v').split('.').flat_map(str::parse::<u32>);
    ensure!(numbers.ge(OLDEST_NODE), "{needed} (this is {version})");
    command("npm ci --no-audit --no-fund").run()?;
    Ok(fs::write(installed, lock)?)
}

/// Makes sure that the tests have Chromium, and on Linux the fonts that the page asks for first.
pub fn chromium() -> Result<()> {
    if !has_browser("chromium") && !apt_install("chromium") {
        npm_tool("playwright install chromium").run().context(
            "Chromium is missing: put it on PATH, or set STEPSTAR_CHROMIUM to its program",
        )?;
    }
    if cfg!(target_os = "linux") {
        for (pattern, package) in [(":lang=zh-cn", "fonts-noto-cjk"), ("Inter", "fonts-inter")] {
            let fonts = command("fc-list").arg(pattern).read().unwrap_or_default();
            ensure!(
                !fonts.is_empty() || apt_install(&format!("fontconfig {package}")),
                "a font that the layout tests need is missing: install the package {package}"
            );
        }
    }
    Ok(())
}

pub fn firefox() -> Result<()> {
    ensure!(
        has_browser("firefox") || apt_install("firefox-esr"),
        "Firefox is missing: put it on PATH, or set STEPSTAR_FIREFOX to its program"
    );
    Ok(())
}

fn has_browser(name: &str) -> bool {
    command("node tests/support/browsers.js").arg(name).read().is_ok()
}

/// Installs Debian packages where that needs no password, as in CI.
fn apt_install(packages: &str) -> bool {
    find("apt-get").is_some()
        && command("id -u").read().is_ok_and(|user| user == "0")
        && command("apt-get update -qq").run().is_ok()
        && command(&format!("apt-get install -qq --yes --no-install-recommends {packages}"))
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()
            .is_ok()
}
