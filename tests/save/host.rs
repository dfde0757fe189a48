//! A host that sends every kind of command at random. What it sends depends only on its seed and on the world.

use stockade::math::CurvePoint;
use stockade::random::{Pools, Rng};
use stockade::*;

const CONTENT: &[u8] = include_bytes!("everything.json");

/// A world that has loaded the content, and started nothing.
pub fn empty_world(seed: u32) -> World {
    let mut world = World::new(&WorldDef { seed, ..content::world_def(CONTENT).unwrap() }).unwrap();
    world.load_content(CONTENT).unwrap();
    world
}

pub fn fight(seed: u32) -> World {
    let mut world = empty_world(seed);
    world.start_encounter(world.find(DefKind::ENCOUNTER, "fight").unwrap()).unwrap();
    world
}

/// A world with other settings and no content, to restore into.
pub fn stranger() -> World {
    World::new(&WorldDef { tick_rate: 7, length_scale: 0.25, ..WorldDef::default() }).unwrap()
}

pub fn spawn(world: &mut World, archetype: &str, x: f32, y: f32) -> ActorId {
    let archetype = world.find(DefKind::ACTOR, archetype).unwrap();
    world.spawn_actors(&[Actor::spawn(archetype, Vec2::new(x, y))]).unwrap()[0]
}

pub fn drawn(world: &World) -> Vec<RenderRow> {
    let mut rows = Vec::new();
    world.render(0.5, LayerFlags::ALL, None, |row| rows.push(row)).unwrap();
    rows
}

/// Makes every kind of read, and gives what was found.
pub fn look_around(world: &World) -> (Vec<Found>, Vec<CastHit>, Vec<RenderRow>) {
    let (teams, radius) = (limits::ALL_TEAMS, 300.0 * world.def().length_scale);
    let query =
        |kind| Query { kind, teams, radius, limit: 9, flags: QueryFlags::IN_SIGHT, ..Query::default() };
    let (mut found, mut hits) = (Vec::new(), Vec::new());
    world.query(&[query(QueryKind::NEAREST), query(QueryKind::CIRCLE)], &mut found).unwrap();
    let cast = Cast { from: Vec2::splat(-radius), to: Vec2::splat(radius), teams, ..Cast::default() };
    world.cast(&[cast], |hit| hits.push(hit)).unwrap();
    world.list_actors(teams, ActorFlags::empty()).for_each(|id| drop(world.equipment(id).unwrap()));
    (found, hits, drawn(world))
}

#[derive(Clone, Copy, Debug)]
pub struct Host {
    pub seed: u32,
    /// Whether its numbers are often at their limits.
    pub wild: bool,
}

impl Host {
    pub fn calm(seed: u32) -> Self {
        Self { seed, wild: false }
    }

    /// Sends this tick's commands, of which some are refused.
    pub fn command(self, world: &mut World) {
        let rng = Rng::new(random::mixed_chunk_seed(self.seed, world.info().tick as i32, 0));
        let mut turn = Turn { rng, wild: self.wild, world };
        for _ in 0..turn.rng.int(0, 3) {
            let refusal = turn.command().err().map(|error| error.kind());
            assert_ne!(refusal, Some(ErrorKind::NotFound));
        }
    }

    pub fn tick(self, world: &mut World) {
        self.command(world);
        world.step().unwrap();
    }

    /// Plays some ticks, and gives their events.
    pub fn play(self, world: &mut World, ticks: u64) -> Vec<Event> {
        (0..ticks).for_each(|_| self.tick(world));
        world.poll_events().collect()
    }
}

struct Turn<'a> {
    rng: Rng,
    wild: bool,
    world: &'a mut World,
}

impl Turn<'_> {
    fn pick<T: Copy + Default>(&mut self, choices: &[T]) -> T {
        choices.get(self.rng.next_u32() as usize % choices.len().max(1)).copied().unwrap_or_default()
    }

    /// A number from `usual`, or for a wild host, often one of the `limits`.
    fn number(&mut self, usual: [f64; 2], limits: [f32; 2]) -> f32 {
        let extreme = self.wild && self.rng.int(0, 2) == 0;
        if extreme { self.pick(&limits) } else { self.rng.range(usual[0], usual[1]) as f32 }
    }

    fn vector(&mut self, limit: f32) -> Vec2 {
        Vec2::from([(); 2].map(|()| self.number([-250.0, 250.0], [-limit, limit])))
    }

    fn point(&mut self) -> Vec2 {
        self.vector(limits::MAX_COORDINATE as f32)
    }

    fn radius(&mut self) -> f32 {
        self.number([4.0, 30.0], [1.0 / 128.0, limits::MAX_RADIUS as f32])
    }

    fn speed(&mut self) -> f32 {
        self.number([0.0, 400.0], [0.0, limits::MAX_SPEED as f32])
    }

    fn amount(&mut self) -> f32 {
        self.number([1.0, 30.0], [2e-6, 1e15])
    }

    fn seconds(&mut self) -> f32 {
        self.number([0.1, 1.0], [0.0, limits::MAX_SECONDS as f32])
    }

    fn def(&mut self, kind: DefKind) -> DefId {
        self.pick(&self.world.list_definitions(kind).collect::<Vec<_>>())
    }

    fn actor(&mut self, flags: ActorFlags) -> ActorId {
        self.pick(&self.world.list_actors(limits::ALL_TEAMS, flags).collect::<Vec<_>>())
    }

    fn thing(&mut self, layers: LayerFlags) -> u64 {
        let rows = drawn(self.world).into_iter().filter(|row| layers.contains(row.layer));
        // The rows of areas that have just ended come last, and go by the frame rate.
        let most = if layers == LayerFlags::AREAS { self.world.info().areas as usize } else { usize::MAX };
        self.pick(&rows.take(most).map(|row| row.id).collect::<Vec<_>>())
    }

    fn actor_row(&mut self, id: ActorId) -> Actor {
        let kind = SteeringKind(self.rng.int(0, 7) as u32);
        let steering =
            Steering { kind, vector: self.vector(1e5), range: self.speed(), ..Steering::default() };
        Actor {
            id,
            archetype: self.def(DefKind::ACTOR),
            fields: Fields::from_bits_retain(self.rng.next_u32() & self.rng.next_u32() & 0xffff),
            steering,
            position: self.point(),
            velocity: self.vector(1e5),
            facing: self.vector(1e12),
            flags: ActorFlags::from_bits_retain(self.rng.next_u32() & 63),
            team: self.pick(&[0, 1, 31]),
            hp: self.amount().into(),
            max_hp: self.amount().into(),
            radius: self.radius(),
            speed: self.speed(),
            mass: self.number([0.5, 9.0], [1e-3, 1e9]),
            contact_damage: self.amount(),
            damage_taken: self.number([0.5, 2.0], [0.0, 1e6]),
            magnet_radius: self.radius(),
            ..Actor::default()
        }
    }

    fn shot(&mut self, kind: DefKind, source: ActorId) -> [Shot; 1] {
        let overrides = Fields::POSITION | Fields::DAMAGE | Fields::RADIUS | Fields::SPEED | Fields::LIFETIME;
        [Shot {
            weapon: self.def(kind),
            fields: Fields::from_bits_retain(self.rng.next_u32()) & overrides,
            source,
            position: self.point(),
            direction: self.vector(1e12),
            count: 3,
            spread: 1.0,
            damage: self.amount(),
            radius: self.radius(),
            speed: self.speed(),
            lifetime: self.seconds(),
            ..Shot::default()
        }]
    }

    fn terrain(&mut self) -> Result<()> {
        let row = Terrain {
            kind: TerrainKind(self.rng.int(0, 4) as u32),
            shape: ShapeKind(self.rng.int(0, 2) as u32),
            position: self.point(),
            half_size: Vec2::new(self.radius(), self.radius()),
            radius: self.radius(),
            angle: self.number([0.0, 6.0], [-1e6, 1e6]),
            hp: self.amount().into(),
            dps: self.amount(),
            corner_count: 3,
            ..Terrain::default()
        };
        let corners = [Vec2::X, Vec2::Y, -Vec2::ONE].map(|corner| corner * self.radius());
        self.world.add_terrain(&[row], &corners).map(drop)
    }

    fn command(&mut self) -> Result<()> {
        let (actor, hero) = (self.actor(ActorFlags::empty()), self.actor(ActorFlags::PLAYER));
        let (row, point, amount) = (self.actor_row(actor), self.point(), f64::from(self.amount()));
        let (to, by) = (ActorVector::new(actor, point), ActorVector::new(hero, self.vector(1e5)));
        let blow = Damage {
            target: actor,
            source: hero,
            amount,
            effect: self.def(DefKind::EFFECT),
            ..Damage::default()
        };
        let (emitter, fields, radius) = (self.def(DefKind::EMITTER), Fields::RADIUS, self.radius());
        let kit = Equipment { actor, emitter, fields, radius, ..Equipment::default() };
        let (shots, areas) = (self.shot(DefKind::PROJECTILE, actor), self.shot(DefKind::AREA, actor));
        let gem =
            PickupSpawn { archetype: self.def(DefKind::PICKUP), position: point, ..PickupSpawn::default() };
        let solid = TerrainId { bits: self.thing(LayerFlags::PILLARS | LayerFlags::OBSTACLES) };
        let [shot, area, pickup] =
            [LayerFlags::PROJECTILES, LayerFlags::AREAS, LayerFlags::PICKUPS].map(|it| self.thing(it));
        let (wave, seconds) = (self.def(DefKind::WAVE), self.seconds());
        let (choice, world) = (self.rng.int(0, 31), &mut *self.world);
        match choice {
            0..=2 => world.spawn_actors(&[row]).map(drop),
            3..=4 => world.change_actors(&[row]).map(drop),
            5 => world.drive_actors(&[by]).map(drop),
            6 => world.move_actors(&[to]).map(drop),
            7 => world.teleport_actors(&[to]).map(drop),
            8 => world.push_actors(&[to]).map(drop),
            9 => world.remove_actors(&[actor]).map(drop),
            10..=11 => world.damage_actors(&[blow]).map(drop),
            12 => world.heal_actors(&[blow]).map(drop),
            13 => world.reset_player_died().and_then(|()| world.revive(hero, amount)),
            14 => world.equip(&[kit]).map(drop),
            15 => world.unequip(&[kit]).map(drop),
            16 => world.fire_projectiles(&shots).map(drop),
            17 => world.spawn_areas(&areas).map(drop),
            18 => world.remove_projectiles(&[ProjectileId { bits: shot }]).map(drop),
            19 => world.remove_areas(&[AreaId { bits: area }]).map(drop),
            20 => world.remove_shots(actor, DefId::default()).map(drop),
            21 => world.spawn_pickups(&[gem; 3]).map(drop),
            22 => world.remove_pickups(&[PickupId { bits: pickup }]).map(drop),
            23..=25 => self.terrain(),
            26 => world.damage_terrain(solid, amount).map(drop),
            27 => world.remove_terrain(&[solid]).map(drop),
            28 => world.start_wave(wave),
            29 => world.stop_wave(wave),
            _ => self.upheaval(point, seconds),
        }
    }

    /// The rarer commands, which change the whole world.
    fn upheaval(&mut self, point: Vec2, seconds: f32) -> Result<()> {
        let (half_size, wall_thickness) = (self.number([150.0, 400.0], [1.0 / 128.0, 5e4]), self.radius());
        let (start, shape) = (Vec2::splat(half_size), ShapeKind(self.rng.int(0, 1) as u32));
        let closing = ClosingRoomDef {
            shape,
            seconds,
            start,
            target: start.min(Vec2::splat(140.0)),
            ..ClosingRoomDef::new(1.0)
        };
        let (pattern, encounter) = (self.def(DefKind::PATTERN), self.def(DefKind::ENCOUNTER));
        let (choice, world) = (self.rng.int(0, 16), &mut *self.world);
        match choice {
            0 => world.seal_arena(&ArenaDef { half_size, wall_thickness, ..ArenaDef::new(1.0) }).map(drop),
            1 => world.tear_down_arena(),
            2 => world.close_room(&closing).map(drop),
            3 => world.advance_room(seconds.into()),
            4 => world.apply_pattern(pattern).map(drop),
            5 => world.cull_terrain().map(drop),
            6 => world.reap_terrain().map(drop),
            7 => world.remove_chunk([0, 0]).map(drop),
            8 => world.tick_hazards(point, 9.0, seconds.into(), drop),
            9 => world.start_encounter(encounter),
            10 => world.end_encounter(),
            11 => world.set_view(Some(Bounds::around(point, start))),
            12 => world.shift_origin(point),
            13 => {
                world.define("boss", ActorDef { agility: seconds.min(9.0), ..ActorDef::new(1.0) }).map(drop)
            }
            14 => world.set_rules(&Rules { hazard_teams: 2, ..Rules::default() }),
            15 => world.set_curve(CurveKind::SPAWN_RATE, &[CurvePoint { x: 0.0, y: seconds.into() }]),
            _ => {
                world.add_pools(&Pools::from_rows([("mob", "bat", 1.0), ("mob", "nothing", seconds.into())])?)
            }
        }
    }
}
