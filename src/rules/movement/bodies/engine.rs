//! One step of Rapier. This is the only module that names it.

use rapier2d::prelude::*;

use super::surfaces::Surface;
use crate::base::limits::MAX_SPEED;
use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;
use crate::model::shapes::Shape;
use crate::state::State;

/// Rapier's tolerances suit things about this large, at a length scale of 1.
const LENGTH_UNIT: f32 = 64.0;
const WALL_RESTITUTION: f32 = 0.09;
const FRICTION: f32 = 0.01;
/// The most parts that a tick is cut into for a fast body.
const MAX_SLICES: u32 = 8;

/// What stops walkers is in one group, and what stops flyers in another. Bodies and walls are in the first.
fn group_of(blocks: BlockFlags) -> Group {
    Group::from_bits_retain((blocks & (BlockFlags::WALKERS | BlockFlags::FLYERS)).bits() << 1)
}

/// Drops each contact with a corner or an edge that lies on another surface, which is a seam. The other is convex
/// and no further from the ball, so its own contact keeps the ball off that point too.
struct Seams<'a> {
    surfaces: &'a [Surface],
    /// For each surface, some of those that it touches.
    neighbours: Vec<Vec<usize>>,
    slack: f32,
}

impl<'a> Seams<'a> {
    fn new(surfaces: &'a [Surface], slack: f32) -> Self {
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
        Self { surfaces, neighbours, slack }
    }
}

impl PhysicsHooks for Seams<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let [one, two] = [context.collider1, context.collider2].map(|handle| &context.colliders[handle]);
        let (ball, surface) = if one.parent().is_some() { (one, two) } else { (two, one) };
        let (center, index) = (ball.translation(), surface.user_data as usize);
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

/// Steps the bodies in some rows among some surfaces, and the arena's walls.
pub(super) fn step(state: &mut State, bodies: &[usize], surfaces: &[Surface]) {
    // Contacts are predicted, or a body would meet the fence before it could bounce, and two fast ones
    // would pass through each other. A prediction over much more than a radius turns near misses into hits.
    let radii = |row: &usize| {
        let mover = &state.actors.rows[*row];
        (mover.velocity.length() * state.dt() / mover.radius).ceil() as u32
    };
    let slices = bodies.iter().map(radii).max().unwrap_or(1).clamp(1, MAX_SLICES);
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    // The tree's optimiser calls the platform's `log2`, and has nothing to gain in one tick.
    world.broad_phase =
        BroadPhaseBvh::with_optimization_strategy(rapier2d::geometry::BvhOptimizationStrategy::None);
    let parameters = &mut world.integration_parameters;
    parameters.dt = state.dt() / slices as f32;
    parameters.length_unit = state.length(LENGTH_UNIT);
    parameters.normalized_max_linear_velocity = 2.0 * MAX_SPEED as f32 / LENGTH_UNIT;

    let groups =
        |member: Group, meets: Group| InteractionGroups::new(member, meets, InteractionTestMode::And);
    let surface = |collider: ColliderBuilder, restitution: f32, groups: InteractionGroups| {
        let bouncy = collider.restitution(restitution).restitution_combine_rule(CoefficientCombineRule::Max);
        bouncy.friction(FRICTION).collision_groups(groups)
    };
    for wall in state.arena().and_then(|arena| arena.walls()).into_iter().flatten() {
        let half = (wall.max - wall.min) * 0.5;
        let cuboid = ColliderBuilder::cuboid(half.x, half.y).translation(wall.min + half);
        world.insert_collider(surface(cuboid, WALL_RESTITUTION, groups(Group::GROUP_1, Group::ALL)), None);
    }
    let furthest =
        bodies.iter().fold(0.0, |most, row| state.actors.rows[*row].position.abs().max_element().max(most));
    let seams = Seams::new(surfaces, state.length(0.01) + furthest * 1e-6);
    for (index, Surface { shape, blocks }) in surfaces.iter().enumerate() {
        let Some(collider) = collider_of(shape) else { continue };
        let has_seams = !seams.neighbours[index].is_empty();
        let hooks = if has_seams { ActiveHooks::MODIFY_SOLVER_CONTACTS } else { ActiveHooks::empty() };
        let collider = collider.user_data(index as u128).active_hooks(hooks);
        world.insert_collider(
            surface(collider, WALL_RESTITUTION, groups(group_of(*blocks), Group::ALL)),
            None,
        );
    }
    let lookahead = 2.0 * state.scale().max_speed() * state.dt();
    let actors = &mut state.actors;
    let insert = |row: &usize| {
        let (mover, vitals) = (&actors.rows[*row], &actors.vitals[*row]);
        let body = RigidBodyBuilder::dynamic().translation(mover.position).linvel(mover.velocity);
        let meets = Group::GROUP_1 | group_of(mover.gait());
        let bounce = state.catalog.tables.actors[vitals.archetype].def.bounce;
        let ball = surface(
            ColliderBuilder::ball(mover.radius).mass(vitals.mass),
            bounce,
            groups(Group::GROUP_1, meets),
        );
        let body = body.soft_ccd_prediction(lookahead);
        world.insert(body.lock_rotations().can_sleep(false).ccd_enabled(true), ball).0
    };
    let handles: Vec<RigidBodyHandle> = bodies.iter().map(insert).collect();

    (0..slices).for_each(|_| world.step_with_events(&seams, &()));

    for (row, handle) in bodies.iter().zip(handles) {
        let (position, velocity) = (world.bodies[handle].translation(), world.bodies[handle].linvel());
        if position.is_finite() && velocity.is_finite() {
            (actors.rows[*row].position, actors.rows[*row].velocity) = (position, velocity);
        }
    }
}

fn collider_of(shape: &Shape) -> Option<ColliderBuilder> {
    let collider = match shape.corners() {
        [] => ColliderBuilder::ball(shape.reach),
        corners => ColliderBuilder::convex_polyline(corners.to_vec())?,
    };
    Some(collider.translation(shape.center))
}
