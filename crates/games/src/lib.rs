//! Game worlds to search in. Everything here is deterministic, and free of I/O.

pub mod influence;
