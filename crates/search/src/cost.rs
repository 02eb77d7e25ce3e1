//! Exact arithmetic on scores, so that what ties on paper ties here.

use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A score, as an integer number of tiny units.
///
/// One is a multiple of 10⁶ units and √2 a multiple of 10³, so a product with a [`Decimal`] is
/// exact. The pair is a continued-fraction convergent: √2 is too large by 1.4 × 10⁻¹¹.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) i64);

#[cfg(feature = "ts")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    "export type Cost = number;\nexport type Decimal = number;\nexport type Node = number;";

impl Cost {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(5_530_000_000);
    pub const SQRT2: Self = Self(7_820_601_000);

    pub const fn whole(value: i64) -> Self {
        Self(Self::ONE.0 * value)
    }

    /// The greatest cost that is not above `value`.
    pub fn floor(value: f64) -> Self {
        Self((value * Self::ONE.0 as f64).floor() as i64)
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }

    /// The value at 6 decimals, as JSON and JavaScript get it.
    pub fn rounded(self) -> f64 {
        let millionth = Self::ONE.0 / 1_000_000;
        (self.0 + millionth / 2).div_euclid(millionth) as f64 / 1e6
    }

    /// Whether `decimals` (at most 6) places show it whole.
    pub fn is_exact(self, decimals: u32) -> bool {
        self.0 % (Self::ONE.0 / 10_i64.pow(decimals)) == 0
    }

    /// The value at up to `decimals` (at most 6) places, without trailing zeros.
    pub fn show(self, decimals: u32) -> String {
        let scale = 10_i64.pow(decimals);
        let unit = Self::ONE.0 / scale;
        let size = (self.0.abs() + unit / 2) / unit;
        let sign = if self.0 < 0 && size > 0 { "-" } else { "" };
        let text = format!("{sign}{}.{:02$}", size / scale, size % scale, decimals as usize);
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

impl Add for Cost {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u32> for Cost {
    type Output = Self;
    fn mul(self, times: u32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

impl Mul<Decimal> for Cost {
    type Output = Self;
    fn mul(self, factor: Decimal) -> Self {
        if factor == Decimal::ONE { self } else { Self(self.0.div_euclid(1000)) * factor.0 }
    }
}

impl std::iter::Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

impl From<Decimal> for Cost {
    #[inline]
    fn from(value: Decimal) -> Self {
        Self(Self::ONE.0 / 1000) * value.0
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.show(3))
    }
}

impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Whole scores are written `6`, not `6.0`.
        if self.0 % Self::ONE.0 == 0 {
            serializer.serialize_i32((self.0 / Self::ONE.0) as i32)
        } else {
            serializer.serialize_f64(self.rounded())
        }
    }
}

/// A number as users give it: 0 to [`Decimal::MAX`], with up to 3 decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Decimal(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum DecimalError {
    #[error("is not a number")]
    NotANumber,
    #[error("is negative")]
    Negative,
    #[error("has more than 3 decimals")]
    TooPrecise,
    #[error("is over the limit of {}", Decimal::MAX)]
    TooLarge,
}

impl Decimal {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self::whole(1);
    pub const MAX: Self = Self::whole(100_000);

    pub const fn whole(value: u32) -> Self {
        Self(value * 1000)
    }

    /// Stops at [`Decimal::MAX`].
    pub fn from_thousandths(thousandths: u32) -> Self {
        Self(thousandths).min(Self::MAX)
    }

    pub const fn thousandths(self) -> u32 {
        self.0
    }
}

impl TryFrom<f64> for Decimal {
    type Error = DecimalError;

    fn try_from(value: f64) -> Result<Self, DecimalError> {
        let thousandths = value * 1000.0;
        if !value.is_finite() {
            Err(DecimalError::NotANumber)
        } else if value < 0.0 {
            Err(DecimalError::Negative)
        } else if thousandths > f64::from(Self::MAX.0) {
            Err(DecimalError::TooLarge)
        } else if (thousandths - thousandths.round()).abs() > 1e-12 * thousandths {
            Err(DecimalError::TooPrecise)
        } else {
            Ok(Self(thousandths.round() as u32))
        }
    }
}

impl FromStr for Decimal {
    type Err = DecimalError;

    fn from_str(text: &str) -> Result<Self, DecimalError> {
        let text = crate::text::narrowed(text, crate::narrow_number);
        text.trim().parse::<f64>().map_err(|_| DecimalError::NotANumber)?.try_into()
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Most are whole, and a file can hold a hundred thousand.
        if self.0.is_multiple_of(1000) { (self.0 / 1000).fmt(f) } else { Cost::from(*self).fmt(f) }
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Cost::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = f64::deserialize(deserializer)?;
        value.try_into().map_err(|why| serde::de::Error::custom(format_args!("{value} {why}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(text: &str) -> Cost {
        text.parse::<Decimal>().unwrap().into()
    }

    #[test]
    fn what_ties_on_paper_ties() {
        assert_eq!(cost("0.1") + cost("0.2"), cost("0.3"));
        assert_eq!(cost("２。５"), cost("2.5"));
        let weight: Decimal = "1.001".parse().unwrap();
        assert_eq!(Cost::SQRT2 * weight * 1000, Cost::SQRT2 * 1001);
        assert_eq!(cost("0.007") * weight * 1000, cost("7.007"));
    }

    #[test]
    fn scores_show_without_noise() {
        assert_eq!((cost("0.1") + cost("0.2")).to_string(), "0.3");
        assert_eq!(cost("100").to_string(), "100");
        assert_eq!(Cost::ZERO.show(0), "0");
        assert_eq!((Cost::SQRT2 * 1000).show(6), "1414.213562");
        assert_eq!((Cost::ZERO - Cost::SQRT2).to_string(), "-1.414");
    }

    #[test]
    fn numbers_that_cannot_be_exact_are_refused() {
        assert_eq!("0.0001".parse::<Decimal>(), Err(DecimalError::TooPrecise));
        assert_eq!("100000.001".parse::<Decimal>(), Err(DecimalError::TooLarge));
        assert_eq!("-1".parse::<Decimal>(), Err(DecimalError::Negative));
        assert_eq!("NaN".parse::<Decimal>(), Err(DecimalError::NotANumber));
    }
}
