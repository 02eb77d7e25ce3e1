//! Reads typed scores, and works out which slip gave a wrong one.

use serde::{Deserialize, Serialize};
use stepstar_search::{
    Algorithm, Cost, Decimal, Expansion, Heuristic, Method, Neighbour, Problem, Scores,
};

use super::Feedback;
use stepstar_search::narrow;

/// Scores as the student wrote them. Those that the algorithm lacks are empty, and BFS's depth
/// goes under `s`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Typed {
    pub s: String,
    pub h: String,
    pub c: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Slip {
    LastMoveOnly,
    ForgotMove,
    KeptOldS,
    IgnoredTerrain,
    DiagonalAsStraight,
    WrongS,
    ParentsH,
    CountedNoDiagonals,
    CountedDiagonals,
    WrongH,
    ForgotWeight,
    WrongC,
}

pub(super) struct NotANumber;

/// Reads `3`, `2.4`, `2,4` or `1 + 2√2`.
fn number(text: &str) -> Result<f64, NotANumber> {
    let plain: String = text.chars().map(narrow).filter(|c| !" *×()".contains(*c)).collect();
    let plain = plain.replace([',', '。'], ".").replace("sqrt", "√").replace("根号", "√");
    let term = |term: &str| match term.split_once('√') {
        None => term.parse().ok(),
        Some(("", root)) => root.parse().ok().map(f64::sqrt),
        Some((times, root)) => Some(times.parse::<f64>().ok()? * root.parse::<f64>().ok()?.sqrt()),
    };
    let sum: Option<f64> = plain.split('+').map(term).sum();
    sum.filter(|sum| sum.is_finite() && text.len() <= 64).ok_or(NotANumber)
}

/// A score with a root in it may be rounded, or worked out with √2 as 1.41; any other is exact.
fn agrees(typed: f64, score: Cost) -> bool {
    let value = score.to_f64();
    let is_exact = Decimal::try_from(value).is_ok();
    (typed - value).abs() <= if is_exact { 1e-6 } else { f64::max(0.051, value * 0.003) }
}

/// The scores that one expansion gives one neighbour.
pub(super) struct Offer<'a> {
    pub problem: &'a Problem,
    pub method: &'a Method,
    pub from: &'a Expansion,
    pub to: &'a Neighbour,
}

impl Offer<'_> {
    fn scores(&self) -> Scores {
        self.to.offered.unwrap_or_default()
    }

    /// An algorithm that goes by h alone is not asked for s.
    fn asked_s(&self) -> Option<Cost> {
        let scores = self.scores();
        (scores.h.is_none() || scores.c.is_some()).then_some(scores.s)
    }

    pub fn answer(&self) -> Typed {
        let show = |score: Option<Cost>| score.map(|cost| cost.to_string()).unwrap_or_default();
        Typed { s: show(self.asked_s()), h: show(self.scores().h), c: show(self.scores().c) }
    }

    pub fn hint(&self) -> Feedback {
        let apart = self.problem.world.size().map(|size| {
            let (tile, goal) = (size.tile(self.to.node), size.tile(self.problem.goal));
            [tile.row.abs_diff(goal.row), tile.col.abs_diff(goal.col)]
        });
        let parent = self.from.scores.s;
        Feedback::HintSum { parent, step: self.scores().s - parent, apart }
    }

    /// The first slip, if there is one.
    pub fn judge(&self, typed: &Typed) -> Result<Option<Slip>, NotANumber> {
        let right = self.scores();
        let wrong = |text: &str, score: Option<Cost>| match score {
            Some(score) => number(text).map(|typed| (!agrees(typed, score)).then_some(typed)),
            None => Ok(None),
        };
        let s = wrong(&typed.s, self.asked_s())?;
        let (h, c) = (wrong(&typed.h, right.h)?, wrong(&typed.c, right.c)?);
        let blame = |typed, suspects: &[(Slip, Option<Cost>)], otherwise| {
            let fits = |suspect: &&(_, Option<Cost>)| suspect.1.is_some_and(|c| agrees(typed, c));
            suspects.iter().find(fits).map_or(otherwise, |suspect| suspect.0)
        };
        let unweighted = [(Slip::ForgotWeight, right.h.map(|h| right.s + h))];
        Ok(s.map(|s| blame(s, &self.wrong_s(), Slip::WrongS))
            .or_else(|| h.map(|h| blame(h, &self.wrong_h(), Slip::WrongH)))
            .or_else(|| c.map(|c| blame(c, &unweighted, Slip::WrongC))))
    }

    fn wrong_s(&self) -> [(Slip, Option<Cost>); 5] {
        let (parent, rules) = (self.from.scores.s, self.problem.rules);
        let direction = self
            .problem
            .world
            .size()
            .and_then(|size| size.tile(self.from.node).direction_to(size.tile(self.to.node)));
        let length = direction
            .filter(|_| self.method.algorithm != Algorithm::Bfs)
            .map(|direction| rules.length(direction));
        let step = self.scores().s - parent;
        let as_straight = rules.straight_length();
        [
            (Slip::KeptOldS, self.to.previous),
            (Slip::LastMoveOnly, Some(step)),
            (Slip::IgnoredTerrain, length.map(|length| parent + length)),
            (Slip::DiagonalAsStraight, (length == Some(step)).then_some(parent + as_straight)),
            (Slip::ForgotMove, Some(parent)),
        ]
    }

    fn wrong_h(&self) -> [(Slip, Option<Cost>); 3] {
        let under = |heuristic| {
            self.problem.world.size()?;
            let search = self.problem.search(&Method { heuristic, ..self.method.clone() }).ok()?;
            search.scores(self.to.node, Cost::ZERO).h
        };
        [
            (Slip::CountedNoDiagonals, under(Heuristic::Manhattan)),
            (Slip::CountedDiagonals, under(Heuristic::Chebyshev)),
            (Slip::ParentsH, self.from.scores.h),
        ]
    }
}
