//! The state of every node at one point of the log. Moving costs about the events passed.

use super::log::{Log, Mark};
use crate::Status;

#[derive(Clone, Debug, Default)]
pub(super) struct Cursor {
    /// How many events have been applied.
    pub position: u32,
    /// How many events have ever been applied, and so know their previous one.
    linked: u32,
    /// The latest event of each slot's node.
    marks: Vec<u32>,
    /// Each mark's status again, in two bits. Painting a whole map from `marks` waits on memory.
    statuses: Vec<u32>,
    /// A bit for each event that is its node's latest: together they are the two lists.
    latest: Vec<u64>,
    /// How many nodes have each status; the unseen count down from 0.
    counts: [u32; 4],
}

impl Cursor {
    #[inline]
    pub fn mark(&self, slot: u32) -> Mark {
        Mark(self.marks.get(slot as usize).copied().unwrap_or(0))
    }

    #[inline]
    pub fn status(&self, slot: u32) -> Status {
        let (word, shift) = packed_place(slot);
        Status::from_bits(self.statuses.get(word).copied().unwrap_or(0) >> shift)
    }

    pub fn count(&self, status: Status) -> u32 {
        self.counts[status as usize]
    }

    pub fn generated(&self) -> u32 {
        self.count(Status::Unseen).wrapping_neg()
    }

    pub fn bytes(&self) -> usize {
        (self.marks.capacity() + self.statuses.capacity()) * size_of::<u32>()
            + self.latest.capacity() * size_of::<u64>()
    }

    /// Makes room for the whole log. Once that `is_complete`, no more is kept.
    pub fn cover(&mut self, log: &Log, is_complete: bool) {
        if log.slots.len() > self.marks.capacity().max(LONGEST_COPY) && !is_complete {
            self.marks.reserve_exact(log.slots.most() - self.marks.len());
        }
        self.marks.resize(log.slots.len(), 0);
        self.statuses.resize(log.slots.len() / PACKED, 0);
        self.latest.resize((log.len() as usize).div_ceil(BLOCK) * LISTS, 0);
        if is_complete {
            self.marks.shrink_to_fit();
            self.statuses.shrink_to_fit();
            self.latest.shrink_to_fit();
        }
    }

    pub fn move_to(&mut self, log: &mut Log, position: u32) {
        self.cover(log, false);
        if self.position.abs_diff(position) as usize > self.marks.len() / LEAP_SHARE {
            self.leap(log, position);
        } else {
            self.walk(log, position);
        }
        self.position = position;
        self.linked = self.linked.max(position);
    }

    /// Sets only the marks on its way, which is several times quicker, and then lists them anew.
    fn leap(&mut self, log: &mut Log, position: u32) {
        let marks = &mut self.marks[..];
        let mut from = self.position;
        if position < from / 2 {
            marks.fill(0);
            from = 0;
        }
        for (_, events) in log.events.pieces(position..from).rev() {
            for event in events.iter().rev() {
                marks[event.slot() as usize] = event.previous.0;
            }
        }
        for (first, events) in log.events.pieces(from..position.min(self.linked)) {
            for (index, event) in (first..).zip(events) {
                marks[event.slot() as usize] = Mark::new(index, event.status()).0;
            }
        }
        for (first, events) in log.events.pieces(self.linked..position) {
            for (index, event) in (first..).zip(events) {
                let mark = Mark::new(index, event.status()).0;
                event.previous.0 = std::mem::replace(&mut marks[event.slot() as usize], mark);
            }
        }
        for (word, marks) in self.statuses.iter_mut().zip(marks.as_chunks::<PACKED>().0) {
            *word = marks.iter().rfold(0, |word, mark| word << 2 | mark & 3);
        }
        let latest = &mut self.latest[..];
        latest.fill(0);
        for &mark in marks.iter().filter(|&&mark| mark != 0) {
            let (word, bit) = place(Mark(mark));
            latest[word] |= bit;
        }
        self.counts = [0; LISTS];
        for words in latest.as_chunks::<LISTS>().0 {
            for (count, word) in self.counts.iter_mut().zip(words) {
                *count += word.count_ones();
            }
        }
        self.counts[Status::Unseen as usize] = self.counts.iter().sum::<u32>().wrapping_neg();
    }

    fn walk(&mut self, log: &mut Log, position: u32) {
        for index in self.position..position {
            let event = &mut log.events[index];
            event.previous = self.replace(event.slot(), Mark::new(index, event.status()));
        }
        for index in (position..self.position).rev() {
            self.replace(log[index].slot(), log[index].previous);
        }
    }

    #[inline]
    fn replace(&mut self, slot: u32, new: Mark) -> Mark {
        let old = Mark(std::mem::replace(&mut self.marks[slot as usize], new.0));
        let (word, shift) = packed_place(slot);
        self.statuses[word] ^= ((old.0 ^ new.0) & 3) << shift;
        for (mark, change) in [(old, -1), (new, 1)] {
            let ((word, bit), status) = (place(mark), mark.0 as usize & 3);
            self.counts[status] = self.counts[status].wrapping_add_signed(change);
            self.latest[word] ^= bit;
        }
        old
    }

    /// The events that put the nodes now having `status` there, after the first `skip` of them.
    pub fn events(
        &self,
        status: Status,
        newest_first: bool,
        mut skip: u32,
    ) -> impl Iterator<Item = u32> {
        let blocks = (self.position as usize).div_ceil(BLOCK);
        (0..blocks).flat_map(move |count| {
            let block = if newest_first { blocks - 1 - count } else { count };
            let mut bits = self.latest[block * LISTS + status as usize];
            let skipped = skip.min(bits.count_ones());
            skip -= skipped;
            if skipped == bits.count_ones() {
                bits = 0;
            }
            let each_bit = std::iter::from_fn(move || {
                let bit = if newest_first {
                    bits.checked_ilog2()?
                } else {
                    (bits & bits.wrapping_neg()).checked_ilog2()?
                };
                bits ^= 1 << bit;
                Some((block * BLOCK) as u32 + bit)
            });
            each_bit.skip(skipped as usize)
        })
    }
}

/// `latest` holds a word for each status, for each block of events.
const BLOCK: usize = 64;
const LISTS: usize = 4;
/// Statuses in a word of `statuses`.
const PACKED: usize = 16;
/// Beyond this many marks, room is made for all at once: moving them would take too long.
const LONGEST_COPY: usize = 1 << 18;
/// A move leaps if it passes more events than this share of the slots.
const LEAP_SHARE: usize = 3;

/// A slot's word of `statuses`, and its shift there.
#[inline]
fn packed_place(slot: u32) -> (usize, usize) {
    (slot as usize / PACKED, slot as usize % PACKED * 2)
}

/// A mark's word of `latest`, and its bit there.
#[inline]
fn place(mark: Mark) -> (usize, u64) {
    let index = mark.index() as usize;
    (index / BLOCK * LISTS + (mark.0 as usize & 3), 1 << (index % BLOCK))
}
