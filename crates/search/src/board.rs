//! A link-game (连连看) board.

use crate::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    /// The kind of piece on every cell, row by row; `None` where it is empty.
    pub pieces: Vec<Option<char>>,
}
