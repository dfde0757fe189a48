//! The content file that levels or a pattern go into: a new one, or one that is there.

use std::path::Path;

use stockade::content;

use super::build::Built;
use super::input::within;
use super::limits::fault;
use super::splice::{self, Known};
use super::start;
use super::text::{self, Units, member};
use crate::files::refuse;
use crate::report::{Failure, Result};
use crate::source::Source;
use crate::tables::Tables;

/// A content file to add to.
pub struct Existing {
    source: Source,
    pub length_scale: f32,
}

impl Existing {
    pub fn read(path: &Path, tables: &Tables) -> Result<Self> {
        let source = Source::read(path)?;
        match content::world_def(&source.bytes) {
            Ok(world) => Ok(Self { length_scale: world.length_scale, source }),
            Err(error) => source.load(&tables.read()?, None).and(Err(error.into())),
        }
    }

    fn text(&self) -> Result<&str> {
        str::from_utf8(&self.source.bytes)
            .map_err(|_| refuse(&self.source.path, "save it as UTF-8, so that it can be edited"))
    }

    pub fn with(&self, levels: &[Built], units: Units) -> Result<String> {
        let members: Vec<_> = levels.iter().map(|level| units.level(level)).collect();
        let tiled = splice::put(self.text()?, "tiles", &text::tiles(levels), Known::Keep);
        tiled
            .and_then(|file| splice::put(&file, "levels", &members, Known::Replace))
            .map_err(within(&self.source.path))
    }

    /// The file with the members of some sections, in place of any that have their names.
    pub fn replacing(&self, sections: &[(&str, Vec<text::Member>)]) -> Result<String> {
        let put = |file: String, (key, members): &(&str, Vec<text::Member>)| {
            splice::put(&file, key, members, Known::Replace)
        };
        sections.iter().try_fold(self.text()?.to_owned(), put).map_err(within(&self.source.path))
    }
}

/// A whole file. Unless it is bare it plays, for which a level may gain a marker.
pub fn fresh(levels: &mut [Built], units: Units, length_scale: f32, is_bare: bool) -> String {
    let mut play = Vec::new();
    if !is_bare {
        let side = levels.iter().map(|level| level.grid.cell.min_element()).fold(f64::INFINITY, f64::min);
        let (radius, speed) = (side * 5.0 / 16.0, side * 5.0);
        let encounter = |level: &mut Built| {
            let start = start::choose(level, radius);
            text::encounter(&level.name, &start)
        };
        play = vec![
            ("actors", vec![units.explorer(radius, speed)]),
            ("encounters", levels.iter_mut().map(encounter).collect()),
        ];
    }
    let mut world = vec![member("paths", true)];
    world.extend((length_scale != 1.0).then(|| member("length_scale", length_scale)));
    let members = levels.iter().map(|level| units.level(level)).collect();
    let sections =
        [("world", world), ("tiles", text::tiles(levels)), ("levels", members)].into_iter().chain(play);
    let mut root = vec![member("version", content::CONTENT_VERSION)];
    root.extend(sections.filter(|(_, it)| !it.is_empty()).map(|(key, it)| member(key, text::object(&it))));
    text::object(&root) + "\n"
}

/// Refuses a file that a world would not load, by its first problem. Its lines mean nothing yet.
pub fn prove(file: &str, tables: &Tables) -> Result<()> {
    let source = Source { path: "level.json".into(), bytes: file.into() };
    source.load(&tables.read()?, None).map(drop).map_err(|Failure(findings)| {
        let first = &findings[0];
        let field = if first.field.is_empty() { String::new() } else { format!("{}: ", first.field) };
        fault(format_args!("the content file would not load: {field}{}", first.message))
    })
}
