//! Random problems, and an oracle that shares no code with the search.
#![allow(dead_code, reason = "each test file uses a part")]

use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;
use proptest::sample::select;
use stepstar_search::*;

pub fn drawn(text: &str) -> Problem {
    let tiles: Vec<char> = text.lines().flat_map(str::chars).collect();
    let height = text.lines().count() as u32;
    let terrain = |&tile: &char| match tile {
        '#' => WALL,
        _ => tile.to_digit(10).map_or(GROUND, |cost| cost as u8),
    };
    let size = Size::new(tiles.len() as u32 / height, height).unwrap();
    let find = |mark| tiles.iter().position(|&tile| tile == mark).unwrap() as Node;
    let world = Grid::from_terrain(size, tiles.iter().map(terrain).collect()).into();
    Problem { world, rules: Rules::default(), start: find('S'), goal: find('G') }
}

/// From the first node to the last, by one-way edges.
pub fn graph(h: &[u32], edges: &[(Node, Node, u32)]) -> Problem {
    let vertex = |(index, &h): (usize, &u32)| Vertex {
        name: format!("n{index}"),
        h: Decimal::whole(h),
        at: None,
    };
    let edge = |&(from, to, cost)| Edge { from, to, cost: Decimal::whole(cost), both_ways: false };
    let graph =
        Graph::new(h.iter().enumerate().map(vertex).collect(), edges.iter().map(edge).collect());
    Problem {
        world: graph.unwrap().into(),
        rules: Rules::default(),
        start: 0,
        goal: h.len() as Node - 1,
    }
}

/// Maps of every density, under every move rule, with terrain up to `dearest`.
pub fn grids(side: u32, dearest: u8) -> impl Strategy<Value = Problem> + Clone {
    let rules = (select(Moves::ALL), select(Diagonal::ALL), select(Corners::ALL));
    (1..=side, 1..=side, 0..50_u8, rules).prop_flat_map(move |(width, height, walls, rules)| {
        let area = width * height;
        let tiles = prop::collection::vec((0..100_u8, 1..=dearest), area as usize);
        (tiles, 0..area, 0..area).prop_map(move |(tiles, start, goal)| {
            let terrain = tiles.iter().zip(0..).map(|(&(roll, cost), node)| {
                if roll < walls && node != start && node != goal { WALL } else { cost }
            });
            let grid = Grid::from_terrain(Size::new(width, height).unwrap(), terrain.collect());
            let (moves, diagonal, corners) = rules;
            let rules = Rules { moves, diagonal, corners, ..Rules::default() };
            Problem { world: grid.into(), rules, start, goal }
        })
    })
}

/// Graphs with loops, edges of cost 0, and an h that is anywhere from 0 to 9.
pub fn graphs_with_any_h() -> impl Strategy<Value = (Vec<u32>, Vec<(Node, Node, u32)>)> {
    (1..10_u32).prop_flat_map(|nodes| {
        let edges = prop::collection::btree_map((0..nodes, 0..nodes), 0..6_u32, 0..25);
        let edges = edges.prop_map(|all| all.into_iter().map(|((a, b), c)| (a, b, c)).collect());
        (prop::collection::vec(0..10_u32, nodes as usize), edges)
    })
}

/// Their h is admissible, and often inconsistent.
pub fn graphs() -> impl Strategy<Value = Problem> {
    graphs_with_any_h().prop_map(|(h, edges)| {
        let problem = graph(&h, &edges);
        let lowered = h.iter().zip(0..).map(|(&h, node)| {
            cheapest(&problem, node).map_or(h, |distance| h.min(distance.to_f64() as u32))
        });
        graph(&lowered.collect::<Vec<_>>(), &edges)
    })
}

pub fn moves(problem: &Problem, node: Node) -> Vec<(Node, Cost)> {
    let grid = match &problem.world {
        World::Grid(grid) => grid,
        World::Graph(graph) => {
            let out = graph.edges().iter().filter(|edge| edge.from == node);
            return out.map(|edge| (edge.to, edge.cost.into())).collect();
        }
        World::Board(_) => unreachable!(),
    };
    let (rules, from) = (problem.rules, grid.size().tile(node));
    let way = |&direction: &Direction| {
        let to = from.towards(direction);
        let sides = [Tile::new(from.row, to.col), Tile::new(to.row, from.col)];
        let walls = sides.iter().filter(|&&side| !grid.is_open(side)).count();
        let passes = match rules.corners {
            Corners::Avoid => walls == 0,
            Corners::Cut => walls <= 1,
            Corners::Squeeze => true,
        };
        let to = grid.size().node(to).filter(|&to| !grid.is_wall(to))?;
        (rules.allows(direction) && passes)
            .then(|| (to, rules.length(direction) * grid.tile_cost(to)))
    };
    Direction::ALL.iter().filter_map(way).collect()
}

/// The cost of a cheapest path from `node` to the goal.
pub fn cheapest(problem: &Problem, node: Node) -> Option<Cost> {
    let successors = |&node: &Node| {
        moves(problem, node).into_iter().map(|(to, cost)| (to, (cost.to_f64() * 1e8) as i64))
    };
    let (path, _) = dijkstra(&node, successors, |&node| node == problem.goal)?;
    let price = |pair: &[Node]| moves(problem, pair[0]).iter().find(|m| m.0 == pair[1]).unwrap().1;
    Some(path.windows(2).map(price).sum())
}

pub fn fewest_moves(problem: &Problem) -> Option<usize> {
    let successors = |&node: &Node| moves(problem, node).into_iter().map(|way| way.0);
    bfs(&problem.start, successors, |&node| node == problem.goal).map(|path| path.len() - 1)
}
