//! The OPEN list: a queue, a stack, or nodes by rank.
//!
//! An updated node is simply added again. Its fresh entry always comes out first, so an entry is
//! stale exactly when its node is no longer on OPEN.

#![expect(clippy::inline_always, reason = "in WebAssembly these calls cost a tenth of a step")]

mod calendar;
mod entry;
mod ring;

use std::collections::VecDeque;

use self::calendar::Calendar;
use self::entry::Entry;
use crate::chunks::Chunks;
use crate::policy::{Policy, Rank};
use crate::{Cost, Node};

// A plain tag is quicker to test than one folded into a field.
#[repr(u8)]
#[derive(Clone, Debug)]
pub(crate) enum Open {
    /// Nodes with their depths, oldest first.
    Queue(VecDeque<(Node, u32)>),
    Stack(Chunks<(Node, u32)>),
    Ranked(Calendar),
}

impl Open {
    /// `stride` is the cost of a typical move.
    pub fn new(policy: Policy, stride: Cost) -> Self {
        if policy.algorithm.is_ranked() {
            Self::Ranked(Calendar::new(stride))
        } else if policy.is_stack() {
            Self::Stack(Chunks::new())
        } else {
            Self::Queue(VecDeque::new())
        }
    }

    /// Hands the memory on to the next search.
    pub fn release(&mut self) {
        if let Self::Ranked(calendar) = std::mem::replace(self, Self::Stack(Chunks::new())) {
            calendar.release();
        }
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node, depth: u32, rank: impl FnOnce() -> Rank) {
        match self {
            Self::Queue(queue) => queue.push_back((node, depth)),
            Self::Stack(stack) => stack.push((node, depth)),
            Self::Ranked(calendar) => calendar.push(Entry::new(rank(), node)),
        }
    }

    /// Removes the first node that `is_open`, and gives its depth (0 where nodes are ranked).
    #[inline(always)]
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
                while stack.iter().next_back().is_some_and(|entry| !is_open(entry.0)) {
                    stack.pop();
                }
                stack.iter().rfind(|entry| entry.0 == node)
            }
            Self::Ranked(_) => None,
        };
        entry.map_or(0, |entry| entry.1)
    }
}
