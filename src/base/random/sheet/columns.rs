//! The caller's choice of a table's three columns.

use std::str::FromStr;

use super::row::Row;
use super::rows::{MAX_COLUMNS, Rows};
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::limits::MAX_NAME_BYTES;

/// Which columns of a table hold the pool, the entry and the weight.
///
/// ```
/// use stockade::random::{Columns, Pools};
///
/// let columns = Columns::new("group", "commodity", "freq")?;
/// let pools = Pools::from_csv_columns(b"commodity,group,freq\nore,mine,3\n", &columns)?;
/// assert_eq!(pools.entries("mine")[0].name, "ore");
/// # Ok::<(), stockade::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    /// With a `pool_name`, the pool's is a copy of the entry's.
    pub(super) names: [Name; 3],
    /// The one pool of a table that has no column for it.
    pub(super) pool_name: Option<String>,
}

/// A heading, which may also be a column's number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Name {
    pub(super) text: String,
    /// Counted from 0.
    pub(super) place: Option<usize>,
}

impl Columns {
    /// Each is a heading, or a column's number from 1. For a table with no pool column, `pool` is
    /// `=` and a name, which puts every entry in a pool of that name.
    pub fn new(pool: &str, entry: &str, weight: &str) -> Result<Self> {
        let pool_name = pool.trim().strip_prefix('=').map(|name| trimmed("pool_column", name)).transpose()?;
        let first = pool_name.is_none().then(|| Name::new("pool_column", pool)).transpose()?;
        let (entry, weight) = (Name::new("entry_column", entry)?, Name::new("weight_column", weight)?);
        let first = first.unwrap_or_else(|| entry.clone());
        Ok(Self { names: [first, entry, weight], pool_name: pool_name.map(str::to_owned) })
    }

    /// Whether it names no heading, so that it fits any table that is wide enough.
    #[doc(hidden)] // For the tool.
    pub fn is_by_number(&self) -> bool {
        self.names.iter().all(|name| name.place.is_some())
    }
}

/// Reads `POOL,ENTRY,WEIGHT` as a row of CSV, so a heading that has a comma takes quotes.
impl FromStr for Columns {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let rows: Vec<Row> = Rows::new(&format!("{text}\n"), b',')
            .collect::<std::result::Result<_, _>>()
            .map_err(|_| Error::invalid("columns", "a quote is not closed"))?;
        if let [row] = &rows[..]
            && let [pool, entry, weight] = &row.cells[..]
        {
            return Self::new(pool, entry, weight);
        }
        let cause =
            "expected three, as POOL,ENTRY,WEIGHT, with double quotes round a heading that has a comma";
        Err(Error::invalid("columns", cause))
    }
}

impl Name {
    fn new(field: &str, text: &str) -> Result<Self> {
        let text = trimmed(field, text)?;
        let number = text.parse::<usize>().ok().filter(|&number| number <= MAX_COLUMNS);
        check::that(number != Some(0), field, "is 0, and columns count from 1")?;
        Ok(Self { text: text.to_owned(), place: number.map(|number| number - 1) })
    }
}

fn trimmed<'a>(field: &str, text: &'a str) -> Result<&'a str> {
    let text = text.trim();
    let or_else = if field == "pool_column" { ", or = and the name of the table's one pool" } else { "" };
    check::that(!text.is_empty(), field, format_args!("is empty: give a heading or a number{or_else}"))?;
    let fits = text.len() <= MAX_NAME_BYTES as usize;
    check::that(fits, field, format_args!("is longer than {MAX_NAME_BYTES} bytes"))?;
    Ok(text)
}
