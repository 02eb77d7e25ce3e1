//! The true distance h* of every node, and whether a heuristic keeps below it.

use serde::Serialize;

use crate::policy::Policy;
use crate::space::{FromEnd, Space};
use crate::walker::{CLEARED_A_STEP, Observer, Taken, Walker};
use crate::{Algorithm, Cost, Heuristic, Method, Node, Problem, SearchError, World};

/// Rounding h down can make it seem to fall by this much more than it does on paper.
const ROUNDING: Cost = Cost(16);
const UNREACHED: Cost = Cost(-1);

/// A node whose h is above its true distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Overestimate {
    pub node: Node,
    pub h: Cost,
    pub distance: Cost,
}

/// A move along which h falls by more than the move costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Shortcut {
    pub from: Node,
    pub to: Node,
    pub h_from: Cost,
    pub h_to: Cost,
    pub cost: Cost,
}

/// What an audit found. Each witness is the worst of its kind, and the first of equally bad ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Findings {
    pub overestimate: Option<Overestimate>,
    /// How many nodes have an h above h*.
    pub overestimates: u32,
    pub shortcut: Option<Shortcut>,
    /// How many moves break the triangle inequality.
    pub shortcuts: u32,
    pub goal_h: Cost,
    /// The greatest h or h*, and the greatest gap between them, for scaling a picture.
    pub greatest: Cost,
    pub greatest_gap: Cost,
}

impl Findings {
    pub fn is_admissible(&self) -> bool {
        self.overestimate.is_none()
    }

    /// With h = 0 at the goal, as the textbooks require, so that consistent implies admissible.
    pub fn is_consistent(&self) -> bool {
        self.shortcut.is_none() && self.goal_h == Cost::ZERO
    }
}

/// Runs Dijkstra backwards from the goal, then checks every node and move. It works in slices.
#[derive(Clone, Debug)]
pub struct Audit {
    world: World,
    forwards: FromEnd,
    backwards: FromEnd,
    walker: Walker,
    distances: Distances,
    checked: Node,
    findings: Findings,
}

#[derive(Clone, Debug)]
struct Distances(Vec<Cost>);

impl Observer for Distances {
    fn took(&mut self, taken: Taken) {
        self.0[taken.node as usize] = taken.s;
    }
}

impl Audit {
    pub fn new(problem: &Problem, heuristic: &Heuristic) -> Result<Self, SearchError> {
        let dijkstra = Method::from(Algorithm::Dijkstra);
        let informed = Method { heuristic: heuristic.clone(), ..Method::default() };
        let forwards = FromEnd::start(problem, &informed)?;
        let backwards = FromEnd::goal(problem, &dijkstra)?;
        Ok(Self {
            world: problem.world.clone(),
            walker: Walker::new(Policy::new(&dijkstra), crate::search::stride(problem)),
            distances: Distances(vec![UNREACHED; forwards.nodes()]),
            checked: 0,
            findings: Findings { goal_h: forwards.h(problem.goal), ..Findings::default() },
            forwards,
            backwards,
        })
    }

    /// Works on about this many `nodes`, and gives the findings once they are complete.
    pub fn advance(&mut self, nodes: u32) -> Option<&Findings> {
        self.walker.prepare(&self.backwards, (nodes as usize).saturating_mul(CLEARED_A_STEP));
        if !self.walker.is_ready {
            return None;
        }
        self.walker.run(&self.backwards, nodes, &mut self.distances);
        if self.walker.solution.is_some() {
            let end = self.checked.saturating_add(nodes).min(self.sites());
            for node in self.checked..end {
                self.check(node);
            }
            self.checked = end;
        }
        self.findings()
    }

    pub fn finish(&mut self) -> &Findings {
        self.advance(u32::MAX).expect("an audit visits each node twice")
    }

    pub fn findings(&self) -> Option<&Findings> {
        (self.checked == self.sites()).then_some(&self.findings)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let measured =
            if self.walker.solution.is_some() { self.sites() } else { self.walker.expanded };
        f64::from(measured + self.checked) / f64::from(2 * self.sites())
    }

    /// `None` on a wall.
    pub fn h(&self, node: Node) -> Option<Cost> {
        let is_wall = matches!(&self.world, World::Grid(grid) if grid.is_wall(node));
        (!is_wall).then(|| self.forwards.h(node))
    }

    /// h*: the cost of a cheapest path to the goal. `None` without one, or until it is known.
    pub fn distance(&self, node: Node) -> Option<Cost> {
        Some(self.distances.0[node as usize]).filter(|&distance| distance != UNREACHED)
    }

    fn sites(&self) -> Node {
        self.distances.0.len() as Node
    }

    fn check(&mut self, node: Node) {
        let Some(h) = self.h(node) else { return };
        let distance = self.distance(node);
        let found = &mut self.findings;
        found.greatest = found.greatest.max(h);
        if let Some(distance) = distance {
            found.greatest = found.greatest.max(distance);
            found.greatest_gap = found.greatest_gap.max(h.max(distance) - h.min(distance));
            if h > distance {
                found.overestimates += 1;
                if found.overestimate.is_none_or(|worst| h - distance > worst.h - worst.distance) {
                    found.overestimate = Some(Overestimate { node, h, distance });
                }
            }
        }
        self.forwards.moves(node, node, |to, cost| {
            let h_to = self.forwards.h(to);
            let excess = h - h_to - cost;
            if excess > ROUNDING {
                found.shortcuts += 1;
                let worst = found.shortcut.map(|worst| worst.h_from - worst.h_to - worst.cost);
                if worst.is_none_or(|worst| excess > worst + ROUNDING) {
                    found.shortcut = Some(Shortcut { from: node, to, h_from: h, h_to, cost });
                }
            }
        });
    }
}
