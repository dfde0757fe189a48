//! Reads content files: JSON that defines actors, weapons, waves, patterns, levels and encounters by name.
//!
//! `json` makes a tree that knows its places, and `extends` writes out what its definitions inherit. `format` says which key fills which field, `values`
//! fills them, and `file` puts the results in a catalog, whose checks decide what is in range. `behaviour`
//! compiles scripts, triggers and states, and `builds` reads stats, modifiers and offers.

mod behaviour;
mod builds;
mod extends;
mod file;
mod format;
mod json;
mod levels;
mod outline;
mod problem;
#[cfg(test)]
mod publish;
mod reader;
mod shape;
#[cfg(test)]
mod tests;
mod tree;
mod values;

#[doc(hidden)] // For the tool.
pub use crate::base::decode::{Unreadable, text as decode};
#[doc(hidden)] // For the tool.
pub use behaviour::constant;
pub use format::CONTENT_VERSION;
#[doc(hidden)] // For the tool.
pub use outline::{Outline, Spot};
pub use problem::Problem;

use self::problem::Problems;
use self::reader::Reader;
use crate::base::check::Scale;
use crate::base::random::Pools;
use crate::base::{DefId, DefKind, Result, check};
use crate::model::catalog::Catalog;
use crate::model::defs::WorldDef;
use crate::model::programs::Programs;

/// A catalog with a file's content in it.
pub(crate) struct Loaded {
    pub(crate) catalog: Catalog,
    /// The encounter that `start` names, else the file's first that has no zone, else its first, else null.
    pub(crate) start: DefId,
}

/// A copy of `base` with a file's content added. A name that `base` has keeps its id.
pub(crate) fn load(base: &Catalog, bytes: &[u8]) -> Result<Loaded> {
    let outcome = read(bytes, base.clone(), |reader| {
        reader.require_scale();
        reader.content()
    });
    outcome.map(|(catalog, start)| Loaded { catalog, start }).map_err(|problems| problem::summary(&problems))
}

/// A copy of `base` in which a definition has the behaviour in a file, and the id of that.
pub(crate) fn load_behaviour(
    base: &Catalog,
    kind: DefKind,
    name: &str,
    bytes: &[u8],
) -> Result<(Catalog, DefId)> {
    let is_taken = Programs::KINDS.contains(&kind) || matches!(kind, DefKind::STAT | DefKind::OFFER);
    check::that(is_taken, "kind", format_args!("no {} has a behaviour", kind.noun()))?;
    let mut problems = Problems::default();
    let root = json::parse(bytes, &mut problems).map_err(|problem| problem::summary(&[problem]))?;
    let mut reader = Reader::new(&root, base.clone(), problems);
    let id = match kind {
        DefKind::STAT => reader.declare_stat(name, root.place, &root)?,
        _ => reader.catalog.declare(kind, name)?,
    };
    reader.lone_behaviour(id);
    if reader.problems.is_empty() {
        Ok((reader.catalog, id))
    } else {
        Err(problem::summary(&reader.problems.into_list(&root)))
    }
}

/// Every problem of a file, in the order of their places, as a new world made for it would find
/// them. The file may name `pools` as well as its own.
pub fn check(bytes: &[u8], pools: Option<&Pools>) -> Vec<Problem> {
    let outcome = read(bytes, Catalog::new(Scale(1.0)), |reader| {
        reader.catalog = Catalog::new(Scale(reader.world().length_scale));
        if let Some(Err(error)) = pools.map(|pools| reader.catalog.merge_pools(pools)) {
            reader.problems.add(reader.root.place, error);
        }
        reader.content()
    });
    outcome.err().unwrap_or_default()
}

/// The settings of a world made for a file: the defaults, and over them its `world` object.
pub fn world_def(bytes: &[u8]) -> Result<WorldDef> {
    let outcome = read(bytes, Catalog::new(Scale(1.0)), |reader| reader.world());
    outcome.map(|(_, world)| world).map_err(|problems| problem::summary(&problems))
}

fn read<T>(
    bytes: &[u8],
    catalog: Catalog,
    work: impl FnOnce(&mut Reader) -> T,
) -> std::result::Result<(Catalog, T), Vec<Problem>> {
    let mut problems = Problems::default();
    let root = json::parse(bytes, &mut problems).map_err(|problem| vec![problem])?;
    let expanded = extends::expand(&root, &mut problems);
    let mut reader =
        Reader::new(expanded.as_ref().ok().and_then(Option::as_ref).unwrap_or(&root), catalog, problems);
    match (reader.header() && expanded.is_ok()).then(|| work(&mut reader)) {
        Some(result) if reader.problems.is_empty() => Ok((reader.catalog, result)),
        _ => Err(reader.problems.into_list(&root)),
    }
}

/// The name that was probably meant, if any is a few slips of the hand from `got`.
#[doc(hidden)] // For the tool.
pub fn suggest<'a>(got: &str, mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    Problems::default().nearest(got, &mut names)
}
