//! Row and column numbers.

use super::grid::Window;
use super::{Align, Font, Painter, Point};

impl Painter<'_> {
    pub(crate) fn rulers(&mut self, window: &Window) {
        let (frame, origin) = (self.frame, self.studio.preferences.coords.origin());
        let (map, area) = (window.rect(frame), frame.area);
        let font = Font::plain(if frame.scale >= 48.0 { 14.0 } else { 12.0 }, self.palette.muted);
        let every = |room: f64| {
            let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
            steps.into_iter().find(|&step| f64::from(step) * frame.scale >= room).unwrap_or(2000)
        };
        let middle = |index: i32| frame.to_screen(Point::new(1.0, 1.0) * (f64::from(index) + 0.5));
        let half = Font::ems(&window.cols.end.to_string()) * font.size / 2.0;
        let step = every(2.0 * half + 4.0);
        for col in window.cols.clone().filter(|col| (col + origin) % step == 0) {
            let at = Point::new(middle(col).x, map.y.max(area.y) - 10.0);
            if at.x >= area.x && at.x + half <= area.x + area.width + 4.0 {
                self.surface.text(&(col + origin).to_string(), at, font);
            }
        }
        let step = every(font.size + 3.0);
        for row in window.rows.clone().filter(|row| (row + origin) % step == 0) {
            let at = Point::new(map.x.max(area.x) - 6.0, middle(row).y);
            if at.y >= area.y && at.y + 2.0 <= area.y + area.height {
                self.surface.text(&(row + origin).to_string(), at, font.aligned(Align::End));
            }
        }
    }
}
