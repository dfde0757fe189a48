//! Help, exit statuses, progress, and what the tool may not add to the library.

use std::process::Command;

use crate::*;

const COMMANDS: [&str; 8] = ["new", "check", "preview", "run", "balance", "replay", "odds", "import"];

#[test]
fn every_help_page_has_examples_that_are_good_usage() {
    let desk = Desk::new();
    for command in COMMANDS.into_iter().chain([""]) {
        let help = desk.expect(0, &format!("{command} --help")).out;
        let (_, examples) = help.split_once("Example").unwrap();
        let lines: Vec<&str> = examples.lines().filter_map(|line| line.strip_prefix("  stockade ")).collect();
        assert!(!lines.is_empty() && help.contains("--json"), "{help}");
        // On an empty desk each fails for want of its file, but none for its form.
        lines.iter().for_each(|line| assert!(matches!(Desk::new().run(line).status, Some(0 | 1)), "{line}"));
    }
    assert_eq!(desk.expect(0, "--version").out, format!("stockade {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_usage_exits_with_2() {
    let desk = Desk::new();
    let arenas = ["rect:100", "rect:0x5", "circle:-1", "circle:nan", "hex:5", "circle:5 --center 1"];
    arenas.iter().for_each(|arena| _ = desk.expect(2, &format!("preview --pattern open --arena {arena}")));
    for line in [
        "",
        "fly",
        "check",
        "run",
        "run fight.json --seed -1",
        "run fight.json --resume a",
        "run --resume a --seed 1",
        "balance fight.json --runs 0",
    ] {
        assert!(desk.expect(2, line).out.is_empty());
    }
}

#[test]
fn bad_input_exits_with_1_and_is_json_when_asked() {
    let desk = Desk::new();
    desk.write("junk", [0, 159, 146, 150]);
    desk.write("empty", "");
    for command in [
        "check",
        "run",
        "run --resume",
        "balance",
        "replay",
        "odds",
        "import",
        "preview --pattern open --arena circle:9",
    ] {
        for file in ["missing", "junk", "empty", "."] {
            let report = desk.json(1, &format!("{command} {file}"));
            assert_eq!(
                (&report["ok"], &report["errors"][0]["file"]),
                (&false.into(), &file.into()),
                "{command}"
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn progress_shows_on_a_terminal_only() {
    let (desk, line) = (Desk::new(), "balance fight.json --runs 3 --ticks 60");
    assert_eq!(desk.expect(0, line).err, "");
    let mut terminal = Command::new("script");
    terminal.args(["-qec", &format!("\"$TOOL\" {line}"), "screen"]).envs([("TOOL", TOOL), ("TERM", "xterm")]);
    let screen = desk.spawn(terminal.env_remove("NO_COLOR")).out;
    assert!(screen.contains("/3 runs"), "{screen}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_shared_library_holds_none_of_the_tools_dependencies() {
    // It is built here with the `cli` feature on. A crate that is linked leaves its name in symbols.
    let library = std::env::current_exe().unwrap().with_file_name("libstockade.so");
    let symbols = |path: &std::ffi::OsStr| Desk::new().spawn(Command::new("nm").arg(path)).out;
    let (library, tool) = (symbols(library.as_ref()), symbols(TOOL.as_ref()));
    assert!(library.contains("stk_world_step"));
    for name in ["12clap_builder", "9indicatif", "7console", "6base64", "10serde_json", "5tiled"] {
        assert!(tool.contains(name) && !library.contains(name), "{name}");
    }
}
