use super::{Color, Point, Rect};

pub const FONT_FAMILY: &str =
    "Inter, system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    /// With the radius of its corners.
    Rect(Rect, f64),
    Circle(Point, f64),
    Polyline(&'a [Point]),
    Polygon(&'a [Point]),
    /// Separate straight lines, drawn at once.
    Segments(&'a [[Point; 2]]),
    /// SVG path data for a 100 × 100 square, fitted to the rectangle's width. A pen scales with it.
    Art(&'static str, Rect),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub color: Color,
    pub width: f64,
    /// The length of a dash and of a gap; 0 for a solid line.
    pub dash: f64,
}

impl Pen {
    pub const fn solid(color: Color, width: f64) -> Self {
        Self { color, width, dash: 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub fill: Option<Color>,
    pub pen: Option<Pen>,
}

impl Ink {
    pub const fn fill(color: Color) -> Self {
        Self { fill: Some(color), pen: None }
    }

    pub const fn line(color: Color, width: f64) -> Self {
        Self { fill: None, pen: Some(Pen::solid(color, width)) }
    }

    pub const fn outlined(fill: Color, pen: Pen) -> Self {
        Self { fill: Some(fill), pen: Some(pen) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    pub bold: bool,
    pub color: Color,
    pub align: Align,
}

impl Font {
    pub const fn plain(size: f64, color: Color) -> Self {
        Self { size, bold: false, color, align: Align::Middle }
    }

    pub const fn bold(size: f64, color: Color) -> Self {
        Self { bold: true, ..Self::plain(size, color) }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// A generous width for `text` at size 1, the same on every surface.
    pub fn ems(text: &str) -> f64 {
        text.chars()
            .map(|c| match c {
                '.' | ',' | ' ' => 0.32,
                'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' => 0.42,
                'A'..='Z' | 'm' | 'w' => 0.8,
                '\u{1100}'.. => 1.0,
                _ => 0.66,
            })
            .sum()
    }

    /// How far the baseline lies below the middle of a digit.
    pub fn drop(self) -> f64 {
        self.size * 0.36
    }
}

pub trait Surface {
    fn shape(&mut self, shape: Shape, ink: Ink);

    /// `at` is level with the middle of the text.
    fn text(&mut self, text: &str, at: Point, font: Font);

    /// Stretches rows of `width` RGBA pixels over `rect`, without smoothing.
    fn pixels(&mut self, rect: Rect, width: u32, pixels: &[[u8; 4]]);

    /// Confines drawing to a rectangle, or frees it again.
    fn clip(&mut self, rect: Option<Rect>);
}
