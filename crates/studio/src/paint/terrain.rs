//! The ground: walls, and terrain with a pattern that survives a black-and-white print.

use stepstar_search::{Decimal, GRASS, GROUND, Grid, SWAMP, WALL};

use super::grid::Window;
use super::{Color, Font, Ink, Painter, Palette, Point, SMALLEST_TEXT, Shape};

const TUFTS: &str = "M12 20l-4-13M17 20l4-13M47 15l-4-12M52 15l4-12M82 20l-4-13M87 20l4-13M7 57l-3-13M12 57l3-13M87 57l-3-13M92 57l4-13M12 94l-4-13M17 94l4-13M47 98l-4-12M52 98l4-12M82 94l-4-13M87 94l4-13";
const RIPPLES: &str = "M2 9q12-9 24 0t24 0 24 0 24 0M2 33q12-9 24 0M74 33q12 9 24 0M2 67q12-9 24 0M74 67q12 9 24 0M2 91q12-9 24 0t24 0 24 0 24 0";
const SPARKS: &str =
    "M4 4l7 7M11 4l-7 7M89 4l7 7M96 4l-7 7M4 89l7 7M11 89l-7 7M89 89l7 7M96 89l-7 7";
const HATCHES: &str =
    "M2 26L26 2M2 52L16 38M38 16L52 2M74 98L98 74M48 98L62 84M84 62L98 48M78 22L98 2M2 98L22 78";

impl Palette {
    /// Dearer ground is darker.
    pub fn terrain(&self, terrain: u8) -> Color {
        let cost = f64::from(terrain);
        match terrain {
            WALL => self.wall,
            GROUND..=GRASS => self.paper.mixed(self.grass, (cost - 1.0) / 2.0),
            4 => self.grass.mixed(self.swamp, 0.5),
            _ => self.swamp.mixed(self.wall, (cost - 5.0) / 16.0),
        }
    }
}

impl Painter<'_> {
    /// Patterns, and on a tile with no card its cost.
    pub(super) fn terrain_patterns(&mut self, grid: &Grid, window: &Window) {
        let scale = self.frame.scale;
        for (tile, node) in window.tiles() {
            let terrain = grid.terrain()[node as usize];
            let cost = grid.tile_cost(node);
            let pattern = match terrain {
                GROUND if cost > Decimal::ONE => SPARKS,
                WALL | GROUND => continue,
                GRASS => TUFTS,
                SWAMP => RIPPLES,
                _ => HATCHES,
            };
            let rect = self.frame.tile(tile);
            let color = self.palette.terrain(terrain).mixed(self.palette.ink, 0.4);
            self.surface
                .shape(Shape::Art(pattern, rect), Ink::line(color, (100.0 / scale).max(2.0)));
            if scale >= 28.0 && self.run.tiles.is_none() && self.run.visit_on(node).is_none() {
                let font =
                    Font::plain((scale * 0.2).max(SMALLEST_TEXT), self.palette.ink.faded(0.8));
                self.surface.text(&format!("×{cost}"), rect.centre(), font);
            }
        }
    }

    pub(crate) fn grid_lines(&mut self, window: &Window) {
        let (rect, scale) = (window.rect(self.frame), self.frame.scale);
        let corner = rect.at(0.0, 0.0) + Point::new(0.5, 0.5);
        let rows = (0..=window.rows.len()).map(|row| corner + Point::new(0.0, row as f64 * scale));
        let cols = (0..=window.cols.len()).map(|col| corner + Point::new(col as f64 * scale, 0.0));
        let across = rows.map(|start| [start, start + Point::new(rect.width, 0.0)]);
        let lines: Vec<_> =
            across.chain(cols.map(|start| [start, start + Point::new(0.0, rect.height)])).collect();
        let color = self.palette.muted.faded(if scale < 16.0 { 0.12 } else { 0.22 });
        // One at a time: a canvas draws a lone straight line far faster than a path of many.
        for line in &lines {
            self.surface.shape(Shape::Polyline(line), Ink::line(color, 1.0));
        }
    }
}
