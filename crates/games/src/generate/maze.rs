//! Mazes. Junctions stand on even rows and columns, and passages are cut between them.

use fastrand::Rng;
use stepstar_search::{Board, Direction, GROUND, Grid, Node, Size, Tile, WALL};

/// A perfect maze has one way between any two tiles; a `braided` one has loops for dead ends.
pub fn carve(size: Size, braided: bool, rng: &mut Rng) -> Grid {
    let mut grid = Grid::from_terrain(size, vec![WALL; size.area()]);
    grid.set(0, GROUND);
    let mut trail = vec![Tile::default()];
    while let Some(&here) = trail.last() {
        match cut(&mut grid, here, rng, |grid, _, beyond| grid.is_wall(beyond)) {
            Some(next) => trail.push(next),
            None => drop(trail.pop()),
        }
    }
    if braided {
        for row in (0..size.height as i32).step_by(2) {
            for here in (0..size.width as i32).step_by(2).map(|col| Tile::new(row, col)) {
                let ways = Board::HEADINGS.iter().filter(|&&way| grid.is_open(here.towards(way)));
                if ways.count() == 1 {
                    cut(&mut grid, here, rng, |grid, passage, _| grid.is_wall(passage));
                }
            }
        }
    }
    // An even side leaves a spare row or column, through which the far corner is joined on.
    let corner = size.area() as Node - 1;
    grid.set(corner, GROUND);
    if size.width.is_multiple_of(2) {
        grid.set(corner - 1, GROUND);
    }
    grid
}

/// Cuts through to a random neighbouring junction for which `wanted(grid, passage, junction)`.
fn cut(
    grid: &mut Grid,
    here: Tile,
    rng: &mut Rng,
    wanted: impl Fn(&Grid, Node, Node) -> bool,
) -> Option<Tile> {
    let size = grid.size();
    let way = |direction: Direction| {
        let passage = here.towards(direction);
        let beyond = passage.towards(direction);
        let nodes = (size.node(passage)?, size.node(beyond)?);
        wanted(grid, nodes.0, nodes.1).then_some((nodes, beyond))
    };
    let ways = Board::HEADINGS.map(way);
    let last = (ways.iter().flatten().count() as u32).checked_sub(1)?;
    let ((passage, junction), beyond) = ways.into_iter().flatten().nth(rng.u32(..=last) as usize)?;
    grid.set(passage, GROUND);
    grid.set(junction, GROUND);
    Some(beyond)
}
