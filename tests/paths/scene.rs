//! Worlds from pictures of tiles, and walks through them.

pub use stockade::*;

pub const TILE: f32 = 32.0;
pub const SPEED: f32 = 120.0;

const CONTENT: &str = r#"{"version": 1,
    "tiles": {"wall": {"blocks": "all"}, "pit": {"blocks": "walkers"}, "mud": {"speed": 0.25}, "lava": {"dps": 10},
        "crate": {"blocks": "all", "hp": 5}, "glue": {"speed": 0}},
    "actors": {
        "hero": {"player": true, "team": 0, "motion": "host", "hp": 1e9},
        "rat": {"steering": "chase", "drops": "coin"},
        "ogre": {"steering": "chase", "radius": 24},
        "bat": {"steering": "chase", "flyer": true, "drops": "coin"},
        "knight": {"steering": "chase", "motion": "body"},
        "mole": {"steering": "chase", "paths": false},
        "archer": {"steering": {"kind": "chase", "range": 150}},
        "skulker": {"steering": {"kind": "keep_distance", "range": 200}},
        "wolf": {"steering": {"kind": "circle", "range": 100}},
        "hare": {"steering": "flee"},
        "post": {}},
    "pickups": {"coin": {}}}"#;

pub fn v(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

/// The middle of a tile.
pub fn tile(x: i32, y: i32) -> Vec2 {
    (v(x as f32, y as f32) + 0.5) * TILE
}

pub fn with_paths() -> WorldDef {
    WorldDef { flags: WorldFlags::PATHS, ..WorldDef::default() }
}

pub fn empty(def: WorldDef) -> World {
    let mut world = World::new(&def).unwrap();
    world.load_content(CONTENT.as_bytes()).unwrap();
    world.set_event_mask(0);
    world
}

/// The cells of a picture that hold one of some characters.
pub fn cells(picture: &str, wanted: &str) -> Vec<(i32, i32)> {
    let rows = picture.split_whitespace().zip(0..);
    let all = rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(letter, x)| (letter, x, y)));
    all.filter(|(letter, ..)| wanted.contains(*letter)).map(|(_, x, y)| (x, y)).collect()
}

/// The middle of the first tile with a character.
pub fn spot(picture: &str, letter: &str) -> Vec2 {
    let (x, y) = cells(picture, letter)[0];
    tile(x, y)
}

/// A world with a picture's tiles, and a player at each `@`.
pub fn level_with(def: WorldDef, picture: &str) -> World {
    let mut world = empty(def);
    for (letter, name) in
        [("#", "wall"), ("o", "pit"), ("~", "mud"), ("^", "lava"), ("x", "crate"), ("g", "glue")]
    {
        let kind = world.find(DefKind::TILE, name).unwrap();
        let fill = |(x, y): (i32, i32)| TileFill { x, y, kind, ..TileFill::default() };
        world.set_tiles(&cells(picture, letter).into_iter().map(fill).collect::<Vec<_>>()).unwrap();
    }
    cells(picture, "@").into_iter().for_each(|(x, y)| _ = world.put("hero", tile(x, y)));
    world
}

pub fn level(picture: &str) -> World {
    level_with(with_paths(), picture)
}

pub fn block(position: Vec2, half_size: Vec2) -> Terrain {
    Terrain { kind: TerrainKind::PIECE, shape: ShapeKind::BOX, position, half_size, ..Terrain::default() }
}

pub fn query(from: Vec2, to: Vec2) -> PathQuery {
    PathQuery { from, to, radius: 10.0, ..PathQuery::default() }
}

pub fn length(trail: &[Vec2]) -> f32 {
    trail.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}

/// Whether a trail has a point in a tile of a picture with one of some characters.
pub fn visits(trail: &[Vec2], picture: &str, letters: &str) -> bool {
    let cells = cells(picture, letters);
    trail.iter().any(|at| cells.contains(&((at.x / TILE).floor() as i32, (at.y / TILE).floor() as i32)))
}

pub trait Play {
    fn load(&mut self, sections: &str);
    fn put(&mut self, archetype: &str, position: Vec2) -> ActorId;
    fn add(&mut self, terrain: Terrain) -> TerrainId;
    /// An open door that fills a tile.
    fn door(&mut self, position: Vec2) -> TerrainId;
    fn steer(&mut self, actor: ActorId, steering: Steering);
    fn hero(&self) -> ActorId;
    fn at(&self, actor: ActorId) -> Vec2;
    fn run(&mut self, ticks: u32);
    /// Where an actor is before and after each of some ticks.
    fn trail(&mut self, actor: ActorId, ticks: u32) -> Vec<Vec2>;
    /// The same until it touches a player's place at a point, which it must within `seconds`.
    fn walk(&mut self, actor: ActorId, to: Vec2, seconds: f32) -> Vec<Vec2>;
    fn route(&self, query: PathQuery) -> MeasuredPath;
    fn field(&self, points: &[Vec2]) -> Vec<FlowSample>;
    fn enemies(&self) -> Vec<Vec2>;
}

impl Play for World {
    fn load(&mut self, sections: &str) {
        self.load_content(format!(r#"{{"version": 1, {sections}}}"#).as_bytes()).unwrap();
    }

    fn put(&mut self, archetype: &str, position: Vec2) -> ActorId {
        self.spawn_actors(&[Actor::spawn(self.find(DefKind::ACTOR, archetype).unwrap(), position)]).unwrap()
            [0]
    }

    fn add(&mut self, terrain: Terrain) -> TerrainId {
        self.add_terrain(&[terrain], &[]).unwrap()[0]
    }

    fn door(&mut self, position: Vec2) -> TerrainId {
        self.add(Terrain { kind: TerrainKind::DOOR, ..block(position, v(16.0, 16.0)) })
    }

    fn steer(&mut self, id: ActorId, steering: Steering) {
        self.change_actors(&[Actor { id, fields: Fields::STEERING, steering, ..Actor::default() }]).unwrap();
    }

    fn hero(&self) -> ActorId {
        self.first_actor(1, ActorFlags::PLAYER).unwrap()
    }

    fn at(&self, actor: ActorId) -> Vec2 {
        self.actor(actor).unwrap().position
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step().unwrap());
    }

    fn trail(&mut self, actor: ActorId, ticks: u32) -> Vec<Vec2> {
        let mut trail = vec![self.at(actor)];
        for _ in 0..ticks {
            self.step().unwrap();
            trail.push(self.at(actor));
        }
        trail
    }

    #[track_caller]
    fn walk(&mut self, actor: ActorId, to: Vec2, seconds: f32) -> Vec<Vec2> {
        let (mut trail, touch) = (vec![self.at(actor)], self.actor(actor).unwrap().radius + 11.0);
        while self.at(actor).distance(to) > touch {
            let is_in_time = trail.len() as f32 <= seconds * self.def().tick_rate as f32;
            assert!(is_in_time, "from {} to {to}, it got only to {}", trail[0], self.at(actor));
            self.step().unwrap();
            trail.push(self.at(actor));
        }
        trail
    }

    fn route(&self, query: PathQuery) -> MeasuredPath {
        let mut found = MeasuredPath::default();
        self.measure_paths(&[query], |route| found = route).unwrap();
        found
    }

    fn field(&self, points: &[Vec2]) -> Vec<FlowSample> {
        let mut samples = Vec::new();
        self.read_flow(points, 1, 10.0, PathFlags::empty(), |sample| samples.push(sample)).unwrap();
        samples
    }

    fn enemies(&self) -> Vec<Vec2> {
        self.list_actors(!1, ActorFlags::empty()).map(|id| self.at(id)).collect()
    }
}

/// Two rooms, and a door of one tile between them.
pub const TWO_ROOMS: &str = "
    ###################
    #........#........#
    #........#........#
    #........#........#
    #.................#
    #........#........#
    #........#........#
    #........#........#
    ###################";

/// Pairs of places in `TWO_ROOMS`, on either side of its door.
pub fn across_the_door() -> impl Iterator<Item = (Vec2, Vec2)> {
    let starts = [tile(2, 1), tile(7, 7), tile(1, 4)].into_iter();
    starts.flat_map(|from| {
        [tile(10, 1), tile(12, 2), tile(14, 7), tile(17, 1), tile(16, 5)].map(|to| (from, to))
    })
}
