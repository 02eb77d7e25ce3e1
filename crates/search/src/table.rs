//! What a search knows of each node.

use std::cell::RefCell;
use std::hint::select_unpredictable;

use crate::policy::Policy;
use crate::{Cost, Node, Status};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Record {
    pub s: Cost,
    pub parent: Node,
    /// Grows with the time at which it entered OPEN.
    pub age: u32,
}

pub(crate) struct Opening {
    pub age: u32,
    /// Whether the node was not on OPEN before.
    pub enters: bool,
    /// Whether it has never been.
    pub is_new: bool,
}

/// The one number that decides whether a way to a node changes it: the way must be under the bar.
///
/// It is the node's s where a cheaper way counts, that s inverted (so negative) where no way does,
/// and the greatest number where any does. Most neighbours are dismissed by this one comparison.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bar(i64);

impl Bar {
    const NONE: Self = Self(i64::MAX);

    #[inline]
    pub fn admits(self, s: Cost) -> bool {
        s.0 < self.0
    }

    /// The bid after a move. A stack's is negative, and stays so.
    #[inline]
    pub fn raise(bid: Cost, cost: Cost) -> Cost {
        Cost((bid + cost).0 | bid.0 >> 63)
    }

    #[inline]
    fn s(self) -> Cost {
        Cost(self.0 ^ self.0 >> 63)
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    parent: Node,
    /// The age, above the status in the low two bits.
    mark: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    bars: Vec<Bar>,
    links: Vec<Link>,
    /// Each node that entered OPEN, in order: all that must be cleared for the next search.
    entered: Vec<Node>,
    changes: u32,
    /// All ones where the policy leaves a node on that list as it is.
    open_lock: i64,
    closed_lock: i64,
}

/// Enough for every pane of a comparison to start again without allocating.
const SPARES: usize = 4;

thread_local! {
    static SPARE: RefCell<Vec<Table>> = const { RefCell::new(Vec::new()) };
}

impl Table {
    /// A short search on a large map then costs only the nodes that it reaches.
    pub fn reuse(nodes: usize, policy: Policy) -> Self {
        let spare = SPARE.with_borrow_mut(Vec::pop).filter(|table| table.bars.len() >= nodes);
        let lock = |status| -i64::from(!policy.judge(status, true).changes());
        Self {
            open_lock: lock(Status::Open),
            closed_lock: lock(Status::Closed),
            ..spare.unwrap_or_else(|| Self {
                bars: vec![Bar::NONE; nodes],
                links: vec![Link::default(); nodes],
                ..Self::default()
            })
        }
    }

    /// Hands the memory on to the next search.
    pub fn release(&mut self) {
        let mut table = std::mem::take(self);
        for node in table.entered.drain(..) {
            table.bars[node as usize] = Bar::NONE;
            table.links[node as usize] = Link::default();
        }
        table.changes = 0;
        // A search that is dropped as its thread ends has nobody to hand it to.
        let _ = SPARE.try_with(|spares| {
            let mut spares = spares.borrow_mut();
            if !table.bars.is_empty() && spares.len() < SPARES {
                spares.push(table);
            }
        });
    }

    /// How many times a node has entered OPEN.
    pub fn entries(&self) -> u32 {
        self.entered.len() as u32
    }

    /// How many times a node has entered OPEN or been updated there.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    #[inline]
    pub fn bars(&self) -> &[Bar] {
        &self.bars
    }

    #[inline]
    pub fn is_open(&self, node: Node) -> bool {
        self.links[node as usize].mark & 3 == Status::Open as u32
    }

    /// s means something only for a node on a list.
    #[inline]
    pub fn get(&self, node: Node) -> (Status, Record) {
        let Link { parent, mark } = self.links[node as usize];
        let s = self.bars[node as usize].s();
        (Status::from_bits(mark), Record { s, parent, age: mark >> 2 })
    }

    /// Puts `node` on OPEN, or updates it there. Which it is cannot be predicted, so nothing
    /// here branches on it.
    #[inline]
    pub fn open(&mut self, node: Node, parent: Node, s: Cost) -> Opening {
        let link = &mut self.links[node as usize];
        let (status, entries) = (link.mark & 3, self.entered.len());
        let enters = status != Status::Open as u32;
        let fresh = (entries as u32) << 2 | Status::Open as u32;
        *link = Link { parent, mark: select_unpredictable(enters, fresh, link.mark) };
        self.entered.push(node);
        self.entered.truncate(entries + usize::from(enters));
        self.bars[node as usize] = Bar(s.0 ^ self.open_lock);
        self.changes += 1;
        Opening { age: link.mark >> 2, enters, is_new: status == Status::Unseen as u32 }
    }

    /// Moves `node` from OPEN to CLOSED.
    #[inline]
    pub fn close(&mut self, node: Node) {
        self.bars[node as usize].0 ^= self.open_lock ^ self.closed_lock;
        self.links[node as usize].mark ^= Status::Open as u32 ^ Status::Closed as u32;
    }

    /// Takes `node` off both lists.
    pub fn discard(&mut self, node: Node) {
        self.bars[node as usize] = Bar::NONE;
        self.links[node as usize].mark = Status::Discarded as u32;
    }
}
