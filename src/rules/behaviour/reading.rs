//! What expressions read of the world.

use glam::Vec2;

use super::run::Run;
use super::states;
use crate::base::limits::UNLIMITED;
use crate::base::{DefId, DefKind};
use crate::model::defs::{ActorFlags, MotionKind};
use crate::model::programs::{Code, NOTHING, Op, Property, Whom};
use crate::rules::lookup::strides::last_move;
use crate::rules::lookup::targets::Hunt;
use crate::state::strands::Figure;
use crate::state::{Mover, Thing};

fn truth(holds: bool) -> f64 {
    u8::from(holds).into()
}

pub(super) fn angle_of(vector: Vec2) -> f64 {
    libm::atan2(vector.y.into(), vector.x.into())
}

impl Run<'_> {
    #[inline(never)]
    pub(super) fn read(&mut self, whom: Whom, property: Property) -> f64 {
        let (state, strand) = (&*self.state, &self.strand);
        match property {
            Property::LEVEL => return self.read_level(whom),
            Property::AMOUNT => return strand.context.amount,
            Property::DIFFICULTY => return self.catalog.rules().difficulty.into(),
            Property::CLOCK => return state.seconds(state.now()),
            Property::TICK => return state.seconds(1),
            Property::LAST_ANGLE => return strand.last_angle,
            Property::LAST_SPEED => return strand.last_speed,
            _ => {}
        }
        let (own, thing, figure) = (strand.context.figure, self.thing(whom), self.figure(whom));
        let Some(figure) = figure else {
            return match property {
                Property::DISTANCE | Property::X | Property::Y => NOTHING,
                Property::ANGLE => angle_of(own.heading),
                _ => 0.0,
            };
        };
        let (state, apart, view) = (&*self.state, figure.position - own.position, self.state.globals.view);
        match property {
            Property::X => state.globals.origin.x + f64::from(figure.position.x),
            Property::Y => state.globals.origin.y + f64::from(figure.position.y),
            Property::HEADING => angle_of(figure.heading),
            Property::SPEED => figure.speed.into(),
            Property::RADIUS => figure.radius.into(),
            Property::DAMAGE => figure.damage.into(),
            Property::TEAM => figure.team.into(),
            Property::IN_VIEW => {
                truth(state.globals.has_view == 0 || view.reaches(figure.position, figure.radius))
            }
            Property::DISTANCE => apart.length().into(),
            Property::ANGLE => angle_of(if apart == Vec2::ZERO { own.heading } else { apart }),
            Property::SIGHT | Property::CLEAR_SHOT => truth(self.has_line(property, &own, &figure)),
            Property::ALIVE => truth(thing.is_some_and(|thing| state.is_whole(thing))),
            Property::DRIFT_X | Property::DRIFT_Y => {
                self.drift(whom)[(property.0 - Property::DRIFT_X.0) as usize].into()
            }
            Property::TIME => match thing {
                Some(Thing::Actor(row))
                    if !state.actors.mind(row).state.is_null()
                        && (whom != Whom::OWN || !self.is_muzzle()) =>
                {
                    state.seconds(state.actors.mind(row).age().into())
                }
                _ => state.seconds((state.now() as u32).wrapping_sub(self.strand.began).into()),
            },
            _ => thing.map_or(0.0, |thing| self.read_row(thing, property)),
        }
    }

    /// What only some kinds of thing have. The rest give 0.
    fn read_row(&self, thing: Thing, property: Property) -> f64 {
        let state = &*self.state;
        let left = |ends_at: u64| {
            if ends_at == u64::MAX { NOTHING } else { state.seconds(ends_at.saturating_sub(state.now())) }
        };
        let (hp, max_hp, velocity) = match thing {
            Thing::Actor(row) => (
                state.actors.vitals[row].hp,
                state.actors.vitals[row].max_hp,
                match state.actors.rows[row].motion() {
                    MotionKind::HOST => last_move(state, row) / state.dt(),
                    _ => state.actors.rows[row].velocity,
                },
            ),
            Thing::Terrain(row) => (state.terrain.rows[row].hp, state.terrain.rows[row].max_hp, Vec2::ZERO),
            Thing::Shot(row) => {
                (0.0, 0.0, state.projectiles.rows[row].direction * state.projectiles.rows[row].speed)
            }
            _ => (0.0, 0.0, Vec2::ZERO),
        };
        let is = |row: usize, flag: ActorFlags| truth(state.actors.rows[row].is(flag));
        match (property, thing) {
            (Property::HEALTH, _) if max_hp > 0.0 => hp / max_hp,
            (Property::HP, _) => hp,
            (Property::MAX_HP, _) => max_hp,
            (Property::MOVING, _) => velocity.length().into(),
            (Property::COURSE, _) => {
                angle_of(if velocity == Vec2::ZERO { state.context(thing).figure.heading } else { velocity })
            }
            (Property::ARMOR, Thing::Actor(row)) => state.actors.vitals[row].armor.into(),
            (Property::DAMAGE_TAKEN, Thing::Actor(row)) => state.actors.vitals[row].damage_taken.into(),
            (Property::PHASE, Thing::Actor(row)) => state.actors.vitals[row].phase.into(),
            (Property::STUNNED, Thing::Actor(row)) => is(row, ActorFlags::STUNNED),
            (Property::SLOWED, Thing::Actor(row)) => is(row, ActorFlags::SLOWED),
            (Property::BURNING, Thing::Actor(row)) => is(row, ActorFlags::BURNING),
            (Property::AUTOPILOT, Thing::Actor(row)) => truth(states::is_on_autopilot(state, row)),
            (Property::PIERCE, Thing::Shot(row)) => match state.projectiles.rows[row].pierce {
                UNLIMITED => NOTHING,
                pierce => pierce.into(),
            },
            (Property::RANGE, Thing::Shot(row)) => match state.projectiles.rows[row].range {
                f32::MAX => NOTHING,
                range => range.into(),
            },
            (Property::LIFETIME, Thing::Shot(row)) => left(state.projectiles.rows[row].ends_at),
            (Property::LIFETIME, Thing::Area(row)) => left(state.areas.rows[row].ends_at),
            (Property::LIFETIME, Thing::Pickup(row)) => left(state.pickups.rows[row].ends_at),
            _ => 0.0,
        }
    }

    /// A clear shot is one for the widest projectile of its archetype's emitters, as those would judge it.
    fn has_line(&mut self, property: Property, own: &Figure, other: &Figure) -> bool {
        self.charge(64);
        if property == Property::SIGHT {
            return self.lookup.in_sight(self.state, own.position, other.position);
        }
        let (tables, blame) = (&self.catalog.tables, self.strand.context.blame);
        let emitters =
            if blame.source_def.is_null() { &[][..] } else { &tables.actors[blame.source_def].emitters };
        let weapons = emitters.iter().map(|emitter| tables.emitters[*emitter].weapon);
        let shots = weapons.filter(|weapon| weapon.kind() == DefKind::PROJECTILE);
        let width = shots.map(|weapon| tables.projectiles[weapon].radius).fold(0.0, f32::max);
        let mover = Mover { position: other.position, radius: other.radius, ..Mover::default() };
        Hunt::patient(own.position, 0, blame.source, width).has_line(self.state, self.lookup, &mover)
    }

    /// The steps that give a number and take a name.
    #[inline(never)]
    pub(super) fn ask(&mut self, op: &Op) -> f64 {
        if op.code == Code::COUNT {
            return self.count(op);
        }
        let bits = self.subject(op.whom);
        let (state, context) = (&*self.state, &self.strand.context);
        match (op.code, state.thing(bits)) {
            (Code::COUNTER, _) if bits == 0 && !matches!(op.whom, Whom::WORLD | Whom::OWN) => 0.0,
            (Code::COUNTER, _) => state.notes.get(bits, op.index.into()),
            (Code::IN_STATE, Some(Thing::Actor(row))) => truth(state.actors.mind(row).state == op.def()),
            (Code::IN_STATE, _) => 0.0,
            (_, thing) => {
                let tags = |def: DefId| if def.is_null() { 0 } else { state.tags_of(def) };
                let all = match (op.whom, thing) {
                    (Whom::WEAPON, _) => tags(context.weapon),
                    (_, Some(Thing::Actor(row))) => state.tags(row),
                    (Whom::OWN, _) => tags(context.def),
                    (_, thing) => thing.map_or(0, |thing| tags(state.context(thing).def)),
                };
                truth(all >> (op.index % 64) & 1 != 0)
            }
        }
    }
}
