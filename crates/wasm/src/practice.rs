//! Exercises, worksheets and checking a program.

use stepstar_formats::Scene;
use stepstar_search::Node;
use stepstar_studio::Preferences;
use stepstar_studio::checking::CheckTask;
use stepstar_studio::paint::Point;
use stepstar_studio::practice::{AttemptView, Givens, SheetView};
use stepstar_studio::view::lists::Spot;
use stepstar_teach::TeachError;
use stepstar_teach::check::{Listing, Marking};
use stepstar_teach::practice::{self, Exercise, Recipe, Reply, Sheet, Task};
use tsify::{Ts, Tsify};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Fallible, from_js, refusal, to_js};
use crate::studio::Studio;

/// Errors of other crates keep their own wording.
fn refuse(error: TeachError) -> JsValue {
    match error {
        TeachError::Search { error } => refusal(error),
        TeachError::Read { error } => refusal(error),
        own => refusal(own),
    }
}

#[derive(serde::Deserialize, Tsify)]
pub struct Answer(Reply<Node>);

#[wasm_bindgen]
pub struct Attempt(practice::Attempt);

impl Attempt {
    fn new(
        scene: Scene,
        recipe: Option<Recipe>,
        task: &Ts<Task>,
        fixed_ties: bool,
    ) -> Fallible<Self> {
        let exercise = Exercise { scene, task: from_js(task)?, fixed_ties, recipe };
        Ok(Self(practice::Attempt::new(exercise).map_err(refuse)?))
    }
}

#[wasm_bindgen]
impl Attempt {
    #[wasm_bindgen(js_name = fromRecipe)]
    pub fn from_recipe(recipe: Ts<Recipe>, task: Ts<Task>, fixed_ties: bool) -> Fallible<Self> {
        let recipe = from_js(&recipe)?;
        Self::new(recipe.scene().map_err(refuse)?, Some(recipe), &task, fixed_ties)
    }

    #[wasm_bindgen(js_name = fromStudio)]
    pub fn from_studio(studio: &Studio, task: Ts<Task>, fixed_ties: bool) -> Fallible<Self> {
        Self::new(studio.0.scene(), None, &task, fixed_ties)
    }

    /// From the code or link of an exercise or an attempt.
    #[wasm_bindgen(js_name = fromCode)]
    pub fn from_code(code: &str) -> Fallible<Self> {
        Ok(Self(practice::Attempt::from_code(code).map_err(refuse)?))
    }

    pub fn code(&self) -> String {
        self.0.to_code()
    }

    #[wasm_bindgen(js_name = exerciseCode)]
    pub fn exercise_code(&self) -> String {
        self.0.exercise().to_code()
    }

    pub fn progress(&self) -> String {
        self.0.progress()
    }

    pub fn resumed(&self, progress: &str) -> Fallible<Self> {
        Ok(Self(self.0.resumed(progress).map_err(refuse)?))
    }

    pub fn sign(&mut self, student: String) {
        self.0.student = student;
    }

    /// False if the reply was not taken, as a score that is no number is not.
    pub fn reply(&mut self, answer: Ts<Answer>) -> Fallible<bool> {
        Ok(self.0.reply(from_js(&answer)?.0).is_some())
    }

    pub fn view(&self) -> Fallible<Ts<AttemptView>> {
        to_js(&AttemptView::from(&self.0))
    }
}

#[wasm_bindgen]
impl Studio {
    #[wasm_bindgen(js_name = showExercise)]
    pub fn show_exercise(&mut self, attempt: &Attempt) {
        self.0.show_exercise(&attempt.0);
    }

    #[wasm_bindgen(js_name = showAttempt)]
    pub fn show_attempt(&mut self, attempt: &Attempt) {
        self.0.show_attempt(&attempt.0);
    }

    #[wasm_bindgen(js_name = checkTask)]
    pub fn check_task(&self, listing: Ts<Listing>) -> Fallible<Ts<CheckTask>> {
        to_js(&self.0.check_task(from_js(&listing)?))
    }

    #[wasm_bindgen(js_name = beginAnswer)]
    pub fn begin_answer(&mut self, reopens: bool, path: Vec<u32>) {
        self.0.begin_answer(reopens, path);
    }

    #[wasm_bindgen(js_name = takeSteps)]
    pub fn take_steps(&mut self, nodes: &[u32]) {
        self.0.take_steps(nodes);
    }

    pub fn unleash(&mut self) {
        self.0.unleash();
    }

    #[wasm_bindgen(js_name = siteSpot)]
    pub fn site_spot(&self, site: u32) -> Fallible<Ts<Spot>> {
        to_js(&self.0.site_spot(site))
    }

    pub fn givens(&self, asked: Option<u32>) -> Fallible<Ts<Givens>> {
        to_js(&self.0.givens(asked))
    }
}

#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(task: Ts<CheckTask>, text: &str) -> Fallible<Ts<Marking>> {
    to_js(&from_js(&task)?.check(text).map_err(refuse)?)
}

/// Different exercises of one level, made one at a time so that the page keeps answering.
#[wasm_bindgen]
pub struct Worksheets(Box<dyn Iterator<Item = Sheet>>);

#[wasm_bindgen]
impl Worksheets {
    #[wasm_bindgen(js_name = fromRecipe)]
    pub fn from_recipe(recipe: Ts<Recipe>) -> Fallible<Self> {
        Ok(Self(Box::new(practice::worksheets(from_js(&recipe)?).map_err(refuse)?)))
    }

    /// The one sheet for a studio's own scene.
    #[wasm_bindgen(js_name = fromStudio)]
    pub fn from_studio(studio: &Studio) -> Fallible<Self> {
        let scene = studio.0.scene();
        Ok(Self(Box::new(std::iter::once(Sheet::new(scene, None).map_err(refuse)?))))
    }

    pub fn take(
        &mut self,
        preferences: Ts<Preferences>,
        viewport: Ts<Point>,
    ) -> Fallible<Option<Ts<SheetView>>> {
        let (preferences, viewport) = (from_js(&preferences)?, from_js(&viewport)?);
        self.0.next().map(|sheet| to_js(&SheetView::new(&sheet, preferences, viewport))).transpose()
    }
}
