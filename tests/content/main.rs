//! What a content file's author is told about its faults.

mod extends;
mod limits;
mod problems;

use stockade::content::{Problem, check};

fn file(sections: &str) -> String {
    format!("{{\"version\": 1,\n{sections}}}")
}

#[track_caller]
fn only_problem(file: &str) -> Problem {
    let mut problems = check(file.as_bytes(), None);
    assert_eq!(problems.len(), 1, "{:#?}", &problems[..problems.len().min(3)]);
    problems.remove(0)
}
