//! One maze, as people hold it.

use stepstar_formats::{Cause, Content, Draft, Form, Legend, ReadError, decode, read, symbol};
use stepstar_search::World;

const LAB: &str = include_str!("../../../tests/cases/lab-matrix.txt");
const DRAWN: &str = "..... .###. ..... .###. .....";

fn draft(text: &str, legend: Option<&str>) -> Result<Draft, ReadError> {
    let legend: Option<Legend> = legend.map(|legend| legend.parse().unwrap());
    read(text, None, legend.as_ref())?.draft()
}

fn picture(draft: &Draft) -> String {
    let World::Grid(grid) = &draft.scene.problem.world else { panic!("not a grid") };
    let rows = grid.terrain().chunks(grid.size().width as usize);
    let rows: Vec<String> = rows.map(|row| row.iter().copied().map(symbol).collect()).collect();
    rows.join(" ")
}

/// The maze with `cell`, `row` and `whole` as patterns, in which `@` stands for what is inside.
fn spelled(cell: &str, comma: &str, row: &str, between: &str, whole: &str) -> String {
    let cells = |line: &str| line.split(' ').map(|v| cell.replace('@', v)).collect::<Vec<_>>();
    let rows: Vec<_> = LAB.lines().map(|line| row.replace('@', &cells(line).join(comma))).collect();
    whole.replace('@', &rows.join(between))
}

fn spellings() -> Vec<String> {
    let numpy = "import numpy as np\n\nmaze = np.array([@], dtype=np.int32)\nprint(maze[0][0])";
    let program = "#include <stdio.h>\nint dirs[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n\
        /* 0 (ground), 1 [wall] */\nint maze[5][5] = {\n@\n};\nint main() { printf(\"%d\", maze[0][0]); }";
    let python = "# 0 is ground (free)\nstart = (0, 0)\nmaze = [\n@\n]\ndirs = [(0, 1), (1, 0)]";
    [
        ("@", "", "@", "\n", "@"),
        ("@", " ", "@", "\n", "@\n"),
        ("@", "   ", "  @ ", "\n\n", "\n\n@\n\n"),
        ("@", "\t", "@", "\r\n", "@\r\n"),
        ("@", "\t", "\t\t@\t", "\r\n", "\t\t\r\n@\r\n\t\t\r\n"),
        ("@", ",", "@", "\r", "@"),
        ("@", ", ", "@,", "\n", "@"),
        ("@", ",\t", "@;", "\n", "@"),
        ("@", ";", "@", "\n", "sep=;\n@"),
        ("@,0", ";", "@", "\n", "@"),
        ("@", " ", "@", "; ", "@"),
        ("\"@\"", ",", "@,\"\",\"\"", "\r\n", "\"Maze\",,,,,,\r\n@\r\n,,,,,,\r\n"),
        ("@", " | ", "| @ |", "\n", "| A | B | C | D | E |\n|---|---|---|---|---|\n@"),
        ("@", " ", "@", "\n", "5 5\n@"),
        ("@", "", "@", "\n", "5x5\n@"),
        ("@", "", "@", "\n", "Maze1\n@"),
        ("@", " ", "@", "\n", "Lab 2026-03-01 (week 3)\n\n@"),
        ("@", " ", "@", "\n", "实验三：迷宫（0 表示通路，1 表示墙）\n@"),
        ("@", " ", "@  # a row", "\n", "# the maze\n@\n# the end"),
        ("@", " ", "@", "\n", "```text\n@\n```"),
        ("@.000000000000000000e+00", " ", "@", "\n", "@"),
        ("@", ", ", "[@]", "\n", "@"),
        ("@", ",", "[@]", ",", "[@]"),
        ("@", ", ", "(@)", ", ", "maze = (@)"),
        ("@", ", ", "    [@],  # row [1]", "\n", python),
        ("@", ", ", "[@]", ",\n    ", numpy),
        ("@.", " ", "[@]", "\n ", "[@]"),
        ("@.0", ", ", "[@]", ",\n", "array([@])"),
        ("@", ", ", "@", ", ", "np.array([@]).reshape(5, 5)"),
        ("@", "", "\"@\"", ", ", "maze = [@]"),
        ("@", "", "\"@\"", ",\n", "char *maze[] = {@};"),
        ("'@'", ",", "{@}", ",\n", "char maze[5][5] = {@};"),
        ("@", ", ", "{@}, // row", "\n", program),
        ("@", ", ", "@", ", ", "int maze[5][5] = {@};"),
        ("@", ", ", "@", ",\n", "int maze[N][N] = {\n@\n};"),
        (
            "@.0f",
            ", ",
            "{ @ }",
            ",\n",
            "private static final float[][] MAZE = new float[][] {\n@\n};",
        ),
        ("@", ", ", "new int[] {@}", ",\n", "class Lab {\n int[][] maze = {@};\n}"),
        ("@", " ", "@", "; ", "M = [@];"),
        ("@", "，", "【@】", "，\n", "【@】"),
    ]
    .map(|(cell, comma, row, between, whole)| spelled(cell, comma, row, between, whole))
    .into_iter()
    .chain([
        LAB.replace('0', "０").replace('1', "１").replace(' ', "，"),
        LAB.replace(' ', "\u{3000}"),
    ])
    .collect()
}

#[test]
fn the_lab_maze_reads_the_same_in_every_spelling() {
    let outcome = |text: &String| draft(text, None).map(|draft| (picture(&draft), draft.form));
    let all = spellings().into_iter().map(|text| (outcome(&text), text));
    let wrong: Vec<_> = all.filter(|(read, _)| *read != Ok((DRAWN.into(), Form::Binary))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let marked = format!("\u{feff}迷宫\r\n{LAB}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [marked.as_bytes(), &little, &big] {
        let draft = draft(&decode(bytes, None).unwrap(), None).unwrap();
        assert_eq!((picture(&draft).as_str(), draft.scene.title.as_str()), (DRAWN, "迷宫"));
    }
}

#[test]
fn a_drawn_grid_may_be_spaced_quoted_or_titled() {
    for text in [
        "#S3\n#.G",
        "# S 3\n# . G",
        "#,s,3\n#,.,g",
        "# My maze\n#S3\n\n#.G\n",
        "＃Ｓ３\n＃．Ｇ",
        "maze = [\"#S3\",\n  \"#.G\"]",
        "{\"#S3\", \"#.G\"}",
        "[['#', 'S', '3'], ['#', '.', 'G']]",
    ] {
        let draft = draft(text, None).expect(text);
        assert_eq!(picture(&draft), "#.3 #..", "{text}");
        let problem = draft.finish().unwrap().problem;
        assert_eq!((problem.start, problem.goal), (1, 5), "{text}");
    }
}

#[test]
fn other_values_are_never_guessed() {
    for (text, values) in
        [("2 0\n1 3", "2 0 1 3"), ("13\n51", "1 3 5"), ("XOX\nOOX", "X O"), ("0,-1\n0,0", "0 -1")]
    {
        let Ok(Content::Unclear(matrix)) = read(text, None, None) else { panic!("{text}") };
        let found: Vec<_> = matrix.values.iter().map(|value| value.text.as_str()).collect();
        assert_eq!((found.join(" ").as_str(), matrix.size.height), (values, 2));
    }
}

#[test]
fn a_legend_says_what_values_mean() {
    for (text, legend, wanted) in [
        ("0 1\n1 1", "0=wall,1=ground", "#. .."),
        ("1.0 3.0\n0.0 9.0", "costs", ".3 #9"),
        ("1 -1\ninf 99", "costs,99=Swamp", ".# #5"),
        ("[[True, False], [False, False]]", "True=wall,False=7", "#7 77"),
        ("S.x\n..G", "x=wall", "..# ..."),
    ] {
        assert_eq!(picture(&draft(text, Some(legend)).expect(text)), wanted);
    }
    assert_eq!(draft("AB\nBA", Some("pieces")).unwrap().form, Form::Board);
    let error = draft("1 2\n3 12", Some("costs")).unwrap_err();
    assert_eq!(error, Cause::NotInLegend { symbol: "12".into() }.at(2, 3));
}

#[test]
fn a_fault_is_refused_with_its_place_and_never_read_past() {
    for (text, message) in [
        ("S..\n..\n..G", "line 2: this row has 2 tiles, but the first has 3"),
        ("S..\n.x.\n..G", "line 2, column 2: \"x\" is not a tile"),
        ("..xo.\nS...G", "line 1, column 3: \"x\" is not a tile"),
        ("..x.\nS...G", "line 2: this row has 5"),
        ("XXXXX\nS...G", "line 1, column 1: \"X\" is not a tile"),
        ("S.G\n#x\n...", "line 2: this row has 2"),
        ("0 0 O\n0 1 0", "line 1, column 5: the values 0, 1, O"),
        ("0 km,0,0\n0,1,0", "line 2: this row has 3"),
        ("none,0,0\n0,1,0", "line 1, column 1: the values 0, 1, none"),
        ("[[0,0,0], 0,1,0], [0,0,0]]", "line 1, column 11: \"0\" stands outside every row"),
        ("[[0] * 5, [0] * 5]", "line 1, column 8: \"5\" stands outside"),
        ("a = [0 1; 0 0]\nb = [1 0; 0 0]", "line 2, column 5: a second array"),
        ("S.S\n..G", "line 1, column 3: there is a second start"),
        ("S.G\n.g.", "line 2, column 2: there is a second goal"),
        ("0,,1\n0,1,0", "line 1, column 4: a cell is empty"),
        ("\t1\t1\n1\t1\t", "line 2, column 1: a cell is empty"),
        ("m = [[0,1,0],\n[0,0,0],", "line 1, column 5: this bracket is never closed"),
        ("a = [[0,1,0],[0,0,0]]\nb = [[1,1,0],[0,0,0]]", "line 2, column 5: a second array"),
        ("[[0 0 ... 0]\n [0 1 ... 0]]", "line 1, column 7: \"...\" is not a tile"),
        ("hello world", "line 1, column 1: \"hello\" is not a tile"),
        (" \n,,\n", "there is no map"),
    ] {
        let error = draft(text, None).expect_err(text).to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn the_largest_map_is_read_and_a_larger_one_refused_at_its_first_row() {
    let row = "0,".repeat(2048) + "\n";
    let size = draft(&row.repeat(2048), None).unwrap().scene.problem.world.size().unwrap();
    assert_eq!((size.width, size.height), (2048, 2048));
    let too_large = Cause::MapTooLarge { limit: 2048 };
    assert_eq!(draft(&".".repeat(2049), None), Err(too_large.clone().on(1)));
    assert_eq!(draft(&"..\n".repeat(3000), None), Err(too_large.clone().on(2049)));
    assert_eq!(draft("type octile\nheight 99999999999\nwidth 1\nmap", None), Err(too_large.on(2)));
}

#[test]
fn a_moving_ai_map_brings_its_rules_and_has_no_ends() {
    let text = include_str!("../../../tests/cases/yard.map");
    let map = draft(&text.replace('\n', "\r\n"), None).unwrap();
    assert_eq!(picture(&map), "....#. .##.#. ....## ......");
    let rules = map.scene.problem.rules;
    assert_eq!((rules.diagonal.name(), rules.corners.name()), ("sqrt2", "avoid"));
    assert_eq!(map.finish().unwrap_err().to_string(), "no start is given");
    let cut = draft(text.trim_end().rsplit_once('\n').unwrap().0, None).unwrap_err();
    assert_eq!(cut, Cause::HeaderSize { height: 4, width: 6, rows: 3, columns: 6 }.on(4));
}
