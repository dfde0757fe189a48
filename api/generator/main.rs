//! Generates `api/api.json` from the library's source. `make api` writes it, and a test fails while it is stale.

mod defaults;
mod describe;
mod functions;
mod json;
mod model;
mod notes;
mod numbers;
mod source;
mod tests;
mod types;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::Path;
use std::{env, fs};

use model::Api;
use source::Source;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Puts the name of an item before a problem with it.
fn within<T>(place: impl Display, result: Result<T>) -> Result<T> {
    result.map_err(|problem| format!("{place}: {problem}").into())
}

fn generate() -> Result<Api> {
    let mut api = describe::describe(&Source::read(Path::new(ROOT))?)?;
    api.abi_version = stockade::ffi::ABI_VERSION;
    defaults::add(&mut api).map(|()| api)
}

/// The header and the description come from the source by different roads, so neither can omit a name.
fn assert_same_names_as_the_header(api: &Api) {
    let lines = include_str!(concat!(env!("OUT_DIR"), "/stockade.h")).lines();
    let words = lines
        .flat_map(|line| line.split("//").next())
        .flat_map(|code| code.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_'));
    let in_header: BTreeSet<&str> = words.filter(|word| word.to_lowercase().starts_with("stk")).collect();
    let described: BTreeSet<&str> = api.names().collect();
    let odd: Vec<_> = in_header.symmetric_difference(&described).collect();
    assert!(odd.is_empty(), "only one of the header and the description has {odd:?}");
}

#[test]
fn the_committed_description_is_not_stale() {
    let api = generate().unwrap_or_else(|problems| {
        panic!("{problems}\nDeclare these with `#[cfg_attr(api, ...)]`, as api/README.md describes.")
    });
    assert_same_names_as_the_header(&api);
    let (generated, path) = (json::text(&api).unwrap(), Path::new(ROOT).join("api/api.json"));
    if env::var_os("STOCKADE_BLESS").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == generated, "api/api.json is stale: run `make api`");
}
