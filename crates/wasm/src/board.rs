//! The board: painting, pointing and the camera.

use stepstar_studio::paint::{Point, Theme};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::CanvasRenderingContext2d;

use crate::boundary::{Fallible, from_js, to_js};
use crate::canvas::Canvas;
use crate::studio::Studio;

#[wasm_bindgen]
impl Studio {
    /// `scratch` is a second canvas, through which pixels are scaled.
    /// Returns whether there was no room for the scores.
    pub fn paint(
        &self,
        pane: usize,
        viewport: Ts<Point>,
        context: CanvasRenderingContext2d,
        scratch: CanvasRenderingContext2d,
    ) -> Fallible<bool> {
        let mut canvas = Canvas::new(context, scratch);
        Ok(self.0.paint(pane, &mut canvas, from_js(&viewport)?, self.0.preferences.theme))
    }

    pub fn svg(&self, pane: usize, viewport: Ts<Point>, theme: Ts<Theme>) -> Fallible<String> {
        Ok(self.0.svg(pane, from_js(&viewport)?, from_js(&theme)?))
    }

    /// The point of the world under a point of a pane.
    pub fn locate(&self, pane: usize, viewport: Ts<Point>, at: Ts<Point>) -> Fallible<Ts<Point>> {
        to_js(&self.0.frame(pane, from_js(&viewport)?).to_world(from_js(&at)?))
    }

    #[wasm_bindgen(js_name = snapToEnd)]
    pub fn snap_to_end(
        &self,
        pane: usize,
        viewport: Ts<Point>,
        at: Ts<Point>,
    ) -> Fallible<Ts<Point>> {
        to_js(&self.0.snap_to_end(pane, from_js(&viewport)?, from_js(&at)?))
    }

    #[wasm_bindgen(js_name = siteAt)]
    pub fn site_at(&self, at: Ts<Point>) -> Fallible<Option<u32>> {
        Ok(self.0.site_at(from_js(&at)?))
    }

    #[wasm_bindgen(js_name = centreOf)]
    pub fn centre_of(&self, site: u32) -> Fallible<Ts<Point>> {
        to_js(&self.0.centre_of(site))
    }

    #[wasm_bindgen(getter)]
    pub fn pointed(&self) -> Option<u32> {
        self.0.pointed
    }

    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, site: Option<u32>) {
        self.0.point_at(site);
    }

    pub fn spotlight(&mut self, mut sites: Vec<u32>) {
        sites.retain(|&site| self.0.has_site(site));
        self.0.spotlight = sites;
    }

    #[wasm_bindgen(js_name = showFigures)]
    pub fn show_figures(&mut self, figures: bool) {
        self.0.figures = figures;
    }

    pub fn nudge(&mut self, pane: usize, viewport: Ts<Point>, down: i32, right: i32) -> Fallible {
        self.0.nudge(pane, from_js(&viewport)?, down, right);
        Ok(())
    }

    pub fn zoom(
        &mut self,
        pane: usize,
        viewport: Ts<Point>,
        anchor: Ts<Point>,
        factor: f64,
    ) -> Fallible {
        self.0.zoom(pane, from_js(&viewport)?, from_js(&anchor)?, factor);
        Ok(())
    }

    pub fn pan(&mut self, pane: usize, viewport: Ts<Point>, shift: Ts<Point>) -> Fallible {
        self.0.pan(pane, from_js(&viewport)?, from_js(&shift)?);
        Ok(())
    }

    pub fn fit(&mut self) {
        self.0.fit();
    }

    #[wasm_bindgen(getter)]
    pub fn fitted(&self) -> bool {
        self.0.is_fitted()
    }

    pub fn follow(&mut self, follows: bool) {
        self.0.follow(follows);
    }

    #[wasm_bindgen(getter)]
    pub fn follows(&self) -> bool {
        self.0.follows()
    }
}
