//! The shapes that an editor draws, and how each is cut into convex pieces.

use std::f64::consts::{PI, TAU};

use glam::{DAffine2, DVec2, dvec2};
use i_triangle::float::convex::ConvexSplitStrategy;
use i_triangle::float::triangulatable::Triangulatable;
use stockade::limits::MAX_CORNERS;

use super::limits::{Budget, MAX_CROSSINGS, MAX_POLYGON_CORNERS, exceeded, fault};
use super::piece::{Bounds, Piece, SLACK, edges};
use crate::report::Result;

/// Half the width of the wall that a line becomes, in pixels.
const HALF_LINE: f64 = 0.5;
/// No world reaches this far at any scale, and sums of such numbers still hold a fraction of a pixel.
const FARTHEST: f64 = 1e9;

/// One with a size lies between (0, 0) and that size.
pub enum Figure {
    Box(DVec2),
    Ellipse(DVec2),
    Capsule(DVec2),
    Polygon(Vec<DVec2>),
    /// With one point, it is that point.
    Line(Vec<DVec2>),
}

impl Figure {
    /// A figure with a size, or the point or the line that is left when it has no width or no height.
    pub fn sized(figure: fn(DVec2) -> Self, size: DVec2) -> Self {
        match (size.x == 0.0, size.y == 0.0) {
            (false, false) => figure(size),
            (true, true) => Self::Line(vec![size]),
            _ => Self::Line(vec![DVec2::ZERO, size]),
        }
    }

    /// The points that mark it: each of a line's, or else its centre.
    pub fn points(&self, place: DAffine2) -> Result<Vec<DVec2>> {
        let points = match self {
            Self::Box(size) | Self::Ellipse(size) | Self::Capsule(size) => &vec![*size / 2.0],
            Self::Polygon(corners) => &vec![Bounds::of(corners).center()],
            Self::Line(points) => points,
        };
        placed(points, place)
    }

    /// Convex pieces that together cover it.
    pub fn pieces(&self, place: DAffine2, steps: &mut Budget) -> Result<Vec<Piece>> {
        let outline = match *self {
            Self::Box(size) => Bounds { min: DVec2::ZERO, max: size }.corners().to_vec(),
            Self::Ellipse(size) | Self::Capsule(size) if is_round(size, place) => {
                let center = placed(&[size / 2.0, size], place)?[0];
                let radius = (place.matrix2.x_axis * size.x).length() / 2.0;
                return Ok(vec![Piece::Circle { center, radius }]);
            }
            Self::Ellipse(size) => {
                let turn = |corner| DVec2::from_angle(TAU * f64::from(corner) / f64::from(MAX_CORNERS));
                (0..MAX_CORNERS).map(|corner| (turn(corner) + 1.0) * size / 2.0).collect()
            }
            Self::Capsule(size) => capsule(size),
            Self::Polygon(ref corners) => return cut(&placed(corners, place)?, steps),
            Self::Line(ref points) => {
                steps.spend(100 * points.len())?;
                return Ok(placed(points, place)?.windows(2).filter_map(wall).collect());
            }
        };
        Ok(Piece::convex(placed(&outline, place)?).into_iter().collect())
    }
}

fn placed(points: &[DVec2], place: DAffine2) -> Result<Vec<DVec2>> {
    if points.len() > MAX_POLYGON_CORNERS {
        return Err(exceeded(MAX_POLYGON_CORNERS, "corners in one shape"));
    }
    let checked = |point: DVec2| match point.abs().cmplt(DVec2::splat(FARTHEST)).all() {
        true => Ok(point),
        false => {
            Err(fault(format_args!("a shape reaches ({:e}, {:e}), outside any world", point.x, point.y)))
        }
    };
    points.iter().map(|&point| checked(place.transform_point2(point))).collect()
}

fn is_round(size: DVec2, place: DAffine2) -> bool {
    let (across, down) = (place.matrix2.x_axis * size.x, place.matrix2.y_axis * size.y);
    (size.x - size.y).abs() < SLACK && (across.length() - down.length()).abs() < SLACK
}

/// Seven corners at each end, so that the tip and both shoulders are among them.
fn capsule(size: DVec2) -> Vec<DVec2> {
    let (half, radius) = (size.abs() / 2.0, size.abs().min_element() / 2.0);
    let along = if half.x > half.y { DVec2::X } else { DVec2::Y };
    let end = |side: f64| {
        let turn = move |step| DVec2::from_angle(PI * f64::from(step) / 6.0).rotate(along * side);
        (-3..=3).map(move |step| size / 2.0 + (half - radius) * side + turn(step) * radius)
    };
    end(1.0).chain(end(-1.0)).collect()
}

fn wall(ends: &[DVec2]) -> Option<Piece> {
    let side = (ends[1] - ends[0]).try_normalize()?.perp() * HALF_LINE;
    Piece::convex(vec![ends[0] - side, ends[1] - side, ends[1] + side, ends[0] + side])
}

/// Cuts any polygon, even one that crosses itself.
fn cut(corners: &[DVec2], steps: &mut Budget) -> Result<Vec<Piece>> {
    steps.spend(corners.len() * (100 + corners.len() / 2))?;
    let sides: Vec<_> = edges(corners).collect();
    let parts = |(a, b): (DVec2, DVec2), (c, d)| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    let mut crossings = 0;
    for (index, &one) in sides.iter().enumerate() {
        crossings += sides[..index].iter().filter(|&&other| parts(one, other) && parts(other, one)).count();
        if crossings > MAX_CROSSINGS {
            return Err(exceeded(MAX_CROSSINGS, "crossings of one polygon's edges"));
        }
    }
    steps.spend(100 * crossings)?;
    let outline: Vec<[f64; 2]> = corners.iter().map(DVec2::to_array).collect();
    let triangles = outline.triangulate().into_delaunay();
    let parts =
        triangles.to_convex_polygons_with_max_vertices(MAX_CORNERS as usize, ConvexSplitStrategy::Fan);
    let piece = |part: Vec<[f64; 2]>| Piece::convex(part.into_iter().map(|[x, y]| dvec2(x, y)).collect());
    Ok(parts.into_iter().filter_map(piece).collect())
}
