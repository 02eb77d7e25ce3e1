//! Finds the nodes in whatever a program printed.

mod names;
mod pairs;

use stepstar_search::{Coords, Node, World};

use super::{Entry, Listing};
use crate::TeachError;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Item {
    Pair(i32, i32),
    Vertex(Node),
    Unknown(Box<str>),
}

/// An item, and its line from 0.
type Found = (usize, Item);

pub(super) struct Answer<'a> {
    world: &'a World,
    items: Vec<Found>,
}

impl Answer<'_> {
    pub fn entries(&self, coords: Coords) -> Vec<Entry> {
        let node = |(_, item): &Found| match *item {
            Item::Pair(first, second) => self.world.size()?.node(coords.tile((first, second))),
            Item::Vertex(node) => Some(node),
            Item::Unknown(_) => None,
        };
        self.items.iter().map(node).enumerate().collect()
    }

    pub fn written(&self, index: usize) -> String {
        match &self.items[index].1 {
            Item::Pair(first, second) => format!("{first},{second}"),
            Item::Vertex(node) => self.world.name(*node, Coords::default()),
            Item::Unknown(word) => word.chars().take(40).collect(),
        }
    }

    pub fn line(&self, index: usize) -> u32 {
        self.items[index].0 as u32 + 1
    }
}

pub(super) fn read<'a>(
    text: &str,
    world: &'a World,
    listing: Listing,
) -> Result<Answer<'a>, TeachError> {
    let is_name = |word: &str| matches!(world, World::Graph(graph) if graph.find(word).is_some());
    let has_node_open = ["open", "Open", "OPEN"].into_iter().any(is_name);
    let lines: Vec<&str> =
        text.lines().map(|line| if has_node_open { line } else { without_open(line) }).collect();
    let mut items = if let World::Graph(graph) = world {
        names::read(&lines, graph)
    } else {
        pairs::read(&lines)?
    };
    let labels: Vec<_> = lines.iter().map(|line| Label::of(line, is_name)).collect();
    drop_spans(&mut items, &lines);
    drop_commentary(&mut items, &labels, listing);
    Ok(Answer { world, items })
}

/// A line without the OPEN list that it ends with, or that it gives before CLOSED.
fn without_open(line: &str) -> &str {
    let find = |word: &str| {
        let starts_word = |at: usize| at == 0 || !line.as_bytes()[at - 1].is_ascii_alphabetic();
        let mut windows = line.as_bytes().windows(word.len()).enumerate();
        windows.position(|(at, part)| part.eq_ignore_ascii_case(word.as_bytes()) && starts_word(at))
    };
    match find("open").map(|open| (open, find("closed"))) {
        Some((open, Some(closed))) if open < closed => &line[closed..],
        Some((open, _)) => &line[..open],
        None => line,
    }
}

/// What a line says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Label {
    List(Listing),
    /// The task's start or goal.
    Ends,
    /// A total.
    Aside,
}

const LABELS: [(Label, &str); 4] = [
    (Label::Aside, "cost total length time 代价 长度 耗时 总 共"),
    (Label::Ends, "start goal from source target 起点 终点 目标"),
    (Label::List(Listing::Path), "path route 路径 路线"),
    (
        Label::List(Listing::Order),
        "order expand expanded expanding expansion visit visited closed 扩展 顺序 访问",
    ),
];

impl Label {
    /// Reads the words before the line's first bracket or colon.
    fn of(line: &str, is_name: impl Fn(&str) -> bool) -> Option<Self> {
        let head = line.split(['(', '[', '{', ':']).next()?.trim();
        head.starts_with(|c: char| !c.is_ascii_digit()).then_some(())?;
        let words = head.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        let mut labels = words.take(6).filter_map(|word| {
            let has = |key: &str| {
                if key.is_ascii() { word.eq_ignore_ascii_case(key) } else { word.contains(key) }
            };
            let label = LABELS.iter().find(|(_, keys)| keys.split(' ').any(has))?.0;
            (!is_name(word)).then_some(label)
        });
        // "Goal reached! Path:" and "Total path:" give a path, and "Path cost:" does not.
        match (labels.next()?, labels.next()) {
            (Self::List(_), Some(Self::Aside)) if head.split(' ').count() == 2 => Some(Self::Aside),
            (Self::Ends | Self::Aside, Some(list @ Self::List(_))) => Some(list),
            (first, _) => Some(first),
        }
    }
}

/// Drops the two ends in a heading or a summary such as "Path from S to G". Many such lines are
/// a list of moves.
fn drop_spans(items: &mut Vec<Found>, lines: &[&str]) {
    let is_span =
        |line: &str| line.contains("rom ") && line.contains(" to ") || line.contains('从');
    let mut spans = Vec::new();
    let mut first = 0;
    for on_line in items.chunk_by(|a, b| a.0 == b.0) {
        let is_node = |&at: &usize| !matches!(items[at].1, Item::Unknown(_));
        let second = (first..first + on_line.len()).filter(is_node).nth(1);
        let text = lines[on_line[0].0];
        // A graph's reader has already left out what stands before a colon.
        let is_left_out = matches!(on_line[0].1, Item::Vertex(_))
            && text.split_once(':').is_some_and(|parts| !parts.1.trim().is_empty());
        spans.extend(second.filter(|_| is_span(text) && !is_left_out).map(|second| first..=second));
        first += on_line.len();
    }
    if spans.len() <= 2 && spans.iter().cloned().map(Iterator::count).sum::<usize>() < items.len() {
        for span in spans.into_iter().rev() {
            items.drain(span);
        }
    }
}

/// Leaves the list that was asked for, where the program printed more than that.
fn drop_commentary(items: &mut Vec<Found>, labels: &[Option<Label>], listing: Listing) {
    let mut keep_if_any = |keep: &dyn Fn(usize) -> bool| {
        if items.iter().any(|item| keep(item.0)) {
            items.retain(|item| keep(item.0));
        }
    };
    keep_if_any(&|line| labels[line] != Some(Label::Aside));
    let mut section = None;
    let in_section = |label: &Option<Label>| {
        if let Some(Label::List(listing)) = label {
            section = Some(*listing);
        }
        section
    };
    let sections: Vec<_> = labels.iter().map(in_section).collect();
    match listing {
        Listing::Path => keep_if_any(&|line| sections[line] == Some(Listing::Path)),
        Listing::Order => keep_if_any(&|line| sections[line] != Some(Listing::Path)),
    }
    // Either end may be left out, so dropping a line that only states them loses nothing.
    let is_statement = |on_line: &&[Found]| {
        let nodes = on_line.iter().filter(|item| !matches!(item.1, Item::Unknown(_)));
        labels[on_line[0].0] == Some(Label::Ends) && nodes.count() <= 2
    };
    let stated: usize =
        items.chunk_by(|a, b| a.0 == b.0).take_while(is_statement).map(<[Found]>::len).sum();
    if stated < items.len() {
        items.drain(..stated);
    }
}
