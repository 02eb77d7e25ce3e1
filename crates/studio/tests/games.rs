//! Threats, the vehicle and the link game, as a user handles them.

use proptest::prelude::*;
use serde_json::{Value, json};
use stepstar_formats::Scene;
use stepstar_studio::Studio;
use stepstar_studio::edit::Brush;
use stepstar_studio::games::threats::{Threat, ThreatSetting};
use stepstar_studio::paint::{Point, Theme};

const VIEWPORT: Point = Point::new(600.0, 500.0);

fn studio(json: &Value) -> Studio {
    let mut json = json.clone();
    json["stepstar"] = 1.into();
    let mut studio = Studio::new(Scene::from_json(&json.to_string()).unwrap());
    studio.settle();
    studio
}

fn lesson(name: &str) -> Value {
    let path = format!("{}/../../web/lessons/{name}/lesson.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The middle of a tile, counted from 1.
fn at(row: u8, col: u8) -> Point {
    Point::new(f64::from(col) - 0.5, f64::from(row) - 0.5)
}

fn stroke(studio: &mut Studio, brush: Brush, from: Point, to: Point) {
    studio.press(brush, from);
    studio.drag(&[to]);
    studio.release();
    studio.settle();
}

fn games(studio: &Studio) -> Value {
    json!(studio.view().games)
}

fn passes(studio: &Studio, label: &str) -> bool {
    studio.trail(0).iter().any(|spot| spot.label == label)
}

#[test]
fn the_ambush_lesson_shows_real_rounds_and_the_door_changes() {
    let lesson = lesson("11-ambush");
    let mut studio = studio(&lesson["scene"]);
    studio.finish();
    for stop in &lesson["stops"].as_array().unwrap()[2..] {
        let fade = &stop["scene"]["threats"]["fade"];
        if fade.is_number() {
            assert!(passes(&studio, "(6,5)") && !passes(&studio, "(2,5)"));
            assert_eq!(games(&studio)["threats"]["round"]["repeats"], false);
            studio.set_threat(ThreatSetting::Fade, &fade.to_string()).unwrap();
            studio.settle();
        } else {
            assert!(passes(&studio, "(2,5)"));
        }
        studio.play_round();
        studio.settle();
        assert_eq!(json!(studio.scene().threats.kills), stop["scene"]["threats"]["kills"]);
    }
    assert!(passes(&studio, "(2,5)"));
}

#[test]
fn under_fire_the_path_is_safe_only_because_of_the_wall() {
    let lesson = lesson("10-under-fire");
    let mut scene = lesson["scene"].clone();
    scene["threats"] = lesson["stops"][1]["scene"]["threats"].clone();
    let mut studio = studio(&scene);
    studio.finish();
    assert!(passes(&studio, "(5,6)"));
    assert_eq!(games(&studio)["threats"]["exposed"][0], 0);
    stroke(&mut studio, Brush::Terrain(1), at(4, 4), at(4, 8));
    assert_ne!(games(&studio)["threats"]["exposed"][0], 0);
    studio.undo();
    // Any brush of terrain picks an enemy up.
    stroke(&mut studio, Brush::Terrain(0), at(1, 6), at(5, 6));
    assert!(passes(&studio, "(3,6)"));
    stroke(&mut studio, Brush::Terrain(1), at(5, 6), at(5, 6));
    assert!(studio.scene().threats.is_empty());
}

#[test]
fn a_drive_shows_the_same_going_back_and_only_walls_that_were_seen() {
    let mut studio = studio(&lesson("12-vehicle")["scene"]);
    let shown = |studio: &Studio| (json!(studio.view()), studio.svg(0, VIEWPORT, Theme::Light));
    let mut seen = vec![shown(&studio)];
    studio.point_at(Some(36));
    while !studio.is_at_end() {
        let has_passed = games(&studio)["vehicle"]["moves"].as_u64() >= Some(4);
        assert_eq!(studio.detail(0).unwrap().terrain == Some(0), has_passed);
        assert_eq!(studio.game_detail().unseen, !has_passed);
        studio.forward(1);
    }
    studio.point_at(None);
    for step in 1..=studio.last_step() {
        studio.seek(step);
        seen.push(shown(&studio));
    }
    while let Some(before) = seen.pop() {
        assert!(shown(&studio) == before, "step {}", seen.len());
        studio.back();
    }
}

#[test]
fn the_vehicle_pays_for_not_knowing_and_less_with_a_better_sensor() {
    let mut studio = studio(&lesson("12-vehicle")["scene"]);
    let [near, far] = [2, 6].map(|sensor| {
        studio.set_vehicle(Some(sensor)).unwrap();
        studio.settle();
        studio.finish();
        let vehicle = studio.view().games.vehicle.unwrap();
        vehicle.moves - vehicle.best.unwrap().parse::<u32>().unwrap()
    });
    assert!(near > far);
}

#[test]
fn a_wall_drawn_on_the_way_is_met_there_and_is_saved() {
    let scene = json!({ "grid": ["S......G", "........"], "rules": { "moves": 4 }, "vehicle": { "sensor": 9 } });
    let mut studio = studio(&scene);
    studio.forward(3);
    stroke(&mut studio, Brush::Terrain(0), at(1, 6), at(1, 6));
    let mut copy = Studio::new(Scene::from_code(&studio.scene().to_code()).unwrap());
    copy.settle();
    for studio in [&mut studio, &mut copy] {
        let vehicle = &games(studio)["vehicle"];
        assert_eq!(
            (&vehicle["at"]["label"], &vehicle["phase"]),
            (&json!("(1,4)"), &json!("surprised"))
        );
        studio.step_plans(true);
        studio.settle();
        studio.forward(1);
        assert_eq!(studio.view().panes[0].narration.as_ref().unwrap().node.label, "(1,4)");
        studio.finish();
        assert_eq!(games(studio)["vehicle"]["driven"], "9");
    }
}

#[test]
fn a_link_game_is_played_to_the_end_with_hints_and_shuffles() {
    let mut studio = studio(
        &json!({ "board": ["AB", "BA"], "start": "1,1", "goal": "1,2", "rules": { "border": "inside" } }),
    );
    assert_eq!(games(&studio)["link"]["choice"], "unequal");
    assert_eq!(games(&studio)["link"]["hasLink"], false);
    studio.shuffle(1);
    studio.pick(at(1, 1));
    for _ in 0..2 {
        studio.hint();
        assert_eq!(studio.spotlight.len(), 2);
        for site in studio.spotlight.clone() {
            studio.pick(studio.centre_of(site));
            studio.settle();
        }
        assert_eq!(games(&studio)["link"]["choice"], "linked");
    }
    studio.remove_pair();
    assert_eq!(games(&studio)["link"]["left"], 0);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn whatever_is_done_the_scene_can_be_drawn_and_read_back(
        actions in prop::collection::vec((0..20_u8, 0..8_u8, 0..9_u8), 1..30),
    ) {
        let mut studio = studio(&json!({ "grid": ["S...#..", "..#....", ".5..#..", "......G"] }));
        for (action, row, col) in actions {
            let mut paint = |brush| stroke(&mut studio, brush, at(row, col), at(col / 2, row));
            match action {
                0..3 => paint(Brush::Terrain([0, 1, 5][action as usize])),
                3..6 => paint(Brush::Threat([Threat::Enemy, Threat::Kill, Threat::Ambush][action as usize - 3])),
                6 => paint(Brush::Start),
                7 => paint(Brush::Goal),
                8 => _ = studio.set_vehicle(Some(row.into())),
                9 => studio.step_plans(row % 2 == 0),
                10 => studio.forward(row.into()),
                11 => studio.skip_ahead(),
                12 => studio.play_round(),
                13 => _ = studio.resize(col.into(), row.into()),
                14 => studio.undo(),
                15 => studio.set_compare(row % 2 == 0),
                16 if row < 3 => _ = studio.deal(col.into(), row.into(), 1),
                17 => studio.pick(at(row, col)),
                18 => studio.shuffle(row.into()),
                _ => _ = studio.set_option(0, "algorithm", stepstar_search::Algorithm::NAMES[usize::from(col)]),
            }
            studio.settle();
            studio.point_at(studio.site_at(at(row, col)));
            _ = (studio.view(), studio.detail(0), studio.game_detail(), studio.svg(0, VIEWPORT, Theme::Dark));
            prop_assert_eq!(Scene::from_json(&studio.scene().to_json())?, studio.scene());
        }
    }
}
