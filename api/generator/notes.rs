//! The words inside `#[cfg_attr(api, ...)]`, which say what a Rust type does not.

use std::collections::BTreeMap;

use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, Meta, Token};

use crate::Result;

const MEANINGS: [&str; 6] = ["boolean", "bits", "teams", "phases", "events", "unlimited"];

/// The words on one item, each with its arguments. A word is taken once, and none may be left over.
pub struct Notes(BTreeMap<String, Vec<Expr>>);

impl Notes {
    pub fn of(attributes: &[Attribute]) -> Result<Self> {
        let mut words = BTreeMap::new();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("cfg_attr")) {
            let list = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)?;
            if !list.first().is_some_and(|condition| condition.path().is_ident("api")) {
                continue;
            }
            for note in list.iter().skip(1) {
                let arguments = match note {
                    Meta::Path(_) => Punctuated::<Expr, Token![,]>::new(),
                    _ => note.require_list()?.parse_args_with(Punctuated::parse_terminated)?,
                };
                let word = note.path().require_ident()?.to_string();
                if words.insert(word.clone(), arguments.into_iter().collect()).is_some() {
                    return Err(format!("`{word}` is there twice").into());
                }
            }
        }
        Ok(Self(words))
    }

    pub fn take(&mut self, word: &str) -> Option<Vec<Expr>> {
        self.0.remove(word)
    }

    /// Whether a word without arguments is there. One that has some is left over.
    pub fn flag(&mut self, word: &str) -> bool {
        self.0.get(word).is_some_and(Vec::is_empty) && self.take(word).is_some()
    }

    /// The name in `word(name)`.
    pub fn name(&mut self, word: &str) -> Result<Option<String>> {
        match self.take(word).as_deref() {
            None => Ok(None),
            Some([only]) => name(only).map(Some),
            Some(_) => Err(format!("`{word}` takes one name").into()),
        }
    }

    /// What a whole number stands for, if not an amount.
    pub fn holds(&mut self) -> Result<Option<String>> {
        match self.name("holds")? {
            Some(other) if !MEANINGS.contains(&&*other) => {
                Err(format!("`holds` takes one of {}, not `{other}`", MEANINGS.join(", ")).into())
            }
            meaning => Ok(meaning),
        }
    }

    pub fn finish(self) -> Result<()> {
        self.0.keys().next().map_or(Ok(()), |word| Err(format!("`{word}` has no meaning here").into()))
    }
}

pub fn name(argument: &Expr) -> Result<String> {
    let Expr::Path(path) = argument else { return Err("expected a name".into()) };
    Ok(path.path.require_ident()?.to_string())
}
