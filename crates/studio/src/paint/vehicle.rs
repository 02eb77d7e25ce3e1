//! The vehicle, what it has not seen, where it has been and where it means to go.

use stepstar_search::{Node, Size, World};

use super::card::Layout;
use super::figures::End;
use super::{Color, Ink, Painter, Pen, Point, Rect, Shape};
use crate::games::journey::Phase;

const BODY: &str = "M4 68V50l14-4 12-22h36l14 22 16 4v18z";
const WINDOWS: &str = "M34 31h12v15H26zM52 31h11l9 15H52z";
const WHEELS: &str = "M27 57a12 12 0 1 0 .1 0zM73 57a12 12 0 1 0 .1 0z";

impl Painter<'_> {
    /// Repaints the map's pixels where the vehicle's knowledge is not the truth. Under the fog the
    /// real map shows faintly, so that the user can see, and draw, what is in store.
    pub(super) fn fog(&self, nodes: impl Iterator<Item = Node>, pixels: &mut [[u8; 4]]) {
        let Some(journey) = &self.run.journey else { return };
        let (World::Grid(truth), palette) = (&journey.truth.world, self.palette) else { return };
        let ground = |terrain: u8| palette.terrain(terrain);
        let fogged: [Color; 10] = std::array::from_fn(|t| palette.fog.mixed(ground(t as u8), 0.2));
        let shows_states = self.frame.scale < super::grid::SMALLEST_CARD;
        for (node, pixel) in nodes.zip(pixels) {
            let (real, drawn) = (truth.terrain()[node as usize], Color(u32::from_be_bytes(*pixel)));
            let color = match journey.knowledge.terrain(node) {
                None if shows_states && drawn != palette.paper => {
                    drawn.mixed(fogged[usize::from(real)], 0.5)
                }
                None => fogged[usize::from(real)],
                Some(known) if known != real => drawn.mixed(ground(real), 0.3),
                Some(_) => continue,
            };
            *pixel = color.0.to_be_bytes();
        }
    }

    /// The way driven, and while it drives the rest of its plan.
    pub(super) fn tracks(&mut self, size: Size) {
        let Some(journey) = &self.run.journey else { return };
        let (frame, palette) = (self.frame, self.palette);
        let centre = |node: Node| frame.tile(size.tile(node)).centre();
        let width = (frame.scale * 0.16).max(2.0);
        let trail = &journey.drive.trail()[..=journey.moves as usize];
        let driven: Vec<Point> = trail.iter().map(|stood| centre(stood.0)).collect();
        self.surface.shape(Shape::Polyline(&driven), Ink::line(palette.start, width));
        if journey.is_moving() {
            let plan = self.run.trail.iter().skip(journey.progress());
            let ahead: Vec<Point> = plan.map(|&node| centre(node)).collect();
            let pen = Pen { color: palette.path, width: width * 0.7, dash: width * 1.3 };
            self.surface.shape(Shape::Polyline(&ahead), Ink { fill: None, pen: Some(pen) });
        }
    }

    /// Draws the start, the vehicle and its sensor's reach.
    pub(super) fn vehicle(&mut self, size: Size, layout: Layout) {
        let Some(journey) = &self.run.journey else { return };
        let (frame, palette, scale) = (self.frame, self.palette, self.frame.scale);
        let rect = |node: Node| frame.tile(size.tile(node));
        let (here, start) = (rect(journey.position()), journey.truth.start);
        let reach = Shape::Circle(here.centre(), scale * (f64::from(journey.sensor) + 0.5));
        if !self.studio.is_at_end() {
            self.surface.shape(reach, Ink::line(palette.start.faded(0.7), 1.5));
        }
        if let Some(cause) = journey.cause() {
            let width = scale * if journey.phase == Phase::Surprised { 0.12 } else { 0.07 };
            let frame = Shape::Rect(rect(cause.node), scale * 0.1);
            self.surface.shape(frame, Ink::line(palette.heat, width.max(2.0)));
        }
        let is_scored = layout != Layout::Blank && self.run.visit_on(start).is_some();
        if journey.position() != start && !is_scored {
            self.end(End::Start, rect(start).centre(), scale * 0.25);
        }
        // While a plan is searched for, the vehicle makes way for its tile's scores.
        let is_searching = journey.phase == Phase::Planning
            && self.run.trace().is_some_and(|trace| trace.expansion().is_some());
        let (centre, radius) = if is_searching && layout != Layout::Blank {
            (here.at(0.2, 0.1), scale * 0.28)
        } else {
            let ink = Ink::outlined(palette.paper, Pen::solid(palette.start, 1.5));
            self.surface.shape(Shape::Rect(here.inset(scale * 0.04), scale * 0.2), ink);
            (here.centre(), scale * 0.42)
        };
        let car = Rect::new(centre.x, centre.y, 0.0, 0.0).inset(-radius.max(10.0));
        let halo = Pen::solid(palette.paper, 4.0);
        self.surface.shape(Shape::Art(BODY, car), Ink::outlined(palette.start, halo));
        self.surface.shape(Shape::Art(WINDOWS, car), Ink::fill(palette.paper));
        self.surface.shape(Shape::Art(WHEELS, car), Ink::outlined(palette.ink, halo));
    }
}
