//! Adding, reading, breaking and removing terrain.

use glam::Vec2;

use crate::base::limits::MAX_TERRAIN;
use crate::base::math::chunk_coords;
use crate::base::{DefId, Result, TerrainId, check};
use crate::model::defs::{BlockFlags, ShapeKind, Terrain, TerrainFlags, TerrainKind};
use crate::model::programs::Hooks;
use crate::model::rows::{Event, EventFlags, EventKind};
use crate::rules::lookup::Lookup;
use crate::state::{State, TerrainLook, TerrainState, Thing};

/// The chunk that a point is in, counted from where the origin first was.
pub(crate) fn chunk_at(state: &State, point: Vec2) -> [i32; 2] {
    let size = state.settings.chunk_side();
    let at = state.globals.origin + point.as_dvec2();
    chunk_coords(at.x, at.y, size.into()).into()
}

/// Checks a row, and makes the terrain that it describes.
fn build(state: &State, row: &Terrain, corners: &[Vec2]) -> Result<TerrainState> {
    let (shape, kind) = (row.check(&state.catalog, corners)?, row.kind);
    let (hp, is_door) = (if kind.has_health() { row.hp } else { 0.0 }, kind == TerrainKind::DOOR);
    Ok(TerrainState {
        id: TerrainId::default(),
        user: row.user,
        hp,
        max_hp: hp,
        shape,
        kind,
        shape_kind: row.shape,
        half_size: if row.shape == ShapeKind::BOX { row.half_size } else { Vec2::ZERO },
        angle: if row.shape == ShapeKind::CIRCLE { 0.0 } else { row.angle },
        dps: if kind == TerrainKind::HAZARD { row.dps } else { 0.0 },
        chunk: if kind == TerrainKind::PIECE { chunk_at(state, shape.center) } else { [0; 2] },
        blocks: if kind.is_solid() && row.blocks != kind.usual_blocks() {
            row.blocks
        } else {
            BlockFlags::empty()
        },
        flags: if is_door {
            row.flags & (TerrainFlags::SHUT | TerrainFlags::MANUAL)
        } else {
            TerrainFlags::empty()
        },
        place: row.place,
        zone: if is_door { row.zone } else { DefId::default() },
    })
}

/// Adds a batch, all or none, with some flags more, and appends the bits of the ids to `made`.
pub(crate) fn add(
    state: &mut State,
    (rows, corners): (&[Terrain], &[Vec2]),
    flags: TerrainFlags,
    made: &mut Vec<u64>,
) -> Result<()> {
    check::limit("things of terrain", state.terrain.len() + rows.len(), MAX_TERRAIN)?;
    check::rows(rows, |row| row.check(&state.catalog, corners).map(drop))?;
    for row in rows {
        let terrain = build(state, row, corners)?;
        let make = |id| TerrainState { id, flags: terrain.flags | flags, ..terrain };
        let id = state.terrain.insert(TerrainLook::default(), make).bits;
        state.greet(terrain.place, id);
        made.push(id);
    }
    state.globals.chunk_revision += u64::from(rows.iter().any(|row| row.kind == TerrainKind::PIECE));
    state.revisions.terrain += 1;
    Ok(())
}

/// The rows of some kinds that `chosen` picks, in order.
pub(crate) fn pick(
    state: &State,
    kinds: &[TerrainKind],
    chosen: impl Fn(&TerrainState) -> bool,
) -> Vec<usize> {
    state.terrain.rows_of(kinds).filter(|row| chosen(&state.terrain.rows[*row])).collect()
}

/// Removes the terrain in some rising rows, and says how much. The chunk index changes only if a piece goes.
pub(crate) fn remove_rows(state: &mut State, rows: &[usize]) -> u32 {
    let any_piece = rows.iter().any(|row| state.terrain.rows[*row].kind == TerrainKind::PIECE);
    rows.iter().rev().for_each(|row| state.terrain.remove(*row));
    note_removal(state, rows.len() as u32, any_piece)
}

pub(crate) fn remove_chunk(state: &mut State, lookup: &Lookup, chunk: [i32; 2]) -> u32 {
    let mut rows: Vec<usize> = lookup.terrain.chunk(chunk).filter_map(|id| state.terrain.find(id)).collect();
    rows.sort_unstable();
    remove_rows(state, &rows)
}

/// Removes terrain by id, and says how much there was.
pub(crate) fn remove(state: &mut State, ids: &[TerrainId]) -> u32 {
    let (mut removed, mut any_piece) = (0, false);
    for id in ids {
        if let Some(row) = state.terrain.find(*id) {
            any_piece |= state.terrain.rows[row].kind == TerrainKind::PIECE;
            state.terrain.remove(row);
            removed += 1;
        }
    }
    note_removal(state, removed, any_piece)
}

fn note_removal(state: &mut State, removed: u32, any_piece: bool) -> u32 {
    state.globals.chunk_revision += u64::from(any_piece);
    state.revisions.terrain += u64::from(removed > 0);
    removed
}

/// The rows of the boss terrain. A level's own is none of it.
pub(crate) fn boss_rows(state: &State) -> Vec<usize> {
    pick(state, &[TerrainKind::PILLAR, TerrainKind::HAZARD], |terrain| {
        !terrain.flags.contains(TerrainFlags::LEVEL)
    })
}

/// Removes all boss terrain, with no events.
pub(crate) fn cull(state: &mut State) -> u32 {
    remove_rows(state, &boss_rows(state))
}

/// Removes broken pillars, and nothing else.
pub(crate) fn reap(state: &mut State) -> u32 {
    remove_rows(state, &pick(state, &[TerrainKind::PILLAR], TerrainState::is_broken))
}

/// An event that happens to terrain.
pub(crate) fn about(terrain: &TerrainState, event: Event) -> Event {
    Event { object: terrain.id.bits, target_user: terrain.user, number: terrain.kind.0, ..event }
}

/// Deals the hit `blow` to the terrain in a row, if that can be broken. True if it breaks now.
pub(crate) fn damage(state: &mut State, row: usize, blow: Event) -> bool {
    let (terrain, now) = (state.terrain.rows[row], state.now());
    if terrain.hp <= 0.0 {
        return false;
    }
    let hit = about(&terrain, Event { kind: EventKind::TERRAIN_HIT, ..blow });
    if state.only_reports(blow.cause) {
        state.emit(Event { flags: EventFlags::REPORTED, ..hit });
        return false;
    }
    let left = if blow.amount < terrain.hp { terrain.hp - blow.amount } else { 0.0 };
    state.terrain.rows[row].hp = left;
    state.terrain.looks[row].look.flash(now);
    let broke = left == 0.0;
    let hit = Event {
        amount: terrain.hp - left,
        flags: if broke { EventFlags::KILLING } else { hit.flags },
        ..hit
    };
    state.emit(hit);
    if state.has_hook(terrain.place, Hooks::HURT | Hooks::DEATH) {
        let hook = if broke { Hooks::DEATH } else { Hooks::HURT };
        state.raise(hook, &state.context(Thing::Terrain(row)), hit.source.bits, &hit);
    }
    if broke {
        state.revisions.breaks += 1;
        state.emit(Event { kind: EventKind::TERRAIN_BROKEN, position: terrain.shape.center, ..hit });
    }
    broke
}

pub(crate) fn read(state: &State, row: usize) -> Terrain {
    let terrain = &state.terrain.rows[row];
    let TerrainState { id, user, hp, max_hp, kind, half_size, angle, dps, chunk: [chunk_x, chunk_y], .. } =
        *terrain;
    Terrain {
        id,
        user,
        hp,
        max_hp,
        phase: state.terrain.looks[row].phase,
        kind,
        shape: terrain.shape_kind,
        position: terrain.shape.center,
        half_size,
        radius: terrain.shape.reach,
        angle,
        dps,
        alive: terrain.stands().into(),
        first_corner: 0,
        corner_count: terrain.shape.count,
        chunk_x,
        chunk_y,
        blocks: terrain.could_block(),
        flags: terrain.flags,
        place: terrain.place,
        zone: terrain.zone,
        _non_exhaustive: (),
    }
}
