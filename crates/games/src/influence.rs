//! Influence mapping: what makes a tile cost more than its terrain.
//!
//! Influence only ever adds to a cost, so a heuristic that is safe on bare ground stays safe.

use serde::{Deserialize, Serialize};
use stepstar_search::{Decimal, Grid, Node, Problem, SearchError, Size, Tile, World};

use crate::limits::{GameError, at_most, distinct, within};
use crate::sight::{in_range, look_around, sees};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Enemy {
    #[serde(with = "crate::place")]
    #[cfg_attr(feature = "ts", tsify(type = "string"))]
    pub at: Tile,
    /// In tiles.
    pub range: u32,
    /// In degrees clockwise from north.
    pub facing: u32,
    /// The whole width of its view, in degrees.
    pub arc: u32,
    /// What it adds to each tile that it sees.
    pub cost: Decimal,
}

impl Enemy {
    pub const MAX_RANGE: u32 = 64;

    pub fn new(at: Tile) -> Self {
        Self { at, range: 5, facing: 180, arc: 120, cost: Decimal::whole(4) }
    }

    pub fn watches(&self, grid: &Grid, tile: Tile) -> bool {
        in_range(self.at, tile, self.range)
            && grid.is_open(tile)
            && self.arc_test()(tile)
            && sees(grid, self.at, tile)
    }

    /// Tells whether a tile lies within its arc.
    fn arc_test(&self) -> impl Fn(Tile) -> bool {
        let (east, north) = f64::from(self.facing).to_radians().sin_cos();
        // The margin keeps a tile on the arc's edge inside it, however a machine rounds.
        let least = (f64::from(self.arc) / 2.0).to_radians().cos() - 1e-12;
        move |tile| {
            let (up, right) =
                (f64::from(self.at.row - tile.row), f64::from(tile.col - self.at.col));
            up * north + right * east >= least * (up * up + right * right).sqrt()
        }
    }
}

/// The kills remembered on one tile. Fading leaves fractions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Kills {
    #[serde(with = "crate::place")]
    #[cfg_attr(feature = "ts", tsify(type = "string"))]
    pub at: Tile,
    pub count: Decimal,
}

/// A tile that kills whoever enters. The search does not know of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Ambush {
    #[serde(with = "crate::place")]
    #[cfg_attr(feature = "ts", tsify(type = "string"))]
    pub at: Tile,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Threats {
    pub enemies: Vec<Enemy>,
    pub kills: Vec<Kills>,
    /// What one kill adds to its tile.
    pub kill_cost: Decimal,
    /// The percentage of the kills that is forgotten in each round.
    pub fade: u32,
    pub ambushes: Vec<Ambush>,
}

impl Default for Threats {
    fn default() -> Self {
        let kill_cost = Decimal::whole(2);
        Self { enemies: Vec::new(), kills: Vec::new(), kill_cost, fade: 0, ambushes: Vec::new() }
    }
}

/// A tile's cost, and the parts that add up to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct TileCost {
    pub terrain: u8,
    pub fire: Decimal,
    pub kills: Decimal,
    pub total: Decimal,
}

impl Threats {
    pub const MAX_ENEMIES: u32 = 64;
    /// The most tiles with kills, and the most with an ambush.
    pub const MAX_TILES: u32 = 1000;
    /// The most that one enemy or one kill adds.
    pub const MAX_COST: u32 = 100;
    pub const MAX_KILLS: u32 = 500;

    /// Whether nothing has been placed.
    pub fn is_empty(&self) -> bool {
        self.enemies.is_empty() && self.kills.is_empty() && self.ambushes.is_empty()
    }

    /// Everything else here takes threats that have passed this.
    pub fn check(&self, world: &World) -> Result<(), GameError> {
        at_most("killCost", self.kill_cost, Self::MAX_COST)?;
        within("fade", self.fade, 0..=100)?;
        let World::Grid(grid) = world else {
            return if self.is_empty() { Ok(()) } else { Err(GameError::GameNeedsGrid) };
        };
        let size = grid.size();
        distinct("enemies", self.enemies.iter().map(|enemy| enemy.at), Self::MAX_ENEMIES, size)?;
        distinct("kills", self.kills.iter().map(|kills| kills.at), Self::MAX_TILES, size)?;
        distinct("ambushes", self.ambushes.iter().map(|ambush| ambush.at), Self::MAX_TILES, size)?;
        for enemy in &self.enemies {
            within("range", enemy.range, 1..=Enemy::MAX_RANGE)?;
            within("facing", enemy.facing, 0..=359)?;
            within("arc", enemy.arc, 1..=360)?;
            at_most("cost", enemy.cost, Self::MAX_COST)?;
        }
        self.kills.iter().try_for_each(|kills| at_most("count", kills.count, Self::MAX_KILLS))
    }

    /// Whether anything has been placed on this tile.
    pub fn is_on(&self, tile: Tile) -> bool {
        self.enemies.iter().any(|enemy| enemy.at == tile)
            || self.kills.iter().any(|kills| kills.at == tile)
            || self.ambushes.contains(&Ambush { at: tile })
    }

    /// Removes what is not on a tile for which `keep` holds.
    pub fn retain(&mut self, keep: impl Fn(Tile) -> bool) {
        self.enemies.retain(|enemy| keep(enemy.at));
        self.kills.retain(|kills| keep(kills.at));
        self.ambushes.retain(|ambush| keep(ambush.at));
    }

    /// `problem` with the influence added to its tiles.
    pub fn apply(&self, problem: &Problem) -> Result<Problem, SearchError> {
        let World::Grid(grid) = &problem.world else { return Ok(problem.clone()) };
        if self.enemies.is_empty() && self.kills.is_empty() {
            return Ok(problem.clone());
        }
        let size = grid.size();
        let mut influence = vec![Decimal::ZERO; size.area()];
        let mut add = |node: Node, cost| {
            influence[node as usize] = sum([influence[node as usize], cost]);
        };
        for enemy in &self.enemies {
            let faces = enemy.arc_test();
            look_around(grid, enemy.at, enemy.range, |tile| {
                if let Some(node) = size.node(tile).filter(|_| faces(tile)) {
                    add(node, enemy.cost);
                }
            });
        }
        for kills in &self.kills {
            if let Some(node) = size.node(kills.at).filter(|&node| !grid.is_wall(node)) {
                add(node, self.cost_of(kills));
            }
        }
        // Found on the bare map, the exits outlive this copy and an edit only mends them.
        grid.exits(problem.rules.corners);
        let world = Grid::clone(grid).with_influence(influence)?.into();
        Ok(Problem { world, ..problem.clone() })
    }

    /// `None` for a wall.
    pub fn tile_cost(&self, grid: &Grid, node: Node) -> Option<TileCost> {
        let (tile, terrain) = (grid.size().tile(node), grid.terrain()[node as usize]);
        let fire = sum(self.enemies.iter().filter(|e| e.watches(grid, tile)).map(|e| e.cost));
        let kills = sum(self.kills.iter().filter(|k| k.at == tile).map(|k| self.cost_of(k)));
        let total = sum([Decimal::whole(terrain.into()), fire, kills]);
        (!grid.is_wall(node)).then_some(TileCost { terrain, fire, kills, total })
    }

    /// Adds one kill, unless that would pass a limit.
    pub fn record_kill(&mut self, at: Tile) {
        if let Some(kills) = self.kills.iter_mut().find(|kills| kills.at == at) {
            kills.count = sum([kills.count, Decimal::ONE]).min(Decimal::whole(Self::MAX_KILLS));
        } else if self.kills.len() < Self::MAX_TILES as usize {
            self.kills.push(Kills { at, count: Decimal::ONE });
        }
    }

    /// One round: old kills fade, and a character walks `path`. Gives the tile where it dies.
    pub fn play_round(&mut self, size: Size, path: &[Node]) -> Option<Tile> {
        if self.fade > 0 {
            for kills in &mut self.kills {
                // Whole hundredths, rounded down, keep the numbers short and reach 0.
                let hundredths = kills.count.thousandths() * (100 - self.fade) / 1000;
                kills.count = Decimal::from_thousandths(hundredths * 10);
            }
            self.kills.retain(|kills| kills.count > Decimal::ZERO);
        }
        let death = self.first_ambush(size, path)?;
        self.record_kill(death);
        Some(death)
    }

    /// The first ambush that `path` enters.
    pub fn first_ambush(&self, size: Size, path: &[Node]) -> Option<Tile> {
        let mut traps: Vec<_> =
            self.ambushes.iter().filter_map(|trap| size.node(trap.at)).collect();
        traps.sort_unstable();
        let entered = path.iter().skip(1).find(|node| traps.binary_search(node).is_ok());
        entered.map(|&node| size.tile(node))
    }

    fn cost_of(&self, kills: &Kills) -> Decimal {
        let product =
            u64::from(kills.count.thousandths()) * u64::from(self.kill_cost.thousandths());
        Decimal::from_thousandths((product / 1000) as u32)
    }
}

fn sum(costs: impl IntoIterator<Item = Decimal>) -> Decimal {
    Decimal::from_thousandths(costs.into_iter().map(Decimal::thousandths).sum())
}
