use stepstar_formats::{Cause, ReadError, read};
use stepstar_search::Coords;

fn picked(text: &str, name: Option<&str>) -> Result<String, ReadError> {
    let mut draft = read(text, name, None)?.draft()?;
    draft.pick_ends()?;
    let problem = draft.finish()?.problem;
    Ok([problem.start, problem.goal].map(|end| problem.world.name(end, Coords::Rc1)).join(" "))
}

#[test]
fn missing_ends_are_connected_and_far_apart() {
    for (text, ends) in [
        ("..#....", "1,4 1,7"),
        ("..S#...", "1,3 1,1"),
        ("...#G..", "1,7 1,5"),
        ("#.#", "1,2 1,2"),
        ("0 1 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0", "1,1 5,5"),
        ("A -- S\nS -- G\nG -- B", "S G"),
        ("A -> B\nB -> C\nD -> C", "A C"),
        ("goal C\nA -> B\nB -> C\nC -> D", "A C"),
    ] {
        assert_eq!(picked(text, None).as_deref(), Ok(ends), "{text}");
    }
    assert_eq!(picked("BA.A", Some("a.board")).as_deref(), Ok("1,2 1,4"));
    assert_eq!(picked("##", None), Err(Cause::NoEnds.into()));
}

#[test]
fn a_map_of_a_quarter_of_a_million_islands_gets_ends() {
    let islands = format!("{}\n{}\n", ".#".repeat(512), "#".repeat(1024)).repeat(511);
    let text = islands + &"#".repeat(1021) + "...";
    assert_eq!(picked(&text, None).as_deref(), Ok("1023,1022 1023,1024"));
}
