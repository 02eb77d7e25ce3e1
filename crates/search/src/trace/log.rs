//! The record of a search: every change to the lists, in order, at 16 bytes each.

use std::ops::Index;

use super::slots::Slots;
use crate::chunks::Chunks;
use crate::walker::{Observer, Taken};
use crate::{Cost, Node, Status};

/// An event's place in the log, above the status that it gave its node. 0 means unseen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mark(pub u32);

impl Mark {
    #[inline]
    pub fn new(index: u32, status: Status) -> Self {
        Self(index << 2 | status as u32)
    }

    #[inline]
    pub fn index(self) -> u32 {
        self.0 >> 2
    }

    #[inline]
    pub fn status(self) -> Status {
        Status::from_bits(self.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    /// The node's slot, above the status that it gets.
    subject: Mark,
    /// The node's previous event. The cursor fills this in as it passes.
    pub previous: Mark,
    /// The new s; for a node that is taken, its parent and depth.
    payload: i64,
}

impl Event {
    #[inline]
    pub fn slot(&self) -> u32 {
        self.subject.index()
    }

    #[inline]
    pub fn status(&self) -> Status {
        self.subject.status()
    }

    pub fn s(&self) -> Cost {
        Cost(self.payload)
    }

    pub fn parent(&self) -> Node {
        self.payload as Node
    }

    pub fn depth(&self) -> u32 {
        (self.payload >> 32) as u32
    }
}

#[derive(Clone, Debug)]
pub(super) struct Log {
    pub slots: Slots,
    pub events: Chunks<Event>,
    /// For each step, the event that took its node.
    pub takes: Chunks<u32>,
    /// `peaks[n]` is the first step after which OPEN held more than n nodes.
    pub peaks: Vec<u32>,
}

impl Log {
    pub fn new(slots: Slots) -> Self {
        Self { slots, events: Chunks::new(), takes: Chunks::new(), peaks: Vec::new() }
    }

    /// The node that an event is about.
    #[inline]
    pub fn node(&self, event: u32) -> Node {
        self.slots.node(self[event].slot())
    }

    pub fn len(&self) -> u32 {
        self.events.len()
    }

    /// The number of events up to the end of `step`.
    pub fn end_of(&self, step: u32) -> u32 {
        self.takes.get(step).copied().unwrap_or(self.len())
    }

    /// The step during which an event happened.
    pub fn step_of(&self, event: u32) -> u32 {
        self.takes.partition_point(|&take| take <= event)
    }

    pub fn bytes(&self) -> usize {
        let peaks = self.peaks.capacity() * size_of::<u32>();
        self.events.bytes() + self.takes.bytes() + peaks + self.slots.bytes()
    }

    pub fn shrink_to_fit(&mut self) {
        self.events.shrink_to_fit();
        self.takes.shrink_to_fit();
        self.peaks.shrink_to_fit();
    }

    #[inline]
    fn push(&mut self, node: Node, status: Status, payload: i64) {
        let subject = Mark::new(self.slots.claim(node), status);
        self.events.push(Event { subject, previous: Mark(0), payload });
    }
}

impl Index<u32> for Log {
    type Output = Event;

    #[inline]
    fn index(&self, index: u32) -> &Event {
        &self.events[index]
    }
}

impl Observer for Log {
    #[inline]
    fn took(&mut self, taken: Taken) {
        self.takes.push(self.len());
        self.push(
            taken.node,
            Status::Closed,
            i64::from(taken.depth) << 32 | i64::from(taken.parent),
        );
    }

    fn discarded(&mut self, node: Node) {
        self.push(node, Status::Discarded, 0);
    }

    #[inline]
    fn changed(&mut self, node: Node, s: Cost) {
        self.push(node, Status::Open, s.0);
    }

    #[inline]
    fn stepped(&mut self, step: u32, peak_open: u32) {
        if peak_open as usize > self.peaks.len() {
            self.peaks.resize(peak_open as usize, step);
        }
    }
}
