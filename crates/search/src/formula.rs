//! A typed heuristic, such as `max(dx, dy) + 0.41 * min(dx, dy)`. It is data, never code.

mod parse;
mod range;

use std::str::FromStr;
use std::sync::Arc;

pub use self::parse::Mistake;
use crate::{Cost, Decimal, SearchError};

/// Cheap to clone. Two formulas are equal if their texts are.
#[derive(Clone, Debug)]
pub struct Formula(Arc<(String, Term)>);

#[derive(Clone, Debug)]
enum Term {
    Number(f64),
    Variable(Variable),
    Unary(Unary, Box<Term>),
    Binary(Binary, Box<[Term; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Variable {
    Dx,
    Dy,
    H,
}

#[derive(Clone, Copy, Debug)]
enum Unary {
    Negate,
    Abs,
    Sqrt,
}

#[derive(Clone, Copy, Debug)]
enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

/// The values of `dx`, `dy` and `h` at one node.
pub(crate) type Inputs = [f64; 3];

impl Formula {
    /// In characters.
    pub const MAX_LENGTH: u32 = 200;
    /// How deep brackets may nest.
    pub const MAX_DEPTH: u32 = 20;
    /// The limit on h and on weight × h. With the dearest path it still fits a [`Cost`].
    pub const MAX_VALUE: u32 = 500_000_000;

    pub fn text(&self) -> &str {
        &self.0.0
    }

    /// Whether it mentions `dx` or `dy`.
    pub(crate) fn needs_positions(&self) -> bool {
        self.0.1.needs_positions()
    }

    #[inline]
    pub(crate) fn value(&self, inputs: Inputs) -> f64 {
        self.0.1.value(inputs)
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Formula {}

impl FromStr for Formula {
    type Err = SearchError;

    fn from_str(text: &str) -> Result<Self, SearchError> {
        Ok(Self(Arc::new((text.trim().into(), parse::formula(text)?))))
    }
}

impl Term {
    fn value(&self, inputs: Inputs) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Variable(variable) => inputs[*variable as usize],
            Self::Unary(operator, term) => operator.apply(term.value(inputs)),
            Self::Binary(operator, terms) => {
                operator.apply(terms[0].value(inputs), terms[1].value(inputs))
            }
        }
    }

    fn needs_positions(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Variable(variable) => *variable != Variable::H,
            Self::Unary(_, term) => term.needs_positions(),
            Self::Binary(_, terms) => terms.iter().any(Self::needs_positions),
        }
    }
}

impl Unary {
    fn apply(self, x: f64) -> f64 {
        match self {
            Self::Negate => -x,
            Self::Abs => x.abs(),
            // A multiple of √2 must be the very number that diagonal moves add up to.
            Self::Sqrt if (x / 2.0).sqrt().fract() == 0.0 => {
                (x / 2.0).sqrt() * Cost::SQRT2.to_f64()
            }
            Self::Sqrt => x.sqrt(),
        }
    }
}

impl Binary {
    fn apply(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            // These three would otherwise hide an undefined operand.
            _ if a.is_nan() || b.is_nan() => f64::NAN,
            Self::Power if b.to_bits() == 2.0_f64.to_bits() => a * a,
            Self::Power => a.powf(b),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
        }
    }
}

/// A formula's result as a cost: rounded down, but not by the noise of binary fractions, so that
/// `0.1 + 0.2` and `0.3` are the same h.
#[inline]
pub(crate) fn round_down(value: f64) -> Cost {
    let thousandths = value * 1000.0;
    let nearest = thousandths.round_ties_even();
    if (thousandths - nearest).abs() <= 1e-9 + nearest.abs() * 4e-15 {
        Cost(nearest as i64 * (Cost::ONE.0 / 1000))
    } else {
        Cost::floor(value + 1e-12 + value.abs() * 2e-15)
    }
}

/// The largest h, of either sign, that a search with this weight can hold.
pub(crate) fn limit(weight: Decimal) -> f64 {
    f64::from(Formula::MAX_VALUE) / Cost::from(weight.max(Decimal::ONE)).to_f64()
}

/// Why `value` cannot be an h, if it cannot. `place` says where the formula gave it.
pub(crate) fn check(
    value: f64,
    limit: f64,
    place: impl FnOnce() -> String,
) -> Result<(), SearchError> {
    if !value.is_finite() {
        Err(SearchError::FormulaNotFinite { place: place() })
    } else if value.abs() > limit {
        Err(SearchError::FormulaTooLarge { place: place(), limit: Formula::MAX_VALUE })
    } else {
        Ok(())
    }
}
