//! The algorithms that decide, between the loop's steps, whose turn it is and when to stop.

use super::both_ends::BothEnds;
use super::deepening::Deepening;
use super::{Observer, Taken, Walker};
use crate::space::{AnySpace, Space};
use crate::{Algorithm, Expansion, Method, Node, Problem};

#[derive(Clone, Debug)]
pub(crate) enum Driver {
    BothEnds(Box<BothEnds>),
    Deepening(Deepening),
}

impl Driver {
    /// `None` for an algorithm that the loop runs by itself.
    pub fn new(space: &AnySpace, problem: &Problem, method: &Method) -> Option<Self> {
        match method.algorithm {
            Algorithm::Bidirectional => {
                Some(Self::BothEnds(Box::new(BothEnds::new(problem, method))))
            }
            Algorithm::Ida | Algorithm::Ids => {
                Some(Self::Deepening(Deepening::new(space, method.algorithm)))
            }
            _ => None,
        }
    }

    /// Called once, when the walker is ready.
    pub fn begin(&mut self, walker: &mut Walker, space: &AnySpace) {
        match self {
            Self::BothEnds(ends) => ends.begin(walker, space),
            Self::Deepening(rounds) => rounds.begin(space),
        }
    }

    pub fn run(
        &mut self,
        walker: &mut Walker,
        space: &AnySpace,
        steps: u32,
        observer: &mut impl Observer,
    ) {
        for _ in 0..steps {
            let Some((taken, _)) = self.take(walker, space, None, observer) else { return };
            self.expand(walker, space, taken, observer);
        }
    }

    pub fn step(
        &mut self,
        walker: &mut Walker,
        space: &AnySpace,
        chosen: Option<Node>,
        observer: &mut impl Observer,
    ) -> Option<Expansion> {
        let (taken, discarded) = self.take(walker, space, chosen, observer)?;
        let mut expansion = walker.describe(space, taken, discarded);
        if let Self::Deepening(rounds) = self {
            rounds.amend(space, &mut expansion, taken.depth, |node| rounds.known(walker, node));
        }
        self.expand(walker, space, taken, observer);
        self.annotate(&mut expansion);
        Some(expansion)
    }

    /// Adds what is known only once the step has been taken.
    pub fn annotate(&self, expansion: &mut Expansion) {
        match self {
            Self::BothEnds(ends) => expansion.meeting = ends.meeting_after(expansion.step),
            Self::Deepening(rounds) => expansion.bound = Some(rounds.bound(expansion.step)),
        }
    }

    /// The goal's own node, where OPEN holds it beside the start before step 1.
    pub fn second_root(&self, space: &AnySpace) -> Option<Node> {
        match self {
            Self::BothEnds(ends) if ends.goal != space.start() => Some(ends.goal + ends.sites),
            _ => None,
        }
    }

    fn take(
        &mut self,
        walker: &mut Walker,
        space: &AnySpace,
        chosen: Option<Node>,
        observer: &mut impl Observer,
    ) -> Option<(Taken, u32)> {
        match self {
            Self::BothEnds(ends) => Some((ends.take(walker, space, chosen, observer)?, 0)),
            Self::Deepening(rounds) => rounds.take(walker, space, chosen, observer),
        }
    }

    fn expand(
        &mut self,
        walker: &mut Walker,
        space: &AnySpace,
        taken: Taken,
        observer: &mut impl Observer,
    ) {
        match self {
            Self::BothEnds(ends) => ends.expand(walker, space, taken, observer),
            Self::Deepening(rounds) => rounds.expand(walker, space, taken, observer),
        }
    }
}
