//! Actors' rows, listed by team and by who moves them. The dead are listed until they are removed.

use crate::model::defs::{ActorFlags, MotionKind};
use crate::state::Mover;

#[derive(Debug, Default)]
pub(crate) struct Roster {
    pub(crate) members: [Vec<u32>; 32],
    pub(crate) crowd: Vec<u32>,
    /// Bodies, and actors that the host moves.
    pub(crate) others: Vec<u32>,
    /// In the order of their ids.
    pub(crate) players: Vec<u32>,
    pub(crate) bosses: Vec<u32>,
    /// The set of teams that have a member.
    pub(crate) present: u32,
    /// The set of teams that have a member with contact damage.
    pub(crate) biting: u32,
    /// The set of teams that have a player. Everyone else is an enemy.
    pub(crate) friendly: u32,
}

impl Roster {
    pub(super) fn rebuild(&mut self, movers: &[Mover]) {
        let lists = [&mut self.crowd, &mut self.others, &mut self.players, &mut self.bosses];
        self.members.iter_mut().chain(lists).for_each(Vec::clear);
        let (mut present, mut biting, mut friendly) = (0, 0, 0);
        let kind = |mover: &Mover| {
            let flags = mover.flags & (ActorFlags::PLAYER | ActorFlags::BOSS);
            u64::from(u32::from_le_bytes([0, mover.team, mover.motion, mover.bites]))
                | u64::from(flags.bits()) << 32
        };
        // A horde is long runs of one kind.
        let mut rows = 0..0;
        for run in movers.chunk_by(|a, b| kind(a) == kind(b)) {
            let (mover, team) = (&run[0], run[0].team % 32);
            rows = rows.end..rows.end + run.len() as u32;
            self.members[usize::from(team)].extend(rows.clone());
            present |= 1 << team;
            biting |= u32::from(mover.bites) << team;
            let list = if mover.motion() == MotionKind::CROWD { &mut self.crowd } else { &mut self.others };
            list.extend(rows.clone());
            if mover.is(ActorFlags::PLAYER) {
                self.players.extend(rows.clone());
                friendly |= 1 << team;
            }
            if mover.is(ActorFlags::BOSS) {
                self.bosses.extend(rows.clone());
            }
        }
        self.players.sort_unstable_by_key(|row| movers[*row as usize].id);
        (self.present, self.biting, self.friendly) = (present, biting, friendly);
    }

    pub(crate) fn is_enemy(&self, team: impl Into<u32>) -> bool {
        self.friendly >> team.into() & 1 == 0
    }

    pub(crate) fn living_players<'a>(
        &'a self,
        movers: &'a [Mover],
    ) -> impl Iterator<Item = usize> + Clone + 'a {
        self.players.iter().map(|row| *row as usize).filter(|row| movers[*row].is_alive())
    }

    /// The first living player, else the first player.
    pub(crate) fn leader(&self, movers: &[Mover]) -> Option<usize> {
        self.living_players(movers).next().or(self.players.first().map(|row| *row as usize))
    }
}
