//! Editing the scene: painting tiles, moving the ends, new maps, options and panes.

pub(crate) mod history;

use std::sync::Arc;

use serde::Deserialize;
use stepstar_formats::{Pane, Scene};
use stepstar_games::generate::{MapKind, generate};
use stepstar_search::{
    Algorithm, GROUND, Grid, Moves, Node, Problem, Rules, SearchError, Size, Tile, WALL, World,
    set_option,
};
use tsify::Tsify;

use crate::Studio;
use crate::camera::tile_at;
use crate::games::threats::Threat;
use crate::paint::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Brush {
    /// 0 is a wall, and 1 to 9 a cost.
    Terrain(u8),
    Start,
    Goal,
    Threat(Threat),
}

/// A drag in progress.
pub(crate) struct Stroke {
    brush: Brush,
    last: Tile,
    /// Whether it has made its step of undo.
    remembered: bool,
}

impl Studio {
    /// Begins a stroke. On the start or goal it picks that up, whatever the brush.
    pub fn press(&mut self, brush: Brush, at: Point) {
        // The eraser takes an enemy away; any other brush of terrain picks it up.
        let grabs = brush != Brush::Terrain(GROUND)
            && matches!(brush, Brush::Terrain(_) | Brush::Threat(Threat::Enemy))
            && self.grab_enemy(tile_at(at));
        let (problem, site) = (&self.scene.problem, self.site_at(at));
        let brush = match brush {
            _ if grabs => Brush::Threat(Threat::Enemy),
            Brush::Terrain(_) if site == Some(problem.goal) => Brush::Goal,
            Brush::Terrain(_) if site == Some(problem.start) => Brush::Start,
            Brush::Terrain(terrain) => Brush::Terrain(terrain.min(9)),
            end => end,
        };
        self.stroke = Some(Stroke { brush, last: tile_at(at), remembered: false });
        match brush {
            Brush::Threat(threat) => self.place(threat, tile_at(at), true),
            _ => self.drag(&[at]),
        }
    }

    fn place(&mut self, threat: Threat, tile: Tile, is_press: bool) {
        let Some(threats) = self.placed(threat, tile, is_press) else { return };
        self.remember_stroke();
        self.apply(|scene| scene.threats = threats);
    }

    fn remember_stroke(&mut self) {
        if self
            .stroke
            .as_mut()
            .is_some_and(|stroke| !std::mem::replace(&mut stroke.remembered, true))
        {
            self.history.remember(self.scene.clone());
        }
    }

    /// Continues the stroke through every tile along `way`. The searches start again only once.
    pub fn drag(&mut self, way: &[Point]) {
        let (Some(stroke), World::Grid(grid)) = (&mut self.stroke, &self.scene.problem.world)
        else {
            return;
        };
        let (&Problem { start, goal, .. }, brush) = (&self.scene.problem, stroke.brush);
        let mut tiles = Vec::new();
        for to in way.iter().copied().map(tile_at) {
            tiles.extend(line(std::mem::replace(&mut stroke.last, to), to));
        }
        // An end or an enemy stays on the last open tile that it was dragged over.
        let last_open = tiles.iter().copied().rfind(|&tile| grid.is_open(tile));
        let erases = |node| {
            brush == Brush::Terrain(GROUND) && self.scene.threats.is_on(grid.size().tile(node))
        };
        let changed: Vec<Node> = match brush {
            Brush::Threat(threat) => {
                return last_open.map_or((), |tile| self.place(threat, tile, false));
            }
            Brush::Terrain(terrain) => tiles
                .into_iter()
                .filter_map(|tile| grid.size().node(tile))
                .filter(|&node| grid.terrain()[node as usize] != terrain || erases(node))
                .filter(|&node| terrain != WALL || (node != start && node != goal))
                .collect(),
            Brush::Start | Brush::Goal => last_open
                .and_then(|tile| grid.size().node(tile))
                .filter(|&node| node != if brush == Brush::Start { start } else { goal })
                .into_iter()
                .collect(),
        };
        let Some(&first) = changed.first() else { return };
        self.remember_stroke();
        let moves = self.moves_so_far();
        self.apply(|scene| match (brush, &mut scene.problem.world) {
            (Brush::Terrain(terrain), World::Grid(grid)) => {
                let grid = Arc::make_mut(grid);
                let tiles: Vec<_> = changed
                    .iter()
                    .map(|&node| (grid.size().tile(node), grid.terrain()[node as usize]))
                    .collect();
                if terrain == GROUND {
                    scene.threats.retain(|tile| tiles.iter().all(|old| old.0 != tile));
                }
                if let Some(vehicle) = &mut scene.vehicle {
                    vehicle.note(moves, tiles);
                }
                for node in changed {
                    grid.set(node, terrain);
                }
            }
            (Brush::Start, _) => scene.problem.start = first,
            _ => scene.problem.goal = first,
        });
    }

    pub fn release(&mut self) {
        self.stroke = None;
    }

    /// Takes back the stroke in progress, which turned out to be the first finger of a pinch.
    pub fn cancel_stroke(&mut self) {
        if self.stroke.take().is_some_and(|stroke| stroke.remembered) {
            self.undo();
            self.history.future.clear();
        }
    }

    /// Adds or cuts rows at the bottom and columns at the right.
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), SearchError> {
        let size = Size::new(width, height)?;
        let World::Grid(old) = self.scene.problem.world.clone() else { return Ok(()) };
        let mut terrain = vec![GROUND; size.area()];
        let kept = width.min(old.size().width) as usize;
        for (row, old_row) in
            terrain.chunks_mut(width as usize).zip(old.terrain().chunks(old.size().width as usize))
        {
            row[..kept].copy_from_slice(&old_row[..kept]);
        }
        let mut grid = Grid::from_terrain(size, terrain);
        self.edit(|scene| {
            for end in [&mut scene.problem.start, &mut scene.problem.goal] {
                let Tile { row, col } = old.size().tile(*end);
                *end = (row as u32).min(height - 1) * width + (col as u32).min(width - 1);
                if grid.is_wall(*end) {
                    grid.set(*end, GROUND);
                }
            }
            scene.problem.world = grid.into();
        });
        Ok(())
    }

    /// Opens a generated map, or with no `kind` an empty one, and keeps the searches.
    pub fn new_map(
        &mut self,
        kind: Option<MapKind>,
        width: u32,
        height: u32,
        seed: u32,
    ) -> Result<(), SearchError> {
        self.open_problem(generated(kind, width, height, seed)?);
        Ok(())
    }

    /// Opens another world in the place that the user is in, with the same algorithms.
    pub fn open_problem(&mut self, problem: Problem) {
        let fresh = |pane: &Pane| Pane::from(pane.method.algorithm);
        let Scene { search, panes, compare, .. } = &self.scene;
        let (search, panes) = (fresh(search), panes.iter().map(fresh).collect());
        self.open(Scene { search, panes, compare: *compare, ..Scene::new(problem) });
    }

    /// Sets an option of the rules, or of one shown pane.
    pub fn set_option(&mut self, pane: usize, name: &str, value: &str) -> Result<(), SearchError> {
        self.try_edit(|scene| {
            let mut rules = scene.problem.rules;
            let Some(pane) = scene.shown_mut().get_mut(pane) else { return Ok(()) };
            set_option(&mut rules, &mut pane.method, name, value)?;
            scene.problem.rules = rules;
            if rules.moves == Moves::Eight {
                for pane in scene.panes.iter_mut().chain([&mut scene.search]) {
                    pane.method.order = pane.method.order.completed();
                }
            }
            Ok(())
        })
    }

    pub(crate) fn can_have_panes(&self, count: usize) -> bool {
        self.scene.compare && Scene::PANES.contains(&count)
    }

    /// Adds a pane with an algorithm that is not yet on show.
    pub fn add_pane(&mut self) {
        let panes = &self.scene.panes;
        let unused =
            Algorithm::ALL.iter().find(|&&a| panes.iter().all(|pane| pane.method.algorithm != a));
        if let Some(&algorithm) = unused.filter(|_| self.can_have_panes(panes.len() + 1)) {
            self.edit(|scene| scene.panes.push(algorithm.into()));
        }
    }

    pub fn remove_pane(&mut self, pane: usize) {
        if pane < self.scene.panes.len() && self.can_have_panes(self.scene.panes.len() - 1) {
            self.edit(|scene| drop(scene.panes.remove(pane)));
        }
    }
}

/// A generated map, or with no `kind` an empty one.
pub fn generated(
    kind: Option<MapKind>,
    width: u32,
    height: u32,
    seed: u32,
) -> Result<Problem, SearchError> {
    let size = Size::new(width, height)?;
    let (grid, start, goal) =
        kind.map_or_else(|| empty_map(size), |kind| generate(kind, size, seed));
    // With 4 moves a cheapest path also looks shortest.
    let rules = Rules { moves: Moves::Four, ..Rules::default() };
    Ok(Problem { world: grid.into(), rules, start, goal })
}

fn empty_map(size: Size) -> (Grid, Node, Node) {
    let (middle, margin) = (size.height / 2 * size.width, size.width / 8);
    (Grid::new(size), middle + margin, middle + size.width - 1 - margin)
}

/// The tiles from one to another, each touching the last.
fn line(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let (down, right) =
        (f64::from(to.row) - f64::from(from.row), f64::from(to.col) - f64::from(from.col));
    let length = down.abs().max(right.abs()).max(1.0);
    (0..=(length as u32).min(8 * Size::MAX_SIDE)).map(move |index| {
        let along = |first: i32, span: f64| {
            (f64::from(first) + span * f64::from(index) / length).round() as i32
        };
        Tile::new(along(from.row, down), along(from.col, right))
    })
}
