//! The words that behaviours are written in. The compiler, the schema and the test of the manual read these.

use crate::base::DefKind;
use crate::files::content::shape::Words;
use crate::model::defs::ActorFlags;
use crate::model::programs::{Code, Hooks, Property, Whom};
use crate::model::rows::CauseKind;

/// Lists the words for the constants of a kind, or of a set of flags.
macro_rules! table {
    ($kind:ident.0; $($word:ident = $constant:ident),+ $(,)?) => { &[$((stringify!($word), $kind::$constant.0 as u32)),+] };
    ($kind:ident.bits(); $($word:ident = $constant:ident),+ $(,)?) => { &[$((stringify!($word), $kind::$constant.bits())),+] };
}

pub(crate) const SUBJECTS: Words =
    table! { Whom.0; self = OWN, other = OTHER, source = SOURCE, target = TARGET };

pub(crate) const GROUPS: Words = table! { Whom.0;
    foes = FOES, allies = ALLIES, actors = ACTORS, summons = SUMMONS, foe_shots = FOE_SHOTS, own_shots = OWN_SHOTS,
    shots = SHOTS, pickups = PICKUPS,
};

pub(crate) const PROPERTIES: Words = table! { Property.0;
    hp = HP, max_hp = MAX_HP, radius = RADIUS, damage = DAMAGE, team = TEAM, armor = ARMOR, damage_taken = DAMAGE_TAKEN,
    pierce = PIERCE, lifetime = LIFETIME, range = RANGE,
    health = HEALTH, x = X, y = Y, heading = HEADING, speed = SPEED, phase = PHASE, alive = ALIVE, stunned = STUNNED,
    slowed = SLOWED, burning = BURNING, in_view = IN_VIEW, course = COURSE, moving = MOVING, drift_x = DRIFT_X,
    drift_y = DRIFT_Y, autopilot = AUTOPILOT, time = TIME, distance = DISTANCE, aim = ANGLE, sight = SIGHT, clear_shot = CLEAR_SHOT,
    amount = AMOUNT, difficulty = DIFFICULTY, clock = CLOCK, tick = TICK, last_angle = LAST_ANGLE, last_speed = LAST_SPEED,
};

/// How many of the first properties a step can set.
pub(super) const WRITABLE: usize = 10;

pub(crate) const FUNCTIONS: Words = table! { Code.0;
    abs = ABS, floor = FLOOR, sqrt = SQRT, sin = SIN, cos = COS, min = MIN, max = MAX, atan2 = ATAN2,
};

/// The words of expressions that are in no table.
pub(crate) const KEYWORDS: [&str; 16] = [
    "rand",
    "pi",
    "true",
    "false",
    "forever",
    "unlimited",
    "if",
    "clamp",
    "is",
    "in",
    "world",
    "weapon",
    "and",
    "or",
    "not",
    "deg",
];

/// The words that read a build. A counter or a variable may have one of these names, and then comes first.
pub(crate) const BUILD_WORDS: [&str; 3] = ["stat", "rank", "level"];

pub(crate) const TIMER: u32 = Hooks::SCRIPT.bits();

pub(crate) const EVENTS: Words = table! { Hooks.bits();
    spawn = SPAWN, hit = HIT, kill = KILL, hurt = HURT, death = DEATH, expiry = EXPIRY, bounce = BOUNCE, pickup = PICKUP,
    timer = SCRIPT, signal = SIGNAL, phase = PHASE, graze = GRAZE, parry = PARRY, fire = FIRE, pulse = PULSE,
    zone_enter = ENTER, zone_leave = LEAVE, touch = TOUCH, block = BLOCK, heal = HEAL, reload = RELOAD, won = WON,
    crit = CRIT, dodge = DODGE, level_up = LEVEL, gain = GAIN, lose = LOSE,
};

pub(crate) const CAUSES: Words = table! { CauseKind.0;
    projectile = PROJECTILE, area = AREA, contact = CONTACT, hazard = HAZARD, burn = BURN, script = SCRIPT, host = HOST,
};

pub(crate) const STATE_FLAGS: Words = table! { ActorFlags.bits();
    invulnerable = INVULNERABLE, flyer = FLYER, ghost = GHOST, no_knockback = NO_KNOCKBACK, no_stun = NO_STUN,
};

pub(crate) const STATE_KEYS: [&str; 11] = [
    "steering", "speed", "agility", "seconds", "next", "exits", "emitters", "script", "triggers", "tags",
    "final",
];
/// An exit has them all, and a trigger all but the last.
pub(crate) const EXIT_KEYS: [&str; 9] =
    ["on", "signal", "every", "by", "if", "chance", "cooldown", "do", "to"];
/// Those that any step may have.
pub(crate) const STEP_KEYS: [&str; 3] = ["if", "chance", "else"];
/// Those that a step that is aimed at a group may have.
pub(crate) const GROUP_KEYS: [&str; 4] = ["within", "most", "pick", "where"];
/// The steps that can be a word alone.
pub(crate) const BARE_STEPS: [&str; 4] = ["stop", "end", "kill", "rearm"];

/// What the value of a step's own key is.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Object {
    /// A definition of one of the kinds that its code takes.
    Name,
    /// Its first operand.
    Number,
    /// Its first operand or, as `[x, y]`, its first two.
    Motion,
    /// Whom it is aimed at.
    Subject,
    /// Where it measures from.
    Origin,
    /// It is compiled in a way of its own.
    Special,
}

pub(crate) struct Verb {
    pub(crate) name: &'static str,
    pub(super) code: Code,
    pub(crate) object: Object,
    /// Whom it is aimed at unless it says, if it takes `to`.
    pub(crate) to: Option<Whom>,
    /// The keys of its other operands in their order, and then any others. `shift` is two operands.
    pub(crate) keys: &'static str,
    pub(super) operands: usize,
}

const fn verb(
    name: &'static str,
    code: Code,
    object: Object,
    to: Option<Whom>,
    keys: &'static str,
    operands: usize,
) -> Verb {
    Verb { name, code, object, to, keys, operands }
}

const OWN: Option<Whom> = Some(Whom::OWN);
const FIRE_KEYS: &str =
    "angle offset side shift speed count spread damage radius lifetime range pierce team at args";

/// A step is the first of these whose key it has.
pub(crate) static VERBS: [Verb; 35] = {
    use Object::*;
    [
        verb("fire", Code::FIRE, Name, Some(Whom::TARGET), FIRE_KEYS, 13),
        verb("damage", Code::DAMAGE, Number, Some(Whom::OTHER), "pure", 0),
        verb("heal", Code::HEAL, Number, OWN, "", 0),
        verb("revive", Code::REVIVE, Number, OWN, "", 0),
        verb("effect", Code::EFFECT, Name, Some(Whom::OTHER), "", 0),
        verb("grant", Code::GRANT, Name, OWN, "ranks seconds", 2),
        verb("revoke", Code::REVOKE, Name, OWN, "ranks", 1),
        verb("experience", Code::EXPERIENCE, Number, OWN, "", 0),
        verb("offer", Code::OFFER, Name, OWN, "", 0),
        verb("drop", Code::DROP, Name, OWN, "angle offset side shift count at", 5),
        verb("teleport", Code::TELEPORT, Origin, OWN, "angle offset side shift", 4),
        verb("end", Code::END, Subject, None, "", 0),
        verb("kill", Code::KILL, Subject, None, "", 0),
        verb("rearm", Code::REARM, Subject, None, "", 0),
        verb("wake", Code::WAKE, Subject, None, "", 0),
        verb("track", Code::TRACK, Subject, None, "", 0),
        verb("enter", Code::ENTER, Special, OWN, "", 0),
        verb("open", Code::OPEN, Name, None, "", 0),
        verb("shut", Code::SHUT, Name, None, "", 0),
        verb("signal", Code::SIGNAL, Name, OWN, "amount", 1),
        verb("equip", Code::EQUIP, Name, OWN, "", 0),
        verb("unequip", Code::UNEQUIP, Name, OWN, "", 0),
        verb("turn", Code::TURN, Motion, OWN, "over", 1),
        verb("spin", Code::SPIN, Motion, OWN, "over", 1),
        verb("speed", Code::SPEED, Motion, OWN, "over", 1),
        verb("accelerate", Code::ACCELERATE, Motion, OWN, "over", 1),
        verb("drift", Code::DRIFT, Motion, OWN, "over", 1),
        verb("set", Code::SET_COUNTER, Special, None, "", 0),
        verb("let", Code::STORE, Special, None, "", 0),
        verb("wait", Code::WAIT, Number, None, "", 0),
        verb("repeat", Code::JUMP, Special, None, "do as while", 0),
        verb("call", Code::CALL, Name, None, "args", 0),
        verb("fork", Code::FORK, Special, None, "", 0),
        verb("choose", Code::RAND, Special, None, "", 0),
        verb("each", Code::EACH, Subject, None, "do at", 0),
    ]
};

pub(super) fn find(words: Words, word: &str) -> Option<u32> {
    words.iter().find(|(known, _)| *known == word).map(|(_, value)| *value)
}

/// Every word that expressions give a meaning to.
pub(super) fn reserved() -> impl Iterator<Item = &'static str> {
    [SUBJECTS, GROUPS, PROPERTIES, FUNCTIONS].into_iter().flatten().map(|(word, _)| *word).chain(KEYWORDS)
}

/// The keys of a behaviour that a kind of definition has.
pub(crate) fn keys_of(kind: DefKind) -> &'static [&'static str] {
    match kind {
        DefKind::ACTOR => &["tags", "triggers", "script", "states", "params"],
        DefKind::PROJECTILE | DefKind::AREA => &["tags", "triggers", "script", "params", "ignores"],
        DefKind::EMITTER => &["tags", "script"],
        DefKind::PLACE | DefKind::MODIFIER => &["tags", "triggers", "script"],
        DefKind::PICKUP | DefKind::TILE => &["tags", "triggers"],
        DefKind::SCRIPT => &["script", "params"],
        DefKind::EFFECT => &["tags"],
        _ => &[],
    }
}
