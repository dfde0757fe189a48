//! Templates that nothing extends. Only an heir has a template's keys checked.

use std::collections::BTreeSet;

use stockade::content::Spot;

use super::{SECTIONS, Warnings};

pub(super) fn lint(root: Spot, warnings: &mut Warnings) {
    for (key, _) in SECTIONS.iter().filter(|(key, _)| !matches!(*key, "pools" | "scripts")) {
        let definitions: Vec<(&str, Spot)> = root.get(key).into_iter().flat_map(Spot::members).collect();
        lint_table(&definitions, warnings);
        // An actor's heirs may extend its states, so all of them are taken together.
        let states = definitions.iter().filter_map(|(_, definition)| definition.get("states"));
        lint_table(&states.flat_map(Spot::members).collect::<Vec<(&str, Spot)>>(), warnings);
    }
}

fn lint_table(table: &[(&str, Spot)], warnings: &mut Warnings) {
    let parents = table.iter().filter_map(|(_, spot)| spot.get("extends"));
    let extended: BTreeSet<&str> =
        parents.flat_map(|names| names.items().chain([names])).filter_map(Spot::text).collect();
    for (_, spot) in table.iter().filter(|(name, _)| !extended.contains(name)) {
        if spot.get("template").and_then(Spot::boolean) == Some(true) {
            warnings.add(*spot, "nothing extends this template, so its keys are not checked");
        }
    }
}
