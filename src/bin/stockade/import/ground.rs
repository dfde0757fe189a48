//! The tiles and the shapes of a level, as they are laid.

use std::collections::BTreeMap;

use glam::dvec2;

use super::grid::{Cover, Grid};
use super::limits::{self, Budget};
use super::piece::{self, Bounds, Piece, SLACK};
use super::select::Kind;
use crate::report::Result;

/// What all the levels of a map may spend between them.
pub struct Allowance {
    pub tiles: Budget,
    pub things: Budget,
    pub names: Budget,
    pub steps: Budget,
    /// The least radius or half-size, in pixels. A thinner piece is left out.
    pub least: f64,
    boxes: Budget,
}

impl Allowance {
    pub fn new(least: f64) -> Self {
        let (tiles, things, steps, boxes) = (limits::TILES, limits::THINGS, limits::STEPS, limits::BOXES);
        Self { tiles, things, names: limits::NAMES, steps, least, boxes }
    }
}

pub struct Ground<'a> {
    pub allowance: &'a mut Allowance,
    grid: Grid,
    shapes: Vec<(Kind, Piece)>,
    /// Those that are yet to be joined to their neighbours.
    boxes: BTreeMap<Kind, Vec<Bounds>>,
}

impl<'a> Ground<'a> {
    pub fn new(grid: Grid, allowance: &'a mut Allowance) -> Self {
        Self { allowance, grid, shapes: Vec::new(), boxes: BTreeMap::new() }
    }

    /// Lays whole cells of a layer: as tiles where the grid has them, and elsewhere as boxes.
    pub fn fill(&mut self, kind: Kind, cells: Bounds) -> Result<()> {
        if !self.grid.lines_up(cells) {
            return self.add_part(kind, Piece::Box(cells));
        }
        self.grid.paint(kind, &Piece::Box(cells), Cover::Center, &mut self.allowance.steps)?;
        let grid = self.grid.bounds();
        if grid.holds(cells) {
            return Ok(());
        }
        let [min, max] = [grid.min, grid.max].map(|corner| corner.max(cells.min).min(cells.max));
        let outside = [
            Bounds { min: cells.min, max: dvec2(cells.max.x, min.y) },
            Bounds { min: dvec2(cells.min.x, max.y), max: cells.max },
            Bounds { min: dvec2(cells.min.x, min.y), max: dvec2(min.x, max.y) },
            Bounds { min: dvec2(max.x, min.y), max: dvec2(cells.max.x, max.y) },
        ];
        let mut outside = outside.into_iter().filter(|part| part.size().min_element() > SLACK);
        outside.try_for_each(|part| self.add_part(kind, Piece::Box(part)))
    }

    /// Lays a part of a tile, which may be joined to others unless it breaks by itself.
    pub fn add_part(&mut self, kind: Kind, piece: Piece) -> Result<()> {
        match piece {
            Piece::Box(bounds) if matches!(kind, Kind::Solid | Kind::Pit) => {
                self.allowance.boxes.spend(1)?;
                let (min, max) = (piece::tidy(bounds.min), piece::tidy(bounds.max));
                self.boxes.entry(kind).or_default().push(Bounds { min, max });
                Ok(())
            }
            _ => self.add(kind, piece),
        }
    }

    /// Lays a shape, or tiles in its place if a level can hold no such shape.
    pub fn add(&mut self, kind: Kind, piece: Piece) -> Result<()> {
        if !kind.blocks() && !matches!((kind, &piece), (Kind::Hazard, Piece::Circle { .. })) {
            self.allowance.steps.spend(10)?;
            return self.grid.paint(kind, &piece, Cover::Center, &mut self.allowance.steps);
        }
        if piece.half_width() < self.allowance.least {
            return self.allowance.steps.spend(10);
        }
        self.shapes.push((kind, piece));
        self.allowance.things.spend(1)
    }

    pub fn finish(mut self) -> Result<(Grid, Vec<(Kind, Piece)>)> {
        for (kind, boxes) in std::mem::take(&mut self.boxes) {
            piece::join(boxes).into_iter().try_for_each(|bounds| self.add(kind, Piece::Box(bounds)))?;
        }
        Ok((self.grid, self.shapes))
    }
}
