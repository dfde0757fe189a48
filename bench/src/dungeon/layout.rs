//! Digs rooms and corridors out of rock.

use super::grid::{Cell, Grid, Tile, cells};
use crate::scene::draw;

/// The map is cut into plots at least this many tiles wide, each with one room.
const PLOT: i32 = 21;
/// The rock between a room and the edge of its plot.
const MARGIN: i32 = 2;
/// Of the corridors that would close a loop, the share that is dug.
const LOOPS: f32 = 0.3;
/// The share of plots that have only a junction, a bend or a dead end.
const JUNCTIONS: f32 = 0.15;

/// A cut across a corridor, one tile thick.
#[derive(Clone, Copy)]
pub struct Gate {
    pub corner: Cell,
    pub size: Cell,
}

pub struct Corridor {
    pub rooms: [usize; 2],
    /// Where it passes from one plot to the other.
    pub gate: Gate,
}

pub struct Layout {
    pub grid: Grid,
    /// The middle of each room.
    pub rooms: Vec<Cell>,
    pub corridors: Vec<Corridor>,
}

/// From `least` to `most`, both included.
pub fn between(least: i32, most: i32, rng: &mut u64) -> i32 {
    least + (draw(rng) * (most - least + 1) as f32) as i32
}

pub fn shuffled<T>(items: impl Iterator<Item = T>, rng: &mut u64) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_by_cached_key(|_| draw(rng).to_bits());
    items
}

impl Layout {
    /// A random tree of corridors joins all the rooms, and some more corridors make loops.
    pub fn dig(side: i32, rng: &mut u64) -> Self {
        let mut layout = Self { grid: Grid::solid(side), rooms: vec![], corridors: vec![] };
        let plots = side / PLOT;
        let edge = |plot: i32| plot * side / plots;
        for plot in cells([0, 0], [plots; 2]) {
            layout.dig_room(plot.map(edge), rng);
        }
        let number = |[x, y]: Cell| (y * plots + x) as usize;
        let neighbours = cells([0, 0], [plots; 2])
            .flat_map(|[x, y]| [([x, y], [x + 1, y], 0), ([x, y], [x, y + 1], 1)])
            .filter(|(_, to, axis)| to[*axis] < plots);
        let mut groups: Vec<usize> = (0..layout.rooms.len()).collect();
        for (from, to, axis) in shuffled(neighbours, rng) {
            let rooms = [from, to].map(number);
            let [kept, joined] = rooms.map(|room| groups[room]);
            if kept != joined || draw(rng) < LOOPS {
                groups.iter_mut().filter(|group| **group == joined).for_each(|group| *group = kept);
                layout.dig_corridor(rooms, axis, edge(to[axis]), between(2, 4, rng));
            }
        }
        layout
    }

    fn dig_room(&mut self, plot: Cell, rng: &mut u64) {
        let (is_junction, most) = (draw(rng) < JUNCTIONS, PLOT - 2 * MARGIN);
        let size = [(); 2].map(|()| between(6, most, rng));
        let corner = [0, 1].map(|axis| plot[axis] + MARGIN + between(0, most - size[axis], rng));
        self.rooms.push([0, 1].map(|axis| corner[axis] + size[axis] / 2));
        if !is_junction {
            self.grid.fill(cells(corner, size), Tile::Floor);
        }
    }

    /// It runs along `axis` from the first room, over the `border` of the plots, and turns to meet the second.
    fn dig_corridor(&mut self, rooms: [usize; 2], axis: usize, border: i32, width: i32) {
        let [from, to] = rooms.map(|room| self.rooms[room].map(|middle| middle - width / 2));
        let mut bend = from;
        bend[axis] = to[axis];
        for end in [from, to] {
            let corner = [0, 1].map(|axis| end[axis].min(bend[axis]));
            let size = [0, 1].map(|axis| (end[axis] - bend[axis]).abs() + width);
            self.grid.fill(cells(corner, size), Tile::Floor);
        }
        let mut gate = Gate { corner: from, size: [width; 2] };
        (gate.corner[axis], gate.size[axis]) = (border, 1);
        self.corridors.push(Corridor { rooms, gate });
    }
}
