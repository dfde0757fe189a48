//! Where the explorer starts.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glam::DVec2;

use super::build::{Built, Marker};
use super::grid::Grid;
use super::piece::Piece;
use super::select::Kind;

/// The name of the marker to start at, which is added if the level has none that will do.
pub fn choose(level: &mut Built, radius: f64) -> String {
    let is_safe = |kind: Option<Kind>| kind < Some(Kind::Hazard);
    // A group may be put at any marker of a name, so all of them must be free.
    let mut names = BTreeMap::<&str, (Option<usize>, bool)>::new();
    for Marker { name, class, position } in &level.places.markers {
        let (rank, is_free) = names.entry(name).or_insert((None, true));
        *rank = likeness(name).max(likeness(class)).max(*rank);
        *is_free &= level.covered.is_all(&Piece::Circle { center: *position, radius }, is_safe);
    }
    let likely = names.iter().filter(|(_, (rank, is_free))| rank.is_some() && *is_free);
    if let Some((name, _)) = likely.rev().max_by_key(|(_, (rank, _))| *rank) {
        return (*name).to_owned();
    }

    // Things are placed where the game is played, and an empty cell may be outside the walls.
    let (grid, places) = (&level.covered, &level.places);
    let markers = places.markers.iter().max_by_key(|marker| likeness(&marker.name)).map(|it| it.position);
    let zones = places.zones.iter().chain(&places.doors).map(|(_, piece)| piece.bounds().center());
    let near = markers.into_iter().chain(zones.clone()).next().unwrap_or(grid.bounds().center());
    let is_free = |index: usize| is_safe(grid.kinds[index]);
    let regions = regions(grid, is_free);
    let mut things = BTreeMap::<u32, usize>::new();
    let cells = places
        .markers
        .iter()
        .map(|marker| marker.position)
        .chain(zones)
        .filter_map(|point| grid.index_at(point));
    cells.filter(|&index| is_free(index)).for_each(|index| *things.entry(regions[index]).or_default() += 1);
    let most = things.values().max();
    let free = (0..grid.kinds.len()).filter(|&index| is_free(index) && things.get(&regions[index]) == most);
    let free = free.map(|index| grid.center(index));
    let nearest = free.min_by(|a, b| a.distance_squared(near).total_cmp(&b.distance_squared(near)));
    let corner = || level.shapes.iter().map(|(_, piece)| piece.bounds().min).fold(grid.origin, DVec2::min);
    let position = nearest.unwrap_or_else(|| corner() - grid.cell / 2.0);

    let taken: BTreeSet<&str> = names.into_keys().collect();
    let mut name = "start".to_owned();
    for number in 2.. {
        if !taken.contains(name.as_str()) {
            break;
        }
        name = format!("start_{number}");
    }
    level.places.markers.push(Marker { name: name.clone(), class: String::new(), position });
    name
}

/// For each free cell, the first of those that it is joined to by their sides.
fn regions(grid: &Grid, is_free: impl Fn(usize) -> bool) -> Vec<u32> {
    let (width, count) = (grid.size.x as usize, grid.kinds.len());
    let mut regions = vec![u32::MAX; count];
    let mut queue = VecDeque::new();
    for first in 0..count {
        queue.push_back(first);
        while let Some(index) = queue.pop_front() {
            if index < count && regions[index] == u32::MAX && is_free(index) {
                regions[index] = first as u32;
                queue.extend([index.wrapping_sub(width), index + width]);
                queue.extend((index % width > 0).then(|| index - 1));
                queue.extend((index % width + 1 < width).then_some(index + 1));
            }
        }
    }
    regions
}

/// How much a name sounds like a player's start. The greatest is the likeliest.
fn likeness(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    ["spawn", "start", "hero", "player"].iter().rposition(|word| match *word {
        "spawn" => name.strip_prefix(word).is_some_and(|rest| rest.is_empty() || rest.ends_with("point")),
        "player" => name.contains(word),
        _ => name.starts_with(word),
    })
}
