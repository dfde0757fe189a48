//! The outline of a level's shape, marker, zone or door, and how far it is from another.

use stockade::{Level, ShapeKind, Terrain, TerrainKind, Vec2};

/// The least corner of a box, and the greatest.
pub type Extent = [Vec2; 2];

pub fn union([low, high]: Extent, other: Extent) -> Extent {
    [low.min(other[0]), high.max(other[1])]
}

/// All that is within `radius` of a point, a line or a convex polygon.
pub struct Figure {
    pub corners: Vec<Vec2>,
    pub radius: f32,
}

impl Figure {
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self { corners: vec![center], radius }
    }

    pub fn of(row: &Terrain, level: &Level) -> Self {
        let half = row.half_size;
        let of_box = [half, Vec2::new(-half.x, half.y), -half, Vec2::new(half.x, -half.y)];
        let corners = match row.shape {
            _ if row.kind == TerrainKind::MARKER => return Self::circle(row.position, 0.0),
            ShapeKind::CIRCLE => return Self::circle(row.position, row.radius),
            ShapeKind::BOX => &of_box[..],
            _ => &level.corners[row.first_corner as usize..][..row.corner_count as usize],
        };
        let turn = Vec2::from_angle(row.angle);
        Self {
            corners: corners.iter().map(|corner| row.position + turn.rotate(*corner)).collect(),
            radius: 0.0,
        }
    }

    pub fn extent(&self) -> Extent {
        let [low, high] = self.corners.iter().map(|at| [*at; 2]).fold([self.corners[0]; 2], union);
        [low - self.radius, high + self.radius]
    }

    /// A point that is well inside it.
    pub fn middle(&self) -> Vec2 {
        let first = self.corners[0];
        first + self.corners.iter().map(|corner| *corner - first).sum::<Vec2>() / self.corners.len() as f32
    }

    /// A point on the edge is inside.
    pub fn contains(&self, point: Vec2) -> bool {
        self.surrounds(point)
            || self.radius > 0.0 && self.edges().any(|edge| reach(edge, point) <= self.radius)
    }

    /// The distance to another, which is 0 or less if they meet.
    pub fn gap(&self, other: &Self) -> f32 {
        let radii = self.radius + other.radius;
        if self.surrounds(other.corners[0]) || other.surrounds(self.corners[0]) {
            return -radii;
        }
        let gaps = self.edges().flat_map(|one| other.edges().map(move |two| between(one, two)));
        gaps.fold(f32::INFINITY, f32::min) - radii
    }

    fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(from, to)| [*from, *to])
    }

    fn surrounds(&self, point: Vec2) -> bool {
        let sides = || self.edges().map(|edge| side(edge, point));
        self.corners.len() > 2 && (sides().all(|side| side >= 0.0) || sides().all(|side| side <= 0.0))
    }
}

fn side([from, to]: [Vec2; 2], point: Vec2) -> f32 {
    (to - from).perp_dot(point - from)
}

/// The distance from an edge to a point.
fn reach([from, to]: [Vec2; 2], point: Vec2) -> f32 {
    let (along, away) = (to - from, point - from);
    let share = if from == to { 0.0 } else { (away.dot(along) / along.length_squared()).clamp(0.0, 1.0) };
    away.distance(along * share)
}

/// The distance between two edges.
fn between(one: [Vec2; 2], two: [Vec2; 2]) -> f32 {
    let straddles = |edge, [from, to]: [Vec2; 2]| side(edge, from) * side(edge, to) < 0.0;
    if straddles(one, two) && straddles(two, one) {
        return 0.0;
    }
    reach(one, two[0]).min(reach(one, two[1])).min(reach(two, one[0])).min(reach(two, one[1]))
}
