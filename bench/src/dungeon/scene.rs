//! The scene, as plain data that both engines build the same world from.

use rapier2d::math::Vector;

use super::grid::{Cell, Grid, TILE, Tile, cell_at, cells, middle};
use super::layout::{Gate, Layout, between, shuffled};
use crate::scale::USUAL;
use crate::scene::{DT, draw};

/// The side of the map in tiles, with the usual crowd. Its area grows with the crowd.
const SIDE: f32 = 256.0;
/// How far the player walks in a tick.
const STRIDE: f32 = 100.0 * DT;
/// The player walks for at least this many ticks, and then retraces the walk.
const WALK: usize = 1800;
/// The door goes in one of this many corridors, which are the nearest to the player.
const DOORWAYS: usize = 16;

/// What a host builds its world from. `plan.h` mirrors it.
#[repr(C)]
pub struct Plan {
    tiles: *const Tile,
    chasers: *const Vector,
    side: i32,
    n: u32,
    player: Vector,
    door: Vector,
    door_half_size: Vector,
}

/// What happens in one tick. `plan.h` mirrors it.
#[repr(C)]
pub struct Cue {
    player: Vector,
    breaks: Cell,
    /// The tile has been broken before, and is to be laid again first.
    is_mended: bool,
    door_moves: bool,
    door_is_shut: bool,
}

pub struct Dungeon {
    grid: Grid,
    pub chasers: Vec<Vector>,
    /// Where the player is in each tick.
    walk: Vec<Vector>,
    door: Gate,
    /// The tiles that break, in order.
    brittle: Vec<Cell>,
}

/// From the middle of the map to one neighbouring room after another, turning back only at a dead end.
fn walk(Layout { grid, rooms, corridors }: &Layout, rng: &mut u64) -> Vec<Vector> {
    let off_centre = |room: &usize| rooms[*room].map(|at| (at - grid.side / 2).abs()).iter().sum::<i32>();
    let mut room = (0..rooms.len()).min_by_key(off_centre).expect("there are rooms");
    let (mut last, mut at, mut walk) = (room, middle(rooms[room]), Vec::new());
    while walk.len() < WALK {
        let onward: Vec<usize> = corridors
            .iter()
            .filter(|corridor| corridor.rooms.contains(&room))
            .flat_map(|corridor| corridor.rooms)
            .filter(|other| ![room, last].contains(other))
            .collect();
        let next = onward.get(between(0, onward.len() as i32 - 1, rng) as usize).copied().unwrap_or(last);
        let routes = grid.routes_to(rooms[next]);
        for cell in std::iter::successors(Some(rooms[room]), |cell| routes.next(*cell)) {
            while at.distance(middle(cell)) > STRIDE {
                walk.push(at);
                at += (middle(cell) - at).normalize() * STRIDE;
            }
        }
        (last, room) = (room, next);
    }
    walk
}

/// The gate whose shutting most lengthens the routes to the player, and cuts off neither them nor anyone else.
fn door(Layout { grid, corridors, .. }: &Layout, walk: &[Vector]) -> Option<Gate> {
    let player = walk[WALK / 2];
    let mut gates: Vec<Gate> = corridors.iter().map(|corridor| corridor.gate).collect();
    gates.sort_by_key(|gate| middle(gate.corner).distance(player) as u32);
    let is_clear = |gate: &Gate| {
        cells(gate.corner, gate.size).all(|cell| walk.iter().all(|at| at.distance(middle(cell)) > 2.0 * TILE))
    };
    let open = grid.routes_to(cell_at(player));
    let detours = |gate: Gate| {
        let mut grid = grid.clone();
        grid.fill(cells(gate.corner, gate.size), Tile::Rock);
        let shut = grid.routes_to(cell_at(player));
        let detour = |cell: Cell| Some(f64::from(shut.length(cell)? - open.length(cell)?));
        Some((gate, grid.floor().map(detour).sum::<Option<f64>>()?))
    };
    let on_loops = gates.into_iter().filter(is_clear).filter_map(detours).take(DOORWAYS);
    on_loops.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(gate, _)| gate)
}

/// Makes tiles in the faces of walls brittle. Each leaves a niche, and so opens no short cut.
fn weaken(grid: &mut Grid, door: Gate, rng: &mut u64) -> Vec<Cell> {
    let mut brittle = shuffled(cells([1, 1], [grid.side - 2; 2]), rng);
    brittle.retain(|&[x, y]| {
        let round = || cells([x - 1, y - 1], [3, 3]);
        let is_face = |(corner, size): (Cell, Cell)| cells(corner, size).all(|cell| grid.is_floor(cell));
        let faces = [
            ([x - 1, y - 1], [3, 1]),
            ([x - 1, y + 1], [3, 1]),
            ([x - 1, y - 1], [1, 3]),
            ([x + 1, y - 1], [1, 3]),
        ];
        let fits = faces.into_iter().any(is_face)
            && round().filter(|cell| grid.get(*cell) != Tile::Rock).count() == 3
            && cells(door.corner, door.size).all(|part| round().all(|cell| cell != part));
        grid.fill(fits.then_some([x, y]), Tile::Brittle);
        fits
    });
    brittle
}

impl Dungeon {
    pub fn new(n: usize) -> Self {
        let (side, rng) = ((SIDE * (n as f32 / USUAL as f32).sqrt()).round() as i32, &mut 1);
        // A small map may have no loop to put the door on, and is then dug again.
        let (mut grid, walk, door) = loop {
            let layout = Layout::dig(side, rng);
            let walk = walk(&layout, rng);
            if let Some(door) = door(&layout, &walk) {
                break (layout.grid, walk, door);
            }
        };
        let brittle = weaken(&mut grid, door, rng);
        let free = grid.floor().filter(|cell| cells(door.corner, door.size).all(|part| part != *cell));
        let places = shuffled(free, rng);
        let place = |cell: &Cell| middle(*cell) + (Vector::new(draw(rng), draw(rng)) - 0.5) * 10.0;
        let chasers = places.iter().cycle().take(n).map(place).collect();
        Self { grid, chasers, walk, door, brittle }
    }

    /// It points into the scene.
    pub fn plan(&self) -> Plan {
        let Gate { corner, size } = self.door;
        let half = |tiles: i32| if tiles == 1 { TILE / 6.0 } else { tiles as f32 * TILE / 2.0 };
        Plan {
            tiles: self.grid.tiles.as_ptr(),
            chasers: self.chasers.as_ptr(),
            side: self.grid.side,
            n: self.chasers.len() as u32,
            player: self.player(0),
            door: middle(corner).midpoint(middle([0, 1].map(|axis| corner[axis] + size[axis] - 1))),
            door_half_size: Vector::from(size.map(half)),
        }
    }

    /// Where the player is after some ticks.
    pub fn player(&self, ticks: u32) -> Vector {
        let last = self.walk.len() - 1;
        self.walk[last - (ticks as usize % (2 * last)).abs_diff(last)]
    }

    pub fn cue(&self, tick: u32) -> Cue {
        Cue {
            player: self.player(tick + 1),
            breaks: self.brittle[tick as usize % self.brittle.len()],
            is_mended: tick as usize >= self.brittle.len(),
            door_moves: tick.is_multiple_of(60),
            door_is_shut: tick.is_multiple_of(120),
        }
    }

    /// The tiles after some ticks.
    pub fn ground(&self, ticks: u32) -> Grid {
        let mut grid = self.grid.clone();
        grid.fill(self.brittle.iter().take(ticks as usize).copied(), Tile::Floor);
        grid
    }
}
