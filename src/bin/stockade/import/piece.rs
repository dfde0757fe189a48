//! The convex shapes that a level can hold.

use glam::{DVec2, dvec2};
use i_triangle::i_overlay::core::fill_rule::FillRule;
use i_triangle::i_overlay::core::overlay_rule::OverlayRule;
use i_triangle::i_overlay::float::single::SingleFloatOverlay;

/// Lengths that differ by less than this many pixels are the same.
pub const SLACK: f64 = 1e-3;

/// Takes away the error that turning and cutting leave in a number.
pub fn tidy(point: DVec2) -> DVec2 {
    (point * 1e4).round() / 1e4 + 0.0
}

/// Each corner with the next.
pub fn edges(corners: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// An upright box.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub fn of(points: &[DVec2]) -> Self {
        let none = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };
        points
            .iter()
            .fold(none, |Self { min, max }, &point| Self { min: min.min(point), max: max.max(point) })
    }

    pub fn center(self) -> DVec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn corners(self) -> [DVec2; 4] {
        [self.min, dvec2(self.max.x, self.min.y), self.max, dvec2(self.min.x, self.max.y)]
    }

    pub fn holds(self, other: Self) -> bool {
        (self.min - SLACK).cmple(other.min).all() && (self.max + SLACK).cmpge(other.max).all()
    }

    /// Whether the boxes and polygons among some pieces leave none of it bare.
    pub fn is_covered_by(self, pieces: &[Piece]) -> bool {
        let outline = |corners: &[DVec2]| corners.iter().map(DVec2::to_array).collect::<Vec<_>>();
        let cover = pieces.iter().filter_map(|piece| match piece {
            Piece::Circle { .. } => None,
            Piece::Box(bounds) => Some(outline(&bounds.corners())),
            Piece::Polygon(corners) => Some(outline(corners)),
        });
        let inside = outline(&Self { min: self.min + SLACK, max: self.max - SLACK }.corners());
        inside.overlay(&cover.collect::<Vec<_>>(), OverlayRule::Difference, FillRule::NonZero).is_empty()
    }
}

#[derive(Clone)]
pub enum Piece {
    Circle {
        center: DVec2,
        radius: f64,
    },
    Box(Bounds),
    /// Its corners turn from +x towards +y.
    Polygon(Vec<DVec2>),
}

impl Piece {
    /// From a convex outline of either winding, without the corners that are flat. `None` has no area.
    pub fn convex(outline: Vec<DVec2>) -> Option<Self> {
        let mut corners: Vec<DVec2> = outline.into_iter().map(tidy).collect();
        if area(&corners) < 0.0 {
            corners.reverse();
        }
        // The library keeps corners in single precision.
        let flat = SLACK.max(4e-6 * Bounds::of(&corners).size().max_element());
        let is_flat = |corners: &[DVec2], at: usize| {
            let [before, corner, after] =
                [corners.len() - 1, 0, 1].map(|by| corners[(at + by) % corners.len()]);
            (corner - before).perp_dot(after - before) <= flat * before.distance(after)
        };
        while let Some(at) = (0..corners.len()).find(|&at| is_flat(&corners, at)) {
            corners.remove(at);
        }
        match corners.len() {
            ..=2 => None,
            4 if edges(&corners).all(|(a, b)| a.cmpeq(b).any()) => Some(Self::Box(Bounds::of(&corners))),
            _ => Some(Self::Polygon(corners)),
        }
    }

    pub fn moved(&self, by: DVec2) -> Self {
        match *self {
            Self::Circle { center, radius } => Self::Circle { center: center + by, radius },
            Self::Box(Bounds { min, max }) => Self::Box(Bounds { min: tidy(min + by), max: tidy(max + by) }),
            Self::Polygon(ref corners) => Self::Polygon(corners.iter().map(|&corner| corner + by).collect()),
        }
    }

    pub fn bounds(&self) -> Bounds {
        match *self {
            Self::Circle { center, radius } => Bounds { min: center - radius, max: center + radius },
            Self::Box(bounds) => bounds,
            Self::Polygon(ref corners) => Bounds::of(corners),
        }
    }

    /// About half its width, where it is narrowest.
    pub fn half_width(&self) -> f64 {
        match self {
            Self::Polygon(corners) => area(corners) / self.bounds().size().length() / 2.0,
            _ => self.bounds().size().min_element() / 2.0,
        }
    }

    /// The least and the greatest x that it has between two heights.
    pub fn span(&self, top: f64, bottom: f64) -> Option<(f64, f64)> {
        match *self {
            Self::Circle { center, radius } => {
                let squared = radius.powi(2) - (center.y.max(top).min(bottom) - center.y).powi(2);
                (squared >= 0.0).then(|| (center.x - squared.sqrt(), center.x + squared.sqrt()))
            }
            Self::Box(Bounds { min, max }) => (min.y <= bottom && max.y >= top).then_some((min.x, max.x)),
            Self::Polygon(ref corners) => {
                let between = |(a, b): &(DVec2, DVec2)| a.y.min(b.y) <= bottom && a.y.max(b.y) >= top;
                let cut = |end: DVec2, other: DVec2| match end.y.max(top).min(bottom) {
                    y if y == end.y => end.x,
                    y => end.x + (other.x - end.x) * (y - end.y) / (other.y - end.y),
                };
                let ends = edges(corners).filter(between).flat_map(|(a, b)| [cut(a, b), cut(b, a)]);
                ends.map(|x| (x, x)).reduce(|(least, most), (x, _)| (least.min(x), most.max(x)))
            }
        }
    }
}

fn area(corners: &[DVec2]) -> f64 {
    edges(corners).map(|(a, b)| (a - corners[0]).perp_dot(b - corners[0])).sum::<f64>() / 2.0
}

/// Joins boxes that share a whole side, first into rows and then into columns.
pub fn join(mut boxes: Vec<Bounds>) -> Vec<Bounds> {
    /// Far within the largest size that a shape can have.
    const LONGEST: f64 = 8192.0;
    for (along, across) in [(0, 1), (1, 0)] {
        let key = |bounds: &Bounds| [bounds.min[across], bounds.max[across], bounds.min[along]];
        boxes.sort_by(|a, b| key(a).partial_cmp(&key(b)).expect("a piece is finite"));
        boxes.dedup_by(|next, last| {
            let joins = key(next)[..2] == key(last)[..2]
                && next.min[along] <= last.max[along]
                && next.max[along] - last.min[along] <= LONGEST;
            if joins {
                last.max = last.max.max(next.max);
            }
            joins
        });
    }
    boxes
}
