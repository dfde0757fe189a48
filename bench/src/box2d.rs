//! Box2D 3 at its fastest settings that keep the crowd sound: one substep, and no continuous collision.
//!
//! Every call is sound for one reason: its ids come from the world that `Box2d` owns until it is dropped.

use std::ffi::c_void;

use boxdd_sys::ffi::*;
use rapier2d::math::Vector;

use crate::engine::Physics;
use crate::scene::{BULLET_RADIUS, SHIP_RADIUS, Scene, Shape};

const SHIP_CATEGORY: u64 = 2;
const ALL_BUT_SHIP: b2QueryFilter = b2QueryFilter { categoryBits: 1, maskBits: !SHIP_CATEGORY };

pub struct Box2d {
    world: b2WorldId,
    enemies: Vec<b2BodyId>,
    ships: Vec<b2BodyId>,
    dt: f32,
}

fn vec(vector: Vector) -> b2Vec2 {
    b2Vec2 { x: vector.x, y: vector.y }
}

/// Adds a body that carries `tag`, as its shape does.
fn add(world: b2WorldId, kind: b2BodyType, shape: &Shape, tag: usize) -> b2BodyId {
    unsafe {
        let (mut body, mut def) = (b2DefaultBodyDef(), b2DefaultShapeDef());
        (body.type_, body.position, body.motionLocks.angularZ) = (kind, vec(shape.center), true);
        (def.material.friction, def.userData, body.userData) = (0.0, tag as *mut c_void, tag as *mut c_void);
        if kind == b2BodyType_b2_kinematicBody {
            def.filter.categoryBits = SHIP_CATEGORY;
        }
        let body = b2CreateBody(world, &body);
        if shape.count == 0 {
            b2CreateCircleShape(body, &def, &b2Circle { center: vec(Vector::ZERO), radius: shape.radius });
        } else {
            let hull = b2ComputeHull(shape.corners.map(vec).as_ptr(), shape.count as i32);
            b2CreatePolygonShape(body, &def, &b2MakePolygon(&hull, 0.0));
        }
        body
    }
}

/// Keeps the nearest shape's tag in the `Option<usize>` that `context` points at.
unsafe extern "C" fn nearest(
    shape: b2ShapeId,
    _: b2Pos,
    _: b2Vec2,
    fraction: f32,
    context: *mut c_void,
) -> f32 {
    unsafe { *context.cast::<Option<usize>>() = Some(b2Shape_GetUserData(shape) as usize) };
    fraction
}

fn overlap<F: FnMut(Option<usize>)>(world: b2WorldId, bounds: b2AABB, mut visit: F) {
    unsafe extern "C" fn each<F: FnMut(Option<usize>)>(shape: b2ShapeId, visit: *mut c_void) -> bool {
        unsafe { (*visit.cast::<F>())((b2Shape_GetUserData(shape) as usize).checked_sub(1)) };
        true
    }
    unsafe {
        b2World_OverlapAABB(
            world,
            vec(Vector::ZERO),
            bounds,
            ALL_BUT_SHIP,
            Some(each::<F>),
            (&raw mut visit).cast(),
        )
    };
}

impl Physics for Box2d {
    fn new(scene: &Scene) -> Self {
        let world = unsafe {
            b2SetLengthUnitsPerMeter(20.0);
            b2CreateWorld(&b2WorldDef {
                gravity: vec(Vector::ZERO),
                enableSleep: false,
                enableContinuous: false,
                ..b2DefaultWorldDef()
            })
        };
        for (center, half) in scene.wall_boxes() {
            let corners = [half, half * Vector::new(-1.0, 1.0), -half, half * Vector::new(1.0, -1.0)];
            let wall = Shape {
                center,
                radius: 0.0,
                count: 4,
                corners: std::array::from_fn(|index| corners[index % 4]),
            };
            add(world, b2BodyType_b2_staticBody, &wall, 0);
        }
        for obstacle in &scene.obstacles {
            add(world, b2BodyType_b2_staticBody, obstacle, 0);
        }
        let ship = |center: Vector| {
            add(
                world,
                b2BodyType_b2_kinematicBody,
                &Shape { center, radius: SHIP_RADIUS, ..Shape::default() },
                0,
            )
        };
        let ships = scene.ships_at(0).into_iter().take(scene.ships).map(ship).collect();
        let enemies = (1..)
            .zip(&scene.enemies)
            .map(|(tag, enemy)| add(world, b2BodyType_b2_dynamicBody, enemy, tag))
            .collect();
        Self { world, enemies, ships, dt: scene.dt() }
    }

    /// The move events are one array, which is quicker to read than each body.
    fn read(&self, positions: &mut [Vector]) {
        let moves = unsafe {
            let events = b2World_GetBodyEvents(self.world);
            std::slice::from_raw_parts(events.moveEvents, events.moveCount as usize)
        };
        for event in moves {
            if let Some(enemy) = (event.userData as usize).checked_sub(1) {
                positions[enemy] = Vector::new(event.transform.p.x, event.transform.p.y);
            }
        }
    }

    fn steer(&mut self, enemy: usize, change: impl Fn(Vector) -> Vector) {
        unsafe {
            let velocity = b2Body_GetLinearVelocity(self.enemies[enemy]);
            b2Body_SetLinearVelocity(self.enemies[enemy], vec(change(Vector::new(velocity.x, velocity.y))));
        }
    }

    fn step(&mut self, ships: &[Vector]) {
        for (ship, velocity) in self.ships.iter().zip(ships) {
            unsafe { b2Body_SetLinearVelocity(*ship, vec(*velocity)) };
        }
        unsafe { b2World_Step(self.world, self.dt, 1) };
    }

    fn near(&self, min: Vector, max: Vector, visit: impl FnMut(Option<usize>)) {
        overlap(self.world, b2AABB { lowerBound: vec(min), upperBound: vec(max) }, visit);
    }

    fn cast(&self, from: Vector, step: Vector) -> Option<Option<usize>> {
        let mut tag: Option<usize> = None;
        unsafe {
            let proxy = b2MakeProxy(&vec(Vector::ZERO), 1, BULLET_RADIUS);
            b2World_CastShape(
                self.world,
                vec(from),
                &proxy,
                vec(step),
                ALL_BUT_SHIP,
                Some(nearest),
                (&raw mut tag).cast(),
            );
        }
        tag.map(|tag| tag.checked_sub(1))
    }

    fn respawn(&mut self, enemy: usize, scene: &Scene) {
        unsafe { b2DestroyBody(self.enemies[enemy]) };
        self.enemies[enemy] = add(self.world, b2BodyType_b2_dynamicBody, &scene.enemies[enemy], enemy + 1);
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        unsafe { b2DestroyWorld(self.world) };
    }
}
