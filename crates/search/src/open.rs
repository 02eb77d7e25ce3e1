//! The OPEN list: a queue, a stack, or nodes by rank.
//!
//! An updated node is simply added again. Its fresh entry always comes out first, so an entry is
//! stale exactly when its node is no longer on OPEN.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::policy::{Policy, Rank};
use crate::{Cost, Node};

#[derive(Clone, Debug)]
pub(crate) enum Open {
    /// Nodes with their depths, oldest first.
    Queue(VecDeque<(Node, u32)>),
    Stack(Vec<(Node, u32)>),
    Ranked(Calendar),
}

impl Open {
    /// `stride` is the cost of a typical move.
    pub fn new(policy: Policy, stride: Cost) -> Self {
        if policy.algorithm.is_ranked() {
            Self::Ranked(Calendar::new(stride))
        } else if policy.is_stack() {
            Self::Stack(Vec::new())
        } else {
            Self::Queue(VecDeque::new())
        }
    }

    #[inline]
    pub fn push(&mut self, node: Node, depth: u32, rank: impl FnOnce() -> Rank) {
        match self {
            Self::Queue(queue) => queue.push_back((node, depth)),
            Self::Stack(stack) => stack.push((node, depth)),
            Self::Ranked(calendar) => calendar.push(Entry { rank: rank(), node }),
        }
    }

    /// Removes the first node that `is_open`, and gives its depth (0 where nodes are ranked).
    #[inline]
    pub fn pop(&mut self, is_open: impl Fn(Node) -> bool) -> Option<(Node, u32)> {
        loop {
            let (node, depth) = match self {
                Self::Queue(queue) => queue.pop_front()?,
                Self::Stack(stack) => stack.pop()?,
                Self::Ranked(calendar) => (calendar.pop(&is_open)?, 0),
            };
            if is_open(node) {
                return Some((node, depth));
            }
        }
    }

    /// The depth of a node that is on OPEN. Dropping stale entries first keeps the scan short.
    pub fn depth(&mut self, node: Node, is_open: impl Fn(Node) -> bool) -> u32 {
        let entry = match self {
            Self::Queue(queue) => {
                while queue.pop_front_if(|entry| !is_open(entry.0)).is_some() {}
                queue.iter().find(|entry| entry.0 == node)
            }
            Self::Stack(stack) => {
                while stack.pop_if(|entry| !is_open(entry.0)).is_some() {}
                stack.iter().rfind(|entry| entry.0 == node)
            }
            Self::Ranked(_) => None,
        };
        entry.map_or(0, |entry| entry.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: Rank,
    node: Node,
}

const RING: usize = 256;

/// A priority queue for scores that mostly rise slowly: near scores wait unsorted in a ring of
/// buckets, and only the bucket in use is sorted. Whatever does not fit goes to a heap, so the
/// order is exact for any scores.
#[derive(Clone, Debug)]
pub(crate) struct Calendar {
    /// The bucket in use, in order.
    ready: VecDeque<Entry>,
    ring: Vec<Vec<Entry>>,
    in_ring: usize,
    /// The number of the bucket in use; a score's bucket is `score >> shift`.
    today: i64,
    shift: u32,
    rest: BinaryHeap<Reverse<Entry>>,
}

impl Calendar {
    fn new(stride: Cost) -> Self {
        Self {
            ready: VecDeque::new(),
            ring: vec![Vec::new(); RING],
            in_ring: 0,
            today: i64::MIN / 2,
            shift: (stride.0 / 16).max(4).ilog2(),
            rest: BinaryHeap::new(),
        }
    }

    #[inline]
    fn bucket(&self, entry: &Entry) -> i64 {
        entry.rank.score.0 >> self.shift
    }

    #[inline]
    fn push(&mut self, entry: Entry) {
        let bucket = self.bucket(&entry);
        let ahead = bucket - self.today;
        if (1..RING as i64).contains(&ahead) {
            self.ring[bucket as usize % RING].push(entry);
            self.in_ring += 1;
        } else if ahead <= 0 && self.ready.front().is_none_or(|first| entry < *first) {
            self.ready.push_front(entry);
        } else if ahead <= 0 && self.ready.back().is_some_and(|last| entry > *last) {
            self.ready.push_back(entry);
        } else {
            self.rest.push(Reverse(entry));
        }
    }

    #[inline]
    fn pop(&mut self, is_open: impl Fn(Node) -> bool) -> Option<Node> {
        if self.ready.is_empty() {
            self.advance(is_open);
        }
        match (self.ready.front(), self.rest.peek()) {
            (Some(first), Some(Reverse(other))) if other < first => {
                self.rest.pop().map(|e| e.0.node)
            }
            (Some(_), _) => self.ready.pop_front().map(|entry| entry.node),
            (None, _) => self.rest.pop().map(|entry| entry.0.node),
        }
    }

    /// Moves on to the first bucket that holds anything, in the ring or in the heap.
    fn advance(&mut self, is_open: impl Fn(Node) -> bool) {
        let due = self.rest.peek().map(|entry| self.bucket(&entry.0));
        while self.ready.is_empty() && due.is_none_or(|due| self.today < due) {
            if self.in_ring == 0 {
                self.today = due.unwrap_or(self.today);
                return;
            }
            self.today += 1;
            let bucket = &mut self.ring[self.today as usize % RING];
            if !bucket.is_empty() {
                self.in_ring -= bucket.len();
                bucket.retain(|entry| is_open(entry.node));
                bucket.sort_unstable();
                self.ready.extend(bucket.drain(..));
            }
        }
    }
}
