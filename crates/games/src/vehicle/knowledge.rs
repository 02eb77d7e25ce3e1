//! The vehicle's own map. It takes every tile that it has not seen for open ground.

use std::sync::Arc;

use stepstar_search::{GROUND, Grid, Node, Size};

/// A tile seen for the first time, or seen to have changed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    /// How many moves had been made.
    pub moves: u32,
    pub node: Node,
    pub terrain: u8,
    pub before: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct Knowledge {
    map: Arc<Grid>,
    seen: Vec<bool>,
    /// How many sightings it holds.
    held: usize,
}

impl Knowledge {
    pub fn new(size: Size) -> Self {
        Self { map: Grid::new(size).into(), seen: vec![false; size.area()], held: 0 }
    }

    pub fn map(&self) -> &Arc<Grid> {
        &self.map
    }

    /// `None` for a tile that it has not seen.
    #[inline]
    pub fn terrain(&self, node: Node) -> Option<u8> {
        self.seen[node as usize].then(|| self.map.terrain()[node as usize])
    }

    /// Learns or forgets until it holds exactly the first `count` of `sightings`.
    pub(super) fn hold(&mut self, sightings: &[Sighting], count: usize, world: &Grid) {
        let learnt = (self.held..count).map(|i| (sightings[i].node, Some(sightings[i].terrain)));
        let forgotten = (count..self.held).rev().map(|i| (sightings[i].node, sightings[i].before));
        for (node, terrain) in learnt.chain(forgotten) {
            let map = Arc::make_mut(&mut self.map);
            map.set(node, terrain.unwrap_or(GROUND));
            map.copy_influence(node, terrain.map(|_| world));
            self.seen[node as usize] = terrain.is_some();
        }
        self.held = count;
    }
}
