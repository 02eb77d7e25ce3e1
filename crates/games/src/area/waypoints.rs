//! Waypoints, joined wherever one can walk straight from one to another.

use stepstar_search::{Decimal, Direction, Edge, Grid, Node, Problem, Size, Tile, World};

use super::walk::Ground;
use super::{Area, Network};
use crate::limits::{GameError, distinct};

pub const MOST_WAYPOINTS: u32 = 200;
/// The most corners that a suggestion uses.
const FEW: usize = 20;

pub fn check_waypoints(tiles: &[Tile], size: Size) -> Result<(), GameError> {
    distinct("waypoints", tiles.iter().copied(), MOST_WAYPOINTS, size)
}

/// `A` to `Z`, then `A2` to `Z2` and so on, without the start's `S` and the goal's `G`.
pub fn letter_names() -> impl Iterator<Item = String> {
    (1..u32::MAX).flat_map(|round| {
        let letters = ('A'..='Z').filter(|letter| !matches!(letter, 'S' | 'G'));
        letters.map(move |c| if round == 1 { c.to_string() } else { format!("{c}{round}") })
    })
}

/// The start, the goal and each waypoint that is on open ground, with their links.
pub(super) fn network(ground: &Ground, problem: &Problem, waypoints: &[Tile]) -> Network {
    let size = ground.grid.size();
    let ends = [(problem.start, "S".into()), (problem.goal, "G".into())];
    let named = waypoints
        .iter()
        .zip(letter_names())
        .filter_map(|(&tile, name)| Some((size.node(tile)?, name)));
    let mut stops: Vec<(Node, String)> = Vec::new();
    for stop in ends.into_iter().chain(named) {
        if !ground.grid.is_wall(stop.0) && stops.iter().all(|other| other.0 != stop.0) {
            stops.push(stop);
        }
    }
    let count = stops.len();
    let mut pairs: Vec<_> = (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b))).collect();
    pairs.sort_by_cached_key(|&(a, b)| {
        let (a, b) = (size.tile(stops[a].0), size.tile(stops[b].0));
        (a.row - b.row).pow(2) + (a.col - b.col).pow(2)
    });
    // Short links come first. A longer one that saves nothing over a stop on the way is clutter.
    let mut costs = vec![vec![None::<Decimal>; count]; count];
    let mut links = Vec::new();
    for (a, b) in pairs {
        let Some([there, back]) = ground.walk(stops[a].0, stops[b].0) else { continue };
        let as_cheap = |from: usize, via: usize, to: usize, direct: Decimal| {
            let legs = costs[from][via].zip(costs[via][to]);
            legs.is_some_and(|(first, second)| {
                first.thousandths() + second.thousandths() <= direct.thousandths() + 1
            })
        };
        if !(0..count).any(|via| as_cheap(a, via, b, there) && as_cheap(b, via, a, back)) {
            links.push((a as Node, b as Node, there, back));
        }
        (costs[a][b], costs[b][a]) = (Some(there), Some(back));
    }
    links.sort_unstable();
    let edges = links.into_iter().flat_map(|(from, to, cost, back)| {
        let reverse = Edge { from: to, to: from, cost: back, both_ways: false };
        let there = Edge { from, to, cost, both_ways: cost == back };
        std::iter::once(there).chain((cost != back).then_some(reverse))
    });
    (stops, edges.collect())
}

/// A few waypoints at the corners of walls. If those leave the goal out of reach, the bends of a
/// cheapest path are added, as far as [`MOST_WAYPOINTS`] allows.
pub fn suggest(problem: &Problem) -> Vec<Tile> {
    let World::Grid(grid) = &problem.world else { return Vec::new() };
    let mut tiles = corners(grid);
    tiles
        .retain(|&tile| ![problem.start, problem.goal].map(Some).contains(&grid.size().node(tile)));
    let mut spacing = 2;
    // Even a few corners are thinned, so that their cards have room.
    loop {
        let mut kept: Vec<Tile> = Vec::new();
        for &tile in &tiles {
            let near = |other: &Tile| {
                (other.row - tile.row).abs().max((other.col - tile.col).abs()) < spacing
            };
            if kept.len() <= FEW && !kept.iter().any(near) {
                kept.push(tile);
            }
        }
        if kept.len() <= FEW {
            tiles = kept;
            break;
        }
        spacing += spacing / 3 + 1;
    }
    let method = problem.reference_method();
    let path =
        |problem: &Problem| problem.search(&method).map(|mut search| search.finish().path.clone());
    if Area::Waypoints
        .of(problem, &method, &tiles)
        .and_then(|over| path(&over))
        .is_ok_and(|p| p.is_empty())
    {
        let bends = bends(&Ground::new(grid, problem.rules), &path(problem).unwrap_or_default());
        let bends: Vec<Tile> = bends.into_iter().map(|node| grid.size().tile(node)).collect();
        tiles.retain(|tile| !bends.contains(tile));
        tiles.splice(..0, bends);
        tiles.truncate(MOST_WAYPOINTS as usize);
    }
    let (stops, edges) = network(&Ground::new(grid, problem.rules), problem, &tiles);
    let linked = edges.iter().flat_map(|edge| [edge.from, edge.to]);
    let linked: Vec<Tile> = linked.map(|stop| grid.size().tile(stops[stop as usize].0)).collect();
    tiles.retain(|tile| linked.contains(tile));
    tiles
}

/// The open tiles from which one can look round a wall's corner.
fn corners(grid: &Grid) -> Vec<Tile> {
    let size = grid.size();
    let walls =
        (0..size.area() as Node).filter(|&node| grid.is_wall(node)).map(|node| size.tile(node));
    let around = walls.flat_map(|wall| {
        [Direction::NW, Direction::NE, Direction::SW, Direction::SE].into_iter().filter_map(
            move |way| {
                let tile = wall.towards(way);
                let sides = [Tile::new(wall.row, tile.col), Tile::new(tile.row, wall.col), tile];
                sides.into_iter().all(|side| grid.is_open(side)).then_some(tile)
            },
        )
    });
    around.collect()
}

/// The tiles at which a string pulled along `path` turns.
fn bends(ground: &Ground, path: &[Node]) -> Vec<Node> {
    let mut bends = Vec::new();
    for pair in path.windows(2) {
        let from = bends.last().copied().unwrap_or(path[0]);
        if bends.len() < MOST_WAYPOINTS as usize && ground.walk(from, pair[1]).is_none() {
            bends.push(pair[0]);
        }
    }
    bends
}
