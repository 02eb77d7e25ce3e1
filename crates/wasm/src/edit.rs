//! Edits to the scene.

use stepstar_formats::Scene;
use stepstar_games::generate::MapKind;
use stepstar_search::option_choices;
use stepstar_studio::edit::{Brush, generated};
use stepstar_studio::paint::Point;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Fallible, from_js, refusal};
use crate::studio::Studio;

/// The named values of an option, default first.
#[wasm_bindgen(js_name = optionChoices)]
pub fn choices(option: &str) -> Vec<String> {
    let names = if option == "map" { MapKind::NAMES } else { option_choices(option) };
    names.iter().map(ToString::to_string).collect()
}

/// What `newMap` would open, as a scene file.
#[wasm_bindgen(js_name = generateMap)]
pub fn generate_map(kind: &str, width: u32, height: u32, seed: u32) -> Fallible<String> {
    let problem = generated(kind.parse().ok(), width, height, seed).map_err(refusal)?;
    Ok(Scene::new(problem).to_compact_json())
}

#[wasm_bindgen]
impl Studio {
    pub fn press(&mut self, brush: Ts<Brush>, at: Ts<Point>) -> Fallible {
        self.0.press(from_js(&brush)?, from_js(&at)?);
        Ok(())
    }

    pub fn drag(&mut self, way: Vec<Ts<Point>>) -> Fallible {
        self.0.drag(&way.iter().map(from_js).collect::<Fallible<Vec<_>>>()?);
        Ok(())
    }

    pub fn release(&mut self) {
        self.0.release();
    }

    #[wasm_bindgen(js_name = cancelStroke)]
    pub fn cancel_stroke(&mut self) {
        self.0.cancel_stroke();
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    pub fn resize(&mut self, width: u32, height: u32) -> Fallible {
        self.0.resize(width, height).map_err(refusal)
    }

    /// Any `kind` that is not a generator's gives an empty map.
    #[wasm_bindgen(js_name = newMap)]
    pub fn new_map(&mut self, kind: &str, width: u32, height: u32, seed: u32) -> Fallible {
        self.0.new_map(kind.parse().ok(), width, height, seed).map_err(refusal)
    }

    #[wasm_bindgen(js_name = setOption)]
    pub fn set_option(&mut self, pane: usize, name: &str, value: &str) -> Fallible {
        self.0.set_option(pane, name, value).map_err(refusal)
    }

    #[wasm_bindgen(js_name = addPane)]
    pub fn add_pane(&mut self) {
        self.0.add_pane();
    }

    #[wasm_bindgen(js_name = removePane)]
    pub fn remove_pane(&mut self, pane: usize) {
        self.0.remove_pane(pane);
    }
}
