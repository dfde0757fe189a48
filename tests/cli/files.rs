//! What the tool writes, and what it refuses to write over.

use crate::*;

const DRAW: &str = "preview fight.json --pattern cover --arena circle:600 -o";

#[test]
fn new_writes_a_fight_with_no_warnings_and_the_schema_that_it_names() {
    let desk = Desk::new();
    let file = desk.json(0, "new a/b")["file"].as_str().unwrap().to_owned();
    desk.expect(0, &format!("check --strict {file}"));
    let content: Value = serde_json::from_str(&desk.read(&file)).unwrap();
    let schema = desk.read(&format!("a/b/{}", content["$schema"].as_str().unwrap()));
    assert_eq!(schema, include_str!("../../schema/content.schema.json"));
    assert_eq!(content["world"]["paths"], true);
}

#[test]
fn new_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("encounter.json", "mine");
    desk.refuses("new .", "already exists");
    desk.refuses("new fight.json", "can't make the folder");
    assert_eq!(desk.read("encounter.json"), "mine");
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let desk = Desk::new();
    for command in [
        DRAW,
        "run fight.json --save",
        "run fight.json --record",
        "balance fight.json -o",
        "replay fight.json --html",
    ] {
        desk.refuses(&format!("{command} ./fight.json"), "already uses");
        desk.refuses(&format!("{command} nowhere/out"), "can't write");
        desk.refuses(&format!("{command} ."), "folder");
    }
    desk.refuses("run fight.json --save out --record ./out", "already uses");
    assert_eq!(desk.read("fight.json"), STARTER);
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let desk = Desk::new();
    desk.write("out.svg", "old");
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {DRAW} out.svg");
    let ran = desk.spawn(Command::new("sh").args(["-c", &script, TOOL]));
    assert!(ran.status == Some(1) && ran.err.contains("out.svg: error: can't write"), "{}", ran.err);
    assert_eq!(desk.read("out.svg"), "old");
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    desk.write("real.svg", "old");
    fs::set_permissions(desk.path("real.svg"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real.svg", desk.path("link.svg")).unwrap();
    desk.expect(0, &format!("{DRAW} link.svg"));
    assert!(desk.path("link.svg").is_symlink() && desk.read("real.svg").starts_with("<svg"));
    assert_eq!(desk.path("real.svg").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
