//! The facts from which the page words a step.

use serde::Serialize;
use stepstar_search::{Fate, Neighbour, TieBreak, Trace};
use tsify::Tsify;

use crate::Studio;
use crate::run::Run;
use crate::view::lists::{ScoreText, Spot};

/// A sentence names this many nodes of a kind, and counts the rest.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Narration {
    pub step: u32,
    pub node: Spot,
    pub scores: ScoreText,
    pub is_goal: bool,
    pub tie: Option<TieFacts>,
    pub discarded: u32,
    /// The neighbours, grouped by what became of them. Empty while the step is under way.
    pub groups: Vec<Group>,
    /// In the fine mode, the neighbour just looked at.
    pub looking: Option<Look>,
    /// Whether every neighbour has been looked at.
    pub complete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TieFacts {
    pub count: u32,
    /// The first few.
    pub rivals: Vec<Spot>,
    pub broken_by: TieBreak,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Group {
    pub fate: Fate,
    pub count: u32,
    /// The first few.
    pub looks: Vec<Look>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Look {
    pub node: Spot,
    pub fate: Fate,
    pub offered: Option<ScoreText>,
    /// Its s before this step.
    pub previous: Option<String>,
    /// Whether this way is cheaper than that, even if the algorithm pays no heed.
    pub cheaper: bool,
}

impl Studio {
    /// The neighbour that the fine mode has just dealt with.
    pub(crate) fn looked_at<'a>(&self, trace: &'a Trace) -> Option<&'a Neighbour> {
        let moment = trace.moment();
        match moment.looked {
            // An exercise points at the neighbour that it asks about.
            _ if self.runs.iter().any(|run| run.unsorted_open().is_some()) => None,
            Some(looked) => trace.neighbours().nth(looked.checked_sub(1)? as usize),
            None if self.preferences.fine && moment.step == self.moment().step => {
                trace.neighbours().last()
            }
            None => None,
        }
    }

    pub(crate) fn narration(&self, run: &Run) -> Option<Narration> {
        let trace = run.trace()?;
        let step = trace.expansion()?;
        let depth = trace.visit(step.node).and_then(|visit| visit.depth);
        let look = |neighbour: &Neighbour| Look {
            node: self.spot(run, neighbour.node),
            fate: neighbour.fate,
            offered: neighbour.offered.map(|scores| ScoreText::new(scores, depth.map(|d| d + 1))),
            previous: neighbour.previous.map(|s| s.to_string()),
            cheaper: neighbour
                .offered
                .zip(neighbour.previous)
                .is_some_and(|(new, old)| new.s < old),
        };
        let complete = trace.moment().looked.is_none();
        let mut groups: Vec<Group> = Vec::new();
        for neighbour in step.neighbours.iter().filter(|_| complete) {
            let fate = neighbour.fate;
            let index = groups.iter().position(|group| group.fate == fate).unwrap_or_else(|| {
                groups.push(Group { fate, count: 0, looks: Vec::new() });
                groups.len() - 1
            });
            groups[index].count += 1;
            if groups[index].looks.len() < MOST_NAMED {
                groups[index].looks.push(look(neighbour));
            }
        }
        groups.sort_by_key(|group| group.fate as u8);
        Some(Narration {
            step: step.step,
            node: self.spot(run, step.node),
            scores: ScoreText::new(step.scores, depth),
            is_goal: step.is_goal,
            tie: trace.tie().map(|tie| TieFacts {
                count: tie.rivals.len() as u32,
                rivals: tie.rivals.iter().take(2).map(|&node| self.spot(run, node)).collect(),
                broken_by: tie.broken_by,
            }),
            discarded: step.discarded,
            groups,
            looking: self.looked_at(trace).map(look),
            complete,
        })
    }
}
