//! Walks a path from its start in short stretches, so that a search costs by what is near the path.

use std::cell::Cell;

use glam::Vec2;

use super::grid::{Grid, center_of};
use crate::base::math::vector::greater;
use crate::model::rows::Bounds;

/// Bounds the cost of a path that is far longer than a crowd is wide.
const MOST_STRETCHES: usize = 64;

/// A moving circle, and how much of its step is still worth searching.
#[derive(Debug)]
pub(crate) struct March {
    pub(crate) start: Vec2,
    pub(crate) step: Vec2,
    pub(crate) radius: f32,
    /// The share of the step at which the first thing so far was met.
    pub(crate) limit: Cell<f32>,
}

impl March {
    pub(crate) fn new(start: Vec2, step: Vec2, radius: f32) -> Self {
        Self { start, step, radius, limit: Cell::new(1.0) }
    }

    /// Calls `look` with the box round each stretch in turn, up to the limit. With `true` the stretch is about
    /// `stride` long and is to be searched. With `false` it is longer, and is only asked about. Either way, `look`
    /// says whether the box holds anything. Stretches double over empty ground.
    #[inline(always)]
    pub(crate) fn walk(&self, stride: f32, mut look: impl FnMut(Bounds, bool) -> bool) {
        let (length, stride) = (self.step.abs().max_element(), greater(stride, 2.0 * self.radius));
        let least = if length > stride { greater(stride / length, 1.0 / 1_048_576.0) } else { 1.0 };
        let slack = self.radius + length * 1e-6;
        let (mut from, mut span) = (0.0, least);
        while from < 1.0 && from <= self.limit.get() {
            let is_short = span <= least;
            let stretch =
                Bounds::swept(self.start + self.step * from, self.step * span.min(1.0 - from), slack);
            match look(stretch, is_short) {
                true if is_short => from += span,
                true => span *= 0.5,
                false => (from, span) = (from + span, span * 2.0),
            }
        }
    }

    /// Visits, once each, the places of at least those circles of a grid that it meets before the limit.
    #[inline(always)]
    pub(super) fn through(&self, grid: &Grid, mut visit: impl FnMut(usize)) {
        let Some(reach) = grid.levels.iter().map(|level| level.reach).reduce(greater) else { return };
        let Self { start, step, radius, .. } = *self;
        let (length, reach) = (step.length(), reach + radius);
        let count = 1 + ((length / (16.0 * reach)) as usize).min(grid.len() / 32).min(MOST_STRETCHES);
        let slack = 1.001 * radius + 2e-5 * length + 1e-6 * start.abs().max_element();
        let (span, scale) = (1.0 / count as f32, step * (count as f32 / greater(length * length, 1e-30)));
        for stretch in 0..count {
            let from = stretch as f32 * span;
            if (from - self.limit.get() - 0.01) * length > 1.01 * reach {
                break;
            }
            let bounds = Bounds::swept(start + step * from, step * span, slack);
            grid.near_path_within(bounds, (start, step, radius), 1.0, |place| {
                // A circle belongs to the stretch that its centre is beside.
                if ((center_of(&grid.items[place]) - start).dot(scale) as usize).min(count - 1) == stretch {
                    visit(place);
                }
            });
        }
    }

    /// False if the line of the path passes clear of a box.
    #[inline(always)]
    pub(crate) fn may_cross(&self, bounds: &Bounds) -> bool {
        let (half, step) = ((bounds.max - bounds.min) * 0.5, self.step.abs());
        let offset = bounds.min + half - self.start;
        let reach = half + self.radius + (offset.abs() + self.start.abs()) * 1e-6;
        self.step.perp_dot(offset).abs() <= (step.x * reach.y + step.y * reach.x) * 1.001
    }
}
