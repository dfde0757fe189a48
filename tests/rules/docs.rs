//! The pictures of the patterns are the library's own layouts, and the pages match the API.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

use super::*;

/// A room that is wider than it is high shows which patterns follow the long axis.
const HALF_SIZE: Vec2 = Vec2::new(700.0, 500.0);

/// One list of the API's description.
fn described(list: &str) -> Vec<Value> {
    let mut api: Value = serde_json::from_str(include_str!("../../api/api.json")).unwrap();
    serde_json::from_value(api[list].take()).unwrap()
}

fn picture(name: &str) -> String {
    let world = new_world(false);
    let room = Room::new(ShapeKind::BOX, Vec2::ZERO, HALF_SIZE);
    let things = world.preview_pattern(world.find(DefKind::PATTERN, name).unwrap(), &room).unwrap();
    let circle = |thing: &Terrain| {
        let paint = match thing.kind {
            TerrainKind::HAZARD => r##"fill="#e8590c" fill-opacity=".4" stroke="#e8590c" stroke-width="8""##,
            _ => r##"fill="#dee2e6""##,
        };
        let (at, radius) = (thing.position, thing.radius);
        format!("<circle cx=\"{:.0}\" cy=\"{:.0}\" r=\"{radius}\" {paint}/>\n", at.x, at.y)
    };
    let (corner, size) = (-HALF_SIZE, 2.0 * HALF_SIZE);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="224" height="160" viewBox="{x} {y} {width} {height}">
<title>{name}</title>
<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#1b2030" stroke="#5c6784" stroke-width="24"/>
<path d="M-28 0H28M0-28V28" stroke="#4dabf7" stroke-width="10"/>
{circles}</svg>
"##,
        x = corner.x,
        y = corner.y,
        width = size.x,
        height = size.y,
        circles = things.iter().map(circle).collect::<String>(),
    )
}

#[test]
fn the_pictures_of_the_patterns_are_not_stale() {
    let world = new_world(false);
    for name in world.list_definitions(DefKind::PATTERN).map(|id| world.name(id).unwrap()) {
        let file = format!("images/pattern-{name}.svg");
        let path = format!("{}/docs/{file}", env!("CARGO_MANIFEST_DIR"));
        if env::var_os("STOCKADE_BLESS").is_some() {
            fs::write(&path, picture(name)).unwrap();
        }
        let committed = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        assert!(committed == picture(name), "docs/{file} is stale: run `make pattern-images`");
        assert!(include_str!("../../docs/terrain.md").contains(&file), "docs/terrain.md lacks {file}");
    }
}

#[test]
fn the_page_of_errors_has_every_status_and_limit_with_its_value() {
    let page = include_str!("../../docs/reference/errors.md").replace(',', "");
    let rows: Vec<_> = described("constants")
        .iter()
        .filter(|constant| constant["group"] == "status" || constant["group"] == "limit")
        .map(|constant| format!("| `{}` | {} |", constant["name"].as_str().unwrap(), constant["value"]))
        .collect();
    let missing: Vec<_> = rows.iter().filter(|row| !page.contains(*row)).collect();
    assert!(rows.len() > 20 && missing.is_empty(), "docs/reference/errors.md lacks {missing:?}");
}

/// The README and each page of the manual, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        ["docs", "docs/reference"].into_iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let pages = files
        .map(|entry| entry.unwrap().path())
        .filter(|page| page.extension().is_some_and(|end| end == "md"));
    pages
        .chain([root.join("README.md")])
        .map(|page| (page.clone(), fs::read_to_string(page).unwrap()))
        .collect()
}

/// The parts of a page that are outside its blocks of code.
fn prose(text: &str) -> String {
    text.split("```").step_by(2).collect()
}

#[test]
fn every_c_name_in_the_docs_exists() {
    let mut items = ["constants", "enums", "handles", "structs", "functions"].map(described).concat();
    items.extend(described("enums").iter().flat_map(|kind| kind["members"].as_array().unwrap().clone()));
    let declared: Vec<&str> = items.iter().map(|item| item["name"].as_str().unwrap()).collect();
    for (page, text) in pages() {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let is_c = |word: &&str| ["stk_", "Stk", "STK_"].iter().any(|start| word.starts_with(start));
        // A name that ends with `_` stands for a family.
        let missing: Vec<&str> =
            words.filter(is_c).filter(|name| !name.ends_with('_') && !declared.contains(name)).collect();
        assert!(missing.is_empty(), "{} names {missing:?}", page.display());
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_and_every_page_has_one_to_it() {
    let anchor_of = |line: &str| -> String {
        let kept = line
            .trim_start_matches('#')
            .trim()
            .chars()
            .filter(|it| it.is_alphanumeric() || " -_".contains(*it));
        kept.collect::<String>().to_lowercase().replace(' ', "-")
    };
    let (mut broken, mut linked) = (Vec::new(), Vec::new());
    for (page, text) in pages() {
        let text = prose(&text);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let has_heading = |text: String| {
                prose(&text).lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor)
            };
            if !target.exists() || (!anchor.is_empty() && !fs::read_to_string(&target).is_ok_and(has_heading))
            {
                broken.push(format!("{}: {link}", page.display()));
            }
            linked.extend(target.canonicalize().ok().filter(|_| !file.is_empty()));
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
    for (page, _) in pages().iter().filter(|(page, _)| !page.ends_with("README.md")) {
        assert!(linked.contains(&page.canonicalize().unwrap()), "nothing links to {}", page.display());
    }
}

#[test]
fn every_content_file_in_the_docs_loads() {
    let mut count = 0;
    for (page, text) in pages() {
        let blocks = text.split("```jsonc").skip(1).filter_map(|rest| rest.split("```").next());
        for block in blocks.filter(|block| block.contains("\"version\"")) {
            assert_eq!(stockade::content::check(block.as_bytes(), None), [], "in {}", page.display());
            count += 1;
        }
    }
    assert!(count > 80, "{count}");
}
