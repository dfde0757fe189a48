//! What stats make of a volley.

use std::f32::consts::TAU;

use crate::base::DefKind;
use crate::base::limits::MAX_RADIUS;
use crate::model::defs::{AimFlags, AreaFlags, AreaKind, EmitterDef, EmitterFlags, Fields};
use crate::model::rows::Shot;
use crate::model::stats::{Slot, Term};
use crate::state::State;
use crate::state::powers::Power;
use crate::state::sheets::counted;

/// The angle between shots that would otherwise lie on one line: 6°.
const GAP: f32 = TAU / 60.0;

/// Where the shots of a volley start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Starts {
    /// All at one point.
    Together,
    /// Each a way along its own direction.
    Apart,
    /// Each on or towards a target of its own.
    Singly,
}

impl Starts {
    pub(crate) fn of(def: &EmitterDef) -> Self {
        if def.strikes() || def.flags.contains(EmitterFlags::DISTINCT) {
            Self::Singly
        } else {
            Self::at(def.offset)
        }
    }

    pub(crate) fn at(offset: f32) -> Self {
        if offset == 0.0 { Self::Together } else { Self::Apart }
    }
}

/// A volley under the stats that are in hand.
#[inline]
pub(crate) fn in_hand(state: &State, shot: Shot, starts: Starts) -> Shot {
    if state.actions.power == 0 {
        shot
    } else {
        boosted(state, state.power(), &shot, starts, state.actions.birth.exact)
    }
}

/// A volley under some stats, with all its numbers as overrides. Those that are `exact` stay as they are.
#[inline(never)]
pub(crate) fn boosted(state: &State, power: &Power, shot: &Shot, starts: Starts, exact: Fields) -> Shot {
    let (tables, scale, fields, mut new) = (&state.catalog.tables, state.scale(), shot.fields, *shot);
    let term = |slot: Slot, field: Fields| if exact.contains(field) { &Term::NONE } else { power.term(slot) };
    let (damage, radius, lifetime, heals, gap) = match shot.weapon.kind() {
        DefKind::PROJECTILE => {
            let def = &tables.projectiles[shot.weapon];
            let mut pace = *term(Slot::PROJECTILE_SPEED, Fields::SPEED);
            // A wider orbit goes round as often.
            pace.times *= if def.orbit_radius > 0.0 { term(Slot::AREA, Fields::SPEED).times } else { 1.0 };
            new.speed = pace.on(fields.pick(Fields::SPEED, shot.speed, def.speed), 0.0, scale.max_speed());
            new.pierce = fields.pick(Fields::PIERCE, shot.pierce, def.pierce);
            if !exact.contains(Fields::PIERCE) {
                new.pierce = counted(&state.catalog, power, Slot::PIERCE, new.pierce);
            }
            (
                def.damage,
                def.radius,
                def.lifetime,
                false,
                Some(if def.orbit_radius > 0.0 { TAU } else { GAP }),
            )
        }
        DefKind::AREA => {
            let def = &tables.areas[shot.weapon];
            let gap = match def.shape {
                _ if def.flags.contains(AreaFlags::UNIQUE) => None,
                AreaKind::BEAM => Some(2.0 * GAP),
                AreaKind::CONE => Some(def.angle.max(GAP)),
                // More of them in one place would only be more damage.
                _ => (starts != Starts::Together && !def.flags.contains(AreaFlags::ATTACHED)).then_some(TAU),
            };
            (def.damage, def.radius, def.lifetime, def.flags.contains(AreaFlags::HEALS), gap)
        }
        // Summons have their summoner's modifiers, and need no more.
        _ => return multiplied(state, power, new, Some(TAU).filter(|_| !exact.contains(Fields::COUNT))),
    };
    let might = if heals { &Term::NONE } else { term(Slot::DAMAGE, Fields::DAMAGE) };
    new.damage = might.on_damage(fields.pick(Fields::DAMAGE, shot.damage, damage));
    let radius = fields.pick(Fields::RADIUS, shot.radius, radius);
    new.radius = term(Slot::AREA, Fields::RADIUS).on(radius, scale.0 / 128.0, MAX_RADIUS as f32 * scale.0);
    let lifetime = fields.pick(Fields::LIFETIME, shot.lifetime, lifetime);
    new.lifetime = term(Slot::DURATION, Fields::LIFETIME).on_seconds(lifetime, state.dt());
    new.fields |= if shot.weapon.kind() == DefKind::AREA {
        Fields::OVERRIDES - Fields::SPEED - Fields::PIERCE
    } else {
        Fields::OVERRIDES
    };
    multiplied(state, power, new, gap.filter(|_| !exact.contains(Fields::COUNT)))
}

/// Adds the shots that `amount` gives, if there is a gap to leave between them. One that flew true still does.
fn multiplied(state: &State, power: &Power, mut shot: Shot, gap: Option<f32>) -> Shot {
    let before = shot.count.max(1);
    let count = counted(&state.catalog, power, Slot::AMOUNT, before);
    if let Some(gap) = gap.filter(|_| count != before) {
        shot.aim_flags |=
            if shot.spread == 0.0 || before % 2 == 1 { AimFlags::TRUE_SHOT } else { AimFlags::empty() };
        shot.count = count;
        if shot.spread == 0.0 {
            shot.spread = if gap * count as f32 >= TAU { TAU } else { gap * (count - 1) as f32 };
        }
    }
    shot
}
