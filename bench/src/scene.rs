//! The scenes, as plain data that every engine builds the same world from.

use std::f32::consts::{SQRT_2, TAU};

use rapier2d::math::Vector;

use crate::armies;
use crate::steering::{Kind, SPEED, Way};

/// The usual ticks a second, and the only rate of a scene with bullets.
pub const RATE: u32 = 60;
pub const DT: f32 = 1.0 / RATE as f32;
/// The rates that `horde` and `siege` are played at.
pub const RATES: [u32; 3] = [RATE, 30, 20];
pub const MOST_SHIPS: usize = 4;
pub const SHIP_RADIUS: f32 = 16.0;
pub const BULLET_RADIUS: f32 = 3.0;
/// How far a bullet flies in a tick.
pub const BULLET_STEP: f32 = 900.0 * DT;
pub const MAGNET: f32 = 100.0;
pub const PICKUP_RADIUS: f32 = 6.0;
/// The scenes that are judged against the peers.
pub const NAMES: [&str; 6] = ["horde", "storm", "mixed", "open", "churn", "firm"];
/// The scenes that are judged in horde frames, or by their crowds.
pub const GAMES: [&str; 4] = ["varied", "coop", "armies", "siege"];

/// A circle if `count` is 0, else a convex polygon within `radius` of its centre. `host.c` mirrors it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub center: Vector,
    pub radius: f32,
    pub count: u32,
    pub corners: [Vector; 8],
}

impl Shape {
    fn circle(center: Vector, radius: f32) -> Self {
        Self { center, radius, ..Self::default() }
    }

    pub fn corners(&self) -> &[Vector] {
        &self.corners[..self.count as usize]
    }

    pub fn contains(&self, point: Vector) -> bool {
        let (offset, corners) = (point - self.center, self.corners());
        let mut edges = corners.iter().zip(corners.iter().cycle().skip(1));
        offset.length() < self.radius && edges.all(|(a, b)| (*b - *a).perp_dot(offset - *a) > 0.0)
    }
}

/// What the host asks of one tick. `host.c` mirrors it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Input {
    /// Only as many count as the scene has ships. The first fires the bullets and collects the pickups.
    pub ships: [Vector; MOST_SHIPS],
    pub ships_next: [Vector; MOST_SHIPS],
    /// How many of the bullets that are fired now kill.
    pub lethal: u32,
}

pub struct Scene {
    pub name: &'static str,
    /// Half the side of the walled square, or 0 for no walls.
    pub walls: f32,
    half: f32,
    /// Ticks a second.
    pub rate: u32,
    pub ships: usize,
    pub enemies: Vec<Shape>,
    pub kinds: Vec<Kind>,
    /// Each enemy's place in `kinds`.
    pub kind_of: Vec<u32>,
    pub obstacles: Vec<Shape>,
    /// The directions that bullets take in turn. There is one bullet for each.
    pub directions: Vec<Vector>,
    /// Stockade's passes of separation.
    pub passes: u32,
}

/// A linear congruential generator's next draw, from 0 to 1.
pub fn draw(state: &mut u64) -> f32 {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*state >> 40) as f32 / (1 << 24) as f32
}

fn kinds(name: &str) -> Vec<Kind> {
    let chaser = Kind::CHASER;
    match name {
        "varied" => vec![
            chaser,
            Kind { range: 150.0, ..chaser },
            Kind { way: Way::KeepDistance, range: 300.0, ..chaser },
        ],
        "armies" => vec![Kind { team: 0, ..chaser }, chaser],
        _ => vec![chaser],
    }
}

/// `n` numbers below `kinds`, with as many of each, in random order.
fn dealt(n: usize, kinds: usize) -> Vec<u32> {
    let (mut cards, rng): (Vec<u32>, &mut u64) = ((0..kinds as u32).cycle().take(n).collect(), &mut 2);
    cards.sort_by_cached_key(|_| draw(rng).to_bits());
    cards
}

/// A scene's name, with its rate if that is not the usual one.
pub fn title(name: &str, rate: u32) -> String {
    if rate == RATE { name.into() } else { format!("{name}@{rate}") }
}

impl Scene {
    pub fn new(name: &'static str, n: usize) -> Self {
        let (half, rng) = (1000.0 * (n as f32 / 1000.0).sqrt(), &mut 1);
        let origin = if name == "open" { Vector::new(100_000.0, 0.0) } else { Vector::ZERO };
        let anywhere = |rng: &mut u64| {
            origin + Vector::new(2.0 * draw(rng) - 1.0, 2.0 * draw(rng) - 1.0) * (half - 100.0)
        };
        let pillar = |index: u8| {
            Shape::circle(origin + Vector::from_angle(TAU * f32::from(index) / 8.0) * 0.55 * half, 50.0)
        };
        let mut obstacles: Vec<Shape> = (0..if name == "armies" { 0 } else { 8 }).map(pillar).collect();
        while name == "mixed" && obstacles.len() < 208 {
            let (center, radius, turn) = (anywhere(rng), 20.0 + 30.0 * draw(rng), TAU * draw(rng));
            let count = [4, 3, 4, 5, 4, 6, 4, 7][obstacles.len() % 8];
            let corners = std::array::from_fn(|index| {
                Vector::from_angle(turn + TAU * index as f32 / count as f32) * radius
            });
            // The ship's circle stays clear.
            if (center.length() - 0.3 * half).abs() > radius + 2.0 * SHIP_RADIUS {
                obstacles.push(Shape { center, radius, count, corners });
            }
        }
        let kinds: Vec<Kind> = kinds(name);
        let kind_of: Vec<u32> = dealt(n, kinds.len());
        let mut enemies: Vec<Shape> = Vec::new();
        while enemies.len() < n {
            let radius = match (name, draw(rng)) {
                ("mixed", ..0.7) => 6.0,
                ("mixed", 0.94..0.998) => 24.0,
                ("mixed", 0.998..) => 60.0,
                _ => 10.0,
            };
            let center = match name {
                "armies" => armies::place(n, kind_of[enemies.len()], [draw(rng), draw(rng)]),
                _ => anywhere(rng),
            };
            if obstacles.iter().all(|obstacle| obstacle.center.distance(center) > obstacle.radius + radius) {
                enemies.push(Shape::circle(center, radius));
            }
        }
        let bullets = if name == "storm" || name == "churn" { n } else { 0 };
        let directions = (0..bullets).map(|_| Vector::from_angle(TAU * draw(rng))).collect();
        let walls = if name == "open" || name == "armies" { 0.0 } else { half };
        let ships = match name {
            "armies" => 0,
            "coop" => MOST_SHIPS,
            _ => 1,
        };
        let passes = if name == "firm" { 6 } else { 2 };
        Self { name, walls, half, rate: RATE, ships, enemies, kinds, kind_of, obstacles, directions, passes }
    }

    pub fn at_rate(self, rate: u32) -> Self {
        Self { rate, ..self }
    }

    pub fn title(&self) -> String {
        title(self.name, self.rate)
    }

    pub fn dt(&self) -> f32 {
        1.0 / self.rate as f32
    }

    /// The whole seconds in which an enemy could walk from a corner to the middle.
    pub fn seconds_to_gather(&self) -> u32 {
        (self.half * SQRT_2 / SPEED).ceil() as u32
    }

    /// `horde`, with every enemy starting on one point.
    pub fn one_point(n: usize) -> Self {
        Self { enemies: vec![Shape::circle(Vector::ZERO, 10.0); n], ..Self::new("horde", n) }
    }

    /// `horde`, with the enemies starting shoulder to shoulder round the ship, in no order.
    pub fn packed(n: usize) -> Self {
        let scene = Self::new("horde", n);
        let (ship, reach, rng) = (scene.ship(0), (n as f32).sqrt() as i32, &mut 1);
        let lattice = |row: i32, column: i32| {
            ship + Vector::new(column as f32 + 0.5 * (row & 1) as f32, row as f32 * 0.75f32.sqrt()) * 20.0
        };
        let clear = |at: &Vector| {
            at.distance(ship) > SHIP_RADIUS + 10.0
                && scene.obstacles.iter().all(|pillar| pillar.center.distance(*at) > pillar.radius + 10.0)
        };
        let mut places: Vec<Vector> = (-reach..reach)
            .flat_map(|row| (-reach..reach).map(move |column| lattice(row, column)))
            .filter(clear)
            .collect();
        places.sort_by(|a, b| a.distance(ship).total_cmp(&b.distance(ship)));
        places.truncate(n);
        places.sort_by_cached_key(|_| draw(rng).to_bits());
        Self { enemies: places.into_iter().map(|at| Shape::circle(at, 10.0)).collect(), ..scene }
    }

    /// `armies`, with the teams starting among each other. Those that march never do mix: they lock along a front.
    pub fn melee(n: usize) -> Self {
        let rng = &mut 1;
        let soldier = |_| Shape::circle(armies::mixed_place(n, [draw(rng), draw(rng)]), 10.0);
        Self { enemies: (0..n).map(soldier).collect(), ..Self::new("armies", n) }
    }

    /// Where the first ship is.
    pub fn ship(&self, tick: u32) -> Vector {
        self.ships_at(tick)[0]
    }

    pub fn ships_at(&self, tick: u32) -> [Vector; MOST_SHIPS] {
        let seconds = tick as f32 * self.dt();
        let circling = |radius: f32| Vector::from_angle(200.0 * seconds / radius) * radius;
        let first = match self.name {
            "open" => Vector::new(100_000.0 + 100.0 * seconds, 0.0),
            "siege" => Vector::ZERO,
            // It circles in a quarter of the room, clear of the pillars.
            "coop" => Vector::splat(0.6 * self.half) + circling(0.15 * self.half),
            _ => circling(0.3 * self.half),
        };
        [first, first.perp(), -first, -first.perp()]
    }

    /// The input for a tick, after `deaths` so far. In `churn`, a twentieth of the horde dies each second.
    pub fn input(&self, tick: u32, deaths: u32) -> Input {
        let due = if self.name == "churn" {
            (self.enemies.len() as f32 / 20.0 * (tick + 1) as f32 * DT) as u32
        } else {
            0
        };
        Input {
            ships: self.ships_at(tick),
            ships_next: self.ships_at(tick + 1),
            lethal: due.saturating_sub(deaths),
        }
    }

    /// The four walls, as centres and half-extents.
    pub fn wall_boxes(&self) -> impl Iterator<Item = (Vector, Vector)> {
        let (sides, half) = ([Vector::X, Vector::Y, -Vector::X, -Vector::Y], self.walls);
        let wall = move |side: Vector| {
            (side * (half + 100.0), side.abs() * 100.0 + side.perp().abs() * (half + 200.0))
        };
        sides.into_iter().filter(move |_| half > 0.0).map(wall)
    }
}
