use std::fmt;

use serde::Serialize;
use stepstar_games::GameError;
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
    #[error("{error}")]
    Game { error: GameError },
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
    #[error("a cell is empty before this one: give every cell a value")]
    BlankCell,
    #[error("this bracket is never closed: the array is cut off")]
    OpenBracket,
    #[error("{symbol:?} stands outside every row: a bracket may be missing")]
    OutsideRows { symbol: String },
    #[error("a second array begins here: keep only the map")]
    SecondArray,
    #[error("there are more than {limit} different values, and a tile costs 1 to 9")]
    TooManyValues { limit: u32 },
    #[error("the values {values} could mean several things, so a legend must say which")]
    NeedsLegend { values: String },
    #[error("the legend does not say what {symbol:?} means; a cost is a whole number from 1 to 9")]
    NotInLegend { symbol: String },
    #[error("a .map file begins with the lines: type octile, height H, width W, map")]
    BadHeader,
    #[error("the header says {height} rows and {width} columns, but {rows} and {columns} follow")]
    HeaderSize { height: u32, width: u32, rows: u32, columns: u32 },
    #[error("expected bucket, map, width, height, start x, start y, goal x, goal y and length")]
    BadScenario,
    #[error("this is a list of problems on the map {map:?}, not a map")]
    OnlyScenarios { map: String },
    #[error("this problem is for {map:?}, a map of {height} rows and {width} columns")]
    OtherMap { map: String, height: u32, width: u32 },
    #[error("no two places on it can be the start and the goal")]
    NoEnds,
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
    #[error("this text is over the limit of {limit} characters")]
    TooLong { limit: u32 },
    #[error("it holds far more entries than any scene can")]
    TooManyEntries,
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

impl From<GameError> for Cause {
    fn from(error: GameError) -> Self {
        Self::Game { error }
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

/// Refuses a text of over `limit` characters.
pub(crate) fn check_chars(text: &str, limit: usize) -> Result<(), Cause> {
    if text.len() > limit && text.chars().nth(limit).is_some() {
        return Err(Cause::TooLong { limit: limit as u32 });
    }
    Ok(())
}

/// As much of a user's text as a message should repeat.
pub(crate) fn excerpt(text: &str) -> String {
    text.char_indices().nth(80).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
