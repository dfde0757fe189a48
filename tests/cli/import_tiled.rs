//! The rules of Tiled's two formats.

use std::f64::consts::PI;
use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;

use crate::import::{TILESET, layer, objects, tmx};
use crate::*;

pub fn packed(bytes: &[u8], compression: &str) -> String {
    let mut out = Vec::new();
    match compression {
        "gzip" => GzEncoder::new(&mut out, Compression::fast()).write_all(bytes).unwrap(),
        "zlib" => ZlibEncoder::new(&mut out, Compression::fast()).write_all(bytes).unwrap(),
        "zstd" => out = compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => out.extend(bytes),
    }
    base64::engine::general_purpose::STANDARD.encode(out)
}

fn tmj(width: u32, height: u32, tilesets: Value, layers: Value) -> String {
    json!({"orientation": "orthogonal", "width": width, "height": height, "tilewidth": 16, "tileheight": 16,
        "tilesets": tilesets, "layers": layers})
    .to_string()
}

fn solid_box(position: [i32; 2], half_size: [i32; 2]) -> Value {
    json!({"position": position, "half_size": half_size, "blocks": "all"})
}

/// The sum of the areas of some polygons and boxes.
fn area(shapes: &Value) -> f64 {
    let pair = |value: &Value| [0, 1].map(|axis| value[axis].as_f64().unwrap());
    let one = |shape: &Value| match shape["corners"].as_array() {
        None => 4.0 * pair(&shape["half_size"]).iter().product::<f64>(),
        Some(corners) => {
            let sides = corners.iter().map(pair).zip(corners.iter().cycle().skip(1).map(pair));
            sides.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f64>().abs() / 2.0
        }
    };
    shapes.as_array().unwrap().iter().map(one).sum()
}

#[test]
fn every_encoding_gives_the_same_cells_whatever_their_flags() {
    let ids = [2, 0, 1, 0xf000_0002_u32];
    let bytes = ids.map(u32::to_le_bytes).concat();
    let listed = ids.map(|id| if id == 0 { "<tile/>".to_owned() } else { format!(r#"<tile gid="{id}"/>"#) });
    let mut forms = vec![(format!("<data>{}</data>", listed.concat()), json!({"data": ids}))];
    forms.extend(["", "gzip", "zlib", "zstd"].map(|compression| {
        let data = packed(&bytes, compression);
        let xml = format!("<data encoding=\"base64\" compression=\"{compression}\">\n {data}\n</data>");
        (xml, json!({"data": data, "encoding": "base64", "compression": compression}))
    }));
    for (data, mut layer) in forms {
        let desk = Desk::with_map(2, 2, &[TILESET, r#"<layer width="2" height="2">"#, &data, "</layer>"]);
        (layer["type"], layer["width"], layer["height"]) = ("tilelayer".into(), 2.into(), 2.into());
        desk.write("t.tsx", TILESET);
        desk.write("m.tmj", tmj(2, 2, json!([{"firstgid": 1, "source": "t.tsx"}]), json!([layer])));
        for map in ["m.tmx", "m.tmj"] {
            assert_eq!(desk.blocked(&format!("{map} --solid property:hole")), json!(["#.", ".#"]), "{data}");
        }
    }
}

#[test]
fn a_byte_order_mark_and_utf16_change_nothing() {
    let (desk, text) =
        (Desk::new(), format!("\u{feff}{}", tmx(2, 1, &layer("é", "0,1")).replace('\n', "\r\n")));
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        desk.write("m.tmx", bytes);
        assert_eq!(desk.blocked("m.tmx --solid layer:é"), json!([".#"]));
    }
}

#[test]
fn an_infinite_map_is_the_box_round_its_chunks() {
    let chunk = |x, y| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">1,0</chunk>"#);
    let data =
        format!(r#"<layer name="A"><data encoding="csv">{}{}</data></layer>"#, chunk(-2, -1), chunk(2, 0));
    let desk = Desk::new();
    desk.write("m.tmx", tmx(99, 99, &data).replace("<map", r#"<map infinite="1""#));
    let level = desk.level("--solid layer:A");
    assert_eq!((&level["origin"], &level["rows"]), (&json!([-32, -16]), &json!(["#.....", "....#."])));
}

#[test]
fn the_diagonal_flip_comes_first() {
    let (x, y, diagonal) = (1_u32 << 31, 1 << 30, 1 << 29);
    for (flags, position, half_size) in [
        (0, [4, 2], [4, 2]),
        (x, [12, 2], [4, 2]),
        (y, [4, 14], [4, 2]),
        (diagonal, [2, 4], [2, 4]),
        (diagonal | x, [14, 4], [2, 4]),
        (diagonal | y, [2, 12], [2, 4]),
        (diagonal | x | y, [14, 12], [2, 4]),
    ] {
        let desk = Desk::with_map(1, 1, &[TILESET, &layer("A", &(flags | 3).to_string())]);
        assert_eq!(desk.level("--solid shapes")["shapes"], json!([solid_box(position, half_size)]));
    }
}

#[test]
fn shapes_that_fill_a_cell_are_a_tile_and_neighbours_join() {
    let half = |y| format!(r#"<object y="{y}" width="16" height="8"/>"#);
    let tile = |id, shapes: &str| format!(r#"<tile id="{id}"><objectgroup>{shapes}</objectgroup></tile>"#);
    let tiles = tile(0, &(half(0) + &half(8))) + &tile(1, &half(8));
    let tileset = format!(r#"<tileset firstgid="5" tilewidth="16" tileheight="16">{tiles}</tileset>"#);
    let desk = Desk::with_map(4, 2, &[TILESET, &tileset, &layer("A", "5,6,6,1;0,0,0,0")]);
    let level = desk.level("--solid shapes");
    assert_eq!(level["rows"], json!(["#...", "...."]));
    assert_eq!(level["shapes"], json!([solid_box([32, 12], [16, 4])]));
    assert_eq!(desk.blocked("m.tmx --solid shapes"), json!(["###.", "...."]));
}

#[test]
fn a_tall_tile_stands_on_the_bottom_left_of_its_cell() {
    let tileset = r#"<tileset firstgid="1" tilewidth="99" tileheight="99"><tileoffset x="2" y="1"/>
      <tile id="0"><image width="16" height="32"/><objectgroup><object width="4" height="4"/></objectgroup></tile>
    </tileset>"#;
    let desk = Desk::with_map(1, 2, &[tileset, &layer("A", "0;1")]);
    assert_eq!(desk.level("--solid shapes")["shapes"], json!([solid_box([2 + 2, 2 + 1], [2, 2])]));
}

#[test]
fn the_offsets_of_groups_add_up() {
    let nested = |x: i32| {
        let open = format!(r#"<group name="G" offsetx="10" offsety="16"><group name="H" offsetx="{x}">"#);
        Desk::with_map(2, 2, &[&open, &layer("A", "1,0;0,0"), "</group></group>"])
    };
    for selector in ["layer:A", "layer:G", "layer:G/H/A"] {
        assert_eq!(nested(6).level(&format!("--solid {selector}"))["rows"], json!(["..", ".#"]));
    }
    assert_eq!(nested(0).level("--solid layer:A")["shapes"], json!([solid_box([18, 24], [8, 8])]));
    assert_eq!(nested(22).level("--solid layer:A")["shapes"], json!([solid_box([40, 24], [8, 8])]));
}

#[test]
fn an_object_turns_clockwise_about_its_position() {
    let turned = |angle| {
        let object = format!(r#"<object x="32" y="16" width="32" height="16" rotation="{angle}"/>"#);
        Desk::with_map(3, 3, &[&objects(&object)])
    };
    assert_eq!(turned(90).blocked("m.tmx --solid layer:Things"), json!(["...", ".#.", ".#."]));
    for (options, sign) in [("", 1.0), ("--y-up", -1.0)] {
        let shape = &turned(30).level(&format!("--solid layer:Things {options}"))["shapes"][0];
        let (sin, cos) = (PI / 6.0).sin_cos();
        assert_near(&shape["angle"], sign * PI / 6.0);
        assert_near(&shape["position"][0], 32.0 + 16.0 * cos - 8.0 * sin);
        assert_near(&shape["position"][1], sign * (16.0 + 16.0 * sin + 8.0 * cos));
    }
}

#[test]
fn a_tile_object_is_anchored_as_its_tileset_says() {
    let object = objects(r#"<object gid="3" x="32" y="32" width="32" height="32"/>"#);
    for (alignment, [x, y]) in [("unspecified", [48, 16]), ("center", [32, 32]), ("topright", [16, 48])] {
        let tileset = TILESET.replace("<tileset", &format!(r#"<tileset objectalignment="{alignment}""#));
        let desk = Desk::with_map(4, 4, &[&tileset, &object]);
        assert_eq!(
            desk.level("--pit class:Water")["markers"],
            json!([{"name": "Things", "position": [x, y]}])
        );
        assert_eq!(desk.level("--solid shapes")["shapes"], json!([solid_box([x - 8, y - 12], [8, 4])]));
    }
}

#[test]
fn figures_keep_their_areas() {
    let turn = |step: i32| (f64::from(step) * PI / 20.0).sin_cos();
    let round: Vec<_> = (0..40).map(turn).map(|(y, x)| format!("{},{}", 20.0 * x, 20.0 * y)).collect();
    let regular = |sides: f64| sides / 2.0 * (2.0 * PI / sides).sin();
    for (shape, expected) in [
        (r#"<polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>"#, 3.0 * 256.0),
        (r#"<polygon points="0,0 32,32 32,0 0,32"/>"#, 512.0),
        (&format!(r#"<polygon points="{}"/>"#, round.join(" ")), 400.0 * regular(40.0)),
        (r#"<polyline points="0,0 30,40 30,50"/>"#, 60.0),
        ("<ellipse/>", 20.0 * 10.0 * regular(16.0)),
        ("<capsule/>", 20.0 * 20.0 + 100.0 * regular(12.0)),
    ] {
        let desk =
            Desk::with_map(1, 1, &[&objects(&format!(r#"<object width="40" height="20">{shape}</object>"#))]);
        let found = area(&desk.level("--solid layer:Things")["shapes"]);
        assert!((found - expected).abs() < 0.02, "{shape}: {found}");
    }
}

#[test]
fn a_shape_blocks_the_cells_that_it_overlaps_with_some_area() {
    let desk = Desk::with_map(3, 3, &[&objects(r#"<object><polygon points="0,0 48,0 0,48"/></object>"#)]);
    assert_eq!(desk.blocked("m.tmx --pit layer:Things"), json!(["###", "##.", "#.."]));
    let desk = Desk::with_map(
        3,
        3,
        &[&objects(r#"<object x="14" y="14" width="20" height="20"><ellipse/></object>"#)],
    );
    assert_eq!(desk.blocked("m.tmx --solid layer:Things"), json!([".#.", "###", ".#."]));
    assert_eq!(
        desk.level("--hazard layer:Things")["shapes"],
        json!([{"position": [24, 24], "radius": 10, "dps": 18}])
    );
    assert_eq!(desk.level("--slow layer:Things")["rows"], json!(["...", ".~.", "..."]));
}

#[test]
fn objects_that_are_left_become_markers_zones_and_doors() {
    let things = objects(
        r#"<object name="hall" type="Room" width="8" height="4"/><object class="Coin" x="3" y="5"><point/></object>
        <object name="north" class="DOOR" width="2" height="2"/><object name="gate1" width="2" height="2"/>
        <object width="9" height="9"><text>Hello</text></object><object><polyline points="1,2 3,4"/></object>"#,
    );
    let level = Desk::with_map(1, 1, &[&layer("A", "0"), &things]).level("--solid layer:A --door gate*");
    let marker = |name, x, y| json!({"name": name, "position": [x, y]});
    let door = |name| json!({"name": name, "position": [1, 1], "half_size": [1, 1], "shut": false});
    assert_eq!(
        level["markers"],
        json!([marker("Coin", 3, 5), marker("Things", 1, 2), marker("Things", 3, 4)])
    );
    assert_eq!(level["zones"], json!([{"name": "hall", "position": [4, 2], "half_size": [4, 2]}]));
    assert_eq!(level["doors"], json!([door("north"), door("gate1")]));
}

#[test]
fn files_of_either_form_name_each_other_from_their_own_folders() {
    let desk = Desk::with_map(2, 2, &[&objects(r#"<object template="parts/crate.tj" x="16" y="32"/>"#)]);
    fs::create_dir(desk.path("parts")).unwrap();
    let template = json!({"type": "template", "tileset": {"firstgid": 1, "source": "set.tsj"},
        "object": {"gid": 1, "width": 16, "height": 16}});
    let tileset = json!({"type": "tileset", "tilewidth": 16, "tileheight": 16,
        "tiles": [{"id": 0, "objectgroup": {"objects": [{"template": "../box.tx", "x": 2, "y": 0}]}}]});
    desk.write("parts/crate.tj", template.to_string());
    desk.write("parts/set.tsj", tileset.to_string());
    desk.write("box.tx", r#"<template><object width="4" height="6"/></template>"#);
    assert_eq!(desk.level("--solid shapes")["shapes"], json!([solid_box([16 + 4, 16 + 3], [2, 3])]));
    desk.refuses("import m.tmx --solid shapes -o box.tx", "already uses");
}

#[test]
fn old_json_keys_tiles_and_properties_by_name() {
    let tileset = json!({"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tileproperties": {"1": {"hard": "true"}},
        "tiles": {"2": {"objectgroup": {"objects": [{"polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 0, "y": 9}]}]}}}});
    let layer = json!({"type": "tilelayer", "width": 3, "height": 1, "data": [1, 2, 3]});
    let desk = Desk::new();
    desk.write("m.json", tmj(3, 1, json!([tileset]), json!([{"type": "group", "layers": [layer]}])));
    assert_eq!(desk.blocked("m.json --solid property:hard"), json!([".#."]));
    assert_eq!(desk.blocked("m.json --solid shapes"), json!(["..#"]));
}
