//! Stockade, driven by the C host in `stockade.c`.
//!
//! Every call is sound for one reason: the host is live until it is dropped, and borrows nothing.

use std::ffi::c_void;

use rapier2d::math::Vector;

use super::Crowd;
use super::scene::{Cue, Dungeon, Plan};
use crate::profile::Parts;

unsafe extern "C" {
    fn delve_new(plan: &Plan, has_map: bool) -> *mut c_void;
    fn delve_command(host: *mut c_void, cue: &Cue);
    fn delve_step(host: *mut c_void);
    fn delve_poll(host: *mut c_void);
    fn delve_render(host: *mut c_void);
    fn delve_roll_back(host: *mut c_void, cue: &Cue);
    fn delve_keep(host: *mut c_void);
    fn delve_positions(host: *mut c_void, out: *mut Vector);
    fn delve_world(host: *const c_void) -> *mut c_void;
    fn delve_bytes(host: *const c_void) -> usize;
    fn delve_free(host: *mut c_void);
}

pub struct Delve<'a> {
    host: *mut c_void,
    scene: &'a Dungeon,
    ticks: u32,
}

impl<'a> Delve<'a> {
    pub fn new(scene: &'a Dungeon) -> Self {
        Self { host: unsafe { delve_new(&scene.plan(), true) }, scene, ticks: 0 }
    }

    /// The same actors, with no tiles, no door and no paths.
    pub fn without_map(scene: &'a Dungeon) -> Self {
        Self { host: unsafe { delve_new(&scene.plan(), false) }, scene, ticks: 0 }
    }

    /// Takes a light save, restores it, and hashes.
    pub fn keep(&mut self) {
        unsafe { delve_keep(self.host) };
    }

    /// Plays the next tick after a light save and a restore, and hashes the result.
    pub fn roll_back(&mut self) {
        unsafe { delve_roll_back(self.host, &self.scene.cue(self.ticks)) };
        self.ticks += 1;
    }
}

impl Parts for Delve<'_> {
    fn command(&mut self) {
        unsafe { delve_command(self.host, &self.scene.cue(self.ticks)) };
    }

    fn step(&mut self) {
        unsafe { delve_step(self.host) };
    }

    fn poll(&mut self) {
        unsafe { delve_poll(self.host) };
        self.ticks += 1;
    }

    fn render(&mut self) {
        unsafe { delve_render(self.host) };
    }

    fn world(&mut self) -> *mut c_void {
        unsafe { delve_world(self.host) }
    }
}

impl Crowd for Delve<'_> {
    fn frame(&mut self) {
        self.command();
        self.step();
        self.poll();
        self.render();
    }

    fn positions(&mut self) -> Vec<Vector> {
        let mut positions = vec![Vector::ZERO; self.scene.chasers.len()];
        unsafe { delve_positions(self.host, positions.as_mut_ptr()) };
        positions
    }

    fn host_bytes(&self) -> usize {
        unsafe { delve_bytes(self.host) }
    }
}

impl Drop for Delve<'_> {
    fn drop(&mut self) {
        unsafe { delve_free(self.host) };
    }
}
