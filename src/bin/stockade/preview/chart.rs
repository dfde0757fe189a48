//! Where a box of the world lies in a picture, and its axes.

use glam::DVec2;

use crate::svg::{Svg, mark};

/// The margins, in pixels, that hold the marks of the y axis and the heading.
pub const LEFT: f64 = 80.0;
pub const TOP: f64 = 100.0;

#[derive(Clone, Copy)]
pub struct Chart {
    pub low: DVec2,
    pub high: DVec2,
    /// Pixels for a unit of length.
    pub zoom: f64,
    pub y_up: bool,
}

impl Chart {
    pub fn at(&self, x: f64, y: f64) -> [f64; 2] {
        let down = if self.y_up { self.high.y - y } else { y - self.low.y };
        [LEFT + (x - self.low.x) * self.zoom, TOP + down * self.zoom]
    }

    /// The pixel at its bottom right.
    pub fn far_corner(&self) -> [f64; 2] {
        (DVec2::new(LEFT, TOP) + (self.high - self.low) * self.zoom).to_array()
    }

    pub fn draw_axes(&self, svg: &mut Svg, step: f64) {
        let (Self { low, high, .. }, [_, bottom]) = (self, self.far_corner());
        let marks = |from: f64, to: f64| {
            ((from / step).ceil() as i64..=(to / step).floor() as i64).map(|index| index as f64 * step)
        };
        for x in marks(low.x, high.x) {
            svg.line(self.at(x, low.y), self.at(x, high.y));
            svg.text("middle", [self.at(x, 0.0)[0], bottom + 20.0], &mark(x, step));
        }
        for y in marks(low.y, high.y) {
            svg.line(self.at(low.x, y), self.at(high.x, y));
            svg.text("end", [LEFT - 8.0, self.at(0.0, y)[1] + 4.0], &mark(y, step));
        }
    }
}

/// A length for a person to read. A cosine leaves a trace such as 3e-14 where there should be 0.
pub fn tidy(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0 + 0.0
}
