//! The tiles of a replay, as the runs of them that change from each frame to the next.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use indicatif::ProgressBar;
use serde::Serialize;
use stockade::{DefId, Definition, Replay, Tile, World, WorldDef};

use super::film::put;
use crate::preview::role::Role;
use crate::report::Result;
use crate::source;

/// Once this many runs have changed, no later frame's are kept. A level has at most a million.
const MOST_RUNS: usize = 4_000_000;
/// The page keeps tiles in squares of this many a side, so no run crosses from one to the next.
const SQUARE: i32 = 64;

#[derive(Serialize)]
struct Kind {
    name: String,
    kind: Role,
}

#[derive(Default, Serialize)]
pub struct Tiles {
    kinds: Vec<Kind>,
    /// Base64 of zigzag varints. A run is the change in frame, column and row from the one before, then its
    /// length, and its kind counted from 1, or 0 for none.
    runs: String,
    /// The tick of the first frame whose changes were left out.
    stopped: Option<u64>,
}

impl Tiles {
    /// Plays the replay in a world of its own, since polling changes a world, and looks at it at each of `ticks`.
    pub fn of(replay: &Replay, ticks: &[u64], bar: &ProgressBar) -> Result<Self> {
        let (mut world, mut tiles) = (World::new(&WorldDef::default())?, Self::default());
        let (mut numbers, mut bytes) = (BTreeMap::from([(DefId::default(), 0)]), Vec::new());
        let (mut count, mut last) = (0, [0; 3]);
        world.set_event_mask(0);
        for (tick, frame) in ticks.iter().zip(0..) {
            bar.set_position(tick - ticks[0]);
            replay.seek(&mut world, *tick)?;
            let runs = changed_runs(&mut world);
            if count >= MOST_RUNS && !runs.is_empty() {
                tiles.stopped = Some(*tick);
                break;
            }
            count += runs.len();
            for ([x, y, length], kind) in runs {
                let number = *numbers.entry(kind).or_insert_with(|| {
                    tiles.kinds.push(Kind::of(&world, kind));
                    tiles.kinds.len() as i64
                });
                let here = [frame, x.into(), y.into()];
                put(
                    &mut bytes,
                    [here[0] - last[0], here[1] - last[1], here[2] - last[2], length.into(), number],
                );
                last = here;
            }
        }
        Ok(Self { runs: BASE64_STANDARD.encode(bytes), ..tiles })
    }
}

/// The column, row and length of each, and the kind that it now is.
fn changed_runs(world: &mut World) -> Vec<([i32; 3], DefId)> {
    let mut runs = Vec::<([i32; 3], DefId)>::new();
    world.poll_tiles(|Tile { x, y, kind, .. }| match runs.last_mut() {
        Some(([first, row, length], own))
            if (*first + *length, *row, *own) == (x, y, kind) && x % SQUARE != 0 =>
        {
            *length += 1;
        }
        _ => runs.push(([x, y, 1], kind)),
    });
    runs
}

impl Kind {
    fn of(world: &World, id: DefId) -> Self {
        let kind = match world.definition(id) {
            Ok(Definition::Tile(tile)) => Role::of_tile(&tile),
            _ => Role::Floor,
        };
        Self { name: source::name(world, id).to_owned(), kind }
    }
}
