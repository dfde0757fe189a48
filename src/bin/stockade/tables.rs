//! The options that give a command its pool tables, and name their columns.

use std::collections::BTreeSet;
use std::path::PathBuf;

use stockade::random::{Columns, Pools, TableFault};

use crate::files::refuse;
use crate::finding::Finding;
use crate::report::Result;
use crate::source::Source;

#[derive(clap::Args)]
#[group(skip)]
pub struct Tables {
    /// A pool table whose pools the content file names. Repeat it for several
    #[arg(long = "pools", value_name = "CSV", id = "pools")]
    pub paths: Vec<PathBuf>,
    /// The tables' columns, each by heading or by number. POOL may be =NAME, for a table of one pool.
    /// Repeat it for tables whose headings differ
    #[arg(long, value_name = "POOL,ENTRY,WEIGHT", value_parser = choice)]
    columns: Vec<Choice>,
}

/// One `--columns`.
#[derive(Clone)]
struct Choice {
    typed: String,
    columns: Columns,
}

fn choice(text: &str) -> std::result::Result<Choice, String> {
    let columns = text.parse().map_err(|error: stockade::Error| match error.field() {
        Some(field) if field.ends_with("_column") => {
            format!("the {} {}", field.replace('_', " "), error.cause())
        }
        _ => error.cause().to_owned(),
    })?;
    Ok(Choice { typed: text.to_owned(), columns })
}

/// For a command whose only tables are those of `--pools`.
pub fn needs_pools(columns: clap::Arg) -> clap::Arg {
    columns.requires("pools")
}

impl Tables {
    /// All the pools of `--pools`, for a command that has no other tables.
    pub fn read(&self) -> Result<Pools> {
        let mut reader = self.reader();
        let pools = reader.read_all(&self.paths)?;
        reader.finish().map(|()| pools)
    }

    pub fn reader(&self) -> Reader<'_> {
        let mut choices: Vec<&Choice> = Vec::new();
        for choice in &self.columns {
            if choices.iter().all(|earlier| earlier.columns != choice.columns) {
                choices.push(choice);
            }
        }
        Reader { choices, used: BTreeSet::new() }
    }
}

/// Reads each table by the `--columns` that fits it.
pub struct Reader<'a> {
    choices: Vec<&'a Choice>,
    used: BTreeSet<&'a str>,
}

impl Reader<'_> {
    /// A later table's pool replaces an earlier one's, as it does in a world.
    pub fn read_all(&mut self, paths: &[PathBuf]) -> Result<Pools> {
        let mut pools = Pools::default();
        for path in paths {
            pools.merge(&self.read(&Source::read(path)?)?);
        }
        Ok(pools)
    }

    pub fn read(&mut self, source: &Source) -> Result<Pools> {
        if self.choices.is_empty() {
            return Pools::check_csv(&source.bytes).map_err(|faults| source.failure(faults));
        }
        let mut readings: Vec<_> = (self.choices.iter())
            .map(|&choice| (choice, Pools::check_csv_columns(&source.bytes, &choice.columns)))
            .collect();
        // Headings say more of which table is meant than numbers do.
        let rank = |choice: &Choice, reading: &std::result::Result<Pools, Vec<TableFault>>| {
            let misfits = reading.as_ref().is_err_and(|faults| faults[0].is_about_columns());
            (misfits, choice.columns.is_by_number(), reading.is_err())
        };
        readings.sort_by_key(|(choice, reading)| rank(choice, reading));
        if let [(one, first @ Ok(_)), (other, second), ..] = &readings[..]
            && rank(one, first) == rank(other, second)
        {
            let (one, other) = (&one.typed, &other.typed);
            let cause = format_args!("both --columns {one} and --columns {other} fit it: give one of them");
            return Err(refuse(&source.path, cause));
        }
        let (choice, reading) = readings.swap_remove(0);
        self.used.insert(&choice.typed);
        reading.map_err(|faults| source.failure(faults))
    }

    /// Refuses a `--columns` that no table was read by, as it may be a slip.
    pub fn finish(self) -> Result<()> {
        let Some(Choice { typed, .. }) =
            self.choices.iter().find(|choice| !self.used.contains(&*choice.typed))
        else {
            return Ok(());
        };
        let cause =
            if self.used.is_empty() { "there is no pool table" } else { "it fits none of the tables" };
        Err(Finding::error(format_args!("--columns {typed}: {cause}")).into())
    }
}
