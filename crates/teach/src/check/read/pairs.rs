//! Positions among a program's other output: in brackets, or as bare pairs of numbers.

use super::{Found, Item};
use crate::TeachError;

#[derive(Clone, Copy, Debug)]
struct Number<'a> {
    /// `None` if it has a fraction.
    value: Option<i32>,
    line: usize,
    /// The text between it and the number or line start before it.
    before: &'a str,
}

pub(super) fn read(lines: &[&str]) -> Result<Vec<Found>, TeachError> {
    let unpaired = |line: usize| TeachError::UnpairedNumbers {
        line: line as u32 + 1,
        text: lines[line].trim().chars().take(40).collect(),
    };
    let Scan { mut found, loose, crowded } = scan(lines);
    let mut has_brackets = vec![false; lines.len()];
    for (line, _) in &found {
        has_brackets[*line] = true;
    }
    let (mut worded, mut unclear) = (Vec::new(), None);
    let by_line: Vec<_> = loose.chunk_by(|a, b| a.line == b.line).collect();
    let is_one_list = by_line.iter().filter(|numbers| numbers.len() > 1).count() == 1;
    for numbers in by_line.into_iter().filter(|numbers| !has_brackets[numbers[0].line]) {
        let line = numbers[0].line;
        let pairs = bare_pairs(without_ordinal(numbers), is_one_list);
        match (pairs, lines[line].contains(char::is_alphabetic)) {
            (Some(pairs), true) if pairs.len() == 1 => worded.extend(pairs),
            (Some(pairs), _) => found.extend(pairs),
            (None, true) => {}
            (None, false) => unclear = unclear.or(Some(line)),
        }
    }
    // A pair in a title or a summary is no position, unless that is how positions are printed.
    if worded.len() > found.len() {
        found.extend(worded);
    }
    if let Some(line) = unclear.or(crowded.filter(|_| found.is_empty())) {
        return Err(unpaired(line));
    }
    found.sort_by_key(|item| item.0);
    Ok(found)
}

#[derive(Default)]
struct Scan<'a> {
    /// The brackets that hold a position.
    found: Vec<Found>,
    loose: Vec<Number<'a>>,
    /// The first line with more numbers in a bracket than a position has.
    crowded: Option<usize>,
}

fn scan<'a>(lines: &[&'a str]) -> Scan<'a> {
    let mut scan = Scan::default();
    // For each open bracket, where its numbers begin in `loose`, and how many had been found.
    let mut brackets: Vec<(usize, usize)> = Vec::new();
    for (line, text) in lines.iter().enumerate() {
        let (bytes, mut at, mut gap) = (text.as_bytes(), 0, 0);
        while let Some(&byte) = bytes.get(at) {
            match byte {
                b'(' | b'[' | b'{' => brackets.push((scan.loose.len(), scan.found.len())),
                b')' | b']' | b'}' => {
                    if let Some((first, found)) = brackets.pop() {
                        scan.close(first, found);
                    }
                }
                b'0'..=b'9' => {
                    let (end, value) = number_at(text, at);
                    let before = &text[gap..at];
                    // As in np.int64(6).
                    if !before.ends_with("int") && !before.ends_with("float") {
                        let value = value.map(|v| if has_minus(before, gap) { -v } else { v });
                        scan.loose.push(Number { value, line, before });
                        gap = end;
                    }
                    at = end - 1;
                }
                _ => {}
            }
            at += 1;
        }
    }
    scan
}

impl Scan<'_> {
    fn close(&mut self, first: usize, found_before: usize) {
        let inside = &self.loose[first..];
        if self.found.len() > found_before {
            // Scores beside a position, as in (7, (6, 5)).
            self.loose.truncate(first);
        } else if inside.len() >= 2 {
            let scores_are_named =
                inside.get(2).is_none_or(|third| third.before.contains(['=', ':']));
            let is_labelled = |number: &Number| number.before.trim_end().ends_with(['=', ':']);
            let is_scores = is_labelled(&inside[1]) && !are_axes(&inside[0], &inside[1]);
            match pair(&inside[..2]) {
                _ if is_scores => self.loose.truncate(first),
                Some(pair) if scores_are_named => {
                    self.found.push(pair);
                    self.loose.truncate(first);
                }
                _ => self.crowded = self.crowded.or(Some(inside[0].line)),
            }
        }
    }
}

/// The end of the number that starts at `at`, and its value if that is whole.
fn number_at(text: &str, at: usize) -> (usize, Option<i32>) {
    let digits = |from: usize| from + text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let has_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let mut end = digits(at);
    if text[end..].starts_with('.') && has_digit(end + 1) {
        end = digits(end + 1);
    }
    // NumPy saves 6 as 6.000e+00.
    if ["e+", "e-", "E+", "E-"].iter().any(|e| text[end..].starts_with(e)) && has_digit(end + 2) {
        end = digits(end + 2);
    }
    let value = text[at..end].parse::<f64>().ok().filter(|value| value.fract() == 0.0);
    (end, value.map(|value| value as i32))
}

/// A dash straight after another number or bracket joins two positions.
fn has_minus(before: &str, gap: usize) -> bool {
    before.strip_suffix('-').is_some_and(|rest| {
        rest.is_empty() && gap == 0 || rest.ends_with(['(', '[', '{', ',', ' ', '\t', '='])
    })
}

fn pair(numbers: &[Number]) -> Option<Found> {
    Some((numbers[0].line, Item::Pair(numbers[0].value?, numbers[1].value?)))
}

/// As in `x=6, y=5`, and not `h=3, c=4`.
fn are_axes(first: &Number, second: &Number) -> bool {
    let is_one_of = |number: &Number, axes: &[&str]| {
        let word = number.before.rsplit(|c: char| !c.is_alphabetic()).find(|w| !w.is_empty());
        word.is_some_and(|word| axes.iter().any(|axis| word.eq_ignore_ascii_case(axis)))
    };
    is_one_of(first, &["x", "y", "row", "r", "i", "行"])
        && is_one_of(second, &["x", "y", "col", "column", "c", "j", "列"])
}

/// Drops the `3` of `3: 6 5` or `3. 6,5`.
fn without_ordinal<'a, 'b>(numbers: &'a [Number<'b>]) -> &'a [Number<'b>] {
    match numbers {
        [_, second, _, ..] if second.before.starts_with([':', '.', ')']) => &numbers[1..],
        _ => numbers,
    }
}

/// The pairs on a line without brackets; `None` if its numbers cannot be paired with certainty.
fn bare_pairs(numbers: &[Number], is_one_list: bool) -> Option<Vec<Found>> {
    let joins = |last: &Number, number: &Number| {
        number.before.chars().all(|c| c.is_whitespace() || ",;[]()\"'-".contains(c))
            || are_axes(last, number)
    };
    let mut pairs = Vec::new();
    for run in numbers.chunk_by(joins).filter(|run| run.len() > 1) {
        // 6,5,0,4 on each of many lines is a table with scores, not two positions a line.
        let is_grouped = run.len() == 2 || is_one_list || run[1].before != run[2].before;
        if run.len() % 2 == 1 || !is_grouped {
            return None;
        }
        pairs.extend(run.chunks(2).map(pair).collect::<Option<Vec<_>>>()?);
    }
    Some(pairs)
}
