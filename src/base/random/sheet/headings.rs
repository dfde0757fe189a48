//! The headings that the reader knows, and how a heading is matched with a name.

use super::row::Row;

/// What a header may call each column, in lower-case letters and digits alone. Earlier names win.
const HEADINGS: [&[&str]; 3] = [
    &["poolid", "pool", "poolname", "pools", "loottable", "table", "group"],
    &["entryid", "entry", "entryname", "entries", "itemid", "item", "itemname", "name", "id"],
    &["weight", "weights", "entryweight", "dropweight", "chance", "probability", "odds"],
];

/// Headings of the pool in a table from a database. There `id` and `name` may be the row's own,
/// so these count only in a header that offers no choice.
const TABLE_KEYS: [&str; 3] = ["tableid", "tablename", "loottableid"];

/// A heading without its case, spacing, punctuation or unit in brackets.
pub(super) fn heading(cell: &str) -> String {
    plain(without_unit(cell))
}

fn without_unit(cell: &str) -> &str {
    cell.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or(cell)
}

fn plain(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The columns whose headings could be the pool's, the entry's and the weight's, the likeliest first.
pub(super) fn candidates(row: &Row) -> [Vec<usize>; 3] {
    let cells: Vec<String> = row.cells.iter().map(|cell| heading(cell)).collect();
    let places = |name: &'static &str| cells.iter().enumerate().filter(move |cell| cell.1 == name);
    let mut found =
        HEADINGS.map(|names| names.iter().flat_map(places).map(|cell| cell.0).collect::<Vec<_>>());
    found[0].extend(TABLE_KEYS.iter().flat_map(places).map(|cell| cell.0));
    found
}

/// How many of the three columns a row has a known heading for.
pub(super) fn known(row: &Row) -> usize {
    candidates(row).iter().filter(|columns| !columns.is_empty()).count()
}

/// The three columns, if the row is a header that settles them.
pub(super) fn header_columns(row: &Row) -> Option<[usize; 3]> {
    let [pool, entry, weight] = settled(row);
    Some([pool?, entry?, weight?])
}

/// Each of the three columns that a row's headings settle.
pub(super) fn settled(row: &Row) -> [Option<usize>; 3] {
    let found = candidates(row);
    let is_one_of = |names: &[&str], column: &usize| names.contains(&heading(row.cell(*column)).as_str());
    if !found[0].first().is_some_and(|pool| is_one_of(&TABLE_KEYS, pool)) {
        return found.map(|columns| columns.first().copied());
    }
    found.map(|mut columns| {
        columns.retain(|column| !is_one_of(&["id", "name"], column));
        columns.first().copied().filter(|_| columns.len() == 1)
    })
}

/// The columns that are headed `name`: to the letter, or else in any case, spacing and punctuation,
/// or else with a unit after it.
pub(super) fn headed(row: &Row, name: &str) -> Vec<usize> {
    let wanted = plain(name);
    // Punctuation is part of a number: 1.5 is not 15.
    let is_word = wanted.chars().any(char::is_alphabetic);
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|cell| cell == name, &|cell| is_word && plain(cell) == wanted, &|cell| {
            is_word && heading(cell) == wanted
        }];
    (tests.iter())
        .map(|test| row.filled().filter(|(_, cell)| test(cell)).map(|cell| cell.0).collect::<Vec<_>>())
        .find(|columns| !columns.is_empty())
        .unwrap_or_default()
}
