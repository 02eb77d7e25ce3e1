use std::fmt::Write;

use proptest::prelude::*;
use stepstar_formats::{ReadError, graph, read};
use stepstar_search::{Decimal, Edge, Graph, Problem, Vertex, World};

fn problem(text: &str, name: Option<&str>) -> Result<Problem, ReadError> {
    Ok(read(text, name, None)?.draft()?.finish()?.problem)
}

#[test]
fn spacing_case_comments_and_repeats_change_nothing() {
    let clean = problem("start S\ngoal G\nS -> A 1\nA -- G 2.5\nh A 2", None).unwrap();
    for text in [
        "# Roads\r\nS->A\r\n\r\nA--G\t2.50 # toll\r\nH A 2\r\nSTART S\r\nGoal \"G\"",
        "start: S\ngoal = G\nS -> A: 1;\nA -- G, 2.5\nh A = 2",
        "start：S\ngoal：G\nS->A:1,\nA--G，2.5\nh A：2",
        "h A 2\nstart S\ngoal “G”\nS → A\nS -> A 1\nA <-> G 2.5\nG -> A 2.5\nh A 2",
    ] {
        assert_eq!(problem(text, None).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_fault_is_refused_with_its_line() {
    for (line, message) in [
        ("G -> S -1", "cost \"-1\" is negative"),
        ("G -> S 0.0001", "cost \"0.0001\" has more than 3 decimals"),
        ("G -- S 2", "the edge from \"S\" to \"G\" has another cost on line 3"),
        ("G -> S 1,5", "cost \"1,5\" is not a number"),
        ("h X 1", "no node is named \"X\""),
        ("h X 1\nh Y 1", "no node is named \"X\""),
        (&format!("S -> {}", "长".repeat(201)), "this text is over the limit of 200"),
        ("start G", "there is a second start"),
        ("at S 1e99 0", "at \"1e99\" is not a number"),
        ("New York -> S", "expected an edge"),
        ("\"New York -> S", "a quote is not closed"),
    ] {
        let error = problem(&format!("start S\ngoal G\nS -> G\n{line}"), None).unwrap_err();
        assert!(error.to_string().starts_with(&format!("line 4: {message}")), "{error}");
    }
}

#[test]
fn edges_without_arrows_are_not_taken_for_a_matrix() {
    for text in ["S A 1\nA G 2", "S-A 1\n\nA-G 2.5\n", "北京,天津,120\n天津,济南,300"] {
        let error = problem(text, None).unwrap_err();
        assert!(error.to_string().starts_with("line 1: expected an edge"), "{error}");
    }
}

#[test]
fn a_name_keeps_the_punctuation_between_its_numbers() {
    let ends = "start (1,2)\ngoal 10:30\n";
    let quoted = problem(&format!("{ends}\"(1,2)\" -> \"10:30\" 4"), None).unwrap();
    assert_eq!(problem(&format!("{ends}(1,2) -> 10:30: 4"), None), Ok(quoted));
}

#[test]
fn the_node_past_the_limit_is_refused_at_once() {
    let mut text = String::new();
    (0..20_000).for_each(|n| writeln!(text, "{n} -> {}", n + 1).unwrap());
    assert_eq!(problem(&text, None).unwrap_err().line, Some(Graph::MAX_NODES));
}

fn graphs() -> impl Strategy<Value = Graph> {
    let decimal = || (0..5000_u32).prop_map(Decimal::from_thousandths);
    let at = prop::option::weighted(0.2, [-1e4..1e4, -1e4..1e4]);
    let vertices =
        prop::collection::btree_map("[-h>#\"“”\\\\ \n\r甲→]{0,4}|start|at", (decimal(), at), 1..6);
    let edges = prop::collection::vec((0..6_u32, 0..6_u32, decimal(), any::<bool>()), 0..9);
    (vertices, edges).prop_map(|(vertices, wanted)| {
        let count = vertices.len() as u32;
        let mut edges: Vec<Edge> = Vec::new();
        for (from, to, cost, both_ways) in wanted {
            let (from, to) = (from % count, to % count);
            if !edges.iter().any(|e| [(from, to), (to, from)].contains(&(e.from, e.to))) {
                edges.push(Edge { from, to, cost, both_ways });
            }
        }
        let vertices = vertices.into_iter().map(|(name, (h, at))| Vertex { name, h, at });
        Graph::new(vertices.collect(), edges).unwrap()
    })
}

proptest! {
    #[test]
    fn a_written_graph_reads_back_exactly(graph in graphs()) {
        let goal = graph.vertices().len() as u32 - 1;
        let back = problem(&graph::write(&graph, 0, goal).join("\n"), Some("a.graph")).unwrap();
        prop_assert_eq!((back.world, back.start, back.goal), (World::from(graph), 0, goal));
    }
}
