//! Programs as students write them, sharing no code with the engine.

use std::fmt::Write;

use fastrand::Rng;
use stepstar_search::{Algorithm, Method, Problem};

pub type Tile = (i64, i64);

/// Digits are costs and 0 is a wall. A straight move is 10 long and a diagonal 14.
#[derive(Clone, Debug)]
pub struct Maze {
    pub rows: Vec<Vec<i64>>,
    pub start: Tile,
    pub goal: Tile,
}

#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is one independent habit")]
pub struct Student {
    pub algorithm: Algorithm,
    pub diagonals: bool,
    pub h: Option<fn(i64, i64) -> i64>,
    pub updates: bool,
    pub reopens: bool,
    pub stops_on_generate: bool,
    pub marks_on_push: bool,
    pub prints_stale: bool,
}

pub struct Output {
    pub order: Vec<Tile>,
    pub path: Vec<Tile>,
    /// For each line of `order`, what else could have been taken.
    pub tied: Vec<Vec<Tile>>,
}

impl Maze {
    pub fn random(rng: &mut Rng) -> Self {
        let (height, width) = (rng.i64(3..9), rng.i64(3..9));
        let costs: &[i64] = if rng.bool() { &[0, 1, 1, 1] } else { &[0, 1, 1, 1, 3, 5] };
        let mut rows: Vec<Vec<i64>> = (0..height)
            .map(|_| (0..width).map(|_| costs[rng.usize(..costs.len())]).collect())
            .collect();
        let (start, goal) = ((rng.i64(0..height), 0), (rng.i64(0..height), width - 1));
        for (row, col) in [start, goal] {
            rows[row as usize][col as usize] = 1;
        }
        Self { rows, start, goal }
    }

    fn cost(&self, (row, col): Tile) -> i64 {
        *self.rows.get(row as usize).and_then(|cells| cells.get(col as usize)).unwrap_or(&0)
    }

    pub fn problem(&self, diagonals: bool) -> Problem {
        let mut text = String::new();
        for (cells, row) in self.rows.iter().zip(0..) {
            text.extend(cells.iter().zip(0..).map(|(&cost, col)| match cost {
                _ if (row, col) == self.start => 'S',
                _ if (row, col) == self.goal => 'G',
                0 => '#',
                1 => '.',
                _ => (b'0' + cost as u8) as char,
            }));
            text.push('\n');
        }
        let moves = if diagonals { "8" } else { "4" };
        setting(&text, &[("moves", moves), ("diagonal", "14"), ("corners", "squeeze")]).0
    }
}

pub fn setting(text: &str, options: &[(&str, &str)]) -> (Problem, Method) {
    let mut draft = stepstar_formats::read(text, None, None).unwrap().draft().unwrap();
    for (name, value) in options {
        draft.set(name, value, stepstar_search::Coords::Rc1).unwrap();
    }
    let scene = draft.finish().unwrap();
    (scene.problem, scene.search.method)
}

pub fn print(tiles: &[Tile]) -> String {
    tiles.iter().fold(String::new(), |mut text, (row, col)| {
        writeln!(text, "({}, {})", row + 1, col + 1).unwrap();
        text
    })
}

impl Student {
    pub fn correct(algorithm: Algorithm, diagonals: bool) -> Self {
        let by_cost = matches!(algorithm, Algorithm::AStar | Algorithm::Dijkstra);
        Self {
            algorithm,
            diagonals,
            h: None,
            updates: by_cost,
            reopens: by_cost,
            stops_on_generate: false,
            marks_on_push: algorithm != Algorithm::Dfs,
            prints_stale: false,
        }
    }

    fn key(&self, maze: &Maze, tile: Tile, s: i64, pushed_at: i64) -> i64 {
        let (down, right) = (maze.goal.0 - tile.0, maze.goal.1 - tile.1);
        let saving = if self.diagonals { 6 * down.abs().min(right.abs()) } else { 0 };
        let h = self.h.map_or(10 * (down.abs() + right.abs()) - saving, |h| h(down, right));
        match self.algorithm {
            Algorithm::AStar => s + h,
            Algorithm::Dijkstra => s,
            Algorithm::Bfs => pushed_at,
            Algorithm::Dfs => -pushed_at,
            _ => h,
        }
    }

    /// A search on a lazy heap, with ties broken at random.
    pub fn run(&self, maze: &Maze, rng: &mut Rng) -> Output {
        let mut heap = vec![(0, maze.start, 0)];
        let mut best = std::collections::HashMap::from([(maze.start, (0, maze.start))]);
        let mut closed = std::collections::HashSet::new();
        let mut out = Output { order: Vec::new(), path: Vec::new(), tied: Vec::new() };
        let (mut clock, mut found) = (0, false);
        while let Some(least) = heap.iter().map(|entry| entry.0).min().filter(|_| !found) {
            let tied: Vec<usize> = (0..heap.len()).filter(|&at| heap[at].0 == least).collect();
            let others = tied.iter().map(|&at| heap[at].1).collect();
            let (_, tile, s) = heap.swap_remove(tied[rng.usize(..tied.len())]);
            let is_stale = closed.contains(&tile);
            if !is_stale || self.prints_stale {
                out.order.push(tile);
                out.tied.push(others);
            }
            if is_stale {
                continue;
            }
            closed.insert(tile);
            found = tile == maze.goal;
            clock += 1;
            if self.algorithm == Algorithm::LocalBest {
                for (_, other, _) in heap.drain(..) {
                    best.remove(&other);
                }
            }
            for (down, right) in
                (0..9).map(|at| (at / 3 - 1, at % 3 - 1)).filter(|_| tile != maze.goal)
            {
                let (next, is_diagonal) = ((tile.0 + down, tile.1 + right), down * right != 0);
                if next == tile || maze.cost(next) == 0 || is_diagonal && !self.diagonals {
                    continue;
                }
                let s = s + maze.cost(next) * if is_diagonal { 14 } else { 10 };
                let pushes = match best.get(&next) {
                    None => true,
                    Some(old) if closed.contains(&next) => self.reopens && s < old.0,
                    Some(old) => self.updates && s < old.0 || !self.marks_on_push,
                };
                if pushes {
                    closed.remove(&next);
                    best.insert(next, (s, tile));
                    heap.push((self.key(maze, next, s, clock), next, s));
                    found |= self.stops_on_generate && next == maze.goal;
                }
            }
        }
        let up = |tile: &Tile| (*tile != maze.start).then(|| best[tile].1);
        out.path = std::iter::successors(found.then_some(maze.goal), up).collect();
        out.path.reverse();
        out
    }
}
