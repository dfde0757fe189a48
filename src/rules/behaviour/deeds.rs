//! The steps that act on something.

use glam::Vec2;

use super::run::{Pause, Run};
use super::{guns, states};
use crate::base::check::MAX_AMOUNT;
use crate::base::limits::{MAX_RADIUS, MAX_SECONDS, MAX_TEAMS};
use crate::base::math::vector::heading;
use crate::base::{ActorId, DefId, DefKind};
use crate::model::defs::{ActorFlags, Fields, TerrainKind};
use crate::model::programs::{Code, Hooks, Op, Property, Whom};
use crate::model::rows::{Actor, CauseKind, DamageFlags, Event, EventFlags, EventKind};
use crate::model::stats::Slot;
use crate::rules::combat::{areas, damage, deaths, impacts};
use crate::rules::level::{doors, terrain};
use crate::rules::stats::{effects, equipment};
use crate::state::strands::Tie;
use crate::state::{Blame, Thing};

impl Run<'_> {
    #[inline(never)]
    pub(super) fn act(&mut self, op: &Op) -> Option<Pause> {
        match op.code {
            Code::ORIGIN => self.origin = Some(self.find_origin(op)),
            Code::ARGUMENTS => self.pass_arguments(op),
            Code::FIRE => self.fire(op),
            Code::DROP => self.drop_loot(op),
            Code::TELEPORT => self.teleport(op),
            Code::TURN | Code::SPIN | Code::SPEED | Code::ACCELERATE | Code::DRIFT | Code::PULL => {
                self.steer(op)
            }
            Code::END if op.whom == Whom::OWN && self.is_muzzle() => {
                guns::end_play(self.state, &self.strand);
                return (self.strand.tie != Tie::PLAY).then_some(Pause::Done);
            }
            Code::OPEN | Code::SHUT => self.move_doors(op),
            Code::SIGNAL => self.signal(op),
            Code::REVIVE => self.revive(op),
            Code::TRACK => self.track(op),
            Code::GRANT | Code::REVOKE | Code::EXPERIENCE | Code::OFFER => self.grant(op),
            Code::SET_COUNTER => {
                let ([value], owner) = (self.operands(op), self.subject(op.whom));
                if let Some(value) =
                    value.filter(|_| owner != 0 || matches!(op.whom, Whom::WORLD | Whom::OWN))
                {
                    self.state.notes.set(owner, op.index.into(), value);
                }
            }
            Code::LAST => {
                let ([seconds], row) = (self.operands(op), self.own_row()?);
                states::set_length(self.state, row, seconds);
                return self.is_held().then_some(Pause::Wait(0));
            }
            _ => {
                let [value] = self.operands(op);
                self.act_on(op, value);
                // A state's own script goes no further once that is left.
                let has_left = |row| u32::from(self.state.actors.mind(row).visit) != self.strand.token;
                return (self.strand.tie == Tie::VISIT && self.own_row().is_some_and(has_left))
                    .then_some(Pause::Done);
            }
        }
        None
    }

    /// The credit for what a step deals. A weapon's own script keeps its name.
    pub(super) fn credit(&self) -> Blame {
        let context = &self.strand.context;
        Blame { weapon: context.def, ..context.blame }
    }

    /// A hit from the owner on something.
    fn blow(&self, thing: Thing, amount: Option<f64>) -> Event {
        let (own, position) = (self.strand.context.figure, self.state.context(thing).figure.position);
        let direction = heading(position - own.position).unwrap_or(own.heading);
        let (cause, amount) = (CauseKind::SCRIPT, amount.unwrap_or(0.0).clamp(0.0, MAX_AMOUNT) + 0.0);
        Event {
            cause,
            amount,
            position,
            direction,
            object: self.object(),
            ..self.credit().event(EventKind::HIT)
        }
    }

    /// Its owner, unless that is an actor.
    pub(super) fn object(&self) -> u64 {
        let context = &self.strand.context;
        if context.own == context.blame.source.bits || context.is_lent != 0 { 0 } else { context.own }
    }

    fn act_on(&mut self, op: &Op, value: Option<f64>) {
        let Some(thing) = self.thing(op.whom).filter(|thing| self.state.is_whole(*thing)) else { return };
        self.charge(16);
        let mut blow = self.blow(thing, value);
        // An actor's own stats don't make it hurt itself more.
        if matches!(op.code, Code::DAMAGE | Code::EFFECT) && self.subject(op.whom) != blow.source.bits {
            self.state.actions.power = self.power_for(self.strand.context.def);
            let might = if op.is_exact(0) { 1.0 } else { self.state.power().term(Slot::DAMAGE).times };
            blow.amount = (blow.amount * might).min(MAX_AMOUNT);
        }
        let state = &mut *self.state;
        match (op.code, thing) {
            (Code::DAMAGE, Thing::Actor(row)) => {
                damage::strike(
                    state,
                    row,
                    &blow,
                    DamageFlags::from_bits_truncate(op.index),
                    DefId::default(),
                );
            }
            (Code::DAMAGE, Thing::Terrain(row)) => _ = terrain::damage(state, row, blow),
            (Code::KILL, Thing::Terrain(row)) => {
                _ = terrain::damage(state, row, Event { amount: MAX_AMOUNT, ..blow })
            }
            (Code::KILL, Thing::Actor(row)) => self.slay(row, &blow),
            (Code::HEAL, Thing::Actor(row)) => damage::heal(state, row, &blow),
            (Code::EFFECT, Thing::Actor(row))
                if op.whom == Whom::OWN || !state.actors.rows[row].is(ActorFlags::INVULNERABLE) =>
            {
                state.wake(row);
                effects::apply(state, row, op.def(), &blow);
            }
            (Code::WAKE, Thing::Actor(row)) => state.wake(row),
            (Code::ENTER, Thing::Actor(row)) => _ = states::enter(state, self.lookup, row, op.def()),
            (Code::EQUIP | Code::UNEQUIP, Thing::Actor(row)) => {
                equipment::set(state, row, op.def(), op.code == Code::EQUIP);
                self.charge(4 * self.state.count_emitters().isqrt());
            }
            // A player stays, as it does when it dies.
            (Code::END, Thing::Actor(row)) if !state.actors.rows[row].is(ActorFlags::PLAYER) => {
                state.emit(state.actors.about(row, Event::new(EventKind::REMOVED)));
                state.actors.rows[row].flags |= ActorFlags::DEAD;
                self.machine.leaving.push(state.actors.rows[row].id);
            }
            (Code::END | Code::KILL, Thing::Shot(row)) => impacts::cancel(state, row, CauseKind::NONE),
            (Code::END | Code::KILL, Thing::Area(row)) => areas::remove(state, row),
            (Code::END | Code::KILL, Thing::Pickup(row)) => state.pickups.remove(row),
            (Code::REARM, Thing::Shot(row)) => {
                let id = state.projectiles.rows[row].id;
                for run in state.actions.drafts.marks.runs(&state.marks) {
                    let marks = &mut state.marks[run];
                    let first = marks.partition_point(|mark| mark.projectile < id);
                    marks[first..]
                        .iter_mut()
                        .take_while(|mark| mark.projectile == id)
                        .for_each(|mark| mark.until = 0);
                }
            }
            (Code::WRITE, _) => {
                let value = value.map(|value| self.without_stats(op, thing, value));
                _ = value.inspect(|value| self.write(thing, Property(op.index), *value, &blow))
            }
            _ => {}
        }
        self.state.actions.power = 0;
        if op.whom == Whom::OWN && matches!(op.code, Code::WRITE | Code::ENTER) {
            self.look_at_self();
        }
    }

    /// Kills an actor, whatever protects it.
    fn slay(&mut self, row: usize, blow: &Event) {
        let amount = std::mem::take(&mut self.state.actors.vitals[row].hp);
        let hit = self.state.actors.about(row, Event { amount, flags: EventFlags::KILLING, ..*blow });
        self.state.emit(hit);
        damage::kill(self.state, row, &hit);
        damage::react(self.state, row, &hit);
    }

    fn write(&mut self, thing: Thing, property: Property, value: f64, blow: &Event) {
        let (state, scale) = (&mut *self.state, self.catalog.scale());
        let within = |low: f32, high: f32| value.clamp(low.into(), high.into()) as f32 + 0.0;
        let (radius, amount) = (within(scale.0 / 128.0, MAX_RADIUS as f32 * scale.0), within(0.0, 0.999e15));
        let (team, ends_at) = (
            within(0.0, (MAX_TEAMS - 1) as f32) as u32,
            state.now() + state.ticks(within(0.0, MAX_SECONDS as f32)),
        );
        match (property, thing) {
            (Property::HP, Thing::Actor(row)) if value <= 0.0 => self.slay(row, blow),
            (_, Thing::Actor(row)) => {
                let fields = match property {
                    Property::HP => Fields::HP,
                    Property::MAX_HP => Fields::MAX_HP,
                    Property::RADIUS => Fields::RADIUS,
                    Property::DAMAGE => Fields::DAMAGE,
                    Property::TEAM => Fields::TEAM,
                    Property::ARMOR => Fields::ARMOR,
                    Property::DAMAGE_TAKEN => Fields::DAMAGE_TAKEN,
                    _ => return,
                };
                let (hp, damage_taken) = (value.clamp(1e-6, MAX_AMOUNT), within(0.0, 1e6));
                let (contact_damage, armor) = (amount, amount);
                let change = Actor {
                    fields,
                    hp,
                    max_hp: hp,
                    radius,
                    contact_damage,
                    team,
                    armor,
                    damage_taken,
                    ..Actor::default()
                };
                state.change_actor(row, &change);
                if fields.intersects(Fields::RADIUS | Fields::TEAM) {
                    self.resync();
                }
            }
            (Property::RADIUS, Thing::Shot(row)) => state.projectiles.rows[row].radius = radius,
            (Property::DAMAGE, Thing::Shot(row)) => state.projectiles.rows[row].damage = amount,
            (Property::TEAM, Thing::Shot(row)) => state.projectiles.rows[row].team = team as u16,
            (Property::PIERCE, Thing::Shot(row)) => state.projectiles.rows[row].pierce = value as u32,
            (Property::LIFETIME, Thing::Shot(row)) => state.projectiles.rows[row].ends_at = ends_at,
            (Property::RANGE, Thing::Shot(row)) => {
                state.land_after(row, within(0.0, 2.0 * scale.max_coordinate()))
            }
            (Property::RADIUS, Thing::Area(row)) => state.areas.rows[row].radius = radius,
            (Property::DAMAGE, Thing::Area(row)) => state.areas.rows[row].damage = amount,
            (Property::TEAM, Thing::Area(row)) => state.areas.rows[row].team = team,
            (Property::LIFETIME, Thing::Area(row)) => state.areas.rows[row].ends_at = ends_at,
            (Property::LIFETIME, Thing::Pickup(row)) => state.pickups.rows[row].ends_at = ends_at,
            _ => {}
        }
    }

    /// A player can be revived at any time, and another only until its death is reported.
    fn revive(&mut self, op: &Op) {
        let ([Some(hp)], Some(Thing::Actor(row))) = (self.operands(op), self.thing(op.whom)) else { return };
        self.charge(16 + self.state.dying.len());
        let mover = self.state.actors.rows[row];
        let can_return =
            mover.is(ActorFlags::PLAYER) || self.state.dying.iter().any(|death| death.target == mover.id);
        if !mover.is_alive() && can_return {
            deaths::revive(self.state, row, hp.clamp(1e-6, MAX_AMOUNT));
        }
    }

    /// Anything but another actor leaves the owner to choose for itself.
    fn track(&mut self, op: &Op) {
        let (chosen, own) = (ActorId { bits: self.subject(op.whom) }, self.strand.context.own);
        let target = if chosen.bits != own && self.state.actors.living(chosen).is_some() {
            chosen
        } else {
            ActorId::default()
        };
        match self.state.thing(own) {
            Some(Thing::Actor(row)) => self.state.actors.set_target(row, target),
            Some(Thing::Shot(row)) => self.state.projectiles.rows[row].target = target,
            _ => {}
        }
        self.target = None;
    }

    fn move_doors(&mut self, op: &Op) {
        for row in self.lookup.terrain.mentions(op.def()) {
            let door = &self.state.terrain.rows[row];
            self.state.actions.steps = self.state.actions.steps.saturating_add(8);
            if (door.kind, door.place) == (TerrainKind::DOOR, op.def()) {
                doors::work(self.state, row, op.code == Code::SHUT);
            }
        }
    }

    /// Tells the host, and sets off the triggers of the one that it is sent to.
    fn signal(&mut self, op: &Op) {
        let ([amount], thing, context) = (self.operands(op), self.thing(op.whom), self.strand.context);
        let Some(figure) = self.figure(op.whom) else { return };
        self.charge(16);
        let mut event = Event {
            weapon: op.def(),
            amount: amount.unwrap_or(0.0).clamp(-MAX_AMOUNT, MAX_AMOUNT),
            object: self.subject(op.whom),
            position: figure.position,
            direction: if op.whom == Whom::OWN { figure.heading } else { Vec2::ZERO },
            ..context.blame.event(EventKind::SIGNAL)
        };
        if let Some(Thing::Actor(row)) = thing {
            event = self.state.actors.about(row, Event { object: 0, ..event });
        } else if op.whom == Whom::OWN && context.def.kind() != DefKind::EMITTER {
            event.target_def = context.def;
        }
        self.state.emit(event);
        if let Some(thing) = thing.filter(|thing| self.state.is_whole(*thing)) {
            self.state.raise(Hooks::SIGNAL, &self.state.context(thing), context.own, &event);
        }
    }
}
