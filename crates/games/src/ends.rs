//! A start and a goal for a map that has none.

use std::sync::Arc;

use stepstar_search::{Algorithm, Direction, Grid, Node, Problem, Rules, World};

/// Two tiles many moves apart in the largest connected area; `None` if no two tiles connect.
pub fn far_apart(grid: &Arc<Grid>, rules: Rules) -> Option<(Node, Node)> {
    let world = World::Grid(grid.clone());
    let one = farthest(&world, rules, in_largest_area(grid, rules)?)?;
    let other = farthest(&world, rules, one)?;
    Some((one.min(other), one.max(other)))
}

/// The node that is most moves from `start`; `None` if no move leads out of it.
pub fn farthest(world: &World, rules: Rules, start: Node) -> Option<Node> {
    let (problem, mut last) = (Problem { world: world.clone(), rules, start, goal: start }, start);
    problem.flood(&Algorithm::Bfs.into(), |node, _| last = node).ok()?;
    (last != start).then_some(last)
}

/// The first tile of the largest area. A search for each would set up a whole map's tables for
/// every speck, and a noisy map has a million of those.
fn in_largest_area(grid: &Grid, rules: Rules) -> Option<Node> {
    let (size, exits) = (grid.size(), grid.exits(rules.corners));
    let moves = Direction::ALL.iter().filter(|&&direction| rules.allows(direction));
    let strides: Vec<(u8, i32)> = moves
        .map(|&way| (1 << way as u8, way.offset().0 * size.width as i32 + way.offset().1))
        .collect();
    let (mut reached, mut area) = (vec![false; size.area()], Vec::new());
    let (mut largest, mut first) = (1, None);
    for seed in (0..size.area() as Node).filter(|&node| !grid.is_wall(node)) {
        if std::mem::replace(&mut reached[seed as usize], true) {
            continue;
        }
        area.push(seed);
        let mut tiles = 0;
        while let Some(node) = area.pop() {
            tiles += 1;
            for &(_, stride) in strides.iter().filter(|(bit, _)| exits[node as usize] & bit != 0) {
                let next = node.wrapping_add_signed(stride);
                if !std::mem::replace(&mut reached[next as usize], true) {
                    area.push(next);
                }
            }
        }
        if tiles > largest {
            (largest, first) = (tiles, Some(seed));
        }
    }
    first
}
