//! `--columns`, on each command that reads a table.

use serde_json::json;

use crate::import::{TILESET, layer, tmx};
use crate::*;

const NAMED: &str = "--columns group,commodity,freq";

/// The starter as `a.json`, with its pool moved to `drops.csv`.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("a.json", STARTER.replace("\"loot\": { \"gem\": 1, \"nothing\": 3 }", ""));
    desk.write("drops.csv", "commodity,group,freq\ngem,loot,1\nnothing,loot,3\n");
    desk
}

#[test]
fn each_command_lists_unknown_headings_once_and_reads_the_columns_that_are_named() {
    let desk = desk();
    desk.write("map.tmx", tmx(2, 1, &format!("{TILESET}{}", layer("Walls", "1,0"))));
    for line in [
        "check drops.csv",
        "check fight.json --pools drops.csv",
        "odds drops.csv",
        "odds a.json --pools drops.csv",
        "preview a.json --pattern cover --arena circle:600 --pools drops.csv",
        "run a.json --ticks 5 --pools drops.csv",
        "balance a.json --ticks 5 --runs 2 --pools drops.csv",
        "import map.tmx --solid layer:Walls --into a.json --pools drops.csv",
    ] {
        let errors = &desk.json(1, line)["errors"];
        assert_eq!(
            (errors.as_array().unwrap().len(), &errors[0]["file"]),
            (1, &json!("drops.csv")),
            "{line}"
        );
        let words = r#""commodity", "group", "freq"; name the columns with --columns POOL,ENTRY,WEIGHT"#;
        assert!(errors[0]["message"].as_str().unwrap().contains(words), "{errors}");
        desk.expect(0, &format!("{line} {NAMED}"));
    }
}

#[test]
fn a_fight_with_named_columns_plays_and_replays_as_one_with_the_pool_in_its_file() {
    let desk = desk();
    let played = desk.json(0, &format!("run a.json --ticks 600 --pools drops.csv {NAMED} --record a.replay"));
    assert_eq!(played, desk.json(0, "run fight.json --ticks 600"));
    fs::remove_file(desk.path("drops.csv")).unwrap();
    assert_eq!(desk.json(0, "replay a.replay")["hash"], played["hash"]);
}

#[test]
fn each_table_is_read_by_the_columns_that_fit_it() {
    let desk = desk();
    desk.write("keys.csv", "pool,entry,weight\nkeys,brass,2\n");
    desk.write("bare.csv", "1,bat,cave\n");
    let tables = "odds drops.csv --pools keys.csv --pools bare.csv";
    desk.refuses(&format!("{tables} {NAMED}"), "keys.csv:1: error: no column is headed \"group\"");
    assert_eq!(
        desk.json(0, &format!("{tables} --columns 3,2,1 {NAMED} --columns pool,entry,weight {NAMED}")),
        json!({"loot": {"gem": 0.25, "nothing": 0.75}, "keys": {"brass": 1.0}, "cave": {"bat": 1.0}})
    );
    desk.refuses(&format!("odds drops.csv {NAMED} --columns =all,commodity,freq"), "both --columns");
    desk.refuses(&format!("check drops.csv {NAMED} --columns a,b,c"), "a,b,c: it fits none of the tables");
}

#[test]
fn content_is_not_blamed_for_the_pools_of_a_table_whose_columns_are_in_doubt() {
    let report = desk().json(1, "check a.json drops.csv");
    assert_eq!(
        (report["errors"].as_array().unwrap().len(), &report["errors"][0]["file"]),
        (1, &json!("drops.csv"))
    );
}

#[test]
fn columns_with_no_table_are_refused() {
    let desk = desk();
    for command in ["check", "odds"] {
        desk.refuses(&format!("{command} fight.json {NAMED}"), "there is no pool table");
    }
    for command in ["run", "balance", "preview", "import"] {
        assert!(desk.expect(2, &format!("{command} fight.json {NAMED}")).err.contains("--pools <CSV>"));
    }
    assert!(desk.expect(2, &format!("run --resume a.save {NAMED}")).err.contains("--columns"));
}

#[test]
fn columns_that_are_not_three_are_bad_usage() {
    let desk = desk();
    for (columns, cause) in
        [("a,b", "expected three"), (",b,c", "the pool column is empty"), ("0,1,2", "columns count from 1")]
    {
        assert!(desk.expect(2, &format!("odds drops.csv --columns {columns}")).err.contains(cause));
    }
}
