//! `stockade import`: levels from the maps of Tiled and LDtk, and emitters from `bulletml`.
//!
//! `tiled` and `ldtk` each read their files into a `scene`. `build` makes levels of that by the
//! selectors, and `output` writes them as a content file.

mod build;
mod bulletml;
mod figure;
mod grid;
mod ground;
mod input;
mod ldtk;
mod limits;
mod listing;
mod output;
mod piece;
mod scene;
mod select;
mod splice;
mod start;
mod summary;
mod text;
mod tiled;

use std::fmt::{self, Display};
use std::path::PathBuf;

use clap::ArgGroup;
use serde::Serialize;

use self::ground::Allowance;
use self::input::{Input, within};
use self::listing::Listing;
use self::output::Existing;
use self::scene::Scene;
use self::select::Selectors;
use self::summary::Summary;
use self::text::Units;
use crate::files::Output;
use crate::report::{Report, Result};
use crate::tables::{self, Tables};

/// Make levels from a Tiled or LDtk map, or an emitter from a BulletML pattern
#[derive(clap::Args)]
#[command(group = ArgGroup::new("selectors").multiple(true), after_help = "\
Selectors (give none to list those that a map has):
  layer:GLOB     all that is in the matching layers
  property:NAME  tiles and objects with that property set true, or NAME=VALUE
  value:NAME     LDtk IntGrid cells of that name or number
  class:GLOB     tiles, objects and entities of a matching class
  shapes         the collision shapes that a tileset draws on its tiles

Examples:
  stockade import dungeon.tmx
  stockade import dungeon.tmx --solid layer:Walls --pit property:hole -o dungeon.json
  stockade import world.ldtk --solid value:walls --level Cellar --into game.json
  stockade import spiral.xml --name spiral --rank 0.8 --loop -o spiral.json")]
#[command(mut_arg("columns", tables::needs_pools))]
pub struct Args {
    /// A Tiled map (.tmx, .tmj or .json), an LDtk project (.ldtk) or a BulletML pattern (.xml)
    #[arg(value_name = "FILE")]
    map: PathBuf,
    #[command(flatten)]
    selectors: Selectors,
    /// The LDtk level to import [default: all], or the name to give a Tiled map [default: its file's]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Write a content file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Add to a content file, in place of any definitions that have the same names
    #[arg(long, value_name = "FILE", conflicts_with = "output")]
    into: Option<PathBuf>,
    /// Write only tiles and levels, with no actor or encounter to try them
    #[arg(long)]
    bare: bool,
    /// Negate y, for a host whose y points up
    #[arg(long)]
    y_up: bool,
    /// Multiply all lengths
    #[arg(long, value_name = "F", default_value_t = 1.0, value_parser = scale)]
    scale: f64,
    #[command(flatten)]
    tables: Tables,
    #[command(flatten)]
    pattern: bulletml::Options,
}

fn scale(text: &str) -> std::result::Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|scale: &f64| scale.is_finite() && *scale > 0.0)
        .ok_or("expected a number above 0")
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Imported {
    Listing(Listing),
    Levels(Summary),
    Pattern(bulletml::Summary),
}

pub fn run(args: &Args) -> Result<Imported> {
    import(args).map_err(within(&args.map))
}

fn import(args: &Args) -> Result<Imported> {
    let mut input = Input::new();
    let text = input.read(&args.map)?;
    if args.pattern.applies(&args.map, &text) {
        return import_pattern(args, &text).map(Imported::Pattern);
    }
    let scene = read(args, text, &mut input)?;
    if args.selectors.all().next().is_none() {
        return Listing::of(&scene).map(Imported::Listing);
    }
    listing::require(&scene, &args.selectors)?;
    let target = args.into.as_ref().or(args.output.as_ref());
    let existing = args.into.as_ref().map(|path| Existing::read(path, &args.tables)).transpose()?;
    let output = Output::plan_if(&target.cloned(), input.paths.iter().chain(&args.tables.paths))?;

    // A tile is at least the length scale across, and a shape's radius at least 1/128 of it.
    let side = scene.levels.iter().map(|level| level.cell.min_element()).fold(f64::INFINITY, f64::min);
    let needed = if side * args.scale < 1.0 { args.scale as f32 } else { 1.0 };
    let length_scale = existing.as_ref().map_or(needed, |existing| existing.length_scale);
    let mut allowance = Allowance::new(f64::from(length_scale) / args.scale / 128.0 + piece::SLACK);
    let build = |level| build::build(&scene, level, &args.selectors, &mut allowance);
    let mut levels = scene.levels.iter().map(build).collect::<Result<Vec<_>>>()?;
    drop(scene);

    let units = Units { scale: args.scale, y_up: args.y_up };
    let file = match existing {
        Some(existing) => existing.with(&levels, units)?,
        None => output::fresh(&mut levels, units, length_scale, args.bare),
    };
    output::prove(&file, &args.tables)?;
    output.iter().try_for_each(|output| output.write(file.as_bytes()))?;
    Ok(Imported::Levels(Summary::of(&levels, target.map(|path| path.display().to_string()))))
}

fn import_pattern(args: &Args, xml: &str) -> Result<bulletml::Summary> {
    if args.selectors.all().next().is_some() || args.level.is_some() || args.bare {
        return Err(limits::fault("this is no map, so selectors, --level and --bare mean nothing here"));
    }
    let target = args.into.as_ref().or(args.output.as_ref());
    let existing = args.into.as_ref().map(|path| Existing::read(path, &args.tables)).transpose()?;
    let output = Output::plan_if(&target.cloned(), args.tables.paths.iter().chain([&args.map]))?;
    let units = Units { scale: args.scale, y_up: args.y_up };
    let (file, mut summary) = args.pattern.convert(&args.map, xml, units, existing.as_ref())?;
    output::prove(&file, &args.tables)?;
    output.iter().try_for_each(|output| output.write(file.as_bytes()))?;
    summary.file = target.map(|path| path.display().to_string());
    Ok(summary)
}

/// Goes by what the file holds, since both editors can save as `.json`.
fn read(args: &Args, text: String, input: &mut Input) -> Result<Scene> {
    let level = args.level.as_deref();
    if ldtk::is_project(&text) {
        return ldtk::read(&args.map, &text, level, input);
    }
    let stem = args.map.file_stem().unwrap_or_default().to_string_lossy();
    tiled::read(&args.map, text, level.unwrap_or(&stem), input)
}

impl Report for Imported {}

impl Display for Imported {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Listing(listing) => listing.fmt(out),
            Self::Levels(summary) => summary.fmt(out),
            Self::Pattern(summary) => summary.fmt(out),
        }
    }
}
