//! The `stockade` tool, run as its users run it. `make test-cli` runs the tests that need the C example.

mod balance;
mod behaviours;
mod check;
mod columns;
mod files;
mod import;
mod import_bulletml;
mod import_ldtk;
mod import_refusals;
mod import_tiled;
mod level_preview;
mod level_replays;
mod level_warnings;
mod limits;
mod odds;
mod path_preview;
mod path_warnings;
mod preview;
mod run;
mod upgrades;
mod usage;
mod walkthrough;
mod warnings;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::Value;

const TOOL: &str = env!("CARGO_BIN_EXE_stockade");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const STARTER: &str = include_str!("../../src/bin/stockade/starter.json");

/// A folder to work in, which starts with the starter as `fight.json`.
struct Desk(PathBuf);

impl Drop for Desk {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Desk {
    fn new() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("desk-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let desk = Self(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name));
        fs::create_dir_all(&desk.0).unwrap();
        desk.write("fight.json", STARTER);
        desk
    }

    /// The same, with a content file of these sections as `a.json`.
    fn with(sections: &str) -> Self {
        let desk = Self::new();
        desk.write("a.json", format!("{{\"version\": 1,\n{sections}}}"));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn spawn(&self, command: &mut Command) -> Ran {
        let output = command.current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn run(&self, line: &str) -> Ran {
        self.spawn(Command::new(TOOL).args(line.split_whitespace()))
    }

    #[track_caller]
    fn expect(&self, status: i32, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.status, Some(status), "stockade {line}\n{}{}", ran.out, ran.err);
        ran
    }

    #[track_caller]
    fn json(&self, status: i32, line: &str) -> Value {
        serde_json::from_str(&self.expect(status, &format!("{line} --json")).out).unwrap()
    }

    #[track_caller]
    fn refuses(&self, line: &str, words: &str) {
        let ran = self.expect(1, line);
        assert!(ran.err.contains(words) || ran.out.contains(words), "{}{}", ran.out, ran.err);
    }

    /// The last line that the C boss example prints for a file and a seed.
    fn play_from_c(&self, file: &str, seed: u32) -> String {
        let mut boss = Command::new(format!("{ROOT}/build/examples/boss"));
        // Cargo's search path would put an old debug library in place of the one that it was built with.
        boss.env_remove("LD_LIBRARY_PATH").env_remove("DYLD_FALLBACK_LIBRARY_PATH");
        let ran = self.spawn(boss.arg(file).arg(seed.to_string()));
        ran.out.lines().last().unwrap_or_else(|| panic!("{}", ran.err)).to_owned()
    }
}

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 1e-3, "expected {expected}, got {value}");
}
