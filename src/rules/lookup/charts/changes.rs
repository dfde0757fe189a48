//! Finds where the terrain has changed since it was last looked at, by the pages and chunks that were edited.

use std::sync::Arc;

use glam::{DVec2, IVec2, ivec2};

use crate::model::defs::{BlockFlags, TerrainKind, TileDef};
use crate::model::rows::{Bounds, Room};
use crate::model::shapes::Shape;
use crate::rules::lookup::tiles::Frame;
use crate::state::chunk::{CHUNK_SIDE, Chunk};
use crate::state::{Paged, State, TerrainState, TileMap, Tiling};

/// What every node depends on.
#[derive(Debug, Default, PartialEq)]
struct Terms {
    tiling: Tiling,
    origin: DVec2,
    arena: Option<Room>,
    lengths: [f32; 2],
}

#[derive(Debug, Default)]
pub(super) struct Seen {
    terms: Terms,
    kinds: Vec<TileDef>,
    tiles: TileMap,
    terrain: Paged<TerrainState>,
    /// For each page of terrain, the box round what matters to paths.
    pages: Vec<Option<Bounds>>,
    /// The box round all that does, tiles too.
    pub(super) bounds: Option<Bounds>,
}

/// All that paths see of terrain, if they see it.
fn mark(terrain: &TerrainState) -> Option<(&Shape, BlockFlags, f32)> {
    let gaits = terrain.could_block() & (BlockFlags::WALKERS | BlockFlags::FLYERS);
    let matters = if terrain.kind == TerrainKind::HAZARD { terrain.dps > 0.0 } else { !gaits.is_empty() };
    (matters && terrain.stands()).then_some((&terrain.shape, gaits, terrain.dps))
}

fn round(all: impl Iterator<Item = Bounds>) -> Option<Bounds> {
    all.reduce(|a, b| Bounds { min: a.min.min(b.min), max: a.max.max(b.max) })
}

fn box_of(frame: &Frame, [low, high]: [IVec2; 2]) -> Bounds {
    Bounds { min: frame.corner_of(low), max: frame.corner_of(high + 1) }
}

impl Seen {
    /// Catches up, and reports a box round each change. If it gives true, everything may have changed.
    pub(super) fn update(&mut self, state: &State, changed: &mut dyn FnMut(Bounds)) -> bool {
        let terms = Terms {
            tiling: state.tiling,
            origin: state.globals.origin,
            arena: state.arena().copied(),
            lengths: [state.settings.length_scale, state.settings.path_cell],
        };
        let kinds = state.catalog.tables.tiles.iter();
        let is_new = terms != self.terms || !kinds.eq(&self.kinds);
        if is_new {
            let kinds = state.catalog.tables.tiles.iter().copied().collect();
            *self = Self { terms, kinds, ..Self::default() };
        }
        if self.tiles.is(&state.tiles) && self.terrain.stamps() == state.terrain.rows.stamps() {
            return is_new;
        }
        let frame = Frame::of(state);
        self.follow_terrain(&state.terrain.rows, changed);
        if !is_new && !self.tiles.is(&state.tiles) {
            self.compare_tiles(&state.tiles, &mut |cells| changed(box_of(&frame, cells)));
        }
        self.tiles = state.tiles.clone();
        let chunks =
            state.tiles.places().iter().map(|place| box_of(&frame, [*place << 6, (*place << 6) + 63]));
        self.bounds = round(chunks.chain(self.pages.iter().flatten().copied()));
        is_new
    }

    fn follow_terrain(&mut self, rows: &Paged<TerrainState>, changed: &mut dyn FnMut(Bounds)) {
        let page_size = Paged::<TerrainState>::PAGE;
        self.pages.resize(rows.pages().len(), None);
        for page in 0..rows.pages().len().max(self.terrain.pages().len()) {
            if rows.stamps().get(page) == self.terrain.stamps().get(page) {
                continue;
            }
            let mut is_changed = false;
            for row in page * page_size..(page + 1) * page_size {
                let marks = [&self.terrain, rows].map(|rows| rows.get(row).and_then(mark));
                if marks[0] != marks[1] {
                    is_changed = true;
                    marks.iter().flatten().for_each(|(shape, ..)| changed(Bounds::of(shape, 0.0)));
                }
            }
            if let Some(edited) = rows.pages().get(page).filter(|_| is_changed) {
                self.pages[page] =
                    round(edited.rows().iter().filter_map(mark).map(|it| Bounds::of(it.0, 0.0)));
            }
        }
        self.terrain.clone_from(rows);
    }

    fn compare_tiles(&self, tiles: &TileMap, changed: &mut dyn FnMut([IVec2; 2])) {
        let gone = self.tiles.places().iter().filter(|place| tiles.chunk(**place).is_none());
        for place in tiles.places().iter().chain(gone) {
            let chunks = [self.tiles.chunk(*place), tiles.chunk(*place)];
            if chunks[0].map(Arc::as_ptr) == chunks[1].map(Arc::as_ptr) {
                continue;
            }
            for y in 0..CHUNK_SIDE {
                let kinds = |chunk: &Arc<Chunk>| chunk.rows[y].kinds;
                let [old, new] = chunks.map(|chunk| chunk.map_or([0; CHUNK_SIDE], kinds));
                let differing = (0..if old == new { 0 } else { CHUNK_SIDE }).filter(|x| old[*x] != new[*x]);
                if let (Some(first), Some(last)) = (differing.clone().next(), differing.clone().next_back()) {
                    changed([first, last].map(|x| (*place << 6) + ivec2(x as i32, y as i32)));
                }
            }
        }
    }
}
