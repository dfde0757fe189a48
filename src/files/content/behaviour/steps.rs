//! Compiles the steps of a script.

use super::code::Piece;
use super::compiler::Compiler;
use super::words::{
    self, BARE_STEPS, GROUP_KEYS, GROUPS, Object, PROPERTIES, STEP_KEYS, SUBJECTS, VERBS, Verb, WRITABLE,
};
use crate::base::limits::MAX_PARTS;
use crate::base::{DefId, DefKind};
use crate::files::content::tree::{Json, Member, Node, clip};
use crate::files::content::values::spellings;
use crate::model::programs::{Code, NOTHING, Op, Whom};
use crate::model::rows::DamageFlags;

impl Compiler<'_, '_> {
    /// A list of steps, or one by itself. Its variables end with it.
    #[inline(never)]
    pub(super) fn steps(&mut self, node: Option<&Node>) -> Piece {
        let (scope, mut piece) = (self.locals.len(), Piece::default());
        for item in node.map_or(&[][..], Node::one_or_many) {
            if self.reader.problems.is_full() {
                break;
            }
            piece = piece.then(self.step(item, "").unwrap_or_default());
        }
        self.locals.truncate(scope);
        piece
    }

    /// `also` is one more key that it may have.
    fn step(&mut self, node: &Node, also: &str) -> Option<Piece> {
        if let Some(word) = node.text() {
            if !BARE_STEPS.contains(&word) {
                self.reader.problems.unknown(node.place, "step", word, &BARE_STEPS);
            }
            return Some(Piece::plain(
                VERBS.iter().find(|verb| verb.name == word).map_or(Code::STOP, |verb| verb.code),
            ));
        }
        let Json::Object(members) = &node.value else {
            return self.reader.expected(node, "a step, such as {\"wait\": 1}");
        };
        let verb = VERBS.iter().find(|verb| node.get(verb.name).is_some());
        let mut known: Vec<&str> =
            STEP_KEYS.into_iter().chain(Some(also).filter(|also| !also.is_empty())).collect();
        match verb {
            Some(verb) => {
                known.extend(verb.keys.split_whitespace().chain([verb.name]).chain(verb.to.map(|_| "to")));
                known.extend(
                    GROUP_KEYS.iter().filter(|_| verb.to.is_some() || verb.object == Object::Subject),
                );
            }
            None if node.get("do").is_some() => known.push("do"),
            None => {
                let Some(first) = members.iter().find(|member| !known.contains(&&*member.key)) else {
                    return self.refuse(
                        node,
                        &"this step does nothing: give it an action, such as \"fire\", or \"do\"",
                    );
                };
                let actions: Vec<&str> = VERBS.iter().map(|verb| verb.name).chain(["do"]).collect();
                self.reader.problems.unknown(first.place, "action", &first.key, &actions);
                return None;
            }
        }
        for member in members.iter().filter(|member| !known.contains(&&*member.key)) {
            if let Some(verb) = verb.filter(|_| VERBS.iter().any(|other| *other.name == *member.key)) {
                let cause = format_args!(
                    "a step has one action, and this has {:?}: make {:?} a step of its own",
                    verb.name, member.key
                );
                self.reader.problems.add(member.place, cause);
            }
        }
        self.reader.only_keys(node, &known);
        let (condition, no) = (self.condition(node), self.steps(node.get("else")));
        let yes = match verb {
            Some(verb) => self.aimed(verb, node)?,
            None => self.steps(node.get("do")),
        };
        Some(condition.select(yes, no))
    }

    /// A step, for whomever it is aimed at.
    fn aimed(&mut self, verb: &Verb, node: &Node) -> Option<Piece> {
        let to = node.get(if verb.object == Object::Subject { verb.name } else { "to" });
        let choices = [if verb.code == Code::EACH { &[][..] } else { SUBJECTS }, GROUPS].concat();
        let whom = match to
            .map(|to| (to, to.text().and_then(|word| choices.iter().find(|choice| choice.0 == word))))
        {
            // What has no build of its own changes that of the one that it meets.
            None if (Code::GRANT.0..=Code::OFFER.0).contains(&verb.code.0)
                && matches!(
                    self.owner.kind(),
                    DefKind::PROJECTILE | DefKind::AREA | DefKind::PICKUP | DefKind::TILE | DefKind::PLACE
                ) =>
            {
                Whom::OTHER
            }
            None => verb.to.unwrap_or_default(),
            Some((_, Some(choice))) => Whom(choice.1 as u8),
            Some((to, None)) => {
                let known: Vec<&str> = choices.iter().map(|choice| choice.0).collect();
                to.text().inspect(|word| self.reader.problems.unknown(to.place, "word", word, &known));
                return self.reader.expected(to, format_args!("one of {}", known.join(", ")));
            }
        };
        if whom.0 < Whom::FOES.0 {
            if let Some(stray) = GROUP_KEYS.iter().find_map(|key| node.get(key)) {
                return self.refuse(
                    stray,
                    &format_args!(
                        "this needs the step to be aimed at a group: {}",
                        spellings(GROUPS).join(", ")
                    ),
                );
            }
            return self.action(verb, node, whom);
        }
        let is_each = verb.code == Code::EACH;
        let body = if is_each { self.steps(node.get("do")) } else { self.action(verb, node, Whom::OTHER)? };
        let filter = node.get("where").map_or(Piece::number(1.0), |filter| self.number(filter));
        let body = filter
            .select(Piece::plain(Code::TAKE).then(body), Piece::default())
            .then(Piece::plain(Code::RETURN));
        let value = node
            .get("pick")
            .and_then(|pick| self.reader.word(&[("nearest", 0), ("random", 1)], pick))
            .unwrap_or(0)
            .into();
        let (operands, given, _) = self.operands(node, &mut ["within", "most"].into_iter(), 0);
        let origin = self.origin(node.get("at").filter(|_| is_each));
        Some(operands.then(origin).then(body.under(Op { whom, given, value, ..Op::new(Code::EACH) })))
    }

    /// The operands under some keys, and from the bit `first`, a bit for each that is there and for each that is exact.
    fn operands(
        &mut self,
        node: &Node,
        keys: &mut dyn Iterator<Item = &str>,
        first: u16,
    ) -> (Piece, u16, u16) {
        let (mut piece, mut given, mut exact, mut bit) = (Piece::default(), 0, 0, first);
        for key in keys {
            let (width, value) = (1 + u16::from(key == "shift"), node.get(key));
            let parts = if width == 2 {
                value.and_then(|value| self.reader.pair(value)).map_or(&[][..], |pair| pair)
            } else {
                value.map_or(&[][..], std::slice::from_ref)
            };
            for (place, part) in (bit..).zip(parts) {
                let number = self.number(part);
                exact |= u16::from(number.is_exact()) << place;
                (piece, given) = (piece.then(number), given | 1 << place);
            }
            bit += width;
        }
        (piece, given, exact)
    }

    /// A subject, or else a place.
    fn origin(&mut self, node: Option<&Node>) -> Piece {
        node.map_or(Piece::default(), |node| match node.text().and_then(|word| words::find(SUBJECTS, word)) {
            Some(whom) => Piece::step(Code::ORIGIN, Whom(whom as u8), 0),
            None => Piece::step(
                Code::ORIGIN,
                Whom::OWN,
                self.reader.name(&[DefKind::PLACE], node).unwrap_or_default().bits,
            ),
        })
    }

    /// The arguments for the script of a definition, and how many there are.
    fn arguments(&mut self, node: &Node, callee: DefId) -> Option<(Piece, u16)> {
        let catalog = &self.reader.catalog;
        let (items, wanted) = (
            node.get("args").map_or(&[][..], Node::one_or_many),
            catalog.programs.get(callee).map_or(0, |it| it.head.params),
        );
        // What is fired by an emitter has no arguments either, so a step may leave them out.
        if items.len() > wanted as usize
            || (items.len() < wanted as usize && (callee.kind() == DefKind::SCRIPT || !items.is_empty()))
        {
            let cause = format!(
                "{:?} has {wanted} \"params\", and is given {} \"args\"",
                clip(catalog.name(callee)?),
                items.len()
            );
            return self.refuse(node.get("args").unwrap_or(node), &cause);
        }
        Some((
            items.iter().fold(Piece::default(), |piece, item| piece.then(self.number(item))),
            items.len() as u16,
        ))
    }

    fn action(&mut self, verb: &Verb, node: &Node, whom: Whom) -> Option<Piece> {
        let (object, mut op, mut piece) =
            (node.get(verb.name)?, Op { whom, ..Op::new(verb.code) }, Piece::default());
        let mut first = 0;
        match verb.object {
            Object::Special => return self.special(verb.code, (node, object), whom),
            Object::Name => op.index = self.reader.name(verb.code.kinds(), object)?.bits,
            Object::Motion
                if verb.code == Code::DRIFT
                    || (verb.code == Code::ACCELERATE && !object.items().is_empty()) =>
            {
                (op.code, first) = (if verb.code == Code::DRIFT { Code::DRIFT } else { Code::PULL }, 2);
                for (axis, part) in self
                    .reader
                    .pair(object)?
                    .iter()
                    .enumerate()
                    .filter(|(_, part)| !matches!(part.value, Json::Null))
                {
                    (piece, op.given) = (piece.then(self.number(part)), op.given | 1 << axis);
                }
            }
            Object::Number | Object::Motion => (piece, op.given, first) = (self.number(object), 1, 2),
            Object::Subject | Object::Origin => {}
        }
        let (operands, given, exact) =
            self.operands(node, &mut verb.keys.split_whitespace().take(verb.operands), first);
        op.value = (exact | if piece.is_exact() { 3 } else { 0 }).into();
        (piece, op.given) = (piece.then(operands), op.given | given);
        if node.get("pure").and_then(|pure| self.reader.boolean(pure)) == Some(true) {
            op.index = (DamageFlags::IGNORE_ARMOR | DamageFlags::IGNORE_SHIELD).bits();
        }
        if matches!(op.code, Code::CALL | Code::FIRE) {
            let (arguments, count) = self.arguments(node, op.def())?;
            piece = piece.then(arguments);
            match op.code {
                Code::CALL => op.given = count,
                _ if count > 0 => {
                    piece = piece.then(Piece::of(Op { given: count, ..Op::new(Code::ARGUMENTS) }))
                }
                _ => {}
            }
        }
        let origin = self.origin(if verb.object == Object::Origin { Some(object) } else { node.get("at") });
        Some(piece.then(origin).then(Piece::of(op)))
    }

    fn special(&mut self, code: Code, (node, object): (&Node, &Node), whom: Whom) -> Option<Piece> {
        Some(match code {
            Code::ENTER => self.entry(object, whom),
            Code::FORK => self.steps(Some(object)).forked(),
            Code::JUMP => self.repetition(node, object)?,
            Code::RAND => {
                let mut options = Vec::new();
                for item in self.reader.list(object, "a list of steps, each perhaps with a \"weight\"")? {
                    let (weight, scope) = (
                        item.get("weight").map_or(Piece::number(1.0), |weight| self.number(weight)),
                        self.locals.len(),
                    );
                    options.push((weight, self.step(item, "weight").unwrap_or_default()));
                    self.locals.truncate(scope);
                }
                self.weighted(object, options)
            }
            _ => self.reader.object(object).iter().fold(Piece::default(), |piece, member| {
                let value = self.number(&member.node);
                let is_exact = value.is_exact();
                piece.then(value).then(
                    if code == Code::STORE { self.binding(member) } else { self.setting(member, is_exact) }
                        .unwrap_or_default(),
                )
            }),
        })
    }

    /// Entering a state, or one of several by weight.
    pub(super) fn entry(&mut self, node: &Node, whom: Whom) -> Piece {
        let enter = |compiler: &mut Self, name: &Node| {
            let is_own = whom == Whom::OWN && compiler.owner.kind() == DefKind::ACTOR;
            let Some(text) = name.text().filter(|_| is_own) else {
                return Piece::step(
                    Code::ENTER,
                    whom,
                    compiler.reader.name(&[DefKind::STATE], name).unwrap_or_default().bits,
                );
            };
            let (catalog, problems) = (&compiler.reader.catalog, &mut compiler.reader.problems);
            let state = catalog.find(DefKind::STATE, text).filter(|state| compiler.states.contains(state));
            if state.is_none() {
                let meant = problems
                    .nearest(text, &mut compiler.states.iter().filter_map(|state| catalog.name(*state)));
                problems.suggest(
                    name.place,
                    &format_args!("this actor has no state named {:?}", clip(text)),
                    meant,
                );
            }
            Piece::step(Code::ENTER, whom, state.unwrap_or_default().bits)
        };
        if node.members().is_empty() {
            return enter(self, node);
        }
        let mut options = Vec::new();
        for member in node.members().iter().take(MAX_PARTS as usize) {
            options.push((self.number(&member.node), enter(self, &member.key_node())));
        }
        self.weighted(node, options)
    }

    fn repetition(&mut self, node: &Node, times: &Node) -> Option<Piece> {
        let Some(body) = node.get("do") else { return self.refuse(node, &"\"repeat\" needs \"do\"") };
        let (scope, mut times, mut setup) =
            (self.locals.len(), self.number(times).apply(Code::FLOOR, Piece::default()), Piece::default());
        let (mut goes_on, mut count_on) = (Piece::number(1.0), Piece::default());
        if times.constant() != Some(NOTHING) || node.get("as").is_some() {
            if times.constant().is_none() {
                let place = self.declare("", node);
                (setup, times) =
                    (times.then(Piece::local(Code::STORE, place)), Piece::local(Code::LOCAL, place));
            }
            let name = node.get("as").and_then(|name| self.variable(name));
            let place = self.declare(name.unwrap_or(""), node);
            let (count, store) = (Piece::local(Code::LOCAL, place), Piece::local(Code::STORE, place));
            setup = setup.then(Piece::number(0.0)).then(store.clone());
            (goes_on, count_on) = (
                count.clone().apply(Code::LESS, times),
                count.apply(Code::ADD, Piece::number(1.0)).then(store),
            );
        }
        if let Some(condition) = node.get("while") {
            goes_on = goes_on.select(self.number(condition), Piece::number(0.0));
        }
        let body = self.steps(Some(body));
        self.locals.truncate(scope);
        Some(setup.then(goes_on.looping(body.then(count_on))))
    }

    pub(super) fn variable<'n>(&mut self, node: &'n Node) -> Option<&'n str> {
        let name = node.text().or_else(|| self.reader.expected(node, "a name"))?;
        self.reader.identifier(name, node.place)
    }

    /// Storing in a variable, which is declared if it is not in scope.
    fn binding(&mut self, Member { place, key, node }: &Member) -> Option<Piece> {
        let name = self.reader.identifier(key, *place)?;
        if self.reader.catalog.find(DefKind::COUNTER, name).is_some() {
            self.reader
                .problems
                .add(*place, format_args!("{:?} is a counter: write it with \"set\"", clip(name)));
        }
        let known = self.locals.iter().rposition(|local| local == name);
        Some(Piece::local(Code::STORE, known.unwrap_or_else(|| self.declare(name, node))))
    }

    /// Storing in a counter or a property, perhaps after whose it is.
    fn setting(&mut self, Member { place, key, .. }: &Member, is_exact: bool) -> Option<Piece> {
        let (owner, name) = key.split_once('.').unwrap_or(("self", key));
        let whom = if owner == "world" {
            Whom::WORLD
        } else {
            Whom(self.reader.look_up(SUBJECTS, "owner", owner, *place)? as u8)
        };
        let writable = &PROPERTIES[..if whom == Whom::WORLD { 0 } else { WRITABLE }];
        let (catalog, problems) = (&self.reader.catalog, &mut self.reader.problems);
        let (code, index) = match (words::find(writable, name), catalog.find(DefKind::COUNTER, name)) {
            (Some(property), _) => (Code::WRITE, property),
            (_, Some(counter)) => (Code::SET_COUNTER, counter.bits),
            _ => {
                let meant = problems
                    .nearest(name, &mut catalog.ids(DefKind::COUNTER).filter_map(|id| catalog.name(id)));
                let others = spellings(&PROPERTIES[..WRITABLE]).join(", ");
                let cause = format_args!(
                    "{:?} is not among the \"counters\", and a thing's other settings are {others}",
                    clip(name)
                );
                problems.suggest(*place, &cause, meant);
                return None;
            }
        };
        Some(Piece::of(Op { whom, index, given: 1, value: u8::from(is_exact).into(), ..Op::new(code) }))
    }
}
