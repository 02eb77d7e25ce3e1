//! What the algorithms beyond the lecture add to a moment: two sides, a bound, scanned rays.

use std::ops::Range;

use super::Trace;
use crate::space::AnySpace;
use crate::walker::{BothEnds, Driver, Way};
use crate::{Bound, Cost, Expansion, Meeting, Node, Scan};

/// How near a bidirectional search is to stopping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frontiers {
    /// The lowest c on the start's side and on the goal's; `None` for an empty OPEN.
    pub lowest: [Option<Cost>; 2],
    /// No path that is still unknown costs less. `None` once there can be no such path.
    pub floor: Option<Cost>,
    /// Whether the floor is the sum of the two, as it is without h, rather than the greater.
    pub is_sum: bool,
    pub best: Option<Meeting>,
}

impl Trace {
    /// `None` unless the search is bidirectional.
    pub fn frontiers(&self) -> Option<Frontiers> {
        let ends = self.both_ends()?;
        let mut lowest: [Option<Cost>; 2] = [None; 2];
        for (rank, node) in self.ranked_open() {
            let side = &mut lowest[(node / ends.sites) as usize];
            *side = Some(side.map_or(rank.score, |least| least.min(rank.score)));
        }
        let complete = self.moment.step - u32::from(self.moment.looked.is_some());
        Some(Frontiers {
            lowest,
            floor: lowest[0].zip(lowest[1]).map(|(a, b)| ends.floor([a, b])),
            is_sum: ends.blind,
            best: ends.meeting_after(complete),
        })
    }

    /// The bound of `ida` or `ids` at this moment, before step 1 too.
    pub fn bound(&self) -> Option<Bound> {
        let Some(Driver::Deepening(rounds)) = &self.search.driver else { return None };
        Some(rounds.bound(self.moment.step))
            .map(|bound| Bound { next: bound.next.filter(|_| self.moment.step > 0), ..bound })
    }

    /// What the current step of a jump point search looked at.
    pub fn scan(&self) -> Option<Scan> {
        let AnySpace::Jump(space) = &self.search.space else { return None };
        let node = self.expansion().filter(|step| !step.is_goal)?.node;
        Some(space.scan(node, self.visit(node)?.parent.unwrap_or(node)))
    }

    fn both_ends(&self) -> Option<&BothEnds> {
        if let Some(Driver::BothEnds(ends)) = &self.search.driver { Some(ends) } else { None }
    }

    /// Whether `node` can be taken by `step`: in a bidirectional search the sides take turns.
    pub(super) fn has_turn(&self, node: Node, step: u32) -> bool {
        self.both_ends().is_none_or(|ends| node / ends.sites == (step + 1) % 2)
    }

    /// These rows of a bidirectional OPEN: the sides alternate for as long as both have nodes.
    pub(super) fn open_in_turns(&self, rows: &Range<u32>) -> Option<Vec<Node>> {
        self.both_ends()?;
        let (mut now, mut then): (Vec<_>, Vec<_>) =
            self.ranked_open().partition(|entry| self.has_turn(entry.1, self.moment.step + 1));
        for side in [&mut now, &mut then] {
            if side.len() > rows.end as usize {
                side.select_nth_unstable(rows.end as usize);
                side.truncate(rows.end as usize);
            }
            side.sort_unstable();
        }
        let turns = (0..now.len().max(then.len())).flat_map(|row| [now.get(row), then.get(row)]);
        Some(turns.flatten().map(|e| e.1).skip(rows.start as usize).take(rows.len()).collect())
    }

    /// The row of a node in a bidirectional OPEN.
    pub(super) fn row_in_turns(&self, node: Node) -> Option<u32> {
        let all = self.open_in_turns(&(0..self.open_len()))?;
        all.iter().position(|&other| other == node).map(|row| row as u32)
    }

    /// Completes the description of a step that was taken from this `depth`.
    pub(super) fn complete(&self, expansion: &mut Expansion, depth: u32) {
        let Some(driver) = &self.search.driver else { return };
        if let Driver::Deepening(rounds) = driver {
            rounds.amend(&self.search.space, expansion, depth, |node| {
                let visit = self.visit(node);
                let s = visit.map_or(Cost::ZERO, |visit| visit.scores.s);
                (self.status(node), Way { s, depth: visit.and_then(|v| v.depth).unwrap_or(0) })
            });
        }
        driver.annotate(expansion);
    }
}
