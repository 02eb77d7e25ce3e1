//! Walking straight from one tile to another, move by move.

use stepstar_search::{Cost, Decimal, Direction, Grid, Moves, Node, Rules, Tile};

pub(super) struct Ground<'a> {
    pub grid: &'a Grid,
    rules: Rules,
    exits: &'a [u8],
}

impl<'a> Ground<'a> {
    pub fn new(grid: &'a Grid, rules: Rules) -> Self {
        Self { grid, rules, exits: grid.exits(rules.corners) }
    }

    /// The costs there and back over the same tiles, rounded up. `None` if a wall is in the way,
    /// or the walk costs more than an edge may.
    pub fn walk(&self, from: Node, to: Node) -> Option<[Decimal; 2]> {
        if from > to {
            return self.walk(to, from).map(|[back, there]| [there, back]);
        }
        let size = self.grid.size();
        let (mut here, end) = (size.tile(from), size.tile(to));
        let Tile { row: rows, col: cols } =
            Tile::new(end.row - here.row, (end.col - here.col).abs());
        let (beside, slant) = if end.col < here.col {
            (Direction::W, Direction::SW)
        } else {
            (Direction::E, Direction::SE)
        };
        let (mut node, mut costs) = (from, [Cost::ZERO; 2]);
        // How far `here` lies to the side of the true line, times the line's length.
        let mut drift = 0;
        while here != end {
            let (below, along) = (drift - cols, drift + rows);
            let mut best =
                if below.abs() < along.abs() { (Direction::S, below) } else { (beside, along) };
            if self.rules.moves == Moves::Eight && rows > 0 && cols > 0 {
                let straight = if rows > cols { (Direction::S, below) } else { (beside, along) };
                best = if straight.1.abs() < (below + rows).abs() {
                    straight
                } else {
                    (slant, below + rows)
                };
            }
            let direction = best.0;
            if self.exits[node as usize] >> direction as u8 & 1 == 0 {
                return None;
            }
            (here, drift) = (here.towards(direction), best.1);
            let (next, length) = (size.node(here)?, self.rules.length(direction));
            costs[0] = costs[0] + length * self.grid.tile_cost(next);
            costs[1] = costs[1] + length * self.grid.tile_cost(node);
            node = next;
        }
        let rounded = costs.map(|cost| (cost.rounded() * 1000.0 - 1e-4).ceil());
        let affordable = rounded.iter().all(|&cost| cost <= f64::from(Decimal::MAX.thousandths()));
        affordable.then(|| rounded.map(|cost| Decimal::from_thousandths(cost as u32)))
    }
}
