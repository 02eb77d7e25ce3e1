//! Pictures, tables, traces and the lab report.

use js_sys::Function;
use serde::{Deserialize, Serialize};
use stepstar_formats::export::csv::Cell;
use stepstar_formats::export::{TableFormat, Words};
use stepstar_search::Moment;
use stepstar_studio::export::Figure;
use stepstar_studio::paint::Point;
use stepstar_teach::lab::{LabPlan, LabReport};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::CanvasRenderingContext2d;

use crate::boundary::{Fallible, from_js, refusal, to_js};
use crate::canvas::Canvas;
use crate::studio::Studio;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(typescript_type = "(name: string) => string", extends = Function)]
    pub type Say;
}

/// How a table is to be written.
#[derive(Serialize, Deserialize, Tsify)]
pub struct TableStyle {
    format: TableFormat,
    caption: String,
    panes: Vec<String>,
}

fn write(
    style: &Ts<TableStyle>,
    say: &Function,
    table: impl FnOnce(&Words) -> Vec<Vec<Cell>>,
) -> Fallible<String> {
    let TableStyle { format, caption, panes } = from_js(style)?;
    let say = |name: &str| {
        let text = say.call1(&JsValue::NULL, &name.into()).ok();
        text.and_then(|text| text.as_string()).unwrap_or_default()
    };
    Ok(format.write(&caption, &table(&Words { say: &say, panes: &panes })))
}

#[wasm_bindgen(js_name = figureSize)]
pub fn figure_size(figure: Ts<Figure>) -> Fallible<Ts<Point>> {
    to_js(&from_js(&figure)?.size())
}

#[wasm_bindgen]
impl Studio {
    pub fn trimmed(&self, room: Ts<Point>) -> Fallible<Ts<Point>> {
        to_js(&self.0.trimmed(from_js(&room)?))
    }

    #[wasm_bindgen(js_name = paintFigure)]
    pub fn paint_figure(
        &self,
        figure: Ts<Figure>,
        context: CanvasRenderingContext2d,
        scratch: CanvasRenderingContext2d,
    ) -> Fallible {
        self.0.paint_figure(&from_js(&figure)?, &mut Canvas::new(context, scratch));
        Ok(())
    }

    #[wasm_bindgen(js_name = figureSvg)]
    pub fn figure_svg(&self, figure: Ts<Figure>) -> Fallible<String> {
        Ok(self.0.figure_svg(&from_js(&figure)?))
    }

    #[wasm_bindgen(js_name = takeSpotlight)]
    pub fn take_spotlight(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.0.spotlight)
    }

    /// The moment on show, or the one that a long recording is heading for.
    pub fn destination(&self) -> Fallible<Ts<Moment>> {
        to_js(&Moment { step: self.0.scene().step, ..self.0.moment() })
    }

    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&mut self, moment: Ts<Moment>) -> Fallible {
        self.0.seek(from_js(&moment)?);
        Ok(())
    }

    #[wasm_bindgen(getter, js_name = stepsRecorded)]
    pub fn steps_recorded(&self) -> u32 {
        self.0.last_step()
    }

    pub fn comparison(&self, style: Ts<TableStyle>, say: &Say) -> Fallible<String> {
        write(&style, say, |words| self.0.comparison(words))
    }

    #[wasm_bindgen(js_name = posthocTrace)]
    pub fn posthoc_trace(&self, pane: usize) -> Fallible<String> {
        self.0.posthoc_trace(pane).map_err(refusal)
    }

    #[wasm_bindgen(js_name = posthocMap, unchecked_return_type = "[text: string, ending: string]")]
    pub fn posthoc_map(&self, pane: usize) -> Fallible<Vec<String>> {
        let (text, ending) = self.0.posthoc_map(pane).map_err(refusal)?;
        Ok(vec![text, ending.into()])
    }
}

#[wasm_bindgen]
pub struct StepTable(stepstar_studio::export::StepTable);

#[wasm_bindgen]
impl StepTable {
    #[wasm_bindgen(constructor)]
    pub fn new(studio: &Studio) -> Fallible<Self> {
        stepstar_studio::export::StepTable::new(&studio.0).map(Self).map_err(refusal)
    }

    pub fn work(&mut self) -> bool {
        self.0.work()
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn text(&mut self, style: Ts<TableStyle>, say: &Say) -> Fallible<String> {
        write(&style, say, |words| self.0.finish(words))
    }
}

#[wasm_bindgen]
pub struct Lab(stepstar_teach::lab::Lab);

#[wasm_bindgen]
impl Lab {
    #[wasm_bindgen(js_name = defaultPlan)]
    pub fn default_plan() -> Fallible<Ts<LabPlan>> {
        to_js(&LabPlan::default())
    }

    /// Compares the panes of `studio`, under its rules.
    #[wasm_bindgen(constructor)]
    pub fn new(studio: &Studio, plan: Ts<LabPlan>) -> Fallible<Self> {
        let scene = studio.0.scene();
        let lab = stepstar_teach::lab::Lab::new(from_js(&plan)?, scene.problem.rules, &scene.panes);
        lab.map(Self).map_err(refusal)
    }

    pub fn work(&mut self) -> Fallible<bool> {
        self.0.work(&now).map_err(refusal)
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn report(&self) -> Fallible<Ts<LabReport>> {
        to_js(&self.0.report())
    }
}

#[wasm_bindgen(js_name = labTable)]
pub fn lab_table(report: Ts<LabReport>, style: Ts<TableStyle>, say: &Say) -> Fallible<String> {
    let report = from_js(&report)?;
    write(&style, say, |words| report.table(words))
}
