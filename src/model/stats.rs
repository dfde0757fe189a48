//! Stats: the built-in ones, the bounds of each, and the formula that they all follow.

use bytemuck::{Pod, Zeroable};

use crate::base::check::{self, MAX_AMOUNT};
use crate::base::limits::{MAX_PARTS, MAX_SECONDS, MAX_STATS, UNLIMITED};
use crate::base::{DefId, DefKind, Result};

/// A stat's place among all those of a world: the built-in ones, and then the game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(pub(crate) usize);

/// The index of the first built-in stat. No name reaches it, so a later release can add more.
const FIRST_INDEX: usize = 1 << 23;

pub(crate) struct BuiltIn {
    pub(crate) name: &'static str,
    usual: StatDef,
    /// No file can widen its bounds past these.
    limits: [f64; 2],
}

/// Each line is a stat's constant and name, its base, its usual bounds and its limits. Their order is stored.
macro_rules! built_in {
    ($($slot:ident $name:literal $base:literal, $usual:expr, $limits:expr;)+) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Order { $($slot,)+ COUNT }

        impl Slot {
            $(pub(crate) const $slot: Self = Self(Order::$slot as usize);)+
        }

        pub(crate) static BUILT_IN: [BuiltIn; Order::COUNT as usize] = [$(BuiltIn {
            name: $name,
            usual: StatDef { base: $base, min: $usual[0], max: $usual[1] },
            limits: $limits,
        }),+];
    };
}

const SHARE: [f64; 2] = [0.0, 1.0];
const FACTOR: [f64; 2] = [0.0, 1e6];
const AMOUNT: [f64; 2] = [0.0, 0.999 * MAX_AMOUNT];
const COUNT: [f64; 2] = [0.0, (UNLIMITED - 1) as f64];

built_in! {
    DAMAGE "damage" 1.0, FACTOR, FACTOR;
    AREA "area" 1.0, [0.1, 100.0], [1e-3, 1e3];
    PROJECTILE_SPEED "projectile_speed" 1.0, [0.1, 100.0], [1e-3, 1e3];
    DURATION "duration" 1.0, [0.1, 100.0], [1e-3, 1e3];
    COOLDOWN "cooldown" 1.0, [0.01, 100.0], [1e-3, 1e3];
    KNOCKBACK "knockback" 1.0, FACTOR, FACTOR;
    AMOUNT "amount" 1.0, [1.0, 64.0], [1.0, MAX_PARTS as f64];
    PIERCE "pierce" 0.0, COUNT, COUNT;
    CRIT_CHANCE "crit_chance" 0.0, SHARE, SHARE;
    CRIT_FACTOR "crit_factor" 2.0, FACTOR, FACTOR;
    LIFE_STEAL "life_steal" 0.0, SHARE, FACTOR;
    MAX_HP "max_hp" 1.0, [1e-6, MAX_AMOUNT], [1e-6, MAX_AMOUNT];
    MOVE_SPEED "move_speed" 0.0, AMOUNT, AMOUNT;
    ARMOR "armor" 0.0, AMOUNT, AMOUNT;
    DAMAGE_TAKEN "damage_taken" 1.0, FACTOR, FACTOR;
    MAGNET "magnet" 0.0, AMOUNT, AMOUNT;
    SIZE "size" 0.0, AMOUNT, AMOUNT;
    DODGE "dodge" 0.0, SHARE, SHARE;
    RESISTANCE "resistance" 0.0, [-100.0, 1.0], [-1e6, 1.0];
    REGENERATION "regeneration" 0.0, AMOUNT, AMOUNT;
    LUCK "luck" 1.0, [0.0, 1e3], FACTOR;
    EXPERIENCE_GAIN "experience_gain" 1.0, FACTOR, FACTOR;
    REROLLS "rerolls" 0.0, COUNT, COUNT;
    SKIPS "skips" 0.0, COUNT, COUNT;
    BANISHES "banishes" 0.0, COUNT, COUNT;
}

/// How many stats a world can have.
pub(crate) const SLOTS: usize = Order::COUNT as usize + MAX_STATS as usize;

impl Slot {
    /// That of an id that the catalog has checked.
    #[inline]
    pub(crate) fn of(id: DefId) -> Self {
        Self(id.index().checked_sub(FIRST_INDEX).unwrap_or(BUILT_IN.len() + id.index()))
    }

    pub(crate) fn id(self) -> DefId {
        DefId::new(DefKind::STAT, self.0.checked_sub(BUILT_IN.len()).unwrap_or(FIRST_INDEX + self.0))
    }

    pub(crate) fn built_in() -> impl Iterator<Item = Self> + Clone {
        (0..BUILT_IN.len()).map(Self)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        BUILT_IN.iter().position(|stat| stat.name == name).map(Self)
    }

    /// The name of an id, if it is that of a built-in stat.
    pub(crate) fn name_of(id: DefId) -> Option<&'static str> {
        let index = id.index().checked_sub(FIRST_INDEX).filter(|_| id.kind() == DefKind::STAT)?;
        BUILT_IN.get(index).map(|stat| stat.name)
    }

    /// Whether an id is of a built-in stat that came after the first ones. A stored file may have a stat of its own by
    /// that name, so declaring the name makes a new stat.
    pub(crate) fn gives_way(id: DefId) -> bool {
        Self::name_of(id).is_some() && Self::of(id) > Self::BANISHES
    }

    /// Whether it multiplies numbers that differ from weapon to weapon. Its bounds are then those of the multiplier.
    pub(crate) fn is_multiplier(self) -> bool {
        self <= Self::KNOCKBACK
    }

    /// Whether it belongs to weapons, and not to the actor that holds them.
    pub(crate) fn is_of_weapons(self) -> bool {
        self <= Self::LIFE_STEAL
    }

    /// Whether it is a share from 0 to 1, for which "+10%" means a tenth more of the whole.
    pub(crate) fn is_share(self) -> bool {
        [Self::CRIT_CHANCE, Self::LIFE_STEAL, Self::DODGE, Self::RESISTANCE].contains(&self)
    }

    /// What it is unless a file says otherwise.
    pub(crate) fn usual(self) -> StatDef {
        BUILT_IN.get(self.0).map_or(StatDef::OWN, |stat| stat.usual)
    }
}

/// A stat's base and bounds.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct StatDef {
    pub(crate) base: f64,
    pub(crate) min: f64,
    pub(crate) max: f64,
}

impl StatDef {
    /// The defaults of a game's own stat.
    pub(crate) const OWN: Self = Self { base: 0.0, min: -MAX_AMOUNT, max: MAX_AMOUNT };

    pub(crate) fn check(&self, slot: Slot) -> Result<()> {
        let [low, high] = BUILT_IN.get(slot.0).map_or([-MAX_AMOUNT, MAX_AMOUNT], |stat| stat.limits);
        check::range("min", self.min, low, high)?;
        check::range("max", self.max, self.min, high)?;
        if slot.0 >= BUILT_IN.len() || slot == Slot::CRIT_FACTOR {
            return check::range("base", self.base, self.min, self.max);
        }
        let cause = "this stat starts from each actor or weapon: put it in the \"stats\" of an actor";
        check::that(self.base == slot.usual().base, "base", cause)
    }

    /// A value within the bounds. They never move a stat further than its base is.
    #[inline]
    pub(crate) fn bound(&self, value: f64, base: f64) -> f64 {
        value.clamp(self.min.min(base), self.max.max(base)) + 0.0
    }
}

/// All that changes one stat. Each part is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sum {
    pub(crate) flat: f64,
    pub(crate) percent: f64,
    pub(crate) factor: f64,
}

impl Sum {
    pub(crate) const NONE: Self = Self { flat: 0.0, percent: 0.0, factor: 1.0 };

    /// Percents that take away more than all leave nothing.
    #[inline]
    pub(crate) fn multiplier(&self) -> f64 {
        (1.0 + self.percent).max(0.0) * self.factor
    }
}

/// A change to one of a weapon's numbers.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Term {
    pub(crate) flat: f64,
    pub(crate) times: f64,
}

impl Term {
    pub(crate) const NONE: Self = Self { flat: 0.0, times: 1.0 };

    /// A number with this change. One that is 0 has a meaning of its own, such as harmless or for ever, and keeps it.
    #[inline]
    pub(crate) fn on(&self, number: f32, low: f32, high: f32) -> f32 {
        match number {
            0.0 => 0.0,
            _ => {
                ((f64::from(number) + self.flat) * self.times).clamp(low.min(number).into(), high.into())
                    as f32
                    + 0.0
            }
        }
    }

    pub(crate) fn on_damage(&self, damage: f32) -> f32 {
        self.on(damage, 0.0, AMOUNT[1] as f32)
    }

    /// It is never cut below `least`, unless it was less already.
    pub(crate) fn on_seconds(&self, seconds: f32, least: f32) -> f32 {
        self.on(seconds, least, MAX_SECONDS as f32)
    }

    /// The change without its flat part, for numbers of another size than the one that it was meant for.
    #[inline]
    pub(crate) fn scaling(&self) -> Self {
        Self { flat: 0.0, ..*self }
    }
}
