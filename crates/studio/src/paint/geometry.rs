use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn unit(self) -> Self {
        self * self.length().max(f64::EPSILON).recip()
    }

    /// Turned by a right angle.
    pub fn normal(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, extent: Point) -> Self {
        Self::new(centre.x - extent.x / 2.0, centre.y - extent.y / 2.0, extent.x, extent.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.x + other.width
            && other.x < self.x + self.width
            && self.y < other.y + other.height
            && other.y < self.y + self.height
    }

    /// The point at these fractions of its width and height.
    pub fn at(self, across: f64, down: f64) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn inset(self, by: f64) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..=self.x + self.width).contains(&point.x)
            && (self.y..=self.y + self.height).contains(&point.y)
    }

    /// The nearest middle for a window of size `reach` that wastes none of it outside this.
    pub fn keep_in_view(self, middle: Point, reach: Point) -> Point {
        let slack =
            Point::new((self.width - reach.x).max(0.0), (self.height - reach.y).max(0.0)) * 0.5;
        let off = middle - self.centre();
        self.centre() + Point::new(off.x.clamp(-slack.x, slack.x), off.y.clamp(-slack.y, slack.y))
    }
}
