//! Passes over a whole map, eight tiles to a word.

use crate::Direction::{E, N, NE, NW, S, SE, SW, W};
use crate::{Corners, GROUND, Size, WALL};

const LANES: usize = 8;
const ONES: u64 = u64::from_le_bytes([1; LANES]);

/// 1 in each lane whose terrain is above `limit`.
#[inline]
fn above(tiles: [u8; LANES], limit: u8) -> u64 {
    (u64::from_le_bytes(tiles) + ONES * u64::from(0x7f - limit)) >> 7 & ONES
}

/// How many tiles cost more than ground.
pub(super) fn count_rough(terrain: &[u8]) -> usize {
    let (words, rest) = terrain.as_chunks();
    let in_words: u32 = words.iter().map(|&tiles| above(tiles, GROUND).count_ones()).sum();
    in_words as usize + rest.iter().filter(|&&tile| tile > GROUND).count()
}

/// For every tile, a bit (`1 << direction`) for each move that `corners` allows out of it.
pub(super) fn find_exits(terrain: &[u8], size: Size, corners: Corners, exits: &mut [u8]) {
    let width = size.width as usize;
    // The rows above, at and below the one in hand, with walls round them.
    let mut rows: [Vec<u8>; 3] = std::array::from_fn(|_| vec![WALL; width + 2 + LANES]);
    let mut coming = terrain.chunks(width);
    let mut move_down = |rows: &mut [Vec<u8>; 3]| {
        rows.rotate_left(1);
        match coming.next() {
            Some(row) => rows[2][1..=width].copy_from_slice(row),
            None => rows[2].fill(WALL),
        }
    };
    move_down(&mut rows);
    for exits in exits.chunks_mut(width) {
        move_down(&mut rows);
        find_in_row(&rows, corners, exits);
    }
}

/// A call of its own, since a browser optimises a function only between calls.
#[inline(never)]
fn find_in_row(rows: &[Vec<u8>; 3], corners: Corners, exits: &mut [u8]) {
    for (word, exits) in exits.chunks_mut(LANES).enumerate() {
        let three = |row: &[u8]| {
            let tiles = &row[word * LANES..][..LANES + 2];
            let open = |first| tiles[first..].first_chunk().map_or(0, |&lanes| above(lanes, WALL));
            [open(0), open(1), open(2)]
        };
        let ([nw, n, ne], [w, _, e], [sw, s, se]) =
            (three(&rows[0]), three(&rows[1]), three(&rows[2]));
        let past = |a: u64, b: u64| match corners {
            Corners::Avoid => a & b,
            Corners::Cut => a | b,
            Corners::Squeeze => ONES,
        };
        let bits = n << N as u8
            | e << E as u8
            | s << S as u8
            | w << W as u8
            | (ne & past(n, e)) << NE as u8
            | (nw & past(n, w)) << NW as u8
            | (se & past(s, e)) << SE as u8
            | (sw & past(s, w)) << SW as u8;
        match exits.first_chunk_mut() {
            Some(whole) => *whole = bits.to_le_bytes(),
            None => exits.copy_from_slice(&bits.to_le_bytes()[..exits.len()]),
        }
    }
}
