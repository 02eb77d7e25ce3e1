//! The map as one picture with a pixel for each tile, or fewer: its cost is bounded by the screen.

use stepstar_search::{Grid, Node, Status, Tile};

use super::grid::Window;
use super::{Color, Painter};

impl Painter<'_> {
    /// Draws terrain and influence. With `states` the lists show as colour, and so does a `trail`.
    pub(super) fn raster(&mut self, grid: &Grid, window: &Window, states: bool, trail: &[Node]) {
        let palette = self.palette;
        let open = palette.open.mixed(palette.open_edge, 0.55);
        let closed = palette.closed.mixed(palette.closed_edge, 0.3);
        let colors: [[[u8; 4]; 16]; 4] = [None, Some(open), Some(closed), None].map(|state| {
            std::array::from_fn(|terrain| {
                let ground = palette.terrain(terrain as u8);
                let shade =
                    |state: Color| if terrain > 1 { state.mixed(ground, 0.4) } else { state };
                state.map_or(ground, shade).0.to_be_bytes()
            })
        });
        let density = self.frame.scale.min(1.0);
        let samples = |span: &std::ops::Range<i32>| -> Vec<u32> {
            let count = (span.len() as f64 * density).ceil() as usize;
            (0..count).map(|n| span.start as u32 + (n * span.len() / count) as u32).collect()
        };
        let (rows, cols) = (samples(&window.rows), samples(&window.cols));
        let trace = self.run.trace().filter(|_| states);
        let (terrain, width) = (grid.terrain(), grid.size().width);
        let mut pixels = Vec::with_capacity(rows.len() * cols.len());
        let color = |list: Status, node: Node| {
            colors[list as usize][usize::from(terrain[node as usize] & 15)]
        };
        let (shading, sides) = (self.shading(), trace.filter(|_| self.run.has_sides()));
        for row in &rows {
            let nodes = cols.iter().map(|col| row * width + col);
            match (&shading, sides) {
                (Some(shading), _) => pixels.extend(nodes.map(|node| {
                    if grid.is_wall(node) { palette.wall } else { self.shade(shading, node) }
                        .0
                        .to_be_bytes()
                })),
                (None, Some(trace)) => pixels.extend(nodes.map(|site| {
                    let node = self.run.node_on(site);
                    let plain = Color(u32::from_be_bytes(color(trace.status(node), site)));
                    if node == site { plain } else { self.side_tint(node, plain) }.0.to_be_bytes()
                })),
                (None, None) => pixels.extend(cols.iter().map(|&col| {
                    let list = trace.map_or(Status::Unseen, |trace| trace.status_at(*row, col));
                    color(list, row * width + col)
                })),
            }
        }
        if shading.is_none() {
            let nodes =
                || rows.iter().flat_map(|row| cols.iter().map(move |col| row * width + col));
            self.heat(grid, nodes(), &mut pixels);
            self.fog(nodes(), &mut pixels);
        }
        let path = palette.path.mixed(closed, 0.35).0.to_be_bytes();
        let (down, across) = (
            rows.len() as f32 / window.rows.len() as f32,
            cols.len() as f32 / window.cols.len() as f32,
        );
        // Where several tiles share a pixel, so do several moves.
        for &node in trail.iter().step_by(density.recip() as usize) {
            let Tile { row, col } = grid.size().tile(node);
            if window.rows.contains(&row) && window.cols.contains(&col) {
                let y = ((row - window.rows.start) as f32 * down) as usize;
                pixels[y * cols.len() + ((col - window.cols.start) as f32 * across) as usize] =
                    path;
            }
        }
        if !pixels.is_empty() {
            self.surface.pixels(window.rect(self.frame), cols.len() as u32, &pixels);
        }
    }
}
