//! A long exposure of what is played: where everything has been, and where it is when there is most to see.

use std::collections::BTreeMap;

use glam::DVec2;
use stockade::*;

use super::chart::{Chart, LEFT, TOP};
use crate::source;
use crate::svg::{Svg, round_step, shortened};

const SIDE: f64 = 720.0;
/// The most points in one trail, and the most things that have one.
const MOST_POINTS: u64 = 150;
const MOST_TRAILS: usize = 3000;
const TINTS: [&str; 6] = ["t0", "t1", "t2", "t3", "t4", "t5"];

const STYLE: &str = ".t0{color:#1f77c4}.t1{color:#e67828}.t2{color:#2a9d5c}.t3{color:#9457c9}.t4{color:#c9365a}\
.t5{color:#0e8f9b}.trail{fill:none;stroke:currentColor;stroke-opacity:.28}.walk{fill:none;stroke:currentColor;stroke-width:2}\
.thing{fill:currentColor}.area{fill:currentColor;fill-opacity:.1;stroke:currentColor;stroke-opacity:.6}\
.dummy{fill:#fff;stroke:#30343c;stroke-width:2}.span{fill:currentColor;fill-opacity:.3;stroke:#fff}";

pub struct Trails {
    stride: u64,
    /// By id: its last row, and where it has been.
    things: BTreeMap<u64, (RenderRow, Vec<Vec2>)>,
    /// The tick that has had the most projectiles, the latest of any such, and its rows.
    fullest: (u64, Vec<RenderRow>),
    most: u32,
}

impl Trails {
    pub fn new(ticks: u64) -> Self {
        Self {
            stride: ticks.div_ceil(MOST_POINTS),
            things: BTreeMap::new(),
            fullest: Default::default(),
            most: 0,
        }
    }

    pub fn see(&mut self, world: &World) {
        let (info, mut rows) = (world.info(), Vec::new());
        let layers = LayerFlags::ACTORS | LayerFlags::AREAS | LayerFlags::PROJECTILES;
        world.render(1.0, layers, None, |row| rows.push(row)).expect("its arguments are in range");
        for row in &rows {
            if self.things.len() < MOST_TRAILS || self.things.contains_key(&row.id) {
                let (last, points) = self.things.entry(row.id).or_default();
                *last = *row;
                points.extend(
                    (points.is_empty() || info.tick.is_multiple_of(self.stride)).then_some(row.position),
                );
            }
        }
        let scale = world.def().length_scale;
        let near = rows
            .iter()
            .filter(|row| row.layer == LayerFlags::PROJECTILES && row.position.length() < 400.0 * scale);
        let count = near.count() as u32;
        if count >= self.most {
            rows.truncate(4 * MOST_TRAILS);
            (self.most, self.fullest) = (count, (info.tick, rows));
        }
    }

    /// It takes in all actors, and a margin round them. What flies beyond is cut off.
    fn chart(&self, world: &World) -> Chart {
        let actors = self
            .things
            .values()
            .filter(|(row, _)| row.layer == LayerFlags::ACTORS)
            .flat_map(|(_, points)| points);
        let (low, high) =
            actors.fold((Vec2::ZERO, Vec2::ZERO), |(low, high), point| (low.min(*point), high.max(*point)));
        let half = f64::from((high - low).max_element() / 2.0 + 240.0 * world.def().length_scale);
        let middle = ((low + high) / 2.0).as_dvec2();
        Chart { low: middle - half, high: middle + half, zoom: SIDE / 2.0 / half, y_up: false }
    }

    pub fn draw(
        &self,
        world: &World,
        (name, summary): (&str, &str),
        states: &[(&str, [f64; 2])],
        dummy: ActorId,
    ) -> String {
        let (chart, mut svg, mut kinds) = (self.chart(world), Svg::styled(STYLE), Vec::new());
        let at = |point: Vec2| chart.at(point.x.into(), point.y.into());
        let mut class = |row: &RenderRow, style: &str| match row.id == dummy.bits {
            true => "dummy".to_owned(),
            false => format!("{style} {}", tint(&mut kinds, row.archetype)),
        };
        chart.draw_axes(&mut svg, round_step((chart.high.x - chart.low.x) / 10.0));
        svg.clipped([LEFT, TOP], [SIDE; 2], |svg| {
            for (row, points) in self.things.values().filter(|(row, _)| row.id != dummy.bits) {
                match world.definition(row.archetype) {
                    Ok(Definition::Area(def)) => {
                        svg.polygon(&class(row, "area"), outline(row, &def).into_iter().map(at), "")
                    }
                    _ => {
                        let style = if row.layer == LayerFlags::ACTORS { "walk" } else { "trail" };
                        svg.polyline(
                            &class(row, style),
                            points.iter().chain([&row.position]).copied().map(at),
                        );
                    }
                }
            }
            for row in self.fullest.1.iter().filter(|row| row.layer != LayerFlags::AREAS) {
                let radius = (f64::from(row.radius) * chart.zoom).max(1.5);
                svg.circle(
                    &class(row, "thing"),
                    at(row.position),
                    radius,
                    source::name(world, row.archetype),
                );
            }
        });
        svg.text("title", [LEFT, 36.0], &shortened(name, 50));
        svg.text("", [LEFT, 58.0], &format!("{summary}."));
        let seconds = self.fullest.0 as f64 / f64::from(world.def().tick_rate);
        svg.text(
            "",
            [LEFT, 78.0],
            &format!("Lines are paths, and discs are things at {seconds:.2} s. The white one is the dummy."),
        );
        for (line, kind) in (0..).zip(kinds.iter().take(TINTS.len() * 4)) {
            let y = TOP + 10.0 + 22.0 * f64::from(line);
            svg.circle(
                &format!("thing {}", TINTS[line as usize % TINTS.len()]),
                [LEFT + SIDE + 24.0, y],
                5.0,
                "",
            );
            svg.text("", [LEFT + SIDE + 36.0, y + 4.0], &shortened(source::name(world, *kind), 26));
        }
        let (top, mut names) = (TOP + SIDE + 44.0, Vec::new());
        for (state, [from, to]) in states {
            let (x, width) = (LEFT + from * SIDE, (to - from) * SIDE);
            svg.rect(&format!("span {}", tint(&mut names, *state)), [x, top], [width, 26.0], state);
            if width >= 24.0 {
                svg.text("middle", [x + width / 2.0, top + 17.0], &shortened(state, (width / 7.5) as usize));
            }
        }
        if !states.is_empty() {
            svg.text("end", [LEFT - 8.0, top + 17.0], "states");
        }
        svg.finish(
            name,
            (DVec2::new(LEFT + SIDE + 230.0, top) + DVec2::Y * if states.is_empty() { 0.0 } else { 46.0 })
                .to_array(),
        )
    }
}

/// The colour of something, by the order in which they are first met.
fn tint<T: PartialEq>(met: &mut Vec<T>, item: T) -> &'static str {
    let place = met.iter().position(|other| *other == item).unwrap_or(met.len());
    met.extend((place == met.len()).then_some(item));
    TINTS[place % TINTS.len()]
}

fn outline(row: &RenderRow, def: &AreaDef) -> Vec<Vec2> {
    let arc = |angle: f32, radius: f32| {
        (0..=40).map(move |step| {
            row.position + Vec2::from_angle(angle * (step as f32 / 40.0 - 0.5)).rotate(row.facing) * radius
        })
    };
    let (whole, side) = (std::f32::consts::TAU, row.facing.perp() * row.progress / 2.0);
    match def.shape {
        AreaKind::CONE => arc(def.angle, row.radius).chain([row.position]).collect(),
        AreaKind::RING => {
            arc(whole, row.radius).chain(arc(-whole, (row.radius - row.progress).max(0.0))).collect()
        }
        AreaKind::BEAM => [side, -side, row.facing * row.radius - side, row.facing * row.radius + side]
            .map(|to| row.position + to)
            .into(),
        _ => arc(whole, row.radius).collect(),
    }
}
