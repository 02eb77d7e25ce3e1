//! The search on random problems, against a pencil-and-paper model and the `pathfinding` crate.

mod cases;
mod model;
mod paper;
mod replay;
mod steps;

fn config() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        failure_persistence: None,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1968),
        ..Default::default()
    }
}
