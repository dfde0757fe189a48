//! Turns BulletML's actions into scripts. Its angles are in degrees from up, and its speeds are for a frame.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::formula::Formula;
use super::labels::Labels;
use super::tree::{Element, MAX_ELEMENTS};
use crate::import::text::{Member, block, member, object, quoted};
use crate::report::Result;

/// Loops within this many others go into a script of their own, since a content file nests only so deep.
const MOST_LOOPS: usize = 3;
/// The seconds that a bullet lives.
const LIFETIME: u32 = 15;

pub struct Settings<'a> {
    pub name: &'a str,
    pub rank: Formula,
    pub scale: f64,
    pub y_up: bool,
    pub is_looped: bool,
}

/// The sections of a content file.
#[derive(Default)]
pub struct Sections {
    pub emitters: Vec<Member>,
    pub projectiles: Vec<Member>,
    pub scripts: Vec<Member>,
}

struct Translator<'a> {
    settings: &'a Settings<'a>,
    labels: Labels<'a>,
    is_horizontal: bool,
    /// The name of each element that has become a definition, by its number. A plain bullet's is 0.
    names: BTreeMap<usize, String>,
    taken: BTreeSet<String>,
    /// Those that are named and not yet written.
    waiting: VecDeque<(String, &'a Element)>,
    /// What `ends_in_wait` has found, by the numbers of elements.
    waits_last: BTreeMap<usize, bool>,
}

fn step(members: &[(&str, String)]) -> String {
    let members: Vec<String> = members.iter().map(|(key, value)| format!("\"{key}\": {value}")).collect();
    format!("{{ {} }}", members.join(", "))
}

fn list(steps: Vec<String>) -> String {
    if steps.is_empty() { "[]".to_owned() } else { block('[', steps.into_iter(), ']') }
}

fn row(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<String>>().join(", "))
}

fn own_params(count: usize) -> Vec<Formula> {
    (1..=count).map(|number| Formula(format!("p{number}"))).collect()
}

fn actions_of(bullet: &Element) -> impl Iterator<Item = &Element> {
    ["action", "actionRef"]
        .into_iter()
        .flat_map(|name| bullet.parts.iter().filter(move |part| part.name == name))
}

/// The `args` for the script that an element becomes, if that takes any.
fn arguments(callee: &Element, params: &[Formula]) -> Option<(&'static str, String)> {
    let value = |param: &Formula| param.value().map_or_else(|| param.json(), |value| value.to_string());
    let each = (0..callee.params).map(|index| params.get(index).map_or("1".to_owned(), value));
    (callee.params > 0).then(|| ("args", row(each)))
}

pub fn translate(root: &Element, settings: &Settings) -> Result<Sections> {
    let (labels, (names, taken, waiting, waits_last)) = (Labels::of(root)?, Default::default());
    let is_horizontal = root.kind == "horizontal";
    let mut translator = Translator { settings, labels, is_horizontal, names, taken, waiting, waits_last };
    let (tops, mut script, mut sections) = (translator.labels.tops.clone(), Vec::new(), Sections::default());
    for top in &tops {
        let steps = translator.steps(top, &[], 0)?;
        if tops.len() == 1 { script = steps } else { script.push(step(&[("fork", list(steps))])) }
    }
    while let Some((name, element)) = translator.waiting.pop_front() {
        let section =
            if element.name == "bullet" { &mut sections.projectiles } else { &mut sections.scripts };
        section.push((name, translator.definition(element)?));
    }
    if sections.projectiles.is_empty() {
        sections.projectiles.push((format!("{}.bullet", settings.name), object(&translator.numbers())));
    }
    let once = if settings.is_looped { member("interval", 0) } else { member("magazine", 1) };
    let keys = [
        member("weapon", quoted(&sections.projectiles[0].0)),
        member("aim", "\"facing\""),
        once,
        member("script", list(script)),
    ];
    sections.emitters.push(member(settings.name, object(&keys)));
    Ok(sections)
}

impl<'a> Translator<'a> {
    /// The name, in quotes, of the projectile or the script that an element becomes.
    fn name(&mut self, element: &'a Element) -> String {
        let is_plain =
            element.name == "bullet" && element.label.is_none() && actions_of(element).next().is_none();
        let name = self.names.entry(if is_plain { 0 } else { element.number }).or_insert_with(|| {
            let usual = if is_plain || element.name != "bullet" { element.name } else { "seed" };
            let label = element.label.as_deref().unwrap_or(usual);
            let stem = format!("{}.{}", self.settings.name, &label[..label.floor_char_boundary(64)]);
            // A label may itself end in a full stop and a number.
            let (mut name, mut number) = (stem.clone(), element.number);
            while !self.taken.insert(name.clone()) {
                name = format!("{stem}.{number}");
                number += MAX_ELEMENTS;
            }
            self.waiting.push_back((name.clone(), element));
            name
        });
        quoted(name)
    }

    /// What every bullet has. A speed that BulletML leaves out is 1.
    fn numbers(&self) -> Vec<Member> {
        let scale = self.settings.scale;
        let radius = (scale != 1.0).then(|| member("radius", Formula("3".into()).times(scale).0));
        [member("speed", Formula("60".into()).times(scale).0), member("lifetime", LIFETIME)]
            .into_iter()
            .chain(radius)
            .collect()
    }

    fn definition(&mut self, element: &'a Element) -> Result<String> {
        let (params, mut keys, mut steps) = (own_params(element.params), Vec::new(), Vec::new());
        if element.name == "bullet" {
            keys = self.numbers();
            let mut actions = actions_of(element).peekable();
            while let Some(action) = actions.next() {
                steps.extend(self.step(action, &params, 0)?);
                if self.labels.is_endless(action) {
                    break;
                }
                // The next begins a frame later at the earliest, and then makes up for that.
                if actions.peek().is_some() && !self.ends_in_wait(action)? {
                    steps.extend(
                        ["\"1 / 60\"", "\"-1 / 60\""].map(|seconds| step(&[("wait", seconds.into())])),
                    );
                }
            }
        } else {
            steps = self.step(element, &params, 0)?;
        }
        keys.extend((!params.is_empty()).then(|| member("params", row(params.iter().map(Formula::json)))));
        keys.extend((!steps.is_empty() || element.name != "bullet").then(|| member("script", list(steps))));
        Ok(object(&keys))
    }

    /// Whether the last thing that an action which ends does is to wait.
    fn ends_in_wait(&mut self, mut element: &'a Element) -> Result<bool> {
        let mut passed = Vec::new();
        let answer = loop {
            if let Some(known) = self.waits_last.get(&element.number) {
                break *known;
            }
            passed.push(element.number);
            element = match (element.name, element.parts.last()) {
                ("actionRef", _) => self.labels.follow(element)?,
                ("action", Some(last)) => last,
                ("repeat", _) => element.need(&["action", "actionRef"])?,
                ("wait", _) => {
                    break self.formula(element, &own_params(16))?.value().is_none_or(|frames| frames >= 1.0);
                }
                _ => break false,
            };
        };
        self.waits_last.extend(passed.into_iter().map(|number| (number, answer)));
        Ok(answer)
    }

    fn formula(&self, element: &Element, params: &[Formula]) -> Result<Formula> {
        Formula::of(element, params, &self.settings.rank)
    }

    /// What a reference gives for parameters.
    fn given(&self, reference: &Element, params: &[Formula]) -> Result<Vec<Formula>> {
        reference.parts.iter().map(|param| self.formula(param, params)).collect()
    }

    /// The steps of an action. None follows one that never ends, so that a call of itself is its last.
    fn steps(&mut self, action: &'a Element, params: &[Formula], loops: usize) -> Result<Vec<String>> {
        let mut steps = Vec::new();
        for part in &action.parts {
            steps.extend(self.step(part, params, loops)?);
            if self.labels.is_endless(part) {
                break;
            }
        }
        Ok(steps)
    }

    fn call(&mut self, callee: &'a Element, params: &[Formula]) -> String {
        step(&[("call", self.name(callee))].into_iter().chain(arguments(callee, params)).collect::<Vec<_>>())
    }

    fn step(&mut self, element: &'a Element, params: &[Formula], loops: usize) -> Result<Vec<String>> {
        Ok(vec![match element.name {
            "action" => return self.steps(element, params, loops),
            "actionRef" => self.call(self.labels.follow(element)?, &self.given(element, params)?),
            "vanish" => "\"end\"".to_owned(),
            "wait" => match self.formula(element, params)?.whole(0.0) {
                frames if frames.value() == Some(0.0) => return Ok(Vec::new()),
                frames => step(&[("wait", frames.seconds().json())]),
            },
            "repeat" => {
                let (times, body) = (
                    self.formula(element.need(&["times"])?, params)?,
                    element.need(&["action", "actionRef"])?,
                );
                match self.labels.is_endless(body) {
                    true => return self.step(body, params, loops),
                    false if loops == MOST_LOOPS => self.call(element, params),
                    false => step(&[
                        ("repeat", times.whole(1.0).json()),
                        ("do", list(self.step(body, params, loops + 1)?)),
                    ]),
                }
            }
            "fire" | "fireRef" => return self.fire(element, params),
            "accel" => return self.accel(element, params),
            _ => self.change(element, params)?,
        }])
    }

    /// The angle that a `direction` gives. `last` is the one before it.
    fn angle(&self, direction: &Element, params: &[Formula], last: &str) -> Result<Formula> {
        let (degrees, sign) = (self.formula(direction, params)?, if self.settings.y_up { -1.0 } else { 1.0 });
        let turn = |degrees: &Formula| degrees.times(sign).degrees();
        Ok(match direction.kind {
            "absolute" => {
                turn(&Formula(format!("{} - {}", degrees.0, if self.is_horizontal { 180 } else { 90 })))
            }
            "relative" => turn(&degrees).added_to("heading"),
            "sequence" => turn(&degrees).added_to(last),
            _ => turn(&degrees).added_to("aim"),
        })
    }

    fn speed(&self, speed: &Element, params: &[Formula], last: &str) -> Result<Formula> {
        let value = self.formula(speed, params)?.times(60.0 * self.settings.scale);
        Ok(match speed.kind {
            "relative" => value.added_to("speed"),
            "sequence" => value.added_to(last),
            _ => value,
        })
    }

    /// What an element is or names, and its parameters. One that is random is drawn once, by a step in `steps`.
    fn resolve(
        &self,
        element: &'a Element,
        params: &[Formula],
        steps: &mut Vec<String>,
    ) -> Result<(&'a Element, Vec<Formula>)> {
        if !element.name.ends_with("Ref") {
            return Ok((element, params.to_vec()));
        }
        let mut given = self.given(element, params)?;
        for param in given.iter_mut().take(16).filter(|param| param.is_random()) {
            let name = format!("drawn{}", steps.len() + 1);
            steps.push(step(&[("let", step(&[(&name, param.json())]))]));
            *param = Formula(name);
        }
        Ok((self.labels.follow(element)?, given))
    }

    fn fire(&mut self, element: &'a Element, params: &[Formula]) -> Result<Vec<String>> {
        let mut steps = Vec::new();
        let (fire, outer) = self.resolve(element, params, &mut steps)?;
        let (bullet, inner) = self.resolve(fire.need(&["bullet", "bulletRef"])?, &outer, &mut steps)?;
        let mut members = vec![("fire", self.name(bullet))];
        let usual_speed = Formula("60".into()).times(self.settings.scale).0;
        for (name, key, last, usual) in
            [("direction", "angle", "last_angle", "aim"), ("speed", "speed", "last_speed", &usual_speed)]
        {
            let read = if name == "speed" { Self::speed } else { Self::angle };
            let first = fire.part(&[name]).map(|part| read(self, part, &outer, last)).transpose()?;
            // A bullet's own beats its fire's, which counts as the last.
            let before = match &first {
                Some(first) if first.0.starts_with(last) => {
                    format!("if({last} < forever, {}, {usual})", first.0)
                }
                first => first.as_ref().map_or(last.to_owned(), |first| first.0.clone()),
            };
            let value =
                bullet.part(&[name]).map(|part| read(self, part, &inner, &before)).transpose()?.or(first);
            members.extend(value.filter(|value| value.0 != usual).map(|value| (key, value.json())));
        }
        members.extend(arguments(bullet, &inner));
        steps.push(step(&members));
        Ok(steps)
    }

    /// The `over` of a change. One of no frames is done in the next, unless it is a rate.
    fn term(&self, element: &Element, params: &[Formula], is_rate: bool) -> Result<Formula> {
        Ok(self.formula(element.need(&["term"])?, params)?.whole(if is_rate { 0.0 } else { 1.0 }).seconds())
    }

    fn change(&self, element: &Element, params: &[Formula]) -> Result<String> {
        let is_turn = element.name == "changeDirection";
        let part = element.need(&[if is_turn { "direction" } else { "speed" }])?;
        let (is_rate, rate) = (part.kind == "sequence", self.formula(part, params)?);
        let (key, value) = match (is_turn, is_rate) {
            (true, true) => ("spin", rate.times(if self.settings.y_up { -60.0 } else { 60.0 }).degrees()),
            (true, false) => ("turn", self.angle(part, params, "")?),
            (false, true) => ("accelerate", rate.times(3600.0 * self.settings.scale)),
            (false, false) => ("speed", self.speed(part, params, "")?),
        };
        Ok(step(&[(key, value.json()), ("over", self.term(element, params, is_rate)?.json())]))
    }

    fn accel(&self, element: &Element, params: &[Formula]) -> Result<Vec<String>> {
        let down = if self.settings.y_up { -1.0 } else { 1.0 };
        let axes = match self.is_horizontal {
            true => [("vertical", 1.0, "drift_x"), ("horizontal", -down, "drift_y")],
            false => [("horizontal", 1.0, "drift_x"), ("vertical", down, "drift_y")],
        };
        let mut steps = Vec::new();
        for (key, is_rate) in [("drift", false), ("accelerate", true)] {
            let mut pair = ["null".to_owned(), "null".to_owned()];
            for (slot, (name, sign, now)) in pair.iter_mut().zip(axes) {
                if let Some(part) = element.part(&[name]).filter(|part| (part.kind == "sequence") == is_rate)
                {
                    let value = self
                        .formula(part, params)?
                        .times(sign * self.settings.scale * if is_rate { 3600.0 } else { 60.0 });
                    *slot = if part.kind == "relative" { value.added_to(now) } else { value }.json();
                }
            }
            let over = self.term(element, params, is_rate)?.json();
            steps
                .extend((pair != ["null"; 2]).then(|| step(&[(key, row(pair.into_iter())), ("over", over)])));
        }
        Ok(steps)
    }
}
