//! Pool tables in C. A pick gives an index, so a binding can fetch the names once and keep them.

use bytemuck::{Pod, Zeroable};

use super::guard::{self, Handle, call, opaque, read, repair};
use super::memory::{Buffer, answer, answer_text, bytes, text, value, values};
use super::random::{advance, index_or_none};
use super::status::StkError;
use super::types::c_char;
use crate::base::layout::records;
use crate::base::limits::MAX_ROWS;
use crate::base::random::{Columns, Pools, Rng};
use crate::base::{Error, Result, check};

/// A table of named pools of weighted entries. Any number of threads may pick from it at once.
pub struct StkPools(pub(super) Handle<Pools>);
opaque!(StkPools, Pools, "pools");

/// `stk_pools_pick_n` excludes earlier picks, and repeats once the pool is exhausted.
#[cfg_attr(api, group(pick_mode))]
pub const PICK_DISTINCT: u32 = 0;
/// `stk_pools_pick_n` excludes nothing.
#[cfg_attr(api, group(pick_mode))]
pub const PICK_ALLOW_DUPES: u32 = 1;
/// `stk_pools_pick_n` excludes earlier picks, and stops short once the pool is exhausted.
#[cfg_attr(api, group(pick_mode))]
pub const PICK_STRICT: u32 = 2;

/// The odds of one entry of a pool.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct PoolOdds {
    /// The weight that it was given.
    pub weight: f64,
    /// Its chance, from 0 to 1, in a pick that excludes nothing.
    pub chance: f64,
}
records!(PoolOdds = 16);

/// What an error says to name a table's columns with. The bindings pass it on as it is.
const HOW_TO_NAME: &str = "stk_pools_load_csv_columns (`columns` in Swift and C#)";

/// An array of strings.
unsafe fn texts<'a>(field: &str, array: *const *const c_char, count: u32) -> Result<Vec<&'a str>> {
    check::limit("rows", count as usize, MAX_ROWS)?;
    check::that(count == 0 || !array.is_null(), field, "is null")?;
    // SAFETY: the caller's contract makes `count` pointers readable, and the string behind each.
    let at = |row| unsafe { text(field, value(field, array.add(row))?) };
    (0..count as usize).map(|row| at(row).map_err(|error| error.at_row(row))).collect()
}

fn past_the_end(field: &str, index: u32, count: usize) -> Error {
    Error::invalid(field, format_args!("is {index}, and there are {count}"))
}

/// Makes an empty table, which the caller frees with `stk_pools_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_create(out: *mut *mut StkPools, error: *mut StkError) -> i32 {
    // SAFETY: the caller's contract covers both pointers.
    unsafe { call(error, || answer("out", out, || Ok(guard::create(Pools::default())))) }
}

/// Frees a table. Null is accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_destroy(
    #[cfg_attr(api, destroyed, nullable)] pools: *mut StkPools,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers both pointers.
    unsafe { call(error, || guard::destroy(pools)) }
}

/// Replaces the table with `count` rows, given as three arrays. Pools and entries keep row order.
/// A name is 1 to `STK_MAX_NAME_BYTES` bytes, an entry is in its pool once, and a weight is 0 to 1e15.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_build(
    pools: *mut StkPools,
    #[cfg_attr(api, array(count))] pool_names: *const *const c_char,
    #[cfg_attr(api, array(count))] entry_names: *const *const c_char,
    #[cfg_attr(api, array(count), range(amount))] weights: *const f64,
    count: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        repair(pools, error, |pools, _| {
            let pool_names = texts("pool_names", pool_names, count)?;
            let entry_names = texts("entry_names", entry_names, count)?;
            let weights = values("weights", weights, count)?;
            *pools = Pools::from_rows(
                (0..weights.len()).map(|row| (pool_names[row], entry_names[row], weights[row])),
            )?;
            Ok(())
        })
    }
}

/// Replaces the table with a CSV file of pool, entry and weight, as a spreadsheet saves it. A bad
/// file gives `STK_ERROR_DATA` with its line and column, or with its headings if they leave the
/// columns in doubt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_load_csv(
    pools: *mut StkPools,
    #[cfg_attr(api, file(size))] data: *const u8,
    size: u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        repair(pools, error, |pools, _| {
            *pools = Pools::read_csv(bytes("data", data, size)?, None, HOW_TO_NAME)?;
            Ok(())
        })
    }
}

/// As `stk_pools_load_csv`, from the columns that are named. Each is a heading, or a column's number
/// from 1 as text. For a file with no pool column, `pool_column` is `=` and the name of its one pool.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_load_csv_columns(
    pools: *mut StkPools,
    #[cfg_attr(api, file(size))] data: *const u8,
    size: u32,
    pool_column: *const c_char,
    entry_column: *const c_char,
    weight_column: *const c_char,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        repair(pools, error, |pools, _| {
            let columns = Columns::new(
                text("pool_column", pool_column)?,
                text("entry_column", entry_column)?,
                text("weight_column", weight_column)?,
            )?;
            *pools = Pools::read_csv(bytes("data", data, size)?, Some(&columns), HOW_TO_NAME)?;
            Ok(())
        })
    }
}

/// Writes the number of pools.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_count(
    pools: *const StkPools,
    #[cfg_attr(api, one)] count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(pools, error, |pools| answer("count", count, || Ok(pools.names().len() as u32))) }
}

/// Writes the name of the pool at `index`. `length`, which may be null, gets its bytes with the NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_name(
    pools: *const StkPools,
    #[cfg_attr(api, range(any), narrowed)] index: u32,
    #[cfg_attr(api, list(capacity, length))] out: *mut c_char,
    capacity: u32,
    length: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(pools, error, |pools| {
            let name = pools
                .name(index as usize)
                .ok_or_else(|| past_the_end("index", index, pools.names().len()))?;
            answer_text(out, capacity, length, name)
        })
    }
}

/// Writes 1 if the pool exists, else 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_has(
    pools: *const StkPools,
    pool: *const c_char,
    #[cfg_attr(api, one, holds(boolean))] out: *mut u8,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe { read(pools, error, |pools| answer("out", out, || Ok(pools.has(text("pool", pool)?).into()))) }
}

/// Lists the weight and chance of each entry of a pool, by index. An unknown pool has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_get_all(
    pools: *const StkPools,
    pool: *const c_char,
    #[cfg_attr(api, list(capacity, count, row_size))] out: *mut PoolOdds,
    capacity: u32,
    row_size: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(pools, error, |pools| {
            let pool = text("pool", pool)?;
            let chances = pools.odds(pool);
            let rows = pools.entries(pool).iter().zip(&chances);
            Buffer::rows(out, capacity, row_size, count)?
                .fill_from(rows.map(|(entry, &chance)| PoolOdds { weight: entry.weight, chance }))
        })
    }
}

/// Writes the name of a pool's entry. `length`, which may be null, gets its bytes with the NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_entry_name(
    pools: *const StkPools,
    pool: *const c_char,
    #[cfg_attr(api, range(any), narrowed)] index: u32,
    #[cfg_attr(api, list(capacity, length))] out: *mut c_char,
    capacity: u32,
    length: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(pools, error, |pools| {
            let entries = pools.entries(text("pool", pool)?);
            let entry =
                entries.get(index as usize).ok_or_else(|| past_the_end("index", index, entries.len()))?;
            answer_text(out, capacity, length, &entry.name)
        })
    }
}

/// Writes the index of a pool's entry, or `STK_NO_ENTRY` if the pool or the entry is unknown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_find_entry(
    pools: *const StkPools,
    pool: *const c_char,
    entry: *const c_char,
    #[cfg_attr(api, one)] index: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(pools, error, |pools| {
            let (entries, name) = (pools.entries(text("pool", pool)?), text("entry", entry)?);
            answer("index", index, || Ok(index_or_none(entries.iter().position(|entry| entry.name == name))))
        })
    }
}

/// Picks the index of an entry by weight: among those whose indices are not in `exclude`, or among
/// all if that leaves none. Indices that the pool lacks are ignored. An unknown pool gives
/// `STK_NO_ENTRY`. It allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_pick(
    pools: *const StkPools,
    pool: *const c_char,
    #[cfg_attr(api, one, updated)] rng: *mut Rng,
    #[cfg_attr(api, array(exclude_count), range(any))] exclude: *const u32,
    exclude_count: u32,
    #[cfg_attr(api, one)] index: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(pools, error, |pools| {
            let (pool, exclude) = (text("pool", pool)?, values("exclude", exclude, exclude_count)?);
            let pick =
                |rng: &mut Rng| Ok(pools.pick_except(pool, rng, |at, _| exclude.contains(&(at as u32))));
            answer("index", index, || advance(rng, pick).map(index_or_none))
        })
    }
}

/// Picks `wanted` indices in one of the `STK_PICK_` modes. `count` gets the number picked, which is
/// 0 for an unknown pool. A short buffer draws nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn stk_pools_pick_n(
    pools: *const StkPools,
    pool: *const c_char,
    #[cfg_attr(api, range(0, MAX_ROWS), narrowed)] wanted: u32,
    #[cfg_attr(api, one, updated)] rng: *mut Rng,
    #[cfg_attr(api, range(PICK_DISTINCT, PICK_STRICT))] mode: u32,
    #[cfg_attr(api, list(capacity, count))] out: *mut u32,
    capacity: u32,
    count: *mut u32,
    error: *mut StkError,
) -> i32 {
    // SAFETY: the caller's contract covers every pointer.
    unsafe {
        read(pools, error, |pools| {
            let (pool, wanted) = (text("pool", pool)?, wanted as usize);
            check::range("mode", mode, PICK_DISTINCT, PICK_STRICT)?;
            check::limit("picks", wanted, MAX_ROWS).map_err(|error| error.within("wanted"))?;
            let buffer = Buffer::values(out, capacity, count)?;
            advance(rng, |rng| {
                let picks = match mode {
                    PICK_STRICT => pools.pick_n_strict(pool, wanted, rng),
                    _ => pools.pick_n(pool, wanted, rng, mode == PICK_ALLOW_DUPES),
                };
                buffer.fill_from(picks.iter().map(|&index| index as u32))
            })
        })
    }
}
