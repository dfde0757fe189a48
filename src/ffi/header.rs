//! Writes `stockade.h`, as part of the build script. cbindgen gives the declarations, and this lays them
//! out to be read: one section for each module, with each type just before its first use.

use std::{error::Error, fs};

const WIDTH: usize = 120;

/// The header's sections in order: a title, and the files whose constants and functions it holds.
const SECTIONS: [(&str, &[&str]); 18] = [
    ("ERRORS", &["ffi/status"]),
    ("WORLDS, TIME, EVENTS AND RENDER ROWS", &["ffi/world"]),
    ("CONTENT, RULES, WAVES AND ENCOUNTERS", &["files/content/format/mod", "ffi/content"]),
    ("DEFINITIONS, CALL BY CALL", &["ffi/defs"]),
    ("ACTORS", &["ffi/actors"]),
    ("PROJECTILES, AREAS, PICKUPS AND QUERIES", &["ffi/weapons"]),
    ("BEHAVIOURS", &["ffi/behaviour"]),
    ("BUILDS", &["ffi/builds"]),
    ("ROOMS", &["ffi/rooms"]),
    ("TERRAIN, CHUNKS, PATTERNS AND HAZARDS", &["ffi/terrain"]),
    ("LEVELS, TILES, ZONES AND DOORS", &["ffi/level_defs", "ffi/levels"]),
    ("PATHS", &["ffi/paths"]),
    ("SNAPSHOTS, ROLLBACK AND REPLAYS", &["ffi/saves", "ffi/replays"]),
    ("HEALTH WITHOUT A WORLD", &["ffi/health"]),
    ("UTILITIES", &["base/math/text", "ffi/math"]),
    ("RANDOMNESS", &["ffi/random"]),
    ("POOLS", &["ffi/pools"]),
    ("LIMITS", &["base/limits"]),
];

/// One line of C, and the comment on it.
struct Line {
    comment: String,
    code: String,
}

/// A constant, a function, a struct with its fields, or a typedef with its constants.
struct Item {
    name: String,
    lines: Vec<Line>,
}

/// The whole text of the header.
pub fn generate() -> Result<String, Box<dyn Error>> {
    let config = cbindgen::Config::from_file("cbindgen.toml")?;
    let mut raw: Vec<u8> = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate()?.write(&mut raw);
    let mut items: Vec<Item> = String::from_utf8(raw)?.split("\n\n").filter_map(Item::read).collect();

    let mut body = String::new();
    for (title, files) in SECTIONS {
        body += &format!("// {:=<1$}\n\n", format!("==== {title} "), WIDTH - 3);
        for file in files {
            let source = fs::read_to_string(format!("src/{file}.rs"))?;
            let constants = items.extract_if(.., |item| item.is_declared_in(&source, "STK_"));
            let constants: Vec<Line> = constants.flat_map(|item| item.lines).collect();
            if !constants.is_empty() {
                body += &(columns(&constants, "") + "\n");
            }
            while let Some(at) = items.iter().position(|item| item.is_declared_in(&source, "stk_")) {
                write(items.remove(at), &mut items, &mut body);
            }
            if let Some(at) = items.iter().position(|item| item.name == "StkError") {
                write(items.remove(at), &mut items, &mut body);
            }
        }
    }
    if let Some(item) = items.first() {
        return Err(format!("{} is in no section of the header: see src/ffi/header.rs", item.name).into());
    }
    Ok(fs::read_to_string("src/ffi/header.h")?.replace("\r\n", "\n").replace("// DECLARATIONS\n", &body))
}

/// Writes an item, after the types that it needs and that are not yet written.
fn write(item: Item, unwritten: &mut Vec<Item>, out: &mut String) {
    for word in item.lines.iter().flat_map(|line| words(&line.code)) {
        if let Some(at) = unwritten.iter().position(|other| other.name == word) {
            write(unwritten.remove(at), unwritten, out);
        }
    }
    let (first, rest) = (&item.lines[0], &item.lines[1..]);
    *out += &above(&first.comment, "");
    *out += &match rest.split_last() {
        Some((end, fields)) if first.code.ends_with('{') => {
            format!("{}\n{}{}\n", first.code, columns(fields, "  "), end.code)
        }
        _ => {
            let hang = " ".repeat(first.code.find('(').map_or(0, |at| at + 1));
            wrap(first.code.split_inclusive(", "), "", &hang) + &columns(rest, "")
        }
    };
    *out += "\n";
}

/// Lines with their comments beside them, or above them where they are too long for that.
fn columns(lines: &[Line], indent: &str) -> String {
    let column = lines.iter().map(|line| line.code.len()).max().unwrap_or(0);
    let each = |Line { comment, code }: &Line| {
        let beside = format!("{indent}{code:column$} // {comment}\n");
        if comment.is_empty() || beside.len() > WIDTH + 1 {
            return format!("{}{indent}{code}\n", above(comment, indent));
        }
        beside
    };
    lines.iter().map(each).collect()
}

fn above(comment: &str, indent: &str) -> String {
    let start = format!("{indent}// ");
    if comment.is_empty() { String::new() } else { wrap(comment.split_inclusive(' '), &start, &start) }
}

fn wrap<'a>(pieces: impl Iterator<Item = &'a str>, first: &str, next: &str) -> String {
    let mut lines: Vec<String> = vec![first.to_owned()];
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.len() + piece.trim_end().len() <= WIDTH => *line += piece,
            _ => lines.push(format!("{next}{piece}")),
        }
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
}

impl Item {
    /// Reads one paragraph of cbindgen's output.
    fn read(paragraph: &str) -> Option<Self> {
        let (mut lines, mut comment): (Vec<Line>, Vec<&str>) = Default::default();
        for text in paragraph.lines().map(str::trim).filter(|text| !text.is_empty()) {
            if let Some(prose) = text.strip_prefix("//") {
                comment.extend(prose.split_whitespace());
                continue;
            }
            let code = c_style(text);
            match lines.last_mut() {
                Some(line) if line.code.ends_with(',') => line.code += &format!(" {code}"),
                _ => lines.push(Line { comment: std::mem::take(&mut comment).join(" "), code }),
            }
        }
        let name = words(&lines.first()?.code).find(|word| word.to_lowercase().starts_with("stk"));
        let function = words(&lines[0].code).find(|word| word.starts_with("stk_"));
        Some(Self { name: function.or(name)?.to_owned(), lines })
    }

    fn is_declared_in(&self, source: &str, prefix: &str) -> bool {
        self.name.strip_prefix(prefix).is_some_and(|rest| {
            source.contains(&format!("pub const {rest}:")) || source.contains(&format!("fn {}(", self.name))
        })
    }
}

/// Drops `struct` from uses of a type, and rewrites cbindgen's `#define StkActorFlags_BOSS (uint32_t)2` as
/// `#define STK_ACTOR_FLAG_BOSS 2`.
fn c_style(code: &str) -> String {
    let Some((name, value)) = code.strip_prefix("#define Stk").and_then(|rest| rest.split_once(' ')) else {
        return if code.starts_with("typedef") { code.to_owned() } else { code.replace("struct ", "") };
    };
    let name = name.replace("Kind_", "_").replace("Flags_", "Flag_").replace("Fields_", "Field_");
    let mut upper = String::new();
    let mut after_lower = false;
    for letter in name.chars() {
        if after_lower && letter.is_ascii_uppercase() {
            upper.push('_');
        }
        after_lower = letter.is_ascii_lowercase();
        upper.push(letter.to_ascii_uppercase());
    }
    format!("#define STK_{upper} {}", value.replace("(uint32_t)", ""))
}
