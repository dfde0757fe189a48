//! Random play in a level goes the same way through saves, light rollbacks and replays.

use std::collections::BTreeSet;

use stockade::*;

use crate::dungeon::{dungeon, play};
use crate::host::stranger;

#[test]
fn random_play_in_a_level_is_the_same_in_a_new_world_after_light_rollbacks_and_in_its_replay() {
    let (mut seen, mut light) = (BTreeSet::new(), Vec::new());
    for seed in 0..6 {
        let [mut straight, mut saved, mut rolled] = [seed; 3].map(dungeon);
        rolled.start_recording(10).unwrap();
        for tick in 0..600 {
            if tick % 7 == 0 {
                let snapshot = saved.save(&[]).unwrap();
                saved = stranger();
                saved.restore(&snapshot).unwrap();
                rolled.save_light_into(&[], &mut light).unwrap();
                (0..3).for_each(|_| _ = play(&mut rolled, seed + 100));
                rolled.restore(&light).unwrap();
            }
            let events = play(&mut straight, seed);
            for other in [&mut saved, &mut rolled] {
                assert_eq!(
                    (play(other, seed), other.hash()),
                    (events.clone(), straight.hash()),
                    "{seed} {tick}"
                );
            }
            seen.extend(events.iter().map(|event| event.kind.0));
        }
        Replay::open(&rolled.save_recording().unwrap()).unwrap().verify().unwrap();
    }
    let of_levels = (EventKind::TILE_HIT.0..=EventKind::WOKE.0).chain([EventKind::ENCOUNTER_WON.0]);
    assert!(of_levels.into_iter().all(|kind| seen.contains(&kind)), "{seen:?}");
}
