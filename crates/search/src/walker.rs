//! The one search loop. It holds no borrow, so it can stop after any step and go on later.

mod both_ends;
mod deepening;
mod driver;

pub(crate) use self::both_ends::BothEnds;
pub use self::both_ends::Meeting;
pub(crate) use self::deepening::Way;
pub use self::deepening::{Bound, DEEPENING_STEP_LIMIT};
pub(crate) use self::driver::Driver;
use crate::open::Open;
use crate::policy::Policy;
use crate::space::Space;
use crate::table::Table;
use crate::{Cost, Effort, Expansion, Node, Outcome, Solution, Status};

/// A search gives up after this many steps. No search without reopening needs as many.
pub const STEP_LIMIT: u32 = 10_000_000;
/// It also gives up after this many changes to OPEN, which bounds its memory.
pub const CHANGE_LIMIT: u32 = 40_000_000;

/// Readying the memory for this many nodes takes about as long as one step.
pub(crate) const CLEARED_A_STEP: usize = 16;

/// Hears of each change to the lists. `()` ignores them, at no cost.
pub(crate) trait Observer {
    fn took(&mut self, _taken: Taken) {}
    fn discarded(&mut self, _node: Node) {}
    fn changed(&mut self, _node: Node, _s: Cost) {}
    fn stepped(&mut self, _step: u32, _peak_open: u32) {}
}

impl Observer for () {}

/// The node that a step took off OPEN. The start is its own parent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Taken {
    pub node: Node,
    pub parent: Node,
    pub s: Cost,
    pub depth: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Walker {
    pub policy: Policy,
    pub expanded: u32,
    peak_open: u32,
    pub solution: Option<Solution>,
    pub is_ready: bool,
    table: Table,
    open: Open,
    /// The goal, once it is accepted.
    reached: Option<Node>,
}

impl Walker {
    /// It takes no step until [`Walker::prepare`] has ended.
    pub fn new(policy: Policy, stride: Cost) -> Self {
        Self {
            policy,
            expanded: 0,
            peak_open: 0,
            solution: None,
            table: Table::new(policy),
            open: Open::new(policy, stride),
            is_ready: false,
            reached: None,
        }
    }

    /// Readies the memory for up to `nodes` more nodes, and says whether this call finished that.
    pub fn prepare(&mut self, space: &impl Space, nodes: usize) -> bool {
        let finishes = !self.is_ready && self.table.clear(space.nodes(), nodes);
        if finishes {
            self.is_ready = true;
            self.open_start(space);
        }
        finishes
    }

    fn open_start(&mut self, space: &impl Space) {
        let start = space.start();
        let age = self.table.open(start, start, Cost::ZERO);
        self.open.push(start, 0, || self.policy.rank(space, start, Cost::ZERO, age));
    }

    pub fn effort(&self) -> Effort {
        let Self { expanded, peak_open, .. } = *self;
        let so_far = Effort { expanded, generated: self.table.generated(), peak_open };
        self.solution.as_ref().map_or(so_far, |solution| solution.effort)
    }

    /// Takes up to `steps` steps.
    pub fn run(&mut self, space: &impl Space, steps: u32, observer: &mut impl Observer) {
        for _ in 0..steps {
            let Some(taken) = self.take(space, None, observer) else { return };
            self.expand(space, taken, observer);
        }
    }

    /// Takes one step, from the `chosen` node if any, and describes it.
    pub fn step(
        &mut self,
        space: &impl Space,
        chosen: Option<Node>,
        observer: &mut impl Observer,
    ) -> Option<Expansion> {
        let before = self.table.open_len();
        let taken = self.take(space, chosen, observer)?;
        let expansion = self.describe(space, taken, before - 1 - self.table.open_len());
        self.expand(space, taken, observer);
        Some(expansion)
    }

    /// Says what expanding the node just taken will do.
    fn describe(&self, space: &impl Space, taken: Taken, discarded: u32) -> Expansion {
        let Taken { node, parent, s, .. } = taken;
        let known = |node| {
            let (status, record) = self.table.get(node);
            (status, record.s)
        };
        self.policy.describe(space, self.expanded, (node, parent, s), discarded, known)
    }

    /// For all but the loop itself, which has its own inlined copy.
    #[inline(never)]
    fn pop(&mut self) -> Option<(Node, u32)> {
        self.open.pop(|node| self.table.is_open(node))
    }

    /// Moves the first node of OPEN, or the `chosen` one, to CLOSED.
    #[inline]
    fn take(
        &mut self,
        space: &impl Space,
        chosen: Option<Node>,
        observer: &mut impl Observer,
    ) -> Option<Taken> {
        if self.solution.is_some() {
            return None;
        }
        let (node, depth) = match chosen {
            None => self.open.pop(|node| self.table.is_open(node))?,
            Some(node) if self.status(space, node) == Status::Open => {
                (node, self.open.depth(node, |node| self.table.is_open(node)))
            }
            Some(_) => return None,
        };
        let record = self.table.get(node).1;
        let taken = Taken { node, parent: record.parent, s: record.s, depth };
        self.table.close(node);
        self.expanded += 1;
        observer.took(taken);
        if self.policy.discards() && !space.is_goal(node) {
            self.discard_open(observer);
        }
        Some(taken)
    }

    #[inline(never)]
    fn discard_open(&mut self, observer: &mut impl Observer) {
        while let Some((node, _)) = self.pop() {
            self.table.discard(node);
            observer.discarded(node);
        }
    }

    /// Looks at the neighbours of the node just taken, and ends the search if it is over.
    #[inline]
    fn expand(&mut self, space: &impl Space, taken: Taken, observer: &mut impl Observer) {
        self.look(space, taken, observer);
        self.settle(space, observer);
    }

    #[inline]
    fn look(&mut self, space: &impl Space, taken: Taken, observer: &mut impl Observer) {
        let policy = &self.policy;
        if space.is_goal(taken.node) {
            self.reached = Some(taken.node);
        } else {
            let hopeful = space.sift(taken.node, policy.bid(taken.s), self.table.cells());
            space.sifted_moves(taken.node, taken.parent, hopeful, |node, cost| {
                let s = taken.s + cost;
                if !self.table.cells()[node as usize].admits(policy.bid(s)) || !space.affords(s) {
                    return;
                }
                let age = self.table.open(node, taken.node, s);
                self.open.push(node, taken.depth + 1, || policy.rank(space, node, s, age));
                observer.changed(node, s);
            });
            if policy.stops_on_generate {
                self.accept_opened_goal(space, taken.node, taken.parent);
            }
        }
    }

    #[inline(never)]
    fn accept_opened_goal(&mut self, space: &impl Space, from: Node, parent: Node) {
        space.moves(from, parent, |node, _| {
            if space.is_goal(node) && self.table.is_open(node) {
                self.reached = Some(node);
            }
        });
    }

    #[inline]
    fn settle(&mut self, space: &impl Space, observer: &mut impl Observer) {
        self.note_peak();
        observer.stepped(self.expanded, self.peak_open);
        if let Some(outcome) = self.outcome() {
            self.end(space, outcome);
        }
    }

    #[inline]
    fn note_peak(&mut self) {
        self.peak_open = self.peak_open.max(self.table.open_len());
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if self.reached.is_some() {
            Some(Outcome::Found)
        } else if self.table.open_len() == 0 {
            Some(if self.policy.discards() { Outcome::Stuck } else { Outcome::NoPath })
        } else if self.expanded >= STEP_LIMIT || self.table.changes() >= CHANGE_LIMIT {
            Some(Outcome::GaveUp)
        } else {
            None
        }
    }

    #[cold]
    fn end(&mut self, space: &impl Space, outcome: Outcome) {
        let parent = |node| self.table.get(node).1.parent;
        let way_back = |&node: &Node| Some(parent(node)).filter(|&parent| parent != node);
        let mut path = Vec::with_capacity(self.expanded as usize + 1);
        path.extend(std::iter::successors(self.reached, way_back));
        path.shrink_to_fit();
        path.reverse();
        // Once a node has been on OPEN twice, the goal's s may be older than an ancestor's.
        let is_current = !self.table.has_reentries();
        let cost = self.reached.map(|goal| {
            if is_current { self.table.get(goal).1.s } else { self.cost_of(space, &path) }
        });
        let mut solution = Solution { outcome, path, cost, turns: None, effort: self.effort() };
        space.conclude(&mut solution);
        self.solution = Some(solution);
        self.table.release();
        self.open.release();
    }

    fn cost_of(&self, space: &impl Space, path: &[Node]) -> Cost {
        let mut total = Cost::ZERO;
        for pair in path.windows(2) {
            space.moves(pair[0], self.table.get(pair[0]).1.parent, |to, cost| {
                if to == pair[1] {
                    total = total + cost;
                }
            });
        }
        total
    }

    fn status(&self, space: &impl Space, node: Node) -> Status {
        if (node as usize) < space.nodes() { self.table.get(node).0 } else { Status::Unseen }
    }
}

impl Drop for Walker {
    fn drop(&mut self) {
        self.table.release();
        self.open.release();
    }
}
