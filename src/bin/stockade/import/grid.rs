//! A level's cells, and which of them a piece touches.

use std::ops::Range;

use glam::{DVec2, UVec2, dvec2};

use super::limits::Budget;
use super::piece::{Bounds, Piece, SLACK};
use super::select::Kind;
use crate::report::Result;

#[derive(Clone)]
pub struct Grid {
    pub origin: DVec2,
    pub cell: DVec2,
    pub size: UVec2,
    /// In rows from the top.
    pub kinds: Vec<Option<Kind>>,
}

/// How much of a cell a piece must cover to have it.
#[derive(Clone, Copy, PartialEq)]
pub enum Cover {
    Center,
    Any,
}

impl Grid {
    pub fn new(origin: DVec2, cell: DVec2, size: UVec2) -> Self {
        Self { origin, cell, size, kinds: vec![None; size.element_product() as usize] }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<Kind>]> {
        self.kinds.chunks(self.size.x as usize)
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { min: self.origin, max: self.origin + self.size.as_dvec2() * self.cell }
    }

    /// The centre of a cell, by its index.
    pub fn center(&self, index: usize) -> DVec2 {
        let width = self.size.x as usize;
        self.origin + (dvec2((index % width) as f64, (index / width) as f64) + 0.5) * self.cell
    }

    /// The index of the cell that a point is in, if it is in the grid.
    pub fn index_at(&self, point: DVec2) -> Option<usize> {
        let cell = ((point - self.origin) / self.cell).floor();
        let is_inside = cell.cmpge(DVec2::ZERO).all() && cell.cmplt(self.size.as_dvec2()).all();
        is_inside.then(|| cell.y as usize * self.size.x as usize + cell.x as usize)
    }

    /// Whether a box's sides are on the lines between cells.
    pub fn lines_up(&self, bounds: Bounds) -> bool {
        [bounds.min - self.origin, bounds.max - self.origin]
            .iter()
            .all(|&corner| ((corner / self.cell).round() * self.cell).abs_diff_eq(corner, SLACK))
    }

    /// Gives a kind to the cells that a piece covers, unless they have a greater one.
    pub fn paint(&mut self, kind: Kind, piece: &Piece, cover: Cover, steps: &mut Budget) -> Result<()> {
        for row in self.rows_under(piece.bounds(), cover) {
            let cells = self.cells_under(piece, row, cover);
            steps.spend(if let Piece::Polygon(corners) = piece { corners.len() } else { 1 } + cells.len())?;
            self.kinds[cells].iter_mut().for_each(|cell| *cell = Some(kind).max(*cell));
        }
        Ok(())
    }

    /// Whether a piece is inside the grid, and overlaps only cells that pass a test.
    pub fn is_all(&self, piece: &Piece, test: impl Fn(Option<Kind>) -> bool) -> bool {
        let passes =
            |row| self.kinds[self.cells_under(piece, row, Cover::Any)].iter().all(|&kind| test(kind));
        self.bounds().holds(piece.bounds()) && self.rows_under(piece.bounds(), Cover::Any).all(passes)
    }

    fn rows_under(&self, bounds: Bounds, cover: Cover) -> Range<usize> {
        self.range(1, bounds.min.y, bounds.max.y, cover)
    }

    fn cells_under(&self, piece: &Piece, row: usize, cover: Cover) -> Range<usize> {
        let middle = self.origin.y + (row as f64 + 0.5) * self.cell.y;
        let reach = if cover == Cover::Any { self.cell.y / 2.0 - SLACK } else { 0.0 };
        let span = piece.span(middle - reach, middle + reach);
        let columns = span.map_or(0..0, |(left, right)| self.range(0, left, right, cover));
        let first = row * self.size.x as usize;
        first + columns.start..first + columns.end
    }

    /// The columns or the rows that a stretch of one axis covers.
    fn range(&self, axis: usize, from: f64, to: f64, cover: Cover) -> Range<usize> {
        let cells = |length: f64| (length - self.origin[axis]) / self.cell[axis];
        let (start, end) = match cover {
            Cover::Center => ((cells(from) - 0.5).ceil(), (cells(to) - 0.5).ceil()),
            Cover::Any => (cells(from + SLACK).floor(), cells(to - SLACK).ceil()),
        };
        let end = (end as usize).min(self.size[axis] as usize);
        (start as usize).min(end)..end
    }
}
