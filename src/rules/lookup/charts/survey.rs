//! Works out a box of nodes from the terrain. Each depends only on what is near it, and not on the box.

use glam::{IVec2, Vec2, ivec2, vec2};

use super::atlas::COMFORT;
use super::ground::{Care, Ground};
use crate::base::math::vector::{between, greater, within};
use crate::model::rows::Bounds;
use crate::state::chunk::{DRAGS, HURTS, columns};
use crate::state::patch::{Node, PATCH_CELLS, PATCH_SIDE, PLAIN, Patch, STEPS};
use crate::state::paths::Manner;

/// The side of the largest box, with a border of one cell.
const SPAN: usize = PATCH_SIDE as usize + 2;
/// Half a cell's diagonal, and a little more.
const HALF_DIAGONAL: f32 = 0.71;
/// A cell of harmful floor costs one plain cell more for each point of damage a second, and at least this many.
const LEAST_HARM: f32 = 3.0;

/// Overwrites the nodes of the cells from `low` to `high`, which are in one patch.
pub(super) fn survey(ground: &Ground, [low, high]: [IVec2; 2], nodes: &mut [Node; PATCH_CELLS]) {
    let (corner, size) = (low - 1, high - low + 3);
    let near = near_terrain(ground, [corner, high + 1]);
    let is_near = |at: IVec2| near[at.y as usize] >> at.x & 1 != 0;
    let mut walls = [0u64; SPAN];
    if ground.lattice.is_aligned {
        ground.state.tiles.any([corner, high + 1], ground.class.gait().bits(), |cell| {
            walls[(cell.y - corner.y) as usize] |= 1 << (cell.x - corner.x);
            false
        });
    }
    let has_floor = ground.state.tiles.may_have(DRAGS | HURTS) && {
        let all = Bounds::swept(
            ground.lattice.middle(low),
            (high - low).as_vec2() * ground.lattice.side,
            2.0 * ground.lattice.side,
        );
        ground.state.tiles.any(ground.lookup.frame.cells(&all), DRAGS | HURTS, |_| true)
    };
    // Most of a world with no bounds is bare.
    if near == [0; SPAN] && walls == [0; SPAN] && !has_floor && hazards(ground).next().is_none() {
        let mut bare = Node::new(PLAIN, Vec2::ZERO, false);
        bare.links = u8::MAX;
        let row = |y: i32| Patch::index(ivec2(low.x, y))..=Patch::index(ivec2(high.x, y));
        return (low.y..=high.y).for_each(|y| nodes[row(y)].fill(bare));
    }
    let cells = || (0..size.y).flat_map(|y| (0..size.x).map(move |x| ivec2(x, y)));
    let index = |at: IVec2| at.y as usize * SPAN + at.x as usize;
    let mut found = [(Node::default(), Vec2::ZERO); SPAN * SPAN];
    for at in cells().filter(|at| walls[at.y as usize] >> at.x & 1 == 0) {
        let middle = ground.lattice.middle(corner + at);
        let Some(spot) = (if is_near(at) { spot_near(ground, middle) } else { Some(middle) }) else {
            continue;
        };
        let node = match is_near(at) {
            true => {
                Node::new(floor(ground, spot), (spot - middle) / ground.lattice.side, is_cut(ground, middle))
            }
            false => Node::new(floor(ground, spot), Vec2::ZERO, false),
        };
        found[index(at)] = (node, spot);
    }
    for zone in hazards(ground) {
        let [first, last] = ground.lattice.cells(&Bounds::around(zone.0, Vec2::splat(zone.1)));
        let (first, last) = ((first - corner).max(IVec2::ZERO), (last - corner).min(size - 1));
        for at in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y))) {
            let (node, spot) = &mut found[index(at)];
            if node.is_open() && spot.distance(zone.0) < zone.1 {
                node.weight = node.weight.saturating_add(zone.2);
            }
        }
    }
    let is_inner = |at: IVec2| at.cmpgt(IVec2::ZERO).all() && at.cmplt(size - 1).all();
    // Each link is tried from one end only, so that the two ends agree.
    for (at, step) in cells().flat_map(|at| [0, 2, 4, 6].map(|step| (at, step))) {
        let other = at + STEPS[step];
        let is_open = |at: IVec2| found[index(at)].0.is_open();
        if !(is_inner(at) || is_inner(other)) || !is_open(at) || !is_open(other) {
            continue;
        }
        let ((first, from), (second, to), radius) =
            (found[index(at)], found[index(other)], ground.radius() * 0.999);
        // As among tiles, a diagonal between two middles cuts no corner.
        let may_slide = step < 4 || first.nudge() != Vec2::ZERO || second.nudge() != Vec2::ZERO;
        let slides = |from: Vec2, to: Vec2| ground.slide(from, to, radius, Care::LINK).is_some();
        let is_linked = match is_near(at) || is_near(other) {
            true => ground.is_clear(from, to, radius) || (may_slide && slides(from, to) && slides(to, from)),
            false => is_open(ivec2(at.x, other.y)) && is_open(ivec2(other.x, at.y)),
        };
        found[index(at)].0.links |= u8::from(is_linked) << step;
        found[index(other)].0.links |= u8::from(is_linked) << (step ^ 1);
    }
    for at in cells().filter(|at| is_inner(*at)) {
        let node = found[index(at)].0;
        nodes[Patch::index(corner + at)] = if node.is_open() { node } else { Node::default() };
    }
}

/// For each row of a box, a bit for each cell that needs exact tests. Tiles alone call for none, if they are the
/// cells and the class fits in one.
fn near_terrain(ground: &Ground, [low, high]: [IVec2; 2]) -> [u64; SPAN] {
    let (Ground { state, lookup, lattice, class }, mut rows) = (*ground, [0; SPAN]);
    let margin = ground.radius() + 0.25 * lattice.side;
    let all =
        Bounds::swept(lattice.middle(low), (high - low).as_vec2() * lattice.side, margin + lattice.side);
    let mut mark = |bounds: Bounds| {
        let [first, last] = lattice.cells(&Bounds { min: bounds.min - margin, max: bounds.max + margin });
        let (first, last) = (first.max(low) - low, last.min(high) - low);
        if first.cmple(last).all() {
            rows[first.y as usize..=last.y as usize]
                .iter_mut()
                .for_each(|row| *row |= columns(first.x, last.x));
        }
        false
    };
    lookup.terrain.solids.any(&all, class.gait().bits(), |node| {
        // A change spoils only what is near the shape's own box, and the index's may be larger.
        let terrain = &state.terrain.rows[node.row as usize];
        let own = Bounds::of(&terrain.shape, 0.0);
        terrain.stands()
            && mark(Bounds { min: own.min.max(node.bounds.min), max: own.max.min(node.bounds.max) })
    });
    if !lattice.is_aligned || class.size > 4 {
        state
            .tiles
            .any(lookup.frame.cells(&all), class.gait().bits(), |cell| mark(lookup.frame.bounds_of(cell)));
    }
    if state.arena().is_some() {
        for at in (0..=high.y - low.y).flat_map(|y| (0..=high.x - low.x).map(move |x| ivec2(x, y))) {
            let middle = lattice.middle(low + at);
            rows[at.y as usize] |= u64::from(ground.fenced(middle, ground.radius()) != middle) << at.x;
        }
    }
    rows
}

/// Where the class fits in the cell with this middle, as near to that as is found.
fn spot_near(ground: &Ground, middle: Vec2) -> Option<Vec2> {
    let (radius, half) = (ground.radius(), 0.5 * ground.lattice.side);
    let depth = ground.depth(middle, radius).map_or(0.0, |(depth, _)| depth);
    if depth == 0.0 && ground.fenced(middle, radius) == middle {
        return Some(middle);
    }
    if depth > HALF_DIAGONAL * ground.lattice.side {
        return None;
    }
    let pushed = |mut spot: Vec2, radius: f32| {
        for _ in 0..4 {
            spot = middle + within(ground.fenced(spot, radius * 1.002) - middle, Vec2::splat(half));
            match ground.depth(spot, radius) {
                Some((depth, out)) => spot += out * (depth + radius * 0.002),
                None => return (ground.fenced(spot, radius) == spot).then_some(spot),
            }
        }
        None
    };
    // From within terrain, or its very edge, the nearest way out may lead only into more of it.
    let corners = [vec2(half, half), vec2(-half, half), vec2(half, -half), vec2(-half, -half)];
    let from_corners = || corners.into_iter().find_map(|corner| pushed(middle + corner, radius));
    let from_middle = pushed(middle, radius * COMFORT).or_else(|| pushed(middle, radius));
    from_middle.or_else(|| (depth > 0.9 * radius).then(from_corners).flatten())
}

/// Whether an actor in the cell with this middle may have terrain between itself and the cell's spot.
fn is_cut(ground: &Ground, middle: Vec2) -> bool {
    let least_radius = (ground.class.size - 1) as f32 / 8.0;
    ground.depth(middle, greater(HALF_DIAGONAL - least_radius, 0.49) * ground.lattice.side).is_some()
}

/// The weight of the tile under a spot. One that brings a walker to a stop has none.
fn floor(ground: &Ground, spot: Vec2) -> u8 {
    let Ground { state, lookup, class, .. } = ground;
    if class.manner.contains(Manner::FLIES) || !state.tiles.may_have(DRAGS | HURTS) {
        return PLAIN;
    }
    let kind = state.tiles.kind(lookup.frame.cell(spot));
    match (!kind.is_null()).then(|| &state.catalog.tables.tiles[kind]) {
        None => PLAIN,
        Some(def) if def.speed == 0.0 => 0,
        Some(def) => {
            let slow = between(f32::from(PLAIN) / def.speed + 0.5, PLAIN.into(), 255.0) as u8;
            slow.saturating_add(if class.manner.contains(Manner::AVOID_HAZARDS) { harm(def.dps) } else { 0 })
        }
    }
}

fn harm(dps: f32) -> u8 {
    if dps > 0.0 { (greater(dps, LEAST_HARM) * f32::from(PLAIN)) as u8 } else { 0 }
}

/// The hazard zones that hurt the class: each one's centre, the distance within which it hurts, and its weight.
fn hazards<'a>(ground: &'a Ground) -> impl Iterator<Item = (Vec2, f32, u8)> + 'a {
    let rows = ground.class.manner.contains(Manner::AVOID_HAZARDS).then_some(&ground.lookup.terrain.hazards);
    let zones = rows.into_iter().flatten().map(|row| &ground.state.terrain.rows[*row as usize]);
    zones.map(|zone| (zone.shape.center, zone.shape.reach + ground.radius(), harm(zone.dps)))
}
