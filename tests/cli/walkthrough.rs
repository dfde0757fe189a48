//! Follows the manual's first fight: runs its commands, makes its edits, and compares what it shows.

use crate::*;

const FILE: &str = "fight/encounter.json";

/// In a diff of the manual's, each line that is kept or removed is the next that reads so in the file.
fn edit(text: &str, diff: &str) -> String {
    let (mut rest, mut lines) = (text.lines(), Vec::new());
    for (sign, line) in diff.lines().map(|line| line.split_at(1)) {
        if sign != "+" {
            assert!(rest.clone().any(|old| old == line), "the file has no line {line}");
            lines.extend(rest.by_ref().take_while(|old| *old != line));
        }
        lines.extend((sign != "-").then_some(line));
    }
    lines.into_iter().chain(rest).collect::<Vec<&str>>().join("\n")
}

fn follow() -> Desk {
    let (desk, manual) = (Desk::new(), include_str!("../../docs/reference/tool.md"));
    for block in manual.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", lines) => lines.lines().for_each(|line| _ = desk.expect(0, &line["stockade ".len()..])),
            ("diff", diff) => desk.write(FILE, edit(&desk.read(FILE), diff)),
            ("console", session) => {
                let (line, shown) = session["$ stockade ".len()..].split_once('\n').unwrap();
                assert_eq!(desk.run(line).out, shown);
            }
            (other, _) => panic!("the manual has a block of {other} that nothing runs"),
        }
    }
    desk
}

#[test]
fn the_manuals_first_fight_goes_as_it_says() {
    let desk = follow();
    assert_eq!(desk.read("lanes.svg").matches("class=\"pillar\"").count(), 4);
    assert!(desk.read("balance.svg").contains("ogre_fight: 20 runs"));
    assert!(desk.read("fight.html").contains("the wave rush starts"));
}

#[test]
#[ignore = "needs the C examples: run `make test-cli`"]
fn the_manuals_first_fight_plays_the_same_from_c() {
    let desk = follow();
    assert_eq!(desk.expect(0, "replay fight.replay").out.lines().last().unwrap(), desk.play_from_c(FILE, 7));
}
