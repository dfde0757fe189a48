//! The scene `danmaku`: bullets that turn and split, in Stockade and in libbulletml.
//!
//! Every call into the two hosts is sound for one reason: each is live until it is dropped, and `out` has its capacity.

use std::ffi::{CString, c_char, c_void};

use anyhow::{Result, ensure};
use rapier2d::math::Vector;
use serde::Serialize;

use crate::profile::Parts;
use crate::results::FOLDER;
use crate::scale::{Scale, TURNS};
use crate::timing::{processor_ms, usual_and_slow};

pub const NAME: &str = "danmaku";
/// The bullets at which its target is set.
pub const BULLETS: usize = 20_000;
/// The frames that a seed and all that come of it live, added up.
const BULLET_FRAMES: usize = 120 + 2 * 120 + 4 * 30;

unsafe extern "C" {
    fn barrage_new(content: *const u8, size: u32, capacity: u32) -> *mut c_void;
    fn barrage_step(host: *mut c_void);
    fn barrage_poll(host: *mut c_void);
    fn barrage_render(host: *mut c_void);
    fn barrage_positions(host: *const c_void, out: *mut Vector) -> u32;
    fn barrage_world(host: *const c_void) -> *mut c_void;
    fn barrage_free(host: *mut c_void);
    fn bulletml_new(path: *const c_char) -> *mut c_void;
    fn bulletml_frame(host: *mut c_void);
    fn bulletml_positions(host: *const c_void, out: *mut Vector, capacity: u32) -> u32;
    fn bulletml_free(host: *mut c_void);
}

/// A pattern's text, for at least `n` bullets.
fn sized(pattern: &str, n: usize) -> String {
    pattern.replace("RING", &n.div_ceil(BULLET_FRAMES).to_string())
}

fn capacity(n: usize) -> u32 {
    (2 * n + BULLET_FRAMES) as u32
}

pub struct Barrage(*mut c_void);

impl Barrage {
    pub fn new(n: usize) -> Self {
        let content = sized(include_str!("pattern.json"), n);
        Self(unsafe { barrage_new(content.as_ptr(), content.len() as u32, capacity(n)) })
    }

    fn frame(&mut self) {
        self.step();
        self.poll();
        self.render();
    }
}

impl Parts for Barrage {
    fn command(&mut self) {}

    fn step(&mut self) {
        unsafe { barrage_step(self.0) };
    }

    fn poll(&mut self) {
        unsafe { barrage_poll(self.0) };
    }

    fn render(&mut self) {
        unsafe { barrage_render(self.0) };
    }

    fn world(&mut self) -> *mut c_void {
        unsafe { barrage_world(self.0) }
    }
}

impl Drop for Barrage {
    fn drop(&mut self) {
        unsafe { barrage_free(self.0) };
    }
}

struct Peer(*mut c_void);

impl Peer {
    /// It reads only from a file.
    fn new(n: usize) -> Result<Self> {
        let path = format!("{FOLDER}/danmaku.xml");
        std::fs::create_dir_all(FOLDER)?;
        std::fs::write(&path, sized(include_str!("pattern.xml"), n))?;
        Ok(Self(unsafe { bulletml_new(CString::new(path)?.as_ptr()) }))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        unsafe { bulletml_free(self.0) };
    }
}

#[derive(Serialize)]
pub struct Outcome {
    pub name: &'static str,
    pub ms: f64,
    pub ms_p99: f64,
    /// How many are in flight at the end.
    pub bullets: usize,
}

#[derive(Serialize)]
pub struct Race {
    pub scene: &'static str,
    pub n: usize,
    /// Stockade is the first.
    pub engines: [Outcome; 2],
}

impl Race {
    /// It fails unless the two end with their bullets in the same places.
    pub fn run(n: usize, scale: Scale) -> Result<Self> {
        let (mut ours, peer, mut times) = (Barrage::new(n), Peer::new(n)?, [Vec::new(), Vec::new()]);
        let frames: [&mut dyn FnMut(); 2] = [&mut || ours.frame(), &mut || unsafe { bulletml_frame(peer.0) }];
        let mut frames = frames.map(|frame| {
            (0..scale.warm_up()).for_each(|_| frame());
            frame
        });
        for _ in 0..TURNS {
            for (frame, times) in frames.iter_mut().zip(&mut times) {
                times.extend((0..scale.turn()).map(|_| processor_ms(&mut *frame)));
            }
        }
        let [mut first, mut second] = [0; 2].map(|_| vec![Vector::ZERO; capacity(n) as usize]);
        let counts = unsafe {
            [
                barrage_positions(ours.0, first.as_mut_ptr()),
                bulletml_positions(peer.0, second.as_mut_ptr(), capacity(n)),
            ]
        };
        let is_matched =
            |at: &Vector| second[..counts[1] as usize].iter().any(|other| other.distance(*at) < 0.1);
        ensure!(
            counts[0] == counts[1] && first[..counts[0] as usize].iter().step_by(10).all(is_matched),
            "the engines' bullets have parted: they have {counts:?}"
        );
        let engines = [("stockade", 0), ("libbulletml", 1)].map(|(name, side)| {
            let [ms, ms_p99] = usual_and_slow(&times[side], scale.turn() as usize);
            Outcome { name, ms, ms_p99, bullets: counts[side] as usize }
        });
        Ok(Self { scene: NAME, n, engines })
    }
}
