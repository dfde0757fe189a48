//! The host's calls on content: definitions, pools, rules, curves and files, and starting what they describe.

use std::borrow::Cow;
use std::sync::Arc;

use super::World;
use crate::base::limits::MAX_EXPERIENCE_LEVEL;
use crate::base::math::CurvePoint;
use crate::base::random::Pools;
use crate::base::{DefId, DefKind, Error, ErrorKind, Result, check};
use crate::files::content;
use crate::files::saves::catalog;
use crate::model::builds::Part;
use crate::model::catalog::Catalog;
use crate::model::command::Command;
use crate::model::defs::{CurveKind, Definition, Rules};
use crate::model::programs::{Head, Program, Programs};
use crate::rules::behaviour::reloads;
use crate::rules::stats::{modifiers, refits};
use crate::state::State;

impl World {
    /// Adds a definition, or replaces the one of that kind and name, which keeps its id.
    pub fn define(&mut self, name: &str, definition: impl Into<Definition>) -> Result<DefId> {
        let (_, made) = self.make::<u64>(&Command::Define(name, definition.into()))?;
        Ok(DefId { bits: made[0] as u32 })
    }

    /// Adds a content file's definitions, and gives the encounter that it starts with, or null.
    pub fn load_content(&mut self, json: &[u8]) -> Result<DefId> {
        let loaded = content::load(&self.state.catalog, json)?;
        self.apply(&Command::ReplaceContent(Cow::Borrowed(&catalog::encoded(&loaded.catalog).bytes)))?;
        Ok(loaded.start)
    }

    /// Replaces the behaviour of a definition with the `script`, `triggers`, `states` and so on of a JSON object, as a
    /// content file has them. A script is defined if it is new. So is a stat, a modifier or an offer, for which the
    /// object is the whole definition.
    pub fn define_behaviour(&mut self, kind: DefKind, name: &str, json: &[u8]) -> Result<DefId> {
        kind.check()?;
        if kind.0 < DefKind::SCRIPT.0 && Programs::KINDS.contains(&kind) {
            self.find(kind, name)?;
        }
        let (changed, id) = content::load_behaviour(&self.state.catalog, kind, name, json)?;
        self.apply(&Command::ReplaceContent(Cow::Borrowed(&catalog::encoded(&changed).bytes)))?;
        Ok(id)
    }

    /// Makes the ranks of a modifier after the first `kept` do nothing and unlock nothing, to see what they are worth.
    #[doc(hidden)] // For the tool.
    pub fn blunt_modifier(&mut self, id: DefId, kept: u32) -> Result<()> {
        let mut changed = Catalog::clone(&self.state.catalog);
        changed.check("id", id, &[DefKind::MODIFIER])?;
        let def = changed.builds.modifier(id).blunted(kept);
        changed.set_part(id, Part::Modifier(def))?;
        for other in changed.ids(DefKind::MODIFIER) {
            let mut def = changed.builds.modifier(other).clone();
            if def.requires.iter().any(|need| need.modifier == id && need.rank > kept) {
                def.terms.min_level = MAX_EXPERIENCE_LEVEL;
                changed.set_part(other, Part::Modifier(def))?;
            }
        }
        if kept == 0 {
            let head = changed.programs.get(id).map(|program| Head { script: 0, ..program.head });
            changed.set_program(id, head.map(|head| Program { head, ..Program::default() }))?;
        }
        self.apply(&Command::ReplaceContent(Cow::Borrowed(&catalog::encoded(&changed).bytes))).map(drop)
    }

    /// The id of the definition with a kind and a name.
    pub fn find(&self, kind: DefKind, name: &str) -> Result<DefId> {
        kind.check()?;
        let missing = || {
            Error::new(ErrorKind::NotFound, format_args!("no {} is called {name:?}", kind.noun()))
                .within("name")
        };
        self.state.catalog.find(kind, name).ok_or_else(missing)
    }

    /// A definition's name.
    pub fn name(&self, id: DefId) -> Result<&str> {
        let unknown = || Error::invalid("id", format_args!("{:#x} is no definition of this world", id.bits));
        self.state.catalog.name(id).ok_or_else(unknown)
    }

    /// A copy of a definition. Only the kinds that [`Definition`] lists have one. For pools, see [`pools`](Self::pools).
    pub fn definition(&self, id: DefId) -> Result<Definition> {
        let name = self.name(id)?;
        let lacking = || Error::invalid("id", format_args!("{name:?} is a {}", id.kind().noun()));
        self.state.catalog.get(id).ok_or_else(lacking)
    }

    /// Every definition of a kind, in the order that their names were first given. Built-in stats come first.
    pub fn list_definitions(&self, kind: DefKind) -> impl Iterator<Item = DefId> + Clone + use<> {
        self.state.catalog.all_ids(kind)
    }

    /// Adds pools, replacing those of the same names.
    pub fn add_pools(&mut self, pools: &Pools) -> Result<()> {
        self.apply(&Command::AddPools(Cow::Borrowed(pools))).map(drop)
    }

    /// The pools that it knows.
    pub fn pools(&self) -> &Pools {
        self.state.catalog.pools()
    }

    /// Who can hurt whom.
    pub fn rules(&self) -> &Rules {
        self.state.catalog.rules()
    }

    /// Changes who can hurt whom.
    pub fn set_rules(&mut self, rules: &Rules) -> Result<()> {
        self.apply(&Command::SetRules(*rules)).map(drop)
    }

    /// Replaces a tuning curve. With no points, it is the built-in one again.
    pub fn set_curve(&mut self, kind: CurveKind, points: &[CurvePoint]) -> Result<()> {
        self.apply(&Command::SetCurve(kind.0, points.into())).map(drop)
    }

    /// The height of a tuning curve as this world has it.
    pub fn curve_at(&self, kind: CurveKind, x: f64) -> Result<f64> {
        check::kind("kind", kind.0, CurveKind::SPAWN_RATE.0)?;
        check::range("x", x, -check::MAX_AMOUNT, check::MAX_AMOUNT)?;
        Ok(self.state.catalog.curve_at(kind, x))
    }

    /// Starts a wave, or starts it again.
    pub fn start_wave(&mut self, wave: DefId) -> Result<()> {
        self.apply(&Command::StartWave(wave)).map(drop)
    }

    /// Ends a wave's spawning. It is cleared when the last of its actors is gone.
    pub fn stop_wave(&mut self, wave: DefId) -> Result<()> {
        self.apply(&Command::StopWave(wave)).map(drop)
    }

    /// Sets up an encounter's level, room, pattern, actors and waves, in place of the one that is running. One that
    /// has a zone begins to wait there, beside the others.
    pub fn start_encounter(&mut self, encounter: DefId) -> Result<()> {
        self.apply(&Command::StartEncounter(encounter)).map(drop)
    }

    /// Removes the walls, the boss terrain and the room, and stops the encounter if one is running.
    pub fn end_encounter(&mut self) -> Result<()> {
        self.apply(&Command::EndEncounter).map(drop)
    }
}

pub(super) fn edit(state: &mut State) -> &mut Catalog {
    Arc::make_mut(&mut state.catalog)
}

pub(super) fn define(state: &mut State, name: &str, definition: &Definition) -> Result<DefId> {
    let replaces = definition.kind() == DefKind::ACTOR && state.catalog.find(DefKind::ACTOR, name).is_some();
    let id = edit(state).define(name, definition.clone())?;
    if replaces {
        refresh_actors(state);
    }
    if id.kind() == DefKind::TILE {
        state.tiles.learn(&state.catalog);
        state.revisions.barriers += 1;
    }
    Ok(id)
}

pub(super) fn add_pools(state: &mut State, pools: &Pools) -> Result<()> {
    let mut catalog = Catalog::clone(&state.catalog);
    catalog.merge_pools(pools)?;
    catalog.check_all()?;
    state.catalog = Arc::new(catalog);
    Ok(())
}

pub(super) fn replace(state: &mut State, stored: &[u8]) -> Result<()> {
    let catalog = catalog::decode(stored, state.scale())?;
    check::that(catalog.extends(&state.catalog), "content", "lacks definitions that this world uses")?;
    let (granted, old) = (refits::granted(state), std::mem::replace(&mut state.catalog, Arc::new(catalog)));
    reloads::catch_up(state, &old);
    modifiers::catch_up(state, &granted);
    refresh_actors(state);
    state.tiles.learn(&state.catalog);
    Ok(())
}

/// Lets actors that are already alive take up their archetypes' new agility and wake distance.
fn refresh_actors(state: &mut State) {
    (0..state.actors.len()).for_each(|row| state.refresh(row));
    state.revisions.sleepers += 1;
}
