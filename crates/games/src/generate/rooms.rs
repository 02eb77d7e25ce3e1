//! Rooms by repeated division. Walls stand on odd lines and doors on even ones, so that no later
//! wall blocks a door.

use fastrand::Rng;
use stepstar_search::{Grid, Size, WALL};

pub fn divide(size: Size, rng: &mut Rng) -> Grid {
    let mut grid = Grid::new(size);
    let longest = size.width.max(size.height);
    let (narrowest, widest) = if longest < 24 { (3, 6) } else { (5, 12 + longest / 64) };
    // Each room is a range of rows and a range of columns.
    let mut rooms = vec![[0..size.height, 0..size.width]];
    while let Some(room) = rooms.pop() {
        let axis = usize::from(room[1].len() > room[0].len());
        let (across, along) = (room[axis].clone(), room[1 - axis].clone());
        if across.end - across.start <= widest {
            continue;
        }
        let spare = across.end - across.start - 2 * narrowest - 1;
        let line = across.start + narrowest + 2 * rng.u32(..=spare / 2);
        let length = along.end - along.start;
        let mut door = || along.start + 2 * rng.u32(..length.div_ceil(2));
        // A second door in a long wall gives a choice of routes.
        let first = door();
        let doors = [first, if length > widest { door() } else { first }];
        for place in along.filter(|place| !doors.contains(place)) {
            let (row, col) = if axis == 0 { (line, place) } else { (place, line) };
            grid.set(row * size.width + col, WALL);
        }
        for half in [across.start..line, line + 1..across.end] {
            let mut part = room.clone();
            part[axis] = half;
            rooms.push(part);
        }
    }
    grid
}
