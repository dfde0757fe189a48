//! Which columns of a table are read: by known headings, by the caller's names, or not at all.

use proptest::prelude::*;
use stockade::random::{Columns, Pools};
use stockade::{ErrorKind, Replay, World, WorldDef};

use crate::seeded;

const DROPS: &str = "commodity,group,freq\nore,mine,3\ngem,mine,1.5\nfish,lake,2\n";

fn drops() -> Pools {
    Pools::from_rows([("mine", "ore", 3.0), ("mine", "gem", 1.5), ("lake", "fish", 2.0)]).unwrap()
}

fn read(file: &str, columns: &str) -> stockade::Result<Pools> {
    Pools::from_csv_columns(file.as_bytes(), &columns.parse()?)
}

/// The message of a table's only fault, which must say how to name the columns.
#[track_caller]
fn doubt(file: &str, columns: Option<&str>) -> String {
    let (error, faults) = match columns {
        Some(names) => {
            (read(file, names), Pools::check_csv_columns(file.as_bytes(), &names.parse().unwrap()))
        }
        None => (Pools::from_csv(file.as_bytes()), Pools::check_csv(file.as_bytes())),
    };
    let error = error.unwrap_err();
    assert_eq!((error.kind(), faults.unwrap_err().len()), (ErrorKind::Data, 1), "{error}");
    let message = error.to_string();
    let cause = message.split_once("; name the columns with Pools::from_csv_columns");
    cause.unwrap_or_else(|| panic!("{message}")).0.to_owned()
}

#[test]
fn a_table_from_a_database_is_read_by_its_keys() {
    let file = "id,table_id,entry_type,entry_id,weight,min_count,drop_chance\n\
        1,mine,Item,ore,3,1,0.5\n2,mine,Item,gem,1.5,1,0.5\n3,lake,Item,fish,2,1,1\n";
    assert_eq!(Pools::from_csv(file.as_bytes()), Ok(drops()));
}

#[test]
fn unknown_headings_give_one_error_that_lists_them() {
    let listed = "can't tell which columns are the entry and the weight: \
        the headings are \"commodity\", \"group\", \"freq\"";
    for separator in [",", ";", "\t"] {
        assert_eq!(doubt(&DROPS.replace(',', separator), None), format!("line 1: {listed}"));
    }
    assert_eq!(doubt(&format!("Drops, second draft\n\n{DROPS}"), None), format!("line 3: {listed}"));
    assert_eq!(doubt("commodity,group,freq", None), format!("line 1: {listed}"));
}

#[test]
fn a_table_whose_columns_are_in_doubt_is_never_read_by_position() {
    for (file, listed) in [
        ("# commodity,group,freq\nore,mine,3\nfish,lake,2", r##""# commodity", "group", "freq""##),
        ("item;group;2024\nore;mine;3\nfish;lake;2", r#""item", "group", "2024""#),
        ("Ort;Ding;oft;Wert\nmine;ore;3,5;1,5\nlake;fish;2,5;1,5", r#""Ort", "Ding", "oft", "Wert""#),
        ("item,weight\nore,3\ngem,1", r#""item", "weight""#),
        ("id,table_id,drop,weight\n1,mine,ore,3", r#""id", "table_id", "drop", "weight""#),
        ("table_id,entry,item,weight\nmine,1,ore,3", r#""table_id", "entry", "item", "weight""#),
        ("pool,entry,weight,Weight\nmine,ore,3,4", r#""pool", "entry", "weight", "Weight""#),
        ("mine,Item,ore,3\nmine,Item,gem,1", r#""mine", "Item", "ore", "3""#),
        ("ore,3\ngem,1", r#""ore", "3""#),
    ] {
        let message = doubt(file, None);
        assert!(message.starts_with("line 1") && message.ends_with(listed), "{message}");
    }
}

#[test]
fn words_like_headings_do_not_stop_a_table_from_being_read_by_position() {
    let wanted = Pools::from_rows([("item", "table", 5.0), ("item", "chair", 1.0)]);
    for title in ["", "# furniture, by name\n", "# pool, thing, freq\n", "# Loot, by Ann, second draft\n"] {
        assert_eq!(Pools::from_csv(format!("{title}item,table,5\nitem,chair,1").as_bytes()), wanted);
    }
    let wanted = Pools::from_rows([("table", "item", 5.0), ("mob", "bat", 1.0)]);
    for file in ["table,item,5\nmob,bat,1", "Loot; draft; two\ntable,item,5,a;1;b\nmob,bat,1"] {
        assert_eq!(Pools::from_csv(file.as_bytes()), wanted);
    }
}

#[test]
fn the_earlier_of_two_known_headings_wins() {
    let file = b"table_id,group,name,item,chance,weight\n1,mine,Iron ore,ore,0.5,3";
    assert_eq!(Pools::from_csv(file), Pools::from_rows([("mine", "ore", 3.0)]));
}

#[test]
fn a_column_is_named_by_its_heading_or_its_number() {
    let rows = DROPS.split_once('\n').unwrap().1;
    for (header, columns) in [
        ("commodity,group,freq", "group,commodity,freq"),
        ("\u{FEFF} Commodity , DROP_GROUP ,Freq (%)", "drop group, commodity, freq"),
        ("Drops, by group\n\nÉLÉMENT,group,freq", "group,élément,freq"),
        ("\"Name, in full\",group,%", "group,\"Name, in full\",%"),
        ("# commodity,group,freq", "group,commodity,freq"),
        ("pool,entry,weight", "entry,pool,weight"),
        ("name,name,freq", "2,1,freq"),
        ("commodity,group,1", "group,commodity,1"),
        ("commodity,group,freq", "2,1,3"),
        ("Drops", "2,1,3"),
        ("", "2,1,3"),
    ] {
        assert_eq!(read(&format!("{header}\n{rows}"), columns), Ok(drops()), "{header}");
    }
}

#[test]
fn the_closest_heading_is_the_one_that_is_meant() {
    let file = "p,e,Weight (easy),Weight (hard),w,W\nmine,ore,1,2,3,4";
    for (name, weight) in [("weight easy", 1.0), ("Weight (hard)", 2.0), ("w", 3.0), ("W", 4.0)] {
        assert_eq!(read(file, &format!("p,e,{name}")), Pools::from_rows([("mine", "ore", weight)]));
    }
    let message = doubt(file, Some("p,e,weight"));
    assert!(message.starts_with("line 1, column 4: columns 3 and 4 are both headed \"weight\""), "{message}");
}

#[test]
fn other_columns_notes_totals_and_repeated_headers_are_ignored() {
    let file = "n,commodity,group,freq,note\n1,ore,mine,3,7\n,,,,see below\n2,gem,mine,1.5,\n\
        n,commodity,group,freq,note\n3,fish,lake,2,\n,Total,,6.5,\nTotal,,,6.5,";
    assert_eq!(read(file, "group,commodity,freq"), Ok(drops()));
    assert_eq!(read("mine,x,ore,3,1\nmine,x,gem,1.5,2\nlake,x,fish,2,1", "1,3,4"), Ok(drops()));
}

#[test]
fn a_table_with_no_pool_column_is_one_pool_of_the_name_that_is_given() {
    let wanted = Pools::from_rows([("mine", "ore", 3.0), ("mine", "gem", 1.0)]);
    assert_eq!(read("rate;drop\n3;ore\n1;gem", "=mine,drop,rate"), wanted);
    assert_eq!(read("item,weight\nore,3\ngem,1", "=mine,1,2"), wanted);
    assert_eq!(read("ore,3\ngem,1", "=mine,1,2"), wanted);
    let error = read("ore,3\nTotal,3", "=mine,1,2").unwrap_err().to_string();
    assert!(error.starts_with("line 2, column 1: entry: may be an entry or the sum"), "{error}");
}

#[test]
fn columns_that_do_not_fit_give_one_error_that_lists_the_headings() {
    for (columns, cause) in [
        ("group,commodity,weight", "no column is headed \"weight\""),
        ("a,b,c", "no column is headed \"a\""),
        ("group,commodity,4", "there is no column 4"),
        ("group,2,freq", "column 2 can't be both the pool and the entry"),
        ("freq,group,commodity", "column 1 can't be the weight, as it holds no numbers"),
    ] {
        let listed = "the headings are \"commodity\", \"group\", \"freq\"";
        assert_eq!(doubt(DROPS, Some(columns)), format!("line 1: {cause}: {listed}"));
    }
}

#[test]
fn an_entry_is_never_taken_for_the_header() {
    assert!(doubt("mine,ore,3\nmine,gem,1", Some("mine,2,3")).contains("no header is above it"));
    for file in ["mine,ore,lots\nlake,fish,1", "item,table,lots\nitem,chair,1"] {
        let error = read(file, "1,2,3").unwrap_err().to_string();
        assert!(error.starts_with("line 1, column 3: weight: expected a number"), "{error}");
    }
}

#[test]
fn columns_that_no_table_could_have_are_refused_by_field() {
    for (text, field) in [
        ("a,b", "columns"),
        ("a,b,c,d", "columns"),
        ("a,\"b,c", "columns"),
        (",b,c", "pool_column"),
        ("=,b,c", "pool_column"),
        ("1,0,2", "entry_column"),
        (&format!("a,b,{}", "c".repeat(256)), "weight_column"),
    ] {
        let error = text.parse::<Columns>().unwrap_err();
        assert_eq!((error.kind(), error.field()), (ErrorKind::Invalid, Some(field)), "{text}");
    }
}

#[test]
fn a_table_with_named_columns_is_recorded_and_replayed() {
    let mut world = World::new(&WorldDef::default()).unwrap();
    world.start_recording(1).unwrap();
    world.add_pools(&read(DROPS, "group,commodity,freq").unwrap()).unwrap();
    world.step().unwrap();
    let replayed =
        Replay::open(&world.save_recording().unwrap()).unwrap().verify_watching(0, |_, _| {}).unwrap();
    assert_eq!((replayed.pools(), replayed.hash()), (&drops(), world.hash()));
}

/// Headings, each with the cells below it. The first three are those of `drops`.
const SHEET: [[&str; 4]; 9] = [
    ["Zone", "mine", "mine", "lake"],
    ["Drop, in full", "ore", "gem", "fish"],
    ["Freq", "3", "1.5", "2"],
    ["id", "1", "2", "3"],
    ["weight", "0,5", "12", "7"],
    ["notes", "a;b;c", "", "x, \"y\", 4"],
    ["notes", "", "Zone", ""],
    ["", "", "", ""],
    ["Freq (old)", "9", "9", "9"],
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn columns_read_the_same_in_any_order_among_any_others(
        order in prop::sample::subsequence((3..SHEET.len()).collect::<Vec<_>>(), 0..=6)
            .prop_flat_map(|junk| Just([vec![0, 1, 2], junk].concat()).prop_shuffle()),
        separator in prop::sample::select(&[",", ";", "\t"][..]),
    ) {
        let quoted = |cell: &str| match cell.contains(separator) || cell.contains('"') {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.to_owned(),
        };
        let lines = [0, 1, 2, 3].map(|row| {
            order.iter().map(|&column| quoted(SHEET[column][row])).collect::<Vec<_>>().join(separator)
        });
        let file = lines.join("\n");
        prop_assert_eq!(read(&file, "zone,\"drop, in full\",freq"), Ok(drops()), "{}", &file);
        let numbers = [0, 1, 2].map(|column| (order.iter().position(|&at| at == column).unwrap() + 1).to_string());
        prop_assert_eq!(read(&lines[1..].join("\n"), &numbers.join(",")), Ok(drops()), "{}", &file);
        let message = doubt(&file, None);
        prop_assert!(SHEET[..3].iter().all(|column| message.contains(&format!("{:?}", column[0]))), "{}", message);
    }
}
