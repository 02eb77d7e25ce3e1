//! The one entry point: from bytes to text, and from any text to what it holds.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::error::excerpt;
use crate::{
    Cause, Draft, Legend, Matrix, ReadError, Scenario, Scene, board, code, graph, matrix, moving_ai,
};

/// The most that a file may hold, or a link unpack to.
pub const MAX_BYTES: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A map, graph, board or whole scene.
    Draft(Box<Draft>),
    /// A matrix whose values need a [`Legend`].
    Unclear(Matrix),
    /// At least one problem, on a map that is in another file.
    Scenarios(Vec<Scenario>),
}

impl Content {
    /// For callers that cannot ask the user anything more.
    pub fn draft(self) -> Result<Draft, ReadError> {
        match self {
            Self::Draft(draft) => Ok(*draft),
            Self::Unclear(matrix) => Err(matrix.needs_legend()),
            Self::Scenarios(list) => {
                Err(Cause::OnlyScenarios { map: excerpt(&list[0].map) }.into())
            }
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
    decode_with(bytes, encoding, |encoding, bytes| {
        let (text, malformed) = encoding.decode_without_bom_handling(bytes);
        (text.into_owned(), malformed)
    })
}

/// As [`decode`], with another decoder, which also says whether it had to replace anything.
/// The page uses the browser's, since the tables of this one would take an eighth of its size.
pub fn decode_with(
    bytes: &[u8],
    encoding: Option<&str>,
    decoder: impl FnOnce(&'static Encoding, &[u8]) -> (String, bool),
) -> Result<String, ReadError> {
    check_length(bytes.len())?;
    let named = |name: &str| {
        Encoding::for_label(name.as_bytes()).ok_or(Cause::UnknownEncoding { name: excerpt(name) })
    };
    let named = encoding.map_or(Ok(UTF_8), named)?;
    let (used, mark) = Encoding::for_bom(bytes).unwrap_or((named, 0));
    let (text, malformed) = decoder(used, &bytes[mark..]);
    if text.contains('\0') {
        return Err(Cause::NotText.into());
    }
    if malformed {
        let before = text.split('\u{fffd}').next().unwrap_or_default();
        let line = before.matches('\n').count() as u32 + 1;
        return Err(Cause::WrongEncoding { encoding: used.name().into() }.on(line));
    }
    Ok(text)
}

/// Reads a grid, graph, board, list of problems, scene, link or code. `name` is the file's.
pub fn read(text: &str, name: Option<&str>, legend: Option<&Legend>) -> Result<Content, ReadError> {
    check_length(text.len())?;
    let text = &*with_line_feeds(text.trim_start_matches('\u{feff}'));
    let extension = name.and_then(|name| name.rsplit_once('.')).map(|(_, e)| e.to_lowercase());
    let is = |wanted| extension.as_deref() == Some(wanted);
    let lines = || (1..).zip(text.lines());
    let draft = if let Some(json) = scene_in(text) {
        Scene::from_json(&json)?.into()
    } else if is("board") || legend.is_some_and(|legend| legend.pieces) {
        board::read(lines().filter(|row| !row.1.trim().is_empty()))?
    } else if is("graph") {
        graph::read(lines())?
    } else if code::kind(text).is_some() {
        Scene::from_code(text)?.into()
    } else if is("scen") || moving_ai::is_scen(text) {
        return moving_ai::read_scen(text).map(Content::Scenarios);
    } else if moving_ai::is_map(text) {
        moving_ai::read_map(text)?
    } else if graph::looks_like(lines()) || (legend.is_none() && graph::lacks_arrows(text)) {
        graph::read(lines())?
    } else {
        return matrix::read(text, legend);
    };
    Ok(Content::Draft(Box::new(draft)))
}

/// Excel for the Mac ends its lines with a carriage return alone.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    let has_returns = text.contains('\r') && !text.contains("\r\n");
    if has_returns { text.replace('\r', "\n").into() } else { text.into() }
}

/// A scene's JSON, without the remark or Markdown fence round it, on the lines that it had.
fn scene_in(text: &str) -> Option<Cow<'_, str>> {
    let (before, json) = text.split_at(text.find('{')?);
    if before.trim().is_empty() {
        return is_scene(json).then_some(text.into());
    }
    let own_line = before.trim_end_matches(' ').ends_with('\n');
    let blanks = "\n".repeat(before.matches('\n').count());
    (own_line && is_scene(json)).then(|| (blanks + json.trim_end().trim_end_matches('`')).into())
}

/// A JSON object begins with a key; a C array of strings has no colon after its first.
fn is_scene(text: &str) -> bool {
    let key =
        text.trim_start().strip_prefix('{').and_then(|rest| rest.trim_start().strip_prefix('"'));
    key.is_some_and(|key| {
        key.split_once('"').is_none_or(|(_, rest)| rest.trim_start().starts_with(':'))
    })
}
