//! The studio as the page drives it: edits, the clock and the painter.

use proptest::prelude::*;
use stepstar_formats::Scene;
use stepstar_search::{Algorithm, Cost, WALL, World};
use stepstar_studio::edit::Brush;
use stepstar_studio::paint::{Align, Font, Ink, Point, Rect, SMALLEST_TEXT, Shape, Surface, Theme};
use stepstar_studio::view::lists::List;
use stepstar_studio::view::verdict::{Quality, Verdict};
use stepstar_studio::{Preferences, Studio};

const VIEWPORT: Point = Point::new(600.0, 560.0);

fn studio(map: &str) -> Studio {
    let scene: Scene =
        stepstar_formats::read(map, None, None).unwrap().draft().unwrap().finish().unwrap();
    let mut studio = Studio::new(scene);
    studio.settle();
    studio
}

fn case(name: &str) -> Studio {
    studio(
        &std::fs::read_to_string(format!(
            "{}/../../tests/cases/{name}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap(),
    )
}

fn verdict(studio: &mut Studio, options: &[(&str, &str)]) -> Verdict {
    for (name, value) in options {
        studio.set_option(0, name, value).unwrap();
    }
    studio.finish();
    studio.settle();
    studio.view().panes[0].verdict.clone().unwrap()
}

fn shown(studio: &Studio) -> String {
    let lists = [List::Open, List::Closed].map(|list| studio.rows(0, list, 0, u32::MAX));
    format!("{:?} {lists:?} {}", studio.view(), studio.svg(0, VIEWPORT, Theme::Light))
}

#[test]
fn going_back_shows_what_was_shown_for_every_algorithm() {
    for (&algorithm, fine) in Algorithm::ALL.iter().flat_map(|a| [(a, false), (a, true)]) {
        let mut studio = studio("S...\n.##.\n...G");
        studio.prefer(Preferences { fine, ..Preferences::default() });
        studio.set_option(0, "algorithm", algorithm.name()).unwrap();
        studio.settle();
        let mut history = Vec::new();
        while !studio.is_at_end() {
            history.push(shown(&studio));
            studio.forward(1);
            let live = studio.view().panes[0].code.iter().filter(|line| line.live).count();
            assert_eq!(live, 1, "{algorithm:?} at {:?}", studio.moment());
        }
        while let Some(before) = history.pop() {
            studio.back();
            assert!(shown(&studio) == before, "{algorithm:?} at {:?}", studio.moment());
        }
    }
}

#[test]
fn a_zigzag_is_noticed_only_where_a_straight_line_would_do() {
    assert!(verdict(&mut studio(".....\nS...G"), &[]).zigzag);
    assert!(!verdict(&mut studio(".....\nS...G"), &[("diagonal", "sqrt2")]).zigzag);
    assert!(!verdict(&mut studio(".....\nS.#.G"), &[]).zigzag);
    assert!(!verdict(&mut studio(".....\nS.5.G"), &[]).zigzag);
}

#[test]
fn the_verdict_gives_the_cheapest_cost_that_a_search_missed() {
    let dearer = verdict(&mut case("greedy-trap.txt"), &[("algorithm", "greedy")]);
    assert_eq!((dearer.quality, dearer.cheapest.as_deref()), (Quality::Dearer, Some("4")));
    let stuck = verdict(&mut case("best-first.graph"), &[("algorithm", "local-best")]);
    assert_eq!((stuck.quality, stuck.cheapest.as_deref()), (Quality::Missed, Some("3")));
    let none = verdict(&mut case("dead-end.txt"), &[("algorithm", "local-best")]);
    assert_eq!(none.quality, Quality::NoneExists);
}

#[test]
fn breadth_first_is_sure_of_the_cheapest_path_only_where_moves_cost_alike() {
    let bfs = ("algorithm", "bfs");
    assert_eq!(verdict(&mut case("spider.txt"), &[bfs]).flaw, None);
    assert!(verdict(&mut case("spider.txt"), &[bfs, ("diagonal", "sqrt2")]).flaw.is_some());
    assert!(verdict(&mut case("swamp.txt"), &[bfs]).flaw.is_some());
}

#[test]
fn a_halted_search_goes_on_when_asked() {
    let mut studio = case("spider.txt");
    studio.new_map(None, 300, 300, 0).unwrap();
    studio.set_option(0, "algorithm", "bfs").unwrap();
    studio.finish();
    studio.work();
    studio.halt();
    let halted = studio.moment().step;
    assert!(!studio.work() && !studio.is_recorded());
    studio.forward(1);
    assert_eq!(studio.moment().step, halted + 1);
    assert_eq!(verdict(&mut studio, &[]).cost.as_deref(), Some("225"));
}

#[test]
fn a_stroke_follows_every_point_of_its_way_and_searches_again_once() {
    let mut studio = studio("S....\n.....\n....G");
    let at = |row: f64, col: f64| Point::new(col + 0.5, row + 0.5);
    studio.press(Brush::Terrain(WALL), at(0.0, 1.0));
    let before = studio.view().revision;
    studio.drag(&[at(2.0, 1.0), at(2.0, 3.0), at(0.0, 3.0)]);
    studio.release();
    assert_eq!(studio.view().revision, before + 1);
    assert_eq!(studio.scene().problem, self::studio("S#.#.\n.#.#.\n.###G").scene().problem);

    studio.press(Brush::Start, at(0.0, 0.0));
    studio.drag(&[at(1.0, 0.0), at(1.0, 2.0), at(2.0, 2.0)]);
    assert_eq!(studio.scene().problem, self::studio(".#.#.\n.#S#.\n.###G").scene().problem);
}

/// The boxes of the text that is drawn.
#[derive(Default)]
struct Texts(Vec<(Rect, String)>);

impl Surface for Texts {
    fn shape(&mut self, _: Shape, _: Ink) {}
    fn pixels(&mut self, _: Rect, _: u32, _: &[[u8; 4]]) {}
    fn clip(&mut self, _: Option<Rect>) {}

    fn text(&mut self, text: &str, at: Point, font: Font) {
        assert!(font.size >= SMALLEST_TEXT, "{text} is {} px", font.size);
        let (width, height) = (Font::ems(text) * font.size, font.size * 0.72);
        let before = match font.align {
            Align::Start => 0.0,
            Align::Middle => width / 2.0,
            Align::End => width,
        };
        self.0.push((
            Rect::new(at.x - before, at.y - height / 2.0, width, height).inset(0.3),
            text.into(),
        ));
    }
}

fn point() -> impl Strategy<Value = Point> {
    (-2.0..11.0, -2.0..11.0).prop_map(|(x, y)| Point::new(x, y))
}

fn stroke() -> impl Strategy<Value = (Brush, Point, Point)> {
    let brush = prop_oneof![
        Just(Brush::Terrain(WALL)),
        (1..=9_u8).prop_map(Brush::Terrain),
        Just(Brush::Start),
        Just(Brush::Goal)
    ];
    (brush, point(), point())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn after_any_strokes_the_default_search_is_optimal_and_undo_restores_the_map(
        strokes in prop::collection::vec(stroke(), 1..8),
        moves in prop::sample::select(&["8", "4"][..]),
        diagonal in prop::sample::select(&["1", "14", "sqrt2"][..]),
    ) {
        let mut studio = case("swamp.txt");
        let original = studio.scene().problem;
        verdict(&mut studio, &[("moves", moves), ("diagonal", diagonal)]);
        for (brush, from, to) in strokes {
            studio.press(brush, from);
            studio.drag(&[to]);
            studio.release();
            studio.settle();
            let problem = studio.scene().problem;
            let World::Grid(grid) = &problem.world else { unreachable!() };
            prop_assert!(studio.trail(0).iter().all(|spot| !grid.is_wall(spot.site)));
            let cheapest = problem.search(&Algorithm::Dijkstra.into()).unwrap().finish().cost;
            let cost = studio.view().panes[0].verdict.clone().unwrap().cost;
            prop_assert_eq!(cost, cheapest.as_ref().map(Cost::to_string));
        }
        while studio.view().can_undo {
            studio.undo();
        }
        prop_assert_eq!(studio.scene().problem, original);
    }

    #[test]
    fn text_is_never_tiny_overlapped_or_clipped(
        side in 150.0..1100.0_f64,
        step in 0..60_u32,
        algorithm in prop::sample::select(Algorithm::LECTURE),
        diagonal in prop::sample::select(&["1", "14", "sqrt2"][..]),
    ) {
        let mut studio = case("swamp.txt");
        verdict(&mut studio, &[("algorithm", algorithm.name()), ("diagonal", diagonal)]);
        studio.seek(step);
        let mut texts = Texts::default();
        studio.paint(0, &mut texts, Point::new(side, side), Theme::Light);
        let screen = Rect::new(0.0, 0.0, side, side);
        for (index, (a, text)) in texts.0.iter().enumerate() {
            prop_assert!(screen.contains(a.at(0.0, 0.0)) && screen.contains(a.at(1.0, 1.0)), "{text} is clipped");
            for (b, other) in &texts.0[..index] {
                let apart = a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
                prop_assert!(apart, "{text} overlaps {other}");
            }
        }
    }
}
