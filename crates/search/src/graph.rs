//! Named nodes joined by weighted edges.

use crate::{Decimal, Node, SearchError, Tile};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vertex {
    pub name: String,
    /// The estimate to the goal that the graph was written for.
    pub h: Decimal,
    /// Where it is drawn; `None` leaves that to the layout.
    pub at: Option<[f64; 2]>,
}

impl Vertex {
    /// The tile that it stands on, in an [`Overlay`].
    pub fn tile(&self) -> Tile {
        let [col, row] = self.at.unwrap_or_default();
        Tile::new(row as i32, col as i32)
    }
}

/// A graph that lies over a map. Its h is what the search's own heuristic gives for each node's
/// tile, so a formula is not applied to it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    /// Its nodes are written as their tiles are.
    LargeTiles,
    Waypoints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub from: Node,
    pub to: Node,
    pub cost: Decimal,
    pub both_ways: bool,
}

/// At most one edge leads from one node to another: readers and editors see to that.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// The moves out of node n are `arcs[first_arc[n]..first_arc[n + 1]]`, in the edges' order.
    first_arc: Vec<u32>,
    arcs: Vec<(Node, Decimal)>,
    /// Each vertex's h and a hash of its name again, packed for quick reading.
    estimates: Vec<Decimal>,
    name_hashes: Vec<u32>,
    overlay: Option<Overlay>,
}

impl Graph {
    pub const MAX_NODES: u32 = 10_000;
    pub const MAX_EDGES: u32 = 100_000;
    /// The most characters of a name, which lists and tables repeat at every step.
    pub const MAX_NAME: usize = 200;

    pub fn new(vertices: Vec<Vertex>, edges: Vec<Edge>) -> Result<Self, SearchError> {
        if vertices.len() > Self::MAX_NODES as usize || edges.len() > Self::MAX_EDGES as usize {
            return Err(SearchError::GraphSize { nodes: Self::MAX_NODES, edges: Self::MAX_EDGES });
        }
        let mut outgoing = vec![Vec::new(); vertices.len()];
        for edge in &edges {
            outgoing[edge.from as usize].push((edge.to, edge.cost));
            if edge.both_ways && edge.from != edge.to {
                outgoing[edge.to as usize].push((edge.from, edge.cost));
            }
        }
        let mut first_arc = vec![0];
        let mut arcs = Vec::new();
        for moves in outgoing {
            arcs.extend(moves);
            first_arc.push(arcs.len() as u32);
        }
        let estimates = vertices.iter().map(|vertex| vertex.h).collect();
        let name_hashes = vertices.iter().map(|vertex| hash(&vertex.name)).collect();
        Ok(Self { vertices, edges, first_arc, arcs, estimates, name_hashes, overlay: None })
    }

    pub fn into_overlay(self, overlay: Overlay) -> Self {
        Self { overlay: Some(overlay), ..self }
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The moves out of `node`, in scan order.
    #[inline]
    pub fn arcs(&self, node: Node) -> &[(Node, Decimal)] {
        let node = node as usize;
        &self.arcs[self.first_arc[node] as usize..self.first_arc[node + 1] as usize]
    }

    #[inline]
    pub(crate) fn h(&self, node: Node) -> Decimal {
        self.estimates[node as usize]
    }

    pub fn find(&self, name: &str) -> Option<Node> {
        let wanted = hash(name);
        let mut nodes = (0..).zip(&self.name_hashes);
        let found = nodes.find(|&(node, &hash)| hash == wanted && self.vertices[node].name == name);
        found.map(|(node, _)| node as Node)
    }

    /// This graph with every edge turned round.
    pub fn reversed(&self) -> Self {
        let edges = self.edges.iter().map(|&edge| Edge { from: edge.to, to: edge.from, ..edge });
        Self::new(self.vertices.clone(), edges.collect()).expect("its size is the same")
    }

    /// This graph with every h set to 0, for a goal other than the one h was written for.
    pub fn without_h(&self) -> Self {
        let mut graph = self.clone();
        for vertex in &mut graph.vertices {
            vertex.h = Decimal::ZERO;
        }
        graph.estimates.fill(Decimal::ZERO);
        graph
    }
}

fn hash(name: &str) -> u32 {
    name.bytes().fold(0, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}
