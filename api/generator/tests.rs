//! The generator on small sources: what it says of each declaration, and what it refuses.

use serde_json::{Value, json};

use crate::model::Api;
use crate::source::Source;
use crate::{Result, defaults, describe};

const PRELUDE: &str = r#"
    pub const MAX_RADIUS: u32 = 64;
    #[repr(C)] pub struct StkError { status: i32 }
    #[repr(C)] pub struct ThingId { bits: u64 }
    pub struct StkWorld(Handle<World>);
    bitflags! { pub struct Fields: u32 { const SPEED = 2; } }
    pub extern "C" fn stk_end(@(destroyed) world: *mut StkWorld) {}
"#;

/// Describes one more function on a world. `@(...)` is short for the attribute.
fn api(parameters: &str, items: &str) -> Result<Api> {
    let function =
        format!("pub extern \"C\" fn stk_try(world: *mut StkWorld, {parameters}, error: *mut StkError) {{}}");
    let mut text = String::new();
    for (index, part) in [PRELUDE, items, &function].concat().split("@(").enumerate() {
        let (words, rest) = part.split_once(") ").filter(|_| index > 0).unwrap_or(("", part));
        text += &if index > 0 { format!("#[cfg_attr(api, {words})] {rest}") } else { rest.to_owned() };
    }
    let files = [("only".to_owned(), syn::parse_file(&text)?)].into();
    describe::describe(&Source { files, sections: vec![("ALL".into(), vec!["only".into()])] })
}

fn row(fields: &str) -> Result<Api> {
    api("@(one(size)) row: *const Row, size: u32", &format!("#[repr(C)] pub struct Row {{ {fields} }}"))
}

#[track_caller]
fn refused<T>(result: Result<T>, words: &str) {
    let problem = result.err().expect("it was accepted").to_string();
    assert!(problem.contains(words), "{problem}");
}

#[test]
fn a_list_gives_roles_to_the_parameters_that_it_names() {
    let api =
        api("@(list(room, got, width)) out: *mut f32, room: u32, width: u32, got: *mut u32", "").unwrap();
    let described = json!(api.functions[1].parameters);
    let roles: Vec<&Value> = described.as_array().unwrap().iter().map(|it| &it["role"]).collect();
    assert_eq!(json!(roles), json!(["handle", "list", "capacity", "size", "needed", "error"]));
    assert_eq!((&described[1]["needed"], &described[4]["nullable"]), (&json!("got"), &json!(true)));
}

#[test]
fn a_field_has_its_offset_mask_bit_and_range() {
    let api = row("fields: Fields, @(mask(SPEED), range(radius), also(0)) pace: f32").unwrap();
    let range = json!({"min": 0.0078125, "max": 64.0, "scaled": true, "also": 0.0});
    assert_eq!(
        json!(api.structure("StkRow").unwrap().fields[1]),
        json!({"name": "pace", "type": "float", "offset": 4, "mask": "STK_FIELD_SPEED", "range": range})
    );
}

#[test]
fn a_struct_grows_only_if_its_size_always_goes_with_it() {
    let items = "#[repr(C)] pub struct Row { a: u32 } #[repr(C)] pub struct Outer { row: Row }";
    let grows = |parameters: &str| api(parameters, items).unwrap().structure("StkRow").unwrap().grows;
    assert!(grows("@(one(size)) a: *mut Row, size: u32"));
    assert!(!grows("@(one(size)) a: *mut Row, size: u32, @(one) b: *mut Row"));
    assert!(!grows("@(one(size)) a: *mut Outer, size: u32"));
}

#[test]
fn a_parameter_that_leaves_something_unsaid_is_refused_by_name() {
    refused(api("out: *mut f32", ""), "src/only.rs: stk_try: out: a pointer needs one of one, array");
    refused(api("speed: f32", ""), "stk_try: speed: the library reads this number");
    refused(api("@(array(n)) out: *mut f32, n: u32, size: u32", ""), "stk_try: size: the library reads");
    refused(api("@(one) out: *mut *mut StkWorld", ""), "out: `one` has no meaning here");
    refused(api("it: *const StkOther", "pub struct StkOther(Handle<u8>);"), "StkOther: no parameter");
}

#[test]
fn a_pointer_that_names_the_wrong_parameters_is_refused() {
    refused(api("@(array(m)) out: *mut f32, n: u32", ""), "it has no parameter `m`");
    refused(api("@(array(n)) out: *mut f32, n: f32", ""), "n: it can't be a Count");
    refused(api("@(array(n, n)) out: *mut f32, n: u32", ""), "n: it can't be a Size");
    refused(api("@(list(n)) out: *mut f32, n: u32", ""), "`list` names [Capacity, Needed, Size]");
}

#[test]
fn a_field_that_leaves_something_unsaid_is_refused_by_name() {
    refused(row("speed: f32"), "StkRow: speed: the library reads this number");
    refused(row("target: ThingId"), "Row: target: an id is either `nullable` or `required`");
    refused(row("fields: Fields, @(range(share)) speed: f32"), "speed: its row has a mask");
    refused(row("size: u32").and_then(|api| defaults::require_inits(&api)), "StkRow: add its init function");
}

#[test]
fn a_misspelt_word_is_refused() {
    refused(row("@(range(share), nulable) speed: f32"), "`nulable` has no meaning here");
    refused(row("@(range(shar)) speed: f32"), "`shar` is none of the ranges");
    refused(row("@(range(0, MAX_SPED)) speed: f32"), "`MAX_SPED` is no public constant");
    refused(row("@(range(0, 0.5)) count: u32"), "0.5 is no uint32_t");
    refused(row("@(holds(team)) set: u32"), "not `team`");
    refused(row("fields: Fields, @(mask(SPED)) speed: f32"), "`Fields` has no `SPED`");
    refused(api("@(range(any)) n: u32", "@(group(limits)) pub const MOST: u32 = 1;"), "not `limits`");
}

#[test]
fn padding_is_refused() {
    refused(row("a: u32, b: u64"), "padding before `b`");
    refused(row("a: u64, b: u32"), "padding at its end");
}
