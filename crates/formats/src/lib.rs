//! Text to problems and back. Readers never guess and never panic: they return a fact about the
//! place and cause, for the caller to word.

mod scene;

pub use scene::{Pane, Scene};
