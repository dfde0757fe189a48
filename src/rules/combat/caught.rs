//! What a pulse of an area reaches.

use glam::{IVec2, Vec2, vec2};

use crate::model::defs::{AreaDef, AreaFlags, AreaKind, BlockFlags};
use crate::model::rows::Bounds;
use crate::model::shapes::{Region, Shape};
use crate::rules::lookup::Lookup;
use crate::rules::lookup::terrain::Solid;
use crate::state::chunk::BREAKS;
use crate::state::notes::keys;
use crate::state::{Area, State};

/// The rows and the cells of all that a pulse hits. Nothing in it lasts from one pulse to the next.
#[derive(Debug, Default)]
pub(crate) struct Caught {
    pub(super) actors: Vec<u32>,
    pub(super) solids: Vec<u32>,
    pub(super) tiles: Vec<IVec2>,
    ranks: Vec<u64>,
}

pub(super) fn region_of(area: &Area, def: &AreaDef) -> Region {
    let Area { position, direction, radius, .. } = *area;
    match def.shape {
        AreaKind::CIRCLE => Region::circle(position, radius),
        AreaKind::RING => Region::ring(position, radius, radius - def.width),
        AreaKind::CONE => Region::cone(position, direction, radius, def.angle),
        _ => {
            Region::rectangle(position + direction * (0.5 * radius), direction, vec2(radius, def.width) * 0.5)
        }
    }
}

impl Caught {
    pub(super) fn find(&mut self, state: &State, lookup: &mut Lookup, area: &Area, def: &AreaDef) {
        let (region, heals) = (region_of(area, def), def.flags.contains(AreaFlags::HEALS));
        let squads = lookup.roster.squads(if heals { 1 << area.team } else { state.hurts(area.team) });
        lookup.expect_search(state, squads);
        let cover = |to: Vec2| match def.flags.contains(AreaFlags::BLOCKED_BY_COVER) {
            true => lookup.wall_between(state, area.position, to, BlockFlags::SHOTS)?.solid,
            false => None,
        };
        self.actors.clear();
        self.solids.clear();
        self.tiles.clear();
        lookup.inside(state, squads, &region, |row| {
            let mover = &state.actors.rows[row];

            let is_open = || {
                let step = mover.position - area.position;
                cover(mover.position).is_none()
                    || (lookup.is_aloft(state, mover)
                        && lookup.first_solid(state, area.position, step, 0.0, BlockFlags::FLYERS).is_none())
            };
            if mover.is_alive()
                && (heals || mover.id != area.blame.source)
                && !state.ignores(area.blame.weapon, row)
                && is_open()
            {
                self.actors.push(row as u32);
            }
        });
        self.actors.sort_unstable();
        if heals {
            return;
        }
        let bounds = Bounds::swept(region.center, Vec2::ZERO, region.reach);
        lookup.terrain.solids.any(&bounds, BREAKS, |node| {
            self.solids.push(node.row);
            false
        });
        self.solids.sort_unstable();
        self.solids.dedup();
        self.solids.retain(|row| {
            let (solid, own) = (&state.terrain.rows[*row as usize], Solid::Shape(*row as usize));
            solid.hp > 0.0
                && region.overlaps_shape(&solid.shape)
                && cover(solid.shape.center).is_none_or(|first| first == own)
        });
        if state.tiles.may_have(BREAKS) {
            state.tiles.any(lookup.frame.cells(&bounds), BREAKS, |cell| {
                let Bounds { min, max } = lookup.frame.bounds_of(cell);
                // The line to its centre may cross its neighbour in a wall, so cover goes by the sides that face it.
                let (center, half) = ((min + max) * 0.5, (max - min) * 0.499);
                let in_view =
                    |side: Vec2| cover(center + side * half).is_none_or(|first| first == Solid::Tile(cell));
                let facing = (area.position - center).signum();
                if region.overlaps_shape(&Shape::between(min, max))
                    && [facing * Vec2::X, facing * Vec2::Y].into_iter().any(in_view)
                {
                    self.tiles.push(cell);
                }
                false
            });
        }
    }

    /// Keeps those that a swing has not hit yet, and of the actors, no more than its most.
    pub(super) fn narrow(&mut self, state: &mut State, area: &Area, def: &AreaDef) {
        let (id, is_swing, notes) = (area.id.bits, def.flags.contains(AreaFlags::SWING), &mut state.notes);
        let (movers, heals) = (&state.actors.store.rows, def.flags.contains(AreaFlags::HEALS));
        self.actors.retain(|row| {
            let mover = &movers[*row as usize];
            (heals || mover.is_exposed()) && (!is_swing || notes.get(id, mover.id.bits) == 0.0)
        });
        let hits = notes.get(id, keys::HITS);
        if def.max_hits > 0 {
            self.ranks.clear();
            let distance = |row: u32| movers[row as usize].position.distance_squared(area.position).to_bits();
            self.ranks
                .extend(self.actors.drain(..).map(|row| u64::from(distance(row)) << 32 | u64::from(row)));
            self.ranks.sort_unstable();
            let left = def.max_hits.saturating_sub(hits as u32);
            self.actors.extend(self.ranks.iter().take(left as usize).map(|rank| *rank as u32));
        }
        if is_swing {
            self.actors.retain(|row| notes.is_first(id, movers[*row as usize].id.bits));
            self.solids.retain(|row| notes.is_first(id, state.terrain.rows[*row as usize].id.bits));
            self.tiles.retain(|cell| notes.is_first(id, keys::tile(*cell)));
            if def.max_hits > 0 && !self.actors.is_empty() {
                notes.set(id, keys::HITS, hits + self.actors.len() as f64);
            }
        }
    }
}
