//! A table of named pools of weighted entries, and picks from them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::rng::Rng;
use crate::base::check;
use crate::base::error::{Error, Result};
use crate::base::limits::MAX_ROWS;

/// One thing that a pool can give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PoolEntry {
    /// Its name, which no other entry of the pool has.
    pub name: String,
    /// Its share of the picks, relative to the pool's other weights.
    pub weight: f64,
}

/// Named pools. Pools and entries keep the order of their rows, and no pool is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pools {
    pools: Vec<(String, Vec<PoolEntry>)>,
    places: BTreeMap<String, usize>,
}

impl Pools {
    /// Builds a table from rows of pool, entry and weight. Refuses an empty or overlong name, an
    /// entry that its pool already has, and a weight outside 0 to 1e15.
    pub fn from_rows<'a>(rows: impl IntoIterator<Item = (&'a str, &'a str, f64)>) -> Result<Self> {
        let mut builder = Builder::default();
        for (row, (pool, entry, weight)) in rows.into_iter().enumerate() {
            check::limit("rows", row + 1, MAX_ROWS)?;
            builder.add(pool, entry, weight).map_err(|error| error.at_row(row))?;
        }
        Ok(builder.table)
    }

    /// As `from_rows`, for a table that a world has held, which may have been merged past the limit.
    pub(crate) fn from_stored_rows(rows: &[(&str, &str, f64)]) -> Result<Self> {
        let mut builder = Builder::default();
        rows.iter().try_for_each(|&(pool, entry, weight)| builder.add(pool, entry, weight))?;
        Ok(builder.table)
    }

    /// Adds the pools of `other`. One whose name is taken replaces that pool, in its place.
    pub fn merge(&mut self, other: &Pools) {
        for (name, entries) in &other.pools {
            let place = self.place_for(name);
            self.pools[place].1.clone_from(entries);
        }
    }

    fn place_for(&mut self, pool: &str) -> usize {
        self.places.get(pool).copied().unwrap_or_else(|| {
            self.places.insert(pool.to_owned(), self.pools.len());
            self.pools.push((pool.to_owned(), Vec::new()));
            self.pools.len() - 1
        })
    }

    /// Whether the pool exists.
    pub fn has(&self, pool: &str) -> bool {
        self.places.contains_key(pool)
    }

    /// The names of the pools, in the order of their first rows.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.pools.iter().map(|(name, _)| name.as_str())
    }

    /// The name of the pool at `index` in [`names`](Self::names).
    pub fn name(&self, index: usize) -> Option<&str> {
        self.pools.get(index).map(|(name, _)| name.as_str())
    }

    /// The entries of a pool, in row order. An unknown pool has none.
    pub fn entries(&self, pool: &str) -> &[PoolEntry] {
        self.places.get(pool).map_or(&[], |&place| &self.pools[place].1)
    }

    /// The chance of each of [`entries`](Self::entries) in a pick that excludes nothing.
    pub fn odds(&self, pool: &str) -> Vec<f64> {
        let entries = self.entries(pool);
        let sum: f64 = entries.iter().map(|entry| entry.weight).sum();
        let chance = |index, weight| if sum > 0.0 { weight / sum } else { f64::from(index == 0) };
        entries.iter().enumerate().map(|(index, entry)| chance(index, entry.weight)).collect()
    }

    /// Picks among the entries that are not excluded, or among all if that leaves none. Gives an
    /// index into [`entries`](Self::entries), or `None` for an unknown pool. It allocates nothing.
    pub fn pick(&self, pool: &str, rng: &mut Rng, exclude: &[&str]) -> Option<usize> {
        self.pick_except(pool, rng, |_, entry| exclude.contains(&entry.name.as_str()))
    }

    /// As [`pick`](Self::pick), with a test of each index and entry in place of a list of names.
    pub fn pick_except(
        &self,
        pool: &str,
        rng: &mut Rng,
        excluded: impl Fn(usize, &PoolEntry) -> bool,
    ) -> Option<usize> {
        let entries = self.entries(pool);
        let all = entries.iter().map(|entry| entry.weight).enumerate();
        let allowed = all.clone().filter(|&(index, _)| !excluded(index, &entries[index]));
        rng.pick_among(allowed).or_else(|| rng.pick_among(all))
    }

    /// Picks `count` times, excluding earlier picks unless `allow_dupes`. An exhausted pool
    /// repeats, and an unknown one gives no picks.
    pub fn pick_n(&self, pool: &str, count: usize, rng: &mut Rng, allow_dupes: bool) -> Vec<usize> {
        let mut taken = vec![false; self.entries(pool).len()];
        let pick = |_| {
            let index = self.pick_except(pool, rng, |index, _| taken[index])?;
            taken[index] = !allow_dupes;
            Some(index)
        };
        (0..count).map_while(pick).collect()
    }

    /// Picks up to `count` different entries, and stops short when the pool is exhausted.
    pub fn pick_n_strict(&self, pool: &str, count: usize, rng: &mut Rng) -> Vec<usize> {
        self.pick_n(pool, count.min(self.entries(pool).len()), rng, false)
    }
}

/// The one way into a table, so that calls, files and saves get the same checks.
#[derive(Default)]
pub(super) struct Builder<'a> {
    pub(super) table: Pools,
    seen: BTreeSet<(usize, &'a str)>,
}

impl<'a> Builder<'a> {
    /// Adds a row. An error's field is `pool`, `entry` or `weight`, and spoils the table.
    pub(super) fn add(&mut self, pool: &str, entry: &'a str, weight: f64) -> Result<()> {
        check::name("pool", pool)?;
        check::name("entry", entry)?;
        check::amount("weight", weight)?;
        let place = self.table.place_for(pool);
        if !self.seen.insert((place, entry)) {
            return Err(Error::invalid("entry", format_args!("pool {pool:?} already has {entry:?}")));
        }
        // `abs` turns -0 into 0, so that equal tables have equal bytes.
        self.table.pools[place].1.push(PoolEntry { name: entry.to_owned(), weight: weight.abs() });
        Ok(())
    }
}

impl Serialize for Pools {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.pools.serialize(serializer)
    }
}

/// A pool's entries. An empty one is refused as it is read, since it is far larger in memory than in a file.
struct Filled(Vec<PoolEntry>);

impl<'de> Deserialize<'de> for Filled {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let entries = Vec::deserialize(deserializer)?;
        if entries.is_empty() { Err(de::Error::custom("a pool is empty")) } else { Ok(Self(entries)) }
    }
}

impl<'de> Deserialize<'de> for Pools {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let pools = Vec::<(String, Filled)>::deserialize(deserializer)?;
        let mut builder = Builder::default();
        for (pool, Filled(entries)) in &pools {
            if builder.table.has(pool) {
                return Err(de::Error::custom(format_args!("pool {pool:?} is listed twice")));
            }
            for entry in entries {
                builder.add(pool, &entry.name, entry.weight).map_err(de::Error::custom)?;
            }
        }
        Ok(builder.table)
    }
}
