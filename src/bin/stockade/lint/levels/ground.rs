//! One level, ready for questions about what is where in it, and where that is in the file.

use std::collections::BTreeMap;
use std::fmt::Display;

use glam::{IVec2, ivec2};
use stockade::content::Spot;
use stockade::{BlockFlags, DefId, Level, Terrain, TerrainFlags, TerrainKind, Vec2};

use super::budget::Budget;
use super::index::Index;
use crate::lint::{File, Warnings};
use crate::preview::figure::{Extent, Figure};
use crate::preview::plan::Plan;
use crate::preview::role::Role;
use crate::preview::tidy;

/// A door this near a zone, at a length scale of 1, touches it.
const TOUCH: f32 = 1.0;
/// A zone is tried for free ground in each cell, and at this many points along each side.
const SAMPLES: i32 = 16;

/// A thing is an index into its level's terrain.
pub struct Ground<'a> {
    pub file: &'a File<'a>,
    pub name: &'a str,
    pub plan: Plan<'a>,
    pub spot: Spot<'a>,
    pub budget: &'a Budget,
    /// The things of each name and kind. A door is under the name of the zone that it gives, if any.
    named: BTreeMap<(DefId, u32), Vec<usize>>,
    /// Where those things are that come from a list, and not from the rows.
    listed: BTreeMap<usize, Spot<'a>>,
    pub obstacles: Index,
    pub doors: Index,
    pub zones: Index,
}

/// A point as messages give it.
pub fn point(at: Vec2) -> String {
    format!("({}, {})", tidy(at.x), tidy(at.y))
}

/// The cells of a box, row after row.
pub fn cells([low, high]: [IVec2; 2]) -> impl Iterator<Item = IVec2> {
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| ivec2(x, y)))
}

impl<'a> Ground<'a> {
    pub fn new(file: &'a File<'a>, id: DefId, level: &'a Level, spot: Spot<'a>, budget: &'a Budget) -> Self {
        let (plan, rows) = (Plan::new(file.world, level), &level.terrain);
        let of_kind = |kind| (0..rows.len()).filter(move |thing| rows[*thing].kind == kind);
        let (mut named, mut listed) = (BTreeMap::<_, Vec<usize>>::new(), BTreeMap::new());
        for (key, kind) in
            [("markers", TerrainKind::MARKER), ("zones", TerrainKind::ZONE), ("doors", TerrainKind::DOOR)]
        {
            for thing in of_kind(kind) {
                let name = if kind == TerrainKind::DOOR { rows[thing].zone } else { rows[thing].place };
                named.entry((name, kind.0)).or_default().push(thing);
            }
            // Those of a list come after those of the rows.
            let items: Vec<Spot> = spot.get(key).into_iter().flat_map(Spot::items).collect();
            listed.extend(of_kind(kind).rev().zip(items.into_iter().rev()));
        }
        let index = |kinds: &[TerrainKind]| {
            let things = kinds.iter().flat_map(|kind| of_kind(*kind));
            Index::new(things.map(|thing| (thing, plan.figures[thing].extent())))
        };
        let obstacles = index(&[TerrainKind::PIECE, TerrainKind::PROP]);
        let (doors, zones) = (index(&[TerrainKind::DOOR]), index(&[TerrainKind::ZONE]));
        Self { file, name: file.name(id), plan, spot, budget, named, listed, obstacles, doors, zones }
    }

    pub fn row(&self, thing: usize) -> &'a Terrain {
        &self.plan.level.terrain[thing]
    }

    pub fn figure(&self, thing: usize) -> &Figure {
        &self.plan.figures[thing]
    }

    pub fn named(&self, place: DefId, kind: TerrainKind) -> &[usize] {
        self.named.get(&(place, kind.0)).filter(|_| !place.is_null()).map_or(&[], Vec::as_slice)
    }

    /// What an `at` stands for: the markers of a place, or if it has none, the parts of its zone.
    pub fn sites(&self, place: DefId) -> &[usize] {
        match self.named(place, TerrainKind::MARKER) {
            [] => self.named(place, TerrainKind::ZONE),
            markers => markers,
        }
    }

    /// The first and the last of the cells that a box reaches into.
    pub fn cells_of(&self, [low, high]: Extent) -> [IVec2; 2] {
        let slack = (self.plan.level.def.tile_size / 64.0).min((high - low) / 2.0);
        [self.plan.cell_at(low + slack), self.plan.cell_at(high - slack)]
    }

    /// Whether a thing in an index is within `gap` of a figure, and passes a test.
    pub fn any_near(
        &self,
        index: &Index,
        figure: &Figure,
        gap: f32,
        mut test: impl FnMut(usize) -> bool,
    ) -> bool {
        index.any(figure.extent(), gap, self.budget, |thing| self.is_near(thing, figure, gap) && test(thing))
    }

    pub fn is_near(&self, thing: usize, figure: &Figure, gap: f32) -> bool {
        let own = self.figure(thing);
        self.budget.allows(own.corners.len() * figure.corners.len() * Budget::EDGES) && own.gap(figure) <= gap
    }

    pub fn touch(&self) -> f32 {
        TOUCH * self.file.world.def().length_scale
    }

    /// Whether a point is in a zone whose name passes a test.
    pub fn is_in_zone(&self, at: Vec2, test: impl Fn(DefId) -> bool) -> bool {
        self.zones.any([at; 2], 0.0, self.budget, |part| {
            test(self.row(part).place) && self.figure(part).contains(at)
        })
    }

    /// The doors that a zone's encounters move, in order.
    pub fn doors_of(&self, zone: DefId) -> Vec<usize> {
        let mut doors = self.named(zone, TerrainKind::DOOR).to_vec();
        for part in self.named(zone, TerrainKind::ZONE) {
            self.any_near(&self.doors, self.figure(*part), self.touch(), |door| {
                doors.extend(self.row(door).zone.is_null().then_some(door));
                false
            });
        }
        self.budget.spend(doors.len());
        doors.retain(|door| !self.row(*door).flags.contains(TerrainFlags::MANUAL));
        doors.sort_unstable();
        doors.dedup();
        doors
    }

    /// What stops walkers at a point and can't be broken: its role, and the tile or null for a shape.
    pub fn obstacle_at(&self, at: Vec2) -> Option<(Role, DefId)> {
        self.budget.spend(1);
        let tile = self.plan.tile(self.plan.cell_at(at));
        let tile = tile.filter(|(_, tile)| tile.blocks.contains(BlockFlags::WALKERS) && tile.hp == 0.0);
        let mut found = tile.map(|(kind, tile)| (Role::of_tile(tile), kind));
        _ = found.is_some()
            || self.obstacles.any([at; 2], 0.0, self.budget, |thing| {
                let row = self.row(thing);
                let stops = row.kind == TerrainKind::PIECE && row.blocks.contains(BlockFlags::WALKERS);
                found = (stops && self.figure(thing).contains(at))
                    .then(|| (Role::of_shape(row), DefId::default()));
                found.is_some()
            });
        found
    }

    /// Such as `a wall (the tile "stone")`.
    pub fn describe(&self, (role, tile): (Role, DefId)) -> String {
        match self.file.name(tile) {
            "" => format!("a {} (a shape)", role.word()),
            name => format!("a {} (the tile {name:?})", role.word()),
        }
    }

    /// A point of a zone where nothing stops a walker.
    pub fn free_point(&self, zone: DefId) -> Option<Vec2> {
        self.named(zone, TerrainKind::ZONE).iter().map(|part| self.figure(*part)).find_map(|part| {
            let [low, high] = part.extent();
            let share = |step: IVec2| (step.as_vec2() + 0.5) / SAMPLES as f32;
            let spread =
                cells([IVec2::ZERO, IVec2::splat(SAMPLES - 1)]).map(|step| low + (high - low) * share(step));
            let [first, last] = self.cells_of([low, high]);
            let on_rows = cells([first.max(IVec2::NEG_ONE), last.min(self.plan.size())]);
            let centers = on_rows.map(|cell| self.plan.center_of(cell).clamp(low, high));
            let mut points = [part.middle()]
                .into_iter()
                .chain(spread)
                .chain(centers)
                .take_while(|_| self.budget.allows(1));
            points.find(|at| part.contains(*at) && self.obstacle_at(*at).is_none())
        })
    }

    /// Warns at a thing's item in a list, or at the character of the rows where it begins.
    pub fn warn(&self, thing: usize, message: impl Display, warnings: &mut Warnings) {
        if self.budget.is_spent() {
            return;
        }
        if let Some(item) = self.listed.get(&thing) {
            return warnings.add(*item, message);
        }
        let [first, last] = self.cells_of(self.figure(thing).extent());
        let line = self.plan.flipped(first.y).min(self.plan.flipped(last.y));
        warnings.add_within(self.spot.nearest(&["rows", &line.to_string()]), Some(first.x as usize), message);
    }
}
