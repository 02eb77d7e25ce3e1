//! Opening files in a studio, and describing its scene.

use stepstar_formats::Scene;
use stepstar_studio::Studio;
use stepstar_studio::files::{Imported, import};

fn comparing() -> Studio {
    Studio::new(Scene::from_json(r#"{"stepstar": 1, "grid": ["S.G"], "compare": true}"#).unwrap())
}

#[test]
fn a_board_opens_in_compare_with_searches_that_can_link() {
    let Ok(Imported::Scene { json, .. }) = import("A.A", Some("a.board"), None) else { panic!() };
    let mut studio = comparing();
    studio.open_world(Scene::from_json(&json).unwrap());
    let scene = studio.scene();
    assert!(scene.compare);
    for pane in scene.shown() {
        assert_eq!(scene.problem.search(&pane.method).unwrap().finish().turns, Some(0));
    }
    assert_eq!(studio.take_replaced(), Some(comparing().scene()));
    assert_eq!(studio.take_replaced(), None);
}

#[test]
fn typing_is_one_step_of_undo_and_never_outgrows_the_file_format() {
    let mut studio = comparing();
    studio.describe("W", "");
    studio.describe("Week", &"x".repeat(Scene::MAX_TEXT + 1));
    assert_eq!(Scene::from_json(&studio.scene().to_json()).unwrap().title, "Week");
    studio.undo();
    assert_eq!(studio.scene(), comparing().scene());
}
