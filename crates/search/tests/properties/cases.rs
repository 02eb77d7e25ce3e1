//! Random problems and methods.

use std::ops::Range;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use stepstar_search::{
    Algorithm, Corners, Decimal, Diagonal, Direction, Edge, GoalTest, Graph, Grid, Heuristic,
    Method, Moves, Problem, Revisit, Rules, Size, Ties, Vertex, WALL,
};

fn decimal(thousandths: &'static [u32]) -> impl Strategy<Value = Decimal> {
    select(thousandths).prop_map(Decimal::from_thousandths)
}

pub fn method() -> impl Strategy<Value = Method> {
    let algorithm = prop_oneof![Just(Algorithm::AStar), select(Algorithm::LECTURE)];
    let heuristic = select(Heuristic::ALL);
    let weight = decimal(&[1000, 1000, 1000, 0, 500, 1001, 1500, 2000, 7000, 1_000_000]);
    let revisit = proptest::option::of(select(Revisit::ALL));
    let goal_test = select(&[GoalTest::Select, GoalTest::Select, GoalTest::Generate]);
    let order = Just(Direction::NAMES.to_vec()).prop_shuffle();
    (algorithm, heuristic, weight, select(Ties::ALL), revisit, goal_test, order).prop_map(
        |(algorithm, heuristic, weight, ties, revisit, goal_test, order)| {
            let order = order.join(",").parse().unwrap();
            Method { algorithm, heuristic, weight, ties, revisit, goal_test, order }
        },
    )
}

fn rules() -> impl Strategy<Value = Rules> {
    (select(Moves::ALL), select(Diagonal::ALL), select(Corners::ALL)).prop_map(
        |(moves, diagonal, corners)| Rules { moves, diagonal, corners, ..Rules::default() },
    )
}

fn grid(sides: Range<u32>) -> impl Strategy<Value = Problem> {
    let palettes: &[&[u8]] = &[&[1], &[1, 1, 1, WALL], &[1, 1, 1, 2, 3, 5, 9, WALL, WALL]];
    let extras: &[&[u32]] = &[&[], &[], &[0, 0, 0, 100, 200, 300, 2500, 40_000]];
    (sides.clone(), sides, select(palettes), select(extras), rules()).prop_flat_map(
        |(width, height, palette, extras, rules)| {
            let (size, area) = (Size::new(width, height).unwrap(), width * height);
            let influence = if extras.is_empty() {
                Just(vec![]).boxed()
            } else {
                vec(decimal(extras), size.area()).boxed()
            };
            (vec(select(palette), size.area()), influence, 0..area, 0..area).prop_map(
                move |(mut terrain, influence, start, goal)| {
                    for end in [start, goal] {
                        terrain[end as usize] = terrain[end as usize].max(1);
                    }
                    let mut grid = Grid::from_terrain(size, terrain);
                    if !influence.is_empty() {
                        grid = grid.with_influence(influence).unwrap();
                    }
                    Problem { world: grid.into(), rules, start, goal }
                },
            )
        },
    )
}

/// Its h is arbitrary, so it is often inadmissible or inconsistent.
fn graph(sizes: Range<u32>, edges_a_node: u32) -> impl Strategy<Value = Problem> {
    let palettes: &[&[u32]] = &[
        &[0, 1000, 2000, 3000],
        &[0, 100, 200, 300, 400],
        &[1, 2, 1000, 1001, 17_000, 900_000, 100_000_000],
    ];
    (sizes, select(palettes), any::<bool>()).prop_flat_map(move |(nodes, costs, informed)| {
        let estimates = vec(decimal(if informed { costs } else { &[0] }), nodes as usize);
        let links = (decimal(costs), any::<bool>());
        let edges = btree_map(
            (0..nodes, 0..nodes),
            links,
            0..=(edges_a_node * nodes).min(nodes * nodes / 2) as usize,
        )
        .prop_map(|links| {
            let edge = |(&(from, to), &(cost, both))| {
                let both_ways = both && !links.contains_key(&(to, from));
                Edge { from, to, cost, both_ways }
            };
            links.iter().map(edge).collect::<Vec<_>>()
        });
        (estimates, edges.prop_shuffle(), 0..nodes, 0..nodes).prop_map(
            |(estimates, edges, start, goal)| {
                let vertex = |(index, h)| Vertex { name: format!("n{index}"), h, at: None };
                let vertices = estimates.into_iter().enumerate().map(vertex).collect();
                let world = Graph::new(vertices, edges).unwrap().into();
                Problem { world, rules: Rules::default(), start, goal }
            },
        )
    })
}

pub fn small_problem() -> impl Strategy<Value = Problem> {
    prop_oneof![6 => grid(1..10), 4 => graph(1..16, 3), 1 => graph(34..40, 20)]
}

/// Large enough to fill OPEN's buckets.
pub fn large_problem() -> impl Strategy<Value = Problem> {
    prop_oneof![3 => grid(20..70), 1 => graph(50..400, 3)]
}
