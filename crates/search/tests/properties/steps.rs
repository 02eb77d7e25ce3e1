//! Every step is the one that the rules prescribe, and every promise of a cheapest path holds.

use proptest::prelude::*;
use stepstar_search::{
    Algorithm, Cost, Expansion, Grid, Heuristic, Method, Moment, Node, Outcome, Problem, Rules,
    Size, Status, Trace,
};

use crate::cases::{large_problem, method, small_problem};
use crate::model::Model;
use crate::paper::{Lists, Paper, Row, Step};

/// Irrational estimates are rounded down, and a weight magnifies that.
#[track_caller]
fn assert_near(actual: Option<Cost>, expected: Option<f64>) {
    let gap = actual.zip(expected).map_or(0.0, |(a, b)| (a.to_f64() - b).abs());
    assert!(actual.is_some() == expected.is_some() && gap < 4e-4, "{actual:?} ≠ {expected:?}");
}

fn nodes(rows: &[Row]) -> Vec<Node> {
    rows.iter().map(|row| row.node).collect()
}

fn assert_expansion(actual: &Expansion, expected: &Step, paper: &Paper) {
    let (taken, algorithm) = (expected.taken, paper.model.method.algorithm);
    assert_eq!((actual.step, actual.node), (paper.effort.expanded, taken.node));
    assert_eq!(actual.discarded, expected.discarded);
    assert_eq!(actual.is_goal, taken.node == paper.model.problem.goal);
    assert_near(Some(actual.scores.s), Some(taken.s));
    assert_near(actual.scores.h, algorithm.uses_h().then_some(taken.h));
    assert_near(actual.scores.c, paper.score(&taken).filter(|_| algorithm == Algorithm::AStar));
    assert_eq!(actual.neighbours.len(), expected.fates.len());
    for (neighbour, &(node, fate, s)) in actual.neighbours.iter().zip(&expected.fates) {
        assert_eq!((neighbour.node, neighbour.fate), (node, fate));
        assert_near(neighbour.offered.map(|scores| scores.s), s);
    }
}

fn assert_lists(trace: &Trace, lists: &Lists) {
    let (open, closed) = (nodes(&lists.open), nodes(&lists.closed));
    assert_eq!((&trace.open(0..u32::MAX), &trace.closed(0..u32::MAX)), (&open, &closed));
    assert_eq!((trace.open_len(), trace.closed_len()), (open.len() as u32, closed.len() as u32));
    let window = |list: &[Node]| list.iter().skip(2).take(3).copied().collect::<Vec<_>>();
    assert_eq!((trace.open(2..5), trace.closed(2..5)), (window(&open), window(&closed)));
}

fn assert_rows(trace: &Trace, paper: &Paper) {
    let lists = [(Status::Open, &paper.lists.open), (Status::Closed, &paper.lists.closed)];
    for (status, rows) in lists {
        for (place, row) in (0..).zip(rows) {
            let visit = trace.visit(row.node).unwrap();
            assert_eq!((visit.status, visit.parent), (status, row.parent));
            assert_eq!(visit.depth, paper.score(row).is_none().then_some(row.depth));
            assert_eq!(trace.row_of(row.node), Some(place));
            assert_near(Some(visit.scores.s), Some(row.s));
        }
    }
}

fn assert_end(trace: &Trace, paper: &Paper) {
    let solution = trace.solution().unwrap();
    let found = paper.outcome == Some(Outcome::Found);
    let path = if found { paper.path_to(paper.model.problem.goal) } else { vec![] };
    assert_eq!((Some(solution.outcome), solution.effort), (paper.outcome, paper.effort));
    assert_eq!(solution.path, path);
    assert_near(solution.cost, found.then(|| paper.model.cost(&path)));
}

/// The least total of `price` over the moves of any path, by the `pathfinding` crate.
fn least(model: &Model, price: impl Fn(f64) -> f64) -> Option<f64> {
    const UNITS: f64 = 1e9;
    let moves = |&node: &Node| {
        let ways = model.neighbours(node).into_iter();
        ways.filter_map(|(to, way)| Some((to, (price(way.ok()?) * UNITS).round() as u64)))
    };
    let Problem { start, goal, .. } = model.problem;
    let best = pathfinding::prelude::dijkstra(start, moves, |node| node == goal);
    best.map(|(_, cost)| cost as f64 / UNITS)
}

fn check_against_pathfinding(problem: &Problem, method: &Method) {
    let model = Model { problem, method };
    let cheapest = least(&model, |cost| cost);
    assert_near(problem.search(&problem.reference_method()).unwrap().finish().cost, cheapest);
    let solution = problem.search(method).unwrap().finish().clone();
    if solution.outcome != Outcome::Stuck {
        assert_near(solution.cost, cheapest.map(|_| model.cost(&solution.path)));
    }
    if problem.guarantees_cheapest(method) {
        assert_near(solution.cost, cheapest);
    }
    if method.algorithm == Algorithm::Bfs {
        let moves = solution.path.len().checked_sub(1);
        assert_eq!(moves, least(&model, |_| 1.0).map(|moves| moves as usize));
    }
}

proptest! {
    #[test]
    fn every_moment_is_as_on_paper(problem in small_problem(), method in method()) {
        let mut paper = Paper::new(Model { problem: &problem, method: &method });
        let mut search = problem.search(&method)?;
        let mut trace = Trace::new(&problem, &method)?;
        trace.record(u32::MAX);
        while paper.outcome.is_none() {
            let first = paper.lists.open[0];
            let expected = paper.step(0);
            let expansion = search.next().unwrap();
            assert_expansion(&expansion, &expected, &paper);
            for (looked, lists) in (0..).zip(&expected.during) {
                trace.seek(Moment { step: expansion.step, looked: Some(looked) });
                assert_lists(&trace, lists);
            }
            trace.seek(expansion.step);
            assert_eq!(trace.expansion(), Some(&expansion));
            assert_eq!(trace.tie().map_or(&[][..], |tie| &tie.rivals), expected.rivals);
            assert_eq!((trace.effort(), search.effort()), (paper.effort, paper.effort));
            assert!(trace.way_back(first.node).eq(paper.path_to(first.node).into_iter().rev()));
            assert_lists(&trace, &paper.lists);
            assert_rows(&trace, &paper);
        }
        assert!(search.next().is_none() && trace.is_at_end());
        assert_end(&trace, &paper);
    }

    #[test]
    fn a_search_goes_on_from_any_chosen_node(
        problem in small_problem(),
        method in method(),
        choices in proptest::collection::vec(0..4_usize, 1..9),
    ) {
        let mut paper = Paper::new(Model { problem: &problem, method: &method });
        let mut trace = Trace::new(&problem, &method)?;
        for choice in choices.iter().cycle() {
            let row = choice % paper.lists.open.len();
            let expected = paper.step(row);
            if row == 0 {
                trace.record(1);
            } else {
                assert_expansion(&trace.record_choice(expected.taken.node).unwrap(), &expected, &paper);
            }
            trace.seek(trace.steps());
            assert_expansion(trace.expansion().unwrap(), &expected, &paper);
            assert_lists(&trace, &paper.lists);
            assert_rows(&trace, &paper);
            if paper.outcome.is_some() {
                break;
            }
        }
        assert_end(&trace, &paper);
    }

    #[test]
    fn small_costs_agree_with_pathfinding(problem in small_problem(), method in method()) {
        check_against_pathfinding(&problem, &method);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn large_costs_agree_with_pathfinding(problem in large_problem(), method in method()) {
        check_against_pathfinding(&problem, &method);
    }

    #[test]
    fn long_searches_keep_the_order_of_open(problem in large_problem(), method in method()) {
        let mut paper = Paper::new(Model { problem: &problem, method: &method });
        let mut trace = Trace::new(&problem, &method)?;
        trace.record(1500);
        for step in 1..=trace.steps() {
            assert_eq!(trace.taken_at(step), Some(paper.step(0).taken.node), "step {step}");
        }
        trace.seek(trace.steps());
        assert_lists(&trace, &paper.lists);
    }
}

#[test]
fn a_euclidean_multiple_of_root_two_is_exact() {
    let world = Grid::new(Size::new(8, 2).unwrap()).into();
    let problem = Problem { world, rules: Rules::default(), start: 0, goal: 15 };
    let method = Method { heuristic: Heuristic::Euclidean, ..Method::default() };
    assert_eq!(problem.search(&method).unwrap().next().unwrap().scores.h, Some(Cost::SQRT2 * 5));
}
