//! The crate's source, as syntax trees.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Expr, ExprLit, File, Ident, Item, ItemConst, ItemStruct, Lit, Token, Type, Visibility};

use crate::Result;

/// glam's vector, as `cbindgen.toml` declares it.
const VEC2: &str = "/// A point or a vector, in the host's units.\n pub struct Vec2 { x: f32, y: f32 }";

/// A named value of a kind or of a set of flags.
#[derive(Clone)]
pub struct Choice {
    pub attributes: Vec<Attribute>,
    pub name: Ident,
    pub value: Expr,
}

/// A type that can cross the boundary.
#[derive(Clone)]
pub enum Declaration {
    Struct(ItemStruct),
    Handle(Vec<Attribute>),
    Enum { attributes: Vec<Attribute>, flags: bool, choices: Vec<Choice> },
}

pub struct Source {
    /// By path below `src/`, without the extension.
    pub files: BTreeMap<String, File>,
    /// The header's sections in order: a title, and the files whose constants and functions it holds.
    pub sections: Vec<(String, Vec<String>)>,
}

impl Source {
    /// Follows the `mod` lines from `lib.rs`, and takes the sections from the build script.
    pub fn read(root: &Path) -> Result<Self> {
        let (library, mut files) = (root.join("src"), BTreeMap::new());
        for (path, file) in modules(&library.join("lib.rs"), &library)? {
            let name = path.strip_prefix(&library)?.with_extension("");
            files.insert(name.to_string_lossy().replace('\\', "/"), file);
        }
        let script = modules(&root.join("build.rs"), root)?;
        let table = script.iter().flat_map(|(_, file)| &file.items).find_map(|item| match item {
            Item::Const(constant) if constant.ident == "SECTIONS" => Some(&*constant.expr),
            _ => None,
        });
        let rows = elements(table.ok_or("the build script has no SECTIONS")?).into_iter().map(texts);
        Ok(Self { files, sections: rows.map(|mut row| (row.remove(0), row)).collect() })
    }

    fn items(&self) -> impl Iterator<Item = &Item> {
        self.files.values().flat_map(|file| &file.items)
    }

    pub fn constant(&self, name: &Ident) -> Option<&ItemConst> {
        self.items().find_map(|item| match item {
            Item::Const(constant) if constant.ident == *name && is_public(&constant.vis) => Some(constant),
            _ => None,
        })
    }

    /// The one public type of a name that has a layout in C, or is a handle.
    pub fn declaration(&self, name: &str) -> Result<Declaration> {
        if name == "Vec2" {
            return Ok(Declaration::Struct(syn::parse_str(VEC2)?));
        }
        let mut found = Vec::new();
        for item in self.items() {
            match item {
                Item::Struct(it) if it.ident == name && is_public(&it.vis) => found.extend(self.classify(it)),
                Item::Macro(it) if it.mac.path.segments.last().is_some_and(|end| end.ident == "bitflags") => {
                    let sets = flag_sets.parse2(it.mac.tokens.clone())?;
                    found.extend(sets.into_iter().filter(|(set, _)| set == name).map(|(_, set)| set));
                }
                _ => {}
            }
        }
        match found.len() {
            1 => Ok(found.remove(0)),
            count => Err(format!("expected one public `{name}` with a layout in C, found {count}").into()),
        }
    }

    fn classify(&self, item: &ItemStruct) -> Option<Declaration> {
        let repr = item.attrs.iter().find(|attribute| attribute.path().is_ident("repr"));
        let inner = item.fields.iter().next().and_then(|field| type_name(&field.ty));
        match repr.and_then(|repr| repr.parse_args::<Ident>().ok()) {
            Some(repr) if repr == "C" => Some(Declaration::Struct(item.clone())),
            Some(repr) if repr == "transparent" && inner.as_deref()? == "u32" => Some(Declaration::Enum {
                attributes: item.attrs.clone(),
                flags: false,
                choices: self.choices(&item.ident),
            }),
            None if inner.as_deref()? == "Handle" => Some(Declaration::Handle(item.attrs.clone())),
            _ => None,
        }
    }

    fn choices(&self, kind: &Ident) -> Vec<Choice> {
        let members = self.items().flat_map(|item| match item {
            Item::Impl(it) if type_name(&it.self_ty).is_some_and(|name| *kind == name) => &it.items[..],
            _ => &[],
        });
        let choice = |member: &syn::ImplItem| match member {
            syn::ImplItem::Const(it) if is_public(&it.vis) => {
                Some(Choice { attributes: it.attrs.clone(), name: it.ident.clone(), value: it.expr.clone() })
            }
            _ => None,
        };
        members.filter_map(choice).collect()
    }
}

pub fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The last word of a type's path.
pub fn type_name(ty: &Type) -> Option<String> {
    let Type::Path(path) = ty else { return None };
    Some(path.path.segments.last()?.ident.to_string())
}

/// A doc comment on one line.
pub fn doc(attributes: &[Attribute]) -> String {
    let comments = attributes.iter().filter(|attribute| attribute.path().is_ident("doc"));
    let lines = comments.filter_map(|comment| comment.meta.require_name_value().ok());
    let text = lines.flat_map(|line| texts(&line.value)).collect::<Vec<_>>().join(" ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A file, and the modules below it that every build has. Its own modules are in `folder`.
fn modules(path: &Path, folder: &Path) -> Result<Vec<(PathBuf, File)>> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let (file, mut found) = (syn::parse_file(&text)?, Vec::new());
    for item in &file.items {
        let Item::Mod(module) = item else { continue };
        let attribute = |name: &str| module.attrs.iter().find(|attribute| attribute.path().is_ident(name));
        if module.content.is_some() || attribute("cfg").is_some() {
            continue;
        }
        let inner = folder.join(module.ident.to_string());
        let child = match attribute("path") {
            Some(given) => path.with_file_name(texts(&given.meta.require_name_value()?.value).concat()),
            None if inner.with_extension("rs").exists() => inner.with_extension("rs"),
            None => inner.join("mod.rs"),
        };
        found.extend(modules(&child, &inner)?);
    }
    found.push((path.to_owned(), file));
    Ok(found)
}

fn elements(list: &Expr) -> Vec<&Expr> {
    match list {
        Expr::Array(array) => array.elems.iter().collect(),
        Expr::Tuple(tuple) => tuple.elems.iter().collect(),
        Expr::Reference(reference) => elements(&reference.expr),
        _ => Vec::new(),
    }
}

/// The strings in a literal, or in nested lists of them.
fn texts(value: &Expr) -> Vec<String> {
    match value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => vec![text.value()],
        list => elements(list).into_iter().flat_map(texts).collect(),
    }
}

/// The public sets in the body of a `bitflags!`.
fn flag_sets(input: ParseStream) -> syn::Result<Vec<(Ident, Declaration)>> {
    let mut sets = Vec::new();
    while !input.is_empty() {
        let (attributes, visibility) = (input.call(Attribute::parse_outer)?, input.parse()?);
        let (_, name): (Token![struct], Ident) = (input.parse()?, input.parse()?);
        let _: (Token![:], Type) = (input.parse()?, input.parse()?);
        let body;
        syn::braced!(body in input);
        let choices = body.parse_terminated(flag, Token![;])?.into_iter().collect();
        if is_public(&visibility) {
            sets.push((name, Declaration::Enum { attributes, flags: true, choices }));
        }
    }
    Ok(sets)
}

fn flag(input: ParseStream) -> syn::Result<Choice> {
    let attributes = input.call(Attribute::parse_outer)?;
    let (_, name, _): (Token![const], Ident, Token![=]) = (input.parse()?, input.parse()?, input.parse()?);
    Ok(Choice { attributes, name, value: input.parse()? })
}
