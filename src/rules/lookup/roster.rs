//! Actors' rows, listed by team and by who moves them. The dead are listed until they are removed.

use std::ops::Range;

use crate::base::work;
use crate::model::defs::{ActorFlags, MotionKind};
use crate::state::Mover;

/// A squad is those of a team who are awake, numbered as the team is, or those who sleep, numbered 32 higher.
/// A set of squads has a bit for each.
pub(crate) const SQUADS: usize = 64;
pub(crate) const SLEEPING: u64 = u64::MAX << 32;

/// The squads of a set, from the lowest.
#[inline(always)]
pub(crate) fn each_squad(mut squads: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let squad = (squads != 0).then(|| squads.trailing_zeros() as usize % SQUADS);
        squads &= squads.wrapping_sub(1);
        squad
    })
}

#[derive(Debug)]
pub(crate) struct Roster {
    /// By squad.
    pub(crate) members: [Vec<u32>; SQUADS],
    /// Of those who are awake.
    pub(crate) crowd: Vec<u32>,
    /// Bodies, ghosts, and actors that the host moves, who are awake.
    pub(crate) others: Vec<u32>,
    /// The rows of all who are awake, in order.
    pub(crate) awake: Vec<Range<u32>>,
    /// In the order of their ids.
    pub(crate) players: Vec<u32>,
    pub(crate) bosses: Vec<u32>,
    /// The set of squads that have a member.
    pub(crate) present: u64,
    /// The set of teams that have a member who is awake and has contact damage.
    pub(crate) biting: u32,
    /// The set of teams that have a flyer.
    pub(crate) flying: u32,
    /// The set of teams that have a player. Everyone else is an enemy.
    pub(crate) friendly: u32,
}

impl Default for Roster {
    fn default() -> Self {
        let (crowd, others, awake, players, bosses, present, biting, flying, friendly) = Default::default();
        Self {
            members: [const { Vec::new() }; SQUADS],
            crowd,
            others,
            awake,
            players,
            bosses,
            present,
            biting,
            flying,
            friendly,
        }
    }
}

impl Roster {
    pub(super) fn rebuild(&mut self, movers: &[Mover]) {
        let lists = [&mut self.crowd, &mut self.others, &mut self.players, &mut self.bosses];
        lists.into_iter().for_each(Vec::clear);
        each_squad(self.present).for_each(|squad| self.members[squad].clear());
        self.awake.clear();
        (self.present, self.biting, self.flying, self.friendly) = (0, 0, 0, 0);
        self.extend(movers);
    }

    /// Lists the rows that have been added since the rest were.
    pub(super) fn extend(&mut self, movers: &[Mover]) {
        let listed: usize = each_squad(self.present).map(|squad| self.members[squad].len()).sum();
        work::count(movers.len() - listed);
        let Self { mut present, mut biting, mut flying, mut friendly, .. } = *self;
        let kind = |mover: &Mover| {
            let flags = mover.flags
                & (ActorFlags::PLAYER
                    | ActorFlags::BOSS
                    | ActorFlags::ASLEEP
                    | ActorFlags::FLYER
                    | ActorFlags::GHOST);
            u64::from(u32::from_le_bytes([0, mover.team, mover.motion, mover.bites]))
                | u64::from(flags.bits()) << 32
        };
        // A horde is long runs of one kind.
        let mut rows = 0..listed as u32;
        for run in movers[listed..].chunk_by(|a, b| kind(a) == kind(b)) {
            let (mover, team) = (&run[0], run[0].team % 32);
            rows = rows.end..rows.end + run.len() as u32;
            let squad = usize::from(team) + if mover.is(ActorFlags::ASLEEP) { 32 } else { 0 };
            self.members[squad].extend(rows.clone());
            present |= 1 << squad;
            flying |= u32::from(mover.is(ActorFlags::FLYER)) << team;
            if !mover.is(ActorFlags::ASLEEP) {
                biting |= u32::from(mover.bites) << team;
                let is_crowded = mover.motion() == MotionKind::CROWD && !mover.is(ActorFlags::GHOST);
                let list = if is_crowded { &mut self.crowd } else { &mut self.others };
                list.extend(rows.clone());
                let joined = self.awake.pop_if(|last| last.end == rows.start);
                self.awake.push(joined.map_or(rows.start, |last| last.start)..rows.end);
            }
            if mover.is(ActorFlags::PLAYER) {
                self.players.extend(rows.clone());
                friendly |= 1 << team;
            }
            if mover.is(ActorFlags::BOSS) {
                self.bosses.extend(rows.clone());
            }
        }
        self.players.sort_unstable_by_key(|row| movers[*row as usize].id);
        (self.present, self.biting, self.flying, self.friendly) = (present, biting, flying, friendly);
    }

    /// The squads of a set of teams that have a member.
    #[inline(always)]
    pub(crate) fn squads(&self, teams: u32) -> u64 {
        (u64::from(teams) * 0x1_0000_0001) & self.present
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
