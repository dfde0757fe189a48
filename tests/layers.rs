//! Imports point one way, down the table of layers in docs/architecture.md, and never come round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// A module, such as `["rules", "combat"]`, or an item in one.
type Name = Vec<String>;
type Imports = BTreeMap<Name, BTreeSet<Name>>;

fn name(path: &str) -> Name {
    path.split('/').filter(|part| *part != "mod").map(str::to_owned).collect()
}

/// The modules that the table names, from the top.
fn layers() -> Vec<Name> {
    let section =
        include_str!("../docs/architecture.md").split("## ").find(|part| part.starts_with("Layers"));
    let cells = section.unwrap().lines().filter_map(|line| line.split('|').nth(1)).skip(2);
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(name).collect()
}

/// The source of each module of the library, without its unit tests. The tool is a crate of its own.
fn modules(folder: &Path) -> BTreeMap<Name, String> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") && !path.ends_with("bin") {
            found.extend(modules(&path));
        } else if path.extension().is_some_and(|kind| kind == "rs") && !path.ends_with("lib.rs") {
            let module = path.strip_prefix("src").unwrap().with_extension("");
            let source = fs::read_to_string(&path).unwrap();
            let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            found.insert(name(&module.to_str().unwrap().replace('\\', "/")), source.to_owned());
        }
    }
    found
}

/// Every path in some tokens, with the lists in braces spread out.
fn paths(stream: TokenStream, prefix: &[String], out: &mut Vec<Name>) {
    let (mut path, mut colons) = (Name::new(), 0);
    for tree in stream {
        let before = std::mem::take(&mut colons);
        let goes_on = before == 2;
        match tree {
            TokenTree::Punct(sign) if sign.as_char() == ':' => colons = before + 1,
            // `pub(in path)` uses nothing.
            TokenTree::Group(group) if group.stream().to_string().starts_with("in ") => {}
            TokenTree::Group(list) if goes_on => paths(list.stream(), &std::mem::take(&mut path), out),
            part if goes_on => path.push(part.to_string()),
            other => {
                out.push(std::mem::take(&mut path));
                match other {
                    TokenTree::Group(group) => paths(group.stream(), &[], out),
                    TokenTree::Ident(word) => path = [prefix, &[word.to_string()]].concat(),
                    _ => {}
                }
            }
        }
    }
    out.push(path);
}

/// What a module names in the crate. A path through the crate's root or a glob of it gives the empty name.
fn imports(module: &Name, source: &str, known: &BTreeSet<Name>) -> BTreeSet<Name> {
    let mut found = Vec::new();
    paths(source.parse().unwrap(), &[], &mut found);
    let owner = |path: Name| {
        let ups = path.iter().take_while(|part| *part == "super").count();
        let mut full = match path.first()?.as_str() {
            _ if path.len() == 1 => return None,
            "crate" => path[1..].to_vec(),
            "self" => [module, &path[1..]].concat(),
            _ => [&module[..module.len() - ups], &path[ups..]].concat(),
        };
        while !full.is_empty() && !known.contains(&full) {
            full.pop();
        }
        Some(full).filter(|owner| owner != module)
    };
    found.into_iter().filter_map(owner).collect()
}

fn all_imports() -> Imports {
    let modules = modules(Path::new("src"));
    let known = modules.keys().cloned().collect();
    modules.iter().map(|(module, source)| (module.clone(), imports(module, source, &known))).collect()
}

/// The modules that are on a circle, or between two.
fn in_circles(mut imports: Imports) -> Vec<String> {
    loop {
        let before = imports.clone();
        imports.retain(|module, used| {
            used.iter().any(|used| before.contains_key(used))
                && before.values().any(|used| used.contains(module))
        });
        if imports == before {
            return imports.keys().map(|module| module.join("/")).collect();
        }
    }
}

#[test]
fn no_module_uses_one_above_it() {
    let (layers, mut faults) = (layers(), Vec::new());
    let depth = |module: &Name| layers.iter().position(|layer| module.starts_with(layer));
    for (module, used) in all_imports() {
        let groups_layers = layers.iter().any(|layer| layer.starts_with(&module));
        assert!(depth(&module).is_some() || groups_layers, "the table lacks {}", module.join("/"));
        // A name that is taken from the crate's root would hide its layer.
        for used in used.iter().filter(|used| depth(used).is_none() || depth(used) < depth(&module)) {
            faults.push(format!("{} uses crate::{}", module.join("/"), used.join("::")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_file_imports_itself_through_others() {
    assert_eq!(in_circles(all_imports()), [""; 0]);
}

#[test]
fn a_use_is_seen_however_it_is_written() {
    let known = ["world", "world/tick", "rules", "rules/combat"].map(name).into();
    let seen = |source: &str| Vec::from_iter(imports(&name("rules/combat"), source, &known));
    for source in
        ["use crate::world;", "use crate::{world::{Clock, World}};", "fn f(_: crate::world::World) {}"]
    {
        assert_eq!(seen(source), [name("world")], "{source}");
    }
    assert_eq!(seen("use super::super::world::tick::*;"), [name("world/tick")]);
    assert_eq!(seen("use super::Thing;"), [name("rules")]);
    assert_eq!([seen("use crate::*;"), seen("use crate::World;")], [[Name::new()], [Name::new()]]);
    for source in ["// crate::world", "pub(crate) fn f(world: u8) {}", "Kind::World", "use glam::Vec2;"] {
        assert!(seen(source).is_empty(), "{source}");
    }
}

#[test]
fn a_circle_is_found_without_what_leads_into_it() {
    let edges = [("a", "b"), ("b", "c"), ("c", "b")];
    assert_eq!(in_circles(edges.map(|(from, to)| (name(from), [name(to)].into())).into()), ["b", "c"]);
}
