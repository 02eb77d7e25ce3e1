//! A grid with one row a line, and the titles and comments that people put round it.

use super::cells::{Row, is_padding};
use super::{locate, place};
use crate::error::excerpt;
use crate::{Cause, Meaning, ReadError};

/// Gives `add` each row. Returns the index of the line that holds a title, if one does.
pub(super) fn each_row<'a>(
    text: &'a str,
    mut add: impl FnMut(&[&'a str]) -> Result<(), ReadError>,
) -> Result<Option<usize>, ReadError> {
    let lines = text.lines().map(without_remark).filter(|line| has_cells(line));
    let Some(last) = lines.clone().next_back() else { return Err(Cause::Empty.into()) };
    let (last, mut lines) = (Row::split(last), lines.peekable());
    let mut title = None;
    while let Some(line) = lines.next_if(|line| is_title(line, &last, title.is_some())) {
        // Excel's `sep=;` names the separator.
        title = title.or(Some(line).filter(|line| !line.starts_with("sep=")));
    }
    let mut body = lines.clone();
    if body.next().is_some_and(|first| is_size(first, last.cells.len(), body)) {
        lines.next();
    }
    let mut indent = None;
    while let Some(line) = lines.next() {
        // A whole matrix on one line parts its rows with semicolons.
        let is_whole = indent.is_none() && lines.peek().is_none() && has_rows(line);
        for row in line.split(|c| is_whole && c == ';').map(Row::split) {
            let is_shifted = *indent.get_or_insert(row.indent) != row.indent;
            if let Some(cell) = row.after_gap.or(row.cells.first().copied().filter(|_| is_shifted))
            {
                return Err(locate(Cause::BlankCell, text, cell));
            }
            add(&row.cells)?;
        }
    }
    Ok(title.map(|line| place(text, line).0 as usize - 1))
}

/// A title's words, without a spreadsheet's punctuation.
pub(super) fn title(line: &str) -> String {
    excerpt(line.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c)))
}

fn is_punctuation(c: char) -> bool {
    c.is_ascii() && (is_padding(c as u8) || matches!(c, ',' | ';' | '|'))
}

fn has_cells(line: &str) -> bool {
    !line.chars().all(is_punctuation)
}

fn has_rows(line: &str) -> bool {
    let first = line.split_once(';').map_or("", |(first, _)| first);
    first.trim().contains([' ', ',', '\t']) || first.trim().len() > 3
}

fn is_tile(c: char) -> bool {
    c == '0' || Meaning::drawn(c).is_some()
}

fn foreign_letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_tile(c) && c.is_alphabetic())
}

fn has_word(text: &str) -> bool {
    let mut letters = foreign_letters(text);
    letters.next().is_some_and(|first| !first.is_ascii() || letters.any(|other| other != first))
}

fn is_mostly_tiles(text: &str) -> bool {
    let symbols = text.chars().filter(|&c| !is_punctuation(c));
    symbols.map(|c| if is_tile(c) { 1 } else { -1 }).sum::<i64>() > 0
}

/// The line without its comment. `#` is also a wall, so only words make it a comment.
fn without_remark(line: &str) -> &str {
    let line = line.split_once("//").map_or(line, |(before, _)| before);
    let line = if line.trim_start().starts_with("```") { "" } else { line };
    match line.split_once("# ") {
        Some((before, remark)) if has_word(remark) && !is_mostly_tiles(remark) => {
            if before.chars().all(|c| c == '#' || c.is_whitespace()) { "" } else { before }
        }
        _ => line,
    }
}

/// Dropping a row with a typing error in it would change the map, so a doubtful line is a row.
fn is_title(line: &str, last: &Row, under_title: bool) -> bool {
    if under_title && line.chars().all(|c| is_punctuation(c) || "-=:+".contains(c)) {
        return true;
    }
    let Some(letter) = foreign_letters(line).next().or(line.contains('×').then_some('x')) else {
        return false;
    };
    let cells = Row::split(line).cells;
    let is_value = |cell: &&&str| cell.chars().all(is_tile);
    let values = cells.iter().filter(is_value).count();
    if values + 1 >= last.cells.len().max(3) && 2 * values >= cells.len() {
        return false;
    }
    if cells.len() == last.cells.len() {
        let last_has_letters = last.cells.iter().any(|cell| foreign_letters(cell).next().is_some());
        return has_word(line) && !is_mostly_tiles(line) && !last_has_letters;
    }
    let is_dimensions = matches!(letter, 'x' | 'X')
        && line.trim_start().starts_with(|c| ('2'..='9').contains(&c))
        && !line.contains(['.', '#']);
    is_dimensions || (!is_mostly_tiles(line) && !line.contains("..")) || has_lone_word(line)
}

/// A word that stands apart, as in `Lab 2026-03-01`, and unlike the `xo` in `..xo..`.
fn has_lone_word(line: &str) -> bool {
    line.split(is_punctuation)
        .any(|word| has_word(word) && !word.contains("..") && word.starts_with(char::is_alphabetic))
}

/// Contest problems begin with the numbers of rows and columns.
fn is_size<'a>(line: &str, width: usize, rest: impl Iterator<Item = &'a str>) -> bool {
    let numbers = line.split(is_punctuation).filter(|word| !word.is_empty()).take(3);
    let numbers: Option<Vec<usize>> = numbers.map(|word| word.parse().ok()).collect();
    match numbers.as_deref() {
        _ if Row::split(line).cells.len() == width => false,
        Some(&[side]) => side == width && rest.count() == side,
        Some(&[first, second]) => {
            [(first, second), (second, first)].contains(&(rest.count(), width))
        }
        _ => false,
    }
}
