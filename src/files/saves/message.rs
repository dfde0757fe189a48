//! Messages: the small, nested form in which commands and content are stored.
//!
//! A message is lists, each of which is a tag, a width, a count and the rows, and then a zero. Those numbers
//! are postcard's variable-length integers. A list of bytes may hold more messages.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::column::{Column, Holder, single};
use super::packing::Row;
use super::tagged::{Table, Tag, Tagged, impossible};
use crate::base::Result;

pub(super) type Lists<'a> = Tagged<'a, 24>;

pub(super) fn put(out: &mut Vec<u8>, value: impl Serialize) {
    *out = postcard::to_extend(&value, std::mem::take(out)).expect("plain data always encodes");
}

pub(super) fn get<'a, T: Deserialize<'a>>(rest: &mut &'a [u8]) -> Result<T> {
    let (value, after) = postcard::take_from_bytes(rest).map_err(impossible)?;
    *rest = after;
    Ok(value)
}

/// Writes a message, whose lists `lists` writes.
pub(super) fn write<R>(out: &mut Vec<u8>, lists: impl FnOnce(&mut Vec<u8>) -> R) -> R {
    let result = lists(out);
    out.push(0);
    result
}

/// Writes a list of the rows that `rows` writes, unless there are none.
pub(super) fn list<R>(out: &mut Vec<u8>, tag: u32, width: usize, rows: impl FnOnce(&mut Vec<u8>) -> R) -> R {
    let start = out.len();
    let result = rows(out);
    let size = out.len() - start;
    if size > 0 {
        put(out, (tag, width as u32, (size / width) as u32));
        out[start..].rotate_left(size);
    }
    result
}

/// Reads the message at the front of `rest`. `take` must take every list in it.
pub(super) fn read<'a, T>(rest: &mut &'a [u8], take: impl FnOnce(&mut Lists<'a>) -> Result<T>) -> Result<T> {
    let mut lists = Lists::new();
    while let tag @ 1.. = get(rest)? {
        let (width, count) = get(rest)?;
        lists.push(Table::split(Tag(tag), width, count, rest)?)?;
    }
    let value = take(&mut lists)?;
    lists.finish().map(|()| value)
}

/// Reads the one message that `bytes` are.
pub(super) fn read_all<'a, T>(
    mut bytes: &'a [u8],
    take: impl FnOnce(&mut Lists<'a>) -> Result<T>,
) -> Result<T> {
    let value = read(&mut bytes, take)?;
    if bytes.is_empty() { Ok(value) } else { Err(impossible("bytes follow the end of a message")) }
}

/// Reads each of the messages in a list.
pub(super) fn read_each<'a>(
    lists: &mut Lists<'a>,
    tag: u32,
    mut take: impl FnMut(&mut Lists<'a>) -> Result<()>,
) -> Result<()> {
    let mut rest = lists.bytes(Tag(tag))?;
    while !rest.is_empty() {
        read(&mut rest, &mut take)?;
    }
    Ok(())
}

/// Writes a list with one message for each item.
pub(super) fn write_each<T>(
    out: &mut Vec<u8>,
    tag: u32,
    items: impl IntoIterator<Item = T>,
    lists: impl Fn(&mut Vec<u8>, T),
) {
    list(out, tag, 1, |out| items.into_iter().for_each(|item| write(out, |out| lists(out, item))));
}

/// Something that is stored as one list of a message.
pub(super) trait Listed<'a>: Sized {
    fn put(&self, tag: u32, out: &mut Vec<u8>);
    fn take(tag: u32, lists: &mut Lists<'a>) -> Result<Self>;
}

fn put_column(column: Column, tag: u32, out: &mut Vec<u8>) {
    if !column.is_blank {
        put(out, (tag, column.width as u32, column.count as u32));
        column.pack(|bytes| out.extend_from_slice(bytes));
    }
}

impl<T: Row> Listed<'_> for T {
    fn put(&self, tag: u32, out: &mut Vec<u8>) {
        put_column(self.column(), tag, out);
    }

    fn take(tag: u32, lists: &mut Lists) -> Result<Self> {
        single(lists.take(Tag(tag)))
    }
}

impl<T: Row> Listed<'_> for Vec<T> {
    fn put(&self, tag: u32, out: &mut Vec<u8>) {
        put_column(self.column(), tag, out);
    }

    fn take(tag: u32, lists: &mut Lists) -> Result<Self> {
        let mut rows = Vec::new();
        rows.unpack(&lists.take(Tag(tag))).map(|()| rows)
    }
}

impl<T: Row> Listed<'_> for Cow<'_, [T]> {
    fn put(&self, tag: u32, out: &mut Vec<u8>) {
        put_column(Column::of(self), tag, out);
    }

    fn take(tag: u32, lists: &mut Lists) -> Result<Self> {
        Vec::take(tag, lists).map(Cow::Owned)
    }
}

impl<'a> Listed<'a> for &'a str {
    fn put(&self, tag: u32, out: &mut Vec<u8>) {
        put_column(Column::of(self.as_bytes()), tag, out);
    }

    fn take(tag: u32, lists: &mut Lists<'a>) -> Result<Self> {
        str::from_utf8(lists.bytes(Tag(tag))?).map_err(impossible)
    }
}
