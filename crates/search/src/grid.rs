//! A map of tiles: walls, terrain and influence.

mod lanes;

use std::sync::{Arc, OnceLock};

use crate::{Corners, Decimal, Node, SearchError, Size, Tile};

/// The terrain value of a wall. Any other, 1 to 9, is the tile's cost.
pub const WALL: u8 = 0;
pub const GROUND: u8 = 1;
pub const GRASS: u8 = 3;
pub const SWAMP: u8 = 5;

#[derive(Clone, Debug)]
pub struct Grid {
    size: Size,
    terrain: Vec<u8>,
    /// How many tiles cost more than ground.
    rough: usize,
    /// Empty, or an extra cost for every tile.
    influence: Vec<Decimal>,
    /// For each corner rule, the legal directions out of every tile.
    exits: [OnceLock<Arc<[u8]>>; 3],
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.size, &self.terrain, &self.influence)
                == (other.size, &other.terrain, &other.influence)
    }
}

impl Grid {
    /// Keeps the longest possible path within what a [`crate::Cost`] holds.
    pub const MAX_TOTAL_COST: u32 = 70_000_000;

    /// A grid of open ground.
    pub fn new(size: Size) -> Self {
        Self::from_terrain(size, vec![GROUND; size.area()])
    }

    /// `terrain` holds a value from 0 to 9 for every tile, row by row.
    pub fn from_terrain(size: Size, terrain: Vec<u8>) -> Self {
        assert_eq!(terrain.len(), size.area());
        let rough = lanes::count_rough(&terrain);
        Self { size, terrain, rough, influence: Vec::new(), exits: Default::default() }
    }

    /// This grid with an extra cost on every tile.
    pub fn with_influence(mut self, influence: Vec<Decimal>) -> Result<Self, SearchError> {
        assert_eq!(influence.len(), self.terrain.len());
        let extra: u64 = influence.iter().map(|cost| u64::from(cost.thousandths())).sum();
        if extra / 1000 + 9 * self.size.area() as u64 > u64::from(Self::MAX_TOTAL_COST) {
            return Err(SearchError::GridTooCostly { limit: Self::MAX_TOTAL_COST });
        }
        self.influence = influence;
        Ok(self)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn terrain(&self) -> &[u8] {
        &self.terrain
    }

    /// Empty if no tile has any.
    pub fn influence(&self) -> &[Decimal] {
        &self.influence
    }

    pub fn set(&mut self, node: Node, terrain: u8) {
        let old = std::mem::replace(&mut self.terrain[node as usize], terrain);
        self.rough = self.rough + usize::from(terrain > GROUND) - usize::from(old > GROUND);
        if (old == WALL) != (terrain == WALL) {
            self.mend_exits(self.size.tile(node));
        }
    }

    /// Copies one tile's influence from a grid of the same size, which keeps it within the limit.
    /// `None` clears it.
    pub fn copy_influence(&mut self, node: Node, from: Option<&Self>) {
        let cost = from.and_then(|grid| grid.influence.get(node as usize));
        if cost.is_some() || !self.influence.is_empty() {
            self.influence.resize(self.terrain.len(), Decimal::ZERO);
            self.influence[node as usize] = cost.copied().unwrap_or_default();
        }
    }

    /// A wall changes only the exits next to it, and those depend on a window of 5 × 5 tiles.
    fn mend_exits(&mut self, centre: Tile) {
        const WINDOW: Size = Size { width: 5, height: 5 };
        if self.exits.iter().all(|exits| exits.get().is_none()) {
            return;
        }
        let place = |index| {
            let Tile { row, col } = WINDOW.tile(index);
            Tile::new(centre.row + row - 2, centre.col + col - 2)
        };
        let open = (0..25).map(|index| u8::from(self.is_open(place(index))));
        let window = Self::from_terrain(WINDOW, open.collect());
        for (exits, &corners) in self.exits.iter_mut().zip(Corners::ALL) {
            let Some(exits) = exits.get_mut().map(Arc::make_mut) else { continue };
            let mended = window.find_exits(corners);
            for index in [6, 7, 8, 11, 12, 13, 16, 17, 18] {
                if let Some(node) = self.size.node(place(index)) {
                    exits[node as usize] = mended[index as usize];
                }
            }
        }
    }

    /// Whether every tile is a wall or bare ground.
    pub fn is_plain(&self) -> bool {
        self.rough == 0 && self.influence.is_empty()
    }

    pub fn is_wall(&self, node: Node) -> bool {
        self.terrain[node as usize] == WALL
    }

    /// False on walls and outside the grid.
    pub fn is_open(&self, tile: Tile) -> bool {
        self.size.node(tile).is_some_and(|node| !self.is_wall(node))
    }

    /// Terrain plus influence.
    #[inline]
    pub fn tile_cost(&self, node: Node) -> Decimal {
        let extra = self.influence.get(node as usize).map_or(0, |cost| cost.thousandths());
        Decimal::from_thousandths(u32::from(self.terrain[node as usize]) * 1000 + extra)
    }

    /// For every tile, a bit (`1 << direction`) for each move that `corners` allows out of it.
    pub fn exits(&self, corners: Corners) -> &Arc<[u8]> {
        self.exits[corners as usize].get_or_init(|| self.find_exits(corners))
    }

    fn find_exits(&self, corners: Corners) -> Arc<[u8]> {
        // Any bytes will do to begin with, and copying is the quickest way to some.
        let mut exits: Arc<[u8]> = self.terrain[..].into();
        lanes::find_exits(&self.terrain, self.size, corners, Arc::make_mut(&mut exits));
        exits
    }
}
