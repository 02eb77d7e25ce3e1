//! The search as the tree that textbooks draw, folded to what fits round the current node.

use std::collections::VecDeque;

use serde::Serialize;
use stepstar_search::{Expansion, Node, Trace, World};
use tsify::Tsify;

use crate::Studio;
use crate::paint::{Font, Point, SMALLEST_TEXT};
use crate::run::Run;
use crate::view::lists::Row;

/// The least room for one level, in pixels.
const LEVEL: f64 = 56.0;
/// A depth-first way back can cover half the map. Past this many nodes it is only measured.
const LONGEST_WALK: usize = 1000;
const GAP: f64 = 5.0;

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Tree {
    /// Each after its parent.
    pub branches: Vec<Branch>,
    pub node_width: f64,
    /// The branch that shows the pointed site, or has it folded away below.
    pub lit: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    pub node: Node,
    pub row: Row,
    pub at: Point,
    /// The branch that it hangs from.
    pub above: Option<u32>,
    /// How many ancestors are folded into the line to that branch.
    pub skipped: u32,
    /// How many of its children are not on show.
    pub folded: u32,
    /// The branch that this step took it away from.
    pub former: Option<u32>,
    pub current: bool,
    pub on_trail: bool,
}

#[derive(Clone, Copy)]
struct Shown {
    node: Node,
    above: Option<usize>,
    skipped: u32,
    level: usize,
}

/// Chooses the nodes of one root's tree, the most telling first, while their levels have room.
struct Chooser<'a> {
    trace: &'a Trace,
    shown: Vec<Shown>,
    /// The places left on each level.
    room: Vec<usize>,
    /// Ancestors that a dotted line stands for, and that must not appear beside it.
    passed: Vec<Node>,
}

impl Chooser<'_> {
    fn find(&self, node: Node) -> Option<usize> {
        self.shown.iter().position(|shown| shown.node == node)
    }

    fn add(&mut self, node: Node, above: Option<usize>, skipped: u32) -> Option<usize> {
        let level = above.map_or(0, |above| self.shown[above].level + 1);
        let room = self.room.get_mut(level).filter(|_| !self.passed.contains(&node))?;
        *room = room.checked_sub(1)?;
        self.shown.push(Shown { node, above, skipped, level });
        Some(self.shown.len() - 1)
    }

    /// Shows `node` no lower than level `lowest`, with as many of its ancestors as fit above it.
    fn reveal(&mut self, node: Node, lowest: usize) -> Option<usize> {
        let mut way: Vec<Node> = self.trace.way_back(node).take(LONGEST_WALK).collect();
        let joint = way.iter().enumerate().find_map(|(up, &node)| Some((up, self.find(node)?)));
        let (missing, mut above) = joint.unwrap_or_else(|| {
            let depth = self.trace.visit(node).and_then(|visit| visit.depth);
            (depth.map_or_else(|| self.trace.way_back(node).count() - 1, |depth| depth as usize), 0)
        });
        let fitting = missing.min(lowest.saturating_sub(self.shown[above].level).max(1));
        self.passed.extend(way.get(fitting..missing).and_then(<[Node]>::last));
        way.truncate(fitting);
        let mut skipped = (missing - way.len()) as u32;
        for &node in way.iter().rev() {
            above = self.add(node, Some(above), std::mem::take(&mut skipped))?;
        }
        Some(above)
    }

    /// Unfolds outwards from `focus`, so that what is far from it is what stays folded.
    fn spread(&mut self, focus: usize) {
        let (mut queue, mut seen) = (VecDeque::from([focus]), vec![focus]);
        while let Some(index) = queue.pop_front() {
            let Shown { node, above, skipped, .. } = self.shown[index];
            let children = self.trace.children(node).into_iter();
            let below =
                children.filter_map(|c| self.find(c).or_else(|| self.add(c, Some(index), 0)));
            for next in below.chain(above.filter(|_| skipped == 0)) {
                if !seen.contains(&next) {
                    seen.push(next);
                    queue.push_back(next);
                }
            }
        }
    }

    /// Each node's column. A level keeps its parents' order, so no lines cross.
    fn columns(&self, columns: usize) -> Vec<f64> {
        let mut places = vec![(columns - 1) as f64 / 2.0; self.shown.len()];
        let mut level = vec![0];
        while !level.is_empty() {
            let (mut next, mut wishes) = (Vec::new(), Vec::new());
            for parent in level {
                let order = self.trace.children(self.shown[parent].node);
                let mut below: Vec<usize> = (0..self.shown.len())
                    .filter(|&i| self.shown[i].above == Some(parent))
                    .collect();
                below.sort_by_cached_key(|&i| order.iter().position(|&c| c == self.shown[i].node));
                wishes.extend(below.iter().map(|_| places[parent]));
                next.extend(below);
            }
            for (&index, place) in next.iter().zip(spaced(&wishes, columns)) {
                places[index] = place;
            }
            level = next;
        }
        places
    }
}

/// The places nearest to `wishes` that are a column apart: neighbours that collide share a mean.
fn spaced(wishes: &[f64], columns: usize) -> impl Iterator<Item = f64> + use<> {
    let mut blocks: Vec<(f64, usize)> = Vec::new();
    for (rank, wish) in wishes.iter().enumerate() {
        let (mut sum, mut count) = (wish - rank as f64, 1);
        while let Some(left) = blocks.pop_if(|left| left.0 / left.1 as f64 > sum / count as f64) {
            (sum, count) = (sum + left.0, count + left.1);
        }
        blocks.push((sum, count));
    }
    let slack = (columns - wishes.len()) as f64;
    let shifts = blocks.into_iter().flat_map(move |(sum, count)| {
        std::iter::repeat_n((sum / count as f64).clamp(0.0, slack), count)
    });
    shifts.enumerate().map(|(rank, shift)| shift + rank as f64)
}

impl Studio {
    /// The tree for a view of `size`, unfolded round `focus` or else round the current node.
    pub fn tree(&self, pane: usize, size: Point, focus: Option<Node>) -> Tree {
        let Some((run, trace)) = self.traced(pane) else { return Tree::default() };
        let foci = foci(run, trace, focus);
        let node_width = self.widest_label(run) * SMALLEST_TEXT * 0.9 + 10.0;
        let share = size.x / foci.len() as f64;
        let columns = ((share / (node_width + GAP)) as usize).clamp(1, 40);
        let levels = ((size.y / LEVEL) as usize).clamp(3, 20);
        let mut tree = Tree { node_width, ..Tree::default() };
        for (side, (root, focus)) in foci.into_iter().enumerate() {
            let mut chooser = Chooser {
                trace,
                shown: Vec::new(),
                room: vec![columns; levels],
                passed: Vec::new(),
            };
            chooser.add(root, None, 0);
            let Some(middle) = chooser.reveal(focus, levels - 2) else { continue };
            let moved =
                moved(trace).filter(|&(node, _)| trace.way_back(node).nth(1) == Some(focus));
            for (node, former) in moved.take(columns) {
                chooser.reveal(node, levels - 1);
                chooser.reveal(former, levels - 1);
            }
            chooser.spread(middle);
            let first = tree.branches.len();
            for (shown, column) in chooser.shown.iter().zip(chooser.columns(columns)) {
                let Some(row) = self.row(run, shown.node) else { continue };
                let x = share * (side as f64 + (column + 0.5) / columns as f64);
                let y = (size.y / levels as f64).min(LEVEL * 1.35) * (shown.level as f64 + 0.35);
                let children = trace.children(shown.node).into_iter();
                let former = trace.former_parent(shown.node).filter(|_| is_new(trace, shown.node));
                tree.branches.push(Branch {
                    node: shown.node,
                    at: Point::new(x, y),
                    above: shown.above.map(|above| (first + above) as u32),
                    skipped: shown.skipped,
                    folded: children.filter(|&child| chooser.find(child).is_none()).count() as u32,
                    former: former.and_then(|node| Some((first + chooser.find(node)?) as u32)),
                    current: trace.expansion().is_some_and(|step| step.node == shown.node),
                    on_trail: on_trail(run, trace, shown.node),
                    row,
                });
            }
        }
        let pointed = self.pointed.and_then(|site| self.node_at(run, site));
        let pointed = pointed.map(|node| run.node_on(node));
        let mut way = pointed.into_iter().flat_map(|node| trace.way_back(node).take(LONGEST_WALK));
        let index = |node| tree.branches.iter().position(|branch| branch.node == node);
        tree.lit = way.find_map(index).map(|index| index as u32);
        tree
    }

    /// In ems. A long name is cut short rather than allowed to crowd the tree.
    fn widest_label(&self, run: &Run) -> f64 {
        let world = &run.problem.world;
        let sites = world.sites() as Node;
        let first = if matches!(world, World::Graph(_)) { 0 } else { sites - 1 };
        let labels = (first..sites).take(200).map(|node| self.spot(run, node).label);
        labels.map(|label| Font::ems(&label)).fold(3.4, f64::max).min(8.0)
    }
}

/// Each root, with the node to unfold round.
fn foci(run: &Run, trace: &Trace, chosen: Option<Node>) -> Vec<(Node, Node)> {
    let problem = &run.problem;
    let mut foci = vec![problem.start];
    let has_sides = run.has_sides() && problem.start != problem.goal;
    foci.extend(has_sides.then(|| problem.goal + problem.world.sites() as Node));
    let roots = foci.clone();
    let step = trace.moment().step;
    let recent = [step.saturating_sub(1), step].map(|step| trace.taken_at(step));
    let chosen = chosen.filter(|&node| trace.has_node(node));
    for node in recent.into_iter().chain([chosen]).flatten() {
        foci[if has_sides { problem.world.facet(node) as usize } else { 0 }] = node;
    }
    roots.into_iter().zip(foci).collect()
}

/// Until the end, the trail belongs to one side only.
fn on_trail(run: &Run, trace: &Trace, node: Node) -> bool {
    if let Some(depth) = trace.visit(node).and_then(|visit| visit.depth) {
        return run.trail.get(depth as usize) == Some(&node);
    }
    let same_side = |step: &Expansion| run.is_from_goal(step.node) == run.is_from_goal(node);
    (trace.is_at_end() || trace.expansion().is_some_and(same_side))
        && run.trail.contains(&run.problem.world.site(node))
}

fn is_new(trace: &Trace, node: Node) -> bool {
    trace.visit(node).is_some_and(|visit| visit.scored_at == trace.moment().step)
}

/// The nodes that the current step has given a new parent, each with its old one.
fn moved(trace: &Trace) -> impl Iterator<Item = (Node, Node)> {
    let nodes = trace.neighbours().map(|neighbour| neighbour.node);
    nodes.filter(|&node| is_new(trace, node)).filter_map(|n| Some((n, trace.former_parent(n)?)))
}
