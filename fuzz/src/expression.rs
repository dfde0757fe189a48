//! One text, read as an expression of a script and as a change to a stat.

use once_cell::sync::Lazy;
use stockade::random::Rng;
use stockade::*;

use crate::edit::{self, Stock};
use crate::{accept, below, content, pick, play};

/// `n` is a variable.
pub const TEXTS: [&str; 14] = [
    "1 + n * 2 - -n / 3 % 4",
    "90deg + (n * 10)° + 1e2 + .5",
    "n > 9 and n >= 1 or not n == 7 || !n && n != 2",
    "abs(-n) + floor(n / 2) + sqrt(n) + sin(n) * cos(pi) + atan2(n, -n)",
    "if(n < 3, min(n, 3), max(n, forever)) + clamp(n, 1, unlimited)",
    "aim + rand(-10deg, 10deg) + rand",
    "distance < 200 and not other.is(undead) and in(idle)",
    "hp / max_hp + target.x + mana + world.mana + enemies(100)",
    "stat(grit) + rank(boon) + level",
    "hp / 2",
    "+10%",
    "x1.5",
    "−2, +2% per grit",
    "3× per luck",
];
const SIGNS: [&str; 16] =
    ["+", "-", "*", "/", "%", "<", "<=", "==", "!=", " and ", " or ", ",", ", ", ".", " per ", "deg*"];

static STOCK: Lazy<Stock> =
    Lazy::new(|| Stock::new(&[include_str!("../../src/files/content/behaviour/words.rs")], &[]));

pub fn seeds() -> Vec<Vec<u8>> {
    assert_eq!(said("n * 2"), Some(vec![14.0]), "the script runs");
    TEXTS.map(Vec::from).into()
}

/// Replaces a number or a word with another, or with something larger that holds it.
pub fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let Some((place, new)) = STOCK.token(text, rng) else { return };
    let (old, sign, number) = (&text[place.clone()], pick(rng, &SIGNS).unwrap(), edit::number(rng));
    let new = match below(rng, 7) {
        0 => format!("({old}{sign}{number})"),
        1 => format!("{old}{sign}n"),
        2 => format!("{}({old})", STOCK.word(rng)),
        3 => format!("{}({old}, {number})", STOCK.word(rng)),
        4 => "n".to_owned(),
        _ => new,
    };
    bytes.splice(place, new.into_bytes());
}

/// A fight whose imp has some steps, and a modifier with some stats.
fn file(steps: &str, stats: &str) -> Vec<u8> {
    Vec::from(format!(
        r#"{{ "version": 1, "signals": "say", "counters": "mana", "tags": "undead", "stats": {{ "grit": {{ "base": 2 }} }},
        "projectiles": {{ "dart": {{}} }}, "emitters": {{ "gun": {{ "weapon": "dart" }} }},
        "modifiers": {{ "boon": {{ "ranks": 3, "stats": {{ {stats} }} }} }},
        "actors": {{ "hero": {{ "player": true, "team": 0 }}, "imp": {{ "modifiers": {{ "boon": 3 }}, "emitters": ["gun"],
            "steering": "chase", "states": {{ "idle": {{}} }}, "script": [{{ "let": {{ "n": 7 }} }}, {steps}] }} }},
        "encounters": {{ "fight": {{ "groups": ["hero", {{ "spawn": "imp", "offset": [30, 40] }}] }} }} }}"#
    ))
}

/// The amounts of the signals that a script sends, which has an expression for the amount.
fn said(text: &str) -> Option<Vec<f64>> {
    let step = format!(r#"{{ "signal": "say", "amount": {} }}"#, serde_json::Value::from(text));
    let (mut world, start) = play::loaded(&file(&step, ""))?;
    world.start_encounter(start).unwrap();
    let mut events = Vec::from_iter(world.poll_events());
    world.step().unwrap();
    events.extend(world.poll_events());
    Some(events.iter().filter(|event| event.kind == EventKind::SIGNAL).map(|event| event.amount).collect())
}

pub fn run(bytes: &[u8]) {
    let Ok(text) = str::from_utf8(bytes) else { return };
    let quoted = serde_json::Value::from(text);
    let Some(amounts) = said(text) else {
        let stat = ["max_hp", "size", "move_speed", "amount", "cooldown", "area", "grit"][bytes.len() % 7];
        if content::plays(&file("", &format!(r#""{stat}": {quoted}, "damage": {quoted}"#))) {
            accept(bytes);
        }
        return;
    };
    accept(bytes);
    // With a number in place of the variable, the compiler works out what the script did.
    let mut constant = text.to_owned();
    for place in edit::tokens(text).into_iter().rev().filter(|place| text[place.clone()] == *"n") {
        constant.replace_range(place, "7");
    }
    assert!(said(&constant).is_none_or(|folded| folded == amounts), "{amounts:?}, {:?}", said(&constant));
    let steps = [
        r#"{ "fire": "dart", "angle": $, "speed": $, "count": $, "spread": $ }"#,
        r#"{ "set": { "mana": $, "speed": $, "max_hp": $ } }, { "wait": $ }"#,
        r#"{ "if": $, "damage": $, "to": "target" }, { "heal": $ }"#,
    ];
    content::plays(&file(&steps[bytes.len() % 3].replace('$', &quoted.to_string()), ""));
}
