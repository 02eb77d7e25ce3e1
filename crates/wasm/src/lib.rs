//! The page's boundary with Rust. It converts and forwards, and decides nothing.

#![expect(clippy::needless_pass_by_value, reason = "wasm-bindgen passes arguments by value")]

mod board;
mod boundary;
mod canvas;
mod edit;
mod export;
mod files;
mod games;
mod graph;
mod lab;
mod practice;
mod studio;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
