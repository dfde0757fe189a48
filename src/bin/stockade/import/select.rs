//! Selectors, and the kind of ground that each makes of what it matches.

use std::fmt::{self, Display};
use std::str::FromStr;

use wildmatch::WildMatch;

use super::scene::{Layer, Object, Tile, Traits};

/// Where things of several kinds lie in one cell, the greatest has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Slow,
    Hazard,
    Pit,
    Solid,
    Breakable,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Solid, Self::Pit, Self::Breakable, Self::Hazard, Self::Slow];

    pub fn blocks(self) -> bool {
        self >= Self::Pit
    }

    /// Its name as a tile, its character in rows, and its keys as a tile or a shape.
    pub fn written(self) -> (&'static str, char, &'static str) {
        match self {
            Self::Solid => ("wall", '#', r#""blocks": "all""#),
            Self::Pit => ("pit", 'o', r#""blocks": "walkers""#),
            Self::Breakable => ("breakable", '%', r#""blocks": "all", "hp": 30"#),
            Self::Hazard => ("hazard", '^', r#""dps": 18"#),
            Self::Slow => ("slow", '~', r#""speed": 0.5"#),
        }
    }
}

#[derive(Clone)]
pub enum Selector {
    Layer(WildMatch),
    Class(WildMatch),
    /// `NAME` or `NAME=VALUE`.
    Property(String),
    Value(String),
    Shapes,
}

impl FromStr for Selector {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(':') {
            Some(("layer", glob)) => Ok(Self::Layer(WildMatch::new(glob))),
            Some(("class", glob)) => Ok(Self::Class(WildMatch::new(glob))),
            Some(("property", name)) => Ok(Self::Property(name.to_owned())),
            Some(("value", name)) => Ok(Self::Value(name.to_owned())),
            None if text == "shapes" => Ok(Self::Shapes),
            _ => Err("expected layer:GLOB, property:NAME, value:NAME, class:GLOB or shapes"),
        }
    }
}

impl Display for Selector {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Layer(glob) => write!(out, "layer:{glob}"),
            Self::Class(glob) => write!(out, "class:{glob}"),
            Self::Property(name) => write!(out, "property:{name}"),
            Self::Value(name) => write!(out, "value:{name}"),
            Self::Shapes => out.write_str("shapes"),
        }
    }
}

/// Tiled had no booleans before 0.16, and many maps still keep them as text.
pub fn is_true(value: &str) -> bool {
    value.eq_ignore_ascii_case("true")
}

impl Selector {
    pub fn names(&self, layer: &Layer) -> bool {
        let Self::Layer(glob) = self else { return false };
        !layer.is_paint
            && (layer.path.iter().any(|name| glob.matches(name)) || glob.matches(&layer.path.join("/")))
    }

    pub fn matches_tile(&self, tile: &Tile) -> bool {
        if let Self::Shapes = self { !tile.shapes.is_empty() } else { self.matches(&tile.traits, None) }
    }

    pub fn matches_object(&self, object: &Object) -> bool {
        match (self, &object.tile) {
            (Self::Shapes, Some((tile, _))) => self.matches_tile(tile),
            (_, tile) => self.matches(&object.traits, tile.as_ref().map(|(tile, _)| &tile.traits)),
        }
    }

    /// A property that it lacks is looked for in `inherited`.
    fn matches(&self, traits: &Traits, inherited: Option<&Traits>) -> bool {
        let property = |name: &str| traits.properties.get(name).or_else(|| inherited?.properties.get(name));
        match self {
            Self::Class(glob) => !traits.class.is_empty() && glob.matches(&traits.class),
            Self::Property(text) => {
                let equal = |(name, wanted)| property(name).is_some_and(|value| value == wanted);
                property(text).is_some_and(|value| is_true(value)) || text.split_once('=').is_some_and(equal)
            }
            Self::Value(name) => traits.values.contains(name),
            Self::Layer(_) | Self::Shapes => false,
        }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Selectors {
    /// What becomes a wall. This and the next four can be repeated
    #[arg(long, value_name = "SELECTOR", group = "selectors")]
    solid: Vec<Selector>,
    /// What blocks only walkers
    #[arg(long, value_name = "SELECTOR", group = "selectors")]
    pit: Vec<Selector>,
    /// What becomes a wall that can be broken
    #[arg(long, value_name = "SELECTOR", group = "selectors")]
    breakable: Vec<Selector>,
    /// What hurts those who stand on it
    #[arg(long, value_name = "SELECTOR", group = "selectors")]
    hazard: Vec<Selector>,
    /// What slows those who walk on it
    #[arg(long, value_name = "SELECTOR", group = "selectors")]
    slow: Vec<Selector>,
    /// The class or name of objects that become doors, besides "door"
    #[arg(long = "door", value_name = "GLOB", value_parser = |text: &str| Ok::<_, String>(WildMatch::new(text)))]
    pub doors: Vec<WildMatch>,
}

/// What becomes of a tile or an object.
#[derive(Clone, Copy)]
pub struct Choice {
    /// Of all of it.
    pub whole: Option<Kind>,
    /// Of its tile's collision shapes.
    pub shapes: Option<Kind>,
}

impl Selectors {
    /// Each with its kind. A thing that several match takes the kind of the first.
    pub fn all(&self) -> impl Iterator<Item = (Kind, &Selector)> {
        let lists = [
            (Kind::Breakable, &self.breakable),
            (Kind::Pit, &self.pit),
            (Kind::Solid, &self.solid),
            (Kind::Hazard, &self.hazard),
            (Kind::Slow, &self.slow),
        ];
        lists.into_iter().flat_map(|(kind, list)| list.iter().map(move |selector| (kind, selector)))
    }

    pub fn choose(&self, matches: impl Fn(&Selector) -> bool) -> Choice {
        let mut choice = Choice { whole: None, shapes: None };
        for (kind, selector) in self.all().filter(|(_, selector)| matches(selector)) {
            if !matches!(selector, Selector::Shapes) {
                return Choice { whole: Some(kind), ..choice };
            }
            choice.shapes.get_or_insert(kind);
        }
        choice
    }

    pub fn is_door(&self, object: &Object) -> bool {
        let class = if object.traits.class.is_empty() { &object.name } else { &object.traits.class };
        class.eq_ignore_ascii_case("door") || self.doors.iter().any(|glob| is_called(object, glob))
    }
}

pub fn is_called(object: &Object, glob: &WildMatch) -> bool {
    glob.matches(&object.name) || glob.matches(&object.traits.class)
}
