//! The start and the goal: lettered discs, or the lecture's spider and human.

use super::{Font, Ink, Painter, Pen, Point, Rect, SMALLEST_TEXT, Shape};
use crate::camera::LEAST_DISC;

const SPIDER_BODY: &str = "M50 24a11 11 0 1 0 .1 0zM50 44a17 21 0 1 0 .1 0z";
const SPIDER_LEGS: &str = "M44 40L29 25 31 6M56 40L71 25 69 6M42 47L18 38 6 22M58 47L82 38 94 22M40 55L16 58 5 74M60 55L84 58 95 74M40 64L23 77 22 95M60 64L77 77 78 95";
const SPIDER_EYES: &str = "M45.5 30a3 3 0 1 0 .1 0zM54.5 30a3 3 0 1 0 .1 0z";
const HUMAN_BODY: &str = "M50 3a12 12 0 1 0 .1 0zM40 33h20v31h-20z";
const HUMAN_LIMBS: &str = "M40 37L26 47 21 61M60 37L74 30 79 15M44 62L40 94M56 62L60 94";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

impl Painter<'_> {
    /// Draws an end so that it fills a circle of this radius.
    pub(crate) fn end(&mut self, end: End, centre: Point, radius: f64) {
        let (color, letter, body, limbs, limb_width) = match end {
            End::Start => (self.palette.start, "S", SPIDER_BODY, SPIDER_LEGS, 6.0),
            End::Goal => (self.palette.path, "G", HUMAN_BODY, HUMAN_LIMBS, 10.0),
        };
        if self.studio.figures && radius >= 7.0 {
            let rect = Rect::new(centre.x, centre.y, 0.0, 0.0).inset(-radius * 1.15);
            self.surface.shape(Shape::Art(limbs, rect), Ink::line(color, limb_width));
            self.surface.shape(Shape::Art(body, rect), Ink::fill(color));
            if end == End::Start {
                self.surface.shape(Shape::Art(SPIDER_EYES, rect), Ink::fill(self.palette.paper));
            }
        } else {
            let (paper, radius) = (self.palette.paper, radius.max(LEAST_DISC));
            self.surface
                .shape(Shape::Circle(centre, radius), Ink::outlined(color, Pen::solid(paper, 1.0)));
            self.surface.text(
                letter,
                centre,
                Font::bold((radius * 1.15).max(SMALLEST_TEXT), paper),
            );
        }
    }
}
