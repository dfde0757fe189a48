//! What a load adds, replaces, keeps and refuses.

use super::{assert_defines, id, load_over, loaded};
use crate::base::check::Scale;
use crate::base::{DefKind, ErrorKind, math};
use crate::files::content::{check, load};
use crate::files::saves::catalog::encoded;
use crate::model::catalog::Catalog;
use crate::model::defs::{ActorDef, CurveKind, EmitterDef, WaveDef};

fn example() -> String {
    let page = include_str!("../../../../docs/reference/content.md").replace("\r\n", "\n");
    page.split("```jsonc\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
}

fn refusal(base: &Catalog, sections: &str) -> String {
    let error = load_over(base, sections).err().expect("it is refused");
    assert_eq!(error.kind(), ErrorKind::Data);
    error.to_string()
}

#[test]
fn the_example_in_the_manual_loads() {
    let loaded = load(&Catalog::new(Scale(1.0)), example().as_bytes()).unwrap();
    assert_eq!(loaded.catalog.name(loaded.start), Some("warden_fight"));
    assert_eq!(loaded.catalog.tables.encounters[loaded.start].groups.len(), 3);
    assert_eq!(check(example().as_bytes(), None), []);
}

#[test]
fn the_error_in_the_manual_is_what_a_misspelt_example_gets() {
    let file = example().replacen("\"chase\"", "\"chace\"", 1).replace("\"damage\": 8", "\"damage\": -8");
    let error = load(&Catalog::new(Scale(1.0)), file.as_bytes()).err().unwrap().to_string();
    assert!(
        include_str!("../../../../docs/reference/content.md").lines().any(|line| line == error),
        "{error}"
    );
}

#[test]
fn encoding_and_line_ends_do_not_change_the_content() {
    let clean = example().replace("warden", "wärden");
    let content =
        |bytes: &[u8]| encoded(&load(&Catalog::new(Scale(1.0)), bytes).unwrap().catalog).bytes.clone();
    let marked = format!("\u{FEFF}{clean}");
    let variants: [Vec<u8>; 6] = [
        marked.clone().into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        clean.chars().map(|letter| letter as u8).collect(),
    ];
    for variant in variants {
        assert_eq!(content(&variant), content(clean.as_bytes()));
    }
}

#[test]
fn a_reload_replaces_whole_keeps_ids_and_leaves_other_names() {
    let first =
        loaded(r#""actors": {"a": {"hp": 5, "armor": 2}, "b": {"hp": 6}}, "rules": {"hazard_teams": [1]}"#);
    let sections = r#""actors": {"c": {}, "a": {"hp": 7}}, "waves": {"w": {"spawn": "b"}}"#;
    let second = load_over(&first, sections).unwrap().catalog;
    assert!(second.extends(&first));
    assert_defines(&second, "a", ActorDef { hp: 7.0, ..ActorDef::new(1.0) });
    assert_defines(&second, "b", ActorDef { hp: 6.0, ..ActorDef::new(1.0) });
    assert_defines(&second, "w", WaveDef { spawn: id(&first, DefKind::ACTOR, "b"), ..WaveDef::new(1.0) });
    assert_eq!(second.rules().hazard_teams, 2);
}

#[test]
fn the_start_is_the_one_named_else_the_files_first_else_null() {
    let base = loaded(r#""encounters": {"old": {}}"#);
    let start = |sections: &str| {
        let loaded = load_over(&base, sections).unwrap();
        loaded.catalog.name(loaded.start).map(str::to_owned)
    };
    assert_eq!(start(r#""encounters": {"z": {}, "old": {}}"#).as_deref(), Some("z"));
    assert_eq!(start(r#""start": "old", "encounters": {"z": {}}"#).as_deref(), Some("old"));
    assert_eq!(start(""), None);
}

#[test]
fn defaults_follow_the_length_scale_and_stated_lengths_do_not() {
    let sections = r#""actors": {"a": {"speed": 8}}, "patterns": {"p": [{}, {"kind": "hazard"}]}"#;
    let catalog = load_over(&Catalog::new(Scale(0.5)), sections).unwrap().catalog;
    assert_defines(&catalog, "a", ActorDef { radius: 5.0, speed: 8.0, ..ActorDef::new(1.0) });
    let parts = &catalog.tables.patterns[id(&catalog, DefKind::PATTERN, "p")].parts;
    assert_eq!([parts[0].radius, parts[1].radius], [15.0, 35.0]);
}

#[test]
fn a_file_for_another_length_scale_is_refused() {
    let base = Catalog::new(Scale(0.5));
    assert!(load_over(&base, r#""world": {"length_scale": 0.5, "tick_rate": 30}"#).is_ok());
    assert!(load_over(&base, r#""world": {"tick_rate": 30}"#).is_ok());
    let error = refusal(&base, r#""world": {"length_scale": 1}"#);
    assert!(error.starts_with("line 2, column 27: world.length_scale: expected 0.5"), "{error}");
}

#[test]
fn a_pool_that_would_break_an_earlier_definition_is_refused() {
    let base = loaded(r#""actors": {"a": {}}, "pools": {"mix": {"a": 1}}, "waves": {"w": {"spawn": "mix"}}"#);
    let error = refusal(&base, r#""pools": {"mix": {"ghost": 1}}"#);
    assert!(
        error.starts_with("line 2,") && error.contains("wave \"w\"") && error.contains("ghost"),
        "{error}"
    );
}

#[test]
fn pools_keep_their_order_and_curves_replace_the_built_in_ones() {
    let catalog = loaded(r#""pools": {"p": {"z": 1, "a": 3}}, "curves": {"spawn_rate": [[0, 10], [4, 30]]}"#);
    assert_eq!(catalog.pools().entries("p")[0].name, "z");
    assert_eq!(catalog.pools().odds("p"), [0.25, 0.75]);
    assert_eq!(catalog.curve_at(CurveKind::SPAWN_RATE, 1.0), 15.0);
    let reset = load_over(&catalog, r#""curves": {"spawn_rate": []}"#).unwrap().catalog;
    assert_eq!(reset.curve_at(CurveKind::SPAWN_RATE, 1.0), math::spawn_rate_curve(1.0));
}

#[test]
fn a_name_of_two_kinds_is_refused_until_the_file_says_which() {
    let base = loaded(r#""projectiles": {"fire": {}}, "areas": {"fire": {}}"#);
    let error = refusal(&base, r#""emitters": {"e": {"weapon": "fire"}}"#);
    assert!(error.contains("\"fire\" is both the projectile and the area"), "{error}");
    let catalog = load_over(&base, r#""emitters": {"e": {"weapon": {"area": "fire"}}}"#).unwrap().catalog;
    assert_defines(
        &catalog,
        "e",
        EmitterDef { weapon: id(&base, DefKind::AREA, "fire"), ..Default::default() },
    );
}

#[test]
fn a_number_is_rounded_once_and_zero_has_no_sign() {
    // Just over half way from 1 to the next f32. By way of f64 it would land on the tie, and round down.
    let catalog = loaded(r#""effects": {"e": {"burn": 1.00000005960464477539062500001, "slow": -0.0}}"#);
    let effect = catalog.tables.effects[id(&catalog, DefKind::EFFECT, "e")];
    assert_eq!((effect.burn, effect.slow.to_bits()), (1.0 + f32::EPSILON, 0));
}
