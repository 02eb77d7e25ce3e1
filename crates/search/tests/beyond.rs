//! Bidirectional search, jump points, IDA* and iterative deepening, against an independent oracle.

mod worlds;

use proptest::prelude::*;
use stepstar_search::*;
use worlds::{cheapest, fewest_moves, graphs, grids, moves};

fn methods(algorithm: Algorithm) -> impl Strategy<Value = Method> {
    let order = Just(Direction::NAMES.to_vec()).prop_shuffle();
    let heuristic = prop::sample::select(vec!["auto", "auto", "zero", "chebyshev", "0.9 * h"]);
    // None of the four uses the weight, the goal test or the revisit rule.
    let unused = any::<bool>();
    (prop::sample::select(Ties::ALL), order, heuristic, unused).prop_map(
        move |(ties, order, heuristic, unused)| {
            let mut method = Method { ties, ..algorithm.into() };
            method.order = order.join(",").parse().unwrap();
            method.heuristic = heuristic.parse().unwrap();
            if unused {
                method.weight = Decimal::whole(3);
                method.goal_test = GoalTest::Generate;
                method.revisit = Some(Revisit::Never);
            }
            method
        },
    )
}

fn assert_best(problem: &Problem, method: &Method) {
    let mut search = problem.search(method).unwrap();
    let solution = search.finish();
    let best = cheapest(problem, problem.start);
    let outcome = if best.is_some() { Outcome::Found } else { Outcome::NoPath };
    assert_eq!(solution.outcome, outcome);
    if method.algorithm == Algorithm::Ids {
        assert_eq!(solution.path.len().checked_sub(1), fewest_moves(problem));
    } else {
        assert_eq!(solution.cost, best);
    }
    if best.is_some() {
        let price = |pair: &[Node]| {
            moves(problem, pair[0]).iter().find(|way| way.0 == pair[1]).expect("a legal move").1
        };
        assert_eq!(solution.path.first(), Some(&problem.start));
        assert_eq!(solution.path.last(), Some(&problem.goal));
        assert_eq!(Some(solution.path.windows(2).map(price).sum()), solution.cost);
    }
}

/// The trace shows the iterator's steps, in whichever order it is visited.
fn assert_replays(problem: &Problem, method: &Method) {
    let steps: Vec<Expansion> = problem.search(method).unwrap().collect();
    let mut trace = Trace::new(problem, method).unwrap();
    while trace.solution().is_none() {
        trace.record(3);
    }
    assert_eq!(trace.steps() as usize, steps.len());
    let mut lists = Vec::new();
    for step in 0..=trace.steps() {
        trace.seek(step);
        assert_eq!(trace.expansion(), step.checked_sub(1).map(|index| &steps[index as usize]));
        let open = trace.open(0..u32::MAX);
        if let Some(next) = steps.get(step as usize) {
            assert_eq!(open[0], next.node);
        }
        for (row, &node) in open.iter().enumerate() {
            assert_eq!(trace.row_of(node), Some(row as u32));
            assert!(trace.way_back(node).nth(problem.world.sites()).is_none());
        }
        lists.push((open, trace.closed(0..u32::MAX)));
    }
    assert_eq!(trace.effort(), trace.solution().unwrap().effort);
    for step in (0..=trace.steps()).rev() {
        trace.seek(Moment { step, looked: Some(0) });
        if trace.moment().looked.is_some() {
            assert_eq!(trace.open_len() as usize, lists[step as usize - 1].0.len() - 1);
        }
        trace.seek(step);
        assert_eq!((trace.open(0..u32::MAX), trace.closed(0..u32::MAX)), lists[step as usize]);
    }
}

fn any_but_jps() -> impl Strategy<Value = Method> {
    prop_oneof![methods(Algorithm::Bidirectional), methods(Algorithm::Ida), methods(Algorithm::Ids)]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn each_is_optimal_over_terrain(problem in grids(8, 9), method in any_but_jps()) {
        assert_best(&problem, &method);
    }

    #[test]
    fn each_is_optimal_on_graphs_with_any_admissible_h(problem in graphs(), method in any_but_jps()) {
        assert_best(&problem, &method);
    }

    #[test]
    fn jump_points_are_optimal_under_every_move_rule(
        problem in grids(16, 1),
        method in methods(Algorithm::Jps),
    ) {
        assert_best(&problem, &method);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn going_back_shows_the_same(
        problem in prop_oneof![grids(5, 5), graphs()],
        method in any_but_jps(),
    ) {
        assert_replays(&problem, &method);
    }

    #[test]
    fn going_back_shows_the_same_jumps(problem in grids(9, 1), method in methods(Algorithm::Jps)) {
        assert_replays(&problem, &method);
    }
}

#[test]
fn a_start_that_is_the_goal_takes_one_step() {
    let problem = Problem { goal: 0, ..worlds::drawn("S.G") };
    for &algorithm in Algorithm::ALL {
        let solution = problem.search(&algorithm.into()).unwrap().finish().clone();
        assert_eq!((solution.path, solution.cost), (vec![0], Some(Cost::ZERO)));
        assert_eq!((solution.effort.expanded, solution.effort.generated), (1, 1));
    }
}

#[test]
fn first_contact_is_not_enough() {
    // The sides first touch at node 1, for 5 + 5; the way through 2 and 3 costs 9.
    let edges = [(0, 1, 5), (1, 4, 5), (0, 2, 3), (2, 3, 3), (3, 4, 3)];
    let problem = worlds::graph(&[0; 5], &edges);
    let mut search = problem.search(&Algorithm::Bidirectional.into()).unwrap();
    let known: Vec<_> = search.by_ref().map(|step| step.meeting.map(|met| met.cost)).collect();
    assert_eq!(known, [None, Some(Cost::whole(10)), Some(Cost::whole(9)), Some(Cost::whole(9))]);
    assert_eq!(search.finish().path, [0, 2, 3, 4]);
}

#[test]
fn the_bound_rises_to_the_least_that_was_cut_off() {
    let mut problem = worlds::drawn("S#G\n.#.\n...");
    problem.rules.moves = Moves::Four;
    let steps: Vec<_> = problem.search(&Algorithm::Ida.into()).unwrap().collect();
    let rises: Vec<_> = steps.iter().filter_map(|step| step.bound?.next).collect();
    assert_eq!(steps[0].bound.unwrap().limit, Cost::whole(2));
    assert_eq!(rises, [4, 6].map(Cost::whole));
    assert_eq!(steps.len(), 1 + 2 + 7);
    assert!(steps[0].neighbours.iter().any(|n| n.fate == Fate::Beyond));
}

fn walled_in_goal(side: u32) -> Problem {
    let mut grid = Grid::new(Size::new(side, side).unwrap());
    let goal = side * side - 1;
    for node in [goal - 1, goal - side, goal - side - 1] {
        grid.set(node, WALL);
    }
    let rules = Rules { diagonal: Diagonal::Sqrt2, ..Rules::default() };
    Problem { world: grid.into(), rules, start: 0, goal }
}

#[test]
fn deepening_proves_no_path_on_a_small_map_and_gives_up_on_a_large_one() {
    for algorithm in [Algorithm::Ida, Algorithm::Ids] {
        let run = |side| walled_in_goal(side).search(&algorithm.into()).unwrap().finish().clone();
        assert_eq!(run(20).outcome, Outcome::NoPath);
        let large = run(300);
        assert_eq!((large.outcome, large.effort.expanded), (Outcome::GaveUp, DEEPENING_STEP_LIMIT));
    }
}

#[test]
fn a_scan_shows_its_rays_and_what_forced_each_stop() {
    let mut trace = Trace::new(&worlds::drawn("#.##G\nS...."), &Algorithm::Jps.into()).unwrap();
    trace.record(1);
    trace.seek(1);
    let scan = trace.scan().unwrap();
    assert!(scan.rays.contains(&Ray { from: 5, to: 8, found: true, sideways: false }));
    assert!(scan.forced.contains(&Forced { at: 8, wall: 3, neighbour: 4 }));
}

#[test]
fn jump_points_refuse_terrain_and_graphs() {
    let refusal = |problem: Problem| problem.search(&Algorithm::Jps.into()).err();
    assert_eq!(refusal(worlds::drawn("S3G")), Some(SearchError::JumpsNeedOneCost));
    assert_eq!(refusal(worlds::graph(&[0, 0], &[(0, 1, 1)])), Some(SearchError::JumpsNeedGrid));
}
