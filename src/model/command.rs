//! Every change that a host can make, as one type, so that a replay can hold them all.

use std::borrow::Cow;

use glam::Vec2;

use super::defs::{ArenaDef, ClosingRoomDef, Definition, Rules, Terrain, TileFill};
use super::rows::{
    Actor, ActorCue, ActorVector, Bounds, Damage, Equipment, GunState, ModifierGrant, PickupSpawn,
    ProjectileFilter, ProjectileState, Shot,
};
use crate::base::math::CurvePoint;
use crate::base::random::Pools;
use crate::base::{ActorId, AreaId, DefId, PickupId, ProjectileId, TerrainId};

/// Rows that a command borrows from the host, or owns when it is read from a replay.
type Rows<'a, T> = Cow<'a, [T]>;

/// Replays store each under the opcode that `files/saves/log.rs` gives it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command<'a> {
    Step,
    Define(&'a str, Definition),
    AddPools(Cow<'a, Pools>),
    SetRules(Rules),
    SetCurve(u32, Cow<'a, [CurvePoint]>),
    /// The whole catalog in its stored form, so that a replay needs no content reader.
    ReplaceContent(Rows<'a, u8>),
    SpawnActors(Rows<'a, Actor>),
    ChangeActors(Rows<'a, Actor>),
    DriveActors(Rows<'a, ActorVector>),
    MoveActors(Rows<'a, ActorVector>),
    TeleportActors(Rows<'a, ActorVector>),
    PushActors(Rows<'a, ActorVector>),
    RemoveActors(Rows<'a, ActorId>),
    DamageActors(Rows<'a, Damage>),
    HealActors(Rows<'a, Damage>),
    Revive(ActorId, f64),
    ResetPlayerDied,
    Equip(Rows<'a, Equipment>),
    Unequip(Rows<'a, Equipment>),
    FireProjectiles(Rows<'a, Shot>),
    SpawnAreas(Rows<'a, Shot>),
    RemoveProjectiles(Rows<'a, ProjectileId>),
    RemoveAreas(Rows<'a, AreaId>),
    RemoveShots(ActorId, DefId),
    SpawnPickups(Rows<'a, PickupSpawn>),
    RemovePickups(Rows<'a, PickupId>),
    SealArena(ArenaDef),
    TearDownArena,
    CloseRoom(ClosingRoomDef),
    AdvanceRoom(f64),
    AddTerrain(Rows<'a, Terrain>, Rows<'a, Vec2>),
    RemoveTerrain(Rows<'a, TerrainId>),
    RemoveChunk(i32, i32),
    ApplyPattern(DefId),
    CullTerrain,
    DamageTerrain(TerrainId, f64),
    ReapTerrain,
    PulseHazards(f64),
    StartWave(DefId),
    StopWave(DefId),
    StartEncounter(DefId),
    EndEncounter,
    /// One box, or none.
    SetView(Rows<'a, Bounds>),
    ShiftOrigin(Vec2),
    LoadLevel(DefId),
    SetTiles(Rows<'a, TileFill>),
    DamageTile(i32, i32, f64),
    /// Shuts them unless the number is 0.
    SetDoors(Rows<'a, TerrainId>, u32),
    StopEncounter(DefId),
    CueActors(Rows<'a, ActorCue>),
    /// One of the world's own.
    SetCounter(DefId, f64),
    SetGuns(Rows<'a, GunState>),
    ChangeProjectiles(Rows<'a, ProjectileState>),
    /// Each leaves the pickup, unless that is null.
    ClearProjectiles(ProjectileFilter, DefId),
    GrantModifiers(Rows<'a, ModifierGrant>),
    AddExperience(ActorId, f64),
    Offer(ActorId, DefId),
    /// The number is an `AnswerKind`.
    Answer(ActorId, u32, DefId),
}
