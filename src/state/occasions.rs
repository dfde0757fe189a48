//! Things of any kind as scripts see them, and setting off their triggers.

use glam::Vec2;

use super::State;
use super::actions::{Action, Occasion};
use super::strands::{Context, Figure};
use super::things::{Area, Blame, Projectile, Thing};
use crate::base::id::Id;
use crate::base::limits::MAX_TEAMS;
use crate::base::math::vector::unit;
use crate::base::{ActorId, AreaId, DefId, PickupId, ProjectileId, TerrainId};
use crate::model::defs::ActorFlags;
use crate::model::programs::{Holds, Hooks};
use crate::model::rows::{CauseKind, Event};

/// The team of what terrain, tiles and pickups set off. Unless the rules say otherwise, it hurts all the rest.
const NOBODYS: u32 = MAX_TEAMS - 1;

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

    #[inline]
    pub(crate) fn of_shot(shot: &Projectile) -> Self {
        let Projectile { position, direction: heading, speed, radius, damage, blame, .. } = *shot;
        let figure = Figure { position, heading, speed, radius, damage, team: shot.team.into() };
        Self { blame, ..Self::of(shot.id.bits, blame.weapon, figure) }
    }

    pub(crate) fn of_area(area: &Area) -> Self {
        let Area { position, direction: heading, radius, damage, team, blame, .. } = *area;
        let figure = Figure { position, heading, speed: 0.0, radius, damage, team };
        Self { blame, ..Self::of(area.id.bits, blame.weapon, figure) }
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
                let figure = Figure {
                    position: mover.position,
                    heading: if mind.holds.contains(Holds::FORWARD) {
                        mind.way
                    } else {
                        self.actors.facings[row]
                    },
                    speed: if mind.holds.contains(Holds::SPEED) { mind.speed } else { vitals.speed },
                    radius: mover.radius,
                    damage: vitals.contact_damage,
                    team: mover.team.into(),
                };
                let (blame, wave, encounter) = (self.actors.blame(row), vitals.wave, self.actors.owner(row));
                Context { blame, wave, encounter, ..Context::of(mover.id.bits, vitals.archetype, figure) }
            }
            Thing::Shot(row) => {
                let mut context = Context::of_shot(&self.projectiles.rows[row]);
                if let Some(course) = self.projectiles.extras.get(row) {
                    let Figure { heading, speed, .. } = &mut context.figure;
                    (*heading, *speed) = course.own((*heading, *speed), self.scale().max_speed());
                }
                context
            }
            Thing::Area(row) => Context::of_area(&self.areas.rows[row]),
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
                Context { blame, ..Context::of(terrain.id.bits, terrain.name, figure) }
            }
        }
    }

    /// The tags of a definition.
    pub(crate) fn tags_of(&self, def: DefId) -> u64 {
        1 | self.catalog.programs.get(def).map_or(0, |program| program.head.tags)
    }

    /// Those of the actor in a row: its archetype's, its state's and its flags'.
    pub(crate) fn tags(&self, row: usize) -> u64 {
        let (archetype, mind) = (self.actors.vitals[row].archetype, self.actors.mind(row));
        let states = self.catalog.programs.get(archetype).filter(|_| !mind.state.is_null());
        let state = states.and_then(|program| program.states.get(mind.index as usize));
        let flags = self.actors.rows[row].flags & (ActorFlags::PLAYER | ActorFlags::BOSS | ActorFlags::FLYER);
        self.tags_of(archetype) | state.map_or(0, |state| state.tags) | u64::from(flags.bits()) << 1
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
    }

    /// The same for the actor in a row.
    #[inline]
    pub(crate) fn raise_on_actor(&mut self, hook: Hooks, row: usize, other: u64, event: &Event) {
        if self.has_hook(self.actors.vitals[row].archetype, hook) {
            self.raise(hook, &self.context(Thing::Actor(row)), other, event);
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
