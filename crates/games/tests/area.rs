use proptest::prelude::*;
use stepstar_games::area::{Area, least_side, suggest};
use stepstar_search::{
    Algorithm, Corners, Cost, Diagonal, Grid, Method, Moves, Problem, Rules, SearchError, Size,
    Tile, World,
};

fn problem(rows: &[&str], rules: Rules) -> Problem {
    let text = rows.concat();
    let terrain =
        text.chars().map(|c| if c == '#' { 0 } else { c.to_digit(10).unwrap_or(1) as u8 });
    let size = Size::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let [start, goal] = ['S', 'G'].map(|end| text.find(end).unwrap() as u32);
    Problem { world: Grid::from_terrain(size, terrain.collect()).into(), rules, start, goal }
}

fn cost(problem: &Problem, algorithm: Algorithm) -> Option<Cost> {
    problem.search(&algorithm.into()).unwrap().finish().cost
}

fn cost_in(area: Area, problem: &Problem, waypoints: &[Tile]) -> Option<Cost> {
    cost(&area.of(problem, &Method::default(), waypoints).unwrap(), Algorithm::AStar)
}

#[test]
fn large_tiles_lose_a_narrow_door() {
    let four = Rules { moves: Moves::Four, ..Rules::default() };
    let door = problem(&["S....G", "..#...", "..#...", "..#...", "......", "......"], four);
    assert_eq!(cost_in(Area::Fine, &door, &[]), Some(Cost::whole(5)));
    assert_eq!(cost_in(Area::Coarse(2), &door, &[]), Some(Cost::whole(13)));
}

#[test]
fn waypoints_link_only_where_one_can_walk_straight() {
    let wall = problem(&["S.#.G", "..#..", "....."], Rules::default());
    assert_eq!(cost_in(Area::Waypoints, &wall, &[]), None);
    assert_eq!(cost_in(Area::Waypoints, &wall, &[Tile::new(1, 2), Tile::new(9, 9)]), None);
    assert_eq!(cost_in(Area::Waypoints, &wall, &[Tile::new(2, 2)]), Some(Cost::whole(4)));
}

#[test]
fn a_link_pays_for_the_tiles_that_it_enters() {
    let swamp = problem(&["S55.G"], Rules::default());
    assert_eq!(cost_in(Area::Waypoints, &swamp, &[Tile::new(0, 1)]), Some(Cost::whole(12)));
}

#[test]
fn too_many_large_tiles_are_refused() {
    let size = Size::new(400, 400).unwrap();
    let open =
        Problem { world: Grid::new(size).into(), rules: Rules::default(), start: 0, goal: 9 };
    let refused = Area::Coarse(least_side(size) - 1).of(&open, &Method::default(), &[]);
    assert!(matches!(refused, Err(SearchError::GraphSize { .. })));
    assert_eq!(cost_in(Area::Coarse(least_side(size)), &open, &[]), Some(Cost::whole(9)));
}

fn problems(walls: u32) -> impl Strategy<Value = Problem> {
    let pick = |all: usize| 0..all;
    (1..14_u32, 1..14_u32, any::<u64>(), pick(2), pick(3), pick(3)).prop_map(
        move |(width, height, seed, moves, diagonal, corners)| {
            let (size, mut random) =
                (Size::new(width, height).unwrap(), fastrand::Rng::with_seed(seed));
            let [start, goal] = [0; 2].map(|_| random.u32(..width * height));
            let terrain = (0..width * height).map(|node| match random.u32(..10) {
                _ if walls == 0 || node == start || node == goal => 1,
                roll if roll < walls => 0,
                roll => 1 + 4 * u8::from(roll == 9),
            });
            let (moves, diagonal) = (Moves::ALL[moves], Diagonal::ALL[diagonal]);
            let rules =
                Rules { moves, diagonal, corners: Corners::ALL[corners], ..Rules::default() };
            Problem {
                world: Grid::from_terrain(size, terrain.collect()).into(),
                rules,
                start,
                goal,
            }
        },
    )
}

proptest! {
    #[test]
    fn no_area_beats_the_tiles_and_a_star_stays_optimal(problem in problems(2), side in 2..6_u32) {
        let best = cost(&problem, Algorithm::Dijkstra);
        for area in [Area::Coarse(side), Area::Waypoints] {
            let over = area.of(&problem, &Method::default(), &suggest(&problem)).unwrap();
            let found = cost(&over, Algorithm::AStar);
            prop_assert!(matches!(over.world, World::Graph(_)));
            prop_assert_eq!(found, cost(&over, Algorithm::Dijkstra));
            prop_assert!(found.is_none() || best.is_some_and(|best| Some(best) <= found));
        }
    }

    #[test]
    fn suggested_waypoints_reach_any_reachable_goal(problem in problems(3)) {
        let found = cost_in(Area::Waypoints, &problem, &suggest(&problem));
        prop_assert_eq!(found.is_some(), cost(&problem, Algorithm::Dijkstra).is_some());
    }

    #[test]
    fn on_empty_ground_one_link_costs_what_the_tiles_do(problem in problems(0)) {
        let [fine, link] = [Area::Fine, Area::Waypoints].map(|area| cost_in(area, &problem, &[]).unwrap());
        prop_assert!((0.0..0.001).contains(&(link - fine).to_f64()));
    }
}
