//! Influence as heat, and the enemies, kills and ambushes that cause it.

use stepstar_games::influence::Enemy;
use stepstar_search::{Decimal, Grid, Node, Tile};

use super::card::Layout;
use super::{Align, Color, Font, Ink, Painter, Palette, Pen, Point, Rect, SMALLEST_TEXT, Shape};

const SKULL: &str =
    "M50 6C24 6 10 24 10 44c0 14 7 22 16 27v21h48V71c9-5 16-13 16-27C90 24 76 6 50 6z";
const SKULL_HOLES: &str =
    "M33 35a11 11 0 1 0 .1 0zM67 35a11 11 0 1 0 .1 0zM38 76h7v16h-7zM55 76h7v16h-7z";

impl Palette {
    /// `ground` under this much influence. The heat rises quickly at first, and never hides it.
    pub(super) fn heated(&self, ground: Color, influence: Decimal) -> Color {
        let cost = f64::from(influence.thousandths()) / 1000.0;
        ground.mixed(self.heat, 0.12 + 0.6 * cost / (cost + 7.0))
    }
}

impl Painter<'_> {
    /// Tints the map's pixels, which show these rows and columns.
    pub(super) fn heat(
        &self,
        grid: &Grid,
        nodes: impl Iterator<Item = Node>,
        pixels: &mut [[u8; 4]],
    ) {
        if grid.influence().is_empty() {
            return;
        }
        for (node, pixel) in nodes.zip(pixels) {
            let influence = grid.influence()[node as usize];
            if influence > Decimal::ZERO {
                let ground = Color(u32::from_be_bytes(*pixel));
                *pixel = self.palette.heated(ground, influence).0.to_be_bytes();
            }
        }
    }

    /// A mark on a tile that shows scores moves to a corner, as the ends do.
    pub(super) fn threats(&mut self, grid: &Grid, layout: Layout) {
        let (threats, scale) = (&self.studio.scene.threats, self.frame.scale);
        if self.studio.scene.problem.world.size() != Some(grid.size()) {
            return;
        }
        let (frame, run) = (self.frame, self.run);
        let is_scored = |tile: Tile| {
            let node = grid.size().node(tile).filter(|_| layout != Layout::Blank);
            node.is_some_and(|node| run.visit_on(node).is_some())
        };
        let place = |tile: Tile, aside: bool, across: f64| {
            let rect = frame.tile(tile);
            if aside { (rect.at(across, 0.15), scale * 0.17) } else { (rect.centre(), scale * 0.3) }
        };
        for ambush in &threats.ambushes {
            let pen = Pen { color: self.palette.danger, width: (scale * 0.07).max(2.0), dash: 0.0 };
            self.surface
                .shape(Shape::Rect(frame.tile(ambush.at), 0.0), Ink { fill: None, pen: Some(pen) });
            let (centre, radius) = place(ambush.at, true, 0.15);
            self.ambush(centre, radius.max(8.0));
        }
        for kills in &threats.kills {
            let (centre, radius) = place(kills.at, true, 0.85);
            if scale >= 36.0 {
                self.tally(frame.tile(kills.at).at(0.5, 1.0), kills.count);
            } else {
                self.skull(centre, radius.max(6.0));
            }
        }
        for (index, enemy) in threats.enemies.iter().enumerate() {
            let (centre, radius) = place(enemy.at, is_scored(enemy.at), 0.15);
            let is_chosen = threats.enemies.len() > 1 && self.studio.chosen_enemy() == Some(index);
            self.enemy(enemy, centre, radius.max(6.0), is_chosen);
        }
    }

    /// A turret whose barrel points the way it faces.
    fn enemy(&mut self, enemy: &Enemy, centre: Point, radius: f64, is_chosen: bool) {
        let (danger, paper) = (self.palette.danger, self.palette.paper);
        let (across, up) = f64::from(enemy.facing).to_radians().sin_cos();
        let barrel = [centre, centre + Point::new(across, -up) * (radius * 1.5)];
        let edge =
            if is_chosen { Pen::solid(self.palette.ink, 2.5) } else { Pen::solid(paper, 1.0) };
        if enemy.arc < 360 {
            self.surface.shape(Shape::Polyline(&barrel), Ink::line(paper, radius * 0.5 + 2.0));
            self.surface.shape(Shape::Polyline(&barrel), Ink::line(danger, radius * 0.5));
        }
        self.surface.shape(Shape::Circle(centre, radius), Ink::outlined(danger, edge));
        self.surface.shape(Shape::Circle(centre, radius * 0.42), Ink::line(paper, radius * 0.2));
    }

    fn ambush(&mut self, centre: Point, radius: f64) {
        let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
        let diamond = corners.map(|(x, y)| centre + Point::new(x, y) * (radius * 1.25));
        let (danger, paper) = (self.palette.danger, self.palette.paper);
        self.surface.shape(Shape::Polygon(&diamond), Ink::outlined(danger, Pen::solid(paper, 1.0)));
        self.surface.text("!", centre, Font::bold((radius * 1.4).max(SMALLEST_TEXT), paper));
    }

    /// The number of kills, on the lower edge of its tile.
    fn tally(&mut self, at: Point, count: Decimal) {
        let (text, size) = (count.to_string(), (self.frame.scale * 0.2).max(SMALLEST_TEXT));
        let (width, height) = ((Font::ems(&text) + 1.7) * size, size * 1.4);
        let pill = Rect::new(at.x - width / 2.0, at.y - height * 0.25, width, height);
        let ink = Ink::outlined(self.palette.paper, Pen::solid(self.palette.danger, 1.0));
        self.surface.shape(Shape::Rect(pill, height / 2.0), ink);
        let middle = pill.at(0.0, 0.5);
        self.skull(middle + Point::new(size * 0.8, 0.0), size * 0.45);
        self.surface.text(
            &text,
            middle + Point::new(size * 1.45, 0.0),
            Font::bold(size, self.palette.ink).aligned(Align::Start),
        );
    }

    fn skull(&mut self, centre: Point, radius: f64) {
        let (ink, paper) = (self.palette.ink, self.palette.paper);
        let rect = Rect::new(centre.x, centre.y, 0.0, 0.0).inset(-radius * 1.15);
        self.surface.shape(Shape::Art(SKULL, rect), Ink::outlined(paper, Pen::solid(ink, 9.0)));
        self.surface.shape(Shape::Art(SKULL_HOLES, rect), Ink::fill(ink));
    }
}
