//! An array in a program: Python, C, Java, MATLAB and the like.

use std::ops::Range;

use stepstar_search::Size;

use super::{cells, locate};
use crate::error::excerpt;
use crate::{Cause, ReadError};

/// Deeper brackets than any declaration needs.
const MAX_DEPTH: usize = 16;

type Rows<'a> = Box<dyn Iterator<Item = Vec<&'a str>> + 'a>;

/// What stands between a pair of brackets.
#[derive(Clone, Default)]
struct Group {
    span: Range<usize>,
    /// The groups just inside that hold cells and no further groups.
    rows: Vec<Range<usize>>,
    has_groups: bool,
    /// Whether it holds assignments, keys or statements, as no array does.
    is_code: bool,
}

/// The rows of the one array in `text`; `None` if its brackets, if any, are only punctuation.
pub(super) fn rows(text: &str) -> Result<Option<Rows<'_>>, ReadError> {
    if !['[', '{', '('].into_iter().any(|bracket| text.contains(bracket)) {
        return Ok(None);
    }
    let (mut nested, flat) = scan(text)?;
    // Beside a maze, a list of pairs is its directions or its ends.
    let is_pairs = |group: &Group| cells::listed(&text[group.rows[0].clone()]).take(3).count() == 2;
    if !nested.iter().all(is_pairs) || flat.is_some() {
        nested.retain(|group| !is_pairs(group));
    }
    if let Some(second) = nested.get(1) {
        return Err(locate(Cause::SecondArray, text, &text[second.span.start - 1..]));
    }
    Ok(match (nested.pop(), flat) {
        (Some(group), _) => {
            refuse_loose_cells(text, &group)?;
            Some(Box::new(group.rows.into_iter().map(|row| cells::row(cells::listed(&text[row])))))
        }
        (None, Some(span)) => Some(flat_rows(text, span)),
        (None, None) => None,
    })
}

/// Reading past a row that has lost its bracket, or past `[0] * 5`, would give another map.
fn refuse_loose_cells(text: &str, array: &Group) -> Result<(), ReadError> {
    let starts = std::iter::once(array.span.start).chain(array.rows.iter().map(|row| row.end));
    let ends = array.rows.iter().map(|row| row.start).chain([array.span.end]);
    // Rows past the limit were not noted, and the reader refuses the map for its size.
    let gaps = starts.zip(ends).take(Size::MAX_SIDE as usize + 1);
    let mut between = gaps.flat_map(|(start, end)| cells::listed(&text[start..end]));
    match between.find(|word| word.contains(|c: char| c.is_ascii_digit() || c == '.')) {
        Some(cell) => Err(locate(Cause::OutsideRows { symbol: excerpt(cell) }, text, cell)),
        None => Ok(()),
    }
}

/// Finds the arrays of arrays, and the longest plain array that holds several rows.
fn scan(text: &str) -> Result<(Vec<Group>, Option<Range<usize>>), ReadError> {
    let (mut nested, mut flat) = (Vec::new(), None::<Range<usize>>);
    let mut open: Vec<Group> = Vec::new();
    let (bytes, mut at) = (text.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        at += 1;
        match byte {
            b'#' | b'/' | b'%' => at += comment_length(text, at - 1).saturating_sub(1),
            b'[' | b'{' | b'(' if open.len() == MAX_DEPTH => return Err(unclosed(text, &open[0])),
            b'[' | b'{' | b'(' => open.push(Group { span: at..at, ..Group::default() }),
            b']' | b'}' | b')' => {
                let Some(mut group) = open.pop() else { continue };
                group.span.end = at - 1;
                let is_row = !group.has_groups && holds_cells(text, &group.span);
                match open.last_mut() {
                    Some(outer) if is_row && outer.rows.len() <= Size::MAX_SIDE as usize => {
                        outer.has_groups = true;
                        outer.rows.push(group.span.clone());
                    }
                    Some(outer) => outer.has_groups |= group.has_groups,
                    None => {}
                }
                let longest = flat.as_ref().map_or(0, Range::len);
                if is_row && group.span.len() >= longest && holds_rows(text, &group.span) {
                    if group.span.len() == longest && open.is_empty() {
                        return Err(locate(
                            Cause::SecondArray,
                            text,
                            &text[group.span.start - 1..],
                        ));
                    }
                    flat = Some(group.span);
                } else if is_array(&group, byte) && nested.len() < MAX_DEPTH {
                    flat = flat.filter(|span| span.start < group.span.start);
                    nested.push(group);
                }
            }
            b'=' | b':' | b';' => {
                if let Some(group) = open.last_mut() {
                    group.is_code |= byte != b';' || bytes[group.span.start - 1] == b'{';
                }
            }
            _ => {}
        }
    }
    match open.iter().rfind(|group| !group.rows.is_empty() || bytes[group.span.start - 1] != b'(') {
        Some(group) if nested.is_empty() => Err(unclosed(text, group)),
        _ => Ok((nested, flat)),
    }
}

/// `f(x)` and `maze[0][0]` do not.
fn holds_cells(text: &str, span: &Range<usize>) -> bool {
    let before = &text[..span.start - 1];
    let is_call = before.ends_with(|c: char| c.is_ascii_alphanumeric());
    let least = if before.ends_with(']') { 2 } else { 1 };
    !is_call && cells::listed(&text[span.clone()]).take(least).count() == least
}

fn unclosed(text: &str, group: &Group) -> ReadError {
    locate(Cause::OpenBracket, text, &text[group.span.start - 1..])
}

/// A block of statements and a call with one list also hold groups, and are not arrays.
fn is_array(group: &Group, closer: u8) -> bool {
    !group.is_code && group.rows.len() > usize::from(closer == b')')
}

/// Whether a plain array is a whole matrix rather than one row, a size or a remark.
fn holds_rows(text: &str, span: &Range<usize>) -> bool {
    let inside = text[span.clone()].trim();
    let is_cell = |cell: &str| cell.chars().filter(char::is_ascii_lowercase).count() < 4;
    (inside.contains(['\n', ';']) || is_strings(inside) || declared_width(text, span).is_some())
        && cells::listed(inside).take(8).all(is_cell)
}

fn is_strings(inside: &str) -> bool {
    let is_packed = |cell: &str| cell.chars().count() > 1 && cells::canonical(cell).len() > 1;
    inside.contains(['"', '\''])
        && cells::listed(inside).take(2).filter(|&c| is_packed(c) || c.starts_with("00")).count()
            == 2
}

/// The width in `maze[5][5] = {…}` or `(…).reshape(5, 5)`, if the array has that many cells.
fn declared_width(text: &str, span: &Range<usize>) -> Option<usize> {
    let numbers = |line: &str| -> Vec<usize> {
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
    };
    let before = text[..span.start - 1].trim_end().strip_suffix('=').map(str::trim_end);
    let declaration = before.filter(|before| before.ends_with(']'));
    let sizes = if let Some(before) = declaration {
        &before[before.ceil_char_boundary(before.len().saturating_sub(16))..]
    } else {
        let call = text[span.end + 1..].strip_prefix(").reshape")?;
        call[..call.floor_char_boundary(16)].split(')').next()?
    };
    let [.., height, width] = numbers(sizes)[..] else { return None };
    let count = cells::listed(&text[span.clone()]).count();
    (height.checked_mul(width) == Some(count)).then_some(width)
}

fn flat_rows(text: &str, span: Range<usize>) -> Rows<'_> {
    let inside = &text[span.clone()];
    let mut all = cells::listed(inside);
    if let Some(width) = declared_width(text, &span) {
        let rows = std::iter::repeat_with(move || cells::row(all.by_ref().take(width)));
        Box::new(rows.take_while(|row| !row.is_empty()))
    } else if is_strings(inside) {
        Box::new(all.map(|packed| cells::row(std::iter::once(packed))))
    } else {
        let rows = inside.lines().map(without_comment).flat_map(|line| line.split(';'));
        Box::new(rows.map(|row| cells::row(cells::listed(row))))
    }
}

/// The length of the comment that begins at `at`, or 0. A `#` in quotes or among tiles is a wall.
fn comment_length(text: &str, at: usize) -> usize {
    let (before, rest) = text.split_at(at);
    let is_apart = before.is_empty() || before.ends_with([' ', '\t', '\n', ',', ']']);
    let words = rest[1..].strip_prefix(' ').unwrap_or(&rest[1..]);
    let has_words = words.starts_with(|c: char| c.is_alphanumeric() && !"SG".contains(c))
        || words.starts_with("Start")
        || words.starts_with("Goal");
    if rest.starts_with("/*") {
        rest.find("*/").map_or(rest.len(), |end| end + 2)
    } else if rest.starts_with("//") || (!rest.starts_with('/') && is_apart && has_words) {
        rest.find('\n').unwrap_or(rest.len())
    } else {
        0
    }
}

/// A line of a program up to the comment that ends it.
pub(super) fn without_comment(line: &str) -> &str {
    let mut marks = line.bytes().enumerate().filter(|(_, byte)| b"#/%".contains(byte));
    let start =
        marks.find(|&(at, _)| !line[at..].starts_with("/*") && comment_length(line, at) > 0);
    start.map_or(line, |(at, _)| &line[..at])
}
