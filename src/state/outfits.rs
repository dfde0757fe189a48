//! Gives actors their builds, and keeps their numbers in step with them.

use super::State;
use super::builds::{Bases, Build, Held};
use super::powers::{Power, PowerId};
use super::sheets::Sheet;
use crate::base::limits::MAX_RADIUS;
use crate::base::{ActorId, DefId};
use crate::model::defs::{AreaDef, AreaKind, Fields};
use crate::model::programs::Hooks;
use crate::model::rows::Actor;
use crate::model::stats::{Slot, Sum};

/// Powers are tidied this often, in ticks, once there are more than a few.
const TIDYING: u64 = 64;
const FEW_POWERS: usize = 256;

impl State {
    /// The build of the actor in a row, if it has one.
    #[inline]
    pub(crate) fn build(&self, row: usize) -> Option<&Build> {
        self.builds.rows.get((self.actors.link(row) as usize).wrapping_sub(1))
    }

    /// The index of its build, which it is given if it has none.
    pub(crate) fn build_index(&mut self, row: usize) -> usize {
        if self.actors.link(row) == 0 {
            let (actor, bases) = (self.actors.rows[row].id, self.numbers(row));
            let build = Build {
                actor,
                bases,
                next_end: u64::MAX,
                luck: 1.0,
                experience_gain: 1.0,
                pace: 1.0,
                ..Build::default()
            };
            self.builds.rows.push(build);
            self.actors.set_link(row, self.builds.rows.len() as u32);
        }
        self.actors.link(row) as usize - 1
    }

    pub(crate) fn build_mut(&mut self, row: usize) -> &mut Build {
        let index = self.build_index(row);
        &mut self.builds.rows[index]
    }

    /// The level of the actor in a row.
    pub(crate) fn level_of(&self, row: usize) -> u32 {
        1 + self.build(row).map_or(0, |build| build.levels)
    }

    /// It is 1 for an actor that is gone.
    pub(crate) fn luck_of(&self, actor: ActorId) -> f32 {
        self.actors.find(actor).and_then(|row| self.build(row)).map_or(1.0, |build| build.luck)
    }

    /// Its numbers as they are now.
    fn numbers(&self, row: usize) -> Bases {
        let (vitals, radius) = (&self.actors.vitals[row], self.actors.rows[row].radius);
        Bases {
            max_hp: vitals.max_hp,
            speed: vitals.speed,
            armor: vitals.armor,
            damage_taken: vitals.damage_taken,
            magnet_radius: vitals.magnet_radius,
            radius,
            contact_damage: vitals.contact_damage,
        }
    }

    pub(crate) fn held_by(&self, row: usize) -> impl Iterator<Item = &Held> + Clone {
        self.build(row).into_iter().flat_map(|build| self.builds.held_by(build))
    }

    pub(crate) fn held(&self, row: usize, modifier: DefId) -> Option<&Held> {
        self.held_by(row).find(|held| held.modifier == modifier)
    }

    pub(crate) fn sheet(&self, row: usize) -> Sheet<'_> {
        let (origin, bases) =
            self.build(row).map_or_else(|| (DefId::default(), self.numbers(row)), |it| (it.origin, it.bases));
        let own = (self.actors.vitals[row].archetype, origin, bases);
        Sheet::new(&self.catalog, own, &mut self.held_by(row).map(Held::ranked))
    }

    /// The stats that the actor in a row has for a weapon now.
    #[inline]
    pub(crate) fn power_for(&mut self, row: usize, weapon: DefId) -> PowerId {
        if self.actors.link(row) == 0 { 0 } else { self.work_out_power(row, weapon) }
    }

    #[inline(never)]
    fn work_out_power(&mut self, row: usize, weapon: DefId) -> PowerId {
        let power = self.sheet(row).power(weapon);
        self.keep_power(&power)
    }

    pub(crate) fn keep_power(&mut self, power: &Power) -> PowerId {
        let id = self.builds.powers.find_or_add(power);
        self.shed_note(id.is_none());
        id.unwrap_or(0)
    }

    /// The stats of the volley or the hit that is in hand.
    #[inline]
    pub(crate) fn power(&self) -> &Power {
        self.builds.powers.get(self.actions.power)
    }

    /// A length of a weapon with some stats, other than its radius.
    #[inline]
    pub(crate) fn widened(&self, power: PowerId, length: f32) -> f32 {
        let (area, scale) = (self.builds.powers.get(power).term(Slot::AREA).scaling(), self.scale().0);
        if power == 0 { length } else { area.on(length, scale / 128.0, MAX_RADIUS as f32 * scale) }
    }

    /// The archetype of the area in a row, with the width that its stats give it.
    #[inline]
    pub(crate) fn area_def(&self, row: usize) -> AreaDef {
        let def = self.catalog.tables.areas[self.areas.rows[row].blame.weapon];
        AreaDef { width: self.widened(self.areas.link(row), def.width), ..def }
    }

    /// That width, if its shape has one.
    pub(crate) fn area_width(&self, row: usize) -> f32 {
        let def = self.area_def(row);
        if matches!(def.shape, AreaKind::RING | AreaKind::BEAM) { def.width } else { 0.0 }
    }

    /// Puts in a modifier, in place of the one of its kind that its actor holds. With rank 0, it takes that out.
    pub(crate) fn hold(&mut self, row: usize, held: &Held) {
        let (index, builds) = (self.build_index(row), &mut self.builds);
        let (link, end) = (*builds.link_to(index, held.modifier), builds.held.len() as u32 + 1);
        let place =
            (link as usize).checked_sub(1).filter(|place| builds.held[*place].modifier == held.modifier);
        match (place, held.rank) {
            (None, 0) => {}
            (None, _) => {
                *builds.link_to(index, held.modifier) = end;
                builds.held.push(Held { next: link, ..*held });
            }
            (Some(place), 1..) => builds.held[place] = Held { next: builds.held[place].next, ..*held },
            (Some(place), 0) => {
                *builds.link_to(index, held.modifier) = builds.held[place].next;
                let last = builds.held[builds.held.len() - 1];
                if let Some(owner) = self.actors.find(last.actor).filter(|_| link + 1 != end) {
                    *builds.link_to(self.actors.link(owner) as usize - 1, last.modifier) = link;
                }
                builds.held.swap_remove(place);
            }
        }
    }

    /// Works out all that follows from an actor's modifiers. Its share of health stays as it is.
    pub(crate) fn settle_build(&mut self, row: usize) {
        let Some(mut build) = self.build(row).copied() else { return };
        let (sheet, scale, mut sums) =
            (self.sheet(row), self.scale(), [Sum::NONE; Slot::EXPERIENCE_GAIN.0 + 1]);
        sheet.add_up(&mut sums, Slot(0), DefId::default(), 0);
        let value = |slot: Slot| sheet.result(slot, &sums[slot.0]);
        let within = |slot: Slot, low: f32, high: f32| value(slot).clamp(low.into(), high.into()) as f32;
        let power = sheet.power(DefId::default());
        let numbers = Actor {
            fields: Fields::STATS,
            max_hp: value(Slot::MAX_HP),
            speed: within(Slot::MOVE_SPEED, 0.0, scale.max_speed()),
            armor: value(Slot::ARMOR) as f32,
            damage_taken: value(Slot::DAMAGE_TAKEN) as f32,
            magnet_radius: within(Slot::MAGNET, 0.0, 2.0 * scale.max_coordinate()),
            radius: within(Slot::SIZE, scale.0 / 128.0, MAX_RADIUS as f32 * scale.0),
            contact_damage: power.term(Slot::DAMAGE).on_damage(build.bases.contact_damage),
            ..Actor::default()
        };
        (build.dodge, build.regeneration) = (value(Slot::DODGE) as f32, value(Slot::REGENERATION) as f32);
        (build.luck, build.experience_gain) = (value(Slot::LUCK) as f32, value(Slot::EXPERIENCE_GAIN));
        build.pace = match build.bases.speed {
            0.0 => sums[Slot::MOVE_SPEED.0].multiplier(),
            base => f64::from(numbers.speed) / f64::from(base),
        }
        .min(1e6);
        (build.next_end, build.tags, build.resists, build.hooks) = (u64::MAX, 0, 0, Hooks::empty());
        sheet.each(&sheet.subject(DefId::default()), |change, _| build.resists |= change.against);
        for held in self.held_by(row) {
            build.next_end = build.next_end.min(held.ends_at);
            build.tags |= self.tags_of(held.modifier);
            build.hooks |= self.catalog.programs.hooks(held.modifier);
        }
        build.power = self.keep_power(&power);
        *self.build_mut(row) = build;
        let due = if build.regeneration > 0.0 { 0 } else { build.next_end };
        self.builds.quiet_until = self.builds.quiet_until.min(due);
        let vitals = &mut self.actors.vitals[row];
        if numbers.max_hp != vitals.max_hp && vitals.hp > 0.0 {
            vitals.hp = (vitals.hp / vitals.max_hp * numbers.max_hp).max(1e-9);
        }
        let is_same_size = numbers.radius == self.actors.rows[row].radius;
        let fields = if is_same_size { numbers.fields - Fields::RADIUS } else { numbers.fields };
        self.write_actor(row, &Actor { fields, ..numbers });
    }

    /// Takes the numbers that a row names as an actor's bases, but for those that only say what it has now.
    pub(super) fn rebase(&mut self, row: usize, change: &Actor) {
        let (now, hp, fields) = (self.numbers(row), self.actors.vitals[row].hp, change.fields);
        let bases = &mut self.build_mut(row).bases;
        if fields.contains(Fields::MAX_HP) && change.max_hp != now.max_hp {
            bases.max_hp = change.max_hp;
        }
        for (field, base, new, old) in [
            (Fields::SPEED, &mut bases.speed, change.speed, now.speed),
            (Fields::ARMOR, &mut bases.armor, change.armor, now.armor),
            (Fields::DAMAGE_TAKEN, &mut bases.damage_taken, change.damage_taken, now.damage_taken),
            (Fields::MAGNET_RADIUS, &mut bases.magnet_radius, change.magnet_radius, now.magnet_radius),
            (Fields::RADIUS, &mut bases.radius, change.radius, now.radius),
            (Fields::DAMAGE, &mut bases.contact_damage, change.contact_damage, now.contact_damage),
        ] {
            *base = if fields.contains(field) && new != old { new } else { *base };
        }
        self.settle_build(row);
        self.actors.vitals[row].hp = hp;
    }

    /// Drops a build that has nothing left in it.
    pub(crate) fn tidy_build(&mut self, row: usize) {
        let is_bare = |build: &Build| {
            let Build { first, levels, has_heirs, used, .. } = *build;
            (first | levels | has_heirs, used, build.experience) == (0, [0; 3], 0.0)
                && build.origin.is_null()
                && build.patron.is_null()
        };
        if self.build(row).is_some_and(is_bare)
            && self.catalog.builds.innate(self.actors.vitals[row].archetype).is_none()
            && self.builds.offers_of(self.actors.rows[row].id).is_empty()
        {
            self.drop_build(row);
        }
    }

    /// Forgets the build of an actor, with its modifiers and offers.
    #[inline(never)]
    pub(super) fn drop_build(&mut self, row: usize) {
        while let Some(held) = { self.held_by(row).next().copied() } {
            self.hold(row, &Held { rank: 0, ..held });
        }
        let (index, builds) = (self.build_index(row), &mut self.builds);
        builds.offers.drain(builds.offers_of(self.actors.rows[row].id));
        builds.rows.swap_remove(index);
        self.actors.set_link(row, 0);
        if let Some(moved) = builds.rows.get(index).and_then(|build| self.actors.find(build.actor)) {
            self.actors.set_link(moved, index as u32 + 1);
        }
    }

    /// Visits the id of each power that anything has.
    pub(crate) fn each_power(&mut self, visit: &mut dyn FnMut(&mut PowerId)) {
        self.projectiles.links.iter_mut().chain(&mut self.areas.links).for_each(&mut *visit);
        self.statuses.iter_mut().flat_map(|status| &mut status.burns).for_each(|burn| visit(&mut burn.power));
        self.strands.rows.iter_mut().for_each(|strand| visit(&mut strand.context.power));
        self.builds.rows.iter_mut().for_each(|build| visit(&mut build.power));
        self.builds.held.iter_mut().for_each(|held| visit(&mut held.giver.power));
    }

    /// Now and then, drops the powers that nothing has any more. No action may be waiting.
    pub(crate) fn tidy_powers(&mut self) {
        if self.builds.powers.rows.len() <= FEW_POWERS || !self.now().is_multiple_of(TIDYING) {
            return;
        }
        let mut powers = std::mem::take(&mut self.builds.powers);
        let (moves, mut count) = (&mut powers.moves, 0);
        moves.clear();
        moves.resize(powers.rows.len() + 1, 0);
        self.each_power(&mut |id| {
            moves.get_mut(*id as usize).into_iter().for_each(|mark| *mark = (*id != 0).into())
        });
        let mut marks = moves[1..].iter_mut();
        powers.rows.retain(|_| {
            marks
                .next()
                .filter(|mark| **mark != 0)
                .map(|mark| (*mark, count) = (count + 1, count + 1))
                .is_some()
        });
        self.each_power(&mut |id| *id = moves.get(*id as usize).copied().unwrap_or(0));
        powers.reindex();
        self.builds.powers = powers;
    }
}
