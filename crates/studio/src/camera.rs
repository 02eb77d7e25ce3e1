//! What part of the world the panes show. One tile is one unit of the world.

use stepstar_search::{Node, Tile, World};

use crate::Studio;
use crate::games::link::{self, Spread};
use crate::paint::{Point, Rect};

/// A tile is never drawn larger than this by fitting, nor than twice this by zooming.
const LARGEST_FIT: f64 = 132.0;
/// Room for the column numbers.
const RULER: f64 = 20.0;
const PADDING: f64 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Camera {
    /// The point in the middle, and pixels to a unit. `None` fits the whole world.
    lens: Option<(Point, f64)>,
    pub follows: bool,
}

impl Camera {
    pub fn fit(&mut self) {
        self.lens = None;
    }
}

/// The camera applied to a viewport of some size.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// The part of the viewport that shows the world.
    pub area: Rect,
    /// Where the world's (0, 0) is.
    pub origin: Point,
    /// Pixels to a unit.
    pub scale: f64,
}

/// The radius of the start's and the goal's discs, however small their tiles.
pub(crate) const LEAST_DISC: f64 = 7.5;

impl Frame {
    pub fn to_screen(self, point: Point) -> Point {
        self.origin + point * self.scale
    }

    pub fn to_world(self, point: Point) -> Point {
        (point - self.origin) * self.scale.recip()
    }

    /// Where the disc of an end at `centre` is drawn: whole, if its centre is in view.
    pub(crate) fn disc(self, centre: Point) -> Point {
        let (low, high) = (self.area.at(0.0, 0.0), self.area.at(1.0, 1.0));
        let inside = |at: f64, low: f64, high: f64| at.max(low + LEAST_DISC).min(high - LEAST_DISC);
        let moved = Point::new(inside(centre.x, low.x, high.x), inside(centre.y, low.y, high.y));
        if self.area.contains(centre) && self.scale < 2.0 * LEAST_DISC { moved } else { centre }
    }

    pub fn tile(self, tile: Tile) -> Rect {
        let corner = self.to_screen(Point::new(tile.col.into(), tile.row.into()));
        Rect::new(corner.x, corner.y, self.scale, self.scale)
    }
}

/// The tile under a point of the world, which may be off the map.
pub fn tile_at(point: Point) -> Tile {
    Tile::new(point.y.floor() as i32, point.x.floor() as i32)
}

impl Studio {
    /// The extent of the world.
    pub fn bounds(&self) -> Rect {
        if let Some(drawing) = &self.drawing {
            return drawing.bounds;
        }
        if let World::Board(board) = &self.scene.problem.world {
            return Spread::of(board, self.scene.problem.rules).bounds;
        }
        let size = self.scene.problem.world.size();
        size.map_or(Rect::new(0.0, 0.0, 1.0, 1.0), |size| {
            Rect::new(0.0, 0.0, size.width.into(), size.height.into())
        })
    }

    /// The middle of a site, in the world.
    pub fn centre_of(&self, site: Node) -> Point {
        if let Some(drawing) = &self.drawing {
            return drawing.places.get(site as usize).copied().unwrap_or_default();
        }
        if let World::Board(board) = &self.scene.problem.world {
            return link::centre_of(board, site);
        }
        let tile = self.scene.problem.world.size().map(|size| size.tile(site)).unwrap_or_default();
        Point::new(f64::from(tile.col) + 0.5, f64::from(tile.row) + 0.5)
    }

    /// The middle of the goal or start whose disc covers `point`; else `point` itself.
    pub fn snap_to_end(&self, pane: usize, viewport: Point, point: Point) -> Point {
        let (frame, problem) = (self.frame(pane, viewport), &self.scene.problem);
        let covers = |&end: &Point| {
            (frame.disc(frame.to_screen(end)) - frame.to_screen(point)).length() <= LEAST_DISC
        };
        [problem.goal, problem.start]
            .map(|end| self.centre_of(end))
            .into_iter()
            .find(covers)
            .unwrap_or(point)
    }

    pub fn site_at(&self, point: Point) -> Option<Node> {
        if let Some(drawing) = &self.drawing {
            return drawing.node_at(point);
        }
        if let World::Board(board) = &self.scene.problem.world {
            return self.cell_at(board, point);
        }
        self.scene.problem.world.size()?.node(tile_at(point))
    }

    pub fn frame(&self, pane: usize, viewport: Point) -> Frame {
        let (area, bounds) = (self.area(viewport), self.bounds());
        let fitted = self.fitted_scale(viewport);
        let (centre, scale) = self.camera.lens.unwrap_or((bounds.centre(), fitted));
        let followed = self.traced(pane).filter(|_| self.camera.follows).map(|(run, trace)| {
            let node = trace.expansion().map_or(run.problem.start, |step| step.node);
            self.centre_of(self.spot(run, node).site)
        });
        // Tiles of whole pixels have sharp edges.
        let scale = scale.max(fitted);
        let scale = if scale >= 12.0 { scale.floor() } else { scale };
        let reach = Point::new(area.width, area.height) * scale.recip();
        let origin = area.centre() - bounds.keep_in_view(followed.unwrap_or(centre), reach) * scale;
        Frame { area, origin: Point::new(origin.x.round(), origin.y.round()), scale }
    }

    fn area(&self, viewport: Point) -> Rect {
        let (left, top) = self.scene.problem.world.size().map_or((PADDING, PADDING), |size| {
            (10.0 + 7.0 * f64::from(size.height.ilog10() + 1), RULER)
        });
        let (width, height) = (viewport.x - left - PADDING, viewport.y - top - PADDING);
        Rect::new(left, top, width.max(1.0), height.max(1.0))
    }

    fn fitted_scale(&self, viewport: Point) -> f64 {
        let (area, bounds) = (self.area(viewport), self.bounds());
        (area.width / bounds.width).min(area.height / bounds.height).min(LARGEST_FIT)
    }

    pub fn fit(&mut self) {
        self.camera.fit();
    }

    pub fn is_fitted(&self) -> bool {
        self.camera.lens.is_none()
    }

    /// Keeps each pane's current node in the middle while zoomed in.
    pub fn follow(&mut self, follows: bool) {
        self.camera.follows = follows;
    }

    pub fn follows(&self) -> bool {
        self.camera.follows
    }

    /// Zooms so that the point under `anchor` stays there.
    pub fn zoom(&mut self, pane: usize, viewport: Point, anchor: Point, factor: f64) {
        let (frame, fitted) = (self.frame(pane, viewport), self.fitted_scale(viewport));
        let scale =
            (self.camera.lens.map_or(fitted, |lens| lens.1) * factor).min(2.0 * LARGEST_FIT);
        let centre = frame.to_world(anchor) + (frame.area.centre() - anchor) * scale.recip();
        self.camera.lens = (scale > fitted).then_some((centre, scale));
    }

    /// Drags the world by `shift` pixels.
    pub fn pan(&mut self, pane: usize, viewport: Point, shift: Point) {
        let frame = self.frame(pane, viewport);
        if let Some((centre, _)) = &mut self.camera.lens {
            *centre = frame.to_world(frame.area.centre() - shift);
            self.camera.follows = false;
        }
    }

    /// Moves the pointer to the next tile or vertex, as the arrow keys do, and keeps it in view.
    pub fn nudge(&mut self, pane: usize, viewport: Point, down: i32, right: i32) {
        let world = &self.scene.problem.world;
        let site = self.pointed.map_or(self.scene.problem.start, |site| match world.size() {
            Some(size) => {
                let Tile { row, col } = size.tile(site);
                size.node(Tile::new(row + down, col + right)).unwrap_or(site)
            }
            None => self.drawing.as_ref().map_or(site, |drawing| {
                drawing.next_towards(site, Point::new(right.into(), down.into()))
            }),
        });
        self.pointed = Some(site);
        let frame = self.frame(pane, viewport);
        let at = frame.to_screen(self.centre_of(site));
        if !frame.area.inset(frame.scale / 2.0).contains(at) {
            self.pan(pane, viewport, frame.area.centre() - at);
        }
    }
}
