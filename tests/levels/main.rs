//! Tiles, zones, doors, sleep and levels, through play, saves and content files.

mod content;
mod edits;
mod oracle;
mod rooms;
mod saves;
mod seams;
mod sleep;
mod spawns;
mod tiles;

use stockade::*;

/// Kinds of tile, a player who walks at once at the speed that it is told, a target, and a shot of 10.
const BASICS: &str = r#"
    "tiles": {"wall": {"blocks": "all"}, "pit": {"blocks": "walkers"}, "grass": {"blocks": "sight"},
        "window": {"blocks": ["walkers", "flyers", "shots"]}, "net": {"blocks": "flyers"},
        "crate": {"blocks": "all", "hp": 25, "breaks_into": "mud"}, "mud": {"speed": 0.5}, "lava": {"dps": 18}},
    "actors": {"hero": {"player": true, "team": 0, "motion": "body", "hp": 1000, "agility": 60},
        "rat": {}, "bat": {"flyer": true}},
    "projectiles": {"bolt": {"damage": 10, "radius": 2, "speed": 600}}"#;

fn v(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

fn file(sections: &str) -> String {
    format!(r#"{{"version": 1, {sections}}}"#)
}

/// A world with `BASICS`, and then some more sections, whose encounter is started if they have one.
fn world_with(sections: &str) -> World {
    let mut world = World::new(&WorldDef::default()).unwrap();
    world.load_content(file(BASICS).as_bytes()).unwrap();
    let start = world.load_content(file(sections).as_bytes()).unwrap();
    if !start.is_null() {
        world.start_encounter(start).unwrap();
    }
    world
}

trait Play {
    fn id(&self, kind: DefKind, name: &str) -> DefId;
    fn fill(&mut self, kind: &str, first: [i32; 2], size: [u32; 2]);
    fn put(&mut self, archetype: &str, position: Vec2) -> ActorId;
    fn hero(&self) -> ActorId;
    fn place(&mut self, actor: ActorId, position: Vec2);
    fn drive(&mut self, actor: ActorId, velocity: Vec2);
    fn at(&self, actor: ActorId) -> Vec2;
    fn shoot(&mut self, position: Vec2, direction: Vec2);
    /// The events up to the end of some ticks.
    fn run(&mut self, ticks: u32) -> Vec<Event>;
    fn enemies(&self) -> Vec<Actor>;
    fn kill(&mut self, actors: &[Actor]);
}

impl Play for World {
    fn id(&self, kind: DefKind, name: &str) -> DefId {
        if name.is_empty() { DefId::default() } else { self.find(kind, name).unwrap() }
    }

    fn fill(&mut self, kind: &str, [x, y]: [i32; 2], [width, height]: [u32; 2]) {
        let kind = self.id(DefKind::TILE, kind);
        self.set_tiles(&[TileFill { x, y, width, height, kind, ..TileFill::default() }]).unwrap();
    }

    fn put(&mut self, archetype: &str, position: Vec2) -> ActorId {
        self.spawn_actors(&[Actor::spawn(self.id(DefKind::ACTOR, archetype), position)]).unwrap()[0]
    }

    fn hero(&self) -> ActorId {
        self.first_actor(1, ActorFlags::PLAYER).unwrap()
    }

    fn place(&mut self, actor: ActorId, position: Vec2) {
        self.teleport_actors(&[ActorVector::new(actor, position)]).unwrap();
    }

    fn drive(&mut self, actor: ActorId, velocity: Vec2) {
        self.drive_actors(&[ActorVector::new(actor, velocity)]).unwrap();
    }

    fn at(&self, actor: ActorId) -> Vec2 {
        self.actor(actor).unwrap().position
    }

    fn shoot(&mut self, position: Vec2, direction: Vec2) {
        let weapon = self.id(DefKind::PROJECTILE, "bolt");
        self.fire_projectiles(&[Shot { weapon, position, direction, ..Shot::default() }]).unwrap();
    }

    fn run(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).for_each(|_| self.step().unwrap());
        self.poll_events().collect()
    }

    fn enemies(&self) -> Vec<Actor> {
        let all = self.list_actors(!1, ActorFlags::empty()).map(|id| self.actor(id).unwrap());
        all.filter(|actor| actor.hp > 0.0).collect()
    }

    fn kill(&mut self, actors: &[Actor]) {
        let blow = |actor: &Actor| Damage { target: actor.id, amount: 1e6, ..Damage::default() };
        self.damage_actors(&actors.iter().map(blow).collect::<Vec<_>>()).unwrap();
    }
}

fn of_kind(events: &[Event], kind: EventKind) -> Vec<Event> {
    events.iter().filter(|event| event.kind == kind).copied().collect()
}

fn block(position: Vec2, half_size: Vec2) -> Terrain {
    Terrain { kind: TerrainKind::PIECE, shape: ShapeKind::BOX, position, half_size, ..Terrain::default() }
}

fn cast(world: &World, cast: Cast) -> CastHit {
    let mut hit = CastHit::default();
    world.cast(&[cast], |found| hit = found).unwrap();
    hit
}

fn sees(world: &World, from: Vec2, to: Vec2) -> bool {
    let mut seen = false;
    world.in_sight(&[from], &[to], |clear| seen = clear).unwrap();
    seen
}
