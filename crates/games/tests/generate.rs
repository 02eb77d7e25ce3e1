use std::sync::Arc;

use proptest::prelude::*;
use stepstar_games::far_apart;
use stepstar_games::generate::{MapKind, generate};
use stepstar_search::{Corners, Grid, Method, Moves, Outcome, Problem, Rules, Size, Tile};

fn four() -> Rules {
    Rules { moves: Moves::Four, ..Rules::default() }
}

/// How many open tiles touch each open tile.
fn degrees(grid: &Grid) -> Vec<usize> {
    let open = (0..grid.size().area() as u32).filter(|&node| !grid.is_wall(node));
    let around =
        |Tile { row, col }| [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
    let is_open = |&(row, col): &(i32, i32)| grid.is_open(Tile::new(row, col));
    open.map(|node| around(grid.size().tile(node)).into_iter().filter(is_open).count()).collect()
}

proptest! {
    #[test]
    fn start_and_goal_connect(width in 1..60_u32, height in 1..60_u32, seed: u32) {
        for &kind in MapKind::ALL {
            let (grid, start, goal) = generate(kind, Size { width, height }, seed);
            prop_assert!(start != goal || width * height == 1);
            let open = degrees(&grid).len();
            let problem = Problem { world: grid.into(), rules: four(), start, goal };
            prop_assert_eq!(problem.search(&Method::default())?.finish().outcome, Outcome::Found);
            let mut reached = 0;
            problem.flood(&Method::default(), |_, _| reached += 1)?;
            prop_assert!(reached == open || kind == MapKind::Scatter, "{:?} has a closed part", kind);
        }
    }

    #[test]
    fn a_perfect_maze_is_a_tree(width in 1..40_u32, height in 1..40_u32, seed: u32) {
        let degrees = degrees(&generate(MapKind::Maze, Size { width, height }, seed).0);
        prop_assert_eq!(degrees.iter().sum::<usize>() / 2, degrees.len() - 1);
    }

    #[test]
    fn a_braided_maze_has_no_dead_end(across in 1..20_u32, down in 1..20_u32, seed: u32) {
        let size = Size { width: 2 * across + 1, height: 2 * down + 1 };
        prop_assert!(degrees(&generate(MapKind::Braid, size, seed).0).iter().all(|&ways| ways > 1));
    }

    #[test]
    fn exits_follow_edits(seed: u32, edits in prop::collection::vec((0..42_u32, 0..3_u8), 1..20)) {
        let mut grid = generate(MapKind::Scatter, Size { width: 7, height: 6 }, seed).0;
        for (node, terrain) in edits {
            grid.set(node, terrain);
            let fresh = Grid::from_terrain(grid.size(), grid.terrain().to_vec());
            for &corners in Corners::ALL {
                prop_assert_eq!(grid.exits(corners), fresh.exits(corners));
            }
        }
    }
}

#[test]
fn a_large_scatter_joins_its_corners() {
    let (grid, start, goal) = generate(MapKind::Scatter, Size { width: 300, height: 260 }, 1);
    assert_eq!((start, goal), (0, 300 * 260 - 1));
    let problem = Problem { world: grid.into(), rules: four(), start, goal };
    assert_eq!(problem.search(&Method::default()).unwrap().finish().outcome, Outcome::Found);
}

/// Shared exercises name only a seed, so these maps must never change.
#[test]
fn a_seed_always_gives_the_same_map() {
    let digest = |&kind: &MapKind| {
        let (grid, start, goal) = generate(kind, Size { width: 41, height: 30 }, 7);
        grid.terrain()
            .iter()
            .fold(start ^ goal, |sum, &t| sum.wrapping_mul(31).wrapping_add(t.into()))
    };
    assert_eq!(
        MapKind::ALL.iter().map(digest).collect::<Vec<_>>(),
        [802_518_445, 1_467_866_448, 1_618_256_567, 1_580_573_016, 4_125_265_783]
    );
}

#[test]
fn far_apart_takes_the_largest_area_under_the_rules() {
    let terrain = "1101111".bytes().chain("0010000".bytes()).map(|digit| digit - b'0');
    let grid = Arc::new(Grid::from_terrain(Size { width: 7, height: 2 }, terrain.collect()));
    assert_eq!(far_apart(&grid, four()), Some((3, 6)));
    assert_eq!(
        far_apart(&grid, Rules { corners: Corners::Squeeze, ..Rules::default() }),
        Some((0, 6))
    );
    let lonely = Arc::new(Grid::from_terrain(Size { width: 3, height: 1 }, vec![1, 0, 1]));
    assert_eq!(far_apart(&lonely, four()), None);
}
