//! Where a pattern puts its things in a room, as a list or a picture.

use std::fmt::{self, Display};
use std::path::PathBuf;

use serde::Serialize;
use stockade::{DefKind, Room, ShapeKind, Terrain, TerrainKind, Vec2, World};

use super::chart::{Chart, LEFT, tidy};
use crate::files::Output;
use crate::finding::Finding;
use crate::report::{Result, counted, printable, remark};
use crate::source;
use crate::svg::{Svg, round_step, shortened};

#[derive(Serialize)]
pub struct Layout {
    #[serde(skip)]
    pattern: String,
    #[serde(skip)]
    drawn_in: Option<PathBuf>,
    pillars: Vec<Thing>,
    hazards: Vec<Thing>,
}

#[derive(Serialize)]
struct Thing {
    x: f32,
    y: f32,
    radius: f32,
    #[serde(flatten)]
    strength: Strength,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Strength {
    Hp(f64),
    Dps(f32),
}

impl From<&Terrain> for Thing {
    fn from(&Terrain { position, radius, hp, dps, kind, .. }: &Terrain) -> Self {
        let strength = if kind == TerrainKind::PILLAR { Strength::Hp(hp) } else { Strength::Dps(dps) };
        Self { x: position.x, y: position.y, radius, strength }
    }
}

pub fn show(world: &World, name: &str, room: Room, output: Option<Output>) -> Result<Layout> {
    let pattern = source::find(world, DefKind::PATTERN, name)?;
    let things = world.preview_pattern(pattern, &room).map_err(|error| {
        let culprit = match error.field().and_then(|field| field.split('.').next()) {
            Some("center") => "--center",
            Some("half_size") => "--arena, as a radius or half a side",
            _ => name,
        };
        Finding::error(format_args!("{culprit}: {}", error.cause()))
    })?;
    let of_kind = |kind| things.iter().filter(|thing| thing.kind == kind).map(Thing::from).collect();
    let layout = Layout {
        pattern: name.to_owned(),
        drawn_in: output.as_ref().map(|output| output.path().to_owned()),
        pillars: of_kind(TerrainKind::PILLAR),
        hazards: of_kind(TerrainKind::HAZARD),
    };
    let misfit = world.check_pattern(pattern, &room).err().map(|error| error.cause().to_owned());
    misfit.iter().for_each(|cause| remark(&Finding::error(cause).warning()));
    if let Some(output) = output {
        output.write(layout.draw(&room, misfit.as_deref()).as_bytes())?;
    }
    Ok(layout)
}

impl Layout {
    fn summary(&self) -> String {
        format!(
            "{} and {}",
            counted(self.pillars.len(), "pillar"),
            counted(self.hazards.len(), "hazard zone")
        )
    }

    /// The room and all that is in or beyond it, with y upwards.
    fn draw(&self, room: &Room, misfit: Option<&str>) -> String {
        const SIDE: f64 = 720.0;
        let (center, size) =
            (room.center.as_dvec2(), Vec2::new(room.target.width, room.target.height).as_dvec2());
        let (mut low, mut high) = (center - size / 2.0, center + size / 2.0);
        for thing in self.pillars.iter().chain(&self.hazards) {
            let (at, radius) = (Vec2::new(thing.x, thing.y).as_dvec2(), f64::from(thing.radius));
            (low, high) = (low.min(at - radius), high.max(at + radius));
        }
        let zoom = SIDE / (high - low).max_element();
        let chart = Chart { low, high, zoom, y_up: true };
        let (at, [right, bottom]) = (|x, y| chart.at(x, y), chart.far_corner());

        let mut svg = Svg::default();
        let shape = if room.shape == ShapeKind::CIRCLE {
            svg.circle("room", at(center.x, center.y), size.x / 2.0 * zoom, "the room");
            format!("a circle of radius {}", room.target.radius)
        } else {
            let corner = at(center.x - size.x / 2.0, center.y + size.y / 2.0);
            svg.rect("room", corner, (size * zoom).to_array(), "the room");
            format!("a room of {} × {}", room.target.width, room.target.height)
        };
        chart.draw_axes(&mut svg, round_step(SIDE / zoom / 10.0));
        for thing in self.hazards.iter().chain(&self.pillars) {
            let radius = f64::from(thing.radius) * zoom;
            svg.circle(thing.noun(), at(thing.x.into(), thing.y.into()), radius, &thing.to_string());
        }
        svg.circle("spawn", at(center.x, center.y), 4.0, "the player's spawn");

        svg.text("title", [LEFT, 36.0], &shortened(&self.pattern, 50));
        svg.text(
            "",
            [LEFT, 58.0],
            &format!("{} in {shape}. The blue dot is the player's spawn.", self.summary()),
        );
        misfit.iter().for_each(|cause| svg.text("warning", [LEFT, 80.0], &shortened(cause, 110)));
        svg.finish(&self.pattern, [right.max(LEFT + SIDE) + 40.0, bottom + 44.0])
    }
}

impl Thing {
    fn noun(&self) -> &'static str {
        if let Strength::Hp(_) = self.strength { "pillar" } else { "hazard" }
    }
}

impl Display for Thing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [x, y] = [self.x, self.y].map(tidy);
        write!(out, "{} at ({x}, {y}), radius {}, ", self.noun(), self.radius)?;
        match self.strength {
            Strength::Hp(hp) => write!(out, "hp {hp}"),
            Strength::Dps(dps) => write!(out, "dps {dps}"),
        }
    }
}

impl Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}: {}", printable(&self.pattern), self.summary())?;
        match &self.drawn_in {
            Some(path) => writeln!(out, "Wrote {}.", path.display()),
            None => self.pillars.iter().chain(&self.hazards).try_for_each(|thing| writeln!(out, "  {thing}")),
        }
    }
}
