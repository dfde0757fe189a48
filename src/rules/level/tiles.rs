//! Setting, reading and breaking tiles, and finding who stands on them.

use std::collections::BTreeSet;

use glam::IVec2;

use crate::base::cpu::fastest;
use crate::base::limits::MAX_TILE_CHUNKS;
use crate::base::math::vector::{each, first_lanes, lanes, set_bits};
use crate::base::{ActorId, Result, check};
use crate::model::defs::{ActorFlags, TileFill};
use crate::model::programs::Hooks;
use crate::model::rows::{Event, EventFlags, EventKind, Tile};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::planes::Planes;
use crate::rules::lookup::tiles::Frame;
use crate::state::chunk::BARS;
use crate::state::strands::{Context, Figure};
use crate::state::tiles::places_between;
use crate::state::{Mover, State};

/// Applies a batch in order, all or none.
pub(crate) fn set(state: &mut State, fills: &[TileFill]) -> Result<()> {
    TileFill::check_all(fills, &state.catalog)?;
    let mut added = BTreeSet::new();
    for [low, high] in fills.iter().filter(|fill| !fill.kind.is_null()).map(TileFill::cells) {
        for place in places_between(low, high) {
            if state.tiles.chunk(place).is_none() {
                added.insert(bytemuck::cast::<IVec2, u64>(place));
            }
        }
        check::limit("squares of 64 by 64 tiles", state.tiles.places().len() + added.len(), MAX_TILE_CHUNKS)?;
    }
    fills.iter().for_each(|fill| state.tiles.fill(fill.cells(), fill.kind));
    state.revisions.barriers += 1;
    Ok(())
}

pub(crate) fn read(state: &State, frame: &Frame, cell: IVec2) -> Tile {
    let kind = state.tiles.kind(cell);
    let tile = Tile { x: cell.x, y: cell.y, position: frame.center_of(cell), kind, ..Tile::default() };
    if kind.is_null() {
        return tile;
    }
    let def = &state.catalog.tables.tiles[kind];
    // Its kind may have been given less health than it has lost.
    Tile { hp: (def.hp - state.tiles.damage(cell)).max(0.0), blocks: def.blocks, ..tile }
}

/// Deals the hit `blow` to a tile, if that can be broken. True if it breaks now.
pub(crate) fn damage(state: &mut State, frame: &Frame, cell: IVec2, blow: Event) -> bool {
    let tile = read(state, frame, cell);
    let def = Some(tile.kind).filter(|kind| !kind.is_null()).map(|kind| state.catalog.tables.tiles[kind]);
    let Some(def) = def.filter(|def| def.hp > 0.0) else { return false };
    let hit =
        Event { kind: EventKind::TILE_HIT, object: bytemuck::cast(cell), target_def: tile.kind, ..blow };
    if state.only_reports(blow.cause) {
        state.emit(Event { flags: EventFlags::REPORTED, ..hit });
        return false;
    }
    let taken = state.tiles.damage(cell) + blow.amount;
    if blow.amount < tile.hp && taken < def.hp {
        if blow.amount > 0.0 {
            state.tiles.wound(cell, taken);
        }
        state.emit(hit);
        raise(state, Hooks::HURT, &tile, hit.source, &hit);
        return false;
    }
    state.tiles.fill([cell; 2], def.breaks_into);
    state.revisions.breaks += 1;
    state.revisions.barriers += u64::from(state.tiles.has(cell, BARS));
    let hit = Event { amount: tile.hp, flags: EventFlags::KILLING, ..hit };
    state.emit(hit);
    state.emit(Event { kind: EventKind::TILE_BROKEN, position: tile.position, ..hit });
    raise(state, Hooks::DEATH, &tile, hit.source, &hit);
    true
}

/// Sets off the triggers of a tile.
pub(crate) fn raise(state: &mut State, hook: Hooks, tile: &Tile, other: ActorId, event: &Event) {
    if state.has_hook(tile.kind, hook) {
        let figure = Figure::at(tile.position, 0.5 * state.tiling.tile_size.min_element());
        state.raise(hook, &Context::of(0, tile.kind, figure), other.bits, event);
    }
}

/// Visits in order those of some actors who walk, with their centres on a tile that has one trait.
pub(crate) fn underfoot(
    state: &State,
    lookup: &Lookup,
    rows: &[u32],
    one: u32,
    visit: &mut dyn FnMut(usize),
) {
    let (movers, mut planes) = (&state.actors.rows[..], Planes::new(&state.tiles, one));
    fastest(
        #[inline(always)]
        || {
            for rows in rows.chunks(4) {
                let four = each([0, 1, 2, 3], |lane| &movers[*rows.get(lane).unwrap_or(&rows[0]) as usize]);
                let [x, y, ..] = lanes(four, Mover::course);
                for lane in set_bits(planes.at(lookup.frame.cell_of_each([x, y])) & first_lanes(rows.len())) {
                    if !four[lane % 4].is(ActorFlags::FLYER) {
                        visit(rows[lane] as usize);
                    }
                }
            }
        },
    );
}
