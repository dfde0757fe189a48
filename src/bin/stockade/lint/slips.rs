//! Steps and states that load, and then don't do what they seem to.

use stockade::DefKind;
use stockade::content::Spot;

use super::keys::lint_angles;
use super::steps::{each, gather};
use super::{File, Warnings};

pub(super) fn lint(file: &File, warnings: &mut Warnings) {
    for (id, spot) in
        file.spots.iter().filter(|(id, _)| !matches!(id.kind(), DefKind::POOL | DefKind::PATTERN))
    {
        let mut steps = Vec::new();
        gather(*spot, &mut steps);
        steps.into_iter().for_each(|step| lint_step(file, step, warnings));
        let states = || spot.get("states").into_iter().flat_map(Spot::members).map(|(_, state)| state);
        for holder in states().chain([*spot]).filter(|_| id.kind() == DefKind::ACTOR) {
            let steps = holder.get("script").into_iter().flat_map(each);
            for step in steps.filter(|step| step.get("damage").or(step.get("effect")).is_some()) {
                if step.get("to").or(step.get("fire")).is_none() {
                    warnings.add(step, "this is aimed at `other`, and a script has none: give it \"to\"");
                }
            }
        }
        for state in states().filter(|state| state.get("seconds").or(state.get("script")).is_none()) {
            state.get("next").inspect(|next| {
                warnings.add(*next, "with no \"seconds\" or \"script\", this state ends as it begins")
            });
        }
    }
}

fn lint_step(file: &File, step: Spot, warnings: &mut Warnings) {
    lint_angles(step, &["angle", "turn", "spread"], warnings);
    if let Some(filter) = step
        .get("where")
        .filter(|it| it.text().is_some_and(|text| !text.contains("other") && !text.contains("rand")))
    {
        warnings.add(filter, "this is the same for every member: read the member's values as in `other.hp`");
    }
    let fires = |kind: DefKind| {
        let name = step.get("fire").and_then(Spot::text);
        name.is_some_and(|name| file.world.find(kind, name).is_ok())
    };
    let is_many = step.get("count").and_then(Spot::number).is_some_and(|count| count >= 2.0);
    if fires(DefKind::PROJECTILE) && is_many && step.get("spread").is_none() {
        warnings.add(step.nearest(&["count"]), "with no \"spread\", these shots fly on top of each other");
    }
    if let Some(lifetime) = step.get("lifetime").filter(|_| fires(DefKind::ACTOR)) {
        warnings.add(lifetime, "an actor has no lifetime: give it a script that waits and then ends");
    }
    if step.get("repeat").and_then(Spot::text) == Some("forever") && step.get("while").is_none() {
        let mut inner = Vec::new();
        gather(step, &mut inner);
        let may_pause = |step: &Spot| {
            step.text().is_some()
                || ["wait", "call", "enter", "end"].iter().any(|key| step.get(key).is_some())
        };
        if !inner.iter().any(may_pause) {
            warnings.add(step, "this loop never waits, and will be stopped as a runaway");
        }
    }
}
