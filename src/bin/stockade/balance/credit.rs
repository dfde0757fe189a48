//! Shares out the players' damage among their upgrades.
//!
//! Those that multiply a weapon's damage in a second get what they add to it, in proportion to the logarithms of their
//! multipliers. The rest goes to the one that grants the weapon. Emitters that fire the same thing share its hits
//! by their damage in a second.

use std::collections::{BTreeMap, BTreeSet};

use stockade::{ActorFlags, ActorId, DefId, DefKind, Event, EventFlags, EventKind, StatChange, World};

use crate::lint::Reach;
use crate::report::Result;

/// Upgrades, each with its share of a hit.
type Split = Vec<(DefId, f64)>;

pub struct Credit<'a> {
    reach: &'a Reach,
    reached: BTreeMap<DefId, BTreeSet<DefId>>,
    /// The player that each summoned actor fights for, and what that summoned.
    summons: BTreeMap<ActorId, (ActorId, DefId)>,
    /// By player and weapon, for as long as the players' modifiers stay as they are.
    splits: BTreeMap<(ActorId, DefId), Split>,
    dealt: f64,
    earned: BTreeMap<DefId, f64>,
}

/// An emitter's damage in a second if all its shots land: as it is, and after some changes.
fn rates(world: &World, player: ActorId, emitter: DefId, changes: &[StatChange]) -> Result<[f64; 2]> {
    let both = |name: &str| -> Result<[f64; 2]> {
        let stat = world.find(DefKind::STAT, name)?;
        let change = changes.iter().find(|change| (change.stat, change.weapon) == (stat, emitter));
        let now = world.stat(player, stat, emitter)?.value;
        Ok([now, change.map_or(now, |change| change.after)])
    };
    let (damage, amount, cooldown) = (both("damage")?, both("amount")?, both("cooldown")?);
    let (chance, factor) = (both("crit_chance")?, both("crit_factor")?);
    let rate = |at: usize| {
        damage[at].max(1e-9) * amount[at] * (1.0 + chance[at] * (factor[at] - 1.0)) / cooldown[at].max(1e-9)
    };
    Ok([0, 1].map(rate))
}

impl<'a> Credit<'a> {
    pub fn new(reach: &'a Reach) -> Self {
        let (reached, summons, splits, dealt, earned) = Default::default();
        Self { reach, reached, summons, splits, dealt, earned }
    }

    /// All that the players dealt, and each upgrade's part of it.
    pub fn into_sums(self) -> (f64, BTreeMap<DefId, f64>) {
        (self.dealt, self.earned)
    }

    pub fn follow(&mut self, world: &World, events: &[Event]) -> Result<()> {
        let players: Vec<ActorId> = world.list_actors(u32::MAX, ActorFlags::PLAYER).collect();
        for event in events {
            let means = if event.kind == EventKind::SPAWNED { event.target_def } else { event.weapon };
            let own = players.contains(&event.source).then_some((event.source, means));
            let (party, is_on_player) = (
                own.or_else(|| self.summons.get(&event.source).copied()),
                event.flags.contains(EventFlags::PLAYER),
            );
            match (event.kind, party) {
                (EventKind::MODIFIER_CHANGED, _) if is_on_player => self.splits.clear(),
                (EventKind::SPAWNED, Some(party)) => _ = self.summons.insert(event.target, party),
                (EventKind::HIT, Some(party)) if !is_on_player => {
                    if !self.splits.contains_key(&party) {
                        let split = self.split(world, party)?;
                        self.splits.insert(party, split);
                    }
                    self.dealt += event.amount;
                    for (upgrade, share) in &self.splits[&party] {
                        *self.earned.entry(*upgrade).or_default() += share * event.amount;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn leads_to(&mut self, from: DefId, to: DefId) -> bool {
        self.reached.entry(from).or_insert_with(|| self.reach.from(from)).contains(&to)
    }

    fn split(&mut self, world: &World, (player, means): (ActorId, DefId)) -> Result<Split> {
        let (Ok(held), Ok(own)) = (world.modifiers(player), world.equipment(player)) else {
            return Ok(Vec::new());
        };
        let held: Vec<DefId> = held.map(|held| held.modifier).collect();
        let (mut split, mut whole) = (Split::new(), 0.0);
        for emitter in own.map(|own| own.emitter) {
            if self.leads_to(emitter, means) {
                let [rate, _] = rates(world, player, emitter, &[])?;
                let shares = self.split_emitter(world, player, &held, emitter)?;
                split.extend(shares.into_iter().map(|(upgrade, share)| (upgrade, share * rate)));
                whole += rate;
            }
        }
        Ok(match whole > 0.0 {
            true => split.into_iter().map(|(upgrade, part)| (upgrade, part / whole)).collect(),
            false => self.owner(&held, means).map(|owner| (owner, 1.0)).into_iter().collect(),
        })
    }

    fn owner(&mut self, held: &[DefId], means: DefId) -> Option<DefId> {
        held.iter().copied().find(|held| self.leads_to(*held, means))
    }

    fn split_emitter(
        &mut self,
        world: &World,
        player: ActorId,
        held: &[DefId],
        emitter: DefId,
    ) -> Result<Split> {
        let mut logs = Split::new();
        for upgrade in held.iter().copied() {
            let [with, without] =
                rates(world, player, emitter, &world.preview_modifier(player, upgrade, i32::MIN)?)?;
            logs.extend((without > 0.0 && without < with).then(|| (upgrade, (with / without).ln())));
        }
        let sum: f64 = logs.iter().map(|(_, log)| log).sum();
        let plain = (-sum).exp();
        let added = logs.into_iter().map(|(upgrade, log)| (upgrade, (1.0 - plain) * log / sum));
        Ok(added.chain(self.owner(held, emitter).map(|owner| (owner, plain))).collect())
    }
}
