//! Plays one feature in the C host, and times it.
//!
//! Every call into the host is sound for one reason: it is live until it is dropped.

use std::ffi::{CString, c_char, c_void};

use anyhow::{Result, ensure};

use super::content::Feature;
use crate::timing::{mean, processor_ms};

/// Half a second, in which all that a feature does comes round.
const TICKS: usize = 30;
/// A run of those ticks is cut short after this many milliseconds, so that a cliff can't hold up the rest.
const PATIENCE: f64 = 1500.0;

unsafe extern "C" {
    fn cliff_new(
        content: *const c_char,
        drill: *const c_char,
        crowd: u32,
        max_pickups: u32,
        paths: u8,
    ) -> *mut c_void;
    fn cliff_look(host: *mut c_void);
    fn cliff_frame(host: *mut c_void);
    fn cliff_count(host: *const c_void, name: *const c_char) -> u64;
    fn cliff_forget(host: *mut c_void);
    fn cliff_free(host: *mut c_void);
}

struct Host(*mut c_void);

impl Host {
    fn new(feature: &Feature, n: usize) -> Result<Self> {
        let file = feature.content(n)?;
        let (content, drill) = (CString::new(file.to_string())?, CString::new(&*feature.drill)?);
        let (pickups, paths) =
            (file["world"]["max_pickups"].as_u64().unwrap_or(0), file["world"]["paths"] == true);
        let host =
            unsafe { cliff_new(content.as_ptr(), drill.as_ptr(), n as u32, pickups as u32, paths.into()) };
        ensure!(!host.is_null(), "there is no drill `{}`", feature.drill);
        Ok(Self(host))
    }

    /// The mean milliseconds of its next frames.
    fn play(&mut self) -> f64 {
        unsafe { cliff_forget(self.0) };
        let mut times: Vec<f64> = Vec::new();
        while times.len() < TICKS && times.iter().sum::<f64>() < PATIENCE {
            unsafe { cliff_look(self.0) };
            times.push(processor_ms(|| unsafe { cliff_frame(self.0) }));
        }
        mean(&times)
    }

    fn count(&self, name: &str) -> Result<u64> {
        let name = CString::new(name)?;
        Ok(unsafe { cliff_count(self.0, name.as_ptr()) })
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        unsafe { cliff_free(self.0) };
    }
}

pub struct Timing {
    /// Of a warm frame.
    pub ms: f64,
    /// Whether the world left work undone to keep within its limits, which flatters that time.
    pub has_shed: bool,
}

/// It fails if the feature did not show, or the horde has gone.
pub fn time(feature: &Feature, n: usize) -> Result<Timing> {
    let mut host = Host::new(feature, n)?;
    host.play();
    let (ms, actors) = (host.play(), host.count("actors")?);
    ensure!(actors as usize > n / 2, "only {actors} of {n} enemies were left");
    if let Some(sign) = &feature.shows {
        ensure!(host.count(sign)? > 0, "it showed no `{sign}` with {n} enemies");
    }
    Ok(Timing { ms, has_shed: host.count("shed")? > 0 })
}
