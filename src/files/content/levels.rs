//! Reads a level: its rows of text by their legend, and its lists of terrain.

use std::collections::BTreeMap;

use bytemuck::{pod_collect_to_vec, pod_read_unaligned};
use glam::{IVec2, ivec2};

use super::format::levels::{LEVEL, Symbol};
use super::reader::Reader;
use super::shape::{Form, Shape};
use super::tree::{Json, Member, Node};
use crate::base::limits::{MAX_LEVEL_SIDE, MAX_LEVEL_TILES, MAX_ROWS, MAX_TERRAIN};
use crate::base::{DefKind, Error, check};
use crate::model::defs::{Level, LevelDef, LevelFlags, ShapeKind, Terrain, TerrainKind, TileFill};

/// The lists of terrain that a level has.
fn lists(level: &Node) -> impl Iterator<Item = (&Node, &'static Shape, TerrainKind)> {
    LEVEL.keys.iter().filter_map(|key| match key.form {
        Form::Things(shape, kind) => Some((level.get(key.name)?, shape, kind)),
        _ => None,
    })
}

const OUTLINES: [(&str, ShapeKind); 3] =
    [("radius", ShapeKind::CIRCLE), ("half_size", ShapeKind::BOX), ("corners", ShapeKind::POLYGON)];

/// The first and the last cell of a box.
type Cells = [IVec2; 2];

impl Reader<'_> {
    /// A level's markers, zones and doors give their names to places, with no more said.
    pub(super) fn declare_places(&mut self) {
        for level in self.root.get("levels").map_or(&[][..], Node::members).iter().map(|member| &member.node)
        {
            let things = lists(level).flat_map(|(list, ..)| list.items());
            let symbols = level.get("legend").map_or(&[][..], Node::members).iter();
            let in_symbols =
                symbols.flat_map(|symbol| ["marker", "zone", "door"].map(|key| symbol.node.get(key)));
            for node in things.map(|thing| thing.get("name")).chain(in_symbols).flatten() {
                if let Some(Err(error)) = node.text().map(|name| self.catalog.declare(DefKind::PLACE, name)) {
                    self.problems.add(node.place, error.cause());
                }
            }
        }
    }

    pub(super) fn define_level(&mut self, Member { key, node, .. }: &Member) {
        let mut level = Level::from(LevelDef::new(self.catalog.scale().0));
        self.settle(&LEVEL, node, &mut |catalog, record, _| {
            let def: LevelDef = pod_read_unaligned(record);
            def.check(catalog.scale()).map(|()| level.def = def)
        });
        let legend = self.legend(node);
        if let Some(rows) = node.get("rows") {
            self.picture(rows, &legend, &mut level);
        }
        for (list, shape, kind) in lists(node) {
            self.things(list, shape, kind, &mut level);
        }
        if !self.problems.any_within(node)
            && let Err(error) = self.catalog.define(key, level.into())
        {
            self.problems.add(node.place, error);
        }
    }

    fn legend(&mut self, level: &Node) -> BTreeMap<char, Symbol> {
        let mut legend = BTreeMap::from([('.', Symbol::default()), (' ', Symbol::default())]);
        let stated = LEVEL.keys.iter().find_map(|key| match key.form {
            Form::Legend(shape) => Some((level.get(key.name)?, shape)),
            _ => None,
        });
        let Some((node, shape)) = stated else { return legend };
        for Member { place, key, node } in self.object(node) {
            let symbol = pod_read_unaligned(&self.record(shape, node, &mut Default::default()));
            if key.chars().count() != 1 {
                self.problems.add(*place, "a key of a legend is one character");
            }
            legend.extend(key.chars().map(|letter| (letter, symbol)));
        }
        legend
    }

    /// The rows as text, if they are a box within the limits.
    fn lines<'n>(&mut self, node: &'n Node) -> Option<Vec<&'n str>> {
        let rows = self.list(node, "a list of rows of text")?;
        let lines: Vec<&str> =
            rows.iter().filter_map(|row| row.text().or_else(|| self.expected(row, "text"))).collect();
        let widths: Vec<usize> = lines.iter().map(|line| line.chars().count()).collect();
        // The row to blame is the one that differs from most, which may be the first.
        let mut sorted = widths.clone();
        sorted.sort_unstable();
        let runs = sorted.chunk_by(usize::eq);
        let width =
            runs.max_by_key(|run| (run.len(), Some(&run[0]) == widths.first())).map_or(0, |run| run[0]);
        let fits = check::limit("columns", width, MAX_LEVEL_SIDE)
            .and_then(|()| check::limit("tiles", width * lines.len(), MAX_LEVEL_TILES));
        match (fits, rows.iter().zip(&widths).find(|(_, own)| **own != width)) {
            _ if lines.len() < rows.len() => {}
            (Err(error), _) => self.problems.add(node.place, error),
            (_, Some((row, own))) => {
                self.problems
                    .add(row.place, format_args!("this row has {own} characters, and others have {width}"));
            }
            _ => return Some(lines),
        }
        None
    }

    fn picture(&mut self, node: &Node, legend: &BTreeMap<char, Symbol>, level: &mut Level) -> Option<()> {
        let (lines, mut drawing, mut lacking) = (self.lines(node)?, Drawing::default(), Vec::new());
        let flips = level.def.flags.contains(LevelFlags::Y_UP);
        for (index, (line, row)) in lines.iter().zip(node.items()).enumerate() {
            let (letters, mut x) = (line.chars().collect::<Vec<char>>(), 0);
            let y = if flips { lines.len() - 1 - index } else { index } as i32;
            for run in letters.chunk_by(char::eq) {
                let (letter, cells) = (run[0], [ivec2(x, y), ivec2(x + run.len() as i32 - 1, y)]);
                match legend.get(&letter) {
                    Some(symbol) => drawing.add(level, letter, symbol, cells),
                    // Each is told of once, and a row has room for one message.
                    None if lacking.len() < 16
                        && !lacking.contains(&letter)
                        && !self.problems.has(row.place) =>
                    {
                        lacking.push(letter);
                        let cause = format_args!("character {} is {letter:?}, which the legend lacks", x + 1);
                        self.problems.add(row.place, cause);
                    }
                    None => {}
                }
                x += run.len() as i32;
            }
            (level.def.width, level.def.height) = (x as u32, lines.len() as u32);
            let fits = check::limit("runs of tiles", level.tiles.len(), MAX_ROWS).and_then(|()| {
                check::limit("things of terrain", level.terrain.len() + drawing.doors.len(), MAX_TERRAIN)
            });
            fits.map_err(|error| self.problems.add(node.place, error)).ok()?;
        }
        drawing.finish(level, legend);
        let scale = self.catalog.scale();
        let far =
            level.def.origin + level.def.tile_size * glam::uvec2(level.def.width, level.def.height).as_vec2();
        let beyond = |error: Error| {
            self.problems.add(node.place, format_args!("they reach too far: {}", error.cause()))
        };
        scale.point("rows", far).map_err(beyond).ok()
    }

    fn things(&mut self, list: &Node, shape: &Shape, kind: TerrainKind, level: &mut Level) -> Option<()> {
        let Json::List(items) = &list.value else { return self.expected(list, "a list") };
        let fits = check::limit("things of terrain", level.terrain.len() + items.len(), MAX_TERRAIN);
        fits.map_err(|error| self.problems.add(list.place, error)).ok()?;
        for item in items {
            let has = |key: &str| item.get(key).is_some();
            let outlines: Vec<ShapeKind> =
                OUTLINES.iter().filter(|(key, _)| has(key)).map(|(_, shape)| *shape).collect();
            let kind = match kind {
                TerrainKind::PIECE if has("dps") => TerrainKind::HAZARD,
                TerrainKind::PIECE if has("hp") => TerrainKind::PROP,
                kind => kind,
            };
            let has_one = kind == TerrainKind::MARKER || outlines.len() == 1;
            self.settle(shape, item, &mut |catalog, record, draft| {
                let corners = pod_collect_to_vec(&draft.rows);
                let (shape, corner_count) =
                    (outlines.first().copied().unwrap_or_default(), corners.len() as u32);
                let row = Terrain { kind, shape, corner_count, ..pod_read_unaligned(record) };
                check::that(
                    !row.blocks.is_empty() || !kind.is_solid(),
                    "blocks",
                    "expected at least one thing to block",
                )?;
                check::that(
                    kind != TerrainKind::HAZARD || !has("hp"),
                    "hp",
                    "a hazard zone can't be broken",
                )?;
                if has_one {
                    row.check(catalog, &corners).map_err(|error| in_file_terms(error, item))?;
                    level.terrain.push(Terrain { first_corner: level.corners.len() as u32, ..row });
                    level.corners.extend(corners);
                }
                Ok(())
            });
            if !has_one && !self.problems.any_within(item) {
                self.problems
                    .add(item.place, "expected just one of \"radius\", \"half_size\" and \"corners\"");
            }
            if self.problems.is_full() {
                break;
            }
        }
        Some(())
    }
}

/// An error about a row of terrain, as one about the key that the file has for it.
fn in_file_terms(error: Error, item: &Node) -> Error {
    match error.field() {
        Some("corner_count") => Error::invalid("corners", format_args!("as their number, {}", error.cause())),
        Some("place") => Error::invalid("name", error.cause()),
        Some("shape") if item.get("dps").is_some() => {
            Error::invalid("dps", "a hazard zone must be a circle: use tiles")
        }
        _ => error,
    }
}

/// The zones and the doors that a level's rows have drawn so far.
#[derive(Default)]
struct Drawing {
    zones: BTreeMap<char, Cells>,
    doors: Vec<(char, Cells)>,
    /// The last door of each character that began and ended in two columns.
    latest: BTreeMap<(char, i32, i32), usize>,
}

fn boxed(def: &LevelDef, [low, high]: Cells) -> Terrain {
    let half_size = (high - low + 1).as_vec2() * def.tile_size * 0.5;
    let position = def.origin + low.as_vec2() * def.tile_size + half_size;
    Terrain { shape: ShapeKind::BOX, position, half_size, ..Terrain::default() }
}

impl Drawing {
    /// Takes one run of a character along a row.
    fn add(&mut self, level: &mut Level, letter: char, symbol: &Symbol, [first, last]: Cells) {
        let widened = |[low, high]: Cells| [low.min(first), high.max(last)];
        if !symbol.tile.is_null() {
            let (x, y, width) = (first.x, first.y, (last.x - first.x + 1) as u32);
            level.tiles.push(TileFill { x, y, width, height: 1, kind: symbol.tile, _non_exhaustive: () });
        }
        for x in (first.x..=last.x).filter(|_| !symbol.marker.is_null()) {
            let position = boxed(&level.def, [ivec2(x, first.y); 2]).position;
            level.terrain.push(Terrain {
                kind: TerrainKind::MARKER,
                place: symbol.marker,
                position,
                ..Terrain::default()
            });
        }
        if !symbol.zone.is_null() {
            self.zones.entry(letter).and_modify(|cells| *cells = widened(*cells)).or_insert([first, last]);
        }
        if !symbol.door.is_null() {
            let latest = self.latest.entry((letter, first.x, last.x)).or_insert(usize::MAX);
            let adjoins = |(_, [low, high]): &&mut (char, Cells)| (low.y - 1..=high.y + 1).contains(&first.y);
            match self.doors.get_mut(*latest).filter(adjoins) {
                Some((_, cells)) => *cells = widened(*cells),
                None => {
                    *latest = self.doors.len();
                    self.doors.push((letter, [first, last]));
                }
            }
        }
    }

    fn finish(self, level: &mut Level, legend: &BTreeMap<char, Symbol>) {
        for (letter, cells) in self.zones {
            level.terrain.push(Terrain {
                kind: TerrainKind::ZONE,
                place: legend[&letter].zone,
                ..boxed(&level.def, cells)
            });
        }
        for (letter, cells) in self.doors {
            let Symbol { door: place, flags, .. } = legend[&letter];
            level.terrain.push(Terrain { kind: TerrainKind::DOOR, place, flags, ..boxed(&level.def, cells) });
        }
    }
}
