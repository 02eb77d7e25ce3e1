//! Where a tile is, and how users write that.

use serde::{Deserialize, Serialize};

use crate::{Direction, Node, SearchError, choice};

/// A place on a grid or board, counted from 0 with row 0 on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Tile {
    pub row: i32,
    pub col: i32,
}

impl Tile {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub const fn towards(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row + down, self.col + right)
    }

    /// The way to a tile in line with this one; `None` to itself.
    #[inline]
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::along((other.row - self.row, other.col - self.col))
    }
}

/// The extent of a grid, whose nodes are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const MAX_SIDE: u32 = 2048;

    pub fn new(width: u32, height: u32) -> Result<Self, SearchError> {
        let sides = 1..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(SearchError::GridSize { width, height, limit: Self::MAX_SIDE })
        }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn tile(self, node: Node) -> Tile {
        Tile::new((node / self.width) as i32, (node % self.width) as i32)
    }

    /// `None` outside the grid.
    pub fn node(self, tile: Tile) -> Option<Node> {
        let (row, col) = (tile.row as u32, tile.col as u32);
        (row < self.height && col < self.width).then(|| row * self.width + col)
    }
}

/// Finds a node's row and column without a division.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rows {
    /// Being this narrow, sums of it are known not to overflow.
    width: u16,
    reciprocal: u64,
}

impl Rows {
    const SHIFT: u32 = 40;

    pub fn new(width: u32) -> Self {
        Self { width: width as u16, reciprocal: (1 << Self::SHIFT) / u64::from(width) + 1 }
    }

    #[inline]
    pub fn width(self) -> u32 {
        self.width.into()
    }

    #[inline]
    pub fn split(self, node: Node) -> (u32, u32) {
        let row = ((u64::from(node) * self.reciprocal) >> Self::SHIFT) as u32;
        (row, node - row * self.width())
    }
}

choice!(Coords as "coords" { Rc1 = "rc1", Rc0 = "rc0", Xy0 = "xy0", Xy1 = "xy1" });

impl Coords {
    /// The number of the first row and column.
    pub fn origin(self) -> i32 {
        i32::from(matches!(self, Self::Rc1 | Self::Xy1))
    }

    fn column_first(self) -> bool {
        matches!(self, Self::Xy0 | Self::Xy1)
    }

    /// The two numbers of a tile, in the order in which they are written.
    #[inline]
    pub fn pair(self, tile: Tile) -> (i32, i32) {
        let (row, col) = (tile.row + self.origin(), tile.col + self.origin());
        if self.column_first() { (col, row) } else { (row, col) }
    }

    pub fn tile(self, (first, second): (i32, i32)) -> Tile {
        let (row, col) = if self.column_first() { (second, first) } else { (first, second) };
        Tile::new(row.saturating_sub(self.origin()), col.saturating_sub(self.origin()))
    }

    /// As in `6,5`.
    pub fn show(self, tile: Tile) -> String {
        let (first, second) = self.pair(tile);
        format!("{first},{second}")
    }

    /// Reads `6,5`, `(6, 5)` or `6，5` as a node of a grid of this size.
    pub fn read(self, text: &str, size: Size) -> Result<Node, SearchError> {
        let is_mark = |c: char| matches!(c, ',' | '(' | ')' | '[' | ']') || c.is_whitespace();
        let plain = crate::text::narrowed(text, crate::narrow);
        let mut numbers = plain.split(is_mark).filter(|part| !part.is_empty()).map(str::parse);
        let (Some(Ok(first)), Some(Ok(second)), None) =
            (numbers.next(), numbers.next(), numbers.next())
        else {
            return Err(SearchError::BadPosition { text: text.into() });
        };
        size.node(self.tile((first, second))).ok_or_else(|| SearchError::OutsideMap {
            text: format!("{first},{second}"),
            first: self.show(Tile::default()),
            last: self.show(size.tile(size.area() as Node - 1)),
        })
    }
}
