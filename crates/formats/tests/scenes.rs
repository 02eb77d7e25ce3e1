use proptest::prelude::*;
use stepstar_formats::{Cause, Legend, MAX_BYTES, Pane, ReadError, Scene, SceneReader, code, read};
use stepstar_search::{Algorithm, Coords, Grid, Problem, Rules, Size, set_option};

/// What users have saved. These two files never change.
const FILE: &str = include_str!("version-1/scene.json");
const LINK: &str = include_str!("version-1/link.txt");

fn open(text: &str) -> Result<Scene, ReadError> {
    read(text, None, None)?.draft()?.finish()
}

#[test]
fn a_graph_read_in_slices_is_the_same_and_so_is_the_line_of_its_fault() {
    let in_slices = |json: &str| {
        let mut reader = SceneReader::new(json)?;
        while reader.advance(2)? {}
        reader.finish()
    };
    let json = r#"{"stepstar":1,"graph":["h A 2","start S","goal G","S -> A","A -- G 2.5"]}"#;
    assert_eq!(in_slices(json).unwrap(), Scene::from_json(json).unwrap());
    let faulty = json.replace("2.5", "-1");
    assert_eq!(in_slices(&faulty), Scene::from_json(&faulty));
    assert!(in_slices(&faulty).unwrap_err().to_string().contains("line 5"));
}

#[test]
fn a_version_1_file_and_link_keep_their_meaning() {
    let mut wanted = open(".......\n.#353..\n.#555#G\n3#353#.\nS......").unwrap();
    wanted.problem.start = wanted.problem.world.find("4,1", Coords::Rc1).unwrap();
    for option in [
        "corners avoid",
        "diagonal 14",
        "goal-test generate",
        "heuristic manhattan",
        "order SE,S,SW,E,W,NE,N,NW",
        "revisit never",
        "ties low-h",
        "weight 1.5",
    ] {
        let (name, value) = option.split_once(' ').unwrap();
        set_option(&mut wanted.problem.rules, &mut wanted.search.method, name, value).unwrap();
    }
    wanted.title = "第三周作业".into();
    wanted.notes = "Which search crosses the swamp?\nWhy?".into();
    wanted.panes = [Algorithm::Bfs, Algorithm::AStar].map(Pane::from).into();
    (wanted.compare, wanted.step) = (true, 7);
    assert_eq!(open(FILE).as_ref(), Ok(&wanted));
    assert_eq!(open(LINK).as_ref(), Ok(&wanted));
    assert_eq!(wanted.to_json(), FILE);
}

#[test]
fn a_scene_may_be_pasted_with_its_fence() {
    assert_eq!(open(&format!("Homework:\n```json\n{FILE}```\n")).unwrap().to_json(), FILE);
}

#[test]
fn defaults_are_left_out() {
    assert_eq!(open("S#G").unwrap().to_compact_json(), r#"{"stepstar":1,"grid":["S#G"]}"#);
}

#[test]
fn graphs_and_boards_are_kept() {
    let board = r#"{"stepstar":1,"board":["猫.","🐟猫"],"start":"1,1","goal":"2,2"}"#;
    for text in [include_str!("../../../tests/cases/romania.graph"), board] {
        let scene = open(text).unwrap();
        assert_eq!(open(&scene.to_json()), Ok(scene));
    }
}

#[test]
fn a_code_survives_mail_and_chat() {
    let scene = open(FILE).unwrap();
    let code = scene.to_code();
    let (head, tail) = code.split_at(70);
    for text in [
        format!("作业：https://example.org/stepstar1.html?lang=en#{code}。周五交"),
        format!("<{head}\r\n  {tail}> see you on Friday"),
        format!("{code} thanks"),
    ] {
        assert_eq!(open(&text).as_ref(), Ok(&scene), "{text}");
    }
}

#[test]
fn a_link_cut_anywhere_says_so_or_is_still_whole() {
    let code = open(FILE).unwrap().to_code();
    for length in "stepstar1.".len()..code.len() {
        match open(&code[..length]) {
            Ok(scene) => {
                assert_eq!((scene.to_json().as_str(), code.len() - length < 4), (FILE, true));
            }
            Err(error) => assert_eq!(*error.cause, Cause::CutLink, "{length}"),
        }
    }
}

#[test]
fn a_link_may_not_unpack_past_the_limit() {
    let link = code::pack(Scene::CODE, &" ".repeat(MAX_BYTES + 1));
    assert_eq!(open(&link), Err(Cause::TooLarge { megabytes: 32 }.into()));
}

#[test]
fn a_faulty_scene_is_refused_with_the_key_and_cause() {
    let scene = |rest: &str| format!(r#"{{"stepstar": 1, "grid": ["S#G"], {rest}}}"#);
    for (text, message) in [
        (r#"{"stepstar": 2, "hexes": []}"#.into(), "newer Stepstar (format 2)"),
        (LINK.replace("stepstar1", "stepstar3"), "newer Stepstar (format 3)"),
        (code::pack("attempt", "{}"), "holds \"attempt\""),
        (FILE[..200].into(), "it was cut off"),
        (r#"{"grid": ["SG"]}"#.into(), "needs \"stepstar\": 1"),
        (r#"{"stepstar": 1, "grid": ["S.", "G"]}"#.into(), "in \"grid\", line 2: this row has 1"),
        (scene(r#""start": "1,2""#), "the start is on a wall"),
        (scene(r#""goal": "7,7""#), "in \"goal\": 7,7 is outside"),
        (scene(r#""titel": """#), "unknown field `titel`"),
        (scene(r#""search": {"moves": 4}"#), "\"moves\" belongs under \"rules\""),
        (scene(r#""rules": {"moves": 6}"#), "in \"rules\": moves cannot be \"6\""),
        (
            scene(&format!(r#""notes": "{}""#, "长".repeat(20_001))),
            "in \"notes\": this text is over",
        ),
        (scene(r#""panes": [{}]"#), "2 to 4 panes"),
        (scene(&format!(r#""panes": [{}{{}}]"#, "{},".repeat(60_000))), "far more entries"),
        (
            scene(&format!(r#""rules": {{"moves": [{}0]}}"#, "0,".repeat(1 << 20))),
            "far more entries",
        ),
        (scene(&format!(r#""notes": "\"{}""#, "{".repeat(1 << 20))), "in \"notes\": this text"),
        (scene(&format!(r#""start": "{}""#, "1".repeat(1001))), "in \"start\": this text is over"),
    ] {
        let error = open(&text).expect_err(&text).to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

fn scenes() -> impl Strategy<Value = Scene> {
    let tiles = (1..7_u32, 1..7_u32, prop::collection::vec(0..10_u8, 36));
    (tiles, any::<[u32; 3]>(), any::<(String, bool)>(), prop::sample::select(Algorithm::ALL))
        .prop_map(
            |((width, height, mut terrain), [start, goal, step], (title, compare), algorithm)| {
                let (start, goal) = (start % (width * height), goal % (width * height));
                terrain.truncate((width * height) as usize);
                for end in [start, goal] {
                    terrain[end as usize] = terrain[end as usize].max(1);
                }
                let world = Grid::from_terrain(Size { width, height }, terrain).into();
                let scene = Scene::new(Problem { world, rules: Rules::default(), start, goal });
                Scene { title, compare, step, search: algorithm.into(), ..scene }
            },
        )
}

/// A valid file of each kind, with pieces of the others spliced in.
fn damaged_files() -> impl Strategy<Value = String> {
    let files = vec![
        FILE,
        LINK,
        "",
        "迷宫\n2 3\n0,1;S\n0,0,G # end",
        "int m[2][2] = {0,1,/* x */1,0}; a = np.array([[0., 1.], [1, 0]]).reshape(2, 2)",
        "np.array([0, 1, 1, 0]).reshape(2, 2) // [\"S.\", \".G\"]",
        include_str!("../../../tests/cases/decimals.graph"),
        include_str!("../../../tests/cases/yard.map"),
        include_str!("../../../tests/cases/yard.map.scen"),
    ];
    let piece = "[\\[\\](){}\"'#/*%,;=\t\r\n .01SG９，甲-]{0,5}|[0-9]{1,21}|\\PC{0,2}";
    let edits = prop::collection::vec((any::<usize>(), 0..6_usize, piece), 0..6);
    (prop::sample::select(files), edits).prop_map(|(file, edits)| {
        let mut text: Vec<char> = file.chars().collect();
        for (at, length, piece) in edits {
            let at = at % (text.len() + 1);
            text.splice(at..text.len().min(at + length), piece.chars());
        }
        text.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_scene_comes_back_from_its_file_and_its_code(scene in scenes()) {
        prop_assert_eq!(&open(&scene.to_json()).unwrap(), &scene);
        prop_assert_eq!(open(&scene.to_code()).unwrap(), scene);
    }

    #[test]
    fn damage_gives_an_error_or_a_scene_that_can_be_kept(
        text in damaged_files(),
        name in prop::option::weighted(0.2, "a\\.(graph|board|scen)"),
        legend in prop::option::weighted(0.2, "costs|0=start,1=goal"),
    ) {
        let legend: Option<Legend> = legend.map(|legend| legend.parse().unwrap());
        let content = read(&text, name.as_deref(), legend.as_ref());
        match content.and_then(|content| content.draft()?.finish()) {
            Ok(scene) => prop_assert_eq!(open(&scene.to_json()).unwrap(), scene),
            Err(error) => {
                let lines = text.matches(['\n', '\r']).count() as u32 + 1;
                prop_assert!(error.field.is_some() || error.line.is_none_or(|line| line <= lines));
            }
        }
    }
}
