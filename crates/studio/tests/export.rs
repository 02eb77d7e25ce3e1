use std::collections::HashMap;

use serde_json::{Value, json};
use stepstar_formats::Scene;
use stepstar_formats::export::{ExportError, TableFormat, Words};
use stepstar_search::{Algorithm, Coords, Grid, Moves, Problem, Rules, Size};
use stepstar_studio::export::{Caption, Figure, StepTable};
use stepstar_studio::paint::{Point, Theme};
use stepstar_studio::{Labels, Studio};

const SPIDER: &str = include_str!("../../../tests/cases/spider.txt");
const SHORTCUT: &str = include_str!("../../../tests/cases/shortcut.graph");
const ROMANIA: &str = include_str!("../../../tests/cases/romania.graph");

fn scene(text: &str) -> Scene {
    stepstar_formats::read(text, None, None).unwrap().draft().unwrap().finish().unwrap()
}

fn with_words<T>(write: impl FnOnce(&Words) -> T) -> T {
    let say = |name: &str| name.trim_start_matches("table-").to_owned();
    write(&Words { say: &say, panes: &["one".into(), "two".into(), "three".into()] })
}

fn steps(studio: &Studio) -> Vec<String> {
    let rows = with_words(|words| StepTable::new(studio).unwrap().finish(words));
    TableFormat::Csv.write("", &rows).lines().map(String::from).collect()
}

#[test]
fn the_step_table_is_the_search_written_out() {
    let mut studio = Studio::new(scene(SHORTCUT));
    studio.preferences.labels = Labels::Ghf;
    let wanted = [
        "\u{feff}step,node,parent,g,h,f,open,closed",
        "1,S,,0,0,0,A f=1; G f=3,S",
        "2,A,S,1,0,1,G f=2,A; S",
        "3,G,A,2,0,2,,G; A; S",
    ];
    assert_eq!(steps(&studio), wanted);
}

#[test]
fn in_compare_each_pane_fills_only_the_scores_that_it_uses() {
    let lines = steps(&Studio::new(Scene { compare: true, ..scene(SHORTCUT) }));
    assert_eq!(lines[0], "\u{feff}algorithm,step,node,parent,depth,s,h,c,open,closed");
    assert_eq!(lines[1], "one,1,S,,0,,,,G; A,S");
    assert_eq!(lines.last().unwrap(), "three,3,G,A,,2,0,2,,G; A; S");
}

#[test]
fn a_name_does_not_become_a_formula_or_a_date() {
    let mut scene = scene(SHORTCUT);
    let stepstar_search::World::Graph(graph) = &scene.problem.world else { unreachable!() };
    let mut vertices = graph.vertices().to_vec();
    for vertex in &mut vertices {
        vertex.name = vertex.name.replace('S', "=1+1").replace('A', "3-4").replace('G', "终点");
    }
    scene.problem.world =
        stepstar_search::Graph::new(vertices, graph.edges().into()).unwrap().into();
    assert_eq!(steps(&Studio::new(scene))[2], "2,'3-4,'=1+1,1,0,1,终点 c=2,'3-4; =1+1");
}

fn open_ground(side: u32, algorithm: Algorithm) -> Studio {
    let world = Grid::new(Size::new(side, side).unwrap()).into();
    let rules = Rules { moves: Moves::Four, ..Rules::default() };
    let problem = Problem { world, rules, start: 0, goal: side * side - 1 };
    Studio::new(Scene { search: algorithm.into(), ..Scene::new(problem) })
}

#[test]
fn long_lists_are_cut_short_and_long_searches_refused() {
    let lines = steps(&open_ground(12, Algorithm::Bfs));
    assert_eq!(lines.len(), 1 + 144);
    assert!(lines[144].ends_with("; … (+44)\""), "{}", lines[144]);
    assert!(!lines.concat().contains('\''));
    let (long, refusal) =
        (open_ground(142, Algorithm::Bfs), ExportError::TooManySteps { limit: 20_000 });
    assert_eq!(StepTable::new(&long).err(), Some(refusal.clone()));
    assert_eq!(long.posthoc_trace(0), Err(refusal));
}

#[test]
fn the_comparison_is_of_the_ends_whatever_step_is_on_show() {
    let mut studio = Studio::new(Scene { compare: true, ..scene(SHORTCUT) });
    studio.settle();
    let text = with_words(|words| TableFormat::Md.write("A*", &studio.comparison(words)));
    assert!(text.starts_with("A\\*\n\n| algorithm | expanded |"), "{text}");
    assert!(text.contains("| one | 2 | 3 | 2 | 1 | 3 | 2 | found |\n"), "{text}");
    assert!(text.ends_with("| three | 3 | 3 | 2 | 2 | 2 | 2 | found |\n"), "{text}");
}

#[test]
fn the_viewer_rebuilds_every_path_from_a_trace() {
    for (text, &algorithm) in
        [SPIDER, ROMANIA].into_iter().flat_map(|t| Algorithm::ALL.iter().map(move |a| (t, a)))
    {
        let scene = Scene { search: algorithm.into(), ..scene(text) };
        let Ok(mut search) = scene.problem.search(&algorithm.into()) else { continue };
        let (world, solution) = (scene.problem.world.clone(), search.finish());
        let trace: Value =
            serde_json::from_str(&Studio::new(scene).posthoc_trace(0).unwrap()).unwrap();
        assert_eq!(trace["version"], "1.4.0");
        let events = trace["events"].as_array().unwrap();
        assert_eq!([&events[0]["type"], &events[1]["type"]], ["source", "destination"]);
        let mut latest: HashMap<u64, &Value> = HashMap::new();
        for event in events {
            assert!(event["x"].is_number() && event["y"].is_number() && event["id"] != 0);
            assert!(event["pId"].as_u64().is_none_or(|parent| latest.contains_key(&parent)));
            if !event["pId"].is_null() || !latest.contains_key(&event["id"].as_u64().unwrap()) {
                latest.insert(event["id"].as_u64().unwrap(), event);
            }
        }
        let expansions = events.iter().filter(|event| event["type"] == "expanding").count();
        assert_eq!(expansions, solution.effort.expanded as usize);
        let end = events.last().filter(|event| event["type"] == "end");
        let way = std::iter::successors(end, |event| Some(latest[&event["pId"].as_u64()?]));
        let names: Vec<_> = way.take(99).map(|event| event["name"].clone()).collect();
        let path = solution.path.iter().rev().map(|&node| json!(world.label(node, Coords::Rc1)));
        assert_eq!(names, path.collect::<Vec<_>>(), "{algorithm:?}");
    }
}

#[test]
fn a_map_is_not_transposed_and_a_graph_lies_under_its_trace() {
    let map = Studio::new(scene("S.#\n3.G")).posthoc_map(0).unwrap();
    assert_eq!(map, ("type octile\nheight 2\nwidth 3\nmap\n..@\nS..\n".into(), "map"));
    let studio = Studio::new(scene(SHORTCUT));
    let (network, ending) = studio.posthoc_map(0).unwrap();
    assert_eq!((ending, network.matches("e ").count()), ("xy", 3));
    let trace: Value = serde_json::from_str(&studio.posthoc_trace(0).unwrap()).unwrap();
    let mut places = std::collections::HashSet::new();
    for event in trace["events"].as_array().unwrap() {
        let [id, x, y] = ["id", "x", "y"].map(|key| event[key].as_f64().unwrap());
        assert!(network.contains(&format!("v {} {x} {y}\n", id - 1.0)), "{network}");
        places.insert(format!("{x} {y}"));
    }
    assert_eq!(places.len(), 3);
}

#[test]
fn a_figure_holds_each_board_as_the_screen_paints_it() {
    let mut studio = Studio::new(Scene { compare: true, step: 5, ..scene(SPIDER) });
    studio.settle();
    let viewport = studio.trimmed(Point::new(900.0, 500.0));
    assert!(viewport.x < 520.0, "{viewport:?}");
    let caption = Caption { name: "<b>&".into(), status: "长".repeat(200), key: String::new() };
    let svg =
        studio.figure_svg(&Figure { viewport, theme: Theme::Light, captions: vec![caption; 3] });
    assert!(svg.contains(">&lt;b&gt;&amp;</text>") && svg.contains("长…</text>"));
    let texts = |svg: &str| -> String {
        svg.split("</text>")
            .filter_map(|part| part.rsplit_once('>'))
            .map(|(_, text)| text)
            .collect()
    };
    for pane in 0..3 {
        assert!(texts(&svg).contains(&texts(&studio.svg(pane, viewport, Theme::Light))));
    }
}

#[test]
fn a_vehicle_exports_its_plan_as_it_was_made() {
    let mut scene = scene("........\n....#...\nS...#..G\n....#...\n");
    scene.problem.rules.moves = Moves::Four;
    let mut studio = Studio::new(scene);
    studio.set_vehicle(Some(1)).unwrap();
    studio.settle();
    let mut plans = HashMap::new();
    for step in 0..=studio.last_step() {
        studio.seek(step);
        let (view, files) = (studio.view(), (steps(&studio), studio.posthoc_map(0).unwrap()));
        assert_eq!(files.0.len() - 1, view.panes[0].effort.expanded as usize);
        assert_eq!(plans.entry(view.games.vehicle.unwrap().plan).or_insert(files.clone()), &files);
    }
    assert!(plans.len() > 1);
}
