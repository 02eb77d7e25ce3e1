//! A graph's names among a program's other output.

use std::collections::HashMap;

use stepstar_search::{Graph, Node, narrow};

use super::{Found, Item};

/// The most words and marks that a name is looked for across.
const LONGEST_NAME: usize = 12;

/// Words that stand between two names.
const CONNECTIVES: &str = "to then via and from parent prev with 到 至 父节点 来自";

struct Names {
    nodes: HashMap<String, Node>,
    ignores_case: bool,
    most_pieces: usize,
}

pub(super) fn read(lines: &[&str], graph: &Graph) -> Vec<Found> {
    let exact = Names::new(graph, false).read(lines);
    if exact.is_empty() { Names::new(graph, true).read(lines) } else { exact }
}

/// The byte ranges of a text's words and single marks.
fn pieces(text: &str) -> Vec<(usize, usize)> {
    let mut pieces: Vec<(usize, usize)> = Vec::new();
    let mut in_word = false;
    for (at, c) in text.char_indices() {
        let is_letter = c.is_alphanumeric() || c == '_' || c == '*';
        match pieces.last_mut() {
            Some(last) if in_word && is_letter => last.1 = at + c.len_utf8(),
            _ if c.is_whitespace() => {}
            _ => pieces.push((at, at + c.len_utf8())),
        }
        in_word = is_letter;
    }
    pieces
}

impl Names {
    fn new(graph: &Graph, ignores_case: bool) -> Self {
        let mut nodes = HashMap::new();
        for (vertex, node) in graph.vertices().iter().zip(0..) {
            let name: String = vertex.name.chars().map(narrow).collect();
            nodes.entry(if ignores_case { name.to_lowercase() } else { name }).or_insert(node);
        }
        let most_pieces = nodes.keys().map(|name| pieces(name).len()).max().unwrap_or(1);
        Self { nodes, ignores_case, most_pieces: most_pieces.min(LONGEST_NAME) }
    }

    fn find(&self, text: &str) -> Option<Node> {
        if self.ignores_case { self.nodes.get(&text.to_lowercase()) } else { self.nodes.get(text) }
            .copied()
    }

    fn read(&self, lines: &[&str]) -> Vec<Found> {
        let mut found = Vec::new();
        for (line, text) in lines.iter().enumerate() {
            let listed = after_label(text).map(|rest| self.items(rest));
            let mut items = listed
                .filter(|items| items.iter().any(is_vertex))
                .unwrap_or_else(|| self.items(text));
            // A stray word is a wrong name only where a name should stand.
            if items.len() > 1 || !text.trim().chars().all(char::is_alphanumeric) {
                items = between_vertices(items, is_vertex);
            }
            found.extend(items.into_iter().map(|item| (line, item)));
        }
        between_vertices(found, |item| is_vertex(&item.1))
    }

    fn items(&self, text: &str) -> Vec<Item> {
        let pieces = pieces(text);
        let piece = |index: usize| pieces.get(index).map_or("", |&(from, to)| &text[from..to]);
        let (mut items, mut at) = (Vec::new(), 0);
        while at < pieces.len() {
            let word = piece(at);
            let is_number = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
            // A score, as in g=2.5.
            if piece(at + 1) == "=" && is_number(piece(at + 2)) && word.len() <= 5 {
                let is_scored_node =
                    self.find(word).is_some() && !word.starts_with(char::is_lowercase);
                items.extend(self.find(word).filter(|_| is_scored_node).map(Item::Vertex));
                at += if piece(at + 3) == "." { 5 } else { 3 };
                continue;
            }
            let mut ends = (at..pieces.len().min(at + self.most_pieces)).rev();
            let name =
                ends.find_map(|end| Some((end, self.find(&text[pieces[at].0..pieces[end].1])?)));
            if let Some((end, node)) = name {
                items.push(Item::Vertex(node));
                at = end;
            } else if word.starts_with(char::is_alphabetic) {
                items.extend(self.unlisted(word));
            }
            at += 1;
        }
        items
    }

    /// A word that is no name may be one with its score, as in `A5`, or a row of them, as in `SAG`.
    fn unlisted(&self, word: &str) -> Vec<Item> {
        let letters = word.chars().map(|c| self.nodes.get(c.encode_utf8(&mut [0; 4])).copied());
        let scored = self.find(word.trim_end_matches(|c: char| c.is_ascii_digit()));
        match scored.map(|node| vec![node]).or_else(|| letters.collect()) {
            Some(nodes) => nodes.into_iter().map(Item::Vertex).collect(),
            None if CONNECTIVES.split(' ').any(|other| word.eq_ignore_ascii_case(other)) => {
                Vec::new()
            }
            None => vec![Item::Unknown(word.into())],
        }
    }
}

/// What follows `Step 3:` or `3.`.
fn after_label(text: &str) -> Option<&str> {
    let numbered = text.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = numbered.strip_prefix(". ").or_else(|| numbered.strip_prefix(") "));
    numbered.or_else(|| {
        text.split_once(':')
            .filter(|(label, _)| !label.contains(['(', '[', '{']))
            .map(|parts| parts.1)
    })
}

fn is_vertex(item: &Item) -> bool {
    matches!(item, Item::Vertex(_))
}

fn between_vertices<T>(mut items: Vec<T>, is_vertex: impl Fn(&T) -> bool) -> Vec<T> {
    items.truncate(items.iter().rposition(&is_vertex).map_or(0, |last| last + 1));
    items.drain(..items.iter().position(is_vertex).unwrap_or(0));
    items
}
