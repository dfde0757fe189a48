//! Areas that cancel or reflect projectiles. They come before any flight, so no shot is too fast for them.

use super::{areas, caught, impacts};
use crate::base::math::vector::{between, greater, lesser};
use crate::base::{ProjectileId, work};
use crate::model::defs::{AreaFlags, BlockFlags, ProjectileFlags};
use crate::model::programs::Hooks;
use crate::model::rows::{CauseKind, Event, EventKind};
use crate::model::shapes::Region;
use crate::rules::lookup::Lookup;
use crate::rules::lookup::grid::{Grid, Item, center_of, item};
use crate::state::powers::PowerId;
use crate::state::strands::Context;
use crate::state::{Area, Blame, Mark, Projectile, State};

/// A path is tried against a shape at no more than this many points.
const MOST_POINTS: f32 = 256.0;
/// This many areas in a tick look at every projectile, which costs less than sorting those into a grid.
const FEW_AREAS: usize = 4;

/// Working memory. Nothing in it lasts from one tick to the next.
#[derive(Debug, Default)]
pub(super) struct Parries {
    /// The circle that each projectile stays in for this tick, even if it is reflected once, with its place in `ids`.
    grid: Grid,
    items: Vec<Item>,
    ids: Vec<ProjectileId>,
    /// The places of those that reflections have carried further.
    strays: Vec<usize>,
    /// Those that fly into one area: the row of each, and then its place.
    met: Vec<u64>,
}

impl Parries {
    pub(super) fn tick(&mut self, state: &mut State, lookup: &mut Lookup) {
        let mut earlier = 0;
        for row in 0..state.areas.len() {
            let def = &state.catalog.tables.areas[state.areas.rows[row].blame.weapon];
            if !def.flags.intersects(AreaFlags::CANCELS_SHOTS | AreaFlags::REFLECTS_SHOTS) {
                continue;
            }
            let (mut area, def) = (state.areas.rows[row], state.area_def(row));
            let is_active = area.has_begun != 0 || state.now() >= area.next_pulse;
            if !is_active
                || areas::is_interrupted(state, &area, &def)
                || !areas::follow(state, &mut area, &def)
            {
                continue;
            }
            let (region, power) = (caught::region_of(&area, &def), state.areas.link(row));
            self.find(state, (area.team, &region), earlier);
            earlier += 1;
            // Backwards, since one that is cancelled moves the last into its row.
            for (row, place) in self.met.iter().rev().map(|met| ((met >> 32) as usize, *met as u32 as usize))
            {
                let shot = &state.projectiles.rows[row];
                if let Some(distance) = entry(state, shot, &region)
                    && is_unhindered(state, lookup, shot, distance)
                {
                    let (end, length) = (shot.position + shot.direction * distance, shot.speed * state.dt());
                    if earlier > FEW_AREAS && end.distance(center_of(&self.items[place])) > 1.005 * length {
                        self.strays.push(place);
                    }
                    parry(state, (&area, def.flags, power), row, distance);
                }
            }
        }
    }

    /// Lists in order the projectiles that can hurt a team and fly into a region, after some `earlier` areas.
    fn find(&mut self, state: &State, (team, region): (u32, &Region), earlier: usize) {
        let shots = &state.projectiles;
        if earlier == FEW_AREAS {
            self.index(state);
        }
        self.met.clear();
        let mut offer = |row: usize, place: usize| {
            work::count(1);
            let shot = &shots.rows[row];
            let is_hostile = state.hurts(shot.team) >> team & 1 != 0 && u32::from(shot.team) != team;
            if is_hostile && entry(state, shot, region).is_some() {
                self.met.push((row as u64) << 32 | place as u64);
            }
        };
        if earlier < FEW_AREAS {
            return (0..shots.len()).for_each(|row| offer(row, 0));
        }
        let mut offer =
            |place: usize| shots.find(self.ids[place]).into_iter().for_each(|row| offer(row, place));
        self.grid.near_circle(region.center, region.reach, 1.0, |place| offer(self.grid.row_at(place)));
        self.strays.iter().copied().for_each(offer);
        self.met.sort_unstable();
        self.met.dedup();
    }

    fn index(&mut self, state: &State) {
        self.items.clear();
        self.ids.clear();
        self.strays.clear();
        for (row, shot) in state.projectiles.rows.iter().enumerate() {
            let rounding = 1e-6 * shot.position.abs().max_element();
            let reach = 1.01 * (shot.radius + 2.0 * shot.speed * state.dt()) + rounding;
            self.items.push(item(shot.position, reach, row as f32));
            self.ids.push(shot.id);
        }
        self.grid.build(&self.items);
    }
}

/// How far a projectile flies in this tick before it is in a region, if it gets there.
#[inline]
fn entry(state: &State, shot: &Projectile, region: &Region) -> Option<f32> {
    let is_orbiting = state.catalog.tables.projectiles[shot.blame.weapon].orbit_radius > 0.0;
    let length = if is_orbiting { 0.0 } else { lesser(shot.speed * state.dt(), shot.range) };
    let (offset, reach) = (region.center - shot.position, region.reach + shot.radius);
    let (ahead, aside) = (offset.dot(shot.direction), offset.perp_dot(shot.direction));
    if aside.abs() >= reach || ahead < -reach || ahead > length + reach {
        return None;
    }
    let half = (reach * reach - aside * aside).sqrt();
    let [from, to] = [ahead - half, ahead + half].map(|end| between(end, 0.0, length));
    let points = between(libm::ceilf((to - from) / (0.5 * shot.radius)), 1.0, MOST_POINTS);
    let mut distances = (0..=points as u32).map(|point| from + (to - from) * (point as f32 / points));
    distances.find(|distance| region.overlaps_circle(shot.position + shot.direction * *distance, shot.radius))
}

/// Whether it would meet no wall and hit nobody on its way there.
fn is_unhindered(state: &State, lookup: &mut Lookup, shot: &Projectile, distance: f32) -> bool {
    let (def, teams) = (&state.catalog.tables.projectiles[shot.blame.weapon], state.hurts(shot.team));
    // The points that were tried are apart, so the last stretch is in doubt. That goes to the one who parries.
    let step = shot.direction * greater(distance - 0.5 * shot.radius, 0.0);
    let blocks = if def.flags.contains(ProjectileFlags::IGNORE_TERRAIN) {
        BlockFlags::empty()
    } else {
        BlockFlags::SHOTS
    };
    if step == glam::Vec2::ZERO {
        return true;
    }
    let mut is_open = lookup.first_obstacle(state, shot.position, step, shot.radius, blocks).is_none();
    lookup.index(state, teams);
    lookup.along(teams, shot.position, step, shot.radius, |row, _| {
        let mover = &state.actors.rows[row];
        let key = |mark: &Mark| (mark.projectile, mark.actor);
        let was_hit = state.marks.binary_search_by_key(&(shot.id, mover.id), key).is_ok();
        is_open &= !mover.is_exposed()
            || mover.id == shot.blame.source
            || was_hit
            || state.ignores(shot.blame.weapon, row);
    });
    is_open
}

fn parry(state: &mut State, (area, flags, power): (&Area, AreaFlags, PowerId), row: usize, distance: f32) {
    let mut shot = state.projectiles.rows[row];
    let (def, met) = (state.catalog.tables.projectiles[shot.blame.weapon], impacts::blow(&shot));
    shot.position += shot.direction * distance;
    state.raise(Hooks::PARRY, &Context::of_area(area, power), shot.id.bits, &met);
    if let Some(source) = state.actors.living(area.blame.source) {
        state.raise_on_actor(Hooks::PARRY, source, shot.id.bits, &met);
    }
    if !flags.contains(AreaFlags::REFLECTS_SHOTS) || def.orbit_radius > 0.0 {
        state.projectiles.rows[row] = shot;
        return impacts::cancel(state, row, CauseKind::AREA);
    }
    let shot = Projectile {
        blame: Blame { weapon: shot.blame.weapon, weapon_user: shot.blame.weapon_user, ..area.blame },
        target: shot.blame.source,
        ends_at: shot.ends_at.max(state.deadline(def.lifetime)),
        direction: -shot.direction,
        range: if def.range > 0.0 { def.range } else { f32::MAX },
        team: area.team as u16,
        ..shot
    };
    state.projectiles.rows[row] = shot;
    state.projectiles.set_link(row, power);
    state.emit(Event { kind: EventKind::REFLECTED, cause: CauseKind::AREA, ..impacts::blow(&shot) });
}
