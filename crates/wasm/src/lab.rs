//! The heuristic lab and the search tree.

use stepstar_studio::lab::{LabView, Layer};
use stepstar_studio::paint::Point;
use stepstar_studio::view::tree::Tree;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Fallible, from_js, refusal, to_js};
use crate::studio::Studio;

#[wasm_bindgen]
impl Studio {
    #[wasm_bindgen(js_name = setLayer)]
    pub fn set_layer(&mut self, layer: Option<Ts<Layer>>) -> Fallible {
        self.0.set_layer(layer.map(|layer| from_js(&layer)).transpose()?);
        Ok(())
    }

    pub fn lab(&self) -> Fallible<Option<Ts<LabView>>> {
        self.0.lab().as_ref().map(to_js).transpose()
    }

    pub fn formula(&self, pane: usize) -> String {
        self.0.formula(pane)
    }

    #[wasm_bindgen(js_name = typeHeuristic)]
    pub fn type_heuristic(&mut self, pane: usize, text: &str) -> Fallible {
        self.0.type_heuristic(pane, text).map_err(refusal)
    }

    #[wasm_bindgen(js_name = slideWeight)]
    pub fn slide_weight(&mut self, index: usize) {
        self.0.slide_weight(index);
    }

    pub fn tree(&self, pane: usize, size: Ts<Point>, focus: Option<u32>) -> Fallible<Ts<Tree>> {
        to_js(&self.0.tree(pane, from_js(&size)?, focus))
    }
}
