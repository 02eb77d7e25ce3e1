//! A start and a goal for a map that has none.

use std::sync::Arc;

use stepstar_search::{Algorithm, Grid, Method, Node, Problem, Rules, World};

/// Two tiles many moves apart in the largest connected area; `None` if no two tiles connect.
pub fn far_apart(grid: &Arc<Grid>, rules: Rules) -> Option<(Node, Node)> {
    let method = Method::from(Algorithm::Bfs);
    let mut reached = vec![false; grid.size().area()];
    // Gives the size of an area, and its last tile to be reached.
    let flood = |start: Node, reached: &mut [bool]| {
        let problem = Problem { world: World::Grid(grid.clone()), rules, start, goal: start };
        let (mut tiles, mut last) = (0_usize, start);
        let visit = |node: Node, _| {
            reached[node as usize] = true;
            (tiles, last) = (tiles + 1, node);
        };
        problem.flood(&method, visit).ok().map(|()| (tiles, last))
    };
    let (mut largest, mut edge) = (1, None);
    for node in 0..grid.size().area() as Node {
        if !reached[node as usize] && !grid.is_wall(node) {
            let (tiles, last) = flood(node, &mut reached)?;
            if tiles > largest {
                (largest, edge) = (tiles, Some(last));
            }
        }
    }
    let (one, other) = (edge?, flood(edge?, &mut reached)?.1);
    Some((one.min(other), one.max(other)))
}
