//! Puts the results into docs/performance.md, between its pairs of marks, and draws its plot.

use anyhow::{Context, Result};

use crate::results::{FOLDER, Results};
use crate::scale::Scale;
use crate::targets::Row;
use crate::{plot, tables};

const PLOT: &str =
    "![Time a frame against the size of the crowd, for each engine in each scene](images/performance.svg)";

const PAGE: &str = "docs/performance.md";

/// The page up to the end of an opening mark, between the marks, and from the closing one.
fn split<'a>(page: &'a str, mark: &str) -> Result<[&'a str; 3]> {
    let (open, close) = (format!("<!-- {mark} -->\n"), format!("<!-- end of {mark} -->\n"));
    let start = page.find(&open).with_context(|| format!("it has no line {open:?}"))? + open.len();
    let end = start + page[start..].find(&close).with_context(|| format!("it has no line {close:?}"))?;
    Ok([&page[..start], &page[start..end], &page[end..]])
}

fn replace(page: &str, mark: &str, text: &str) -> Result<String> {
    let [before, _, after] = split(page, mark)?;
    Ok(format!("{before}\n{text}\n{after}"))
}

fn folder(scale: Scale) -> &'static str {
    if scale == Scale::Real { "docs" } else { FOLDER }
}

fn save(page: &str, scale: Scale) -> Result<String> {
    let path = format!("{}/performance.md", folder(scale));
    std::fs::write(&path, page)?;
    Ok(path)
}

/// Puts rows into the table of targets, each over the row of its name or else at the end. Gives the page's path.
pub fn amend(rows: &[Row], scale: Scale) -> Result<String> {
    let page = std::fs::read_to_string(PAGE)?;
    let mut table = tables::read_targets(split(&page, "targets")?[1])?;
    for row in rows {
        match table.iter_mut().find(|old| old.what == row.what) {
            Some(old) => old.clone_from(row),
            None => table.push(row.clone()),
        }
    }
    save(&replace(&page, "targets", &tables::targets(&table))?, scale)
}

/// Gives the page's path. A rehearsal writes a copy, and leaves the docs alone.
pub fn write(results: &Results, scale: Scale) -> Result<String> {
    let mut machine = format!("Measured with `make bench-full` on {}.\n", results.machine);
    machine += if results.avx2 {
        "Each peer's time is the better of its default build's and its AVX2 build's, which † marks.\n"
    } else {
        "The peers ran in their default builds only.\n"
    };
    if results.retimed {
        machine += "Stockade was timed in a later run than the peers.\n";
    }
    let mut page = std::fs::read_to_string(PAGE)?;
    page = replace(&page, "scenes", &format!("{PLOT}\n\n{}\n{machine}", tables::races(&results.races)))?;
    page = replace(&page, "targets", &tables::targets(&results.targets(scale)))?;
    page = replace(&page, "profile", &tables::profiles(&results.profiles))?;
    let folder = folder(scale);
    std::fs::create_dir_all(format!("{folder}/images"))?;
    std::fs::write(format!("{folder}/images/performance.svg"), plot::draw(results)?)?;
    save(&page, scale)
}
