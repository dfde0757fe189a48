//! The terrain and the tiles that some bodies can reach, as shapes for the physics engine.

use glam::{IVec2, Vec2};

use crate::model::defs::BlockFlags;
use crate::model::rows::Bounds;
use crate::model::shapes::Shape;
use crate::rules::lookup::Lookup;
use crate::state::{Mover, State};

/// The most things in the reach of a body that goes to the engine. Past that it is so large or fast that it only slides.
pub(super) const MOST_NEAR: u32 = 1 << 12;

#[derive(Clone, Copy, Debug)]
pub(super) struct Surface {
    pub(super) shape: Shape,
    /// Whether it stops walkers, flyers or both.
    pub(super) blocks: BlockFlags,
}

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(super) struct Surfaces {
    pub(super) list: Vec<Surface>,
    rows: Vec<u32>,
    /// A gait's bits, a row and a column.
    tiles: Vec<(u32, i32, i32)>,
}

/// About how many things a body has within `reach`, up to a little over `MOST_NEAR` for tiles.
pub(super) fn count(state: &State, lookup: &Lookup, mover: &Mover, reach: f32) -> u32 {
    let (bounds, gait, mut count) =
        (Bounds::swept(mover.position, Vec2::ZERO, reach), mover.gait().bits(), 0);
    state.tiles.any(lookup.frame.cells(&bounds), gait, |_| {
        count += 1;
        count > MOST_NEAR
    });
    lookup.terrain.solids.any(&bounds, gait, |_| {
        count += 1;
        false
    });
    count
}

/// Sorts a list, and drops its repeats.
fn tidy<T: Ord>(list: &mut Vec<T>) -> usize {
    list.sort_unstable();
    list.dedup();
    list.len()
}

impl Surfaces {
    /// Lists what is within `reach` of the edge of any of some bodies.
    pub(super) fn gather(&mut self, state: &State, lookup: &Lookup, bodies: &[usize], reach: f32) {
        self.rows.clear();
        self.tiles.clear();
        let mut distinct = 0;
        for mover in bodies.iter().map(|row| &state.actors.rows[*row]) {
            let (bounds, gait) =
                (Bounds::swept(mover.position, Vec2::ZERO, mover.radius + reach), mover.gait());
            lookup.terrain.solids.any(&bounds, gait.bits(), |node| {
                let solid = &state.terrain.rows[node.row as usize];
                let is_near =
                    solid.stands() && solid.shape.may_touch(mover.position, (mover.radius + reach) * 1.001);
                self.rows.extend(is_near.then_some(node.row));
                false
            });
            // Another body's speed may make the reach far more than this one needs.
            let own = mover.radius
                + reach.min(32.0 * lookup.frame.size.min_element() + mover.velocity.length() * state.dt());
            let cells = lookup.frame.cells(&Bounds::swept(mover.position, Vec2::ZERO, own));
            state.tiles.any(cells, gait.bits(), |cell| {
                self.tiles.push((gait.bits(), cell.y, cell.x));
                false
            });
            // Every body may find the same things, which must not be listed that many times over.
            if self.rows.len() + self.tiles.len() > 4 * distinct + 4096 {
                distinct = tidy(&mut self.rows) + tidy(&mut self.tiles);
            }
        }
        tidy(&mut self.rows);
        tidy(&mut self.tiles);
        // Rows change when terrain is removed anywhere, and the engine's result goes by this order.
        self.rows.sort_unstable_by_key(|row| {
            let solid = &state.terrain.rows[*row as usize];
            ([solid.shape.center.x, solid.shape.center.y].map(|part| (part + 0.0).to_bits()), solid.id)
        });
        self.list.clear();
        self.list.extend(self.rows.iter().map(|row| {
            let solid = &state.terrain.rows[*row as usize];
            Surface { shape: solid.shape, blocks: solid.could_block() }
        }));
        for run in self.tiles.chunk_by(|a, b| (a.0, a.1, a.2 + 1) == *b) {
            let ((gait, y, x), length) = (run[0], run.len() as i32);
            let [low, high] =
                [IVec2::new(x, y), IVec2::new(x + length, y + 1)].map(|cell| lookup.frame.corner_of(cell));
            self.list.push(Surface {
                shape: Shape::between(low, high),
                blocks: BlockFlags::from_bits_retain(gait),
            });
        }
    }
}
