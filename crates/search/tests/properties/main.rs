//! The search on random problems, against a pencil-and-paper model and the `pathfinding` crate.

mod cases;
mod model;
mod paper;
mod replay;
mod steps;
