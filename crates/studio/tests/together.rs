//! Where features meet: search areas, the vehicle, threats, the lab, every algorithm, and undo.

use fastrand::Rng;
use stepstar_formats::Scene;
use stepstar_games::generate::MapKind;
use stepstar_search::{Algorithm, Node};
use stepstar_studio::edit::Brush;
use stepstar_studio::export::StepTable;
use stepstar_studio::games::threats::Threat;
use stepstar_studio::graph::tools::GraphTool;
use stepstar_studio::lab::Layer;
use stepstar_studio::paint::{Point, Theme};
use stepstar_studio::view::lists::List;
use stepstar_studio::{Preferences, Studio};
use stepstar_teach::check::Listing;

const VIEWPORT: Point = Point::new(420.0, 380.0);

fn studio(keys: &str) -> Studio {
    let grid = r#""grid": ["S..#...G", "...#....", "........", "........"]"#;
    Studio::new(Scene::from_json(&format!(r#"{{"stepstar": 1, {grid}, {keys}}}"#)).unwrap())
}

#[test]
fn a_formula_gives_the_same_h_in_every_area() {
    for area in ["fine", "coarse-2", "waypoints"] {
        for formula in ["2 * h", "2 * dx"] {
            let search = format!(r#""search": {{"area": "{area}", "heuristic": "{formula}"}}"#);
            let studio = studio(&format!(r#""rules": {{"diagonal": 14}}, {search}"#));
            let start = &studio.rows(0, List::Open, 0, 1).rows[0];
            assert_eq!(start.scores.h.as_deref(), Some("140"), "{formula} on {area}");
        }
    }
}

#[test]
fn both_sides_of_a_search_over_large_tiles_are_told_apart() {
    let studio = studio(r#""search": {"area": "coarse-2", "algorithm": "bidirectional"}"#);
    let open = studio.rows(0, List::Open, 0, 9).rows;
    let spots: Vec<_> = open.iter().map(|row| (row.spot.site, &*row.spot.label)).collect();
    assert_eq!(spots, [(0, "(1,1)"), (7, "(1,8)′")]);
}

#[test]
fn a_vehicle_and_a_search_area_take_each_others_place() {
    let mut studio = studio(r#""search": {"area": "coarse-2"}"#);
    studio.set_vehicle(Some(2)).unwrap();
    assert!(studio.view().games.vehicle.is_some());
    studio.set_area(0, "waypoints").unwrap();
    assert_eq!(studio.scene().vehicle, None);
    studio.undo();
    assert!(studio.view().games.vehicle.is_some());
}

#[test]
fn an_area_that_is_refused_is_still_the_one_chosen() {
    let mut studio = studio(r#""search": {"area": "coarse-2"}"#);
    studio.resize(300, 300).unwrap();
    let pane = studio.view().panes.remove(0);
    assert!(pane.refusal.is_some());
    assert_eq!(pane.area.unwrap().name, "coarse-2");
}

fn any<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

/// Something that a user can do. A refusal is as good as a success here.
fn act(studio: &mut Studio, rng: &mut Rng) {
    let pane = rng.usize(..studio.view().panes.len());
    let [at, to] = [(); 2].map(|()| studio.bounds().at(rng.f64(), rng.f64()));
    let (width, height, seed) = (rng.u32(1..10), rng.u32(1..8), rng.u32(..));
    match rng.u32(..36) {
        0 => _ = studio.new_map(Some(any(rng, MapKind::ALL)), width, height, seed),
        1 if seed % 3 == 0 => studio.new_graph(),
        1 if seed % 3 == 1 => _ = studio.deal(width, height, seed),
        1 => _ = studio.resize(width, height),
        2..=5 => _ = studio.set_option(pane, "algorithm", any(rng, Algorithm::NAMES)),
        6 => {
            let options =
                [("moves", "4"), ("moves", "8"), ("diagonal", "sqrt2"), ("border", "inside")];
            let (name, value) = any(rng, &options);
            studio.set_option(pane, name, value).unwrap();
        }
        7 | 8 => {
            _ = studio.set_area(pane, any(rng, &["fine", "coarse-2", "coarse-3", "waypoints"]));
        }
        9 => _ = studio.toggle_waypoint(pane, at),
        10 | 11 => _ = studio.set_vehicle(any(rng, &[None, Some(1), Some(2)])),
        12 => studio.step_plans(rng.bool()),
        13 => studio.skip_ahead(),
        14..=16 => {
            let threat = Brush::Threat(any(rng, &[Threat::Enemy, Threat::Kill, Threat::Ambush]));
            let terrain = Brush::Terrain(any(rng, &[0, 1, 5]));
            studio.press(any(rng, &[terrain, threat, Brush::Start, Brush::Goal]), at);
            studio.drag(&[to]);
            studio.release();
        }
        17 | 18 => {
            let tools = [GraphTool::Select, GraphTool::Node, GraphTool::Arrow, GraphTool::Erase];
            _ = studio.graph_press(any(rng, &tools), pane, VIEWPORT, at);
            studio.graph_drag(to);
            _ = studio.graph_release();
            studio.pick(at);
        }
        19 => studio.hint(),
        20 => studio.play_round(),
        21 => studio.set_layer(any(rng, &[None, Some(Layer::Search), Some(Layer::Gap)])),
        22 => _ = studio.type_heuristic(pane, any(rng, &["2 * h", "dx - dy", "1 / dx", "auto"])),
        23 => studio.slide_weight(rng.usize(..15)),
        24 => studio.set_compare(rng.u32(..3) == 0),
        25 => studio.undo(),
        26 => studio.redo(),
        27 => studio.prefer(Preferences { fine: rng.bool(), ..studio.preferences }),
        28 => studio.nudge(pane, VIEWPORT, rng.i32(-1..=1), rng.i32(-1..=1)),
        29 => studio.point_at(studio.site_at(at)),
        30 if rng.bool() => {
            if let Ok(marking) = studio.check_task(Listing::Path).check("1,1 S") {
                studio.begin_answer(rng.bool(), marking.trail);
            }
        }
        30 => studio.unleash(),
        31 => studio.finish(),
        32 => studio.back(),
        33 => studio.seek(rng.u32(..9)),
        _ => studio.forward(rng.u32(1..4)),
    }
    if rng.u32(..4) > 0 {
        studio.settle();
    }
}

/// Asks for all that the page can show or export.
fn look(studio: &Studio, rng: &mut Rng) {
    let view = studio.view();
    let (_, _, _) = (studio.lab(), studio.game_detail(), studio.selection());
    for (pane, shown) in view.panes.iter().enumerate() {
        for (list, length) in [(List::Open, shown.open), (List::Closed, shown.closed)] {
            let rows = studio.rows(pane, list, 0, length).rows;
            assert_eq!(rows.len() as u32, length);
            assert!(rows.iter().all(|row| studio.has_site(row.spot.site)));
            assert!(studio.pointed_row(pane, list).is_none_or(|row| row < length));
        }
        if shown.refusal.is_none() {
            assert_eq!(shown.code.iter().filter(|line| line.live).count(), 1, "{:?}", shown.code);
        }
        let focus: Option<Node> = rng.bool().then(|| rng.u32(..200));
        let (_, _, _) =
            (studio.detail(pane), studio.notation(pane, 8), studio.tree(pane, VIEWPORT, focus));
        assert!(!studio.svg(pane, VIEWPORT, Theme::Light).contains("NaN"));
        if rng.u32(..16) == 0 {
            let (_, _) = (studio.posthoc_trace(pane), studio.posthoc_map(pane));
            _ = StepTable::new(studio).map(|mut table| table.work());
        }
    }
    assert_eq!(Scene::from_json(&studio.scene().to_json()).err(), None);
}

#[test]
fn any_mix_of_features_can_be_shown_and_saved() {
    let fails = |&seed: &u64| {
        let session = || {
            let (rng, mut studio) = (&mut Rng::with_seed(seed), studio(r#""step": 0"#));
            for _ in 0..60 {
                act(&mut studio, rng);
                studio.sync();
                look(&studio, rng);
            }
        };
        std::panic::catch_unwind(session).is_err()
    };
    assert_eq!((0..80).filter(fails).collect::<Vec<_>>(), [0; 0], "the seeds that fail");
}
