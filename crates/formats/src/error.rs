use std::fmt;

use serde::Serialize;
use stepstar_search::SearchError;

/// Where and why a text cannot be read. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct ReadError {
    /// The key of a scene that holds the fault; `line` then counts that key's rows.
    pub field: Option<&'static str>,
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub cause: Box<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum End {
    #[error("start")]
    Start,
    #[error("goal")]
    Goal,
}

/// The page words each `code` in the user's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Cause {
    #[error("{error}")]
    Search { error: SearchError },
    #[error("it is over the limit of {megabytes} MB")]
    TooLarge { megabytes: u32 },
    #[error("this is not text: pictures, workbooks and documents cannot be read")]
    NotText,
    #[error("this is not {encoding} text: choose its encoding, such as GBK")]
    WrongEncoding { encoding: String },
    #[error("there is no encoding {name:?}: use one such as utf-8 or gbk")]
    UnknownEncoding { name: String },
    #[error("there is no map, graph or scene in it")]
    Empty,
    #[error("the map has more than the limit of {limit} rows or columns")]
    MapTooLarge { limit: u32 },
    #[error("this row has {found} tiles, but the first has {expected}")]
    Ragged { expected: u32, found: u32 },
    #[error("{symbol:?} is not a tile")]
    UnknownSymbol { symbol: String },
    #[error("there is a second {end}")]
    SecondEnd { end: End },
    #[error("no {end} is given")]
    MissingEnd { end: End },
    #[error("{entry:?} is not a legend: write costs, or 0=wall,1=ground,2=start,3=goal")]
    BadLegend { entry: String },
    #[error("expected an edge (A -> B 1 or A -- B 1), start, goal, h or at")]
    BadStatement,
    #[error("a quote is not closed")]
    OpenQuote,
    #[error("the edge from {from:?} to {to:?} has another cost on line {first}")]
    EdgeConflict { from: String, to: String, first: u32 },
    #[error("{statement} is given twice for {name:?}, with different values")]
    Conflict { statement: String, name: String },
    #[error("this is not a valid scene: {detail}")]
    BadJson { detail: String },
    #[error("the scene ends too early: it was cut off")]
    CutScene,
    #[error("a scene needs \"stepstar\": 1 and exactly one of \"grid\", \"graph\" and \"board\"")]
    NotAScene,
    #[error("it was made by a newer Stepstar (format {version}): update to open it")]
    Newer { version: u32 },
    #[error("{name:?} belongs under {home:?}")]
    Misplaced { name: String, home: String },
    #[error("a scene has {least} to {most} panes")]
    PaneCount { least: u32, most: u32 },
    #[error("the link or code is cut off or damaged: copy all of it again")]
    CutLink,
    #[error("this link holds {kind:?}, not a scene")]
    OtherLink { kind: String },
}

impl Cause {
    pub fn on(self, line: u32) -> ReadError {
        ReadError::from(self).on(line)
    }

    pub fn at(self, line: u32, column: u32) -> ReadError {
        ReadError { column: Some(column), ..self.on(line) }
    }
}

impl ReadError {
    pub fn on(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn within(self, field: &'static str) -> Self {
        Self { field: Some(field), ..self }
    }
}

impl From<SearchError> for Cause {
    fn from(error: SearchError) -> Self {
        Self::Search { error }
    }
}

impl<C: Into<Cause>> From<C> for ReadError {
    fn from(cause: C) -> Self {
        Self { field: None, line: None, column: None, cause: Box::new(cause.into()) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            self.field.map(|field| format!("in {field:?}")),
            self.line.map(|line| format!("line {line}")),
            self.column.map(|column| format!("column {column}")),
        ];
        let place = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        write!(f, "{place}{}{}", if place.is_empty() { "" } else { ": " }, self.cause)
    }
}

/// As much of a user's text as a message should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    text.char_indices().nth(80).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
