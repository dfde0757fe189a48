//! Keeps Rapier from catching a body on the seams between surfaces.

use rapier2d::prelude::*;

use super::site::Site;
use super::surfaces::Surface;
use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;

/// What stops walkers is in one group, and what stops flyers in another. Bodies and walls are in the first.
pub(super) fn group_of(blocks: BlockFlags) -> Group {
    Group::from_bits_retain((blocks & (BlockFlags::WALKERS | BlockFlags::FLYERS)).bits() << 1)
}

/// Drops each contact with a corner or an edge that lies on another surface, which is a seam. The other is convex
/// and no further from the ball, so its own contact keeps the ball off that point too.
pub(super) struct Seams<'a> {
    surfaces: &'a [Surface],
    /// For each surface, some of those that it touches.
    neighbours: Vec<Vec<usize>>,
    slack: f32,
    site: Site,
}

impl<'a> Seams<'a> {
    pub(super) fn new(surfaces: &'a [Surface], slack: f32, site: Site) -> Self {
        const MOST: usize = 32;
        let mut order: Vec<(Bounds, usize)> =
            surfaces.iter().map(|surface| Bounds::of(&surface.shape, slack)).zip(0..).collect();
        order.sort_by(|a, b| a.0.min.x.total_cmp(&b.0.min.x));
        let mut neighbours = vec![Vec::new(); surfaces.len()];
        for (place, (bounds, one)) in order.iter().enumerate() {
            let ahead = order[place + 1..].iter().take_while(|(other, _)| other.min.x <= bounds.max.x);
            for (_, two) in ahead.take(64 * MOST).filter(|(other, _)| other.overlaps(bounds)).take(MOST) {
                neighbours[*one].push(*two);
                neighbours[*two].push(*one);
            }
        }
        Self { surfaces, neighbours, slack, site }
    }

    /// The hooks that a surface's collider needs. Its `user_data` must be the surface's index.
    pub(super) fn hooks(&self, index: usize) -> ActiveHooks {
        if self.neighbours[index].is_empty() {
            ActiveHooks::empty()
        } else {
            ActiveHooks::MODIFY_SOLVER_CONTACTS
        }
    }
}

impl PhysicsHooks for Seams<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let [one, two] = [context.collider1, context.collider2].map(|handle| &context.colliders[handle]);
        let (ball, surface) = if one.parent().is_some() { (one, two) } else { (two, one) };
        let (center, index) = (self.site.point_in_world(ball.translation()), surface.user_data as usize);
        let (distance, out) = self.surfaces[index].shape.distance(center);
        let hides = |other: &usize| {
            let Surface { shape, blocks } = &self.surfaces[*other];
            group_of(*blocks).intersects(ball.collision_groups().filter)
                && (shape.distance(center).0, *other) < (distance, index)
                && shape.distance(center - out * distance).0 <= self.slack
        };
        if let ModifiableContacts::Rigid(manifold) = &mut context.contacts
            && distance > 0.0
            && self.neighbours[index].iter().any(hides)
        {
            manifold.solver_contacts.clear();
        }
    }
}
