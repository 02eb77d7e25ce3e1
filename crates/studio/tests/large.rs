//! Maps of a million tiles, on which work comes in slices.

use stepstar_formats::Scene;
use stepstar_games::generate::MapKind;
use stepstar_search::{Method, Outcome};
use stepstar_studio::Studio;
use stepstar_studio::view::lists::List;

fn empty(side: u32) -> Studio {
    let mut studio = Studio::new(Scene::from_json(r#"{"stepstar":1,"grid":["SG"]}"#).unwrap());
    studio.new_map(None, side, side, 0).unwrap();
    studio
}

#[test]
fn a_far_step_is_reached_in_slices_that_can_be_cancelled() {
    let mut studio = empty(1600);
    studio.set_option(0, "algorithm", "bfs").unwrap();
    studio.settle();
    let last = studio.last_step();
    let shown = |studio: &Studio| format!("{:?}", studio.rows(0, List::Open, 0, 9));

    studio.travel(u32::MAX);
    assert!(studio.work() && studio.is_travelling());
    let partway = studio.moment().step;
    assert!(0 < partway && partway < last);
    assert_eq!(studio.scene().step, last);
    studio.halt();
    assert!(!studio.work());
    assert_eq!(studio.moment().step, partway);

    studio.travel(u32::MAX);
    studio.back();
    studio.settle();
    assert_eq!(studio.moment().step, last - 1);

    studio.travel(0);
    studio.forward(3);
    studio.settle();
    let travelled = shown(&studio);
    studio.seek(3);
    assert_eq!(travelled, shown(&studio));

    studio.travel(u32::MAX);
    studio.set_option(0, "algorithm", "astar").unwrap();
    studio.settle();
    assert!(studio.is_at_end());
}

#[test]
fn a_vehicle_crosses_a_large_map_without_flooding_it_for_each_plan() {
    let mut studio = empty(9);
    studio.set_vehicle(Some(3)).unwrap();
    assert_eq!(studio.scene().search.method, Method::default());

    studio.new_map(Some(MapKind::Scatter), 300, 300, 1).unwrap();
    studio.set_vehicle(Some(3)).unwrap();
    studio.step_plans(true);
    studio.finish();
    studio.settle();
    let vehicle = studio.view().games.vehicle.unwrap();
    assert_eq!(vehicle.outcome, Some(Outcome::Found));
    assert!(studio.last_step() / vehicle.plan < 3000);
}
