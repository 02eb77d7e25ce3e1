//! Changes to a graph problem. Each keeps names distinct, one edge at most from a node to another,
//! and a start and a goal that exist; a refused change alters nothing.

use serde::{Deserialize, Serialize};
use stepstar_games::area::letter_names;
use stepstar_search::{Decimal, DecimalError, Edge, Graph, Node, Problem, Vertex, World};
use tsify::Tsify;

/// An edge is named by its index in [`Graph::edges`]. Numbers are text, as they were typed.
#[derive(Clone, Debug, PartialEq, Deserialize, Tsify)]
#[serde(tag = "edit", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum GraphEdit {
    AddNode {
        at: [f64; 2],
    },
    MoveNode {
        node: Node,
        at: [f64; 2],
    },
    Rename {
        node: Node,
        name: String,
    },
    SetH {
        node: Node,
        h: String,
    },
    DeleteNode {
        node: Node,
    },
    SetStart {
        node: Node,
    },
    SetGoal {
        node: Node,
    },
    /// Adds an edge of cost 1; or only the way there, at its cost, where the way back exists.
    Connect {
        from: Node,
        to: Node,
        both_ways: bool,
    },
    SetCost {
        edge: u32,
        cost: String,
    },
    SetBothWays {
        edge: u32,
        both_ways: bool,
    },
    Reverse {
        edge: u32,
    },
    DeleteEdge {
        edge: u32,
    },
    /// Forgets every `at`.
    Arrange,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum GraphEditError {
    #[error("there is no such node or edge")]
    NoSuchPart,
    #[error("a node needs a name")]
    EmptyName,
    #[error("a name may have up to {limit} characters")]
    LongName { limit: u32 },
    #[error("another node is named {name:?}")]
    NameTaken { name: String },
    #[error("an edge already leads from {from:?} to {to:?}")]
    EdgeExists { from: String, to: String },
    #[error("the number {why}")]
    BadValue { why: DecimalError },
    #[error("the start and the goal cannot be deleted: choose others first")]
    EndNeeded,
    #[error("a graph may have up to {nodes} nodes and {edges} edges")]
    GraphFull { nodes: u32, edges: u32 },
}

use GraphEditError::NoSuchPart;

impl GraphEdit {
    /// Returns whether a new goal set h to 0.
    pub fn apply(&self, problem: &mut Problem) -> Result<bool, GraphEditError> {
        let World::Graph(graph) = &problem.world else { return Err(NoSuchPart) };
        let mut parts =
            Parts { vertices: graph.vertices().to_vec(), edges: graph.edges().to_vec() };
        let mut ends = [problem.start, problem.goal];
        match *self {
            Self::AddNode { at } => parts.add_node(at),
            Self::MoveNode { node, at } => parts.vertex(node)?.at = Some(at),
            Self::Rename { node, ref name } => parts.rename(node, name.trim())?,
            Self::SetH { node, ref h } => parts.vertex(node)?.h = number(h)?,
            Self::DeleteNode { node } => parts.delete_node(node, &mut ends)?,
            Self::SetStart { node } => ends[0] = parts.vertex(node).map(|_| node)?,
            Self::SetGoal { node } => return parts.vertex(node).map(|_| problem.set_goal(node)),
            Self::Connect { from, to, both_ways } => parts.connect(from, to, both_ways)?,
            Self::SetCost { edge, ref cost } => parts.edge(edge)?.cost = number(cost)?,
            Self::SetBothWays { edge, both_ways } => {
                let Edge { from, to, both_ways: was, .. } = *parts.edge(edge)?;
                if both_ways && !was && from != to {
                    parts.refuse_repeat(to, from)?;
                }
                parts.edge(edge)?.both_ways = both_ways;
            }
            Self::Reverse { edge } => {
                let old @ Edge { from, to, both_ways, .. } = *parts.edge(edge)?;
                if !both_ways && from != to {
                    parts.refuse_repeat(to, from)?;
                }
                *parts.edge(edge)? = Edge { from: to, to: from, ..old };
            }
            Self::DeleteEdge { edge } => {
                parts.edge(edge)?;
                parts.edges.remove(edge as usize);
            }
            Self::Arrange => parts.vertices.iter_mut().for_each(|vertex| vertex.at = None),
        }
        let full = GraphEditError::GraphFull { nodes: Graph::MAX_NODES, edges: Graph::MAX_EDGES };
        problem.world = Graph::new(parts.vertices, parts.edges).map_err(|_| full)?.into();
        [problem.start, problem.goal] = ends;
        Ok(false)
    }
}

fn number(text: &str) -> Result<Decimal, GraphEditError> {
    text.parse().map_err(|why| GraphEditError::BadValue { why })
}

/// The edge that leads from one node to another.
pub fn edge_between(edges: &[Edge], from: Node, to: Node) -> Option<usize> {
    edges.iter().position(|edge| {
        (edge.from, edge.to) == (from, to) || (edge.both_ways && (edge.to, edge.from) == (from, to))
    })
}

struct Parts {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
}

impl Parts {
    fn vertex(&mut self, node: Node) -> Result<&mut Vertex, GraphEditError> {
        self.vertices.get_mut(node as usize).ok_or(NoSuchPart)
    }

    fn edge(&mut self, edge: u32) -> Result<&mut Edge, GraphEditError> {
        self.edges.get_mut(edge as usize).ok_or(NoSuchPart)
    }

    fn add_node(&mut self, at: [f64; 2]) {
        let mut used: Vec<&str> = self.vertices.iter().map(|vertex| &*vertex.name).collect();
        used.sort_unstable();
        let name = letter_names().find(|name| used.binary_search(&&**name).is_err());
        self.vertices.push(Vertex {
            name: name.unwrap_or_default(),
            h: Decimal::ZERO,
            at: Some(at),
        });
    }

    fn rename(&mut self, node: Node, name: &str) -> Result<(), GraphEditError> {
        if name.is_empty() {
            return Err(GraphEditError::EmptyName);
        }
        if name.chars().count() > Graph::MAX_NAME {
            return Err(GraphEditError::LongName { limit: Graph::MAX_NAME as u32 });
        }
        if (0..).zip(&self.vertices).any(|(other, vertex)| other != node && vertex.name == name) {
            return Err(GraphEditError::NameTaken { name: name.into() });
        }
        self.vertex(node)?.name = name.into();
        Ok(())
    }

    fn delete_node(&mut self, node: Node, ends: &mut [Node; 2]) -> Result<(), GraphEditError> {
        self.vertex(node)?;
        if ends.contains(&node) {
            return Err(GraphEditError::EndNeeded);
        }
        self.vertices.remove(node as usize);
        self.edges.retain(|edge| edge.from != node && edge.to != node);
        let mentions = self.edges.iter_mut().flat_map(|edge| [&mut edge.from, &mut edge.to]);
        for other in mentions.chain(ends) {
            *other -= Node::from(*other > node);
        }
        Ok(())
    }

    fn refuse_repeat(&self, from: Node, to: Node) -> Result<(), GraphEditError> {
        let name = |node: Node| self.vertices[node as usize].name.clone();
        match edge_between(&self.edges, from, to) {
            Some(_) => Err(GraphEditError::EdgeExists { from: name(from), to: name(to) }),
            None => Ok(()),
        }
    }

    fn connect(&mut self, from: Node, to: Node, both_ways: bool) -> Result<(), GraphEditError> {
        self.vertex(from.max(to))?;
        self.refuse_repeat(from, to)?;
        let back = edge_between(&self.edges, to, from).map(|index| self.edges[index].cost);
        let cost = back.unwrap_or(Decimal::ONE);
        self.edges.push(Edge { from, to, cost, both_ways: both_ways && back.is_none() });
        Ok(())
    }
}
