//! The size of the library that a game ships.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{Goal, Row};
use crate::results::FOLDER;
use crate::scale::Scale;

pub fn stripped(_: Scale) -> Result<Vec<Row>> {
    let folder = std::env::var("LIB_DIR").context("LIB_DIR must name the library's folder")?;
    let (library, copy) =
        (format!("{folder}/{DLL_PREFIX}stockade{DLL_SUFFIX}"), format!("{FOLDER}/stripped"));
    let status =
        Command::new("strip").args(["-o", &copy, &library]).status().context("strip did not start")?;
    ensure!(status.success(), "strip refused {library}");
    let megabytes = std::fs::metadata(copy)?.len() as f64 / 1e6;
    Ok(vec![
        Row::new("stripped shared library", format!("{megabytes:.2} MB"))
            .graded(megabytes, Goal { floor: 4.0, aim: 3.5, unit: " MB" }),
    ])
}
