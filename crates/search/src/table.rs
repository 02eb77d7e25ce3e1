//! What a search knows of each node.

use std::hint::select_unpredictable;

use crate::policy::Policy;
use crate::spare::{self, Spares};
use crate::{Cost, Node, Status};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Record {
    pub s: Cost,
    pub parent: Node,
    /// Grows with the time at which it entered OPEN.
    pub age: u32,
}

/// One node's place in the table.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub(crate) struct Cell {
    /// The one number that decides whether a way to the node changes it: the way must be under it.
    ///
    /// It is the node's s where a cheaper way counts, that s inverted (so negative) where no way
    /// does, and the greatest number where any does. Most neighbours fail this one comparison.
    bar: i64,
    parent: Node,
    /// The age, above the status in the low two bits.
    mark: u32,
}

impl Cell {
    const UNSEEN: Self = Self { bar: i64::MAX, parent: 0, mark: 0 };

    #[inline]
    pub fn admits(&self, s: Cost) -> bool {
        s.0 < self.bar
    }

    /// The bid after a move. A stack's is negative, and stays so.
    #[inline]
    pub fn raise(bid: Cost, cost: Cost) -> Cost {
        Cost((bid + cost).0 | bid.0 >> 63)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    cells: Vec<Cell>,
    /// Each node that entered OPEN, in order. All other cells are unseen.
    entered: Vec<Node>,
    /// How many of those entries were not a node's first, and how many have left OPEN.
    reentries: u32,
    exits: u32,
    changes: u32,
    /// All ones where the policy leaves a node on that list as it is.
    open_lock: i64,
    closed_lock: i64,
}

thread_local! {
    static SPARE: Spares<(Vec<Cell>, Vec<Node>)> = const { Spares::new(Vec::new()) };
}

/// Clearing one cell here and there takes as long as clearing this many in a row.
const SCATTERED: usize = 4;

impl Table {
    /// It is of no use until [`Table::clear`] has ended.
    pub fn new(policy: Policy) -> Self {
        let lock = |status| -i64::from(!policy.judge(status, true).changes());
        Self { open_lock: lock(Status::Open), closed_lock: lock(Status::Closed), ..Self::default() }
    }

    /// Clears about `most` cells, and says whether the first `nodes` are now all unseen.
    pub fn clear(&mut self, nodes: usize, most: usize) -> bool {
        if self.cells.capacity() == 0 {
            // With a used table, a short search on a large map costs only the nodes that it reaches.
            (self.cells, self.entered) = spare::take(&SPARE, |spare| spare.0.capacity() >= nodes)
                .unwrap_or_else(|| (Vec::with_capacity(nodes), Vec::with_capacity(nodes)));
        }
        if self.entered.len() * SCATTERED > self.cells.len() {
            self.cells.clear();
            self.entered.clear();
        }
        let later = self.entered.len().saturating_sub(most / SCATTERED);
        for node in self.entered.drain(later..) {
            self.cells[node as usize] = Cell::UNSEEN;
        }
        let cleared = self.cells.len();
        self.cells.resize(cleared.max(nodes.min(cleared.saturating_add(most))), Cell::UNSEEN);
        self.entered.is_empty() && self.cells.len() >= nodes
    }

    /// Hands the memory on to the next search.
    pub fn release(&mut self) {
        let Self { cells, entered, .. } = std::mem::take(self);
        if cells.capacity() > 0 {
            spare::give(&SPARE, (cells, entered));
        }
    }

    #[inline]
    pub fn open_len(&self) -> u32 {
        self.entered.len() as u32 - self.exits
    }

    /// How many different nodes have entered OPEN.
    pub fn generated(&self) -> u32 {
        self.entered.len() as u32 - self.reentries
    }

    pub fn has_reentries(&self) -> bool {
        self.reentries > 0
    }

    /// How many times a node has entered OPEN or been updated there.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    #[inline]
    pub fn is_open(&self, node: Node) -> bool {
        self.cells[node as usize].mark & 3 == Status::Open as u32
    }

    /// s means something only for a node on a list.
    #[inline]
    pub fn get(&self, node: Node) -> (Status, Record) {
        let Cell { bar, parent, mark } = self.cells[node as usize];
        (Status::from_bits(mark), Record { s: Cost(bar ^ bar >> 63), parent, age: mark >> 2 })
    }

    /// Puts `node` on OPEN, or updates it there, and gives its age. Which of the two it is cannot
    /// be predicted, so nothing here branches on it.
    #[inline]
    pub fn open(&mut self, node: Node, parent: Node, s: Cost) -> u32 {
        let cell = &mut self.cells[node as usize];
        let (status, entries) = (cell.mark & 3, self.entered.len());
        let enters = status != Status::Open as u32;
        let fresh = (entries as u32) << 2 | Status::Open as u32;
        let mark = select_unpredictable(enters, fresh, cell.mark);
        *cell = Cell { bar: s.0 ^ self.open_lock, parent, mark };
        self.entered.push(node);
        self.entered.truncate(entries + usize::from(enters));
        self.changes += 1;
        if status > Status::Open as u32 {
            self.reentries += 1;
        }
        mark >> 2
    }

    /// Moves `node` from OPEN to CLOSED.
    #[inline]
    pub fn close(&mut self, node: Node) {
        let cell = &mut self.cells[node as usize];
        cell.bar ^= self.open_lock ^ self.closed_lock;
        cell.mark ^= Status::Open as u32 ^ Status::Closed as u32;
        self.exits += 1;
    }

    /// Takes `node` off both lists.
    pub fn discard(&mut self, node: Node) {
        self.exits += u32::from(self.is_open(node));
        let cell = &mut self.cells[node as usize];
        (cell.bar, cell.mark) = (Cell::UNSEEN.bar, Status::Discarded as u32);
    }
}
