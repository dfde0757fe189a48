//! Stockade runs the rules of top-down arena and horde games inside another engine.
//!
//! ```
//! use stockade::*;
//!
//! let mut world = World::new(&WorldDef::default())?;
//! let grunt = world.define("grunt", ActorDef::new(1.0))?;
//! let bolt = world.define("bolt", ProjectileDef { damage: 10.0, ..ProjectileDef::new(1.0) })?;
//! world.spawn_actors(&[Actor::spawn(grunt, Vec2::new(100.0, 0.0))])?;
//! world.fire_projectiles(&[Shot { weapon: bolt, ..Shot::default() }])?;
//! for _ in 0..60 {
//!     world.step()?;
//! }
//! assert!(world.poll_events().any(|event| event.kind == EventKind::DEATH));
//! # Ok::<(), Error>(())
//! ```
//!
//! Later releases add fields and kinds, so end struct literals and patterns with `..`, and give a `match`
//! a `_` arm. Items that this documentation hides are not promised.

#![deny(unsafe_code)]

mod base;
#[doc(hidden)]
pub mod ffi;
mod files;
mod model;
/// cbindgen:ignore
mod rules;
/// cbindgen:ignore
mod state;
mod world;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct Manual;

pub use base::{
    ActorId, AreaId, DefId, DefKind, Error, ErrorKind, PickupId, ProjectileId, Result, TerrainId, health,
    limits, math, random,
};
pub use files::content;
pub use files::saves::{SnapshotInfo, snapshot_diff};
pub use glam::Vec2;
pub use model::defs::*;
pub use model::rows::*;
pub use world::World;
pub use world::replays::{Replay, ReplayInfo};
