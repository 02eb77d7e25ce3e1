use std::cell::Cell;

use stepstar_formats::{Pane, Scene};
use stepstar_games::area::Area;
use stepstar_games::generate::{MapKind, generate};
use stepstar_search::{Algorithm, Moves, Problem, Rules, SearchError, Size};
use stepstar_teach::lab::{Lab, LabError, LabPlan, LabReport};

fn four_moves() -> Rules {
    Rules { moves: Moves::Four, ..Rules::default() }
}

fn plan(map: MapKind, sizes: &str, maps: u32) -> LabPlan {
    LabPlan { map, sizes: sizes.into(), maps, seed: 7 }
}

fn run(plan: LabPlan, panes: &[Pane]) -> Result<LabReport, LabError> {
    let mut lab = Lab::new(plan, four_moves(), panes)?;
    while lab.work(&|| 0.0)? {}
    Ok(lab.report())
}

#[test]
fn rows_are_the_means_of_plain_searches_on_the_same_seeds() {
    let panes = [Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar, Algorithm::LocalBest];
    for &kind in MapKind::ALL {
        let report = run(plan(kind, "70 9", 3), &panes.map(Pane::from)).unwrap();
        let order: Vec<_> = report.rows.iter().map(|row| (row.size, row.pane)).collect();
        assert_eq!(order, [9, 70].map(|size| [0, 1, 2, 3].map(|pane| (size, pane))).concat());
        for row in report.rows {
            let (mut sums, mut ratios) = ([0; 3], Vec::new());
            for seed in 7..10 {
                let (grid, start, goal) =
                    generate(kind, Size::new(row.size, row.size).unwrap(), seed);
                let problem = Problem { world: grid.into(), rules: four_moves(), start, goal };
                let solve = |by: Algorithm| problem.search(&by.into()).unwrap().finish().clone();
                let (own, best) = (solve(panes[row.pane]), solve(Algorithm::Dijkstra));
                sums[0] += own.effort.expanded;
                sums[1] += own.effort.generated;
                sums[2] += own.effort.peak_open;
                ratios.extend(own.cost.map(|cost| cost.to_f64() / best.cost.unwrap().to_f64()));
            }
            for (mean, sum) in [row.expanded, row.generated, row.peak_open].into_iter().zip(sums) {
                assert!((mean - f64::from(sum) / 3.0).abs() < 0.05, "{kind:?} {row:?}");
            }
            assert_eq!(row.found as usize, ratios.len());
            assert_eq!(row.cheapest as usize, ratios.iter().filter(|&&ratio| ratio <= 1.0).count());
            assert_eq!(row.cost_ratio.is_some(), row.found > 0);
            let sum = row.cost_ratio.unwrap_or_default() * f64::from(row.found);
            assert!((sum - ratios.iter().sum::<f64>()).abs() < 0.002, "{kind:?} {row:?}");
        }
    }
}

#[test]
fn the_time_is_that_of_one_search_however_often_it_is_repeated() {
    let ticks = Cell::new(0.0);
    let now = || ticks.replace(ticks.get() + 0.25);
    let panes = Scene::default_panes();
    let mut lab = Lab::new(plan(MapKind::Maze, "9", 50), four_moves(), &panes).unwrap();
    while lab.work(&now).unwrap() {}
    assert!(ticks.get() > 1000.0);
    assert!(lab.report().rows.iter().all(|row| (row.milliseconds - 0.25).abs() < 1e-9));
}

#[test]
fn progress_rises_to_one_and_only_finished_sizes_are_reported() {
    let panes = Scene::default_panes();
    let mut lab = Lab::new(plan(MapKind::Rooms, "20 100", 4), four_moves(), &panes).unwrap();
    let (mut done, mut lengths) = (0.0, vec![0]);
    while lab.work(&|| 0.0).unwrap() {
        assert!(lab.progress() >= done);
        done = lab.progress();
        lengths.push(lab.report().rows.len());
    }
    lengths.dedup();
    assert_eq!((done, lengths), (1.0, vec![0, 3, 6]));
}

#[test]
fn sizes_read_the_same_however_they_are_typed() {
    let report = |sizes| run(plan(MapKind::Braid, sizes, 1), &[Pane::default()]).unwrap();
    for sizes in ["20,10", " 10 ; 20; ", "１０，２０", "10、20、10", "10x10\t20×20"] {
        assert_eq!(report(sizes), report("10 20"), "{sizes}");
    }
}

#[test]
fn what_cannot_be_run_is_refused_with_the_cause() {
    let refusal =
        |sizes, maps, pane: Pane| run(plan(MapKind::Terrain, sizes, maps), &[pane]).unwrap_err();
    for size in ["4", "1025", "ten", "10x20", "-5", "7.5", "99999999999"] {
        let wanted = LabError::LabSize { text: size.into(), least: 5, most: 1024 };
        assert_eq!(refusal(size, 1, Pane::default()), wanted);
    }
    for sizes in ["", "5 6 7 8 9 10 11 12 13 14 15 16 17"] {
        assert_eq!(refusal(sizes, 1, Pane::default()), LabError::LabSizes { most: 12 });
    }
    for maps in [0, 1001] {
        assert_eq!(refusal("9", maps, Pane::default()), LabError::LabMaps { most: 1000 });
    }
    let waypoints = Pane { area: Area::Waypoints, ..Pane::default() };
    assert_eq!(refusal("9", 1, waypoints), LabError::LabWaypoints);
    assert_eq!(refusal("30", 1, Algorithm::Jps.into()), SearchError::JumpsNeedOneCost.into());
    let late = LabPlan { seed: u32::MAX, ..LabPlan::default() };
    assert!(matches!(run(late, &[Pane::default()]), Err(LabError::LabSeed { .. })));
}
