//! The steps that change and read builds, and the stats that other steps act with.

use super::run::Run;
use crate::base::check::MAX_AMOUNT;
use crate::base::limits::{MAX_RANKS, MAX_SECONDS};
use crate::base::{DefId, DefKind};
use crate::model::programs::{Code, Op, Property, Whom};
use crate::model::stats::Slot;
use crate::rules::stats::{experience, modifiers, offers};
use crate::state::builds::Giver;
use crate::state::powers::{Power, PowerId};
use crate::state::{Gift, Thing};

impl Run<'_> {
    /// The stats that a step uses a weapon with. What was fired keeps its own, and an actor has those of the moment.
    pub(super) fn power_for(&mut self, weapon: DefId) -> PowerId {
        match self.owners_power(weapon) {
            id @ 1.. if self.strand.context.def.kind() == DefKind::MODIFIER => {
                self.state.keep_power(&Power { is_echo: 1, ..*self.state.builds.powers.get(id) })
            }
            id => id,
        }
    }

    fn owners_power(&mut self, weapon: DefId) -> PowerId {
        let context = &self.strand.context;
        let is_fired = matches!(context.def.kind(), DefKind::PROJECTILE | DefKind::AREA | DefKind::EMITTER);
        if !self.state.builds.are_used() || is_fired || context.is_lent != 0 {
            return context.power;
        }
        let Some(row) = self.state.actors.find(context.blame.source) else { return context.power };
        self.charge_for_stats(row);
        self.state.power_for(row, weapon)
    }

    fn charge_for_stats(&mut self, row: usize) {
        let builds = &self.catalog.builds;
        let changes: usize =
            self.state.held_by(row).map(|held| 1 + builds.modifier(held.modifier).changes.len()).sum();
        self.charge(8 + changes * (1 + builds.sources().len()));
    }

    /// The row of the actor that a step reads the build of. A shot stands for the one that fired it.
    fn builder(&mut self, whom: Whom) -> Option<usize> {
        match self.thing(whom) {
            Some(Thing::Actor(row)) => Some(row),
            _ => self.state.actors.find(self.strand.context.blame.source).filter(|_| whom == Whom::OWN),
        }
    }

    #[inline(never)]
    pub(super) fn read_build(&mut self, op: &Op) -> f64 {
        let Some(row) = self.builder(op.whom) else { return 0.0 };
        self.charge_for_stats(row);
        match op.code {
            Code::STAT => self.state.sheet(row).value(Slot::of(op.def())),
            _ => {
                let context = &self.strand.context;
                let modifier = if op.def().is_null() { context.def } else { op.def() };
                // The event of its own end says what it had.
                let last =
                    if op.def().is_null() && context.weapon == modifier { context.amount } else { 0.0 };
                self.state.held(row, modifier).map_or(last, |held| held.rank.into())
            }
        }
    }

    pub(super) fn read_level(&mut self, whom: Whom) -> f64 {
        self.builder(whom).map_or(0, |row| self.state.level_of(row)).into()
    }

    /// What a step must write as a base, so that `max_hp + 1` adds 1 whatever the stats are.
    pub(super) fn without_stats(&mut self, op: &Op, thing: Thing, value: f64) -> f64 {
        let slot = match Property(op.index) {
            Property::MAX_HP => Slot::MAX_HP,
            Property::RADIUS => Slot::SIZE,
            Property::DAMAGE => Slot::DAMAGE,
            Property::ARMOR => Slot::ARMOR,
            Property::DAMAGE_TAKEN => Slot::DAMAGE_TAKEN,
            _ => return value,
        };
        match thing {
            Thing::Actor(row) if op.is_exact(0) && self.state.actors.link(row) != 0 => {
                self.charge_for_stats(row);
                let sum = self.state.sheet(row).sum(slot, DefId::default(), 1);
                Some(value / sum.multiplier() - sum.flat).filter(|base| base.is_finite()).unwrap_or(value)
            }
            _ => value,
        }
    }

    #[inline(never)]
    pub(super) fn grant(&mut self, op: &Op) {
        let ([first, seconds], thing) = (self.operands(op), self.thing(op.whom));
        let Some(Thing::Actor(row)) =
            thing.filter(|thing| op.code == Code::REVOKE || self.state.is_whole(*thing))
        else {
            return;
        };
        self.charge_for_stats(row);
        self.charge(128);
        let ranks = |usual: u32| first.map_or(usual, |ranks| ranks as u32).min(MAX_RANKS) as i32;
        match op.code {
            Code::EXPERIENCE => {
                let before = self.read_level(op.whom);
                experience::gain(self.state, row, first.unwrap_or(0.0).clamp(0.0, MAX_AMOUNT));
                let gained = self.read_level(op.whom) - before;
                self.charge(16 * gained as usize);
            }
            Code::OFFER => offers::queue(self.state, row, op.def(), 1),
            _ => {
                let (context, power) = (self.strand.context, self.power_for(op.def()));
                let gift = Gift {
                    ranks: if op.code == Code::GRANT { ranks(1) } else { -ranks(MAX_RANKS) },
                    seconds: seconds.unwrap_or(0.0).clamp(0.0, MAX_SECONDS.into()) as f32,
                    giver: Giver { blame: self.credit(), power, side: context.figure.team + 1 },
                    ..Gift::new(self.state.actors.rows[row].id, op.def())
                };
                modifiers::give(self.state, &gift);
            }
        }
    }
}
