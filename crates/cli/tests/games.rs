//! Scenes with enemies, kills or a vehicle.

mod support;

use serde_json::{Value, json};
use support::{Ran, stepstar};

fn run(key: &str, value: Value, flags: &[&str]) -> Ran {
    let grid = ["S...#.G", "....#..", "......."];
    let mut scene = json!({ "stepstar": 1, "grid": grid, "rules": { "moves": 4 } });
    scene[key] = value;
    stepstar(&[&["run", "-"], flags].concat(), scene.to_string())
}

#[test]
fn fire_and_kills_add_to_the_cost() {
    let enemy = json!({ "at": "3,5", "range": 1, "facing": 0, "arc": 90, "cost": 4 });
    let threats = json!({ "enemies": [enemy], "kills": [{ "at": "3,5", "count": 1.5 }] });
    assert_eq!(run("threats", json!({}), &["--json"]).json()["cost"], 10);
    // The gap costs 4 for the fire and 3 for the kills.
    assert_eq!(run("threats", threats, &["--json"]).json()["cost"], 17);
}

#[test]
fn a_vehicle_drives_and_each_plan_can_be_listed() {
    let drive = run("vehicle", json!({ "sensor": 1 }), &["--json", "--steps"]).json();
    assert_eq!((&drive["cost"], &drive["best"]), (&json!(10), &json!(10)));
    assert_eq!(drive["plans"][1]["at"], "1,5");
    assert_eq!(drive["searches"][0]["cost"], 6);
    assert_eq!(drive["searches"][1]["steps"][0]["node"], "1,4");
    let text = run("vehicle", json!({ "sensor": 1 }), &[]).out;
    assert!(text.contains("Plan 2 from (1,4): (1,5) is a wall."), "{text}");
}

#[test]
fn bad_settings_are_refused_by_name() {
    run("vehicle", json!({ "sensor": 99 }), &[]).assert_refused("sensor must be from 1 to 20");
    run("threats", json!({ "fade": 101 }), &[]).assert_refused("fade must be from 0 to 100");
    run("threats", json!({ "ambushes": [{ "at": "9,9" }] }), &[]).assert_refused("outside the map");
    run("threats", json!({ "enemys": [] }), &[]).assert_refused("enemys");
}

#[test]
fn a_pane_is_searched_without_the_vehicle_as_in_compare() {
    let vehicle = run("vehicle", json!({ "sensor": 1 }), &["--pane", "3", "--json"]).json();
    assert_eq!(vehicle, run("step", json!(0), &["--json"]).json());
}

#[test]
fn large_tiles_are_written_in_the_coordinates_asked_for() {
    let found = run("search", json!({ "area": "coarse-2" }), &["--coords", "xy0", "--steps"]).out;
    assert!(found.starts_with("Step 1: (0,0) "), "{found}");
}
