use proptest::prelude::*;
use stepstar_games::GameError;
use stepstar_games::generate::{MapKind, generate};
use stepstar_games::influence::{Ambush, Enemy, Kills, Threats};
use stepstar_games::sight::{disc, look_around, sees};
use stepstar_search::{
    Algorithm, Decimal, Diagonal, Grid, Method, Moves, Problem, Rules, Size, Tile, WALL, World,
};

const SIZE: Size = Size { width: 11, height: 9 };

fn tiles() -> impl Iterator<Item = Tile> {
    (0..SIZE.area() as u32).map(|node| SIZE.tile(node))
}

/// Whether the segment passes through the inside of a tile: its corners lie on both sides.
fn crosses(from: Tile, to: Tile, tile: Tile) -> bool {
    let between = |a: i32, b: i32, x| (a.min(b)..=a.max(b)).contains(&x);
    let sides = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(down, right)| {
        let (row, col) = (2 * (tile.row - from.row) + down, 2 * (tile.col - from.col) + right);
        (row * (to.col - from.col) - col * (to.row - from.row)).signum()
    });
    between(from.row, to.row, tile.row)
        && between(from.col, to.col, tile.col)
        && sides.contains(&1)
        && sides.contains(&-1)
}

fn enemies() -> impl Strategy<Value = Enemy> {
    (0..99_u32, 1..9_u32, 0..360_u32, 1..=360_u32, 0..9000_u32).prop_map(
        |(node, range, facing, arc, cost)| Enemy {
            at: SIZE.tile(node),
            range,
            facing,
            arc,
            cost: Decimal::from_thousandths(cost),
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn sight_is_symmetric_and_never_passes_through_a_wall(seed: u32) {
        let grid = generate(MapKind::Scatter, SIZE, seed).0;
        let walls: Vec<_> = tiles().filter(|&tile| !grid.is_open(tile)).collect();
        for (from, to) in tiles().flat_map(|from| tiles().map(move |to| (from, to))) {
            let blocked = walls.iter().any(|&w| w != from && w != to && crosses(from, to, w));
            prop_assert_eq!(sees(&grid, from, to), sees(&grid, to, from));
            // Only a line through a lattice point can be stopped between two walls.
            let (rows, cols) = (to.row - from.row, to.col - from.col);
            if blocked || rows.trailing_zeros() != cols.trailing_zeros() {
                prop_assert_eq!(sees(&grid, from, to), !blocked);
            }
        }
    }

    #[test]
    fn looking_around_finds_what_each_line_of_sight_does(
        seed: u64,
        sparseness in 2..200_u32,
        node in 0..6300_u32,
        range in 1..=Enemy::MAX_RANGE,
    ) {
        let (size, mut random) = (Size { width: 90, height: 70 }, fastrand::Rng::with_seed(seed));
        let terrain = (0..size.area()).map(|_| u8::from(random.u32(..sparseness) > 0));
        let (grid, centre) = (Grid::from_terrain(size, terrain.collect()), size.tile(node));
        let mut seen = Vec::new();
        look_around(&grid, centre, range, |tile| seen.push(tile));
        seen.sort_by_key(|tile| (tile.row, tile.col));
        let lines = disc(size, centre, range).map(|(tile, _)| tile);
        let lines = lines.filter(|&tile| grid.is_open(tile) && sees(&grid, centre, tile));
        prop_assert_eq!(seen, lines.collect::<Vec<_>>());
    }

    #[test]
    fn an_arc_holds_the_tiles_whose_bearing_is_within_it(enemy in enemies(), eighths in 0..8_u32) {
        // These arcs end exactly on tiles.
        let square = Enemy { facing: 45 * eighths, arc: 90 * (enemy.arc % 4 + 1), ..enemy };
        for (enemy, tile) in tiles().flat_map(|tile| [(enemy, tile), (square, tile)]) {
            let (up, right) = (enemy.at.row - tile.row, tile.col - enemy.at.col);
            let off = f64::from(right).atan2(up.into()).to_degrees() - f64::from(enemy.facing);
            let off = ((off + 180.0).rem_euclid(360.0) - 180.0).abs();
            let within = tile == enemy.at || off <= f64::from(enemy.arc) / 2.0 + 1e-9;
            prop_assert_eq!(Enemy { range: 64, ..enemy }.watches(&Grid::new(SIZE), tile), within);
        }
    }

    #[test]
    fn astar_stays_cheapest_and_details_add_up(
        seed: u32,
        enemies in prop::collection::vec(enemies(), 1..5),
        kills in prop::collection::vec(0..99_u32, 0..9),
        moves in prop::sample::select(Moves::ALL),
        diagonal in prop::sample::select(Diagonal::ALL),
    ) {
        let (grid, start, goal) = generate(MapKind::Scatter, SIZE, seed);
        let mut threats = Threats { enemies, ..Threats::default() };
        for node in kills {
            threats.record_kill(SIZE.tile(node));
        }
        let rules = Rules { moves, diagonal, ..Rules::default() };
        let problem = threats.apply(&Problem { world: grid.clone().into(), rules, start, goal })?;
        let cost = |method: Method| problem.search(&method).unwrap().finish().cost;
        prop_assert_eq!(cost(Method::default()), cost(Algorithm::Dijkstra.into()));
        let World::Grid(heated) = &problem.world else { unreachable!() };
        for node in (0..99).filter(|&node| !grid.is_wall(node)) {
            prop_assert_eq!(threats.tile_cost(&grid, node).unwrap().total, heated.tile_cost(node));
        }
    }
}

#[test]
fn sight_grazes_one_wall_but_does_not_slip_between_two() {
    let look = |terrain: [u8; 4]| {
        let grid = Grid::from_terrain(Size { width: 2, height: 2 }, terrain.into());
        sees(&grid, Tile::new(0, 0), Tile::new(1, 1))
    };
    assert!(look([1, 0, 1, 1]));
    assert!(!look([1, 0, 0, 1]));
}

#[test]
fn an_enemy_watches_its_arc_and_walls_give_cover() {
    let mut grid = Grid::new(Size { width: 5, height: 5 });
    grid.set(12, WALL);
    let enemy = Enemy { range: 3, facing: 90, arc: 90, ..Enemy::new(Tile::new(2, 1)) };
    let mark = |row, col| if enemy.watches(&grid, Tile::new(row, col)) { 'x' } else { '.' };
    let picture: Vec<String> =
        (0..5).map(|row| (0..5).map(|col| mark(row, col)).collect()).collect();
    assert_eq!(picture, ["...x.", "..x..", ".x...", "..x..", "...x."]);
}

#[test]
fn zones_add_up() {
    let enemies = [0, 2].map(|col| Enemy { arc: 360, ..Enemy::new(Tile::new(0, col)) }).into();
    let mut threats = Threats { enemies, ..Threats::default() };
    threats.record_kill(Tile::new(0, 1));
    let cost = threats.tile_cost(&Grid::new(SIZE), 1).unwrap();
    assert_eq!([cost.fire, cost.kills, cost.total], [8, 2, 11].map(Decimal::whole));
}

#[test]
fn kills_fade_to_nothing() {
    let at = Tile::new(0, 1);
    let mut threats = Threats { fade: 50, ambushes: vec![Ambush { at }], ..Threats::default() };
    assert_eq!(threats.play_round(SIZE, &[0, 1, 2]), Some(at));
    threats.play_round(SIZE, &[0, 1, 2]);
    assert_eq!(threats.kills, [Kills { at, count: Decimal::from_thousandths(1500) }]);
    for _ in 0..8 {
        assert_eq!(threats.play_round(SIZE, &[0, 11]), None);
    }
    assert_eq!(threats.kills, []);
}

#[test]
fn values_past_the_limits_are_refused() {
    let world = World::from(Grid::new(SIZE));
    let check =
        |enemies: &[Enemy]| Threats { enemies: enemies.into(), ..Threats::default() }.check(&world);
    let enemy = Enemy::new(Tile::new(0, 0));
    assert_eq!(check(&[enemy]), Ok(()));
    let far = check(&[Enemy { range: u32::MAX, ..enemy }]).unwrap_err();
    assert_eq!(far.to_string(), "range must be from 1 to 64");
    assert!(matches!(
        check(&[Enemy::new(Tile::new(i32::MIN, 0))]),
        Err(GameError::GameOutside { .. })
    ));
    assert!(matches!(check(&[enemy; 2]), Err(GameError::GameRepeat { .. })));
    assert!(matches!(check(&[enemy; 65]), Err(GameError::GameCount { .. })));
}
