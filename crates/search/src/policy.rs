//! All that differs between the algorithms: who is first on OPEN, and what a second visit does.

use crate::space::Space;
use crate::{
    Algorithm, Cost, Decimal, Expansion, Fate, GoalTest, Method, Neighbour, Node, Revisit, Scores,
    Status, Ties,
};

/// A node's place on a ranked OPEN: the least is taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub score: Cost,
    /// h where it breaks ties, else 0.
    pub h: Cost,
    pub age: u32,
}

/// Which parts make up a rank, as bit masks, so that the loop does not ask for every node.
#[derive(Clone, Copy, Debug)]
struct Masks {
    s: i64,
    h: i64,
    /// Inverts the age, so that the newest comes first.
    age: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Policy {
    pub algorithm: Algorithm,
    pub ties: Ties,
    pub stops_on_generate: bool,
    weight: Decimal,
    revisit: Revisit,
    uses_h: bool,
    masks: Masks,
    stack_mask: i64,
}

impl Policy {
    pub fn new(method: &Method) -> Self {
        let (algorithm, ties) = (method.algorithm, method.ties());
        let all_if = |wanted: bool| -i64::from(wanted);
        Self {
            algorithm,
            ties,
            stops_on_generate: method.goal_test() == GoalTest::Generate,
            weight: method.weight(),
            revisit: method.revisit(),
            uses_h: algorithm.uses_h(),
            masks: Masks {
                s: all_if(algorithm.uses_c() || !algorithm.uses_h()),
                h: all_if(ties == Ties::LowH),
                age: all_if(ties == Ties::Newest) as u32,
            },
            stack_mask: all_if(algorithm.is_stack()),
        }
    }

    pub fn is_stack(self) -> bool {
        self.algorithm.is_stack()
    }

    pub fn discards(self) -> bool {
        self.algorithm == Algorithm::LocalBest
    }

    pub fn scores(self, space: &impl Space, node: Node, s: Cost) -> Scores {
        let h = self.uses_h.then(|| space.h(node));
        Scores { s, h, c: h.filter(|_| self.algorithm.uses_c()).map(|h| self.c(s, h)) }
    }

    #[inline]
    fn c(&self, s: Cost, h: Cost) -> Cost {
        s + h * self.weight
    }

    /// `age` grows with the time at which the node entered OPEN.
    #[inline]
    pub fn rank(&self, space: &impl Space, node: Node, s: Cost, age: u32) -> Rank {
        let h = if self.uses_h { space.h(node) } else { Cost::ZERO };
        let Masks { s: s_mask, h: h_mask, age: age_mask } = self.masks;
        Rank { score: self.c(Cost(s.0 & s_mask), h), h: Cost(h.0 & h_mask), age: age ^ age_mask }
    }

    /// What a way that costs `s` holds against a node's bar. On a stack every way counts.
    #[inline]
    pub fn bid(&self, s: Cost) -> Cost {
        Cost(s.0 | self.stack_mask)
    }

    /// What to do with a neighbour that has this `status`, by a way that is `cheaper` or not.
    #[inline]
    pub fn judge(self, status: Status, cheaper: bool) -> Fate {
        match status {
            Status::Unseen | Status::Discarded => Fate::Opened,
            Status::Open if self.is_stack() => Fate::Moved,
            Status::Open if cheaper && self.revisit != Revisit::Never => Fate::Improved,
            Status::Open => Fate::LeftOpen,
            Status::Closed if cheaper && self.revisit == Revisit::Reopen => Fate::Reopened,
            Status::Closed => Fate::LeftClosed,
        }
    }

    /// Says what expanding `node` will do, given what is `known` of each node just before.
    pub fn describe(
        self,
        space: &impl Space,
        step: u32,
        (node, parent, s): (Node, Node, Cost),
        discarded: u32,
        known: impl Fn(Node) -> (Status, Cost),
    ) -> Expansion {
        let is_goal = space.is_goal(node);
        let mut neighbours = Vec::with_capacity(8);
        if !is_goal {
            space.surroundings(node, parent, |to, way| {
                let (status, old) = known(to);
                let way = way.and_then(|cost| {
                    if space.affords(s + cost) { Ok(cost) } else { Err(Fate::ThirdTurn) }
                });
                neighbours.push(Neighbour {
                    node: to,
                    fate: way.map_or_else(|wall| wall, |cost| self.judge(status, s + cost < old)),
                    offered: way.ok().map(|cost| self.scores(space, to, s + cost)),
                    previous: matches!(status, Status::Open | Status::Closed).then_some(old),
                });
            });
        }
        if self.is_stack() {
            neighbours.reverse();
        }
        Expansion {
            step,
            node,
            scores: self.scores(space, node, s),
            is_goal,
            discarded,
            neighbours,
            bound: None,
            meeting: None,
        }
    }
}
