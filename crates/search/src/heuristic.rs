//! Estimates of the cost from a tile to the goal.

use crate::{Cost, Diagonal, Heuristic, Moves, Rules};

impl Heuristic {
    /// What `auto` stands for under `rules`: the exact distance on empty ground.
    pub fn resolve(self, rules: Rules) -> Self {
        match (self, rules.moves, rules.diagonal) {
            (Self::Auto, Moves::Four, _) => Self::Manhattan,
            (Self::Auto, _, Diagonal::One) => Self::Chebyshev,
            (Self::Auto, ..) => Self::Octile,
            _ => self,
        }
    }

    /// Whether it can exceed the true cost under `rules`.
    pub fn overestimates(self, rules: Rules) -> bool {
        // Each is a norm that is exact along a row, so one diagonal move settles it.
        Estimate::new(self, rules).at(1, 1) > Estimate::new(Self::Auto, rules).at(1, 1)
    }
}

/// A heuristic made ready for one set of rules.
#[derive(Clone, Debug)]
pub(crate) enum Estimate {
    /// `longer × max(dx, dy) + shorter × min(dx, dy)`.
    Linear {
        longer: Cost,
        shorter: Cost,
    },
    Euclidean {
        unit: u32,
    },
}

impl Estimate {
    pub fn new(heuristic: Heuristic, rules: Rules) -> Self {
        let straight = rules.straight_length();
        let tens = rules.diagonal == Diagonal::Fourteen;
        let (longer, shorter) = match heuristic.resolve(rules) {
            Heuristic::Euclidean => return Self::Euclidean { unit: if tens { 10 } else { 1 } },
            Heuristic::Zero => (Cost::ZERO, Cost::ZERO),
            Heuristic::Manhattan => (straight, straight),
            Heuristic::Chebyshev => (straight, Cost::ZERO),
            Heuristic::Octile | Heuristic::Auto => {
                (straight, if tens { Cost::whole(14) } else { Cost::SQRT2 } - straight)
            }
        };
        Self::Linear { longer, shorter }
    }

    #[inline]
    pub fn at(&self, dx: u32, dy: u32) -> Cost {
        match *self {
            Self::Linear { longer, shorter } => longer * dx.max(dy) + shorter * dx.min(dy),
            // Along a diagonal it must tie with the moves that it measures.
            Self::Euclidean { unit } if dx == dy => Cost::SQRT2 * (dx * unit),
            Self::Euclidean { unit } => {
                Cost::floor((f64::from(dx * dx + dy * dy) * f64::from(unit * unit)).sqrt())
            }
        }
    }
}
