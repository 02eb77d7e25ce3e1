//! Link-game boards: `.` is empty and any other character is a piece.

use stepstar_search::Board;

use crate::drawn::Shape;
use crate::{Cause, Draft, Form, ReadError};

/// Reads numbered rows.
pub(crate) fn read<'a>(rows: impl Iterator<Item = (u32, &'a str)>) -> Result<Draft, ReadError> {
    let (mut shape, mut pieces) = (Shape::default(), Vec::new());
    for (line, row) in rows {
        // Spaces only line pieces up, and U+FE0F only asks for an emoji's coloured form.
        let cells = row.chars().filter(|&c| !c.is_whitespace() && c != '\u{fe0f}');
        shape.add_row(cells.clone().count()).map_err(|cause| cause.on(line))?;
        if let Some(control) = cells.clone().find(|c| c.is_control()) {
            return Err(Cause::UnknownSymbol { symbol: control.into() }.on(line));
        }
        pieces.extend(cells.map(|cell| (!matches!(cell, '.' | '．')).then_some(cell)));
    }
    Ok(Draft::new(Board::new(shape.size()?, pieces)?.into(), [None; 2], Form::Board))
}

pub(crate) fn write(board: &Board) -> Vec<String> {
    let rows = board.pieces.chunks(board.size.width as usize);
    rows.map(|row| row.iter().map(|piece| piece.unwrap_or('.')).collect()).collect()
}
