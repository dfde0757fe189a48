//! A square of tiles, and the benchmark's own search of it, which owes nothing to either engine.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rapier2d::math::Vector;

/// The side of a tile. `plan.h` mirrors it.
pub const TILE: f32 = 32.0;

/// A column and a row.
pub type Cell = [i32; 2];

/// `plan.h` mirrors it.
#[repr(u8)]
#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    Floor,
    Rock,
    /// Rock that can be broken.
    Brittle,
}

#[derive(Clone)]
pub struct Grid {
    pub side: i32,
    /// Row after row.
    pub tiles: Vec<Tile>,
}

/// The length of the shortest route from each tile to one goal.
pub struct Routes<'a> {
    grid: &'a Grid,
    lengths: Vec<f32>,
}

pub fn middle([x, y]: Cell) -> Vector {
    Vector::new(x as f32 + 0.5, y as f32 + 0.5) * TILE
}

pub fn cell_at(point: Vector) -> Cell {
    (point / TILE).floor().to_array().map(|number| number as i32)
}

/// The cells of a box, from its least corner.
pub fn cells([x, y]: Cell, [width, height]: Cell) -> impl Iterator<Item = Cell> {
    (y..y + height).flat_map(move |y| (x..x + width).map(move |x| [x, y]))
}

impl Grid {
    pub fn solid(side: i32) -> Self {
        Self { side, tiles: vec![Tile::Rock; (side * side) as usize] }
    }

    fn index(&self, [x, y]: Cell) -> Option<usize> {
        ((0..self.side).contains(&x) && (0..self.side).contains(&y)).then(|| (y * self.side + x) as usize)
    }

    /// All outside the square is rock.
    pub fn get(&self, cell: Cell) -> Tile {
        self.index(cell).map_or(Tile::Rock, |index| self.tiles[index])
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.get(cell) == Tile::Floor
    }

    pub fn fill(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        for cell in cells {
            let index = self.index(cell).expect("the layout keeps inside the map");
            self.tiles[index] = tile;
        }
    }

    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        cells([0, 0], [self.side; 2]).filter(|cell| self.is_floor(*cell))
    }

    /// The steps from a tile, and their lengths. They go in eight directions, and cut no corner.
    fn steps(&self, [x, y]: Cell) -> impl Iterator<Item = (Cell, f32)> {
        cells([x - 1, y - 1], [3, 3])
            .filter(move |&[a, b]| [a, b] != [x, y])
            .filter(move |&[a, b]| self.is_floor([a, b]) && self.is_floor([a, y]) && self.is_floor([x, b]))
            .map(move |to| (to, middle(to).distance(middle([x, y]))))
    }

    /// Dijkstra's search.
    pub fn routes_to(&self, goal: Cell) -> Routes<'_> {
        let mut lengths = vec![f32::INFINITY; self.tiles.len()];
        // Numbers that are not negative sort as their bits do.
        let mut open = BinaryHeap::from([Reverse((0f32.to_bits(), goal))]);
        while let Some(Reverse((bits, cell))) = open.pop() {
            let Some(index) = self.index(cell).filter(|index| lengths[*index].is_infinite()) else {
                continue;
            };
            let length = f32::from_bits(bits);
            lengths[index] = length;
            let unknown = |(to, _): &(Cell, f32)| self.index(*to).is_some_and(|to| lengths[to].is_infinite());
            open.extend(
                self.steps(cell).filter(unknown).map(|(to, step)| Reverse(((length + step).to_bits(), to))),
            );
        }
        Routes { grid: self, lengths }
    }
}

impl Routes<'_> {
    /// `None` if there is no route.
    pub fn length(&self, from: Cell) -> Option<f32> {
        self.grid.index(from).map(|index| self.lengths[index]).filter(|length| length.is_finite())
    }

    /// The next tile on the way to the goal.
    pub fn next(&self, from: Cell) -> Option<Cell> {
        self.length(from).filter(|length| *length > 0.0)?;
        let ways = self.grid.steps(from).filter_map(|(to, step)| Some((to, self.length(to)? + step)));
        ways.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(to, _)| to)
    }
}
