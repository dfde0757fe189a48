//! The combat loop, through the Rust API. Unless a test says otherwise, a tick is 1/60 s, an actor has
//! a radius of 10 and 10 health, and a projectile has a radius of 3 and flies 10 a tick.

mod actions;
mod allocation;
mod areas;
mod battle;
mod crowds;
mod damage;
mod effects;
mod emitters;
mod encounters;
mod extremes;
mod geometry;
mod health;
mod model;
mod pickups;
mod profile;
mod projectiles;
mod recipes;
mod reloading;
mod rendering;
mod scene;
mod steering;
mod waves;
