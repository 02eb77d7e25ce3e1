//! The licence notices that must travel with a shipped file, read from the libraries in it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::setup::WASM_TARGET;
use crate::shell::{Run, command, files_in};

pub struct Library {
    name: String,
    licence: String,
    folder: PathBuf,
}

impl Library {
    fn new(manifest: &Value, folder: &Path) -> Self {
        let field = |key: &str| manifest[key].as_str().unwrap_or_default();
        let name = format!("{} {}", field("name"), field("version"));
        Self { name, licence: field("license").into(), folder: folder.into() }
    }

    /// Where there is a choice, MIT is taken, or else Apache-2.0.
    fn texts(&self) -> Result<Vec<String>> {
        let files = files_in(&self.folder)?;
        let named = |name: &str| {
            let stem = |path: &Path| path.file_stem().unwrap_or_default().to_ascii_uppercase();
            files.iter().find(|path| stem(path).to_string_lossy().replace('_', "-") == name)
        };
        let own = named("LICENSE-MIT").or(named("LICENSE")).map(PathBuf::as_path);
        ensure!(
            own.is_some() || self.licence.contains("Apache-2.0"),
            "{} is under {}, whose text was not found",
            self.name,
            self.licence
        );
        // These apply as well, to tables of data.
        let further = ["LICENSE-WHATWG", "LICENSE-UNICODE"].into_iter().filter_map(named);
        let own = own.unwrap_or(Path::new("LICENSE-APACHE"));
        let paths = std::iter::once(own).chain(further.map(PathBuf::as_path));
        Ok(paths.map(fs::read_to_string).collect::<Result<_, _>>()?)
    }
}

/// The crates from a registry that are linked into `package`.
pub fn crates(package: &str) -> Result<Vec<Library>> {
    let tree = format!("cargo tree -p {package} --target {WASM_TARGET} --prefix none");
    let tree = command(&tree).args(["--edges", "normal,no-proc-macro"]).read()?;
    let linked: BTreeSet<_> = tree.lines().map(|line| line.replacen(" v", " ", 1)).collect();
    let metadata = format!("cargo metadata --format-version 1 --filter-platform {WASM_TARGET}");
    let metadata: Value = serde_json::from_str(&command(&metadata).read()?)?;
    let packages = metadata["packages"].as_array().context("cargo listed no packages")?;
    let library = |package: &Value| {
        Some(Library::new(package, Path::new(package["manifest_path"].as_str()?).parent()?))
    };
    Ok(packages.iter().filter_map(library).filter(|found| linked.contains(&found.name)).collect())
}

/// The npm packages that the page bundles.
pub fn scripts() -> Result<Vec<Library>> {
    let folders = command("npm ls --omit=dev --all --parseable").read()?;
    let library = |folder: &str| {
        let manifest = fs::read(Path::new(folder).join("package.json"))?;
        Ok(Library::new(&serde_json::from_slice(&manifest)?, Path::new(folder)))
    };
    folders.lines().skip(1).map(library).collect()
}

/// Each licence once, after the libraries that it covers and their copyright lines.
pub fn text(libraries: &[Library]) -> Result<String> {
    let mut groups = BTreeMap::<String, (Vec<String>, String)>::new();
    let mut add = |name: &str, text: &str| {
        let is_title = |line: &&str| line.ends_with("MIT License") || line.ends_with("(MIT)");
        let lines = text.lines().map(str::trim).filter(|line| !is_title(line));
        let (owners, terms): (Vec<_>, Vec<_>) = lines.partition(|l| l.starts_with("Copyright "));
        let key = terms.concat().replace(' ', "");
        let group = groups.entry(key).or_insert_with(|| (Vec::new(), terms.join("\n")));
        group.0.push([&[name], &owners[..]].concat().join(". "));
    };
    let mit = fs::read_to_string("LICENSE-MIT")?;
    add("Stepstar", &mit);
    add("Rust's standard library", &mit.replace("the Stepstar", "the Rust Project"));
    for library in libraries {
        for text in library.texts()? {
            add(&library.name, &text);
        }
    }
    let mut notices = "Stepstar is under the MIT or the Apache-2.0 licence, at your option.\n\
                       It contains the works below, each under the terms that follow its name.\n"
        .to_owned();
    for (names, terms) in groups.values() {
        writeln!(notices, "\n========\n\n{}\n\n{}", names.join("\n"), terms.trim())?;
    }
    Ok(notices)
}
