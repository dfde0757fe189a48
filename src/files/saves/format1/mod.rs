//! Reads format 1, whose tables had a set order, and whose content and commands were in postcard form.
//!
//! Its rows are the first fields of today's, so they need no change.

mod frozen;

use self::frozen::{COMMANDS, CONTENT, POINT_SIZE, Part, REPLAY, SNAPSHOT};
use super::log;
use super::message::{self, Lists, get, put};
use super::tagged::{Table, Tag, impossible};
use crate::base::Result;

/// The size of a row of the snapshot's table with this tag, if it had one.
pub(super) const fn width_of(tag: Tag) -> Option<usize> {
    let mut rest: &[(&[u8; 4], u32)] = &SNAPSHOT;
    while let [(letters, width), after @ ..] = rest {
        if Tag::of(letters).0 == tag.0 {
            return Some(*width as usize);
        }
        rest = after;
    }
    None
}

/// Refuses any tables but those that every file of its kind had.
pub(super) fn check_tables(tables: &[Table], is_replay: bool) -> Result<()> {
    let (expected, mut tables) = (if is_replay { &REPLAY[..] } else { &SNAPSHOT }, tables.iter());
    for (letters, width) in expected {
        if tables.next().is_none_or(|table| (table.tag, table.width) != (Tag::of(letters), *width)) {
            let name = letters.escape_ascii();
            return Err(impossible(format_args!(
                "the table {name} is missing, or its rows are not {width} bytes"
            )));
        }
    }
    tables.next().map_or(Ok(()), |table| Err(impossible(format_args!("format 1 never had {table}"))))
}

/// Content in today's form.
pub(super) fn content(old: &[u8]) -> Result<Vec<u8>> {
    let mut out = Vec::with_capacity(2 * old.len());
    upgrade(CONTENT, &mut { old }, &mut out).map(|()| out)
}

/// A replay's log in today's form.
pub(super) fn log(mut old: &[u8]) -> Result<Vec<u8>> {
    let mut out = Vec::with_capacity(old.len());
    while !old.is_empty() {
        match get(&mut old)? {
            0_u32 => upgrade_variant(COMMANDS, &mut old, &mut out)?,
            1 => log::write_hash(get(&mut old)?, &mut out),
            other => return Err(impossible(format_args!("its log has an entry of kind {other}"))),
        }
    }
    Ok(out)
}

fn upgrade_variant(variants: &[&[Part]], old: &mut &[u8], out: &mut Vec<u8>) -> Result<()> {
    let place: u32 = get(old)?;
    let unknown = || impossible(format_args!("format 1 had no command or definition {place}"));
    let parts = variants.get(place as usize).ok_or_else(unknown)?;
    put(out, place + 1);
    upgrade(parts, old, out)
}

/// Turns the value at the front of `old` into a message.
fn upgrade(parts: &[Part], old: &mut &[u8], out: &mut Vec<u8>) -> Result<()> {
    message::write(out, |out| {
        (1..).zip(parts).try_for_each(|(tag, part)| {
            message::list(out, tag, width(*part), |out| upgrade_part(*part, old, out))
        })
    })
}

fn width(part: Part) -> usize {
    match part {
        Part::Raw(width) | Part::Bytes(width) | Part::Rows(width) => width,
        Part::Whole | Part::Signed => 4,
        Part::Points => POINT_SIZE,
        Part::Each(_) | Part::Tuple(_) | Part::Nested(_) | Part::Choice(_) => 1,
    }
}

fn upgrade_part(part: Part, old: &mut &[u8], out: &mut Vec<u8>) -> Result<()> {
    let misfit = || impossible("a list is cut short, or its rows have the wrong size");
    let expect =
        |old: &mut &[u8], size: usize| (get::<u32>(old)? as usize == size).then_some(()).ok_or_else(misfit);
    let size = match part {
        Part::Raw(size) => size,
        Part::Bytes(_) => get::<u32>(old)? as usize,
        Part::Rows(width) => expect(old, width).and_then(|()| get::<u32>(old))? as usize,
        Part::Points => (get::<u32>(old)? as usize).saturating_mul(POINT_SIZE),
        Part::Whole => return get(old).map(|value: u32| out.extend(value.to_le_bytes())),
        Part::Signed => return get(old).map(|value: i32| out.extend(value.to_le_bytes())),
        Part::Each(parts) => return (0..get::<u32>(old)?).try_for_each(|_| upgrade(parts, old, out)),
        Part::Tuple(parts) => return expect(old, parts.len()).and_then(|()| upgrade(parts, old, out)),
        Part::Nested(parts) => return upgrade(parts, &mut get(old)?, out),
        Part::Choice(variants) => return upgrade_variant(variants, old, out),
    };
    let rows = old.split_off(..size).filter(|_| size.is_multiple_of(width(part)));
    rows.map(|rows| out.extend_from_slice(rows)).ok_or_else(misfit)
}

/// The bytes that format 1 had for some content, unless it uses something that was added since.
pub(super) fn content_as_it_was(content: &[u8]) -> Option<Vec<u8>> {
    let mut out = Vec::with_capacity(content.len());
    message::read_all(content, |lists| downgrade(CONTENT, lists, &mut out)).ok().map(|()| out)
}

fn downgrade(parts: &[Part], lists: &mut Lists, out: &mut Vec<u8>) -> Result<()> {
    let added = || impossible("format 1 can't hold this");
    for (tag, part) in (1..).zip(parts) {
        let Table { width: stored, mut bytes, .. } = lists.take(Tag(tag));
        if !bytes.is_empty() && stored as usize != width(*part) {
            return Err(added());
        }
        match *part {
            Part::Raw(size) => out.extend(bytes.iter().chain(&[0; 8]).take(size)),
            Part::Bytes(_) => put(out, bytes),
            Part::Rows(width) => put(out, (width as u32, bytes)),
            Part::Points => {
                put(out, (bytes.len() / POINT_SIZE) as u32);
                out.extend(bytes);
            }
            Part::Each(parts) => {
                let (mut count, mut values) = (0_u32, Vec::new());
                while !bytes.is_empty() {
                    message::read(&mut bytes, |lists| downgrade(parts, lists, &mut values))?;
                    count += 1;
                }
                put(out, count);
                out.extend(values);
            }
            Part::Tuple(parts) => {
                put(out, parts.len() as u32);
                message::read_all(bytes, |lists| downgrade(parts, lists, out))?;
            }
            Part::Choice(variants) => {
                let place = get::<u32>(&mut bytes)?.wrapping_sub(1);
                let parts = variants.get(place as usize).ok_or_else(added)?;
                put(out, place);
                message::read_all(bytes, |lists| downgrade(parts, lists, out))?;
            }
            // Only commands had these.
            Part::Whole | Part::Signed | Part::Nested(_) => return Err(added()),
        }
    }
    Ok(())
}
