//! DetourCrowd, driven by the C++ host in `detour.cpp`.
//!
//! Every call is sound for one reason: the host is live until it is dropped, and borrows nothing.

use std::ffi::c_void;

use rapier2d::math::Vector;

use super::Crowd;
use super::scene::{Cue, Dungeon, Plan};

unsafe extern "C" {
    fn detour_new(plan: &Plan) -> *mut c_void;
    fn detour_frame(host: *mut c_void, cue: &Cue);
    fn detour_positions(host: *mut c_void, out: *mut Vector);
    fn detour_bytes(host: *const c_void) -> usize;
    fn detour_free(host: *mut c_void);
}

/// Its grid of neighbours numbers its entries in 16 bits, and an agent takes nearly three of them.
pub const MOST_CHASERS: usize = 20_000;

pub struct Detour<'a> {
    host: *mut c_void,
    scene: &'a Dungeon,
    ticks: u32,
}

impl<'a> Detour<'a> {
    /// `None` if the crowd is too large for it.
    pub fn new(scene: &'a Dungeon) -> Option<Self> {
        (scene.chasers.len() <= MOST_CHASERS).then(|| Self {
            host: unsafe { detour_new(&scene.plan()) },
            scene,
            ticks: 0,
        })
    }
}

impl Crowd for Detour<'_> {
    fn frame(&mut self) {
        unsafe { detour_frame(self.host, &self.scene.cue(self.ticks)) };
        self.ticks += 1;
    }

    fn positions(&mut self) -> Vec<Vector> {
        let mut positions = vec![Vector::ZERO; self.scene.chasers.len()];
        unsafe { detour_positions(self.host, positions.as_mut_ptr()) };
        positions
    }

    fn host_bytes(&self) -> usize {
        unsafe { detour_bytes(self.host) }
    }
}

impl Drop for Detour<'_> {
    fn drop(&mut self) {
        unsafe { detour_free(self.host) };
    }
}
