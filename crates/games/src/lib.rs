//! Game worlds to search in. Everything here is deterministic, and free of I/O.

pub mod area;
mod ends;
pub mod generate;
pub mod influence;
mod limits;
pub mod link;
mod place;
pub mod sight;
pub mod vehicle;

pub use ends::{far_apart, farthest};
pub use limits::GameError;
