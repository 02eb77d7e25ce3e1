//! Steps and paths as flat numbers, which `js/numbers.ts` reads straight from memory. Building
//! the objects there is over ten times quicker than building them through the boundary.

use std::cell::RefCell;

use stepstar_search::{Algorithm, Cost, Expansion, Node, Problem, Scores, Solution, World};

use crate::Task;

thread_local! {
    static NUMBERS: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
}

pub struct Writer<'a> {
    task: &'a Task,
    numbers: &'a mut Vec<f64>,
}

/// Returns the address of what `fill` wrote, which lasts until the next call.
pub fn write(task: &Task, fill: impl FnOnce(&mut Writer)) -> usize {
    NUMBERS.with_borrow_mut(|numbers| {
        numbers.clear();
        fill(&mut Writer { task, numbers });
        numbers.as_ptr().addr()
    })
}

impl Writer<'_> {
    fn count(&mut self, count: impl Into<f64>) {
        self.numbers.push(count.into());
    }

    fn cost(&mut self, cost: Option<Cost>) {
        self.numbers.push(cost.map_or(f64::NAN, Cost::rounded));
    }

    fn scores(&mut self, scores: Option<Scores>) {
        self.cost(scores.map(|scores| scores.s));
        self.cost(scores.and_then(|scores| scores.h));
        self.cost(scores.and_then(|scores| scores.c));
    }

    /// For each node, a tile's two coordinates or a vertex's index.
    fn places(&mut self, nodes: &[Node]) {
        let Task { problem: Problem { world, .. }, coords, .. } = self.task;
        let first = self.numbers.len();
        self.numbers.resize(first + 2 * nodes.len(), 0.0);
        for (place, &node) in self.numbers[first..].as_chunks_mut().0.iter_mut().zip(nodes) {
            let site = world.site(node);
            let (first, second) = match world {
                World::Grid(grid) => coords.pair(grid.size().tile(site)),
                World::Board(board) => coords.pair(board.tile(site)),
                World::Graph(graph) if graph.overlay().is_some() => {
                    coords.pair(graph.vertices()[site as usize].tile())
                }
                World::Graph(_) => (site as i32, 0),
            };
            *place = [first.into(), second.into()];
        }
    }

    pub fn nodes(&mut self, nodes: &[Node]) {
        self.count(nodes.len() as u32);
        self.places(nodes);
    }

    pub fn expansion(&mut self, expansion: &Expansion) {
        self.count(expansion.step);
        self.places(&[expansion.node]);
        self.scores(Some(expansion.scores));
        self.count(expansion.is_goal);
        self.count(self.task.problem.world.facet(expansion.node));
        self.count(self.task.method.algorithm == Algorithm::Bidirectional);
        self.cost(expansion.meeting.map(|meeting| meeting.cost));
        self.cost(expansion.bound.map(|bound| bound.limit));
        self.count(expansion.neighbours.len() as u32);
        for neighbour in &expansion.neighbours {
            self.places(&[neighbour.node]);
            self.count(neighbour.fate as u8);
            self.scores(neighbour.offered);
        }
    }

    pub fn solution(&mut self, solution: &Solution) {
        self.count(solution.outcome as u8);
        self.cost(solution.cost);
        self.nodes(&solution.path);
        self.count(solution.effort.expanded);
        self.count(solution.effort.generated);
        self.count(solution.effort.peak_open);
        self.count(solution.turns.map_or(f64::NAN, f64::from));
        self.count(self.task.dropped_h);
    }
}
