//! The host's calls on the room.

use glam::Vec2;

use super::World;
use crate::base::{Error, ErrorKind, Result};
use crate::model::command::Command;
use crate::model::defs::{ArenaDef, ClosingRoomDef};
use crate::model::rows::Room;

impl World {
    /// Seals an arena in place of the room that there is, and gives it.
    pub fn seal_arena(&mut self, def: &ArenaDef) -> Result<Room> {
        self.apply(&Command::SealArena(*def)).and_then(|_| self.room())
    }

    /// Removes the arena's walls, if there are any. The room and the pattern stay.
    pub fn tear_down_arena(&mut self) -> Result<()> {
        self.apply(&Command::TearDownArena).map(drop)
    }

    /// Starts a closing room in place of the room that there is, and gives it.
    pub fn close_room(&mut self, def: &ClosingRoomDef) -> Result<Room> {
        self.apply(&Command::CloseRoom(*def)).and_then(|_| self.room())
    }

    /// Closes the room by `seconds` and holds the players in it, for a host that never steps.
    pub fn advance_room(&mut self, seconds: f64) -> Result<()> {
        self.apply(&Command::AdvanceRoom(seconds)).map(drop)
    }

    /// The room.
    pub fn room(&self) -> Result<Room> {
        self.state.need_room().copied()
    }

    /// The room's centre, else the origin.
    pub fn player_spawn(&self) -> Vec2 {
        self.state.room().map_or(Vec2::ZERO, |room| room.center)
    }

    /// Where the first living player is, else the first dead one.
    pub fn player_position(&self) -> Result<Vec2> {
        let movers = &self.state.actors.rows;
        let leader = self.lookup(0).roster.leader(movers);
        leader
            .map(|row| movers[row].position)
            .ok_or_else(|| Error::new(ErrorKind::State, "the world has no player"))
    }

    /// The usual margin of a room query: 20 times the length scale.
    pub fn default_margin(&self) -> f32 {
        self.state.length(20.0)
    }
}
