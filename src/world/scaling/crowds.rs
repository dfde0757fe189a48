//! Crowds of several kinds and with several targets, against a horde of one kind with one.

use glam::{Vec2, vec2};

use crate::base::random::Rng;
use crate::base::{DefKind, work};
use crate::model::defs::{Fields, Steering, SteeringKind, Terrain, WorldDef, WorldFlags};
use crate::model::rows::{Actor, Shot};
use crate::world::World;

const N: usize = 1600;
const GAP: f32 = 19.5;

struct Field {
    world: World,
    rng: Rng,
}

impl Field {
    fn new(flags: WorldFlags, players: usize) -> Self {
        let mut world = World::new(&WorldDef { flags, ..WorldDef::default() }).unwrap();
        let content = r#"{ "version": 1, "projectiles": { "bolt": {} }, "actors": {
            "hero": { "player": true, "team": 0, "motion": "host", "hp": 1e9 },
            "red": { "team": 0, "steering": "chase", "hp": 1e9, "contact_damage": 1 },
            "blue": { "steering": "chase", "hp": 1e9, "contact_damage": 1 } } }"#;
        world.load_content(content.as_bytes()).unwrap();
        let hero = world.find(DefKind::ACTOR, "hero").unwrap();
        let spot = |index: usize| Vec2::from_angle(1.5 * index as f32) * 1500.0;
        world
            .spawn_actors(&(0..players).map(|index| Actor::spawn(hero, spot(index))).collect::<Vec<_>>())
            .unwrap();
        Self { world, rng: Rng::new(2) }
    }

    /// Adds a square of `n`, each as `change` has it after a draw from 0 to 11.
    fn add(
        mut self,
        name: &str,
        n: usize,
        corner: Vec2,
        gap: f32,
        change: impl Fn(u32, Actor) -> Actor,
    ) -> Self {
        let (archetype, columns) = (self.world.find(DefKind::ACTOR, name).unwrap(), n.isqrt());
        let spot = |index: usize| corner + vec2((index % columns) as f32, (index / columns) as f32) * gap;
        let row = |index| change(self.rng.int(0, 11) as u32, Actor::spawn(archetype, spot(index)));
        let rows: Vec<Actor> = (0..n).map(row).collect();
        self.world.spawn_actors(&rows).unwrap();
        self
    }

    fn horde(self, change: impl Fn(u32, Actor) -> Actor) -> Self {
        self.add("blue", N, Vec2::ZERO, GAP, change)
    }

    /// The work of one tick, after some.
    fn work(mut self, after: u32) -> u64 {
        self.world.set_event_mask(0);
        (0..after).for_each(|_| self.world.step().unwrap());
        work::of(|| self.world.step().unwrap())
    }
}

fn plain(_: u32, row: Actor) -> Actor {
    row
}

fn steered(row: Actor, steering: Steering) -> Actor {
    Actor { steering, fields: Fields::STEERING, ..row }
}

#[track_caller]
fn assert_within(times: f64, work: u64, usual: u64) {
    assert!(usual > 0 && work as f64 <= times * usual as f64, "{work} steps against {usual}");
}

#[test]
fn mixed_steering_and_several_players_cost_about_what_a_plain_horde_does() {
    let field = |players: usize| Field::new(WorldFlags::empty(), players);
    let horde = field(1).horde(plain).work(0);
    let kind = |draw: u32| SteeringKind(draw % 7);
    let varied = |draw, row| steered(row, Steering { kind: kind(draw), range: 99.0, ..Steering::default() });
    assert_within(1.1, field(1).horde(varied).work(0), horde);
    assert_within(1.2, field(4).horde(plain).work(0), horde);
    assert_within(1.2, field(4).horde(varied).work(0), horde);
    let coop = field(4);
    let heroes: Vec<_> = coop.world.state.actors.rows.iter().map(|hero| hero.id).collect();
    let chases = Steering { kind: SteeringKind::CHASE, ..Steering::default() };
    let named = |draw: u32, row| steered(row, Steering { target: heroes[draw as usize % 4], ..chases });
    assert_within(1.1, coop.horde(named).work(0), horde);
}

#[test]
fn several_sizes_and_ranges_on_paths_cost_about_what_plain_chasers_there_do() {
    let work = |change: &dyn Fn(u32, Actor) -> Actor| {
        let mut field = Field::new(WorldFlags::PATHS, 1).horde(change);
        let pillar = Terrain { position: vec2(1100.0, 200.0), radius: 150.0, hp: 1.0, ..Terrain::default() };
        field.world.add_terrain(&[pillar], &[]).unwrap();
        field.work(20)
    };
    let varied = |draw: u32, row: Actor| {
        let kind =
            [SteeringKind::CHASE, SteeringKind::KEEP_DISTANCE, SteeringKind::CIRCLE][draw as usize % 3];
        let row = steered(row, Steering { kind, range: 99.0, ..Steering::default() });
        Actor { radius: [6.0, 10.0][draw as usize % 2], fields: row.fields | Fields::RADIUS, ..row }
    };
    assert_within(1.3, work(&varied), work(&plain));
}

#[test]
fn two_armies_cost_by_their_size_whether_apart_or_mixed() {
    let horde = Field::new(WorldFlags::empty(), 1).horde(plain).work(0);
    for apart in [vec2(9000.0, 700.0), Vec2::splat(15.0)] {
        let work = |n: usize| {
            let field = Field::new(WorldFlags::empty(), 0).add("red", n / 2, Vec2::ZERO, 30.0, plain);
            field.add("blue", n / 2, apart, 30.0, plain).work(1)
        };
        assert_within(10.0, work(N), horde);
        assert_within(16.0, work(10 * N), work(N));
    }
}

#[test]
fn a_packed_horde_and_the_bullets_in_it_cost_by_their_number() {
    let work = |n: usize| {
        let mut field = Field::new(WorldFlags::empty(), 1).add("blue", n, Vec2::ZERO, GAP, plain);
        let weapon = field.world.find(DefKind::PROJECTILE, "bolt").unwrap();
        let shot = |row: &crate::state::Mover| Shot {
            weapon,
            position: row.position + 9.7,
            direction: Vec2::ONE,
            ..Shot::default()
        };
        let shots: Vec<Shot> = field.world.state.actors.rows.iter().map(shot).collect();
        field.world.fire_projectiles(&shots).unwrap();
        field.work(0)
    };
    assert_within(11.0, work(10 * N), work(N));
    // Past 65,535, pairs are listed in another form.
    assert_within(50.0, work(44 * N), work(N));
}
