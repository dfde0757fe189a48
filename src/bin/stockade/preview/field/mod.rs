//! The field of a level: which way an actor goes from each spot, and how far it has to go.

pub mod picture;
mod squares;
mod subject;

use std::f32::consts::FRAC_PI_4;
use std::fmt::{self, Display};

use serde::Serialize;
use stockade::{Actor, ActorDef, DefId, DefKind, TerrainKind, World, WorldFlags};

use self::squares::{Reader, Reading, Squares, Way};
use self::subject::{Goal, Traveller};
use super::chart::tidy;
use super::plan::Plan;
use crate::finding::Finding;
use crate::report::{Result, counted, printable};
use crate::source;

/// The options that ask for a field.
#[derive(clap::Args)]
#[group(id = "field", multiple = true, conflicts_with_all = ["pattern", "arena", "center"])]
pub struct Options {
    /// Show the level's field of paths, even if the file has paths off
    #[arg(long)]
    paths: bool,
    /// Show the level alone, even if the file has paths on
    #[arg(long, conflicts_with_all = ["paths", "paths_for", "to"])]
    no_paths: bool,
    /// The actor whose field to show [default: the file's first enemy that walks]
    #[arg(long, value_name = "NAME")]
    paths_for: Option<String>,
    /// The markers, zone or X,Y that the field leads to. Without this, the player's start or the first marker
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    to: Option<String>,
}

#[derive(Serialize)]
pub struct Field {
    actor: String,
    radius: f32,
    flyer: bool,
    to: String,
    targets: Vec<[f32; 2]>,
    square: f64,
    greatest_cost: f32,
    reached: usize,
    cut_off: usize,
    no_room: usize,
    beyond_reach: usize,
    /// From the top, with a character for each square.
    rows: Vec<String>,
    markers: Vec<Marker>,
    #[serde(skip)]
    traveller: Traveller,
    #[serde(skip)]
    squares: Squares,
}

#[derive(Serialize)]
struct Marker {
    name: String,
    x: f32,
    y: f32,
    way: Way,
    cost: Option<f32>,
}

/// The field that the options or the file ask for, if they do. `ids` are the level and the encounter to start with.
pub fn find(world: &mut World, plan: &Plan, ids: [DefId; 2], options: &Options) -> Result<Option<Field>> {
    let is_asked = options.paths || options.paths_for.is_some() || options.to.is_some();
    if options.no_paths || !(is_asked || world.def().flags.contains(WorldFlags::PATHS)) {
        return Ok(None);
    }
    let traveller = Traveller::choose(world, options.paths_for.as_deref())?;
    world.load_level(ids[0])?;
    let goal = match &options.to {
        Some(text) => Some(Goal::named(world, plan, text)?),
        None => Goal::usual(world, plan, ids)?,
    };
    match goal {
        Some(goal) => Field::read(world, plan, traveller, goal).map(Some),
        None if is_asked => {
            Err(Finding::error("--to is needed, as the level has no marker and no player starts in it")
                .into())
        }
        None => Ok(None),
    }
}

/// A field leads to actors, so this puts one at each target. Any archetype will do.
fn stand_in(world: &mut World, goal: &Goal) -> Result<()> {
    let archetype = match world.list_definitions(DefKind::ACTOR).next() {
        Some(id) => id,
        None => world.define("target", ActorDef::new(world.def().length_scale))?,
    };
    let rows: Vec<Actor> = goal.points.iter().map(|at| Actor::spawn(archetype, *at)).collect();
    world.spawn_actors(&rows).map_err(|error| {
        Finding::error(format_args!("a field can't lead to {}: {}", goal.words, error.cause()))
    })?;
    Ok(())
}

fn letter(reading: &Reading, y_up: bool) -> char {
    match reading.way {
        Way::Reached if reading.cost == Some(0.0) => '@',
        Way::Reached => {
            let down = if y_up { -reading.direction.y } else { reading.direction.y };
            let eighths = (down.atan2(reading.direction.x) / FRAC_PI_4).round() as i32;
            ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][eighths.rem_euclid(8) as usize]
        }
        Way::CutOff => 'x',
        Way::NoRoom => '-',
        Way::BeyondReach => '?',
        Way::Blocked => '#',
    }
}

impl Field {
    fn read(world: &mut World, plan: &Plan, traveller: Traveller, goal: Goal) -> Result<Self> {
        stand_in(world, &goal)?;
        let markers = || plan.of_kind(TerrainKind::MARKER).map(|(row, _)| row);
        let reader = Reader { world, plan, traveller: &traveller, targets: &goal.points };
        let (squares, at_markers) = reader.read(markers().map(|row| row.position))?;
        let markers = markers().zip(at_markers).map(|(row, Reading { at, way, cost, .. })| Marker {
            name: source::name(world, row.place).to_owned(),
            x: at.x,
            y: at.y,
            way,
            cost,
        });
        let spell = |row: &[Reading]| row.iter().map(|reading| letter(reading, plan.y_up())).collect();
        Ok(Self {
            actor: traveller.name.clone(),
            radius: traveller.radius,
            flyer: traveller.flies(),
            to: goal.words,
            targets: goal.points.iter().map(|at| at.to_array()).collect(),
            square: squares.side(),
            greatest_cost: squares.readings.iter().filter_map(|reading| reading.cost).fold(0.0, f32::max),
            reached: squares.count(Way::Reached),
            cut_off: squares.count(Way::CutOff),
            no_room: squares.count(Way::NoRoom),
            beyond_reach: squares.count(Way::BeyondReach),
            rows: match plan.y_up() {
                true => squares.rows().rev().map(spell).collect(),
                false => squares.rows().map(spell).collect(),
            },
            markers: markers.collect(),
            traveller,
            squares,
        })
    }

    /// Says whose it is and where it leads, with each name as `show` gives it.
    fn heading(&self, show: impl Fn(&str) -> String) -> String {
        let (gait, radius) = (if self.flyer { "flyer" } else { "walker" }, tidy(self.radius));
        let who = match self.actor.as_str() {
            "" => format!("a {gait} of radius {radius}"),
            name => format!("{} (a {gait} of radius {radius})", show(name)),
        };
        format!("The paths of {who} to {}", show(&self.to))
    }

    pub fn summary(&self) -> String {
        let others = [Way::CutOff, Way::NoRoom, Way::BeyondReach].map(|way| (self.squares.count(way), way));
        let others = others.iter().filter(|(count, _)| *count > 0);
        let others: String = others.map(|(count, way)| format!(", {count} {}", way.words())).collect();
        format!("{}: {} reached{others}", self.heading(printable), counted(self.reached, "square"))
    }
}

impl Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.summary())?;
        self.rows.iter().try_for_each(|row| writeln!(out, "  {row}"))?;
        writeln!(out, "  @ target, x cut off, - no room, ? beyond path_reach, # blocked")?;
        self.markers.iter().try_for_each(|Marker { name, x, y, way, cost }| {
            let verdict = cost.map_or(way.words().to_owned(), |cost| format!("costs {}", tidy(cost)));
            writeln!(out, "  from {} at ({}, {}): {verdict}", printable(name), tidy(*x), tidy(*y))
        })
    }
}
