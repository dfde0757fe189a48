//! The rules of LDtk's format.

use serde_json::json;

use crate::*;

/// A layer of a level that is 32 by 16 pixels.
fn layer(name: &str, kind: &str, grid: u32, key: &str, content: Value) -> Value {
    json!({"__identifier": name, "__type": kind, "__cWid": 32 / grid, "__cHei": 16 / grid, "__gridSize": grid,
        "layerDefUid": grid, "__tilesetDefUid": 7, key: content})
}

fn walls(values: [u32; 2]) -> Value {
    layer("Walls", "IntGrid", 16, "intGridCsv", json!(values))
}

fn level(name: &str, layers: Value) -> Value {
    json!({"identifier": name, "worldX": 64, "worldY": -16, "pxWid": 32, "pxHei": 16, "layerInstances": layers})
}

fn project(layout: &str, key: &str, content: Value) -> Desk {
    let values = json!([{"value": 2, "identifier": "water"}, {"value": 1, "identifier": "stone"}]);
    let defs = json!({
        "layers": [{"uid": 16, "identifier": "Walls", "intGridValues": values},
            {"uid": 8, "identifier": "Fine", "intGridValues": [{"value": 3, "identifier": null}]}],
        "entities": [{"uid": 1}, {"uid": 2, "resizableX": true}],
        "tilesets": [{"uid": 7, "enumTags": [{"enumValueId": "Hard", "tileIds": [0]}]}]});
    let desk = Desk::new();
    desk.write("w.ldtk", json!({"defs": defs, "worldLayout": layout, key: content}).to_string());
    desk
}

fn one_level(layers: Value) -> Desk {
    project("LinearHorizontal", "levels", json!([level("A", layers)]))
}

#[test]
fn the_grid_is_the_finest_that_the_selectors_match() {
    let fine = layer("Fine", "IntGrid", 8, "intGridCsv", json!([0, 0, 0, 0, 0, 0, 0, 3]));
    let desk = one_level(json!([walls([1, 2]), fine]));
    for selector in ["value:stone", "value:1", "value:Walls/1"] {
        assert_eq!(desk.blocked(&format!("w.ldtk --solid {selector}")), json!(["#."]));
    }
    assert_eq!(desk.blocked("w.ldtk --solid layer:Walls"), json!(["##"]));
    assert_eq!(desk.blocked("w.ldtk --solid value:stone --pit value:3"), json!(["##..", "##.#"]));
}

#[test]
fn painted_tiles_are_selected_by_their_tags_and_not_with_their_values() {
    let mut painted = walls([1, 0]);
    painted["autoLayerTiles"] = json!([{"px": [0, 0], "t": 1}, {"px": [16, 0], "t": 0}]);
    let desk = one_level(json!([
        painted,
        layer("Floor", "Tiles", 16, "gridTiles", json!([{"px": [16, 0], "t": 4}]))
    ]));
    assert_eq!(desk.blocked("w.ldtk --solid layer:Walls"), json!(["#."]));
    assert_eq!(desk.blocked("w.ldtk --solid property:Hard"), json!([".#"]));
    assert_eq!(desk.blocked("w.ldtk --solid layer:Floor"), json!([".#"]));
}

#[test]
fn entities_are_placed_by_their_pivots_and_their_layers_offset() {
    let entity = |name, def| json!({"__identifier": name, "defUid": def, "__pivot": [0.5, 1], "px": [10, 12], "width": 8, "height": 4});
    let entities = json!([entity("Chest", 1), entity("Room", 2), entity("Door", 1)]);
    let mut things = layer("Things", "Entities", 16, "entityInstances", entities);
    things["__pxTotalOffsetX"] = 3.into();
    let file = one_level(json!([walls([0, 0]), things])).imported("w.ldtk --solid value:stone --bare");
    let level = &file["levels"]["A"];
    assert_eq!(level["markers"], json!([{"name": "Chest", "position": [13, 10]}]));
    assert_eq!(level["zones"], json!([{"name": "Room", "position": [13, 10], "half_size": [4, 2]}]));
    assert_eq!(level["doors"][0]["half_size"], json!([4, 2]));
}

#[test]
fn every_level_of_every_world_is_imported_unless_one_is_named() {
    let world = |name, layout, values| json!({"identifier": name, "worldLayout": layout, "levels": [level("A", json!([walls(values)]))]});
    let desk = project(
        "Free",
        "worlds",
        json!([world("Up", "Free", [1, 0]), world("Down", "LinearVertical", [0, 1])]),
    );
    let report = desk.json(0, "import w.ldtk --solid value:stone");
    assert_eq!((&report["blocked"], &report["levels"][1]["blocked"]), (&json!(["#."]), &json!([".#"])));
    let levels = &desk.imported("w.ldtk --solid value:stone")["levels"];
    assert_eq!((&levels["Up/A"]["origin"], &levels["Down/A"]["origin"]), (&json!([64, -16]), &json!([0, 0])));
    assert_eq!(desk.json(0, "run out.json --encounter Down/A")["outcome"], "won");
    assert_eq!(desk.blocked("w.ldtk --solid value:stone --level Down/A"), json!([".#"]));
    desk.refuses("import w.ldtk --level Dwn/A", "did you mean \"Down/A\"");
}

#[test]
fn a_level_may_be_a_file_of_its_own() {
    let mut stub = level("A", Value::Null);
    stub["externalRelPath"] = "a.ldtkl".into();
    let (desk, line) = (project("Free", "levels", json!([stub])), "w.ldtk --solid value:water");
    desk.refuses_map(line, "the level file \"a.ldtkl\" is missing");
    desk.write("a.ldtkl", stub.to_string());
    desk.refuses_map(line, "must hold its layers");
    desk.write("a.ldtkl", level("A", json!([walls([2, 1])])).to_string());
    assert_eq!(desk.blocked(line), json!(["#."]));
    desk.refuses_map("a.ldtkl", "import the .ldtk file");
}

#[test]
fn short_layers_and_huge_levels_are_refused() {
    let desk = one_level(json!([layer("Walls", "IntGrid", 16, "intGridCsv", json!([1]))]));
    desk.refuses_map("w.ldtk --solid value:stone", "\"Walls\" of \"A\" has 1 cells, not 2 by 1");
    let mut huge = level("A", json!([walls([1, 1])]));
    huge["pxWid"] = (16 * 4097).into();
    project("Free", "levels", json!([huge])).refuses_map("w.ldtk --solid value:stone", "limit of 4096");
}
