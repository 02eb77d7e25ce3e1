//! Each lesson's point, as a relation that must survive any change to its map.

use serde_json::Value;

use crate::{evidence, lessons, plain, studio_at};

/// What each pane shows at a stop.
fn panes<const N: usize>(lesson: &str, stop: &str) -> [Value; N] {
    let (_, lesson) = lessons().find(|(folder, _)| folder.ends_with(lesson)).expect(lesson);
    serde_json::from_value::<Vec<Value>>(evidence(&studio_at(&lesson, stop))["panes"].take())
        .unwrap()
        .try_into()
        .expect("another number of panes")
}

/// In thousandths, so that equal values compare exactly.
fn number(value: &Value) -> i64 {
    (plain(value).parse::<f64>().unwrap() * 1000.0).round() as i64
}

fn cost(pane: &Value) -> i64 {
    number(&pane["verdict"]["cost"])
}

fn moves(pane: &Value) -> i64 {
    number(&pane["verdict"]["moves"])
}

fn work(pane: &Value) -> i64 {
    number(&pane["effort"]["expanded"])
}

fn is_cheapest(pane: &Value) -> bool {
    pane["verdict"]["quality"] == "cheapest"
}

/// The nodes of `taken`, `openList` or `path`, in order.
fn listed<'a>(pane: &'a Value, list: &str) -> impl Iterator<Item = &'a Value> {
    pane[list].as_array().unwrap().iter().map(|name| &pane["nodes"][plain(name)])
}

#[test]
fn a_dead_end_exhausts_the_spiders_side_and_one_gap_lets_it_through() {
    let [shut] = panes("02-dead-end", "empty");
    assert_eq!(shut["verdict"]["quality"], "none-exists");
    assert_eq!(listed(&shut, "taken").count(), 3 * 7);
    assert!(listed(&shut, "taken").map(|node| number(&node["c"])).is_sorted());
    let [gap] = panes("02-dead-end", "gap");
    assert!(gap["path"].as_array().unwrap().contains(&"4,1".into()));
}

#[test]
fn bfs_ripples_and_dfs_backtracks() {
    let [bfs, dfs, astar] = panes("04-blind", "totals");
    assert!(listed(&bfs, "taken").map(|node| number(&node["depth"])).is_sorted());
    assert!(work(&astar) < work(&dfs) && work(&dfs) < work(&bfs));
    assert!(moves(&astar) == moves(&bfs) && moves(&bfs) < moves(&dfs));

    let [dfs] = panes("04-blind", "backtrack");
    assert_eq!(dfs["method"]["order"], "W,N,E,S");
    let [.., before, dead_end, next] = &dfs["taken"].as_array().unwrap()[..] else { panic!() };
    let parent = &dfs["nodes"][plain(next)]["parent"];
    assert!(parent != dead_end && parent != before, "it must go back a long way");
    assert!(dfs["nodes"].as_object().unwrap().values().all(|node| node["parent"] != *dead_end));
}

#[test]
fn a_tile_on_open_improves_and_the_path_is_the_sum_in_the_text() {
    let [before] = panes("06-ten-fourteen", "first-way");
    let [after] = panes("06-ten-fourteen", "improved");
    let (old, new) = (&before["nodes"]["5,3"], &after["nodes"]["5,3"]);
    assert!(number(&new["s"]) < number(&old["s"]) && new["parent"] != old["parent"]);
    assert_eq!(new["status"], "open");

    let [end] = panes("06-ten-fourteen", "path");
    let so_far: Vec<i64> = listed(&end, "path").map(|node| number(&node["s"]) / 1000).collect();
    let legs: Vec<i64> = so_far.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_eq!(legs, [14, 10, 10, 10, 14, 10]);
    let tile = &end["nodes"]["5,6"];
    assert!(number(&tile["h"]) > cost(&end) - number(&tile["s"]), "h must overestimate there");
}

#[test]
fn a_better_h_saves_work_until_overestimating_loses() {
    let guesses = panes::<3>("08-choosing-h", "informed");
    assert!(guesses.is_sorted_by(|a, b| work(a) > work(b)));
    assert!(guesses.iter().all(|pane| is_cheapest(pane) && pane["verdict"]["flaw"].is_null()));

    let [safe, bold] = panes("08-choosing-h", "too-high");
    assert!(work(&bold) < work(&safe) && cost(&bold) > cost(&safe));

    let weights = panes::<3>("08-choosing-h", "trade");
    assert!(weights.is_sorted_by(|a, b| work(a) > work(b) && cost(a) <= cost(b)));
    for pane in &weights {
        assert!(cost(pane) * 1000 <= number(&pane["inForce"]["weight"]) * cost(&safe));
    }
}

#[test]
fn the_path_round_the_swamp_is_longer_and_cheaper() {
    let [short, cheap] = panes("09-terrain", "both");
    assert!(moves(&cheap) > moves(&short) && cost(&cheap) < cost(&short));
    assert!(is_cheapest(&cheap));
    assert_eq!(cost(&cheap), moves(&cheap), "it keeps to plain ground");
}

#[test]
fn every_mistake_loses_for_the_reason_given() {
    for (stop, flaw) in [
        ("early", "stops-early"),
        ("no-update", "never-updates"),
        ("bfs", "ignores-cost"),
        ("consistent", "never-reopens"),
        ("manhattan", "overestimates"),
        ("greedy", "ignores-cost"),
    ] {
        let [wrong, right] = panes("14-mistakes", stop);
        assert!(cost(&wrong) > cost(&right) && is_cheapest(&right), "{stop}");
        assert_eq!(wrong["verdict"]["flaw"], flaw, "{stop}");
    }
    let ([four], [eight]) = (panes("14-mistakes", "four"), panes("14-mistakes", "eight"));
    assert!(moves(&eight) < moves(&four) && is_cheapest(&four) && is_cheapest(&eight));
}

#[test]
fn the_reopened_nodes_h_is_admissible_but_not_consistent() {
    let [_, right] = panes("14-mistakes", "consistent");
    let score = |node: &str, column: &str| number(&right["nodes"][node][column]);
    assert!(listed(&right, "path").all(|node| number(&node["c"]) <= cost(&right)));
    assert!(score("A", "h") - score("B", "h") > score("B", "s") - score("A", "s"));
}

#[test]
fn each_experiment_of_the_review_gives_its_answer() {
    let [dijkstra, greedy, astar] = panes("15-review", "idea-answer");
    assert!(work(&greedy) < work(&astar) && work(&astar) < work(&dijkstra));
    assert!(is_cheapest(&dijkstra) && !is_cheapest(&greedy) && is_cheapest(&astar));

    let [bfs, dfs, astar] = panes("15-review", "differs-answer");
    assert!(cost(&astar) < cost(&bfs) && cost(&astar) < cost(&dfs));

    let [_, astar] = panes("15-review", "efficient-answer");
    assert!(listed(&astar, "taken").all(|node| number(&node["c"]) <= cost(&astar)));
    assert!(listed(&astar, "openList").all(|node| number(&node["c"]) >= cost(&astar)));

    let [greedy, astar, low_h] = panes("15-review", "fastest-open");
    assert!(work(&greedy) < work(&astar) && is_cheapest(&greedy));
    assert!(listed(&astar, "taken").all(|node| number(&node["c"]) == cost(&astar)));
    assert_eq!(work(&low_h), work(&greedy));

    let [bfs, astar] = panes("15-review", "fastest-maze");
    assert_eq!(work(&astar), work(&bfs));
}

#[test]
fn fewer_nodes_mean_less_work_and_lost_ways() {
    let [fine, coarse, waypoints] = panes("03-search-area", "together");
    assert!(work(&waypoints) < work(&coarse) && work(&coarse) < work(&fine));
    assert!(is_cheapest(&fine) && cost(&fine) < cost(&coarse).min(cost(&waypoints)));
    let [[before], [after]] = ["few", "door"].map(|stop| panes("03-search-area", stop));
    assert!(is_cheapest(&before) && !is_cheapest(&after) && before["path"] == after["path"]);
}

#[test]
fn best_first_recovers_where_local_best_is_stuck() {
    let [[best], [local]] = ["found", "stuck"].map(|stop| panes("05-best-first", stop));
    assert!(best["taken"][1] == local["taken"][1] && best["path"][1] != best["taken"][1]);
    assert!(number(&best["nodes"]["P"]["h"]) > 0);
    assert_eq!(local["verdict"]["quality"], "missed");
}

#[test]
fn on_the_road_map_greedy_is_quicker_and_wrong() {
    let [[astar], [greedy]] = ["found", "greedy"].map(|stop| panes("07-road-map", stop));
    assert!(is_cheapest(&astar) && cost(&astar) < cost(&greedy) && work(&greedy) < work(&astar));
}
