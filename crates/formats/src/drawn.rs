//! Grids drawn with one character a tile.

use stepstar_search::{GROUND, Grid, Node, Size, WALL};

use crate::{Cause, Draft, End, Form, Meaning, ReadError};

/// Collects tiles row by row, and refuses a map as soon as it is ragged or too large.
#[derive(Default)]
pub(crate) struct Shape {
    width: u32,
    height: u32,
}

impl Shape {
    pub(crate) fn add_row(&mut self, tiles: usize) -> Result<(), Cause> {
        if tiles > Size::MAX_SIDE as usize || self.height == Size::MAX_SIDE {
            return Err(Cause::MapTooLarge { limit: Size::MAX_SIDE });
        }
        if self.height > 0 && tiles as u32 != self.width {
            return Err(Cause::Ragged { expected: self.width, found: tiles as u32 });
        }
        (self.width, self.height) = (tiles as u32, self.height + 1);
        Ok(())
    }

    pub(crate) fn size(&self) -> Result<Size, ReadError> {
        Size::new(self.width, self.height).map_err(|_| Cause::Empty.into())
    }
}

/// Terrain with the ends that stand on it.
#[derive(Default)]
pub(crate) struct Tiles {
    terrain: Vec<u8>,
    ends: [Option<Node>; 2],
}

impl Tiles {
    #[inline]
    pub(crate) fn push(&mut self, meaning: Meaning) -> Result<(), Cause> {
        let terrain = match meaning {
            Meaning::Terrain(terrain) => terrain,
            Meaning::End(end) => {
                if self.ends[end as usize].replace(self.terrain.len() as Node).is_some() {
                    return Err(Cause::SecondEnd { end });
                }
                GROUND
            }
        };
        self.terrain.push(terrain);
        Ok(())
    }

    pub(crate) fn draft(self, size: Size, form: Form) -> Draft {
        Draft::new(Grid::from_terrain(size, self.terrain).into(), self.ends, form)
    }
}

/// Reads numbered rows that hold nothing but tiles.
pub(crate) fn read<'a>(
    rows: impl Iterator<Item = (u32, &'a str)>,
    meaning: impl Fn(char) -> Option<Meaning>,
    form: Form,
) -> Result<Draft, ReadError> {
    const OTHER: u8 = u8::MAX;
    let (mut shape, mut tiles) = (Shape::default(), Tiles::default());
    // Nearly every row of a large map is only terrain, which a table reads a byte at a time.
    let table: [u8; 256] = std::array::from_fn(|byte| match meaning(char::from(byte as u8)) {
        Some(Meaning::Terrain(terrain)) if byte < 128 => terrain,
        _ => OTHER,
    });
    for (line, row) in rows {
        shape.add_row(row.chars().count()).map_err(|cause| cause.on(line))?;
        let first = tiles.terrain.len();
        tiles.terrain.extend_from_slice(row.as_bytes());
        translate(&mut tiles.terrain[first..], &table);
        if !tiles.terrain[first..].contains(&OTHER) {
            continue;
        }
        tiles.terrain.truncate(first);
        for (column, symbol) in (1..).zip(row.chars()) {
            let unknown = || Cause::UnknownSymbol { symbol: symbol.into() }.at(line, column);
            let meaning = meaning(symbol).ok_or_else(unknown)?;
            tiles.push(meaning).map_err(|cause| cause.at(line, column))?;
        }
    }
    Ok(tiles.draft(shape.size()?, form))
}

/// A call for each row, since a browser optimises a function only between calls.
#[inline(never)]
fn translate(row: &mut [u8], table: &[u8; 256]) {
    for byte in row {
        *byte = table[usize::from(*byte)];
    }
}

/// How a drawn grid writes a terrain.
pub fn symbol(terrain: u8) -> char {
    match terrain {
        WALL => '#',
        GROUND => '.',
        cost => char::from(b'0' + cost),
    }
}

/// The rows of `grid`, with `S` and `G` on the ends given.
pub(crate) fn write(grid: &Grid, ends: [Option<Node>; 2]) -> Vec<String> {
    let table = std::array::from_fn(|terrain| symbol(terrain.min(9) as u8) as u8);
    let width = grid.size().width as usize;
    let rows = grid.terrain().chunks(width).enumerate().map(|(row, terrain)| {
        let mut symbols = terrain.to_vec();
        translate(&mut symbols, &table);
        for (end, letter) in [(End::Start, b'S'), (End::Goal, b'G')] {
            if let Some(node) = ends[end as usize].filter(|&node| node as usize / width == row) {
                symbols[node as usize % width] = letter;
            }
        }
        String::from_utf8(symbols).expect("tiles are written in ASCII")
    });
    rows.collect()
}
