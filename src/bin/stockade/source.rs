//! From files to a world: content, and the names in it.

use std::path::{Path, PathBuf};

use stockade::limits::MAX_CONTENT_BYTES;
use stockade::random::Pools;
use stockade::{DefId, DefKind, World, WorldDef, content};

use crate::files::{self, refuse};
use crate::finding::Finding;
use crate::report::{Failure, Result};

/// A content file or a pool table, read but not yet understood.
pub struct Source {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self { path: path.to_owned(), bytes: files::read(path, MAX_CONTENT_BYTES)? })
    }

    /// Goes by the file's ending, and failing that by whether it opens as JSON does.
    pub fn is_table(&self) -> bool {
        match self.path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("json" | "jsonc") => false,
            Some("csv" | "tsv") => true,
            _ => !matches!(self.bytes.iter().find(|byte| byte.is_ascii_graphic()), Some(b'{' | b'/')),
        }
    }

    /// A new world with the content in it, and the encounter to start with, which may be null.
    /// It takes the steps that a host takes, so that the two agree on the state hash.
    pub fn load(&self, pools: &Pools, seed: Option<u32>) -> Result<(World, DefId)> {
        let attempt = || {
            let def = content::world_def(&self.bytes)?;
            let mut world = World::new(&WorldDef { seed: seed.unwrap_or(def.seed), ..def })?;
            if pools.names().len() > 0 {
                world.add_pools(pools)?;
            }
            world.load_content(&self.bytes).map(|start| (world, start))
        };
        attempt().map_err(|error| match content::check(&self.bytes, Some(pools)) {
            problems if problems.is_empty() => refuse(&self.path, error),
            _ if self.is_table() => refuse(&self.path, "expected a content file, which is JSON"),
            problems => self.failure(problems),
        })
    }

    pub fn failure(&self, faults: Vec<impl Into<Finding>>) -> Failure {
        Failure(faults.into_iter().map(|fault| fault.into().in_file(&self.path)).collect())
    }
}

/// The definition that an option names, or a failure that says what there is.
pub fn find(world: &World, kind: DefKind, wanted: &str) -> Result<DefId> {
    world.find(kind, wanted).map_err(|_| {
        let names: Vec<&str> = world.list_definitions(kind).map(|id| name(world, id)).collect();
        let suggestion = content::suggest(wanted, names.iter().copied()).map(str::to_owned);
        let choices = match names.len() {
            _ if suggestion.is_some() => String::new(),
            0 => ": there is none".to_owned(),
            _ => format!(": expected one of {}", listed(&names)),
        };
        let message = format_args!("no {} is named {wanted:?}{choices}", kind.noun());
        Finding { suggestion, ..Finding::error(message) }.into()
    })
}

/// The first of some names, with commas between them.
pub fn listed(names: &[&str]) -> String {
    const SHOWN: usize = 20;
    names[..names.len().min(SHOWN)].join(", ") + if names.len() > SHOWN { ", …" } else { "" }
}

/// A definition's name, which is empty for null.
pub fn name(world: &World, id: DefId) -> &str {
    if id.is_null() { "" } else { world.name(id).unwrap_or_default() }
}
