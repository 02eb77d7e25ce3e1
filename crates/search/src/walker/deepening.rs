//! IDA* and iterative deepening: rounds of depth-first search under a bound that rises.
//!
//! Within a round the table remembers each node's best way in, so a map with many equal paths
//! takes polynomial time. The next round forgets it.

use serde::Serialize;

use super::{Observer, Taken, Walker};
use crate::space::Space;
use crate::{Algorithm, Cost, Expansion, Fate, Node, Outcome, Status};

/// `ida` and `ids` repeat their work in every round, and give up after this many steps.
pub const DEEPENING_STEP_LIMIT: u32 = 1_000_000;

/// How far a step may reach: the greatest c for `ida`, the most moves for `ids`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Bound {
    /// Counted from 1.
    pub round: u32,
    /// The round's first step.
    pub first_step: u32,
    pub limit: Cost,
    /// The next round's limit, if this step is the last of its round.
    pub next: Option<Cost>,
}

/// A way into a node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    pub s: Cost,
    pub depth: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Deepening {
    /// Each round's first step and limit.
    rounds: Vec<(u32, Cost)>,
    counts_moves: bool,
    depths: Vec<u32>,
    /// The nodes that this round has reached, but for the start.
    entered: Vec<Node>,
    admitted: Vec<(Node, Cost)>,
}

impl Deepening {
    pub fn new(space: &impl Space, algorithm: Algorithm) -> Self {
        let counts_moves = algorithm == Algorithm::Ids;
        let limit = if counts_moves { Cost::ZERO } else { space.h(space.start()) };
        Self {
            rounds: vec![(1, limit)],
            counts_moves,
            depths: Vec::new(),
            entered: Vec::new(),
            admitted: Vec::new(),
        }
    }

    pub(super) fn begin(&mut self, space: &impl Space) {
        self.depths = vec![0; space.nodes()];
    }

    /// The bound during `step`; before step 1, the first.
    pub fn bound(&self, step: u32) -> Bound {
        let round = self.rounds.partition_point(|round| round.0 <= step).max(1);
        let (first_step, limit) = self.rounds[round - 1];
        let next = self.rounds.get(round).filter(|next| next.0 == step + 1).map(|next| next.1);
        Bound { round: round as u32, first_step, limit, next }
    }

    /// What the bound limits.
    fn measure(&self, space: &impl Space, node: Node, way: Way) -> Cost {
        if self.counts_moves { Cost::whole(way.depth.into()) } else { way.s + space.h(node) }
    }

    fn judge(
        &self,
        space: &impl Space,
        limit: Cost,
        (node, offer): (Node, Way),
        (status, old): (Status, Way),
    ) -> Fate {
        let better = if self.counts_moves { offer.depth < old.depth } else { offer.s < old.s };
        match status {
            Status::Open if better => Fate::Improved,
            Status::Open => Fate::LeftOpen,
            Status::Closed if better => Fate::Reopened,
            Status::Closed => Fate::LeftClosed,
            _ if self.measure(space, node, offer) > limit => Fate::Beyond,
            _ => Fate::Opened,
        }
    }

    /// Turns the description of a plain depth-first step from this `depth` into a bounded one.
    pub fn amend(
        &self,
        space: &impl Space,
        expansion: &mut Expansion,
        depth: u32,
        known: impl Fn(Node) -> (Status, Way),
    ) {
        let limit = self.bound(expansion.step).limit;
        for neighbour in &mut expansion.neighbours {
            if let Some(scores) = neighbour.offered {
                let offer = (neighbour.node, Way { s: scores.s, depth: depth + 1 });
                neighbour.fate = self.judge(space, limit, offer, known(neighbour.node));
            }
        }
    }

    pub(super) fn known(&self, walker: &Walker, node: Node) -> (Status, Way) {
        let (status, record) = walker.table.get(node);
        (status, Way { s: record.s, depth: self.depths[node as usize] })
    }

    /// The node taken, and how many nodes of the round before were forgotten.
    pub(super) fn take(
        &mut self,
        walker: &mut Walker,
        space: &impl Space,
        chosen: Option<Node>,
        observer: &mut impl Observer,
    ) -> Option<(Taken, u32)> {
        let taken = walker.take(space, chosen, observer)?;
        let forgotten = if taken.node == space.start() { self.entered.len() } else { 0 };
        for node in self.entered.drain(..forgotten) {
            walker.table.discard(node);
            observer.discarded(node);
        }
        Some((taken, forgotten as u32))
    }

    pub(super) fn expand(
        &mut self,
        walker: &mut Walker,
        space: &impl Space,
        taken: Taken,
        observer: &mut impl Observer,
    ) {
        let (limit, depth) = (self.rounds[self.rounds.len() - 1].1, taken.depth + 1);
        self.admitted.clear();
        space.moves(taken.node, taken.parent, |node, cost| {
            let offer = Way { s: taken.s + cost, depth };
            let fate = self.judge(space, limit, (node, offer), self.known(walker, node));
            if !fate.changes() || space.is_goal(taken.node) {
                return;
            }
            match fate {
                Fate::Opened => self.entered.push(node),
                // Off CLOSED, the loop opens it even by a way that is shorter but dearer.
                Fate::Reopened => walker.table.discard(node),
                _ => {}
            }
            self.depths[node as usize] = depth;
            self.admitted.push((node, cost));
        });
        walker.look(&Admitted { space, moves: &self.admitted }, taken, observer);
        if walker.table.open_len() == 0
            && walker.reached.is_none()
            && let Some(limit) = self.next_limit(walker, space)
        {
            self.rounds.push((walker.expanded + 1, limit));
            walker.open_start(space);
            observer.changed(space.start(), Cost::ZERO);
        }
        walker.settle(space, observer);
        if walker.solution.is_none() && walker.expanded >= DEEPENING_STEP_LIMIT {
            walker.end(space, Outcome::GaveUp);
        }
    }

    /// The least that was cut off and never entered another way. Without any there is no path.
    fn next_limit(&self, walker: &Walker, space: &impl Space) -> Option<Cost> {
        let mut least = None;
        for node in self.entered.iter().copied().chain([space.start()]) {
            let (record, depth) = (walker.table.get(node).1, self.depths[node as usize] + 1);
            space.moves(node, record.parent, |to, cost| {
                let s = record.s + cost;
                if walker.table.get(to).0 != Status::Closed {
                    let measure = self.measure(space, to, Way { s, depth });
                    least = Some(least.map_or(measure, |least: Cost| least.min(measure)));
                }
            });
        }
        least
    }
}

/// A space in which the node just taken has only the moves that the bound lets through.
struct Admitted<'a, S> {
    space: &'a S,
    moves: &'a [(Node, Cost)],
}

impl<S: Space> Space for Admitted<'_, S> {
    fn nodes(&self) -> usize {
        self.space.nodes()
    }

    fn start(&self) -> Node {
        self.space.start()
    }

    fn is_goal(&self, node: Node) -> bool {
        self.space.is_goal(node)
    }

    fn h(&self, node: Node) -> Cost {
        self.space.h(node)
    }

    fn moves(&self, _node: Node, _parent: Node, mut visit: impl FnMut(Node, Cost)) {
        for &(node, cost) in self.moves {
            visit(node, cost);
        }
    }
}
