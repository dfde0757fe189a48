//! The tile map as it is stored: every row of every chunk, and the damage that tiles have taken.

use bytemuck::cast_slice;
use glam::{IVec2, ivec2};

use super::column::{Column, Holder, Pieces};
use super::file::Tables;
use super::pages::combined;
use super::tagged::{Table, Tag};
use crate::base::limits::{MAX_TILE_CHUNKS, MAX_TILE_COORDINATE};
use crate::base::{Result, check};
use crate::model::catalog::Catalog;
use crate::state::TileMap;
use crate::state::chunk::{CHUNK_SIDE, TileRow, Wound, reading_order};

const ROWS: Tag = Tag::of(b"TILE");
const WOUNDS: Tag = Tag::of(b"TWND");

/// A map's two tables.
pub(super) struct Stored<'a>(Rows<'a>, Wounds<'a>);
struct Rows<'a>(&'a TileMap);
struct Wounds<'a>(&'a TileMap);

impl Pieces for Rows<'_> {
    fn each(&self, visit: &mut dyn FnMut(&[u8])) {
        self.0.chunks().for_each(|chunk| visit(cast_slice(&chunk.rows)));
    }
}

impl Pieces for Wounds<'_> {
    fn each(&self, visit: &mut dyn FnMut(&[u8])) {
        self.0.chunks().for_each(|chunk| visit(cast_slice(&chunk.wounds)));
    }
}

impl<'a> Stored<'a> {
    pub(super) fn new(map: &'a TileMap) -> Self {
        Self(Rows(map), Wounds(map))
    }

    pub(super) fn columns(&self) -> [(Tag, Column<'_>); 2] {
        [(ROWS, Column::of_pieces::<TileRow>(&self.0)), (WOUNDS, Column::of_pieces::<Wound>(&self.1))]
    }
}

/// It is 0 for no tiles, and costs only by the chunks that were edited.
pub(super) fn digest(map: &TileMap) -> u64 {
    *map.digest().get_or_init(|| {
        combined(map.chunks().map(|chunk| {
            *chunk.digest.get_or_init(|| Column::of(&chunk.wounds).digest(Column::of(&chunk.rows).digest(0)))
        }))
    })
}

pub(super) fn take<'a>(file: &mut Tables<'a>) -> [Table<'a>; 2] {
    [ROWS, WOUNDS].map(|tag| file.take(tag))
}

/// Reads a map and checks all of it. What it has in common with `similar` is shared with that.
pub(super) fn read(tables: [Table; 2], catalog: &Catalog, similar: &TileMap) -> Result<TileMap> {
    let is_stored = |((_, column), table): (&(Tag, Column), &Table)| {
        let mut rest = Some(table.bytes).filter(|_| table.count as usize == column.count);
        column.pack(|piece| rest = rest.and_then(|rest| rest.strip_prefix(piece)));
        rest.is_some_and(<[u8]>::is_empty)
    };
    if similar.knows(catalog) && Stored::new(similar).columns().iter().zip(&tables).all(is_stored) {
        return Ok(similar.clone());
    }
    let (mut rows, mut wounds, mut map) = (Vec::<TileRow>::new(), Vec::<Wound>::new(), TileMap::new(catalog));
    check::limit("squares of 64 by 64 tiles", tables[0].count as usize / CHUNK_SIDE, MAX_TILE_CHUNKS)?;
    rows.unpack(&tables[0]).and_then(|()| wounds.unpack(&tables[1]))?;
    let ((chunks, rest), mut wounds) = (rows.as_chunks::<CHUNK_SIDE>(), &wounds[..]);
    for (index, rows) in chunks.iter().enumerate() {
        let place: IVec2 = rows[0].first >> 6;
        let own = wounds.split_off(..wounds.iter().take_while(|wound| wound.cell >> 6 == place).count());
        let own = own.unwrap_or_default();
        check_chunk(rows, own, catalog, map.places().last())
            .map_err(|error| error.within("tiles").at_row(index))?;
        map.push(*rows, own.to_vec(), similar);
    }
    check::that(rest.is_empty() && wounds.is_empty(), "tiles", "some rows belong to no chunk").map(|()| map)
}

fn check_chunk(
    rows: &[TileRow; CHUNK_SIDE],
    wounds: &[Wound],
    catalog: &Catalog,
    before: Option<&IVec2>,
) -> Result<()> {
    let (place, most): (IVec2, _) = (rows[0].first >> 6, MAX_TILE_COORDINATE as i32);
    place.to_array().into_iter().try_for_each(|part| check::range("place", part, -most >> 6, most >> 6))?;
    let in_order = before.is_none_or(|before| reading_order(*before) < reading_order(place))
        && rows.iter().zip(0..).all(|(row, y)| row.first == (place << 6) + ivec2(0, y))
        && wounds.is_sorted_by(|a, b| reading_order(a.cell) < reading_order(b.cell));
    check::that(in_order, "place", "the rows are out of order")?;
    let highest = rows.iter().flat_map(|row| row.kinds).max().unwrap_or(0);
    check::range("kind", highest.into(), 1, catalog.tables.tiles.iter().count())?;
    wounds.iter().try_for_each(|wound| check::amount("damage", wound.damage))
}

/// The first tile that differs between two maps.
pub(super) fn difference([a, b]: [&TileMap; 2], catalog: &Catalog) -> Option<String> {
    if digest(a) == digest(b) {
        return None;
    }
    let cells = |place: &IVec2| {
        let corner: IVec2 = *place << 6;
        (0..(CHUNK_SIDE * CHUNK_SIDE) as i32).map(move |index| corner + ivec2(index % 64, index / 64))
    };
    let read = |map: &TileMap, cell| (catalog.name(map.kind(cell)).unwrap_or_default(), map.damage(cell));
    let cell =
        a.places().iter().chain(b.places()).flat_map(cells).find(|cell| read(a, *cell) != read(b, *cell));
    let Some((IVec2 { x, y }, ours, theirs)) = cell.map(|cell| (cell, read(a, cell), read(b, cell))) else {
        return Some("tiles: a number differs in bits that do not print".to_owned());
    };
    Some(match ours.0 == theirs.0 {
        true => format!("tile ({x}, {y}): damage: {:?} against {:?}", ours.1, theirs.1),
        false => format!("tile ({x}, {y}): kind: {:?} against {:?}", ours.0, theirs.0),
    })
}
