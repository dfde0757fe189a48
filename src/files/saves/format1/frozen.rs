//! What format 1 held. It names no type of today's, and nothing in it ever changes.

use self::Part::{Bytes, Choice, Each, Nested, Points, Raw, Rows, Signed, Tuple, Whole};

/// A snapshot's tables in their order, with the size of a row of each.
#[rustfmt::skip]
pub(super) const SNAPSHOT: [(&[u8; 4], u32); 37] = [
    (b"TICK", 8), (b"BLOB", 1), (b"CLOK", 24), (b"RECD", 16), (b"CONF", 48), (b"DEFS", 1),
    (b"AROW", 64), (b"AVIT", 64), (b"AFAC", 8), (b"STAT", 280), (b"GUNS", 64), (b"PROW", 104), (b"MARK", 24),
    (b"EROW", 96), (b"KROW", 56), (b"TROW", 208), (b"WAVE", 40), (b"DIES", 112), (b"DOOM", 8), (b"GLOB", 168),
    (b"ASLT", 8), (b"AFRE", 4), (b"PSLT", 8), (b"PFRE", 4), (b"ESLT", 8), (b"EFRE", 4), (b"KSLT", 8),
    (b"KFRE", 4), (b"TSLT", 8), (b"TFRE", 4), (b"EVNT", 112), (b"MASK", 8), (b"ALUK", 16), (b"PLUK", 8),
    (b"ELUK", 16), (b"KLUK", 8), (b"TLUK", 24),
];

pub(super) const REPLAY: [(&[u8; 4], u32); 3] = [(b"SNAP", 1), (b"CMDS", 1), (b"HASH", 8)];

/// One field of a value in postcard form. Today the nth field is the list with the tag n.
#[derive(Clone, Copy)]
pub(super) enum Part {
    /// A value of this many bytes.
    Raw(usize),
    /// A `u32`, of variable length.
    Whole,
    /// An `i32`, likewise.
    Signed,
    /// A length in bytes, then rows of this size.
    Bytes(usize),
    /// The same after the size of a row.
    Rows(usize),
    /// A count, then points of a curve.
    Points,
    /// A count, then that many values with these fields.
    Each(&'static [Part]),
    /// The count of these fields, then the fields.
    Tuple(&'static [Part]),
    /// A length in bytes, then a value with these fields.
    Nested(&'static [Part]),
    /// The place of a variant among these, then its fields. Today its number is that place plus one.
    Choice(&'static [&'static [Part]]),
}

pub(super) const POINT_SIZE: usize = 16;
const TEXT: Part = Bytes(1);
const POOLS: Part = Each(&[TEXT, Each(&[TEXT, Raw(8)])]);

const DEFINITION: Part = Choice(&[
    &[Bytes(112), Bytes(4), Rows(48)], // Actor
    &[Bytes(68)],                      // Projectile
    &[Bytes(48)],                      // Area
    &[Bytes(24)],                      // Pickup
    &[Bytes(36)],                      // Effect
    &[Bytes(60)],                      // Emitter
    &[Bytes(60)],                      // Wave
    &[Rows(64)],                       // Pattern
    &[Bytes(76), Rows(24), Bytes(4)],  // Encounter
]);

/// Definitions, the names of pools, pools, rules and curves.
pub(super) const CONTENT: &[Part] =
    &[Each(&[TEXT, DEFINITION]), Each(&[TEXT]), POOLS, Bytes(140), Tuple(&[Points; 6])];

pub(super) const COMMANDS: &[&[Part]] = &[
    &[],                   // Step
    &[TEXT, DEFINITION],   // Define
    &[POOLS],              // AddPools
    &[Bytes(140)],         // SetRules
    &[Whole, Points],      // SetCurve
    &[Nested(CONTENT)],    // ReplaceContent
    &[Rows(144)],          // SpawnActors
    &[Rows(144)],          // ChangeActors
    &[Rows(16)],           // DriveActors
    &[Rows(16)],           // MoveActors
    &[Rows(16)],           // TeleportActors
    &[Rows(16)],           // PushActors
    &[Bytes(8)],           // RemoveActors
    &[Rows(56)],           // DamageActors
    &[Rows(56)],           // HealActors
    &[Bytes(8), Raw(8)],   // Revive
    &[],                   // ResetPlayerDied
    &[Rows(48)],           // Equip
    &[Rows(48)],           // Unequip
    &[Rows(80)],           // FireProjectiles
    &[Rows(80)],           // SpawnAreas
    &[Bytes(8)],           // RemoveProjectiles
    &[Bytes(8)],           // RemoveAreas
    &[Bytes(8), Bytes(4)], // RemoveShots
    &[Rows(32)],           // SpawnPickups
    &[Bytes(8)],           // RemovePickups
    &[Bytes(24)],          // SealArena
    &[],                   // TearDownArena
    &[Bytes(40)],          // CloseRoom
    &[Raw(8)],             // AdvanceRoom
    &[Rows(96), Bytes(8)], // AddTerrain
    &[Bytes(8)],           // RemoveTerrain
    &[Signed, Signed],     // RemoveChunk
    &[Bytes(4)],           // ApplyPattern
    &[],                   // CullTerrain
    &[Bytes(8), Raw(8)],   // DamageTerrain
    &[],                   // ReapTerrain
    &[Raw(8)],             // PulseHazards
    &[Bytes(4)],           // StartWave
    &[Bytes(4)],           // StopWave
    &[Bytes(4)],           // StartEncounter
    &[],                   // EndEncounter
    &[Bytes(16)],          // SetView
    &[Raw(8)],             // ShiftOrigin
];
