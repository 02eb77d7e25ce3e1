//! Bidirectional search: the two sides take turns at the one loop, each with its own OPEN.

use serde::Serialize;

use super::{Observer, Taken, Walker};
use crate::open::Open;
use crate::policy::Policy;
use crate::space::Space;
use crate::{Cost, Method, Node, Outcome, Problem, Status};

/// The cheapest path known to join the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Meeting {
    pub site: Node,
    pub cost: Cost,
    /// The step that found it.
    pub step: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct BothEnds {
    pub sites: Node,
    pub goal: Node,
    /// Whether h is 0 throughout.
    pub blind: bool,
    /// The OPEN of the side that waits; the walker holds the other.
    waiting: Open,
    /// Each side's first node and its c. It is held here, out of that side's OPEN.
    first: [Option<(Node, Cost)>; 2],
    /// Each is cheaper than the one before.
    pub meetings: Vec<Meeting>,
    changed: Vec<Node>,
}

impl BothEnds {
    pub fn new(problem: &Problem, method: &Method) -> Self {
        Self {
            sites: problem.world.sites() as Node,
            goal: problem.goal,
            blind: problem.is_blind(method),
            waiting: Open::new(Policy::new(method), crate::search::stride(problem)),
            first: [None; 2],
            meetings: Vec::new(),
            changed: Vec::new(),
        }
    }

    pub(super) fn begin(&mut self, walker: &mut Walker, space: &impl Space) {
        let root = self.goal + self.sites;
        self.first = [walker.first(space), Some((root, space.h(root)))];
        if space.start() != self.goal {
            walker.table.open(root, root, Cost::ZERO);
        }
    }

    /// No path that is still unknown costs less, given the lowest c on each side.
    pub fn floor(&self, lowest: [Cost; 2]) -> Cost {
        if self.blind { sum(lowest) } else { lowest[0].max(lowest[1]) }
    }

    pub fn meeting_after(&self, step: u32) -> Option<Meeting> {
        self.meetings[..self.meetings.partition_point(|met| met.step <= step)].last().copied()
    }

    pub(super) fn take(
        &mut self,
        walker: &mut Walker,
        space: &impl Space,
        chosen: Option<Node>,
        observer: &mut impl Observer,
    ) -> Option<Taken> {
        let side = walker.expanded % 2;
        let first = self.first[side as usize]?.0;
        let node = Some(chosen.unwrap_or(first)).filter(|node| node / self.sites == side)?;
        let taken = walker.take(space, Some(node), observer)?;
        if node != first {
            let record = walker.table.get(first).1;
            walker.open.push(first, 0, || walker.policy.rank(space, first, record.s, record.age));
        }
        Some(taken)
    }

    pub(super) fn expand(
        &mut self,
        walker: &mut Walker,
        space: &impl Space,
        taken: Taken,
        observer: &mut impl Observer,
    ) {
        walker.look(space, taken, &mut Noting { observer, changed: &mut self.changed });
        for node in self.changed.drain(..) {
            let site = node % self.sites;
            let both = [site, site + self.sites].map(|node| walker.table.get(node));
            let cost = sum(both.map(|known| known.1.s));
            let is_best = self.meetings.last().is_none_or(|best| cost < best.cost);
            if is_best && both.iter().all(|known| known.0 != Status::Unseen) {
                self.meetings.push(Meeting { site, cost, step: walker.expanded });
            }
        }
        self.first[(taken.node / self.sites) as usize] = walker.first(space);
        std::mem::swap(&mut walker.open, &mut self.waiting);

        let floor = self.first[0].zip(self.first[1]).map(|(a, b)| self.floor([a.1, b.1]));
        let best = self.meetings.last().filter(|best| floor.is_none_or(|floor| best.cost <= floor));
        if let Some(best) = best {
            walker.note_peak();
            self.join(walker, best.site);
        }
        walker.settle(space, observer);
        if floor.is_none() && walker.solution.is_none() {
            walker.end(space, Outcome::NoPath);
        }
    }

    /// Carries the start's side on from `site` to the goal, along the other side's parents.
    fn join(&self, walker: &mut Walker, mut site: Node) {
        while site != self.goal {
            let next = walker.table.get(site + self.sites).1.parent - self.sites;
            // As a fresh entry, it makes the walker add up the path rather than trust this s.
            walker.table.discard(next);
            walker.table.open(next, site, Cost::ZERO);
            walker.table.close(next);
            site = next;
        }
        walker.reached = Some(site);
    }
}

fn sum([a, b]: [Cost; 2]) -> Cost {
    Cost(a.0.saturating_add(b.0))
}

impl Walker {
    /// Lifts the first node out of OPEN without closing it, and gives its c.
    fn first(&mut self, space: &impl Space) -> Option<(Node, Cost)> {
        let node = self.pop()?.0;
        Some((node, self.table.get(node).1.s + space.h(node)))
    }
}

/// Passes changes on, and notes whose they were.
struct Noting<'a, O> {
    observer: &'a mut O,
    changed: &'a mut Vec<Node>,
}

impl<O: Observer> Observer for Noting<'_, O> {
    fn changed(&mut self, node: Node, s: Cost) {
        self.changed.push(node);
        self.observer.changed(node, s);
    }
}
