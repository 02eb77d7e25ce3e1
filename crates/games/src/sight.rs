//! Line of sight, for enemies and for the vehicle's sensor.

use std::cmp::Ordering;

use stepstar_search::{Grid, Node, Size, Tile};

/// Whether the straight line between two tiles' centres crosses no wall on the way.
///
/// It may graze the corner of one wall, but not slip between two. The ends may be walls: a wall
/// can be seen.
pub fn sees(grid: &Grid, from: Tile, to: Tile) -> bool {
    let (rows, cols) = ((to.row - from.row).abs(), (to.col - from.col).abs());
    let (down, right) = ((to.row - from.row).signum(), (to.col - from.col).signum());
    // Which comes first along the line: the next row boundary (above 0), or the next column's.
    let mut lead = rows - cols;
    let mut here = from;
    while here != to {
        let below = Tile::new(here.row + down, here.col);
        let beside = Tile::new(here.row, here.col + right);
        (here, lead) = match lead.cmp(&0) {
            Ordering::Greater => (below, lead - 2 * cols),
            Ordering::Less => (beside, lead + 2 * rows),
            Ordering::Equal if grid.is_open(below) || grid.is_open(beside) => {
                (Tile::new(below.row, beside.col), 2 * (rows - cols))
            }
            Ordering::Equal => return false,
        };
        if here != to && !grid.is_open(here) {
            return false;
        }
    }
    true
}

/// Whether the distance between two tiles, rounded to whole tiles, is at most `range`.
pub fn in_range(from: Tile, to: Tile, range: u32) -> bool {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    rows.max(cols) <= range && rows * rows + cols * cols <= range * (range + 1)
}

/// The tiles of a map that are [`in_range`] of `centre`, row by row.
pub fn disc(size: Size, centre: Tile, range: u32) -> impl Iterator<Item = (Tile, Node)> {
    let span = move |middle: i32| middle - range as i32..=middle + range as i32;
    span(centre.row)
        .flat_map(move |row| span(centre.col).map(move |col| Tile::new(row, col)))
        .filter(move |&tile| in_range(centre, tile, range))
        .filter_map(move |tile| Some((tile, size.node(tile)?)))
}
