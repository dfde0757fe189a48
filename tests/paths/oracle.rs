//! Random maps, against Dijkstra's algorithm over eight neighbours with no cutting of corners.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use stockade::random::Rng;

use crate::scene::*;

const SIDE: i32 = 44;

struct Map {
    picture: String,
    /// In plain tiles. A wall's is infinite.
    weights: Vec<f64>,
    open: Vec<(i32, i32)>,
}

/// A walled square of scattered walls, a few long ones, and perhaps mud.
fn map(rng: &mut Rng, has_mud: bool) -> Map {
    let share = rng.range(0.05, 0.35);
    let mut letters: Vec<char> =
        (0..SIDE * SIDE).map(|_| if rng.next_f64() < share { '#' } else { '.' }).collect();
    for stroke in 0..10 {
        let [x, y, length] = [(); 3].map(|()| (rng.next_u32() % SIDE as u32) as i32);
        for along in 0..length / 2 {
            let (x, y) = if stroke % 2 == 0 { ((x + along) % SIDE, y) } else { (x, (y + along) % SIDE) };
            letters[(y * SIDE + x) as usize] = if has_mud && stroke >= 4 { '~' } else { '#' };
        }
    }
    for (x, y) in (0..SIDE).flat_map(|along| [(along, 0), (0, along), (along, SIDE - 1), (SIDE - 1, along)]) {
        letters[(y * SIDE + x) as usize] = '#';
    }
    let picture: String = letters.chunks(SIDE as usize).flat_map(|row| row.iter().chain(&[' '])).collect();
    let weight = |letter: &char| [1.0, 4.0, f64::INFINITY][".~#".find(*letter).unwrap()];
    Map { open: cells(&picture, ".~"), weights: letters.iter().map(weight).collect(), picture }
}

impl Map {
    fn any(&self, rng: &mut Rng) -> (i32, i32) {
        self.open[rng.next_u32() as usize % self.open.len()]
    }

    /// The cost in tiles from each cell to the nearest of some.
    fn costs(&self, targets: &[(i32, i32)]) -> impl Fn((i32, i32)) -> f64 + use<> {
        let index = |(x, y): (i32, i32)| (y * SIDE + x) as usize;
        let mut costs = vec![f64::INFINITY; self.weights.len()];
        let mut heap: BinaryHeap<_> = targets.iter().map(|cell| Reverse((0u64, *cell))).collect();
        while let Some(Reverse((bits, (x, y)))) = heap.pop() {
            if costs[index((x, y))].is_finite() {
                continue;
            }
            costs[index((x, y))] = f64::from_bits(bits);
            for (dx, dy) in (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy))) {
                let weight = |dx: i32, dy: i32| self.weights[index((x + dx, y + dy))];
                if (weight(dx, dy) + weight(dx, 0) + weight(0, dy)).is_finite() {
                    let step = f64::from(dx).hypot(dy.into()) * (weight(0, 0) + weight(dx, dy)) / 2.0;
                    heap.push(Reverse(((f64::from_bits(bits) + step).to_bits(), (x + dx, y + dy))));
                }
            }
        }
        move |cell| costs[index(cell)]
    }

    /// The same walls as boxes, moved off the grid by some offset.
    fn as_boxes(&self, offset: Vec2) -> World {
        let mut world = empty(with_paths());
        let walls =
            cells(&self.picture, "#").into_iter().map(|(x, y)| block(tile(x, y) + offset, v(16.0, 16.0)));
        world.add_terrain(&walls.collect::<Vec<_>>(), &[]).unwrap();
        world
    }
}

fn middle((x, y): (i32, i32)) -> Vec2 {
    tile(x, y)
}

#[test]
fn a_route_costs_what_dijkstra_says_and_is_no_longer() {
    let (mut rng, mut counts) = (Rng::new(1), [0; 2]);
    for round in 0..12 {
        let map = map(&mut rng, round % 3 == 1);
        let world = if round % 3 == 2 { map.as_boxes(Vec2::ZERO) } else { level(&map.picture) };
        let to = map.any(&mut rng);
        let costs = map.costs(&[to]);
        for from in [(); 30].map(|()| map.any(&mut rng)) {
            let (asked, wanted) = (query(middle(from), middle(to)), costs(from));
            let (route, mut can) = (world.route(asked), false);
            world.can_reach(&[asked], |answer| can = answer).unwrap();
            assert_eq!([route.reached == 1, can], [wanted.is_finite(); 2], "{round}: {from:?} to {to:?}");
            counts[usize::from(can)] += 1;
            if can {
                assert!(
                    (f64::from(route.cost / TILE) - wanted).abs() < 0.01,
                    "{round}: {route:?} against {wanted}"
                );
                assert!(route.length <= route.cost + 0.01 && route.end == middle(to), "{round}: {route:?}");
            }
        }
    }
    assert!(counts[0] > 10 && counts[1] > 200, "{counts:?}");
}

#[test]
fn a_circle_can_sweep_along_every_leg_of_a_route() {
    let (mut rng, mut points, mut legs) = (Rng::new(2), Vec::new(), 0);
    for _ in 0..6 {
        let map = map(&mut rng, false);
        let world = level(&map.picture);
        let queries = [(); 20].map(|()| query(middle(map.any(&mut rng)), middle(map.any(&mut rng))));
        world.find_paths(&queries, &mut points).unwrap();
        for leg in points.windows(2).filter(|leg| leg[0].query == leg[1].query) {
            let (from, to) = (leg[0].position, leg[1].position);
            let cast = Cast { from, to, radius: 9.5, blocks: BlockFlags::WALKERS, ..Cast::default() };
            world.cast(&[cast], |hit| assert_eq!(hit.kind, StruckKind::NOTHING, "{leg:?}")).unwrap();
            assert!((leg[1].distance - leg[0].distance - from.distance(to)).abs() < 0.01);
            legs += 1;
        }
    }
    assert!(legs > 500, "{legs}");
}

#[test]
fn a_field_holds_the_cost_to_the_target_that_is_nearest_by_route() {
    let mut rng = Rng::new(3);
    for round in 0..8 {
        let map = map(&mut rng, round % 2 == 1);
        let (mut world, targets) = (level(&map.picture), [(); 3].map(|()| map.any(&mut rng)));
        let heroes = targets.map(|cell| world.put("hero", middle(cell)));
        // With a chaser, it is the field that this follows.
        if round >= 4 {
            world.put("rat", middle(map.any(&mut rng)));
            world.run(2);
        }
        let (nearest, each) = (map.costs(&targets), targets.map(|cell| map.costs(&[cell])));
        let points: Vec<Vec2> = map.open.iter().copied().map(middle).collect();
        for (cell, sample) in map.open.iter().zip(world.field(&points)) {
            assert_eq!(sample.kind == FlowKind::CUT_OFF, nearest(*cell).is_infinite(), "{round}: {cell:?}");
            if sample.kind != FlowKind::CUT_OFF {
                let owner = heroes.iter().position(|hero| *hero == sample.target).unwrap();
                let costs = [f64::from(sample.cost / TILE), each[owner](*cell)];
                assert!(
                    costs.iter().all(|cost| (cost - nearest(*cell)).abs() < 0.01),
                    "{round}: {cell:?} {sample:?}"
                );
            }
        }
    }
}

#[test]
fn a_lone_actor_walks_nearly_the_shortest_way_at_nearly_its_speed() {
    let (mut rng, mut walks) = (Rng::new(4), 0);
    for round in 0..16 {
        let map = map(&mut rng, false);
        let to = map.any(&mut rng);
        let costs = map.costs(&[to]);
        for from in [(); 3].map(|()| map.any(&mut rng)).into_iter().filter(|from| costs(*from).is_finite()) {
            let def = WorldDef { tick_rate: [60, 60, 30, 20][round % 4], ..with_paths() };
            let (mut world, best) = (level_with(def, &map.picture), costs(from) as f32 * TILE);
            world.put("hero", middle(to));
            let actor = world.put(if round % 4 == 1 { "knight" } else { "rat" }, middle(from));
            let trail = world.walk(actor, middle(to), 1.25 * best / SPEED + 2.0);
            assert!(length(&trail) <= 1.08 * best + TILE, "{round}: {} against {best}", length(&trail));
            walks += 1;
        }
    }
    assert!(walks > 30, "{walks}");
}

#[test]
fn a_lone_actor_finds_its_way_among_boxes_that_lie_off_the_grid() {
    let (mut rng, mut walks) = (Rng::new(5), 0);
    for round in 0..16 {
        let map = map(&mut rng, false);
        let offset = if round % 4 == 0 { v(16.0, 16.0) } else { v(rng.next_f32(), rng.next_f32()) * TILE };
        let (from, to) = (map.any(&mut rng), map.any(&mut rng));
        let (mut world, best) = (map.as_boxes(offset), map.costs(&[to])(from) as f32 * TILE);
        let (from, to) = (middle(from) + offset, middle(to) + offset);
        assert_eq!(world.route(query(from, to)).reached == 1, best.is_finite(), "{round}: {offset}");
        if best.is_finite() {
            world.put("hero", to);
            let rat = world.put("rat", from);
            let trail = world.walk(rat, to, 1.25 * best / SPEED + 2.0);
            assert!(length(&trail) <= 1.08 * best + TILE, "{round}: {} against {best}", length(&trail));
            walks += 1;
        }
    }
    assert!(walks > 10, "{walks}");
}
