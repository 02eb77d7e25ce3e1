//! A priority queue for scores that mostly rise slowly.
//!
//! Near scores wait unsorted in a ring of narrow buckets, and only the bucket that is due gets
//! sorted. Whatever does not fit goes to a heap, so the order is exact for any scores.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::policy::Rank;
use crate::{Cost, Node};

/// A node with its [`Rank`], in three words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    score: i64,
    h: i64,
    age_and_node: u64,
}

impl Entry {
    #[inline]
    pub fn new(Rank { score, h, age }: Rank, node: Node) -> Self {
        Self { score: score.0, h: h.0, age_and_node: u64::from(age) << 32 | u64::from(node) }
    }

    #[inline]
    fn node(&self) -> Node {
        self.age_and_node as Node
    }

    /// `self < other`, without branches: each word's verdict carries into the one before.
    #[inline]
    fn precedes(&self, other: &Self) -> bool {
        let by_h = self.h < other.h + i64::from(self.age_and_node < other.age_and_node);
        self.score < other.score + i64::from(by_h)
    }
}

const RING: usize = 2048;
const BUCKETS_A_MOVE: i64 = 128;
/// The furthest that an entry is moved into the sorted ones.
const DEEPEST_INSERT: usize = 24;
/// Slot 0 is never used, and ends a chain.
const END: u32 = 0;

#[derive(Clone, Debug)]
struct Ring {
    /// The slot of each bucket's newest entry.
    heads: [u32; RING],
    /// A bit for each bucket that holds anything.
    filled: [u64; RING / 64],
}

#[derive(Clone, Debug)]
pub(crate) struct Calendar {
    /// Sorted, with the first to be taken last. All come before any entry in the ring.
    ready: Vec<Entry>,
    ring: Box<Ring>,
    /// Each entry of the ring, with the next slot of its bucket's chain or of the free chain.
    slots: Vec<(Entry, u32)>,
    free: u32,
    in_ring: u32,
    /// The number of the bucket that is due, which also takes any lower score.
    today: i64,
    /// A score's bucket is `score >> shift`.
    shift: u32,
    rest: BinaryHeap<Reverse<Entry>>,
}

impl Calendar {
    /// `stride` is the cost of a typical move.
    pub(super) fn new(stride: Cost) -> Self {
        let mut slots = Vec::with_capacity(128);
        slots.push(Default::default());
        Self {
            ready: Vec::with_capacity(32),
            ring: Box::new(Ring { heads: [END; RING], filled: [0; RING / 64] }),
            slots,
            free: END,
            in_ring: 0,
            today: i64::MIN / 2,
            shift: (stride.0 / BUCKETS_A_MOVE).max(4).ilog2(),
            rest: BinaryHeap::new(),
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, entry: Entry) {
        let ahead = (entry.score >> self.shift) - self.today;
        let bucket = (self.today + ahead.max(0)) as usize % RING;
        if ahead <= 0 {
            match self.ready.first() {
                Some(last) if entry.precedes(last) => return self.insert(entry),
                None if self.ring.heads[bucket] == END => return self.ready.push(entry),
                _ => {}
            }
        }
        if ahead < RING as i64 { self.chain(bucket, entry) } else { self.overflow(entry) }
    }

    #[inline(always)]
    fn chain(&mut self, bucket: usize, entry: Entry) {
        if self.free == END {
            self.free = self.slots.len() as u32;
            self.slots.push(Default::default());
        }
        let head = std::mem::replace(&mut self.ring.heads[bucket], self.free);
        self.free = std::mem::replace(&mut self.slots[self.free as usize], (entry, head)).1;
        self.ring.filled[bucket / 64] |= 1 << (bucket % 64);
        self.in_ring += 1;
    }

    #[inline(always)]
    fn insert(&mut self, entry: Entry) {
        let deepest = self.ready.len().saturating_sub(DEEPEST_INSERT);
        if entry.precedes(&self.ready[deepest]) {
            self.ready.push(entry);
            sink_last(&mut self.ready);
        } else {
            self.overflow(entry);
        }
    }

    #[inline(never)]
    fn overflow(&mut self, entry: Entry) {
        self.rest.push(Reverse(entry));
    }

    /// The first entry. It may be stale, but `is_open` saves sorting most stale ones.
    #[inline(always)]
    pub(super) fn pop(&mut self, is_open: impl Fn(Node) -> bool) -> Option<Node> {
        if self.ready.is_empty() {
            self.advance(is_open);
        }
        match (self.ready.last(), self.rest.peek()) {
            (Some(first), Some(other)) if other.0.precedes(first) => self.pop_rest(),
            (Some(_), _) => self.ready.pop().map(|entry| entry.node()),
            (None, _) => self.pop_rest(),
        }
    }

    #[inline(never)]
    fn pop_rest(&mut self) -> Option<Node> {
        self.rest.pop().map(|entry| entry.0.node())
    }

    /// Moves on to the first bucket that holds anything, in the ring or in the heap.
    #[inline(always)]
    fn advance(&mut self, is_open: impl Fn(Node) -> bool) {
        let due = self.rest.peek().map(|entry| entry.0.score >> self.shift);
        while self.ready.is_empty() {
            match (self.next_filled(), due) {
                (Some(bucket), _) if due.is_none_or(|due| bucket <= due) => self.today = bucket,
                _ => return self.today = self.today.max(due.unwrap_or(self.today)),
            }
            self.unchain(self.today as usize % RING, &is_open);
        }
        if self.ready.len() > DEEPEST_INSERT {
            sort_long(&mut self.ready);
        } else {
            for end in 2..=self.ready.len() {
                sink_last(&mut self.ready[..end]);
            }
        }
    }

    #[inline]
    fn next_filled(&self) -> Option<i64> {
        let mut day = (self.in_ring > 0).then_some(self.today)?;
        loop {
            let bucket = day as usize % RING;
            let ahead = self.ring.filled[bucket / 64] >> (bucket % 64);
            if ahead != 0 {
                return Some(day + i64::from(ahead.trailing_zeros()));
            }
            day = (day | 63) + 1;
        }
    }

    #[inline]
    fn unchain(&mut self, bucket: usize, is_open: impl Fn(Node) -> bool) {
        self.ring.filled[bucket / 64] &= !(1 << (bucket % 64));
        let mut slot = std::mem::replace(&mut self.ring.heads[bucket], END);
        while slot != END {
            let (entry, next) = &mut self.slots[slot as usize];
            let kept = self.ready.len() + usize::from(is_open(entry.node()));
            self.ready.push(*entry);
            self.ready.truncate(kept);
            slot = std::mem::replace(next, std::mem::replace(&mut self.free, slot));
            self.in_ring -= 1;
        }
    }
}

/// Moves the last entry down to its place among the others, which are sorted.
#[inline]
fn sink_last(entries: &mut [Entry]) {
    let mut place = entries.len() - 1;
    let entry = entries[place];
    while place > 0 && entries[place - 1].precedes(&entry) {
        entries[place] = entries[place - 1];
        place -= 1;
    }
    entries[place] = entry;
}

#[inline(never)]
fn sort_long(entries: &mut [Entry]) {
    entries.sort_unstable_by_key(|entry| Reverse(*entry));
}
