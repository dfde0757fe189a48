//! The scenes and sizes that a command line asks for.

use anyhow::{Context, Result};

use crate::scale::LARGEST;
use crate::scene::{self, GAMES, NAMES, RATE, RATES, Scene};
use crate::{danmaku, dungeon, survivors};

const SMALLEST: usize = 500;

#[derive(Clone, Copy)]
pub struct Entry {
    pub name: &'static str,
    pub rate: u32,
    pub n: usize,
}

/// Every scene, at each rate that it has.
fn known() -> impl Iterator<Item = (&'static str, u32)> {
    let names = NAMES.into_iter().chain(GAMES).chain([dungeon::NAME, danmaku::NAME, survivors::NAME]);
    let rates = |name: &str| if name == "horde" || name == "siege" { &RATES[..] } else { &[RATE] };
    names.flat_map(move |name| rates(name).iter().map(move |rate| (name, *rate)))
}

impl Entry {
    pub fn parse(title: &str, size: &str) -> Result<Self> {
        let titles: Vec<String> = known().map(|(name, rate)| scene::title(name, rate)).collect();
        let ((name, rate), _) = known()
            .zip(&titles)
            .find(|(_, known)| *known == title)
            .with_context(|| format!("there is no scene `{title}`: expected {}", titles.join(", ")))?;
        let n: Option<usize> = size.parse().ok().filter(|n| (SMALLEST..=LARGEST).contains(n));
        Ok(Self {
            name,
            rate,
            n: n.with_context(|| format!("N is `{size}`: expected {SMALLEST} to {LARGEST}"))?,
        })
    }

    /// Each scene at each size, from lists that commas separate.
    pub fn list(titles: &str, sizes: &str) -> Result<Vec<Self>> {
        titles.split(',').flat_map(|title| sizes.split(',').map(|size| Self::parse(title, size))).collect()
    }

    /// Whether it is a `Scene`, which the physics peers can play. The others have hosts of their own.
    pub fn is_plain(&self) -> bool {
        NAMES.contains(&self.name) || GAMES.contains(&self.name)
    }

    pub fn scene(&self) -> Scene {
        Scene::new(self.name, self.n).at_rate(self.rate)
    }
}
