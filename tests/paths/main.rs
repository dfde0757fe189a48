//! Paths: costs against a plain Dijkstra, how actors and crowds walk them, where things appear, and saves.

mod autopilot;
mod crowds;
mod ground;
mod oracle;
mod placing;
mod questions;
mod saves;
mod scene;
mod steering;
