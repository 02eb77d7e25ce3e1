//! Seeded maps. Only integers of fixed width are drawn, so a seed gives one map on every machine.

mod maze;
mod rooms;
mod terrain;

use std::sync::Arc;

use fastrand::Rng;
use stepstar_search::{
    Algorithm, GROUND, Grid, Moves, Node, Problem, Rules, Size, WALL, World, choice,
};

use crate::far_apart;

choice!(MapKind as "map" {
    Maze = "maze",
    Braid = "braid",
    Rooms = "rooms",
    Scatter = "scatter",
    Terrain = "terrain",
});

/// A map with a start and a goal that are connected under every move rule.
pub fn generate(kind: MapKind, size: Size, seed: u32) -> (Grid, Node, Node) {
    let rng = &mut Rng::with_seed(seed.into());
    let last = size.area() as Node - 1;
    match kind {
        MapKind::Maze => (maze::carve(size, false, rng), 0, last),
        MapKind::Braid => (maze::carve(size, true, rng), 0, last),
        MapKind::Rooms => (rooms::divide(size, rng), 0, last),
        MapKind::Terrain => (terrain::grow(size, rng), 0, last),
        MapKind::Scatter => {
            let tiles = (0..=last).map(|_| if rng.u32(..4) == 0 { WALL } else { GROUND });
            let mut grid = Arc::new(Grid::from_terrain(size, tiles.collect()));
            if size.width.min(size.height) > 256 && joins_corners(&mut grid) {
                return (Arc::unwrap_or_clone(grid), 0, last);
            }
            match far_apart(&grid, four_moves()) {
                Some((start, goal)) => (Arc::unwrap_or_clone(grid), start, goal),
                None => (Grid::new(size), 0, last),
            }
        }
    }
}

fn four_moves() -> Rules {
    Rules { moves: Moves::Four, ..Rules::default() }
}

/// Clears two far corners. They then nearly always connect, and a greedy search shows that far
/// sooner than a flood of a large map would.
fn joins_corners(grid: &mut Arc<Grid>) -> bool {
    let (width, goal) = (grid.size().width, grid.size().area() as Node - 1);
    for node in
        (0..36).map(|index| index / 6 * width + index % 6).flat_map(|node| [node, goal - node])
    {
        Arc::make_mut(grid).set(node, GROUND);
    }
    let problem = Problem { world: World::Grid(grid.clone()), rules: four_moves(), start: 0, goal };
    problem.search(&Algorithm::Greedy.into()).is_ok_and(|mut search| search.finish().cost.is_some())
}

/// As `Rng::shuffle`, which draws `usize` and so differs between wasm32 and 64-bit machines.
pub fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for index in 1..items.len() {
        items.swap(index, rng.u32(..=index as u32) as usize);
    }
}
