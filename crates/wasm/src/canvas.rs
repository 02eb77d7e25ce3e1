//! The painter's surface on an HTML canvas.

use std::f64::consts::TAU;

use js_sys::Array;
use stepstar_studio::paint::{
    Align, Color, FONT_FAMILY, Font, Ink, Pen, Point, Rect, Shape, Surface,
};
use wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d, ImageData, Path2d};

use crate::boundary::Fallible;

pub struct Canvas {
    context: CanvasRenderingContext2d,
    scratch: CanvasRenderingContext2d,
    /// What the context is set to: setting a style parses a string, so repeats are skipped.
    style: Style,
    clipped: bool,
}

#[derive(Clone, Copy, Default)]
struct Style {
    fill: Option<Color>,
    pen: Option<Pen>,
    font: Option<(f64, bool)>,
    align: Option<Align>,
}

fn changes<T: PartialEq + Copy>(current: &mut Option<T>, wanted: T) -> bool {
    current.replace(wanted) != Some(wanted)
}

impl Canvas {
    pub fn new(context: CanvasRenderingContext2d, scratch: CanvasRenderingContext2d) -> Self {
        context.set_line_join("round");
        context.set_image_smoothing_enabled(false);
        Self { context, scratch, style: Style::default(), clipped: false }
    }

    fn use_fill(&mut self, color: Color) {
        if changes(&mut self.style.fill, color) {
            self.context.set_fill_style_str(&color.to_string());
        }
    }

    fn use_pen(&mut self, pen: Pen) -> Fallible {
        if changes(&mut self.style.pen, pen) {
            let dashed = pen.dash > 0.0;
            self.context.set_stroke_style_str(&pen.color.to_string());
            self.context.set_line_width(pen.width);
            self.context.set_line_cap(if dashed { "butt" } else { "round" });
            let pattern = if dashed { Array::of1(&pen.dash.into()) } else { Array::new() };
            self.context.set_line_dash(&pattern)?;
        }
        Ok(())
    }

    fn trace_line(&self, points: &[Point]) {
        for (index, point) in points.iter().enumerate() {
            if index == 0 {
                self.context.move_to(point.x, point.y);
            } else {
                self.context.line_to(point.x, point.y);
            }
        }
    }

    fn try_shape(&mut self, shape: Shape, ink: Ink) -> Fallible {
        if let Some(color) = ink.fill {
            self.use_fill(color);
        }
        if let Some(pen) = ink.pen {
            self.use_pen(pen)?;
        }
        let context = &self.context;
        context.begin_path();
        match shape {
            Shape::Rect(Rect { x, y, width, height }, radius) => {
                context.round_rect_with_f64(x, y, width, height, radius.max(0.0))?;
            }
            Shape::Circle(centre, radius) => {
                context.arc(centre.x, centre.y, radius.max(0.0), 0.0, TAU)?;
            }
            Shape::Polyline(points) => self.trace_line(points),
            Shape::Polygon(points) => {
                self.trace_line(points);
                context.close_path();
            }
            Shape::Segments(segments) => segments.iter().for_each(|ends| self.trace_line(ends)),
            Shape::Art(data, rect) => return self.art(data, rect, ink),
        }
        if ink.fill.is_some() {
            context.fill();
        }
        if ink.pen.is_some() {
            context.stroke();
        }
        Ok(())
    }

    fn art(&self, data: &str, rect: Rect, ink: Ink) -> Fallible {
        let (path, scale) = (Path2d::new_with_path_string(data)?, rect.width / 100.0);
        self.context.save();
        self.context.transform(scale, 0.0, 0.0, scale, rect.x, rect.y)?;
        if ink.fill.is_some() {
            self.context.fill_with_path_2d(&path);
        }
        if ink.pen.is_some() {
            self.context.stroke_with_path(&path);
        }
        self.context.restore();
        Ok(())
    }

    fn try_pixels(&self, rect: Rect, width: u32, pixels: &[[u8; 4]]) -> Fallible {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
        let Some(scratch) = self.scratch.canvas() else { return Ok(()) };
        if (scratch.width(), scratch.height()) != (width, image.height()) {
            scratch.set_width(width);
            scratch.set_height(image.height());
        }
        self.scratch.put_image_data(&image, 0.0, 0.0)?;
        let Rect { x, y, width, height } = rect;
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&scratch, x, y, width, height)
    }
}

/// A drawing call that the browser refuses loses one shape; the rest of the board is still right.
fn report(result: Fallible) {
    if let Err(error) = result {
        web_sys::console::error_1(&error);
    }
}

impl Surface for Canvas {
    fn shape(&mut self, shape: Shape, ink: Ink) {
        report(self.try_shape(shape, ink));
    }

    fn text(&mut self, text: &str, at: Point, font: Font) {
        self.use_fill(font.color);
        if changes(&mut self.style.font, (font.size, font.bold)) {
            let weight = if font.bold { 700 } else { 400 };
            self.context.set_font(&format!("{weight} {:.1}px {FONT_FAMILY}", font.size));
        }
        if changes(&mut self.style.align, font.align) {
            self.context.set_text_align(match font.align {
                Align::Start => "left",
                Align::Middle => "center",
                Align::End => "right",
            });
        }
        report(self.context.fill_text(text, at.x, at.y + font.drop()));
    }

    fn pixels(&mut self, rect: Rect, width: u32, pixels: &[[u8; 4]]) {
        report(self.try_pixels(rect, width, pixels));
    }

    fn clip(&mut self, rect: Option<Rect>) {
        if std::mem::replace(&mut self.clipped, rect.is_some()) {
            self.context.restore();
            self.style = Style::default();
        }
        if let Some(Rect { x, y, width, height }) = rect {
            self.context.save();
            self.context.begin_path();
            self.context.rect(x.floor(), y.floor(), width.ceil(), height.ceil());
            self.context.clip();
        }
    }
}
