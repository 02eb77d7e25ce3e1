//! Typed heuristics, the audit and the weight sweep.

mod worlds;

use proptest::prelude::*;
use stepstar_search::*;
use worlds::{cheapest, drawn, grids, moves};

fn typed(formula: &str) -> Method {
    Method { heuristic: formula.parse().unwrap(), ..Method::default() }
}

/// The formula's h where dx = 3 and dy = 2.
fn h(formula: &str) -> Result<Cost, SearchError> {
    let mut search = drawn("S...\n....\n...G").search(&typed(formula))?;
    Ok(search.next().unwrap().scores.h.unwrap())
}

#[test]
fn precedence_is_the_ordinary_one() {
    for (formula, value) in [
        ("max(dx, dy) + 0.41 * min(dx, dy)", "3.82"),
        ("-dx^2", "-9"),
        ("(-dx)^2", "9"),
        ("2^dx^dy", "512"),
        ("2^-dy", "0.25"),
        ("dx - dy - 4", "-3"),
        ("12 / dy ^ 0 / 4", "3"),
        ("abs(dy - dx) + sqrt(16) * .5", "3"),
        ("min(9, dx, 4) + 1e1", "13"),
        ("2 * h", "6"),
        (" MAX（dx，Dy）× ２ ", "6"),
        ("dx² + dy**2", "13"),
    ] {
        assert_eq!(h(formula).unwrap().to_string(), value, "{formula}");
    }
}

#[test]
fn what_is_equal_on_paper_ties_and_the_rest_is_rounded_down() {
    assert_eq!(h("0.1 + 0.2"), h("0.3"));
    assert_eq!(h("0.1 * dx * 1000000"), h("300000"));
    assert_eq!(h("dx / 10000 + 0.0004"), h("0.0007"));
    assert_eq!(h("1 / 3"), Ok(Cost::floor(1.0 / 3.0)));
    assert!(h("2 / 3").unwrap() * 3 < Cost::whole(2));
}

#[test]
fn a_mistake_is_marked_where_it_stands() {
    let deep = "(".repeat(30) + "1" + &")".repeat(30);
    for (formula, span, mistake) in [
        ("", 0..1, Mistake::ExpectedValue),
        ("dx + ", 5..6, Mistake::ExpectedValue),
        ("dx + * dy", 5..6, Mistake::ExpectedValue),
        ("2 dx", 2..4, Mistake::ExpectedOperator),
        ("dx + dz", 5..7, Mistake::UnknownName),
        ("（dx＋距离）", 4..6, Mistake::UnknownName),
        ("manhatan", 0..8, Mistake::UnknownName),
        ("alert(1)", 0..5, Mistake::UnknownName),
        ("max(dx, dy", 3..4, Mistake::UnclosedBracket),
        ("dx)", 2..3, Mistake::UnopenedBracket),
        ("(dx, dy)", 3..4, Mistake::ExpectedOperator),
        ("sqrt dx", 0..4, Mistake::NeedsBrackets),
        ("1 + abs(dx, dy)", 4..7, Mistake::TakesOne),
        ("min(dx)", 0..3, Mistake::TakesTwo),
        (&deep, 20..21, Mistake::TooDeep),
        (&"-".repeat(100_000), 200..201, Mistake::TooLong),
    ] {
        let Err(SearchError::BadFormula { character, length, why, .. }) =
            formula.parse::<Heuristic>()
        else {
            panic!("{formula} was accepted");
        };
        assert_eq!((character - 1..character - 1 + length, why), (span, mistake), "{formula}");
    }
}

#[test]
fn a_result_that_no_score_can_hold_is_refused_before_the_search() {
    let not_finite = |place: &str| Err(SearchError::FormulaNotFinite { place: place.into() });
    assert_eq!(h("1 / dx"), not_finite("dx = 0, dy = 0"));
    assert_eq!(h("min(sqrt(1 - dy), 3)"), not_finite("dx = 0, dy = 2"));
    assert_eq!(h("1e999"), not_finite("dx = 0, dy = 0"));
    assert!(matches!(h("-1e9 * dx"), Err(SearchError::FormulaTooLarge { .. })));
    let heavy = Method { weight: Decimal::whole(1000), ..typed("600000") };
    assert!(matches!(drawn("SG").search(&heavy), Err(SearchError::FormulaTooLarge { .. })));
    let unused = Method { algorithm: Algorithm::Bfs, ..typed("1 / dx") };
    assert!(drawn("SG").search(&unused).is_ok());

    let world = Grid::new(Size::new(2048, 2048).unwrap()).into();
    let huge = Problem { world, rules: Rules::default(), start: 1, goal: 0 };
    let hole = huge.search(&typed("1 / (abs(dx - 1234) + (dy - 2000)^2)"));
    assert_eq!(hole.map(|_| Cost::ZERO), not_finite("dx = 1234, dy = 2000"));
    let doubtful = typed(&format!("sqrt(dx - dx){}", " + 1".repeat(45)));
    assert_eq!(huge.search(&doubtful).err(), Some(SearchError::FormulaTooSlow));
    assert!(huge.search(&typed("sqrt(dx^2 + dy^2 - dx * dy)")).is_ok());
}

#[test]
fn on_a_graph_a_formula_takes_the_given_h_and_needs_positions_for_dx() {
    let problem = worlds::graph(&[3, 0], &[(0, 1, 5)]);
    let first = problem.search(&typed("2 * h")).unwrap().next().unwrap();
    assert_eq!(first.scores.h, Some(Cost::whole(6)));
    let refusal = problem.search(&typed("dx")).err();
    assert_eq!(refusal, Some(SearchError::FormulaNeedsPositions { name: "n1".into() }));
}

fn assert_agrees_with_brute_force(problem: &Problem, heuristic: &Heuristic) {
    let mut audit = Audit::new(problem, heuristic).unwrap();
    while audit.advance(5).is_none() {}
    let found = *audit.findings().unwrap();
    let (mut overestimates, mut shortcuts) = (0, 0);
    for node in 0..problem.world.sites() as Node {
        let Some(h) = audit.h(node) else { continue };
        let distance = cheapest(problem, node);
        assert_eq!(audit.distance(node), distance);
        overestimates += u32::from(distance.is_some_and(|distance| h > distance));
        for (to, cost) in moves(problem, node) {
            shortcuts += u32::from((h - cost - audit.h(to).unwrap()).to_f64() > 1e-7);
        }
    }
    assert_eq!((found.overestimates, found.shortcuts), (overestimates, shortcuts));
    assert_eq!(found.is_admissible(), overestimates == 0);
    assert_eq!(found.is_consistent(), shortcuts == 0 && audit.h(problem.goal) == Some(Cost::ZERO));
    assert!(found.is_admissible() || !found.is_consistent());
    if let Some(witness) = found.overestimate {
        assert!(audit.h(witness.node) > cheapest(problem, witness.node));
    }
    if let Some(Shortcut { from, to, cost, .. }) = found.shortcut {
        assert!(moves(problem, from).contains(&(to, cost)));
        assert!(audit.h(from) > audit.h(to).map(|h| h + cost));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(500))]

    #[test]
    fn a_formula_for_a_built_in_heuristic_gives_its_trace(problem in grids(9, 3)) {
        let steps = |name| problem.search(&typed(name)).unwrap().collect::<Vec<_>>();
        let octile = match problem.rules.diagonal {
            Diagonal::Fourteen => "max(dx, dy) + 0.4 * min(dx, dy)",
            _ => "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)",
        };
        prop_assert_eq!(steps("dx + dy"), steps("manhattan"));
        prop_assert_eq!(steps(octile), steps("octile"));
        prop_assert_eq!(steps("h"), steps("auto"));
    }

    #[test]
    fn no_text_panics(pieces in prop::collection::vec(
        prop::sample::select(vec![
            "dx", "dy", "h", "1", "0", "9e8", ".", "+", "-", "*", "/", "^", "(", ")", ",", " ", "²",
            "min(", "sqrt(", "abs(", "，", "😀", "\0",
        ]),
        0..9,
    )) {
        match pieces.concat().parse() {
            Ok(heuristic) => {
                let method = Method { heuristic, ..Method::default() };
                if let Ok(mut search) = drawn("S..\n.#G").search(&method) {
                    prop_assert_eq!(search.finish().outcome, Outcome::Found);
                }
            }
            Err(SearchError::BadFormula { text, character, length, .. }) => {
                prop_assert!(length > 0 && (character + length) as usize <= text.chars().count() + 2);
            }
            Err(other) => panic!("{other}"),
        }
    }

    #[test]
    fn verdicts_on_grids_agree_with_brute_force(
        problem in grids(6, 3),
        heuristic in prop::sample::select([Heuristic::NAMES, &[
            "max(dx, dy) + 0.41 * min(dx, dy)", "sqrt(dx^2 + dy^2)", "dx^2", "h - 1", "h / 3",
            "abs(dx - dy)", "min(dx, 1) * dy",
        ]].concat()),
    ) {
        assert_agrees_with_brute_force(&problem, &heuristic.parse().unwrap());
    }

    #[test]
    fn verdicts_on_graphs_agree_with_brute_force(problem in prop_oneof![
        worlds::graphs(),
        worlds::graphs_with_any_h().prop_map(|(h, edges)| worlds::graph(&h, &edges)),
    ]) {
        assert_agrees_with_brute_force(&problem, &Heuristic::Auto);
    }

    #[test]
    fn a_sweep_in_slices_gives_each_weights_own_search(problem in grids(8, 5), slice in 1..40_u32) {
        let mut sweep = Sweep::new(&problem, &Algorithm::Greedy.into()).unwrap();
        while !sweep.advance(slice) {}
        prop_assert_eq!(sweep.points().len(), Sweep::weights().len());
        for point in sweep.points() {
            let method = Method { weight: point.weight, ..Method::default() };
            let alone = problem.search(&method).unwrap().finish().clone();
            prop_assert_eq!((point.expanded, point.cost), (alone.effort.expanded, alone.cost));
        }
    }
}
