//! Behaviours that are made at random, with wild numbers, are safe to play, to save and to replay.

use stockade::random::Rng;

use crate::play::*;

const NUMBERS: &str = "0 0 1 1 2 3 -1 0.1 0.05 0.5 30 200 -200 1e-9 1e5 -1e9 1e300 forever rand amount hp other.hp \
    distance aim source.aim heading speed other.speed x target.y time range lifetime last_angle last_speed n other.n world.n \
    foes(100) shots drift_x is(boss) in(a) sight clear_shot course";
const SUBJECTS: &str = "self self other other source target";
const GROUPS: &str = "foes allies actors summons foe_shots own_shots shots pickups";
const EVENTS: &str = "spawn hit kill hurt death expiry bounce pickup signal phase graze parry fire pulse zone_enter zone_leave touch block heal";
const SETTINGS: &str = "n n hp max_hp radius damage team armor damage_taken pierce lifetime range";

struct Author(Rng);

impl Author {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        let words: Vec<&str> = words.split_whitespace().collect();
        words[self.below(words.len())]
    }

    fn number(&mut self) -> String {
        match self.below(4) {
            0 => format!("\"{} {} {}\"", self.word(NUMBERS), self.word("+ - * / % <"), self.word(NUMBERS)),
            _ => format!("\"{}\"", self.word(NUMBERS)),
        }
    }

    /// Some of a step's optional keys.
    fn keys(&mut self, keys: &str) -> String {
        let each = keys.split(' ').map(|key| {
            if self.below(4) == 0 { format!(", \"{key}\": {}", self.number()) } else { String::new() }
        });
        each.collect()
    }

    fn whom(&mut self) -> String {
        match self.below(4) {
            0 => format!("\"{}\", \"most\": 2{}", self.word(GROUPS), self.keys("within where")),
            _ => format!("\"{}\"", self.word(SUBJECTS)),
        }
    }

    fn step(&mut self, depth: usize) -> String {
        let (number, to) = (self.number(), format!(", \"to\": {}", self.whom()));
        let action = match self.below(if depth == 0 { 15 } else { 19 }) {
            0..3 => {
                let keys =
                    self.keys("angle offset side speed spread damage radius lifetime range pierce team");
                format!(
                    r#""fire": "{}", "at": "{}"{keys}{to}"#,
                    self.word("dart dart moon fog blade gun elf"),
                    self.word("self self other spot")
                )
            }
            3 | 4 => format!(r#""wait": {}"#, self.word("0.02 0.1 0.3")),
            5 => format!(r#""{}": {number}"#, self.word("wait damage heal revive")),
            6..9 => {
                format!(r#""{}": {number}{}{to}"#, self.word("turn spin speed accelerate"), self.keys("over"))
            }
            9 => format!(
                r#""{}": [{number}, {}]{}{to}"#,
                self.word("drift accelerate"),
                self.number(),
                self.keys("over")
            ),
            10 => format!(r#""set": {{ "{}.{}": {number} }}"#, self.word(SUBJECTS), self.word(SETTINGS)),
            11 => format!(r#""{}": {}, "chance": 0.3"#, self.word("end kill rearm wake track"), self.whom()),
            12 => format!(
                r#""teleport": "{}"{}{to}"#,
                self.word("self other spot"),
                self.keys("angle offset side")
            ),
            13 | 14 => {
                let (verb, name) = self
                    .word("effect:daze drop:gem enter:a enter:b signal:go equip:gun unequip:gun")
                    .split_once(':')
                    .unwrap();
                format!(r#""{verb}": "{name}"{to}"#)
            }
            15 => format!(r#""repeat": {number}, "do": [{}, {{ "wait": 0.1 }}]"#, self.step(depth - 1)),
            16 => format!(r#""fork": {}"#, self.steps(depth - 1)),
            17 => format!(r#""each": "{}", "most": 2, "do": {}"#, self.word(GROUPS), self.steps(depth - 1)),
            _ => r#""call": "aside""#.to_owned(),
        };
        format!("{{ {action}{} }}", self.keys("if"))
    }

    fn steps(&mut self, depth: usize) -> String {
        format!("[{}]", (0..=self.below(3)).map(|_| self.step(depth)).collect::<Vec<String>>().join(", "))
    }

    fn triggers(&mut self) -> String {
        let on = (0..4).map(|_| format!("\"{}\"", self.word(EVENTS))).collect::<Vec<String>>().join(", ");
        format!(r#""triggers": {{ "on": [{on}], "cooldown": 0.05, "do": {} }}"#, self.steps(1))
    }

    /// What fires its own kind waits first, so that the world stays small.
    fn behaviour(&mut self) -> String {
        format!(r#"{}, "script": [{{ "wait": 0.1 }}, {{ "do": {} }}]"#, self.triggers(), self.steps(2))
    }

    fn actor(&mut self) -> String {
        let mut state = |next: &str| {
            let (flag, steering) =
                (self.word("invulnerable flyer ghost no_stun"), self.word("forward chase flee"));
            let (keys, exit, behaviour) = (self.keys("speed"), self.number(), self.behaviour());
            format!(
                r#"{{ "{flag}": true, "steering": "{steering}", "seconds": 0.4, "next": "{next}", "exits": {{ "if": {exit}, "chance": 0.05, "to": "{next}" }}{keys}, {behaviour} }}"#
            )
        };
        let (a, b) = (state("b"), state("a"));
        format!(
            r#""hp": 30, "contact_damage": 1, "emitters": ["gun"], "phases": [{{ "threshold": 0.9 }}], "states": {{ "a": {a}, "b": {b} }}, {}"#,
            self.behaviour()
        )
    }

    fn content(&mut self) -> String {
        let [dart, moon, fog, blade, spot] = [0; 5].map(|_| self.behaviour());
        let ([elf, king], [gem, rock], [gun, aside]) =
            ([0; 2].map(|_| self.actor()), [0; 2].map(|_| self.triggers()), [0; 2].map(|_| self.steps(0)));
        format!(
            r#""signals": "go", "counters": "n", "scripts": {{ "aside": {aside} }}, "effects": {{ "daze": {{ "stun_seconds": 0.1, "knockback": 99 }} }},
            "actors": {{ "elf": {{ {elf} }}, "king": {{ "player": true, "team": 0, "motion": "body", "graze_radius": 50, "magnet_radius": 99, {king} }} }},
            "emitters": {{ "gun": {{ "weapon": "dart", "interval": 0.2, "script": {gun} }} }},
            "projectiles": {{ "dart": {{ "bounces": 2, "pierce": 1, "turn_rate": 1, "lifetime": 0.6, {dart} }}, "moon": {{ "orbit_radius": 40, "lifetime": 0.5, {moon} }} }},
            "areas": {{ "fog": {{ "lifetime": 0.4, {fog} }}, "blade": {{ "attached": true, "swing": true, "reflects_shots": true, "lifetime": 0.3, {blade} }} }},
            "pickups": {{ "gem": {{ {gem} }} }}, "tiles": {{ "rock": {{ "blocks": "all", "hp": 2, {rock} }} }}, "places": {{ "spot": {{ {spot} }} }},
            "levels": {{ "den": {{ "legend": {{ "X": "rock", "s": {{ "zone": "spot" }} }}, "rows": ["s..XX", ".s..X", "XX..X"] }} }}"#
        )
    }
}

#[test]
fn any_behaviour_plays_saves_and_replays_the_same() {
    for seed in 0..25 * std::env::var("SEEDS").map_or(1, |times| times.parse().unwrap()) {
        println!("seed {seed}");
        let mut author = Author(Rng::new(seed));
        let def =
            WorldDef { seed, max_actors: 12, max_projectiles: 40, max_pickups: 8, ..WorldDef::default() };
        let mut play = Play::with(def, &author.content());
        let king = play.spawn("king", 80.0, 16.0);
        let elves = [30.0, 200.0].map(|x| Actor::spawn(play.id("elf"), vec2(x, 30.0)));
        // The king may have filled the world already.
        _ = play.spawn_actors(&elves);
        play.level("den");
        for round in 0..4 {
            for weapon in ["dart", "moon", "fog", "blade"] {
                let shot = Shot { source: king, ..play.shot(weapon) };
                play.launch(shot);
            }
            play.run(15);
            assert!(
                play.rows(LayerFlags::all()).iter().all(|row| row.position.is_finite()
                    && row.facing.is_finite()
                    && row.progress.is_finite())
            );
            match round {
                1 => _ = play.shift_origin(vec2(64.0, -32.0)),
                2 => play.load(&author.content()),
                _ => {}
            }
        }
    }
}
