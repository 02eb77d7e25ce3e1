mod support;

use serde_json::json;
use support::stepstar;

const SMALL: [&str; 5] = ["report", "--sizes", "9,15", "--maps", "3"];

fn report(more: &[&str], input: &str) -> support::Ran {
    stepstar(&[&SMALL, more].concat(), input)
}

#[test]
fn a_perfect_maze_has_one_path_so_every_search_finds_the_cheapest() {
    let json = report(&["--map", "maze", "--json"], "").json();
    assert_eq!(json["rules"]["moves"], "4");
    let rows = json["rows"].as_array().unwrap();
    assert_eq!(rows.len(), 6);
    for row in rows {
        assert_eq!((&row["costRatio"], &row["cheapest"]), (&json!(1.0), &json!(3)));
        assert!(row["milliseconds"].is_number());
    }
}

#[test]
fn every_format_has_the_same_cells() {
    let text = |flag: &[&str]| report(&[&["--no-time"], flag].concat(), "").out;
    let (table, csv, markdown) = (text(&[]), text(&["--csv"]), text(&["--markdown"]));
    assert!(csv.starts_with("\u{feff}size,algorithm,expanded,generated,peak OPEN,cost/optimum,"));
    let rows: Vec<Vec<&str>> = csv.lines().skip(1).map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.len(), 6);
    for (row, line) in rows.iter().zip(table.lines().skip(3)) {
        assert_eq!(&line.split_whitespace().collect::<Vec<_>>(), row);
        assert!(markdown.contains(&format!("| {} |\n", row.join(" | "))));
    }
}

#[test]
fn searches_come_from_flags_or_from_a_scene() {
    let formula = "astar,heuristic=max(dx, dy),weight=2";
    let out = report(&["--search", "Dijkstra", "--search", formula, "--moves", "8"], "").out;
    assert!(out.contains("8 moves") && out.contains("dijkstra"), "{out}");
    assert!(out.contains("astar heuristic=max(dx, dy) weight=2"), "{out}");
    let scene = include_str!("../../formats/tests/version-1/scene.json");
    let (saved, json) = (
        stepstar_formats::Scene::from_json(scene).unwrap(),
        report(&["-", "--json"], scene).json(),
    );
    assert_eq!(
        (&json["panes"], &json["rules"]),
        (&json!(saved.panes), &json!(saved.problem.rules))
    );
}

#[test]
fn bad_input_is_refused() {
    for (flags, cause) in [
        (&["--sizes", "10,5000"][..], "\"5000\" is not a whole number from 5 to 1024"),
        (&["--maps", "0"], "from 1 to 1000"),
        (&["--algorithm", "bfs"], "--search"),
        (&["--search", "bfs,dfs"], "its own --search"),
        (&["--search", "bfs,moves=8"], "use --moves"),
        (&["--search", "jps", "--map", "terrain", "--sizes", "30"], "jump points"),
    ] {
        report(flags, "").assert_refused(cause);
    }
}
