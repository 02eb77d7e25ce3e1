//! A large graph as one picture, whose cost is bounded by the screen.

use stepstar_search::{Graph, Status};

use super::sheet::Sheet;
use crate::paint::{Painter, Point};

/// The pixels that edges may take. Beyond it, an even sample of the edges is drawn.
const INK: f64 = 400_000.0;

impl Painter<'_> {
    pub(super) fn overview(&mut self, graph: &Graph, sheet: &Sheet) {
        let (palette, area) = (self.palette, self.frame.area);
        let (width, height) = (area.width as usize, area.height as usize);
        let mut pixels = vec![palette.paper.0.to_be_bytes(); width * height];
        let mut plot = |x: f64, y: f64, color: [u8; 4]| {
            if x >= 0.0 && y >= 0.0 && (x as usize) < width && (y as usize) < height {
                pixels[y as usize * width + x as usize] = color;
            }
        };
        let centres: Vec<Point> =
            sheet.rects.iter().map(|rect| rect.centre() - area.at(0.0, 0.0)).collect();
        let inside: Vec<bool> =
            sheet.rects.iter().map(|rect| area.contains(rect.centre())).collect();
        let lines = graph.edges().iter().map(|edge| (edge.from as usize, edge.to as usize));
        let lines = lines.filter(|&(a, b)| inside[a] || inside[b]).map(|(a, b)| {
            let (from, to) =
                if inside[a] { (centres[a], centres[b]) } else { (centres[b], centres[a]) };
            (from, to - from, (to.x - from.x).abs().max((to.y - from.y).abs()))
        });
        let longest = area.width.max(area.height);
        let ink: f64 = lines.clone().map(|line| line.2.min(longest)).sum();
        let faint = palette.muted.mixed(palette.paper, 0.78).0.to_be_bytes();
        for (from, way, length) in lines.step_by((ink / INK) as usize + 1) {
            let stride = way * length.recip();
            for step in (0..length.min(longest) as u32).map(f64::from) {
                plot(from.x + stride.x * step, from.y + stride.y * step, faint);
            }
        }
        let side = (self.frame.scale * 0.6).clamp(2.0, 9.0).round();
        let shading = self.shading();
        let open = palette.open.mixed(palette.open_edge, 0.7);
        let closed = palette.closed_edge.mixed(palette.s, 0.3);
        let unseen = palette.muted.mixed(palette.paper, 0.55);
        for &(node, _) in &sheet.shown {
            let shown = self.run.node_on(node);
            let color = match self.run.trace().map_or(Status::Unseen, |trace| trace.status(shown)) {
                Status::Open => open,
                Status::Closed => closed,
                _ => unseen,
            };
            let color = shading
                .as_ref()
                .map_or_else(|| self.side_tint(shown, color), |by| self.shade(by, node));
            let corner = centres[node as usize] - Point::new(side, side) * 0.5;
            for pixel in 0..(side * side) as u32 {
                let (right, down) =
                    (f64::from(pixel % side as u32), f64::from(pixel / side as u32));
                plot(corner.x + right, corner.y + down, color.0.to_be_bytes());
            }
        }
        if !pixels.is_empty() {
            self.surface.pixels(area, width as u32, &pixels);
        }
    }
}
