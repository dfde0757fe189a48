//! The hunt for cliffs: each feature in turn over a common horde, at two sizes of equal density.

mod content;
mod host;

use anyhow::{Context, Result};
use content::Feature;

use crate::scale::{Scale, USUAL};
use crate::targets::Row;
use crate::timing::median;

/// The most that ten times the enemies may multiply a frame by. It leaves room for outgrowing the caches.
const MOST_GROWTH: f64 = 25.0;

/// A row for each family of features.
pub fn measure(scale: Scale) -> Result<Vec<Row>> {
    let [few, many] = [USUAL, 10 * USUAL].map(|n| scale.crowd(n));
    let mut rows = Vec::new();
    for (family, features) in content::families()? {
        let plain = (0..3).map(|_| Ok(host::time(&Feature::default(), few)?.ms));
        let plain = median(&plain.collect::<Result<Vec<f64>>>()?);
        let (mut figures, mut is_met) = (Vec::new(), true);
        for (name, feature) in &features {
            let time = |n: usize| host::time(feature, n).with_context(|| format!("{family}: {name}"));
            let (small, large) = (time(few)?, time(many)?);
            let (growth, has_shed) = (large.ms / small.ms, small.has_shed || large.has_shed);
            let is_cliff = growth > MOST_GROWTH || has_shed;
            let figure = format!(
                "{name} {:.1}, {growth:.0}×{}",
                small.ms / plain,
                if has_shed { " with work shed" } else { "" }
            );
            figures.push(if is_cliff { format!("**{figure}**") } else { figure });
            is_met &= !is_cliff;
        }
        let row =
            Row::new(format!("{family}: plain frames at 5000, then 50,000 against 5000"), figures.join("; "));
        rows.push(row.target(&format!("at most {MOST_GROWTH}×, nothing shed"), is_met));
    }
    Ok(rows)
}
