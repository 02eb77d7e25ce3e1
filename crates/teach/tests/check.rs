//! The checker against programs written without the engine: right, corrupted and faulty.

mod support;

use fastrand::Rng;
use stepstar_search::{Algorithm, Coords, Corners, Cost, Diagonal, Method, Problem, Rules};
use stepstar_teach::check::{Bug, Fault, Habit, Listing, Marking, check};
use stepstar_teach::{Refusal, TeachError};
use support::{Maze, Student, print, setting};

use Algorithm::{AStar, Bfs, Dfs, Dijkstra, Greedy, LocalBest};

const LECTURE: [Algorithm; 6] = [AStar, Dijkstra, Greedy, Bfs, Dfs, LocalBest];
const SPIDER: &str = include_str!("../../../tests/cases/spider.txt");
const SHORTCUT: &str = include_str!("../../../tests/cases/shortcut.graph");
const INCONSISTENT: &str = include_str!("../../../tests/cases/inconsistent.graph");
const ROMANIA: &str = include_str!("../../../tests/cases/romania.graph");

fn judge(problem: &Problem, algorithm: Algorithm, listing: Listing, text: &str) -> Marking {
    check(problem, &algorithm.into(), Coords::Rc1, listing, text).unwrap()
}

fn judge_on(file: &str, listing: Listing, text: &str) -> Marking {
    judge(&setting(file, &[]).0, AStar, listing, text)
}

#[test]
fn a_correct_program_is_accepted_whatever_its_ties_and_habits() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let (maze, algorithm) = (Maze::random(rng), LECTURE[seed as usize % 6]);
        let mut student = Student::correct(algorithm, rng.bool());
        student.prints_stale = rng.bool();
        if matches!(algorithm, Bfs | Dfs) {
            student.marks_on_push = algorithm == Bfs || rng.bool();
            student.stops_on_generate = rng.bool();
        }
        let problem = maze.problem(student.diagonals);
        let output = student.run(&maze, rng);
        for (listing, mut tiles) in [(Listing::Order, output.order), (Listing::Path, output.path)] {
            if tiles.len() > 2 && rng.bool() {
                tiles.remove(0);
            }
            tiles.pop_if(|last| *last == maze.goal && rng.bool());
            if listing == Listing::Path && rng.bool() {
                tiles.reverse();
            }
            if !tiles.is_empty() {
                let marking = judge(&problem, algorithm, listing, &print(&tiles));
                assert!(marking.is_valid(), "{seed} {listing:?} {marking:?}");
            }
        }
    }
}

#[test]
fn a_corrupted_order_is_caught_at_that_step() {
    let mut caught = 0;
    for seed in 0..900 {
        let rng = &mut Rng::with_seed(seed);
        let (maze, algorithm) = (Maze::random(rng), LECTURE[seed as usize % 6]);
        // With 4 moves no tile is met twice on the way down, so both kinds of DFS agree there.
        let student = Student::correct(algorithm, algorithm != Dfs && rng.bool());
        let problem = maze.problem(student.diagonals);
        let mut output = student.run(&maze, rng);
        let at = rng.usize(..output.order.len());
        let wrong = (rng.i64(0..maze.rows.len() as i64), rng.i64(0..maze.rows[0].len() as i64));
        if at == 0 || wrong == maze.goal || output.order[..at].contains(&wrong) {
            continue;
        }
        if output.tied[at].contains(&wrong) {
            continue;
        }
        output.order[at] = wrong;
        let marking = judge(&problem, algorithm, Listing::Order, &print(&output.order));
        let failure = marking.failure.unwrap_or_else(|| panic!("{seed} was accepted"));
        let name = |&node: &u32| problem.world.label(node, Coords::Rc1).replace(',', ", ") + "\n";
        let allowed: Vec<String> = failure.allowed.iter().map(name).collect();
        if algorithm == Dfs {
            assert!(failure.step as usize > at, "{seed}");
        } else {
            assert_eq!(
                (failure.step as usize, failure.line),
                (at + 1, Some(at as u32 + 1)),
                "{seed}"
            );
            assert!(allowed.iter().all(|tile| print(&output.tied[at]).contains(tile)), "{seed}");
        }
        caught += usize::from(failure.step as usize == at + 1);
    }
    assert!(caught > 300, "{caught}");
}

#[test]
fn each_mistake_is_named_from_a_program_that_makes_it() {
    let right = Student::correct(AStar, true);
    let straight = Student::correct(AStar, false);
    let manhattan: fn(i64, i64) -> i64 = |down, right| 10 * (down.abs() + right.abs());
    let faults = [
        (Bug::FourMoves, true, straight),
        (Bug::EightMoves, false, right),
        (Bug::EightMoves, false, Student { h: Some(manhattan), reopens: false, ..right }),
        (
            Bug::StopsOnGenerate,
            true,
            Student { stops_on_generate: true, ..Student::correct(Dijkstra, true) },
        ),
        (Bug::NoUpdate, true, Student { updates: false, reopens: false, ..right }),
        (Bug::Manhattan, true, Student { h: Some(manhattan), ..right }),
        (Bug::Manhattan, true, Student { h: Some(manhattan), reopens: false, ..right }),
        (Bug::DropsS, true, Student::correct(Greedy, true)),
        (Bug::Queue, true, Student::correct(Bfs, true)),
        (Bug::DropsH, true, Student::correct(Dijkstra, true)),
        (Bug::MissingAbs, false, Student { h: Some(|a, b| 10 * (a + b)), ..straight }),
        (Bug::MissingAbs, false, Student { h: Some(|a, b| -10 * (a + b)), ..straight }),
        (Bug::MissingAbs, false, Student { h: Some(|a, b| 10 * (a + b).abs()), ..straight }),
    ];
    for (mistake, diagonals, student) in faults {
        // Beside a grid's goal h is exact, so stopping early shows only without h.
        let asked = if student.stops_on_generate { Dijkstra } else { AStar };
        let mut named = 0;
        for seed in 0..150 {
            let rng = &mut Rng::with_seed(seed);
            let maze = Maze::random(rng);
            let text = print(&student.run(&maze, rng).order);
            let marking = judge(&maze.problem(diagonals), asked, Listing::Order, &text);
            if !marking.is_valid() {
                assert!(marking.mistakes.contains(&mistake), "{mistake:?} {seed} {marking:?}");
                named += 1;
            }
        }
        assert!(named >= 3, "{mistake:?} showed only {named} times");
    }
}

/// How often `mistake` is named for what `wrong` prints, asked of the maze with this algorithm.
/// Where it is not, the answer must be valid or have another cause.
fn times_named(
    mistake: Bug,
    (algorithm, coords, listing): (Algorithm, Coords, Listing),
    wrong: impl Fn(&Maze, &mut Rng) -> (Problem, Vec<support::Tile>),
) -> usize {
    let is_named = |&seed: &u64| {
        let rng = &mut Rng::with_seed(seed);
        let (problem, tiles) = wrong(&Maze::random(rng), rng);
        let marking = check(&problem, &algorithm.into(), coords, listing, &print(&tiles)).unwrap();
        assert!(marking.is_valid() || !marking.mistakes.is_empty(), "{mistake:?} {seed}");
        marking.mistakes.contains(&mistake)
    };
    (0..100).filter(is_named).count()
}

#[test]
fn a_stack_a_wrong_origin_and_the_other_listing_are_named() {
    let order_of = |student: Student| {
        move |maze: &Maze, rng: &mut Rng| (maze.problem(false), student.run(maze, rng).order)
    };
    let right = Student::correct(AStar, false);
    for marks_on_push in [false, true] {
        let pops_last = Student { marks_on_push, ..Student::correct(Dfs, false) };
        let asked = (Bfs, Coords::Rc1, Listing::Order);
        assert!(times_named(Bug::Stack, asked, order_of(pops_last)) > 50);
    }
    assert!(times_named(Bug::OneBased, (AStar, Coords::Rc0, Listing::Order), order_of(right)) > 70);
    let solved = |maze: &Maze, rng: &mut Rng| {
        let mut mazes = std::iter::successors(Some(maze.clone()), |_| Some(Maze::random(rng)));
        let has_path = |maze: &Maze| !right.run(maze, &mut Rng::with_seed(0)).path.is_empty();
        let maze = mazes.find(has_path).unwrap();
        order_of(right)(&maze, rng)
    };
    assert!(times_named(Bug::IsOrder, (AStar, Coords::Rc1, Listing::Path), solved) > 40);
}

#[test]
fn a_sound_program_for_other_rules_is_told_so() {
    let asked = (AStar, Coords::Rc1, Listing::Order);
    let right = Student::correct(AStar, true);
    let under = |student: Student, change: fn(&mut Rules)| {
        move |maze: &Maze, rng: &mut Rng| {
            let mut problem = maze.problem(true);
            change(&mut problem.rules);
            (problem, student.run(maze, rng).order)
        }
    };
    let squeezes = under(right, |rules| rules.corners = Corners::Avoid);
    assert!(times_named(Bug::OtherCorners, asked, squeezes) > 30);
    let counts_14 = under(right, |rules| rules.diagonal = Diagonal::One);
    assert!(times_named(Bug::OtherDiagonal, asked, counts_14) > 5);
    let steps: fn(i64, i64) -> i64 = |down, right| 10 * down.abs().max(right.abs());
    let counts_steps = under(Student { h: Some(steps), ..right }, |_| ());
    assert!(times_named(Bug::OtherHeuristic, asked, counts_steps) > 10);
}

#[test]
fn what_is_printed_beside_an_answer_does_not_spoil_it() {
    let map = "0 0 1 0 0 0 0\n".repeat(7);
    let nested = format!("[{}]\n", ["[0, 0, 1, 0, 0, 0, 0]"; 7].join(", "));
    for (head, each) in [
        (map.as_str(), "(@)"),
        (nested.as_str(), "(@)"),
        ("地图大小：(7, 7)\n", "(@)"),
        ("", "扩展 (@)\n  加入邻居 (7,7)"),
        ("", "扩展 (@)\r(7,7) 加入open表"),
        ("", "当前节点：(@)\n开放列表：[(7,7), (1,1)]"),
        ("", "从 OPEN 表取出 (@)，邻居：(7,7)"),
        ("", "(@) 加入 CLOSED 表\n(7,7) 加入 OPEN 表"),
        ("", "(@) neighbours: (7,7) (1,1)"),
        ("", "Pop from queue: (@)\n  push (7,7)\nQueue: [(7,7)]"),
    ] {
        let output = |method: Method, coords| {
            let order = spider_order(&method, coords);
            let lines: Vec<_> = order.iter().map(|name| each.replace('@', name)).collect();
            judge_on(SPIDER, Listing::Order, &format!("{head}{}", lines.join("\n")))
        };
        let right = output(Method::default(), Coords::Rc1);
        assert!(right.is_valid() && right.trail.len() == 21, "{head}{each}: {right:?}");
        assert_eq!(output(Method::default(), Coords::Rc0).mistakes, [Bug::ZeroBased], "{each}");
        assert!(output(Dijkstra.into(), Coords::Rc1).mistakes.contains(&Bug::DropsH), "{each}");
    }
    let both = "搜索路径：(6,5) (5,6) (5,5)\n最短路径：(6,5) (5,4) (4,3) (3,4) (2,5) (2,6) (2,7)";
    assert!(judge_on(SPIDER, Listing::Path, both).is_valid());
    let on_graph = "扩展 S\n加入 G\n加入 A\n扩展 A\n更新 G\n扩展 G";
    assert!(judge_on(SHORTCUT, Listing::Order, on_graph).is_valid());
}

#[test]
fn the_course_mistakes_are_named_from_their_paths() {
    let manhattan = include_str!("../../../tests/cases/manhattan.txt");
    let trap = include_str!("../../../tests/cases/greedy-trap.txt");
    for (file, option, mistake) in [
        (SHORTCUT, ("goal-test", "generate"), Bug::StopsOnGenerate),
        (SHORTCUT, ("revisit", "never"), Bug::NoUpdate),
        (SHORTCUT, ("algorithm", "bfs"), Bug::Queue),
        (INCONSISTENT, ("revisit", "update"), Bug::NoReopen),
        (manhattan, ("heuristic", "manhattan"), Bug::Manhattan),
        (trap, ("algorithm", "greedy"), Bug::DropsS),
    ] {
        let diagonal = ("diagonal", if file == manhattan { "sqrt2" } else { "1" });
        let (problem, faulty) = setting(file, &[diagonal, option]);
        let path = problem.search(&faulty).unwrap().finish().path.clone();
        let text: Vec<_> = path.iter().map(|&n| problem.world.label(n, Coords::Rc1)).collect();
        let marking = judge(&problem, AStar, Listing::Path, &text.join(" -> "));
        assert!(marking.mistakes.contains(&mistake), "{mistake:?} {marking:?}");
        assert!(matches!(marking.failure.unwrap().fault, Fault::Costlier { .. }));
        // The same path is right where that very search was asked for.
        assert!(
            check(&problem, &faulty, Coords::Rc1, Listing::Path, &text.join(" "))
                .unwrap()
                .is_valid()
        );
    }
    assert!(judge_on(INCONSISTENT, Listing::Order, "S B A G").mistakes.contains(&Bug::NoReopen));
    assert!(judge_on(INCONSISTENT, Listing::Order, "S B A B G").is_valid());
}

fn spider_order(method: &Method, coords: Coords) -> Vec<String> {
    let problem = setting(SPIDER, &[]).0;
    problem.search(method).unwrap().map(|step| problem.world.name(step.node, coords)).collect()
}

#[test]
fn other_coordinates_are_named_alone_and_with_a_mistake() {
    for (coords, mistakes) in [
        (Coords::Rc0, vec![Bug::ZeroBased]),
        (Coords::Xy1, vec![Bug::Swapped]),
        (Coords::Xy0, vec![Bug::Swapped, Bug::ZeroBased]),
    ] {
        let text = spider_order(&Method::default(), coords).join(" ");
        let marking = judge_on(SPIDER, Listing::Order, &text);
        assert_eq!((marking.coords, marking.mistakes), (Some(coords), mistakes));
    }
    let text = spider_order(&Dijkstra.into(), Coords::Rc0).join(" ");
    let marking = judge_on(SPIDER, Listing::Order, &text);
    assert_eq!(marking.mistakes, [Bug::ZeroBased, Bug::Queue, Bug::DropsH]);
}

#[test]
fn an_order_reads_the_same_however_it_is_printed() {
    let order = spider_order(&Method::default(), Coords::Rc1);
    let expected = judge_on(SPIDER, Listing::Order, &order.join(" ")).trail;
    assert_eq!(expected.len(), 21);
    for (head, each, between, tail) in [
        ("", "(R,C)", " ", ""),
        ("\u{feff}", "R C", "\r\n", "\r\n\r\n"),
        ("[", "[R, C]", ", ", "]"),
        ("[\n", "  [\n    R,\n    C\n  ]", ",\n", "\n]"),
        ("[", "[R C]", "\n ", "]"),
        ("", "R,C", "->", ""),
        ("", "R,C", "-", ""),
        ("", "R,C", ",", ""),
        ("", "(R, C)", " → ", ""),
        ("扩展顺序：", "（R，C）", "、", "\n共扩展 21 个节点，代价 6"),
        ("row,col\n", "R,C", "\n", ""),
        ("", "\"R\";\"C\";;", "\n", ""),
        ("Lab 3 2024\nstart (6,5) goal (2,7)\n", "(R,C)", "\n", "\nExpanded 21 nodes (0.5 ms)"),
        ("", "Step #: (R, C) s=1 h=3 c=4", "\n", ""),
        ("", "Step #: R C", "\n", ""),
        ("", "#. R,C", "\n", ""),
        ("", "expand x=R, y=C", "\n", ""),
        ("", "Node(row=R, col=C, f=4.5)", "\n", ""),
        ("", "(R,C) (h=3, c=4)", "\n", ""),
        ("", "(4, (R, C))", "\n", ""),
        ("[", "(np.int64(R), np.int64(C))", ", ", "]"),
        ("", "[R][C]", " ", ""),
        ("", "R.000e+00 C.000e+00", "\n", ""),
        ("{", "{R.0, C.0}", ",", "}"),
        ("[", "{\"row\": R, \"col\": C}", ",", "]"),
        ("", "take (R,C), OPEN: [(1,1), (1,2)]", "\n", "\nPath:\n(6,5) (1,1)"),
    ] {
        let lines = order.iter().zip(1..).map(|(name, step)| {
            let (row, col) = name.split_once(',').unwrap();
            let numbered = each.replace('#', &step.to_string());
            numbered.replace('R', row).replace('C', col)
        });
        let text = format!("{head}{}{tail}", lines.collect::<Vec<_>>().join(between));
        let marking = judge_on(SPIDER, Listing::Order, &text);
        assert!(marking.is_valid() && marking.habits.is_empty(), "{each}: {marking:?}");
        assert_eq!(marking.trail, expected, "{each}");
    }
}

#[test]
fn names_read_the_same_however_they_are_printed() {
    let texts = [
        "S A G",
        "['S', 'A', 'G']",
        "S-A-G",
        "Ｓ→Ａ→Ｇ",
        "s, a, g",
        "SAG",
        "[S0, A1, G2]",
        "Order of A* search:\n1. S\n2. A\n3. G\ncost: 2",
        "expand S g=0\nexpand A g=1\nexpand G g=2",
        "From S to G\nS\nA\nG",
        "OPEN=[S0]; CLOSED=[]\nOPEN=[G3]; CLOSED=[A1,S0]\nOPEN=[]; CLOSED=[G2,A1,S0]",
    ];
    for text in texts {
        assert!(judge_on(SHORTCUT, Listing::Order, text).is_valid(), "{text}");
    }
    let wrong = judge_on(SHORTCUT, Listing::Order, "S\nX\nG").failure.unwrap();
    assert_eq!(
        (wrong.fault, wrong.written, wrong.line),
        (Fault::NoSuchNode, Some("X".into()), Some(2))
    );
    let problem = setting(ROMANIA, &[]).0;
    let path = problem.search(&Method::default()).unwrap().finish().path.clone();
    let names: Vec<_> = path.iter().map(|&n| problem.world.name(n, Coords::Rc1)).collect();
    assert_eq!(judge_on(ROMANIA, Listing::Path, &names.join(" ")).cost, Some(Cost::whole(418)));
}

#[test]
fn a_path_is_found_among_headings_and_summaries() {
    let path = "(6,5) (5,4) (4,3) (3,4) (2,5) (2,6) (2,7)";
    for text in [
        format!("Path from (6,5) to (2,7): {path}"),
        format!("从（6，5）到（2，7）的路径：\n{path}"),
        format!("{path}\nFound a path from (6,5) to (2,7)\nPath cost: 6"),
        format!("(6,5) (5,6) (5,5)\nGoal reached! Path: {path}"),
        format!("Path length: 6, path: {path}"),
    ] {
        assert_eq!(judge_on(SPIDER, Listing::Path, &text).cost, Some(Cost::whole(6)), "{text}");
    }
    for text in
        ["Path from S to G: S A G", "Path from S to G:\nS\nA\nG", "from S to A\nfrom A to G"]
    {
        assert!(judge_on(SHORTCUT, Listing::Path, text).is_valid(), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_rather_than_marked() {
    let (problem, method) = setting(SPIDER, &[]);
    let read = |text| check(&problem, &method, Coords::Rc1, Listing::Order, text);
    assert_eq!(read("Segmentation fault"), Err(TeachError::NoNodes));
    for text in ["6,5,0,4\n5,6,1,3", "6 5 4\n5 6 4", "(6,5,4)\n(5,6,4)"] {
        assert!(matches!(read(text), Err(TeachError::UnpairedNumbers { line: 1, .. })), "{text}");
    }
}

#[test]
fn faults_name_their_step_and_what_was_allowed() {
    let problem = setting(SPIDER, &[]).0;
    let node = |name| problem.world.find(name, Coords::Rc1).unwrap();
    let order = spider_order(&Method::default(), Coords::Rc1);
    let early = judge_on(SPIDER, Listing::Order, &order[..5].join(" ")).failure.unwrap();
    assert_eq!((early.step, early.fault), (6, Fault::Incomplete));
    let late = judge_on(SPIDER, Listing::Order, &(order.join(" ") + " 1,1")).failure.unwrap();
    assert_eq!((late.step, late.fault), (22, Fault::AfterEnd));
    let backwards: Vec<_> = order.into_iter().rev().collect();
    assert_eq!(judge_on(SPIDER, Listing::Order, &backwards.join(" ")).habits, [Habit::Backwards]);
    for (path, step, fault) in [
        ("6,5 5,5 4,5", 3, Fault::Refused { why: Refusal::Wall }),
        ("6,5 5,4 3,4 2,7", 3, Fault::NotANeighbour { from: node("5,4") }),
        ("(6,5) (-1,5)", 2, Fault::NoSuchNode),
        ("6,5 5,4 4,3", 4, Fault::Incomplete),
        ("6,5 5,4 6,5", 3, Fault::Loop),
        (
            "6,5 5,5 5,4 4,3 3,4 2,5 2,6 2,7",
            3,
            Fault::Costlier { cost: Cost::whole(2), least: Cost::ONE },
        ),
    ] {
        let failure = judge_on(SPIDER, Listing::Path, path).failure.unwrap();
        assert_eq!((failure.step, failure.fault), (step, fault), "{path}");
    }
    let path = "6,5 5,4 4,3 3,4 2,5 2,6 2,7";
    assert_eq!(judge_on(SPIDER, Listing::Order, path).mistakes, [Bug::IsPath]);
    assert!(judge_on("S#G\n.#.", Listing::Path, "no path").is_valid());
}

#[test]
fn no_text_panics() {
    let bits = [
        "(",
        ")",
        "[",
        "]",
        ",",
        " ",
        "\n",
        "-",
        "6",
        "5",
        "99999999999",
        ".",
        "S",
        "A",
        "=",
        "：",
        "路径",
        "open",
        "int",
        "pop",
        "邻居",
    ];
    let worlds = [setting(SPIDER, &[]), setting(SHORTCUT, &[])];
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let text: String = (0..rng.usize(..30)).map(|_| bits[rng.usize(..bits.len())]).collect();
        let (problem, method) = &worlds[rng.usize(..2)];
        let listing = if rng.bool() { Listing::Order } else { Listing::Path };
        if let Ok(Marking { failure: Some(failure), .. }) =
            check(problem, method, Coords::Rc1, listing, &text)
        {
            assert!(failure.step >= 2, "{text:?}");
        }
    }
}

#[test]
fn a_formula_that_other_rules_refuse_is_no_suspect() {
    let (problem, method) = setting(SPIDER, &[]);
    let method = Method { heuristic: "100000000".parse().unwrap(), ..method };
    let marking = check(&problem, &method, Coords::Rc1, Listing::Order, "(6,5) (1,1)").unwrap();
    assert_eq!(marking.failure.unwrap().step, 2);
}
