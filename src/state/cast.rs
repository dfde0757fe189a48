//! The table of all actors, and how one is read.

use std::ops::{Deref, DerefMut};

use glam::Vec2;
use wide::{f32x4, i32x4};

use super::actors::{Mover, Vitals};
use super::minds::Mind;
use super::store::{Flat, Store};
use super::things::{Blame, Look};
use crate::base::math::vector::each;
use crate::base::{ActorId, DefId};
use crate::model::defs::{ActorFlags, Fields, Steering};
use crate::model::programs::Holds;
use crate::model::rows::{Actor, Event, EventFlags};

/// The headway of an actor that nothing has held up, and that has not got going.
pub(crate) const FRESH_HEADWAY: f32 = 0.2;

/// The shares of their effort that four with these strains make.
#[inline(always)]
pub(crate) fn efforts(strains: [u8; 4]) -> f32x4 {
    f32x4::ONE - i32x4::from(each(strains, i32::from)).round_float() * (1.0 / 256.0)
}

/// Parallel columns, one row an actor. It derefs to the store of movers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Actors {
    pub(crate) store: Store<Mover, Look, Flat, Mind>,
    pub(crate) vitals: Vec<Vitals>,
    /// Unit vectors.
    pub(crate) facings: Vec<Vec2>,
    /// The encounter of a zone that each belongs to, or null. It ends with the last that has one.
    pub(crate) owners: Vec<DefId>,
    /// The share of its speed at which each has lately gone the way that it faces. It is empty without paths.
    pub(crate) headways: Vec<f32>,
    /// The 256ths of its effort that each holds back, for being squeezed in a crowd that has stalled. Except while the crowd
    /// moves, it ends with the last that is not 0.
    pub(crate) strains: Vec<u8>,
}

impl Deref for Actors {
    type Target = Store<Mover, Look, Flat, Mind>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.store
    }
}

impl DerefMut for Actors {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.store
    }
}

impl Actors {
    pub(crate) fn reserve(&mut self, more: usize) {
        self.store.reserve(more);
        self.vitals.reserve(more);
        self.facings.reserve(more);
    }

    #[inline]
    pub(crate) fn mind(&self, row: usize) -> &Mind {
        static BLANK: Mind = bytemuck::zeroed();
        self.extras.get(row).unwrap_or(&BLANK)
    }

    /// Gives an actor its own steering, which waits while a state holds that.
    #[inline]
    pub(crate) fn steer(&mut self, row: usize, steering: &Steering) {
        match self.store.extras.get_mut(row).filter(|mind| mind.holds.contains(Holds::STEERING)) {
            Some(mind) => mind.keep_steering(steering),
            None => self.store.rows[row].set_steering(steering),
        }
    }

    /// Names the actor that the one in a row steers by, in its present state and after it.
    pub(crate) fn set_target(&mut self, row: usize, target: ActorId) {
        if let Some(mind) = self.store.extras.get_mut(row).filter(|mind| mind.holds.contains(Holds::STEERING))
        {
            mind.keep_steering(&Steering { target, ..mind.own_steering() });
        }
        let mover = &mut self.store.rows[row];
        mover.set_steering(&Steering { target, ..mover.steering() });
    }

    #[inline]
    pub(crate) fn owner(&self, row: usize) -> DefId {
        self.owners.get(row).copied().unwrap_or_default()
    }

    #[inline]
    pub(crate) fn set_owner(&mut self, row: usize, owner: DefId) {
        if self.owner(row) != owner {
            self.owners.resize(self.owners.len().max(row + 1), DefId::default());
            self.owners[row] = owner;
            while self.owners.pop_if(|last| last.is_null()).is_some() {}
        }
    }

    pub(crate) fn trim_strains(&mut self) {
        let idle =
            self.strains.as_rchunks::<16>().1.iter().rev().take_while(|some| **some == [0; 16]).count();
        self.strains.truncate(self.strains.len() - 16 * idle);
        while self.strains.pop_if(|last| *last == 0).is_some() {}
    }

    /// The rows of the living actors that belong to the encounter of a zone.
    pub(crate) fn owned_by(&self, encounter: DefId) -> impl Iterator<Item = usize> {
        let owned = self.owners.iter().enumerate().filter(move |(_, owner)| **owner == encounter);
        owned.map(|(row, _)| row).filter(|row| self.rows[*row].is_alive())
    }

    /// The row of an actor that exists and is not dead.
    #[inline]
    pub(crate) fn living(&self, id: ActorId) -> Option<usize> {
        self.find(id).filter(|row| self.rows[*row].is_alive())
    }

    /// An event that happens to the actor in a row, at its centre.
    #[inline(always)]
    pub(crate) fn about(&self, row: usize, event: Event) -> Event {
        let (mover, vitals) = (&self.rows[row], &self.vitals[row]);
        // The two sets of flags agree on these bits.
        let flags =
            EventFlags::from_bits_retain((mover.flags & (ActorFlags::PLAYER | ActorFlags::BOSS)).bits());
        let (target, target_user, target_def) = (mover.id, vitals.user, vitals.archetype);
        let (team, position, flags) = (mover.team.into(), mover.position, event.flags | flags);
        Event { target, target_user, target_def, team, position, flags, ..event }
    }

    /// Credit to the actor in a row.
    #[inline]
    pub(crate) fn blame(&self, row: usize) -> Blame {
        let Vitals { user, archetype, .. } = self.vitals[row];
        Blame { source: self.rows[row].id, source_user: user, source_def: archetype, ..Blame::default() }
    }

    pub(crate) fn read(&self, row: usize, dt: f32) -> Actor {
        let (mover, vitals, mind) = (&self.rows[row], &self.vitals[row], self.mind(row));
        Actor {
            id: mover.id,
            user: vitals.user,
            hp: vitals.hp,
            max_hp: vitals.max_hp,
            steering: mover.steering(),
            position: mover.position,
            velocity: mover.velocity,
            facing: self.facings[row],
            archetype: vitals.archetype,
            fields: Fields::empty(),
            flags: mover.flags,
            team: mover.team.into(),
            radius: mover.radius,
            speed: vitals.speed,
            mass: vitals.mass,
            contact_damage: vitals.contact_damage,
            armor: vitals.armor,
            damage_taken: vitals.damage_taken,
            magnet_radius: vitals.magnet_radius,
            motion: mover.motion(),
            phase: vitals.phase,
            wave: vitals.wave,
            state: mind.state,
            progress: mind.progress(0.0, dt),
            _non_exhaustive: (),
        }
    }
}
