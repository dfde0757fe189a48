//! Plays one scene in several engines, by turns, and judges their speed and their crowds.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::engine::Totals;
use crate::rival::{PEERS, Rival};
use crate::runner::{Outcome, Runner};
use crate::scale::{Scale, TURNS};
use crate::scene::{self, RATE, Scene};
use crate::schedule::Schedule;
use crate::stockade::Stockade;
use crate::yardstick::Yardstick;

#[derive(Serialize, Deserialize)]
pub struct Race {
    pub scene: String,
    pub rate: u32,
    pub n: usize,
    /// Stockade, and then the faster build of each peer.
    pub engines: Vec<Outcome>,
    /// Stockade's frame of `horde` with the usual crowd.
    pub horde_ms: f64,
    /// The deaths that the scene asks for.
    deaths_due: u32,
    /// Stockade's bullets that were checked against brute force, and those that differed.
    pub checked: (u32, u32),
}

fn faster_builds(mut outcomes: Vec<Outcome>) -> impl Iterator<Item = Outcome> {
    outcomes.sort_by(|a, b| a.ms.total_cmp(&b.ms));
    PEERS.into_iter().filter_map(move |name| {
        outcomes.iter().position(|outcome| outcome.name == name).map(|index| outcomes.remove(index))
    })
}

impl Race {
    pub fn run(scene: &Scene, scale: Scale, turns: u32, with_peers: bool) -> Result<Self> {
        let (schedule, horde) = (Schedule::new(scene, scale, turns), Yardstick::scene(scale));
        let mut rivals = if with_peers { Rival::all_after(scene, schedule.warm_up)? } else { vec![] };
        let (mut ours, mut yardstick) = (Stockade::new(scene), Yardstick::new(&horde, scale));
        let mut runner = Runner::new(&mut ours, scene);
        runner.play(schedule.warm_up);
        for _ in 0..schedule.turns {
            runner.take_turn(schedule.turn, schedule.judged_from());
            yardstick.take_turn();
            for rival in &mut rivals {
                rival.take_turn(schedule.turn, schedule.judged_from())?;
            }
        }
        let peers: Result<Vec<Outcome>> =
            rivals.iter_mut().map(|rival| rival.outcome(schedule.turn)).collect();
        Ok(Self {
            scene: scene.name.into(),
            rate: scene.rate,
            n: scene.enemies.len(),
            engines: [runner.outcome("stockade", schedule.turn)]
                .into_iter()
                .chain(faster_builds(peers?))
                .collect(),
            horde_ms: yardstick.ms(),
            deaths_due: scene.input(schedule.end() - 1, 0).lethal,
            checked: if scene.name == "storm" { ours.check_hits() } else { (0, 0) },
        })
    }

    /// A checked race of Stockade with no peer.
    pub fn alone(scene: &Scene, scale: Scale) -> Result<Self> {
        let race = Self::run(scene, scale, TURNS, false)?;
        race.check().map(|()| race)
    }

    /// The race of a scene at a size, and at the usual rate.
    pub fn find<'a>(races: &'a [Self], name: &str, n: usize) -> Option<&'a Self> {
        races.iter().find(|race| race.scene == name && race.n == n && race.rate == RATE)
    }

    pub fn title(&self) -> String {
        scene::title(&self.scene, self.rate)
    }

    /// Stockade's frame, in frames of `horde`.
    pub fn horde_frames(&self) -> f64 {
        self.engines[0].ms / self.horde_ms
    }

    /// How many times as fast as the fastest peer Stockade is.
    pub fn ratio(&self) -> Option<f64> {
        self.engines[1..].iter().map(|peer| peer.ms / self.engines[0].ms).min_by(f64::total_cmp)
    }

    /// Fails unless Stockade's bullets were right, and every engine did the work that the scene asks for.
    pub fn check(&self) -> Result<()> {
        let Self { scene, n, deaths_due, checked: (checked, wrong), engines, .. } = self;
        ensure!(*wrong == 0, "{scene} {n}: {wrong} of {checked} bullets differ from a brute-force sweep");
        // A miss flies for a hundred ticks, so the count of hits swings with the crowd's shape. Their share does not.
        let percent = |totals: &Totals| 100.0 * f64::from(totals.hits) / f64::from(totals.fired.max(1));
        for Outcome { name, totals, apart, .. } in engines {
            ensure!(!apart, "{scene} {n}: the teams did not close up in {name}");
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
