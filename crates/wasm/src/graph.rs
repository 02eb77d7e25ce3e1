//! Editing graphs, and choosing the search area.

use stepstar_formats::Scene;
use stepstar_studio::area::suggested;
use stepstar_studio::graph::change::GraphEdit;
use stepstar_studio::graph::selection::Selection;
use stepstar_studio::graph::tools::{GraphTool, Part};
use stepstar_studio::paint::Point;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Fallible, from_js, refusal, to_js};
use crate::studio::Studio;

/// The sites of the waypoints that suit a scene file.
#[wasm_bindgen(js_name = suggestWaypoints)]
pub fn suggest_waypoints(json: &str) -> Fallible<Vec<u32>> {
    Ok(suggested(&Scene::from_json(json).map_err(refusal)?))
}

#[wasm_bindgen]
impl Studio {
    #[wasm_bindgen(js_name = newGraph)]
    pub fn new_graph(&mut self) {
        self.0.new_graph();
    }

    /// Returns whether a new goal set h to 0.
    #[wasm_bindgen(js_name = editGraph)]
    pub fn edit_graph(&mut self, edit: Ts<GraphEdit>) -> Fallible<bool> {
        self.0.edit_graph(&from_js(&edit)?).map_err(refusal)
    }

    pub fn select(&mut self, part: Option<Ts<Part>>) -> Fallible {
        self.0.select(part.as_ref().map(from_js).transpose()?);
        Ok(())
    }

    pub fn selection(&self) -> Fallible<Option<Ts<Selection>>> {
        self.0.selection().as_ref().map(to_js).transpose()
    }

    /// Returns false if the tool has no use for the press.
    #[wasm_bindgen(js_name = graphPress)]
    pub fn graph_press(
        &mut self,
        tool: Ts<GraphTool>,
        pane: usize,
        viewport: Ts<Point>,
        at: Ts<Point>,
    ) -> Fallible<bool> {
        self.0
            .graph_press(from_js(&tool)?, pane, from_js(&viewport)?, from_js(&at)?)
            .map_err(refusal)
    }

    #[wasm_bindgen(js_name = graphDrag)]
    pub fn graph_drag(&mut self, at: Ts<Point>) -> Fallible {
        self.0.graph_drag(from_js(&at)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = graphRelease)]
    pub fn graph_release(&mut self) -> Fallible {
        self.0.graph_release().map_err(refusal)
    }

    #[wasm_bindgen(js_name = graphCancel)]
    pub fn graph_cancel(&mut self) {
        self.0.graph_cancel();
    }

    #[wasm_bindgen(js_name = addNodeNear)]
    pub fn add_node_near(&mut self, at: Ts<Point>) -> Fallible {
        self.0.add_node_near(from_js(&at)?).map_err(refusal)
    }

    #[wasm_bindgen(js_name = shiftNode)]
    pub fn shift_node(&mut self, node: u32, way: Ts<Point>) -> Fallible {
        self.0.shift_node(node, from_js(&way)?).map_err(refusal)
    }

    /// OPEN and CLOSED as one line, with up to `most` entries each.
    pub fn notation(&self, pane: usize, most: u32) -> String {
        self.0.notation(pane, most)
    }

    #[wasm_bindgen(js_name = setArea)]
    pub fn set_area(&mut self, pane: usize, name: &str) -> Fallible {
        self.0.set_area(pane, name).map_err(refusal)
    }

    #[wasm_bindgen(getter, js_name = hasWaypoints)]
    pub fn has_waypoints(&self) -> bool {
        self.0.has_waypoints()
    }

    #[wasm_bindgen(js_name = useWaypoints)]
    pub fn use_waypoints(&mut self, pane: usize, sites: &[u32]) {
        self.0.use_waypoints(pane, sites);
    }

    #[wasm_bindgen(js_name = clearWaypoints)]
    pub fn clear_waypoints(&mut self) {
        self.0.clear_waypoints();
    }

    #[wasm_bindgen(js_name = toggleWaypoint)]
    pub fn toggle_waypoint(&mut self, pane: usize, at: Ts<Point>) -> Fallible {
        self.0.toggle_waypoint(pane, from_js(&at)?).map_err(refusal)
    }
}
