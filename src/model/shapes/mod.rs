//! Convex shapes, and the regions that areas and queries cover.

mod region;
mod shape;

pub(crate) use region::Region;
pub(crate) use shape::{Shape, sweep_circle};
