//! How a search ended, and whether its path is a cheapest one.

use serde::Serialize;
use stepstar_search::{Decimal, Diagonal, GoalTest, Grid, Node, Outcome, Revisit, Tile, World};
use tsify::Tsify;

use crate::run::Run;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub outcome: Outcome,
    pub cost: Option<String>,
    /// Moves on the path.
    pub moves: Option<u32>,
    pub quality: Quality,
    /// The cheapest cost, once it is known that a path exists.
    pub cheapest: Option<String>,
    /// Why this method is not sure of a cheapest path.
    pub flaw: Option<Flaw>,
    /// Whether the path bends where a straight line would cost the same.
    pub zigzag: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    /// The cheapest cost is still being worked out.
    Checking,
    Cheapest,
    Dearer,
    /// It found no path, and there is one.
    Missed,
    NoneExists,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    IgnoresCost,
    Overestimates,
    Weighted,
    StopsEarly,
    NeverUpdates,
    NeverReopens,
    /// Nothing is wrong but the h that the user gave.
    GivenH,
    /// Large tiles or waypoints leave ways out.
    Area,
}

impl Run {
    /// `None` until the end of the search is on show.
    pub fn verdict(&self) -> Option<Verdict> {
        if self.journey.is_some() {
            // A plan is judged by the drive, not on the vehicle's own map.
            return None;
        }
        let solution = self.trace().filter(|trace| trace.is_at_end())?.solution()?;
        let quality = match (self.cheapest(), solution.cost) {
            (None, _) => Quality::Checking,
            (Some(None), _) => Quality::NoneExists,
            (Some(Some(_)), None) => Quality::Missed,
            (Some(Some(best)), Some(cost)) if cost > best => Quality::Dearer,
            (Some(Some(_)), Some(_)) => Quality::Cheapest,
        };
        let zigzag = match &self.problem.world {
            World::Grid(grid) if quality == Quality::Cheapest => {
                self.problem.rules.diagonal == Diagonal::One && has_zigzag(grid, &solution.path)
            }
            _ => false,
        };
        Some(Verdict {
            outcome: solution.outcome,
            cost: solution.cost.map(|cost| cost.to_string()),
            moves: (solution.path.len() as u32).checked_sub(1),
            quality,
            cheapest: self.cheapest().flatten().map(|cost| cost.to_string()),
            flaw: self.flaw(),
            zigzag,
        })
    }

    fn flaw(&self) -> Option<Flaw> {
        let (method, algorithm) = (&self.method, self.method.algorithm);
        let problem = self.underlying();
        Some(match method.revisit() {
            _ if problem.guarantees_cheapest(method) => self.tiles.as_ref().map(|_| Flaw::Area)?,
            _ if !algorithm.uses_revisit() && !algorithm.uses_c() => Flaw::IgnoresCost,
            _ if problem.overestimates(method) => Flaw::Overestimates,
            _ if method.weight() > Decimal::ONE => Flaw::Weighted,
            _ if method.goal_test() == GoalTest::Generate => Flaw::StopsEarly,
            Revisit::Never if algorithm.uses_revisit() => Flaw::NeverUpdates,
            Revisit::Update => Flaw::NeverReopens,
            _ => Flaw::GivenH,
        })
    }
}

/// Looks for a diagonal out, a straight run and a diagonal back, beside a line that costs as much.
fn has_zigzag(grid: &Grid, path: &[Node]) -> bool {
    let tiles: Vec<Tile> = path.iter().map(|&node| grid.size().tile(node)).collect();
    let is_diagonal =
        |&i: &usize| tiles[i].row != tiles[i + 1].row && tiles[i].col != tiles[i + 1].col;
    let diagonals: Vec<usize> = (0..tiles.len().saturating_sub(1)).filter(is_diagonal).collect();
    diagonals.windows(2).any(|pair| {
        let (first, last) = (pair[0], pair[1] + 1);
        let (from, moves) = (tiles[first], (last - first) as i32);
        let (down, right) = (tiles[last].row - from.row, tiles[last].col - from.col);
        let straight = (down == 0 && right.abs() == moves) || (right == 0 && down.abs() == moves);
        let cost = |tile: Tile| {
            let node = grid.size().node(tile).filter(|&node| !grid.is_wall(node))?;
            Some(u64::from(grid.tile_cost(node).thousandths()))
        };
        let line = (1..=moves)
            .map(|n| Tile::new(from.row + down / moves * n, from.col + right / moves * n));
        straight
            && line.map(cost).sum::<Option<u64>>()
                == tiles[first + 1..=last].iter().copied().map(cost).sum()
    })
}
