//! Where a graph's nodes are drawn. The same graph always gets the same picture.
//!
//! Nodes without an `at` stand on a lattice, so each has room for its card. Trees hang in layers;
//! anything else is spread by its distances, and if it is small, untangled.

mod spread;
mod tree;
mod untangle;

use std::collections::{HashMap, HashSet};

use stepstar_search::{Graph, Node};

pub type Place = [f64; 2];
type Cell = [i32; 2];

/// What one unit of the picture is in `at` statements, unless they set another scale.
const USUAL_UNIT: f64 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// One for each node. Neighbouring nodes are about 1 apart.
    pub places: Vec<Place>,
    /// A place times this is the node's `at`.
    pub unit: f64,
}

impl Layout {
    pub fn new(graph: &Graph, start: Node) -> Self {
        let given: Vec<Place> = graph.vertices().iter().filter_map(|vertex| vertex.at).collect();
        let unit = usual_spacing(&given).unwrap_or(USUAL_UNIT);
        let fixed: Vec<_> =
            graph.vertices().iter().map(|v| v.at.map(|at| at.map(|x| x / unit))).collect();
        if let Some(places) = fixed.iter().copied().collect() {
            return Self { places, unit };
        }
        let (links, pitch) = (links(graph), pitch(graph));
        let mut places = automatic(&links, start as usize, pitch);
        if !given.is_empty() {
            places = around_fixed(&links, &fixed, &places, pitch);
        }
        Self { places, unit }
    }

    /// The least and the greatest coordinates.
    pub fn extent(&self) -> [Place; 2] {
        extent(&self.places)
    }
}

fn extent(places: &[Place]) -> [Place; 2] {
    let first = places.first().copied().unwrap_or_default();
    places.iter().fold([first; 2], |[low, high], &[x, y]| {
        [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
    })
}

/// The median distance from a place to the nearest other one, over a sample.
fn usual_spacing(places: &[Place]) -> Option<f64> {
    let nearest = |a: &Place| {
        let squares = places.iter().map(|b| (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2));
        squares.filter(|&square| square > 1e-18).min_by(f64::total_cmp).map(f64::sqrt)
    };
    let sample = places.iter().step_by(places.len() / 64 + 1);
    let mut gaps: Vec<f64> = sample.filter_map(nearest).collect();
    gaps.sort_by(f64::total_cmp);
    gaps.get(gaps.len() / 2).copied()
}

/// The width of a lattice cell, whose height is 1: longer names need wider cards.
fn pitch(graph: &Graph) -> f64 {
    let width = |name: &str| name.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum::<u32>();
    let longest = graph.vertices().iter().map(|vertex| width(&vertex.name)).max().unwrap_or(0);
    if longest <= 4 { 1.1 } else { 1.3 }
}

/// Each node's neighbours whatever the direction, once each, in the order of the edges.
fn links(graph: &Graph) -> Vec<Vec<usize>> {
    let mut links = vec![Vec::new(); graph.vertices().len()];
    for edge in graph.edges().iter().filter(|edge| edge.from != edge.to) {
        links[edge.from as usize].push(edge.to as usize);
        links[edge.to as usize].push(edge.from as usize);
    }
    let mut last_seen_by = vec![usize::MAX; links.len()];
    for (node, others) in links.iter_mut().enumerate() {
        others.retain(|&other| std::mem::replace(&mut last_seen_by[other], node) != node);
    }
    links
}

/// Lays out each connected part, and sets the parts side by side in rows.
fn automatic(links: &[Vec<usize>], start: usize, pitch: f64) -> Vec<Place> {
    let mut rank = vec![usize::MAX; links.len()];
    let mut parts = Vec::new();
    for root in std::iter::once(start).chain(0..links.len()) {
        if rank[root] != usize::MAX {
            continue;
        }
        // Members are numbered breadth first from the root, which the layouts rely on.
        let (mut members, mut own_links) = (vec![root], Vec::<Vec<usize>>::new());
        rank[root] = 0;
        while let Some(&node) = members.get(own_links.len()) {
            for &other in &links[node] {
                if rank[other] == usize::MAX {
                    rank[other] = members.len();
                    members.push(other);
                }
            }
            own_links.push(links[node].iter().map(|&other| rank[other]).collect());
        }
        let places = tree::layers(&own_links).unwrap_or_else(|| {
            let (mut cells, lattice) = spread::on_lattice(&own_links);
            let share = members.len() as f64 / links.len() as f64;
            untangle::improve(&own_links, &mut cells, lattice, share);
            let places: Vec<Place> = cells.into_iter().map(|cell| cell.map(f64::from)).collect();
            // A flat picture gets taller rows, since boards are nearly square.
            let [low, high] = extent(&places);
            let row =
                (0.8 * pitch * (high[0] - low[0] + 1.0) / (high[1] - low[1] + 1.0)).clamp(1.0, 1.3);
            places.into_iter().map(|[x, y]| [x, y * row]).collect()
        });
        let [low, high] = extent(&places);
        parts.push((members, places, low, [high[0] - low[0] + 1.0, high[1] - low[1] + 1.0]));
    }
    let area: f64 = parts.iter().map(|(.., size)| size[0] * size[1]).sum();
    let row_width = parts.iter().map(|(.., size)| size[0]).fold((1.4 * area).sqrt(), f64::max);
    parts.sort_by(|a, b| b.3[1].total_cmp(&a.3[1]));
    let mut all = vec![[0.0; 2]; links.len()];
    let (mut left, mut top, mut bottom) = (0.0, 0.0, 0.0_f64);
    for (members, places, low, size) in parts {
        if left + size[0] > row_width {
            (left, top) = (0.0, bottom);
        }
        for (node, [x, y]) in members.into_iter().zip(places) {
            all[node] = [(left + x - low[0]) * pitch, top + y - low[1]];
        }
        (left, bottom) = (left + size[0], bottom.max(top + size[1]));
    }
    all
}

/// Keeps the fixed nodes, and puts each other one on the free cell nearest to where it belongs:
/// amid its fixed neighbours, or else as the automatic layout has it from a placed neighbour.
fn around_fixed(
    links: &[Vec<usize>],
    fixed: &[Option<Place>],
    automatic: &[Place],
    pitch: f64,
) -> Vec<Place> {
    let cell = |[x, y]: Place, round: fn(f64) -> f64| [round(x / pitch) as i64, round(y) as i64];
    let mut taken = HashSet::new();
    for &place in fixed.iter().flatten() {
        let ([left, top], [right, bottom]) = (cell(place, f64::floor), cell(place, f64::ceil));
        taken.extend([[left, top], [left, bottom], [right, top], [right, bottom]]);
    }
    let mut places = fixed.to_vec();
    let mut queue: Vec<usize> = (0..links.len()).filter(|&node| fixed[node].is_some()).collect();
    let first = queue[0];
    // A search round a cell goes on from where the last one round it stopped.
    let mut tried = HashMap::new();
    let mut settle = |node: usize, from: usize, places: &mut [Option<Place>]| {
        let anchors: Vec<Place> = links[node].iter().filter_map(|&other| fixed[other]).collect();
        let wish = std::array::from_fn(|axis| match (anchors.len(), places[from]) {
            (0, Some(known)) => known[axis] + automatic[node][axis] - automatic[from][axis],
            (count, _) => anchors.iter().map(|place| place[axis]).sum::<f64>() / count as f64,
        });
        let centre = cell(wish, f64::round);
        let turn = tried.entry(centre).or_insert(0);
        let [x, y] = loop {
            let [right, down] = spiral(*turn);
            let candidate = [centre[0].saturating_add(right), centre[1].saturating_add(down)];
            *turn += 1;
            if taken.insert(candidate) {
                break candidate;
            }
        };
        places[node] = Some([x as f64 * pitch, y as f64]);
    };
    let mut strays = 0..links.len();
    for turn in 0..links.len() {
        if turn == queue.len() {
            let stray = strays.find(|&node| places[node].is_none()).expect("a node is left");
            settle(stray, first, &mut places);
            queue.push(stray);
        }
        for &other in &links[queue[turn]] {
            if places[other].is_none() {
                settle(other, queue[turn], &mut places);
                queue.push(other);
            }
        }
    }
    places.into_iter().flatten().collect()
}

/// The cells round (0, 0), ring after ring.
fn spiral(turn: i64) -> [i64; 2] {
    let ring = (turn.isqrt() + 1) / 2;
    if ring == 0 {
        return [0, 0];
    }
    let along = turn - (2 * ring - 1).pow(2);
    let offset = along % (2 * ring) - ring + 1;
    [[ring, offset], [-offset, ring], [-ring, -offset], [offset, -ring]]
        [(along / (2 * ring)) as usize]
}
