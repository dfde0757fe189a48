//! Whom a weapon aims at. Emitters, the host's shots, homing, ricochets and the autopilot all ask here.

use glam::Vec2;

use super::actors::{Nearest, widening};
use super::roster::each_squad;
use super::{Candidate, Lookup};
use crate::base::math::vector::{capped, greater, lesser};
use crate::base::random::Rng;
use crate::base::{ActorId, DefId, DefKind, work};
use crate::model::defs::{
    ActorFlags, AreaFlags, BlockFlags, Fields, ProjectileDef, ProjectileFlags, RuleFlags,
};
use crate::model::rows::Shot;
use crate::state::{Mover, Projectile, State};

/// The lines to this many of the nearest are all tried. Of the rest, only the nearest in each of `SECTORS`
/// directions is, since what hides it mostly hides those behind it. That bounds the cost of a hidden horde.
const NEAREST: usize = 64;
const SECTORS: usize = 256;

/// What a weapon needs of a target. Its distances are to the target's edge.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hunt {
    from: Vec2,
    teams: u32,
    source: ActorId,
    /// It takes none that is further.
    range: f32,
    bosses_first: bool,
    /// Whether it deals hits at all. A summons and a heal don't.
    harms: bool,
    /// Armour of this much makes its hits pointless.
    punch: f32,
    /// How far a shot gets.
    carry: f32,
    speed: f32,
    /// The seconds that it can still hit for once it is there.
    linger: f32,
    /// The radius of a shot, if terrain stops it.
    width: Option<f32>,
}

impl Hunt {
    /// That of a weapon that reaches anywhere at once.
    pub(crate) fn new(from: Vec2, teams: u32, source: ActorId) -> Self {
        let [range, punch, carry, speed] = [f32::MAX; 4];
        let (bosses_first, harms, linger, width) = (false, true, 0.0, None);
        Self { from, teams, source, range, bosses_first, harms, punch, carry, speed, linger, width }
    }

    /// That of a fighter who goes for bosses first, with shots of some radius, and waits out anyone's frames.
    pub(crate) fn patient(from: Vec2, teams: u32, source: ActorId, width: f32) -> Self {
        Self { bosses_first: true, linger: f32::MAX, width: Some(width), ..Self::new(from, teams, source) }
    }

    /// The same as far as `range`, and perhaps for bosses first.
    pub(crate) fn within(self, range: f32, bosses_first: bool) -> Self {
        Self { range, bosses_first, ..self }
    }

    /// The same for a shot that starts on its target.
    pub(crate) fn on_target(self) -> Self {
        Self { carry: f32::MAX, speed: f32::MAX, width: None, ..self }
    }

    /// The same for a volley whose shots start `offset` along their way.
    pub(crate) fn for_volley(self, state: &State, shot: &Shot, offset: f32) -> Self {
        let (tables, fields) = (&state.catalog.tables, shot.fields);
        match shot.weapon.kind() {
            DefKind::PROJECTILE => {
                let def = &tables.projectiles[shot.weapon];
                let lifetime = fields.pick(Fields::LIFETIME, shot.lifetime, def.lifetime);
                let numbers = Projectile {
                    speed: fields.pick(Fields::SPEED, shot.speed, def.speed),
                    radius: fields.pick(Fields::RADIUS, shot.radius, def.radius),
                    damage: fields.pick(Fields::DAMAGE, shot.damage, def.damage),
                    range: if def.range > 0.0 { def.range } else { f32::MAX },
                    ..Projectile::default()
                };
                let hunt =
                    self.for_flight(state, &numbers, def, if lifetime > 0.0 { lifetime } else { f32::MAX });
                Self { carry: hunt.carry + offset, ..hunt }
            }
            DefKind::AREA if !tables.areas[shot.weapon].flags.contains(AreaFlags::HEALS) => {
                let def = &tables.areas[shot.weapon];
                let damage = fields.pick(Fields::DAMAGE, shot.damage, def.damage);
                let moves = def.flags.contains(AreaFlags::ATTACHED);
                let reach = fields.pick(Fields::RADIUS, shot.radius, def.radius);
                Self {
                    punch: punch(state, damage, def.effect),
                    carry: reach + if moves { 0.0 } else { offset },
                    linger: def.delay + fields.pick(Fields::LIFETIME, shot.lifetime, def.lifetime),
                    width: def.flags.contains(AreaFlags::BLOCKED_BY_COVER).then_some(0.0),
                    ..self
                }
            }
            _ => Self { harms: false, ..self },
        }
    }

    /// That of a projectile in flight.
    pub(crate) fn of(state: &State, shot: &Projectile, def: &ProjectileDef) -> Self {
        let hunt = Self::new(shot.position, state.hurts(shot.team), shot.blame.source);
        let left = (shot.ends_at.saturating_sub(state.now()) as f32 + 1.0) * state.dt();
        Self { range: def.seek_range, ..hunt.for_flight(state, shot, def, left) }
    }

    fn for_flight(self, state: &State, shot: &Projectile, def: &ProjectileDef, seconds: f32) -> Self {
        let blast = (!def.impact_area.is_null()).then(|| &state.catalog.tables.areas[def.impact_area]);
        let own = punch(state, shot.damage, def.effect);
        let punch = match blast.map(|area| punch(state, area.damage, area.effect)) {
            Some(blast) if shot.damage == 0.0 => blast,
            blast => greater(own, blast.unwrap_or(0.0)),
        };
        if def.orbit_radius > 0.0 {
            return Self {
                punch,
                carry: state.widened(state.actions.power, def.orbit_radius) + shot.radius,
                linger: seconds,
                ..self
            };
        }
        let flown = match def.acceleration {
            0.0 => shot.speed * seconds,
            gain if gain > 0.0 => f32::MAX,
            loss => {
                let seconds = lesser(seconds, shot.speed / -loss);
                (shot.speed + 0.5 * loss * seconds) * seconds
            }
        };
        Self {
            punch,
            carry: lesser(shot.range, flown) + shot.radius,
            speed: shot.speed,
            width: (!def.flags.contains(ProjectileFlags::IGNORE_TERRAIN)).then_some(shot.radius),
            ..self
        }
    }

    #[inline]
    fn gap(&self, mover: &Mover) -> f32 {
        mover.position.distance(self.from) - mover.radius
    }

    /// Whether it can hurt the actor in a row, whose frames of invulnerability must be over when the shot lands.
    #[inline]
    pub(crate) fn can_hurt(&self, state: &State, row: usize) -> bool {
        let mover = &state.actors.rows[row];
        let is_open_in_time = || {
            let seconds = self.linger + greater(self.gap(mover), 0.0) / greater(self.speed, 1e-9);
            let ticks = greater(seconds * state.settings.tick_rate as f32, 1.0) as u64;
            state.status(row).is_none_or(|status| status.shielded_until.saturating_sub(state.now()) <= ticks)
        };
        mover.is_alive()
            && mover.id != self.source
            && self.teams >> mover.team & 1 != 0
            && (!self.harms
                || mover.is_exposed()
                || (!mover.is(ActorFlags::INVULNERABLE) && is_open_in_time()))
    }

    #[inline]
    fn takes(&self, state: &State, row: usize) -> bool {
        work::count(1);
        self.gap(&state.actors.rows[row]) <= self.range && self.can_hurt(state, row)
    }

    /// Whether a shot would get as far as the actor in a row, and do something there.
    fn would_tell(&self, state: &State, row: usize) -> bool {
        let vitals = &state.actors.vitals[row];
        let dents = self.punch == f32::MAX || (self.punch > vitals.armor && vitals.damage_taken > 0.0);
        dents && self.gap(&state.actors.rows[row]) <= self.carry
    }

    /// Whether no terrain is in the way of a shot at an actor.
    pub(crate) fn has_line(&self, state: &State, lookup: &Lookup, mover: &Mover) -> bool {
        let Some(width) = self.width else { return true };
        let offset = mover.position - self.from;
        // An area's cover goes by centres.
        let step = if width > 0.0 { offset - capped(offset, mover.radius + width) } else { offset };
        let is_open = |blocks| lookup.first_solid(state, self.from, step, width, blocks).is_none();
        let is_source_aloft = || {
            let source = state.actors.find(self.source).map(|row| &state.actors.rows[row]);
            source.is_some_and(|source| source.position == self.from && lookup.is_aloft(state, source))
        };
        !lookup.may_block(state, BlockFlags::SHOTS)
            || is_open(BlockFlags::SHOTS)
            || ((lookup.is_aloft(state, mover) || is_source_aloft()) && is_open(BlockFlags::FLYERS))
    }

    pub(crate) fn reaches(&self, state: &State, lookup: &Lookup, row: usize) -> bool {
        self.would_tell(state, row) && self.has_line(state, lookup, &state.actors.rows[row])
    }
}

/// The armour that makes a hit pointless. None does for a burn, an effect alone, or a hit that the host judges.
fn punch(state: &State, damage: f32, effect: DefId) -> f32 {
    let is_dealt = !state.catalog.rules().flags.contains(RuleFlags::REPORT_ONLY);
    let burns = !effect.is_null() && state.catalog.tables.effects[effect].burn > 0.0;
    if is_dealt && !burns && damage > 0.0 { damage } else { f32::MAX }
}

/// A number for each narrow wedge of directions, with no trigonometry.
fn sector(offset: Vec2) -> usize {
    let slope = offset.x / greater(offset.abs().element_sum(), 1e-30);
    let quarters = if offset.y < 0.0 { 3.0 + slope } else { 1.0 - slope };
    (quarters * (SECTORS / 4) as f32) as usize % SECTORS
}

impl Lookup {
    /// Whether an actor is a flyer over terrain that shots may rise above.
    pub(crate) fn is_aloft(&self, state: &State, mover: &Mover) -> bool {
        state.catalog.rules().flags.contains(RuleFlags::SHOTS_REACH_FLYERS)
            && mover.is(ActorFlags::FLYER)
            && !self.is_free(state, mover.position, mover.radius, BlockFlags::SHOTS)
    }

    /// The row of the nearest actor in range that a weapon can hurt and reach, or else only hurt. `accept` may
    /// rule more out.
    pub(crate) fn target(
        &mut self,
        state: &State,
        hunt: &Hunt,
        accept: impl Fn(&Mover) -> bool,
    ) -> Option<usize> {
        let takes = |row: usize| hunt.takes(state, row) && accept(&state.actors.rows[row]);
        let boss = |lookup: &Self, must_reach: bool| {
            let mut best = Nearest::within(f32::MAX);
            for row in lookup.roster.bosses.iter().map(|row| *row as usize).filter(|_| hunt.bosses_first) {
                if takes(row) && (!must_reach || hunt.reaches(state, lookup, row)) {
                    let mover = &state.actors.rows[row];
                    best.offer(mover.position.distance_squared(hunt.from), mover.id, row);
                }
            }
            best.row
        };
        if let Some(row) = boss(self, true) {
            return Some(row);
        }
        let nearest = self.nearest(state, hunt.teams, hunt.from, hunt.range, takes)?;
        let squads = self.roster.squads(hunt.teams);
        let is_alone =
            squads.is_power_of_two() && self.roster.members[squads.trailing_zeros() as usize].len() == 1;
        if is_alone || hunt.reaches(state, self, nearest) {
            return Some(nearest);
        }
        self.nearest_in_reach(state, hunt, &takes).or_else(|| boss(self, false)).or(Some(nearest))
    }

    /// Lists the rows of up to `most` different actors in range that a weapon can hurt: the nearest, or with a
    /// generator, any. Those that it can't reach are listed only if it can reach none.
    #[inline(never)]
    pub(crate) fn targets(
        &mut self,
        state: &State,
        (hunt, most): (&Hunt, usize),
        mut rng: Option<&mut Rng>,
        found: &mut Vec<u64>,
    ) {
        let (movers, squads, is_random) = (&state.actors.rows, self.roster.squads(hunt.teams), rng.is_some());
        self.expect_search(state, squads);
        let mut taken = 0;
        for ring in self.rings(hunt, hunt.range).filter(|ring| !is_random || *ring == f32::INFINITY) {
            found.clear();
            let mut offer = |row: usize| {
                let squared = movers[row].position.distance_squared(hunt.from);
                if squared <= ring * ring && hunt.takes(state, row) {
                    found.push(u64::from(if is_random { 0 } else { squared.to_bits() }) << 32 | row as u64);
                }
            };
            match lesser(ring, hunt.range) {
                radius if radius < 4.0 * state.scale().max_coordinate() => {
                    self.near(state, squads, hunt.from, radius, offer)
                }
                // The roster has them in order, which spares a sort by row.
                _ => {
                    for row in each_squad(squads).flat_map(|squad| &self.roster.members[squad]) {
                        offer(*row as usize);
                    }
                }
            }
            if found.len() < most && ring < f32::INFINITY {
                continue;
            }
            found.sort_unstable();
            taken = 0;
            for next in 0..found.len().min(most + NEAREST + SECTORS) {
                if taken == most {
                    break;
                }
                if let Some(rng) = &mut rng {
                    let drawn = rng.int(next as i32, found.len() as i32 - 1);
                    found.swap(next, drawn as usize);
                }
                if hunt.reaches(state, self, found[next] as u32 as usize) {
                    found.swap(taken, next);
                    taken += 1;
                }
            }
            if taken == most || found.len() >= most + NEAREST + SECTORS {
                break;
            }
        }
        found.truncate(if taken > 0 { taken } else { most });
        found.iter_mut().for_each(|rank| *rank &= 0xffff_ffff);
    }

    /// The radii of ever wider circles in which to look for the nearest. The last is infinite.
    fn rings(&self, hunt: &Hunt, range: f32) -> impl Iterator<Item = f32> {
        let grids = each_squad(self.roster.squads(hunt.teams)).filter_map(|squad| self.grid(squad));
        let (from, largest) = (hunt.from, grids.max_by_key(|grid| grid.len()));
        let radii = largest.into_iter().flat_map(move |grid| widening(grid, from, range));
        radii.take_while(move |radius| 2.0 * radius < range).chain([f32::INFINITY])
    }

    #[inline(never)]
    fn nearest_in_reach(
        &mut self,
        state: &State,
        hunt: &Hunt,
        takes: &dyn Fn(usize) -> bool,
    ) -> Option<usize> {
        let (movers, mut found) = (&state.actors.rows, std::mem::take(&mut self.candidates));
        let (squads, mut looked, mut tried) = (self.roster.squads(hunt.teams), 0, 0);
        let reach = lesser(lesser(hunt.range, hunt.carry), 4.0 * state.scale().max_coordinate());
        let mut rings = self.rings(hunt, reach);
        let row = loop {
            // Once all of the nearest are hidden, or none of them would be hurt, the rest are taken at once.
            let is_hopeful = tried < NEAREST && (tried > 0 || looked < NEAREST);
            let ring = rings.next().filter(|_| is_hopeful).unwrap_or(f32::INFINITY);
            found.clear();
            self.near(state, squads, hunt.from, lesser(ring, reach), |row| {
                looked += 1;
                if hunt.would_tell(state, row) && takes(row) {
                    let squared = movers[row].position.distance_squared(hunt.from);
                    found.extend((squared <= ring * ring).then_some((
                        squared.to_bits(),
                        movers[row].id,
                        row as u32,
                    )));
                }
            });
            if found.len() > NEAREST + SECTORS {
                found.select_nth_unstable(NEAREST);
                let mut fronts: [Option<Candidate>; SECTORS] = [None; SECTORS];
                for candidate in found.drain(NEAREST..) {
                    let front = &mut fronts[sector(movers[candidate.2 as usize].position - hunt.from)];
                    *front = Some(front.map_or(candidate, |front| front.min(candidate)));
                }
                found.extend(fronts.into_iter().flatten());
            }
            found.sort_unstable();
            found.truncate(if ring < f32::INFINITY { NEAREST } else { usize::MAX });
            let mut rows = found.iter().skip(tried).map(|candidate| candidate.2 as usize);
            let row = rows.find(|row| hunt.has_line(state, self, &movers[*row]));
            if row.is_some() || ring == f32::INFINITY {
                break row;
            }
            tried = found.len();
        };
        drop(rings);
        self.candidates = found;
        row
    }
}
