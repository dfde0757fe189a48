//! Emitters from the patterns of BulletML.
//!
//! `tree` reads the XML and `labels` finds what refers to what. `translate` writes scripts, with `formula`'s expressions.

mod formula;
mod labels;
mod translate;
mod tree;

use std::fmt::{self, Display};
use std::path::Path;

use serde::Serialize;
use stockade::content::CONTENT_VERSION;

use self::formula::Formula;
use self::translate::{Sections, Settings};
use super::limits::fault;
use super::output::Existing;
use super::text::{self, Units, member};
use crate::report::{Result, counted, printable};

/// A name leaves room for the labels that are joined to it.
const MAX_NAME_BYTES: usize = 160;

#[derive(clap::Args)]
#[group(id = "bulletml", conflicts_with_all = ["selectors", "level", "bare"])]
#[command(next_help_heading = "BulletML")]
pub struct Options {
    /// The name of the emitter [default: the file's]
    #[arg(long, value_name = "NAME", value_parser = name)]
    name: Option<String>,
    /// What $rank is: 0 to 1, or `difficulty` to leave it to the world's rules [default: 0.5]
    #[arg(long, value_name = "R", value_parser = rank, allow_negative_numbers = true)]
    rank: Option<String>,
    /// Play the pattern again each time that it ends
    #[arg(long = "loop")]
    is_looped: bool,
}

fn name(text: &str) -> std::result::Result<String, String> {
    let fits = (1..=MAX_NAME_BYTES).contains(&text.len());
    fits.then(|| text.to_owned()).ok_or_else(|| format!("expected 1 to {MAX_NAME_BYTES} bytes"))
}

fn rank(text: &str) -> std::result::Result<String, &'static str> {
    match text.parse::<f64>() {
        Ok(rank) if (0.0..=1.0).contains(&rank) => Ok((rank + 0.0).to_string()),
        _ if text == "difficulty" => Ok(text.to_owned()),
        _ => Err("expected 0 to 1, or `difficulty`"),
    }
}

#[derive(Serialize)]
pub struct Summary {
    emitter: String,
    projectiles: Vec<String>,
    scripts: Vec<String>,
    pub file: Option<String>,
}

impl Options {
    /// Whether a file is meant for a pattern, and not for a map.
    pub fn applies(&self, path: &Path, text: &str) -> bool {
        let root = tree::root_name(text);
        let is_xml = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xml"));
        self.name.is_some()
            || self.rank.is_some()
            || self.is_looped
            || root.as_deref().map_or(is_xml, |root| {
                root == "bulletml" || (is_xml && !matches!(root, "map" | "tileset" | "template"))
            })
    }

    /// The text of a content file that holds the pattern.
    pub fn convert(
        &self,
        path: &Path,
        xml: &str,
        units: Units,
        existing: Option<&Existing>,
    ) -> Result<(String, Summary)> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let emitter = name(self.name.as_ref().map_or(&*stem, String::as_str))
            .map_err(|_| fault("its name is too long: give --name"))?;
        let rank = Formula(self.rank.clone().unwrap_or_else(|| "0.5".to_owned()));
        let settings = Settings {
            name: &emitter,
            rank,
            scale: units.scale,
            y_up: units.y_up,
            is_looped: self.is_looped,
        };
        let Sections { emitters, projectiles, scripts } = translate::translate(&tree::read(xml)?, &settings)?;
        let names = |members: &[text::Member]| members.iter().map(|member| member.0.clone()).collect();
        let summary =
            Summary { projectiles: names(&projectiles), scripts: names(&scripts), emitter, file: None };
        let sections = [("emitters", emitters), ("projectiles", projectiles), ("scripts", scripts)];
        if let Some(existing) = existing {
            return Ok((existing.replacing(&sections)?, summary));
        }
        let mut root = vec![member("version", CONTENT_VERSION)];
        root.extend(
            sections.iter().filter(|(_, it)| !it.is_empty()).map(|(key, it)| member(key, text::object(it))),
        );
        Ok((text::object(&root) + "\n", summary))
    }
}

impl Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [projectiles, scripts] = [(self.projectiles.len(), "projectile"), (self.scripts.len(), "script")]
            .map(|(count, noun)| counted(count, noun));
        writeln!(out, "The emitter \"{}\" has {projectiles} and {scripts}.", printable(&self.emitter))?;
        match &self.file {
            Some(file) => writeln!(out, "Wrote {}.", printable(file)),
            None => writeln!(out, "Nothing was written: give -o FILE or --into FILE."),
        }
    }
}
