//! What a pattern's labels name, and which of its actions never end.

use std::collections::{BTreeMap, BTreeSet};

use stockade::content::suggest;

use super::tree::Element;
use crate::import::input::clip;
use crate::report::Result;

pub struct Labels<'a> {
    /// By kind of element and label. Of two with one label, the later counts.
    named: BTreeMap<(&'a str, &'a str), &'a Element>,
    pub tops: Vec<&'a Element>,
    /// The numbers of the labelled actions that come to an end. BulletML has no conditions, so recursion never does.
    ending: BTreeSet<usize>,
}

impl<'a> Labels<'a> {
    pub fn of(root: &'a Element) -> Result<Self> {
        let (mut labels, mut references) =
            (Self { named: BTreeMap::new(), tops: Vec::new(), ending: BTreeSet::new() }, Vec::new());
        root.walk(&mut |element| {
            match element.label.as_deref() {
                _ if element.name.ends_with("Ref") => references.push(element),
                Some(label) => {
                    labels.named.insert((element.name, label), element);
                    labels
                        .tops
                        .extend((element.name == "action" && label.starts_with("top")).then_some(element));
                }
                None => {}
            }
            true
        });
        if labels.tops.is_empty() {
            return Err(root.fault("has no <action> whose label starts with \"top\", so nothing would run"));
        }
        references.into_iter().try_for_each(|reference| labels.follow(reference).map(drop))?;
        labels.find_ending();
        Ok(labels)
    }

    /// What a reference names, or any other element itself.
    pub fn follow(&self, element: &'a Element) -> Result<&'a Element> {
        let Some(kind) = element.name.strip_suffix("Ref") else { return Ok(element) };
        let label = element.label.as_deref().ok_or_else(|| element.fault("needs a label"))?;
        self.named.get(&(kind, label)).copied().ok_or_else(|| {
            let known = self.named.keys().filter(|key| key.0 == kind).map(|key| key.1);
            let mut failure =
                element.fault(format_args!("names {:?}, and no <{kind}> has that label", clip(label)));
            failure.0[0].suggestion = suggest(label, known).map(str::to_owned);
            failure
        })
    }

    /// The numbers of the actions that an element calls as it runs. A bullet's own are not among them.
    fn calls(&self, element: &'a Element) -> BTreeSet<usize> {
        let mut calls = BTreeSet::new();
        element.walk(&mut |part| {
            calls.extend(
                self.follow(part).ok().filter(|_| part.name == "actionRef").map(|action| action.number),
            );
            part.name != "fire"
        });
        calls
    }

    fn find_ending(&mut self) {
        let (mut callers, mut waiting) = (BTreeMap::<usize, Vec<usize>>::new(), BTreeMap::new());
        for action in self.named.values().filter(|element| element.name == "action") {
            let calls = self.calls(action);
            calls.iter().for_each(|callee| callers.entry(*callee).or_default().push(action.number));
            waiting.insert(action.number, calls.len());
        }
        let mut ready: Vec<usize> =
            waiting.iter().filter(|(_, calls)| **calls == 0).map(|(number, _)| *number).collect();
        while let Some(number) = ready.pop() {
            self.ending.insert(number);
            for caller in callers.remove(&number).unwrap_or_default() {
                let calls = waiting.entry(caller).and_modify(|calls| *calls -= 1).or_default();
                ready.extend((*calls == 0).then_some(caller));
            }
        }
    }

    pub fn is_endless(&self, element: &'a Element) -> bool {
        !self.calls(element).is_subset(&self.ending)
    }
}
