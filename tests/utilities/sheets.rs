use proptest::prelude::*;
use stockade::ErrorKind;
use stockade::limits::MAX_CONTENT_BYTES;
use stockade::random::Pools;

use crate::seeded;

const CLEAN: &str = "pool,entry,weight\nloot,épée,12.5\nloot,œil,1250\n";

#[track_caller]
fn reads_as_clean(file: impl AsRef<[u8]>) {
    let wanted = Pools::from_rows([("loot", "épée", 12.5), ("loot", "œil", 1250.0)]);
    assert_eq!(Pools::from_csv(file.as_ref()), wanted, "{:?}", String::from_utf8_lossy(file.as_ref()));
}

#[track_caller]
fn refuses(file: impl AsRef<[u8]>, start: &str) {
    let error = Pools::from_csv(file.as_ref()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Data);
    assert!(error.to_string().starts_with(start), "{error}");
}

fn weights(file: &str) -> Vec<f64> {
    Pools::from_csv(file.as_bytes()).unwrap().entries("p").iter().map(|entry| entry.weight).collect()
}

#[test]
fn any_separator_and_line_end_gives_the_same_table() {
    for separator in [",", ";", "\t", " , "] {
        for end in ["\n", "\r\n", "\r", "\r\r\n"] {
            let file = CLEAN.replace(',', separator).replace('\n', end);
            reads_as_clean(&file);
            reads_as_clean(file.trim_end());
            reads_as_clean(file.split_once(end).unwrap().1);
        }
    }
}

#[test]
fn any_usual_encoding_gives_the_same_table() {
    for text in [CLEAN.to_owned(), format!("\u{FEFF}{CLEAN}")] {
        reads_as_clean(&text);
        reads_as_clean(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        reads_as_clean(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    }
    reads_as_clean(b"loot,\xE9p\xE9e,12.5\nloot,\x9Cil,1250\n\x1A");
}

#[test]
fn what_surrounds_the_entries_is_ignored() {
    for file in [
        "Weight (%), Entry ID ,POOL_ID\n12.5,épée,loot\n1250,œil,loot",
        "id,pool,item,weight,notes\n1,loot,épée,12.5,\"two\nlines, \"\"quoted\"\"\"\n2,loot,œil,1250,12\" wide",
        "Loot, second draft\n,,\npool,entry,weight\n\nloot,épée,12.5\n , ,\nloot,œil,1250\nTotal,,1262.5",
        "Loot table,,\nloot,épée,12.5,rare\n# not yet: loot,axe,3\nloot,œil,1250",
        "sep=;\n;loot;;épée;12,5\n;loot;;œil;1.250",
        "\"loot\", \"épée\", \"12.5\"\n\"loot\", \"œil\" , \"1,250\"",
        "pool,entry,weight\nloot,épée,12.5\n\u{FEFF}pool,entry,weight\nloot,œil,1250",
    ] {
        reads_as_clean(file);
    }
}

#[test]
fn a_header_alone_is_an_empty_table() {
    assert_eq!(Pools::from_csv(b"pool,entry,weight"), Ok(Pools::default()));
}

#[test]
fn a_comma_in_a_name_does_not_outvote_semicolons() {
    let wanted = Pools::from_rows([("p", "bow, long", 1.5)]);
    assert_eq!(Pools::from_csv(b"p;bow, long;1,5"), wanted);
}

#[test]
fn numbers_are_read_as_spreadsheets_write_them() {
    for (cell, value) in [
        ("1,5", 1.5),
        (".5", 0.5),
        ("0.125", 0.125),
        ("1,125", 1.125),
        ("+3", 3.0),
        ("1.50E+03", 1500.0),
        ("2,5e-1", 0.25),
        ("1.234,5", 1234.5),
        ("1,234.5", 1234.5),
        ("1.234.567", 1_234_567.0),
        ("12,34,567", 1_234_567.0),
        ("1\u{202F}234,5", 1234.5),
        ("1'234", 1234.0),
        ("0,7 %", 0.007),
        ("'5", 5.0),
        ("=\"5\"", 5.0),
    ] {
        assert_eq!(weights(&format!("p;a;{cell}")), [value], "{cell}");
    }
}

#[test]
fn other_weights_settle_which_mark_is_the_decimal() {
    assert_eq!(weights("p\ta\t1.250\np\tb\t0.5"), [1.25, 0.5]);
    assert_eq!(weights("p\ta\t1.250\np\tb\t0,5"), [1250.0, 0.5]);
    assert_eq!(weights("p,a,1.250\np,b,\"1,250\""), [1.25, 1250.0]);
}

#[test]
fn what_has_two_readings_is_refused() {
    refuses("p;a;1\np;b;1.250", "line 2, column 3: weight: may mean 1.25 or 1250");
    refuses("pool,entry,weight\np,a,1,5", "line 2, column 3: weight: 1,5 may be one number or two cells");
    refuses("p,a,1,000", "line 1, column 3: weight: 1,000 may be");
    refuses("p,a,50%\np,b,30", "line 2, column 3: weight: 30 has no % sign");
    refuses("pool,entry,weight,Weight\np,a,1,2", "line 1, column 4: column 3 is already the weight");
    refuses("p,a,1\npool,entry,weight\np,b,1", "line 1: looks like an entry");
    refuses(b"p,\xC3\xA9,1\np,\xE8,1", "line 2: is not UTF-8");
}

#[test]
fn a_bad_cell_is_refused_with_its_line_and_column() {
    for weight in ["-1", "−1", "NaN", "inf", "1e308", "1e999", "", "lots", "1.2.3", ".", "%"] {
        refuses(
            format!("Title\r\n\r\nweight,pool,entry\r\n1,p,a,\"x\r\ny\"\r\n{weight},p,b"),
            "line 6, column 1: weight: ",
        );
    }
    refuses("p,a,1\np,a,2", "line 2, column 2: entry: pool \"p\" already has \"a\"");
    refuses("p,a,1\n,b,2", "line 2, column 1: pool: is empty");
}

#[test]
fn no_entry_is_dropped_in_silence() {
    refuses("p,a\np,b,1", "line 1, column 3: weight: is empty");
    refuses("p,a,x\np,b,1", "line 1, column 3: weight: expected a number");
    refuses("p;a;1\np,b,1\np,c,1", "line 1, column 2: entry: is empty");
    refuses("p,a,1,\"note\np,b,1\n", "line 1, column 4: a quote opens here");
    refuses("p,a,1,\"note\np,b,1,\"other\np,c,1", "line 1, column 4: a quote opens here");
}

#[test]
fn a_file_that_is_no_table_is_refused_with_the_cause() {
    refuses("", "found no rows");
    refuses("p|a|1", "line 1: found no rows");
    refuses("pool,entry,wieght\np,a,1", "line 1: can't tell which column is the weight");
    refuses(b"PK\x03\x04", "this is a workbook");
    refuses(b"\xFF\xFEp\0,", "line 1: ends in half");
    refuses(",".repeat(20_000), "line 1, column 16385: a row has at most");
    let huge = vec![b'\n'; MAX_CONTENT_BYTES as usize + 1];
    assert_eq!(Pools::from_csv(&huge).unwrap_err().kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_file_gives_a_table_or_a_data_error(
        edits in prop::collection::vec((0..CLEAN.len(), prop::sample::select(&b"\",;\t\r\n .%e#-1\0\xC3\xFF"[..])), 1..8),
    ) {
        let mut file = CLEAN.as_bytes().to_vec();
        for (at, byte) in edits {
            file.insert(at, byte);
        }
        prop_assert!(Pools::from_csv(&file).err().is_none_or(|error| error.kind() == ErrorKind::Data));
    }
}
