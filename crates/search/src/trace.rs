//! A recorded search that can be viewed at any moment, forwards or backwards.

mod beyond;
mod cursor;
mod family;
mod lists;
mod log;
mod slots;

use serde::{Deserialize, Serialize};

pub use self::beyond::Frontiers;
use self::cursor::Cursor;
pub use self::lists::{Tie, TieBreak};
use self::log::{Log, Mark};
use self::slots::Slots;
use crate::policy::Policy;
use crate::space::{Space, with_space};
use crate::walker::Observer;
use crate::{
    Cost, Effort, Expansion, Method, Neighbour, Node, Problem, Scores, Search, SearchError,
    Solution, Status, World,
};

/// A point in a search: after `step`, or part of the way through it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Moment {
    pub step: u32,
    /// How many neighbours have been looked at, if the step is not over.
    pub looked: Option<u32>,
}

impl From<u32> for Moment {
    fn from(step: u32) -> Self {
        Self { step, looked: None }
    }
}

/// What is known of a node that has been on OPEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub status: Status,
    pub scores: Scores,
    /// `None` for the start.
    pub parent: Option<Node>,
    /// Moves from the start, where OPEN is a queue or a stack.
    pub depth: Option<u32>,
    /// The step that gave it this parent and s.
    pub scored_at: u32,
}

/// Recording and viewing are separate: [`Trace::record`] runs the search further, and
/// [`Trace::seek`] chooses the moment that every other method describes.
#[derive(Clone, Debug)]
pub struct Trace {
    search: Search,
    log: Log,
    cursor: Cursor,
    moment: Moment,
    expansion: Option<Expansion>,
    tie: Option<Tie>,
}

impl Trace {
    pub fn new(problem: &Problem, method: &Method) -> Result<Self, SearchError> {
        let search = Search::new(problem, method)?;
        let (nodes, start) = with_space!(&search.space, space => (space.nodes(), space.start()));
        let width =
            if let World::Grid(grid) = &problem.world { Some(grid.size().width) } else { None };
        let (mut log, mut cursor) = (Log::new(Slots::new(nodes, width)), Cursor::default());
        log.changed(start, Cost::ZERO);
        if let Some(root) = search.driver.as_ref().and_then(|d| d.second_root(&search.space)) {
            log.changed(root, Cost::ZERO);
        }
        let roots = log.len();
        cursor.move_to(&mut log, roots);
        Ok(Self { search, log, cursor, moment: Moment::default(), expansion: None, tie: None })
    }

    /// As [`Trace::record`], but it is one slice of work even before the first step.
    pub fn work(&mut self, steps: u32) {
        if self.search.prepare(steps) {
            self.record(steps);
        }
    }

    /// Records up to `steps` more steps.
    pub fn record(&mut self, steps: u32) {
        self.search.run(steps, &mut self.log);
        if self.solution().is_some() {
            self.log.shrink_to_fit();
            self.cursor.cover(&self.log, true);
        }
    }

    /// Records one step from a node of one's own choosing; `None` if it is not on OPEN.
    pub fn record_choice(&mut self, node: Node) -> Option<Expansion> {
        self.search.step(Some(node), &mut self.log)
    }

    /// How many steps have been recorded.
    pub fn steps(&self) -> u32 {
        self.log.takes.len()
    }

    /// The result, once the whole search is recorded.
    pub fn solution(&self) -> Option<&Solution> {
        self.search.solution()
    }

    /// The memory that the recording holds.
    pub fn bytes(&self) -> usize {
        self.log.bytes() + self.cursor.bytes()
    }

    /// Goes to a moment, or to the last one recorded if it lies beyond that.
    pub fn seek(&mut self, moment: impl Into<Moment>) {
        let wanted: Moment = moment.into();
        let step = wanted.step.min(self.steps());
        if step != self.moment.step {
            self.study(step);
        }
        let all = self.expansion.as_ref().map_or(0, |step| step.neighbours.len() as u32);
        let looked = wanted.looked.filter(|&looked| looked < all && step == wanted.step);
        let position = match (looked, &self.expansion) {
            (Some(looked), Some(expansion)) => {
                let changes = self.neighbours().take(looked as usize).filter(|n| n.fate.changes());
                self.log.end_of(step - 1) + 1 + expansion.discarded + changes.count() as u32
            }
            _ => self.log.end_of(step),
        };
        self.cursor.move_to(&mut self.log, position);
        self.moment = Moment { step, looked };
    }

    /// Works out what `step` did, from the state in which it found the lists.
    fn study(&mut self, step: u32) {
        (self.expansion, self.tie) = (None, None);
        let Some(take) = step.checked_sub(1).map(|index| self.log.takes[index]) else {
            return;
        };
        self.cursor.move_to(&mut self.log, take + 1);
        self.tie = self.tie_won_by(take);
        let rest = take + 1..self.log.end_of(step);
        let discarded =
            rest.take_while(|&e| self.log[e].status() == Status::Discarded).count() as u32;
        self.cursor.move_to(&mut self.log, take + 1 + discarded);
        let event = self.log[take];
        let taken = (self.log.node(take), event.parent(), self.log[event.previous.index()].s());
        let known =
            |node| (self.status(node), self.scoring(node).map_or(Cost::ZERO, |e| self.log[e].s()));
        let mut expansion = with_space!(&self.search.space, space => {
            self.policy().describe(space, step, taken, discarded, known)
        });
        self.complete(&mut expansion, event.depth());
        self.expansion = Some(expansion);
    }

    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// Whether the current moment is the end of the search.
    pub fn is_at_end(&self) -> bool {
        self.solution().is_some() && self.moment == self.steps().into()
    }

    /// The whole of the current step; `None` before step 1.
    pub fn expansion(&self) -> Option<&Expansion> {
        self.expansion.as_ref()
    }

    /// The current step's neighbours in the order they are dealt with: reversed, for a stack.
    pub fn neighbours(&self) -> impl Iterator<Item = &Neighbour> {
        let all = self.expansion.as_ref().map_or(&[][..], |step| &step.neighbours);
        let reversed = self.policy().is_stack();
        (0..all.len()).map(move |index| &all[if reversed { all.len() - 1 - index } else { index }])
    }

    /// The tie that the current step's node won.
    pub fn tie(&self) -> Option<&Tie> {
        self.tie.as_ref()
    }

    /// The node that `step` (from 1) takes.
    pub fn taken_at(&self, step: u32) -> Option<Node> {
        Some(self.log.node(*self.log.takes.get(step.checked_sub(1)?)?))
    }

    pub fn effort(&self) -> Effort {
        let Moment { step, looked } = self.moment;
        let complete = step - u32::from(looked.is_some());
        let peak = self.log.peaks.partition_point(|&first| first <= complete) as u32;
        let peak_open = if complete == 0 { self.open_len() } else { peak };
        Effort { expanded: step, generated: self.cursor.generated(), peak_open }
    }

    #[inline]
    pub fn status(&self, node: Node) -> Status {
        self.mark(node).status()
    }

    /// The status of the tiles in these columns of a grid's row. The goal's side of a
    /// bidirectional search is a second grid under the first.
    pub fn statuses_in_row(&self, row: u32, cols: &[u32], statuses: &mut [Status]) {
        for (status, &col) in statuses.iter_mut().zip(cols) {
            *status = self.cursor.status(self.log.slots.at(row, col));
        }
    }

    #[inline]
    fn mark(&self, node: Node) -> Mark {
        self.cursor.mark(self.log.slots.of(node))
    }

    /// `None` for a node that has not been reached.
    pub fn visit(&self, node: Node) -> Option<Visit> {
        let event = self.scoring(node)?;
        let scored_at = self.log.step_of(event);
        // A new round puts the start on OPEN again, but gives it no parent.
        let step = scored_at.checked_sub(1).filter(|_| node != self.search.space.start());
        let take = step.map(|index| self.log.takes[index]);
        let (policy, s) = (self.policy(), self.log[event].s());
        Some(Visit {
            status: self.status(node),
            scores: with_space!(&self.search.space, space => policy.scores(space, node, s)),
            parent: take.map(|take| self.log.node(take)),
            depth: (!policy.algorithm.is_ranked())
                .then(|| take.map_or(0, |take| self.log[take].depth() + 1)),
            scored_at,
        })
    }

    /// `node`, its parent, and so on back to the start.
    pub fn way_back(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| {
            let mark = self.mark(node);
            match mark.status() {
                Status::Closed => Some(self.log[mark.index()].parent()).filter(|&up| up != node),
                _ => self.visit(node)?.parent,
            }
        })
    }

    /// The event that gave `node` its current s.
    fn scoring(&self, node: Node) -> Option<u32> {
        let mut mark = self.mark(node);
        while matches!(mark.status(), Status::Closed | Status::Discarded) {
            mark = self.log[mark.index()].previous;
        }
        (mark.status() == Status::Open).then(|| mark.index())
    }

    fn policy(&self) -> Policy {
        self.search.walker.policy
    }
}
