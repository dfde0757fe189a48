//! The cells of a tile layer or a chunk, of which no more are unpacked than it says that it has.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use glam::{DVec2, IVec2, UVec2};
use ruzstd::decoding::StreamingDecoder;

use crate::import::input::clip;
use crate::import::limits::fault;
use crate::import::scene::Block;
use crate::report::Result;

pub struct Encoded {
    pub corner: IVec2,
    pub size: UVec2,
    pub encoding: String,
    pub compression: String,
    pub text: String,
}

type Cells = std::result::Result<Vec<u32>, String>;

impl Encoded {
    pub fn corners(&self) -> [DVec2; 2] {
        [self.corner.as_dvec2(), self.corner.as_dvec2() + self.size.as_dvec2()]
    }

    pub fn decode(&self, layer: &str) -> Result<Block> {
        let (UVec2 { x: width, y: height }, count) = (self.size, self.size.element_product() as usize);
        let cells = match self.encoding.as_str() {
            "" | "csv" => self.listed(count),
            "base64" => self.packed(count),
            other => Err(format!("has the unknown encoding {other:?}")),
        };
        let cells = cells.and_then(|cells| match cells.len() {
            found if found == count => Ok(cells),
            found if found < count => Err(format!("is short: it has {found} cells, not {width} by {height}")),
            _ => Err(format!("has data past the limit of its {width} by {height} cells")),
        });
        let cells = cells.map_err(|problem| fault(format_args!("the layer {layer:?} {problem}")))?;
        Ok(Block { corner: self.corner, size: self.size, cells })
    }

    fn listed(&self, count: usize) -> Cells {
        // Tiled puts a row on each line. Text that has some other number of lines is only wrapped.
        let rows = || self.text.lines().filter(|line| !line.trim().is_empty());
        if self.encoding == "csv" && rows().count() == self.size.y as usize {
            let mut lengths = rows().map(|row| words(row).count()).zip(1..);
            if let Some((length, row)) = lengths.find(|(length, _)| *length != self.size.x as usize) {
                return Err(format!("is ragged: row {row} has {length} cells, not {}", self.size.x));
            }
        }
        let id = |word: &str| {
            word.parse().map_err(|_| format!("has {:?} where a tile's id should be", clip(word)))
        };
        words(&self.text).take(count + 1).map(id).collect()
    }

    fn packed(&self, count: usize) -> Cells {
        let letters: String = self.text.split_ascii_whitespace().collect();
        let packed = BASE64.decode(letters).map_err(|error| format!("has broken base64: {error}"))?;
        let source: io::Result<Box<dyn Read>> = match self.compression.as_str() {
            "" => Ok(Box::new(&packed[..])),
            "gzip" => Ok(Box::new(GzDecoder::new(&packed[..]))),
            "zlib" => Ok(Box::new(ZlibDecoder::new(&packed[..]))),
            "zstd" => {
                StreamingDecoder::new(&packed[..]).map(|it| Box::new(it) as _).map_err(io::Error::other)
            }
            other => return Err(format!("has the unknown compression {other:?}")),
        };
        let mut bytes = Vec::new();
        let read = source.and_then(|source| source.take(4 * (count as u64 + 1)).read_to_end(&mut bytes));
        read.map_err(|error| format!("has broken {} data: {error}", self.compression))?;
        Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '\n']).map(str::trim_ascii).filter(|word| !word.is_empty())
}
