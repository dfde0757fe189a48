//! The ground as a graph, for each class of actor, and the searches over it.
//!
//! Each cell of a square lattice has at most one spot: its middle, or the place near that where the class fits.
//! A link joins the spots of two neighbours if the class can get from one to the other. So a thin wall cuts links
//! and costs no cells, and a gap is found wherever it lies on the lattice.

mod areas;
pub(crate) mod atlas;
mod changes;
pub(crate) mod ground;
mod joins;
pub(crate) mod lattice;
mod patches;
pub(crate) mod route;
mod search;
pub(crate) mod sheet;
mod survey;
