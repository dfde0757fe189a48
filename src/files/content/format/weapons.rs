//! The keys of emitters, projectiles, areas and effects.

use crate::base::DefKind;
use crate::files::content::shape::{Form::*, Shape, bytes, keys, words};
use crate::model::defs::{
    AimFlags, AimKind, AreaDef, AreaFlags, AreaKind, EffectDef, EmitterDef, EmitterFlags, ProjectileDef,
    ProjectileFlags,
};

pub(super) static EMITTER: Shape = Shape::new(
    "emitter",
    |_, _| bytes(EmitterDef::default()),
    keys! { EmitterDef;
        weapon: Name(&[DefKind::PROJECTILE, DefKind::AREA, DefKind::ACTOR]), "What it fires, or the actor that it summons.";
        aim: words!(AimKind: nearest = NEAREST, facing = FACING, fixed = FIXED, on_nearest = ON_NEAREST,
            boss_first = BOSS_FIRST, random = RANDOM, on_random = ON_RANDOM),
            "Where it points. `fixed` is along +x. `on_nearest` and `on_random` start the shot on the target.";
        phases: Set, "The phases of its owner in which it runs. Empty: all.";
        delay: F32, "Seconds before it first fires.";
        random_delay: F32, "Up to this many more, at random.";
        interval: F32, "Seconds from the end of one burst to the start of the next.";
        burst: U32, "Volleys in a burst.";
        burst_gap: F32, "Seconds between the volleys of a burst.";
        count: U32, "Shots in a volley.";
        spread: Angle, "The angle that a volley fans across. A full turn makes an even ring.";
        angle: Angle, "Added to the aim.";
        spin: Angle, "Added to that angle after each volley, for spirals.";
        jitter: Angle, "Each volley turns by a random angle of up to this, either way.";
        range: F32, "If not 0, it holds fire until the edge of a target is this near.";
        offset: F32, "How far along its direction each shot starts, or less if what stops it is in the way.";
        lead in aim_flags: On(AimFlags::LEAD.bits()), "It aims where a moving target will be when the shot lands.";
        true_shot in aim_flags: On(AimFlags::TRUE_SHOT.bits()),
            "A fan of an even `count` is turned by half a gap, so that one shot flies true.";
        distinct in flags: On(EmitterFlags::DISTINCT.bits()), "Each of its `count` shots takes a different target, while there are any.";
        lands in flags: On(EmitterFlags::LANDS.bits()), "A projectile's range ends at the point that it is aimed at.";
        needs_line in flags: On(EmitterFlags::NEEDS_LINE.bits()), "It holds fire while terrain is in the way of every shot.";
        manual in flags: On(EmitterFlags::MANUAL.bits()), "It fires only while the host holds its trigger.";
        magazine: U32, "The volleys that it fires before it must reload, or 0 for no limit.";
        reload: F32, "Seconds that a reload takes. With 0 it stays empty until the host reloads it, or its state begins again.";
        script in _: Behaviour("steps"), "What it does in place of each volley.";
        tags in _: Behaviour("tags"), "Words that conditions can tell it by.";
    },
)
.needing_first();

pub(super) static PROJECTILE: Shape = Shape::new(
    "projectile",
    |scale, _| bytes(ProjectileDef::new(scale)),
    keys! { ProjectileDef;
        damage: F32, "Damage to each actor, pillar or prop that it hits.";
        radius: F32, "Its size.";
        speed: F32, "Its speed at the start.";
        acceleration: F32, "Added to its speed each second. A negative one slows it to a stop.";
        lifetime: F32, "Seconds until it ends, or 0 for no limit.";
        range: F32, "The distance after which it ends, or 0 for no limit.";
        pierce: Times, "How many actors it passes through.";
        rehit: F32, "Seconds before it can hit the same actor again, or 0 for never.";
        bounces: Times, "How many times it bounces off walls and terrain.";
        ricochets: Times, "How many times a hit turns it to the next target.";
        turn_rate: Angle, "How far it turns towards its target in a second. 0 flies straight.";
        seek_range: F32, "How far it looks for a target to home on or ricochet to.";
        orbit_radius: F32, "If not 0, it circles its source at this distance.";
        impact_area: Name(&[DefKind::AREA]), "An area that it sets off at each hit.";
        effect: Name(&[DefKind::EFFECT]), "The effect of its hits.";
        ignore_terrain in flags: On(ProjectileFlags::IGNORE_TERRAIN.bits()),
            "It flies over terrain, but not through a sealed arena's walls.";
        burst_on_expiry in flags: On(ProjectileFlags::BURST_ON_EXPIRY.bits()),
            "It also sets off `impact_area` when its lifetime or range runs out.";
        stays_in_view in flags: On(ProjectileFlags::STAYS_IN_VIEW.bits()), "The edges of the host's view are walls to it.";
        ignores in _: Behaviour("tags"), "Its hits pass over actors that have any of these tags.";
        script in _: Behaviour("steps"), "What it does from the time that it is fired.";
        params in _: Behaviour("params"), "Names for the `args` that its script is given as a step fires it.";
        triggers in _: Behaviour("triggers"), "What it does when something happens to it.";
        tags in _: Behaviour("tags"), "Words that conditions can tell it by.";
    },
);

pub(super) static AREA: Shape = Shape::new(
    "area",
    |scale, _| bytes(AreaDef::new(scale)),
    keys! { AreaDef;
        shape: words!(AreaKind: circle = CIRCLE, ring = RING, cone = CONE, beam = BEAM), "Its shape.";
        radius: F32, "How far it reaches.";
        width: F32, "The width of a ring or a beam.";
        angle: Angle, "The whole angle of a cone.";
        damage: F32, "Damage to each actor, pillar and prop in it, at each pulse.";
        delay: F32, "Seconds of warning before its first pulse.";
        lifetime: F32, "Seconds that it lasts from its first pulse, or 0 for that pulse alone.";
        interval: F32, "Seconds between pulses.";
        spin: Angle, "How far it turns in a second, from its first pulse.";
        effect: Name(&[DefKind::EFFECT]), "The effect of its hits.";
        attached in flags: On(AreaFlags::ATTACHED.bits()), "It stays centred on its source, and ends when that dies.";
        turns_with_source in flags: On(AreaFlags::TURNS_WITH_SOURCE.bits()),
            "While attached, it points the way that its source faces.";
        blocked_by_cover in flags: On(AreaFlags::BLOCKED_BY_COVER.bits()), "It spares whatever is behind terrain.";
        heals in flags: On(AreaFlags::HEALS.bits()), "It heals its own team by `damage`, and hurts nothing.";
        swing in flags: On(AreaFlags::SWING.bits()), "It hits in every tick of its lifetime, but each thing only once.";
        max_hits: U32, "The most actors that a pulse or a whole swing hits, nearest first, or 0 for no limit.";
        interruptible in flags: On(AreaFlags::INTERRUPTIBLE.bits()), "It ends if its source is stunned or dies during its warning.";
        unique in flags: On(AreaFlags::UNIQUE.bits()), "A source has only one. Another renews that, and keeps its beat.";
        cancels_shots in flags: On(AreaFlags::CANCELS_SHOTS.bits()), "From its first pulse, it ends the hostile projectiles that meet it.";
        reflects_shots in flags: On(AreaFlags::REFLECTS_SHOTS.bits()), "From its first pulse, it sends them back, on its own team.";
        ignores in _: Behaviour("tags"), "Its hits pass over actors that have any of these tags.";
        script in _: Behaviour("steps"), "What it does from the time that it is set off.";
        params in _: Behaviour("params"), "Names for the `args` that its script is given as a step fires it.";
        triggers in _: Behaviour("triggers"), "What it does when something happens to it.";
        tags in _: Behaviour("tags"), "Words that conditions can tell it by.";
    },
);

pub(super) static EFFECT: Shape = Shape::new(
    "effect",
    |_, _| bytes(EffectDef::default()),
    keys! { EffectDef;
        knockback: F32, "Speed times mass, added along the hit. A negative one pulls.";
        knockback_seconds: F32, "Seconds that the victim coasts.";
        slow: F32, "The share of speed taken away, 0 to 1.";
        slow_seconds: F32, "Seconds that the slow lasts.";
        stun_seconds: F32, "Seconds in which the victim can't move, fire or deal contact damage.";
        burn: F32, "Damage a second.";
        burn_seconds: F32, "Seconds that the burn lasts.";
        burn_interval: F32, "Seconds between the hits of the burn.";
        modifier: Name(&[DefKind::MODIFIER, DefKind::POOL]), "What the victim gains a rank of. An area that heals gives it too.";
        tags in _: Behaviour("tags"), "The types of its burn. The weapons that have this effect count as having them.";
    },
);
