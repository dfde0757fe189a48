//! `balance`: its sums, against fights whose results are known.

use crate::*;

/// A hero who stands in a hazard zone of 10 damage a second, and shoots a boss once a second.
fn duel(hero_hp: u32) -> Desk {
    Desk::with(&format!(
        r#""actors": {{
            "hero": {{"player": true, "team": 0, "speed": 0, "hp": {hero_hp}, "emitters": ["zapper"]}},
            "rock": {{"boss": true, "hp": 25}}}},
        "emitters": {{"zapper": {{"weapon": "zap", "aim": "on_nearest", "delay": 1}}}},
        "areas": {{"zap": {{"damage": 10}}}},
        "patterns": {{"lava": [{{"kind": "hazard", "dps": 10}}]}},
        "encounters": {{"duel": {{
            "room": "sealed", "pattern": "lava", "groups": ["hero", {{"spawn": "rock", "offset": [300, 0]}}]}}}}"#
    ))
}

#[test]
fn damage_is_health_lost_by_source() {
    let report = duel(100).json(0, "balance a.json --runs 4");
    let seconds = report["seconds"]["median"].as_f64().unwrap();
    assert!((3.0..3.1).contains(&seconds), "the third shot kills, but not at {seconds}");
    let (taken, dealt) = (&report["damage_to_players"][0], &report["damage_to_others"][0]);
    assert_eq!((&taken["source"], &dealt["source"]), (&"hazard zone".into(), &"hero: zap".into()));
    assert_near(&taken["per_run"], 10.0 * seconds);
    assert_near(&dealt["per_run"], 25.0);
}

#[test]
fn each_run_is_won_lost_or_unfinished() {
    for (hp, ticks, counts) in
        [(100, 600, [3, 0, 0]), (15, 600, [0, 3, 0]), (100, 30, [0, 0, 3]), (100, 0, [0, 0, 3])]
    {
        let report = duel(hp).json(0, &format!("balance a.json --runs 3 --ticks {ticks} -o plots.svg"));
        assert_eq!(["won", "lost", "unfinished"].map(|key| report[key].as_u64().unwrap()), counts);
        assert_near(&report["win_rate"], counts[0] as f64 / 3.0);
    }
}

#[test]
fn each_seed_plays_as_run_plays_it_on_any_number_of_threads() {
    let desk = Desk::new();
    let report = desk.json(0, "balance fight.json --runs 4 --seed 5 --jobs 3");
    assert_eq!(report, desk.json(0, "balance fight.json --runs 4 --seed 5 --jobs 1"));
    let runs: Vec<Value> =
        (5..9).map(|seed| desk.json(0, &format!("run fight.json --seed {seed}"))).collect();
    assert_eq!(report["results"].as_array().unwrap(), &runs);
    let mut seconds: Vec<f64> = runs.iter().map(|run| run["seconds"].as_f64().unwrap()).collect();
    seconds.sort_by(f64::total_cmp);
    let (median, mean) = ((seconds[1] + seconds[2]) / 2.0, seconds.iter().sum::<f64>() / 4.0);
    for (key, expected) in [("min", seconds[0]), ("median", median), ("mean", mean), ("max", seconds[3])] {
        assert_near(&report["seconds"][key], expected);
    }
}

/// The duel, with one piece of its file replaced.
fn duel_with(old: &str, new: &str) -> Desk {
    let desk = duel(100);
    assert!(desk.read("a.json").contains(old));
    desk.write("a.json", desk.read("a.json").replace(old, new));
    desk
}

/// The JSON, and then the text and the picture.
fn reports(desk: &Desk, options: &str) -> (Value, [String; 2]) {
    let line = format!("balance a.json -o plots.svg {options}");
    (desk.json(0, &line), [desk.expect(0, &line).out, desk.read("plots.svg")])
}

#[test]
fn runs_that_are_all_alike_give_no_interval() {
    // The rock's place is drawn at random, but the zap reaches it at once wherever it is.
    let scattered = duel_with("[300, 0]", r#"[300, 0], "max_distance": 50"#);
    for (desk, win_rate) in [(duel(100), 1.0), (duel(15), 0.0), (scattered, 1.0)] {
        let (report, pages) = reports(&desk, "--runs 6");
        assert_ne!(report["results"][0]["hash"], report["results"][1]["hash"]);
        assert_eq!(report["seeds_matter"], false);
        assert_eq!(report["win_rate_interval"], serde_json::json!([win_rate, win_rate]));
        for page in pages {
            assert!(page.contains("The seeds change nothing:") && !page.contains("interval"), "{page}");
        }
    }
}

#[test]
fn runs_that_are_cut_short_say_nothing_of_the_rest_of_the_fight() {
    let (_, [text, _]) = reports(&duel(100), "--runs 2 --ticks 30");
    assert!(text.contains("The seeds change nothing within --ticks:"), "{text}");
}

#[test]
fn runs_that_differ_only_in_damage_give_an_interval() {
    // One of two bosses is drawn, and the third shot kills either.
    let desk = duel_with(r#""spawn": "rock""#, r#""spawn": "rocks""#);
    let bosses =
        r#""pools": {"rocks": {"rock": 1, "stone": 1}}, "actors": {"stone": {"boss": true, "hp": 22},"#;
    desk.write("a.json", desk.read("a.json").replace(r#""actors": {"#, bosses));
    let (report, pages) = reports(&desk, "--runs 8");
    assert_eq!(
        (&report["seeds_matter"], &report["seconds"]["min"]),
        (&true.into(), &report["seconds"]["max"])
    );
    // With every run won, Wilson's interval starts at n / (n + z²).
    assert_near(&report["win_rate_interval"][0], 8.0 / (8.0 + 1.96 * 1.96));
    assert_near(&report["win_rate_interval"][1], 1.0);
    for page in pages {
        assert!(page.contains("95% interval") && !page.contains("change nothing"), "{page}");
    }
}

#[test]
fn one_run_does_not_tell_whether_seeds_matter() {
    let (report, [text, _]) = reports(&duel(100), "--runs 1");
    assert_eq!(report.get("seeds_matter"), Some(&Value::Null));
    assert!(!text.contains("change nothing"), "{text}");
}
