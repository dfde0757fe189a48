//! The keys of stats, modifiers and offers.

use crate::base::DefKind;
use crate::files::content::shape::{Form::*, Shape, bytes, keys};
use crate::model::builds::{Deck, ModifierFlags, Terms};
use crate::model::stats::StatDef;

/// The top-level key of each, in the order that they are read.
pub(in crate::files::content) static SECTIONS: [(&str, DefKind, &Shape); 3] = [
    ("stats", DefKind::STAT, &STAT),
    ("modifiers", DefKind::MODIFIER, &MODIFIER),
    ("offers", DefKind::OFFER, &OFFER),
];

pub(in crate::files::content) static STAT: Shape = Shape::new(
    "stat",
    |_, _| bytes(StatDef::OWN),
    keys! { StatDef;
        base: F64, "What it is with no modifier. A game's own stat needs one. Of the built-in stats, only `crit_factor` takes one.";
        min: F64, "No modifier takes it below this. A built-in stat has its own default.";
        max: F64, "No modifier takes it above this. A built-in stat has its own default.";
    },
);

pub(in crate::files::content) static MODIFIER: Shape = Shape::new(
    "modifier",
    |_, _| bytes(Terms::default()),
    keys! { Terms;
        stats in _: Build("changes"), "What each rank does to each stat.";
        resistances in _: Build("changes"), "What each rank does to the resistance to damage with each tag.";
        only in _: Build("names"), "The tags, emitters, projectiles and areas of the weapons that it is limited to.";
        emitters in _: Names(&[DefKind::EMITTER]), "What its holder fires for as long as it has it.";
        ranks: U32, "How often it can be gained.";
        seconds: F32, "How long it lasts from the last time that it was gained, or 0 for good.";
        fades in flags: On(ModifierFlags::FADES.bits()), "When its time is up it loses one rank, and the rest begin again.";
        inherited in flags: Off(ModifierFlags::NOT_INHERITED.bits()), "What its holder summons has it too, unless a foe gave it.";
        instant in flags: On(ModifierFlags::INSTANT.bits()), "Its triggers hear that it is gained, and it is not kept.";
        requires in _: Build("ranks"), "The modifiers that an actor must have, to be offered its first rank.";
        replaces in _: Build("names"), "The modifiers that it takes the place of. It requires their last ranks, unless `requires` names them.";
        excludes in _: Build("names"), "It is not offered to an actor that has one of these, nor they to one that has it.";
        min_level: U32, "The level from which it is offered.";
        rarity: F32, "Its weight in an offer is multiplied by luck to this power.";
        triggers in _: Behaviour("triggers"), "What it does when something happens to it or to its holder.";
        script in _: Behaviour("steps"), "What it does from the time that it is first gained.";
        tags in _: Behaviour("tags"), "Its holder has these too. They name the slot that it fills, and the types of its damage.";
    },
);

pub(in crate::files::content) static OFFER: Shape = Shape::new(
    "offer",
    |_, _| bytes(Deck::default().choices),
    keys! { ();
        upgrades in _: Build("weights"), "The modifiers that it is drawn from.";
        choices in _: U32, "How many are shown at a time.";
        slots in _: Build("slots"), "For each tag, how many modifiers with that an actor can have before no new one is offered.";
    },
)
.needing_first();
