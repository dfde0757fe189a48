//! A map as any of the editors would describe it. Lengths are pixels, and y points down.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{DAffine2, DMat2, DVec2, IVec2, UVec2, dvec2};

use super::figure::Figure;

pub struct Scene {
    pub levels: Vec<Level>,
    pub palettes: Vec<Palette>,
}

/// What the ids of a layer's cells stand for. An id may have no entry.
pub type Palette = BTreeMap<u32, Rc<Tile>>;

pub struct Level {
    pub name: String,
    /// Its top left corner.
    pub origin: DVec2,
    pub size: DVec2,
    /// The size of a cell, if no layer gives one.
    pub cell: DVec2,
    pub layers: Vec<Layer>,
}

#[derive(Default)]
pub struct Layer {
    /// The names of the groups that it is in, and then its own.
    pub path: Vec<Rc<str>>,
    /// Where its cell (0, 0) starts, and what its objects are placed from.
    pub origin: DVec2,
    pub cell: DVec2,
    /// It only paints another layer of the same name, which is the one that the name selects.
    pub is_paint: bool,
    pub palette: Option<usize>,
    pub blocks: Vec<Block>,
    /// Cells that are listed one by one.
    pub loose: Vec<(IVec2, u32)>,
    pub objects: Vec<Object>,
}

/// A rectangle of cells, in rows from the top. Each is 0, or an id with [`FLAGS`].
pub struct Block {
    pub corner: IVec2,
    pub size: UVec2,
    pub cells: Vec<u32>,
}

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const FLIP_DIAGONAL: u32 = 1 << 29;
/// The flips, and a bit that only turns hexagons.
pub const FLAGS: u32 = 0xf << 28;

/// What selectors know a tile or an object by.
#[derive(Default)]
pub struct Traits {
    pub class: String,
    /// Names and values.
    pub properties: BTreeMap<String, String>,
    /// The ways to name an IntGrid value, the plainest first.
    pub values: Vec<String>,
}

#[derive(Default)]
pub struct Tile {
    pub traits: Traits,
    /// Its collision shapes, placed from the top left of its picture.
    pub shapes: Vec<(Figure, DAffine2)>,
    /// The size of its picture.
    pub size: DVec2,
    pub offset: DVec2,
    /// In a layer, its picture is stretched to the cell.
    pub fits_cell: bool,
    pub keeps_aspect: bool,
}

pub struct Object {
    pub name: String,
    pub traits: Traits,
    pub figure: Figure,
    pub place: DAffine2,
    /// It stands for a position, though it has a size.
    pub is_marker: bool,
    /// The tile that it shows, and where that tile's picture lies.
    pub tile: Option<(Rc<Tile>, DAffine2)>,
}

impl Layer {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", |name| name)
    }

    /// Each row of equal cells that are not empty: where it starts, its length, and the cell.
    pub fn runs(&self) -> impl Iterator<Item = (IVec2, u32, u32)> {
        let rows = self.blocks.iter().flat_map(|block| {
            let rows = block.cells.chunks(block.size.x.max(1) as usize);
            rows.zip(0..).map(|(row, y)| (row, block.corner + IVec2::new(0, y)))
        });
        let runs = rows.flat_map(|(row, mut next)| {
            row.chunk_by(u32::eq).map(move |run| {
                let start = next;
                next.x += run.len() as i32;
                (start, run.len() as u32, run[0])
            })
        });
        runs.chain(self.loose.iter().map(|&(at, cell)| (at, 1, cell))).filter(|run| run.2 & !FLAGS != 0)
    }
}

impl Tile {
    /// Takes a point of its picture to a frame of some size, whose bottom left corner is at (0, 0).
    pub fn framed(&self, frame: DVec2, flags: u32) -> DAffine2 {
        let stretch = frame / self.size;
        let stretch = if self.keeps_aspect { DVec2::splat(stretch.min_element()) } else { stretch };
        let (swap, turned) = match flags & FLIP_DIAGONAL {
            0 => (DMat2::IDENTITY, frame),
            _ => (DMat2::from_cols(DVec2::Y, DVec2::X), dvec2(frame.y, frame.x)),
        };
        let sign = |flag: u32| if flags & flag == 0 { 1.0 } else { -1.0 };
        let flip = DMat2::from_diagonal(dvec2(sign(FLIP_X), sign(FLIP_Y)));
        let center = turned * dvec2(0.5, -0.5) + self.offset * stretch;
        DAffine2::from_mat2_translation(flip * swap * DMat2::from_diagonal(stretch), center)
            * DAffine2::from_translation(self.size / -2.0)
    }
}
