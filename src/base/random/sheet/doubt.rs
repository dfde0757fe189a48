//! Tells when a table's columns are in doubt, so that it gets one fault and is not read by position.

use std::cmp::Reverse;

use super::fault::{TableFault, fault_on_line};
use super::headings::{candidates, known, settled};
use super::row::{COLUMNS, Row, has_number, is_comment, is_data, pool_recurs};

/// The doubt, if any, about reading `columns` of a sample with no known header, from `first` on.
pub(super) fn about_positions(sample: &[Row], first: &Row, columns: [usize; 3]) -> Option<TableFault> {
    if let Some(comment) = sample.iter().rfind(|row| row.line < first.line)
        && is_contrary_comment(comment, first, columns)
    {
        return Some(unsettled(comment));
    }
    if pool_recurs(sample, first, columns) {
        return None;
    }
    let is_alone = sample.last().is_some_and(|last| last.line == first.line);
    if is_data(first, columns) {
        // A weight's heading may be a number, such as a level or a year.
        let [pools, entries, _] = candidates(first);
        let is_swapped = pools.contains(&columns[1]) && entries.contains(&columns[0]);
        return (is_swapped && !is_alone).then(|| unsettled(first));
    }
    // A fault in the cell says more of a row that can't be a header.
    if first.filled().count() < 2 || (is_alone && known(first) == 0 && !has_number(first)) {
        return None;
    }
    Some(match likeliest_header(sample, known) {
        Some(header) => unsettled(header),
        None => {
            let cause = "found neither a header nor a pool, an entry and a weight in the first three columns";
            fault_on_line(first.line, cause).listing(first)
        }
    })
}

/// Whether a comment is a header that puts a column elsewhere than its position would.
fn is_contrary_comment(row: &Row, first: &Row, columns: [usize; 3]) -> bool {
    let is_elsewhere = |(found, column): (&Vec<usize>, usize)| !found.is_empty() && !found.contains(&column);
    is_comment(row)
        && row.filled().count() >= first.filled().count().max(3)
        && !has_number(row)
        && candidates(row).iter().zip(columns).any(is_elsewhere)
}

/// The row above the entries that is most like a header: by `score`, and then by its width.
pub(super) fn likeliest_header(sample: &[Row], score: impl Fn(&Row) -> usize) -> Option<&Row> {
    let is_entry = |row: &Row| has_number(row) && row.filled().count() >= 3 && !is_comment(row);
    let end = sample.iter().position(is_entry).map_or(sample.len(), |index| index + 1);
    (sample[..end].iter())
        .filter(|row| row.filled().count() >= 2)
        .filter(|row| score(row) >= 2 || !has_number(row) && (score(row) == 1 || !is_comment(row)))
        .min_by_key(|row| Reverse((score(row), row.filled().count())))
}

fn unsettled(header: &Row) -> TableFault {
    let open: Vec<&str> = COLUMNS
        .into_iter()
        .zip(settled(header))
        .filter(|(_, at)| at.is_none())
        .map(|(name, _)| name)
        .collect();
    let which = match open[..] {
        [one] => format!("column is the {one}"),
        [one, other] => format!("columns are the {one} and the {other}"),
        _ => "columns are the pool, the entry and the weight".to_owned(),
    };
    fault_on_line(header.line, format_args!("can't tell which {which}")).listing(header)
}
