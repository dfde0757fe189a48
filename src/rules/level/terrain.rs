//! Adding, reading, breaking and removing terrain.

use glam::{Vec2, vec2};

use crate::base::limits::{MAX_CORNERS, MAX_RADIUS, MAX_TERRAIN};
use crate::base::math::chunk_coords;
use crate::base::math::vector::unit;
use crate::base::{Error, Result, TerrainId, check};
use crate::model::defs::{ShapeKind, TerrainKind};
use crate::model::rows::{Event, EventFlags, EventKind, Terrain};
use crate::model::shapes::Shape;
use crate::state::{State, TerrainLook, TerrainState};

/// The chunk that a point is in, counted from where the origin first was.
pub(crate) fn chunk_at(state: &State, point: Vec2) -> [i32; 2] {
    let size = state.settings.chunk_side();
    let at = state.globals.origin + point.as_dvec2();
    chunk_coords(at.x, at.y, size.into()).into()
}

/// Checks a row, and makes the terrain that it describes.
fn build(state: &State, row: &Terrain, corners: &[Vec2]) -> Result<TerrainState> {
    check::kind("kind", row.kind.0, TerrainKind::FLOATER.0)?;
    check::kind("shape", row.shape.0, ShapeKind::POLYGON.0)?;
    let round = row.shape == ShapeKind::CIRCLE;
    check::that(round || !row.kind.is_boss_terrain(), "shape", "a pillar or a hazard zone must be a circle")?;
    let breaks = row.kind == TerrainKind::PILLAR || row.kind == TerrainKind::PROP;
    let hp = if breaks { check::health("hp", row.hp).map(|()| row.hp)? } else { 0.0 };
    let dps =
        if row.kind == TerrainKind::HAZARD { check::amount("dps", row.dps).map(|()| row.dps)? } else { 0.0 };
    let shape = shape_of(state, row, corners)?;
    Ok(TerrainState {
        id: TerrainId::default(),
        user: row.user,
        hp,
        max_hp: hp,
        shape,
        kind: row.kind,
        shape_kind: row.shape,
        half_size: if row.shape == ShapeKind::BOX { row.half_size } else { Vec2::ZERO },
        angle: if round { 0.0 } else { row.angle },
        dps,
        chunk: if row.kind == TerrainKind::PIECE { chunk_at(state, shape.center) } else { [0; 2] },
    })
}

fn shape_of(state: &State, row: &Terrain, corners: &[Vec2]) -> Result<Shape> {
    let (scale, half) = (state.scale(), row.half_size);
    scale.point("position", row.position)?;
    if row.shape == ShapeKind::CIRCLE {
        return scale.radius("radius", row.radius).map(|()| Shape::circle(row.position, row.radius));
    }
    check::angle("angle", row.angle)?;
    let of_box = [half, vec2(-half.x, half.y), -half, vec2(half.x, -half.y)];
    let (field, given) = if row.shape == ShapeKind::BOX {
        scale.radius("half_size.x", half.x)?;
        scale.radius("half_size.y", half.y)?;
        ("half_size", &of_box[..])
    } else {
        check::range("corner_count", row.corner_count, 3, MAX_CORNERS)?;
        let (first, count) = (row.first_corner as usize, row.corner_count as usize);
        let past = || {
            Error::invalid(
                "first_corner",
                format_args!("{count} from {first} are past the {} given", corners.len()),
            )
        };
        ("corners", corners.get(first..first.saturating_add(count)).ok_or_else(past)?)
    };
    let (mut turned, turn) = ([Vec2::ZERO; MAX_CORNERS as usize], unit(row.angle.into()));
    for (slot, corner) in turned.iter_mut().zip(given) {
        check::vector(field, *corner, state.length(MAX_RADIUS as f32))?;
        *slot = turn.rotate(*corner);
    }
    let shape = Shape::polygon(row.position, &turned[..given.len()])
        .filter(|shape| shape.reach >= state.length(1.0 / 128.0));
    let shape = shape.ok_or_else(|| {
        Error::invalid(field, "must make a convex polygon that has an area, with no corner twice")
    })?;
    scale.point("position", shape.center).map(|()| shape)
}

/// Adds a batch, all or none, and appends the bits of the ids to `made`.
pub(crate) fn add(state: &mut State, rows: &[Terrain], corners: &[Vec2], made: &mut Vec<u64>) -> Result<()> {
    check::limit("things of terrain", state.terrain.len() + rows.len(), MAX_TERRAIN)?;
    check::rows(rows, |row| build(state, row, corners).map(drop))?;
    for row in rows {
        let terrain = build(state, row, corners)?;
        made.push(state.terrain.insert(TerrainLook::default(), |id| TerrainState { id, ..terrain }).bits);
    }
    state.globals.chunk_revision += u64::from(rows.iter().any(|row| row.kind == TerrainKind::PIECE));
    state.revisions.terrain += 1;
    Ok(())
}

/// Removes the terrain that `doomed` picks, and says how much. The chunk index changes only if a piece goes.
pub(crate) fn remove_where(state: &mut State, mut doomed: impl FnMut(&TerrainState) -> bool) -> u32 {
    let mut any_piece = false;
    let removed = state.terrain.remove_where(|terrain| {
        let goes = doomed(terrain);
        any_piece |= goes && terrain.kind == TerrainKind::PIECE;
        goes
    });
    note_removal(state, removed, any_piece)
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

/// Removes all boss terrain, with no events.
pub(crate) fn cull(state: &mut State) -> u32 {
    remove_where(state, |terrain| terrain.kind.is_boss_terrain())
}

/// Removes broken pillars, and nothing else.
pub(crate) fn reap(state: &mut State) -> u32 {
    remove_where(state, |terrain| terrain.kind == TerrainKind::PILLAR && terrain.is_broken())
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
    if broke {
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
        alive: (!terrain.is_broken()).into(),
        first_corner: 0,
        corner_count: terrain.shape.count,
        chunk_x,
        chunk_y,
        _non_exhaustive: (),
    }
}
