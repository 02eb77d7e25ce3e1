//! What a search knows of each node.

use std::cell::RefCell;

use crate::{Cost, Node, Status};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    pub s: Cost,
    pub parent: Node,
    /// The time at which it entered OPEN, above its status in the low two bits.
    mark: u32,
}

impl Record {
    #[inline]
    pub fn age(self) -> u32 {
        self.mark >> 2
    }
}

/// Records older than `born` belong to an earlier search, so a table is reused without clearing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    records: Vec<Record>,
    born: u32,
    clock: u32,
}

thread_local! {
    static SPARE: RefCell<Table> = RefCell::default();
}

impl Table {
    /// A short search on a large map then costs only the nodes that it reaches.
    pub fn reuse(nodes: usize) -> Self {
        let mut table = SPARE.take();
        if table.records.len() < nodes || table.clock > 1 << 29 {
            table = Self { records: vec![Record::default(); nodes], born: 0, clock: 0 };
        }
        table.born = table.clock + 1;
        table
    }

    /// Hands the memory on to the next search.
    pub fn release(&mut self) {
        let table = std::mem::take(self);
        // A search that is dropped as its thread ends has nobody to hand it to.
        let _ = SPARE.try_with(|spare| {
            if table.records.len() >= spare.borrow().records.len() {
                spare.replace(table);
            }
        });
    }

    /// How many times a node has been put on OPEN or updated there.
    pub fn changes(&self) -> u32 {
        self.clock + 1 - self.born
    }

    #[inline]
    pub fn get(&self, node: Node) -> (Status, Record) {
        let record = self.records[node as usize];
        let status = match record.mark & 3 {
            _ if record.age() < self.born => Status::Unseen,
            1 => Status::Open,
            2 => Status::Closed,
            _ => Status::Discarded,
        };
        (status, record)
    }

    /// Marks `node` as on OPEN and returns its age, which is `kept` or else new.
    #[inline]
    pub fn open(&mut self, node: Node, parent: Node, s: Cost, kept: Option<u32>) -> u32 {
        self.clock += 1;
        let age = kept.unwrap_or(self.clock);
        self.records[node as usize] = Record { s, parent, mark: age << 2 | Status::Open as u32 };
        age
    }

    #[inline]
    pub fn set_status(&mut self, node: Node, status: Status) {
        let mark = &mut self.records[node as usize].mark;
        *mark = *mark & !3 | status as u32;
    }
}
