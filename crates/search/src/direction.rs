//! Compass directions and the order in which they are scanned.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Moves, Rules, SearchError, choice};

choice!(Direction as "direction" {
    NE = "NE", N = "N", NW = "NW", E = "E", W = "W", SE = "SE", S = "S", SW = "SW",
});

impl Direction {
    /// The change in (row, column).
    pub const fn offset(self) -> (i32, i32) {
        [(-1, 1), (-1, 0), (-1, -1), (0, 1), (0, -1), (1, 1), (1, 0), (1, -1)][self as usize]
    }

    /// The direction with the signs of this change in (row, column).
    #[inline]
    pub(crate) fn along((down, right): (i32, i32)) -> Option<Self> {
        Self::ALL.iter().copied().find(|way| way.offset() == (down.signum(), right.signum()))
    }

    pub const fn is_diagonal(self) -> bool {
        matches!(self, Self::NE | Self::NW | Self::SE | Self::SW)
    }
}

/// A scan order: all 8 directions, or the 4 straight ones, each once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Order([Option<Direction>; 8]);

impl Order {
    fn of(mut directions: impl Iterator<Item = Direction>) -> Self {
        Self(std::array::from_fn(|_| directions.next()))
    }

    pub fn directions(self) -> impl DoubleEndedIterator<Item = Direction> + Clone {
        self.0.into_iter().flatten()
    }

    /// This order, with only the directions that `rules` allow.
    pub fn under(self, rules: Rules) -> Result<Self, SearchError> {
        if rules.moves == Moves::Eight && self.0.contains(&None) {
            return Err(bad_order(&self.to_string()));
        }
        Ok(Self::of(self.directions().filter(|&direction| rules.allows(direction))))
    }

    pub(crate) fn reversed(self) -> Self {
        Self::of(self.directions().rev())
    }

    /// This order, followed by any directions that it leaves out.
    pub fn completed(self) -> Self {
        let missing = Direction::ALL.iter().copied().filter(|&way| !self.0.contains(&Some(way)));
        Self::of(self.directions().chain(missing))
    }
}

fn bad_order(value: &str) -> SearchError {
    SearchError::BadOrder { value: value.into(), example: Order::default().to_string() }
}

impl Default for Order {
    fn default() -> Self {
        Self::of(Direction::ALL.iter().copied())
    }
}

impl FromStr for Order {
    type Err = SearchError;

    fn from_str(text: &str) -> Result<Self, SearchError> {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let named: Vec<Direction> =
            words.map(str::parse).collect::<Result<_, _>>().map_err(|_| bad_order(text))?;
        let wanted = Direction::ALL.iter().filter(|d| named.len() > 4 || !d.is_diagonal());
        if wanted.clone().count() == named.len() && wanted.clone().all(|d| named.contains(d)) {
            Ok(Self::of(named.into_iter()))
        } else {
            Err(bad_order(text))
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.directions().map(Direction::name).collect::<Vec<_>>().join(","))
    }
}

impl TryFrom<String> for Order {
    type Error = SearchError;
    fn try_from(text: String) -> Result<Self, SearchError> {
        text.parse()
    }
}

impl From<Order> for String {
    fn from(order: Order) -> Self {
        order.to_string()
    }
}
