use serde::{Deserialize, Serialize};
use stepstar_formats::Scene;
use stepstar_search::{Coords, Node, Problem};
use tsify::Tsify;

use crate::camera::Camera;
use crate::edit::Stroke;
use crate::edit::history::History;
use crate::games::threats::Handling;
use crate::graph::Drawing;
use crate::lab::Lab;
use crate::paint::Theme;
use crate::playback::Clock;
use crate::run::Run;

/// The letters for the cost so far, the estimate and their sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Labels {
    #[default]
    Shc,
    Ghf,
}

impl Labels {
    pub fn letters(self) -> [&'static str; 3] {
        match self {
            Self::Shc => ["s", "h", "c"],
            Self::Ghf => ["g", "h", "f"],
        }
    }
}

/// How things are shown. None of it changes a search, and none of it belongs to a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Preferences {
    pub coords: Coords,
    pub labels: Labels,
    pub theme: Theme,
    /// Whether a step is one neighbour rather than one expansion.
    pub fine: bool,
}

/// One scene on show.
pub struct Studio {
    pub preferences: Preferences,
    /// The tile or vertex that the user points at.
    pub pointed: Option<Node>,
    /// The tiles or vertices that a lesson or an explanation points at.
    pub spotlight: Vec<Node>,
    /// Whether the start and goal are drawn as the lecture's spider and human.
    pub figures: bool,
    pub(crate) scene: Scene,
    /// One for each of the scene's shown panes.
    pub(crate) runs: Vec<Run>,
    pub(crate) clock: Clock,
    pub(crate) camera: Camera,
    pub(crate) history: History,
    pub(crate) lab: Lab,
    pub(crate) handling: Handling,
    /// Where the scene's graph lies, if it is one.
    pub(crate) drawing: Option<Drawing>,
    pub(crate) stroke: Option<Stroke>,
    /// Counts changes to the scene.
    pub(crate) revision: u32,
    /// What the last [`Studio::open`] replaced, until autosave has taken it.
    pub(crate) replaced: Option<Scene>,
    /// The problem as it was opened, before any edit.
    pub(crate) opened: Problem,
}

impl Studio {
    pub fn new(scene: Scene) -> Self {
        let mut studio = Self {
            preferences: Preferences::default(),
            pointed: None,
            spotlight: Vec::new(),
            figures: false,
            clock: Clock::at(scene.step),
            opened: scene.problem.clone(),
            scene,
            runs: Vec::new(),
            camera: Camera::default(),
            history: History::default(),
            lab: Lab::default(),
            handling: Handling::default(),
            drawing: None,
            stroke: None,
            revision: 0,
            replaced: None,
        };
        studio.restart_searches();
        studio
    }

    pub fn prefer(&mut self, preferences: Preferences) {
        self.preferences = preferences;
        if !preferences.fine && self.moment().looked.is_some() {
            self.seek(self.moment().step);
        }
    }

    /// The scene as it would be saved now.
    pub fn scene(&self) -> Scene {
        Scene { step: self.wanted_step(), ..self.scene.clone() }
    }

    /// Shows another scene at its own step. Undo brings the old one back.
    pub fn open(&mut self, scene: Scene) {
        self.history.remember(self.scene());
        self.replaced = Some(self.scene());
        self.show(scene);
    }

    /// Shows another scene at its own step, and keeps no way back.
    pub fn show(&mut self, scene: Scene) {
        self.runs.clear();
        (self.clock, self.camera) = (Clock::at(scene.step), Camera::default());
        (self.stroke, self.drawing, self.opened) = (None, None, scene.problem.clone());
        self.apply(|old| *old = scene);
    }

    /// Changes the scene as one step of undo, and searches again.
    pub fn edit(&mut self, change: impl FnOnce(&mut Scene)) {
        let before = self.scene.clone();
        self.apply(change);
        if self.scene != before {
            self.history.remember(before);
        }
    }

    /// As [`Studio::edit`], but a change that fails leaves everything as it was.
    pub fn try_edit<E>(
        &mut self,
        change: impl FnOnce(&mut Scene) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut scene = self.scene.clone();
        change(&mut scene)?;
        self.edit(|old| *old = scene);
        Ok(())
    }

    /// Changes the scene without a step of undo, as the later moves of a drag do.
    pub(crate) fn apply(&mut self, change: impl FnOnce(&mut Scene)) {
        let (sites, size) = (self.scene.problem.world.sites(), self.scene.problem.world.size());
        self.hold_end();
        // The searches share the map. Dropping them first lets it change in place.
        self.runs.clear();
        change(&mut self.scene);
        crate::games::tidy(&mut self.scene);
        if (sites, size) != (self.scene.problem.world.sites(), self.scene.problem.world.size()) {
            self.pointed = None;
            self.spotlight.clear();
        }
        if size != self.scene.problem.world.size() {
            self.camera.fit();
        }
        self.revision += 1;
        self.restart_searches();
    }

    /// Switches between the single search and the panes.
    pub fn set_compare(&mut self, compare: bool) {
        if self.scene.compare != compare {
            self.runs.clear();
            self.clock = Clock::at(0);
            self.apply(|scene| scene.compare = compare);
        }
    }

    fn restart_searches(&mut self) {
        self.redraw_graph();
        self.runs = Run::all(&self.scene);
        self.clock.halted = false;
        self.sync();
    }
}
