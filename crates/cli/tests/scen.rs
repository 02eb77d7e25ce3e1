mod support;

use serde_json::json;
use support::stepstar;

#[test]
fn published_lengths_agree_with_no_path_and_start_on_goal_among_them() {
    let ran = stepstar(&["scen", "yard.map.scen", "--json"], "");
    assert_eq!((ran.status, ran.json()), (0, json!({"problems": 4, "mismatches": 0})));
}

#[test]
fn a_difference_is_listed_and_fails() {
    let ran = stepstar(&["scen", "yard.map.scen", "--moves", "4"], "");
    let wanted =
        "Line 3: (1,1) to (4,6): published 7.41421, found 8\nProblems: 4. Mismatches: 1.\n";
    assert_eq!((ran.status, ran.out.as_str()), (1, wanted));
}

#[test]
fn a_bad_line_is_refused_with_its_number() {
    for (line, cause) in [
        ("0 yard.map 6 4 0 0 3", "line 2: expected bucket"),
        ("0 yard.map 6 4 0 0 4 0 3", "line 2: the goal is on a wall"),
        ("0 yard.map 6 4 0 0 9 0 3", "line 2: 9,0 is outside the map"),
        ("0 yard.map 4 6 0 0 3 0 3", "line 2: this problem is for \"yard.map\""),
        ("0 lost.map 6 4 0 0 3 0 3", "line 2: its map: lost.map"),
    ] {
        let text = format!("version 1.0\n{line}\n0 yard.map 6 4 0 0 3 0 3");
        stepstar(&["scen", "-"], text).assert_refused(cause);
    }
    stepstar(&["scen", "spider.txt"], "").assert_refused("not a .scen file");
    stepstar(&["run", "yard.map.scen"], "").assert_refused("use stepstar scen");
}
