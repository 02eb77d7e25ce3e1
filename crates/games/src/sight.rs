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

/// Gives `see` each open tile that is [`in_range`] of `centre` and that it [`sees`], once.
///
/// It follows the shadows of the walls outwards, so it costs a step for each tile, not a line.
pub fn look_around(grid: &Grid, centre: Tile, range: u32, mut see: impl FnMut(Tile)) {
    if grid.is_open(centre) {
        see(centre);
    }
    for octant in 0..8 {
        let (ahead, aside, upright) = (1 - (octant & 2), 1 - 2 * (octant & 1), octant < 4);
        // Ranges of slope. Equal fractions of such small numbers divide to equal floats.
        let mut lit = vec![(0.0, 1.0)];
        for depth in 1..=range as i32 {
            for (low, high) in std::mem::take(&mut lit) {
                let mut unshaded = low;
                let across = |slope: f64| (slope * f64::from(depth)) as i32;
                for side in across(low)..=(across(high) + 1).min(depth) {
                    let offset = (depth * ahead, side * aside);
                    let (down, right) = if upright { offset } else { (offset.1, offset.0) };
                    let tile = Tile::new(centre.row + down, centre.col + right);
                    let slope =
                        |nudge: i32| f64::from(2 * side + nudge) / f64::from(2 * depth - nudge);
                    if grid.is_open(tile) {
                        // Octants share their edges. Only a line can tell about a shadow's edge.
                        let is_own = (side > 0 || aside > 0) && (side < depth || upright);
                        let is_lit = (low < slope(0) && slope(0) < high)
                            || ((low..=high).contains(&slope(0)) && sees(grid, centre, tile));
                        if is_own && is_lit && in_range(centre, tile, range) {
                            see(tile);
                        }
                    } else if slope(1) > unshaded && slope(-1) < high {
                        lit.extend((unshaded <= slope(-1)).then_some((unshaded, slope(-1))));
                        unshaded = slope(1);
                    }
                }
                lit.extend((unshaded <= high).then_some((unshaded, high)));
            }
        }
    }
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
