//! Jump points: on a grid of one cost, a node's neighbours are the tiles where a path may turn.
//!
//! Of equally cheap paths only the one that makes its *leading* moves first is followed: the
//! diagonals, or with 4 moves north and south. So a run turns only where a wall forces it to.

use std::sync::Arc;

use super::Space;
use super::grid::GridSpace;
use crate::{
    Corners, Cost, Direction, Method, Moves, Node, Problem, SearchError, Size, Solution, WALL,
    World,
};

/// A straight run of tiles that a step scanned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ray {
    pub from: Node,
    pub to: Node,
    /// Whether it ended at something worth stopping for, rather than at a wall or the edge.
    pub found: bool,
    /// Whether it looked sideways from another ray.
    pub sideways: bool,
}

/// A neighbour that only `at` leads to as cheaply, because `wall` blocks the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forced {
    pub at: Node,
    pub wall: Node,
    pub neighbour: Node,
}

/// All that one step of a jump point search looked at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scan {
    pub rays: Vec<Ray>,
    pub forced: Vec<Forced>,
}

/// What holds for a run in one direction. Sets of directions are bits, as in a tile's exits.
#[derive(Clone, Debug, Default)]
struct Run {
    stride: i32,
    cost: Cost,
    /// Where it looks from each of its tiles; only a leading move has any.
    sideways: Vec<Direction>,
    /// For each side: if the first way is shut and the second open, the second is forced.
    forcing: [(u8, u8); 2],
    /// The diagonal that opens with each forced side, where corners are avoided.
    beyond: [u8; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct JumpSpace {
    tiles: GridSpace,
    size: Size,
    exits: Arc<[u8]>,
    directions: Vec<Direction>,
    runs: [Run; 8],
    goal: Node,
}

fn bit(offset: (i32, i32)) -> u8 {
    Direction::along(offset).map_or(0, |way| 1 << way as u8)
}

impl JumpSpace {
    pub fn new(problem: &Problem, method: &Method) -> Result<Self, SearchError> {
        let World::Grid(grid) = &problem.world else { return Err(SearchError::JumpsNeedGrid) };
        let tiles = GridSpace::new(grid, problem, method, false)?;
        let (rules, price) = (problem.rules, grid.tile_cost(problem.start));
        let one_cost = if grid.is_plain() {
            true
        } else if grid.influence().is_empty() {
            let ground = grid.terrain()[problem.start as usize];
            // Without an early exit the compiler compares many tiles at once.
            grid.terrain().iter().fold(0, |odd, &t| odd | (t ^ ground).min(t ^ WALL)) == 0
        } else {
            (0..tiles.nodes() as Node).all(|n| grid.is_wall(n) || grid.tile_cost(n) == price)
        };
        if !one_cost {
            return Err(SearchError::JumpsNeedOneCost);
        }
        let four = rules.moves == Moves::Four;
        let corners = if four { Corners::Avoid } else { rules.corners };
        let runs = std::array::from_fn(|index| {
            let direction = Direction::ALL[index];
            let (down, right) = direction.offset();
            let sides = [(right, down), (-right, -down)];
            let mut run = Run {
                stride: down * grid.size().width as i32 + right,
                cost: rules.length(direction) * price,
                ..Run::default()
            };
            if direction.is_diagonal() {
                run.sideways =
                    [(0, right), (down, 0)].into_iter().filter_map(Direction::along).collect();
                if corners != Corners::Avoid {
                    run.forcing = [
                        (bit((0, -right)), bit((down, -right))),
                        (bit((-down, 0)), bit((-down, right))),
                    ];
                }
            } else if four && down != 0 {
                run.sideways = vec![Direction::E, Direction::W];
            } else if corners == Corners::Avoid {
                run.forcing = sides.map(|(r, c)| (bit((r - down, c - right)), bit((r, c))));
                run.beyond = sides.map(|(r, c)| bit((r + down, c + right)));
            } else {
                run.forcing = sides.map(|(r, c)| (bit((r, c)), bit((r + down, c + right))));
            }
            run
        });
        Ok(Self {
            tiles,
            size: grid.size(),
            exits: grid.exits(corners).clone(),
            directions: method.order.under(rules)?.directions().collect(),
            runs,
            goal: problem.goal,
        })
    }

    fn heading(&self, from: Node, to: Node) -> Option<Direction> {
        self.size.tile(from).direction_to(self.size.tile(to))
    }

    /// The sides on which a wall forces a neighbour of `node`, for a run that arrives there.
    #[inline]
    fn forced_sides(&self, node: Node, run: &Run) -> [bool; 2] {
        let exits = self.exits[node as usize];
        run.forcing.map(|(shut, open)| exits & (shut | open) == open && open != 0)
    }

    /// The directions worth scanning from `node`, in scan order.
    fn ways_on(&self, node: Node, parent: Node) -> impl Iterator<Item = Direction> {
        let ways = self.heading(parent, node).map_or(u8::MAX, |arrival| {
            let run = &self.runs[arrival as usize];
            let natural =
                run.sideways.iter().fold(1 << arrival as u8, |all, &w| all | 1 << w as u8);
            let forced = self.forced_sides(node, run);
            (0..2)
                .filter(|&i| forced[i])
                .fold(natural, |all, i| all | run.forcing[i].1 | run.beyond[i])
        });
        self.directions.iter().copied().filter(move |&way| ways >> way as u8 & 1 == 1)
    }

    /// Runs on from `from` until `stops` says so or the way is shut: the last tile, the number of
    /// moves to it, and whether it was stopped.
    #[inline]
    fn run(
        &self,
        from: Node,
        way: Direction,
        mut stops: impl FnMut(Node) -> bool,
    ) -> (Node, u32, bool) {
        let run = &self.runs[way as usize];
        let (mut node, mut moves) = (from, 0);
        while self.exits[node as usize] >> way as u8 & 1 == 1 {
            (node, moves) = (node.wrapping_add_signed(run.stride), moves + 1);
            if node == self.goal || self.forced_sides(node, run) != [false; 2] || stops(node) {
                return (node, moves, true);
            }
        }
        (node, moves, false)
    }

    /// The next jump point along `way` and the moves to it. `see` is told of every ray.
    #[inline]
    fn jump(
        &self,
        from: Node,
        way: Direction,
        see: &mut impl FnMut(Ray, Direction),
    ) -> Option<(Node, u32)> {
        let (to, moves, found) = self.run(from, way, |node| {
            self.runs[way as usize].sideways.iter().any(|&side| {
                let (to, _, found) = self.run(node, side, |_| false);
                see(Ray { from: node, to, found, sideways: true }, side);
                found
            })
        });
        see(Ray { from, to, found, sideways: false }, way);
        found.then_some((to, moves))
    }

    /// What expanding `node` looks at.
    pub fn scan(&self, node: Node, parent: Node) -> Scan {
        let mut scan = Scan::default();
        scan.forced
            .extend(self.heading(parent, node).into_iter().flat_map(|way| self.forced(node, way)));
        for way in self.ways_on(node, parent) {
            self.jump(node, way, &mut |ray, way| {
                scan.rays.extend((ray.from != ray.to).then_some(ray));
                if ray.found && ray.to != self.goal {
                    scan.forced.extend(self.forced(ray.to, way));
                }
            });
        }
        scan
    }

    fn forced(&self, at: Node, arrival: Direction) -> impl Iterator<Item = Forced> {
        let run = &self.runs[arrival as usize];
        let towards = move |way: u8| at.wrapping_add_signed(self.runs[way.ilog2() as usize].stride);
        let sides = run.forcing.into_iter().zip(self.forced_sides(at, run));
        sides.filter(|side| side.1).map(move |((shut, open), _)| Forced {
            at,
            wall: towards(shut),
            neighbour: towards(open),
        })
    }
}

impl Space for JumpSpace {
    fn nodes(&self) -> usize {
        self.tiles.nodes()
    }

    fn start(&self) -> Node {
        self.tiles.start()
    }

    fn is_goal(&self, node: Node) -> bool {
        node == self.goal
    }

    #[inline]
    fn h(&self, node: Node) -> Cost {
        self.tiles.h(node)
    }

    /// Fills in the tiles between the jump points.
    fn conclude(&self, solution: &mut Solution) {
        let mut path: Vec<Node> = solution.path.first().copied().into_iter().collect();
        let mut cost = Cost::ZERO;
        for pair in solution.path.windows(2) {
            let mut node = pair[0];
            while let Some(way) = self.heading(node, pair[1]) {
                let run = &self.runs[way as usize];
                (node, cost) = (node.wrapping_add_signed(run.stride), cost + run.cost);
                path.push(node);
            }
        }
        solution.path = path;
        solution.cost = solution.cost.map(|_| cost);
    }

    fn moves(&self, node: Node, parent: Node, mut visit: impl FnMut(Node, Cost)) {
        for way in self.ways_on(node, parent) {
            if let Some((to, moves)) = self.jump(node, way, &mut |_, _| ()) {
                visit(to, self.runs[way as usize].cost * moves);
            }
        }
    }
}
