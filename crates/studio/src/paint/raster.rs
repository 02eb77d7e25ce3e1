//! The map as one picture with a pixel for each tile, or fewer: its cost is bounded by the screen.

use std::ops::Range;

use stepstar_search::{Grid, Node, Size, Status, Trace};

use super::grid::Window;
use super::{Color, Painter};

type Pixel = [u8; 4];
/// By status, then by terrain.
type Colors = [[Pixel; 16]; 4];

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
            self.heat(grid, nodes(), &mut pixels);
            self.fog(nodes(), &mut pixels);
        }
        let path = self.palette.path.mixed(self.closed_color(), 0.35).0.to_be_bytes();
        let (down, across) = (nearest(&window.rows, rows.len()), nearest(&window.cols, cols.len()));
        // Where several tiles share a pixel, so do several moves.
        let (mut turn, spacing) = (0, density.recip() as usize);
        while let Some(&node) = trail.get(turn) {
            let (row, col) = ((node / width) as usize, (node % width) as usize);
            if let (Some(&Some(y)), Some(&Some(x))) = (down.get(row), across.get(col)) {
                pixels[y as usize * cols.len() + x as usize] = path;
            }
            turn += spacing;
        }
        self.surface.pixels(window.rect(self.frame), cols.len() as u32, &pixels);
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

/// The rows or columns that get a pixel.
fn samples(span: &Range<i32>, density: f64) -> Vec<u32> {
    let count = (span.len() as f64 * density).ceil() as usize;
    (0..count).map(|n| span.start as u32 + (n * span.len() / count) as u32).collect()
}

/// For each row or column up to the end of `span`, which of the `count` samples shows it.
fn nearest(span: &Range<i32>, count: usize) -> Vec<Option<u32>> {
    let sample = |at: i32| ((at - span.start) as usize * count / span.len()) as u32;
    (0..span.end).map(|at| span.contains(&at).then(|| sample(at))).collect()
}
