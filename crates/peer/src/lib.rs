//! The `pathfinding` crate as a careful user would call it: integer nodes and costs, and
//! successors that allocate nothing. Each search returns `[cost, expanded, path nodes]`.

use pathfinding::prelude::{astar, bfs, dfs, dijkstra};
use wasm_bindgen::prelude::*;

const ONE: u64 = 1_000_000_000;
const SQRT2: u64 = 1_414_213_562;
const MOVES: [(i32, i32); 8] =
    [(-1, 1), (-1, 0), (-1, -1), (0, 1), (0, -1), (1, 1), (1, 0), (1, -1)];

fn search<Moves: Iterator<Item = (u32, u64)>>(
    algorithm: &str,
    (start, goal): (u32, u32),
    moves: impl Fn(u32) -> Moves,
    h: impl Fn(u32) -> u64,
) -> Vec<f64> {
    let mut expanded = 1_u32;
    let mut expand = |&node: &u32| {
        expanded += 1;
        moves(node)
    };
    let is_goal = |&node: &u32| node == goal;
    let found = match algorithm {
        "astar" => astar(&start, expand, |&node| h(node), is_goal),
        "dijkstra" => dijkstra(&start, expand, is_goal),
        "bfs" => bfs(&start, |node| expand(node).map(|way| way.0), is_goal).map(|path| (path, 0)),
        _ => dfs(start, |node| expand(node).map(|way| way.0), is_goal).map(|path| (path, 0)),
    };
    let (path, cost) = found.unwrap_or_default();
    vec![cost as f64 / ONE as f64, expanded.into(), path.len() as f64]
}

/// 8 moves, diagonals of √2, and no cutting of corners.
#[wasm_bindgen]
pub struct Grid {
    width: i32,
    /// 0 is a wall. A ring of walls surrounds the map, so no move needs a bounds test.
    costs: Vec<u8>,
}

#[wasm_bindgen]
impl Grid {
    #[wasm_bindgen(constructor)]
    pub fn new(width: i32, costs: Vec<u8>) -> Self {
        Self { width, costs }
    }

    pub fn search(&self, algorithm: &str, start: u32, goal: u32) -> Vec<f64> {
        let width = self.width;
        let cost = |node: i32| u64::from(self.costs[node as usize]);
        let moves = |node: u32| {
            let node = node as i32;
            MOVES.into_iter().filter_map(move |(down, right)| {
                let (to, is_straight) = (node + down * width + right, down == 0 || right == 0);
                let is_clear = is_straight || cost(to - right) != 0 && cost(node + right) != 0;
                let length = if is_straight { ONE } else { SQRT2 };
                (cost(to) != 0 && is_clear).then(|| (to as u32, length * cost(to)))
            })
        };
        let place = |node: u32| (node / width as u32, node % width as u32);
        let (goal_row, goal_col) = place(goal);
        let octile = |node| {
            let (row, col) = place(node);
            let (dy, dx) = (row.abs_diff(goal_row), col.abs_diff(goal_col));
            ONE * u64::from(dx.max(dy)) + (SQRT2 - ONE) * u64::from(dx.min(dy))
        };
        search(algorithm, (start, goal), moves, octile)
    }
}

#[wasm_bindgen]
pub struct Graph {
    arcs: Vec<Vec<(u32, u64)>>,
    h: Vec<u64>,
}

#[wasm_bindgen]
impl Graph {
    /// `edges` holds from, to and cost for each two-way edge.
    #[wasm_bindgen(constructor)]
    pub fn new(edges: &[u32], h: &[u32]) -> Self {
        let mut arcs = vec![Vec::new(); h.len()];
        for &[from, to, cost] in edges.as_chunks().0 {
            arcs[from as usize].push((to, ONE * u64::from(cost)));
            arcs[to as usize].push((from, ONE * u64::from(cost)));
        }
        Self { arcs, h: h.iter().map(|&h| ONE * u64::from(h)).collect() }
    }

    pub fn search(&self, algorithm: &str, start: u32, goal: u32) -> Vec<f64> {
        let moves = |node: u32| self.arcs[node as usize].iter().copied();
        search(algorithm, (start, goal), moves, |node| self.h[node as usize])
    }
}
