//! Sync tests: a tick is run twice from one snapshot, and the two results are compared.

use super::World;
use crate::base::{Error, ErrorKind, Result};
use crate::files::saves::{self, Held, Role, Snapshot};
use crate::model::command::Command;
use crate::model::rows::Batch;
use crate::state::State;

impl World {
    /// While this is on, each step saves, runs, restores and runs again. If the runs differ, it fails
    /// with an error of the kind `Desync` that says where.
    pub fn set_sync_test(&mut self, on: bool) {
        self.sync_test.automatic = on;
    }

    /// Leads the host through running its own tick twice. Call it until it gives 0, and run the tick
    /// when it gives 1 or 2. `blob` is the host's own state, which is compared too.
    pub fn sync_pass(&mut self, blob: &[u8]) -> Result<u32> {
        let [mut before, mut after] = std::mem::take(&mut self.sync_test.buffers[1]);
        let pass = self.sync_test.pass;
        let result = match pass {
            0 => self.save_into(&[], &mut before),
            1 => self.save_into(blob, &mut after).and_then(|()| self.roll_back(&before, false)),
            _ => self.compare(&after, blob),
        };
        self.sync_test.buffers[1] = [before, after];
        self.enter_pass(if result.is_ok() { (pass + 1) % 3 } else { 0 });
        result.map(|()| self.sync_test.pass)
    }

    /// A rollback window is kept open during the passes, so that the second's events are marked as repeats.
    pub(super) fn enter_pass(&mut self, pass: u32) {
        self.sync_test.pass = pass;
        if pass == 1 && self.repeats.is_off() {
            self.repeats.set_window(super::repeats::MOST_TICKS);
            self.sync_test.lent_window = true;
        } else if pass == 0 && std::mem::take(&mut self.sync_test.lent_window) {
            self.repeats.set_window(0);
        }
    }

    /// Takes one step, twice. If the two differ, it has taken none.
    pub(super) fn step_twice(&mut self) -> Result<Batch> {
        let [mut before, mut after] = std::mem::take(&mut self.sync_test.buffers[0]);
        self.save_into(&[], &mut before)?;
        // A state that can't be restored must be found out while nothing has changed.
        let start = Snapshot::open(&before)?;
        start.read_into(
            self.spare.get_or_insert_with(|| Box::new(State::new(self.state.settings))),
            None,
            &Held::default(),
        )?;
        let mut run = || {
            self.run(&Command::Step)?;
            self.save_into(&[], &mut after)?;
            self.load(&start, false)?;
            self.run(&Command::Step)?;
            self.compare(&after, &[])
        };
        let result = run().or_else(|error| self.load(&start, false).and(Err(error)));
        self.sync_test.buffers[0] = [before, after];
        result.map(|()| Batch::default())
    }

    /// Compares the world and a blob with a snapshot of the first run.
    fn compare(&mut self, first: &[u8], blob: &[u8]) -> Result<()> {
        let first = Snapshot::open(first)?;
        let spare = self.spare.get_or_insert_with(|| Box::new(State::new(self.state.settings)));
        first.read_into(spare, Some(&self.state), &Held::default())?;
        let in_blob = || {
            let same = first.extras.blob.iter().zip(blob).take_while(|(a, b)| a == b).count();
            (first.extras.blob != blob).then(|| format!("the host's blob: byte {same}"))
        };
        let Some(found) = saves::difference(spare, &self.state, Role::Shown).or_else(in_blob) else {
            return Ok(());
        };
        Err(Error::new(
            ErrorKind::Desync,
            format_args!("two runs to tick {} differ: {found}", self.state.now()),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::defs::ActorDef;
    use crate::model::defs::MotionKind;
    use crate::model::defs::WorldDef;
    use crate::model::rows::Actor;
    use glam::Vec2;

    #[test]
    fn a_step_that_depends_on_a_stale_cache_is_caught_and_not_taken() {
        let mut world = World::new(&WorldDef::default()).unwrap();
        let biter = world
            .define("biter", ActorDef { contact_damage: 1.0, motion: MotionKind::HOST, ..ActorDef::new(1.0) })
            .unwrap();
        world.spawn_actors(&[Actor::spawn(biter, Vec2::ZERO); 2]).unwrap();
        world.step().unwrap();
        // No revision is bumped, so the first run does not see the new team, and the second does.
        world.state.actors.rows[1].team = 2;
        world.set_sync_test(true);
        let before = world.hash();
        let error = world.step().unwrap_err();
        assert!(
            error.kind() == ErrorKind::Desync && error.cause().ends_with("hp: 10.0 against 9.0"),
            "{error}"
        );
        assert_eq!(world.hash(), before);
    }
}
