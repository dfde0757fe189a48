//! A replay's log: commands and state hashes, each as an opcode and then a message.

use super::message::{self, Listed, Lists};
use super::tagged::newer;
use crate::base::Result;
use crate::model::command::Command;

const HASH: u32 = 0;

#[derive(Debug)]
pub(crate) enum Entry<'a> {
    Command(Command<'a>),
    /// The state hash after the step before it.
    Hash(u64),
}

/// Gives each command its opcode, and each of its arguments a tag, for life.
macro_rules! opcodes {
    ($($opcode:literal $variant:ident $(($($tag:literal $argument:ident),+))?;)+) => {
        pub(crate) fn write_command(command: &Command, out: &mut Vec<u8>) {
            message::write(out, |out| match command {
                $(Command::$variant $(($($argument),+))? => {
                    message::put(out, $opcode as u32);
                    $($($argument.put($tag, out);)+)?
                })+
            });
        }

        #[deny(unreachable_patterns)]
        fn take<'a>(opcode: u32, lists: &mut Lists<'a>) -> Result<Entry<'a>> {
            Ok(match opcode {
                HASH => Entry::Hash(Listed::take(1, lists)?),
                $($opcode => Entry::Command(Command::$variant $(($(Listed::take($tag, lists)?),+))?),)+
                _ => return Err(newer(format_args!("the command {opcode} is unknown to this one"))),
            })
        }
    };
}

opcodes! {
    1 Step;
    2 Define(1 name, 2 definition);
    3 AddPools(1 pools);
    4 SetRules(1 rules);
    5 SetCurve(1 kind, 2 points);
    6 ReplaceContent(1 content);
    7 SpawnActors(1 rows);
    8 ChangeActors(1 rows);
    9 DriveActors(1 rows);
    10 MoveActors(1 rows);
    11 TeleportActors(1 rows);
    12 PushActors(1 rows);
    13 RemoveActors(1 ids);
    14 DamageActors(1 rows);
    15 HealActors(1 rows);
    16 Revive(1 actor, 2 hp);
    17 ResetPlayerDied;
    18 Equip(1 rows);
    19 Unequip(1 rows);
    20 FireProjectiles(1 rows);
    21 SpawnAreas(1 rows);
    22 RemoveProjectiles(1 ids);
    23 RemoveAreas(1 ids);
    24 RemoveShots(1 source, 2 weapon);
    25 SpawnPickups(1 rows);
    26 RemovePickups(1 ids);
    27 SealArena(1 def);
    28 TearDownArena;
    29 CloseRoom(1 def);
    30 AdvanceRoom(1 seconds);
    31 AddTerrain(1 rows, 2 corners);
    32 RemoveTerrain(1 ids);
    33 RemoveChunk(1 x, 2 y);
    34 ApplyPattern(1 pattern);
    35 CullTerrain;
    36 DamageTerrain(1 terrain, 2 amount);
    37 ReapTerrain;
    38 PulseHazards(1 seconds);
    39 StartWave(1 wave);
    40 StopWave(1 wave);
    41 StartEncounter(1 encounter);
    42 EndEncounter;
    43 SetView(1 view);
    44 ShiftOrigin(1 offset);
    45 LoadLevel(1 level);
    46 SetTiles(1 fills);
    47 DamageTile(1 x, 2 y, 3 amount);
    48 SetDoors(1 doors, 2 shut);
    49 StopEncounter(1 encounter);
    50 CueActors(1 rows);
    51 SetCounter(1 counter, 2 value);
    52 SetGuns(1 rows);
    53 ChangeProjectiles(1 rows);
    54 ClearProjectiles(1 filter, 2 pickup);
    55 GrantModifiers(1 rows);
    56 AddExperience(1 actor, 2 amount);
    57 Offer(1 actor, 2 offer);
    58 Answer(1 actor, 2 kind, 3 upgrade);
}

pub(crate) fn write_hash(hash: u64, out: &mut Vec<u8>) {
    message::put(out, HASH);
    message::write(out, |out| hash.put(1, out));
}

/// Reads the entry at the front of `rest`.
pub(super) fn read<'a>(rest: &mut &'a [u8]) -> Result<Entry<'a>> {
    let opcode = message::get(rest)?;
    message::read(rest, |lists| take(opcode, lists))
}
