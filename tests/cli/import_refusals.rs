//! Maps that are broken or too large get one message, within a gigabyte of address space.

use crate::import::{TILESET, layer, objects, tmx};
use crate::import_tiled::packed;
use crate::*;

impl Desk {
    #[track_caller]
    pub fn refuses_map(&self, line: &str, words: &str) {
        let line = format!("import {line} -o refused.json");
        let Ran { status, err, .. } = if cfg!(target_os = "linux") {
            let script = ["-c", "ulimit -v 1048576 && exec \"$0\" \"$@\"", TOOL];
            self.spawn(Command::new("sh").args(script).args(line.split_whitespace()))
        } else {
            self.run(&line)
        };
        assert!(status == Some(1) && err.lines().count() == 1 && err.contains(words), "{words}: {err}");
        assert!(!self.path("refused.json").exists());
    }
}

#[track_caller]
fn assert_refused(map: &str, words: &str) {
    let desk = Desk::new();
    desk.write("m.tmx", map);
    desk.refuses_map("m.tmx --solid layer:*", words);
}

fn base64_layer(side: u32, compression: &str, data: &str) -> String {
    let data = format!(r#"<data encoding="base64" compression="{compression}">{data}</data>"#);
    format!(r#"<layer name="A" width="{side}" height="{side}">{data}</layer>"#)
}

#[test]
fn a_broken_map_is_refused_by_its_cause() {
    let good = tmx(2, 2, &layer("A", "1,1;1,1"));
    for orientation in ["isometric", "staggered", "hexagonal"] {
        assert_refused(&good.replace("orthogonal", orientation), orientation);
    }
    assert_refused(good.strip_suffix("</map>").unwrap(), "ends before its map");
    assert_refused(&good.replace("tilewidth=\"16", "tilewidth=\"0"), "0 by 16 pixels");
    assert_refused(TILESET, "expected one map");
    assert_refused("", "XML or JSON");
    assert_refused("{\"layers\": [", "can't read the JSON");
    for (body, words) in [
        (layer("A", "1,1;1"), "\"A\" is ragged: row 2 has 1"),
        (layer("A", "1,1;1,x"), "\"x\" where a tile's id"),
        (base64_layer(2, "", &packed(&[0; 12], "")), "is short: it has 3 cells"),
        (base64_layer(2, "zlib", "AAAA"), "broken zlib"),
        (base64_layer(2, "lzma", "AAAA"), "unknown compression"),
        (r#"<layer width="2" height="2"/>"#.to_owned(), "is short"),
        (r#"<tileset firstgid="1" source="t.tsx"/>"#.to_owned(), "tileset \"t.tsx\" is missing"),
        (objects(r#"<object template="t.tx"/>"#), "template \"t.tx\" is missing"),
        (objects(r#"<object x="NaN" width="1" height="1"/>"#), "outside any world"),
        (objects(r#"<object x="NaN"/>"#), "outside any world"),
        (objects(r#"<object x="600000" width="1" height="1"/>"#), "would not load: levels.m.shapes"),
    ] {
        assert_refused(&tmx(2, 2, &body), words);
    }
}

#[test]
fn a_selector_that_matches_nothing_is_told_what_there_is() {
    let desk = Desk::with_map(1, 1, &[&layer("Walls", "1"), &layer("Floor", "1")]);
    desk.refuses_map(
        "m.tmx --solid layer:Wals",
        "has layer:Floor, layer:Walls; did you mean \"layer:Walls\"?",
    );
    desk.refuses_map("m.tmx --solid layer:Walls --pit shapes", "\"shapes\" matches nothing");
    desk.refuses_map("m.tmx --solid layer:Walls --door gate", "\"gate\" matches nothing");
    desk.expect(2, "import m.tmx --solid Walls");
}

#[test]
fn files_that_name_each_other_are_refused() {
    let desk = Desk::with_map(1, 1, &[r#"<tileset firstgid="1" source="t.tsx"/>"#]);
    desk.write("t.tsx", TILESET.replace("<object ", r#"<object template="./o.tx" "#));
    desk.write("o.tx", r#"<template><tileset firstgid="1" source="t.tsx"/><object gid="1"/></template>"#);
    desk.refuses_map("m.tmx --solid shapes", "cycle");
}

#[test]
fn data_is_not_unpacked_past_its_layer() {
    for compression in ["gzip", "zlib"] {
        let layer = base64_layer(2, compression, &packed(&[0; 1 << 20], compression));
        assert_refused(&tmx(2, 2, &layer), "limit of its 2 by 2 cells");
    }
    // A zstd frame of 4 GiB: its header, and blocks that each repeat one byte 131,072 times.
    let bomb = [vec![0x28, 0xb5, 0x2f, 0xfd, 0, 0x38], [2, 0, 0x10, 0].repeat(1 << 15)].concat();
    assert_refused(&tmx(2, 2, &base64_layer(2, "zstd", &packed(&bomb, ""))), "limit of its 2 by 2 cells");
}

#[test]
fn sizes_past_the_limits_are_refused_before_any_work() {
    assert_refused(&tmx(4_000_000_000, 1, ""), "limit of 4096");
    assert_refused(&tmx(2049, 2048, ""), "limit of 4194304");
    assert_refused(&tmx(1, 1, &base64_layer(60_000, "zlib", "AAAA")), "limit of 4096");
    assert_refused(&tmx(2048, 2048, &base64_layer(2048, "zlib", "AAAA").repeat(9)), "limit of 33554432");
    assert_refused(&tmx(1, 1, &"<group>".repeat(100_000)), "limit of 32");
    let groups = r#"{"type": "group", "layers": ["#.repeat(1000) + &"]}".repeat(1000);
    let json = format!(r#"{{"orientation": "orthogonal", "width": 1, "height": 1, "layers": [{groups}]}}"#);
    assert_refused(&json, "limit of 32");
    let keys: Vec<String> = (0..300).map(|key| format!("\"{key}\": 0")).collect();
    assert_refused(&format!("{{{}}}", keys.join(",")), "limit of 256 keys");
    let chunks =
        [0, 2_000_000_000].map(|x| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#));
    let far = tmx(1, 1, &format!(r#"<layer><data encoding="csv">{}</data></layer>"#, chunks.concat()));
    assert_refused(&far.replace("<map", r#"<map infinite="1""#), "limit of 4096");
}

#[test]
fn shapes_cannot_multiply_past_the_limits() {
    let polygon = |points: &str| format!(r#"<object><polygon points="{points}"/></object>"#);
    assert_refused(&tmx(1, 1, &objects(&polygon(&"0,0 ".repeat(4097)))), "limit of 4096 corners");
    let star: String = (0..400).map(|step| format!("0,{step} 99,-{step} ")).collect();
    assert_refused(&tmx(1, 1, &objects(&polygon(&star))), "limit of 10000 crossings");

    let desk = Desk::with_map(1, 1, &[&objects(&r#"<object template="t.tx"/>"#.repeat(10_000))]);
    desk.write("t.tx", format!("<template>{}</template>", polygon(&"0,0 ".repeat(4096))));
    desk.refuses_map("m.tmx", "limit of 134217728 bytes");
    let cells = base64_layer(500, "zlib", &packed(&[3, 0, 0, 0].repeat(500 * 500), "zlib"));
    Desk::with_map(500, 500, &[TILESET, &cells]).refuses_map("m.tmx --breakable shapes", "limit of 200000");
}

#[test]
fn a_map_imports_at_each_limit_and_is_refused_just_past_it() {
    let edge = |most: usize, map: &dyn Fn(usize) -> String| {
        let desk = Desk::new();
        desk.write("m.tmx", map(most));
        desk.expect(0, "import m.tmx --solid layer:*");
        assert_refused(&map(most + 1), &format!("limit of {most} "));
    };
    let small = |body: String| tmx(1, 1, &(body + &objects("")));
    edge(4096, &|count| tmx(count as u32, 1, &objects("")));
    edge(10_000, &|count| small(objects("").repeat(count - 1)));
    edge(32, &|count| small("<group>".repeat(count - 1) + &"</group>".repeat(count - 1)));
    edge(256, &|count| small(format!("<a {}/>", String::from_iter((0..count).map(|n| format!("a{n}='' "))))));
    edge(4096, &|count| {
        let points = String::from_iter((0..count).map(|step| format!("{step},{} ", step * step / 4096)));
        small(objects(&format!(r#"<object><polyline points="{points}"/></object>"#)))
    });
}
