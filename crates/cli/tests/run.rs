mod support;

use serde_json::{Value, json};
use support::{CASES, command, stepstar};

/// The command may give more keys than a case names.
fn assert_holds(found: &Value, wanted: &Value, place: &str) {
    match (found, wanted) {
        (_, Value::Object(keys)) => {
            for (key, value) in keys {
                assert_holds(&found[key], value, &format!("{place}.{key}"));
            }
        }
        (Value::Array(found), Value::Array(wanted)) => {
            assert_eq!(found.len(), wanted.len(), "{place}");
            for (index, (found, wanted)) in found.iter().zip(wanted).enumerate() {
                assert_holds(found, wanted, &format!("{place}[{index}]"));
            }
        }
        (_, Value::Number(number)) => assert_eq!(found.as_f64(), number.as_f64(), "{place}"),
        _ => assert_eq!(found, wanted, "{place}"),
    }
}

#[test]
fn every_case_passes_step_for_step() {
    let text = std::fs::read_to_string(format!("{CASES}/expected.json")).unwrap();
    let cases: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let flags = case["flags"].as_object().unwrap().iter();
        let flags: Vec<_> = flags.map(|(k, v)| format!("--{k}={}", v.as_str().unwrap())).collect();
        let mut arguments = vec!["run", case["file"].as_str().unwrap(), "--steps"];
        arguments.extend(flags.iter().map(String::as_str));
        assert_eq!(stepstar(&arguments, "").status, 0, "{arguments:?}");
        arguments.push("--json");
        assert_holds(&stepstar(&arguments, "").json(), &case["expect"], &arguments.join(" "));
    }
}

#[test]
fn without_a_path_the_cost_is_null_and_steps_come_only_when_asked() {
    let found = stepstar(&["run", "squeeze.txt", "--json"], "").json();
    let wanted = json!({"outcome": "no-path", "cost": null, "path": [], "expanded": 1, "generated": 1, "peakOpen": 0});
    assert_eq!(found, wanted);
}

#[test]
fn coords_change_how_positions_are_read_and_shown() {
    let ran = stepstar(&["run", "-", "--coords", "xy0", "--goal", "2,0", "--json"], "S..\n###");
    assert_eq!(ran.json()["path"], json!(["0,0", "1,0", "2,0"]));
}

#[test]
fn people_get_the_map_the_lists_and_the_truth_about_the_cost() {
    let ran = stepstar(&["run", "greedy-trap.txt", "--algorithm", "greedy", "--steps"], "");
    assert!(
        ran.out.starts_with("Step 1: (1,1)  s=0 h=3\n  OPEN    (1,2):2 (2,1):3\n  CLOSED  (1,1)\n")
    );
    assert!(ran.out.contains("1  S * * * .\n2  . # # # *\n"), "{}", ran.out);
    assert!(ran.out.contains("cost 5. The cheapest costs 4."));
}

#[test]
fn an_ambiguous_matrix_needs_a_legend() {
    let matrix = "2 1 0\n0 1 3";
    stepstar(&["run", "-"], matrix).assert_refused("0, 1, 2, 3");
    let legend = "0=wall,1=ground,2=start,3=goal";
    assert_eq!(stepstar(&["run", "-", "--legend", legend, "--json"], matrix).json()["cost"], 2);
    let costs = ["run", "-", "--legend", "costs", "--start", "1,1", "--goal", "2,3", "--json"];
    assert_eq!(stepstar(&costs, matrix).json()["cost"], 4);
}

#[test]
fn bad_input_names_the_file_the_line_and_the_cause() {
    stepstar(&["run", "-"], "S..\n.G\n").assert_refused("standard input: line 2: this row has 2");
    stepstar(&["run", "lab-matrix.txt"], "").assert_refused("lab-matrix.txt: no start is given");
    stepstar(&["run", "absent.txt"], "").assert_refused("absent.txt: ");
    stepstar(&["run", "spider.txt", "--start", "4,4"], "").assert_refused("start is on a wall");
    stepstar(&["run", "spider.txt", "--goal", "9,9"], "").assert_refused("outside the map");
    stepstar(&["run", "spider.txt", "--weight", "-1"], "").assert_refused("is negative");
    stepstar(&["run", "spider.txt", "--ties", "best"], "").assert_refused("oldest, newest, low-h");
    stepstar(&["run", "-"], b"\x89PNG\r\n\x1a\n\0\0").assert_refused("not text");
    stepstar(&["run", "-"], vec![b'.'; 33 << 20]).assert_refused("32 MB");
}

#[test]
fn gbk_is_chosen_and_never_guessed() {
    let graph = b"start \xbc\xd7\ngoal \xd2\xd2\n\xbc\xd7 -> \xd2\xd2\n";
    stepstar(&["run", "-"], graph).assert_refused("--encoding gbk");
    let ran = stepstar(&["run", "-", "--encoding", "gbk", "--json"], graph);
    assert_eq!(ran.json()["path"], json!(["甲", "乙"]));
}

#[test]
fn another_goal_sets_a_graphs_h_to_zero_and_says_so() {
    let ran = stepstar(&["run", "romania.graph", "--goal", "Sibiu", "--json", "--steps"], "");
    assert_eq!(ran.json()["steps"][0]["h"], 0);
    assert!(ran.err.contains("h is now 0"));
}

#[test]
fn a_scene_runs_with_its_own_options_unless_flags_change_them() {
    let scene = r#"{"stepstar": 1, "grid": ["S.", ".G"], "rules": {"moves": 4}}"#;
    assert_eq!(stepstar(&["run", "-", "--json"], scene).json()["cost"], 2);
    assert_eq!(stepstar(&["run", "-", "--json", "--moves", "8"], scene).json()["cost"], 1);
    assert_eq!(stepstar(&["run", "-", "--json", "--pane", "2"], scene).json()["expanded"], 3);
}

#[test]
fn names_cannot_steer_the_terminal() {
    let graph = "start \"\x1b[2J\u{9b}\"\ngoal B\n\"\x1b[2J\u{9b}\" -> B";
    for (arguments, input) in [
        (&["run", "-", "--steps"][..], graph),
        (&["run", "-", "--steps", "--json"], graph),
        (&["run", "-"], "S.\x1b\n..G"),
        (&["run", "\x1b[2J"], ""),
    ] {
        let ran = stepstar(arguments, input);
        let all = ran.out + &ran.err;
        assert!(all.contains("1b") && !all.contains(['\x1b', '\u{9b}']), "{all:?}");
    }
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    let mut child = command(&["run", "-", "--steps"]).spawn().unwrap();
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), b"S..G").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
