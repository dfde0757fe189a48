//! The host's queries and casts, and the search of a region that areas share with them.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Lookup;
use super::actors::{Nearest, widening};
use super::march::March;
use super::roster::each_squad;
use super::terrain::{Obstacle, Solid};
use crate::base::Result;
use crate::base::check::{self, Scale};
use crate::base::id::Id;
use crate::base::math::vector::heading;
use crate::base::work;
use crate::model::defs::BlockFlags;
use crate::model::rows::{Cast, CastFlags, CastHit, Found, Query, QueryFlags, QueryKind, StruckKind};
use crate::model::shapes::Region;
use crate::model::shapes::sweep_circle;
use crate::state::State;

impl Query {
    pub(crate) fn check(&self, scale: Scale) -> Result<()> {
        check::kind("kind", self.kind.0, QueryKind::CONE.0)?;
        // A shape with no size is a field that the host forgot, and would quietly find next to nothing.
        let sized = |field, size: f32| check::that(size != 0.0, field, "expected more than 0, got 0");
        match self.kind {
            QueryKind::NEAREST => {}
            QueryKind::BOX => {
                sized("half_size.x", self.half_size.x).and(sized("half_size.y", self.half_size.y))?
            }
            _ => sized("radius", self.radius)?,
        }
        check::bits("flags", self.flags.bits(), QueryFlags::all().bits())?;
        check::that(
            self.teams != 0,
            "teams",
            "is empty: expected bit `1 << team` for each team to look among",
        )?;
        self.ignore.check_optional("ignore")?;
        scale.point("position", self.position)?;
        check::direction("direction", self.direction)?;
        scale.length("half_size.x", self.half_size.x)?;
        scale.length("half_size.y", self.half_size.y)?;
        scale.length("radius", self.radius)?;
        check::range("angle", self.angle, 0.0, TAU)
    }

    fn region(&self) -> Option<Region> {
        let axis = heading(self.direction).unwrap_or(Vec2::X);
        match self.kind {
            QueryKind::NEAREST => None,
            QueryKind::CIRCLE => Some(Region::circle(self.position, self.radius)),
            QueryKind::BOX => Some(Region::rectangle(self.position, axis, self.half_size)),
            _ => Some(Region::cone(self.position, axis, self.radius, self.angle)),
        }
    }
}

impl Cast {
    pub(crate) fn check(&self, scale: Scale) -> Result<()> {
        scale.point("from", self.from)?;
        scale.point("to", self.to)?;
        self.ignore.check_optional("ignore")?;
        scale.length("radius", self.radius)?;
        check::bits("flags", self.flags.bits(), CastFlags::all().bits())?;
        check::bits("blocks", self.blocks.bits(), BlockFlags::ALL.bits())
    }
}

impl Lookup {
    /// Visits the rows of the actors of some squads that overlap a region, dead or alive.
    #[inline]
    pub(crate) fn inside(&self, state: &State, squads: u64, region: &Region, mut visit: impl FnMut(usize)) {
        let overlaps = |row: usize| {
            work::count(1);
            region.overlaps_circle(state.actors.rows[row].position, state.actors.rows[row].radius)
        };
        let mut rest = squads;
        if let Some((start, step, radius)) = region.spine() {
            for (squad, grid) in each_squad(squads).filter_map(|squad| Some((squad, self.grid(squad)?))) {
                rest ^= 1 << squad;
                March::new(start, step, radius).through(grid, |place| {
                    if overlaps(grid.row_at(place)) {
                        visit(grid.row_at(place));
                    }
                });
            }
        }
        self.near(state, rest, region.center, region.reach, |row| {
            if overlaps(row) {
                visit(row);
            }
        });
    }

    /// Adds a query's results to `out`. Its teams are indexed.
    pub(crate) fn query(&self, state: &State, query: &Query, number: u32, out: &mut Vec<Found>) {
        let (actors, center, first) = (&state.actors, query.position, out.len());
        let consider = |row: usize, out: &mut Vec<Found>| {
            let (mover, vitals) = (&actors.rows[row], &actors.vitals[row]);
            let hidden = || {
                query.flags.contains(QueryFlags::IN_SIGHT) && !self.in_sight(state, center, mover.position)
            };
            if mover.is_alive() && mover.id != query.ignore && !hidden() {
                let (actor, position, radius, distance) =
                    (mover.id, mover.position, mover.radius, mover.position.distance(center));
                out.push(Found {
                    actor,
                    user: vitals.user,
                    position,
                    distance,
                    radius,
                    archetype: vitals.archetype,
                    query: number,
                });
            }
        };
        let limit = match query.limit {
            0 if query.kind != QueryKind::NEAREST => usize::MAX,
            limit => limit.max(1) as usize,
        };
        if let Some(region) = query.region() {
            self.inside(state, self.roster.squads(query.teams), &region, |row| consider(row, out));
        } else {
            let range = if query.radius > 0.0 { query.radius } else { f32::MAX };
            for grid in each_squad(self.roster.squads(query.teams)).filter_map(|squad| self.grid(squad)) {
                let others = out.len();
                for radius in widening(grid, center, range) {
                    out.truncate(others);
                    grid.near_circle(center, radius, 0.0, |place| {
                        if actors.rows[grid.row_at(place)].position.distance(center) <= radius {
                            consider(grid.row_at(place), out);
                        }
                    });
                    if out.len() - others >= limit {
                        break;
                    }
                }
            }
        }
        // Distances are never negative, so their bits sort as they do.
        out[first..].sort_unstable_by_key(|found| (found.distance.to_bits(), found.actor));
        out.truncate(first.saturating_add(limit));
    }

    /// Where a cast stops. Its teams are indexed.
    pub(crate) fn cast(&self, state: &State, cast: &Cast) -> CastHit {
        let (actors, step) = (&state.actors, cast.to - cast.from);
        let solid = !cast.flags.contains(CastFlags::IGNORE_TERRAIN);
        let blocks = if cast.blocks.is_empty() { BlockFlags::SHOTS } else { cast.blocks };
        let obstacle =
            solid.then(|| self.first_obstacle(state, cast.from, step, cast.radius, blocks)).flatten();
        let mut first = Nearest::within(obstacle.map_or(1.0, |obstacle| obstacle.time));
        let march = March::new(cast.from, step, cast.radius);
        for grid in each_squad(self.roster.squads(cast.teams)).filter_map(|squad| self.grid(squad)) {
            march.limit.set(first.measure);
            march.through(grid, |place| {
                work::count(1);
                let (row, mover) = (grid.row_at(place), &actors.rows[grid.row_at(place)]);
                let time = sweep_circle(cast.from - mover.position, step, cast.radius + mover.radius);
                if let Some(time) = time.filter(|_| mover.is_alive() && mover.id != cast.ignore) {
                    first.offer(time, mover.id, row);
                    march.limit.set(first.measure);
                }
            });
        }
        let hit = CastHit {
            fraction: first.measure,
            position: cast.from + step * first.measure,
            ..CastHit::default()
        };
        match (first.row, obstacle) {
            (Some(row), _) => {
                let normal = heading(hit.position - actors.rows[row].position).unwrap_or(Vec2::X);
                CastHit {
                    kind: StruckKind::ACTOR,
                    normal,
                    actor: actors.rows[row].id,
                    user: actors.vitals[row].user,
                    ..hit
                }
            }
            (None, Some(Obstacle { normal, solid, .. })) => match solid {
                Some(Solid::Shape(row)) => {
                    let (terrain, user) = (state.terrain.rows[row].id, state.terrain.rows[row].user);
                    CastHit { kind: StruckKind::TERRAIN, normal, terrain, user, ..hit }
                }
                Some(Solid::Tile(cell)) => {
                    let (tile, tile_x, tile_y) = (state.tiles.kind(cell), cell.x, cell.y);
                    CastHit { kind: StruckKind::TILE, normal, tile, tile_x, tile_y, ..hit }
                }
                None => CastHit { kind: StruckKind::WALL, normal, ..hit },
            },
            (None, None) => CastHit { position: cast.to, ..hit },
        }
    }
}
