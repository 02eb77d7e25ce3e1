//! A first picture of a connected graph in near-linear time: Brandes and Pich's pivot MDS, then
//! one lattice cell for each node.

use super::{Cell, Place, extent};

const PIVOTS: usize = 12;
/// In a small graph, spare cells let edges pass between the nodes. In a large one they only bend them.
const CELLS_PER_NODE: f64 = 1.5;
const SMALL: usize = 150;

/// Each node's cell, and the lattice's columns and rows. Node 0 is towards the left.
pub(super) fn on_lattice(links: &[Vec<usize>]) -> (Vec<Cell>, Cell) {
    let mut places = upright(&upright(&by_distances(links), 24.0), 400.0);
    let [low, high] = extent(&places);
    if places[0][0] > low[0].midpoint(high[0]) {
        for place in &mut places {
            place[0] = -place[0];
        }
    }
    let cells =
        (links.len() as f64 * if links.len() <= SMALL { CELLS_PER_NODE } else { 1.0 }).ceil();
    let columns = (cells.sqrt() - 0.01).round().max(2.0);
    let lattice = [columns as i32, (cells / columns).ceil() as i32];
    let mut nodes: Vec<usize> = (0..links.len()).collect();
    let mut result = vec![[0; 2]; links.len()];
    deal(&mut nodes, &places, [0, 0], lattice, &mut result);
    (result, lattice)
}

fn hops_from(links: &[Vec<usize>], source: usize) -> Vec<u32> {
    let mut hops = vec![u32::MAX; links.len()];
    let (mut queue, mut turn) = (vec![source], 0);
    hops[source] = 0;
    while let Some(&node) = queue.get(turn) {
        turn += 1;
        for &other in &links[node] {
            if hops[other] == u32::MAX {
                hops[other] = hops[node] + 1;
                queue.push(other);
            }
        }
    }
    hops
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Places whose distances resemble the number of edges between the nodes.
fn by_distances(links: &[Vec<usize>]) -> Vec<Place> {
    let count = links.len();
    let mut columns: Vec<Vec<f64>> = Vec::new();
    let mut nearest = hops_from(links, 0);
    for _ in 0..PIVOTS.min(count) {
        let pivot = (0..count).max_by_key(|&node| nearest[node]).unwrap_or(0);
        let hops = hops_from(links, pivot);
        for (nearest, &hops) in nearest.iter_mut().zip(&hops) {
            *nearest = if columns.is_empty() { hops } else { hops.min(*nearest) };
        }
        let mean = hops.iter().map(|&hops| f64::from(hops * hops)).sum::<f64>() / count as f64;
        columns.push(hops.iter().map(|&hops| f64::from(hops * hops) - mean).collect());
    }
    for node in 0..count {
        let mean = columns.iter().map(|column| column[node]).sum::<f64>() / columns.len() as f64;
        for column in &mut columns {
            column[node] -= mean;
        }
    }
    let products: Vec<Vec<f64>> =
        columns.iter().map(|a| columns.iter().map(|b| dot(a, b)).collect()).collect();
    let first = strongest_axis(&products, &[]);
    let axes = [strongest_axis(&products, &first), first];
    let along =
        |axis: &[f64], node: usize| columns.iter().zip(axis).map(|(c, a)| c[node] * a).sum();
    (0..count).map(|node| [along(&axes[1], node), along(&axes[0], node)]).collect()
}

/// The leading eigenvector at right angles to `other`, by power iteration.
fn strongest_axis(matrix: &[Vec<f64>], other: &[f64]) -> Vec<f64> {
    let mut random = fastrand::Rng::with_seed(other.len() as u64);
    let mut axis: Vec<f64> = matrix.iter().map(|_| f64::from(random.u32(1..1000))).collect();
    for _ in 0..60 {
        axis = matrix.iter().map(|row| dot(row, &axis)).collect();
        let shared = dot(&axis, other);
        for (value, other) in axis.iter_mut().zip(other) {
            *value -= shared * other;
        }
        let length = dot(&axis, &axis).sqrt().max(1e-9);
        for value in &mut axis {
            *value /= length;
        }
    }
    axis
}

/// Turned to fill its bounding box best, so that a mesh lies along the lattice.
fn upright(places: &[Place], fineness: f64) -> Vec<Place> {
    let turned = |step: i32| -> Vec<Place> {
        // These ratios avoid sin and cos, which differ between platforms.
        let half = f64::from(step) / fineness;
        let [cos, sin] = [1.0 - half * half, 2.0 * half].map(|side| side / (1.0 + half * half));
        places.iter().map(|[x, y]| [x * cos - y * sin, x * sin + y * cos]).collect()
    };
    let area = |places: &[Place]| {
        let [low, high] = extent(places);
        (high[0] - low[0]) * (high[1] - low[1])
    };
    let options = (-10..10).map(turned).map(|places| (area(&places), places));
    options.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, places)| places).unwrap_or_default()
}

/// Halves a block of cells again and again, and gives each half its share of the nodes.
fn deal(nodes: &mut [usize], places: &[Place], corner: Cell, size: Cell, cells: &mut [Cell]) {
    match nodes {
        [] => {}
        [node] => cells[*node] = [corner[0] + (size[0] - 1) / 2, corner[1] + (size[1] - 1) / 2],
        _ => {
            let axis = usize::from(size[1] > size[0]);
            let (mut near, mut far, mut far_corner) = (size, size, corner);
            near[axis] /= 2;
            far[axis] -= near[axis];
            far_corner[axis] += near[axis];
            let share = (nodes.len() as i32 * near[axis] + size[axis] / 2) / size[axis];
            nodes.select_nth_unstable_by(share as usize, |&a, &b| {
                places[a][axis].total_cmp(&places[b][axis]).then(a.cmp(&b))
            });
            let (first, second) = nodes.split_at_mut(share as usize);
            deal(first, places, corner, near, cells);
            deal(second, places, far_corner, far, cells);
        }
    }
}
