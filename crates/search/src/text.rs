//! Text as people type it.

use std::borrow::Cow;

/// `text` with each character put through `narrow`, which leaves ASCII as it is.
pub(crate) fn narrowed(text: &str, narrow: fn(char) -> char) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// A character as a Latin keyboard would have typed it.
pub fn narrow(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// As [`narrow`], within a number or a formula, where a Chinese full stop is the point.
pub fn narrow_number(c: char) -> char {
    match c {
        '。' => '.',
        '−' => '-',
        _ => narrow(c),
    }
}
