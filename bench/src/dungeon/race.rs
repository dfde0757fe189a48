//! Plays `dungeon` in both engines by turns, with `horde` for a yardstick, and judges their crowds.

use rapier2d::math::Vector;
use serde::Serialize;

use super::detour::Detour;
use super::grid::cell_at;
use super::progress::{Progress, Watch};
use super::scene::Dungeon;
use super::stockade::Delve;
use super::{Crowd, NAME};
use crate::heap;
use crate::quality::{self, Quality};
use crate::scale::{Scale, TURNS};
use crate::scene::DT;
use crate::timing::{processor_ms, usual_and_slow};
use crate::yardstick::Yardstick;

const RADIUS: f32 = 10.0;

#[derive(Serialize)]
pub struct Outcome {
    pub name: &'static str,
    pub ms: f64,
    pub ms_p99: f64,
    #[serde(flatten)]
    pub quality: Quality,
    #[serde(flatten)]
    pub progress: Progress,
    /// All that it holds on the heap at the end, or 0 without glibc.
    pub heap_bytes: usize,
}

#[derive(Serialize)]
pub struct Race {
    pub scene: &'static str,
    pub n: usize,
    /// Stockade is the first.
    pub engines: Vec<Outcome>,
    /// Stockade's frame of `horde` with the usual crowd.
    pub horde_ms: f64,
    /// The progress of chasers who never move.
    pub standing: Progress,
}

/// An engine, and what it has done so far.
struct Runner<'a> {
    name: &'static str,
    crowd: Box<dyn Crowd + 'a>,
    times: Vec<f64>,
    positions: Vec<Vec<Vector>>,
    watch: Watch,
}

impl<'a> Runner<'a> {
    fn new(name: &'static str, crowd: impl Crowd + 'a) -> Self {
        Self { name, crowd: Box::new(crowd), times: vec![], positions: vec![], watch: Watch::default() }
    }

    fn take_turn(&mut self, frames: u32, judged_from: u32) {
        for _ in 0..frames {
            self.times.push(processor_ms(|| self.crowd.frame()));
            self.positions.extend((self.times.len() > judged_from as usize).then(|| self.crowd.positions()));
        }
    }

    fn outcome(self, scene: &Dungeon, ticks: u32, turn: u32) -> Outcome {
        let (ground, [ms, ms_p99]) = (scene.ground(ticks), usual_and_slow(&self.times, turn as usize));
        let radii = std::iter::repeat(RADIUS);
        let host_bytes = self.crowd.host_bytes();
        Outcome {
            name: self.name,
            ms,
            ms_p99,
            quality: quality::judge(&self.positions, DT, radii, |at| !ground.is_floor(cell_at(at))),
            progress: self.watch.progress(),
            heap_bytes: heap::freed_by(self.crowd).saturating_sub(host_bytes),
        }
    }
}

impl Race {
    /// DetourCrowd is left out of a crowd that is too large for it.
    pub fn run(n: usize, scale: Scale, with_peer: bool) -> Self {
        Self::lasting(scale.warm_up(), TURNS, n, scale, with_peer)
    }

    /// The same, with `warm_up` ticks and then `turns` that are timed.
    pub fn lasting(warm_up: u32, turns: u32, n: usize, scale: Scale, with_peer: bool) -> Self {
        let (scene, horde) = (Dungeon::new(n), Yardstick::scene(scale));
        let peer = with_peer.then(|| Detour::new(&scene)).flatten();
        let mut runners = vec![Runner::new("stockade", Delve::new(&scene))];
        runners.extend(peer.map(|peer| Runner::new("detour", peer)));
        let (turn, timed, mut standing) = (scale.turn(), turns * scale.turn(), Watch::default());
        let mut look = |runners: &mut [Runner], ticks: u32| {
            let (ground, player) = (scene.ground(ticks), scene.player(ticks));
            runners
                .iter_mut()
                .for_each(|runner| runner.watch.look(&ground, player, &runner.crowd.positions()));
            standing.look(&ground, player, &scene.chasers);
        };
        for ticks in 1..=warm_up {
            runners.iter_mut().for_each(|runner| runner.crowd.frame());
            if ticks.is_multiple_of(turn) {
                look(&mut runners, ticks);
            }
        }
        let mut yardstick = Yardstick::new(&horde, scale);
        for number in 1..=turns {
            runners.iter_mut().for_each(|runner| runner.take_turn(turn, timed - scale.ticks(60)));
            yardstick.take_turn();
            look(&mut runners, warm_up + number * turn);
        }
        let end = warm_up + timed;
        Self {
            scene: NAME,
            n,
            engines: runners.into_iter().map(|runner| runner.outcome(&scene, end, turn)).collect(),
            horde_ms: yardstick.ms(),
            standing: standing.progress(),
        }
    }
}
