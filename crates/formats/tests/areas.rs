use stepstar_formats::Scene;

fn scene(rest: &str) -> Result<Scene, String> {
    let text = format!(r#"{{"stepstar": 1, "grid": ["S.#.G", "..#..", "....."], {rest}}}"#);
    Scene::from_json(&text).map_err(|error| error.to_string())
}

#[test]
fn areas_and_waypoints_are_kept() {
    let keys = r#""waypoints": ["3,3"], "search": {"area": "waypoints"}, "panes": [{}, {"area": "coarse-2"}]"#;
    let scene = scene(keys).unwrap();
    assert_eq!(Scene::from_json(&scene.to_json()).unwrap(), scene);
    let nodes = |pane| scene.problem_for(pane).unwrap().world.sites();
    assert_eq!([&scene.search, &scene.panes[0], &scene.panes[1]].map(nodes), [3, 15, 5]);
}

#[test]
fn bad_areas_and_waypoints_are_named() {
    for (keys, words) in [
        (r#""search": {"area": "coarse-0"}"#, "area cannot be \"coarse-0\""),
        (r#""search": {"area": 3}"#, "area cannot be \"3\""),
        (r#""waypoints": ["4,1"]"#, "4,1 is outside the map"),
        (r#""waypoints": ["3,3", "3, 3"]"#, "names one tile twice"),
    ] {
        assert!(scene(keys).unwrap_err().contains(words), "{keys}");
    }
}
