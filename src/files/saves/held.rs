//! What light snapshots leave to their world: its terrain, tiles, content and the patches of its paths, as they were at each.

use std::collections::VecDeque;
use std::sync::Arc;

use bytemuck::{bytes_of, pod_read_unaligned};
use xxhash_rust::xxh3::xxh3_64;

use super::column::{Holder, Pieces};
use super::pages::combined;
use super::tagged::Table;
use super::{catalog, tiles};
use crate::base::limits::MAX_HELD_TERRAINS;
use crate::base::{Error, ErrorKind, Result, check};
use crate::model::catalog::Catalog;
use crate::model::defs::TerrainKind;
use crate::state::paths::Patches;
use crate::state::{State, TerrainState, TerrainStore, TileMap};

/// Each part shares all that did not change with the world, and with the others that are held.
#[derive(Debug)]
struct Ground {
    key: u64,
    /// The tick of the last snapshot that refers to it.
    tick: u64,
    terrain: Arc<TerrainStore>,
    tiles: TileMap,
    catalog: Arc<Catalog>,
    patches: Patches,
}

/// From the longest unused to the last used.
#[derive(Debug, Default)]
pub(crate) struct Held(VecDeque<Ground>);

fn is_same(one: &TerrainStore, two: &TerrainStore) -> bool {
    one.free == two.free
        && one.rows.stamps() == two.rows.stamps()
        && one.looks.stamps() == two.looks.stamps()
        && one.slots.stamps() == two.slots.stamps()
}

/// The phases of a state's hazard zones, in the order of their rows.
pub(super) struct Phases<'a>(pub(super) &'a TerrainStore);

impl Pieces for Phases<'_> {
    fn each(&self, visit: &mut dyn FnMut(&[u8])) {
        self.0.rows_of(&[TerrainKind::HAZARD]).for_each(|row| visit(bytes_of(&self.0.looks[row].phase)));
    }
}

/// Gives hazard zones the phases that a light snapshot has for them.
pub(super) fn set_phases(terrain: &mut TerrainStore, table: &Table) -> Result<()> {
    let (rows, looks) =
        (terrain.rows.of_kinds(1 << TerrainKind::HAZARD.0, TerrainState::kind_bit), &mut terrain.looks);
    let fits = table.bytes.len() == size_of::<f64>() * rows.clone().count();
    check::that(fits, "phase", "expected one for each hazard zone")?;
    rows.zip(table.bytes.chunks_exact(size_of::<f64>()).map(pod_read_unaligned)).try_for_each(
        |(row, phase)| check::range("phase", phase, 0.0, 1e100).map(|()| looks[row].phase = phase),
    )
}

impl Held {
    /// What a light snapshot of a state has in place of its ground. It goes by values alone, and is never 0.
    pub(crate) fn key(state: &State) -> u64 {
        let TerrainStore { rows, looks, slots, free, extras: _, links: _ } = &state.terrain;
        // A hazard zone's phase grows in every tick, so it is in the snapshot, and not in the key.
        let flashes = looks.pages().iter().map(|page| {
            *page.digest.get_or_init(|| combined(page.rows().iter().map(|row| xxh3_64(bytes_of(&row.look)))))
        });
        let [rows, slots] = [rows as &dyn Holder, slots].map(|holder| holder.digest_of_pages(0).unwrap_or(0));
        let pages = [rows, slots, combined(flashes)];
        let (content, scale) = (catalog::encoded(&state.catalog).hash, state.scale().0.to_bits());
        combined(
            pages
                .into_iter()
                .chain([(*free).into(), tiles::digest(&state.tiles), content, scale.into()])
                .chain(state.paths.patches.digest_of_pages(0)),
        )
        .max(1)
    }

    /// Holds a state's ground, and lets go of what is too old by `ticks`, or by count.
    pub(crate) fn keep(&mut self, key: u64, state: &State, ticks: u64) {
        let known =
            self.0.iter().rposition(|ground| ground.key == key).and_then(|index| self.0.remove(index));
        let ground = known.unwrap_or_else(|| {
            let last = self.0.back().map(|last| &last.terrain).filter(|last| is_same(last, &state.terrain));
            let terrain = last.cloned().unwrap_or_else(|| Arc::new(state.terrain.clone()));
            Ground {
                key,
                tick: 0,
                terrain,
                tiles: state.tiles.clone(),
                catalog: Arc::clone(&state.catalog),
                patches: state.paths.patches.clone(),
            }
        });
        let is_old = |oldest: &Ground| state.now().abs_diff(oldest.tick) > ticks;
        while self.0.len() >= MAX_HELD_TERRAINS as usize || self.0.front().is_some_and(is_old) {
            self.0.pop_front();
        }
        self.0.push_back(Ground { tick: state.now(), ..ground });
    }

    /// Gives a state the ground that has a key, if that is held or is the ground of `known`.
    pub(super) fn give(&self, key: u64, known: Option<&State>, state: &mut State) -> Result<()> {
        let held = self.0.iter().rfind(|ground| ground.key == key);
        let own = || {
            known
                .filter(|known| Self::key(known) == key)
                .map(|it| (&it.terrain, &it.tiles, &it.catalog, &it.paths.patches))
        };
        let found = held.map(|it| (&*it.terrain, &it.tiles, &it.catalog, &it.patches)).or_else(own);
        let Some((terrain, tiles, catalog, patches)) = found.filter(|found| found.2.scale() == state.scale())
        else {
            let cause =
                "is light, and the terrain and content that it refers to are not held here: use a full one";
            return Err(Error::new(ErrorKind::Data, cause));
        };
        state.terrain.share(terrain);
        state.paths.patches.0.clone_from(&patches.0);
        (state.tiles, state.catalog) = (tiles.clone(), Arc::clone(catalog));
        Ok(())
    }
}
