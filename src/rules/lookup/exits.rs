//! Where a circle goes when terrain is put on it.

use glam::Vec2;

use super::Lookup;
use super::clearing::Clearing;
use super::march::March;
use super::slide::SUNK;
use super::terrain::Solid;
use crate::base::math::vector::lesser;
use crate::model::defs::BlockFlags;
use crate::model::rows::Room;
use crate::state::State;

/// How many radii a circle whose centre is in the open looks for a way out of a gap that is too narrow.
const WEDGED_REACH: f32 = 16.0;
const PUSHES: u32 = 8;

/// What lies on the way out, besides what the circle's centre is in.
#[derive(Clone, Copy, PartialEq)]
enum Crossing {
    Nothing,
    /// A shape that may be one more part of the same rock.
    Lump,
    /// Tiles, or a slender shape that is thinner than what it is in.
    Wall,
    /// What stops flyers too, when it is only in what they pass over, as after a roll that ends in a pit.
    Barrier,
}

/// An overlap no deeper than this is rounding.
fn slack(center: Vec2, radius: f32) -> f32 {
    lesser(1e-4 * radius + center.abs().max_element() * f32::EPSILON, 0.5 * radius)
}

impl Lookup {
    /// What a circle is deepest in, if that is more than rounding: the depth, the way out and the thing.
    pub(crate) fn overlap(
        &self,
        state: &State,
        center: Vec2,
        radius: f32,
        gait: BlockFlags,
    ) -> Option<(f32, Vec2, Solid)> {
        self.deepest_solid(state, center, radius, gait).filter(|(depth, ..)| *depth > slack(center, radius))
    }

    /// About the nearest spot within a room at which a circle is just clear. `None` if it is clear already, or
    /// has nowhere to go. A centre that is in the open crosses nothing to get there.
    pub(crate) fn way_out(
        &self,
        state: &State,
        (from, radius): (Vec2, f32),
        gait: BlockFlags,
        room: &Room,
    ) -> Option<Vec2> {
        let (depth, out, solid) = self.overlap(state, from, radius, gait)?;
        let settle = |point: Vec2| self.settle(state, point, radius, gait, room);
        let search = |reach: f32, allows: &dyn Fn(&Vec2) -> bool| {
            Clearing { from, radius, reach, turn: 0 }.find(|point| settle(point).filter(allows))
        };
        if depth < radius {
            let reach = if depth > SUNK * radius + slack(from, radius) { WEDGED_REACH * radius } else { 0.0 };
            return search(reach, &|spot| self.wall_between(state, from, *spot, gait).is_none());
        }
        // No spot is nearer than the edge of the shape that it is deepest in.
        let straight = from + out * (depth + slack(from + out * depth, radius));
        let is_best = matches!(solid, Solid::Shape(_)) && settle(straight) == Some(straight);
        let furthest = (from - room.center).length() + room.current.half().length();
        let nearest = if is_best { straight } else { search(furthest, &|_| true)? };
        let is_shallow = self.is_free(state, from, slack(from, radius), BlockFlags::FLYERS);
        let crossing = |spot: Vec2| {
            let is_barred = is_shallow && self.wall_between(state, from, spot, BlockFlags::FLYERS).is_some();
            if is_barred { Crossing::Barrier } else { self.crossing(state, [from, spot], gait, solid) }
        };
        // It goes further to stay on its own side of something else.
        let reach = match crossing(nearest) {
            Crossing::Nothing => return Some(nearest),
            Crossing::Lump => 1.2 * nearest.distance(from) + radius,
            Crossing::Wall => 4.0 * nearest.distance(from) + WEDGED_REACH * radius,
            Crossing::Barrier => furthest,
        };
        search(reach, &|spot| crossing(*spot) == Crossing::Nothing).or(Some(nearest))
    }

    /// Pushes a circle clear, unless its centre is in something or it is wedged.
    fn settle(&self, state: &State, point: Vec2, radius: f32, gait: BlockFlags, room: &Room) -> Option<Vec2> {
        let mut spot = room.clamp(point, radius);
        for _ in 0..PUSHES {
            match self.overlap(state, spot, radius, gait) {
                None => return Some(spot),
                Some((depth, ..)) if depth >= radius => break,
                Some((depth, out, _)) => {
                    spot = room.clamp(spot + out * (depth + slack(spot, radius)), radius)
                }
            }
        }
        None
    }

    fn crossing(&self, state: &State, [from, to]: [Vec2; 2], gait: BlockFlags, grave: Solid) -> Crossing {
        let (path, tiles, traits) = (March::new(from, to - from, 0.0), &state.tiles, gait.bits());
        if self.frame.first(tiles, &path, traits).is_some_and(|(time, ..)| time > 0.0) {
            return Crossing::Wall;
        }
        let thin = match grave {
            Solid::Shape(row) => 0.75 * self.terrain.capsule(row as u32).radius,
            Solid::Tile(_) => f32::MAX,
        };
        let mut worst = Crossing::Nothing;
        self.terrain.solids.along(&March::new(from, to - from, 0.0), traits, |row| {
            let solid = &state.terrain.rows[row];
            if solid.stands() && solid.shape.sweep(from, to - from, 0.0).is_some_and(|(time, _)| time > 0.0) {
                let capsule = self.terrain.capsule(row as u32);
                let is_wall = capsule.step != Vec2::ZERO && capsule.radius < thin;
                worst = if is_wall || worst == Crossing::Wall { Crossing::Wall } else { Crossing::Lump };
            }
        });
        worst
    }
}
