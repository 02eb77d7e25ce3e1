//! The engine inside the JavaScript package. Only the classes in `js/` call it.

mod numbers;
mod run;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use stepstar_formats::{Draft, Legend};
use stepstar_search::{Coords, Method, Problem, World};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8], encoding: Option<String>) -> Result<String, JsError> {
    Ok(stepstar_formats::decode(bytes, { encoding }.as_deref())?)
}

/// Options arrive as one string, `name NUL value NUL …`, since each crossing has a price.
/// `coords` is first, since it says how to read `start` and `goal`.
fn pairs(options: &str) -> impl Iterator<Item = (&str, &str)> {
    // The words are so short that looking at each character beats a search for one.
    let mut words = options.split(['\0']);
    std::iter::from_fn(move || words.next().zip(words.next()))
}

fn option<'a>(options: &'a str, wanted: &str) -> Option<&'a str> {
    pairs(options).find(|(name, _)| *name == wanted).map(|(_, value)| value)
}

/// A parsed file, with the options given so far.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Source {
    draft: Draft,
    coords: Coords,
    dropped_h: bool,
}

/// A source made ready for one search.
struct Task {
    problem: Problem,
    method: Method,
    coords: Coords,
    dropped_h: bool,
}

#[wasm_bindgen]
impl Source {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, options: &str) -> Result<Self, JsError> {
        let legend = option(options, "legend").map(str::parse::<Legend>).transpose()?;
        let content = stepstar_formats::read(text, option(options, "name"), legend.as_ref())?;
        let source = Self { draft: content.draft()?, coords: Coords::default(), dropped_h: false };
        source.with(options, &["name", "legend", "encoding"])
    }

    /// A graph's node names; none for other worlds.
    pub fn names(&self) -> Vec<String> {
        let World::Graph(graph) = self.world() else { return Vec::new() };
        graph.vertices().iter().map(|vertex| vertex.name.clone()).collect()
    }

    pub fn kind(&self) -> String {
        let kind = match self.world() {
            World::Grid(_) => "grid",
            World::Graph(_) => "graph",
            World::Board(_) => "board",
        };
        kind.into()
    }

    #[wasm_bindgen(unchecked_return_type = "DriveReport")]
    pub fn drive(&self, options: &str) -> Result<JsValue, JsError> {
        let Self { draft, coords, .. } = self.clone().with(options, &[])?;
        let scene = draft.finish()?;
        let problem = scene.problem_for(&scene.search)?;
        let mut drive =
            scene.drive(&problem)?.ok_or_else(|| JsError::new("the scene has no vehicle"))?;
        Ok(drive.report(&problem, coords)?.serialize(&Serializer::json_compatible())?)
    }

    pub fn sites(&self) -> usize {
        self.world().sites()
    }

    pub fn width(&self) -> Option<u32> {
        self.world().size().map(|size| size.width)
    }

    pub fn height(&self) -> Option<u32> {
        self.world().size().map(|size| size.height)
    }
}

impl Source {
    fn world(&self) -> &World {
        &self.draft.scene.problem.world
    }

    fn with(mut self, options: &str, already_used: &[&str]) -> Result<Self, JsError> {
        for (name, value) in pairs(options) {
            if name == "coords" {
                self.coords = value.parse()?;
            } else if !already_used.contains(&name) {
                self.dropped_h |= self.draft.set(name, value, self.coords)?;
            }
        }
        Ok(self)
    }

    fn task(&self, options: &str) -> Result<Task, JsError> {
        let Self { draft, coords, dropped_h } = self.clone().with(options, &[])?;
        let scene = draft.finish()?;
        let problem = scene.problem_for(&scene.search)?;
        Ok(Task { problem, method: scene.search.method, coords, dropped_h })
    }
}
