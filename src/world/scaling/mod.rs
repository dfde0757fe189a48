//! Tests that a cost grows no faster than its work. They count steps, and time nothing.

mod crowds;
mod features;
