//! Graphs and search areas on the board: what is drawn, and what the tools do.

use proptest::prelude::*;
use stepstar_formats::Scene;
use stepstar_studio::Studio;
use stepstar_studio::graph::change::GraphEdit;
use stepstar_studio::graph::tools::GraphTool;
use stepstar_studio::paint::{Align, Font, Ink, Point, Rect, SMALLEST_TEXT, Shape, Surface, Theme};
use stepstar_studio::view::verdict::{Flaw, Quality};

const BOARD: Point = Point::new(584.0, 596.0);
const ROMANIA: &str = include_str!("../../../tests/cases/romania.graph");
const TREE: &str = include_str!("../../../tests/cases/best-first.graph");
const DECIMALS: &str = include_str!("../../../tests/cases/decimals.graph");

fn studio(text: &str) -> Studio {
    let draft = stepstar_formats::read(text, None, None).unwrap().draft().unwrap();
    let mut studio = Studio::new(draft.finish().unwrap());
    studio.settle();
    studio
}

#[derive(Default)]
struct Texts(Vec<(String, Rect)>);

impl Surface for Texts {
    fn shape(&mut self, _: Shape, _: Ink) {}
    fn pixels(&mut self, _: Rect, _: u32, _: &[[u8; 4]]) {}
    fn clip(&mut self, _: Option<Rect>) {}

    fn text(&mut self, text: &str, at: Point, font: Font) {
        assert!(font.size >= SMALLEST_TEXT, "{text} is too small");
        let width = Font::ems(text) * font.size;
        let shift = match font.align {
            Align::Start => width / 2.0,
            Align::Middle => 0.0,
            Align::End => -width / 2.0,
        };
        let extent = Point::new(width - 1.0, font.size * 0.8);
        self.0.push((text.into(), Rect::around(at + Point::new(shift, 0.0), extent)));
    }
}

fn texts(studio: &Studio, viewport: Point) -> Vec<(String, Rect)> {
    let mut texts = Texts::default();
    studio.paint(0, &mut texts, viewport, Theme::Light);
    texts.0
}

#[test]
fn no_text_covers_another_or_leaves_the_board() {
    for text in [ROMANIA, TREE, DECIMALS] {
        let mut studio = studio(text);
        for viewport in [BOARD, Point::new(420.0, 300.0), Point::new(350.0, 350.0)] {
            let board = Rect::new(0.0, 0.0, viewport.x, viewport.y);
            for step in 0..=studio.last_step() {
                studio.seek(step);
                let texts = texts(&studio, viewport);
                for (index, (text, rect)) in texts.iter().enumerate() {
                    assert!(
                        board.contains(rect.at(0.0, 0.0)) && board.contains(rect.at(1.0, 1.0)),
                        "{text}"
                    );
                    let covered = texts[..index].iter().find(|other| other.1.overlaps(*rect));
                    assert_eq!(covered, None, "under {text} at step {step} on {viewport:?}");
                }
            }
        }
    }
}

#[test]
fn the_road_map_shows_every_name_and_cost() {
    let mut studio = studio(ROMANIA);
    studio.finish();
    let texts = texts(&studio, BOARD);
    for line in ROMANIA.lines().filter(|line| line.contains("--")) {
        let (towns, cost) = line.rsplit_once(' ').unwrap();
        for wanted in towns.split(" -- ").map(|town| town.trim_matches('"')).chain([cost]) {
            assert!(texts.iter().any(|(text, _)| text == wanted), "{wanted} is not shown");
        }
    }
}

#[test]
fn the_lists_read_as_in_the_articles() {
    let mut studio = studio(TREE);
    studio.set_option(0, "algorithm", "greedy").unwrap();
    studio.settle();
    studio.seek(3);
    assert_eq!(studio.notation(0, u32::MAX), "OPEN=[H3,G4,E5,F5,D6]; CLOSED=[C4,B4,A5]");
    assert_eq!(studio.notation(0, 3), "OPEN=[H3,G4,E5,…]; CLOSED=[C4,B4,A5]");
    studio.edit_graph(&GraphEdit::Rename { node: 0, name: "12".into() }).unwrap();
    studio.seek(0);
    assert_eq!(studio.notation(0, 3), "OPEN=[12:5]; CLOSED=[]");
}

#[test]
fn an_edit_moves_no_other_node() {
    let mut studio = studio(ROMANIA);
    let names = ["Arad", "Neamt", "Giurgiu"];
    let places =
        |studio: &Studio| names.map(|name| studio.centre_of(studio.named(name).unwrap().site));
    let before = places(&studio);
    let lugoj = studio.named("Lugoj").unwrap().site;
    studio.edit_graph(&GraphEdit::DeleteNode { node: lugoj }).unwrap();
    studio.add_node_near(before[0]).unwrap();
    assert!(before.iter().zip(places(&studio)).all(|(&old, new)| (old - new).length() < 0.01));
}

#[test]
fn an_area_is_judged_against_the_fine_tiles() {
    let judge = |keys: &str| {
        let mut studio =
            Studio::new(Scene::from_json(&format!(r#"{{"stepstar": 1, {keys}}}"#)).unwrap());
        studio.set_area(0, "coarse-2").unwrap();
        studio.settle();
        studio.finish();
        let verdict = studio.view().panes.remove(0).verdict.unwrap();
        (verdict.quality, verdict.flaw)
    };
    assert_eq!(judge(r#""grid": ["S....G", "..#..."]"#), (Quality::Missed, Some(Flaw::Area)));
    let slope = r#""grid": ["S...", "....", "..G."], "rules": {"diagonal": "sqrt2"}"#;
    assert_eq!(judge(slope).0, Quality::Cheapest);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn any_gestures_can_be_undone(
        gestures in prop::collection::vec((0..6_usize, 0..12_u32, 0..12_u32, 0.0..0.9_f64), 1..25),
    ) {
        use GraphTool::{Arrow, Edge, Erase, Node, Select};
        let mut studio = studio(TREE);
        let first = studio.scene();
        for (tool, from, to, off) in gestures {
            let [from, to] = [from, to].map(|node| studio.centre_of(node) + Point::new(0.0, off * off));
            if let Some(&tool) = [Select, Node, Edge, Arrow, Erase].get(tool) {
                studio.graph_press(tool, 0, BOARD, from).ok();
                studio.graph_drag(to);
                studio.graph_release().unwrap();
            } else {
                studio.undo();
            }
            studio.selection();
            prop_assert!(!texts(&studio, BOARD).is_empty());
        }
        while studio.view().can_undo {
            studio.undo();
        }
        prop_assert_eq!(studio.scene(), first);
    }
}
