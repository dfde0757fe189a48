//! The host's calls on weapons, damage and pickups.

use glam::Vec2;

use super::World;
use super::actors::each_living;
use crate::base::id::Id;
use crate::base::limits::{MAX_EMITTERS, MAX_PARTS};
use crate::base::math::vector::heading;
use crate::base::{ActorId, AreaId, DefId, DefKind, PickupId, ProjectileId, Result, check};
use crate::model::command::Command;
use crate::model::defs::{AimFlags, AreaFlags, Fields};
use crate::model::programs::Hooks;
use crate::model::rows::{
    Batch, CauseKind, Damage, DamageFlags, Equipment, Event, EventKind, PickupSpawn, Shot,
};
use crate::rules::combat::fire::{self, Volley};
use crate::rules::combat::{aim, damage, pickups};
use crate::rules::level::placing;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::targets::Hunt;
use crate::rules::stats::boosts::{self, Starts};
use crate::rules::stats::equipment;
use crate::state::{Blame, EmitterState, Entity, Flat, Projectile, State, Store};

impl World {
    /// Fires volleys, as far as the limit allows. Gives the id of each row's first projectile, or null.
    pub fn fire_projectiles(&mut self, shots: &[Shot]) -> Result<(Batch, &[ProjectileId])> {
        self.make(&Command::FireProjectiles(shots.into()))
    }

    /// Sets off areas, which first pulse in the next step. Gives the id of each row's first area, or null.
    pub fn spawn_areas(&mut self, shots: &[Shot]) -> Result<(Batch, &[AreaId])> {
        self.make(&Command::SpawnAreas(shots.into()))
    }

    /// Removes projectiles, with no event.
    pub fn remove_projectiles(&mut self, ids: &[ProjectileId]) -> Result<Batch> {
        self.apply(&Command::RemoveProjectiles(ids.into()))
    }

    /// Removes areas.
    pub fn remove_areas(&mut self, ids: &[AreaId]) -> Result<Batch> {
        self.apply(&Command::RemoveAreas(ids.into()))
    }

    /// Removes the projectiles and areas of a source and an archetype, and says how many. Null matches any.
    pub fn remove_shots(&mut self, source: ActorId, weapon: DefId) -> Result<u32> {
        Ok(self.apply(&Command::RemoveShots(source, weapon))?.applied)
    }

    /// Gives actors emitters, or replaces the overrides of those that they have.
    pub fn equip(&mut self, rows: &[Equipment]) -> Result<Batch> {
        self.apply(&Command::Equip(rows.into()))
    }

    /// Takes emitters from actors.
    pub fn unequip(&mut self, rows: &[Equipment]) -> Result<Batch> {
        self.apply(&Command::Unequip(rows.into()))
    }

    /// The emitters that an actor has.
    pub fn equipment(&self, actor: ActorId) -> Result<impl Iterator<Item = Equipment> + Clone> {
        self.state.actors.need("actor", actor)?;
        Ok(emitters_of(&self.state, actor).map(|row| in_force(&self.state, row)))
    }

    /// Deals damage now. The next step reports the deaths.
    pub fn damage_actors(&mut self, rows: &[Damage]) -> Result<Batch> {
        self.apply(&Command::DamageActors(rows.into()))
    }

    /// Heals the living, up to their most.
    pub fn heal_actors(&mut self, rows: &[Damage]) -> Result<Batch> {
        self.apply(&Command::HealActors(rows.into()))
    }

    /// Drops pickups. Gives each one's id, or that of the pickup that it merged into.
    pub fn spawn_pickups(&mut self, rows: &[PickupSpawn]) -> Result<&[PickupId]> {
        Ok(self.make(&Command::SpawnPickups(rows.into()))?.1)
    }

    /// Removes pickups, uncollected.
    pub fn remove_pickups(&mut self, ids: &[PickupId]) -> Result<Batch> {
        self.apply(&Command::RemovePickups(ids.into()))
    }
}

#[inline]
fn check_shot(state: &State, shot: &Shot, kind: DefKind) -> Result<()> {
    let scale = state.scale();
    state.catalog.check("weapon", shot.weapon, &[kind])?;
    check::bits("fields", shot.fields.bits(), (Fields::OVERRIDES | Fields::POSITION | Fields::TEAM).bits())?;
    shot.source.check_optional("source")?;
    shot.target.check_optional("target")?;
    if shot.source.is_null() {
        check::that(
            !is_tied(state, shot.weapon),
            "source",
            "is null, and this weapon stays with its source",
        )?;
    }
    scale.point("position", shot.position)?;
    check::team("team", shot.team)?;
    check::direction("direction", shot.direction)?;
    check::range("count", shot.count, 0, MAX_PARTS)?;
    check::factor("spread", shot.spread)?;
    check::bits("aim_flags", shot.aim_flags.bits(), AimFlags::all().bits())?;
    check::reserved(shot.reserved)?;
    shot.check_overrides(scale)
}

/// Whether a projectile or an area stays with its source.
#[inline]
fn is_tied(state: &State, weapon: DefId) -> bool {
    match weapon.kind() {
        DefKind::AREA => state.catalog.tables.areas[weapon].flags.contains(AreaFlags::ATTACHED),
        _ => state.catalog.tables.projectiles[weapon].orbit_radius > 0.0,
    }
}

/// Settles where a shot starts and points. There is none if its target is dead or gone, or its source is and it needs
/// anything of that but the credit.
#[inline(always)]
fn settle<'a>(state: &State, lookup: &mut Lookup, shot: &'a Shot) -> Option<Volley<'a>> {
    let actors = &state.actors;
    let target = if shot.target.is_null() { None } else { Some(actors.living(shot.target)?) };
    let source = actors.find(shot.source);
    if !shot.source.is_null() && source.is_none_or(|row| !actors.rows[row].is_alive()) {
        let needed = if source.is_some() { Fields::POSITION } else { Fields::POSITION | Fields::TEAM };
        (shot.fields.contains(needed) && !is_tied(state, shot.weapon)).then_some(())?;
    }
    let credit = source.map(|row| actors.blame(row)).unwrap_or_default();
    let blame = Blame { source: shot.source, weapon: shot.weapon, weapon_user: shot.user, ..credit };
    let mut volley = Volley::new(shot, blame, state.now() + 1);
    if let Some(source) = source.map(|row| &actors.rows[row]) {
        volley.position = shot.fields.pick(Fields::POSITION, shot.position, source.position);
        volley.team = shot.fields.pick(Fields::TEAM, shot.team, source.team.into());
    }
    volley.direction = heading(shot.direction).unwrap_or_else(|| {
        let aimed = way_to(state, lookup, shot, (volley.position, volley.team), target);
        aimed.or(source.map(|row| actors.facings[row])).unwrap_or(Vec2::X)
    });
    Some(volley)
}

/// The way from a point to the row of a shot's target, or to the one that it picks for a team.
#[inline(never)]
fn way_to(
    state: &State,
    lookup: &mut Lookup,
    shot: &Shot,
    (from, team): (Vec2, u32),
    target: Option<usize>,
) -> Option<Vec2> {
    lookup.sync_terrain(state);
    let target = target.or_else(|| {
        lookup.sync(state);
        lookup.target(
            state,
            &Hunt::new(from, state.hurts(team), shot.source).for_volley(state, shot, 0.0),
            |_| true,
        )
    })?;
    heading(aim::point(state, lookup, shot, Some((from, 0.0)), target) - from)
}

pub(super) fn fire(
    state: &mut State,
    lookup: &mut Lookup,
    shots: &[Shot],
    kind: DefKind,
    made: &mut Vec<u64>,
) -> Result<Batch> {
    let mut last = None;
    check::rows(shots, |shot| match last.replace(shot).is_some_and(|last| are_twins(last, shot)) {
        true => check_own(state, shot),
        false => check_shot(state, shot, kind),
    })?;
    made.reserve(shots.len());
    if kind == DefKind::PROJECTILE {
        state.projectiles.reserve(shots.len());
    }
    let mut batch = Batch::default();
    match state.builds.rows.is_empty() {
        true => shoot_all(state, lookup, shots, made, &mut batch),
        false => shots.iter().for_each(|shot| made.push(shoot_with_stats(state, lookup, shot, &mut batch))),
    }
    Ok(batch)
}

/// Whether two shots differ in no more than their host values, positions, directions and damage, as in a batch most do.
#[inline(always)]
fn are_twins(one: &Shot, two: &Shot) -> bool {
    let shared = |shot: &Shot| -> [u64; size_of::<Shot>() / 8] {
        bytemuck::cast(Shot { user: 0, position: Vec2::ZERO, direction: Vec2::ZERO, damage: 0.0, ..*shot })
    };
    shared(one).into_iter().zip(shared(two)).fold(0, |any, (one, two)| any | (one ^ two)) == 0
}

/// Checks the twin of a shot that is sound.
#[inline(always)]
fn check_own(state: &State, shot: &Shot) -> Result<()> {
    state.scale().point("position", shot.position)?;
    check::direction("direction", shot.direction)?;
    check::amount("damage", shot.fields.pick(Fields::DAMAGE, shot.damage, 0.0))
}

/// Fires volleys in a world with no stats. The twins of a plain single projectile are copies of it.
#[inline(never)]
fn shoot_all(
    state: &mut State,
    lookup: &mut Lookup,
    mut shots: &[Shot],
    made: &mut Vec<u64>,
    batch: &mut Batch,
) {
    while let Some((first, rest)) = shots.split_first() {
        let id = shoot(state, lookup, first, batch);
        made.push(id);
        shots = rest;
        let is_single = id != 0 && first.count <= 1 && first.weapon.kind() == DefKind::PROJECTILE;
        if !is_single || is_tied(state, first.weapon) || state.has_hook(first.weapon, Hooks::START) {
            continue;
        }
        let (store, limit) = (&mut state.projectiles, state.settings.max_projectiles as usize);
        let model = store.rows[store.len() - 1];
        for shot in rest.iter().take(limit - store.len()).take_while(|shot| are_twins(first, shot)) {
            let Some(direction) = heading(shot.direction) else { break };
            let has_place = shot.fields.contains(Fields::POSITION) || shot.source.is_null();
            let position = if has_place { shot.position } else { model.position };
            let (blame, damage) = (
                Blame { weapon_user: shot.user, ..model.blame },
                shot.fields.pick(Fields::DAMAGE, shot.damage, model.damage),
            );
            made.push(
                store
                    .insert(position, |id| Projectile { id, blame, position, direction, damage, ..model })
                    .bits,
            );
            (shots, batch.applied) = (&shots[1..], batch.applied + 1);
        }
    }
}

/// Fires one volley, and gives the bits of its first id.
#[inline(always)]
fn shoot(state: &mut State, lookup: &mut Lookup, shot: &Shot, batch: &mut Batch) -> u64 {
    let Some(volley) = settle(state, lookup, shot) else {
        batch.skipped += 1;
        return 0;
    };
    let (fired, first) = fire::launch(state, lookup, &volley);
    batch.applied += fired;
    batch.dropped = batch.dropped.saturating_add(shot.count.max(1) - fired);
    first
}

#[inline(never)]
fn shoot_with_stats(state: &mut State, lookup: &mut Lookup, shot: &Shot, batch: &mut Batch) -> u64 {
    state.actions.power = state.actors.find(shot.source).map_or(0, |row| state.power_for(row, shot.weapon));
    let first = shoot(state, lookup, &boosts::in_hand(state, *shot, Starts::Together), batch);
    state.actions.power = 0;
    first
}

pub(super) fn remove<T: Entity, L: Copy + std::fmt::Debug, X: bytemuck::Pod>(
    store: &mut Store<T, L, Flat, X>,
    ids: &[T::Id],
) -> Result<Batch> {
    check::rows(ids, |id| id.check("id"))?;
    Ok(Batch::tally(
        ids.iter().filter_map(|id| store.find(*id).map(|row| store.remove(row))).count(),
        ids.len(),
    ))
}

pub(super) fn cancel(state: &mut State, source: ActorId, weapon: DefId) -> Result<u32> {
    source.check_optional("source")?;
    state.catalog.check_optional("weapon", weapon, &[DefKind::PROJECTILE, DefKind::AREA])?;
    let matches = |blame: &Blame| {
        (source.is_null() || blame.source == source) && (weapon.is_null() || blame.weapon == weapon)
    };
    Ok(state.projectiles.remove_where(|shot| matches(&shot.blame))
        + state.areas.remove_where(|area| matches(&area.blame)))
}

fn check_equipment(state: &State, row: &Equipment) -> Result<()> {
    state.catalog.check("emitter", row.emitter, &[DefKind::EMITTER])?;
    row.check_overrides(state.scale())
}

pub(super) fn equip(state: &mut State, rows: &[Equipment]) -> Result<Batch> {
    check::rows(rows, |row| row.actor.check("actor").and_then(|()| check_equipment(state, row)))?;
    let emitters = &state.emitters;
    let is_new = |key: &(ActorId, DefId)| {
        state.actors.living(key.0).is_some() && emitters.binary_search_by_key(key, EmitterState::key).is_err()
    };
    let mut added: Vec<_> = rows.iter().map(|row| (row.actor, row.emitter)).filter(is_new).collect();
    added.sort_unstable();
    added.dedup();
    for own in added.chunk_by(|a, b| a.0 == b.0) {
        check::limit(
            "emitters on one actor",
            emitters_of(state, own[0].0).count() + own.len(),
            MAX_EMITTERS,
        )?;
    }
    state.check_emitters(added.len())?;
    equipment::add(state, &added);
    refit(state, rows, equipment::upgrade)
}

pub(super) fn unequip(state: &mut State, rows: &[Equipment]) -> Result<Batch> {
    let mut removed = Vec::new();
    let batch = refit(state, rows, |_, row| removed.push((row.actor, row.emitter)))?;
    removed.sort_unstable();
    equipment::remove(state, &removed);
    Ok(batch)
}

/// Fills what a row does not override from its emitter and its weapon.
pub(super) fn in_force(state: &State, row: Equipment) -> Equipment {
    let (tables, fields) = (&state.catalog.tables, row.fields);
    let emitter = &tables.emitters[row.emitter];
    let (damage, radius, speed, pierce, lifetime) = match emitter.weapon.kind() {
        DefKind::PROJECTILE => {
            let def = &tables.projectiles[emitter.weapon];
            (def.damage, def.radius, def.speed, def.pierce, def.lifetime)
        }
        DefKind::AREA => {
            let def = &tables.areas[emitter.weapon];
            (def.damage, def.radius, 0.0, 0, def.lifetime)
        }
        _ => Default::default(),
    };
    Equipment {
        interval: fields.pick(Fields::INTERVAL, row.interval, emitter.interval),
        count: fields.pick(Fields::COUNT, row.count, emitter.count),
        damage: fields.pick(Fields::DAMAGE, row.damage, damage),
        radius: fields.pick(Fields::RADIUS, row.radius, radius),
        speed: fields.pick(Fields::SPEED, row.speed, speed),
        pierce: fields.pick(Fields::PIERCE, row.pierce, pierce),
        lifetime: fields.pick(Fields::LIFETIME, row.lifetime, lifetime),
        ..row
    }
}

fn emitters_of(state: &State, actor: ActorId) -> impl Iterator<Item = Equipment> + Clone {
    state.emitters[state.emitters_of(actor)].iter().map(|held| held.equipment)
}

fn refit(
    state: &mut State,
    rows: &[Equipment],
    mut act: impl FnMut(&mut State, &Equipment),
) -> Result<Batch> {
    each_living(state, rows, ("actor", |row: &Equipment| row.actor), check_equipment, |state, _, row| {
        act(state, row)
    })
}

pub(super) fn deal(state: &mut State, rows: &[Damage], heals: bool) -> Result<Batch> {
    let check_row = |state: &State, row: &Damage| {
        row.source.check_optional("source")?;
        check::amount("amount", row.amount)?;
        check::direction("direction", row.direction)?;
        state.catalog.check_optional("weapon", row.weapon, &[row.weapon.kind()])?;
        state.catalog.check_optional("effect", row.effect, &[DefKind::EFFECT])?;
        check::bits("flags", row.flags.bits(), DamageFlags::all().bits())?;
        check::reserved(row.reserved)
    };
    each_living(state, rows, ("target", |row: &Damage| row.target), check_row, |state, target, row| {
        let actors = &state.actors;
        let (source, position) = (actors.find(row.source), actors.rows[target].position);
        let away = || heading(position - actors.rows[source?].position);
        let direction = heading(row.direction).or_else(away).unwrap_or(Vec2::ZERO);
        let credit = source.map(|source| actors.blame(source)).unwrap_or_default();
        let blame = Blame { source: row.source, weapon: row.weapon, weapon_user: row.user, ..credit };
        let blow = Event {
            cause: CauseKind::HOST,
            amount: row.amount,
            position,
            direction,
            ..blame.event(EventKind::HIT)
        };
        if heals {
            damage::heal(state, target, &blow);
        } else {
            damage::strike(state, target, &blow, row.flags, row.effect);
        }
    })
}

pub(super) fn drop_pickups(
    state: &mut State,
    lookup: &mut Lookup,
    rows: &[PickupSpawn],
    made: &mut Vec<u64>,
) -> Result<Batch> {
    check::rows(rows, |row| {
        state.catalog.check("archetype", row.archetype, &[DefKind::PICKUP])?;
        check::bits("fields", row.fields.bits(), Fields::VALUE.bits())?;
        state.scale().point("position", row.position)?;
        check::amount("value", row.fields.pick(Fields::VALUE, row.value, 0.0))
    })?;
    for row in rows {
        let radius = state.catalog.tables.pickups[row.archetype].radius;
        let position = placing::pickups::put(state, lookup, row.position, radius);
        made.push(pickups::drop(state, lookup, &PickupSpawn { position, ..*row }).bits);
    }
    Ok(Batch::tally(rows.len(), rows.len()))
}
