//! The layers that a field adds to the picture of its level.

use std::collections::BTreeMap;

use glam::{DVec2, IVec2, dvec2, ivec2};
use stockade::{TileDef, Vec2};

use super::Field;
use super::squares::{Reading, Way};
use crate::preview::chart::{Chart, LEFT};
use crate::svg::{Svg, mark, round_step, shortened};

/// How many shades of cost the style has.
const SHADES: usize = 16;
/// Arrows are at least this many pixels apart, and further if there would be more than the most.
const ARROW_GAP: f64 = 17.0;
const MOST_ARROWS: f64 = 6000.0;

/// The shades are all light, so that an arrow shows on each.
const STYLE: &str = ".c0{color:#fffac8}.c1{color:#f4f7bd}.c2{color:#e9f4b3}.c3{color:#def1a8}.c4{color:#d2eea0}.c5{color:#c1e8a0}\
.c6{color:#b0e2a0}.c7{color:#9fdca0}.c8{color:#90d6a4}.c9{color:#84d1ac}.c10{color:#77cbb4}.c11{color:#6bc5bc}\
.c12{color:#69bec3}.c13{color:#6ab6c9}.c14{color:#6baed0}.c15{color:#6ca6d6}\
.cut-off{color:#f4b9cb}.no-room{color:#e4e2de}.beyond{color:#cdbfe6}path.shade{shape-rendering:crispEdges}\
.arrows{color:#1d2733;stroke-width:1.2;stroke-linecap:round;stroke-linejoin:round}.arrows.astray{color:#b0567a}\
.crossed{stroke-dasharray:.1 .15;stroke-opacity:.5}.slow{color:#8a6a3a}.fast{color:#d9a400}\
.zone{fill-opacity:0}.target{color:#e0242f;stroke:#fff;stroke-width:2}";

/// The class of ground from which no target is reached.
fn class_of(way: Way) -> Option<&'static str> {
    match way {
        Way::CutOff => Some("cut-off"),
        Way::NoRoom => Some("no-room"),
        Way::BeyondReach => Some("beyond"),
        Way::Reached | Way::Blocked => None,
    }
}

pub struct Layers<'a> {
    field: &'a Field,
    chart: Chart,
    /// The costs that one shade spans, and how many shades are used.
    step: f64,
    bands: usize,
}

impl<'a> Layers<'a> {
    pub fn new(field: &'a Field, chart: Chart) -> Self {
        let greatest = f64::from(field.greatest_cost).max(field.square);
        let step = round_step(greatest / SHADES as f64);
        Self { field, chart, step, bands: ((greatest / step).ceil() as usize).clamp(2, SHADES) }
    }

    pub fn is_crossed(&self, tile: &TileDef) -> bool {
        !self.field.traveller.is_stopped_by(tile)
    }

    fn shade(&self, band: usize) -> usize {
        band.min(self.bands - 1) * (SHADES - 1) / (self.bands - 1)
    }

    /// One path for each shade, and for each kind of ground that has none.
    pub fn draw_ground(&self, svg: &mut Svg) {
        let (squares, Chart { zoom, y_up, .. }) = (&self.field.squares, self.chart);
        let band = |cost: f32| ((f64::from(cost) / self.step) as usize).min(self.bands - 1);
        let look = |reading: &Reading| (reading.way, reading.cost.map(band));
        let mut runs = BTreeMap::<_, Vec<[i32; 3]>>::new();
        for (y, row) in (0..).zip(squares.rows()) {
            let mut x = 0;
            for run in row.chunk_by(|one, other| look(one) == look(other)) {
                runs.entry(look(&run[0])).or_default().push([x, y, run.len() as i32]);
                x += run.len() as i32;
            }
        }
        let (corner, side) = (squares.cells.corner(squares.cells.first), squares.side() * zoom);
        let (corner, cell) = (self.chart.at(corner.x, corner.y), [side, if y_up { -side } else { side }]);
        svg.style(STYLE);
        for ((way, band), runs) in runs {
            let (class, tip) = match (band, class_of(way)) {
                (Some(band), _) => {
                    let [from, to] = [band, band + 1].map(|edge| mark(edge as f64 * self.step, self.step));
                    (format!("c{}", self.shade(band)), format!("cost {from} to {to}"))
                }
                (_, Some(class)) => (class.to_owned(), way.words().to_owned()),
                _ => continue,
            };
            svg.runs(&format!("shade {class}"), corner, cell, &runs, &tip);
        }
    }

    /// One arrow for each block of squares, in the square nearest its middle that has a direction.
    pub fn draw_arrows(&self, svg: &mut Svg) {
        let (squares, flip) = (&self.field.squares, dvec2(1.0, if self.chart.y_up { -1.0 } else { 1.0 }));
        let pixels = squares.side() * self.chart.zoom;
        let sparse = (squares.readings.len() as f64 / MOST_ARROWS).sqrt();
        let block = (ARROW_GAP / pixels).max(sparse).ceil() as i32;
        let mut chosen = BTreeMap::<[i32; 2], (i32, &Reading)>::new();
        for (index, reading) in (0..).zip(&squares.readings) {
            let square = ivec2(index % squares.size.x, index / squares.size.x);
            if reading.direction != Vec2::ZERO {
                let off = (square % block * 2 - IVec2::splat(block - 1)).length_squared();
                let best = chosen.entry((square / block).to_array()).or_insert((off, reading));
                *best = if off < best.0 { (off, reading) } else { *best };
            }
        }
        let length = (0.62 * pixels * f64::from(block)).min(30.0);
        for (way, class) in [(Way::Reached, "arrows"), (Way::CutOff, "arrows astray")] {
            let arrows = chosen.values().filter(|(_, reading)| reading.way == way).map(|(_, reading)| {
                let middle = DVec2::from(self.chart.at(reading.at.x.into(), reading.at.y.into()));
                [middle, reading.direction.as_dvec2() * flip * length]
            });
            svg.arrows(class, arrows);
        }
    }

    pub fn draw_targets(&self, svg: &mut Svg) {
        for [x, y] in &self.field.targets {
            svg.circle("target", self.chart.at((*x).into(), (*y).into()), 7.0, &self.field.to);
        }
    }

    /// The classes and the words that it adds to the level's key.
    pub fn key(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let ways = [Way::CutOff, Way::NoRoom, Way::BeyondReach].into_iter();
        let present = ways.filter(|way| self.field.squares.count(*way) > 0);
        [("target", "target")]
            .into_iter()
            .chain(present.filter_map(|way| Some((class_of(way)?, way.words()))))
    }

    /// Draws the scale of costs below a line of text, and gives the y at which it ends.
    pub fn draw_scale(&self, svg: &mut Svg, above: f64) -> f64 {
        const WIDTH: f64 = 640.0;
        let words = "Cost of the way to the target: its length, with slow or harmful floor counted as longer";
        svg.text("", [LEFT, above + 30.0], words);
        let width = WIDTH / self.bands as f64;
        for band in 0..self.bands {
            let corner = [LEFT + band as f64 * width, above + 38.0];
            svg.rect(&format!("key c{}", self.shade(band)), corner, [width, 14.0], "");
        }
        for edge in (0..=self.bands).step_by(self.bands.div_ceil(8)) {
            let words = mark(edge as f64 * self.step, self.step);
            svg.text("middle", [LEFT + edge as f64 * width, above + 68.0], &words);
        }
        above + 68.0
    }

    pub fn caption(&self) -> String {
        self.field.heading(|name| shortened(name, 24)) + "."
    }
}
