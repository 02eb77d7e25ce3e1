//! What the values of a matrix mean.

use std::str::FromStr;

use stepstar_search::{GRASS, GROUND, SWAMP, WALL};

use crate::error::excerpt;
use crate::matrix::canonical;
use crate::{Cause, End, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A cost from 1 to 9, or [`WALL`].
    Terrain(u8),
    End(End),
}

impl Meaning {
    /// What a character of a drawn grid means.
    pub(crate) fn drawn(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' => Self::Terrain(GROUND),
            '#' => Self::Terrain(WALL),
            'S' | 's' => Self::End(End::Start),
            'G' | 'g' => Self::End(End::Goal),
            '1'..='9' => Self::Terrain(symbol as u8 - b'0'),
            _ => return None,
        })
    }

    fn named(name: &str) -> Option<Self> {
        Some(match name.trim().to_ascii_lowercase().as_bytes() {
            b"wall" => Self::Terrain(WALL),
            b"ground" => Self::Terrain(GROUND),
            b"grass" => Self::Terrain(GRASS),
            b"swamp" => Self::Terrain(SWAMP),
            b"start" => Self::End(End::Start),
            b"goal" => Self::End(End::Goal),
            [cost @ b'1'..=b'9'] => Self::Terrain(cost - b'0'),
            _ => return None,
        })
    }
}

/// Written `0=wall,1=ground,2=start,3=goal`, `costs`, or both, as in `costs,99=wall`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    entries: Vec<(String, Meaning)>,
    /// Whether 1 to 9 are terrain costs and 0, a negative number and `inf` are walls.
    costs: bool,
    /// Whether the rows are a link board, which only a file's name could say otherwise.
    pub(crate) pieces: bool,
}

impl Legend {
    pub(crate) fn meaning(&self, value: &str) -> Option<Meaning> {
        let entry = self.entries.iter().rfind(|(known, _)| known == value);
        entry.map(|entry| entry.1).or_else(|| match value.parse::<f64>() {
            _ if !self.costs => None,
            Ok(cost) if cost <= 0.0 || cost.is_infinite() => Some(Meaning::Terrain(WALL)),
            Ok(_) => Meaning::named(value),
            Err(_) => None,
        })
    }
}

impl FromStr for Legend {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut legend = Self::default();
        for entry in text.split([',', '，', ';']).map(str::trim).filter(|e| !e.is_empty()) {
            if entry.eq_ignore_ascii_case("costs") {
                legend.costs = true;
                continue;
            }
            if entry.eq_ignore_ascii_case("pieces") {
                legend.pieces = true;
                continue;
            }
            let bad = || Cause::BadLegend { entry: excerpt(entry) };
            let (value, name) = entry.rsplit_once('=').ok_or_else(bad)?;
            legend.entries.push((canonical(value.trim()), Meaning::named(name).ok_or_else(bad)?));
        }
        Ok(legend)
    }
}
