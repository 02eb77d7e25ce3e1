//! Searches hand their memory on and ready it in slices, and a trace grows only with its search.

use stepstar_search::{Algorithm, Grid, Method, Problem, Rules, Size, Solution, Status, Trace};

fn open_ground(width: u32, height: u32, start: u32, goal: u32) -> Problem {
    let world = Grid::new(Size::new(width, height).unwrap()).into();
    Problem { world, rules: Rules::default(), start, goal }
}

fn with_fresh_memory(problem: &Problem, method: &Method) -> Solution {
    let search = || problem.search(method).unwrap().finish().clone();
    std::thread::scope(|threads| threads.spawn(search).join().unwrap())
}

#[test]
fn a_search_dropped_at_any_slice_leaves_nothing_for_the_next() {
    let problems = [
        open_ground(90, 70, 3000, 3333),
        open_ground(40, 30, 0, 1199),
        open_ground(95, 95, 9, 500),
    ];
    for slices in [1, 2, 5, 30, 200] {
        for &algorithm in Algorithm::ALL {
            for (first, second) in [(0, 1), (1, 2), (2, 0), (0, 0)] {
                let (method, problem) = (Method::from(algorithm), &problems[second]);
                let mut dropped = problems[first].search(&method).unwrap();
                for _ in 0..slices {
                    dropped.work(8);
                }
                drop(dropped);
                let mut search = problem.search(&method).unwrap();
                while search.work(50).is_none() {}
                assert_eq!(search.finish(), &with_fresh_memory(problem, &method));
            }
        }
    }
}

#[test]
fn a_slice_of_work_on_a_large_map_only_readies_memory_at_first() {
    let problem = open_ground(2048, 2048, 0, 9);
    let mut search = problem.search(&Algorithm::Bidirectional.into()).unwrap();
    assert!(search.work(4096).is_none());
    assert_eq!((search.effort().expanded, search.effort().generated), (0, 2));
    assert_eq!(search.finish().path.len(), 10);
}

#[test]
fn a_trace_takes_at_most_48_bytes_a_reached_tile_on_the_largest_map() {
    let middle = 1000 * 2048 + 1000;
    let problem = open_ground(2048, 2048, middle, middle + 100);
    let mut trace = Trace::new(&problem, &Algorithm::Bfs.into()).unwrap();
    trace.record(u32::MAX);
    trace.seek(u32::MAX);
    let reached = trace.effort().generated as usize;
    assert!(reached < 50_000 && trace.bytes() <= 48 * reached, "{} for {reached}", trace.bytes());
}

#[test]
fn a_row_of_statuses_is_that_of_each_tile() {
    for (width, height) in [(1, 40), (15, 17), (16, 16), (37, 21)] {
        let problem = open_ground(width, height, width * height / 2, 0);
        let mut trace = Trace::new(&problem, &Algorithm::Bidirectional.into()).unwrap();
        trace.record(u32::MAX);
        trace.seek(trace.steps() - 2);
        let listed = |node| match node {
            _ if trace.open(0..u32::MAX).contains(&node) => Status::Open,
            _ if trace.closed(0..u32::MAX).contains(&node) => Status::Closed,
            _ => Status::Unseen,
        };
        let cols: Vec<u32> = (0..width).collect();
        for row in 0..2 * height {
            let mut statuses = vec![Status::Discarded; cols.len()];
            trace.statuses_in_row(row, &cols, &mut statuses);
            assert!(cols.iter().map(|col| listed(row * width + col)).eq(statuses));
        }
    }
}
