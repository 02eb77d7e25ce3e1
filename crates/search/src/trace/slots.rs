//! Numbers for the nodes near those that a search has reached, so that an index over them grows
//! with the search and not with the map. They are handed out a square page at a time.

use crate::Node;
use crate::coords::Rows;

const SIDE: u32 = 16;
const PAGE: u32 = SIDE * SIDE;

#[derive(Clone, Debug)]
pub(super) struct Slots {
    rows: Rows,
    pages_across: u32,
    /// Each page's first slot. All that have not been reached share the blank page at 0.
    pages: Vec<u32>,
    /// The node in the top left corner of each page that has been handed out.
    corners: Vec<Node>,
}

impl Slots {
    /// `width` is that of the grid, if the nodes are tiles.
    pub fn new(nodes: usize, width: Option<u32>) -> Self {
        let width = width.unwrap_or(SIDE);
        let pages_across = width.div_ceil(SIDE);
        let pages = vec![0; ((nodes as u32).div_ceil(width * SIDE) * pages_across) as usize];
        Self { rows: Rows::new(width), pages_across, pages, corners: vec![0] }
    }

    pub fn len(&self) -> usize {
        self.corners.len() * PAGE as usize
    }

    /// Its length if every node is reached.
    pub fn most(&self) -> usize {
        (self.pages.len() + 1) * PAGE as usize
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.pages[..]) + self.corners.capacity() * size_of::<Node>()
    }

    #[inline]
    fn page(&self, row: u32, col: u32) -> usize {
        (row / SIDE * self.pages_across + col / SIDE) as usize
    }

    #[inline]
    pub fn at(&self, row: u32, col: u32) -> u32 {
        self.pages[self.page(row, col)] + row % SIDE * SIDE + col % SIDE
    }

    #[inline]
    pub fn of(&self, node: Node) -> u32 {
        let (row, col) = self.rows.split(node);
        self.at(row, col)
    }

    /// As [`Slots::of`], but never on the blank page.
    #[inline]
    pub fn claim(&mut self, node: Node) -> u32 {
        let slot = self.of(node);
        if slot < PAGE { self.add_page(node, slot) } else { slot }
    }

    #[inline(never)]
    fn add_page(&mut self, node: Node, within: u32) -> u32 {
        let ((row, col), first) = (self.rows.split(node), self.len() as u32);
        let page = self.page(row, col);
        self.pages[page] = first;
        self.corners.push(node - self.past_corner(within));
        first + within
    }

    #[inline]
    pub fn node(&self, slot: u32) -> Node {
        self.corners[(slot / PAGE) as usize] + self.past_corner(slot % PAGE)
    }

    #[inline]
    fn past_corner(&self, within: u32) -> u32 {
        within / SIDE * self.rows.width() + within % SIDE
    }
}
