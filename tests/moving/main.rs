//! Walls hold at any speed within the limits, and what happens in one place changes nothing in another.

mod digging;
mod extremes;
mod holding;
mod islands;
#[allow(dead_code)]
#[path = "../combat/scene.rs"]
mod scene;
mod surfaces;
mod walls;

use scene::*;
use stockade::random::Rng;

/// A puck coasts for ever, and a runner goes at once at the speed that it is told. All have a radius of 10.
const CAST: &str = r#"
    "tiles": { "wall": { "blocks": "all" }, "egg": { "hp": 1, "breaks_into": "wall" } },
    "actors": {
        "puck": { "motion": "body", "agility": 0 },
        "ball": { "motion": "body", "agility": 0, "bounce": 0.8 },
        "runner": { "motion": "body", "agility": 60, "player": true, "team": 0 },
        "bouncer": { "motion": "body", "agility": 60, "bounce": 0.8 },
        "drifter": { "agility": 0 },
        "rat": {},
        "chaser": { "steering": "chase" },
    }"#;
const RADIUS: f32 = 10.0;

fn stage() -> Scene {
    Scene::new(CAST)
}

fn stage_at(tick_rate: u32, physics: bool) -> Scene {
    let flags = if physics { WorldFlags::empty() } else { WorldFlags::NO_PHYSICS };
    Scene::with(WorldDef { tick_rate, flags, ..WorldDef::default() }, CAST)
}

impl Scene {
    fn throw(&mut self, name: &str, position: Vec2, velocity: Vec2) -> ActorId {
        self.spawn_as(name, Actor { position, velocity, fields: Fields::VELOCITY, ..Actor::default() })
    }

    fn build(&mut self, name: &str, position: Vec2, radius: f32, mass: f32) -> ActorId {
        let fields = Fields::RADIUS | Fields::MASS;
        self.spawn_as(name, Actor { position, radius, mass, fields, ..Actor::default() })
    }

    fn drive(&mut self, actor: ActorId, velocity: Vec2) {
        self.drive_actors(&[ActorVector::new(actor, velocity)]).unwrap();
    }

    fn set_velocity(&mut self, id: ActorId, velocity: Vec2) {
        self.change_actors(&[Actor { id, velocity, fields: Fields::VELOCITY, ..Actor::default() }]).unwrap();
    }

    /// A wall between two points.
    fn fence(&mut self, from: Vec2, to: Vec2, thickness: f32) {
        let (kind, shape, position) = (TerrainKind::FLOATER, ShapeKind::BOX, (from + to) / 2.0);
        let (half_size, angle) =
            (vec2(from.distance(to) + thickness, thickness) / 2.0, (to - from).to_angle());
        self.add(Terrain { kind, shape, position, half_size, angle, ..Terrain::default() });
    }

    fn polygon(&mut self, corners: &[Vec2]) -> Result<TerrainId> {
        let (kind, shape, corner_count) = (TerrainKind::PIECE, ShapeKind::POLYGON, corners.len() as u32);
        let row = Terrain { kind, shape, corner_count, ..Terrain::default() };
        self.add_terrain(&[row], corners).map(|ids| ids[0])
    }

    /// Sets tiles, which are 32 wide.
    fn tile(&mut self, name: &str, [x, y]: [i32; 2], [width, height]: [u32; 2]) {
        let kind = self.find(DefKind::TILE, name).unwrap();
        self.set_tiles(&[TileFill { kind, x, y, width, height, ..TileFill::default() }]).unwrap();
    }
}

/// Seeded draws.
struct Dice(Rng);

impl Dice {
    fn new(seed: u32) -> Self {
        Self(Rng::new(seed))
    }

    fn within(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.next_f32()
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.within(0.0, options.len() as f32) as usize % options.len()]
    }

    fn way(&mut self) -> Vec2 {
        Vec2::from_angle(self.within(0.0, std::f32::consts::TAU))
    }

    fn point(&mut self, most: f32) -> Vec2 {
        vec2(self.within(-most, most), self.within(-most, most))
    }
}

/// The seeds of a property. `SEEDS` in the environment multiplies their number.
fn seeds(count: u32) -> std::ops::Range<u32> {
    0..count * std::env::var("SEEDS").map_or(1, |times| times.parse().unwrap())
}
