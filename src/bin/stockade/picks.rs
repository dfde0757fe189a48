//! Which upgrades the autopilot takes.

use stockade::limits::MAX_RANKS;
use stockade::random::{Rng, mixed_chunk_seed};
use stockade::{ActorId, DefId, DefKind, ModifierGrant, World};

use crate::finding::Finding;
use crate::report::Result;
use crate::source;

#[derive(clap::Args)]
pub struct Picks {
    /// Take the first of these upgrades that an offer has, or else any [default: any, at random]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    prefer: Vec<String>,
    /// Start with these upgrades, each at rank 1 or as given, and take no others
    #[arg(long, value_name = "A=RANK,B", value_delimiter = ',', conflicts_with = "prefer")]
    build: Option<Vec<String>>,
}

/// The same, in the terms of one world.
pub struct Taste {
    preferred: Vec<DefId>,
    pub build: Option<Vec<(DefId, u32)>>,
}

impl Picks {
    pub fn read(&self, world: &World) -> Result<Taste> {
        let find = |name: &str| source::find(world, DefKind::MODIFIER, name.trim());
        let ranked = |item: &String| match item.rsplit_once('=').filter(|_| find(item).is_err()) {
            None => Ok((find(item)?, 1)),
            Some((name, rank)) => {
                let rank = rank.trim().parse().ok().filter(|rank| (1..=MAX_RANKS).contains(rank));
                let fault = || {
                    Finding::error(format_args!("--build: expected a rank from 1 to {MAX_RANKS} in {item:?}"))
                };
                Ok((find(name)?, rank.ok_or_else(fault)?))
            }
        };
        let build = |items: &Vec<String>| {
            items.iter().filter(|item| !item.is_empty()).map(ranked).collect::<Result<_>>()
        };
        Ok(Taste {
            preferred: self.prefer.iter().map(|name| find(name)).collect::<Result<_>>()?,
            build: self.build.as_ref().map(build).transpose()?,
        })
    }
}

pub fn rank(world: &World, actor: ActorId, modifier: DefId) -> u32 {
    world
        .modifiers(actor)
        .into_iter()
        .flatten()
        .find(|held| held.modifier == modifier)
        .map_or(0, |held| held.rank)
}

/// What a player lacks of a rank, if anything.
pub fn lacking(world: &World, actor: ActorId, (modifier, wanted): (DefId, u32)) -> Option<ModifierGrant> {
    let ranks = wanted.saturating_sub(rank(world, actor, modifier)) as i32;
    (ranks > 0).then_some(ModifierGrant { actor, modifier, ranks, ..ModifierGrant::default() })
}

impl Taste {
    /// The choice that a player takes from its offer, if it takes one. This goes by the world's state alone, and
    /// draws nothing from the world's generator.
    pub fn choice(&self, world: &World, player: ActorId) -> Option<DefId> {
        let choices: Vec<DefId> = world.choices(player).ok()?.map(|choice| choice.modifier).collect();
        let last = choices.len().checked_sub(1).filter(|_| self.build.is_none())?;
        self.preferred.iter().copied().find(|upgrade| choices.contains(upgrade)).or_else(|| {
            let (progress, ranks) =
                (world.experience(player).ok()?, world.modifiers(player).ok()?.map(|held| held.rank));
            let turn = progress.level.wrapping_sub(progress.waiting) as i32;
            let mut rng = Rng::new(mixed_chunk_seed(world.def().seed, turn, ranks.sum::<u32>() as i32));
            Some(choices[rng.int(0, last as i32) as usize])
        })
    }
}
