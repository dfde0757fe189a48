//! What levels cost: maps, long walls, edits, sight, rollback, sleepers and states.
//!
//! Every call into `level.c` is sound for one reason: the field is live until it is dropped.

use std::ffi::c_void;

use anyhow::{Result, ensure};

use super::Row;
use crate::scale::{Scale, TURNS, USUAL};
use crate::timing::{medians, processor_ms};

/// What lies round the horde. `level.c` mirrors it.
#[repr(C)]
#[derive(Clone, Copy)]
enum Ground {
    Bare,
    Tiles,
    Boxes,
    Dungeon,
    WallsBeside,
    PiecesBeside,
    WallsAmong,
    PiecesAmong,
}

unsafe extern "C" {
    fn field_new(ground: Ground, n: u32, asleep: u32) -> *mut c_void;
    fn field_give_states(field: *mut c_void);
    fn field_tick(field: *mut c_void);
    fn field_draw(field: *mut c_void);
    fn field_edit(field: *mut c_void);
    fn field_roll_back(field: *mut c_void) -> u32;
    fn field_look(field: *mut c_void, distance: f32) -> u32;
    fn field_sum(field: *mut c_void) -> f64;
    fn field_free(field: *mut c_void);
}

struct Field(*mut c_void);

impl Field {
    fn warm(scale: Scale, ground: Ground, asleep: bool) -> Self {
        let field = Self(unsafe { field_new(ground, scale.crowd(USUAL) as u32, asleep.into()) });
        (0..scale.warm_up()).for_each(|_| field.tick());
        field
    }

    fn tick(&self) {
        unsafe { field_tick(self.0) };
    }

    fn draw(&self) {
        unsafe { field_draw(self.0) };
    }

    fn frame(&self) {
        self.tick();
        self.draw();
    }

    fn edited_tick(&self) {
        unsafe { field_edit(self.0) };
        self.tick();
    }

    fn roll_back(&self) -> u32 {
        unsafe { field_roll_back(self.0) }
    }

    fn look(&self, distance: f32) -> u32 {
        unsafe { field_look(self.0, distance) }
    }

    fn sum(&self) -> f64 {
        unsafe { field_sum(self.0) }
    }
}

impl Drop for Field {
    fn drop(&mut self) {
        unsafe { field_free(self.0) };
    }
}

/// The median milliseconds of each piece of work, which take turns.
fn race<const N: usize>(scale: Scale, work: [&dyn Fn(); N]) -> [f64; N] {
    let each =
        |work: &dyn Fn()| processor_ms(|| (0..scale.turn()).for_each(|_| work())) / f64::from(scale.turn());
    medians(TURNS, || work.map(each))
}

fn times(what: &str, ms: f64, base: f64) -> Row {
    Row::new(what, format!("{:.2}×: {ms:.3} ms against {base:.3}", ms / base))
}

fn bounded(what: &str, ms: f64, base: f64, most: f64) -> Row {
    times(what, ms, base).target(&format!("at most {most}×"), ms <= most * base)
}

pub fn maps(scale: Scale) -> Result<Vec<Row>> {
    let [bare, tiles, boxes, dungeon] = [Ground::Bare, Ground::Tiles, Ground::Boxes, Ground::Dungeon]
        .map(|ground| Field::warm(scale, ground, false));
    let frames = race(scale, [&|| bare.frame(), &|| tiles.frame(), &|| boxes.frame(), &|| dungeon.frame()]);
    ensure!(bare.sum() == tiles.sum() && bare.sum() == boxes.sum(), "the horde touched the map");
    let draws = race(scale, [&|| bare.draw(), &|| boxes.draw()]);
    let edits =
        race(scale, [&|| tiles.tick(), &|| tiles.edited_tick(), &|| boxes.tick(), &|| boxes.edited_tick()]);
    let rollbacks =
        race(scale, [&|| _ = bare.roll_back(), &|| _ = tiles.roll_back(), &|| _ = boxes.roll_back()]);
    let sight = |name: &str, field: &Field| {
        let lines = f64::from(field.look(1.0));
        let [near, far] =
            race(scale, [&|| _ = field.look(600.0), &|| _ = field.look(60_000.0)]).map(|ms| ms * 1e6 / lines);
        Row::new(
            format!("a line of sight into the map of {name}"),
            format!("{near:.0} ns if 600 long, {far:.0} if 60,000"),
        )
    };
    let sizes = [&bare, &boxes].map(|field| field.roll_back() / 1000);
    Ok(vec![
        bounded("a frame in the clearing of a tile map, against none", frames[1], frames[0], 1.2),
        bounded("the same with the map as boxes", frames[2], frames[0], 1.2),
        times("a frame with the horde spread over the map, against none", frames[3], frames[0]),
        times("drawing a view with the map as boxes, against none", draws[1], draws[0]),
        bounded("a tick in which a far tile breaks, against none", edits[1], edits[0], 2.0),
        bounded("a tick in which a far box comes or goes, against none", edits[3], edits[2], 2.0),
        bounded("light save, restore, step and hash with the tile map", rollbacks[1], rollbacks[0], 1.5),
        bounded("the same with the map as boxes", rollbacks[2], rollbacks[0], 1.5),
        Row::new(
            "a light snapshot with the map as boxes",
            format!("{} kB, against {} with none", sizes[1], sizes[0]),
        ),
        sight("tiles", &tiles),
        sight("boxes", &boxes),
    ])
}

pub fn walls(scale: Scale) -> Result<Vec<Row>> {
    let pair = |what: &str, grounds: [Ground; 2]| {
        let [whole, cut] = grounds.map(|ground| Field::warm(scale, ground, false));
        let [whole, cut] = race(scale, [&|| whole.frame(), &|| cut.frame()]);
        bounded(&format!("40 long walls {what} the horde, against their pieces"), whole, cut, 2.0)
    };
    Ok(vec![
        pair("beside", [Ground::WallsBeside, Ground::PiecesBeside]),
        pair("among", [Ground::WallsAmong, Ground::PiecesAmong]),
    ])
}

pub fn sleepers(scale: Scale) -> Result<Vec<Row>> {
    let [asleep, awake] = [true, false].map(|asleep| Field::warm(scale, Ground::Bare, asleep));
    let before = asleep.sum();
    let [asleep_tick, awake_tick] = race(scale, [&|| asleep.tick(), &|| awake.tick()]);
    // The player is in the sum, and goes round a circle of 300.
    ensure!((asleep.sum() - before).abs() < 850.0, "the sleepers moved");
    Ok(vec![bounded("a tick of sleepers, against chasers", asleep_tick, awake_tick, 0.1)])
}

pub fn states(scale: Scale) -> Result<Vec<Row>> {
    let [plain, waiting] = [0; 2].map(|_| Field::warm(scale, Ground::Bare, false));
    unsafe { field_give_states(waiting.0) };
    let [plain_frame, waiting_frame] = race(scale, [&|| plain.frame(), &|| waiting.frame()]);
    ensure!(plain.sum() == waiting.sum(), "an actor left its state");
    Ok(vec![bounded(
        "a frame of chasers who wait in a state, against plain ones",
        waiting_frame,
        plain_frame,
        1.2,
    )])
}
