//! Layout and editing, on graphs as files give them.

use std::fmt::Write;

use proptest::prelude::*;
use stepstar_formats::Scene;
use stepstar_search::{Graph, World};
use stepstar_studio::graph::change::{GraphEdit, GraphEditError};
use stepstar_studio::graph::layout::{Layout, Place};

const ROMANIA: &str = include_str!("../../../tests/cases/romania.graph");
const TREE: &str = include_str!("../../../tests/cases/best-first.graph");

fn read(text: &str) -> Scene {
    stepstar_formats::read(text, Some("a.graph"), None).unwrap().draft().unwrap().finish().unwrap()
}

fn graph(scene: &Scene) -> &Graph {
    let World::Graph(graph) = &scene.problem.world else { panic!("not a graph") };
    graph
}

fn layout(scene: &Scene) -> Layout {
    Layout::new(graph(scene), scene.problem.start)
}

fn crossings(scene: &Scene) -> usize {
    let places = layout(scene).places;
    let lines: Vec<_> =
        graph(scene).edges().iter().map(|e| [e.from, e.to].map(|n| places[n as usize])).collect();
    let side = |[a, b]: [Place; 2], p: Place| {
        (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])
    };
    let parts = |one, other: [Place; 2]| side(one, other[0]) * side(one, other[1]) < -1e-9;
    lines
        .iter()
        .map(|&a| lines.iter().filter(|&&b| parts(a, b) && parts(b, a)).count())
        .sum::<usize>()
        / 2
}

fn all_have_room(places: &[Place]) -> bool {
    let mut sorted = places.to_vec();
    sorted.sort_by(|a, b| a[0].total_cmp(&b[0]));
    sorted.iter().enumerate().all(|(index, a)| {
        let mut beside = sorted[index + 1..].iter().take_while(|b| b[0] - a[0] < 0.99);
        beside.all(|b| (a[1] - b[1]).abs() > 0.99)
    })
}

#[test]
fn the_road_map_has_no_crossings() {
    let scene = read(ROMANIA);
    assert_eq!(crossings(&scene), 0);
    assert!(all_have_room(&layout(&scene).places));
    assert_eq!(layout(&scene), layout(&read(ROMANIA)));
}

#[test]
fn a_tree_hangs_in_layers_in_scan_order() {
    let scene = read(TREE);
    let places = layout(&scene).places;
    let mut nodes: Vec<_> = places.iter().zip(graph(&scene).vertices()).collect();
    nodes.sort_by(|(a, _), (b, _)| a[1].total_cmp(&b[1]).then(a[0].total_cmp(&b[0])));
    let layers = nodes.chunk_by(|(a, _), (b, _)| (a[1] - b[1]).abs() < 0.01);
    let names: Vec<String> =
        layers.map(|layer| layer.iter().map(|(_, v)| &*v.name).collect()).collect();
    assert_eq!(names, ["A", "BCD", "EFGH", "OP"]);
    assert_eq!(crossings(&scene), 0);
}

#[test]
fn the_largest_graph_gives_every_node_room() {
    let mut text = "start 0\ngoal 1\n".to_owned();
    for (node, turn) in (0..10_000).flat_map(|node| (1..=10).map(move |turn| (node, turn))) {
        writeln!(text, "{node} -> {}", (node * 7 + turn * turn * 31) % 10_000).unwrap();
    }
    assert!(all_have_room(&layout(&read(&text)).places));
}

#[test]
fn a_new_goal_forgets_h_and_says_so() {
    let mut scene = read(TREE);
    let goal = scene.problem.goal;
    assert_eq!(GraphEdit::SetGoal { node: goal }.apply(&mut scene.problem), Ok(false));
    assert_eq!(
        GraphEdit::DeleteNode { node: goal }.apply(&mut scene.problem),
        Err(GraphEditError::EndNeeded)
    );
    assert_eq!(GraphEdit::SetGoal { node: 1 }.apply(&mut scene.problem), Ok(true));
    assert!(graph(&scene).vertices().iter().all(|vertex| vertex.h.thousandths() == 0));
}

fn edits() -> impl Strategy<Value = GraphEdit> {
    let text = prop::sample::select(&["A", " ", "北 京", "2.5", "-1", "２。５"][..])
        .prop_map(String::from);
    (0..13, 0..11_u32, 0..11_u32, any::<bool>(), text).prop_map(
        |(kind, node, to, both_ways, text)| {
            let (edge, at) = (node, [node.into(), to.into()]);
            match kind {
                0 => GraphEdit::AddNode { at },
                1 => GraphEdit::MoveNode { node, at },
                2 => GraphEdit::Rename { node, name: text },
                3 => GraphEdit::SetH { node, h: text },
                4 => GraphEdit::DeleteNode { node },
                5 => GraphEdit::SetStart { node },
                6 => GraphEdit::SetGoal { node },
                7 => GraphEdit::SetCost { edge, cost: text },
                8 => GraphEdit::SetBothWays { edge, both_ways },
                9 => GraphEdit::Reverse { edge },
                10 => GraphEdit::DeleteEdge { edge },
                _ => GraphEdit::Connect { from: node, to, both_ways },
            }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn edited_graphs_read_back_as_they_are(edits in prop::collection::vec(edits(), 0..60)) {
        let mut scene = read(TREE);
        for edit in edits {
            let before = scene.clone();
            if edit.apply(&mut scene.problem).is_err() {
                prop_assert_eq!(&scene, &before);
            }
            prop_assert_eq!(&Scene::from_json(&scene.to_json()).unwrap(), &scene);
        }
    }

    #[test]
    fn given_places_are_kept_and_the_rest_have_room(
        edges in prop::collection::vec((0..12, 0..12), 0..14),
        fixed in 0..5,
    ) {
        let mut text = "start 0\ngoal 0\nat 0\n".to_owned();
        for node in 0..fixed {
            writeln!(text, "at {node} {} 7", node * 30).unwrap();
        }
        for (from, to) in edges {
            writeln!(text, "{from} -> {to}").unwrap();
        }
        let scene = read(&text);
        let Layout { places, unit } = layout(&scene);
        prop_assert!(all_have_room(&places));
        for (place, at) in places.iter().zip(graph(&scene).vertices()).filter_map(|(p, v)| Some((p, v.at?))) {
            prop_assert!((place[0] * unit - at[0]).abs() + (place[1] * unit - at[1]).abs() < 1e-9);
        }
    }
}
