//! Grids as people hold them: drawn, typed, pasted from a spreadsheet or copied from a program.

mod cells;
mod literal;
mod prose;

use std::collections::HashMap;

use serde::Serialize;
use stepstar_search::{GROUND, Size, WALL};

pub(crate) use self::cells::canonical;
use crate::drawn::{Shape, Tiles};
use crate::error::excerpt;
use crate::{Cause, Content, Draft, Form, Legend, Meaning, ReadError};

/// Values in rows and columns, before anything is known of what they mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    pub size: Size,
    /// In order of first appearance.
    pub values: Vec<Value>,
    /// An index into `values` for every tile, row by row.
    pub cells: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Value {
    /// Numbers are in their plainest spelling: `1.0` is `1`.
    pub text: String,
    pub count: u32,
    /// Where it first stands.
    pub line: u32,
    pub column: u32,
}

impl Matrix {
    pub const MAX_VALUES: usize = 64;

    /// The refusal for a caller that cannot ask what the values mean.
    pub(crate) fn needs_legend(&self) -> ReadError {
        let mut values: Vec<_> = self.values.iter().map(|value| value.text.clone()).collect();
        values.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let cause = Cause::NeedsLegend { values: values.join(", ") };
        let odd = self.values.iter().find(|value| binary(&value.text).is_none());
        odd.map_or_else(|| cause.clone().into(), |odd| cause.clone().at(odd.line, odd.column))
    }
}

pub(crate) fn read(original: &str, legend: Option<&Legend>) -> Result<Content, ReadError> {
    let text = cells::plain(original);
    let mut table = Table::new(&text);
    let title_line = match literal::rows(&text)? {
        Some(rows) => {
            for row in rows {
                table.add_row(&row)?;
            }
            None
        }
        None => prose::each_row(&text, |row| table.add_row(row))?,
    };
    let Some(mut draft) = table.explain(legend)? else {
        return Ok(Content::Unclear(table.matrix));
    };
    let title = title_line.and_then(|line| original.lines().nth(line));
    draft.scene.title = title.map(prose::title).unwrap_or_default();
    Ok(Content::Draft(Box::new(draft)))
}

/// Places `cause` where `part`, a slice of `text`, begins.
fn locate(cause: Cause, text: &str, part: &str) -> ReadError {
    let (line, column) = place(text, part);
    cause.at(line, column)
}

fn place(text: &str, part: &str) -> (u32, u32) {
    let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
    let column = before.chars().rev().take_while(|&c| c != '\n').count();
    (before.matches('\n').count() as u32 + 1, column as u32 + 1)
}

fn binary(value: &str) -> Option<Meaning> {
    match value {
        "0" => Some(Meaning::Terrain(GROUND)),
        "1" => Some(Meaning::Terrain(WALL)),
        _ => drawn(value).filter(|meaning| matches!(meaning, Meaning::End(_))),
    }
}

fn drawn(value: &str) -> Option<Meaning> {
    Meaning::drawn(value.parse().ok()?)
}

/// A [`Matrix`] being filled from slices of `text`.
struct Table<'a> {
    text: &'a str,
    shape: Shape,
    matrix: Matrix,
    /// For each value, its first two cells: a second start is refused with its place.
    sightings: Vec<[&'a str; 2]>,
    spellings: HashMap<&'a str, u8>,
    /// A short cut past `spellings` for cells of one byte.
    bytes: [Option<u8>; 256],
}

impl<'a> Table<'a> {
    fn new(text: &'a str) -> Self {
        let size = Size { width: 0, height: 0 };
        Self {
            text,
            shape: Shape::default(),
            matrix: Matrix { size, values: Vec::new(), cells: Vec::new() },
            sightings: Vec::new(),
            spellings: HashMap::new(),
            bytes: [None; 256],
        }
    }

    fn add_row(&mut self, row: &[&'a str]) -> Result<(), ReadError> {
        let Some(first) = row.first() else { return Ok(()) };
        self.shape.add_row(row.len()).map_err(|cause| cause.on(place(self.text, first).0))?;
        for &cell in row {
            let known = match cell.as_bytes() {
                &[byte] => self.bytes[usize::from(byte)],
                _ => self.spellings.get(cell).copied(),
            };
            let index = known.map_or_else(|| self.learn(cell), Ok)?;
            let value = &mut self.matrix.values[usize::from(index)];
            value.count += 1;
            if value.count == 2 {
                self.sightings[usize::from(index)][1] = cell;
            }
            self.matrix.cells.push(index);
        }
        Ok(())
    }

    #[cold]
    fn learn(&mut self, cell: &'a str) -> Result<u8, ReadError> {
        let (text, values) = (cells::canonical(cell), &mut self.matrix.values);
        let index = values.iter().position(|value| value.text == text).unwrap_or(values.len());
        if index == Matrix::MAX_VALUES || self.spellings.len() > 16 * Matrix::MAX_VALUES {
            let cause = Cause::TooManyValues { limit: Matrix::MAX_VALUES as u32 };
            return Err(locate(cause, self.text, cell));
        }
        if index == values.len() {
            let (line, column) = place(self.text, cell);
            values.push(Value { text: excerpt(&text), count: 0, line, column });
            self.sightings.push([cell; 2]);
        }
        self.spellings.insert(cell, index as u8);
        if let &[byte] = cell.as_bytes() {
            self.bytes[usize::from(byte)] = Some(index as u8);
        }
        Ok(index as u8)
    }

    /// `None` if only the user can say what the values mean.
    fn explain(&mut self, legend: Option<&Legend>) -> Result<Option<Draft>, ReadError> {
        self.matrix.size = self.shape.size()?;
        let values = &self.matrix.values;
        let is_drawn = values.iter().any(|value| matches!(value.text.as_str(), "." | "#"));
        let meaning = |value: &str| match legend.and_then(|legend| legend.meaning(value)) {
            None if is_drawn => drawn(value),
            None if legend.is_some() => binary(value).filter(|m| matches!(m, Meaning::End(_))),
            None => binary(value),
            given => given,
        };
        let mut meanings = Vec::new();
        for value in values {
            // One line of words is not a matrix, and NumPy prints `...` for what it leaves out.
            let is_word = self.matrix.size.height == 1 && value.text.parse::<f64>().is_err();
            let symbol = value.text.clone();
            let cause = match meaning(&value.text) {
                Some(meaning) => {
                    meanings.push(meaning);
                    continue;
                }
                None if is_drawn || is_word || symbol == "..." => Cause::UnknownSymbol { symbol },
                None if legend.is_some() => Cause::NotInLegend { symbol },
                None => return Ok(None),
            };
            return Err(cause.at(value.line, value.column));
        }
        let mut tiles = Tiles::default();
        for (at, &index) in self.matrix.cells.iter().enumerate() {
            tiles.push(meanings[usize::from(index)]).map_err(|cause| {
                let is_repeat = self.matrix.cells[..at].contains(&index);
                locate(cause, self.text, self.sightings[usize::from(index)][usize::from(is_repeat)])
            })?;
        }
        let form = match legend {
            Some(_) => Form::Legend,
            None if is_drawn => Form::Drawn,
            None => Form::Binary,
        };
        Ok(Some(tiles.draft(self.matrix.size, form)))
    }
}
