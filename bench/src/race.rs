//! Plays one scene in several engines, by turns, and judges their speed and their crowds.

use anyhow::{Result, ensure};
use rapier2d::math::Vector;
use serde::{Deserialize, Serialize};

use crate::box2d::Box2d;
use crate::engine::{Engine, Peer, Totals};
use crate::quality::{self, Quality};
use crate::rapier::Rapier;
use crate::scale::Scale;
use crate::scene::Scene;
use crate::stockade::Stockade;
use crate::timing::{processor_ms, usual_and_slow};

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub name: String,
    /// The median, over the timed turns, of the mean processor time of a frame.
    pub ms: f64,
    /// It leaves out each turn's first frame, which finds the caches full of another engine's data.
    pub ms_p99: f64,
    pub quality: Quality,
    pub totals: Totals,
}

#[derive(Serialize, Deserialize)]
pub struct Race {
    pub scene: String,
    pub n: usize,
    /// Stockade is the first.
    pub engines: Vec<Outcome>,
    /// The deaths that the scene asks for.
    deaths_due: u32,
    /// Stockade's bullets that were checked against brute force, and those that differed.
    pub checked: (u32, u32),
}

/// An engine, and what it has done so far.
pub struct Runner<'a> {
    pub name: &'static str,
    engine: &'a mut dyn Engine,
    scene: &'a Scene,
    ticks: u32,
    totals: Totals,
    times: Vec<f64>,
    positions: Vec<Vec<Vector>>,
}

impl<'a> Runner<'a> {
    pub fn new(name: &'static str, engine: &'a mut dyn Engine, scene: &'a Scene) -> Self {
        Self { name, engine, scene, ticks: 0, totals: Totals::default(), times: vec![], positions: vec![] }
    }

    pub fn play(&mut self, frames: u32) {
        for _ in 0..frames {
            self.totals = self.engine.frame(&self.scene.input(self.ticks, self.totals.deaths));
            self.ticks += 1;
        }
    }

    fn take_turn(&mut self, frames: u32, judged_from: u32) {
        for _ in 0..frames {
            let ms = processor_ms(|| self.play(1));
            self.times.push(ms);
            self.positions.extend((self.ticks > judged_from).then(|| self.engine.positions()));
        }
    }

    fn outcome(self, turn: usize) -> Outcome {
        let [ms, ms_p99] = usual_and_slow(&self.times, turn);
        Outcome {
            name: self.name.into(),
            ms,
            ms_p99,
            quality: quality::measure(self.scene, &self.positions),
            totals: self.totals,
        }
    }
}

/// Plays every runner through the warm-up. Nothing is timed, so they all run at once.
pub fn warm_up(runners: &mut [Runner], scale: Scale) {
    std::thread::scope(|threads| {
        for runner in runners {
            threads.spawn(|| runner.play(scale.warm_up()));
        }
    });
}

impl Race {
    pub fn run(scene: &Scene, scale: Scale, turns: u32, with_peers: bool) -> Self {
        let mut ours = Stockade::new(scene);
        let mut peers = with_peers.then(|| (Peer::<Rapier>::new(scene), Peer::<Box2d>::new(scene)));
        let mut runners = vec![Runner::new("stockade", &mut ours, scene)];
        if let Some((rapier, box2d)) = &mut peers {
            runners.extend([Runner::new("rapier2d", rapier, scene), Runner::new("box2d", box2d, scene)]);
        }
        warm_up(&mut runners, scale);
        let end = scale.warm_up() + turns * scale.turn();
        for _ in 0..turns {
            for runner in &mut runners {
                runner.take_turn(scale.turn(), end - scale.ticks(60));
            }
        }
        Self {
            scene: scene.name.into(),
            n: scene.enemies.len(),
            engines: runners.into_iter().map(|runner| runner.outcome(scale.turn() as usize)).collect(),
            deaths_due: scene.input(end - 1, 0).lethal,
            checked: if scene.name == "storm" { ours.check_hits() } else { (0, 0) },
        }
    }

    /// How many times as fast as the fastest peer Stockade is.
    pub fn ratio(&self) -> Option<f64> {
        self.engines[1..].iter().map(|peer| peer.ms / self.engines[0].ms).min_by(f64::total_cmp)
    }

    /// Fails unless Stockade's bullets were right, and every engine did the work that the scene asks for.
    pub fn check(&self) -> Result<()> {
        let Self { scene, n, deaths_due, checked: (checked, wrong), engines } = self;
        ensure!(*wrong == 0, "{scene} {n}: {wrong} of {checked} bullets differ from a brute-force sweep");
        // A miss flies for a hundred ticks, so the count of hits swings with the crowd's shape. Their share does not.
        let percent = |totals: &Totals| 100.0 * f64::from(totals.hits) / f64::from(totals.fired.max(1));
        for Outcome { name, totals, .. } in engines {
            let (deaths, ours, theirs) = (totals.deaths, percent(&engines[0].totals), percent(totals));
            ensure!(
                deaths.abs_diff(*deaths_due) <= deaths_due.div_ceil(10),
                "{scene} {n}: {deaths} died in {name}, and {deaths_due} were due to"
            );
            ensure!(
                (ours - theirs).abs() <= 10.0,
                "{scene} {n}: {ours:.0}% of bullets hit in stockade, and {theirs:.0}% in {name}"
            );
        }
        Ok(())
    }
}
