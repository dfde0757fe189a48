//! What is amiss in a level only when the world has paths on.

use stockade::limits::MAX_PATH_REACH;
use stockade::{ActorFlags, BlockFlags, TerrainKind, WorldFlags};

use super::flood::Walker;
use super::ground::Ground;
use super::rooms;
use super::spawns::{Part, Spawn};
use crate::cells::Cells;
use crate::lint::Warnings;

fn has_paths(ground: &Ground) -> bool {
    ground.file.world.def().flags.contains(WorldFlags::PATHS)
}

/// How many cells a level has on its longer side, unless paths from one end get to the other.
fn excess(cells: Cells) -> Option<u32> {
    Some(cells.count.max_element() as u32).filter(|across| across - 1 > cells.reach)
}

/// Warns of a level in which two actors can be further apart than paths go.
pub fn lint_reach(ground: &Ground, warnings: &mut Warnings) {
    let (world, level) = (ground.file.world.def(), ground.plan.level);
    let cells = Cells::of(world, level);
    let Some(across) = excess(cells).filter(|_| has_paths(ground)) else { return };
    // Whole multiples keep the cells on the lines of the tiles.
    let sides = (1..).map(|times| (f64::from(times) * cells.side) as f32);
    let mut trials = sides.map(|side| {
        let mut wider = *world;
        (wider.path_cell, wider.path_reach) = (side, MAX_PATH_REACH);
        (side, Cells::of(&wider, level))
    });
    let (side, enough) =
        trials.find(|(_, cells)| excess(*cells).is_none()).expect("one cell covers any level");
    let reach = (enough.count.max_element() as u32).min(MAX_PATH_REACH);
    let coarser =
        if enough.side > cells.side { format!("\"path_cell\": {side} and ") } else { String::new() };
    let cause =
        format_args!("this level is {across} cells across, and paths go only {} from a target", cells.reach);
    warnings.add(ground.spot, format_args!("{cause}: set {coarser}\"path_reach\": {reach} in \"world\""));
}

/// Warns of a wave of walkers that would wait for ever for a way to the player. `opener` loads the level.
pub fn lint_waves<'a>(
    ground: &'a Ground<'a>,
    opener: &Part,
    played: impl Iterator<Item = &'a Part<'a>>,
    warnings: &mut Warnings,
) {
    let lacks = |spawn: &Spawn, flags| spawn.actors.iter().all(|(_, actor)| !actor.flags.intersects(flags));
    let players = opener.spawns.iter().find(|spawn| spawn.player().is_some());
    let Some(players) = players.filter(|players| has_paths(ground) && lacks(players, ActorFlags::FLYER))
    else {
        return;
    };
    let markers = |spawn: &Spawn| ground.named(spawn.group.at, TerrainKind::MARKER);
    let waves: Vec<&Spawn> = played
        .flat_map(|part| &part.spawns)
        .take_while(|spawn| ground.budget.allows(1 + spawn.actors.len()))
        .filter(|spawn| spawn.is_wave && !spawn.actors.is_empty() && !markers(spawn).is_empty())
        .filter(|wave| lacks(wave, ActorFlags::FLYER | ActorFlags::NO_PATHS))
        .collect();
    if waves.is_empty() {
        return;
    }
    let walker = Walker::new(ground, BlockFlags::WALKERS, 0.0);
    let Some(reached) = walker.and_then(|walker| walker.reach(&rooms::starts(ground, opener, players)))
    else {
        return;
    };
    for wave in waves {
        // A marker in a wall has its own warning.
        let is_cut_off = |marker: &usize| {
            let at = ground.row(*marker).position;
            ground.obstacle_at(at).is_none() && !reached.has(ground.plan.cell_at(at))
        };
        if markers(wave).iter().all(is_cut_off) && !ground.budget.is_spent() {
            let (place, level) = (ground.file.name(wave.group.at), ground.name);
            let cause =
                format_args!("no way leads from {place:?} to the player's start in the level {level:?}");
            let fix = "open one, or say \"paths\": false of its actors";
            warnings.add(wave.spot.nearest(&["at"]), format_args!("{cause}, so this never spawns: {fix}"));
        }
    }
}
