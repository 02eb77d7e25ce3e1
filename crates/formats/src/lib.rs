//! Text to problems and back. Readers never guess and never panic: they return a fact about the
//! place and cause, for the caller to word.
//!
//! ```
//! let scene = stepstar_formats::read("S.#\n..G", None, None)?.draft()?.finish()?;
//! assert_eq!(scene.problem.search(&scene.search.method)?.finish().path, [0, 1, 5]);
//! # Ok::<(), stepstar_formats::ReadError>(())
//! ```

mod board;
pub mod code;
mod draft;
mod drawn;
mod error;
pub mod export;
pub mod graph;
mod json;
mod legend;
mod matrix;
mod moving_ai;
mod read;
mod scene;

pub use draft::{Draft, Form};
pub use drawn::symbol;
pub use error::{Cause, End, ReadError};
pub use json::parse_json;
pub use legend::{Legend, Meaning};
pub use matrix::{Matrix, Value};
pub use moving_ai::Scenario;
pub use read::{Content, MAX_BYTES, check_length, decode, decode_with, read};
pub use scene::{Pane, Scene, SceneReader};
