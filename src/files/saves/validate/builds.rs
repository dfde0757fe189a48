//! Checks on builds, their modifiers and offers, and the stats of shots.

use super::values::{each, same_count, sum};
use crate::base::limits::{MAX_EXPERIENCE_LEVEL, MAX_MODIFIERS, MAX_RANKS, MAX_ROWS, MAX_TEAMS};
use crate::base::{DefId, DefKind, Result, check};
use crate::state::State;
use crate::state::builds::{Build, Descent, Held, Offer};
use crate::state::powers::Power;

pub(super) fn all(state: &State) -> Result<()> {
    let (builds, actors) = (&state.builds, &state.actors);
    check::limit("rows of stats", builds.powers.rows.len(), MAX_ROWS)?;
    each("stats of a weapon", &builds.powers.rows, power)?;
    each("modifier", &builds.held, |row| held(state, row))?;

    // Each build is its actor's, no other actor has one, and each modifier is in one list.
    let (mut numbers, mut listed) = (1.., 0);
    each("build", &builds.rows, |row| {
        let link = actors.find(row.actor).map(|owner| actors.link(owner));
        check::that(link == numbers.next(), "actor", "is gone, or has another build")?;
        listed += list(state, row)?;
        build(state, row)
    })?;
    same_count("build", builds.rows.len(), actors.links.iter().filter(|link| **link != 0).count())?;
    same_count("modifier", builds.held.len(), listed)?;

    check::that(builds.offers.is_sorted_by_key(|offer| offer.actor), "offer", "the rows are out of order")?;
    each("offer", &builds.offers, |row| offer(state, row))
}

/// The length of a build's list, which is in order and so has an end.
fn list(state: &State, build: &Build) -> Result<usize> {
    let (mut link, mut last, mut count) = (build.first as usize, DefId::default(), 0);
    while link != 0 {
        let held =
            state.builds.held.get(link - 1).filter(|held| held.actor == build.actor && held.modifier > last);
        check::that(held.is_some(), "first", "its list of modifiers is broken")?;
        (link, last) = held.map_or((0, last), |held| (held.next as usize, held.modifier));
        count += 1;
    }
    check::limit("modifiers", count, MAX_MODIFIERS).map(|()| count)
}

fn build(state: &State, build: &Build) -> Result<()> {
    let (bases, scale) = (&build.bases, state.scale());
    check::health("max_hp", bases.max_hp)?;
    scale.speed("speed", bases.speed)?;
    check::amount("armor", bases.armor)?;
    check::factor("damage_taken", bases.damage_taken)?;
    scale.length("magnet_radius", bases.magnet_radius)?;
    scale.radius("radius", bases.radius)?;
    check::amount("contact_damage", bases.contact_damage)?;
    check::amount("experience", build.experience)?;
    check::range("levels", build.levels, 0, MAX_EXPERIENCE_LEVEL - 1)?;
    check::share("dodge", build.dodge)?;
    check::amount("regeneration", build.regeneration)?;
    [("luck", build.luck.into()), ("experience_gain", build.experience_gain), ("pace", build.pace)]
        .into_iter()
        .try_for_each(|(field, value)| check::range(field, value, 0.0, 1e6))
}

fn held(state: &State, held: &Held) -> Result<()> {
    state.catalog.check("modifier", held.modifier, &[DefKind::MODIFIER])?;
    state.catalog.check_optional("source_def", held.giver.blame.source_def, &[DefKind::ACTOR])?;
    check::range("rank", held.rank, 1, MAX_RANKS)?;
    check::range("side", held.giver.side, 0, MAX_TEAMS)?;
    check::kind("descent", held.descent.0, Descent::INHERITED.0)
}

fn offer(state: &State, offer: &Offer) -> Result<()> {
    let is_owned = state.actors.find(offer.actor).is_some_and(|row| state.actors.link(row) != 0);
    check::that(is_owned, "actor", "is gone, or has no build")?;
    state.catalog.check("deck", offer.deck, &[DefKind::OFFER])?;
    check::range("count", offer.count, 1, u32::MAX)?;
    offer
        .choices
        .iter()
        .try_for_each(|choice| state.catalog.check_optional("choice", *choice, &[DefKind::MODIFIER]))
}

fn power(power: &Power) -> Result<()> {
    for term in &power.terms {
        sum("flat", term.flat.abs())?;
        check::range("times", term.times, 0.0, 1e200)?;
    }
    [power.crit_chance.into(), power.crit_factor, power.life_steal]
        .into_iter()
        .try_for_each(|value| check::range("value", value, 0.0, 1e6))
}
