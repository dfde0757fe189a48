//! Sorts bodies into islands: the groups that can meet in this tick. Nothing passes from one to another.

use glam::Vec2;

use crate::base::math::vector::greater;
use crate::rules::lookup::grid::{Grid, Item, center_of, item};
use crate::state::State;

#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub(super) row: usize,
    /// The radius of the circle that it stays within, if nothing hits it.
    pub(super) reach: f32,
    /// The same if a neighbour does.
    pub(super) struck_reach: f32,
    /// How many bodies' circles that one overlaps, its own included.
    pub(super) neighbours: u32,
    /// The index of another of its island, or its own if it stands for them all.
    island: usize,
}

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(super) struct Islands {
    members: Vec<Member>,
    /// Each member's circle, with its index.
    circles: Vec<Item>,
    grid: Grid,
}

/// Visits the index of each circle of a grid that overlaps one, itself included.
fn overlapping(grid: &Grid, circle: &Item, mut visit: impl FnMut(usize)) {
    let (center, radius) = (center_of(circle), circle.as_array()[2]);
    grid.near_circle(center, radius, 1.0, |place| {
        let (other, reach) = (center_of(&grid.items[place]), radius + grid.items[place].as_array()[2]);
        if center.distance_squared(other) <= reach * reach {
            visit(grid.row_at(place));
        }
    });
}

fn root(members: &mut [Member], mut index: usize) -> usize {
    while members[index].island != index {
        members[index].island = members[members[index].island].island;
        index = members[index].island;
    }
    index
}

impl Islands {
    pub(super) fn clear(&mut self) {
        self.members.clear();
        self.circles.clear();
    }

    pub(super) fn add(&mut self, row: usize, center: Vec2, reach: f32) {
        let island = self.members.len();
        self.members.push(Member { row, reach, struck_reach: reach, neighbours: 0, island });
        self.circles.push(item(center, reach, island as f32));
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = usize> {
        self.members.iter().map(|member| member.row)
    }

    /// The islands of the bodies that were added. Each is in an order that goes by its own members alone.
    pub(super) fn find(&mut self, state: &State) -> impl Iterator<Item = &[Member]> + use<'_> {
        self.grid.build(&self.circles);
        if self.widen(state) {
            self.grid.build(&self.circles);
        }
        if self.members.iter().any(|member| member.neighbours > 1) {
            self.join(state);
        }
        self.members.chunk_by(|a, b| a.island == b.island)
    }

    /// Counts neighbours, and widens each circle to where a blow from one can send its body. True if any grew.
    fn widen(&mut self, state: &State) -> bool {
        let (actors, mut any) = (&state.actors, false);
        for (index, circle) in self.circles.iter_mut().enumerate() {
            let (Member { row, mut reach, .. }, mut neighbours) = (self.members[index], 0);
            overlapping(&self.grid, circle, |other| {
                let other = &self.members[other];
                let (mass, stride) =
                    (actors.vitals[other.row].mass, other.reach - actors.rows[other.row].radius);
                let share = 2.0 * mass / (mass + actors.vitals[row].mass);
                (reach, neighbours) =
                    (greater(actors.rows[row].radius + share * stride, reach), neighbours + 1);
            });
            self.members[index].neighbours = neighbours;
            if neighbours > 1 && reach > self.members[index].reach {
                (*circle, any) = (item(center_of(circle), reach, index as f32), true);
                self.members[index].struck_reach = reach;
            }
        }
        any
    }

    fn join(&mut self, state: &State) {
        let members = &mut self.members[..];
        for (index, circle) in self.circles.iter().enumerate() {
            overlapping(&self.grid, circle, |other| {
                let (one, two) = (root(members, index), root(members, other));
                members[one.max(two)].island = one.min(two);
            });
        }
        for index in 0..members.len() {
            members[index].island = root(members, index);
        }
        // Rows and ids depend on who has come and gone elsewhere, so a place decides where it can.
        members.sort_unstable_by(|a, b| {
            let (one, two) = (&state.actors.rows[a.row], &state.actors.rows[b.row]);
            let by_course = || one.course().partial_cmp(&two.course()).unwrap_or(std::cmp::Ordering::Equal);
            a.island.cmp(&b.island).then_with(by_course).then(one.id.cmp(&two.id))
        });
    }
}
