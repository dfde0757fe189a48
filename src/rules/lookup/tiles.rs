//! Where tiles are, and how circles touch and sweep into them. An edge between two that block does not exist.

use glam::{DVec2, IVec2, Vec2};
use wide::{f32x4, i32x4};

use super::grid::{cells_of, floor};
use super::march::March;
use crate::base::limits::MAX_TILE_COORDINATE;
use crate::base::math::vector::{between, greater, heading};
use crate::model::defs::LevelDef;
use crate::model::rows::Bounds;
use crate::model::shapes::sweep_circle;
use crate::state::{State, TileMap};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
/// How many tiles a circle that is inside a wall looks along each axis for a way out.
const DIGGING: i32 = 4;

/// The grid of tiles, counted from a cell by the world's origin so that `f32` is enough.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame {
    base: IVec2,
    corner: Vec2,
    pub(crate) size: Vec2,
    per_cell: Vec2,
}

impl Frame {
    pub(crate) fn of(state: &State) -> Self {
        Self::sized(state, Self::tile_size(state))
    }

    pub(crate) fn tile_size(state: &State) -> Vec2 {
        let stated = state.tiling.tile_size;
        if stated == Vec2::ZERO { LevelDef::new(state.scale().0).tile_size } else { stated }
    }

    /// A grid of another size, with the same corner.
    pub(crate) fn sized(state: &State, size: Vec2) -> Self {
        let corner = state.tiling.corner - state.globals.origin;
        let cells = (-corner / size.as_dvec2()).round();
        // An origin that has been shifted past the last tile has none near it.
        let most = DVec2::splat(f64::from(MAX_TILE_COORDINATE) * 1.1);
        let (base, corner) =
            (cells.clamp(-most, most).as_ivec2(), (corner + cells * size.as_dvec2()).as_vec2());
        Self { base, corner, size, per_cell: 1.0 / size }
    }

    /// Where a cell has its least x and y.
    #[inline(always)]
    pub(crate) fn corner_of(&self, cell: IVec2) -> Vec2 {
        self.corner + (cell - self.base).as_vec2() * self.size
    }

    pub(crate) fn center_of(&self, cell: IVec2) -> Vec2 {
        self.corner_of(cell) + self.size * 0.5
    }

    /// The same for four cells.
    #[inline(always)]
    pub(crate) fn center_of_each(&self, cells: [i32x4; 2]) -> [f32x4; 2] {
        let along = |axis: usize| {
            (cells[axis] - self.base[axis]).round_float() * self.size[axis]
                + self.corner[axis]
                + self.size[axis] * 0.5
        };
        [along(0), along(1)]
    }

    #[inline(always)]
    pub(crate) fn bounds_of(&self, cell: IVec2) -> Bounds {
        Bounds { min: self.corner_of(cell), max: self.corner_of(cell + 1) }
    }

    /// The first and the last of at least the cells that a box touches.
    #[inline(always)]
    pub(crate) fn cells(&self, bounds: &Bounds) -> [IVec2; 2] {
        let slack = self.size * 1e-4;
        let local = Bounds { min: bounds.min - self.corner - slack, max: bounds.max - self.corner + slack };
        let [low, high] = cells_of(local, self.per_cell);
        [low + self.base, high + self.base]
    }

    /// The cell that a point is in. One on an edge is in the cell that begins there.
    #[inline(always)]
    pub(crate) fn cell(&self, point: Vec2) -> IVec2 {
        let local = (point - self.corner) / self.size;
        cells_of(Bounds { min: local, max: local }, Vec2::ONE)[0] + self.base
    }

    /// The same for four points.
    #[inline(always)]
    pub(crate) fn cell_of_each(&self, points: [f32x4; 2]) -> [i32x4; 2] {
        let along =
            |axis: usize| floor((points[axis] - self.corner[axis]) / self.size[axis]) + self.base[axis];
        [along(0), along(1)]
    }

    /// The first and the last of at least the cells that each of four circles touches.
    #[inline(always)]
    pub(crate) fn cells_of_each(&self, centers: [f32x4; 2], radius: f32x4) -> [[i32x4; 2]; 2] {
        let along = |axis: usize| {
            let at = (centers[axis] - self.corner[axis]) * self.per_cell[axis];
            let reach = radius * (self.per_cell[axis] * 1.001) + at.abs() * 1e-6;
            (floor(at - reach) + self.base[axis], floor(at + reach) + self.base[axis])
        };
        let ((left, right), (top, bottom)) = (along(0), along(1));
        [[left, top], [right, bottom]]
    }

    /// The tile with one of some traits that a circle is deepest in: the depth, the way out and the cell.
    #[inline]
    pub(crate) fn deepest(
        &self,
        map: &TileMap,
        center: Vec2,
        radius: f32,
        traits: u32,
    ) -> Option<(f32, Vec2, IVec2)> {
        let (mut least, mut nearest) = (f32::MAX, None);
        map.any(self.cells(&Bounds::swept(center, Vec2::ZERO, radius)), traits, |cell| {
            let gap = gap(&self.bounds_of(cell), center);
            if gap.length_squared() < least {
                (least, nearest) = (gap.length_squared(), Some((gap, cell)));
            }
            least == 0.0
        });
        let (gap, cell) = nearest?;
        let (distance, out) = match heading(gap) {
            Some(out) => (least.sqrt(), out),
            None => self.dig(map, center, cell, traits),
        };
        (distance < radius).then_some((radius - distance, out, cell))
    }

    /// The shortest way along an axis out of the wall that a point is in, with its length as a negative distance.
    #[cold]
    fn dig(&self, map: &TileMap, point: Vec2, cell: IVec2, traits: u32) -> (f32, Vec2) {
        let exit = |side: IVec2| {
            let free = (1..=DIGGING).map(|count| cell + side * count).find(|cell| !map.has(*cell, traits))?;
            Some((gap(&self.bounds_of(free), point).length(), side.as_vec2()))
        };
        let nearest =
            SIDES.into_iter().filter_map(exit).reduce(|best, next| if next.0 < best.0 { next } else { best });
        // A wall too thick to see out of gives no lead.
        nearest.map_or((-self.size.x * 1e-3, Vec2::X), |(length, out)| (-length, out))
    }

    /// The first tile with one of some traits that a path meets: the share of the step, the normal and the cell.
    pub(crate) fn first(&self, map: &TileMap, path: &March, traits: u32) -> Option<(f32, Vec2, IVec2)> {
        let mut first: Option<(f32, Vec2, IVec2)> = None;
        path.walk(2.0 * self.size.min_element(), |stretch, is_short| {
            let mut any = false;
            map.any(self.cells(&stretch), traits, |cell| {
                any = true;
                if is_short
                    && let Some((time, normal)) = self.sweep(map, path, cell, traits)
                    && first.is_none_or(|first| time < first.0)
                {
                    first = Some((time, normal, cell));
                    path.limit.set(time);
                }
                !is_short
            });
            any
        });
        first
    }

    /// As `Shape::sweep`, for the sides and corners of a tile that no neighbour hides.
    fn sweep(&self, map: &TileMap, path: &March, cell: IVec2, traits: u32) -> Option<(f32, Vec2)> {
        let (bounds, &March { start, step, radius, .. }) = (self.bounds_of(cell), path);
        if !path.may_cross(&bounds) {
            return None;
        }
        let is_open = |side: IVec2| !map.has(cell + side, traits);
        // On each axis, the side that faces the start, and how far outside that the start is.
        let (below, above) = (bounds.min - start, start - bounds.max);
        let (facing, height) =
            (IVec2::select(above.cmpgt(below), IVec2::ONE, IVec2::NEG_ONE), below.max(above));
        let sides = [facing * IVec2::X, facing * IVec2::Y];
        if height.max_element() <= 0.0 && !(0..2).any(|axis| height[axis] == 0.0 && is_open(sides[axis])) {
            return Some((0.0, self.dig(map, start, cell, traits).1));
        }
        let mut first: Option<(f32, Vec2)> = None;
        let mut offer = |time: f32, normal: Vec2| {
            if first.is_none_or(|first| time < first.0) {
                first = Some((time, normal));
            }
        };
        for axis in 0..2 {
            let (other, closing) = (1 - axis, -step[axis] * facing[axis] as f32);
            let time = greater(height[axis] - radius, 0.0) / closing;
            let (along, slack) = (step[other] * time, self.size[other] * 1e-5);
            let beside = below[other] - along <= slack && above[other] + along <= slack;
            if closing > 0.0 && height[axis] >= 0.0 && time <= 1.0 && beside && is_open(sides[axis]) {
                offer(time, sides[axis].as_vec2());
            }
        }
        for way in [IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)]
            .into_iter()
            .filter(|_| radius > 0.0)
        {
            let offset = start - Vec2::select(way.cmpgt(IVec2::ZERO), bounds.max, bounds.min);
            if let Some(time) = sweep_circle(offset, step, radius)
                && let Some(normal) = heading(offset + step * time)
                && (normal * way.as_vec2()).min_element() >= -1e-3
                && step.dot(normal) < 0.0
                && is_open(way * IVec2::X)
                && is_open(way * IVec2::Y)
            {
                offer(time, normal);
            }
        }
        first
    }
}

/// From the nearest point of a box to a point.
#[inline(always)]
pub(crate) fn gap(bounds: &Bounds, point: Vec2) -> Vec2 {
    point
        - Vec2::new(
            between(point.x, bounds.min.x, bounds.max.x),
            between(point.y, bounds.min.y, bounds.max.y),
        )
}
