use std::sync::Arc;

use super::Space;
use crate::Direction::{E, N, NE, NW, S, SE, SW, W};
use crate::coords::Rows;
use crate::heuristic::Estimate;
use crate::table::Cell;
use crate::{Cost, Direction, Fate, Grid, Method, Node, Order, Problem, SearchError, Tile};

#[derive(Clone, Debug)]
pub(crate) struct GridSpace {
    grid: Arc<Grid>,
    exits: Arc<[u8]>,
    order: Order,
    /// Turns a tile's exits into bits in scan order, without the disallowed ones.
    to_scan_order: [u8; 256],
    /// For each direction in scan order: the change in node number, and the cost of the move
    /// on a plain grid, or else a thousandth of its length.
    strides: [(i32, Cost); 8],
    /// Of a straight move and of a diagonal one.
    lengths: [Cost; 2],
    rows: Rows,
    is_plain: bool,
    estimate: Estimate,
    start: Node,
    goal: Node,
    goal_tile: Tile,
}

impl GridSpace {
    pub fn new(
        grid: &Arc<Grid>,
        problem: &Problem,
        method: &Method,
        backwards: bool,
    ) -> Result<Self, SearchError> {
        let &Problem { rules, start, goal, .. } = problem;
        if grid.is_wall(start) {
            return Err(SearchError::StartOnWall);
        }
        if grid.is_wall(goal) {
            return Err(SearchError::GoalOnWall);
        }
        let order = method.order.under(rules)?;
        let order = if backwards { order.reversed() } else { order };
        let width = grid.size().width;
        let is_plain = grid.is_plain();
        let mut strides = [(0, Cost::ZERO); 8];
        let mut turn_bits = [0; 8];
        for (turn, direction) in order.directions().enumerate() {
            let ((down, right), length) = (direction.offset(), rules.length(direction));
            let price = if is_plain { length } else { Cost(length.0 / 1000) };
            strides[turn] = (down * width as i32 + right, price);
            turn_bits[direction as usize] = 1 << turn;
        }
        Ok(Self {
            grid: grid.clone(),
            exits: grid.exits(rules.corners).clone(),
            order,
            to_scan_order: unions(turn_bits),
            strides,
            lengths: [rules.length(N), rules.length(NE)],
            rows: Rows::new(width),
            is_plain,
            estimate: Estimate::checked(problem, method, grid.size())?,
            start,
            goal,
            goal_tile: grid.size().tile(goal),
        })
    }

    #[inline]
    fn legal_turns(&self, node: Node, kept: u32) -> u8 {
        self.to_scan_order[usize::from(self.exits[node as usize] & kept as u8)]
    }

    #[inline]
    fn go(&self, node: Node, turn: usize) -> (Node, Cost) {
        let (stride, price) = self.strides[turn & 7];
        let to = node.wrapping_add_signed(stride);
        (to, if self.is_plain { price } else { price * self.grid.tile_cost(to).thousandths() })
    }
}

/// For each set of the eight `members`, their bits together. It fills eight places at a time.
fn unions(members: [u8; 8]) -> [u8; 256] {
    let [a, b, c, rest @ ..] = members;
    let mut words = [[0, a, b, a | b, c, a | c, b | c, a | b | c]; 32];
    for (place, member) in rest.into_iter().enumerate() {
        for without in 0..1 << place {
            let having = u64::from_le_bytes(words[without]) | u64::from_le_bytes([member; 8]);
            words[without + (1 << place)] = having.to_le_bytes();
        }
    }
    words.as_flattened().try_into().expect("32 words are 256 bytes")
}

impl Space for GridSpace {
    fn nodes(&self) -> usize {
        self.exits.len()
    }

    fn start(&self) -> Node {
        self.start
    }

    fn is_goal(&self, node: Node) -> bool {
        node == self.goal
    }

    #[inline]
    fn h(&self, node: Node) -> Cost {
        let ((row, col), goal) = (self.rows.split(node), self.goal_tile);
        // Shorter than `abs_diff` in WebAssembly.
        let apart = |own: u32, goal: i32| (own as i32 - goal).unsigned_abs();
        self.estimate.at(apart(col, goal.col), apart(row, goal.row))
    }

    #[inline]
    fn moves(&self, node: Node, parent: Node, visit: impl FnMut(Node, Cost)) {
        self.sifted_moves(node, parent, u32::MAX, visit);
    }

    /// Tries all eight at the price of plain ground, with no branch to mispredict.
    #[inline]
    fn sift(&self, node: Node, bid: Cost, cells: &[Cell]) -> u32 {
        let width = self.rows.width() as usize;
        let block = || {
            let rows =
                cells.get((node as usize).wrapping_sub(width + 1)..)?.get(..2 * width + 3)?;
            Some((rows.first_chunk()?, rows.get(width..)?.first_chunk()?, rows.last_chunk()?))
        };
        let Some(([nw, n, ne], [w, _, e], [sw, s, se])) = block() else { return u32::MAX };
        let [straight, diagonal] = self.lengths.map(|length| Cell::raise(bid, length));
        let bit = |cell: &Cell, direction: Direction| {
            u32::from(cell.admits(if direction.is_diagonal() { diagonal } else { straight }))
                << direction as u8
        };
        bit(nw, NW)
            | bit(n, N)
            | bit(ne, NE)
            | bit(w, W)
            | bit(e, E)
            | bit(sw, SW)
            | bit(s, S)
            | bit(se, SE)
    }

    #[inline]
    fn sifted_moves(
        &self,
        node: Node,
        _parent: Node,
        kept: u32,
        mut visit: impl FnMut(Node, Cost),
    ) {
        let mut turns = self.legal_turns(node, kept);
        while turns != 0 {
            let (to, cost) = self.go(node, turns.trailing_zeros() as usize);
            visit(to, cost);
            turns &= turns - 1;
        }
    }

    fn surroundings(
        &self,
        node: Node,
        _parent: Node,
        mut visit: impl FnMut(Node, Result<Cost, Fate>),
    ) {
        let size = self.grid.size();
        let legal = self.legal_turns(node, u32::MAX);
        for (turn, direction) in self.order.directions().enumerate() {
            let Some(to) = size.node(size.tile(node).towards(direction)) else { continue };
            let blocked = if self.grid.is_wall(to) { Fate::Wall } else { Fate::Corner };
            visit(
                to,
                if legal >> turn & 1 == 1 { Ok(self.go(node, turn).1) } else { Err(blocked) },
            );
        }
    }
}
