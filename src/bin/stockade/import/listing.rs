//! What a map offers to select, and the refusal of a selector that matches none of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use serde::Serialize;
use stockade::content;

use super::limits;
use super::scene::{FLAGS, Layer, Object, Scene, Tile, Traits};
use super::select::{Selector, Selectors, is_called, is_true};
use crate::finding::Finding;
use crate::report::{Failure, Result, counted, printable};

#[derive(Serialize)]
pub struct Listing {
    levels: Vec<String>,
    selectors: Vec<Entry>,
}

#[derive(Default, Serialize)]
struct Entry {
    selector: String,
    tiles: usize,
    objects: usize,
}

impl Listing {
    pub fn of(scene: &Scene) -> Result<Self> {
        let mut steps = limits::STEPS;
        let mut entries = BTreeMap::<String, Entry>::new();
        let mut add = |selectors: BTreeSet<String>, tiles: usize, objects: usize| {
            for selector in selectors {
                let entry = entries.entry(selector.clone()).or_insert(Entry { selector, ..Entry::default() });
                entry.tiles += tiles;
                entry.objects += objects;
            }
        };
        let mut uses: Vec<BTreeMap<u32, usize>> =
            scene.palettes.iter().map(|palette| palette.keys().map(|&id| (id, 0)).collect()).collect();
        for layer in layers(scene) {
            let mut tiles = 0;
            for (_, length, cell) in layer.runs() {
                tiles += length as usize;
                if let Some(count) = layer.palette.and_then(|index| uses[index].get_mut(&(cell & !FLAGS))) {
                    *count += length as usize;
                }
            }
            if !layer.is_paint {
                add([format!("layer:{}", layer.path.join("/"))].into(), tiles, layer.objects.len());
            }
            for object in &layer.objects {
                steps
                    .spend(object.tile.as_ref().map_or(0, |(tile, _)| 100 * tile.traits.properties.len()))?;
                add(for_object(object), 0, 1);
            }
        }
        for (palette, uses) in scene.palettes.iter().zip(uses) {
            palette.values().zip(uses.values()).for_each(|(tile, &count)| add(for_tile(tile), count, 0));
        }
        let levels = scene.levels.iter().map(|level| level.name.clone()).collect();
        Ok(Self { levels, selectors: entries.into_values().collect() })
    }
}

fn layers(scene: &Scene) -> impl Iterator<Item = &Layer> {
    scene.levels.iter().flat_map(|level| &level.layers)
}

fn for_traits(Traits { class, properties, values }: &Traits) -> BTreeSet<String> {
    let properties = properties.iter().map(|(name, value)| match is_true(value) {
        true => format!("property:{name}"),
        false => format!("property:{name}={value}"),
    });
    let class = (!class.is_empty()).then(|| format!("class:{class}"));
    properties.chain(class).chain(values.first().map(|value| format!("value:{value}"))).collect()
}

fn for_tile(tile: &Tile) -> BTreeSet<String> {
    let mut selectors = for_traits(&tile.traits);
    selectors.extend((!tile.shapes.is_empty()).then(|| "shapes".to_owned()));
    selectors
}

fn for_object(object: &Object) -> BTreeSet<String> {
    let mut selectors = for_traits(&object.traits);
    let holds = |text: &String| text.parse().is_ok_and(|selector: Selector| selector.matches_object(object));
    selectors.extend(object.tile.iter().flat_map(|(tile, _)| for_tile(tile)).filter(holds));
    selectors
}

/// Refuses the first selector that nothing in the files answers to. It is enough that a layer is there,
/// or a tile is defined, so that one command serves all the levels of a game.
pub fn require(scene: &Scene, selectors: &Selectors) -> Result<()> {
    let objects = || layers(scene).flat_map(|layer| &layer.objects);
    for (_, selector) in selectors.all() {
        let found = layers(scene).any(|layer| selector.names(layer))
            || scene.palettes.iter().flat_map(BTreeMap::values).any(|tile| selector.matches_tile(tile))
            || objects().any(|object| selector.matches_object(object));
        if !found {
            let (wanted, entries) = (selector.to_string(), Listing::of(scene)?.selectors);
            let mut names: Vec<&str> = entries.iter().map(|entry| entry.selector.as_str()).collect();
            names.sort_by_key(|name| name.split(':').next() != wanted.split(':').next());
            return Err(unknown(format_args!("the selector {wanted:?} matches nothing"), &wanted, &names));
        }
    }
    match selectors.doors.iter().find(|glob| !objects().any(|object| is_called(object, glob))) {
        None => Ok(()),
        Some(glob) => {
            let names = objects().flat_map(|object| [object.name.as_str(), &object.traits.class]);
            let names = Vec::from_iter(names.filter(|name| !name.is_empty()).collect::<BTreeSet<_>>());
            let wanted = glob.to_string();
            Err(unknown(format_args!("--door {wanted:?} matches nothing"), &wanted, &names))
        }
    }
}

/// A failure that says what there is, and which of it was probably meant.
pub fn unknown(problem: impl Display, wanted: &str, names: &[&str]) -> Failure {
    const SHOWN: usize = 20;
    let suggestion = content::suggest(wanted, names.iter().copied()).map(str::to_owned);
    let choices = match names.len() {
        0 => "none".to_owned(),
        1..=SHOWN => names.join(", "),
        _ => names[..SHOWN].join(", ") + ", …",
    };
    Finding { suggestion, ..Finding::error(format_args!("{problem}: the map has {choices}")) }.into()
}

/// As a shell takes it for one word.
fn quoted(text: &str) -> String {
    if text.chars().all(|letter| letter.is_alphanumeric() || ":=/_-.".contains(letter)) {
        return text.to_owned();
    }
    format!("'{}'", printable(text).replace('\'', r"'\''"))
}

impl Display for Listing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}: {}", counted(self.levels.len(), "level"), printable(&self.levels.join(", ")))?;
        writeln!(out, "{:>9} {:>8}  selector", "tiles", "objects")?;
        for Entry { selector, tiles, objects } in &self.selectors {
            writeln!(out, "{tiles:>9} {objects:>8}  {}", quoted(selector))?;
        }
        writeln!(out, "Give one to --solid, --pit, --breakable, --hazard or --slow.")
    }
}
