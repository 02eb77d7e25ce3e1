//! Moving AI benchmarks: `.map` files, and the `.scen` files that list problems on them.

use serde::{Deserialize, Serialize};
use stepstar_search::{
    Coords, Corners, Cost, Diagonal, GROUND, Node, Rules, SearchError, Size, Tile, WALL, World,
};

use crate::error::excerpt;
use crate::{Cause, Draft, Form, Meaning, ReadError, drawn};

/// How far down a header is looked for.
const HEADER_LINES: usize = 8;

fn filled_lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// What follows `key` on a line of a header.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (word, rest) = line.split_at_checked(key.len())?;
    let is_key = word.eq_ignore_ascii_case(key) && rest.starts_with([' ', '\t']);
    is_key.then(|| rest.trim())
}

fn header<'a>(text: &'a str, key: &str) -> Option<(u32, &'a str)> {
    filled_lines(text).take(HEADER_LINES).find_map(|(at, line)| Some((at, value(line, key)?)))
}

pub(crate) fn is_map(text: &str) -> bool {
    header(text, "type").is_some_and(|(_, kind)| kind.eq_ignore_ascii_case("octile"))
}

pub(crate) fn read_map(text: &str) -> Result<Draft, ReadError> {
    let side = |key| {
        let (line, number) = header(text, key).ok_or(Cause::BadHeader)?;
        match number.parse::<u64>().map_err(|_| Cause::BadHeader.on(line))? {
            side if side <= Size::MAX_SIDE.into() => Ok(side as u32),
            _ => Err(Cause::MapTooLarge { limit: Size::MAX_SIDE }.on(line)),
        }
    };
    let (height, width) = (side("height")?, side("width")?);
    let mut lines = filled_lines(text);
    let start =
        lines.by_ref().take(HEADER_LINES).find(|(_, line)| line.eq_ignore_ascii_case("map"));
    let (line, _) = start.ok_or(Cause::BadHeader)?;
    let meaning = |symbol: char| match symbol.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Meaning::Terrain(GROUND)),
        '@' | 'O' | 'T' | 'W' => Some(Meaning::Terrain(WALL)),
        _ => None,
    };
    let mut draft = drawn::read(lines, meaning, Form::MovingAi)?;
    let problem = &mut draft.scene.problem;
    let found = problem.world.size().expect("it is a grid");
    if found != (Size { width, height }) {
        let (rows, columns) = (found.height, found.width);
        return Err(Cause::HeaderSize { height, width, rows, columns }.on(line));
    }
    problem.rules = Rules { diagonal: Diagonal::Sqrt2, corners: Corners::Avoid, ..problem.rules };
    Ok(draft)
}

/// One line of a `.scen` file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Scenario {
    pub line: u32,
    /// The map's file name, without folders.
    pub map: String,
    pub size: Size,
    pub start: Tile,
    pub goal: Tile,
    /// The published length of a cheapest path.
    pub length: f64,
}

impl Scenario {
    fn parse(line: u32, text: &str) -> Option<Self> {
        // The map's name may hold spaces, so the numbers are taken from the right.
        let mut rest = text;
        let mut last_word = || {
            let (before, word) = rest.trim_end().rsplit_once([' ', '\t'])?;
            rest = before;
            Some(word)
        };
        let length = last_word()?.parse().ok().filter(|n: &f64| n.is_finite() && *n >= 0.0)?;
        let mut whole = || last_word()?.parse::<u16>().ok();
        let mut tile = || Some(Tile::new(whole()?.into(), whole()?.into()));
        let (goal, start, extent) = (tile()?, tile()?, tile()?);
        let (_bucket, path) = rest.split_once([' ', '\t'])?;
        let map = path.trim().rsplit(['/', '\\']).next()?.into();
        let size = Size { width: extent.col as u32, height: extent.row as u32 };
        Some(Self { line, map, size, start, goal, length })
    }

    /// Its start and goal in `world`, which must be the map that it was written for.
    pub fn ends(&self, world: &World) -> Result<(Node, Node), ReadError> {
        let grid = match world {
            World::Grid(grid) if grid.size() == self.size => grid,
            _ => {
                let Size { width, height } = self.size;
                let cause = Cause::OtherMap { map: excerpt(&self.map), height, width };
                return Err(cause.on(self.line));
            }
        };
        let node = |tile, on_wall: SearchError| {
            let node = Coords::Xy0.read(&Coords::Xy0.show(tile), self.size);
            let open =
                node.and_then(|node| if grid.is_wall(node) { Err(on_wall) } else { Ok(node) });
            open.map_err(|error| Cause::from(error).on(self.line))
        };
        Ok((node(self.start, SearchError::StartOnWall)?, node(self.goal, SearchError::GoalOnWall)?))
    }

    /// The published length; `None` where the file says that there is no path.
    pub fn expected(&self) -> Option<f64> {
        (self.length > 0.0 || self.start == self.goal).then_some(self.length)
    }

    /// Whether a search's cost is the published one, which is rounded.
    pub fn agrees(&self, cost: Option<Cost>) -> bool {
        match (self.expected(), cost) {
            (Some(length), Some(cost)) => {
                (cost.to_f64() - length).abs() <= (1e-5 * length).max(0.0051)
            }
            (expected, cost) => expected.is_none() && cost.is_none(),
        }
    }
}

pub(crate) fn is_scen(text: &str) -> bool {
    let mut lines = filled_lines(text).take(HEADER_LINES);
    header(text, "version").is_some() && lines.any(|(at, line)| Scenario::parse(at, line).is_some())
}

pub(crate) fn read_scen(text: &str) -> Result<Vec<Scenario>, ReadError> {
    let version = header(text, "version").map_or(0, |(line, _)| line);
    let rows = filled_lines(text).filter(|&(at, line)| at > version && !line.starts_with('#'));
    let parsed = rows.map(|(at, line)| Scenario::parse(at, line).ok_or(Cause::BadScenario.on(at)));
    let scenarios = parsed.collect::<Result<Vec<_>, _>>()?;
    if scenarios.is_empty() { Err(Cause::Empty.into()) } else { Ok(scenarios) }
}
