//! The search as a student does it: two lists, sorted again after every change.

use std::cmp::Ordering;
use std::collections::HashSet;

use stepstar_search::{Algorithm, Effort, Fate, GoalTest, Node, Outcome, Revisit, Ties};

use crate::model::{Model, number};

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub node: Node,
    pub parent: Option<Node>,
    pub s: f64,
    pub h: f64,
    pub depth: u32,
    age: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Lists {
    /// In the order in which it would be taken.
    pub open: Vec<Row>,
    /// Newest first.
    pub closed: Vec<Row>,
}

pub struct Step {
    pub taken: Row,
    pub rivals: Vec<Node>,
    pub discarded: u32,
    /// In scan order, each with the s that it was offered.
    pub fates: Vec<(Node, Fate, Option<f64>)>,
    /// The lists before each neighbour is looked at.
    pub during: Vec<Lists>,
}

pub struct Paper<'a> {
    pub model: Model<'a>,
    pub lists: Lists,
    pub effort: Effort,
    pub outcome: Option<Outcome>,
    seen: HashSet<Node>,
    clock: u32,
}

/// Scores that differ only by floating-point noise are equal.
pub fn compare(a: f64, b: f64) -> Ordering {
    if (a - b).abs() <= 1e-9 + 1e-14 * a.abs() { Ordering::Equal } else { a.total_cmp(&b) }
}

impl<'a> Paper<'a> {
    pub fn new(model: Model<'a>) -> Self {
        let node = model.problem.start;
        let start = Row { node, parent: None, s: 0.0, h: model.h(node), depth: 0, age: 0 };
        Self {
            model,
            lists: Lists { open: vec![start], closed: vec![] },
            effort: Effort { generated: 1, ..Effort::default() },
            outcome: None,
            seen: [node].into(),
            clock: 0,
        }
    }

    fn algorithm(&self) -> Algorithm {
        self.model.method.algorithm
    }

    /// What OPEN is ordered by, unless it is a queue or a stack.
    pub fn score(&self, row: &Row) -> Option<f64> {
        match self.algorithm() {
            Algorithm::AStar => Some(row.s + number(self.model.method.weight) * row.h),
            Algorithm::Dijkstra => Some(row.s),
            Algorithm::Greedy | Algorithm::LocalBest => Some(row.h),
            _ => None,
        }
    }

    fn order(&self, a: &Row, b: &Row) -> Ordering {
        let (older, newer) = (a.age.cmp(&b.age), b.age.cmp(&a.age));
        let Some((first, second)) = self.score(a).zip(self.score(b)) else {
            return if self.algorithm() == Algorithm::Dfs { newer } else { older };
        };
        compare(first, second).then(match self.model.method.ties {
            Ties::Newest => newer,
            Ties::LowH if self.algorithm() != Algorithm::Dijkstra => compare(a.h, b.h).then(older),
            _ => older,
        })
    }

    fn revisit(&self) -> Revisit {
        let method = self.model.method;
        match self.algorithm() {
            Algorithm::AStar if number(method.weight) > 1.0 => {
                method.revisit.unwrap_or(Revisit::Update)
            }
            Algorithm::AStar | Algorithm::Dijkstra => method.revisit.unwrap_or(Revisit::Reopen),
            _ => Revisit::Never,
        }
    }

    /// The nodes on OPEN with the same score as `row`.
    pub fn tied_with(&self, row: &Row) -> Vec<Node> {
        let ties = |other: &&Row| {
            self.score(row).zip(self.score(other)).is_some_and(|(a, b)| compare(a, b).is_eq())
        };
        self.lists.open.iter().filter(ties).map(|other| other.node).collect()
    }

    /// Takes the node in this row of OPEN.
    pub fn step(&mut self, row: usize) -> Step {
        let taken = self.lists.open.remove(row);
        self.lists.closed.insert(0, taken);
        self.effort.expanded += 1;
        let rivals = self.tied_with(&taken);
        let mut step = Step { taken, rivals, discarded: 0, fates: vec![], during: vec![] };
        let goal = self.model.problem.goal;
        if taken.node != goal {
            if self.algorithm() == Algorithm::LocalBest {
                step.discarded = std::mem::take(&mut self.lists.open).len() as u32;
            }
            let mut neighbours = self.model.neighbours(taken.node);
            let backwards = self.algorithm() == Algorithm::Dfs;
            if backwards {
                neighbours.reverse();
            }
            for (node, way) in neighbours {
                step.during.push(self.lists.clone());
                let fate = way.map_or_else(|blocked| blocked, |cost| self.offer(taken, node, cost));
                step.fates.push((node, fate, way.ok().map(|cost| taken.s + cost)));
            }
            if backwards {
                step.fates.reverse();
            }
        }
        self.effort.generated = self.seen.len() as u32;
        self.effort.peak_open = self.effort.peak_open.max(self.lists.open.len() as u32);
        let early = self.model.method.goal_test == GoalTest::Generate;
        if taken.node == goal || early && self.seen.contains(&goal) {
            self.outcome = Some(Outcome::Found);
        } else if self.lists.open.is_empty() {
            let stuck = self.algorithm() == Algorithm::LocalBest;
            self.outcome = Some(if stuck { Outcome::Stuck } else { Outcome::NoPath });
        }
        step
    }

    fn offer(&mut self, from: Row, node: Node, cost: f64) -> Fate {
        self.clock += 1;
        let (s, h, depth) = (from.s + cost, self.model.h(node), from.depth + 1);
        let mut new = Row { node, parent: Some(from.node), s, h, depth, age: self.clock };
        let find = |list: &[Row]| list.iter().find(|row| row.node == node).copied();
        let cheaper = |old: Row| compare(s, old.s).is_lt();
        let fate = match (find(&self.lists.open), find(&self.lists.closed)) {
            (Some(_), _) if self.algorithm() == Algorithm::Dfs => Fate::Moved,
            (Some(old), _) if cheaper(old) && self.revisit() != Revisit::Never => {
                new.age = old.age;
                Fate::Improved
            }
            (Some(_), _) => return Fate::LeftOpen,
            (_, Some(old)) if cheaper(old) && self.revisit() == Revisit::Reopen => Fate::Reopened,
            (_, Some(_)) => return Fate::LeftClosed,
            (None, None) => Fate::Opened,
        };
        self.seen.insert(node);
        self.lists.closed.retain(|row| row.node != node);
        self.lists.open.retain(|row| row.node != node);
        let place = self.lists.open.partition_point(|row| self.order(row, &new).is_lt());
        self.lists.open.insert(place, new);
        fate
    }

    /// From the start to `node`, by the parents now on the lists.
    pub fn path_to(&self, node: Node) -> Vec<Node> {
        let rows = || self.lists.open.iter().chain(&self.lists.closed);
        let parent = |&node: &Node| rows().find(|row| row.node == node)?.parent;
        let mut path: Vec<_> = std::iter::successors(Some(node), parent).collect();
        path.reverse();
        path
    }
}
