//! JSON from a file or a link, which may be hostile.

use serde::de::DeserializeOwned;

use crate::error::excerpt;
use crate::{Cause, ReadError, check_length};

/// A value of two bytes can take a hundred in memory, so the size of a text is no bound.
/// The largest scene has under half as many.
const MOST_VALUES: usize = 1_000_000;
/// An object takes about as much memory as this many other values.
const OBJECT: usize = 16;

/// Refuses a text that would take far more memory than its length before building anything.
pub fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    check_length(text.len())?;
    // Counting is slow, and needless where the commas and brackets of any text are few enough.
    let most = |mark, weight| text.matches(mark).count() * weight;
    if most(',', 1) + most('[', 1) + most('{', OBJECT) > MOST_VALUES && values(text) > MOST_VALUES {
        return Err(Cause::TooManyEntries.into());
    }
    serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let cut = message.find(", expected one of").or_else(|| message.rfind(" at line "));
        let detail = excerpt(&message[..cut.unwrap_or(message.len())]);
        let cause = if error.is_eof() { Cause::CutScene } else { Cause::BadJson { detail } };
        cause.at(error.line() as u32, error.column().max(1) as u32)
    })
}

fn values(text: &str) -> usize {
    let (mut bytes, mut quoted, mut count) = (text.bytes(), false, 0);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => quoted = !quoted,
            b'\\' => _ = bytes.next(),
            b',' | b'[' if !quoted => count += 1,
            b'{' if !quoted => count += OBJECT,
            _ => {}
        }
    }
    count
}
