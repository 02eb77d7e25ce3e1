//! The stored form of a scene. Whatever version 1 has ever meant, it must always mean.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use stepstar_games::area::{self, Area};
use stepstar_games::influence::Threats;
use stepstar_games::vehicle::Vehicle;
use stepstar_search::{Coords, GROUND, Rules, SearchError, Tile, World, set_option};

use crate::error::{check_chars, excerpt};
use crate::{
    Cause, Draft, Form, Meaning, Pane, ReadError, Scene, board, code, drawn, graph, parse_json,
};

const VERSION: u32 = 1;
/// The most characters of an option or a position, which a refusal may have to repeat.
const MAX_SETTING: usize = 1000;

type Options = Map<String, Value>;

/// Every key but the version is left out while it has its default.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    stepstar: u32,
    #[serde(skip_serializing_if = "is_default")]
    title: String,
    #[serde(skip_serializing_if = "is_default")]
    notes: String,
    #[serde(skip_serializing_if = "is_default")]
    grid: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    graph: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    board: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    start: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    goal: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    rules: Options,
    #[serde(skip_serializing_if = "is_default")]
    threats: Threats,
    #[serde(skip_serializing_if = "is_default")]
    vehicle: Option<Vehicle>,
    #[serde(skip_serializing_if = "is_default")]
    waypoints: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    search: Options,
    #[serde(skip_serializing_if = "is_default")]
    panes: Option<Vec<Options>>,
    #[serde(skip_serializing_if = "is_default")]
    compare: bool,
    #[serde(skip_serializing_if = "is_default")]
    step: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Scene {
    /// The kind of [`code`] that holds a scene.
    pub const CODE: &str = "scene";
    /// The most characters of a title or of notes: a page cannot lay out megabytes.
    pub const MAX_TEXT: usize = 20_000;

    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        SceneReader::new(text)?.finish()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&File::from(self)).expect("a scene is plain data") + "\n"
    }

    /// Reads a code, or a link or message that holds one.
    pub fn from_code(text: &str) -> Result<Self, ReadError> {
        Self::from_json(&code::unpack(text, Self::CODE)?)
    }

    pub fn to_code(&self) -> String {
        code::pack(Self::CODE, &self.to_compact_json())
    }

    /// As [`Scene::to_json`], on one line.
    pub fn to_compact_json(&self) -> String {
        serde_json::to_string(&File::from(self)).expect("a scene is plain data")
    }
}

/// Reads a scene file in slices. Only a large graph needs more than one.
pub struct SceneReader {
    file: File,
    graph: graph::Reader,
    /// How many of the graph's lines have been read.
    done: usize,
}

impl SceneReader {
    pub fn new(text: &str) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Header {
            #[serde(default)]
            stepstar: u32,
        }
        // The version comes first, since a newer scene may have any keys.
        match parse_json::<Header>(text)?.stepstar {
            0 => Err(Cause::NotAScene.into()),
            VERSION => {
                Ok(Self { file: parse_json(text)?, graph: graph::Reader::default(), done: 0 })
            }
            version => Err(Cause::Newer { version }.into()),
        }
    }

    /// Reads up to `lines` more lines, and says whether any are left.
    pub fn advance(&mut self, lines: usize) -> Result<bool, ReadError> {
        let rest = &self.file.graph.as_deref().unwrap_or_default()[self.done..];
        let slice = &rest[..lines.min(rest.len())];
        self.graph.read(numbered(slice, self.done)).map_err(|error| error.within("graph"))?;
        self.done += slice.len();
        Ok(slice.len() < rest.len())
    }

    pub fn finish(mut self) -> Result<Scene, ReadError> {
        let draft = match (&self.file.grid, &self.file.graph, &self.file.board) {
            (Some(rows), None, None) => drawn::read(numbered(rows, 0), Meaning::drawn, Form::Scene)
                .map_err(|error| error.within("grid")),
            (None, None, Some(rows)) => {
                board::read(numbered(rows, 0)).map_err(|e| e.within("board"))
            }
            (None, Some(_), None) => {
                self.advance(usize::MAX)?;
                self.graph.finish().map_err(|error| error.within("graph"))
            }
            _ => Err(Cause::NotAScene.into()),
        };
        self.file.into_scene(draft?)
    }
}

fn numbered(rows: &[String], before: usize) -> impl Iterator<Item = (u32, &str)> {
    (before as u32 + 1..).zip(rows.iter().map(String::as_str))
}

impl File {
    fn into_scene(self, mut draft: Draft) -> Result<Scene, ReadError> {
        for (key, text) in [("title", &self.title), ("notes", &self.notes)] {
            check_chars(text, Scene::MAX_TEXT).map_err(|e| ReadError::from(e).within(key))?;
        }
        for (key, place) in [("start", &self.start), ("goal", &self.goal)] {
            if let Some(place) = place {
                check_chars(place, MAX_SETTING).map_err(|e| ReadError::from(e).within(key))?;
                draft.set(key, place, Coords::Rc1).map_err(|e| ReadError::from(e).within(key))?;
            }
        }
        let mut scene = draft.finish()?;
        scene.problem.rules = read_rules(&self.rules).map_err(|error| error.within("rules"))?;
        scene.search = read_pane(&self.search).map_err(|error| error.within("search"))?;
        if let Some(panes) = self.panes {
            if !Scene::PANES.contains(&panes.len()) {
                let (least, most) = (*Scene::PANES.start() as u32, *Scene::PANES.end() as u32);
                return Err(Cause::PaneCount { least, most }.into());
            }
            let panes = panes.iter().map(read_pane).collect::<Result<_, _>>();
            scene.panes = panes.map_err(|error| error.within("panes"))?;
        }
        let world = &scene.problem.world;
        self.threats.check(world).map_err(|error| ReadError::from(error).within("threats"))?;
        if let Some(vehicle) = &self.vehicle {
            vehicle.check(world).map_err(|error| ReadError::from(error).within("vehicle"))?;
        }
        let waypoints =
            read_waypoints(&self.waypoints, world).map_err(|e| e.within("waypoints"))?;
        Ok(Scene {
            waypoints,
            threats: self.threats,
            vehicle: self.vehicle,
            title: self.title,
            notes: self.notes,
            compare: self.compare,
            step: self.step,
            ..scene
        })
    }
}

fn read_waypoints(places: &[String], world: &World) -> Result<Vec<Tile>, ReadError> {
    places.iter().try_for_each(|place| check_chars(place, MAX_SETTING))?;
    let Some(size) = world.size() else {
        return places.first().map_or(Ok(Vec::new()), |place| {
            Err(SearchError::BadPosition { text: excerpt(place) }.into())
        });
    };
    let tiles =
        places.iter().map(|place| Coords::Rc1.read(place, size).map(|node| size.tile(node)));
    let tiles = tiles.collect::<Result<Vec<_>, _>>()?;
    area::check_waypoints(&tiles, size)?;
    Ok(tiles)
}

/// Each option that is set, with its value as text.
fn settings(options: &Options) -> impl Iterator<Item = Result<(&str, String), Cause>> {
    options.iter().filter(|(_, value)| !value.is_null()).map(|(name, value)| {
        let text = value.as_str().map_or_else(|| excerpt(&value.to_string()), str::to_owned);
        check_chars(name, MAX_SETTING)?;
        check_chars(&text, MAX_SETTING).map(|()| (name.as_str(), text))
    })
}

fn read_rules(options: &Options) -> Result<Rules, ReadError> {
    let (mut rules, mut method) = Default::default();
    for setting in settings(options) {
        let (name, text) = setting?;
        set_option(&mut rules, &mut method, name, &text)?;
    }
    refuse_misplaced(&method, "search").map(|()| rules)
}

fn read_pane(options: &Options) -> Result<Pane, ReadError> {
    let (mut rules, mut pane) = (Rules::default(), Pane::default());
    for setting in settings(options) {
        match setting? {
            ("area", text) => pane.area = text.parse()?,
            (name, text) => set_option(&mut rules, &mut pane.method, name, &text)?,
        }
    }
    refuse_misplaced(&rules, "rules").map(|()| pane)
}

/// Ignoring an option under the wrong key would give a search other than the one written.
fn refuse_misplaced<T: Default + Serialize>(options: &T, home: &str) -> Result<(), ReadError> {
    match changed(options).into_iter().next() {
        Some((name, _)) => Err(Cause::Misplaced { name, home: home.into() }.into()),
        None => Ok(()),
    }
}

/// The options that differ from their defaults.
fn changed<T: Default + Serialize>(options: &T) -> Options {
    let fields = |options: &T| match serde_json::to_value(options) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("options are plain structs"),
    };
    let defaults = fields(&T::default());
    fields(options).into_iter().filter(|(name, value)| defaults.get(name) != Some(value)).collect()
}

fn write_pane(pane: &Pane) -> Options {
    let mut options = changed(&pane.method);
    if pane.area != Area::Fine {
        options.insert("area".into(), pane.area.to_string().into());
    }
    options
}

impl From<&Scene> for File {
    fn from(scene: &Scene) -> Self {
        let problem = &scene.problem;
        let usual_panes = scene.panes == Scene::new(problem.clone()).panes;
        let on_map =
            |tile: &&Tile| problem.world.size().is_some_and(|size| size.node(**tile).is_some());
        let mut file = Self {
            stepstar: VERSION,
            title: scene.title.clone(),
            notes: scene.notes.clone(),
            rules: changed(&problem.rules),
            threats: scene.threats.clone(),
            vehicle: scene.vehicle.clone(),
            waypoints: scene
                .waypoints
                .iter()
                .filter(on_map)
                .map(|&tile| Coords::Rc1.show(tile))
                .collect(),
            search: write_pane(&scene.search),
            panes: (!usual_panes).then(|| scene.panes.iter().map(write_pane).collect()),
            compare: scene.compare,
            step: scene.step,
            ..Self::default()
        };
        let name = |node| problem.world.name(node, Coords::Rc1);
        match &problem.world {
            World::Grid(grid) => {
                // A letter in a row stands for plain ground, and for one end only.
                let on_ground = |&node: &u32| grid.terrain()[node as usize] == GROUND;
                let start = Some(problem.start).filter(on_ground);
                let goal = Some(problem.goal).filter(on_ground).filter(|&n| n != problem.start);
                file.grid = Some(drawn::write(grid, [start, goal]));
                file.start = start.is_none().then(|| name(problem.start));
                file.goal = goal.is_none().then(|| name(problem.goal));
            }
            World::Board(cells) => {
                file.board = Some(board::write(cells));
                (file.start, file.goal) = (Some(name(problem.start)), Some(name(problem.goal)));
            }
            World::Graph(graph) => {
                file.graph = Some(graph::write(graph, problem.start, problem.goal));
            }
        }
        file
    }
}
