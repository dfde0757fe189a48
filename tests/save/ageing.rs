//! Worlds that are older than a test can play, made by forging a snapshot's counters.

use stockade::*;

use crate::file::File;
use crate::host::*;

fn aged(world: &World, forge: impl FnOnce(&mut File)) -> World {
    let (mut file, mut old) = (File::parse(&world.save(&[]).unwrap()), stranger());
    forge(&mut file);
    old.restore(&file.sealed()).unwrap();
    old
}

#[test]
fn a_slot_that_runs_out_of_generations_never_gives_an_id_again() {
    let mut world = empty_world(0);
    let first = spawn(&mut world, "puppet", 0.0, 0.0);
    world.remove_actors(&[first]).unwrap();
    let mut world = aged(&world, |file| file.table(b"ASLT").put(0, u32::MAX - 3));
    let mut given = vec![first];
    for _ in 0..5 {
        let id = spawn(&mut world, "puppet", 0.0, 0.0);
        assert!(given.iter().all(|old| world.actor(*old).is_err()), "{id:?} was given before");
        given.push(id);
        world.remove_actors(&[id]).unwrap();
        world.restore(&world.save(&[]).unwrap()).unwrap();
    }
}

#[test]
fn a_fight_across_the_2_to_the_32nd_tick_is_the_fight_at_tick_0() {
    const START: u32 = u32::MAX - 50;
    let young = empty_world(3);
    let old =
        aged(&young, |file| [b"TICK", b"GLOB"].into_iter().for_each(|tag| file.single(tag, 8).put(0, START)));
    let [young, old] = [(young, 0), (old, u64::from(START))].map(|(mut world, start)| {
        world.start_encounter(world.find(DefKind::ENCOUNTER, "fight").unwrap()).unwrap();
        (0..150).for_each(|_| world.step().unwrap());
        let events = world.poll_events().map(|event| Event { tick: event.tick - start, ..event });
        (events.collect::<Vec<Event>>(), drawn(&world))
    });
    assert!(young.0.len() > 100 && young == old);
}
