//! Actors that emitters and scripts call up.

use glam::Vec2;

use crate::base::DefId;
use crate::model::defs::{Fields, WaveFlags};
use crate::model::rows::{Actor, EventKind, Shot};
use crate::rules::level::placing::Footprint;
use crate::rules::lookup::Lookup;
use crate::rules::stats::modifiers;
use crate::state::{Action, Blame, State};

/// How far from its spot a summoned actor may be put instead, at a length scale of 1.
const NEARBY: f32 = 256.0;

/// A summoned actor joins its summoner's team and encounter, and perhaps its wave. Gives the bits of its id, which
/// is null if it has nowhere to appear, or nothing if the world is full.
pub(super) fn summon(
    state: &mut State,
    lookup: &Lookup,
    (shot, blame): (&Shot, &Blame),
    spot: Vec2,
    direction: Vec2,
) -> Option<u64> {
    let Shot { weapon, fields, damage, radius, speed, team, .. } = *shot;
    let (source, family) = (state.actors.find(blame.source), family(state, blame));
    let is_scripted = state.actions.birth.family.is_some();
    let (wave, owner) =
        family.filter(|_| state.has_space_for(weapon) && !(is_scripted && state.is_overdrawn()))?;
    let def = &state.catalog.tables.actors[weapon].def;
    let needs = Footprint::new(fields.pick(Fields::RADIUS, radius, def.radius), def.flags)
        .untouching(state)
        .seeking(state)
        .beside(state, lookup, shot.position, source.map_or(def.flags, |row| state.actors.rows[row].flags));
    let reach = state.length(NEARBY) + needs.radius;
    let found = needs.near(state, lookup, spot, reach, state.actors.len());
    if is_scripted && found != Some(spot) {
        state.charge_for_search(needs.radius);
    }
    let Some(position) = found else { return Some(0) };
    let fields = (fields & (Fields::DAMAGE | Fields::RADIUS | Fields::SPEED)) | Fields::TEAM;
    let spawn =
        Actor { fields, team, contact_damage: damage, radius, speed, ..Actor::spawn(weapon, position) };
    let (row, first) = (state.actors.len(), state.actions.len());
    state.add_actor(&spawn, wave);
    if source.is_some_and(|source| modifiers::may_bequeath(state, source)) {
        let (heir, summoner) = (state.actors.rows[row].id, blame.source);
        state.actions.push_before_start(first, Action::Inherit { heir, summoner, weapon: blame.weapon });
    }
    state.actors.set_owner(row, owner);
    for run in state.waves.iter_mut().filter(|run| (run.wave, run.owner) == (wave, owner)) {
        run.present += 1;
    }
    if [weapon, blame.source_def].iter().any(|def| state.catalog.programs.get(*def).is_some()) {
        (state.actors.extra_mut(row).parent, state.actors.facings[row]) = (blame.source, direction);
    }
    state.emit(state.actors.about(row, blame.event(EventKind::SPAWNED)));
    Some(state.actors.rows[row].id.bits)
}

/// The wave and the encounter that a summoner's actors join. An emitter's need it to be there.
fn family(state: &State, blame: &Blame) -> Option<(DefId, DefId)> {
    state.actions.birth.family.or_else(|| {
        let source = state.actors.find(blame.source)?;
        let wave = state.actors.vitals[source].wave;
        let counts =
            !wave.is_null() && state.catalog.tables.waves[wave].flags.contains(WaveFlags::COUNT_SUMMONS);
        Some((if counts { wave } else { DefId::default() }, state.actors.owner(source)))
    })
}
