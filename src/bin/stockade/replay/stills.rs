//! Things that seldom change, each kept once for all the frames in which it looks the same.

use std::collections::BTreeMap;
use std::ops::Range;

/// A layer and an id.
type Thing = (u32, u64);
/// A place and a health.
type Pose = ([i64; 2], u8);

#[derive(Clone, Copy)]
struct Still<T> {
    thing: Thing,
    pose: Pose,
    since: u64,
    sample: T,
}

pub struct Stills<T> {
    /// Those of the last frame, in its order. The first `kept` have been seen again in this one.
    standing: Vec<Still<T>>,
    kept: usize,
    /// The rest of the last frame's, once this frame has parted from its order.
    unseen: BTreeMap<Thing, Still<T>>,
    ended: Vec<(T, Range<u64>)>,
}

impl<T> Default for Stills<T> {
    fn default() -> Self {
        Self { standing: Vec::new(), kept: 0, unseen: BTreeMap::new(), ended: Vec::new() }
    }
}

impl<T: Copy> Stills<T> {
    /// Takes one thing of the frame at a step. `sample` is called only if it is new or has changed.
    pub fn see(&mut self, thing: Thing, pose: Pose, step: u64, sample: impl FnOnce() -> T) {
        let fresh = || Still { thing, pose, since: step, sample: sample() };
        if self.standing.get(self.kept).is_none_or(|still| still.thing != thing) {
            self.unseen.extend(self.standing.drain(self.kept..).map(|still| (still.thing, still)));
            let Some(still) = self.unseen.remove(&thing) else {
                self.standing.push(fresh());
                self.kept += 1;
                return;
            };
            self.standing.push(still);
        }
        let still = &mut self.standing[self.kept];
        if still.pose != pose {
            self.ended.push((still.sample, still.since..step));
            *still = fresh();
        }
        self.kept += 1;
    }

    /// Ends those that the frame at a step did not have.
    pub fn end_frame(&mut self, step: u64) {
        let gone = self.standing.drain(self.kept..).chain(std::mem::take(&mut self.unseen).into_values());
        self.ended.extend(gone.map(|still| (still.sample, still.since..step)));
        self.kept = 0;
    }

    /// How many have changed or gone.
    pub fn ended(&self) -> usize {
        self.ended.len()
    }

    /// Forgets those that are in no frame, now that there is one every `stride` steps.
    pub fn thin(&mut self, stride: u64) {
        self.ended.retain(|(_, steps)| steps.start.next_multiple_of(stride) < steps.end);
    }

    /// Each sample, and the steps that it holds for.
    pub fn spans(&self) -> impl Iterator<Item = (&T, Range<u64>)> {
        let ended = self.ended.iter().map(|(sample, steps)| (sample, steps.clone()));
        ended.chain(self.standing.iter().map(|still| (&still.sample, still.since..u64::MAX)))
    }
}
