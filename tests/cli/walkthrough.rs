//! Follows the manual's walk-throughs: runs their commands, makes their edits, and compares what they show.

use crate::*;

const FIGHT: &str = "fight/encounter.json";
const GAME: &str = "game.json";

/// In a diff of the manual's, each line that is kept or removed is the next that reads so in the file.
fn edit(text: &str, diff: &str) -> String {
    let (mut rest, mut lines) = (text.lines(), Vec::new());
    for (sign, line) in diff.lines().filter(|line| !line.starts_with("@@")).map(|line| line.split_at(1)) {
        if sign != "+" {
            assert!(rest.clone().any(|old| old == line), "the file has no line {line}");
            lines.extend(rest.by_ref().take_while(|old| *old != line));
        }
        lines.extend((sign != "-").then_some(line));
    }
    lines.into_iter().chain(rest).collect::<Vec<&str>>().join("\n")
}

/// Whether the tool printed what a page shows, where `…` stands for any text.
fn is_shown(printed: &str, shown: &str) -> bool {
    match shown.split_once('…') {
        None => printed == shown,
        Some((start, more)) => printed
            .strip_prefix(start)
            .is_some_and(|rest| rest.char_indices().any(|(at, _)| is_shown(&rest[at..], more))),
    }
}

/// A `jsonc` block is saved as `file`, and a `diff` edits that. An `xml NAME` block is saved under its name.
fn follow(page: &str, file: &str) -> Desk {
    let (desk, page) = (Desk::new(), page.replace("\r\n", "\n"));
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("jsonc", text) => desk.write(file, text),
            ("diff", diff) => desk.write(file, edit(&desk.read(file), diff)),
            ("sh", lines) => lines.lines().for_each(|line| _ = desk.expect(0, &line["stockade ".len()..])),
            ("console", session) => {
                for command in session.split("$ stockade ").skip(1) {
                    let (line, shown) = command.split_once('\n').unwrap();
                    let printed = desk.run(line).out;
                    assert!(is_shown(&printed, shown), "stockade {line} printed\n{printed}and not\n{shown}");
                }
            }
            // tests/docs.sh builds the C in a way of its own, and compares what that prints.
            ("c" | "shell" | "text output", _) => {}
            (kind, text) if kind.starts_with("xml ") => desk.write(&kind["xml ".len()..], text),
            (other, _) => panic!("the manual has a block of {other} that nothing runs"),
        }
    }
    desk
}

fn first_fight() -> Desk {
    follow(include_str!("../../docs/tool.md"), FIGHT)
}

#[test]
fn the_manuals_first_fight_goes_as_it_says() {
    let desk = first_fight();
    assert_eq!(desk.read("lanes.svg").matches("class=\"pillar\"").count(), 4);
    assert!(desk.read("balance.svg").contains("ogre_fight: 20 runs"));
    assert!(desk.read("fight.html").contains("the wave rush starts"));
}

#[test]
#[ignore = "needs the C examples: run `make test-cli`"]
fn the_manuals_first_fight_plays_the_same_from_c() {
    let desk = first_fight();
    assert_eq!(desk.expect(0, "replay fight.replay").out.lines().last().unwrap(), desk.play_from_c(FIGHT, 7));
}

#[test]
fn the_tutorial_ends_on_its_finished_file_and_its_pictures() {
    let desk = follow(include_str!("../../docs/tutorial.md"), GAME);
    let assert_same = |name: &str, kept: &str| {
        assert!(desk.read(name).lines().eq(kept.lines()), "the copy of {name} in docs is stale");
    };
    assert_same(GAME, include_str!("../../docs/tutorial.json"));
    assert_same("yard.svg", include_str!("../../docs/images/tutorial-yard.svg"));
    assert_same("spiral.svg", include_str!("../../docs/images/tutorial-spiral.svg"));
    assert!(desk.read("game.html").contains("the wave rats starts"));
    desk.expect(0, "check --strict game.json");
}

#[test]
fn the_page_on_content_goes_as_it_says() {
    follow(include_str!("../../docs/content.md"), GAME).expect(0, "check --strict game.json");
}

#[test]
fn the_page_on_importing_goes_as_it_says() {
    let desk = follow(include_str!("../../docs/import.md"), GAME);
    desk.expect(0, "check cellar.json spiral.json");
    assert!(desk.read(FIGHT).contains("\"cellar\""));
}
