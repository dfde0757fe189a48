//! The shape of terrain, a circle or a convex polygon, and how circles touch and sweep into it.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec2};

use crate::base::limits::MAX_CORNERS;
use crate::base::math::vector::{between, greater, heading};

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub(crate) struct Shape {
    /// Its centroid.
    pub(crate) center: Vec2,
    /// A circle's radius, or the distance to the furthest corner.
    pub(crate) reach: f32,
    /// 0 for a circle.
    pub(crate) count: u32,
    /// From the centroid, wound from +x towards +y.
    corners: [Vec2; MAX_CORNERS as usize],
}

/// When a point at `offset` from a circle's centre enters it, as a share of `step`. 0 if it starts inside.
#[inline(always)]
pub(crate) fn sweep_circle(offset: Vec2, step: Vec2, radius: f32) -> Option<f32> {
    if offset.length_squared() < radius * radius {
        return Some(0.0);
    }
    let (closing, squared, aside) = (-offset.dot(step), step.length_squared(), offset.perp_dot(step));
    let chord = squared * (radius * radius) - aside * aside;
    if closing <= 0.0 || chord <= 0.0 {
        return None;
    }
    let time = (closing - chord.sqrt()) / squared;
    (time <= 1.0).then(|| greater(time, 0.0))
}

impl Shape {
    pub(crate) fn circle(center: Vec2, radius: f32) -> Self {
        Self { center, reach: radius, ..Self::zeroed() }
    }

    /// A box that lies along the axes.
    pub(crate) fn between(low: Vec2, high: Vec2) -> Self {
        let half = (high - low) * 0.5;
        let mut shape = Self { center: low + half, reach: half.length(), count: 4, ..Self::zeroed() };
        shape.corners[..4].copy_from_slice(&[
            half,
            half * Vec2::new(-1.0, 1.0),
            -half,
            half * Vec2::new(1.0, -1.0),
        ]);
        shape
    }

    /// A polygon from 3 to 16 corners about `origin`, wound either way. `None` unless it is convex.
    pub(crate) fn polygon(origin: Vec2, corners: &[Vec2]) -> Option<Self> {
        let (mut area, mut moment) = (0.0, DVec2::ZERO);
        let first = corners.first()?.as_dvec2();
        for pair in corners[1..].windows(2) {
            let (a, b) = (pair[0].as_dvec2() - first, pair[1].as_dvec2() - first);
            area += a.perp_dot(b);
            moment += (a + b) * a.perp_dot(b);
        }
        let centroid = (first + moment / (3.0 * area)).as_vec2();
        let mut shape = Self { center: origin + centroid, count: corners.len() as u32, ..Self::zeroed() };
        for (slot, corner) in shape.corners.iter_mut().zip(corners) {
            *slot = *corner - centroid;
            shape.reach = greater(slot.length(), shape.reach);
        }
        if area < 0.0 {
            shape.corners[..corners.len()].reverse();
        }
        shape.is_convex().then_some(shape)
    }

    /// Whether its corners go once round the centroid, and none is behind an edge.
    pub(crate) fn is_convex(&self) -> bool {
        let distinct = |a: Vec2| self.corners().iter().filter(|corner| **corner == a).count() == 1;
        self.edges().all(|(a, b)| {
            let edge = b - a;
            let flat = -1e-5 * edge.length() * self.reach;
            let in_front = self.corners().iter().all(|corner| edge.perp_dot(*corner - a) >= flat);
            in_front && a.perp_dot(b) > 0.0 && distinct(a) && edge.length() > 1e-6 * self.reach
        })
    }

    #[inline]
    pub(crate) fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count as usize]
    }

    #[inline]
    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let mut last = self.corners().last().copied().unwrap_or_default();
        self.corners().iter().map(move |corner| (std::mem::replace(&mut last, *corner), *corner))
    }

    pub(crate) fn area(&self) -> f32 {
        let round = if self.count == 0 { std::f32::consts::PI * self.reach * self.reach } else { 0.0 };
        self.edges().fold(round, |area, (a, b)| area + 0.5 * a.perp_dot(b))
    }

    /// The point that three draws from 0 to 1 pick, evenly over a polygon.
    pub(crate) fn point_in_polygon(&self, [slice, out, along]: [f32; 3]) -> Vec2 {
        let mut left = slice * self.area();
        let reached = |(a, b): &(Vec2, Vec2)| {
            left -= 0.5 * a.perp_dot(*b);
            left <= 0.0
        };
        let (a, b) = self.edges().find(reached).unwrap_or_default();
        self.center + (a + (b - a) * along) * out.sqrt()
    }

    /// The thinnest box round a polygon: its centre, the unit vector along it, and half its length and width.
    pub(crate) fn thinnest_box(&self) -> Option<(Vec2, Vec2, Vec2)> {
        let fit = |(a, b): (Vec2, Vec2)| {
            let axis = heading(b - a)?;
            let local =
                self.corners().iter().map(|corner| Vec2::new(axis.dot(*corner), axis.perp_dot(*corner)));
            let (low, high) =
                local.fold((Vec2::ZERO, Vec2::ZERO), |(low, high), at| (low.min(at), high.max(at)));
            Some((self.center + axis.rotate((low + high) * 0.5), axis, (high - low) * 0.5))
        };
        self.edges().filter_map(fit).reduce(|best, next| if next.2.y < best.2.y { next } else { best })
    }

    /// Whether it is within `gap` of another.
    pub(crate) fn is_near(&self, other: &Self, gap: f32) -> bool {
        let meets = |one: &Self, two: &Self| {
            let round = if one.count == 0 { one.reach } else { 0.0 };
            let crosses = |(a, b): (Vec2, Vec2)| {
                two.distance(one.center + a).0 <= gap || two.sweep(one.center + a, b - a, gap).is_some()
            };
            two.distance(one.center).0 <= round + gap || one.edges().any(crosses)
        };
        self.center.distance(other.center) <= self.reach + other.reach + gap
            && (meets(self, other) || meets(other, self))
    }

    /// False if a circle is clear of it. Beside a corner, it may be true all the same.
    #[inline]
    pub(crate) fn may_touch(&self, center: Vec2, radius: f32) -> bool {
        let (offset, reach) = (center - self.center, self.reach + radius);
        let beyond = |(a, b): (Vec2, Vec2)| {
            let height = (offset - a).perp_dot(b - a);
            height * height.abs() > radius * radius * (b - a).length_squared()
        };
        offset.length_squared() < reach * reach
            && !self.edges().fold(false, |clear, edge| clear | beyond(edge))
    }

    /// A point's distance from the edge, negative inside, and the unit vector out of the shape there.
    pub(crate) fn distance(&self, point: Vec2) -> (f32, Vec2) {
        let offset = point - self.center;
        if self.count == 0 {
            let length = offset.length();
            return (length - self.reach, if length > 1e-15 { offset / length } else { Vec2::X });
        }
        let (mut inside, mut nearest, mut gap, mut side) = (true, f32::MAX, Vec2::ZERO, Vec2::Y);
        for (a, b) in self.edges() {
            let (edge, from) = (b - a, offset - a);
            inside &= edge.perp_dot(from) >= 0.0;
            let away = from - edge * between(from.dot(edge) / edge.length_squared(), 0.0, 1.0);
            if away.length_squared() < nearest {
                (nearest, gap, side) = (away.length_squared(), away, edge);
            }
        }
        let face = || heading(-side.perp()).unwrap_or(Vec2::X);
        if inside { (-nearest.sqrt(), face()) } else { (nearest.sqrt(), heading(gap).unwrap_or_else(face)) }
    }

    /// The distance from a point to the furthest part of the shape.
    pub(crate) fn furthest(&self, point: Vec2) -> f32 {
        let offset = point - self.center;
        let round = if self.count == 0 { offset.length() + self.reach } else { 0.0 };
        self.corners().iter().fold(round, |most, corner| greater(corner.distance(offset), most))
    }

    /// When a moving circle meets it, as a share of `step`, and the normal there. A circle that
    /// only grazes it at the start, and is leaving, gets away.
    pub(crate) fn sweep(&self, start: Vec2, step: Vec2, radius: f32) -> Option<(f32, Vec2)> {
        let (distance, normal) = self.distance(start);
        if distance < radius {
            return (distance < 0.0 || step.dot(normal) < 0.0).then_some((0.0, normal));
        }
        let offset = start - self.center;
        let round = |center: Vec2, size: f32| {
            let time = sweep_circle(offset - center, step, size)?;
            let normal = heading(offset - center + step * time).unwrap_or(normal);
            (time > 0.0 || step.dot(normal) < 0.0).then_some((time, normal))
        };
        if self.count == 0 {
            return round(Vec2::ZERO, self.reach + radius);
        }
        let faces = self.edges().filter_map(|(a, b)| {
            let out = heading(-(b - a).perp())?;
            let (height, closing) = ((offset - a).dot(out), -step.dot(out));
            let time = greater(height - radius, 0.0) / closing;
            let along = (offset + step * time - a).dot(b - a) / (b - a).length_squared();
            (closing > 0.0 && height >= 0.0 && time <= 1.0 && (-1e-5..=1.00001).contains(&along))
                .then_some((time, out))
        });
        let corners = self.corners().iter().filter_map(|corner| round(*corner, radius));
        faces.chain(corners).reduce(|first, next| if next.0 < first.0 { next } else { first })
    }
}
