//! Modifiers as they are gained, inherited and lost.

use std::sync::Arc;

use super::{offers, refits};
use crate::base::limits::{MAX_MODIFIERS, MAX_ROWS};
use crate::base::{ActorId, DefId, DefKind};
use crate::model::builds::{ModifierFlags, Ranked};
use crate::model::defs::ActorFlags;
use crate::model::programs::Hooks;
use crate::model::rows::{Event, EventKind};
use crate::model::stats::Slot;
use crate::state::builds::{Descent, Giver, Held};
use crate::state::occasions::NOBODYS;
use crate::state::{Action, Blame, Gift, State};

/// The giver of a modifier that comes with the hit in hand.
pub(crate) fn giver_of(state: &State, blame: Blame) -> Giver {
    let team = state.actors.find(blame.source).map_or(NOBODYS, |row| state.actors.rows[row].team.into());
    Giver { blame, power: state.actions.power, side: team + 1 }
}

/// Gives a living actor ranks of a modifier, or takes them from any. False if there is no room for it.
pub(crate) fn give(state: &mut State, gift: &Gift) -> bool {
    let Some(row) =
        state.actors.find(gift.actor).filter(|row| gift.ranks < 0 || state.actors.rows[*row].is_alive())
    else {
        return true;
    };
    let Some(modifier) = state.catalog.choose(gift.modifier, DefKind::MODIFIER, &mut state.globals.rng)
    else {
        return true;
    };
    let fits = match gift.ranks {
        1.. => gain(state, row, &Gift { modifier, ..*gift }),
        ranks => {
            take(state, row, modifier, ranks.unsigned_abs());
            true
        }
    };
    offers::review(state, row);
    state.tidy_build(row);
    state.shed_note(!fits);
    fits
}

fn take(state: &mut State, row: usize, modifier: DefId, ranks: u32) {
    if let Some(held) = state.held(row, modifier).copied() {
        change(state, row, &Held { rank: held.rank.saturating_sub(ranks), ..held });
    }
}

/// Whether the actor in a row can have a modifier, within the limits.
pub(crate) fn has_room(state: &State, row: usize, modifier: DefId) -> bool {
    state.held(row, modifier).is_some()
        || (state.held_by(row).count() < MAX_MODIFIERS as usize
            && state.builds.held.len() < MAX_ROWS as usize)
}

fn gain(state: &mut State, row: usize, gift: &Gift) -> bool {
    let (catalog, Gift { actor, modifier, mut giver, .. }) = (Arc::clone(&state.catalog), *gift);
    let def = catalog.builds.modifier(modifier);
    if !def.is(ModifierFlags::INSTANT) && !has_room(state, row, modifier) {
        return false;
    }
    for replaced in &def.replaces {
        take(state, row, *replaced, u32::MAX);
        offers::banish(state, actor, *replaced);
    }
    let lasting = state.builds.powers.get(giver.power).term(Slot::DURATION).scaling();
    let span = state
        .ticks(lasting.on_seconds(if gift.seconds > 0.0 { gift.seconds } else { def.terms.seconds }, 1e-6));
    if giver.blame.source == actor || giver.blame.source.is_null() {
        giver = Giver::default();
    }
    let is_foes = giver.side != 0 && giver.side - 1 != u32::from(state.actors.rows[row].team);
    let old = state.held(row, modifier).copied().unwrap_or_default();
    let held = Held {
        actor,
        // This tick's moves are done, so its time starts with the next.
        ends_at: old.ends_at.max(if span > 0 { state.now() + span + 1 } else { u64::MAX }),
        giver,
        modifier,
        rank: old.rank.saturating_add(gift.ranks as u32).min(def.terms.ranks),
        span: span as u32,
        descent: if is_foes || def.is(ModifierFlags::NOT_INHERITED) {
            Descent::KEPT
        } else {
            Descent::PASSED_ON
        },
        ..old
    };
    match def.is(ModifierFlags::INSTANT) {
        true => raise(state, row, &held, Hooks::GAIN, held.rank),
        false => change(state, row, &held),
    }
    true
}

fn raise(state: &mut State, row: usize, held: &Held, hook: Hooks, amount: u32) {
    if state.has_hook(held.modifier, hook) {
        let event = Event { weapon: held.modifier, amount: amount.into(), ..Event::default() };
        state.raise(hook, &state.context_of_held(row, held), held.giver.blame.source.bits, &event);
    }
}

/// Sets what an actor holds of a modifier, and what its summons do.
fn change(state: &mut State, row: usize, held: &Held) {
    put(state, row, held);
    if held.descent == Descent::KEPT || state.build(row).is_none_or(|build| build.has_heirs == 0) {
        return;
    }
    state.actions.steps = state.actions.steps.saturating_add(state.builds.rows.len() as u32 / 8);
    for index in 0..state.builds.rows.len() {
        let build = &state.builds.rows[index];
        if let Some(heir) = (build.patron == held.actor).then(|| state.actors.living(build.actor)).flatten() {
            pass_on(state, heir, held);
        }
    }
}

/// What an heir has of its own stays as it is.
fn pass_on(state: &mut State, heir: usize, held: &Held) {
    let own = state.held(heir, held.modifier).map(|own| (own.descent, own.token));
    if own.is_none_or(|own| own.0 == Descent::INHERITED) && has_room(state, heir, held.modifier) {
        let (actor, token) = (state.actors.rows[heir].id, own.map_or(0, |own| own.1));
        put(
            state,
            heir,
            &Held { actor, token, giver: Giver::default(), descent: Descent::INHERITED, ..*held },
        );
    }
}

fn put(state: &mut State, row: usize, held: &Held) {
    let (mut held, old) = (*held, state.held(row, held.modifier).copied().unwrap_or_default());
    let grants = |held: &Held| held.rank > 0 && held.descent != Descent::INHERITED;
    if held.rank == old.rank && grants(&held) == grants(&old) {
        return state.hold(row, &held);
    }
    if old.rank == 0 {
        wield(state, &mut held);
    }
    let waits = refits::Waits::before(state, row, held.modifier);
    state.hold(row, &held);
    state.settle_build(row);
    waits.inspect(|waits| waits.rescale(state, row));
    if grants(&held) != grants(&old) {
        let catalog = Arc::clone(&state.catalog);
        refits::review(state, row, &catalog.builds.modifier(held.modifier).emitters);
    }
    let amount = if held.rank == 0 { 0.0 } else { seconds_left(state, &held) };
    let event = Event {
        weapon: held.modifier,
        number: held.rank,
        amount,
        ..held.giver.blame.event(EventKind::MODIFIER_CHANGED)
    };
    state.emit(state.actors.about(row, event));
    match held.rank {
        _ if held.descent == Descent::INHERITED => {}
        0 => raise(state, row, &held, Hooks::LOSE, old.rank),
        rank if rank > old.rank => raise(state, row, &held, Hooks::GAIN, rank),
        _ => {}
    }
}

/// It is 0 for one that has no limit.
pub(crate) fn seconds_left(state: &State, held: &Held) -> f64 {
    if held.ends_at == u64::MAX {
        0.0
    } else {
        state.seconds(held.ends_at.saturating_sub(state.now() + 1).max(1))
    }
}

/// Has a modifier's script begin, and any that it had running end.
fn wield(state: &mut State, held: &mut Held) {
    if state.catalog.programs.get(held.modifier).is_some() {
        state.builds.tokens = state.builds.tokens.wrapping_add(1);
        held.token = state.builds.tokens;
    }
    if state.has_hook(held.modifier, Hooks::SCRIPT) {
        state.actions.push(Action::Wield(held.actor, held.modifier, held.token));
    }
}

/// Begins afresh the scripts of those of an actor's modifiers that `chosen` picks.
pub(crate) fn restart(state: &mut State, row: usize, chosen: &dyn Fn(&Held) -> bool) {
    let mut link = state.build(row).map_or(0, |build| build.first) as usize;
    while let Some(mut held) = state.builds.held.get(link.wrapping_sub(1)).copied() {
        if chosen(&held) {
            wield(state, &mut held);
        }
        (state.builds.held[link - 1], link) = (held, held.next as usize);
    }
}

/// A revived actor is rid of the modifiers that would have run out, and the rest begin their scripts afresh.
pub(crate) fn revive(state: &mut State, row: usize) {
    while let Some(modifier) =
        { state.held_by(row).find(|held| held.ends_at != u64::MAX).map(|held| held.modifier) }
    {
        take(state, row, modifier, u32::MAX);
    }
    restart(state, row, &|_| true);
    offers::review(state, row);
}

/// Ends the modifiers of the actor in a row whose time is up.
pub(crate) fn expire(state: &mut State, row: usize) {
    let now = state.now();
    while let Some(held) = { state.held_by(row).find(|held| now >= held.ends_at).copied() } {
        let fades = state.catalog.builds.modifier(held.modifier).is(ModifierFlags::FADES);
        let (rank, ends_at) = (if fades { held.rank - 1 } else { 0 }, now + u64::from(held.span.max(1)));
        // Its summons have clocks of their own.
        put(state, row, &Held { rank, ends_at, ..held });
        if rank == 0 && held.descent != Descent::INHERITED && state.actors.rows[row].is_alive() {
            raise(state, row, &held, Hooks::EXPIRY, held.rank);
        }
    }
    state.build_mut(row).next_end = state.held_by(row).map(|held| held.ends_at).min().unwrap_or(u64::MAX);
    offers::review(state, row);
    state.tidy_build(row);
}

/// Gives a new actor the stats and the modifiers of its archetype.
pub(crate) fn outfit(state: &mut State, actor: ActorId) {
    let (Some(row), catalog) = (state.actors.living(actor), Arc::clone(&state.catalog)) else { return };
    let Some(innate) = catalog.builds.innate(state.actors.vitals[row].archetype) else { return };
    state.build_index(row);
    state.settle_build(row);
    for &Ranked { modifier, rank } in &innate.modifiers {
        give(state, &Gift { ranks: rank as i32, ..Gift::new(actor, modifier) });
    }
}

/// Whether what the actor in a row summons may have anything to inherit, now or later.
pub(crate) fn may_bequeath(state: &State, row: usize) -> bool {
    state.catalog.builds.has_modifiers()
        && (state.actors.link(row) != 0 || state.actors.rows[row].is(ActorFlags::PLAYER))
}

/// Gives a summoned actor its summoner's modifiers. From then on it follows those of the first summoner that lives.
pub(crate) fn inherit(state: &mut State, heir: ActorId, summoner: ActorId, weapon: DefId) {
    let (Some(row), Some(giver)) = (state.actors.living(heir), state.actors.find(summoner)) else { return };
    let elder = *state.build_mut(giver);
    let patron = state.actors.living(elder.patron).unwrap_or(giver);
    state.build_mut(patron).has_heirs = 1;
    let (patron, origin) =
        (state.actors.rows[patron].id, if elder.origin.is_null() { weapon } else { elder.origin });
    let build = state.build_mut(row);
    (build.patron, build.origin) = (patron, origin);
    state.settle_build(row);
    let mut link = elder.first as usize;
    while let Some(held) = state.builds.held.get(link.wrapping_sub(1)).copied() {
        if held.descent != Descent::KEPT {
            pass_on(state, row, &held);
        }
        link = held.next as usize;
    }
}

/// Brings every build in line with content that has been replaced. `granted` lists the emitters that modifiers gave.
pub(crate) fn catch_up(state: &mut State, granted: &[(ActorId, DefId)]) {
    let catalog = Arc::clone(&state.catalog);
    for held in &mut state.builds.held {
        held.rank = held.rank.min(catalog.builds.modifier(held.modifier).terms.ranks);
    }
    for row in 0..state.actors.len() {
        if catalog.builds.innate(state.actors.vitals[row].archetype).is_some() {
            state.build_index(row);
        }
        state.settle_build(row);
    }
    let now = refits::granted(state);
    let changed = granted.iter().filter(|key| now.binary_search(key).is_err());
    for (actor, emitter) in changed.chain(now.iter().filter(|key| granted.binary_search(key).is_err())) {
        state.actors.find(*actor).inspect(|row| refits::review(state, *row, &[*emitter]));
    }
    for row in 0..state.actors.len() {
        offers::review(state, row);
    }
}
