//! A level as a picture, the way up that its rows are written.

use std::collections::{BTreeMap, BTreeSet};

use stockade::{DefId, Terrain, TerrainFlags, TerrainKind, Vec2, World};

use super::chart::{Chart, LEFT};
use super::field::picture::Layers;
use super::figure::Figure;
use super::level::Survey;
use super::plan::{self, Plan};
use super::role::Role;
use crate::source;
use crate::svg::{Svg, round_step, shortened};

/// The pixels that a level is fitted into, unless that would leave a tile less than one.
const ROOM: [f64; 2] = [1080.0, 800.0];
const LONGEST_SIDE: f64 = 4096.0;
/// With a field, a tile gets this many pixels if the longest side is then within the second number.
const FIELD_TILE: f64 = 6.0;
const FIELD_SIDE: f64 = 1600.0;
/// The least width of the picture's text, and about that of a letter.
const TEXT_WIDTH: f64 = 720.0;
const LETTER: f64 = 7.0;
/// The most names that are written on the level. The rest show when the pointer rests on their things.
const MOST_LABELS: usize = 100;

/// A run of tiles is a line, so each role has a colour that is both a stroke and a fill.
const STYLE: &str = "polygon,circle,.key{fill:currentColor}path{stroke:currentColor;fill:none}.ground{fill:#f3f4f7}\
.wall{color:#6b7485}.pit{color:#14161c}.cover{color:#6fae7b}.breakable{color:#b98a4e}.harmful{color:#ee6f57}\
.slow{color:#9cc7dd}.fast{color:#f1dc7c}.floor{color:#e0ddd3}circle.harmful{fill-opacity:.6}\
.zone{color:#8a4fd01c;stroke:#8a4fd0;stroke-width:1.5;stroke-dasharray:6 4}\
.shut{color:#c2185b}.open{color:#c2185b22;stroke:#c2185b;stroke-width:1.5}.marker{color:#1f77c4;stroke:#fff}\
text.label{font-size:12px;paint-order:stroke;stroke:#fff;stroke-width:4;stroke-linejoin:round}\
text.of-zone{fill:#6a2fb0;font-weight:bold}text.of-door{fill:#a3104a}text.of-marker{fill:#135a99}";

struct Picture<'a> {
    world: &'a World,
    plan: &'a Plan<'a>,
    chart: Chart,
    field: Option<&'a Layers<'a>>,
    svg: Svg,
}

pub fn draw(world: &World, plan: &Plan, survey: &Survey) -> String {
    let chart = chart_of(plan, survey.paths.is_some());
    let field = survey.paths.as_ref().map(|field| Layers::new(field, chart));
    let mut picture = Picture { world, plan, chart, field: field.as_ref(), svg: Svg::styled(STYLE) };
    picture.draw_tiles();
    plan.shapes().for_each(|shape| picture.draw_thing(shape));
    picture.chart.draw_axes(&mut picture.svg, round_step(70.0 / picture.chart.zoom));
    field.iter().for_each(|field| field.draw_arrows(&mut picture.svg));
    for kind in [TerrainKind::ZONE, TerrainKind::DOOR, TerrainKind::MARKER] {
        plan.of_kind(kind).for_each(|thing| picture.draw_thing(thing));
    }
    field.iter().for_each(|field| field.draw_targets(&mut picture.svg));
    picture.draw_labels();
    let right = picture.chart.far_corner()[0].max(LEFT + TEXT_WIDTH);
    let mut bottom = picture.draw_key(survey, right);
    let (mut svg, way) = (picture.svg, if plan.y_up() { "upwards" } else { "downwards" });
    svg.text("title", [LEFT, 36.0], &shortened(&survey.level, 50));
    svg.text("", [LEFT, 58.0], &format!("It has {}. +y is {way}.", survey.summary()));
    if let Some(field) = &field {
        svg.text("", [LEFT, 78.0], &field.caption());
        bottom = field.draw_scale(&mut svg, bottom);
    }
    svg.finish(&survey.level, [right + 40.0, bottom + 24.0])
}

fn chart_of(plan: &Plan, has_field: bool) -> Chart {
    let def = &plan.level.def;
    let [low, high] = plan::extent(plan.level).unwrap_or([def.origin; 2]).map(Vec2::as_dvec2);
    let (tile, middle) = (def.tile_size.as_dvec2(), low.midpoint(high));
    let (low, high) = (low.min(middle - tile / 2.0), high.max(middle + tile / 2.0));
    let size = high - low;
    let fitted = (ROOM[0] / size.x).min(ROOM[1] / size.y);
    let least = if plan.level.tiles.is_empty() { 0.0 } else { 1.0 / tile.min_element() };
    let roomy = if has_field { (least * FIELD_TILE).min(FIELD_SIDE / size.max_element()) } else { 0.0 };
    Chart {
        low,
        high,
        zoom: fitted.max(roomy).max(least.min(LONGEST_SIDE / size.max_element())),
        y_up: plan.y_up(),
    }
}

/// The class that draws a thing, and its words in the key.
fn look(row: &Terrain) -> (&'static str, &'static str) {
    match row.kind {
        TerrainKind::MARKER => ("marker", "marker"),
        TerrainKind::ZONE => ("zone", "zone"),
        TerrainKind::DOOR if row.flags.contains(TerrainFlags::SHUT) => ("shut", "shut door"),
        TerrainKind::DOOR => ("open", "open door"),
        _ => [Role::of_shape(row).word(); 2].into(),
    }
}

impl Picture<'_> {
    fn at(&self, point: Vec2) -> [f64; 2] {
        self.chart.at(point.x.into(), point.y.into())
    }

    fn draw_tiles(&mut self) {
        let (Chart { low, high, zoom, y_up }, def) = (self.chart, &self.plan.level.def);
        let corner = self.chart.at(low.x, if y_up { high.y } else { low.y });
        self.svg.rect("ground", corner, ((high - low) * zoom).to_array(), "");
        let mut runs = BTreeMap::<DefId, Vec<[i32; 3]>>::new();
        for run in &self.plan.level.tiles {
            runs.entry(run.kind).or_default().push([run.x, run.y, run.width as i32]);
        }
        let [across, down] = (def.tile_size.as_dvec2() * zoom).to_array();
        let (corner, cell) = (self.at(def.origin), [across, if y_up { -down } else { down }]);
        self.field.iter().for_each(|field| field.draw_ground(&mut self.svg));
        for (kind, runs) in runs {
            let tile = &self.plan.kinds[&kind];
            // The field shows through a tile that can be crossed.
            let class = match (Role::of_tile(tile), self.field.is_some_and(|field| field.is_crossed(tile))) {
                (Role::Floor, true) => continue,
                (role, true) => format!("{} crossed", role.word()),
                (role, false) => role.word().to_owned(),
            };
            self.svg.runs(&class, corner, cell, &runs, source::name(self.world, kind));
        }
    }

    fn draw_thing(&mut self, (row, figure): (&Terrain, &Figure)) {
        let ((class, _), name, chart) = (look(row), source::name(self.world, row.place), self.chart);
        match figure.corners[..] {
            [center] if row.kind == TerrainKind::MARKER => self.svg.circle(class, self.at(center), 4.5, name),
            [center] => self.svg.circle(class, self.at(center), f64::from(figure.radius) * chart.zoom, name),
            _ => self.svg.polygon(
                class,
                figure.corners.iter().map(|at| chart.at(at.x.into(), at.y.into())),
                name,
            ),
        }
    }

    /// Writes each name that has room, and the first of each name before any second one.
    fn draw_labels(&mut self) {
        let mut seen = BTreeSet::new();
        let mut named: Vec<_> = self.plan.things().filter(|(row, _)| !row.place.is_null()).collect();
        if named.len() > MOST_LABELS {
            // In a crowd, a name that is wider than its thing could be any neighbour's.
            named.retain(|(row, figure)| {
                let ([low, high], letters) =
                    (figure.extent(), source::name(self.world, row.place).chars().count());
                row.kind == TerrainKind::MARKER
                    || f64::from(high.x - low.x) * self.chart.zoom > letters as f64 * LETTER
            });
        }
        named.sort_by_cached_key(|(row, _)| {
            (!seen.insert((row.kind.0, row.place)), row.kind != TerrainKind::ZONE)
        });
        let (mut taken, last) = (Vec::<[f64; 3]>::new(), self.chart.far_corner()[0] + 36.0);
        for (row, figure) in named.into_iter() {
            let name = shortened(source::name(self.world, row.place), 24);
            let (half, [x, y]) = (name.chars().count() as f64 * LETTER / 2.0, self.at(figure.middle()));
            let [one, other] = figure.extent().map(|corner| self.at(corner)[1]);
            let (class, y) = match row.kind {
                TerrainKind::ZONE if figure.corners.len() == 4 => ("of-zone", one.min(other) + 15.0),
                TerrainKind::ZONE => ("of-zone", y + 4.0),
                TerrainKind::MARKER => ("of-marker", y - 9.0),
                TerrainKind::DOOR => ("of-door", y + 4.0),
                _ => ("of-shape", y + 4.0),
            };
            let x = x.min(last - half).max(LEFT + half);
            let is_clear = |other: &[f64; 3]| {
                (other[0] - x).abs() > other[2] + half + LETTER || (other[1] - y).abs() > 13.0
            };
            if taken.len() < MOST_LABELS && taken.iter().all(is_clear) {
                taken.push([x, y, half]);
                self.svg.text(&format!("label middle {class}"), [x, y], &name);
            }
        }
    }

    /// Lists what the level has below it, and gives the y at which that ends.
    fn draw_key(&mut self, survey: &Survey, right: f64) -> f64 {
        let mut roles: BTreeMap<Role, Vec<&str>> =
            self.plan.shapes().map(|(row, _)| (Role::of_shape(row), Vec::new())).collect();
        survey.tiles.iter().for_each(|tally| roles.entry(tally.role).or_default().push(&tally.name));
        roles.retain(|role, _| *role != Role::Floor || self.field.is_none());
        let roles = roles.into_iter().map(|(role, names)| match names[..] {
            [] => (role.word(), role.word().to_owned()),
            [name] if name == role.word() => (role.word(), name.to_owned()),
            _ => (role.word(), shortened(&format!("{}: {}", role.word(), source::listed(&names)), 60)),
        });
        let kinds = [TerrainKind::MARKER, TerrainKind::ZONE, TerrainKind::DOOR];
        let others: BTreeSet<_> = self
            .plan
            .things()
            .filter(|(row, _)| kinds.contains(&row.kind))
            .map(|(row, _)| look(row))
            .collect();
        let is_striped = |class: &str| {
            let mut tiles = self.plan.kinds.values().filter(|tile| Role::of_tile(tile).word() == class);
            self.field.is_some_and(|field| {
                tiles.clone().next().is_some() && tiles.all(|tile| field.is_crossed(tile))
            })
        };
        let (mut x, mut y) = (LEFT, self.chart.far_corner()[1] + 54.0);
        let others = others.into_iter().chain(self.field.into_iter().flat_map(Layers::key));
        for (class, words) in roles.chain(others.map(|(class, words)| (class, words.to_owned()))) {
            let width = 20.0 + words.chars().count() as f64 * LETTER;
            if x + width > right {
                (x, y) = (LEFT, y + 24.0);
            }
            match class {
                "marker" => self.svg.circle("key marker", [x + 7.0, y - 5.0], 4.5, ""),
                "target" => self.svg.circle("key target", [x + 7.0, y - 5.0], 7.0, ""),
                _ if is_striped(class) => {
                    self.svg.runs(&format!("{class} crossed"), [x, y - 12.0], [16.0, 14.0], &[[0, 0, 1]], "")
                }
                _ => self.svg.rect(&format!("key {class}"), [x, y - 12.0], [14.0; 2], ""),
            }
            self.svg.text("", [x + 20.0, y], &words);
            x += width + 20.0;
        }
        y
    }
}
