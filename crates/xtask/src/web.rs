//! Building and serving the page.

use std::fs;

use anyhow::{Result, ensure};

use crate::shell::{Run, npm_tool};
use crate::wasm::{self, Build};
use crate::{notices, setup};

const PAGE: &str = "dist/stepstar.html";
const MAX_PAGE_BYTES: u64 = 1_000_000;

/// Builds the page and serves it. `args` go to Vite, as in `--port 8000`.
pub fn serve(args: &[String]) -> Result<()> {
    page(Build::Small)?;
    fs::create_dir_all("target/site")?;
    fs::copy(PAGE, "target/site/index.html")?;
    npm_tool("vite preview --host 127.0.0.1 --outDir ../target/site").args(args).run()
}

/// Builds the whole app as one file.
pub fn page(build: Build) -> Result<()> {
    setup::npm_packages()?;
    wasm::build("stepstar-wasm", build, "web/pkg")?;
    let mode = if build == Build::Quick { "development" } else { "production" };
    npm_tool("vite build --logLevel warn --mode").arg(mode).run()?;
    fs::rename("dist/index.html", PAGE)?;
    if build != Build::Quick {
        let mut libraries = notices::crates("stepstar-wasm")?;
        libraries.extend(notices::scripts()?);
        let comment = format!("<!--\n{}-->\n", notices::text(&libraries)?.replace("-->", "->"));
        fs::write(PAGE, fs::read_to_string(PAGE)? + &comment)?;
    }
    let bytes = fs::metadata(PAGE)?.len();
    println!("{PAGE}: {bytes} bytes");
    ensure!(
        build == Build::Quick || bytes <= MAX_PAGE_BYTES,
        "{PAGE} is over its limit of {MAX_PAGE_BYTES} bytes"
    );
    Ok(())
}
