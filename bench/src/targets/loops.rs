//! The two hottest loops, beside their bare arithmetic: four lanes wide, on data in the nearest cache, with
//! no search, no branch and no result kept.

use std::collections::HashMap;
use std::hint::black_box;

use anyhow::{Context, Result};
use rapier2d::math::Vector;
use wide::f32x4;

use super::Row;
use crate::engine::Engine;
use crate::profile::{Parts, stages};
use crate::scale::{Scale, USUAL};
use crate::scene::{BULLET_RADIUS, BULLET_STEP, Scene};
use crate::stockade::Stockade;
use crate::timing::{medians, wall_ms};

const RADIUS: f32 = 10.0;

/// How many enemies are in each cell of a grid whose cells are one diameter wide.
struct Census(HashMap<[i32; 2], usize>);

impl Census {
    fn cell(at: Vector) -> [i32; 2] {
        (at / (2.0 * RADIUS)).floor().to_array().map(|cell| cell as i32)
    }

    fn new(positions: &[Vector]) -> Self {
        let mut cells = HashMap::new();
        positions.iter().for_each(|at| *cells.entry(Self::cell(*at)).or_default() += 1);
        Self(cells)
    }

    fn within(&self, [left, bottom]: [i32; 2], [right, top]: [i32; 2]) -> usize {
        (left..=right).flat_map(|x| (bottom..=top).filter_map(move |y| self.0.get(&[x, y]))).sum()
    }

    /// The pairs that share a cell or are in adjacent ones.
    fn pairs(&self) -> usize {
        let from =
            |(&[x, y], count): (&[i32; 2], &usize)| count * (self.within([x - 1, y - 1], [x + 1, y + 1]) - 1);
        self.0.iter().map(from).sum::<usize>() / 2
    }

    /// The enemies in the cells that a bullet's step can reach.
    fn near(&self, [from, direction]: &[Vector; 2]) -> usize {
        let (to, reach) = (*from + *direction * BULLET_STEP, Vector::splat(RADIUS + BULLET_RADIUS));
        self.within(Self::cell(from.min(to) - reach), Self::cell(from.max(to) + reach))
    }
}

/// The nanoseconds that `test` takes for each of 1024 circles. It is given their offsets and reaches.
fn bare(test: impl Fn([f32x4; 3]) -> f32x4) -> f64 {
    const REPEATS: usize = 50;
    let lanes = |first: usize| f32x4::from([0, 1, 2, 3].map(|lane| (first + lane) as f32));
    let circles: [[f32x4; 3]; 256] =
        std::array::from_fn(|index| [lanes(index), lanes(index % 16), f32x4::splat(RADIUS)]);
    let ms = wall_ms(|| {
        for _ in 0..REPEATS {
            let own = black_box([1.0, 2.0, BULLET_RADIUS]).map(f32x4::splat);
            let tested = black_box(&circles)
                .iter()
                .map(|[x, y, radius]| test([*x - own[0], *y - own[1], *radius + own[2]]));
            black_box(tested.fold(f32x4::ZERO, |any, result| any | result));
        }
    });
    ms * 1e6 / (REPEATS * 4 * circles.len()) as f64
}

fn overlaps([x, y, reach]: [f32x4; 3]) -> f32x4 {
    (x * x + y * y).simd_lt(reach * reach)
}

/// How far along a step each circle is met, or 0 if it is not.
fn meets([x, y, reach]: [f32x4; 3], [along_x, along_y, length]: [f32x4; 3]) -> f32x4 {
    let along = x * along_x + y * along_y;
    let half_chord = reach * reach - (x * x + y * y - along * along);
    let distance = along - half_chord.abs().sqrt();
    distance & half_chord.simd_gt(f32x4::ZERO) & along.simd_gt(f32x4::ZERO) & distance.simd_lt(length)
}

/// The nanoseconds of a stage and of one bare test, taken in turns, and the world that they leave.
fn stage_and_bare<'a>(
    scene: &'a Scene,
    scale: Scale,
    stage: &str,
    bare: impl Fn() -> f64,
) -> Result<(Stockade<'a>, [f64; 2])> {
    let (_, number) = stages()
        .find(|(name, _)| name == stage)
        .with_context(|| format!("the header has no stage of {stage}"))?;
    let mut world = Stockade::after(scene, scale.ticks(900));
    world.stages();
    let figures = medians(scale.turn(), || {
        world.play(1);
        [f64::from(world.stages()[number]) * 1e9, bare()]
    });
    Ok((world, figures))
}

pub fn against_arithmetic(scale: Scale) -> Result<Vec<Row>> {
    let [horde, storm] = ["horde", "storm"].map(|name| Scene::new(name, scale.crowd(USUAL)));
    let (world, [stage, pair_test]) = stage_and_bare(&horde, scale, "pairs", || bare(overlaps))?;
    let pairs = Census::new(&world.positions()).pairs() as f64;
    let pair_row = Row::new(
        format!("a pair tested, in `horde` ({:.1} an enemy)", pairs / horde.enemies.len() as f64),
        format!("{:.2} ns; the bare arithmetic takes {pair_test:.2}", stage / pairs),
    );

    let step = black_box([0.6, 0.8, BULLET_STEP]).map(f32x4::splat);
    let (world, [stage, sweep_test]) =
        stage_and_bare(&storm, scale, "sweeps", || bare(|circles| meets(circles, step)))?;
    let (census, bullets) = (Census::new(&world.positions()), world.into_bullets());
    let near = bullets.iter().map(|bullet| census.near(bullet)).sum::<usize>() as f64 / bullets.len() as f64;
    let sweep_row = Row::new(
        format!("a projectile swept, in `storm` (past {near:.1} enemies)"),
        format!("{:.1} ns; the bare arithmetic takes {:.1}", stage / bullets.len() as f64, near * sweep_test),
    );
    Ok(vec![pair_row, sweep_row])
}
