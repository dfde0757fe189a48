//! Walks over a level's cells, from each to the four beside it.
//!
//! Cells are coarser than movement, so each walk errs on the side of saying nothing: `reach` may find a way that is
//! not there, and `roam` may miss one that is.

use std::collections::{BTreeMap, VecDeque};

use glam::IVec2;
use stockade::limits::MAX_LEVEL_TILES;
use stockade::{BlockFlags, DefId, TerrainFlags, TerrainKind, Vec2};

use super::budget::Budget;
use super::ground::{Ground, cells};
use crate::preview::figure::Figure;
use crate::preview::plan;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

pub struct Walker<'a> {
    ground: &'a Ground<'a>,
    /// What stops it.
    gait: BlockFlags,
    radius: f32,
    /// The first and the last cell of all that the level has, and of a rim of open ground round that.
    field: [IVec2; 2],
}

/// The cells that a walk came to.
pub struct Reached {
    field: [IVec2; 2],
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    Blocked,
    Reached,
}

/// The cells that a walk from a zone came to, each with the first on the way there that is outside the zone.
pub type Roamed = BTreeMap<[i32; 2], Option<IVec2>>;

fn slot([low, high]: [IVec2; 2], cell: IVec2) -> Option<usize> {
    let (within, width) = (cell.cmpge(low).all() && cell.cmple(high).all(), high.x - low.x + 1);
    within.then(|| ((cell.y - low.y) * width + cell.x - low.x) as usize)
}

impl Reached {
    pub fn has(&self, cell: IVec2) -> bool {
        slot(self.field, cell).is_some_and(|slot| self.marks[slot] == Mark::Reached)
    }
}

impl<'a> Walker<'a> {
    /// There is none for a level whose shapes spread over far more cells than rows could.
    pub fn new(ground: &'a Ground<'a>, gait: BlockFlags, radius: f32) -> Option<Self> {
        ground.budget.spend(ground.plan.figures.len() * Budget::LINK);
        let [low, high] = ground.cells_of(plan::extent(ground.plan.level)?);
        let area = (high - low + 3).as_dvec2().element_product();
        (area <= 2.0 * f64::from(MAX_LEVEL_TILES)).then_some(Self {
            ground,
            gait,
            radius,
            field: [low - 1, high + 1],
        })
    }

    fn is_on_rim(&self, cell: IVec2) -> bool {
        cell.cmple(self.field[0]).any() || cell.cmpge(self.field[1]).any()
    }

    /// The cells that a zone reaches into, each with the part that does.
    pub fn cells_in(&self, zone: DefId) -> impl Iterator<Item = (IVec2, &Figure)> {
        let parts = self.ground.named(zone, TerrainKind::ZONE).iter().map(|part| self.ground.figure(*part));
        let all =
            parts.flat_map(|part| cells(self.ground.cells_of(part.extent())).map(move |cell| (cell, part)));
        all.take_while(|_| self.ground.budget.allows(1))
    }

    /// Where it could get from some points if it were tiny, all doors were open and all that breaks were broken.
    pub fn reach(&self, starts: &[Vec2]) -> Option<Reached> {
        let Self { ground, gait, field, .. } = *self;
        let (plan, area) = (&ground.plan, slot(field, field[1])? + 1);
        let mut marks = ground.budget.allows(area / 16).then(|| vec![Mark::Unseen; area])?;
        // A little less than a cell, so that a shape that just fits it fills it.
        let half = plan.level.def.tile_size * 0.499;
        let corners = [half, -half, Vec2::new(half.x, -half.y), Vec2::new(-half.x, half.y)];
        for (_, shape) in plan.of_kind(TerrainKind::PIECE).filter(|(row, _)| row.blocks.contains(gait)) {
            for cell in cells(ground.cells_of(shape.extent())).take_while(|_| ground.budget.allows(2)) {
                if corners.iter().all(|corner| shape.contains(plan.center_of(cell) + *corner)) {
                    marks[slot(field, cell)?] = Mark::Blocked;
                }
            }
        }
        let mut enter = |cell: &IVec2| {
            slot(field, *cell).is_some_and(|slot| {
                marks[slot] == Mark::Unseen && {
                    let stops = plan
                        .tile(*cell)
                        .is_some_and(|(_, tile)| tile.blocks.contains(gait) && tile.hp == 0.0);
                    marks[slot] = if stops { Mark::Blocked } else { Mark::Reached };
                    !stops
                }
            })
        };
        let starts = starts.iter().map(|at| plan.cell_at(*at).clamp(field[0], field[1]));
        let mut waiting: VecDeque<IVec2> = starts.filter(&mut enter).collect();
        let has_start = !waiting.is_empty();
        while let Some(cell) = waiting.pop_front().filter(|_| ground.budget.allows(SIDES.len())) {
            waiting.extend(SIDES.iter().map(|side| cell + *side).filter(&mut enter));
        }
        has_start.then_some(Reached { field, marks })
    }

    /// Where it surely can get from a zone whose `doors` are shut, with nothing broken. It starts in the cells that
    /// `may_start` picks, and stops at the first outside the zone that `is_away` picks, which it then gives too.
    pub fn roam(
        &self,
        (zone, doors): (DefId, &[usize]),
        may_start: impl Fn(IVec2) -> bool,
        is_away: impl Fn(IVec2) -> bool,
    ) -> (Roamed, Option<IVec2>) {
        let (ground, plan) = (self.ground, &self.ground.plan);
        let (mut roamed, mut waiting) = (Roamed::new(), VecDeque::new());
        for (cell, part) in self.cells_in(zone) {
            if may_start(cell) && part.contains(plan.center_of(cell)) && self.can_step([cell; 2], doors) {
                roamed.insert(cell.to_array(), None);
                waiting.push_back((cell, None));
            }
        }
        while let Some((from, exit)) = waiting.pop_front().filter(|_| ground.budget.allows(Budget::LINK)) {
            for cell in SIDES.map(|side| from + side) {
                if roamed.contains_key(&cell.to_array()) || !self.can_step([from, cell], doors) {
                    continue;
                }
                let is_inside = ground.is_in_zone(plan.center_of(cell), |name| name == zone);
                let exit = exit.or(Some(cell)).filter(|_| !is_inside);
                roamed.insert(cell.to_array(), exit);
                if !is_inside && (self.is_on_rim(cell) || is_away(cell)) {
                    return (roamed, Some(cell));
                }
                waiting.push_back((cell, exit));
            }
        }
        (roamed, None)
    }

    fn can_step(&self, [from, to]: [IVec2; 2], doors: &[usize]) -> bool {
        let (ground, plan) = (self.ground, &self.ground.plan);
        let overhang = (self.radius / plan.level.def.tile_size - 0.5).ceil().as_ivec2();
        let is_tile_clear = |cell| {
            ground.budget.allows(1)
                && plan.tile(cell).is_none_or(|(_, tile)| !tile.blocks.contains(self.gait))
        };
        // A door of the rows names nothing that it blocks, which stands for all.
        let stops = |thing: usize| {
            ground.row(thing).blocks.is_empty() || ground.row(thing).blocks.contains(self.gait)
        };
        let is_shut =
            |door| doors.binary_search(&door).is_ok() || ground.row(door).flags.contains(TerrainFlags::SHUT);
        cells([to - overhang, to + overhang]).all(is_tile_clear) && {
            let path =
                Figure { corners: vec![plan.center_of(from), plan.center_of(to)], radius: self.radius };
            !ground.any_near(&ground.obstacles, &path, 0.0, stops)
                && !ground.any_near(&ground.doors, &path, 0.0, |door| is_shut(door) && stops(door))
        }
    }

    /// The nearest cells to either side of a door in which it could stand, for each way through that door.
    pub fn either_side(&self, door: usize) -> impl Iterator<Item = [IVec2; 2]> {
        let (plan, [low, high]) = (&self.ground.plan, self.ground.figure(door).extent());
        let (middle, half) = (low.midpoint(high), (high - low) / 2.0);
        let ways = [Vec2::X, Vec2::Y].into_iter().filter(move |axis| half.dot(*axis) <= half.min_element());
        let away = half + self.radius + plan.level.def.tile_size / 2.0;
        ways.map(move |axis| [-1.0, 1.0].map(|sign| plan.cell_at(middle + away * axis * sign)))
    }
}
