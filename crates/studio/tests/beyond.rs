//! The search tree, the lab and the further algorithms, at every moment of random searches.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use stepstar_formats::Scene;
use stepstar_search::{Algorithm, Status};
use stepstar_studio::Studio;
use stepstar_studio::lab::Layer;
use stepstar_studio::paint::{Point, Theme};
use stepstar_studio::view::lists::List;

fn studio(mut scene: Value) -> Studio {
    scene["stepstar"] = 1.into();
    let mut studio = Studio::new(Scene::from_json(&scene.to_string()).unwrap());
    studio.settle();
    studio
}

fn worlds() -> impl Strategy<Value = Value> {
    let tiles = |kinds: &'static str| prop::collection::vec(select(kinds.as_bytes()), 18);
    let grid = prop_oneof![tiles("....#"), tiles("...#35")].prop_map(|tiles| {
        let tiles = format!("S{}G", String::from_utf8(tiles).unwrap());
        json!({ "grid": [&tiles[..5], &tiles[5..10], &tiles[10..15], &tiles[15..]] })
    });
    let edges = prop::collection::btree_map((0..7, 0..7), 0..5, 0..16);
    let graph = (edges, 0..9).prop_map(|(edges, h)| {
        let mut lines =
            ["start 0", "goal 7", "6 -> 7 2", "0 -> 8", "8 -> 6 9"].map(String::from).to_vec();
        lines.push(format!("h 6 {h}"));
        lines.extend(edges.iter().map(|((from, to), cost)| format!("{from} -> {to} {cost}")));
        json!({ "graph": lines })
    });
    prop_oneof![grid, graph]
}

fn assert_tree_is_true(studio: &Studio, size: Point) {
    let (tree, view) = (studio.tree(0, size, None), &studio.view().panes[0]);
    let current: Vec<_> = tree.branches.iter().filter(|b| b.current).map(|b| &b.row.spot).collect();
    assert_eq!(current, view.narration.iter().map(|step| &step.node).collect::<Vec<_>>());
    for (index, branch) in tree.branches.iter().enumerate() {
        let half = tree.node_width / 2.0;
        assert!((half..=size.x - half).contains(&branch.at.x) && branch.at.y < size.y);
        for other in &tree.branches[..index] {
            let apart = other.at - branch.at;
            assert!(other.node != branch.node && apart.length() >= tree.node_width.min(56.0));
        }
        let above = branch.above.map(|above| &tree.branches[above as usize].row.spot);
        assert_eq!(above == branch.row.parent.as_ref(), branch.skipped == 0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn every_moment_has_a_true_tree_a_picture_and_one_live_line(
        mut scene in worlds(),
        algorithm in select(Algorithm::NAMES),
        fine in any::<bool>(),
    ) {
        scene["search"] = json!({ "algorithm": algorithm });
        let mut studio = studio(scene);
        studio.preferences.fine = fine;
        let is_refused = studio.view().panes[0].refusal.is_some();
        for turn in (0..60).filter(|_| !is_refused) {
            studio.point_at(Some(turn % 8));
            assert_tree_is_true(&studio, Point::new(240.0, 180.0));
            let pane = &studio.view().panes[0];
            prop_assert_eq!(pane.code.iter().filter(|line| line.live).count(), 1);
            // With room for all of it, the tree holds exactly the two lists.
            let whole = studio.tree(0, Point::new(4000.0, 2000.0), None).branches;
            let listed = whole.iter().filter(|branch| branch.row.status != Status::Discarded);
            prop_assert_eq!(listed.count() as u32, pane.open + pane.closed);
            for side in [40.0, 500.0] {
                prop_assert!(!studio.svg(0, Point::new(side, side), Theme::Light).contains("NaN"));
            }
            if studio.is_at_end() {
                break;
            }
            studio.forward(1);
        }
    }
}

fn shortcut() -> Studio {
    studio(json!({ "graph": ["start S", "goal G", "S -> G 3", "S -> A 1", "A -> G 1"] }))
}

#[test]
fn an_improved_node_shows_its_old_parent_for_that_step_only() {
    let mut studio = shortcut();
    let mut parents = |step: u32| {
        studio.seek(step);
        let branches = studio.tree(0, Point::new(400.0, 400.0), None).branches;
        let goal = branches.iter().find(|branch| branch.row.spot.label == "G").unwrap();
        [goal.above, goal.former]
            .map(|at| at.map_or("-".into(), |at| branches[at as usize].row.spot.label.clone()))
    };
    assert_eq!([parents(1), parents(2), parents(3)], [["S", "-"], ["A", "S"], ["A", "-"]]);
}

#[test]
fn a_deep_branch_is_folded_and_its_length_is_told() {
    let mut studio = studio(json!({ "grid": [format!("S{}G", ".".repeat(99))] }));
    studio.finish();
    let branches = studio.tree(0, Point::new(400.0, 400.0), Some(u32::MAX)).branches;
    assert!(branches.len() < 10);
    assert_eq!(branches.iter().map(|branch| branch.skipped + 1).sum::<u32>(), 101);
}

#[test]
fn pointing_finds_both_sides_of_a_site() {
    let mut studio = studio(json!({ "grid": ["S3G"], "search": { "algorithm": "bidirectional" } }));
    studio.seek(1);
    studio.point_at(Some(2));
    assert_eq!(studio.pointed_row(0, List::Open), Some(0));
    assert_eq!(studio.detail(0).unwrap().spot.label, "(1,3)′");
}

#[test]
fn the_lab_follows_edits_and_a_run_of_typing_is_one_undo() {
    let mut studio = studio(json!({ "grid": ["S..", "..G"] }));
    studio.set_layer(Some(Layer::Gap));
    let admissible = |studio: &mut Studio| {
        studio.settle();
        studio.lab().unwrap().verdicts.unwrap().admissible
    };
    assert!(admissible(&mut studio));
    for text in ["dx", "dx +", "dx + dy", "1 / dx"] {
        assert_eq!(studio.type_heuristic(0, text).is_ok(), matches!(text, "dx" | "dx + dy"));
    }
    assert_eq!(studio.formula(0), "dx + dy");
    assert!(!admissible(&mut studio));
    let saved = Scene::from_json(&studio.scene().to_json()).unwrap();
    assert_eq!(saved.search.method.heuristic.name(), "dx + dy");
    studio.undo();
    assert!(admissible(&mut studio));
    assert_eq!(studio.formula(0), "max(dx, dy)");
}

#[test]
fn a_witness_keeps_the_decimals_that_prove_it() {
    let mut studio = studio(json!({ "grid": ["SG"], "search": { "heuristic": "1.0001 * dx" } }));
    studio.set_layer(Some(Layer::H));
    studio.settle();
    let witness = studio.lab().unwrap().verdicts.unwrap().overestimate.unwrap();
    assert_eq!((witness.h.as_str(), witness.distance.as_deref()), ("1.0001", Some("1")));
}
