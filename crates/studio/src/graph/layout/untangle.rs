//! Moves the nodes of a small graph about the lattice until few edges cross, and none runs under
//! a card. It accepts a worse picture now and then, less and less often, to get out of knots.

use super::Cell;

/// Tests of an edge against an edge or a node that a whole layout may spend.
const BUDGET: f64 = 10_000_000.0;
const CROSSING: i32 = 14;
const UNDER_CARD: i32 = 30;

/// `share` is this part's share of the budget.
pub(super) fn improve(links: &[Vec<usize>], cells: &mut [Cell], lattice: Cell, share: f64) {
    let pairs =
        links.iter().enumerate().flat_map(|(a, others)| others.iter().map(move |&b| [a, b]));
    let edges: Vec<[usize; 2]> = pairs.filter(|[a, b]| a < b).collect();
    let count = links.len();
    let (nodes, pairs) = (count as f64, edges.len() as f64);
    let tests_per_move = 3.0 * (2.0 * pairs * (pairs + nodes) / nodes + pairs);
    let moves = ((BUDGET * share / tests_per_move) as usize).min(1200 * count);
    if moves < 20 * count {
        return;
    }
    // With few moves to spend, only those that help are made.
    let heat = if moves < 400 * count { 0 } else { 12 };
    let mut random = fastrand::Rng::with_seed(1);
    let mut picture = Picture { links, edges: &edges, cells };
    for turn in 0..moves {
        let node = random.u32(..count as u32) as usize;
        let near = links[node][random.u32(..links[node].len() as u32) as usize];
        let from = picture.cells[if random.bool() { node } else { near }];
        let to = [0, 1].map(|axis| (from[axis] + random.i32(-1..=1)).clamp(0, lattice[axis] - 1));
        let (home, tenant) = (picture.cells[node], picture.cells.iter().position(|&c| c == to));
        if to == home {
            continue;
        }
        let before = picture.blame(node, tenant);
        picture.place(node, to, tenant, home);
        let allowance = (heat * (moves - turn) / moves) as i32 + 1;
        if picture.blame(node, tenant) - before > random.i32(0..allowance) {
            picture.place(node, home, tenant, to);
        }
    }
}

struct Picture<'a> {
    links: &'a [Vec<usize>],
    edges: &'a [[usize; 2]],
    cells: &'a mut [Cell],
}

impl Picture<'_> {
    fn place(&mut self, node: usize, cell: Cell, other: Option<usize>, other_cell: Cell) {
        self.cells[node] = cell;
        if let Some(other) = other {
            self.cells[other] = other_cell;
        }
    }

    fn blame(&self, node: usize, other: Option<usize>) -> i32 {
        self.faults(node) + other.map_or(0, |other| self.faults(other))
    }

    /// What is wrong with a node's place: its edges' lengths and crossings, and cards on edges.
    fn faults(&self, node: usize) -> i32 {
        let here = self.cells[node];
        // The start leans to the left, where reading begins.
        let mut sum = if node == 0 { 2 * here[0] } else { 0 };
        for &[a, b] in self.edges {
            sum += UNDER_CARD * i32::from(grazes(self.cells[a], self.cells[b], here));
        }
        for &other in &self.links[node] {
            let there = self.cells[other];
            sum += (here[0] - there[0]).pow(2) + (here[1] - there[1]).pow(2);
            for &cell in &*self.cells {
                sum += UNDER_CARD * i32::from(grazes(here, there, cell));
            }
            for &[a, b] in self.edges {
                let (a, b) = (self.cells[a], self.cells[b]);
                let crosses = side(here, there, a) * side(here, there, b) < 0
                    && side(a, b, here) * side(a, b, there) < 0;
                sum += CROSSING * i32::from(crosses);
            }
        }
        sum
    }
}

fn side(from: Cell, to: Cell, point: Cell) -> i32 {
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}

/// Whether an edge would touch the card in a cell other than its own two.
fn grazes(from: Cell, to: Cell, cell: Cell) -> bool {
    let (right, down) = (to[0] - from[0], to[1] - from[1]);
    let along = right * (cell[0] - from[0]) + down * (cell[1] - from[1]);
    along > 0
        && along < right * right + down * down
        && 5 * side(from, to, cell).abs() < 2 * (right.abs() + down.abs())
}
