//! Stopping, resuming, copying and going back change nothing.

use proptest::collection::vec;
use proptest::prelude::*;
use stepstar_search::{Algorithm, Grid, Moment, Node, Problem, Rules, Size, Status, Trace};

use crate::cases::{large_problem, method, small_problem};

/// All that a trace shows at its current moment.
fn view(trace: &Trace, nodes: usize) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        (trace.moment(), trace.effort(), trace.expansion().cloned(), trace.tie().cloned()),
        (trace.open(0..u32::MAX), trace.closed(0..u32::MAX)),
        (0..nodes as Node).map(|node| trace.visit(node)).collect::<Vec<_>>(),
    )
}

#[test]
fn leaping_through_a_long_log_shows_what_walking_does() {
    let size = Size::new(250, 250).unwrap();
    let world = Grid::new(size).into();
    let problem = Problem { world, rules: Rules::default(), start: 250, goal: 249 * 250 };
    let mut walking = Trace::new(&problem, &Algorithm::Dfs.into()).unwrap();
    walking.record(u32::MAX);
    let mut leaping = walking.clone();
    let steps = walking.steps();
    assert!(walking.bytes() > 3 << 20, "the log must have several chunks");
    for percent in [45, 100, 70, 10, 90] {
        let (from, to) = (walking.moment().step, steps * percent / 100);
        for hundredths in 1..=100 {
            walking.seek((from * (100 - hundredths) + to * hundredths) / 100);
        }
        leaping.seek(to);
        assert!(view(&leaping, size.area()) == view(&walking, size.area()), "at {percent}%");
        let (cols, mut painted) = ((0..250).collect::<Vec<_>>(), [Status::Unseen; 250]);
        for trace in [&walking, &leaping] {
            for row in 0..250 {
                trace.statuses_in_row(row, &cols, &mut painted);
                assert!(cols.iter().map(|col| trace.status(row * 250 + col)).eq(painted));
            }
        }
    }
}

proptest! {
    #[test]
    fn a_search_resumes_and_copies(
        problem in small_problem(),
        other in small_problem(),
        method in method(),
        pauses in vec(0..6_u32, 0..8),
    ) {
        let mut whole = problem.search(&method)?;
        let steps: Vec<_> = whole.by_ref().collect();
        let mut search = problem.search(&method)?;
        for pause in pauses {
            search.advance(pause);
            // Searches hand their memory on to each other, whether or not they finish.
            other.search(&method)?.advance(pause * pause);
            let rest = &steps[search.effort().expanded as usize..];
            assert_eq!(search.clone().collect::<Vec<_>>(), rest);
            assert_eq!(search.next().as_ref(), rest.first());
        }
        assert_eq!(search.finish(), whole.finish());
    }

    #[test]
    fn a_moment_looks_the_same_however_it_is_reached(
        problem in prop_oneof![6 => small_problem(), 1 => large_problem()],
        method in method(),
        jumps in vec((0.0..1.1_f64, proptest::option::of(0..9_u32)), 1..10),
    ) {
        let mut unvisited = Trace::new(&problem, &method)?;
        unvisited.record(20_000);
        let mut wandering = Trace::new(&problem, &method)?;
        for (share, looked) in jumps {
            let step = unvisited.steps().min((f64::from(unvisited.steps()) * share) as u32);
            wandering.record(step.saturating_sub(wandering.steps()));
            let mut direct = unvisited.clone();
            direct.seek(Moment { step, looked });
            wandering.seek(Moment { step, looked });
            let nodes = problem.world.sites();
            assert_eq!(view(&wandering, nodes), view(&direct, nodes));
        }
    }
}
