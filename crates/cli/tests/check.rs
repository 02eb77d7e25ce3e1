//! `stepstar check`, run as a teacher would.

mod support;

use serde_json::{Value, json};
use support::stepstar;

#[test]
fn an_answer_gives_one_line_of_json_and_a_status() {
    let right = stepstar(&["check", "spider.txt", "answers/right.txt", "--json"], "");
    assert_eq!((right.status, &right.json()["valid"]), (0, &json!(true)));
    let wrong = stepstar(&["check", "spider.txt", "-", "--json"], "（6，5）（5，6）（6，6）");
    let row = wrong.json();
    assert_eq!((wrong.status, &row["step"], &row["node"]), (1, &json!(3), &json!("6,6")));
    assert_eq!(row["allowed"], json!(["5,5", "5,4"]));
}

#[test]
fn options_and_coordinates_set_the_task() {
    let zero = stepstar(&["check", "spider.txt", "answers/from-zero.txt", "--coords", "rc0"], "");
    assert_eq!(zero.status, 0);
    let path = ["check", "shortcut.graph", "-", "--path", "--json"];
    assert_eq!(stepstar(&path, "G <- S").json()["cheapest"], 2);
    assert_eq!(stepstar(&[&path[..], &["--algorithm", "bfs"]].concat(), "G <- S").status, 0);
    stepstar(&["check", "spider.txt", "-", "--weight", "x"], "").assert_refused("weight");
}

#[test]
fn an_unreadable_file_does_not_stop_the_rest() {
    let ran = stepstar(&["check", "spider.txt", "missing.txt", "-", "answers", "--json"], "oops");
    let rows: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let valid: Vec<_> = rows.iter().map(|row| row["valid"] == true).collect();
    assert_eq!((ran.status, valid), (2, vec![false, false, false, true, false, false]));
    assert!(rows[1]["error"].is_string() && ran.err.contains("missing.txt"));
    assert_eq!(
        (&rows[2]["mistakes"], &rows[4]["incomplete"]),
        (&json!(["zero-based"]), &json!(true))
    );
}

#[test]
fn csv_keeps_a_students_text_as_text() {
    let ran = stepstar(&["check", "shortcut.graph", "=张三.txt", "-", "--csv"], "S MAR1 G");
    assert!(
        ran.out.starts_with("\u{feff}file,result,step,node,allowed,note\r\n'=张三.txt,unreadable")
    );
    assert!(ran.out.contains("'-,wrong,2,'MAR1,A,"), "{}", ran.out);
}

#[test]
fn answers_are_tiles_whatever_the_search_area() {
    let ran = stepstar(&["check", "waypoints.json", "-", "--path"], "1,1 2,2 3,3 2,4 1,5");
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
}
