//! rapier2d at its fastest settings that keep the crowd sound: one substep, and no continuous collision.

use rapier2d::parry::query::ShapeCastOptions;
use rapier2d::prelude::*;

use crate::engine::Physics;
use crate::scene::{BULLET_RADIUS, SHIP_RADIUS, Scene, Shape};

pub struct Rapier {
    world: PhysicsWorld,
    enemies: Vec<RigidBodyHandle>,
    ships: Vec<RigidBodyHandle>,
}

fn add_enemy(world: &mut PhysicsWorld, index: usize, enemy: &Shape) -> RigidBodyHandle {
    let body = RigidBodyBuilder::dynamic().translation(enemy.center).lock_rotations().can_sleep(false);
    world.insert(body, ColliderBuilder::ball(enemy.radius).friction(0.0).user_data(index as u128 + 1)).0
}

impl Physics for Rapier {
    fn new(scene: &Scene) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::ZERO;
        let parameters = &mut world.integration_parameters;
        (parameters.dt, parameters.length_unit) = (scene.dt(), 20.0);
        (parameters.num_solver_iterations, parameters.max_ccd_substeps) = (1, 0);
        for (center, half) in scene.wall_boxes() {
            world.insert_collider(
                ColliderBuilder::cuboid(half.x, half.y).translation(center).friction(0.0),
                None,
            );
        }
        for obstacle in &scene.obstacles {
            let collider = match obstacle.corners() {
                [] => ColliderBuilder::ball(obstacle.radius),
                corners => ColliderBuilder::convex_polyline(corners.to_vec())
                    .expect("the scene's polygons are convex"),
            };
            world.insert_collider(collider.translation(obstacle.center).friction(0.0), None);
        }
        let ship = |center: Vector| {
            let body = RigidBodyBuilder::kinematic_velocity_based().translation(center);
            world.insert(body, ColliderBuilder::ball(SHIP_RADIUS).friction(0.0)).0
        };
        let ships = scene.ships_at(0).into_iter().take(scene.ships).map(ship).collect();
        let enemies = scene
            .enemies
            .iter()
            .enumerate()
            .map(|(index, enemy)| add_enemy(&mut world, index, enemy))
            .collect();
        Self { world, enemies, ships }
    }

    fn read(&self, positions: &mut [Vector]) {
        for (position, enemy) in positions.iter_mut().zip(&self.enemies) {
            *position = self.world.bodies[*enemy].translation();
        }
    }

    fn steer(&mut self, enemy: usize, change: impl Fn(Vector) -> Vector) {
        let body = &mut self.world.bodies[self.enemies[enemy]];
        body.set_linvel(change(body.linvel()), false);
    }

    fn step(&mut self, ships: &[Vector]) {
        for (ship, velocity) in self.ships.iter().zip(ships) {
            self.world.bodies[*ship].set_linvel(*velocity, true);
        }
        self.world.step();
    }

    fn near(&self, min: Vector, max: Vector, mut visit: impl FnMut(Option<usize>)) {
        let filter = QueryFilter::new().exclude_rigid_body(self.ships[0]);
        for (_, collider) in self.world.intersect_aabb_conservative(Aabb::new(min, max), filter) {
            visit((collider.user_data as usize).checked_sub(1));
        }
    }

    fn cast(&self, from: Vector, step: Vector) -> Option<Option<usize>> {
        let (options, filter) = (
            ShapeCastOptions::with_max_time_of_impact(1.0),
            QueryFilter::new().exclude_rigid_body(self.ships[0]),
        );
        let (collider, _) = self.world.cast_shape(
            &Pose::from_translation(from),
            step,
            &Ball::new(BULLET_RADIUS),
            options,
            filter,
        )?;
        Some((self.world.colliders[collider].user_data as usize).checked_sub(1))
    }

    fn respawn(&mut self, enemy: usize, scene: &Scene) {
        self.world.remove_body(self.enemies[enemy]);
        self.enemies[enemy] = add_enemy(&mut self.world, enemy, &scene.enemies[enemy]);
    }
}
