//! Pool tables: read, drawn from, and saved in a world.

use stockade::random::{Columns, Pools, Rng};
use stockade::*;

use crate::host::stranger;
use crate::play;

const SHEETS: [&str; 4] = [
    "pool,entry,weight\nloot,gem,3\nloot,\"a \"\"b\"\"\",0.5\n# a note\nmob,bat,1e3\ntotal,,9\n",
    "\u{FEFF}Drops\r\n;Table;Item name;Chance (%)\r\n;loot;épée;12,5 %\r\n;loot;gem;1.250,5%\r\n",
    "loot\tgem\t'5\nloot\tcoin\t=\"7\"\nloot\tdust\t1\u{202F}000\n\u{1A}",
    "a, \"b\", \"1,000\"\ra,c,−0\r",
];

pub fn seeds() -> Vec<Vec<u8>> {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    SHEETS.iter().flat_map(|text| [Vec::from(*text), utf16(text)]).collect()
}

pub fn run(sheet: &[u8]) {
    for names in ["table,item name,4", "2,1,3", "=all,entry,3"] {
        let columns: Columns = names.parse().unwrap();
        let (read, checked) =
            (Pools::from_csv_columns(sheet, &columns), Pools::check_csv_columns(sheet, &columns));
        assert_eq!(read.ok(), checked.ok(), "the two readers disagree on {names}");
    }
    let pools = match (Pools::from_csv(sheet), Pools::check_csv(sheet)) {
        (Ok(pools), Ok(checked)) if pools == checked => pools,
        (Err(error), Err(faults)) if error.kind() == ErrorKind::Data && !faults.is_empty() => return,
        other => panic!("the two readers disagree: {other:?}"),
    };
    for pool in pools.names() {
        let odds = pools.odds(pool);
        assert!((odds.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{odds:?}");
        let pick = pools.pick(pool, &mut Rng::new(sheet.len() as u32), &[]).expect("no pool is empty");
        assert!(odds[pick] > 0.0, "{pick} of {odds:?}");
    }
    let mut world = stranger();
    world.add_pools(&pools).unwrap();
    play::copy_agrees(&mut world);
}
