//! Random maps of tiles and shapes, against a brute force in `f64` that tries every one.

use glam::{DVec2, dvec2};
use stockade::random::Rng;

use super::*;

const KINDS: [(&str, u32); 5] = [("wall", 15), ("pit", 1), ("grass", 8), ("window", 7), ("net", 2)];
/// The cells run from this, so that the map lies over the corners of four chunks.
const FIRST: i32 = -12;
const SIDE: i32 = 24;

/// A box, with its corners rounded by `round`. With no half-size it is a circle.
#[derive(Clone, Copy)]
struct Thing {
    center: DVec2,
    axis: DVec2,
    half: DVec2,
    round: f64,
    blocks: u32,
}

impl Thing {
    fn distance(&self, point: DVec2) -> f64 {
        let offset = point - self.center;
        let out = dvec2(self.axis.dot(offset), self.axis.perp_dot(offset)).abs() - self.half;
        out.max(DVec2::ZERO).length() + out.max_element().min(0.0) - self.round
    }

    /// When a moving point first comes within `reach`. Its distance has one minimum, since the shape is convex.
    fn entry(&self, from: DVec2, to: DVec2, reach: f64) -> Option<f64> {
        let along = ((self.center - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
        if from.lerp(to, along).distance(self.center) > self.half.length() + self.round + reach {
            return None;
        }
        let (at, mut low, mut high) = (|time| self.distance(from.lerp(to, time)), 0.0, 1.0);
        for _ in 0..45 {
            let third = (high - low) / 3.0;
            if at(low + third) < at(high - third) { high -= third } else { low += third }
        }
        low = 0.0;
        (at(high) <= reach).then(|| {
            for _ in 0..30 {
                let middle = (low + high) / 2.0;
                if at(middle) <= reach { high = middle } else { low = middle }
            }
            high
        })
    }
}

struct Map {
    world: World,
    things: Vec<Thing>,
    rng: Rng,
    bounds: [Vec2; 2],
}

impl Map {
    fn new(seed: u32, shapes: usize) -> Self {
        let (mut rng, mut world, mut things) = (Rng::new(seed), world_with(r#""pools": {}"#), Vec::new());
        let tile_size = [v(32.0, 32.0), v(16.0, 40.0), v(27.3, 27.3)][seed as usize % 3];
        let origin = [Vec2::ZERO, v(-1000.5, 333.25)][seed as usize % 2];
        let grid = world.define("grid", LevelDef { tile_size, origin, ..LevelDef::new(1.0) }).unwrap();
        world.load_level(grid).unwrap();
        let (size, density) = (tile_size.as_dvec2(), rng.range(0.05, 0.35));
        for (x, y) in (0..SIDE * SIDE).map(|index| (FIRST + index % SIDE, FIRST + index / SIDE)) {
            let is_rim = [x, y].iter().any(|at| [FIRST, FIRST + SIDE - 1].contains(at));
            if is_rim || rng.next_f64() < density {
                let (kind, blocks) =
                    KINDS[if is_rim { 0 } else { (rng.next_u32() as usize % 8).saturating_sub(3) }];
                world.fill(kind, [x, y], [1, 1]);
                let center = origin.as_dvec2() + (dvec2(x.into(), y.into()) + 0.5) * size;
                things.push(Thing { center, axis: DVec2::X, half: size / 2.0, round: 0.0, blocks });
            }
        }
        let bounds = [FIRST, FIRST + SIDE].map(|cell| origin + tile_size * cell as f32);
        let mut map = Self { world, things, rng, bounds };
        for index in 0..shapes {
            let (position, angle, blocks) = (map.point(), map.draw(0.0, 7.0), 1 + map.rng.next_u32() % 15);
            let half_size = v(map.draw(2.0, [12.0, 30.0, 300.0][index % 3]), map.draw(1.0, 12.0));
            let (shape, is_round) = (ShapeKind(u32::from(index % 4 > 0)), index % 4 == 0);
            let (radius, flags) = (half_size.y, BlockFlags::from_bits_retain(blocks));
            let row = Terrain { shape, angle, radius, blocks: flags, ..block(position, half_size) };
            map.world.add_terrain(&[row], &[]).unwrap();
            let (half, round) =
                if is_round { (DVec2::ZERO, radius.into()) } else { (half_size.as_dvec2(), 0.0) };
            let (center, axis) = (position.as_dvec2(), DVec2::from_angle(angle.into()));
            map.things.push(Thing { center, axis, half, round, blocks });
        }
        map
    }

    fn draw(&mut self, low: f32, high: f32) -> f32 {
        self.rng.range(low.into(), high.into()) as f32
    }

    fn point(&mut self) -> Vec2 {
        let [low, high] = self.bounds;
        v(self.draw(low.x, high.x), self.draw(low.y, high.y))
    }

    fn blocking(&self, blocks: BlockFlags) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.blocks & blocks.bits() != 0)
    }

    fn clearance(&self, point: Vec2, blocks: BlockFlags) -> f32 {
        self.blocking(blocks).map(|thing| thing.distance(point.as_dvec2())).fold(f64::MAX, f64::min) as f32
    }

    fn free_point(&mut self, radius: f32, blocks: BlockFlags) -> Vec2 {
        loop {
            let point = self.point();
            if self.clearance(point, blocks) > radius + 0.1 {
                return point;
            }
        }
    }

    /// The least and the most that a circle gets along a line, if rounding has it 0.01 larger or smaller.
    fn reach(&self, from: Vec2, to: Vec2, radius: f32, blocks: BlockFlags) -> [f32; 2] {
        [0.01, -0.01].map(|rounding| {
            let entry =
                |thing: &Thing| thing.entry(from.as_dvec2(), to.as_dvec2(), f64::from(radius) + rounding);
            self.blocking(blocks).filter_map(entry).fold(1.0, f64::min) as f32 * from.distance(to)
        })
    }
}

#[test]
fn a_cast_stops_where_brute_force_stops_it_and_sight_agrees() {
    let mut outcomes = [0; 2];
    for seed in 0..18 {
        let mut map = Map::new(seed, [0, 6, 60][seed as usize / 6]);
        for round in 0..150 {
            let (radius, blocks) =
                ([0.0, 0.0, 3.0, 11.0][round % 4], BlockFlags::from_bits_retain(1 << (round % 7 % 4)));
            let from = map.free_point(radius, blocks);
            let mut to = from + (map.point() - from) * [0.1, 1.0, 30.0][round % 3];
            to.y = if round % 11 == 0 { from.y } else { to.y };
            let ([least, most], length) = (map.reach(from, to, radius, blocks), from.distance(to));
            let hit = cast(&map.world, Cast { from, to, radius, blocks, ..Cast::default() });
            let got = hit.fraction * length;
            assert!(
                least - 0.01 <= got && got <= most + 0.01,
                "seed {seed}, round {round}: {least} {got} {most}"
            );
            if hit.kind != StruckKind::NOTHING {
                let away = map.clearance(hit.position + hit.normal * 0.05, blocks) - radius;
                assert!(
                    (hit.normal.length() - 1.0).abs() < 1e-4
                        && hit.normal.dot(to - from) < 0.0
                        && away > -0.01
                );
            }
            if radius == 0.0 && blocks == BlockFlags::SIGHT && (least == length || most < length) {
                assert_eq!(sees(&map.world, from, to), least == length);
            }
            outcomes[usize::from(hit.kind == StruckKind::NOTHING)] += 1;
        }
    }
    assert!(outcomes.iter().all(|count| *count > 400), "{outcomes:?}");
}

#[test]
fn a_shot_ends_where_brute_force_ends_it_at_any_speed() {
    for seed in 0..12 {
        let mut map = Map::new(seed, [0, 5, 50][seed as usize % 3]);
        let (weapon, fields) = (map.world.id(DefKind::PROJECTILE, "bolt"), Fields::SPEED | Fields::LIFETIME);
        let shots: Vec<Shot> = (0..100)
            .map(|user| {
                let (position, direction) =
                    (map.free_point(2.0, BlockFlags::SHOTS), Vec2::from_angle(map.draw(0.0, 7.0)));
                let speed = [400.0, 3000.0, 90_000.0][user as usize % 3];
                Shot { weapon, position, direction, user, fields, speed, lifetime: 9.0, ..Shot::default() }
            })
            .collect();
        map.world.fire_projectiles(&shots).unwrap();
        let ends = of_kind(&map.world.run(200), EventKind::PROJECTILE_ENDED);
        assert_eq!(ends.len(), 100);
        for end in ends {
            let Shot { position, direction, .. } = shots[end.weapon_user as usize];
            let [least, most] = map.reach(position, position + direction * 2000.0, 2.0, BlockFlags::SHOTS);
            let got = end.position.distance(position);
            assert!(least - 0.05 <= got && got <= most + 0.05, "seed {seed}: {least} {got} {most}");
        }
    }
}

#[test]
fn an_actor_moves_freely_where_brute_force_finds_nothing_and_never_gets_into_or_through_what_blocks_it() {
    let (mut free, mut stopped) = (0, 0);
    for seed in 0..24 {
        let mut map = Map::new(seed, [0, 12][seed as usize / 12]);
        for round in 0..8 {
            let (motion, flies) = (MotionKind(round % 2), round / 2 == 3);
            let (flags, gait) = if flies {
                (ActorFlags::FLYER, BlockFlags::FLYERS)
            } else {
                (ActorFlags::empty(), BlockFlags::WALKERS)
            };
            let (radius, bounce) = (map.draw(4.0, 14.0), if round == 3 { 0.5 } else { 0.0 });
            let def = ActorDef {
                motion,
                flags,
                radius,
                bounce,
                agility: 60.0,
                speed: 5000.0,
                ..ActorDef::new(1.0)
            };
            map.world.define("walker", def).unwrap();
            let mut before = map.free_point(radius, gait);
            let (actor, mut velocity) = (map.world.put("walker", before), Vec2::ZERO);
            for tick in 0..60 {
                if tick % 12 == 0 {
                    velocity = Vec2::from_angle(map.draw(0.0, 7.0))
                        * [150.0, 400.0, 2500.0][(seed + tick) as usize % 3];
                    map.world.drive(actor, velocity);
                }
                map.world.step().unwrap();
                let (after, wanted) = (map.world.at(actor), before + velocity / 60.0);
                let context = format!("seed {seed}, round {round}, tick {tick}: {before} to {after}");
                let margin = if bounce > 0.0 { velocity.length() / 60.0 + 2.0 } else { 0.1 };
                if map.reach(before, wanted, radius + margin, gait)[0] == before.distance(wanted) {
                    assert!(after.distance(wanted) < 0.01, "{context}");
                    free += 1;
                } else {
                    stopped += 1;
                }
                assert!(
                    map.clearance(after, gait) > if bounce > 0.0 { 0.5 } else { 0.89 } * radius,
                    "{context}"
                );
                // A slide may cut a corner, so only a short step must have a clear line.
                if before.distance(after) < 2.0 * radius && before != after {
                    assert_eq!(map.reach(before, after, 0.0, gait)[1], before.distance(after), "{context}");
                }
                assert!(after.cmpgt(map.bounds[0]).all() && after.cmplt(map.bounds[1]).all(), "{context}");
                before = after;
            }
            map.world.remove_actors(&[actor]).unwrap();
        }
    }
    assert!(free > 2000 && stopped > 2000, "{free} {stopped}");
}

#[test]
fn a_horde_that_presses_on_walls_stays_out_of_them() {
    for seed in 0..4 {
        let mut map = Map::new(seed, [0, 40, 0, 120][seed as usize]);
        let steering = Steering { kind: SteeringKind::GO_TO, vector: map.point(), ..Steering::default() };
        map.world.define("rat", ActorDef { radius: 6.0, steering, ..ActorDef::new(1.0) }).unwrap();
        // Few rats among much terrain are looked at one by one, and many by the terrain.
        for _ in 0..[300, 300, 300, 20][seed as usize] {
            let spot = map.free_point(6.0, BlockFlags::WALKERS);
            map.world.put("rat", spot);
        }
        for _ in 0..8 {
            map.world.run(25);
            for rat in map.world.enemies() {
                assert!(
                    map.clearance(rat.position, BlockFlags::WALKERS) > 5.3,
                    "seed {seed}: {}",
                    rat.position
                );
            }
        }
    }
}
