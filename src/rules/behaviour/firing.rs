//! The steps that put something somewhere: shots, summons, drops and teleports.

use glam::Vec2;

use super::reading::angle_of;
use super::run::Run;
use super::{guns, volleys};
use crate::base::limits::{MAX_PARTS, MAX_RADIUS, MAX_SECONDS, MAX_TEAMS};
use crate::base::math::vector::{heading, unit, within};
use crate::base::{ActorId, DefKind};
use crate::model::defs::{Fields, TerrainKind};
use crate::model::programs::{Op, Whom};
use crate::model::rows::{Equipment, Event, EventKind, Shot};
use crate::rules::combat::fire::{self, Volley};
use crate::rules::combat::pickups;
use crate::rules::level::placing::Footprint;
use crate::rules::lookup::Lookup;
use crate::rules::stats::boosts::{self, Starts};
use crate::state::strands::{Context, Figure};
use crate::state::{Birth, Blame, Mark, State, Thing, ceilings};

/// How far from its spot a teleported actor may be put instead, at a length scale of 1.
const NEARBY: f32 = 256.0;

/// Takes a number into a shot's field, within its range, if it is given.
fn set(field: &mut f32, value: Option<f64>, low: f32, high: f32) -> bool {
    value.inspect(|value| *field = value.clamp(low.into(), high.into()) as f32 + 0.0).is_some()
}

/// The numbers of a step that fires which stats have reached already. What a shot sets off gets no more shots.
fn exact_fields(op: &Op, owner: DefKind) -> Fields {
    let places = [
        (5, Fields::SPEED),
        (6, Fields::COUNT),
        (8, Fields::DAMAGE),
        (9, Fields::RADIUS),
        (10, Fields::LIFETIME),
        (12, Fields::PIERCE),
    ];
    let own =
        if matches!(owner, DefKind::PROJECTILE | DefKind::AREA) { Fields::COUNT } else { Fields::empty() };
    places.into_iter().filter(|(place, _)| op.is_exact(*place)).fold(own, |all, (_, field)| all | field)
}

/// Any one of the markers of a place, or else of whatever else has its name.
fn site(state: &mut State, lookup: &Lookup, op: &Op) -> Option<Vec2> {
    let named = lookup
        .terrain
        .mentions(op.def())
        .map(|row| &state.terrain.rows[row])
        .filter(|it| it.place == op.def());
    let has_markers = named.clone().any(|it| it.kind == TerrainKind::MARKER);
    let mut sites = named.filter(|it| !has_markers || it.kind == TerrainKind::MARKER);
    let count = sites.clone().count();
    state.actions.steps = state.actions.steps.saturating_add(4 * count as u32);
    sites.nth(state.globals.rng.int(0, count.checked_sub(1)? as i32) as usize).map(|it| it.shape.center)
}

impl Run<'_> {
    pub(super) fn find_origin(&mut self, op: &Op) -> Option<Vec2> {
        match op.index {
            0 => self.figure(op.whom).map(|figure| figure.position),
            _ => site(self.state, self.lookup, op),
        }
    }

    /// Where a step measures from: its origin, or else a subject.
    fn take_origin(&mut self, usual: Whom) -> Option<Vec2> {
        self.origin.take().unwrap_or_else(|| self.figure(usual).map(|figure| figure.position))
    }

    /// A point moved along a direction, to the side of it, and along the axes.
    fn displaced(&self, point: Vec2, direction: Vec2, lengths: [Option<f64>; 4]) -> Vec2 {
        let most = self.state.scale().max_coordinate();
        let [offset, side, x, y] =
            lengths.map(|length| length.unwrap_or(0.0).clamp((-most).into(), most.into()) as f32);
        within(point + direction * offset + direction.perp() * side + Vec2::new(x, y), Vec2::splat(most))
    }

    pub(super) fn pass_arguments(&mut self, op: &Op) {
        let words = &mut self.state.actions.words;
        let first = words.len() as u32;
        words.extend(Self::arguments(&mut self.machine.operands, op.given));
        self.state.actions.birth.arguments = [first, words.len() as u32];
    }

    #[inline(never)]
    pub(super) fn fire(&mut self, op: &Op) {
        let [angle, offset, side, x, y, speed, count, spread, damage, radius, lifetime, range, pierce, team] =
            self.operands(op);
        let (context, scale) = (self.strand.context, self.state.scale());
        let Some(from) = self.take_origin(Whom::OWN) else {
            return self.state.actions.birth = Birth::default();
        };
        let mut kit = guns::equipment_for(self.state, &self.strand, op.def());
        let most = scale.max_speed();
        kit.fields.set(
            Fields::SPEED,
            set(&mut kit.speed, speed.map(f64::abs), 0.0, most) || kit.fields.contains(Fields::SPEED),
        );
        for (field, number, value, low, high) in [
            (Fields::DAMAGE, &mut kit.damage, damage, 0.0, 0.999e15),
            (Fields::RADIUS, &mut kit.radius, radius, scale.0 / 128.0, MAX_RADIUS as f32 * scale.0),
            (Fields::LIFETIME, &mut kit.lifetime, lifetime, 1e-6, MAX_SECONDS as f32),
        ] {
            kit.fields |= if set(number, value, low, high) { field } else { Fields::empty() };
        }
        pierce.inspect(|pierce| (kit.pierce, kit.fields) = (*pierce as u32, kit.fields | Fields::PIERCE));
        count.inspect(|count| {
            (kit.count, kit.fields) = ((*count as u32).min(MAX_PARTS), kit.fields | Fields::COUNT)
        });
        let team = team.map_or(context.figure.team, |team| (team as u32).min(MAX_TEAMS - 1));

        let is_emitter = op.def().kind() == DefKind::EMITTER;
        let is_aimed = op.whom != Whom::TARGET || (angle.is_none() && !is_emitter);
        let target = if is_aimed { self.thing(op.whom) } else { None };
        let toward = target.and_then(|thing| heading(self.state.context(thing).figure.position - from));
        let way = angle.map(unit).or(toward);
        let direction = way.unwrap_or(context.figure.heading);
        self.strand.last_angle = angle.unwrap_or_else(|| angle_of(direction));
        let position = self.displaced(from, direction, [offset.filter(|_| is_emitter), side, x, y]);
        let family =
            self.state.actors.find(context.blame.source).map(|row| self.state.context(Thing::Actor(row)));
        let Context { wave, encounter, .. } = family.unwrap_or(context);
        self.state.actions.birth.family = Some((wave, encounter));
        let power = self.power_for(op.def());
        if power != 0 {
            (self.state.actions.power, self.state.actions.birth.exact) =
                (power, exact_fields(op, context.def.kind()));
        }
        let before = (self.state.projectiles.len(), self.state.areas.len() + self.state.actors.len());
        if kit.count > 0 && is_emitter {
            let figure = Figure { position, heading: direction, team, ..context.figure };
            let gunner = Context { figure, power, ..context };
            self.machine.ranks.clear();
            volleys::fire(
                self.state,
                self.lookup,
                &mut self.machine.ranks,
                &gunner,
                &kit,
                volleys::Lay::Once(way),
            );
            // A choice of several targets, or of any, looks at them all.
            let def = &self.catalog.tables.emitters[op.def()];
            let share = if volleys::is_random(def) || volleys::is_distinct(def) { 2 } else { 16 };
            self.charge(self.state.actors.len() / share + 64 * self.machine.ranks.len());
        } else if kit.count > 0 {
            let target = if let Some(Thing::Actor(row)) = target {
                self.state.actors.rows[row].id
            } else {
                ActorId::default()
            };
            let mut shot = Shot {
                weapon: op.def(),
                target,
                position,
                direction,
                team,
                count: kit.count,
                ..kit.overrides()
            };
            set(&mut shot.spread, spread, 0.0, 1e6);
            let shot = boosts::in_hand(self.state, shot, Starts::at(offset.unwrap_or(0.0) as f32));
            self.launch(&shot, offset, &kit, speed);
        }
        (self.state.actions.birth, self.state.actions.power) = Default::default();
        self.finish_volley(before, speed.is_some_and(|speed| speed < 0.0), range);
    }

    fn launch(&mut self, shot: &Shot, offset: Option<f64>, kit: &Equipment, speed: Option<f64>) {
        let (context, most) = (&self.strand.context, self.state.scale().max_coordinate());
        let (kind, tables) = (shot.weapon.kind(), &self.catalog.tables);
        let blame =
            Blame { weapon: if kind == DefKind::ACTOR { context.def } else { shot.weapon }, ..context.blame };
        let mut volley = Volley::new(shot, blame, self.state.now() + 1);
        set(&mut volley.offset, offset, -most, most);
        let usual = if kind == DefKind::PROJECTILE { tables.projectiles[shot.weapon].speed } else { 0.0 };
        self.strand.last_speed = speed.unwrap_or(kit.fields.pick(Fields::SPEED, kit.speed, usual).into());
        let (number, _) = fire::launch_any(self.state, self.lookup, &volley);
        let (target_def, object, Shot { weapon, position, direction, .. }) =
            (context.def, self.object(), *shot);
        self.state.emit(Event {
            target_def,
            object,
            weapon,
            position,
            direction,
            number,
            ..blame.event(EventKind::FIRED)
        });
    }

    /// Gives the projectiles from the row `first` on what a shot can't say, and pays for all that was made.
    fn finish_volley(&mut self, (first, others): (usize, usize), is_backwards: bool, range: Option<f64>) {
        let made = self.state.areas.len() + self.state.actors.len() - others;
        self.charge(
            16 + 8 * (self.state.projectiles.len() - first) + (256 + self.state.areas.len() / 8) * made,
        );
        let (state, context) = (&mut *self.state, &self.strand.context);
        // What a projectile leaves as it hits starts on its victim.
        let victim = ActorId { bits: context.other };
        let is_split = context.def.kind() == DefKind::PROJECTILE
            && context.weapon == context.def
            && state.actors.living(victim).is_some();
        for row in first..state.projectiles.len() {
            let (mut distance, scale) = (0.0, state.scale());
            if set(&mut distance, range, 0.0, 2.0 * scale.max_coordinate()) {
                state.land_after(row, distance);
            }
            if is_backwards {
                let shot = state.projectiles.rows[row];
                let motion = state.projectiles.extra_mut(row).edit(
                    (shot.direction, shot.speed),
                    scale.max_speed(),
                    |course| course.pace *= -1.0,
                );
                (state.projectiles.rows[row].direction, state.projectiles.rows[row].speed) = motion;
            }
            if is_split && state.marks.len() < ceilings::CEILING {
                let mark =
                    Mark { projectile: state.projectiles.rows[row].id, actor: victim, until: u64::MAX };
                state.projectiles.rows[row].marked = 1;
                state.actions.steps =
                    state.actions.steps.saturating_add(state.marks.len().isqrt() as u32 / 4);
                state.actions.drafts.marks.insert(&mut state.marks, mark);
            }
        }
    }

    /// The spot that a drop or a teleport names.
    fn spot(&mut self, usual: Whom, angle: Option<f64>, lengths: [Option<f64>; 4]) -> Option<Vec2> {
        let from = self.take_origin(usual)?;
        Some(self.displaced(from, angle.map_or(self.strand.context.figure.heading, unit), lengths))
    }

    pub(super) fn drop_loot(&mut self, op: &Op) {
        let [angle, offset, side, x, y, count] = self.operands(op);
        let Some(spot) = self.spot(op.whom, angle, [offset, side, x, y]) else { return };
        let luck = self.state.luck_of(self.strand.context.blame.source);
        for _ in 0..count.map_or(1, |count| (count as u32).min(MAX_PARTS)) {
            self.charge(64);
            pickups::drop_loot(self.state, self.lookup, op.def(), spot, luck);
        }
    }

    pub(super) fn teleport(&mut self, op: &Op) {
        let [angle, offset, side, x, y] = self.operands(op);
        let (spot, thing) = (self.spot(op.whom, angle, [offset, side, x, y]), self.thing(op.whom));
        let (Some(spot), Some(thing), state) = (spot, thing, &mut *self.state) else { return };
        match thing {
            Thing::Actor(row) if state.is_whole(thing) => {
                let needs = Footprint::of(&state.actors.rows[row]);
                let found = needs.near(state, self.lookup, spot, state.length(NEARBY) + needs.radius, row);
                found.inspect(|spot| state.teleport(row, *spot));
                if found != Some(spot) {
                    state.charge_for_search(needs.radius);
                }
                self.charge(256);
                self.resync();
            }
            Thing::Shot(row) => {
                (state.projectiles.rows[row].position, state.projectiles.looks[row]) = (spot, spot)
            }
            Thing::Area(row) => {
                (state.areas.rows[row].position, state.areas.looks[row].previous) = (spot, spot)
            }
            Thing::Pickup(row) => (state.pickups.rows[row].position, state.pickups.looks[row]) = (spot, spot),
            _ => {}
        }
        if op.whom == Whom::OWN {
            self.look_at_self();
        }
    }
}
