//! The one entry point: from bytes to text, and from any text to what it holds.

use encoding_rs::{Encoding, UTF_8};

use crate::error::excerpt;
use crate::{Cause, Draft, Form, Legend, Meaning, ReadError, Scene, board, code, drawn, graph};

/// The most that a file may hold, or a link unpack to.
pub const MAX_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A map, graph, board or whole scene.
    Draft(Box<Draft>),
}

impl Content {
    /// For callers that cannot ask the user anything more.
    pub fn draft(self) -> Result<Draft, ReadError> {
        match self {
            Self::Draft(draft) => Ok(*draft),
        }
    }
}

/// Lets a caller refuse a file by its size, before reading it.
pub fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES { Err(too_large()) } else { Ok(()) }
}

pub(crate) fn too_large() -> ReadError {
    Cause::TooLarge { megabytes: (MAX_BYTES >> 20) as u32 }.into()
}

/// Text in the named encoding, UTF-8 if there is none; a byte-order mark overrides both.
pub fn decode(bytes: &[u8], encoding: Option<&str>) -> Result<String, ReadError> {
    check_length(bytes.len())?;
    let named = |name: &str| {
        Encoding::for_label(name.as_bytes()).ok_or(Cause::UnknownEncoding { name: excerpt(name) })
    };
    let (text, used, malformed) = encoding.map_or(Ok(UTF_8), named)?.decode(bytes);
    if text.contains('\0') {
        return Err(Cause::NotText.into());
    }
    if malformed {
        let before = text.split('\u{fffd}').next().unwrap_or_default();
        let line = before.matches('\n').count() as u32 + 1;
        return Err(Cause::WrongEncoding { encoding: used.name().into() }.on(line));
    }
    Ok(text.into_owned())
}

/// Reads a grid, graph, board, scene, link or code. `name` is the file's, if it has one.
pub fn read(
    text: &str,
    name: Option<&str>,
    _legend: Option<&Legend>,
) -> Result<Content, ReadError> {
    check_length(text.len())?;
    let text = text.trim_start_matches('\u{feff}');
    let extension = name.and_then(|name| name.rsplit_once('.')).map(|(_, e)| e.to_lowercase());
    let lines = || (1..).zip(text.lines());
    let draft = if text.trim_start().starts_with('{') {
        Scene::from_json(text)?.into()
    } else if extension.as_deref() == Some("graph") || graph::looks_like(lines()) {
        graph::read(lines())?
    } else if extension.as_deref() == Some("board") {
        board::read(lines().filter(|row| !row.1.trim().is_empty()))?
    } else if code::kind(text).is_some() {
        Scene::from_code(text)?.into()
    } else {
        let rows = lines().map(|(line, row)| (line, row.trim())).filter(|row| !row.1.is_empty());
        drawn::read(rows, Meaning::drawn, Form::Drawn)?
    };
    Ok(Content::Draft(Box::new(draft)))
}
