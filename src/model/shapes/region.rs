//! The regions that areas and queries cover. Touching is not overlap.

use glam::{Vec2, vec2};

use super::shape::Shape;
use crate::base::math::vector::{between, unit, within};

#[derive(Clone, Copy, Debug)]
enum Form {
    /// A disc with a hole of this radius, which may be zero or less.
    Ring(f32),
    /// A slice of a disc, with the unit vector along its edge on the +y side.
    Cone(Vec2),
    /// A box with these half-extents.
    Box(Vec2),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) center: Vec2,
    /// Nothing in it is further than this from the centre.
    pub(crate) reach: f32,
    /// The unit vector along its own x axis.
    axis: Vec2,
    form: Form,
}

impl Region {
    pub(crate) fn ring(center: Vec2, radius: f32, hole: f32) -> Self {
        Self { center, reach: radius, axis: Vec2::X, form: Form::Ring(hole) }
    }

    pub(crate) fn circle(center: Vec2, radius: f32) -> Self {
        Self::ring(center, radius, 0.0)
    }

    pub(crate) fn cone(center: Vec2, axis: Vec2, radius: f32, angle: f32) -> Self {
        if angle >= std::f32::consts::TAU {
            return Self::circle(center, radius);
        }
        Self { center, reach: radius, axis, form: Form::Cone(unit(f64::from(angle) / 2.0)) }
    }

    pub(crate) fn rectangle(center: Vec2, axis: Vec2, half: Vec2) -> Self {
        Self { center, reach: half.length(), axis, form: Form::Box(half) }
    }

    /// The start, the step and the radius of a moving circle that covers it, if it is long and thin.
    pub(crate) fn spine(&self) -> Option<(Vec2, Vec2, f32)> {
        let Form::Box(half) = self.form else { return None };
        let along = if half.x > half.y { self.axis * half.x } else { self.axis.perp() * half.y };
        let radius = half.min_element() + 1e-3 * self.reach + 1e-6 * self.center.abs().max_element();
        (4.0 * radius < self.reach).then_some((self.center - along, 2.0 * along, radius))
    }

    #[inline]
    pub(crate) fn overlaps_circle(&self, center: Vec2, radius: f32) -> bool {
        let offset = center - self.center;
        let (squared, reach) = (offset.length_squared(), self.reach + radius);
        // Every form is its own mirror image across its axis.
        let local = vec2(self.axis.dot(offset), self.axis.perp_dot(offset).abs());
        let near = |point: Vec2| local == point || local.distance_squared(point) < radius * radius;
        match self.form {
            Form::Ring(hole) => {
                squared < reach * reach && (hole <= radius || squared > (hole - radius) * (hole - radius))
            }
            Form::Cone(edge) if edge.perp_dot(local) < 0.0 => squared < reach * reach,
            Form::Cone(edge) => near(edge * between(local.dot(edge), 0.0, self.reach)),
            Form::Box(half) => near(within(local, half)),
        }
    }

    pub(crate) fn overlaps_shape(&self, shape: &Shape) -> bool {
        if shape.count == 0 {
            return self.overlaps_circle(shape.center, shape.reach);
        }
        let (distance, out) = shape.distance(self.center);
        let crosses = |from: Vec2, to: Vec2| {
            shape.sweep(self.center + self.axis.rotate(from), self.axis.rotate(to - from), 0.0).is_some()
        };
        // Two shapes overlap if one holds a point of the other, or if their edges cross.
        match self.form {
            Form::Ring(hole) => distance < self.reach && shape.furthest(self.center) > hole,
            _ if distance <= 0.0 || self.overlaps_circle(shape.center, 0.0) => true,
            Form::Cone(edge) => {
                self.overlaps_circle(self.center - out * distance, 0.0)
                    || [edge, vec2(edge.x, -edge.y)]
                        .iter()
                        .any(|side| crosses(Vec2::ZERO, *side * self.reach))
            }
            Form::Box(half) => {
                let other = vec2(-half.x, half.y);
                [(half, other), (other, -half), (-half, -other), (-other, half)]
                    .iter()
                    .any(|(a, b)| crosses(*a, *b))
            }
        }
    }
}
