//! A vehicle that knows only what it has seen, and plans again when that spoils its plan.

mod drive;
mod knowledge;
mod report;

use serde::{Deserialize, Serialize};
use stepstar_search::{Tile, World};

pub use self::drive::{Cause, Drive, Leg, Surprise};
pub use self::knowledge::Knowledge;
pub use self::report::{DriveReport, PlanReport};
use crate::limits::{GameError, on_map, within};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Vehicle {
    /// How far it sees, in tiles.
    pub sensor: u32,
    /// Whether the timeline holds every step of each plan's search, or only its result.
    pub step_plans: bool,
    /// What was drawn while it drove, in order. The map itself is as it was left.
    pub changes: Vec<Change>,
}

/// A tile had the terrain `was` until the vehicle had made `after` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Change {
    pub after: u32,
    #[serde(with = "crate::place")]
    #[cfg_attr(feature = "ts", tsify(type = "string"))]
    pub at: Tile,
    pub was: u8,
}

impl Default for Vehicle {
    fn default() -> Self {
        Self { sensor: 2, step_plans: false, changes: Vec::new() }
    }
}

impl Vehicle {
    pub const MAX_SENSOR: u32 = 20;
    pub const MAX_CHANGES: u32 = 10_000;

    /// A [`Drive`] takes a vehicle that has passed this.
    pub fn check(&self, world: &World) -> Result<(), GameError> {
        let World::Grid(grid) = world else { return Err(GameError::GameNeedsGrid) };
        within("sensor", self.sensor, 1..=Self::MAX_SENSOR)?;
        on_map("changes", self.changes.iter().map(|c| c.at), Self::MAX_CHANGES, grid.size())?;
        let mut earliest = 0;
        self.changes.iter().try_for_each(|change| {
            within("was", change.was.into(), 0..=9)?;
            within("after", change.after, std::mem::replace(&mut earliest, change.after)..=u32::MAX)
        })
    }

    /// Notes tiles that were redrawn, with what they had been, once it had made `after` moves.
    ///
    /// The map shows changes that were to come later, so those count as made now. A change before
    /// the first move, or past the limit, is simply part of the map.
    pub fn note(&mut self, after: u32, tiles: impl IntoIterator<Item = (Tile, u8)>) {
        for change in &mut self.changes {
            change.after = change.after.min(after);
        }
        self.changes.extend(tiles.into_iter().map(|(at, was)| Change { after, at, was }));
        if after == 0 || self.changes.len() > Self::MAX_CHANGES as usize {
            self.changes.clear();
        }
    }
}
