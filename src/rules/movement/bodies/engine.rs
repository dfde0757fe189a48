//! One step of Rapier, for one island. No module outside this folder names it.

use rapier2d::prelude::*;

use super::seams::{Seams, group_of};
use super::site::Site;
use super::surfaces::Surface;
use crate::base::limits::MAX_SPEED;
use crate::base::math::vector::any_heading;
use crate::model::shapes::Shape;
use crate::rules::lookup::Lookup;
use crate::state::{Mover, State};

/// Rapier's tolerances suit things about this large, at a length scale of 1.
const LENGTH_UNIT: f32 = 64.0;
pub(super) const WALL_RESTITUTION: f32 = 0.09;
const FRICTION: f32 = 0.01;
/// The most parts that a tick is cut into for a fast body.
const MAX_SLICES: u32 = 8;

/// The step that each of the bodies in some rows takes, and its velocity after. They move among some surfaces,
/// and the arena's walls that are within `reach` of one.
pub(super) fn step(
    state: &State,
    lookup: &Lookup,
    bodies: &[usize],
    surfaces: &[Surface],
    reach: f32,
) -> Vec<(Vector, Vector)> {
    let movers = || bodies.iter().map(|row| &state.actors.rows[*row]);
    // Contacts are predicted, or a body would meet the fence before it could bounce, and two fast ones
    // would pass through each other. A prediction over much more than a radius turns near misses into hits.
    let radii = movers().map(|mover| (mover.velocity.length() * state.dt() / mover.radius).ceil() as u32);
    let slices = radii.max().unwrap_or(1).clamp(1, MAX_SLICES);
    let mut world = empty_world(state.dt() / slices as f32);
    let site = Site { origin: state.actors.rows[bodies[0]].position, scale: state.scale().0 };

    let walls = state.arena().and_then(|arena| arena.walls()).into_iter().flatten();
    for wall in walls.filter(|wall| movers().any(|mover| wall.reaches(mover.position, mover.radius + reach)))
    {
        let half = (wall.max - wall.min) * (0.5 / site.scale);
        let cuboid = ColliderBuilder::cuboid(half.x, half.y).translation(site.point(wall.min) + half);
        world.insert_collider(finish(cuboid, WALL_RESTITUTION, Group::GROUP_1, Group::ALL), None);
    }
    let furthest = movers().fold(0.0, |most, mover| mover.position.abs().max_element().max(most));
    let seams = Seams::new(surfaces, state.length(0.01) + furthest * 1e-6, site);
    for (index, Surface { shape, blocks }) in surfaces.iter().enumerate() {
        let collider = collider_of(shape, site).user_data(index as u128).active_hooks(seams.hooks(index));
        world.insert_collider(finish(collider, WALL_RESTITUTION, group_of(*blocks), Group::ALL), None);
    }
    let (lookahead, mut last) = (2.0 * MAX_SPEED as f32 * state.dt(), None);
    let insert = |(index, row): (usize, &usize)| {
        let (mover, vitals) = (&state.actors.rows[*row], &state.actors.vitals[*row]);
        let (mut start, radius) = (site.point(mover.position), mover.radius / site.scale);
        // Rapier parts bodies that are on one point all along one axis, so give each a direction.
        if last.replace(start) == Some(start) {
            start += any_heading(index as u32) * (0.25 * radius);
        }
        let body = RigidBodyBuilder::dynamic().translation(start).linvel(mover.velocity / site.scale);
        let body = body.soft_ccd_prediction(lookahead).lock_rotations().can_sleep(false);
        let bounce = state.catalog.tables.actors[vitals.archetype].def.bounce;
        let (ball, meets) = (ColliderBuilder::ball(radius), Group::GROUP_1 | group_of(mover.gait()));
        world.insert(body, finish(ball.mass(vitals.mass), bounce, Group::GROUP_1, meets)).0
    };
    let handles: Vec<RigidBodyHandle> = bodies.iter().enumerate().map(insert).collect();

    let mut spots: Vec<Vector> = movers().map(|mover| mover.position).collect();
    for _ in 0..slices {
        world.step_with_events(&seams, &());
        for ((mover, handle), spot) in movers().zip(&handles).zip(&mut spots) {
            let end = site.point_in_world(world.bodies[*handle].translation());
            let stop = stopped(state, lookup, mover, *spot, end);
            stop.inspect(|stop| world.bodies[*handle].set_translation(site.point(*stop), false));
            *spot = stop.unwrap_or(end);
        }
    }

    let results = movers().zip(handles).map(|(mover, handle)| {
        let body = &world.bodies[handle];
        let (step, velocity) = (body.translation() - site.point(mover.position), body.linvel());
        // Squares of these are taken next.
        if (step.length_squared() + velocity.length_squared()) < 1e24 {
            (step * site.scale, velocity * site.scale)
        } else {
            (Vector::ZERO, mover.velocity)
        }
    });
    results.collect()
}

/// Where a body stops, if a slice has carried its centre into a wall. One that was struck had no contact predicted.
fn stopped(state: &State, lookup: &Lookup, mover: &Mover, from: Vector, to: Vector) -> Option<Vector> {
    let (step, gait) = (to - from, mover.gait());
    if !(to - mover.position).abs().cmplt(Vector::splat(4.0 * state.scale().max_coordinate())).all() {
        return Some(from);
    }
    let crosses = state.fence().clamp(to, 0.0) != to || lookup.wall_between(state, from, to, gait).is_some();
    crosses.then(|| from + lookup.slide(state, from, step, mover.radius, gait).0)
}

fn empty_world(dt: f32) -> PhysicsWorld {
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::ZERO;
    // The tree's optimiser calls the platform's `log2`, and has nothing to gain in one tick.
    world.broad_phase =
        BroadPhaseBvh::with_optimization_strategy(rapier2d::geometry::BvhOptimizationStrategy::None);
    let parameters = &mut world.integration_parameters;
    (parameters.dt, parameters.length_unit) = (dt, LENGTH_UNIT);
    // Its own sweeps know nothing of seams, and would stop a fast body at each.
    parameters.max_ccd_substeps = 0;
    parameters.normalized_max_linear_velocity = 2.0 * MAX_SPEED as f32 / LENGTH_UNIT;
    world
}

fn finish(collider: ColliderBuilder, restitution: f32, member: Group, meets: Group) -> ColliderBuilder {
    let bouncy = collider.restitution(restitution).restitution_combine_rule(CoefficientCombineRule::Max);
    bouncy.friction(FRICTION).collision_groups(InteractionGroups::new(
        member,
        meets,
        InteractionTestMode::And,
    ))
}

fn collider_of(shape: &Shape, site: Site) -> ColliderBuilder {
    // Parry's usual constructor drops corners that are nearly flat. This one refuses only a circle's none.
    let corners = shape.corners().iter().map(|corner| *corner / site.scale).collect();
    let collider = match SharedShape::convex_polyline_unmodified(corners) {
        Some(polygon) => ColliderBuilder::new(polygon),
        None => ColliderBuilder::ball(shape.reach / site.scale),
    };
    collider.translation(site.point(shape.center))
}
