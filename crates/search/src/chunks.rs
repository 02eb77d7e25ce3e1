//! A list that grows a chunk at a time. It is never copied, which at its longest would take
//! several frames, and it wastes little capacity.

use std::ops::{Index, IndexMut, Range};

/// Growing WebAssembly's memory is slow, so it must be rare.
const CHUNK: usize = 1 << 16;

#[derive(Clone, Debug)]
pub(crate) struct Chunks<T> {
    full: Vec<Vec<T>>,
    last: Vec<T>,
}

impl<T> Chunks<T> {
    pub const fn new() -> Self {
        Self { full: Vec::new(), last: Vec::new() }
    }

    #[inline]
    pub fn len(&self) -> u32 {
        (self.full.len() * CHUNK + self.last.len()) as u32
    }

    pub fn bytes(&self) -> usize {
        (self.full.len() * CHUNK + self.last.capacity()) * size_of::<T>()
    }

    pub fn shrink_to_fit(&mut self) {
        self.last.shrink_to_fit();
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        if self.last.len() == CHUNK {
            self.add_chunk();
        }
        self.last.push(item);
    }

    #[inline(never)]
    fn add_chunk(&mut self) {
        self.full.push(std::mem::replace(&mut self.last, Vec::with_capacity(CHUNK)));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        self.last.pop().or_else(|| self.pop_from_full())
    }

    #[inline(never)]
    fn pop_from_full(&mut self) -> Option<T> {
        self.last = self.full.pop()?;
        self.last.pop()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.full.iter().flatten().chain(&self.last)
    }

    /// These items in unbroken runs, each with the index of its first.
    pub fn pieces(
        &mut self,
        Range { start, end }: Range<u32>,
    ) -> impl DoubleEndedIterator<Item = (u32, &mut [T])> {
        let (start, end, last) = (start as usize, end as usize, self.full.len());
        let chunks = self.full.iter_mut().enumerate().chain([(last, &mut self.last)]);
        chunks.filter_map(move |(number, chunk)| {
            let base = number * CHUNK;
            let (from, to) = (start.max(base), end.min(base + CHUNK));
            (from < to).then(|| (from as u32, &mut chunk[from - base..to - base]))
        })
    }

    /// As [`slice::partition_point`].
    pub fn partition_point(&self, is_before: impl Fn(&T) -> bool) -> u32 {
        let passed = self.full.partition_point(|chunk| is_before(&chunk[CHUNK - 1]));
        (passed * CHUNK + self.full.get(passed).unwrap_or(&self.last).partition_point(is_before))
            as u32
    }

    #[inline]
    pub fn get(&self, index: u32) -> Option<&T> {
        (index < self.len()).then(|| &self[index])
    }
}

impl<T> Index<u32> for Chunks<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.full.get(index as usize / CHUNK).unwrap_or(&self.last)[index as usize % CHUNK]
    }
}

impl<T> IndexMut<u32> for Chunks<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        let chunk = self.full.get_mut(index as usize / CHUNK).unwrap_or(&mut self.last);
        &mut chunk[index as usize % CHUNK]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_acts_as_a_vector_across_chunks() {
        let (mut chunks, mut plain) = (Chunks::new(), Vec::new());
        for length in [CHUNK, CHUNK + 1, CHUNK - 1, 2 * CHUNK + 5, 2 * CHUNK, CHUNK, 0] {
            while plain.len() < length {
                chunks.push(plain.len() as u32);
                plain.push(plain.len() as u32);
            }
            while plain.len() > length {
                assert_eq!(chunks.pop(), plain.pop());
            }
            assert!(chunks.iter().eq(&plain));
            for at in [0, CHUNK - 1, CHUNK, CHUNK + 1, length] {
                assert_eq!(chunks.get(at as u32), plain.get(at));
                assert_eq!(chunks.partition_point(|&n| n < at as u32) as usize, at.min(length));
            }
        }
        assert_eq!(chunks.pop(), None);
    }
}
