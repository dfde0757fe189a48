//! What a level has, as a list.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::PathBuf;

use glam::ivec2;
use serde::Serialize;
use stockade::{BlockFlags, DefId, Definition, Level, Terrain, TerrainFlags, TerrainKind, World};

use super::chart::tidy;
use super::field::{self, Field};
use super::figure::Figure;
use super::level_picture;
use super::plan::Plan;
use super::role::Role;
use crate::files::Output;
use crate::report::{Result, counted, printable};
use crate::source;

#[derive(Serialize)]
pub struct Survey {
    pub level: String,
    width: u32,
    height: u32,
    tile_size: [f32; 2],
    origin: [f32; 2],
    y_up: bool,
    /// The rows from the top, with `#` for a tile that stops walkers.
    blocked_tiles: Vec<String>,
    pub tiles: Vec<Tally>,
    shapes: Vec<Shape>,
    markers: Vec<Marker>,
    zones: Vec<Region>,
    doors: Vec<Door>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paths: Option<Field>,
    #[serde(skip)]
    drawn_in: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Tally {
    pub name: String,
    pub role: Role,
    count: u32,
}

#[derive(Serialize)]
struct Marker {
    name: String,
    x: f32,
    y: f32,
}

/// The middle and the size of the box round something.
#[derive(Serialize)]
struct Region {
    #[serde(flatten)]
    middle: Marker,
    width: f32,
    height: f32,
}

#[derive(Serialize)]
struct Shape {
    #[serde(flatten)]
    region: Region,
    role: Role,
}

#[derive(Serialize)]
struct Door {
    #[serde(flatten)]
    region: Region,
    shut: bool,
    manual: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Doors {
    Open,
    Shut,
}

impl Doors {
    /// Defines a level again, with all its doors like this.
    pub fn apply(self, world: &mut World, id: DefId) -> Result<()> {
        let (mut level, name) = (level_of(world, id)?, source::name(world, id).to_owned());
        let doors = level.terrain.iter_mut().filter(|row| row.kind == TerrainKind::DOOR);
        doors.for_each(|door| door.flags.set(TerrainFlags::SHUT, self == Self::Shut));
        world.define(&name, level)?;
        Ok(())
    }
}

fn level_of(world: &World, id: DefId) -> Result<Level> {
    let Definition::Level(level) = world.definition(id)? else { unreachable!("the id is a level's") };
    Ok(level)
}

pub fn show(
    world: &mut World,
    [id, start]: [DefId; 2],
    options: &field::Options,
    output: Option<Output>,
) -> Result<Survey> {
    let level = level_of(world, id)?;
    let plan = Plan::new(world, &level);
    let paths = field::find(world, &plan, [id, start], options)?;
    let drawn_in = output.as_ref().map(|output| output.path().to_owned());
    let survey = Survey { paths, drawn_in, ..Survey::of(world, id, &plan) };
    if let Some(output) = output {
        output.write(level_picture::draw(world, &plan, &survey).as_bytes())?;
    }
    Ok(survey)
}

impl Survey {
    fn of(world: &World, id: DefId, plan: &Plan) -> Self {
        let (def, name) = (plan.level.def, |id| source::name(world, id).to_owned());
        let mut counts = BTreeMap::<DefId, u32>::new();
        plan.level.tiles.iter().for_each(|run| *counts.entry(run.kind).or_default() += run.width);
        let tally =
            |(kind, count)| Tally { name: name(kind), role: Role::of_tile(&plan.kinds[&kind]), count };
        let letter = |x, line| match plan.tile(ivec2(x, plan.flipped(line))) {
            Some((_, tile)) if tile.blocks.contains(BlockFlags::WALKERS) => '#',
            _ => '.',
        };
        let region = |(row, figure): (&Terrain, &Figure)| {
            let [low, high] = figure.extent();
            let ([x, y], [width, height]) = (low.midpoint(high).to_array(), (high - low).to_array());
            Region { middle: Marker { name: name(row.place), x, y }, width, height }
        };
        let door = |door: (&Terrain, &Figure)| Door {
            region: region(door),
            shut: door.0.flags.contains(TerrainFlags::SHUT),
            manual: door.0.flags.contains(TerrainFlags::MANUAL),
        };
        Self {
            level: name(id),
            width: def.width,
            height: def.height,
            tile_size: def.tile_size.to_array(),
            origin: def.origin.to_array(),
            y_up: plan.y_up(),
            blocked_tiles: (0..plan.size().y)
                .map(|line| (0..plan.size().x).map(|x| letter(x, line)).collect())
                .collect(),
            tiles: counts.into_iter().map(tally).collect(),
            shapes: plan
                .shapes()
                .map(|shape| Shape { region: region(shape), role: Role::of_shape(shape.0) })
                .collect(),
            markers: plan.of_kind(TerrainKind::MARKER).map(|marker| region(marker).middle).collect(),
            zones: plan.of_kind(TerrainKind::ZONE).map(region).collect(),
            doors: plan.of_kind(TerrainKind::DOOR).map(door).collect(),
            paths: None,
            drawn_in: None,
        }
    }

    pub fn summary(&self) -> String {
        let (Self { width, height, .. }, [across, down]) = (self, self.tile_size);
        let grid = match width * height {
            0 => "no tiles".to_owned(),
            _ => format!("{width} by {height} tiles of {across} × {down}"),
        };
        format!(
            "{grid}, {}, {}, {} and {}",
            counted(self.shapes.len(), "shape"),
            counted(self.markers.len(), "marker"),
            counted(self.zones.len(), "zone"),
            counted(self.doors.len(), "door")
        )
    }
}

impl Display for Marker {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let gap = if self.name.is_empty() { "" } else { " " };
        write!(out, "{}{gap}at ({}, {})", printable(&self.name), tidy(self.x), tidy(self.y))
    }
}

impl Display for Region {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {} × {}", self.middle, tidy(self.width), tidy(self.height))
    }
}

impl Display for Survey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}: {}", printable(&self.level), self.summary())?;
        if let Some(path) = &self.drawn_in {
            self.paths.iter().try_for_each(|field| writeln!(out, "{}", field.summary()))?;
            return writeln!(out, "Wrote {}.", path.display());
        }
        self.blocked_tiles.iter().try_for_each(|row| writeln!(out, "  {row}"))?;
        for Tally { name, role, count } in &self.tiles {
            writeln!(out, "  {} of {} ({})", counted(*count as usize, "tile"), printable(name), role.word())?;
        }
        for Shape { region, role } in &self.shapes {
            writeln!(out, "  shape {region} ({})", role.word())?;
        }
        self.markers.iter().try_for_each(|marker| writeln!(out, "  marker {marker}"))?;
        self.zones.iter().try_for_each(|zone| writeln!(out, "  zone {zone}"))?;
        self.doors.iter().try_for_each(|Door { region, shut, manual }| {
            let (state, manual) =
                (if *shut { "shut" } else { "open" }, if *manual { ", manual" } else { "" });
            writeln!(out, "  door {region}, {state}{manual}")
        })?;
        self.paths.iter().try_for_each(|field| field.fmt(out))
    }
}
