//! A surface that writes an SVG document.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{Align, Color, FONT_FAMILY, Font, Ink, Point, Rect, Shape, Surface};

pub struct Svg {
    text: String,
    clipped: bool,
}

macro_rules! put {
    ($text:expr, $($format:tt)*) => {
        write!($text, $($format)*).expect("writing to a string cannot fail")
    };
}

impl Svg {
    pub fn new(Point { x: width, y: height }: Point) -> Self {
        let text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONT_FAMILY}" stroke-linejoin="round">"#
        );
        Self { text, clipped: false }
    }

    pub fn finish(mut self) -> String {
        self.clip(None);
        self.text + "</svg>"
    }
}

fn pairs<'a>(points: impl IntoIterator<Item = &'a Point>) -> String {
    points.into_iter().map(|p| format!("{:.2} {:.2}", p.x, p.y)).collect::<Vec<_>>().join(" ")
}

impl Surface for Svg {
    fn shape(&mut self, shape: Shape, ink: Ink) {
        let out = &mut self.text;
        match shape {
            Shape::Rect(Rect { x, y, width, height }, radius) => put!(
                out,
                r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" rx="{radius:.2}""#
            ),
            Shape::Circle(Point { x, y }, r) => {
                put!(out, r#"<circle cx="{x:.2}" cy="{y:.2}" r="{r:.2}""#);
            }
            Shape::Polyline(points) => put!(out, r#"<polyline points="{}""#, pairs(points)),
            Shape::Polygon(points) => put!(out, r#"<polygon points="{}""#, pairs(points)),
            Shape::Segments(segments) => {
                let moves: Vec<String> =
                    segments.iter().map(|ends| format!("M{}", pairs(ends))).collect();
                put!(out, r#"<path d="{}""#, moves.concat());
            }
            Shape::Art(data, Rect { x, y, width, .. }) => {
                put!(
                    out,
                    r#"<path d="{data}" transform="translate({x:.2} {y:.2}) scale({:.4})""#,
                    width / 100.0
                );
            }
        }
        put!(out, r#" fill="{}""#, ink.fill.map_or("none".into(), |color| color.to_string()));
        if let Some(pen) = ink.pen {
            put!(out, r#" stroke="{}" stroke-width="{:.2}""#, pen.color, pen.width);
            if pen.dash > 0.0 {
                put!(out, r#" stroke-dasharray="{:.2}""#, pen.dash);
            } else {
                out.push_str(r#" stroke-linecap="round""#);
            }
        }
        out.push_str("/>");
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        let anchor = match font.align {
            Align::Start => "start",
            Align::Middle => "middle",
            Align::End => "end",
        };
        // XML has no way to write most control characters.
        let text =
            text.replace(|c: char| c.is_control() || ('\u{fffe}'..='\u{ffff}').contains(&c), " ");
        put!(
            self.text,
            r#"<text x="{:.2}" y="{:.2}" font-size="{:.1}" font-weight="{}" text-anchor="{anchor}" fill="{}">{}</text>"#,
            at.x,
            at.y + font.drop(),
            font.size,
            if font.bold { 700 } else { 400 },
            font.color,
            text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        );
    }

    fn pixels(&mut self, rect: Rect, width: u32, pixels: &[[u8; 4]]) {
        let mut runs: BTreeMap<Color, String> = BTreeMap::new();
        for (y, row) in pixels.chunks(width as usize).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                put!(
                    runs.entry(Color(u32::from_be_bytes(run[0]))).or_default(),
                    "M{x} {y}.5h{}",
                    run.len()
                );
                x += run.len();
            }
        }
        let height = (pixels.len() / width as usize) as f64;
        let (across, down) = (rect.width / f64::from(width), rect.height / height);
        put!(
            self.text,
            r#"<g transform="translate({:.2} {:.2}) scale({across:.5} {down:.5})" shape-rendering="crispEdges">"#,
            rect.x,
            rect.y
        );
        for (color, data) in runs {
            put!(self.text, r#"<path stroke="{color}" d="{data}"/>"#);
        }
        self.text.push_str("</g>");
    }

    fn clip(&mut self, rect: Option<Rect>) {
        if std::mem::replace(&mut self.clipped, rect.is_some()) {
            self.text.push_str("</svg>");
        }
        // A nested viewport clips without an id, so several drawings can share a page.
        if let Some(Rect { x, y, width, height }) = rect {
            put!(
                self.text,
                r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}">"#
            );
        }
    }
}
