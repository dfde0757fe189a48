//! The keys of actors, their steering and phases, and what they drop.

use crate::base::DefKind;
use crate::files::content::shape::{Form, Form::*, Shape, bytes, keys, words};
use crate::model::defs::{
    ActorDef, ActorFlags, Fields, MotionKind, Phase, PickupDef, PickupFlags, Steering, SteeringKind,
};

pub(super) static ACTOR: Shape = Shape::new(
    "actor",
    |scale, _| bytes(ActorDef::new(scale)),
    keys! { ActorDef;
        motion: words!(MotionKind: crowd = CROWD, body = BODY, host = HOST),
            "Who moves it: the crowd solver, the physics engine or the host.";
        team: U32, "0 to 31. By custom, players are on team 0.";
        player in flags: On(ActorFlags::PLAYER.bits()),
            "Rooms hold it, hazard zones hurt it, it collects pickups, and it stays when dead.";
        boss in flags: On(ActorFlags::BOSS.bits()), "It counts towards `bosses_dead`, and a closing room leaves it be.";
        flyer in flags: On(ActorFlags::FLYER.bits()), "It passes over all that does not block flyers, and feels no tile.";
        no_knockback in flags: On(ActorFlags::NO_KNOCKBACK.bits()), "It is immune to knockback.";
        no_stun in flags: On(ActorFlags::NO_STUN.bits()), "It is immune to stun.";
        invulnerable in flags: On(ActorFlags::INVULNERABLE.bits()), "It takes no damage, and projectiles pass through it.";
        asleep in flags: On(ActorFlags::ASLEEP.bits()), "It starts asleep, until a zone, a player nearby or a hit wakes it.";
        paths in flags: Off(ActorFlags::NO_PATHS.bits()), "Whether it uses the world's paths, if that has them.";
        phase_gates in flags: On(ActorFlags::PHASE_GATES.bits()), "No hit takes its health past its next phase's threshold.";
        ghost in flags: On(ActorFlags::GHOST.bits()), "It passes through other actors, and they through it.";
        wake_distance: F32, "A player this near wakes it, or 0 for never.";
        hp: F64, "Its health at the start, and the most that it can have.";
        radius: F32, "Its size.";
        speed: F32, "Its top speed.";
        steering: Nested(&STEERING), "What it wants to do. Without this it stands still.";
        agility: F32, "How fast its velocity nears the one it wants, per second. 0 coasts.";
        mass: F32, "Divides knockback and pushes, and decides who gives way.";
        bounce: F32, "A body's restitution, 0 to 1.";
        armor: F32, "Taken off each hit, before `damage_taken`.";
        damage_taken: F32, "Multiplies the damage that it takes.";
        invulnerability: F32, "Seconds without damage after a hit.";
        revival_invulnerability: F32, "Seconds without damage after a revival.";
        contact_damage: F32, "Damage to an actor that it touches and can hurt.";
        contact_cooldown: F32, "Seconds between its contact hits.";
        contact_effect: Name(&[DefKind::EFFECT]), "The effect of its contact hits.";
        magnet_radius: F32, "A player draws in the pickups within this distance.";
        graze_radius: F32, "A player grazes each hostile projectile that misses it, and comes this near its centre.";
        drops: Name(&[DefKind::PICKUP, DefKind::POOL]), "What it leaves when it dies.";
        emitters in _: Names(&[DefKind::EMITTER]), "What it fires.";
        phases in _: Rows(&PHASE), "Phases 1 and up. It starts in phase 0.";
        stats in _: Build("changes"), "What it has of each stat, over and above the stat's base.";
        resistances in _: Build("changes"), "The share that it resists of damage with each tag.";
        modifiers in _: Build("ranks"), "The modifiers that it starts with.";
        offer in _: Build("name"), "The offer that each new level brings it.";
        states in _: Behaviour("states"), "Its states. It starts in the first.";
        triggers in _: Behaviour("triggers"), "What it does when something happens to it.";
        script in _: Behaviour("steps"), "What it does from the time that it appears.";
        params in _: Behaviour("params"), "Names for the `args` that its script is given as a step fires it.";
        tags in _: Behaviour("tags"), "Words that conditions can tell it by.";
    },
);

pub(in crate::files::content) static STEERING: Shape = Shape::new(
    "steering",
    |_, _| bytes(Steering::default()),
    keys! { Steering;
        kind: words!(SteeringKind: none = NONE, chase = CHASE, flee = FLEE, keep_distance = KEEP_DISTANCE,
            circle = CIRCLE, go_to = GO_TO, velocity = VELOCITY, autopilot = AUTOPILOT), "What it does.";
        range: F32, "Where `chase` and `go_to` stop and `flee` starts, or the distance that the others keep.";
        vector: Vector, "The point for `go_to`, or the velocity for `velocity`.";
        teams: Set, "It steers by the nearest actor of these teams. Empty: the teams that it hurts.";
    },
)
.with_short_form();

const fn optional(form: &'static Form, field: Fields) -> Form {
    Marked { form, mask: std::mem::offset_of!(Phase, fields), bit: field.bits() }
}

static PHASE: Shape = Shape::new(
    "phase",
    |_, _| bytes(Phase::default()),
    keys! { Phase;
        threshold: F32, "It begins when the share of health left falls to this. Each is below the one before.";
        steering: optional(&Nested(&STEERING), Fields::STEERING), "The actor's new steering.";
        speed: optional(&F32, Fields::SPEED), "The actor's new speed.";
        pattern: Name(&[DefKind::PATTERN]), "A pattern to apply to the room.";
    },
)
.needing_first();

pub(super) static PICKUP: Shape = Shape::new(
    "pickup",
    |scale, _| bytes(PickupDef::new(scale)),
    keys! { PickupDef;
        value: F64, "What it is worth. Without `experience` or `heals`, the host gives that a meaning.";
        experience in flags: On(PickupFlags::EXPERIENCE.bits()), "Its value is experience for its collector.";
        heals in flags: On(PickupFlags::HEALS.bits()), "Its value is health for its collector.";
        modifier: Name(&[DefKind::MODIFIER, DefKind::POOL]), "What its collector gains a rank of.";
        radius: F32, "Its size.";
        speed: F32, "How fast it flies to a player whose magnet has caught it.";
        lifetime: F32, "Seconds until it vanishes, or 0 for never.";
        triggers in _: Behaviour("triggers"), "What it does when something happens to it.";
        tags in _: Behaviour("tags"), "Words that conditions can tell it by.";
    },
);
