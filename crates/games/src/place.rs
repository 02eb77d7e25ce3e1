//! A tile in a scene file: `"6,5"`, row and column from 1, as its start and goal are written.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};
use stepstar_search::{Coords, Size, Tile};

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
pub fn serialize<S: Serializer>(tile: &Tile, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&Coords::Rc1.show(*tile))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Tile, D::Error> {
    let largest = Size { width: Size::MAX_SIDE, height: Size::MAX_SIDE };
    let node = Coords::Rc1.read(&String::deserialize(deserializer)?, largest);
    node.map(|node| largest.tile(node)).map_err(D::Error::custom)
}
