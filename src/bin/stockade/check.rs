//! `stockade check`: every error in some files, and the likely mistakes in those that have none.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::path::PathBuf;

use serde::Serialize;
use stockade::random::Pools;

use crate::finding::Finding;
use crate::lint;
use crate::report::{Failure, Report, Result, counted};
use crate::source::Source;
use crate::tables::Tables;

/// Report every problem in content files and pool tables, and warn of likely mistakes
#[derive(clap::Args)]
#[command(after_help = "\
Each content file is checked on its own, with the pools of all the tables.

Examples:
  stockade check fight/encounter.json
  stockade check --strict levels/*.json loot.csv")]
pub struct Args {
    /// Content files and pool tables
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    tables: Tables,
    /// Exit with 1 for a warning too
    #[arg(long)]
    strict: bool,
}

#[derive(Default, Serialize)]
pub struct Verdict {
    ok: bool,
    files: usize,
    errors: Vec<Finding>,
    warnings: Vec<Finding>,
}

pub fn run(args: &Args) -> Verdict {
    let (mut verdict, mut pools, mut contents) = (Verdict::default(), Pools::default(), Vec::new());
    let (mut seen, mut reader) = (BTreeSet::new(), args.tables.reader());
    for path in args.tables.paths.iter().chain(&args.files).filter(|path| seen.insert(*path)) {
        verdict.add(Source::read(path).and_then(|source| {
            if !source.is_table() && !args.tables.paths.contains(path) {
                contents.push(source);
                return Ok(Vec::new());
            }
            let table = reader.read(&source)?;
            let warnings = lint::table(&source, &table, &pools);
            pools.merge(&table);
            Ok(warnings)
        }));
    }
    let in_doubt = verdict.errors.iter().any(|error| error.is_about_columns);
    if verdict.errors.is_empty() {
        verdict.add(reader.finish().map(|()| Vec::new()));
    }
    // A table whose columns are in doubt would make an error of each use of its pools.
    for source in contents.iter().filter(|_| !in_doubt) {
        verdict.add(source.load(&pools, None).map(|(world, _)| lint::content(source, &world, &pools)));
    }
    let ok = verdict.errors.is_empty() && (verdict.warnings.is_empty() || !args.strict);
    Verdict { ok, files: seen.len(), ..verdict }
}

impl Verdict {
    fn add(&mut self, result: Result<Vec<Finding>>) {
        match result {
            Ok(warnings) => self.warnings.extend(warnings),
            Err(Failure(errors)) => self.errors.extend(errors),
        }
    }
}

impl Report for Verdict {
    fn passed(&self) -> bool {
        self.ok
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.errors.iter().chain(&self.warnings).try_for_each(|finding| writeln!(out, "{finding}"))?;
        let files = counted(self.files, "file");
        match (self.errors.len(), self.warnings.len()) {
            (0, 0) => writeln!(out, "Checked {files}: no problems."),
            (errors, warnings) => {
                writeln!(
                    out,
                    "Checked {files}: {}, {}.",
                    counted(errors, "error"),
                    counted(warnings, "warning")
                )
            }
        }
    }
}
