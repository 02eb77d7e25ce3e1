//! Bringing scenes in, and what is needed to keep them.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use stepstar_formats::{
    Content, End, Form, Legend, ReadError, Scenario, Scene, Value, code, read, symbol,
};
use stepstar_search::{Problem, Size, World};
use tsify::Tsify;

use crate::Studio;

/// As much of an ambiguous matrix as its preview shows.
const PREVIEW: Size = Size { width: 24, height: 12 };
/// The most tiles along a thumbnail's side.
const THUMBNAIL_SIDE: u32 = 48;

/// What a text held. It is plain data, so that another thread can do the reading.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Imported {
    /// `picked` are the ends that the text left out.
    Scene {
        json: String,
        form: Form,
        picked: Vec<End>,
        linked: bool,
    },
    /// `corner` is its top left part, as indexes into `values`.
    Unclear {
        size: Size,
        values: Vec<Value>,
        corner: Vec<Vec<u8>>,
    },
    Scenarios {
        list: Vec<Scenario>,
    },
}

pub fn import(
    text: &str,
    name: Option<&str>,
    legend: Option<&Legend>,
) -> Result<Imported, ReadError> {
    Ok(match read(text, name, legend)? {
        Content::Draft(mut draft) => {
            let picked =
                [End::Start, End::Goal].into_iter().filter(|&end| !draft.has(end)).collect();
            let form = draft.form;
            draft.pick_ends()?;
            let mut scene = draft.finish()?;
            if form == Form::MovingAi {
                // A `.scen` file knows its map by this name.
                scene.title = name.unwrap_or_default().into();
            }
            let linked = form == Form::Scene && code::kind(text).is_some() && !text.contains('{');
            Imported::Scene { json: scene.to_compact_json(), form, picked, linked }
        }
        Content::Unclear(matrix) => {
            let rows =
                matrix.cells.chunks(matrix.size.width as usize).take(PREVIEW.height as usize);
            let corner = rows.map(|row| row.iter().copied().take(PREVIEW.width as usize).collect());
            Imported::Unclear { corner: corner.collect(), size: matrix.size, values: matrix.values }
        }
        Content::Scenarios(list) => Imported::Scenarios { list },
    })
}

/// Where the user is in a scene. It changes too often to be stored with the map.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, Tsify)]
pub struct Bookmark {
    pub compare: bool,
    pub step: u32,
}

/// A scene without its [`Bookmark`], and what a list of scenes shows of it.
#[derive(Debug, Serialize, Tsify)]
pub struct Snapshot {
    pub json: String,
    /// Equal for equal scenes.
    pub digest: String,
    pub title: String,
    /// Absent for a graph.
    pub size: Option<Size>,
    pub sites: u32,
    /// The rows of a small drawn grid; none for other worlds.
    pub thumbnail: Vec<String>,
}

impl From<Scene> for Snapshot {
    fn from(scene: Scene) -> Self {
        let scene = Scene { compare: false, step: 0, ..scene };
        let (json, mut hasher) = (scene.to_compact_json(), DefaultHasher::new());
        json.hash(&mut hasher);
        let world = &scene.problem.world;
        Self {
            json,
            digest: format!("{:x}", hasher.finish()),
            title: scene.title.chars().take(100).collect(),
            size: world.size(),
            sites: world.sites() as u32,
            thumbnail: thumbnail(world),
        }
    }
}

fn thumbnail(world: &World) -> Vec<String> {
    let World::Grid(grid) = world else { return Vec::new() };
    let Size { width, height } = grid.size();
    let stride = width.max(height).div_ceil(THUMBNAIL_SIDE) as usize;
    let rows = grid.terrain().chunks(width as usize).step_by(stride);
    rows.map(|row| row.iter().step_by(stride).copied().map(symbol).collect()).collect()
}

impl Studio {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { compare: self.scene.compare, step: self.wanted_step() }
    }

    /// The scene that [`Studio::open`] last replaced, once: its latest edits may be unsaved.
    pub fn take_replaced(&mut self) -> Option<Scene> {
        self.replaced.take()
    }

    /// Opens a saved scene in the place that the user is in. Returns whether it was saved in the other.
    pub fn open_here(&mut self, scene: Scene) -> bool {
        let (compare, moved) = (self.scene.compare, self.scene.compare != scene.compare);
        self.open(Scene { compare, step: if moved { 0 } else { scene.step }, ..scene });
        moved
    }

    /// Opens a file that held only a world, with the algorithms on show.
    pub fn open_world(&mut self, scene: Scene) {
        if matches!(scene.problem.world, World::Board(_)) {
            // It keeps its own searches, since no others find the fewest turns.
            return self.open(Scene { compare: self.scene.compare, ..scene });
        }
        self.open_problem(scene.problem);
        self.scene.title = scene.title;
    }

    /// Sets the title and notes. A run of typing is one step of undo, and no search restarts.
    pub fn describe(&mut self, title: &str, notes: &str) {
        let is_typing = self.history.past.back().is_some_and(|last| {
            Scene {
                title: self.scene.title.clone(),
                notes: self.scene.notes.clone(),
                ..last.clone()
            } == self.scene
        });
        if !is_typing {
            self.history.remember(self.scene.clone());
        }
        let kept = |text: &str| text.chars().take(Scene::MAX_TEXT).collect();
        (self.scene.title, self.scene.notes) = (kept(title), kept(notes));
        self.revision += 1;
    }

    /// Moves the ends to those of one problem of a `.scen` file.
    pub fn pose(&mut self, scenario: &Scenario) -> Result<(), ReadError> {
        let ends = scenario.ends(&self.scene.problem.world)?;
        self.edit(|scene| (scene.problem.start, scene.problem.goal) = ends);
        Ok(())
    }

    /// Whether the scene is still that problem, so that its published cost applies.
    pub fn is_posed(&self, scenario: &Scenario) -> bool {
        let Scene { problem, threats, .. } = &self.scene;
        scenario.ends(&problem.world).is_ok_and(|(start, goal)| {
            threats.is_empty() && *problem == Problem { start, goal, ..self.opened.clone() }
        })
    }

    /// The start and the goal, as the user writes positions.
    pub fn end_labels(&self) -> [String; 2] {
        let problem = &self.scene.problem;
        [problem.start, problem.goal].map(|end| problem.world.label(end, self.preferences.coords))
    }
}
