//! How large each node's card is on screen. Cards say as much as fits without touching.

use stepstar_search::{Cost, Edge, Graph, Node};

use crate::paint::{Font, Point, Rect, SMALLEST_TEXT};
use crate::run::Run;
use crate::view::lists::Column;

/// With more nodes in view, they are dots.
pub(crate) const MOST_CARDS: usize = 700;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    /// The name; then the main score; then s and h.
    pub lines: usize,
    /// The size of the smallest text.
    pub text: f64,
    /// A longer name is shortened.
    name_ems: f64,
    /// The room to leave for edges and their costs.
    gap: f64,
}

const fn style(lines: usize, text: f64, name_ems: f64, gap: f64) -> Style {
    Style { lines, text, name_ems, gap }
}

/// From the most detail to the least.
const STYLES: [Style; 9] = [
    style(3, 20.0, 16.0, 46.0),
    style(3, 17.0, 16.0, 36.0),
    style(3, 14.5, 16.0, 26.0),
    style(3, 12.5, 16.0, 20.0),
    style(3, SMALLEST_TEXT, 12.0, 14.0),
    style(2, SMALLEST_TEXT, 8.0, 6.0),
    style(2, SMALLEST_TEXT, 4.2, 4.0),
    style(1, SMALLEST_TEXT, 4.2, 3.0),
    style(1, SMALLEST_TEXT, 2.6, 2.0),
];
/// Larger text is used only if every card has room for it.
const LARGER_TEXTS: usize = 4;

impl Style {
    pub const NAME: f64 = 1.1;
    pub const SCORE: f64 = 1.25;

    pub fn name_size(self) -> f64 {
        if self.lines == 3 { self.text * Self::NAME } else { self.text }
    }

    pub fn score_size(self) -> f64 {
        if self.lines == 3 { self.text * Self::SCORE } else { self.text }
    }

    pub fn shorten(self, name: &str) -> String {
        let name: String =
            name.chars().take(48).map(|c| if c.is_control() { ' ' } else { c }).collect();
        if Font::ems(&name) <= self.name_ems {
            return name;
        }
        let cuts = name.char_indices().map(|(cut, _)| &name[..cut]);
        let start = cuts.take_while(|start| Font::ems(start) + 1.0 <= self.name_ems).last();
        format!("{}…", start.unwrap_or_default().trim_end())
    }
}

pub(crate) struct Sheet {
    /// Every node's card or dot, in view or not.
    pub rects: Vec<Rect>,
    /// The nodes in view, with `None` for a dot.
    pub shown: Vec<(Node, Option<Style>)>,
    /// The style of most cards.
    pub usual: Option<Style>,
}

impl Sheet {
    /// `spacing` is the usual distance between nodes, in pixels.
    /// `loose` is a node on the move, which need not make room.
    pub fn new(
        run: &Run,
        graph: &Graph,
        centres: &[Point],
        area: Rect,
        spacing: f64,
        loose: Option<Node>,
    ) -> Self {
        let around = |node: Node, extent: Point| Rect::around(centres[node as usize], extent);
        let dot = (spacing * 0.45).clamp(4.0, 12.0);
        let all = 0..centres.len() as Node;
        let mut rects: Vec<Rect> =
            all.clone().map(|node| around(node, Point::new(dot, dot))).collect();
        let mut nodes: Vec<Node> =
            all.filter(|&node| area.inset(-50.0).contains(centres[node as usize])).collect();
        if nodes.len() > MOST_CARDS {
            return Self {
                rects,
                shown: nodes.into_iter().map(|node| (node, None)).collect(),
                usual: None,
            };
        }
        nodes.sort_by(|&a, &b| centres[a as usize].x.total_cmp(&centres[b as usize].x));
        let (scores, columns) =
            (score_ems(run, graph, &nodes), Column::of(run.method.algorithm).len());
        let all_in_view = loose.is_none() && centres.iter().all(|&centre| area.contains(centre));
        let name = |node: Node| &graph.vertices()[node as usize].name;
        let names: Vec<f64> =
            nodes.iter().map(|&node| Font::ems(&STYLES[0].shorten(name(node)))).collect();
        let card = |index: usize, level: usize| {
            let Some(style) = STYLES.get(level) else {
                return around(nodes[index], Point::new(dot, dot));
            };
            let lines = style.lines.min(columns + 1);
            let numbers =
                [0.0, (scores + 0.7) * style.score_size(), (2.0 * scores + 1.6) * style.text];
            let text = numbers[lines - 1].max(names[index].min(style.name_ems) * style.name_size());
            let height =
                style.text * [1.7, if style.lines == 3 { 3.3 } else { 2.7 }, 4.3][lines - 1];
            around(nodes[index], Point::new((text + style.text * 0.7).max(height), height))
        };
        let crowded = |levels: &[usize]| {
            let gap = |index: usize| STYLES.get(levels[index]).map_or(0.0, |style| style.gap);
            let cards: Vec<Rect> =
                (0..nodes.len()).map(|index| card(index, levels[index])).collect();
            let reach = cards.iter().map(|card| card.width).fold(0.0, f64::max) + STYLES[0].gap;
            let spills =
                |card: &Rect| [0.0, 1.0].iter().any(|&x| !area.inset(-2.0).contains(card.at(x, x)));
            let mut crowded: Vec<bool> =
                cards.iter().map(|card| all_in_view && spills(card)).collect();
            for (a, one) in cards.iter().enumerate() {
                let near = (a + 1..).zip(&cards[a + 1..]);
                for (b, other) in
                    near.take_while(|(_, other)| other.centre().x - one.centre().x < reach)
                {
                    let is_loose = loose == Some(nodes[a]) || loose == Some(nodes[b]);
                    if !is_loose && one.inset(-gap(a).min(gap(b))).overlaps(*other) {
                        crowded[if one.width * one.height >= other.width * other.height {
                            a
                        } else {
                            b
                        }] = true;
                    }
                }
            }
            crowded
        };
        let suits = |&level: &usize| {
            let count = crowded(&vec![level; nodes.len()]).into_iter().filter(|&is| is).count();
            count <= if level < LARGER_TEXTS { 0 } else { nodes.len() / 6 }
        };
        // Cards grow with the zoom, even where there is room for more.
        let largest = STYLES[..LARGER_TEXTS]
            .iter()
            .take_while(|style| style.text > spacing * if columns == 3 { 0.16 } else { 0.21 })
            .count();
        let usual = (largest..STYLES.len()).find(suits).unwrap_or(STYLES.len());
        let mut levels = vec![usual; nodes.len()];
        for _ in 0..2 * (STYLES.len() - usual) {
            let crowded = crowded(&levels);
            if !crowded.contains(&true) {
                break;
            }
            for (level, is_crowded) in levels.iter_mut().zip(crowded) {
                *level += usize::from(is_crowded);
            }
        }
        for (index, &node) in nodes.iter().enumerate() {
            rects[node as usize] = card(index, levels[index]);
        }
        let shown =
            nodes.into_iter().zip(levels).map(|(node, level)| (node, STYLES.get(level).copied()));
        Self { rects, shown: shown.collect(), usual: STYLES.get(usual).copied() }
    }

    pub fn node_at(&self, point: Point) -> Option<Node> {
        let rect = |node: Node| self.rects[node as usize];
        let touched = self
            .shown
            .iter()
            .map(|shown| shown.0)
            .filter(|&node| rect(node).inset(-4.0).contains(point));
        let distance = |&node: &Node| (rect(node).centre() - point).length();
        touched.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The stretch of a move. Of two opposite edges that differ in cost, it is the one taken.
    pub fn walked(&self, graph: &Graph, from: Node, to: Node) -> [Point; 2] {
        let cost = |from, to| graph.arcs(from).iter().find(|arc| arc.0 == to).map(|arc| arc.1);
        let there = cost(from, to);
        self.line(
            graph,
            Edge { from, to, cost: there.unwrap_or_default(), both_ways: there == cost(to, from) },
        )
    }

    /// The stretch of an edge between its two cards. One of an opposite pair keeps to its side.
    pub fn line(&self, graph: &Graph, Edge { from, to, both_ways, .. }: Edge) -> [Point; 2] {
        let [a, b] = [from, to].map(|node| self.rects[node as usize]);
        if from == to {
            return [a.at(0.05, 1.0), a.at(0.05, 1.0) + Point::new(LOOP, 0.0)]
                .map(|point| point + Point::new(0.0, LOOP));
        }
        let way = (b.centre() - a.centre()).unit();
        let paired = !both_ways && graph.arcs(to).iter().any(|arc| arc.0 == from);
        let aside =
            way.normal() * if paired { (a.height.min(b.height) * 0.25).min(14.0) } else { 0.0 };
        let leave = |rect: Rect, way: Point| {
            let across = (rect.width / 2.0 - aside.x * way.x.signum()) / way.x.abs();
            let down = (rect.height / 2.0 - aside.y * way.y.signum()) / way.y.abs();
            rect.centre() + aside + way * across.min(down).min(rect.width)
        };
        [leave(a, way), leave(b, way * -1.0)]
    }
}

/// How far an edge from a node to itself hangs below the card.
pub(crate) const LOOP: f64 = 16.0;

/// The width of the longest score. It starts from a guess, so that cards seldom change size.
fn score_ems(run: &Run, graph: &Graph, nodes: &[Node]) -> f64 {
    let columns = Column::of(run.method.algorithm);
    let given = nodes.iter().flat_map(|&node| {
        let costs = graph.arcs(node).iter().take(8).map(|arc| Cost::from(arc.1) * 3);
        costs.chain([graph.vertices()[node as usize].h.into()])
    });
    let visits = nodes.iter().filter_map(|&node| run.visit_on(node));
    let scores =
        visits.flat_map(|visit| columns.iter().filter_map(move |column| column.value(&visit)));
    let (largest, places) =
        given.chain(scores).fold((Cost::ZERO, 0), |(largest, places), score| {
            (largest.max(score), (places..3).find(|&places| score.is_exact(places)).unwrap_or(3))
        });
    Font::ems(&largest.show(0))
        + if places > 0 { Font::ems(&".000"[..=places as usize]) } else { 0.0 }
}
