//! OPEN and CLOSED at the trace's current moment, a window of rows at a time.

use std::ops::Range;

use serde::Serialize;

use super::Trace;
use crate::policy::Rank;
use crate::space::with_space;
use crate::{Algorithm, Node, Status, Ties};

/// The other nodes that had the same score as the one a step took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    /// In the order in which they would be taken.
    pub rivals: Vec<Node>,
    pub broken_by: TieBreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum TieBreak {
    Oldest,
    Newest,
    LowH,
    /// It has the lowest h, and is the oldest of those that share it.
    LowHThenOldest,
}

impl Trace {
    pub fn open_len(&self) -> u32 {
        self.cursor.count(Status::Open)
    }

    pub fn closed_len(&self) -> u32 {
        self.cursor.count(Status::Closed)
    }

    /// These rows of OPEN, in the order in which it would be taken.
    pub fn open(&self, rows: Range<u32>) -> Vec<Node> {
        let policy = self.policy();
        if !policy.algorithm.is_ranked() {
            return self.rows(Status::Open, policy.is_stack(), rows);
        }
        if let Some(nodes) = self.open_in_turns(&rows) {
            return nodes;
        }
        let mut ranked: Vec<_> = self.ranked_open().collect();
        let end = ranked.len().min(rows.end as usize);
        let start = end.min(rows.start as usize);
        if end < ranked.len() {
            ranked.select_nth_unstable(end);
        }
        if start < end {
            ranked[..end].select_nth_unstable(start);
        }
        ranked[start..end].sort_unstable();
        ranked[start..end].iter().map(|entry| entry.1).collect()
    }

    /// These rows of CLOSED, newest first.
    pub fn closed(&self, rows: Range<u32>) -> Vec<Node> {
        self.rows(Status::Closed, true, rows)
    }

    /// The nodes on OPEN or CLOSED, oldest first; `None` if there are more than `most`.
    pub fn few(&self, list: Status, most: u32) -> Option<Vec<Node>> {
        (self.cursor.count(list) <= most).then(|| self.rows(list, false, 0..most))
    }

    /// The row of `node` in the list that it is on.
    pub fn row_of(&self, node: Node) -> Option<u32> {
        let (mark, policy) = (self.mark(node), self.policy());
        let row = match mark.status() {
            Status::Open if policy.algorithm == Algorithm::Bidirectional => {
                return self.row_in_turns(node);
            }
            Status::Open if policy.algorithm.is_ranked() => {
                let own = self.rank(mark.index());
                self.ranked_open().filter(|other| *other < own).count()
            }
            status @ (Status::Open | Status::Closed) => {
                let newest_first = status == Status::Closed || policy.is_stack();
                self.cursor.events(status, newest_first, 0).position(|e| e == mark.index())?
            }
            _ => return None,
        };
        Some(row as u32)
    }

    /// The tie that the node just taken by this `event` won, if there was one.
    pub(super) fn tie_won_by(&self, event: u32) -> Option<Tie> {
        let policy = self.policy();
        if !policy.algorithm.is_ranked() {
            return None;
        }
        let winner = self.rank(self.log[event].previous.index()).0;
        let rivals = self.tied_with(winner, self.log.step_of(event));
        let closest = rivals.first()?.0;
        let broken_by = match policy.ties {
            Ties::Newest => TieBreak::Newest,
            Ties::LowH if closest.h > winner.h => TieBreak::LowH,
            Ties::LowH if rivals.last()?.0.h > winner.h => TieBreak::LowHThenOldest,
            Ties::LowH | Ties::Oldest => TieBreak::Oldest,
        };
        Some(Tie { rivals: rivals.iter().map(|entry| entry.1).collect(), broken_by })
    }

    fn tied_with(&self, rank: Rank, step: u32) -> Vec<(Rank, Node)> {
        let rivals =
            |entry: &(Rank, Node)| entry.0.score == rank.score && self.has_turn(entry.1, step);
        let mut tied: Vec<_> = self.ranked_open().filter(rivals).collect();
        tied.sort_unstable();
        tied
    }

    fn rows(&self, status: Status, newest_first: bool, rows: Range<u32>) -> Vec<Node> {
        let events = self.cursor.events(status, newest_first, rows.start);
        events.take(rows.len()).map(|event| self.log.node(event)).collect()
    }

    pub(super) fn ranked_open(&self) -> impl Iterator<Item = (Rank, Node)> {
        self.cursor.events(Status::Open, false, 0).map(|event| self.rank(event))
    }

    /// The rank that an event gave its node. An update keeps the age of the entry before it.
    fn rank(&self, event: u32) -> (Rank, Node) {
        let mut age = event;
        while self.log[age].previous.status() == Status::Open {
            age = self.log[age].previous.index();
        }
        let (node, s) = (self.log.node(event), self.log[event].s());
        (with_space!(&self.search.space, space => self.policy().rank(space, node, s, age)), node)
    }
}
