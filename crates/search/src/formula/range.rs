//! Checks a formula on every tile without visiting each: interval arithmetic clears a whole
//! rectangle at once, and only a rectangle in doubt is halved.

use super::{Binary, Formula, Inputs, Term, Unary, check};
use crate::SearchError;

/// A rectangle this small is quicker to evaluate than to halve.
const FEW_TILES: u32 = 64;

/// Tiles evaluated one by one, times the formula's length: a few tenths of a second at worst.
const MOST_WORK: usize = 40_000_000;

impl Formula {
    /// Checks every (dx, dy) up to `high`. Each of the `inputs` must grow with both.
    pub(crate) fn check_up_to(
        &self,
        high: [u32; 2],
        limit: f64,
        inputs: &impl Fn(u32, u32) -> Inputs,
    ) -> Result<(), SearchError> {
        let mut tiles_left = (MOST_WORK / self.text().len()) as u32;
        self.check_between([0, 0], high, limit, inputs, &mut tiles_left)
    }

    fn check_between(
        &self,
        low: [u32; 2],
        high: [u32; 2],
        limit: f64,
        inputs: &impl Fn(u32, u32) -> Inputs,
        tiles_left: &mut u32,
    ) -> Result<(), SearchError> {
        let range = self.0.1.range(inputs(low[0], low[1]), inputs(high[0], high[1]));
        if range.is_some_and(|[least, most]| -limit <= least && most <= limit) {
            return Ok(());
        }
        let [width, height] = [0, 1].map(|axis| high[axis] - low[axis] + 1);
        if width * height <= FEW_TILES {
            *tiles_left =
                tiles_left.checked_sub(width * height).ok_or(SearchError::FormulaTooSlow)?;
            for dy in low[1]..=high[1] {
                for dx in low[0]..=high[0] {
                    check(self.value(inputs(dx, dy)), limit, || format!("dx = {dx}, dy = {dy}"))?;
                }
            }
            return Ok(());
        }
        let axis = usize::from(height > width);
        let (mut first_high, mut second_low) = (high, low);
        first_high[axis] = low[axis].midpoint(high[axis]);
        second_low[axis] = first_high[axis] + 1;
        self.check_between(low, first_high, limit, inputs, tiles_left)?;
        self.check_between(second_low, high, limit, inputs, tiles_left)
    }
}

impl Term {
    /// The least and the most that it can be; `None` if it may not be a finite number.
    fn range(&self, low: Inputs, high: Inputs) -> Option<[f64; 2]> {
        match self {
            Self::Number(number) => span(&[*number]),
            Self::Variable(variable) => span(&[low[*variable as usize], high[*variable as usize]]),
            Self::Unary(operator, term) => {
                let [a, b] = term.range(low, high)?;
                let turn = if matches!(operator, Unary::Abs) { 0.0_f64.clamp(a, b) } else { a };
                span(&[a, b, turn].map(|x| operator.apply(x)))
            }
            Self::Binary(operator, terms) => {
                let ([a, b], [c, d]) = (terms[0].range(low, high)?, terms[1].range(low, high)?);
                let whole_power = c >= d && c.fract() == 0.0;
                let turn = match operator {
                    Binary::Divide if c <= 0.0 && 0.0 <= d => return None,
                    Binary::Power if a < 0.0 && !whole_power => return None,
                    Binary::Power => 0.0_f64.clamp(a, b),
                    _ => a,
                };
                let corners = [(a, c), (a, d), (b, c), (b, d), (turn, c)];
                span(&corners.map(|(x, y)| operator.apply(x, y)))
            }
        }
    }
}

fn span(values: &[f64]) -> Option<[f64; 2]> {
    values.iter().try_fold([f64::MAX, f64::MIN], |[least, most], &value| {
        value.is_finite().then_some([least.min(value), most.max(value)])
    })
}
