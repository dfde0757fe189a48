//! Where things are in a file, for a tool that has remarks of its own.

use std::fmt::Display;

use super::problem::{Problem, Problems};
use super::tree::{Json, Node};
use super::{extends, json};

/// The structure of a file.
#[derive(Debug)]
pub struct Outline {
    written: Node,
    /// The same with what its definitions inherit, if any do.
    expanded: Option<Node>,
}

impl Outline {
    /// Reads a file's structure, or gives `None` if it is not JSON.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let written = json::parse(bytes, &mut Problems::default()).ok()?;
        let expanded = extends::expand(&written, &mut Problems::default()).unwrap_or_default();
        Some(Self { written, expanded })
    }

    /// The file's outermost value. Its definitions have what they inherit, and it has no templates.
    pub fn root(&self) -> Spot<'_> {
        Spot(self.expanded.as_ref().unwrap_or(&self.written))
    }

    /// The same as it is written.
    pub fn written(&self) -> Spot<'_> {
        Spot(&self.written)
    }

    /// A remark about one of its values, with the line, column and path of that.
    pub fn remark(&self, spot: Spot, message: impl Display) -> Problem {
        Problem { field: self.written.path_to(spot.0.place), ..Problem::new(spot.0.place, message) }
    }
}

/// One value in an [`Outline`].
#[derive(Clone, Copy, Debug)]
pub struct Spot<'a>(&'a Node);

impl<'a> Spot<'a> {
    /// An object's value for a key, or a list's item at an index such as `"0"`.
    pub fn get(self, step: &str) -> Option<Self> {
        self.0.get(step).or_else(|| self.0.items().get(step.parse::<usize>().ok()?)).map(Self)
    }

    /// The value at the end of a path, or the last on the way there that the file has.
    pub fn nearest(self, path: &[&str]) -> Self {
        let inner = path.split_first().and_then(|(step, rest)| Some(self.get(step)?.nearest(rest)));
        inner.unwrap_or(self)
    }

    /// An object's keys and values, in the file's order.
    pub fn members(self) -> impl Iterator<Item = (&'a str, Self)> {
        self.0.members().iter().map(|member| (&*member.key, Self(&member.node)))
    }

    /// A list's items.
    pub fn items(self) -> impl Iterator<Item = Self> {
        self.0.items().iter().map(Self)
    }

    /// The value, if it is text.
    pub fn text(self) -> Option<&'a str> {
        self.0.text()
    }

    /// Whether it is a list.
    pub fn is_list(self) -> bool {
        matches!(self.0.value, Json::List(_))
    }

    /// The value, if it is true or false.
    pub fn boolean(self) -> Option<bool> {
        if let Json::Bool(value) = self.0.value { Some(value) } else { None }
    }

    /// The value, if it is a number.
    pub fn number(self) -> Option<f64> {
        if let Json::Number(digits) = &self.0.value { digits.parse().ok() } else { None }
    }
}
