use proptest::prelude::*;
use stepstar_games::generate::{MapKind, generate};
use stepstar_games::influence::{Enemy, Threats};
use stepstar_games::sight::in_range;
use stepstar_games::vehicle::{Cause, Drive, Knowledge, Surprise, Vehicle};
use stepstar_search::{
    Corners, Cost, Grid, Method, Moves, Outcome, Problem, Rules, Size, Tile, WALL, World,
};

fn drive(problem: &Problem, vehicle: &Vehicle, slice: u32) -> Drive {
    let World::Grid(grid) = &problem.world else { unreachable!() };
    let mut drive = Drive::new(grid, problem, &Method::default(), vehicle).unwrap();
    while drive.advance(slice).is_none() {}
    drive
}

/// From the left end of the top row to its right end.
fn corridor(rows: &[&str]) -> Problem {
    let size = Size { width: rows[0].len() as u32, height: rows.len() as u32 };
    let grid = Grid::from_terrain(size, rows.concat().bytes().map(|digit| digit - b'0').collect());
    let rules = Rules { moves: Moves::Four, ..Rules::default() };
    Problem { world: grid.into(), rules, start: 0, goal: size.width - 1 }
}

fn causes(drive: &Drive) -> Vec<(u32, Surprise, u32)> {
    let told = |moves, Cause { surprise, node }| (moves, surprise, node);
    drive.legs().iter().filter_map(|leg| Some(told(leg.moves, leg.cause?))).collect()
}

fn short_sighted() -> Vehicle {
    Vehicle { sensor: 1, ..Vehicle::default() }
}

proptest! {
    #[test]
    fn it_arrives_by_legal_moves_knowing_only_what_it_passed(
        kind in prop::sample::select(MapKind::ALL),
        moves in prop::sample::select(Moves::ALL),
        corners in prop::sample::select(Corners::ALL),
        sensor in 1..4_u32,
        seed: u32,
    ) {
        let size = Size { width: 13, height: 10 };
        let (grid, start, goal) = generate(kind, size, seed);
        let rules = Rules { moves, corners, ..Rules::default() };
        let threats = Threats { enemies: vec![Enemy::new(Tile::new(2, 6))], ..Threats::default() };
        let problem = threats.apply(&Problem { world: grid.into(), rules, start, goal })?;
        let vehicle = Vehicle { sensor, ..Vehicle::default() };
        let whole = drive(&problem, &vehicle, u32::MAX);
        let (trail, sliced) = (whole.trail(), drive(&problem, &vehicle, 3));
        prop_assert_eq!(trail, sliced.trail());
        prop_assert_eq!((whole.end(), trail[trail.len() - 1].0), (Some(&Ok(Outcome::Found)), goal));
        for pair in trail.windows(2) {
            let mut search = Problem { start: pair[0].0, ..problem.clone() }.search(&Method::default())?;
            let real = search.next().unwrap().neighbours.into_iter().find(|n| n.node == pair[1].0);
            prop_assert_eq!(real.unwrap().offered.unwrap().s, pair[1].1 - pair[0].1);
        }
        // Going back over the plans finds the same searches, on no more than had been in range.
        let mut knowledge = Knowledge::new(size);
        for leg in whole.legs().iter().rev() {
            whole.recall(leg.moves, &mut knowledge);
            let mut search = whole.problem(leg.moves, &knowledge).search(&Method::default())?;
            prop_assert_eq!(search.finish().effort.expanded, leg.steps);
            for node in (0..130).filter(|&node| knowledge.terrain(node).is_some()) {
                let mut passed = trail[..=leg.moves as usize].iter();
                prop_assert!(passed.any(|at| in_range(size.tile(at.0), size.tile(node), sensor)));
            }
        }
    }
}

#[test]
fn only_what_contradicts_the_plan_makes_it_plan_again() {
    let run = |rows| causes(&drive(&corridor(rows), &short_sighted(), 99));
    assert_eq!(run(&["111111", "105011"]), []);
    assert_eq!(run(&["111011", "111111"]), [(2, Surprise::Wall, 3)]);
    assert_eq!(run(&["111151", "111111"]), [(3, Surprise::Cost, 4)]);
}

#[test]
fn it_learns_that_there_is_no_way() {
    let drive = drive(&corridor(&["111101", "111101"]), &short_sighted(), 99);
    assert_eq!((drive.end(), drive.trail().len()), (Some(&Ok(Outcome::NoPath)), 4));
}

#[test]
fn a_wall_added_on_the_way_leaves_the_past_alone() {
    let problem = corridor(&["10111011", "11111111"]);
    let mut vehicle = Vehicle { sensor: 9, ..Vehicle::default() };
    vehicle.note(3, [(Tile::new(0, 1), 1), (Tile::new(0, 5), 1)]);
    let drive = drive(&problem, &vehicle, 99);
    assert_eq!(drive.trail()[..4].iter().map(|at| at.0).collect::<Vec<_>>(), [0, 1, 2, 3]);
    assert_eq!(causes(&drive), [(3, Surprise::Wall, 5)]);
    assert_eq!(drive.trail().last(), Some(&(7, Cost::whole(9))));
}

#[test]
fn a_wall_removed_in_sight_opens_a_better_way() {
    let mut vehicle = Vehicle { sensor: 9, ..Vehicle::default() };
    vehicle.note(1, [(Tile::new(0, 3), WALL)]);
    let drive = drive(&corridor(&["11111", "11111"]), &vehicle, 99);
    assert_eq!(causes(&drive), [(1, Surprise::Opening, 3)]);
    assert_eq!(drive.trail().len(), 5);
}
