//! The state behind the page: the scene, its searches, the clock, the camera and the painter.
//! It knows no browser and no language. It returns facts, and draws on any [`paint::Surface`].

pub mod beyond;
pub mod camera;
pub mod edit;
pub mod export;
pub mod files;
pub mod games;
pub mod graph;
mod history;
pub mod lab;
pub mod lists;
pub mod narration;
pub mod paint;
mod playback;
pub mod practice;
pub mod pseudocode;
mod run;
mod studio;
pub mod tree;
pub mod verdict;
pub mod view;

pub use studio::{Labels, Preferences, Studio};
