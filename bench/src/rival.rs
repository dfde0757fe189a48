//! A build of a physics peer, which plays in a process of its own.
//!
//! One program can't link two builds of an engine, so this program is built twice, and each build serves
//! its peers. Orders and answers are lines of JSON.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::box2d::Box2d;
use crate::engine::{Engine, Peer};
use crate::rapier::Rapier;
use crate::runner::{Outcome, Runner};
use crate::scene::Scene;

pub const PEERS: [&str; 2] = ["rapier2d", "box2d"];

#[derive(Serialize, Deserialize)]
enum Order {
    Play { frames: u32 },
    TakeTurn { frames: u32, judged_from: u32 },
    Report { turn: u32 },
}

pub struct Rival {
    name: &'static str,
    process: Child,
    answers: BufReader<ChildStdout>,
}

/// This program as it was built for AVX2, if it was.
pub fn avx2_program() -> Option<PathBuf> {
    std::env::var_os("BENCH_AVX2").filter(|path| !path.is_empty()).map(PathBuf::from)
}

impl Rival {
    fn start(program: &Path, name: &'static str, scene: &Scene) -> Result<Self> {
        let mut process: Child = Command::new(program)
            .args(["serve", name, &scene.title(), &scene.enemies.len().to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("{} did not start", program.display()))?;
        let answers = BufReader::new(process.stdout.take().expect("it is piped"));
        Ok(Self { name, process, answers })
    }

    /// Every build of every peer, after `frames` of a scene. Those are not timed, so all play them at once.
    pub fn all_after(scene: &Scene, frames: u32) -> Result<Vec<Self>> {
        let mut rivals: Vec<Self> = Vec::new();
        for program in [std::env::current_exe()?].into_iter().chain(avx2_program()) {
            for name in PEERS {
                rivals.push(Self::start(&program, name, scene)?);
            }
        }
        rivals.iter_mut().try_for_each(|rival| rival.tell(&Order::Play { frames }))?;
        rivals.iter_mut().try_for_each(Self::answer::<()>)?;
        Ok(rivals)
    }

    fn tell(&mut self, order: &Order) -> Result<()> {
        let orders = self.process.stdin.as_mut().expect("it is piped");
        writeln!(orders, "{}", serde_json::to_string(order)?)
            .with_context(|| format!("{} has ended", self.name))
    }

    fn answer<T: DeserializeOwned>(&mut self) -> Result<T> {
        let mut line = String::new();
        self.answers.read_line(&mut line)?;
        serde_json::from_str(&line).with_context(|| format!("{} gave no answer", self.name))
    }

    /// As `Runner::take_turn`. The peer times its own frames.
    pub fn take_turn(&mut self, frames: u32, judged_from: u32) -> Result<f64> {
        self.tell(&Order::TakeTurn { frames, judged_from })?;
        self.answer()
    }

    pub fn outcome(&mut self, turn: u32) -> Result<Outcome> {
        self.tell(&Order::Report { turn })?;
        self.answer()
    }
}

impl Drop for Rival {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}

/// Plays a scene in a peer, as the orders on the standard input say.
pub fn serve(name: &str, scene: &Scene) -> Result<()> {
    let mut engine: Box<dyn Engine> = match name {
        "rapier2d" => Box::new(Peer::<Rapier>::new(scene)),
        "box2d" => Box::new(Peer::<Box2d>::new(scene)),
        _ => bail!("there is no peer `{name}`: expected {}", PEERS.join(", ")),
    };
    let mut runner = Runner::new(engine.as_mut(), scene);
    for line in std::io::stdin().lines() {
        let answer: String = match serde_json::from_str(&line?)? {
            Order::Play { frames } => {
                runner.play(frames);
                serde_json::to_string(&())
            }
            Order::TakeTurn { frames, judged_from } => {
                serde_json::to_string(&runner.take_turn(frames, judged_from))
            }
            Order::Report { turn } => {
                serde_json::to_string(&Outcome { avx2: cfg!(feature = "avx2"), ..runner.outcome(name, turn) })
            }
        }?;
        println!("{answer}");
    }
    Ok(())
}
