//! From a row of text to its cells, however it is punctuated.

use std::borrow::Cow;

use stepstar_search::{Size, narrow_number};

/// No row is split further than this, which is already too wide.
const MAX_CELLS: usize = Size::MAX_SIDE as usize + 1;

/// The text with what a Chinese keyboard or a word processor types turned into ASCII, character
/// for character, so that lines and columns stay as they were.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let narrow = |c| match c {
        '“' | '”' | '‘' | '’' => '"',
        _ => narrow_number(c),
    };
    text.chars().map(narrow).collect::<String>().into()
}

/// A number in its plainest spelling, and anything else as it is.
pub(crate) fn canonical(cell: &str) -> String {
    let digits = cell.strip_suffix(['f', 'F', 'L']).unwrap_or(cell).replace(',', ".");
    // `00001` is a packed row, not the number 1.
    let is_padded = matches!(digits.as_bytes(), [b'0', b'0'..=b'9', ..]);
    match digits.parse::<f64>() {
        Ok(number) if number.abs() < 1e15 && !is_padded => (number + 0.0).to_string(),
        _ => cell.into(),
    }
}

/// Punctuation that never belongs to a cell.
pub(super) const fn is_padding(byte: u8) -> bool {
    byte.is_ascii_whitespace()
        || matches!(byte, b'"' | b'\'' | b'`' | b'[' | b']' | b'{' | b'}' | b'(' | b')')
}

/// The runs of `text` between the ASCII bytes that `divides` picks.
pub(super) fn words(text: &str, divides: impl Fn(u8) -> bool) -> impl Iterator<Item = &str> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|&byte| !divides(byte))?;
        let length = bytes[start..].iter().position(|&byte| divides(byte));
        end = length.map_or(text.len(), |length| start + length);
        Some(&text[start..end])
    })
}

#[derive(Default)]
pub(super) struct Row<'a> {
    pub(super) cells: Vec<&'a str>,
    /// How many empty cells come first, as when a sheet's table does not begin in column A.
    pub(super) indent: usize,
    /// The first cell that follows an empty one.
    pub(super) after_gap: Option<&'a str>,
}

impl<'a> Row<'a> {
    pub(super) fn split(line: &'a str) -> Self {
        let mut row = Self::default();
        let mut previous_end = 0;
        let delimiter = delimiter(line);
        // A comma stays in its cell only beside another delimiter, as a decimal mark.
        let divides = |byte| is_padding(byte) || byte == delimiter || byte == b';';
        for word in words(line, divides).take(MAX_CELLS) {
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            let marks = line[previous_end..start].bytes().filter(|&b| b == delimiter).count();
            if row.cells.is_empty() {
                row.indent = marks;
            } else if marks > 1 {
                row.after_gap.get_or_insert(word);
            }
            previous_end = start + word.len();
            row.cells.push(word);
        }
        unpack(&mut row.cells);
        row
    }
}

fn delimiter(line: &str) -> u8 {
    let inner = line.trim_matches(|c: char| c.is_whitespace() || c == ';');
    let is_decimal = |(at, _): (usize, &str)| {
        let is_digit = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_digit);
        is_digit(inner.as_bytes()[..at].last()) && is_digit(inner.as_bytes().get(at + 1))
    };
    match [';', '|', '\t'].into_iter().find(|&mark| inner.contains(mark)) {
        Some(mark) if inner.match_indices(',').all(is_decimal) => mark as u8,
        _ if inner.contains(',') => b',',
        _ if line.contains(';') => b';',
        _ => b'\t',
    }
}

/// A row of one word is packed: each of its characters is a cell.
pub(super) fn unpack(cells: &mut Vec<&str>) {
    if let [word] = cells[..] {
        cells.clear();
        let characters = word.split_inclusive(|_| true).filter(|&c| c != "\u{fe0f}");
        cells.extend(characters.take(MAX_CELLS));
    }
}

/// The cells of one row of a program's array, where no cell can be empty.
pub(super) fn listed(row: &str) -> impl Iterator<Item = &str> {
    let code = row.lines().map(super::literal::without_comment);
    code.flat_map(|line| line.split("/*").enumerate())
        .map(|(nth, part)| if nth == 0 { part } else { part.split_once("*/").map_or("", |p| p.1) })
        .flat_map(|part| words(part, |byte| is_padding(byte) || matches!(byte, b',' | b';')))
}

pub(super) fn row<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut cells = cells.take(MAX_CELLS).collect();
    unpack(&mut cells);
    cells
}
