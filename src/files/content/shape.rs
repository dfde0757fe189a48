//! The terms in which the format is described. The reader, the schema and the manual's tables all
//! come from one description.

use crate::base::{DefId, DefKind};
use crate::model::defs::{Definition, TerrainKind};

/// Words, and the constant or the bit that each stands for.
pub(super) type Words = &'static [(&'static str, u32)];

/// How a value is written in a file, and so what it fills.
pub(super) enum Form {
    F32,
    F64,
    U32,
    /// An `f32` of radians, or text such as "90deg".
    Angle,
    /// A `u32`, or "unlimited".
    Times,
    /// `[x, y]`.
    Vector,
    /// `[x, y]`, or one number for both.
    Extent,
    Word(Words),
    /// A set of bits, as one word or a list of them.
    AnyOf(Words),
    /// A boolean that sets this bit when true.
    On(u32),
    /// A boolean that sets this bit when false.
    Off(u32),
    /// A set of teams or phases, as a list of numbers or "all".
    Set,
    /// A `Set` for each team, in an object keyed by team.
    SetPerTeam,
    /// The name of a definition of one of these kinds. A pool, if listed, is last.
    Name(&'static [DefKind]),
    /// A list of names, for `Draft::ids`. No two lists of one shape name the same kind.
    Names(&'static [DefKind]),
    /// A list of records, for `Draft::rows`.
    Rows(&'static Shape),
    Nested(&'static Shape),
    /// A level's list of terrain, its legend and its rows of text. `levels` reads them once it has the rest.
    Things(&'static Shape, TerrainKind),
    Legend(&'static Shape),
    Picture,
    /// A part of a behaviour, by its name in the schema. `behaviour` reads it once all is defined.
    Behaviour(#[cfg_attr(not(test), expect(dead_code))] &'static str),
    /// A part of a build, by its name in the schema. `builds` reads it once all tags are known.
    Build(#[cfg_attr(not(test), expect(dead_code))] &'static str),
    /// A list of `[x, y]`, for `Draft::rows`.
    Corners,
    /// A value whose presence sets `bit` in the field at `mask`, an offset in the same record.
    Marked {
        form: &'static Form,
        mask: usize,
        bit: u32,
    },
}

/// One key of an object.
pub(super) struct Key {
    pub(super) name: &'static str,
    /// Where its field is in the record.
    pub(super) offset: usize,
    pub(super) form: Form,
    /// Only the schema and the manual need this, so the library is built without it.
    #[cfg(test)]
    pub(super) help: &'static str,
}

/// How an object fills a plain record.
pub(super) struct Shape {
    pub(super) noun: &'static str,
    pub(super) keys: &'static [Key],
    /// Whether the first key has no default.
    pub(super) needs_first: bool,
    /// Whether the first key's value can stand for the whole object.
    pub(super) has_short_form: bool,
    /// The record's defaults, given the length scale and the first key's word.
    pub(super) defaults: fn(f32, Option<&str>) -> Vec<u8>,
}

/// The lists that go with a definition's record.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) rows: Vec<u8>,
    pub(super) ids: Vec<DefId>,
}

/// A top-level object of definitions keyed by name.
pub(super) struct Section {
    pub(super) key: &'static str,
    pub(super) kind: DefKind,
    pub(super) shape: &'static Shape,
    pub(super) build: fn(&[u8], Draft) -> Definition,
}

/// Lists keys as `name: form, help;`. `name in field` fills a field of another name, and `name in _`
/// none of its own.
macro_rules! keys {
    (@offset $record:ty, $name:ident, _) => { 0 };
    (@offset $record:ty, $name:ident, $field:ident) => { std::mem::offset_of!($record, $field) };
    (@offset $record:ty, $name:ident) => { std::mem::offset_of!($record, $name) };
    ($record:ty; $($name:ident $(in $field:tt)?: $form:expr, $help:literal;)+) => {
        &[$($crate::files::content::shape::Key {
            name: stringify!($name),
            offset: keys!(@offset $record, $name $(, $field)?),
            form: $form,
            #[cfg(test)]
            help: $help,
        }),+]
    };
}
pub(super) use keys;

/// Lists the words for the constants of a kind.
macro_rules! words {
    ($kind:ident: $($word:ident = $constant:ident),+) => {
        $crate::files::content::shape::Form::Word(&[$((stringify!($word), $kind::$constant.0)),+])
    };
}
pub(super) use words;

pub(super) fn bytes(record: impl bytemuck::Pod) -> Vec<u8> {
    bytemuck::bytes_of(&record).to_vec()
}
