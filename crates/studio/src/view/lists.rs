//! Rows of OPEN and CLOSED, and the scores in them, ready to show.

use serde::{Deserialize, Serialize};
use stepstar_search::{Algorithm, Cost, Node, Scores, Status, Trace, Visit, World};
use tsify::Tsify;

use crate::Studio;
use crate::run::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum List {
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Column {
    S,
    H,
    C,
    Depth,
}

impl Column {
    /// Only what the algorithm uses. The last is the one number that a small tile shows.
    pub fn of(algorithm: Algorithm) -> &'static [Self] {
        match algorithm {
            _ if algorithm.uses_c() => &[Self::S, Self::H, Self::C],
            _ if algorithm.uses_h() => &[Self::H],
            Algorithm::Dijkstra | Algorithm::Dfs => &[Self::S],
            _ => &[Self::Depth],
        }
    }

    pub fn value(self, visit: &Visit) -> Option<Cost> {
        match self {
            Self::S => Some(visit.scores.s),
            Self::H => visit.scores.h,
            Self::C => visit.scores.c,
            Self::Depth => visit.depth.map(|depth| Cost::ONE * depth),
        }
    }
}

/// A node as the page mentions it: pointing at the label lights the site.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Spot {
    /// The scene's tile or vertex.
    pub site: Node,
    pub label: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct ScoreText {
    pub s: String,
    pub h: Option<String>,
    pub c: Option<String>,
    pub depth: Option<String>,
}

impl ScoreText {
    pub fn new(scores: Scores, depth: Option<u32>) -> Self {
        Self {
            s: scores.s.to_string(),
            h: scores.h.map(|h| h.to_string()),
            c: scores.c.map(|c| c.to_string()),
            depth: depth.map(|depth| depth.to_string()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Row {
    pub spot: Spot,
    pub scores: ScoreText,
    pub status: Status,
    pub parent: Option<Spot>,
    /// Whether the current step took it, or gave it these scores.
    pub fresh: bool,
}

/// A window on a list.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Rows {
    pub rows: Vec<Row>,
}

/// All that is known of one tile or vertex.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Detail {
    pub spot: Spot,
    /// 0 for a wall; `None` off a grid.
    pub terrain: Option<u8>,
    pub row: Option<Row>,
}

impl Run {
    /// Whether the current step took `node`, or gave it its scores.
    pub fn is_fresh(trace: &Trace, node: Node, visit: &Visit) -> bool {
        trace.expansion().is_some_and(|step| step.node == node || step.step == visit.scored_at)
    }
}

impl Studio {
    pub(crate) fn spot(&self, run: &Run, node: Node) -> Spot {
        let label = run.problem.world.label(node, self.preferences.coords);
        Spot { site: self.site_of(run, node), label }
    }

    pub fn site_spot(&self, site: Node) -> Spot {
        Spot { site, label: self.scene.problem.world.label(site, self.preferences.coords) }
    }

    pub(crate) fn row(&self, run: &Run, node: Node) -> Option<Row> {
        let trace = run.trace()?;
        let visit = trace.visit(node)?;
        Some(Row {
            spot: self.spot(run, node),
            scores: ScoreText::new(visit.scores, visit.depth),
            status: visit.status,
            parent: visit.parent.map(|parent| self.spot(run, parent)),
            fresh: Run::is_fresh(trace, node, &visit),
        })
    }

    pub fn rows(&self, pane: usize, list: List, first: u32, count: u32) -> Rows {
        let Some((run, trace)) = self.traced(pane) else { return Rows::default() };
        let window = first..first.saturating_add(count);
        let nodes = match (list, run.unsorted_open()) {
            (List::Open, Some(open)) => open.skip(first as usize).take(count as usize).collect(),
            (List::Open, None) => trace.open(window),
            (List::Closed, _) => trace.closed(window),
        };
        Rows { rows: nodes.into_iter().filter_map(|node| self.row(run, node)).collect() }
    }

    /// From the start to the current node, or at the end the path.
    pub fn trail(&self, pane: usize) -> Vec<Spot> {
        let spots = |run: &Run| run.trail.iter().map(|&node| self.spot(run, node)).collect();
        self.runs.get(pane).map(spots).unwrap_or_default()
    }

    /// Where the pointed site stands in `list`, if it is on it.
    pub fn pointed_row(&self, pane: usize, list: List) -> Option<u32> {
        let (run, trace) = self.traced(pane)?;
        let node = self.node_at(run, self.pointed?)?;
        if let (List::Open, Some(mut open)) = (list, run.unsorted_open()) {
            return open.position(|other| other == node).map(|row| row as u32);
        }
        let status = if list == List::Open { Status::Open } else { Status::Closed };
        trace.row_of(run.node_with(node, status)?)
    }

    pub fn detail(&self, pane: usize) -> Option<Detail> {
        let (site, run) = (self.pointed?, self.runs.get(pane)?);
        let terrain = match &run.underlying().world {
            World::Grid(grid) => Some(grid.terrain()[site as usize]),
            _ => None,
        };
        let node = self.node_at(run, site).map(|node| run.node_on(node));
        let spot = node.map_or_else(|| self.site_spot(site), |node| self.spot(run, node));
        Some(Detail { spot, terrain, row: node.and_then(|node| self.row(run, node)) })
    }

    /// Points at a site, if the world has it.
    pub fn point_at(&mut self, site: Option<Node>) {
        self.pointed = site.filter(|&site| self.has_site(site));
    }

    pub fn has_site(&self, site: Node) -> bool {
        (site as usize) < self.scene.problem.world.sites()
    }

    /// The site that a lesson calls `name`: a vertex, or a tile as `row,column` from 1.
    pub fn named(&self, name: &str) -> Option<Spot> {
        let site = self.scene.problem.world.find(name, stepstar_search::Coords::Rc1).ok()?;
        Some(self.site_spot(site))
    }

    pub(crate) fn traced(&self, pane: usize) -> Option<(&Run, &Trace)> {
        let run = self.runs.get(pane)?;
        Some((run, run.trace()?))
    }
}
