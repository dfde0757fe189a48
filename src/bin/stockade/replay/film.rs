//! What a replay looks like: frames thinned to a budget, packed as one track for each thing.

use std::f32::consts::TAU;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use stockade::*;

use super::stills::Stills;
use super::styles::{Style, Styles, units};

/// The most moving things in all frames together, and the most changes to still ones. Past either, every other
/// frame goes.
const BUDGET: usize = 1_000_000;
/// What a frame costs against the budget when it is empty.
const FRAME_COST: usize = 16;
/// The most frames a second. The page slides things from each to the next.
const FRAME_RATE: u32 = 20;

#[derive(Clone, Copy)]
struct Sample {
    thing: (u32, u64),
    style: u32,
    place: [i64; 2],
    health: u8,
    heading: u8,
}

struct Frame {
    step: u64,
    tick: u64,
    /// 1 for a box or 0 for a circle, then the centre and the half-extents.
    room: Option<[i64; 5]>,
    samples: Vec<Sample>,
}

/// Frames that are being collected.
#[derive(Default)]
pub struct Film {
    frames: Vec<Frame>,
    /// A frame is taken every this many steps.
    stride: u64,
    steps: u64,
    cost: usize,
    styles: Styles,
    stills: Stills<Sample>,
}

/// A film as the page reads it.
#[derive(Serialize)]
pub struct Reel {
    pub ticks: Vec<u64>,
    rooms: Vec<Option<[i64; 5]>>,
    styles: Vec<Style>,
    /// Base64 of zigzag varints. A track is its style, first frame and length, then for each frame the
    /// change in x and y, and if its style is detailed the health and the heading, out of 255 and 256.
    /// A negative length is that of a thing that stands still, and has one sample for all its frames.
    tracks: String,
}

fn cost(frame: &Frame) -> usize {
    FRAME_COST + frame.samples.len()
}

/// Terrain, and sleepers other than the players whom the page follows.
fn is_still(row: &RenderRow) -> bool {
    match row.layer {
        LayerFlags::ACTORS => row.flags & (ActorFlags::ASLEEP | ActorFlags::PLAYER) == ActorFlags::ASLEEP,
        layer => !layer.intersects(LayerFlags::AREAS | LayerFlags::PICKUPS | LayerFlags::PROJECTILES),
    }
}

impl Film {
    /// Takes a frame if one is due. It is called at the start, and after each step.
    pub fn see(&mut self, world: &World) {
        if self.frames.is_empty() {
            self.stride = world.def().tick_rate.div_ceil(FRAME_RATE).into();
        } else {
            self.steps += 1;
        }
        if self.steps.is_multiple_of(self.stride) {
            self.shoot(world);
        }
        if self.cost.max(self.stills.ended()) > BUDGET && self.frames.len() > 2 {
            self.stride *= 2;
            self.frames.retain(|frame| frame.step.is_multiple_of(self.stride));
            self.cost = self.frames.iter().map(cost).sum();
            self.stills.thin(self.stride);
        }
    }

    fn shoot(&mut self, world: &World) {
        let (info, unit) = (world.info(), f64::from(world.def().length_scale));
        let place = |at: Vec2| {
            [f64::from(at.x) + info.origin_x, f64::from(at.y) + info.origin_y]
                .map(|at| (at / unit).round() as i64)
        };
        let health = |row: &RenderRow| {
            (255.0 * if row.layer == LayerFlags::AREAS { row.health.floor() } else { row.health }).ceil()
                as u8
        };
        let mut sample = |row: &RenderRow| Sample {
            thing: (row.layer.bits(), row.id),
            style: self.styles.index(world, row),
            place: place(row.position),
            health: health(row),
            heading: (row.facing.to_angle() / TAU * 256.0).round() as i32 as u8,
        };
        let mut samples = Vec::new();
        let mut keep = |row: RenderRow| match is_still(&row) {
            true => {
                let pose = (place(row.position), health(&row));
                self.stills.see((row.layer.bits(), row.id), pose, self.steps, || sample(&row));
            }
            false => samples.push(sample(&row)),
        };
        for Terrain { id, position, radius, place, .. } in world.list_terrain(TerrainKind::ZONE) {
            let mut row = RenderRow::default();
            (row.id, row.position, row.radius, row.archetype, row.health) =
                (id.bits, position, radius, place, 1.0);
            keep(row);
        }
        world.render(1.0, LayerFlags::ALL, None, keep).expect("its arguments are in range");
        self.stills.end_frame(self.steps);
        let room = world.room().ok().map(|Room { shape, center, current, .. }| {
            let ([x, y], half) = (place(center), |length| units(world, length / 2.0));
            [(shape == ShapeKind::BOX).into(), x, y, half(current.width), half(current.height)]
        });
        let frame = Frame { step: self.steps, tick: info.tick, room, samples };
        self.cost += cost(&frame);
        self.frames.push(frame);
    }

    /// Ends the film on the world as it is, and packs it.
    pub fn finish(mut self, world: &World) -> Reel {
        self.frames.pop_if(|frame| frame.step == self.steps);
        self.shoot(world);
        let styles = self.styles.into_list();

        let frames = self.frames.iter().zip(0..);
        let mut all: Vec<(&Sample, i64)> = frames
            .flat_map(|(frame, index)| frame.samples.iter().map(move |sample| (sample, index)))
            .collect();
        all.sort_unstable_by_key(|(sample, frame)| (sample.thing, *frame));
        let mut bytes = Vec::new();
        let mut pack = |first: i64, length: i64, track: &[(&Sample, i64)]| {
            let (style, mut last) = (track[0].0.style, [0, 0]);
            put(&mut bytes, [style.into(), first, length]);
            for (Sample { place, health, heading, .. }, _) in track {
                put(&mut bytes, [place[0].wrapping_sub(last[0]), place[1].wrapping_sub(last[1])]);
                if styles[style as usize].detailed {
                    put(&mut bytes, [(*health).into(), (*heading).into()]);
                }
                last = *place;
            }
        };
        for track in
            all.chunk_by(|(a, one), (b, next)| (a.thing, a.style, one + 1) == (b.thing, b.style, *next))
        {
            pack(track[0].1, track.len() as i64, track);
        }
        for (sample, steps) in self.stills.spans() {
            let [first, end] = [steps.start, steps.end]
                .map(|step| self.frames.partition_point(|frame| frame.step < step) as i64);
            if first < end {
                pack(first, first - end, &[(sample, first)]);
            }
        }
        let (ticks, rooms) = self.frames.iter().map(|frame| (frame.tick, frame.room)).unzip();
        Reel { ticks, rooms, styles, tracks: BASE64_STANDARD.encode(bytes) }
    }
}

pub fn put(bytes: &mut Vec<u8>, numbers: impl IntoIterator<Item = i64>) {
    // A signed number in postcard is a zigzag varint, of at most 10 bytes.
    for number in numbers {
        bytes.extend_from_slice(postcard::to_slice(&number, &mut [0; 10]).expect("a varint fits"));
    }
}
