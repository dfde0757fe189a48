//! The host's calls on modifiers, experience and offers.

use super::World;
use crate::base::id::Id;
use crate::base::limits::{MAX_MODIFIERS, MAX_ROWS};
use crate::base::{ActorId, DefId, DefKind, Error, ErrorKind, Result, check};
use crate::model::command::Command;
use crate::model::rows::{ActorExperience, AnswerKind, Batch, Event, EventKind, HeldModifier, ModifierGrant};
use crate::model::stats::Slot;
use crate::rules::stats::{experience, modifiers, offers};
use crate::state::builds::Giver;
use crate::state::{Gift, State};

/// The stats that say how often each `AnswerKind` after the first can be given.
const ALLOWANCES: [Slot; 3] = [Slot::REROLLS, Slot::SKIPS, Slot::BANISHES];

impl World {
    /// Gives actors ranks of modifiers, or takes them away.
    pub fn grant_modifiers(&mut self, rows: &[ModifierGrant]) -> Result<Batch> {
        self.apply(&Command::GrantModifiers(rows.into()))
    }

    /// An actor's modifiers, in the order that they were defined.
    pub fn modifiers(&self, actor: ActorId) -> Result<impl Iterator<Item = HeldModifier> + Clone> {
        let state = &self.state;
        let held = state.held_by(state.actors.need("actor", actor)?).map(move |held| HeldModifier {
            source: if held.giver.side == 0 { actor } else { held.giver.blame.source },
            seconds: modifiers::seconds_left(state, held) as f32,
            ..holding(state, held.modifier, held.rank)
        });
        Ok(held)
    }

    /// Gives a living actor experience, which its `experience_gain` multiplies.
    pub fn add_experience(&mut self, actor: ActorId, amount: f64) -> Result<()> {
        self.apply(&Command::AddExperience(actor, amount)).map(drop)
    }

    /// Adds an offer to the end of a living actor's queue.
    pub fn offer(&mut self, actor: ActorId, offer: DefId) -> Result<()> {
        self.apply(&Command::Offer(actor, offer)).map(drop)
    }

    /// Answers an actor's open offer. `upgrade` is one of its choices to take or banish, and otherwise null.
    pub fn answer(&mut self, actor: ActorId, kind: AnswerKind, upgrade: DefId) -> Result<()> {
        self.apply(&Command::Answer(actor, kind.0, upgrade)).map(drop)
    }

    /// An actor's level and experience, and how its offers stand.
    pub fn experience(&self, actor: ActorId) -> Result<ActorExperience> {
        let (state, row) = (&self.state, self.state.actors.need("actor", actor)?);
        let (build, own) = (state.build(row).copied().unwrap_or_default(), state.builds.offers_of(actor));
        let (offers, [rerolls, skips, banishes]) = (&state.builds.offers[own], answers_left(state, row));
        Ok(ActorExperience {
            experience: build.experience,
            needed: experience::needed(state, build.levels + 1),
            level: build.levels + 1,
            offer: offers.first().map(|offer| offer.deck).unwrap_or_default(),
            waiting: offers.iter().fold(0u32, |sum, offer| sum.saturating_add(offer.count)).saturating_sub(1),
            rerolls,
            skips,
            banishes,
            _non_exhaustive: (),
        })
    }

    /// The choices of an actor's open offer. There are none if it has no offer.
    pub fn choices(&self, actor: ActorId) -> Result<impl Iterator<Item = HeldModifier> + Clone> {
        let (state, row) = (&self.state, self.state.actors.need("actor", actor)?);
        let choices = offers::open(state, row).map_or(&[][..], |index| state.builds.offers[index].choices());
        let rank = move |modifier: DefId| state.held(row, modifier).map_or(0, |held| held.rank);
        Ok(choices
            .iter()
            .map(move |choice| HeldModifier { source: actor, ..holding(state, *choice, rank(*choice) + 1) }))
    }
}

fn holding(state: &State, modifier: DefId, rank: u32) -> HeldModifier {
    let terms = state.catalog.builds.modifier(modifier).terms;
    HeldModifier { modifier, rank, max_rank: terms.ranks, seconds: terms.seconds, ..HeldModifier::default() }
}

/// The rerolls, skips and banishes that the actor in a row has left.
fn answers_left(state: &State, row: usize) -> [u32; 3] {
    let (sheet, used) = (state.sheet(row), state.build(row).map_or([0; 3], |build| build.used));
    [0, 1, 2].map(|kind| (sheet.value(ALLOWANCES[kind]) as u32).saturating_sub(used[kind]))
}

fn living(state: &State, actor: ActorId) -> Result<usize> {
    state.actors.need("actor", actor)?;
    state.actors.living(actor).ok_or_else(|| Error::new(ErrorKind::State, "is dead").within("actor"))
}

/// Refuses a batch that would give an actor, or the world, more modifiers than there is room for.
fn check_room(state: &State, rows: &[ModifierGrant]) -> Result<()> {
    let fits = |grant: &ModifierGrant| {
        let held = state.actors.find(grant.actor).map_or(0, |row| state.held_by(row).count());
        held + rows.len() <= MAX_MODIFIERS as usize
    };
    if state.builds.held.len() + rows.len() <= MAX_ROWS as usize && rows.iter().all(fits) {
        return Ok(());
    }
    let is_new = |grant: &&ModifierGrant| {
        grant.ranks >= 0
            && state.actors.living(grant.actor).is_some_and(|row| state.held(row, grant.modifier).is_none())
    };
    let mut added: Vec<(ActorId, DefId)> =
        rows.iter().filter(is_new).map(|it| (it.actor, it.modifier)).collect();
    added.sort_unstable();
    added.dedup();
    for own in added.chunk_by(|a, b| a.0 == b.0) {
        let held = state.actors.find(own[0].0).map_or(0, |row| state.held_by(row).count());
        check::limit("modifiers on one actor", held + own.len(), MAX_MODIFIERS)?;
    }
    check::limit("modifiers in the world", state.builds.held.len() + added.len(), MAX_ROWS)
}

pub(super) fn grant(state: &mut State, rows: &[ModifierGrant]) -> Result<Batch> {
    check::rows(rows, |row| {
        row.actor.check("actor")?;
        row.source.check_optional("source")?;
        state.catalog.check("modifier", row.modifier, &[DefKind::MODIFIER])?;
        check::seconds("seconds", row.seconds)?;
        check::reserved(row.reserved)
    })?;
    check_room(state, rows)?;
    let mut applied = 0;
    for &ModifierGrant { actor, source, modifier, ranks, seconds, .. } in rows {
        let giver = state.actors.find(source).map_or_else(Giver::default, |source| Giver {
            power: state.power_for(source, modifier),
            ..modifiers::giver_of(state, state.actors.blame(source))
        });
        applied += usize::from(
            if ranks < 0 { state.actors.find(actor) } else { state.actors.living(actor) }.is_some(),
        );
        modifiers::give(
            state,
            &Gift { actor, modifier, ranks: if ranks == 0 { 1 } else { ranks }, seconds, giver },
        );
    }
    Ok(Batch::tally(applied, rows.len()))
}

pub(super) fn add_experience(state: &mut State, actor: ActorId, amount: f64) -> Result<()> {
    check::amount("amount", amount)?;
    living(state, actor).map(|row| experience::gain(state, row, amount))
}

pub(super) fn offer(state: &mut State, actor: ActorId, offer: DefId) -> Result<()> {
    state.catalog.check("offer", offer, &[DefKind::OFFER])?;
    living(state, actor).map(|row| offers::queue(state, row, offer, 1))
}

/// Gives the row of the actor, and the index of the offer.
fn check_answer(state: &State, actor: ActorId, kind: AnswerKind, upgrade: DefId) -> Result<(usize, usize)> {
    check::kind("kind", kind.0, AnswerKind::BANISH.0)?;
    let (row, refusal) =
        (living(state, actor)?, |cause: &str| Error::new(ErrorKind::State, cause).within("actor"));
    let index = offers::open(state, row).ok_or_else(|| refusal("has no offer to answer"))?;
    if matches!(kind, AnswerKind::TAKE | AnswerKind::BANISH) {
        state.catalog.check("upgrade", upgrade, &[DefKind::MODIFIER])?;
        let (choices, name) =
            (state.builds.offers[index].choices(), |id: &DefId| state.catalog.name(*id).unwrap_or_default());
        if !choices.contains(&upgrade) {
            let names: Vec<&str> = choices.iter().map(name).collect();
            let cause = format_args!("{:?} was not offered: the choices are {names:?}", name(&upgrade));
            return Err(Error::invalid("upgrade", cause));
        }
    } else {
        check::that(upgrade.is_null(), "upgrade", "expected null, as this answer names no choice")?;
    }
    match (kind.0 as usize).checked_sub(1).filter(|kind| answers_left(state, row)[*kind] == 0) {
        Some(kind) => {
            let stat = state.catalog.name(ALLOWANCES[kind].id()).unwrap_or_default();
            Err(refusal(&format!("has no {stat} left: the stat {stat:?} gives them")))
        }
        None => Ok((row, index)),
    }
}

pub(super) fn answer(state: &mut State, actor: ActorId, kind: AnswerKind, upgrade: DefId) -> Result<()> {
    let (row, index) = check_answer(state, actor, kind, upgrade)?;
    if kind != AnswerKind::TAKE {
        state.build_mut(row).used[kind.0 as usize - 1] += 1;
    }
    match kind {
        AnswerKind::REROLL => _ = offers::redraw(state, row, index, true),
        AnswerKind::BANISH => offers::banish(state, actor, upgrade),
        _ => {
            offers::close(state, index);
            state.emit(state.actors.about(row, Event { weapon: upgrade, ..Event::new(EventKind::CHOSEN) }));
            modifiers::give(state, &Gift::new(actor, upgrade));
        }
    }
    offers::review(state, row);
    Ok(())
}
