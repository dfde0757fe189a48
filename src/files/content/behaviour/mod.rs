//! Compiles the behaviours in a file into programs.
//!
//! `words` is the vocabulary and `code` the pieces that are made. `expression`, `steps` and `states` each read one
//! part, through the `compiler` that they share.

mod code;
mod compiler;
mod expression;
#[cfg(test)]
pub(super) mod schema;
mod states;
mod steps;
pub(super) mod words;

use self::compiler::Compiler;
use self::states::Watches;
use super::reader::Reader;
use super::tree::{Json, Node};
use crate::base::limits::{MAX_ARGUMENTS, MAX_STATES};
use crate::base::{DefId, DefKind, check};
use crate::model::defs::names::Names;
use crate::model::programs::{BUILT_IN_TAGS, Code, Head, Op, Program};

/// The keys of lists that declare names, beside those of definitions.
pub(super) const DECLARATIONS: [(&str, DefKind); 3] =
    [("signals", DefKind::SIGNAL), ("counters", DefKind::COUNTER), ("tags", DefKind::TAG)];

/// The value of an expression, if that is sound and reads nothing.
#[doc(hidden)] // For the tool.
pub fn constant(expression: &str) -> Option<f64> {
    expression::compile(expression, &Names::default(), &[]).ok()?.constant()
}

/// Whether a named script is written as its steps alone.
pub(super) fn is_steps(node: &Node) -> bool {
    matches!(node.value, Json::List(_) | Json::Text(_))
        || words::VERBS.iter().map(|verb| verb.name).chain(["do"]).any(|key| node.get(key).is_some())
}

impl Reader<'_> {
    /// Declares the names in a list.
    pub(super) fn declare_names(&mut self, list: Option<&Node>, kind: DefKind) {
        for item in list.map_or(&[][..], Node::one_or_many) {
            let name = item.text().or_else(|| self.expected(item, "a name"));
            let name = name.and_then(|name| {
                if kind == DefKind::COUNTER { self.identifier(name, item.place) } else { Some(name) }
            });
            if let Some(name) = name.filter(|name| kind != DefKind::TAG || !BUILT_IN_TAGS.contains(name))
                && let Err(error) = self.catalog.declare(kind, name)
            {
                self.problems.add(item.place, error.cause());
            }
        }
    }

    /// Declares what other behaviours may refer to in a definition's: its tags, its states and its parameters.
    pub(super) fn announce(&mut self, id: DefId, node: &Node) {
        let keys = words::keys_of(id.kind());
        let own = |key: &str| node.get(key).filter(|_| keys.contains(&key));
        self.declare_names(own("tags"), DefKind::TAG);
        for state in own("states").map_or(&[][..], Node::members).iter().take(MAX_STATES as usize) {
            self.declare_names(state.node.get("tags"), DefKind::TAG);
            if let Err(error) = self.catalog.declare(DefKind::STATE, &state.key) {
                self.problems.add(state.place, error.cause());
            }
        }
        let params =
            own("params").map(|params| Head { params: params.one_or_many().len() as u32, ..Head::default() });
        self.catalog.set_program(id, params.map(|head| Program { head, ..Program::default() })).ok();
    }

    /// Gives a definition that has been announced the behaviour in its object.
    pub(super) fn compile(&mut self, id: DefId, node: &Node) {
        let (keys, is_script) = (words::keys_of(id.kind()), id.kind() == DefKind::SCRIPT);
        let own = |key: &str| node.get(key).filter(|_| keys.contains(&key));
        if !is_script && keys.iter().all(|key| node.get(key).is_none()) {
            return;
        }
        let program = Program { code: vec![Op::new(Code::RETURN)], ..Program::default() };
        let mut compiler =
            Compiler { reader: self, owner: id, program, states: Vec::new(), locals: Vec::new() };
        let mut states = own("states").map_or(&[][..], |states| compiler.reader.object(states));
        if let Err(error) = check::limit("states", states.len(), MAX_STATES) {
            compiler.reader.problems.add(states[MAX_STATES as usize].place, error);
            states = &[];
        }
        compiler.states = states
            .iter()
            .filter_map(|state| compiler.reader.catalog.find(DefKind::STATE, &state.key))
            .collect();
        let mut watches = Watches::default();
        compiler.triggers(own("triggers"), DefId::default(), false, &mut watches);
        for state in states {
            compiler
                .reader
                .catalog
                .find(DefKind::STATE, &state.key)
                .inspect(|name| compiler.state(*name, &state.node));
        }
        for (count, param) in (1..).zip(own("params").map_or(&[][..], Node::one_or_many)) {
            let name = compiler.variable(param).unwrap_or("");
            if compiler.locals.iter().any(|other| other == name) {
                compiler.reader.problems.add(param.place, "this name is listed twice");
            }
            check::limit("parameters", count, MAX_ARGUMENTS)
                .map_err(|error| compiler.reader.problems.add(param.place, error))
                .ok();
            compiler.declare(name, param);
        }
        let is_short = is_script && is_steps(node);
        let script = watches.timers.then(compiler.steps(if is_short { Some(node) } else { own("script") }));
        compiler.program.head = Head {
            tags: compiler.tags(own("tags")),
            ignores: compiler.tags(own("ignores")),
            params: compiler.locals.len() as u32,
            script: if script.ops.is_empty() && own("script").is_none() {
                0
            } else {
                compiler.routine(script)
            },
        };
        let program = compiler.program;
        self.install(id, node, program);
    }

    fn install(&mut self, id: DefId, node: &Node, program: Program) {
        if self.problems.any_within(node) || self.problems.is_full() {
            return;
        }
        let mut result = program.check(&self.catalog);
        // An actor has the emitters of all its states from the start.
        if id.kind() == DefKind::ACTOR && !program.emitters.is_empty() {
            let (mut archetype, name) = (
                self.catalog.tables.actors[id].clone(),
                self.catalog.name(id).unwrap_or_default().to_owned(),
            );
            let lacking: Vec<DefId> =
                program.emitters.iter().filter(|it| !archetype.emitters.contains(it)).copied().collect();
            archetype.emitters.extend(lacking);
            result = result.and_then(|()| self.catalog.define(&name, archetype.into()).map(drop));
        }
        // A fault elsewhere, as in a pool, may have left a name out.
        if let Err(error) = result.and_then(|()| self.catalog.set_program(id, Some(program)))
            && self.problems.is_empty()
        {
            self.problems.add(node.place, error);
        }
    }
}
