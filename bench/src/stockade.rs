//! Stockade, driven by the C host in `host.c`.
//!
//! Every call is sound for one reason: the host is live until it is dropped, and borrows only the scene.

use std::ffi::c_void;

use rapier2d::math::Vector;

use crate::engine::{Engine, Totals};
use crate::profile::Parts;
use crate::scene::{Input, MOST_SHIPS, Scene, Shape};
use crate::steering::Kind;

/// A scene as the host reads it. `host.c` mirrors it.
#[repr(C)]
struct Plan {
    enemies: *const Shape,
    obstacles: *const Shape,
    kinds: *const Kind,
    kind_of: *const u32,
    directions: *const Vector,
    n: u32,
    obstacle_count: u32,
    kind_count: u32,
    bullets: u32,
    ship_count: u32,
    rate: u32,
    passes: u32,
    walls: f32,
    ships: [Vector; MOST_SHIPS],
}

unsafe extern "C" {
    fn host_new(plan: &Plan) -> *mut c_void;
    fn host_command(host: *mut c_void, input: &Input);
    fn host_step(host: *mut c_void);
    fn host_poll(host: *mut c_void) -> Totals;
    fn host_render(host: *mut c_void);
    fn host_save(host: *const c_void, out: *mut u8, capacity: u32) -> u32;
    fn host_restore(host: *mut c_void, snapshot: *const u8, size: u32, totals: &Totals);
    fn host_hash(host: *const c_void) -> u64;
    fn host_bytes(host: *const c_void) -> usize;
    fn host_positions(host: *const c_void, out: *mut Vector);
    fn host_bullets(host: *const c_void, out: *mut [Vector; 2]);
    fn host_world(host: *const c_void) -> *mut c_void;
    fn host_check(host: *mut c_void, input: &Input, checked: &mut u32) -> u32;
    fn host_free(host: *mut c_void);
}

pub struct Stockade<'a> {
    host: *mut c_void,
    scene: &'a Scene,
    ticks: u32,
    totals: Totals,
}

// A world may move between threads, and the host keeps nothing that belongs to one.
unsafe impl Send for Stockade<'_> {}

/// A snapshot, with what the host needs to go on from it. Its buffer is reused.
#[derive(Default)]
pub struct Saved {
    buffer: Vec<u8>,
    size: usize,
    ticks: u32,
    totals: Totals,
}

impl Saved {
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.size]
    }
}

impl<'a> Stockade<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        let plan = Plan {
            enemies: scene.enemies.as_ptr(),
            obstacles: scene.obstacles.as_ptr(),
            kinds: scene.kinds.as_ptr(),
            kind_of: scene.kind_of.as_ptr(),
            directions: scene.directions.as_ptr(),
            n: scene.enemies.len() as u32,
            obstacle_count: scene.obstacles.len() as u32,
            kind_count: scene.kinds.len() as u32,
            bullets: scene.directions.len() as u32,
            ship_count: scene.ships as u32,
            rate: scene.rate,
            passes: scene.passes,
            walls: scene.walls,
            ships: scene.ships_at(0),
        };
        Self { host: unsafe { host_new(&plan) }, scene, ticks: 0, totals: Totals::default() }
    }

    /// A world that has played its scene's first frames.
    pub fn after(scene: &'a Scene, frames: u32) -> Self {
        let mut world = Self::new(scene);
        world.play(frames);
        world
    }

    /// Plays the scene's next frames.
    pub fn play(&mut self, frames: u32) {
        for _ in 0..frames {
            self.tick();
            self.render();
        }
    }

    /// Plays the scene's next frame, without its render rows.
    pub fn tick(&mut self) {
        self.command();
        self.step();
        self.poll();
    }

    pub fn save(&self, saved: &mut Saved) {
        saved.size =
            unsafe { host_save(self.host, saved.buffer.as_mut_ptr(), saved.buffer.len() as u32) } as usize;
        (saved.ticks, saved.totals) = (self.ticks, self.totals);
        if saved.size > saved.buffer.len() {
            saved.buffer.resize(2 * saved.size, 0);
            self.save(saved);
        }
    }

    pub fn restore(&mut self, saved: &Saved) {
        unsafe { host_restore(self.host, saved.buffer.as_ptr(), saved.size as u32, &saved.totals) };
        (self.ticks, self.totals) = (saved.ticks, saved.totals);
    }

    /// Sends the next frame's commands, and gives the start and direction of each bullet that it will sweep.
    pub fn into_bullets(mut self) -> Vec<[Vector; 2]> {
        let mut bullets = vec![[Vector::ZERO; 2]; self.scene.directions.len()];
        self.command();
        self.render();
        unsafe { host_bullets(self.host, bullets.as_mut_ptr()) };
        bullets
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn hash(&self) -> u64 {
        unsafe { host_hash(self.host) }
    }

    /// The bytes of the host's own buffers, which are not the library's.
    pub fn host_bytes(&self) -> usize {
        unsafe { host_bytes(self.host) }
    }

    /// Plays ten more ticks. Gives how many bullets were checked against brute force, and how many differed.
    pub fn check_hits(self) -> (u32, u32) {
        let (mut checked, ticks) = (0, self.ticks..self.ticks + 10);
        let wrong = ticks
            .map(|tick| unsafe { host_check(self.host, &self.scene.input(tick, u32::MAX), &mut checked) })
            .sum();
        (checked, wrong)
    }
}

impl Parts for Stockade<'_> {
    fn command(&mut self) {
        unsafe { host_command(self.host, &self.scene.input(self.ticks, self.totals.deaths)) };
    }

    fn step(&mut self) {
        unsafe { host_step(self.host) };
    }

    fn poll(&mut self) {
        self.totals = unsafe { host_poll(self.host) };
        self.ticks += 1;
    }

    fn render(&mut self) {
        unsafe { host_render(self.host) };
    }

    fn world(&mut self) -> *mut c_void {
        unsafe { host_world(self.host) }
    }
}

impl Engine for Stockade<'_> {
    fn frame(&mut self, input: &Input) -> Totals {
        unsafe { host_command(self.host, input) };
        self.step();
        self.poll();
        self.render();
        self.totals
    }

    fn positions(&self) -> Vec<Vector> {
        let mut positions = vec![Vector::ZERO; self.scene.enemies.len()];
        unsafe { host_positions(self.host, positions.as_mut_ptr()) };
        positions
    }
}

impl Drop for Stockade<'_> {
    fn drop(&mut self) {
        unsafe { host_free(self.host) };
    }
}
