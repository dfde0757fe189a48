//! What the benchmark asks of an engine, and the frame that a game would build on a physics engine.

use rapier2d::math::Vector;
use serde::{Deserialize, Serialize};

use crate::armies;
use crate::scene::{
    BULLET_RADIUS, BULLET_STEP, DT, Input, MAGNET, MOST_SHIPS, PICKUP_RADIUS, SHIP_RADIUS, Scene,
};
use crate::steering::AGILITY;

/// Running totals. `host.c` mirrors it.
#[repr(C)]
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Totals {
    pub fired: u32,
    pub hits: u32,
    pub deaths: u32,
    /// Pickups that the ship has collected.
    pub pickups: u32,
}

pub trait Engine {
    /// All that a frame needs: commands, the step, its results, and the positions to draw.
    fn frame(&mut self, input: &Input) -> Totals;
    /// Each enemy's position after the last frame.
    fn positions(&self) -> Vec<Vector>;
}

/// A rigid-body engine with a scene built in it.
pub trait Physics {
    fn new(scene: &Scene) -> Self;
    /// Writes where the last step left each enemy.
    fn read(&self, positions: &mut [Vector]);
    /// Replaces an enemy's velocity with a function of it.
    fn steer(&mut self, enemy: usize, change: impl Fn(Vector) -> Vector);
    /// Steps, with each ship moving at its velocity.
    fn step(&mut self, ships: &[Vector]);
    /// Visits all but the ships whose bounds touch a box: each enemy, and `None` for each piece of terrain.
    fn near(&self, min: Vector, max: Vector, visit: impl FnMut(Option<usize>));
    /// Casts a bullet's shape. If it meets something: the enemy, or `None` for terrain.
    fn cast(&self, from: Vector, step: Vector) -> Option<Option<usize>>;
    fn respawn(&mut self, enemy: usize, scene: &Scene);
}

pub struct Bullet {
    position: Vector,
    direction: Vector,
    lethal: bool,
}

pub struct Peer<'a, P> {
    scene: &'a Scene,
    physics: P,
    positions: Vec<Vector>,
    radii: Vec<f32>,
    bullets: Vec<Bullet>,
    pickups: Vec<Vector>,
    totals: Totals,
}

impl<'a, P: Physics> Peer<'a, P> {
    pub fn new(scene: &'a Scene) -> Self {
        let positions = scene.enemies.iter().map(|enemy| enemy.center).collect();
        Self {
            scene,
            physics: P::new(scene),
            positions,
            radii: scene.enemies.iter().map(|enemy| enemy.radius).collect(),
            bullets: vec![],
            pickups: vec![],
            totals: Totals::default(),
        }
    }

    /// Steers each enemy by the nearest actor of another team.
    fn steer(&mut self, ships: &[Vector]) {
        let (Scene { kinds, kind_of, .. }, blend) = (self.scene, AGILITY * self.scene.dt());
        let steer = |(enemy, target): (usize, Vector)| {
            let wanted = kinds[kind_of[enemy] as usize].wanted(target - self.positions[enemy]);
            self.physics.steer(enemy, |velocity| velocity + (wanted - velocity) * blend);
        };
        let nearest_ship = |at: &Vector| {
            ships.iter().copied().min_by(|a, b| a.distance_squared(*at).total_cmp(&b.distance_squared(*at)))
        };
        if ships.is_empty() {
            armies::nearest_foes(&self.positions, kind_of).enumerate().for_each(steer);
        } else {
            self.positions.iter().filter_map(nearest_ship).enumerate().for_each(steer);
        }
    }

    /// What a bullet meets first in this tick. Away from terrain it tests the circles that the engine's tree
    /// lists, which makes a frame of `storm` about a fifth shorter than the engine's shape cast does.
    fn sweep(&self, &Bullet { position: from, direction, .. }: &Bullet) -> Option<Option<usize>> {
        let step = direction * BULLET_STEP;
        let (min, max) = (from.min(from + step) - BULLET_RADIUS, from.max(from + step) + BULLET_RADIUS);
        let (mut nearest, mut met, mut terrain) = (BULLET_STEP, None, false);
        self.physics.near(min, max, |enemy| {
            let Some(enemy) = enemy else { return terrain = true };
            let (offset, reach) = (self.positions[enemy] - from, self.radii[enemy] + BULLET_RADIUS);
            let (along, outside) = (offset.dot(direction), offset.length_squared() - reach * reach);
            // The root of a miss is not a number, and so is in no range.
            let distance = if outside < 0.0 { 0.0 } else { along - (along * along - outside).sqrt() };
            if (0.0..nearest).contains(&distance) {
                (nearest, met) = (distance, Some(Some(enemy)));
            }
        });
        if terrain { self.physics.cast(from, step) } else { met }
    }
}

impl<P: Physics> Engine for Peer<'_, P> {
    fn frame(&mut self, input: &Input) -> Totals {
        let (directions, ship, ship_next) = (&self.scene.directions, input.ships[0], input.ships_next[0]);
        let missing = (directions.len() - self.bullets.len()) as u32;
        let next = (self.totals.fired as usize).checked_rem(directions.len()).unwrap_or(0);
        for (number, &direction) in (0..missing).zip(directions[next..].iter().chain(directions)) {
            self.bullets.push(Bullet { position: ship, direction, lethal: number < input.lethal });
        }
        self.totals.fired += missing;
        self.steer(&input.ships_next[..self.scene.ships]);
        let velocities: [Vector; MOST_SHIPS] =
            std::array::from_fn(|index| (input.ships_next[index] - input.ships[index]) / self.scene.dt());
        self.physics.step(&velocities);
        self.physics.read(&mut self.positions);
        let mut dead: Vec<usize> = Vec::new();
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| {
            let met = self.sweep(bullet);
            bullet.position += bullet.direction * BULLET_STEP;
            self.totals.hits += u32::from(met.flatten().is_some());
            dead.extend(met.flatten().filter(|enemy| bullet.lethal && !dead.contains(enemy)));
            met.is_none()
        });
        self.bullets = bullets;
        for enemy in dead {
            self.pickups
                .push(std::mem::replace(&mut self.positions[enemy], self.scene.enemies[enemy].center));
            self.physics.respawn(enemy, self.scene);
            self.totals.deaths += 1;
        }
        self.pickups.retain_mut(|pickup| {
            let away = ship_next - *pickup;
            if away.length_squared() < MAGNET * MAGNET {
                *pickup += away.clamp_length_max(600.0 * DT);
            }
            let collected = pickup.distance(ship_next) < SHIP_RADIUS + PICKUP_RADIUS;
            self.totals.pickups += u32::from(collected);
            !collected
        });
        self.totals
    }

    fn positions(&self) -> Vec<Vector> {
        self.positions.clone()
    }
}
