//! What a long tick needs in order to be cut into steps.

use glam::Vec2;

use crate::base::math::vector::lesser;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Item, item};
use crate::rules::lookup::strides::last_move;
use crate::state::State;

/// One that is held fast would rock within each tick, and end it with a velocity, if it got all of its steering in the first
/// step. So this many times its response is the share that is spread over them all. With more, a sluggish crowd would heave.
const SPREAD: f32 = 1.5;

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(super) struct Steps {
    /// The row of each of the crowd that has a strain, with its velocity before steering, and then what it gains in a step.
    strained: Vec<(usize, Vec2)>,
    /// The row of each other actor that has moved, where it ends, and its move.
    passing: Vec<(usize, Vec2, Vec2)>,
}

impl Steps {
    /// Call it before the crowd is steered.
    pub(super) fn prepare(&mut self, state: &State, lookup: &Lookup) {
        let (actors, rows) = (&state.actors, lookup.roster.crowd.iter().map(|row| *row as usize));
        let strained = rows.filter(|row| actors.strains.get(*row).is_some_and(|strain| *strain > 0));
        self.strained.clear();
        self.strained.extend(strained.map(|row| (row, actors.rows[row].velocity)));
        let others = lookup.roster.others.iter().map(|row| *row as usize);
        let moves = others.map(|row| (row, actors.rows[row].position, last_move(state, row)));
        self.passing.clear();
        self.passing.extend(moves.filter(|(.., step)| *step != Vec2::ZERO));
    }

    /// Begins the step after some that are `done`, and lists where each of the crowd would be after it if it were alone.
    #[inline(never)]
    pub(super) fn begin(&mut self, state: &mut State, lookup: &Lookup, done: u32, intents: &mut Vec<Item>) {
        let (steps, seconds) = (state.crowd_steps() as f32, state.crowd_step());
        let movers = &mut state.actors.store.rows[..];
        for (row, gain) in &mut self.strained {
            let mover = &mut movers[*row];
            if done == 0 {
                let spread = (mover.velocity - *gain) * lesser(SPREAD * mover.response, 1.0);
                (mover.velocity, *gain) = (mover.velocity - spread, spread / steps);
            }
            mover.velocity += *gain;
        }
        // Bodies, and those that the host moves, have had their whole tick. They go back to where this step ends.
        let left = 1.0 - (done + 1) as f32 / steps;
        for &(row, end, step) in &self.passing {
            movers[row].position = if left > 0.0 { end - step * left } else { end };
        }
        intents.clear();
        intents.extend(lookup.roster.crowd.iter().map(|row| {
            let mover = &movers[*row as usize];
            item(mover.position + mover.velocity * seconds, mover.radius, mover.yielding)
        }));
    }
}
