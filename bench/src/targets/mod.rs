//! What is measured besides the scenes' times, each beside its target.

mod crowds;
pub mod danmaku;
pub mod dungeon;
mod hosts;
mod levels;
mod loops;
mod memory;
mod saves;
pub mod scenes;
mod size;
pub mod survivors;
mod threads;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::scale::Scale;

/// One line of the table of targets.
#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub what: String,
    pub figure: String,
    /// The target and whether it was met, unless the figure is only for reference.
    pub target: Option<(String, bool)>,
}

impl Row {
    fn new(what: impl Into<String>, figure: String) -> Self {
        Self { what: what.into(), figure, target: None }
    }

    fn target(self, target: &str, met: bool) -> Self {
        Self { target: Some((target.into(), met)), ..self }
    }
}

pub type Measure = fn(Scale) -> Result<Vec<Row>>;

/// The parts that can be run one by one, in the order of the table.
pub const PARTS: [(&str, Measure); 18] = [
    ("growth", crowds::growth),
    ("one-point", crowds::one_point),
    ("memory", memory::bytes),
    ("allocations", memory::allocations),
    ("saves", saves::snapshots),
    ("rollback", saves::rollback),
    ("maps", levels::maps),
    ("walls", levels::walls),
    ("sleepers", levels::sleepers),
    ("states", levels::states),
    ("hosts", hosts::same_frame),
    ("size", size::stripped),
    ("threads", threads::two_worlds),
    ("loops", loops::against_arithmetic),
    ("dungeon", dungeon::measure),
    ("danmaku", danmaku::measure),
    ("survivors", survivors::measure),
    ("cliffs", crate::cliffs::measure),
];
