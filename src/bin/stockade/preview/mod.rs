//! `stockade preview`: a level, a pattern in a room, or an emitter or an actor at work, as a list or a picture.

mod chart;
mod field;
pub mod figure;
mod level;
mod level_picture;
mod numbers;
mod pattern;
pub mod plan;
pub mod role;
mod show;
mod show_picture;

use std::fmt::{self, Display};
use std::path::PathBuf;

use clap::error::ErrorKind;
use serde::Serialize;
use stockade::{DefId, DefKind, Definition, Room, ShapeKind, Vec2, World, WorldDef};

pub use self::chart::tidy;
use self::numbers::{number, pair, point};
use crate::files::Output;
use crate::finding::Finding;
use crate::report::{Report, Result};
use crate::source::{self, Source};
use crate::tables::{self, Tables};

/// Show a level and its paths or a pattern of pillars, or play an emitter or an actor
#[derive(clap::Args)]
#[command(override_usage = "\
stockade preview [OPTIONS] --pattern <NAME> --arena <SHAPE> [FILE]
       stockade preview [OPTIONS] [--level <NAME>] <FILE>
       stockade preview [OPTIONS] <--emitter <NAME>|--actor <NAME>> <FILE>")]
#[command(after_help = "\
Examples:
  stockade preview crypt.json -o crypt.svg
  stockade preview dungeon.json --level cellar --json
  stockade preview maze.json --paths-for ogre --to altar --doors shut -o ogre.svg
  stockade preview spiral.json --emitter spiral -o spiral.svg --html spiral.html
  stockade preview game.json --actor charger --seconds 8 --target 300,0
  stockade preview --pattern gauntlet --arena rect:1600x900 -o gauntlet.svg
  stockade preview fight/encounter.json --pattern cover --arena circle:600 --center -100,50 --json")]
#[command(mut_arg("columns", tables::needs_pools))]
pub struct Args {
    /// A content file. Without one, there are the built-in patterns
    #[arg(required_unless_present_any = ["pattern", "arena"])]
    file: Option<PathBuf>,
    /// The level to show. Without this, the file's only level, or the one that it starts in
    #[arg(long, value_name = "NAME", conflicts_with_all = ["pattern", "arena", "center"])]
    level: Option<String>,
    #[command(flatten)]
    field: field::Options,
    /// Show all the level's doors like this, and not as they start
    #[arg(long, value_name = "STATE", conflicts_with_all = ["pattern", "arena", "center"])]
    doors: Option<level::Doors>,
    /// The pattern to lay out
    #[arg(long, value_name = "NAME", requires = "arena")]
    pattern: Option<String>,
    /// The room: rect:WxH, or circle:R
    #[arg(long, value_name = "SHAPE", value_parser = arena, requires = "pattern")]
    arena: Option<(ShapeKind, Vec2)>,
    /// The room's centre
    #[arg(long, value_name = "X,Y", value_parser = point, default_value = "0,0", allow_hyphen_values = true)]
    #[arg(requires = "arena")]
    center: Vec2,
    /// Draw it into this file
    #[arg(short, long, value_name = "SVG")]
    output: Option<PathBuf>,
    #[command(flatten)]
    tables: Tables,
    #[command(flatten)]
    show: show::Options,
}

/// The room's shape, and half its width and height.
fn arena(text: &str) -> std::result::Result<(ShapeKind, Vec2), &'static str> {
    let parsed = match text.split_once(':') {
        Some(("rect", size)) => pair(size, &['x', 'X', '×']).map(|size| (ShapeKind::BOX, size / 2.0)),
        Some(("circle", radius)) => number(radius).map(|radius| (ShapeKind::CIRCLE, Vec2::splat(radius))),
        _ => None,
    };
    parsed
        .filter(|(_, half)| half.min_element() > 0.0)
        .ok_or("expected rect:WxH or circle:R with sizes above 0, such as rect:1600x900")
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Preview {
    Pattern(pattern::Layout),
    Level(Box<level::Survey>),
    Show(show::Show),
}

pub fn run(args: &Args) -> Result<Preview> {
    let inputs = args.file.iter().chain(&args.tables.paths);
    let output = Output::plan_if(&args.output, inputs.clone())?;
    let page = Output::plan_if(&args.show.html, inputs.chain(&args.output))?;
    let (mut world, start) = match &args.file {
        Some(path) => Source::read(path)?.load(&args.tables.read()?, None)?,
        None => (World::new(&WorldDef::default())?, DefId::default()),
    };
    if let (Some(name), Some((shape, half))) = (&args.pattern, args.arena) {
        return pattern::show(&world, name, Room::new(shape, args.center, half), output)
            .map(Preview::Pattern);
    }
    if args.show.is_asked_for() {
        return show::play(&mut world, &args.show, [output, page]).map(Preview::Show);
    }
    let id = match &args.level {
        Some(name) => source::find(&world, DefKind::LEVEL, name)?,
        None => usual_level(&world, start)?,
    };
    if let Some(doors) = args.doors {
        doors.apply(&mut world, id)?;
    }
    level::show(&mut world, [id, start], &args.field, output).map(|survey| Preview::Level(survey.into()))
}

/// The only level, or else the one that the encounter `start` loads.
fn usual_level(world: &World, start: DefId) -> Result<DefId> {
    let levels: Vec<DefId> = world.list_definitions(DefKind::LEVEL).collect();
    match (&levels[..], world.definition(start)) {
        ([], _) => {
            let message = "the file has no level, so --emitter <NAME>, --actor <NAME>, or --pattern <NAME> and --arena <SHAPE> are required\n";
            clap::Error::raw(ErrorKind::MissingRequiredArgument, message).exit()
        }
        ([only], _) => Ok(*only),
        (_, Ok(Definition::Encounter(start))) if !start.def.level.is_null() => Ok(start.def.level),
        _ => {
            let names: Vec<&str> = levels.iter().map(|id| source::name(world, *id)).collect();
            let message = format_args!("--level is needed, to choose one of {}", source::listed(&names));
            Err(Finding::error(message).into())
        }
    }
}

impl Report for Preview {}

impl Display for Preview {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pattern(layout) => layout.fmt(out),
            Self::Level(survey) => survey.fmt(out),
            Self::Show(show) => show.fmt(out),
        }
    }
}
