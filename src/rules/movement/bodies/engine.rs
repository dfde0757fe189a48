//! One step of Rapier. No module outside this folder names it.

use rapier2d::prelude::*;

use super::seams::{Seams, group_of};
use super::surfaces::Surface;
use crate::base::limits::MAX_SPEED;
use crate::model::shapes::Shape;
use crate::state::State;

/// Rapier's tolerances suit things about this large, at a length scale of 1.
const LENGTH_UNIT: f32 = 64.0;
const WALL_RESTITUTION: f32 = 0.09;
const FRICTION: f32 = 0.01;
/// The most parts that a tick is cut into for a fast body.
const MAX_SLICES: u32 = 8;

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
        let collider = collider.user_data(index as u128).active_hooks(seams.hooks(index));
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
