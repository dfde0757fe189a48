//! Plays one seed, and plays it again without each upgrade that was taken.

use std::collections::BTreeMap;

use stockade::{ActorId, DefId, Event, EventFlags, EventKind, World, WorldDef};

use super::credit::Credit;
use crate::lint::Reach;
use crate::picks::{self, Taste};
use crate::play::{self, Blame, Onlooker, Outcome, Standing};
use crate::report::Result;

/// The health that was lost to each source.
pub type Ledger = BTreeMap<Blame, f64>;

/// What one seed gave.
pub struct Run {
    pub standing: Standing,
    pub to_players: Ledger,
    pub to_others: Ledger,
    pub upgrades: BTreeMap<DefId, Tally>,
    /// The damage that the players and their summons dealt.
    pub dealt: f64,
}

/// What one seed says of one upgrade.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub offered: u32,
    pub picked: u32,
    /// Whether a player took it who did not have it.
    pub is_new: bool,
    pub damage: f64,
    pub twin: Option<Twin>,
}

/// The same run, but that one upgrade does nothing from the moment that it is first taken.
#[derive(Clone, Copy)]
pub struct Twin {
    pub is_won: bool,
    pub is_alike: bool,
}

/// How each seed is played.
pub struct Plan {
    pub ticks: u64,
    pub taste: Taste,
    pub reach: Reach,
}

/// How a run stood as an upgrade was first taken.
struct Fork {
    save: Vec<u8>,
    ledgers: [Ledger; 2],
    /// The ranks that its player had of it already.
    kept: u32,
}

struct Clerk<'a> {
    /// The damage to players, and to others.
    ledgers: [Ledger; 2],
    tallies: BTreeMap<DefId, Tally>,
    credit: Option<Credit<'a>>,
    forks: Option<BTreeMap<DefId, Fork>>,
}

impl Onlooker for Clerk<'_> {
    fn before_pick(&mut self, world: &World, player: ActorId, upgrade: DefId) -> Result<()> {
        for choice in world.choices(player)? {
            self.tallies.entry(choice.modifier).or_default().offered += 1;
        }
        let (tally, kept) = (self.tallies.entry(upgrade).or_default(), picks::rank(world, player, upgrade));
        (tally.is_new, tally.picked) = (tally.is_new || kept == 0, tally.picked + 1);
        if let Some(forks) = self.forks.as_mut().filter(|forks| !forks.contains_key(&upgrade)) {
            forks.insert(upgrade, Fork { save: world.save(&[])?, ledgers: self.ledgers.clone(), kept });
        }
        Ok(())
    }

    fn after_step(&mut self, world: &World, events: &[Event]) -> Result<()> {
        for hit in events.iter().filter(|event| event.kind == EventKind::HIT) {
            let ledger = &mut self.ledgers[usize::from(!hit.flags.contains(EventFlags::PLAYER))];
            *ledger.entry(Blame::of(hit)).or_default() += hit.amount;
        }
        self.credit.iter_mut().try_for_each(|credit| credit.follow(world, events))
    }
}

impl Plan {
    pub fn play(&self, mut world: World, has_twins: bool) -> Result<Run> {
        let kinds = [EventKind::HIT, EventKind::SPAWNED, EventKind::MODIFIER_CHANGED];
        world.set_event_mask(kinds.iter().fold(0, |mask, kind| mask | 1 << kind.0));
        let (ledgers, tallies, forks) = (Default::default(), BTreeMap::new(), has_twins.then(BTreeMap::new));
        let mut clerk = Clerk { ledgers, tallies, credit: Some(Credit::new(&self.reach)), forks };
        let mut run = self.finish(&mut world, &mut clerk)?;
        let (dealt, earned) = clerk.credit.map(Credit::into_sums).unwrap_or_default();
        (run.dealt, run.upgrades) = (dealt, clerk.tallies);
        earned
            .into_iter()
            .for_each(|(upgrade, damage)| run.upgrades.entry(upgrade).or_default().damage = damage);
        for (upgrade, Fork { save, ledgers, kept }) in clerk.forks.into_iter().flatten() {
            let mut world = World::new(&WorldDef::default())?;
            world.restore(&save)?;
            world.blunt_modifier(upgrade, kept)?;
            let other = self.finish(
                &mut world,
                &mut Clerk { ledgers, tallies: BTreeMap::new(), credit: None, forks: None },
            )?;
            let twin =
                Twin { is_won: other.standing.outcome == Outcome::Won, is_alike: other.measures_as(&run) };
            run.upgrades.entry(upgrade).or_default().twin = Some(twin);
        }
        Ok(run)
    }

    fn finish(&self, world: &mut World, clerk: &mut Clerk) -> Result<Run> {
        play::play(world, self.ticks.saturating_sub(world.info().tick), &self.taste, clerk)?;
        let [to_players, to_others] = std::mem::take(&mut clerk.ledgers);
        Ok(Run {
            standing: Standing::of(world),
            to_players,
            to_others,
            upgrades: BTreeMap::new(),
            dealt: 0.0,
        })
    }
}

impl Run {
    /// Whether the two agree in all that is reported. Their hashes never do, as those hold the seed.
    pub fn measures_as(&self, other: &Self) -> bool {
        // The same hits in another order may have another sum in the last digits.
        let near = |a: f64, b: f64| (a - b).abs() <= 1e-9 * a.abs().max(b.abs());
        let agree = |a: &Ledger, b: &Ledger| {
            let amount = |ledger: &Ledger, blame| ledger.get(blame).copied().unwrap_or(0.0);
            a.keys().chain(b.keys()).all(|blame| near(amount(a, blame), amount(b, blame)))
        };
        let (one, two) = (&self.standing, &other.standing);
        (&one.encounter, one.outcome, one.tick) == (&two.encounter, two.outcome, two.tick)
            && near(one.health, two.health)
            && agree(&self.to_players, &other.to_players)
            && agree(&self.to_others, &other.to_others)
    }
}
