//! Every pane in one picture, each under its name and over its key.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Studio;
use crate::paint::{Align, Font, Ink, Pen, Point, Rect, SMALLEST_TEXT, Shape, Surface, Svg, Theme};

const MARGIN: f64 = 12.0;
const HEAD: f64 = 46.0;
const FOOT: f64 = 46.0;
/// Room for a caption over a narrow map.
const NARROWEST: f64 = 360.0;

/// The words round one pane.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
pub struct Caption {
    pub name: String,
    pub status: String,
    /// What the numbers on the board are.
    pub key: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct Figure {
    /// The size of each pane's board.
    pub viewport: Point,
    pub theme: Theme,
    /// One for each pane.
    pub captions: Vec<Caption>,
}

impl Figure {
    fn columns(&self) -> usize {
        if self.captions.len() > 3 { 2 } else { self.captions.len().max(1) }
    }

    /// A pane with its words and margins.
    fn cell(&self) -> Point {
        let inner = Point::new(self.viewport.x.max(NARROWEST), HEAD + self.viewport.y + FOOT);
        inner + Point::new(MARGIN, MARGIN) * 2.0
    }

    pub fn size(&self) -> Point {
        let (cell, rows) = (self.cell(), self.captions.len().div_ceil(self.columns()));
        Point::new((cell.x * self.columns() as f64).ceil(), (cell.y * rows as f64).ceil())
    }
}

impl Studio {
    /// The part of `room` that the whole world fills when it is fitted to it.
    pub fn trimmed(&self, room: Point) -> Point {
        let (frame, bounds) = (self.frame(0, room), self.bounds());
        let spare = |area: f64, world: f64| (area - world * frame.scale - 1.0).max(0.0).floor();
        room - Point::new(
            spare(frame.area.width, bounds.width),
            spare(frame.area.height, bounds.height),
        )
    }

    /// Draws on a surface of [`Figure::size`].
    pub fn paint_figure(&self, figure: &Figure, surface: &mut dyn Surface) {
        let (palette, cell, size) = (figure.theme.palette(), figure.cell(), figure.size());
        surface
            .shape(Shape::Rect(Rect::new(0.0, 0.0, size.x, size.y), 0.0), Ink::fill(palette.paper));
        let width = cell.x - 2.0 * MARGIN;
        for (pane, caption) in figure.captions.iter().enumerate() {
            let (column, row) = (pane % figure.columns(), pane / figure.columns());
            let by = Point::new(column as f64 * cell.x + MARGIN, row as f64 * cell.y + MARGIN);
            let board = by + Point::new(((width - figure.viewport.x) / 2.0).floor(), HEAD);
            self.paint(pane, &mut Shifted { surface, by: board }, figure.viewport, figure.theme);
            let surface = &mut Shifted { surface, by };
            let bottom = HEAD + figure.viewport.y;
            let lines = [
                (&caption.name, 10.0, Font::bold(17.0, palette.ink)),
                (&caption.status, 32.0, Font::plain(15.0, palette.ink)),
                (&caption.key, bottom + 37.0, Font::plain(13.0, palette.muted)),
            ];
            for (text, y, font) in lines {
                let (text, size) = fitted(text, font.size, width);
                surface.text(
                    &text,
                    Point::new(0.0, y),
                    Font { size, ..font }.aligned(Align::Start),
                );
            }
            let lists = [
                (
                    "OPEN",
                    1.0,
                    palette.open,
                    Pen { dash: 3.0, ..Pen::solid(palette.open_edge, 1.2) },
                    4.0,
                ),
                ("CLOSED", 76.0, palette.closed, Pen::solid(palette.closed_edge, 1.0), 1.0),
            ];
            for (name, x, fill, pen, radius) in lists {
                let swatch = Rect::new(x, bottom + 9.0, 14.0, 14.0);
                surface.shape(Shape::Rect(swatch, radius), Ink::outlined(fill, pen));
                let font = Font::plain(13.0, palette.muted).aligned(Align::Start);
                surface.text(name, swatch.at(1.4, 0.5), font);
            }
        }
    }

    pub fn figure_svg(&self, figure: &Figure) -> String {
        let mut svg = Svg::new(figure.size());
        self.paint_figure(figure, &mut svg);
        svg.finish()
    }
}

/// `text` and a size at which it fits `width`. What is too long at any size ends in dots.
fn fitted(text: &str, size: f64, width: f64) -> (String, f64) {
    let size = size.min(width / Font::ems(text));
    if size >= SMALLEST_TEXT {
        return (text.into(), size);
    }
    let mut room = width / SMALLEST_TEXT - 1.0;
    let kept = text.chars().take_while(|c| {
        room -= Font::ems(c.encode_utf8(&mut [0; 4]));
        room >= 0.0
    });
    (kept.chain(['…']).collect(), SMALLEST_TEXT)
}

/// Another surface, with its origin moved.
struct Shifted<'a> {
    surface: &'a mut dyn Surface,
    by: Point,
}

impl Shifted<'_> {
    fn rect(&self, rect: Rect) -> Rect {
        Rect { x: rect.x + self.by.x, y: rect.y + self.by.y, ..rect }
    }
}

impl Surface for Shifted<'_> {
    fn shape(&mut self, shape: Shape, ink: Ink) {
        let by = self.by;
        let moved = |points: &[Point]| points.iter().map(|&point| point + by).collect::<Vec<_>>();
        let shape = match shape {
            Shape::Rect(rect, radius) => Shape::Rect(self.rect(rect), radius),
            Shape::Circle(centre, radius) => Shape::Circle(centre + by, radius),
            Shape::Polyline(points) => Shape::Polyline(&moved(points)),
            Shape::Polygon(points) => Shape::Polygon(&moved(points)),
            Shape::Segments(segments) => Shape::Segments(
                &segments.iter().map(|ends| ends.map(|end| end + by)).collect::<Vec<_>>(),
            ),
            Shape::Art(data, rect) => Shape::Art(data, self.rect(rect)),
        };
        self.surface.shape(shape, ink);
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        self.surface.text(text, at + self.by, font);
    }

    fn pixels(&mut self, rect: Rect, width: u32, pixels: &[[u8; 4]]) {
        self.surface.pixels(self.rect(rect), width, pixels);
    }

    fn clip(&mut self, rect: Option<Rect>) {
        self.surface.clip(rect.map(|rect| self.rect(rect)));
    }
}
