//! Influence mapping: what makes a tile cost more than its terrain.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Threats {}
