//! Tiles that slow or speed those who walk on them.

use glam::Vec2;

use crate::base::math::vector::{capped, lesser};
use crate::model::defs::SteeringKind;
use crate::rules::level::tiles;
use crate::rules::lookup::Lookup;
use crate::state::State;
use crate::state::chunk::DRAGS;

/// The speeds that are changed while actors move, to be put back before anything else can see them.
#[derive(Debug, Default)]
pub(crate) struct Footing {
    /// A row, with its own speed and goal.
    changed: Vec<(usize, f32, u64)>,
}

impl Footing {
    pub(crate) fn begin(&mut self, state: &mut State, lookup: &Lookup) {
        if !state.tiles.may_have(DRAGS) {
            return;
        }
        for rows in [&lookup.roster.crowd, &lookup.roster.others] {
            tiles::underfoot(state, lookup, rows, DRAGS, &mut |row| {
                self.changed.push((row, state.actors.rows[row].speed, state.actors.rows[row].goal));
            });
        }
        let most = state.scale().max_speed();
        for (row, ..) in &self.changed {
            let mover = &mut state.actors.store.rows[*row];
            let factor =
                state.catalog.tables.tiles[state.tiles.kind(lookup.frame.cell(mover.position))].speed;
            mover.speed = lesser(mover.speed * factor, most);
            if u32::from(mover.steering) == SteeringKind::VELOCITY.0 {
                mover.goal = bytemuck::cast(capped(bytemuck::cast::<u64, Vec2>(mover.goal) * factor, most));
            }
        }
    }

    pub(crate) fn end(&mut self, state: &mut State) {
        for (row, speed, goal) in self.changed.drain(..) {
            (state.actors.rows[row].speed, state.actors.rows[row].goal) = (speed, goal);
        }
    }
}
