//! A tree as textbooks draw it: the root on top, and children left to right in scan order.

use super::Place;

/// A wider tree would be a thin line when all of it is in view.
const MOST_LEAVES: usize = 32;
const LAYER_HEIGHT: f64 = 1.4;

/// `None` unless the part is a tree that layers suit. Nodes are numbered breadth first.
pub(super) fn layers(links: &[Vec<usize>]) -> Option<Vec<Place>> {
    let count = links.len();
    if links.iter().map(Vec::len).sum::<usize>() != 2 * (count - 1) {
        return None;
    }
    let children = |node: usize| links[node].iter().copied().filter(move |&other| other > node);
    let mut leaves = vec![1; count];
    for node in (0..count).rev() {
        leaves[node] = children(node).map(|child| leaves[child]).sum::<usize>().max(1);
    }
    let (mut first_leaf, mut depth) = (vec![0; count], vec![0; count]);
    for node in 0..count {
        let mut next = first_leaf[node];
        for child in children(node) {
            (first_leaf[child], depth[child]) = (next, depth[node] + 1);
            next += leaves[child];
        }
    }
    if leaves[0] > MOST_LEAVES || depth[count - 1] > leaves[0].max(4) {
        return None;
    }
    let mut places: Vec<Place> = vec![[0.0; 2]; count];
    for node in (0..count).rev() {
        let outer = children(node).next().zip(children(node).next_back());
        let x = outer.map_or(first_leaf[node] as f64, |(a, b)| places[a][0].midpoint(places[b][0]));
        places[node] = [x, depth[node] as f64 * LAYER_HEIGHT];
    }
    Some(places)
}
