//! Behaviours as they are compiled: the script, triggers, states and tags of one definition.

mod ops;

use bitflags::bitflags;
use bytemuck::{Pod, Zeroable};

pub(crate) use self::ops::{Code, NOTHING, Op, Property, Whom, is_true, storable};
use super::defs::names::Names;
use super::defs::{ActorFlags, Steering};
use crate::base::limits::{MAX_ARGUMENTS, MAX_EMITTERS, MAX_STATES, MAX_TRIGGERS};
use crate::base::{DefId, DefKind, Result, check};

bitflags! {
    /// What sets a trigger off. The last few are other things that a program has.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub(crate) struct Hooks: u32 {
        const SPAWN = 1;
        const HIT = 1 << 1;
        const KILL = 1 << 2;
        const HURT = 1 << 3;
        const DEATH = 1 << 4;
        const EXPIRY = 1 << 5;
        const BOUNCE = 1 << 6;
        const PICKUP = 1 << 7;
        const SIGNAL = 1 << 8;
        const PHASE = 1 << 9;
        const GRAZE = 1 << 10;
        const PARRY = 1 << 11;
        const FIRE = 1 << 12;
        const ENTER = 1 << 13;
        const LEAVE = 1 << 14;
        const TOUCH = 1 << 15;
        const PULSE = 1 << 16;
        const BLOCK = 1 << 17;
        const HEAL = 1 << 18;
        const RELOAD = 1 << 19;
        const WON = 1 << 20;
        const CRIT = 1 << 21;
        const DODGE = 1 << 22;
        const LEVEL = 1 << 23;
        const GAIN = 1 << 24;
        const LOSE = 1 << 25;
        const SCRIPT = 1 << 28;
        const STATES = 1 << 29;
        const IGNORES = 1 << 30;
        /// Those that a weapon's hit sets off.
        const STRIKE = Self::HIT.bits() | Self::CRIT.bits() | Self::KILL.bits();
        /// Those that need something done as their owner appears.
        const START = Self::SPAWN.bits() | Self::SCRIPT.bits() | Self::STATES.bits();
    }
}

/// The most parameters, variables and counts of loops that one script has at a time.
pub(crate) const MAX_LOCALS: usize = 64;

/// The tags that need no declaring. Each has the bit of its place here, and declared ones follow.
pub(crate) const BUILT_IN_TAGS: [&str; 4] = ["all", "player", "boss", "flyer"];

/// The bit of a declared tag, as a set.
pub(crate) fn tag_bits(tag: DefId) -> u64 {
    1 << ((BUILT_IN_TAGS.len() + tag.index()) % 64)
}

/// What a program has one of.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Head {
    pub(crate) tags: u64,
    /// Its hits pass over actors with any of these tags.
    pub(crate) ignores: u64,
    /// Where its script begins. A routine that is absent begins at 0, where every program has a `RETURN`.
    pub(crate) script: u32,
    pub(crate) params: u32,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Trigger {
    pub(crate) on: Hooks,
    /// A bit for each cause that it accepts, or 0 for any.
    pub(crate) causes: u32,
    /// The signal that it waits for, or null for any.
    pub(crate) signal: DefId,
    /// The state that it belongs to, or null.
    pub(crate) state: DefId,
    pub(crate) routine: u32,
}

/// When a condition may hold, so that it need not be worked out the rest of the time. It always is in a stun.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Watch {
    /// With the target nearer than this.
    pub(crate) near: f32,
    /// With its distance above one over this.
    pub(crate) far: f32,
    /// With the share of health below this.
    pub(crate) health: f32,
    /// With the seconds in the state above one over this.
    pub(crate) time: f32,
}

impl Watch {
    pub(crate) const NEVER: Self = Self { near: 0.0, far: 0.0, health: 0.0, time: 0.0 };
    pub(crate) const ALWAYS: Self = Self { health: 2.0, ..Self::NEVER };

    pub(crate) fn or(self, other: Self) -> Self {
        let (near, far) = (self.near.max(other.near), self.far.max(other.far));
        Self { near, far, health: self.health.max(other.health), time: self.time.max(other.time) }
    }
}

bitflags! {
    /// What a state takes over while it lasts.
    #[repr(transparent)]
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
    pub(crate) struct Holds: u32 {
        const STEERING = 1;
        /// It moves along a line of its own, in place of steering by anything.
        const FORWARD = 2;
        const SPEED = 4;
        const AGILITY = 8;
    }
}

/// One state of an archetype.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct StateDef {
    pub(crate) steering: Steering,
    pub(crate) tags: u64,
    pub(crate) name: DefId,
    pub(crate) holds: Holds,
    pub(crate) agility: f32,
    pub(crate) set: ActorFlags,
    pub(crate) cleared: ActorFlags,
    /// A bit for each of its program's emitters that runs in it.
    pub(crate) emitters: u32,
    pub(crate) watch: Watch,
    /// The routines that run as it is entered, when its watch goes off, and when its time is up.
    pub(crate) entry: u32,
    pub(crate) exits: u32,
    pub(crate) timeout: u32,
    pub(crate) reserved: u32,
}

impl StateDef {
    /// The flags that a state can set or clear.
    pub(crate) const FLAGS: ActorFlags = ActorFlags::FLYER
        .union(ActorFlags::NO_KNOCKBACK)
        .union(ActorFlags::NO_STUN)
        .union(ActorFlags::INVULNERABLE)
        .union(ActorFlags::GHOST);

    pub(crate) fn check(&self, names: &Names) -> Result<()> {
        names.check("name", self.name, &[DefKind::STATE])?;
        self.steering.check_in_definition(names.scale())?;
        check::bits("holds", self.holds.bits(), Holds::all().bits())?;
        check::factor("agility", self.agility)?;
        check::bits("flags", (self.set | self.cleared).bits(), Self::FLAGS.bits())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Program {
    pub(crate) head: Head,
    pub(crate) code: Vec<Op>,
    pub(crate) triggers: Vec<Trigger>,
    /// An actor starts in the first.
    pub(crate) states: Vec<StateDef>,
    /// Those that run only in the states that list them.
    pub(crate) emitters: Vec<DefId>,
}

impl Program {
    fn hooks(&self) -> Hooks {
        let mut hooks = self.triggers.iter().fold(Hooks::empty(), |all, trigger| all | trigger.on);
        hooks.set(Hooks::SCRIPT, self.head.script != 0);
        hooks.set(Hooks::STATES, !self.states.is_empty());
        hooks.set(Hooks::IGNORES, self.head.ignores != 0);
        hooks
    }

    /// Whatever passes this is safe to run. A jump may lead anywhere: outside the code, it ends its strand.
    pub(crate) fn check(&self, names: &Names) -> Result<()> {
        check::limit("parameters", self.head.params as usize, MAX_ARGUMENTS)?;
        check::limit("triggers", self.triggers.len(), MAX_TRIGGERS)?;
        check::limit("states", self.states.len(), MAX_STATES)?;
        check::limit("emitters", self.emitters.len(), MAX_EMITTERS)?;
        check::rows(&self.states, |state| state.check(names))?;
        check::rows(&self.code, |op| {
            let reads = matches!(op.code, Code::READ | Code::WRITE);
            let is_known =
                op.code.is_known() && op.whom.is_known() && (!reads || Property(op.index).is_known());
            check::that(is_known, "step", "is unknown to this library")?;
            match op.code.kinds() {
                [] => Ok(()),
                _ if op.code == Code::DROP => names.check_choice("drop", op.def(), DefKind::PICKUP),
                _ if op.code == Code::GRANT => names.check_choice("grant", op.def(), DefKind::MODIFIER),
                kinds if op.code == Code::RANK => names.check_optional("rank", op.def(), kinds),
                kinds if op.code == Code::ORIGIN => names.check_optional("at", op.def(), kinds),
                kinds => names.check("step", op.def(), kinds),
            }
        })
    }
}

/// The program of each definition that has one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Programs {
    /// By kind, then by index. Each list ends with the last that has one.
    kinds: [Vec<(Hooks, Option<Box<Program>>)>; DefKind::MODIFIER.0 as usize + 1],
    /// The hooks that any has had.
    any: Hooks,
    /// Those that any modifier has had.
    held: Hooks,
}

impl Programs {
    /// The kinds of definition that can have one.
    pub(crate) const KINDS: [DefKind; 10] = [
        DefKind::ACTOR,
        DefKind::PROJECTILE,
        DefKind::AREA,
        DefKind::EMITTER,
        DefKind::PICKUP,
        DefKind::TILE,
        DefKind::PLACE,
        DefKind::SCRIPT,
        DefKind::EFFECT,
        DefKind::MODIFIER,
    ];

    #[inline(always)]
    fn entry(&self, id: DefId) -> Option<&(Hooks, Option<Box<Program>>)> {
        self.kinds.get(id.kind().0 as usize)?.get(id.index())
    }

    #[inline]
    pub(crate) fn get(&self, id: DefId) -> Option<&Program> {
        self.entry(id)?.1.as_deref()
    }

    /// False if no program has any of some hooks.
    #[inline(always)]
    pub(crate) fn may_have(&self, hooks: Hooks) -> bool {
        self.any.intersects(hooks)
    }

    pub(crate) fn hooks(&self, id: DefId) -> Hooks {
        self.entry(id).map_or(Hooks::empty(), |entry| entry.0)
    }

    /// False if no modifier has any of them.
    #[inline(always)]
    pub(crate) fn may_be_held(&self, hooks: Hooks) -> bool {
        self.held.intersects(hooks)
    }

    /// The tags of a definition, which for a tag is itself. Everything has the first.
    pub(crate) fn tags(&self, id: DefId) -> u64 {
        1 | if id.kind() == DefKind::TAG {
            tag_bits(id)
        } else {
            self.get(id).map_or(0, |program| program.head.tags)
        }
    }

    #[inline(always)]
    pub(crate) fn has(&self, id: DefId, hooks: Hooks) -> bool {
        self.may_have(hooks) && self.entry(id).is_some_and(|entry| entry.0.intersects(hooks))
    }

    /// Gives a definition of one of `KINDS` its program, or takes that away.
    pub(super) fn set(&mut self, id: DefId, program: Option<Program>) {
        let (list, hooks) =
            (&mut self.kinds[id.kind().0 as usize], program.as_ref().map_or(Hooks::empty(), Program::hooks));
        if program.is_some() || id.index() < list.len() {
            list.resize(list.len().max(id.index() + 1), Default::default());
            list[id.index()] = (hooks, program.map(Box::new));
            self.any |= hooks;
            self.held |= if id.kind() == DefKind::MODIFIER { hooks } else { Hooks::empty() };
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (DefId, &Program)> {
        (0..).zip(&self.kinds).flat_map(|(kind, list)| {
            let entries = list.iter().enumerate();
            entries.filter_map(move |(index, entry)| {
                Some((DefId::new(DefKind(kind), index), entry.1.as_deref()?))
            })
        })
    }
}
