//! The checks on settings that come from a file or a form.

use std::ops::RangeInclusive;

use serde::Serialize;
use stepstar_search::{Decimal, Size, Tile};

/// Why enemies, kills or a vehicle are refused. `field` is the name in a scene file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum GameError {
    #[error("{field} must be from {least} to {most}")]
    GameRange { field: String, least: u32, most: u32 },
    #[error("{field} may have up to {most} entries")]
    GameCount { field: String, most: u32 },
    #[error("{field} names a tile outside the map")]
    GameOutside { field: String },
    #[error("{field} names one tile twice")]
    GameRepeat { field: String },
    #[error("enemies, kills and the vehicle need a map of tiles")]
    GameNeedsGrid,
}

pub(crate) fn within(field: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), GameError> {
    let (least, most) = (*range.start(), *range.end());
    if range.contains(&value) {
        Ok(())
    } else {
        Err(GameError::GameRange { field: field.into(), least, most })
    }
}

pub(crate) fn at_most(field: &str, value: Decimal, most: u32) -> Result<(), GameError> {
    within(field, value.thousandths().div_ceil(1000), 0..=most)
}

/// There are at most `most` tiles, all on the map.
pub(crate) fn on_map(
    field: &str,
    mut tiles: impl ExactSizeIterator<Item = Tile>,
    most: u32,
    size: Size,
) -> Result<(), GameError> {
    if tiles.len() > most as usize {
        Err(GameError::GameCount { field: field.into(), most })
    } else if tiles.any(|tile| size.node(tile).is_none()) {
        Err(GameError::GameOutside { field: field.into() })
    } else {
        Ok(())
    }
}

/// As [`on_map`], with no tile twice.
pub(crate) fn distinct(
    field: &str,
    tiles: impl ExactSizeIterator<Item = Tile> + Clone,
    most: u32,
    size: Size,
) -> Result<(), GameError> {
    on_map(field, tiles.clone(), most, size)?;
    let mut nodes: Vec<_> = tiles.filter_map(|tile| size.node(tile)).collect();
    nodes.sort_unstable();
    if nodes.windows(2).any(|pair| pair[0] == pair[1]) {
        return Err(GameError::GameRepeat { field: field.into() });
    }
    Ok(())
}
