//! The one painter. The screen, exports and worksheets differ only in the [`Surface`].

mod beyond;
mod card;
mod figures;
mod geometry;
mod graph;
mod grid;
mod layer;
mod link;
mod palette;
mod raster;
mod rulers;
mod surface;
mod svg;
mod terrain;
mod threats;
mod vehicle;

pub use geometry::{Point, Rect};
pub use palette::{Color, Palette, Theme};
use stepstar_search::World;
pub use surface::{Align, FONT_FAMILY, Font, Ink, Pen, Shape, Surface};
pub use svg::Svg;

use crate::Studio;
use crate::camera::Frame;
use crate::run::Run;

/// No text is drawn smaller than this.
pub const SMALLEST_TEXT: f64 = 11.0;

/// One pane being drawn. Each layer is a method, in the file of its subject.
pub(crate) struct Painter<'a> {
    pub surface: &'a mut dyn Surface,
    pub studio: &'a Studio,
    pub run: &'a Run,
    pub frame: Frame,
    pub palette: &'a Palette,
    /// Whether the scores were left out for lack of room.
    pub lacks_room: bool,
}

impl Studio {
    /// Draws a pane on a surface of size `viewport`. Returns whether it had no room for the scores.
    pub fn paint(
        &self,
        pane: usize,
        surface: &mut dyn Surface,
        viewport: Point,
        theme: Theme,
    ) -> bool {
        let Some(run) = self.runs.get(pane) else { return false };
        let (frame, palette) = (self.frame(pane, viewport), theme.palette());
        surface.shape(
            Shape::Rect(Rect::new(0.0, 0.0, viewport.x, viewport.y), 0.0),
            Ink::fill(palette.paper),
        );
        let mut painter = Painter { surface, studio: self, run, frame, palette, lacks_room: false };
        match (&run.problem.world, run.tiles.as_ref().map(|tiles| &tiles.world)) {
            (World::Grid(grid), _) => painter.grid(grid),
            (World::Graph(graph), Some(World::Grid(grid))) if painter.shading().is_none() => {
                painter.area(grid, graph);
            }
            (World::Graph(graph), _) => painter.graph(graph),
            (World::Board(board), _) => painter.link_board(board),
        }
        painter.lacks_room
    }

    /// A pane as an SVG document.
    pub fn svg(&self, pane: usize, viewport: Point, theme: Theme) -> String {
        let mut svg = Svg::new(viewport);
        self.paint(pane, &mut svg, viewport, theme);
        svg.finish()
    }
}
