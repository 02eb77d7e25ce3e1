//! A scene on show: its clock, and the facts that the page words.

use stepstar_formats::Scene;
use stepstar_studio::Preferences;
use stepstar_studio::paint::{FONT_FAMILY, Theme};
use stepstar_studio::view::View;
use stepstar_studio::view::lists::{Detail, List, Rows, Spot};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Fallible, from_js, refusal, to_js};

#[wasm_bindgen]
pub struct Studio(pub(crate) stepstar_studio::Studio);

/// The CSS variables of a theme.
#[wasm_bindgen(js_name = themeCss)]
pub fn theme_css(theme: Ts<Theme>) -> Fallible<String> {
    Ok(format!("{}--font:{FONT_FAMILY};", from_js(&theme)?.palette().css()))
}

#[wasm_bindgen]
impl Studio {
    /// From the text of a scene file.
    #[wasm_bindgen(constructor)]
    pub fn new(json: &str) -> Fallible<Self> {
        Ok(Self(stepstar_studio::Studio::new(Scene::from_json(json).map_err(refusal)?)))
    }

    /// Replaces the scene, with no way back.
    pub fn show(&mut self, json: &str) -> Fallible {
        self.0.show(Scene::from_json(json).map_err(refusal)?);
        Ok(())
    }

    /// Opens a copy of another studio's scene. Undo brings the old one back.
    #[wasm_bindgen(js_name = openFrom)]
    pub fn open_from(&mut self, other: &Self) {
        self.0.open(other.0.scene());
    }

    pub fn prefer(&mut self, preferences: Ts<Preferences>) -> Fallible {
        self.0.prefer(from_js(&preferences)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setCompare)]
    pub fn set_compare(&mut self, compare: bool) {
        self.0.set_compare(compare);
    }

    pub fn work(&mut self) -> bool {
        self.0.work()
    }

    pub fn halt(&mut self) {
        self.0.halt();
    }

    pub fn seek(&mut self, step: u32) {
        self.0.seek(step);
    }

    /// Sets off for a step, or with none for the end. `work` covers a long way in slices.
    pub fn travel(&mut self, step: Option<u32>) {
        self.0.travel(step.unwrap_or(u32::MAX));
    }

    #[wasm_bindgen(getter)]
    pub fn travelling(&self) -> bool {
        self.0.is_travelling()
    }

    pub fn forward(&mut self, count: u32) {
        self.0.forward(count);
    }

    pub fn back(&mut self) {
        self.0.back();
    }

    pub fn finish(&mut self) {
        self.0.finish();
    }

    pub fn view(&mut self) -> Fallible<Ts<View>> {
        self.0.sync();
        to_js(&self.0.view())
    }

    pub fn rows(&self, pane: usize, list: Ts<List>, first: u32, count: u32) -> Fallible<Ts<Rows>> {
        to_js(&self.0.rows(pane, from_js(&list)?, first, count))
    }

    #[wasm_bindgen(js_name = pointedRow)]
    pub fn pointed_row(&self, pane: usize, list: Ts<List>) -> Fallible<Option<u32>> {
        Ok(self.0.pointed_row(pane, from_js(&list)?))
    }

    pub fn detail(&self, pane: usize) -> Fallible<Option<Ts<Detail>>> {
        self.0.detail(pane).as_ref().map(to_js).transpose()
    }

    pub fn named(&self, name: &str) -> Fallible<Option<Ts<Spot>>> {
        self.0.named(name).as_ref().map(to_js).transpose()
    }
}
