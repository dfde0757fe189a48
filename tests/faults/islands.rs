//! What happens in one place changes nothing in another.

use crate::*;

const FAR: Vec2 = vec2(50_000.0, 0.0);

/// The bits of some actors' positions and velocities.
fn bits(scene: &Scene, actors: &[ActorId]) -> Vec<[u32; 4]> {
    let of =
        |Actor { position, velocity, .. }| [position.x, position.y, velocity.x, velocity.y].map(f32::to_bits);
    actors.iter().map(|actor| of(scene.get(*actor))).collect()
}

#[test]
fn two_bodies_bounce_the_same_while_a_fast_pair_moves_far_away() {
    let [alone, watched] = [false, true].map(|has_pair| {
        let mut scene = stage();
        let balls = [(vec2(-40.0, 3.0), 200.0), (vec2(40.0, -3.0), -170.0)]
            .map(|(position, speed)| scene.throw("ball", position, Vec2::X * speed));
        for y in [0.0, 25.0].into_iter().filter(|_| has_pair) {
            scene.throw("puck", FAR + Vec2::Y * y, Vec2::X * 20_000.0);
        }
        scene.run(30);
        assert!(scene.get(balls[0]).velocity.x < 0.0, "they bounce");
        bits(&scene, &balls)
    });
    assert_eq!(alone, watched);
}

#[test]
fn a_far_heap_of_bodies_does_not_scatter_a_near_one() {
    let [alone, watched] = [0, 270].map(|heaped| {
        let (mut scene, mut dice) = (stage(), Dice::new(1));
        (0..heaped).for_each(|_| _ = scene.spawn("puck", FAR.x, 0.0));
        let bodies: Vec<ActorId> =
            (0..40).map(|_| scene.throw("puck", dice.point(5.0), Vec2::ZERO)).collect();
        scene.run(1);
        bits(&scene, &bodies)
    });
    assert!(alone == watched);
}

#[test]
fn actors_on_one_point_part_the_same_way_whoever_else_there_is() {
    for names in [["puck", "puck"], ["rat", "rat"], ["puck", "rat"]] {
        let [alone, watched] = [0u8, 5].map(|others| {
            let mut scene = stage();
            (0..others).for_each(|index| _ = scene.spawn("rat", FAR.x, 50.0 * f32::from(index)));
            let pair = names.map(|name| scene.spawn(name, 0.0, 0.0));
            scene.run(30);
            assert!(scene.at(pair[0]).distance(scene.at(pair[1])) > 19.0, "they part");
            bits(&scene, &pair)
        });
        assert_eq!(alone, watched, "{names:?}");
    }
}

#[test]
fn a_struck_body_meets_the_next_in_the_same_tick() {
    let mut scene = stage();
    let striker = scene.build("ball", Vec2::ZERO, RADIUS, 1000.0);
    scene.set_velocity(striker, vec2(3000.0, 0.0));
    // The striker alone can reach no further than 60, and the second one's edge is at 70.
    let [first, second] = [22.0, 80.0].map(|x| scene.spawn("ball", x, 0.0));
    scene.run(1);
    assert!(scene.at(first).x < scene.at(second).x && scene.get(second).velocity.x > 0.0);
}

#[test]
fn bodies_move_the_same_whatever_comes_and_goes_far_away() {
    let differs = |seed: &u32| {
        let [alone, watched] = [false, true].map(|is_busy| {
            let (mut dice, mut other) = (Dice::new(*seed), Dice::new(!*seed));
            let mut scene = stage_at(dice.pick(&[20, 60]), true);
            let (far, mut strangers, mut rocks) = (other.way() * other.pick(&[1e5, 4e5]), vec![], vec![]);
            for _ in (0..6).filter(|_| is_busy) {
                let (name, velocity) =
                    (other.pick(&["puck", "ball", "rat"]), other.way() * other.within(0.0, 2e4));
                strangers.push(scene.throw(name, far + other.point(60.0), velocity));
                rocks.push(scene.wall(far + other.point(200.0), vec2(30.0, 5.0)));
            }
            scene.tile("wall", [3, -4], [1, 8]);
            (0..5).for_each(|_| scene.fence(dice.point(150.0), dice.point(150.0), 8.0));
            let bodies: Vec<ActorId> = (0..dice.pick(&[2, 5, 9]))
                .map(|_| scene.throw(dice.pick(&["puck", "ball"]), dice.point(70.0), dice.point(600.0)))
                .collect();
            for _ in 0..4 {
                scene.run(4);
                scene.remove_actors(strangers.pop().as_slice()).unwrap();
                scene.remove_terrain(rocks.pop().as_slice()).unwrap();
            }
            bits(&scene, &bodies)
        });
        alone != watched
    };
    assert_eq!(seeds(40).filter(differs).collect::<Vec<_>>(), [0u32; 0]);
}
