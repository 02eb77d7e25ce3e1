//! A map or board with a path on it, as text.

use std::collections::HashSet;
use std::io::{self, Write};

use stepstar_search::{Board, Coords, Grid, Node, Problem, Tile, World};
use unicode_width::UnicodeWidthChar;

/// Wider maps get no spaces and no column numbers.
const ROOMY_COLUMNS: usize = 36;

/// Writes nothing for a graph.
pub fn write(
    out: &mut impl Write,
    problem: &Problem,
    path: &[Node],
    coords: Coords,
) -> io::Result<()> {
    let (rows, first) = match &problem.world {
        World::Grid(grid) => (grid_rows(grid, problem, path), coords.origin()),
        World::Board(board) => (board_rows(board, path), coords.origin() - 1),
        World::Graph(_) => return Ok(()),
    };
    let digits =
        |count: usize| (first + count as i32 - 1).to_string().len().max(first.to_string().len());
    let (margin, columns) = (digits(rows.len()), rows[0].len());
    let widest = rows.iter().flatten().filter_map(|c| c.width()).max().unwrap_or(1);
    let mut pitch = widest;
    if columns <= ROOMY_COLUMNS {
        pitch = widest.max(digits(columns)) + 1;
        write!(out, "{:margin$} ", "")?;
        (first..).take(columns).try_for_each(|number| write!(out, "{number:pitch$}"))?;
        writeln!(out)?;
    }
    for (number, row) in (first..).zip(rows) {
        let padded = |c: char| std::iter::repeat_n(' ', pitch - c.width().unwrap_or(1)).chain([c]);
        let line =
            format!("{number:margin$} {}", row.into_iter().flat_map(padded).collect::<String>());
        writeln!(out, "{}", crate::output::printable(line.trim_end()))?;
    }
    writeln!(out)
}

fn grid_rows(grid: &Grid, problem: &Problem, path: &[Node]) -> Vec<Vec<char>> {
    let mut symbols: Vec<char> =
        grid.terrain().iter().map(|&t| stepstar_formats::symbol(t)).collect();
    for &node in path {
        symbols[node as usize] = '*';
    }
    symbols[problem.goal as usize] = 'G';
    symbols[problem.start as usize] = 'S';
    symbols.chunks(grid.size().width as usize).map(<[char]>::to_vec).collect()
}

/// With the ring round the board, which a link may use.
fn board_rows(board: &Board, path: &[Node]) -> Vec<Vec<char>> {
    let line: HashSet<Tile> = path.iter().map(|&site| board.tile(site)).collect();
    let symbol = |tile| match board.size.node(tile).map(|cell| board.piece(cell)) {
        Some(Some(piece)) => piece,
        _ if line.contains(&tile) => '*',
        Some(None) => '.',
        None => ' ',
    };
    let row = |row| (-1..=board.size.width as i32).map(|col| symbol(Tile::new(row, col))).collect();
    (-1..=board.size.height as i32).map(row).collect()
}
