//! Clocks, and the statistics of what they read.

use std::time::Instant;

use cpu_time::ThreadTime;

/// The milliseconds of this thread's processor time that `work` takes.
pub fn processor_ms(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

/// The milliseconds that pass during `work`, for comparing with other threads and processes.
pub fn wall_ms(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

pub fn percentile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get((sorted.len() as f64 * share) as usize).copied().unwrap_or(0.0)
}

pub fn median(values: &[f64]) -> f64 {
    percentile(values, 0.5)
}

/// From the times of frames that were played in turns: the median of the turns' means, and the 99th percentile.
/// That leaves out each turn's first frame, which finds the caches full of another engine's data.
pub fn usual_and_slow(times: &[f64], turn: usize) -> [f64; 2] {
    let warm: Vec<f64> = times.chunks(turn).flat_map(|times| &times[1..]).copied().collect();
    [median(&times.chunks(turn).map(mean).collect::<Vec<f64>>()), percentile(&warm, 0.99)]
}

/// Runs `round` many times, and gives the median of each figure that it returns.
pub fn medians<const N: usize>(rounds: u32, mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    let figures: Vec<[f64; N]> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|index| median(&figures.iter().map(|all| all[index]).collect::<Vec<f64>>()))
}
