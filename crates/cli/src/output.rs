//! Writing to a terminal, where users' text must stay text.

use std::io::{self, Write};

use serde::Serialize;
use stepstar_formats::export::csv::Cell;
use unicode_width::UnicodeWidthStr;

/// `text` with the characters that would steer a terminal written as escapes.
pub fn printable(text: &str) -> String {
    let escape = |c: char| if steers(c) { c.escape_default().to_string() } else { c.into() };
    if text.contains(steers) { text.chars().map(escape).collect() } else { text.into() }
}

/// Control characters, and those that reverse the direction of text.
fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A line on standard error. If that is closed there is no one left to tell.
pub fn warn(message: &str) {
    _ = writeln!(io::stderr(), "stepstar: {}", printable(message));
}

/// One JSON value, without a line end.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    let mut rest = json.as_str();
    // JSON itself escapes only the first 32 control characters.
    while let Some((at, c)) = rest.char_indices().find(|&(_, c)| steers(c)) {
        write!(out, "{}\\u{:04x}", &rest[..at], c as u32)?;
        rest = &rest[at + c.len_utf8()..];
    }
    out.write_all(rest.as_bytes())
}

/// An object without its closing brace, for one whose last key is too large to hold in memory.
pub fn begin_json(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    let mut whole = Vec::new();
    write_json(&mut whole, object)?;
    out.write_all(&whole[..whole.len() - 1])
}

/// Rows of equal length, in columns.
pub fn write_table(out: &mut impl Write, rows: &[impl AsRef<[Cell]>]) -> io::Result<()> {
    let texts = |row: &[Cell]| row.iter().map(|cell| printable(cell.as_str())).collect();
    let rows: Vec<Vec<String>> = rows.iter().map(|row| texts(row.as_ref())).collect();
    let widest = |at: usize| rows.iter().map(|row| row[at].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(widest).collect();
    for row in &rows {
        let padded = row
            .iter()
            .zip(&widths)
            .map(|(text, width)| text.clone() + &" ".repeat(width - text.width() + 2));
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    Ok(())
}
