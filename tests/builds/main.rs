//! Stats, modifiers and offers. The recipes are read from the docs. Unless a test says otherwise, a tick is 1/60 s, an
//! actor has a radius of 10, and a projectile has a radius of 3 and flies 10 a tick.

mod host;
mod kit;
mod modifiers;
mod odds;
mod offers;
#[allow(dead_code)]
#[path = "../behaviours/play.rs"]
mod play;
mod properties;
mod recipes;
mod refusals;
#[allow(dead_code)]
#[path = "../combat/scene.rs"]
mod scene;
mod weapons;
