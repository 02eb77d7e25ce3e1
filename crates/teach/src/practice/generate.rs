//! Exercises from a seed: small worlds are drawn until one has what its level promises.

use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use stepstar_formats::Scene;
use stepstar_search::{
    Algorithm, Corners, Cost, Decimal, Diagonal, Edge, Fate, GRASS, GROUND, Graph, Grid, Method,
    Moves, Node, Problem, Rules, Search, Size, Vertex, WALL, World,
};

use crate::TeachError;
use crate::standings::Standings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Level {
    #[default]
    Easy,
    /// Has a tie and a detour.
    Medium,
    /// Also changes a node on OPEN, if the algorithm ever does, however ties are broken.
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Ground {
    #[default]
    Grid,
    Graph,
}

/// The same recipe gives the same scene on every machine, in every release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Recipe {
    pub seed: u32,
    pub level: Level,
    pub ground: Ground,
    pub algorithm: Algorithm,
}

impl Recipe {
    pub fn scene(self) -> Result<Scene, TeachError> {
        let method = Method::from(self.algorithm);
        crate::require_lecture_algorithm(&method)?;
        let mut rng = Rng::with_seed(u64::from(self.seed) << 2 | self.level as u64);
        loop {
            let problem = match self.ground {
                Ground::Grid => self.grid(&mut rng),
                Ground::Graph => self.graph(&mut rng),
            };
            if self.suits(&problem, &method).is_some() {
                return Ok(Scene { search: self.algorithm.into(), ..Scene::new(problem) });
            }
        }
    }

    /// How many steps its search takes under the default tie rule.
    pub fn steps(self) -> RangeInclusive<u32> {
        let is_direct = matches!(self.algorithm, Algorithm::Greedy | Algorithm::LocalBest);
        let least = match (self.ground, self.level) {
            (Ground::Graph, level) if is_direct => 4 + level as u32,
            (Ground::Graph, level) => 4 + 2 * level as u32,
            (Ground::Grid, Level::Hard) if is_direct => 8,
            (Ground::Grid, level) => 5 + 3 * level as u32,
        };
        least..=least + 1 + u32::from(self.ground == Ground::Grid)
    }

    fn suits(self, problem: &Problem, method: &Method) -> Option<()> {
        let mut search = problem.search(method).ok()?;
        let solution = search.advance(*self.steps().end())?.clone();
        let moves = solution.path.len().checked_sub(1)?;
        let least_moves = if self.level == Level::Easy { 2 } else { 3 };
        (self.steps().contains(&solution.effort.expanded) && moves >= least_moves).then_some(())?;
        if self.level == Level::Easy {
            return Some(());
        }
        // Every tie-breaking takes the same steps as far as the first tie, so all of them meet it.
        let start = Standings::new(problem, method.algorithm.into());
        let mut standings = start.clone();
        let has_tie = problem.search(method).ok()?.any(|step| {
            let is_tied = standings.allowed().nth(1).is_some();
            standings.note(&step);
            is_tied
        });
        let can_update = self.algorithm.uses_revisit() || self.algorithm == Algorithm::Dfs;
        let needs_update = self.level == Level::Hard && can_update;
        let search = problem.search(method).ok()?;
        (has_tie && has_detour(problem)? && (!needs_update || must_update(&search, &start)))
            .then_some(())
    }

    fn grid(self, rng: &mut Rng) -> Problem {
        let (width, walls, grass) = match self.level {
            Level::Easy => (5, 22, 0),
            Level::Medium => (6, 28, 0),
            Level::Hard => (6, 28, 14),
        };
        let size = Size { width, height: width };
        let is_weighted = self.algorithm.uses_revisit();
        let mut terrain: Vec<u8> = (0..size.area())
            .map(|_| match rng.u32(0..100) {
                roll if roll < walls => WALL,
                roll if roll < walls + grass && is_weighted => GRASS,
                _ => GROUND,
            })
            .collect();
        let (start, goal) = (rng.u32(0..width * width), rng.u32(0..width * width));
        (terrain[start as usize], terrain[goal as usize]) = (GROUND, GROUND);
        let rules = match self.level {
            Level::Easy => Rules { moves: Moves::Four, ..Rules::default() },
            // Only unequal lengths let Dijkstra improve a tile.
            Level::Hard if is_weighted => {
                Rules { diagonal: Diagonal::Fourteen, corners: Corners::Avoid, ..Rules::default() }
            }
            _ => Rules::default(),
        };
        Problem { world: Grid::from_terrain(size, terrain).into(), rules, start, goal }
    }

    /// Nodes on a lattice, joined without crossings. No edge costs less than the h that it spans.
    fn graph(self, rng: &mut Rng) -> Problem {
        let (columns, rows) = [(3, 2), (3, 3), (4, 3)][self.level as usize];
        let (start, goal) = (rng.u32(0..rows) * columns, rng.u32(0..rows) * columns + columns - 1);
        let mut letters = "ABCDEFHJKLMN".chars();
        let vertices = (0..rows * columns).map(|node| {
            let (across, down) =
                (columns - 1 - node % columns, (node / columns).abs_diff(goal / columns));
            let letter = match node {
                _ if node == start => Some('S'),
                _ if node == goal => Some('G'),
                _ => letters.next(),
            };
            Vertex {
                name: letter.into_iter().collect(),
                h: Decimal::whole(2 * across.max(down) + across.min(down)),
                at: Some([f64::from(node % columns) * 160.0, f64::from(node / columns) * 160.0]),
            }
        });
        let vertices: Vec<Vertex> = vertices.collect();
        let mut edges = Vec::new();
        for node in 0..rows * columns {
            let (right, down) = (node % columns + 1 < columns, node / columns + 1 < rows);
            let slant =
                if rng.bool() { (node, node + columns + 1) } else { (node + 1, node + columns) };
            let ways = [
                (right, (node, node + 1), 2),
                (down, (node, node + columns), 2),
                (right && down, slant, 3),
            ];
            for (exists, (from, to), least) in ways {
                if exists && rng.u32(0..100) < 95 - 12 * least {
                    let cost = Decimal::whole(least + rng.u32(0..3) * rng.u32(0..4));
                    edges.push(Edge { from, to, cost, both_ways: true });
                }
            }
        }
        // Every node then scans its neighbours in alphabetical order, which a sheet can say in a line.
        edges.sort_by_key(|edge| {
            let [from, to] = [edge.from, edge.to].map(|node| &vertices[node as usize].name);
            (from.min(to), from.max(to))
        });
        let graph = Graph::new(vertices, edges).expect("a dozen nodes are within the limits");
        Problem { world: graph.into(), rules: Rules::default(), start, goal }
    }
}

/// Whether the search changes a node on OPEN before it ends, however its ties are broken.
fn must_update(search: &Search, standings: &Standings) -> bool {
    search.solution().is_none()
        && standings.allowed().all(|node| {
            let (mut search, mut standings) = (search.clone(), standings.clone());
            let Some(step) = search.choose(node) else { return false };
            standings.note(&step);
            step.neighbours.iter().any(|near| matches!(near.fate, Fate::Improved | Fate::Moved))
                || must_update(&search, &standings)
        })
}

/// Whether every cheapest path takes more moves than the most direct way would.
fn has_detour(problem: &Problem) -> Option<bool> {
    let mut direct = problem.clone();
    if let World::Grid(grid) = &problem.world {
        direct.world = Grid::new(grid.size()).into();
    }
    let fewest_moves = direct.search(&Algorithm::Bfs.into()).ok()?.finish().path.len() - 1;
    let mut search = problem.search(&Algorithm::Dijkstra.into()).ok()?;
    let cheapest = search.finish().cost?;
    // Each round extends the least costs of reaching each node by one move.
    let mut costs = vec![None; problem.world.sites()];
    costs[problem.start as usize] = Some(Cost::ZERO);
    for _ in 0..fewest_moves {
        let by_way_of =
            |from: Node, to| Some(costs[from as usize]? + search.move_cost(from, to)?.ok()?);
        let nodes = 0..costs.len() as Node;
        let least = |to| nodes.clone().filter_map(|from| by_way_of(from, to)).min();
        costs = nodes.clone().map(least).collect();
    }
    Some(costs[problem.goal as usize] != Some(cheapest))
}
