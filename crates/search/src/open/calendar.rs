//! A priority queue for scores that mostly rise slowly.
//!
//! Near scores wait unsorted in a ring of narrow buckets, and only the bucket that is due gets
//! sorted. Whatever does not fit goes to a heap, so the order is exact for any scores.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::entry::Entry;
use super::ring::{DAYS, Ring};
use crate::spare::{self, Spares};
use crate::{Cost, Node};

const DAYS_A_MOVE: i64 = 64;
/// The furthest that an entry is moved into the sorted ones.
const DEEPEST_INSERT: usize = 24;

#[derive(Clone, Debug)]
pub(crate) struct Calendar {
    /// Sorted, with the first to be taken last. All come before any entry in the ring.
    ready: Vec<Entry>,
    ring: Box<Ring>,
    /// The day that is due, which also takes any lower score.
    today: i64,
    /// A score's day is `score >> shift`.
    shift: u32,
    rest: BinaryHeap<Reverse<Entry>>,
}

thread_local! {
    static SPARE: Spares<(Vec<Entry>, Box<Ring>)> = const { Spares::new(Vec::new()) };
}

impl Calendar {
    /// `stride` is the cost of a typical move.
    pub(super) fn new(stride: Cost) -> Self {
        let (ready, ring) =
            spare::take(&SPARE, |_| true).unwrap_or_else(|| (Vec::new(), Box::new(Ring::new())));
        let shift = (stride.0 / DAYS_A_MOVE).max(4).ilog2();
        Self { ready, ring, today: i64::MIN / 2, shift, rest: BinaryHeap::new() }
    }

    /// Hands the memory on to the next search.
    pub(super) fn release(self) {
        let Self { mut ready, mut ring, .. } = self;
        ready.clear();
        ring.clear();
        spare::give(&SPARE, (ready, ring));
    }

    #[inline(always)]
    pub(super) fn push(&mut self, entry: Entry) {
        let mut day = entry.score >> self.shift;
        if !(1..DAYS as i64).contains(&(day - self.today)) {
            if day > self.today {
                return self.overflow(entry.score, entry.h, entry.age_and_node);
            }
            day = self.today;
            if self.ready.last().map_or_else(|| self.ring.is_empty_on(day), |first| entry < *first)
            {
                return self.ready.push(entry);
            }
            if self.ready.first().is_some_and(|last| entry < *last) {
                return self.insert(entry);
            }
        }
        self.ring.add(day, entry);
    }

    #[inline(always)]
    fn insert(&mut self, entry: Entry) {
        let deepest = self.ready.len().saturating_sub(DEEPEST_INSERT);
        if deepest == 0 || entry < self.ready[deepest] {
            sink(&mut self.ready, entry);
        } else {
            self.overflow(entry.score, entry.h, entry.age_and_node);
        }
    }

    /// Passing the entry whole would make the loop keep every entry in memory.
    #[inline(never)]
    fn overflow(&mut self, score: i64, h: i64, age_and_node: u64) {
        self.rest.push(Reverse(Entry { score, h, age_and_node }));
    }

    /// The first entry. It may be stale, but `is_open` saves sorting most stale ones.
    #[inline(always)]
    pub(super) fn pop(&mut self, is_open: impl Fn(Node) -> bool) -> Option<Node> {
        if self.ready.is_empty() {
            self.advance(is_open);
        }
        match (self.ready.last(), self.rest.peek()) {
            (Some(first), Some(other)) if other.0 < *first => self.pop_rest(),
            (Some(_), _) => self.ready.pop().map(|entry| entry.node()),
            (None, _) => self.pop_rest(),
        }
    }

    #[inline(never)]
    fn pop_rest(&mut self) -> Option<Node> {
        self.rest.pop().map(|entry| entry.0.node())
    }

    /// Moves on to the first day that holds anything, in the ring or in the heap.
    #[inline(always)]
    fn advance(&mut self, is_open: impl Fn(Node) -> bool) {
        let due = self.rest.peek().map(|entry| entry.0.score >> self.shift);
        while self.ready.is_empty() {
            match (self.ring.next_filled(self.today), due) {
                (Some(day), _) if due.is_none_or(|due| day <= due) => self.today = day,
                _ => return self.today = self.today.max(due.unwrap_or(self.today)),
            }
            self.ring.drain(self.today, |entry| match is_open(entry.node()) {
                true if self.ready.len() < DEEPEST_INSERT => sink(&mut self.ready, entry),
                true => self.ready.push(entry),
                false => {}
            });
        }
        if self.ready.len() > DEEPEST_INSERT {
            sort_long(&mut self.ready);
        }
    }
}

/// Adds an entry at its place among sorted ones.
#[inline(always)]
fn sink(entries: &mut Vec<Entry>, entry: Entry) {
    let mut place = entries.len();
    entries.push(entry);
    while place > 0 && entries[place - 1] < entry {
        entries[place] = entries[place - 1];
        place -= 1;
    }
    entries[place] = entry;
}

/// A long bucket is mostly a few sorted runs, which the stable sort makes use of.
#[inline(never)]
fn sort_long(entries: &mut [Entry]) {
    entries.sort_by_key(|entry| Reverse(*entry));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        /// Scores tie, fall, rise a little and leap past the ring, as no one search makes them.
        #[test]
        fn entries_come_out_as_from_a_heap(
            rises in prop::collection::vec(
                prop::option::weighted(0.7, (prop_oneof![0..2_i64, -9..40_i64, 0..9000_i64], 0..3_i64)),
                1..900,
            ),
        ) {
            let (mut calendar, mut heap, mut now) = (Calendar::new(Cost(1)), BinaryHeap::new(), 0);
            for (node, rise) in (0..).zip(rises) {
                if let Some((rise, h)) = rise {
                    let entry = Entry { score: now + rise, h, age_and_node: node };
                    calendar.push(entry);
                    heap.push(Reverse(entry));
                } else {
                    let first = heap.pop().map(|entry| entry.0);
                    assert_eq!(calendar.pop(|_| true), first.map(|entry| entry.node()));
                    now = first.map_or(now, |entry| entry.score);
                }
            }
            calendar.release();
        }
    }
}
