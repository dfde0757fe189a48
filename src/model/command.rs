//! Every change that a host can make, as one type, so that a replay can hold them all.

use std::borrow::Cow;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::defs::{ArenaDef, ClosingRoomDef, Definition, Rules};
use super::rows::{Actor, ActorVector, Bounds, Damage, Equipment, PickupSpawn, Shot, Terrain};
use crate::base::math::CurvePoint;
use crate::base::random::Pools;
use crate::base::stored::{Rows, record, rows, value, values};
use crate::base::{ActorId, AreaId, DefId, PickupId, ProjectileId, TerrainId};

/// Replays store these, so a variant keeps its place and its fields, and new ones go at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command<'a> {
    Step,
    Define(Cow<'a, str>, Definition),
    AddPools(Cow<'a, Pools>),
    SetRules(#[serde(with = "record")] Rules),
    SetCurve(u32, Cow<'a, [CurvePoint]>),
    /// The whole catalog in its stored form, so that a replay needs no content reader.
    ReplaceContent(#[serde(with = "values")] Rows<'a, u8>),
    SpawnActors(#[serde(with = "rows")] Rows<'a, Actor>),
    ChangeActors(#[serde(with = "rows")] Rows<'a, Actor>),
    DriveActors(#[serde(with = "rows")] Rows<'a, ActorVector>),
    MoveActors(#[serde(with = "rows")] Rows<'a, ActorVector>),
    TeleportActors(#[serde(with = "rows")] Rows<'a, ActorVector>),
    PushActors(#[serde(with = "rows")] Rows<'a, ActorVector>),
    RemoveActors(#[serde(with = "values")] Rows<'a, ActorId>),
    DamageActors(#[serde(with = "rows")] Rows<'a, Damage>),
    HealActors(#[serde(with = "rows")] Rows<'a, Damage>),
    Revive(#[serde(with = "value")] ActorId, f64),
    ResetPlayerDied,
    Equip(#[serde(with = "rows")] Rows<'a, Equipment>),
    Unequip(#[serde(with = "rows")] Rows<'a, Equipment>),
    FireProjectiles(#[serde(with = "rows")] Rows<'a, Shot>),
    SpawnAreas(#[serde(with = "rows")] Rows<'a, Shot>),
    RemoveProjectiles(#[serde(with = "values")] Rows<'a, ProjectileId>),
    RemoveAreas(#[serde(with = "values")] Rows<'a, AreaId>),
    RemoveShots(#[serde(with = "value")] ActorId, #[serde(with = "value")] DefId),
    SpawnPickups(#[serde(with = "rows")] Rows<'a, PickupSpawn>),
    RemovePickups(#[serde(with = "values")] Rows<'a, PickupId>),
    SealArena(#[serde(with = "record")] ArenaDef),
    TearDownArena,
    CloseRoom(#[serde(with = "record")] ClosingRoomDef),
    AdvanceRoom(f64),
    AddTerrain(#[serde(with = "rows")] Rows<'a, Terrain>, #[serde(with = "values")] Rows<'a, Vec2>),
    RemoveTerrain(#[serde(with = "values")] Rows<'a, TerrainId>),
    RemoveChunk(i32, i32),
    ApplyPattern(#[serde(with = "value")] DefId),
    CullTerrain,
    DamageTerrain(#[serde(with = "value")] TerrainId, f64),
    ReapTerrain,
    PulseHazards(f64),
    StartWave(#[serde(with = "value")] DefId),
    StopWave(#[serde(with = "value")] DefId),
    StartEncounter(#[serde(with = "value")] DefId),
    EndEncounter,
    /// One box, or none.
    SetView(#[serde(with = "values")] Rows<'a, Bounds>),
    ShiftOrigin(Vec2),
}
