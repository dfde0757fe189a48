//! What a map may ask for. Each count is checked before the memory or the time is spent.

use std::fmt::Display;

use glam::{DVec2, UVec2};
use stockade::limits::{MAX_CONTENT_BYTES, MAX_LEVEL_SIDE, MAX_LEVEL_TILES};

use crate::finding::Finding;
use crate::report::{Failure, Result};

pub const MAX_FILE_BYTES: u32 = 64 << 20;
/// Of elements, through all the files that name one another.
pub const MAX_DEPTH: usize = 32;
pub const MAX_ATTRIBUTES: usize = 256;
pub const MAX_POLYGON_CORNERS: usize = 4096;
/// Of one polygon's edges with each other.
pub const MAX_CROSSINGS: usize = 10_000;

pub const BYTES: Budget = Budget::new(128 << 20, "bytes in its files, with a template counted at each use");
pub const ELEMENTS: Budget = Budget::new(1_000_000, "elements");
pub const FILES: Budget = Budget::new(10_000, "files");
pub const TILED_LAYERS: Budget = Budget::new(10_000, "layers");
pub const LDTK_LAYERS: Budget = Budget::new(100_000, "layers");
pub const CELLS: Budget = Budget::new(8 * MAX_LEVEL_TILES as u64, "cells in all its layers");
pub const OBJECTS: Budget = Budget::new(200_000, "objects");
/// A content file spends a byte on each.
pub const TILES: Budget = Budget::new(16 << 20, "tiles in all its levels");
pub const THINGS: Budget = Budget::new(200_000, "shapes, markers, zones and doors");
pub const NAMES: Budget = Budget::new(MAX_CONTENT_BYTES as u64, "bytes in the names of its objects");
pub const BOXES: Budget = Budget::new(2_000_000, "boxes to join");
pub const STEPS: Budget = Budget::new(200_000_000, "steps of work in it");

pub struct Budget {
    limit: u64,
    spent: u64,
    what: &'static str,
}

impl Budget {
    pub const fn new(limit: u64, what: &'static str) -> Self {
        Self { limit, spent: 0, what }
    }

    pub fn spend(&mut self, count: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(count as u64);
        if self.spent > self.limit { Err(exceeded(self.limit, self.what)) } else { Ok(()) }
    }
}

pub fn exceeded(limit: impl Display, what: &str) -> Failure {
    fault(format_args!("the map has more than the limit of {limit} {what}"))
}

/// A failure whose file the caller fills in.
pub fn fault(message: impl Display) -> Failure {
    Finding::error(message).into()
}

/// A width and a height in tiles, if a level can have them.
pub fn grid(what: impl Display, size: DVec2) -> Result<UVec2> {
    let problem = if size.max_element() > MAX_LEVEL_SIDE.into() {
        format!("past the limit of {MAX_LEVEL_SIDE} on a side")
    } else if size.element_product() > MAX_LEVEL_TILES.into() {
        format!("past the limit of {MAX_LEVEL_TILES} in all")
    } else if size.cmpge(DVec2::ONE).all() {
        return Ok(size.as_uvec2());
    } else {
        "so it has none".to_owned()
    };
    Err(fault(format_args!("{what} is {} by {} tiles, {problem}", size.x, size.y)))
}
