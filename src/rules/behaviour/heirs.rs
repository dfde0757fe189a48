//! The actors that the dead may yet summon. Waves and encounters wait for them.

use crate::base::{DefId, DefKind};
use crate::model::catalog::Catalog;
use crate::model::defs::ActorDef;
use crate::model::programs::{Code, Program};
use crate::state::State;
use crate::state::strands::{Context, Tie};

/// Whether a script that has outlived its actor may summon one that `chosen` takes.
pub(crate) fn are_awaited(state: &State, chosen: &dyn Fn(&Context, &ActorDef) -> bool) -> bool {
    let (catalog, mut last) = (&*state.catalog, None);
    let orphans =
        state.strands.rows.iter().filter(|strand| strand.tie == Tie::NONE).map(|strand| &strand.context);
    let key = |context: &Context| Some((context.def, context.wave, context.encounter, context.figure.team));
    let mut kinds = orphans.filter(|it| {
        matches!(it.def.kind(), DefKind::ACTOR | DefKind::MODIFIER)
            && std::mem::replace(&mut last, key(it)) != key(it)
    });
    kinds.any(|context| {
        let summons = |program: &Program| {
            summoned(catalog, program).any(|def| chosen(context, &catalog.tables.actors[def].def))
        };
        let mut scripts = catalog.programs.iter().filter(|(id, _)| id.kind() == DefKind::SCRIPT);
        catalog.programs.get(context.def).is_some_and(|own| {
            summons(own)
                || (own.code.iter().any(|op| op.code == Code::CALL)
                    && scripts.any(|(_, script)| summons(script)))
        })
    })
}

/// The archetypes that a program's steps summon, by themselves or by an emitter.
fn summoned(catalog: &Catalog, program: &Program) -> impl Iterator<Item = DefId> {
    let fired = program.code.iter().filter(|op| op.code == Code::FIRE).map(|op| op.def());
    let weapons = fired
        .map(|def| if def.kind() == DefKind::EMITTER { catalog.tables.emitters[def].weapon } else { def });
    weapons.filter(|def| def.kind() == DefKind::ACTOR)
}
