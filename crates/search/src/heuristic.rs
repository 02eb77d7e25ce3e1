//! Estimates of the cost from a tile to the goal.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::formula::{self, Inputs};
use crate::{Cost, Diagonal, Formula, Method, Moves, Problem, Rules, SearchError, Size};

/// Written as one string: a name, or a formula.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Heuristic {
    #[default]
    Auto,
    Zero,
    Manhattan,
    Chebyshev,
    Octile,
    Euclidean,
    Formula(Formula),
}

#[cfg(feature = "ts")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    "/** A built-in heuristic's name, or a formula. */\nexport type Heuristic = string;";

impl Heuristic {
    /// The built-in ones.
    pub const ALL: &[Self] =
        &[Self::Auto, Self::Zero, Self::Manhattan, Self::Chebyshev, Self::Octile, Self::Euclidean];
    pub const NAMES: &[&str] = &["auto", "zero", "manhattan", "chebyshev", "octile", "euclidean"];

    /// Its name, or the text of its formula.
    pub fn name(&self) -> &str {
        match self.formula() {
            Some(formula) => formula.text(),
            None => Self::NAMES[Self::ALL.iter().take_while(|&other| other != self).count()],
        }
    }

    pub fn formula(&self) -> Option<&Formula> {
        if let Self::Formula(formula) = self { Some(formula) } else { None }
    }

    /// What `auto` stands for under `rules`: the exact distance on empty ground.
    pub fn resolve(&self, rules: Rules) -> Self {
        match (self, rules.moves, rules.diagonal) {
            (Self::Auto, Moves::Four, _) => Self::Manhattan,
            (Self::Auto, _, Diagonal::One) => Self::Chebyshev,
            (Self::Auto, ..) => Self::Octile,
            _ => self.clone(),
        }
    }

    /// Whether it is built in and can exceed the true cost under `rules`.
    pub fn overestimates(&self, rules: Rules) -> bool {
        // Each is a norm that is exact along a row, so one diagonal move settles it.
        self.formula().is_none()
            && Estimate::new(self, rules).at(1, 1) > Estimate::new(&Self::Auto, rules).at(1, 1)
    }
}

impl FromStr for Heuristic {
    type Err = SearchError;

    fn from_str(text: &str) -> Result<Self, SearchError> {
        match Self::NAMES.iter().position(|name| name.eq_ignore_ascii_case(text.trim())) {
            Some(index) => Ok(Self::ALL[index].clone()),
            None => text.parse().map(Self::Formula),
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl TryFrom<String> for Heuristic {
    type Error = SearchError;
    fn try_from(text: String) -> Result<Self, SearchError> {
        text.parse()
    }
}

impl From<Heuristic> for String {
    fn from(heuristic: Heuristic) -> Self {
        heuristic.name().into()
    }
}

/// A formula on a grid. Like the built-in heuristics, it counts in straight moves.
#[derive(Clone, Debug)]
pub(crate) struct Typed {
    formula: Formula,
    auto: Estimate,
    straight: f64,
}

impl Typed {
    fn inputs(&self, dx: u32, dy: u32) -> Inputs {
        [dx.into(), dy.into(), self.auto.at(dx, dy).to_f64() / self.straight]
    }

    #[inline(never)]
    fn at(&self, dx: u32, dy: u32) -> Cost {
        formula::round_down(self.formula.value(self.inputs(dx, dy)) * self.straight)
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
    Typed(Box<Typed>),
}

impl Estimate {
    /// The estimate that `method` uses. A formula is checked on every tile of a grid of `size`.
    pub fn checked(problem: &Problem, method: &Method, size: Size) -> Result<Self, SearchError> {
        let heuristic =
            if method.algorithm.uses_h() { &method.heuristic } else { &Heuristic::Zero };
        let estimate = Self::new(heuristic, problem.rules);
        if let Self::Typed(typed) = &estimate {
            let goal = size.tile(problem.goal);
            let farthest = |at: i32, side: u32| (at as u32).max(side - 1 - at as u32);
            let high = [farthest(goal.col, size.width), farthest(goal.row, size.height)];
            let limit = formula::limit(method.weight()) / typed.straight;
            typed.formula.check_up_to(high, limit, &|dx, dy| typed.inputs(dx, dy))?;
        }
        Ok(estimate)
    }

    fn new(heuristic: &Heuristic, rules: Rules) -> Self {
        let straight = rules.straight_length();
        let tens = rules.diagonal == Diagonal::Fourteen;
        let (longer, shorter) = match heuristic.resolve(rules) {
            Heuristic::Euclidean => return Self::Euclidean { unit: if tens { 10 } else { 1 } },
            Heuristic::Formula(formula) => {
                let (auto, straight) = (Self::new(&Heuristic::Auto, rules), straight.to_f64());
                return Self::Typed(Box::new(Typed { formula, auto, straight }));
            }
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
            Self::Typed(ref typed) => typed.at(dx, dy),
            Self::Euclidean { unit } => euclidean(dx * unit, dy * unit),
        }
    }
}

/// A multiple of √2, such as the length of (7, 1), must tie with that many diagonal moves.
#[inline(never)]
fn euclidean(dx: u32, dy: u32) -> Cost {
    let square = dx * dx + dy * dy;
    let length = f64::from(square).sqrt();
    let diagonals = (length * std::f64::consts::FRAC_1_SQRT_2 + 0.5) as u32;
    if 2 * diagonals * diagonals == square { Cost::SQRT2 * diagonals } else { Cost::floor(length) }
}
