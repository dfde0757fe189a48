//! The levels that a replay passes through: where their tiles lie, which way up they are, and what to frame.

use glam::DVec2;
use serde::Serialize;
use stockade::{DefId, Definition, LevelFlags, World};

use crate::preview::plan;

/// Its lengths are in length scales, from where the world's origin first was.
#[derive(Serialize)]
struct Stage {
    #[serde(skip)]
    level: DefId,
    /// When it begins.
    tick: u64,
    /// Where the tile (0, 0) has its least x and y.
    corner: [f64; 2],
    tile: [f64; 2],
    y_up: bool,
    /// The middle and the half-extents of all that its level has.
    r#box: Option<[f64; 4]>,
}

/// A world with no level is on a stage too, with y upwards.
#[derive(Default, Serialize)]
pub struct Stages(Vec<Stage>);

impl Stages {
    pub fn see(&mut self, world: &World) {
        let (info, grid, unit) = (world.info(), world.level_info(), f64::from(world.def().length_scale));
        let corner = (grid.origin.as_dvec2() + DVec2::new(info.origin_x, info.origin_y)) / unit;
        let tile = (grid.tile_size.as_dvec2() / unit).to_array();
        // A shift of the origin rounds the corner afresh, and does not move it.
        let slack = 0.5 + 1e-6 * f64::from(grid.origin.abs().max_element()) / unit;
        let is_same = |last: &Stage| {
            (last.level, last.tile) == (grid.level, tile) && corner.abs_diff_eq(last.corner.into(), slack)
        };
        if self.0.last().is_some_and(is_same) {
            return;
        }
        let mut stage = Stage {
            level: grid.level,
            tick: info.tick,
            corner: corner.into(),
            tile,
            y_up: true,
            r#box: None,
        };
        if let Ok(Definition::Level(level)) = world.definition(grid.level) {
            stage.y_up = level.def.flags.contains(LevelFlags::Y_UP);
            stage.r#box = plan::extent(&level).map(|extent| {
                let [low, high] = extent.map(|at| corner + (at - level.def.origin).as_dvec2() / unit);
                // A level of one marker, or of a row of them, has no area to frame.
                let (middle, half) = (low.midpoint(high), ((high - low) / 2.0).max(DVec2::from(tile) / 2.0));
                [middle.x, middle.y, half.x, half.y]
            });
        }
        self.0.push(stage);
    }
}
