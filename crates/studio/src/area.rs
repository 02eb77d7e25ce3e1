//! Panes that search large tiles or waypoints. Their nodes are not the scene's tiles, but each
//! stands on one.

use serde::Serialize;
use stepstar_formats::Scene;
use stepstar_games::GameError;
use stepstar_games::area::{Area, block_of, check_waypoints, least_side, suggest};
use stepstar_search::{
    Cost, Decimal, Diagonal, Graph, Heuristic, Node, SearchError, Size, Solution, World,
};
use tsify::Tsify;

use crate::Studio;
use crate::camera::tile_at;
use crate::paint::Point;
use crate::run::Run;

/// A pane's search area, on a map of tiles.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct AreaView {
    /// `fine`, `coarse-3` or `waypoints`.
    pub name: String,
    pub nodes: u32,
    /// The areas that suit this map.
    pub choices: Vec<String>,
}

/// The sites of the waypoints that suit a scene. On a large map it is long work.
pub fn suggested(scene: &Scene) -> Vec<Node> {
    let size = scene.problem.world.size();
    suggest(&scene.problem).into_iter().filter_map(|tile| size?.node(tile)).collect()
}

impl Run {
    /// Whether `own` differs from the cheapest cost only by the rounding of an area's edges.
    pub fn is_rounded_from(&self, best: Option<Cost>, own: &Solution) -> bool {
        let slack = Decimal::from_thousandths(own.path.len() as u32);
        self.tiles.is_some()
            && self.problem.rules.diagonal == Diagonal::Sqrt2
            && own.cost <= best.map(|best| best + slack.into())
            && own.cost.is_some()
    }

    /// The h that came with the graph, if the search goes by it.
    pub fn given_h(&self, node: Node) -> Option<Cost> {
        let World::Graph(graph) = &self.problem.world else { return None };
        let is_used = self.method.heuristic != Heuristic::Zero && self.area == Area::Fine;
        is_used.then(|| graph.vertices()[node as usize].h.into())
    }
}

impl Studio {
    /// The graph that `run` lays over the map, and the map's size.
    pub(crate) fn overlay<'a>(&self, run: &'a Run) -> Option<(&'a Graph, Size)> {
        match (&run.problem.world, &self.scene.problem.world) {
            (World::Graph(graph), World::Grid(grid)) => Some((graph, grid.size())),
            _ => None,
        }
    }

    /// The scene's tile or vertex on which a node of `run` stands.
    pub(crate) fn site_of(&self, run: &Run, node: Node) -> Node {
        let site = run.problem.world.site(node);
        self.overlay(run).map_or(site, |(graph, map)| {
            map.node(graph.vertices()[site as usize].tile()).unwrap_or(0)
        })
    }

    /// The node of `run` that covers a site of the scene.
    pub(crate) fn node_at(&self, run: &Run, site: Node) -> Option<Node> {
        let Some((graph, map)) = self.overlay(run) else { return Some(site) };
        let find = |tiles: u32| {
            let block = block_of(map, tiles, map.tile(site)).0;
            graph
                .vertices()
                .iter()
                .position(|vertex| block_of(map, tiles, vertex.tile()).0 == block)
        };
        let covering = || if let Area::Coarse(side) = run.area { find(side) } else { None };
        find(1).or_else(covering).map(|node| node as Node)
    }

    pub(crate) fn area_view(&self, run: &Run) -> Option<AreaView> {
        let World::Grid(grid) = &self.scene.problem.world else { return None };
        let (map, least) = (grid.size(), least_side(grid.size()));
        let sides = [2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 48, 64, 128].into_iter();
        let sides = sides.filter(|&side| side >= least && side < map.width.max(map.height)).take(5);
        let mut areas: Vec<Area> =
            [Area::Fine].into_iter().chain(sides.map(Area::Coarse)).collect();
        areas.extend(
            Some(run.area).filter(|area| matches!(area, Area::Coarse(_)) && !areas.contains(area)),
        );
        areas.push(Area::Waypoints);
        let nodes = run.problem.world.sites() as u32;
        Some(AreaView {
            name: run.area.to_string(),
            nodes,
            choices: areas.iter().map(Area::to_string).collect(),
        })
    }

    /// A map that has no waypoints yet is given some.
    pub fn set_area(&mut self, pane: usize, name: &str) -> Result<(), SearchError> {
        let area = name.parse()?;
        self.edit(|scene| {
            if area == Area::Waypoints && scene.waypoints.is_empty() {
                scene.waypoints = suggest(&scene.problem);
            }
            if let Some(pane) = scene.shown_mut().get_mut(pane) {
                pane.area = area;
            }
        });
        Ok(())
    }

    pub fn has_waypoints(&self) -> bool {
        !self.scene.waypoints.is_empty()
    }

    /// Has `pane` search these waypoints, which are [`suggested`] for the scene.
    pub fn use_waypoints(&mut self, pane: usize, sites: &[Node]) {
        let Some(size) = self.scene.problem.world.size() else { return };
        self.edit(|scene| {
            scene.waypoints = sites.iter().map(|&site| size.tile(site)).collect();
            if let Some(pane) = scene.shown_mut().get_mut(pane) {
                pane.area = Area::Waypoints;
            }
        });
    }

    pub fn clear_waypoints(&mut self) {
        self.edit(|scene| scene.waypoints.clear());
    }

    /// Adds or removes the waypoint on a tile, and has `pane` search waypoints if none does.
    pub fn toggle_waypoint(&mut self, pane: usize, at: Point) -> Result<(), GameError> {
        let (World::Grid(grid), tile) = (self.scene.problem.world.clone(), tile_at(at)) else {
            return Ok(());
        };
        self.try_edit(|scene| {
            scene.waypoints.retain(|&tile| grid.size().node(tile).is_some());
            match scene.waypoints.iter().position(|&other| other == tile) {
                Some(index) => drop(scene.waypoints.remove(index)),
                None if grid.is_open(tile) => scene.waypoints.push(tile),
                None => return Ok(()),
            }
            if scene.shown().iter().all(|pane| pane.area != Area::Waypoints)
                && let Some(pane) = scene.shown_mut().get_mut(pane)
            {
                pane.area = Area::Waypoints;
            }
            check_waypoints(&scene.waypoints, grid.size())
        })
    }
}
