use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use stepstar_games::generate::MapKind;
use stepstar_search::{SearchError, narrow};

const SIDES: RangeInclusive<u32> = 5..=1024;
const MOST_SIZES: usize = 12;
const MOST_MAPS: u32 = 1000;
const LAST_SEED: u32 = 999_999_999;

/// Which maps to search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct LabPlan {
    pub map: MapKind,
    /// The sides of the square maps, as typed: `10, 20, 40`.
    pub sizes: String,
    /// How many of each size.
    pub maps: u32,
    /// The first map of each size has this seed, the second the next, and so on.
    pub seed: u32,
}

impl Default for LabPlan {
    fn default() -> Self {
        Self { map: MapKind::Scatter, sizes: "10, 20, 40, 80".into(), maps: 20, seed: 1 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum LabError {
    #[error("size {text:?} is not a whole number from {least} to {most}")]
    LabSize { text: String, least: u32, most: u32 },
    #[error("give 1 to {most} sizes, as in 10,20,40")]
    LabSizes { most: usize },
    #[error("the number of maps must be from 1 to {most}")]
    LabMaps { most: u32 },
    #[error("the seed is over the limit of {most}")]
    LabSeed { most: u32 },
    #[error("waypoints belong to the map that they were put on, so they cannot search others")]
    LabWaypoints,
    #[error(transparent)]
    #[serde(untagged)]
    Search(#[from] SearchError),
}

impl LabPlan {
    /// Its sides, rising and each once, if all of it is within the limits.
    pub(super) fn checked_sizes(&self) -> Result<Vec<u32>, LabError> {
        let words = self.sizes.split(|c: char| c.is_whitespace() || ",;，；、".contains(c));
        let mut sizes = words.filter(|w| !w.is_empty()).map(side).collect::<Result<Vec<_>, _>>()?;
        sizes.sort_unstable();
        sizes.dedup();
        if !(1..=MOST_SIZES).contains(&sizes.len()) {
            Err(LabError::LabSizes { most: MOST_SIZES })
        } else if !(1..=MOST_MAPS).contains(&self.maps) {
            Err(LabError::LabMaps { most: MOST_MAPS })
        } else if self.seed > LAST_SEED {
            Err(LabError::LabSeed { most: LAST_SEED })
        } else {
            Ok(sizes)
        }
    }
}

/// `20`, or `20x20`, in digits of either width.
fn side(word: &str) -> Result<u32, LabError> {
    let text: String = word.chars().map(narrow).collect();
    let (rows, columns) = text.split_once(['x', 'X', '×', '*']).unwrap_or((&text, &text));
    rows.parse().ok().filter(|side| rows == columns && SIDES.contains(side)).ok_or_else(|| {
        let text = word.chars().take(20).collect();
        LabError::LabSize { text, least: *SIDES.start(), most: *SIDES.end() }
    })
}
