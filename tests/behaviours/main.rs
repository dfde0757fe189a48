//! Scripts, triggers and states. The recipes are read from the docs. Unless a test says otherwise, a tick is 1/60 s,
//! an actor has a radius of 10 and 10 health, and a projectile has a radius of 3 and flies 10 a tick.

mod autopilot;
mod bullets;
mod dungeon;
mod emitters;
mod expressions;
mod host;
mod play;
mod random;
mod refusals;
mod reloading;
mod runaways;
#[allow(dead_code)]
#[path = "../combat/scene.rs"]
mod scene;
mod states;
mod steps;
mod survivors;
mod triggers;
