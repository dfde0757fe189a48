//! Reads an LDtk project, and the files of its levels.

mod format;
mod layers;

use std::collections::BTreeMap;
use std::path::Path;

use glam::{DVec2, dvec2};
use stockade::limits::MAX_DEFINITIONS;

use self::layers::Reader;
use super::input::{self, Input, clip, within};
use super::limits::{exceeded, fault};
use super::listing::unknown;
use super::scene::{Level, Scene};
use crate::report::Result;

/// A tile takes four.
const MAX_LISTS: usize = 4_000_000;

/// Whether it is JSON with keys that only LDtk writes.
pub fn is_project(text: &str) -> bool {
    #[derive(serde::Deserialize)]
    struct Keys {
        defs: Option<serde::de::IgnoredAny>,
        #[serde(rename = "pxWid")]
        width: Option<serde::de::IgnoredAny>,
    }
    serde_json::from_str(text).is_ok_and(|keys: Keys| keys.defs.or(keys.width).is_some())
}

/// All the levels, or the one that is wanted.
pub fn read(path: &Path, text: &str, wanted: Option<&str>, input: &mut Input) -> Result<Scene> {
    if path.extension().is_some_and(|ending| ending == "ldtkl") {
        return Err(fault("it is one level of an LDtk project: import the .ldtk file, with --level"));
    }
    let format::Project { defs, default_grid_size, world_layout, levels, mut worlds } =
        input::json(text, MAX_LISTS)?;
    worlds.insert(0, format::World { identifier: String::new(), world_layout, levels });
    let names = names(&worlds)?;
    let mut reader = Reader::new(&defs)?;
    let all = worlds.into_iter().flat_map(|world| {
        // In a linear layout, levels have an order and no place.
        let is_placed = matches!(world.world_layout.as_deref(), Some("Free" | "GridVania"));
        world.levels.into_iter().map(move |level| (level, is_placed))
    });
    let mut levels = Vec::new();
    for ((level, is_placed), name) in all.zip(&names).filter(|(_, name)| wanted.is_none_or(|it| it == *name))
    {
        let origin = if is_placed { dvec2(level.world_x.into(), level.world_y.into()) } else { DVec2::ZERO };
        let layers = match (level.layer_instances, &level.external_rel_path) {
            (Some(layers), _) => reader.layers(layers, name, origin)?,
            (None, Some(file)) => {
                let file = input::linked(path, file, "level file")?;
                let text = input.read(&file)?;
                let mut attempt = || match input::json::<format::Level>(&text, MAX_LISTS)?.layer_instances {
                    Some(layers) => reader.layers(layers, name, origin),
                    None => Err(fault("a level's file must hold its layers, and this one has none")),
                };
                attempt().map_err(within(&file))?
            }
            (None, None) => return Err(fault(format_args!("the level {name:?} has no layers and no file"))),
        };
        let default = DVec2::splat(default_grid_size.unwrap_or(16).max(1).into());
        let cell = layers.iter().map(|layer| layer.cell).reduce(DVec2::min).unwrap_or(default);
        let size = dvec2(level.px_wid.into(), level.px_hei.into());
        levels.push(Level { name: name.clone(), origin, size, cell, layers });
    }
    match wanted {
        _ if !levels.is_empty() => Ok(Scene { levels, palettes: reader.palettes }),
        None => Err(fault("the project has no levels")),
        Some(wanted) => {
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            Err(unknown(format_args!("no level is named {wanted:?}"), wanted, &names))
        }
    }
}

/// Each level's name, which starts with its world's where two worlds use it.
fn names(worlds: &[format::World]) -> Result<Vec<String>> {
    let all = || worlds.iter().flat_map(|world| world.levels.iter().map(move |level| (world, level)));
    if all().count() > MAX_DEFINITIONS as usize {
        return Err(exceeded(MAX_DEFINITIONS, "levels"));
    }
    let mut uses = BTreeMap::<&str, usize>::new();
    all().for_each(|(_, level)| *uses.entry(&level.identifier).or_default() += 1);
    let name = |(world, level): (&format::World, &format::Level)| match uses[level.identifier.as_str()] {
        1 => clip(&level.identifier).to_owned(),
        _ => clip(&format!("{}/{}", clip(&world.identifier), level.identifier)).to_owned(),
    };
    Ok(all().map(name).collect())
}
