//! The host's questions about the way from one point to another. They need no switch, and change nothing.

use std::sync::PoisonError;

use glam::Vec2;

use super::World;
use crate::base::check::{self, Scale};
use crate::base::{Result, limits};
use crate::model::rows::{FlowSample, MeasuredPath, PathFlags, PathQuery, PathWaypoint};
use crate::rules::lookup::charts::atlas::Atlas;
use crate::rules::lookup::charts::ground::Ground;
use crate::state::Manner;

fn check_circle(scale: Scale, radius: f32, flags: PathFlags) -> Result<()> {
    scale.length("radius", radius)?;
    check::bits("flags", flags.bits(), PathFlags::all().bits())
}

fn distances(points: &[Vec2]) -> impl Iterator<Item = f32> {
    let legs = points.windows(2).map(|leg| f64::from(leg[0].distance(leg[1])));
    let sums = [0.0].into_iter().chain(legs).scan(0.0, |sum, leg| {
        *sum += leg;
        Some(*sum)
    });
    sums.map(|sum| sum as f32)
}

impl World {
    /// The caches are held only for this long, since whoever is told the answer may ask a question of their own.
    fn chart<R>(&self, radius: f32, flags: PathFlags, ask: impl FnOnce(&mut Atlas, &Ground) -> R) -> R {
        let lookup = self.lookup(0);
        let ground = Ground::new(&self.state, &lookup, radius, Manner::from_bits_retain(flags.bits()));
        ask(&mut lookup.atlas(&self.state), &ground)
    }

    fn check_paths(&self, queries: &[PathQuery]) -> Result<()> {
        let scale = self.state.scale();
        check::rows(queries, |query| {
            scale.point("from", query.from)?;
            scale.point("to", query.to)?;
            check_circle(scale, query.radius, query.flags)
        })
    }

    fn check_points(&self, points: &[Vec2], radius: f32, flags: PathFlags) -> Result<()> {
        check_circle(self.state.scale(), radius, flags)?;
        check::rows(points, |point| self.state.scale().point("points", *point))
    }

    /// Finds a route, and leaves its waypoints in `points`.
    fn route(
        &self,
        &PathQuery { from, to, radius, flags, .. }: &PathQuery,
        points: &mut Vec<Vec2>,
    ) -> MeasuredPath {
        let way = self.chart(radius, flags, |atlas, ground| atlas.route(ground, [from, to], radius, points));
        MeasuredPath {
            end: points.last().copied().unwrap_or(from),
            length: distances(points).last().unwrap_or(0.0),
            cost: way.cost,
            reached: way.is_reached.into(),
            waypoints: points.len() as u32,
        }
    }

    /// Reports the route of each query, in order.
    pub fn measure_paths(&self, queries: &[PathQuery], report: impl FnMut(MeasuredPath)) -> Result<()> {
        self.check_paths(queries)?;
        self.spares
            .points
            .lend(|points| queries.iter().map(|query| self.route(query, points)).for_each(report));
        Ok(())
    }

    /// Lists the waypoints of each query's route into `found`, which is cleared first.
    pub fn find_paths(&self, queries: &[PathQuery], found: &mut Vec<PathWaypoint>) -> Result<()> {
        self.check_paths(queries)?;
        found.clear();
        self.spares.points.lend(|points| {
            (0..).zip(queries).try_for_each(|(query, asked)| {
                self.route(asked, points);
                let waypoint = |(&position, distance)| PathWaypoint { position, distance, query };
                found.extend(points.iter().zip(distances(points)).map(waypoint));
                check::limit("waypoints", found.len(), 16 * limits::MAX_ROWS).inspect_err(|_| found.clear())
            })
        })
    }

    /// Reports, for each query in order, whether its circle can get to touch its `to`. It costs far less than a route.
    pub fn can_reach(&self, queries: &[PathQuery], report: impl FnMut(bool)) -> Result<()> {
        let ask = |&PathQuery { from, to, radius, flags, .. }: &PathQuery| {
            self.chart(radius, flags, |atlas, ground| atlas.can_reach(ground, [from, to], radius))
        };
        self.check_paths(queries).map(|()| queries.iter().map(ask).for_each(report))
    }

    /// Reports, for each point in order, the nearest at which a circle is clear of terrain and walls. With none in the
    /// reach of paths, it is the point itself.
    pub fn nearest_free(
        &self,
        points: &[Vec2],
        radius: f32,
        flags: PathFlags,
        report: impl FnMut(Vec2),
    ) -> Result<()> {
        let ask = |point: &Vec2| {
            self.chart(radius, flags, |atlas, ground| atlas.nearest_free(ground, *point, radius))
                .unwrap_or(*point)
        };
        self.check_points(points, radius, flags).map(|()| points.iter().map(ask).for_each(report))
    }

    /// Reports, for each point in order, the field that leads a circle to the nearest living actor of a set of teams.
    /// It is the one that actors follow, or if none does, one that is built for this call.
    pub fn read_flow(
        &self,
        points: &[Vec2],
        teams: u32,
        radius: f32,
        flags: PathFlags,
        report: impl FnMut(FlowSample),
    ) -> Result<()> {
        check::that(
            teams != 0,
            "teams",
            "is empty: expected bit `1 << team` for each team that it leads to",
        )?;
        self.check_points(points, radius, flags)?;
        self.spares.samples.lend(|samples| {
            {
                let (lookup, mut guide) =
                    (self.lookup(0), self.workspace.guide.lock().unwrap_or_else(PoisonError::into_inner));
                let ground =
                    Ground::new(&self.state, &lookup, radius, Manner::from_bits_retain(flags.bits()));
                guide.read(&ground, (teams, radius), points, &mut |sample| samples.push(sample));
            }
            samples.iter().copied().for_each(report);
        });
        Ok(())
    }
}
