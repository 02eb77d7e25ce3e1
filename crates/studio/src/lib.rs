//! The state behind the page: the scene, its searches, the clock, the camera and the painter.
//! It knows no browser and no language. It returns facts, and draws on any [`paint::Surface`].

pub mod area;
pub mod camera;
pub mod checking;
pub mod edit;
pub mod export;
pub mod files;
pub mod games;
pub mod graph;
pub mod lab;
pub mod paint;
mod playback;
pub mod practice;
mod run;
mod studio;
pub mod view;

pub use studio::{Labels, Preferences, Studio};
