//! Things of any kind as scripts see them, and setting off their triggers.

use glam::Vec2;

use super::State;
use super::actions::{Action, Occasion};
use super::builds::Held;
use super::powers::PowerId;
use super::sheets::Subject;
use super::strands::{Context, Figure};
use super::things::{Area, Blame, Projectile, Thing};
use crate::base::id::Id;
use crate::base::limits::MAX_TEAMS;
use crate::base::math::vector::unit;
use crate::base::{ActorId, AreaId, DefId, DefKind, PickupId, ProjectileId, TerrainId};
use crate::model::defs::ActorFlags;
use crate::model::programs::{Holds, Hooks};
use crate::model::rows::{CauseKind, Event};

/// The team of what terrain, tiles and pickups set off. Unless the rules say otherwise, it hurts all the rest.
pub(crate) const NOBODYS: u32 = MAX_TEAMS - 1;

impl Figure {
    pub(crate) fn at(position: Vec2, radius: f32) -> Self {
        Self { position, heading: Vec2::X, radius, team: NOBODYS, ..Self::default() }
    }
}

impl Context {
    /// That of what has no source.
    pub(crate) fn of(own: u64, def: DefId, figure: Figure) -> Self {
        Self { own, def, figure, ..Self::default() }
    }

    /// Takes up its owner as that is now. One that is lent stays on its giver's team.
    #[inline]
    pub(crate) fn move_to(&mut self, figure: Figure) {
        self.figure =
            Figure { team: if self.is_lent == 0 { figure.team } else { self.figure.team }, ..figure };
    }

    #[inline]
    pub(crate) fn of_shot(shot: &Projectile, power: PowerId) -> Self {
        let Projectile { position, direction: heading, speed, radius, damage, blame, .. } = *shot;
        let figure = Figure { position, heading, speed, radius, damage, team: shot.team.into() };
        Self { blame, power, ..Self::of(shot.id.bits, blame.weapon, figure) }
    }

    pub(crate) fn of_area(area: &Area, power: PowerId) -> Self {
        let Area { position, direction: heading, radius, damage, team, blame, .. } = *area;
        let figure = Figure { position, heading, speed: 0.0, radius, damage, team };
        Self { blame, power, ..Self::of(area.id.bits, blame.weapon, figure) }
    }
}

impl State {
    #[inline]
    pub(crate) fn thing(&self, bits: u64) -> Option<Thing> {
        match bits >> 56 {
            ActorId::TAG => self.actors.find(ActorId { bits }).map(Thing::Actor),
            ProjectileId::TAG => self.projectiles.find(ProjectileId { bits }).map(Thing::Shot),
            AreaId::TAG => self.areas.find(AreaId { bits }).map(Thing::Area),
            PickupId::TAG => self.pickups.find(PickupId { bits }).map(Thing::Pickup),
            TerrainId::TAG => self.terrain.find(TerrainId { bits }).map(Thing::Terrain),
            _ => None,
        }
    }

    /// False for the dead and the broken.
    pub(crate) fn is_whole(&self, thing: Thing) -> bool {
        match thing {
            Thing::Actor(row) => self.actors.rows[row].is_alive(),
            Thing::Terrain(row) => self.terrain.rows[row].hp > 0.0 || self.terrain.rows[row].max_hp == 0.0,
            _ => true,
        }
    }

    /// The context of a thing's own scripts.
    pub(crate) fn context(&self, thing: Thing) -> Context {
        match thing {
            Thing::Actor(row) => {
                let (mover, vitals, mind) =
                    (&self.actors.rows[row], &self.actors.vitals[row], self.actors.mind(row));
                // A script reads the speed that it could set, which stats have yet to reach.
                let (speed, power) =
                    self.build(row).map_or((vitals.speed, 0), |build| (build.bases.speed, build.power));
                let figure = Figure {
                    position: mover.position,
                    heading: if mind.holds.contains(Holds::FORWARD) {
                        mind.way
                    } else {
                        self.actors.facings[row]
                    },
                    speed: if mind.holds.contains(Holds::SPEED) { mind.speed } else { speed },
                    radius: mover.radius,
                    damage: vitals.contact_damage,
                    team: mover.team.into(),
                };
                let (blame, wave, encounter) = (self.actors.blame(row), vitals.wave, self.actors.owner(row));
                Context {
                    blame,
                    wave,
                    encounter,
                    power,
                    ..Context::of(mover.id.bits, vitals.archetype, figure)
                }
            }
            Thing::Shot(row) => {
                let mut context = Context::of_shot(&self.projectiles.rows[row], self.projectiles.link(row));
                if let Some(course) = self.projectiles.extras.get(row) {
                    let Figure { heading, speed, .. } = &mut context.figure;
                    (*heading, *speed) = course.own((*heading, *speed), self.scale().max_speed());
                }
                context
            }
            Thing::Area(row) => Context::of_area(&self.areas.rows[row], self.areas.link(row)),
            Thing::Pickup(row) => {
                let pickup = &self.pickups.rows[row];
                let figure =
                    Figure::at(pickup.position, self.catalog.tables.pickups[pickup.archetype].radius);
                Context::of(pickup.id.bits, pickup.archetype, figure)
            }
            Thing::Terrain(row) => {
                let terrain = &self.terrain.rows[row];
                let figure = Figure::at(terrain.shape.center, terrain.shape.reach);
                let figure = Figure { heading: unit(terrain.angle.into()), ..figure };
                let blame = Blame { weapon_user: terrain.user, ..Blame::default() };
                Context { blame, ..Context::of(terrain.id.bits, terrain.place, figure) }
            }
        }
    }

    /// The tags of a definition.
    pub(crate) fn tags_of(&self, def: DefId) -> u64 {
        self.catalog.programs.tags(def)
    }

    /// Those of the actor in a row: its archetype's, its state's, its modifiers' and its flags'.
    pub(crate) fn tags(&self, row: usize) -> u64 {
        let (archetype, mind) = (self.actors.vitals[row].archetype, self.actors.mind(row));
        let states = self.catalog.programs.get(archetype).filter(|_| !mind.state.is_null());
        let state = states.and_then(|program| program.states.get(mind.index as usize));
        let flags = self.actors.rows[row].flags & (ActorFlags::PLAYER | ActorFlags::BOSS | ActorFlags::FLYER);
        self.tags_of(archetype)
            | self.build(row).map_or(0, |build| build.tags)
            | state.map_or(0, |state| state.tags)
            | u64::from(flags.bits()) << 1
    }

    /// Whether the hits of a weapon pass over the actor in a row.
    #[inline(always)]
    pub(crate) fn ignores(&self, weapon: DefId, row: usize) -> bool {
        self.catalog.programs.may_have(Hooks::IGNORES) && self.ignores_by_tag(weapon, row)
    }

    #[inline(never)]
    fn ignores_by_tag(&self, weapon: DefId, row: usize) -> bool {
        self.catalog.programs.get(weapon).is_some_and(|program| program.head.ignores & self.tags(row) != 0)
    }

    #[inline(always)]
    pub(crate) fn has_hook(&self, def: DefId, hooks: Hooks) -> bool {
        self.catalog.programs.has(def, hooks)
    }

    pub(crate) fn occasion(&self, hook: Hooks, cause: CauseKind, context: Context) -> Occasion {
        let visit =
            self.actors.find(ActorId { bits: context.own }).map_or(0, |row| self.actors.mind(row).visit);
        Occasion { hook, cause, visit, context }
    }

    /// Queues the triggers of `context` for a hook. `event` gives their amount, weapon and cause.
    #[inline(never)]
    pub(crate) fn raise(&mut self, hook: Hooks, context: &Context, other: u64, event: &Event) {
        if self.has_hook(context.def, hook) {
            let context = Context { other, amount: event.amount, weapon: event.weapon, ..*context };
            self.actions.push(Action::Occasion(self.occasion(hook, event.cause, context)));
        }
        if context.def.kind() == DefKind::ACTOR && self.catalog.programs.may_be_held(hook) {
            self.raise_on_modifiers(hook, context.own, other, event);
        }
    }

    /// The same for the actor in a row.
    #[inline]
    pub(crate) fn raise_on_actor(&mut self, hook: Hooks, row: usize, other: u64, event: &Event) {
        if self.has_hook(self.actors.vitals[row].archetype, hook)
            || self.build(row).is_some_and(|build| build.hooks.intersects(hook))
        {
            self.raise(hook, &self.context(Thing::Actor(row)), other, event);
        }
    }

    /// One that is limited to some weapons hears only what those do.
    fn raise_on_modifiers(&mut self, hook: Hooks, own: u64, other: u64, event: &Event) {
        let Some(row) = self.actors.find(ActorId { bits: own }) else { return };
        let (power, mut link) = (*self.power(), self.build(row).map_or(0, |build| build.first));
        let is_of_weapon = hook.intersects(Hooks::STRIKE | Hooks::FIRE | Hooks::RELOAD);
        let weapon = if power.weapon.is_null() { event.weapon } else { power.weapon };
        if power.is_echo != 0 && hook.intersects(Hooks::HIT | Hooks::CRIT) {
            return;
        }
        while let Some(held) = self.builds.held.get((link as usize).wrapping_sub(1)).copied() {
            let is_reached = || {
                Subject::new(&self.catalog, weapon, power.origin)
                    .is_reached_by(self.catalog.builds.modifier(held.modifier))
            };
            if self.has_hook(held.modifier, hook) && (!is_of_weapon || is_reached()) {
                self.raise(hook, &self.context_of_held(row, &held), other, event);
            }
            link = held.next;
        }
    }

    /// The context of the scripts of a modifier on the actor in a row. They act for whoever gave it.
    pub(crate) fn context_of_held(&self, row: usize, held: &Held) -> Context {
        let (own, giver) = (Context { def: held.modifier, ..self.context(Thing::Actor(row)) }, held.giver);
        let Some(team) = giver.side.checked_sub(1) else { return own };
        Context {
            blame: giver.blame,
            power: giver.power,
            figure: Figure { team, ..own.figure },
            is_lent: 1,
            ..own
        }
    }

    /// Queues the start of the behaviour of something that has just appeared, if it has one.
    #[inline(always)]
    pub(crate) fn greet(&mut self, def: DefId, own: u64) {
        if self.has_hook(def, Hooks::START) {
            self.actions.push(Action::Start { own, arguments: self.actions.birth.arguments, is_new: true });
        }
    }
}
