//! Circles against terrain, tiles and walls: what is in the way.

use glam::{IVec2, Vec2};

use super::Lookup;
use super::march::March;
use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;
use crate::state::State;

/// Something that blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Solid {
    /// Terrain, by its row.
    Shape(usize),
    Tile(IVec2),
}

/// What a moving circle meets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Obstacle {
    /// The share of the step.
    pub(crate) time: f32,
    pub(crate) normal: Vec2,
    /// `None` for a wall of the arena.
    pub(crate) solid: Option<Solid>,
}

impl Lookup {
    /// False if nothing in the world blocks any of these.
    #[inline(always)]
    pub(crate) fn may_block(&self, state: &State, blocks: BlockFlags) -> bool {
        self.terrain.solids.may_have(blocks.bits()) || state.tiles.may_have(blocks.bits())
    }

    pub(crate) fn center_of(&self, state: &State, solid: Solid) -> Vec2 {
        match solid {
            Solid::Shape(row) => state.terrain.rows[row].shape.center,
            Solid::Tile(cell) => self.frame.center_of(cell),
        }
    }

    /// The first terrain or tile that a moving circle meets, of those that block any of `blocks`.
    #[inline(never)]
    pub(crate) fn first_solid(
        &self,
        state: &State,
        start: Vec2,
        step: Vec2,
        radius: f32,
        blocks: BlockFlags,
    ) -> Option<Obstacle> {
        let first = self.sweep(state, &March::new(start, step, radius), blocks)?;
        // A circle that grazes a wall from the start would catch on each seam in it, and on nothing in one piece.
        let grazed =
            (radius > 0.0).then(|| self.deepest_solid(state, start, radius * 1.0001, blocks)).flatten();
        let Some((depth, ..)) = grazed.filter(|(depth, out, _)| *depth < radius && *out != first.normal)
        else {
            return Some(first);
        };
        let (center, clearance) = (start + step * first.time, radius * 1.0001 - depth);
        let beside = self.deepest_solid(state, center, radius * 1.0001, blocks).map(|(_, out, _)| out);
        match beside.filter(|out| step.dot(*out) >= -1e-5 * step.length() && *out != first.normal) {
            Some(out) if self.is_seam(state, center, radius, &first, out, blocks) => {
                self.sweep(state, &March::new(start, step, clearance * 0.999), blocks)
            }
            _ => Some(first),
        }
    }

    /// The first terrain or tile on the line between two points.
    pub(crate) fn wall_between(
        &self,
        state: &State,
        from: Vec2,
        to: Vec2,
        gait: BlockFlags,
    ) -> Option<Obstacle> {
        self.may_block(state, gait).then(|| self.first_solid(state, from, to - from, 0.0, gait)).flatten()
    }

    /// Whether what a circle met lies in the face, with the normal `out`, that it is grazing.
    fn is_seam(
        &self,
        state: &State,
        center: Vec2,
        radius: f32,
        met: &Obstacle,
        out: Vec2,
        blocks: BlockFlags,
    ) -> bool {
        let distance = match met.solid {
            Some(Solid::Shape(row)) => state.terrain.rows[row].shape.distance(center).0,
            Some(Solid::Tile(cell)) => super::tiles::gap(&self.frame.bounds_of(cell), center).length(),
            None => return false,
        };
        let height = distance * met.normal.dot(out);
        let slack = radius * 1e-3 + center.abs().max_element() * 1e-6;
        self.deepest_solid(state, center, height + slack, blocks).is_some()
    }

    fn sweep(&self, state: &State, path: &March, blocks: BlockFlags) -> Option<Obstacle> {
        let tile =
            state.tiles.may_have(blocks.bits()).then(|| self.frame.first(&state.tiles, path, blocks.bits()));
        let mut first = tile.flatten().map(|(time, normal, cell)| Obstacle {
            time,
            normal,
            solid: Some(Solid::Tile(cell)),
        });
        let solids = &state.terrain.rows;
        self.terrain.solids.along(path, blocks.bits(), |row| {
            let solid = &solids[row];
            let Some((time, normal)) = solid.shape.sweep(path.start, path.step, path.radius) else { return };
            // On a tie, terrain comes before a tile, and the lower id before the higher.
            let is_first = first.is_none_or(|first| match first.solid {
                Some(Solid::Shape(other)) => (time, solid.id) < (first.time, solids[other].id),
                _ => time <= first.time,
            });
            if is_first && solid.stands() {
                first = Some(Obstacle { time, normal, solid: Some(Solid::Shape(row)) });
                path.limit.set(time);
            }
        });
        first
    }

    /// The first wall of the arena that a moving circle meets, or what blocks any of `blocks` before it.
    #[inline(always)]
    pub(crate) fn first_obstacle(
        &self,
        state: &State,
        start: Vec2,
        step: Vec2,
        radius: f32,
        blocks: BlockFlags,
    ) -> Option<Obstacle> {
        let wall = state.arena().and_then(|arena| arena.exit(start, step, radius));
        let wall = wall.map(|(time, normal)| Obstacle { time, normal, solid: None });
        let solid =
            self.may_block(state, blocks).then(|| self.first_solid(state, start, step, radius, blocks));
        solid.flatten().filter(|solid| wall.is_none_or(|wall| solid.time <= wall.time)).or(wall)
    }

    pub(crate) fn in_sight(&self, state: &State, from: Vec2, to: Vec2) -> bool {
        self.first_obstacle(state, from, to - from, 0.0, BlockFlags::SIGHT).is_none()
    }

    /// What a circle is deepest in, of all that blocks any of `blocks`: the depth, the way out and the thing.
    #[inline(never)]
    pub(crate) fn deepest_solid(
        &self,
        state: &State,
        center: Vec2,
        radius: f32,
        blocks: BlockFlags,
    ) -> Option<(f32, Vec2, Solid)> {
        let mut deepest = None;
        if state.tiles.may_have(blocks.bits()) {
            let tile = self.frame.deepest(&state.tiles, center, radius, blocks.bits());
            deepest = tile.map(|(depth, out, cell)| (depth, out, Solid::Tile(cell)));
        }
        self.terrain.solids.any(&Bounds::swept(center, Vec2::ZERO, radius), blocks.bits(), |node| {
            let (row, known) = (node.row as usize, deepest.map(|(depth, _, solid)| (depth, solid)));
            if known.is_some_and(|(_, solid)| solid == Solid::Shape(row)) {
                return false;
            }
            let solid = &state.terrain.rows[row];
            let (distance, out) = solid.shape.distance(center);
            let depth = radius - distance;
            let is_deepest = match known {
                Some((most, Solid::Shape(other))) if depth == most => solid.id < state.terrain.rows[other].id,
                _ => depth > known.map_or(0.0, |(most, _)| most),
            };
            if is_deepest && solid.stands() {
                deepest = Some((depth, out, Solid::Shape(row)));
            }
            false
        });
        deepest
    }
}
