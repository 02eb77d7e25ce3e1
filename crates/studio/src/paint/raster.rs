//! The map as one picture with a pixel for each tile, or fewer: its cost is bounded by the screen.

use std::ops::Range;

use stepstar_search::{Grid, Node, Size, Status, Trace};

use super::grid::Window;
use super::{Color, Painter};

type Pixel = [u8; 4];
/// By status, then by terrain.
type Colors = [[Pixel; 16]; 4];

/// A list is drawn whole if there are this many pixels for each of its nodes.
const THIN: usize = 8;

/// Finds the pixel that stands for a tile.
struct Places {
    width: u32,
    down: Vec<Option<u32>>,
    across: Vec<Option<u32>>,
    columns: usize,
}

impl Places {
    #[inline]
    fn of(&self, site: Node) -> Option<usize> {
        let y = (*self.down.get((site / self.width) as usize)?)?;
        let x = (*self.across.get((site % self.width) as usize)?)?;
        Some(y as usize * self.columns + x as usize)
    }
}

impl Painter<'_> {
    /// Draws terrain and influence. With `states` the lists show as colour, and so does a `trail`.
    pub(super) fn raster(&mut self, grid: &Grid, window: &Window, states: bool, trail: &[Node]) {
        let density = self.frame.scale.min(1.0);
        let (rows, cols) = (samples(&window.rows, density), samples(&window.cols, density));
        let mut pixels = vec![[0; 4]; rows.len() * cols.len()];
        if pixels.is_empty() {
            return;
        }
        let width = grid.size().width;
        let places = Places {
            width,
            down: nearest(&window.rows, rows.len()),
            across: nearest(&window.cols, cols.len()),
            columns: cols.len(),
        };
        let nodes = || rows.iter().flat_map(|row| cols.iter().map(move |col| row * width + col));
        if let Some(shading) = self.shading() {
            for (node, pixel) in nodes().zip(&mut pixels) {
                let color =
                    if grid.is_wall(node) { self.palette.wall } else { self.shade(&shading, node) };
                *pixel = color.0.to_be_bytes();
            }
        } else {
            let (colors, trace) = (self.list_colors(), self.run.trace().filter(|_| states));
            for (&row, pixels) in rows.iter().zip(pixels.chunks_mut(cols.len())) {
                self.raster_row(grid, trace, &colors, (row, &cols), pixels);
            }
            if let Some(trace) = trace.filter(|_| density < 1.0) {
                self.thin_lists(grid, trace, &colors, &places, &mut pixels);
            }
            self.heat(grid, nodes(), &mut pixels);
            self.fog(nodes(), &mut pixels);
        }
        let path = self.palette.path.mixed(self.closed_color(), 0.35).0.to_be_bytes();
        // Where several tiles share a pixel, so do several moves.
        let (mut turn, spacing) = (0, density.recip() as usize);
        while let Some(&site) = trail.get(turn) {
            if let Some(pixel) = places.of(site) {
                pixels[pixel] = path;
            }
            turn += spacing;
        }
        self.surface.pixels(window.rect(self.frame), cols.len() as u32, &pixels);
    }

    /// A frontier, or the few tiles of a quick search, would fall between the samples.
    fn thin_lists(
        &self,
        grid: &Grid,
        trace: &Trace,
        colors: &[Colors; 2],
        places: &Places,
        pixels: &mut [Pixel],
    ) {
        let most = (pixels.len() / THIN) as u32;
        for list in [Status::Closed, Status::Open] {
            for node in trace.few(list, most).unwrap_or_default() {
                let site = self.run.problem.world.site(node);
                if let Some(pixel) = places.of(site) {
                    let terrain = usize::from(grid.terrain()[site as usize]);
                    pixels[pixel] = colors[usize::from(site != node)][list as usize][terrain];
                }
            }
        }
    }

    fn closed_color(&self) -> Color {
        self.palette.closed.mixed(self.palette.closed_edge, 0.3)
    }

    /// For the start's side, and for the goal's side of a bidirectional search.
    fn list_colors(&self) -> [Colors; 2] {
        let palette = self.palette;
        let open = palette.open.mixed(palette.open_edge, 0.55);
        [false, true].map(|is_from_goal| {
            [None, Some(open), Some(self.closed_color()), None].map(|state| {
                std::array::from_fn(|terrain| {
                    let ground = palette.terrain(terrain as u8);
                    let shade =
                        |state: Color| if terrain > 1 { state.mixed(ground, 0.4) } else { state };
                    let color = state.map_or(ground, shade);
                    if is_from_goal { self.goal_tint(color) } else { color }.0.to_be_bytes()
                })
            })
        })
    }

    #[inline(never)]
    fn raster_row(
        &self,
        grid: &Grid,
        trace: Option<&Trace>,
        [colors, goal_colors]: &[Colors; 2],
        (row, cols): (u32, &[u32]),
        pixels: &mut [Pixel],
    ) {
        let Size { width, height } = grid.size();
        let terrain = &grid.terrain()[(row * width) as usize..];
        let color = |colors: &Colors, status: Status, col: u32| {
            colors[status as usize][usize::from(terrain[col as usize] & 15)]
        };
        let mut statuses = vec![Status::Unseen; cols.len()];
        if let Some(trace) = trace {
            trace.statuses_in_row(row, cols, &mut statuses);
        }
        for index in 0..cols.len() {
            pixels[index] = color(colors, statuses[index], cols[index]);
        }
        let Some(trace) = trace.filter(|_| self.run.has_sides()) else { return };
        let mut from_goal = vec![Status::Unseen; cols.len()];
        trace.statuses_in_row(row + height, cols, &mut from_goal);
        for (index, &col) in cols.iter().enumerate() {
            if from_goal[index] != Status::Unseen
                && (statuses[index] == Status::Unseen
                    || self.run.is_from_goal(self.run.node_on(row * width + col)))
            {
                pixels[index] = color(goal_colors, from_goal[index], col);
            }
        }
    }
}

/// The rows or columns that get a pixel: the first of those that share each.
fn samples(span: &Range<i32>, density: f64) -> Vec<u32> {
    let count = (span.len() as f64 * density).ceil() as usize;
    (0..count).map(|n| span.start as u32 + (n * span.len()).div_ceil(count) as u32).collect()
}

/// For each row or column up to the end of `span`, which of the `count` samples shows it.
fn nearest(span: &Range<i32>, count: usize) -> Vec<Option<u32>> {
    let sample = |at: i32| ((at - span.start) as usize * count / span.len()) as u32;
    (0..span.end).map(|at| span.contains(&at).then(|| sample(at))).collect()
}
