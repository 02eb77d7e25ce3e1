//! A program's output: the task that another thread checks it against, and showing the result.

use serde::{Deserialize, Serialize};
use stepstar_formats::Scene;
use stepstar_search::{Coords, Node, Revisit};
use stepstar_teach::TeachError;
use stepstar_teach::check::{Listing, Marking, check};
use tsify::Tsify;

use crate::Studio;
use crate::run::Run;

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct CheckTask {
    /// A scene file's text.
    scene: String,
    coords: Coords,
    listing: Listing,
}

impl CheckTask {
    pub fn check(&self, text: &str) -> Result<Marking, TeachError> {
        let scene = Scene::from_json(&self.scene)?;
        let problem = scene.threats.apply(&scene.problem)?;
        check(&problem, &scene.search.method, self.coords, self.listing, text)
    }
}

impl Studio {
    pub fn check_task(&self, listing: Listing) -> CheckTask {
        let coords = self.preferences.coords;
        CheckTask { scene: self.scene.to_compact_json(), coords, listing }
    }

    /// Holds the single search at its start, with `path` drawn on it.
    pub fn begin_answer(&mut self, reopens: bool, path: Vec<Node>) {
        let mut method = self.scene.search.method.clone();
        method.revisit = reopens.then_some(Revisit::Reopen).or(method.revisit);
        let Ok(problem) = self.scene.threats.apply(&self.scene.problem) else { return };
        self.runs = vec![Run::of(problem, method)];
        self.take_steps(&[]);
        self.runs[0].trail = path;
    }
}
