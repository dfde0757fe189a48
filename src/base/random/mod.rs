//! Seeded and unseeded random numbers, weighted picks and named pools.

mod csv;
mod pools;
mod rng;
mod sheet;
mod unseeded;

pub use pools::{PoolEntry, Pools};
pub use rng::{Rng, chunk_seed, mixed_chunk_seed};
pub use sheet::Columns;
#[doc(hidden)] // For the tool.
pub use sheet::TableFault;
pub use unseeded::{rand, rand_int, rand_range, rand_stir, rand_to, rand_u32, weighted_pick};
