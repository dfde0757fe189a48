//! What `import` makes of BulletML, and what it refuses. tests/bulletml compares the bullets with libbulletml's.

use stockade::*;

use crate::*;

/// Two shots of 2 a frame plus the rank, half a second apart, the second a quarter turn on.
const TWO: &str = r#"<bulletml><action label="top">
<fire><speed>2+$rank</speed><bullet/></fire><wait>30</wait>
<fire><direction type="sequence">90</direction><speed type="sequence">0</speed><bullet/></fire><wait>30</wait>
</action></bulletml>"#;

/// The tick and the velocity of each shot of the emitter `two` in some ticks, with a target below it.
fn shots(desk: &Desk, options: &str, ticks: u32) -> Vec<(u64, [f32; 2])> {
    desk.expect(0, &format!("import two.xml {options} -o out.json"));
    desk.expect(0, "check out.json --strict");
    let (mut world, mut shots) = (World::new(&WorldDef::default()).unwrap(), Vec::new());
    world.load_content(desk.read("out.json").as_bytes()).unwrap();
    fs::remove_file(desk.path("out.json")).unwrap();
    let cast = br#"{ "version": 1, "rules": { "difficulty": 2 }, "actors": { "a": { "emitters": ["two"] }, "b": { "team": 0 } } }"#;
    world.load_content(cast).unwrap();
    let cast = [("a", 0.0), ("b", 9000.0)]
        .map(|(name, y)| Actor::spawn(world.find(DefKind::ACTOR, name).unwrap(), Vec2::new(0.0, y)));
    world.spawn_actors(&cast).unwrap();
    for tick in 1..=ticks.into() {
        world.step().unwrap();
        let new = world.list_projectiles(&ProjectileFilter::default()).unwrap().skip(shots.len());
        shots.extend(new.map(|shot| (tick, shot.velocity.round().into())).collect::<Vec<_>>());
    }
    shots
}

#[test]
fn a_pattern_plays_once_or_in_a_loop_at_its_rank_and_scale() {
    let desk = Desk::new();
    desk.write("two.xml", TWO);
    assert_eq!(shots(&desk, "", 610), [(1, [0.0, 150.0]), (31, [-150.0, 0.0])]);
    assert_eq!(
        shots(&desk, "--loop --rank 0", 125).iter().map(|shot| shot.0).collect::<Vec<u64>>(),
        [1, 31, 62, 92, 123]
    );
    assert_eq!(shots(&desk, "--rank difficulty", 1), [(1, [0.0, 240.0])]);
    assert_eq!(shots(&desk, "--rank 1 --scale 2 --y-up", 31), [(1, [0.0, 360.0]), (31, [360.0, 0.0])]);
}

#[test]
fn a_pattern_joins_a_file_under_any_name() {
    let desk = Desk::new();
    desk.write("two.xml", TWO);
    for _ in 0..2 {
        assert_eq!(desk.json(0, r#"import two.xml --name a"b\ --into fight.json"#)["emitter"], "a\"b\\");
    }
    assert_eq!(desk.json(0, r#"preview fight.json --emitter a"b\"#)["fired"]["a\"b\\.bullet"], 2);
    desk.expect(0, "run fight.json --ticks 5");
}

#[test]
fn a_bad_pattern_is_refused_with_its_line_and_nothing_is_written() {
    let (desk, deep) = (Desk::new(), format!("{}<wait>30</wait>", "<action>".repeat(200)));
    for (old, new, words) in [
        (
            "<wait>30</wait>",
            "<wiat>30</wiat>",
            "two.xml:2: error: <action> can't hold <wiat>; did you mean \"wait\"?",
        ),
        (
            "type=\"sequence\">90",
            "type=\"sequense\">90",
            "two.xml:3: error: <direction> can't have the type \"sequense\"; did you mean",
        ),
        ("2+$rank", "2+$rnak", "only $rand, $rank and $1 to $16 are known"),
        ("2+$rank", "2+", "no sum of numbers"),
        ("<bullet/>", "<bulletRef label=\"x\"/>", "no <bullet> has that label"),
        ("<bullet/>", "", "<fire> needs a <bullet>"),
        ("label=\"top\"", "label=\"main\"", "nothing would run"),
        ("</action></bulletml>", "", "is the file cut short?"),
        ("</speed>", "</sped>", "can't read the XML"),
        ("<wait>30</wait>", &deep, "past the limit"),
    ] {
        desk.write("two.xml", TWO.replacen(old, new, 1));
        desk.refuses("import two.xml -o out.json", words);
        assert!(!desk.path("out.json").exists());
    }
    desk.expect(2, "import two.xml --rank 2");
}

#[test]
fn a_pattern_that_never_waits_imports_and_is_stopped_in_play() {
    let desk = Desk::new();
    desk.write(
        "two.xml",
        r#"<bulletml><action label="top"><fire><bullet/></fire><actionRef label="top"/></action></bulletml>"#,
    );
    desk.expect(0, "import two.xml -o out.json");
    assert_eq!(desk.json(0, "preview out.json --emitter two --seconds 0.05")["runaways"], 1);
}

/// A pattern whose top action has some steps, and which has other elements beside that.
fn pattern(steps: &str, others: &str) -> String {
    format!(r#"<bulletml><action label="top">{steps}</action>{others}</bulletml>"#)
}

#[test]
fn a_pattern_imports_at_each_limit_and_is_refused_just_past_it() {
    let desk = Desk::new();
    let edge = |most: usize, words: &str, steps: &dyn Fn(usize) -> String| {
        desk.write("p.xml", pattern(&steps(most), r#"<action label="a"/>"#));
        desk.expect(0, "import p.xml");
        desk.write("p.xml", pattern(&steps(most + 1), r#"<action label="a"/>"#));
        desk.refuses("import p.xml", &format!("of {most} {words}"));
    };
    edge(100_000, "elements", &|count| "<action/>".repeat(count - 3));
    edge(96, "in each other", &|count| "<action>".repeat(count - 2) + &"</action>".repeat(count - 2));
    edge(512, "bytes", &|count| format!("<wait>{:1<count$}</wait>", "$rand+".repeat(85)));
    edge(16, "parameters", &|count| {
        format!(r#"<actionRef label="a">{}</actionRef>"#, "<param>1</param>".repeat(count))
    });
}

/// If each reference went through all that it names, each of these would take minutes.
#[test]
fn a_large_element_can_be_named_many_times() {
    const COUNT: usize = 20_000;
    let (desk, empty) = (Desk::new(), "<action/>".repeat(COUNT));
    let link = |number| format!(r#"<action label="{number}"><actionRef label="{}"/></action>"#, number + 1);
    let chain = String::from_iter((0..9000).map(link)) + r#"<action label="9000"><wait>1</wait></action>"#;
    for file in [
        pattern(
            &r#"<actionRef label="a"/>"#.repeat(COUNT),
            &format!(r#"<action label="a">{empty}</action>"#),
        ),
        pattern(
            &r#"<fire><bulletRef label="b"/></fire>"#.repeat(COUNT),
            &format!(r#"<bullet label="b">{}<speed>2</speed></bullet>"#, "<action/>".repeat(COUNT / 2)),
        ),
        pattern(
            &format!("<fire><bullet>{}</bullet></fire>", r#"<actionRef label="0"/>"#.repeat(COUNT)),
            &chain,
        ),
    ] {
        desk.write("p.xml", file);
        desk.expect(0, "import p.xml");
    }
}

#[test]
fn a_formula_may_divide_by_what_could_be_zero() {
    let desk = Desk::new();
    desk.write("p.xml", pattern("<wait>($rand-$rank)/($rand-$rank)</wait>", ""));
    desk.expect(0, "import p.xml");
}

#[test]
fn a_label_may_look_like_a_name_that_the_importer_makes() {
    let desk = Desk::new();
    // The third bullet is the tenth element, and the first has taken the plain name.
    let fires = ["", r#" label="seed.10""#, ""]
        .map(|label| format!("<fire><bullet{label}><action/></bullet></fire>"));
    desk.write("p.xml", pattern(&fires.concat(), ""));
    assert_eq!(desk.json(0, "import p.xml")["projectiles"].as_array().unwrap().len(), 3);
}
