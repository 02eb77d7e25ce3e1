//! Unsorted entries in a ring of buckets, one for each of the coming days of a calendar.

use super::entry::Entry;

pub(super) const DAYS: usize = 1024;
/// Slot 0 is never used, and ends a chain.
const END: u32 = 0;

/// A bucket is a chain of slots. The slot freed last is used next, while it is still in the cache.
#[derive(Clone, Debug)]
pub(super) struct Ring {
    /// The slot of each bucket's newest entry.
    heads: [u32; DAYS],
    /// A bit for each bucket that holds anything.
    filled: [u64; DAYS / 64],
    /// Each entry, with the next slot of its bucket's chain or of the free chain.
    slots: Vec<(Entry, u32)>,
    free: u32,
}

impl Ring {
    pub fn new() -> Self {
        let slots = vec![Default::default()];
        Self { heads: [END; DAYS], filled: [0; DAYS / 64], slots, free: END }
    }

    #[inline(always)]
    pub fn is_empty_on(&self, day: i64) -> bool {
        self.heads[day as usize % DAYS] == END
    }

    #[inline(always)]
    pub fn add(&mut self, day: i64, entry: Entry) {
        let bucket = day as usize % DAYS;
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        if self.free == END {
            self.add_slot();
        }
        let slot = self.free;
        let next = std::mem::replace(&mut self.heads[bucket], slot);
        self.free = std::mem::replace(&mut self.slots[slot as usize], (entry, next)).1;
    }

    #[inline(never)]
    fn add_slot(&mut self) {
        self.free = self.slots.len() as u32;
        self.slots.push(Default::default());
    }

    /// The first day from `first` on whose bucket holds anything.
    #[inline(always)]
    pub fn next_filled(&self, first: i64) -> Option<i64> {
        let mut day = first;
        while day < first + DAYS as i64 {
            let bucket = day as usize % DAYS;
            let ahead = self.filled[bucket / 64] >> (bucket % 64);
            if ahead != 0 {
                return Some(day + i64::from(ahead.trailing_zeros()));
            }
            day = (day | 63) + 1;
        }
        None
    }

    /// Empties a bucket that holds something, newest first.
    #[inline(always)]
    pub fn drain(&mut self, day: i64, mut each: impl FnMut(Entry)) {
        let bucket = day as usize % DAYS;
        self.filled[bucket / 64] &= !(1 << (bucket % 64));
        let (head, slots) = (std::mem::replace(&mut self.heads[bucket], END), &mut self.slots[..]);
        let mut slot = &mut slots[head as usize];
        loop {
            each(slot.0);
            let next = slot.1;
            if next == END {
                return slot.1 = std::mem::replace(&mut self.free, head);
            }
            slot = &mut slots[next as usize];
        }
    }

    pub fn clear(&mut self) {
        let mut day = 0;
        while let Some(filled) = self.next_filled(day) {
            self.drain(filled, |_| {});
            day = filled;
        }
    }
}
