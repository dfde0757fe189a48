//! Short ways to change and read a build.

pub use crate::play::*;

impl Scene {
    #[track_caller]
    pub fn modifier(&self, name: &str) -> DefId {
        self.find(DefKind::MODIFIER, name).unwrap()
    }

    #[track_caller]
    pub fn grant(&mut self, actor: ActorId, name: &str, ranks: i32) {
        let modifier = self.modifier(name);
        self.grant_modifiers(&[ModifierGrant { actor, modifier, ranks, ..ModifierGrant::default() }])
            .unwrap();
    }

    /// A hero at the origin, with a rank of each of some modifiers.
    pub fn hero_with(&mut self, modifiers: &[&str]) -> ActorId {
        let hero = self.spawn("hero", 0.0, 0.0);
        modifiers.iter().for_each(|name| self.grant(hero, name, 1));
        hero
    }

    #[track_caller]
    pub fn value(&self, actor: ActorId, stat: &str) -> f64 {
        self.stat(actor, self.find(DefKind::STAT, stat).unwrap(), DefId::default()).unwrap().value
    }

    pub fn held(&self, actor: ActorId) -> Vec<(&str, u32)> {
        self.modifiers(actor).unwrap().map(|held| (self.name(held.modifier).unwrap(), held.rank)).collect()
    }

    pub fn guns(&self, actor: ActorId) -> Vec<&str> {
        sorted(self.equipment(actor).unwrap().map(|own| self.name(own.emitter).unwrap()).collect())
    }

    pub fn offered(&self, actor: ActorId) -> Vec<String> {
        sorted(self.choices(actor).unwrap().map(|it| self.name(it.modifier).unwrap().to_owned()).collect())
    }

    #[track_caller]
    pub fn deal(&mut self, actor: ActorId, offer: &str) {
        let offer = self.find(DefKind::OFFER, offer).unwrap();
        self.offer(actor, offer).unwrap();
    }

    pub fn reply(&mut self, actor: ActorId, kind: AnswerKind, name: &str) -> Result<()> {
        let upgrade = if name.is_empty() { DefId::default() } else { self.modifier(name) };
        self.answer(actor, kind, upgrade)
    }
}

impl Log {
    /// The events of a kind that have a flag.
    pub fn flagged(&self, kind: EventKind, flag: EventFlags) -> Vec<Event> {
        self.of(kind).into_iter().filter(|event| event.flags.contains(flag)).collect()
    }

    pub fn damage(&self) -> f64 {
        self.amounts(EventKind::HIT).iter().sum()
    }
}

/// Asserts that a count is within four standard deviations of what some odds give.
#[track_caller]
pub fn at_odds(count: usize, tries: usize, odds: f64) {
    near(count as f64, tries as f64 * odds, 4.0 * (tries as f64 * odds * (1.0 - odds)).sqrt());
}
