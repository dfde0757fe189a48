//! What can be wrong between definitions that are each sound: circles, and requirements that can't be met.

use std::collections::BTreeMap;

use super::modifiers::{Change, Modifier, ModifierFlags, Ranked};
use super::offers::Deck;
use crate::base::{DefId, DefKind};
use crate::model::defs::names::Names;
use crate::model::programs::{Programs, tag_bits};
use crate::model::stats::{SLOTS, Slot};

/// A fault, and the key of the definition that is blamed for it.
pub(crate) struct Knot {
    pub(crate) owner: DefId,
    pub(crate) key: &'static str,
    pub(crate) cause: String,
}

/// Nodes, each after all that it needs. The error is a circle, in which each needs the next.
fn in_order(needs: &[Vec<usize>]) -> Result<Vec<usize>, Vec<usize>> {
    let (mut order, mut is_open) = (Vec::new(), vec![None; needs.len()]);
    for root in 0..needs.len() {
        let mut path: Vec<(usize, usize)> = is_open[root].map_or(vec![(root, 0)], |_| Vec::new());
        while let Some((node, next)) = path.pop() {
            let need = needs[node].get(next).copied();
            is_open[node] = Some(need.is_some());
            let Some(need) = need else {
                order.push(node);
                continue;
            };
            path.push((node, next + 1));
            match is_open[need] {
                None => path.push((need, 0)),
                Some(true) => {
                    return Err(path.iter().map(|step| step.0).skip_while(|node| *node != need).collect());
                }
                Some(false) => {}
            }
        }
    }
    Ok(order)
}

/// Such as `"a" needs "b", which needs "a"`.
fn told(circle: &[usize], id: impl Fn(usize) -> DefId, verb: &str, names: &Names) -> String {
    const SHOWN: usize = 8;
    let name = |node: &usize| format!("{:?}", names.name(id(*node)).unwrap_or_default());
    let rest: Vec<String> = circle[1..].iter().chain(&circle[..1]).take(SHOWN).map(name).collect();
    let more = if circle.len() > SHOWN { ", and so on" } else { "" };
    format!("{} {verb} {}{more}", name(&circle[0]), rest.join(&format!(", which {verb} ")))
}

/// The stats that others depend on, each after those that it depends on.
pub(super) fn order_stats<'a>(
    lists: impl Iterator<Item = (DefId, &'a [Change])>,
    names: &Names,
) -> Result<Vec<Slot>, Knot> {
    let mut links = BTreeMap::new();
    for (owner, changes) in lists {
        let dependent = changes.iter().filter(|change| !change.per.is_null());
        links.extend(dependent.map(|change| ((Slot::of(change.stat).0, Slot::of(change.per).0), owner)));
    }
    let mut needs = vec![Vec::new(); SLOTS];
    links.keys().for_each(|(stat, per)| needs[*stat].push(*per));
    let order = in_order(&needs).map_err(|circle| {
        let story = told(&circle, |slot| Slot(slot).id(), "depends on", names);
        let owner = links[&(circle[0], circle[1 % circle.len()])];
        Knot { owner, key: "stats", cause: format!("stats can't depend on each other in a circle: {story}") }
    })?;
    Ok(order.into_iter().filter(|slot| links.keys().any(|link| link.1 == *slot)).map(Slot).collect())
}

pub(super) fn check_requirements(modifiers: &[Modifier], names: &Names) -> Result<(), Knot> {
    let (id, name) = (|index| DefId::new(DefKind::MODIFIER, index), |id| names.name(id).unwrap_or_default());
    let knot = |index, cause| Knot {
        owner: id(index),
        key: "requires",
        cause: format!("this can never be met: {cause}"),
    };
    for (index, modifier) in modifiers.iter().enumerate() {
        let is_needed = |other: &&DefId| modifier.requires.iter().any(|need| need.modifier == **other);
        for &Ranked { modifier: need, rank } in &modifier.requires {
            let (def, own) = (&modifiers[need.index()], name(need));
            let rival = def.excludes.iter().chain(&def.replaces).find(is_needed);
            let cause = match rival {
                _ if rank > def.terms.ranks => {
                    format!("{own:?} has no rank {rank}, as its last is {}", def.terms.ranks)
                }
                _ if def.is(ModifierFlags::INSTANT) => format!("{own:?} is instant, so nobody ever has it"),
                _ if modifier.excludes.contains(&need) => format!("it both requires and excludes {own:?}"),
                _ if def.excludes.contains(&id(index)) => format!("it requires {own:?}, which excludes it"),
                Some(rival) => format!("{own:?} and {:?} are never had together", name(*rival)),
                None => continue,
            };
            return Err(knot(index, cause));
        }
    }
    let needs = |modifier: &Modifier| modifier.requires.iter().map(|need| need.modifier.index()).collect();
    in_order(&modifiers.iter().map(needs).collect::<Vec<Vec<usize>>>())
        .map(drop)
        .map_err(|circle| knot(circle[0], told(&circle, id, "requires", names)))
}

/// Refuses an upgrade that would need more slots than its offer has.
pub(super) fn check_slots(
    (owner, deck): (DefId, &Deck),
    modifiers: &[Modifier],
    names: &Names,
    programs: &Programs,
) -> Result<(), Knot> {
    for slots in deck.slots.iter().filter(|slots| slots.stat.is_null()) {
        let fills = |id: &DefId| programs.tags(*id) & tag_bits(slots.tag) != 0;
        for card in deck.cards.iter().filter(|card| fills(&card.modifier)) {
            let def = &modifiers[card.modifier.index()];
            let kept =
                def.requires.iter().map(|need| need.modifier).filter(|need| !def.replaces.contains(need));
            let needed = 1 + kept.filter(fills).count();
            if needed > slots.count as usize {
                let [upgrade, tag] = [card.modifier, slots.tag].map(|id| names.name(id).unwrap_or_default());
                let cause = format!(
                    "{upgrade:?} can never be offered: with what it requires, it needs {needed} of the slots for {tag:?}"
                );
                return Err(Knot { owner, key: "slots", cause });
            }
        }
    }
    Ok(())
}
