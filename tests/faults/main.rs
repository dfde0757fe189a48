//! The faults that games report, by kind: aiming, placing, clocks, moving and calls. And the options of taste.

mod aiming;
mod calls;
mod clocks;
mod digging;
mod extremes;
mod holding;
mod islands;
mod meetings;
mod options;
mod placing;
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
    /// The cast, and more.
    fn staged(sections: &str) -> Self {
        Self::staged_at(60, sections)
    }

    fn staged_at(tick_rate: u32, sections: &str) -> Self {
        let mut scene = stage_at(tick_rate, true);
        scene.load(sections);
        scene
    }

    fn holding(&self, actor: ActorId, emitter: &str) -> Equipment {
        Equipment { actor, emitter: self.id(emitter), ..Equipment::default() }
    }

    fn give(&mut self, actor: ActorId, emitter: &str) {
        let row = self.holding(actor, emitter);
        self.equip(&[row]).unwrap();
    }

    fn take(&mut self, actor: ActorId, emitter: &str) {
        let row = self.holding(actor, emitter);
        self.unequip(&[row]).unwrap();
    }

    /// A hero at the origin, with an emitter.
    fn armed(&mut self, emitter: &str) -> ActorId {
        let hero = self.spawn("hero", 0.0, 0.0);
        self.give(hero, emitter);
        hero
    }

    /// A wall that stops flyers too.
    fn high_wall(&mut self, position: Vec2, half_size: Vec2) {
        let (kind, shape, blocks) = (TerrainKind::FLOATER, ShapeKind::BOX, BlockFlags::all());
        self.add(Terrain { kind, shape, position, half_size, blocks, ..Terrain::default() });
    }

    /// As `run`, but the world is first saved and restored into a new one at every tick, and must end the same.
    #[track_caller]
    fn run_saving(&mut self, ticks: u32) -> Log {
        let mut copy = self.save(&[]).unwrap();
        for _ in 0..ticks {
            let mut world = World::new(&WorldDef::default()).unwrap();
            world.restore(&copy).unwrap();
            world.step().unwrap();
            copy = world.save(&[]).unwrap();
            self.step().unwrap();
            assert_eq!(world.hash(), self.hash());
        }
        self.run(0)
    }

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

/// Boxes that are square to the axes, with geometry that owes nothing to the library's.
struct Ground(Vec<(Vec2, Vec2)>);

impl Ground {
    /// Walls, blocks and tiles within `reach` of the origin, none of which is within `clear` of it.
    fn scatter(scene: &mut Scene, dice: &mut Dice, count: u32, [clear, reach]: [f32; 2]) -> Self {
        let mut boxes = Vec::new();
        for _ in 0..count {
            let is_tiled = dice.pick(&[false, false, true]);
            let size = vec2(dice.pick(&[1.0, 4.0, 30.0, 90.0]), dice.within(20.0, 150.0));
            let (mut center, mut half) = (dice.point(reach), dice.pick(&[size, vec2(size.y, size.x)]));
            if is_tiled {
                half = (half / 16.0).ceil() * 16.0;
                center = ((center - half) / 32.0).round() * 32.0 + half;
            }
            if Self(vec![(center, half)]).gap(Vec2::ZERO) < clear {
                continue;
            }
            if is_tiled {
                scene.tile(
                    "wall",
                    ((center - half) / 32.0).as_ivec2().into(),
                    (half / 16.0).as_uvec2().into(),
                );
            } else {
                scene.high_wall(center, half);
            }
            boxes.push((center, half));
        }
        Self(boxes)
    }

    /// The distance from a point to the nearest box, or 0 inside one.
    fn gap(&self, point: Vec2) -> f32 {
        let gap = |(center, half): &(Vec2, Vec2)| ((point - *center).abs() - *half).max(Vec2::ZERO).length();
        self.0.iter().map(gap).fold(f32::MAX, f32::min)
    }

    /// Whether a line crosses a box that has grown by a margin.
    fn is_between(&self, from: Vec2, to: Vec2, margin: f32) -> bool {
        self.0.iter().any(|(center, half)| {
            let [a, b] = [-1.0, 1.0].map(|side| (*center + (*half + margin) * side - from) / (to - from));
            a.min(b).max_element().max(0.0) < a.max(b).min_element().min(1.0)
        })
    }
}
