//! Every type of row that is stored, and the order of its fields.

use glam::Vec2;

use super::packing::{Row, stored};
use crate::base::layout::{Record, size_field};
use crate::base::math::CurvePoint;
use crate::base::{ActorId, AreaId, DefId, PickupId, ProjectileId, TerrainId};
use crate::model::builds::{Card, Change, Ranked, Slots, Terms};
use crate::model::defs::{
    ActorDef, AreaDef, ArenaDef, ClosingRoomDef, EffectDef, EmitterDef, EncounterDef, Group, LevelDef,
    PatternPart, Phase, PickupDef, PlaceDef, ProjectileDef, Rules, Terrain, TileDef, TileFill, WaveDef,
    WorldDef,
};
use crate::model::programs::{Head, Op, StateDef, Trigger};
use crate::model::rows::{
    Actor, ActorCue, ActorVector, Bounds, Damage, Equipment, Event, GunState, ModifierGrant, PickupSpawn,
    ProjectileFilter, ProjectileState, RenderRow, Shot,
};
use crate::model::stats::StatDef;
use crate::state::builds::{Build, Held, Offer};
use crate::state::chunk::{TileRow, Wound};
use crate::state::course::Course;
use crate::state::notes::Note;
use crate::state::paths::{Field, Source, Trip};
use crate::state::powers::Power;
use crate::state::strands::{Glide, Strand};
use crate::state::{
    Area, Clock, EmitterState, Globals, Look, Mark, Mind, Mover, Pickup, Projectile, Slot, Status,
    TerrainLook, TerrainState, Tiling, Visit, Vitals, WaveRun, ZoneRun,
};

// The state's rows may be laid out in any way. A new field goes at the end here, after a semicolon.
// A struct that is named whole, such as `blame`, is stored as it is in memory, and must stay so.
stored! {
    Clock = 24 { remainder, scale, paused }
    Globals = 168 {
        tick, origin, chunk_revision, encounter_start,
        room.created_at, room.elapsed, room.shape, room.state, room.center, room.current, room.target, room.start,
        room.seconds, room.wall_thickness, room.flags,
        view, has_room, has_view, rng, player_died, encounter, outcome, boss_seen, reserved
    }
    Slot = 8 { generation, row }
    Mover = 64 {
        position, velocity, radius, yielding, speed, response, goal, range, teams, steering, team, motion, bites,
        flags, id
    }
    Vitals = 64 {
        hp, max_hp, user, archetype, status, speed, mass, armor, damage_taken, contact_damage, magnet_radius, wave,
        phase
    }
    Status = 280 {
        actor, shielded_until, harmless_until, stunned_until, coasting_until, slowed_until, slow, reserved, burns;
        coast_turns_at, coast_then, weaker_until, weaker, is_revived
    }
    EmitterState = 64 {
        equipment.actor, equipment.emitter, equipment.fields, equipment.interval, equipment.count,
        equipment.damage, equipment.radius, equipment.speed, equipment.pierce, equipment.lifetime,
        equipment.reserved, wait, volleys, turn; lag, spent, flags, visit, strands, play
    }
    Projectile = 104 {
        id, blame, target, ends_at, position, direction, speed, radius, damage, range, pierce, bounces, ricochets,
        team, marked, height
    }
    Mark = 24 { projectile, actor, until }
    Area = 96 {
        id, blame, next_pulse, ends_at, position, direction, bearing, radius, damage, team, attached; lag, is_still,
        has_begun
    }
    Pickup = 56 { id, user, value, collector, ends_at, position, archetype, is_lucky }
    TerrainState = 208 {
        id, user, hp, max_hp, shape, kind, shape_kind, half_size, angle, dps, chunk; blocks, flags, place, zone
    }
    Tiling = 32 { corner, tile_size, level, reserved }
    TileRow = 136 { first, kinds }
    Wound = 16 { cell, damage }
    Field = 104 { errand, used_at, offset, plans }
    Source = 24 { id, cell, is_linked, is_plain }
    Trip = 128 { actor, planned_at, target, corners, count, passed, ending, is_spoilt, reserved }
    Visit = 24 { actor, user, zone, archetype }
    ZoneRun = 24 { started_at, encounter, zone, outcome, boss_seen, listed }
    WaveRun = 40 { begins_at, next_spawn, carry, wave, spawned, spent, present; owner, lag }
    Mind = 96 {
        clock, began, length, state, watch, visit, life, index, holds, speed, agility, set, cleared, steering, goal,
        range, teams, way, parent
    }
    Course = 64 { ticks, rotor, late, late_channels, is_rate, is_apart, goal, heading, pace, span, drift, drift_step }
    Strand = 176 {
        context, order, last_angle, last_speed, program, step, first_word, words, base, tie, token, lag, due, began,
        reserved
    }
    Glide = 104 { owner, emitter, token, course, offset, direction, speed, reserved }
    Note = 24 { owner, key, value }
    Op = 16 { code, whom, given, index, value }
    Head = 24 { tags, ignores, script, params }
    Trigger = 20 { on, causes, signal, state, routine }
    StateDef = 96 { steering, tags, name, holds, agility, set, cleared, emitters, watch, entry, exits, timeout, reserved }
    Build = 144 {
        actor, patron, bases, experience, levels, used, first, origin, has_heirs, power, next_end, tags, resists, hooks,
        dodge, regeneration, luck, experience_gain, pace
    }
    Held = 80 { actor, ends_at, giver, modifier, rank, span, next, token, descent }
    Offer = 48 { actor, deck, count, choices }
    Power = 160 { terms, crit_chance, is_echo, crit_factor, life_steal, weapon, origin }
    StatDef = 24 { base, min, max }
    Terms = 20 { ranks, seconds, flags, min_level, rarity }
    Change = 32 { value, against, stat, per, part, first_rank, last_rank }
    Ranked = 8 { modifier, rank }
    Card = 8 { modifier, weight }
    Slots = 12 { tag, count, stat }
    Look = 16 { previous, hit_at, was_hit, moved }
    TerrainLook = 24 { phase, look }
}

/// Types that never grow.
macro_rules! values {
    ($($row:ty),+) => {$(
        impl Row for $row {
            const FIRST_WIDTH: usize = size_of::<Self>();
        }
    )+};
}

values!(u8, i32, u32, u64, f32, f64, Vec2, Bounds, CurvePoint, ProjectileFilter);
values!(ActorId, AreaId, DefId, PickupId, ProjectileId, TerrainId);

/// The header fixes the order of these, and they grow only at their end.
macro_rules! api_rows {
    ($($row:ty),+) => {$(
        impl Row for $row {
            const FIRST_WIDTH: usize = Self::FIRST_SIZE;
        }
    )+};
}

api_rows!(
    Actor,
    ActorVector,
    ActorCue,
    Damage,
    Equipment,
    Event,
    ProjectileState,
    ModifierGrant,
    Group,
    GunState,
    PatternPart,
    Phase,
    PickupSpawn,
    RenderRow,
    Shot,
    Terrain,
    TileFill
);

/// So do these, which begin with their size. That is no value of theirs, so it is stored as it first was.
macro_rules! api_defs {
    ($($row:ty),+) => {$(
        impl Row for $row {
            const FIRST_WIDTH: usize = Self::FIRST_SIZE;
            const VERBATIM: bool = false;

            fn packed(&self) -> Self {
                Self { size: Self::FIRST_SIZE as u32, ..*self }
            }

            fn unpacked(&self) -> Self {
                Self { size: size_field::<Self>(), ..*self }
            }
        }
    )+};
}

api_defs!(WorldDef, Rules, ArenaDef, ClosingRoomDef);
api_defs!(TileDef, PlaceDef, LevelDef);
api_defs!(ActorDef, ProjectileDef, AreaDef, PickupDef, EffectDef, EmitterDef, WaveDef, EncounterDef);
