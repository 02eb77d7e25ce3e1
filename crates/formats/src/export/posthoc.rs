//! A search as the trace (version 1.4.0) and the map that the Posthoc viewer opens.

use std::collections::HashMap;

use serde::Serialize;
use stepstar_search::{
    Coords, Cost, Fate, GROUND, Graph, Grid, Method, Node, Problem, Scores, SearchError, WALL,
    World,
};

use super::{ExportError, check_steps};

const TILES: &str = r#""views": {"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1, "fill": "${{ color[$.type] }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 0.3}"#;
const DISCS: &str = r#""views": {"main": [{"$": "circle", "x": "${{ $.x }}", "y": "${{ $.y }}", "radius": 4, "fill": "${{ color[$.type] }}"}]},
"pivot": {"x": "${{ $.x }}", "y": "${{ $.y }}", "scale": 6}"#;
/// The viewer draws no edge thinner than half a unit, so a graph is spread out.
const SPREAD: f64 = 20.0;

#[derive(Serialize)]
struct Event {
    #[serde(rename = "type")]
    kind: &'static str,
    /// From 1: the viewer takes a parent of 0 for none.
    id: Node,
    #[serde(rename = "pId")]
    parent: Option<Node>,
    name: String,
    x: f64,
    y: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    g: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<Cost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<Cost>,
}

/// The text of a `.trace.json` file. `places` holds where a graph's vertices are drawn.
pub fn trace(
    problem: &Problem,
    method: &Method,
    places: &[[f64; 2]],
    coords: Coords,
) -> Result<String, ExportError> {
    let world = &problem.world;
    if matches!(world, World::Board(_)) {
        return Err(SearchError::NeedsMapOrGraph.into());
    }
    check_steps(problem, method)?;
    let mut events = Vec::new();
    let mut emit = |kind, node: Node, parent: Option<&Node>, scores: Option<Scores>| {
        let site = world.site(node);
        let tile = world.size().map(|size| size.tile(site));
        let [x, y] =
            tile.map_or_else(|| spread(places[site as usize]), |t| [t.col.into(), t.row.into()]);
        let event = Event {
            kind,
            id: node + 1,
            parent: parent.map(|parent| parent + 1),
            name: world.label(node, coords),
            x,
            y,
            g: scores.map(|scores| scores.s),
            h: scores.and_then(|scores| scores.h),
            f: scores.and_then(|scores| scores.c),
        };
        events.push(serde_json::to_string(&event).expect("an event is plain data"));
    };
    emit("source", problem.start, None, None);
    emit("destination", problem.goal, None, None);
    let (mut search, mut parents) = (problem.search(method)?, HashMap::new());
    for step in &mut search {
        let (node, scores) = (step.node, Some(step.scores));
        if !parents.contains_key(&node) {
            emit("generating", node, None, scores);
        }
        emit("expanding", node, parents.get(&node), scores);
        for neighbour in step.neighbours.iter().filter(|neighbour| neighbour.fate.changes()) {
            let is_new = matches!(neighbour.fate, Fate::Opened | Fate::Reopened);
            parents.insert(neighbour.node, node);
            let kind = if is_new { "generating" } else { "updating" };
            emit(kind, neighbour.node, Some(&node), neighbour.offered);
        }
        if !step.is_goal {
            emit("closing", node, parents.get(&node), scores);
        }
    }
    let solution = search.finish();
    // The viewer follows parents, which lead the other way on the goal's side of a meeting.
    for pair in solution.path.windows(2) {
        if parents.get(&pair[1]) != Some(&pair[0]) && pair[1] != problem.goal {
            emit("end", pair[1], Some(&pair[0]), None);
        }
    }
    if let Some(s) = solution.cost {
        let scores = Scores { s, ..Scores::default() };
        emit("end", problem.goal, solution.path.iter().nth_back(1), Some(scores));
    }
    let views = if world.size().is_some() { TILES } else { DISCS };
    Ok(format!("{{\"version\": \"1.4.0\",\n{views},\n\"events\": [\n{}\n]}}\n", events.join(",\n")))
}

fn spread(place: [f64; 2]) -> [f64; 2] {
    place.map(|value| (value * SPREAD * 10.0).round() / 10.0)
}

/// The text of an `.xy` file: a graph's vertices at their `places`, and its edges.
pub fn network(graph: &Graph, places: &[[f64; 2]]) -> String {
    let vertices = places.iter().map(|&place| spread(place)).enumerate();
    let vertices = vertices.map(|(index, [x, y])| format!("v {index} {x} {y}\n"));
    let edges = graph.edges().iter().map(|e| format!("e {} {} {}\n", e.from, e.to, e.cost));
    vertices.chain(edges).collect()
}

/// The text of a `.map` file. It has no place for costs, so all dearer terrain is its swamp.
pub fn map(grid: &Grid) -> String {
    let size = grid.size();
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", size.height, size.width);
    for row in grid.terrain().chunks(size.width as usize) {
        text.extend(row.iter().map(|&terrain| match terrain {
            WALL => '@',
            GROUND => '.',
            _ => 'S',
        }));
        text.push('\n');
    }
    text
}
