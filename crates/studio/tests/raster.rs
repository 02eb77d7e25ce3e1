//! A map that is too large for cards, in colour alone.

use std::collections::HashSet;

use stepstar_formats::Scene;
use stepstar_studio::Studio;
use stepstar_studio::paint::{Font, Ink, Point, Rect, Shape, Surface, Theme};
use stepstar_studio::view::lists::List;

#[derive(Default)]
struct Picture(Vec<[u8; 4]>, usize);

impl Surface for Picture {
    fn shape(&mut self, _: Shape, _: Ink) {}
    fn text(&mut self, _: &str, _: Point, _: Font) {}
    fn clip(&mut self, _: Option<Rect>) {}

    fn pixels(&mut self, _: Rect, width: u32, pixels: &[[u8; 4]]) {
        *self = Self(pixels.into(), width as usize);
    }
}

#[test]
fn each_list_of_each_side_has_a_colour_of_its_own() {
    for (algorithm, sides) in [("dijkstra", 1), ("bidirectional", 2)] {
        let mut studio = Studio::new(Scene::from_json(r#"{"stepstar":1,"grid":["SG"]}"#).unwrap());
        studio.new_map(None, 75, 41, 0).unwrap();
        studio.set_option(0, "algorithm", algorithm).unwrap();
        studio.set_option(0, "heuristic", "zero").unwrap();
        studio.settle();
        studio.seek(700);
        let mut picture = Picture::default();
        studio.paint(0, &mut picture, Point::new(600.0, 400.0), Theme::default());
        assert_eq!(picture.0.len(), 75 * 41);

        let (mut listed, mut used) = (HashSet::new(), HashSet::new());
        for list in [List::Open, List::Closed] {
            let rows = studio.rows(0, list, 0, 1000).rows;
            let sites: Vec<_> = rows.iter().map(|row| row.spot.site as usize).collect();
            let colours: HashSet<_> = sites.iter().map(|&site| picture.0[site]).collect();
            assert!(colours.len() == sides && colours.is_disjoint(&used), "{algorithm}");
            used.extend(colours);
            listed.extend(sites);
        }
        for (site, colour) in picture.0.iter().enumerate() {
            assert_eq!(used.contains(colour), listed.contains(&site));
        }
    }
}

#[test]
fn a_frontier_stays_unbroken_where_many_tiles_share_a_pixel() {
    let mut studio = Studio::new(Scene::from_json(r#"{"stepstar":1,"grid":["SG"]}"#).unwrap());
    studio.new_map(None, 1000, 1000, 0).unwrap();
    studio.set_option(0, "algorithm", "bfs").unwrap();
    studio.settle();
    studio.seek(20_000);
    let mut picture = Picture::default();
    studio.paint(0, &mut picture, Point::new(300.0, 300.0), Theme::default());
    let Picture(pixels, width) = picture;
    let paper = pixels[0];
    let open = *pixels.iter().find(|&&pixel| pixel != paper).unwrap();
    assert_eq!(pixels.iter().collect::<HashSet<_>>().len(), 3);
    for pair in pixels.chunks(width).flat_map(|row| row.windows(2)) {
        assert!(pair[0] == pair[1] || pair.contains(&open), "CLOSED touches unseen ground");
    }
}
