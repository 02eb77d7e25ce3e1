//! A search, and a recording of one. Methods that return `usize` give an address of numbers.

use stepstar_search::{Fate, Outcome, Search, Trace};
use wasm_bindgen::prelude::*;

use crate::{Source, Task, numbers};

/// An engine optimises a function only for its next call, so a long search is many calls.
const SLICE: u32 = 4096;

/// The fates in the order of their numbers.
#[wasm_bindgen(unchecked_return_type = "Fate[]")]
pub fn fates() -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&Fate::ALL)?)
}

/// The outcomes in the order of their numbers.
#[wasm_bindgen(unchecked_return_type = "Outcome[]")]
pub fn outcomes() -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(&Outcome::ALL)?)
}

#[wasm_bindgen]
pub struct Run {
    task: Task,
    search: Search,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &Source, options: &str, steps: u32) -> Result<Self, JsError> {
        let task = source.task(options)?;
        let mut search = task.problem.search(&task.method)?;
        search.advance(steps);
        Ok(Self { task, search })
    }

    /// 0 once the search has ended.
    pub fn step(&mut self) -> usize {
        self.search.next().map_or(0, |step| numbers::write(&self.task, |out| out.expansion(&step)))
    }

    /// The result, or 0 if these steps do not end the search.
    pub fn advance(&mut self, steps: u32) -> usize {
        let mut slices = (0..steps).step_by(SLICE as usize).map(|done| SLICE.min(steps - done));
        let _ = slices.any(|slice| self.search.advance(slice).is_some());
        let solution = self.search.solution();
        solution.map_or(0, |solution| numbers::write(&self.task, |out| out.solution(solution)))
    }
}

#[wasm_bindgen]
pub struct Recording {
    task: Task,
    trace: Trace,
}

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &Source, options: &str) -> Result<Self, JsError> {
        let task = source.task(options)?;
        let mut trace = Trace::new(&task.problem, &task.method)?;
        while trace.solution().is_none() {
            trace.record(SLICE);
        }
        Ok(Self { task, trace })
    }

    pub fn bytes(&self) -> usize {
        self.trace.bytes()
    }

    pub fn solution(&self) -> usize {
        let solution = self.trace.solution().expect("the whole search is recorded");
        numbers::write(&self.task, |out| out.solution(solution))
    }

    pub fn open(&mut self, step: u32, rows: u32) -> usize {
        self.trace.seek(step);
        numbers::write(&self.task, |out| out.nodes(&self.trace.open(0..rows)))
    }

    pub fn closed(&mut self, step: u32, rows: u32) -> usize {
        self.trace.seek(step);
        numbers::write(&self.task, |out| out.nodes(&self.trace.closed(0..rows)))
    }
}
