//! The steps that scripts are compiled to. They are stored, so each number here is kept for life.

use bytemuck::{Pod, Zeroable};

use crate::base::{DefId, DefKind};

/// Numbers some constants for life, and gives the last of them a name.
macro_rules! numbered {
    ($(#[$about:meta])* $name:ident($width:ty) { $($(#[$note:meta])* $member:ident = $number:literal,)+ }) => {
        $(#[$about])*
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
        pub(crate) struct $name(pub(crate) $width);

        impl $name {
            $($(#[$note])* pub(crate) const $member: Self = Self($number);)+

            pub(crate) fn is_known(self) -> bool {
                matches!(self.0, $($number)|+)
            }
        }
    };
}

numbered! {
    /// What a step does. Its numbers come from a stack of operands, which is empty whenever a script waits.
    Code(u8) {
        /// Leaves a called script, or else ends the strand.
        RETURN = 0,
        STOP = 1,
        /// Jumps go by `index`, signed, from the next step.
        JUMP = 2,
        JUMP_UNLESS = 3,
        /// Calls the script `index` with `given` arguments.
        CALL = 4,
        /// Runs the next `index` steps as a strand of their own, and goes on after them.
        FORK = 5,
        /// The same for each member of the group `whom`.
        EACH = 6,
        /// Counts a member towards the most that its group takes.
        TAKE = 7,
        WAIT = 8,
        /// Stops the strand if its trigger is resting, and otherwise starts a rest.
        REST = 9,

        NUMBER = 16,
        LOCAL = 17,
        STORE = 18,
        /// Reads and writes the `Property` in `index`.
        READ = 19,
        WRITE = 20,
        COUNTER = 21,
        SET_COUNTER = 22,
        /// Whether `whom` has the tag whose bit is `index`.
        IS = 23,
        IN_STATE = 24,
        /// The members of a group within a distance.
        COUNT = 25,
        RAND = 26,
        /// A draw from one operand up to the other.
        BETWEEN = 27,
        STAT = 28,
        /// The rank of the modifier `index`, or if that is null, of the one whose script it is.
        RANK = 29,

        NEGATE = 32,
        NOT = 33,
        ABS = 34,
        FLOOR = 35,
        SQRT = 36,
        SIN = 37,
        COS = 38,
        ADD = 48,
        SUBTRACT = 49,
        MULTIPLY = 50,
        DIVIDE = 51,
        MODULO = 52,
        MIN = 53,
        MAX = 54,
        LESS = 55,
        AT_MOST = 56,
        MORE = 57,
        AT_LEAST = 58,
        EQUAL = 59,
        UNEQUAL = 60,
        ATAN2 = 61,

        /// Sets where the next shot, drop or teleport is measured from: `whom`, or the place `index`.
        ORIGIN = 64,
        /// Takes `given` arguments for the scripts of the next volley.
        ARGUMENTS = 65,
        FIRE = 66,
        DAMAGE = 67,
        HEAL = 68,
        EFFECT = 69,
        DROP = 70,
        TELEPORT = 71,
        END = 72,
        KILL = 73,
        ENTER = 74,
        OPEN = 75,
        SHUT = 76,
        SIGNAL = 77,
        TURN = 78,
        SPIN = 79,
        SPEED = 80,
        ACCELERATE = 81,
        DRIFT = 82,
        PULL = 83,
        REARM = 84,
        EQUIP = 85,
        UNEQUIP = 86,
        WAKE = 87,
        /// Sets how long the state that is being entered lasts.
        LAST = 88,
        REVIVE = 89,
        /// Makes `whom` the target of the owner.
        TRACK = 90,
        GRANT = 91,
        REVOKE = 92,
        EXPERIENCE = 93,
        OFFER = 94,
    }
}

numbered! {
    /// Whom a step reads or acts on: one thing, or for `EACH` and `COUNT`, a group.
    Whom(u8) {
        OWN = 0,
        OTHER = 1,
        SOURCE = 2,
        TARGET = 3,
        WORLD = 4,
        WEAPON = 5,
        FOES = 16,
        ALLIES = 17,
        ACTORS = 18,
        SUMMONS = 19,
        FOE_SHOTS = 20,
        OWN_SHOTS = 21,
        SHOTS = 22,
        PICKUPS = 23,
    }
}

numbered! {
    /// What an expression reads.
    Property(u32) {
        HEALTH = 0,
        HP = 1,
        MAX_HP = 2,
        X = 3,
        Y = 4,
        HEADING = 5,
        SPEED = 6,
        RADIUS = 7,
        DAMAGE = 8,
        TEAM = 9,
        ARMOR = 10,
        DAMAGE_TAKEN = 11,
        PIERCE = 12,
        LIFETIME = 13,
        RANGE = 14,
        PHASE = 15,
        ALIVE = 16,
        STUNNED = 17,
        SLOWED = 18,
        BURNING = 19,
        IN_VIEW = 20,
        COURSE = 21,
        MOVING = 22,
        DRIFT_X = 23,
        DRIFT_Y = 24,
        TIME = 25,
        LEVEL = 26,
        AUTOPILOT = 27,
        /// These go from the owner to `whom`.
        DISTANCE = 32,
        ANGLE = 33,
        SIGHT = 34,
        CLEAR_SHOT = 35,
        /// These are nobody's.
        AMOUNT = 48,
        DIFFICULTY = 49,
        CLOCK = 50,
        TICK = 51,
        LAST_ANGLE = 52,
        LAST_SPEED = 53,
    }
}

/// One step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct Op {
    pub(crate) code: Code,
    pub(crate) whom: Whom,
    /// A bit for each optional operand that is on the stack, the lowest being deepest.
    pub(crate) given: u16,
    pub(crate) index: u32,
    /// A number. For a step whose operands stats reach, it has a bit for each that they have reached already.
    pub(crate) value: f64,
}

impl Op {
    /// Whether stats leave the operand at a place as it is.
    pub(crate) fn is_exact(&self, place: u32) -> bool {
        self.value as u32 >> place & 1 != 0
    }

    pub(crate) fn new(code: Code) -> Self {
        Self { code, ..Self::default() }
    }

    pub(crate) fn def(&self) -> DefId {
        DefId { bits: self.index }
    }
}

impl Code {
    /// The kinds of definition that a step's `index` may name, if it names one.
    pub(crate) fn kinds(self) -> &'static [DefKind] {
        match self {
            Self::CALL => &[DefKind::SCRIPT],
            Self::COUNTER | Self::SET_COUNTER => &[DefKind::COUNTER],
            Self::IN_STATE | Self::ENTER => &[DefKind::STATE],
            Self::FIRE => &[DefKind::PROJECTILE, DefKind::AREA, DefKind::ACTOR, DefKind::EMITTER],
            Self::EFFECT => &[DefKind::EFFECT],
            Self::DROP => &[DefKind::PICKUP, DefKind::POOL],
            Self::ORIGIN | Self::OPEN | Self::SHUT => &[DefKind::PLACE],
            Self::SIGNAL => &[DefKind::SIGNAL],
            Self::EQUIP | Self::UNEQUIP => &[DefKind::EMITTER],
            Self::STAT => &[DefKind::STAT],
            Self::RANK | Self::REVOKE => &[DefKind::MODIFIER],
            Self::GRANT => &[DefKind::MODIFIER, DefKind::POOL],
            Self::OFFER => &[DefKind::OFFER],
            _ => &[],
        }
    }

    /// How many operands it takes, if it is arithmetic.
    #[inline]
    pub(crate) fn arity(self) -> usize {
        [0, 0, 1, 2].get(usize::from(self.0 / 16)).copied().unwrap_or(0)
    }

    /// The result of arithmetic. Loading folds constants by this, so that they come to the same bits.
    #[inline]
    pub(crate) fn apply(self, a: f64, b: f64) -> f64 {
        let truth = |holds: bool| f64::from(u8::from(holds));
        match self {
            Self::NEGATE => -a,
            Self::NOT => truth(!is_true(a)),
            Self::ABS => a.abs(),
            Self::FLOOR => libm::floor(a),
            Self::SQRT => a.sqrt(),
            Self::SIN => libm::sincos(a).0,
            Self::COS => libm::sincos(a).1,
            Self::ADD => a + b,
            Self::SUBTRACT => a - b,
            Self::MULTIPLY => a * b,
            Self::DIVIDE => a / b,
            Self::MODULO => a - b * libm::floor(a / b),
            Self::MIN if b < a => b,
            Self::MAX if b > a => b,
            Self::LESS => truth(a < b),
            Self::AT_MOST => truth(a <= b),
            Self::MORE => truth(a > b),
            Self::AT_LEAST => truth(a >= b),
            Self::EQUAL => truth(a == b),
            Self::UNEQUAL => truth(a != b),
            Self::ATAN2 => libm::atan2(a, b),
            _ => a,
        }
    }
}

/// The value of what is not there, such as the distance to nobody. A step that gets it takes its default.
pub(crate) const NOTHING: f64 = f64::INFINITY;

#[inline]
pub(crate) fn is_true(value: f64) -> bool {
    value != 0.0 && !value.is_nan()
}

/// A number as it may be stored. CPUs differ in the bits of a NaN.
#[inline]
pub(crate) fn storable(value: f64) -> f64 {
    if value.is_nan() { NOTHING } else { value }
}
