//! The nearest spot that is good for something, and what "clear of terrain" means.

use glam::{Vec2, vec2};

use super::Lookup;
use crate::base::math::vector::lesser;
use crate::model::defs::BlockFlags;
use crate::state::State;

const SIDES: usize = 16;
/// Each ring of a search is this much wider than the last.
const GROWTH: f32 = 1.25;
const HALVINGS: u32 = 7;

/// One of `SIDES` unit vectors, which include the axes.
fn side(index: usize) -> Vec2 {
    const QUARTER: [Vec2; 4] = {
        let (near, half, far) = (0.382_683_43, std::f32::consts::FRAC_1_SQRT_2, 0.923_879_5);
        [Vec2::X, vec2(far, near), vec2(half, half), vec2(near, far)]
    };
    (0..index % SIDES / 4).fold(QUARTER[index % 4], |way, _| way.perp())
}

/// A search outwards from a point, for a circle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clearing {
    pub(crate) from: Vec2,
    pub(crate) radius: f32,
    /// The furthest that it looks.
    pub(crate) reach: f32,
    /// Which direction wins a tie, so that a group that is on one point spreads out.
    pub(crate) turn: usize,
}

impl Clearing {
    /// About the nearest spot that `good` gives. That gets a point, which it may move, as a room's edge does.
    pub(crate) fn find(self, good: impl Fn(Vec2) -> Option<Vec2>) -> Option<Vec2> {
        let Self { from, radius, reach, turn } = self;
        let (mut found, mut inner) = (good(from), 0.0);
        while found.is_none() && inner < reach {
            let outer = lesser(if inner > 0.0 { inner * GROWTH } else { 0.5 * radius }, reach);
            let mut least = f32::MAX;
            for way in (0..SIDES).map(|index| side(index + 7 * (turn % SIDES))) {
                let Some(mut spot) = good(from + way * outer) else { continue };
                let (mut low, mut high) = (inner, outer);
                for _ in 0..HALVINGS {
                    let middle = 0.5 * (low + high);
                    match good(from + way * middle) {
                        Some(nearer) => (spot, high) = (nearer, middle),
                        None => low = middle,
                    }
                }
                if spot.distance(from) < 0.999 * least {
                    (found, least) = (Some(spot), spot.distance(from));
                }
            }
            inner = outer;
        }
        found
    }
}

impl Lookup {
    /// Whether a circle overlaps nothing that blocks any of `blocks`.
    #[inline]
    pub(crate) fn is_free(&self, state: &State, center: Vec2, radius: f32, blocks: BlockFlags) -> bool {
        !self.may_block(state, blocks) || self.deepest_solid(state, center, radius, blocks).is_none()
    }
}
