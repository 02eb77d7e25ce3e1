//! `.graph` files: one statement a line.

mod statement;

use std::collections::HashMap;

use stepstar_search::{Decimal, Edge, Graph, Node, SearchError, Vertex};

use self::statement::{Statement, lacks_arrow, quoted};
use crate::error::{check_chars, excerpt};
use crate::{Cause, Draft, End, Form, ReadError};

/// Whether most of the first lines are statements.
pub(crate) fn looks_like<'a>(lines: impl Iterator<Item = (u32, &'a str)>) -> bool {
    let parsed = lines.filter_map(|(_, line)| Statement::parse(line).transpose()).take(20);
    let votes = parsed.map(|statement| match statement {
        Err(Cause::BadStatement | Cause::OpenQuote) => -1,
        _ => 2,
    });
    votes.sum::<i32>() > 1
}

/// Whether every line is an edge without its arrow. As a matrix it would make no sense.
pub(crate) fn lacks_arrows(text: &str) -> bool {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.by_ref().take(2).filter(|line| lacks_arrow(line)).count() == 2 && lines.all(lacks_arrow)
}

/// Reads numbered lines.
pub fn read<'a>(lines: impl Iterator<Item = (u32, &'a str)>) -> Result<Draft, ReadError> {
    let mut reader = Reader::default();
    reader.read(lines)?;
    reader.finish()
}

#[derive(Default)]
pub(crate) struct Reader {
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    nodes: HashMap<String, Node>,
    /// The cost of every move, and the line that gave it.
    moves: HashMap<(Node, Node), (Decimal, u32)>,
    /// These may come before the edge that brings in their name.
    ends: [Option<(String, u32)>; 2],
    estimates: HashMap<String, (Decimal, u32)>,
}

const TOO_LARGE: SearchError =
    SearchError::GraphSize { nodes: Graph::MAX_NODES, edges: Graph::MAX_EDGES };

impl Reader {
    pub(crate) fn read<'a>(
        &mut self,
        lines: impl Iterator<Item = (u32, &'a str)>,
    ) -> Result<(), ReadError> {
        for (line, text) in lines {
            if let Some(statement) = Statement::parse(text).map_err(|cause| cause.on(line))? {
                self.add(statement, line).map_err(|cause| cause.on(line))?;
            }
        }
        Ok(())
    }

    fn add(&mut self, statement: Statement, line: u32) -> Result<(), Cause> {
        match statement {
            Statement::Edge { from, to, cost, both_ways } => {
                let (from, to) = (self.node(&from)?, self.node(&to)?);
                let forth = self.is_new_move(from, to, cost, line)?;
                let back = both_ways && self.is_new_move(to, from, cost, line)?;
                if forth {
                    let both_ways = back || (both_ways && from == to);
                    self.edges.push(Edge { from, to, cost, both_ways });
                } else if back {
                    self.edges.push(Edge { from: to, to: from, cost, both_ways: false });
                }
                if self.edges.len() > Graph::MAX_EDGES as usize {
                    return Err(TOO_LARGE.into());
                }
            }
            Statement::End(end, name) => {
                if self.ends[end as usize].get_or_insert((name.to_string(), line)).0 != name {
                    return Err(Cause::SecondEnd { end });
                }
            }
            Statement::H(name, h) => {
                if self.estimates.entry(name.to_string()).or_insert((h, line)).0 != h {
                    return Err(conflict("h", &name));
                }
                if self.estimates.len() > Graph::MAX_NODES as usize {
                    return Err(TOO_LARGE.into());
                }
            }
            Statement::At(name, None) => drop(self.node(&name)?),
            Statement::At(name, at) => {
                let node = self.node(&name)?;
                let vertex = &mut self.vertices[node as usize];
                if vertex.at.is_some() && vertex.at != at {
                    return Err(conflict("at", &vertex.name));
                }
                vertex.at = at;
            }
        }
        Ok(())
    }

    fn node(&mut self, name: &str) -> Result<Node, Cause> {
        if let Some(&known) = self.nodes.get(name) {
            return Ok(known);
        }
        let node = self.vertices.len() as Node;
        if node == Graph::MAX_NODES {
            return Err(TOO_LARGE.into());
        }
        check_chars(name, Graph::MAX_NAME)?;
        self.vertices.push(Vertex { name: name.into(), ..Vertex::default() });
        self.nodes.insert(name.into(), node);
        Ok(node)
    }

    fn is_new_move(
        &mut self,
        from: Node,
        to: Node,
        cost: Decimal,
        line: u32,
    ) -> Result<bool, Cause> {
        let name = |node: Node| excerpt(&self.vertices[node as usize].name);
        match self.moves.insert((from, to), (cost, line)) {
            Some((other, first)) if other != cost => {
                Err(Cause::EdgeConflict { from: name(from), to: name(to), first })
            }
            earlier => Ok(earlier.is_none()),
        }
    }

    pub(crate) fn finish(mut self) -> Result<Draft, ReadError> {
        let find = |name: &str, line| {
            let unknown = || Cause::from(SearchError::UnknownNode { name: excerpt(name) }).on(line);
            self.nodes.get(name).copied().ok_or_else(unknown)
        };
        let [start, goal] = self.ends.map(|end| end.map(|(name, line)| find(&name, line)));
        let ends = [start.transpose()?, goal.transpose()?];
        let mut estimates: Vec<_> = self.estimates.into_iter().collect();
        estimates.sort_unstable_by_key(|&(_, (_, line))| line);
        for (name, (h, line)) in estimates {
            self.vertices[find(&name, line)? as usize].h = h;
        }
        if self.vertices.is_empty() {
            return Err(Cause::Empty.into());
        }
        Ok(Draft::new(Graph::new(self.vertices, self.edges)?.into(), ends, Form::Graph))
    }
}

fn conflict(statement: &str, name: &str) -> Cause {
    Cause::Conflict { statement: statement.into(), name: excerpt(name) }
}

/// The lines that read back as exactly this graph, with its nodes in the same order.
pub fn write(graph: &Graph, start: Node, goal: Node) -> Vec<String> {
    let names: Vec<_> = graph.vertices().iter().map(|vertex| quoted(&vertex.name)).collect();
    let name = |node: Node| names[node as usize].as_str();
    let mut lines =
        vec![format!("{} {}", End::Start, name(start)), format!("{} {}", End::Goal, name(goal))];
    let needs_roll = !edges_introduce_all_in_order(graph);
    for (vertex, name) in graph.vertices().iter().zip(&names) {
        match vertex.at {
            Some([x, y]) => lines.push(format!("at {name} {x} {y}")),
            None if needs_roll => lines.push(format!("at {name}")),
            None => {}
        }
    }
    lines.extend(graph.edges().iter().map(|edge| {
        let arrow = if edge.both_ways { " -- " } else { " -> " };
        [name(edge.from), arrow, name(edge.to), " ", &edge.cost.to_string()].concat()
    }));
    let estimated = graph.vertices().iter().zip(&names).filter(|(v, _)| v.h != Decimal::ZERO);
    lines.extend(estimated.map(|(vertex, name)| format!("h {name} {}", vertex.h)));
    lines
}

fn edges_introduce_all_in_order(graph: &Graph) -> bool {
    let mut mentions = graph.edges().iter().flat_map(|edge| [edge.from, edge.to]);
    let known = mentions.try_fold(0, |known, node| (node <= known).then(|| known.max(node + 1)));
    known == Some(graph.vertices().len() as Node) && graph.vertices().iter().all(|v| v.at.is_none())
}
