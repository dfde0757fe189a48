//! `stockade odds`: the chance of each entry of each pool.

use std::fmt::{self, Display};
use std::path::PathBuf;

use serde::{Serialize, Serializer};
use stockade::random::Pools;

use crate::lint;
use crate::report::{Report, Result, printable, remark};
use crate::source::Source;
use crate::tables::Tables;

/// Show each pool entry's chance
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  stockade odds loot.csv
  stockade odds drops.csv --columns group,commodity,freq
  stockade odds fight/encounter.json --json")]
pub struct Args {
    /// A pool table or a content file
    file: PathBuf,
    #[command(flatten)]
    tables: Tables,
}

pub struct Odds(Pools);

pub fn run(args: &Args) -> Result<Odds> {
    let mut reader = args.tables.reader();
    let (mut pools, source) = (reader.read_all(&args.tables.paths)?, Source::read(&args.file)?);
    let table = source.is_table().then(|| reader.read(&source)).transpose()?;
    reader.finish()?;
    if let Some(table) = table {
        lint::table(&source, &table, &pools).iter().for_each(remark);
        pools.merge(&table);
        return Ok(Odds(pools));
    }
    Ok(Odds(source.load(&pools, None)?.0.pools().clone()))
}

impl Odds {
    fn chances(&self, pool: &str) -> impl Iterator<Item = (&str, f64)> + Clone {
        self.0.entries(pool).iter().map(|entry| entry.name.as_str()).zip(self.0.odds(pool))
    }
}

/// An object whose keys keep their order.
struct Object<Pairs>(Pairs);

impl<'a, T: Serialize, Pairs: Iterator<Item = (&'a str, T)> + Clone> Serialize for Object<Pairs> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.names().map(|pool| (pool, Object(self.chances(pool)))))
    }
}

impl Report for Odds {}

impl Display for Odds {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0.names().len() == 0 {
            return writeln!(out, "The file has no pools.");
        }
        for pool in self.0.names() {
            writeln!(out, "{}", printable(pool))?;
            for (entry, chance) in self.chances(pool) {
                let is_rare = chance > 0.0 && chance < 0.01;
                let aside = if is_rare { format!(" (1 in {:.0})", 1.0 / chance) } else { String::new() };
                writeln!(out, "  {:6.2}%  {}{aside}", 100.0 * chance, printable(entry))?;
            }
        }
        Ok(())
    }
}
