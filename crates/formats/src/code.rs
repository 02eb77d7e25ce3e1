//! A text packed as `stepstar1.KIND.DATA`: a code to paste, or, after `#`, a link.
//!
//! ```
//! use stepstar_formats::code;
//!
//! let link = format!("file:///E:/stepstar.html#{}", code::pack("note", "你好"));
//! assert_eq!(code::kind(&link), Some("note"));
//! assert_eq!(code::unpack(&link, "note").unwrap(), "你好");
//! ```

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::error::excerpt;
use crate::read::too_large;
use crate::{Cause, MAX_BYTES, ReadError};

const VERSION: u32 = 1;

/// `kind` is a word in lower case that says what `text` is, such as `scene`.
pub fn pack(kind: &str, text: &str) -> String {
    // Thorough compression takes seconds on the largest maps.
    let level = if text.len() < 100_000 { 9 } else { 1 };
    let mut bytes = compress_to_vec_zlib(text.as_bytes(), level);
    // The code then ends in a letter: chat programs leave a final `-` or `_` out of a link.
    bytes.push(0);
    format!("stepstar{VERSION}.{kind}.{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The kind of the first code in `text`, which may be a link or a whole message.
pub fn kind(text: &str) -> Option<&str> {
    find(text).map(|(_, kind, _)| kind)
}

/// The text in the first code in `text`, which must be of the `wanted` kind.
pub fn unpack(text: &str, wanted: &str) -> Result<String, ReadError> {
    let (version, kind, rest) = find(text).ok_or(Cause::CutLink)?;
    if version > VERSION {
        return Err(Cause::Newer { version }.into());
    }
    if kind != wanted && !rest.is_empty() {
        return Err(Cause::OtherLink { kind: excerpt(kind) }.into());
    }
    // Mail wraps long lines. Words after the code do no harm, since the data marks its own end.
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let unwrapped = rest.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut digits: Vec<u8> = unwrapped.take_while(is_digit).collect();
    digits.resize(digits.len().next_multiple_of(4), b'A');
    let bytes = URL_SAFE_NO_PAD.decode(digits).map_err(|_| Cause::CutLink)?;
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| Cause::CutLink.into()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(Cause::CutLink.into()),
    }
}

/// The version, the kind and what follows. A file named `stepstar1.html` is not a code.
fn find(text: &str) -> Option<(u32, &str, &str)> {
    text.match_indices("stepstar").find_map(|(at, word)| {
        let after = &text[at + word.len()..];
        let dotted = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let version = after[..after.len() - dotted.len()].parse().ok()?;
        let named = dotted.strip_prefix('.')?;
        let rest = named.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let kind = &named[..named.len() - rest.len()];
        let data = rest.strip_prefix('.').or(rest.trim().is_empty().then_some(""))?;
        (kind != "html").then_some((version, kind, data))
    })
}
