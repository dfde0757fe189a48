//! Tests of loading, which need the catalog. Those of `check` alone are in `tests/content/`.

mod fields;
mod loading;

use super::{Loaded, load};
use crate::base::check::Scale;
use crate::base::{DefId, DefKind, Result};
use crate::model::catalog::Catalog;
use crate::model::defs::Definition;

fn load_over(base: &Catalog, sections: &str) -> Result<Loaded> {
    load(base, format!("{{\"version\": 1,\n{sections}}}").as_bytes())
}

fn loaded(sections: &str) -> Catalog {
    load_over(&Catalog::new(Scale(1.0)), sections).unwrap().catalog
}

fn id(catalog: &Catalog, kind: DefKind, name: &str) -> DefId {
    catalog.find(kind, name).unwrap()
}

#[track_caller]
fn assert_defines(catalog: &Catalog, name: &str, expected: impl Into<Definition>) {
    let expected = expected.into();
    assert_eq!(catalog.get(id(catalog, expected.kind(), name)), Some(expected));
}
