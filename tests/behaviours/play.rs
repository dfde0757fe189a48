//! A scene in which every tick is sync-tested, a save is played beside it, and the replay is verified at the end.

use std::ops::{Deref, DerefMut};

pub use crate::scene::*;

const RECIPES: [&str; 4] = [
    include_str!("../../docs/recipes-builds.md"),
    include_str!("../../docs/recipes-survivors.md"),
    include_str!("../../docs/recipes-dungeon.md"),
    include_str!("../../docs/recipes-bullets.md"),
];

pub struct Play(pub Scene);

impl Deref for Play {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.0
    }
}

impl DerefMut for Play {
    fn deref_mut(&mut self) -> &mut Scene {
        &mut self.0
    }
}

impl Drop for Play {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            Replay::open(&self.save_recording().unwrap()).unwrap().verify().unwrap();
        }
    }
}

/// The first content file under a heading.
pub fn block(page: &'static str, heading: &str) -> Option<&'static str> {
    let section = page.split_once(&format!("# {heading}\n"))?.1;
    Some(section.split_once("```jsonc")?.1.split_once("```")?.0)
}

impl Play {
    #[track_caller]
    pub fn new(sections: &str) -> Self {
        Self::with(WorldDef::default(), sections)
    }

    #[track_caller]
    pub fn with(def: WorldDef, sections: &str) -> Self {
        let mut scene = Scene::with(def, sections);
        scene.set_sync_test(true);
        scene.start_recording(1).unwrap();
        Self(scene)
    }

    #[track_caller]
    pub fn recipe(heading: &str) -> Self {
        Self::recipe_with(WorldDef::default(), heading)
    }

    #[track_caller]
    pub fn recipe_with(def: WorldDef, heading: &str) -> Self {
        let mut play = Self::with(def, "");
        let file = RECIPES.iter().find_map(|page| block(page, heading)).expect(heading);
        play.load_content(file.as_bytes()).unwrap();
        play
    }

    /// Steps, and gives all the events that were unread. A world that is restored from a save must do the same.
    #[track_caller]
    pub fn run(&mut self, ticks: u32) -> Log {
        let (mut log, mut copy): (Vec<Event>, _) =
            (self.poll_events().collect(), World::new(&WorldDef::default()).unwrap());
        for tick in 0..ticks {
            if tick % 7 == 0 {
                copy.restore(&self.save(&[]).unwrap()).unwrap();
            }
            self.step().unwrap();
            copy.step().unwrap();
            let events: Vec<Event> = self.poll_events().collect();
            assert_eq!((copy.hash(), &copy.poll_events().collect::<Vec<Event>>()), (self.hash(), &events));
            log.extend(events);
        }
        Log(log)
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> DefId {
        (1..=DefKind::OFFER.0).find_map(|kind| self.find(DefKind(kind), name).ok()).expect(name)
    }

    pub fn give(&mut self, actor: ActorId, emitter: &str) {
        let emitter = self.find(DefKind::EMITTER, emitter).unwrap();
        self.equip(&[Equipment { actor, emitter, ..Equipment::default() }]).unwrap();
    }

    /// A hero at the origin, with an emitter.
    pub fn armed(&mut self, emitter: &str) -> ActorId {
        let hero = self.spawn("hero", 0.0, 0.0);
        self.give(hero, emitter);
        hero
    }

    pub fn cue(&mut self, actor: ActorId, name: &str, amount: f64) {
        let what = self.id(name);
        self.cue_actors(&[ActorCue { actor, what, amount, ..ActorCue::default() }]).unwrap();
    }

    pub fn pull(&mut self, actor: ActorId, emitter: &str, flags: GunFlags) {
        let emitter = self.id(emitter);
        self.set_guns(&[GunState { actor, emitter, flags, ..GunState::default() }]).unwrap();
    }

    pub fn drive(&mut self, actor: ActorId, x: f32, y: f32) {
        self.drive_actors(&[ActorVector::new(actor, vec2(x, y))]).unwrap();
    }

    /// Fires a projectile of the enemies' team, at a velocity.
    pub fn incoming(&mut self, name: &str, position: Vec2, velocity: Vec2) {
        let (direction, speed) = velocity.normalize_and_length();
        let shot = Shot { position, direction, speed, team: 1, fields: Fields::SPEED, ..self.shot(name) };
        self.launch(shot);
    }

    pub fn flights(&self) -> Vec<ProjectileState> {
        self.list_projectiles(&ProjectileFilter::default()).unwrap().collect()
    }

    pub fn state(&self, actor: ActorId) -> &str {
        self.name(self.get(actor).state).unwrap()
    }

    pub fn count(&self, actor: ActorId, counter: &str) -> f64 {
        self.counter(actor, self.find(DefKind::COUNTER, counter).unwrap()).unwrap()
    }

    /// The tick of each event of a kind, and the name of its `weapon`.
    pub fn named(&self, log: &Log, kind: EventKind) -> Vec<(u64, &str)> {
        log.pluck(kind, |event| (event.tick, self.name(event.weapon).unwrap()))
    }

    pub fn all(&self, archetype: &str) -> Vec<Actor> {
        self.everyone()
            .into_iter()
            .filter(|actor| actor.archetype == self.id(archetype) && actor.hp > 0.0)
            .collect()
    }

    /// Sets tiles, which are 32 wide.
    pub fn tile(&mut self, name: &str, [x, y]: [i32; 2], [width, height]: [u32; 2]) {
        let kind = self.find(DefKind::TILE, name).unwrap();
        self.set_tiles(&[TileFill { kind, x, y, width, height, ..TileFill::default() }]).unwrap();
    }

    pub fn level(&mut self, name: &str) {
        let level = self.find(DefKind::LEVEL, name).unwrap();
        self.load_level(level).unwrap();
    }

    pub fn view(&mut self, half_width: f32, half_height: f32) {
        let max = vec2(half_width, half_height);
        self.set_view(Some(Bounds { min: -max, max })).unwrap();
    }
}

pub fn degrees(vector: Vec2) -> f64 {
    vector.to_angle().to_degrees().into()
}

pub fn sorted<T: PartialOrd>(mut items: Vec<T>) -> Vec<T> {
    items.sort_by(|a, b| a.partial_cmp(b).unwrap());
    items
}

pub fn with_paths() -> WorldDef {
    WorldDef { flags: WorldFlags::PATHS, ..WorldDef::default() }
}
