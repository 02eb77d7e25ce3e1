//! Writing to a terminal, where users' text must stay text.

use std::io::{self, Write};

use serde::Serialize;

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
