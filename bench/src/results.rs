//! The full benchmark's results. They are saved after each part, so that any part can be run again.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::profile::Profile;
use crate::race::Race;
use crate::scale::Scale;
use crate::targets::{self, PARTS, Row};

/// For the results and the working files, from the root of the repository.
pub const FOLDER: &str = "build/bench";

#[derive(Default, Serialize, Deserialize)]
pub struct Results {
    pub machine: String,
    pub races: Vec<Race>,
    /// The peers ran in their builds for AVX2 too.
    pub avx2: bool,
    /// Stockade's times were taken again without the peers.
    pub retimed: bool,
    /// By the name of the part that measured them.
    pub rows: BTreeMap<String, Vec<Row>>,
    pub profiles: Vec<Profile>,
}

fn file(scale: Scale) -> String {
    format!("{FOLDER}/{}.json", if scale == Scale::Real { "results" } else { "rehearsal" })
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).env("LC_ALL", "C").output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

/// The processor, the system and the compiler, in words.
pub fn machine() -> String {
    let facts = output_of("lscpu", &[]).unwrap_or_default();
    let fact =
        |name: &str| facts.lines().find_map(|line| Some(line.trim().strip_prefix(name)?.trim().to_owned()));
    let model = fact("Model name:").or_else(|| output_of("sysctl", &["-n", "machdep.cpu.brand_string"]));
    let cache = |level: &str| {
        Some(format!("{} of {level} cache in all", fact(&format!("{level} cache:"))?.split(" (").next()?))
    };
    let details: Vec<String> =
        [model.map(|model| model.trim().into()), cache("L2"), cache("L3")].into_iter().flatten().collect();
    let rust = output_of("rustc", &["--version"]).unwrap_or_default();
    format!(
        "a {}-core {} {} ({}), with Rust {}",
        std::thread::available_parallelism().map_or(1, usize::from),
        std::env::consts::ARCH.replace('_', "-"),
        if fact("Hypervisor vendor:").is_some() { "virtual machine" } else { "machine" },
        details.join(", "),
        rust.split(' ').nth(1).unwrap_or("of an unknown version"),
    )
}

impl Results {
    /// Empty if none were saved.
    pub fn load(scale: Scale) -> Result<Self> {
        std::fs::create_dir_all(FOLDER)?;
        let Ok(text) = std::fs::read(file(scale)) else { return Ok(Self::default()) };
        serde_json::from_slice(&text).with_context(|| format!("{} can't be read: remove it", file(scale)))
    }

    pub fn save(&self, scale: Scale) -> Result<()> {
        Ok(std::fs::write(file(scale), serde_json::to_vec_pretty(self)?)?)
    }

    /// Every row of the table of targets, in order.
    pub fn targets(&self, scale: Scale) -> Vec<Row> {
        let mut rows = targets::scenes::rows(&self.races, scale);
        rows.extend(PARTS.iter().filter_map(|(name, _)| self.rows.get(*name)).flatten().cloned());
        rows
    }
}
