//! Exercises, attempts and their links.

use stepstar_formats::Scene;
use stepstar_search::{Algorithm, Coords, Cost, Fate, Moment, Node, Outcome, Trace};
use stepstar_teach::practice::{
    Attempt, Exercise, Feedback, Ground, Level, Question, Recipe, Reply, Slip, Tally, Task, Typed,
    worksheets,
};
use stepstar_teach::{Refusal, Score, TeachError};

use Algorithm::{AStar, Bfs, Dfs, Dijkstra, Greedy, LocalBest};

const SPIDER: &str = include_str!("../../../tests/cases/spider.txt");

fn attempt(text: &str, task: Task, fixed_ties: bool) -> Attempt {
    let scene =
        stepstar_formats::read(text, None, None).unwrap().draft().unwrap().finish().unwrap();
    Attempt::new(Exercise { scene, task, fixed_ties, recipe: None }).unwrap()
}

fn node(attempt: &Attempt, name: &str) -> Node {
    attempt.exercise().scene.problem.world.find(name, Coords::Rc1).unwrap()
}

fn pick(attempt: &mut Attempt, name: &str) -> Feedback {
    attempt.reply(Reply::Pick(node(attempt, name))).unwrap().clone()
}

fn score(attempt: &mut Attempt, [s, h, c]: [&str; 3]) -> Option<Feedback> {
    attempt.reply(Reply::Scores(Typed { s: s.into(), h: h.into(), c: c.into() })).cloned()
}

fn recipes(seeds: u32) -> impl Iterator<Item = Recipe> {
    let kinds = [Level::Easy, Level::Medium, Level::Hard].into_iter().flat_map(|level| {
        let algorithms = [AStar, Dijkstra, Greedy, Bfs, Dfs, LocalBest];
        [Ground::Grid, Ground::Graph].into_iter().flat_map(move |ground| {
            algorithms.map(|algorithm| Recipe { seed: 0, level, ground, algorithm })
        })
    });
    kinds.flat_map(move |recipe| (0..seeds).map(move |seed| Recipe { seed, ..recipe }))
}

#[test]
fn a_wrong_pick_is_told_why_and_any_tie_goes_on() {
    let mut work = attempt(SPIDER, Task::Next, false);
    assert_eq!(pick(&mut work, "6,5"), Feedback::Right { tied: 0 });
    let (own, best, least) = (Cost::whole(5), node(&work, "5,6"), Cost::whole(4));
    for (name, why) in [
        ("6,6", Refusal::Higher { score: Score::C, own, best, least }),
        ("6,5", Refusal::Closed),
        ("4,4", Refusal::Wall),
        ("1,1", Refusal::Unseen),
    ] {
        assert_eq!(pick(&mut work, name), Feedback::Refused { node: node(&work, name), why });
    }
    assert_eq!(work.reply(Reply::Hint), Some(&Feedback::HintScore { least }));
    assert_eq!(pick(&mut work, "5,4"), Feedback::Right { tied: 2 });
    assert_eq!(work.taken(), [node(&work, "6,5"), node(&work, "5,4")]);
    assert_eq!(work.tally(), Tally { right: 1, asked: 2, mistakes: 4, hints: 1, revealed: 0 });

    let mut strict = attempt(SPIDER, Task::Next, true);
    pick(&mut strict, "6,5");
    assert_eq!(pick(&mut strict, "5,4"), Feedback::TieRule { node: node(&work, "5,4"), best });
}

#[test]
fn wrong_scores_are_traced_to_their_slip() {
    let mut work = attempt("S.3.\n....\n...G", Task::Scores, false);
    let target = node(&work, "1,3");
    while !matches!(work.question(), Some(Question::Scores { node, .. }) if node == target) {
        work.reply(Reply::Reveal).unwrap();
    }
    for (typed, slip) in [
        (["3", "2", "5"], Slip::LastMoveOnly),
        (["2", "2", "4"], Slip::IgnoredTerrain),
        (["1", "2", "3"], Slip::ForgotMove),
        (["4.01", "2", "6"], Slip::WrongS),
        (["4", "3", "7"], Slip::CountedNoDiagonals),
        (["4", "2", "8"], Slip::WrongC),
    ] {
        assert_eq!(score(&mut work, typed), Some(Feedback::Miscounted { node: target, slip }));
    }
    assert_eq!(score(&mut work, ["4", "", "x"]), None);
    assert_eq!(score(&mut work, ["４", " 2.0", "4+2"]), Some(Feedback::Right { tied: 0 }));
}

#[test]
fn roots_may_be_typed_or_rounded() {
    let scene = r#"{"stepstar":1,"grid":["..G","S.."],"rules":{"diagonal":"sqrt2"}}"#;
    for typed in [["√2", "1", "1+√2"], ["1.41", "1", "2,4"], ["sqrt(2)", "1", "2.414"]] {
        let mut work = attempt(scene, Task::Scores, false);
        assert_eq!(score(&mut work, typed), Some(Feedback::Right { tied: 0 }));
    }
}

#[test]
fn the_whole_search_keeps_the_lists_and_hides_what_is_asked() {
    let mut work = attempt(include_str!("../../../tests/cases/shortcut.graph"), Task::Whole, false);
    let [s, a, g] = ["S", "A", "G"].map(|name| node(&work, name));
    pick(&mut work, "S");
    assert_eq!(work.moment(), Moment { step: 1, looked: Some(0) });
    assert_eq!(work.reply(Reply::Neighbours(vec![s])), Some(&Feedback::NotANeighbour { node: s }));
    work.reply(Reply::Neighbours(vec![a, g]));
    score(&mut work, ["3", "0", "3"]);
    assert_eq!(work.moment(), Moment { step: 1, looked: Some(1) });
    score(&mut work, ["1", "0", "1"]);
    pick(&mut work, "A");
    let (offered, previous) = (Some(Cost::whole(2)), Some(Cost::whole(3)));
    let missed = Feedback::Missed { node: g, fate: Fate::Improved, offered, previous };
    assert_eq!(work.reply(Reply::Neighbours(vec![])), Some(&missed));
    work.reply(Reply::Neighbours(vec![g]));
    let kept = Feedback::Miscounted { node: g, slip: Slip::KeptOldS };
    assert_eq!(score(&mut work, ["3", "0", "3"]), Some(kept));
    score(&mut work, ["2", "0", "2"]);
    pick(&mut work, "G");
    assert_eq!((work.question(), work.solution().unwrap().cost), (None, offered));
    assert_eq!((work.tally().right, work.tally().asked), (5, 8));
}

#[test]
fn levels_keep_their_promises() {
    for recipe in recipes(4) {
        let scene = recipe.scene().unwrap();
        let mut trace = Trace::new(&scene.problem, &scene.search.method).unwrap();
        trace.record(u32::MAX);
        assert_eq!(trace.solution().unwrap().outcome, Outcome::Found);
        assert!(recipe.steps().contains(&trace.steps()));
        let (mut tie, mut update) = (false, false);
        for step in 1..=trace.steps() {
            trace.seek(step);
            tie |= trace.tie().is_some() || !recipe.algorithm.is_ranked();
            update |= trace.neighbours().any(|near| near.fate == Fate::Improved);
        }
        assert!(tie || recipe.level == Level::Easy, "{recipe:?}");
        assert!(update || recipe.level != Level::Hard || !recipe.algorithm.uses_revisit());
    }
}

#[test]
fn levels_keep_their_promises_however_ties_are_broken() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for recipe in recipes(6).filter(|recipe| recipe.level != Level::Easy) {
        let scene = recipe.scene().unwrap();
        let Scene { problem, search, .. } = scene.clone();
        let exercise = Exercise { scene, task: Task::Next, fixed_ties: false, recipe: None };
        let mut direct = problem.clone();
        if let Some(size) = problem.world.size() {
            direct.world = stepstar_search::Grid::new(size).into();
        }
        let fewest = direct.search(&Bfs.into()).unwrap().finish().path.len();
        for _ in 0..8 {
            let mut work = Attempt::new(exercise.clone()).unwrap();
            let mut nodes: Vec<Node> = (0..problem.world.sites() as Node).collect();
            let mut tie = false;
            while work.question().is_some() {
                rng.shuffle(&mut nodes);
                let tied = nodes.iter().find_map(|&node| match work.reply(Reply::Pick(node)) {
                    Some(&Feedback::Right { tied }) => Some(tied),
                    _ => None,
                });
                tie |= tied.unwrap() > 0;
            }
            let mut replay = problem.search(&search.method).unwrap();
            let mut looks = work.taken().iter().flat_map(|&n| replay.choose(n).unwrap().neighbours);
            let update = looks.any(|near| matches!(near.fate, Fate::Improved | Fate::Moved));
            let by_cost = recipe.algorithm.uses_revisit();
            let promises_update =
                recipe.level == Level::Hard && (by_cost || recipe.algorithm == Dfs);
            assert!(tie && (update || !promises_update), "{recipe:?}");
            assert!(!by_cost || work.solution().unwrap().path.len() > fewest, "{recipe:?}");
        }
    }
}

#[test]
fn revealed_answers_are_right_and_every_attempt_survives_its_link() {
    for (recipe, task) in
        recipes(3).zip([Task::Next, Task::Scores, Task::Whole].into_iter().cycle())
    {
        let exercise = Exercise {
            scene: recipe.scene().unwrap(),
            task,
            fixed_ties: true,
            recipe: Some(recipe),
        };
        let mut shown = Attempt::new(exercise.clone()).unwrap();
        let mut work = Attempt::from_code(&Attempt::new(exercise).unwrap().to_code()).unwrap();
        while let Some(Feedback::Revealed { .. }) = shown.reply(Reply::Reveal) {}
        while let Some(Feedback::Revealed { answer }) = work.clone().reply(Reply::Reveal) {
            assert_eq!(work.reply(answer.clone()), Some(&Feedback::Right { tied: 0 }));
        }
        assert_eq!((shown.tally().right, shown.tally().asked), (0, work.tally().right));
        let handed_in = Attempt::from_code(&work.to_code()).unwrap();
        assert_eq!((handed_in.tally(), handed_in.question()), (work.tally(), None));
        assert_eq!(handed_in.turns().len(), work.turns().len());
    }
}

#[test]
fn a_link_cannot_carry_a_score_or_a_reply_that_does_not_fit() {
    let scene = Scene::to_compact_json(&attempt(SPIDER, Task::Next, false).exercise().scene);
    for (key, value) in [("score", 100.into()), ("replies", serde_json::json!([{"pick": "9,9"}]))] {
        let file =
            serde_json::json!({"scene": scene, "task": "next", "fixedTies": false, key: value});
        let code = stepstar_formats::code::pack("attempt", &file.to_string());
        assert_eq!(Attempt::from_code(&code).unwrap_err(), TeachError::BadLink);
    }
}

#[test]
fn worksheets_differ_and_are_of_like_length() {
    let recipe = Recipe { level: Level::Medium, ..Recipe::default() };
    let sheets: Vec<_> = worksheets(recipe).unwrap().take(30).collect();
    let codes: std::collections::HashSet<_> = sheets.iter().map(|s| s.scene.to_code()).collect();
    assert_eq!(codes.len(), 30);
    assert!(sheets.iter().all(|sheet| (8..=10).contains(&sheet.rows.len())));
}

#[test]
fn a_seed_always_gives_the_same_exercise() {
    let all: String = recipes(2).map(|recipe| recipe.scene().unwrap().to_compact_json()).collect();
    let digest =
        all.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(
        digest, 2_891_723_807,
        "printed worksheets name their seeds, so the generator must not change"
    );
}

#[test]
fn the_first_form_of_an_attempt_still_opens() {
    let work = Attempt::from_code(include_str!("attempt-v1.txt")).unwrap();
    assert_eq!((work.student.as_str(), work.tally().right, work.tally().asked), ("小明", 1, 2));
    let stored = r#"["小明",[{"pick":"6,5"},{"pick":"6,6"},{"pick":"5,4"}]]"#;
    assert_eq!(work.progress(), stored);
    assert_eq!(work.resumed(stored).unwrap().turns(), work.turns());
}
