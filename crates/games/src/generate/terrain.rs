//! Swamps fringed with grass, from two layers of value noise.

use fastrand::Rng;
use stepstar_search::{GRASS, GROUND, Grid, SWAMP, Size};

pub fn grow(size: Size, rng: &mut Rng) -> Grid {
    let spacing = (size.width.max(size.height) / 6).clamp(3, 64);
    let (broad, fine) = (Noise::new(size, spacing, rng), Noise::new(size, spacing / 3 + 1, rng));
    let mut terrain = Vec::with_capacity(size.area());
    for row in 0..size.height {
        terrain.extend((0..size.width).map(|col| {
            match (3 * broad.at(row, col) + fine.at(row, col)) / 4 {
                ..128 => GROUND,
                128..160 => GRASS,
                _ => SWAMP,
            }
        }));
    }
    terrain[0] = GROUND;
    terrain[size.area() - 1] = GROUND;
    Grid::from_terrain(size, terrain)
}

/// Random heights from 0 to 255 on a lattice, blended in between.
struct Noise {
    heights: Vec<u32>,
    columns: u32,
    spacing: u32,
}

impl Noise {
    fn new(size: Size, spacing: u32, rng: &mut Rng) -> Self {
        let (rows, columns) = (size.height / spacing + 2, size.width / spacing + 2);
        Self { heights: (0..rows * columns).map(|_| rng.u32(..256)).collect(), columns, spacing }
    }

    fn at(&self, row: u32, col: u32) -> u32 {
        let span = self.spacing;
        let blend = |near, far, place| near * (span - place % span) + far * (place % span);
        let along = |line: u32| {
            let index = (line * self.columns + col / span) as usize;
            blend(self.heights[index], self.heights[index + 1], col)
        };
        blend(along(row / span), along(row / span + 1), row) / (span * span)
    }
}
