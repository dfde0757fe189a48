//! Writes SVG. Text gets in only through `escape`, so a name can never become markup.

use std::fmt::{Display, Write};

use glam::DVec2;

use crate::report::printable;

/// Text as it is written in SVG and HTML.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&#39;")
}

/// At most `most` characters of a text, so that it fits its place in a picture.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    text.chars().take(most - 1).chain(['…']).collect()
}

/// Shapes take their looks from these classes.
const STYLE: &str = "text{font:13px sans-serif;fill:#30343c}.title{font-size:20px;font-weight:bold}\
.heading{font-size:15px;font-weight:bold}.middle{text-anchor:middle}.end{text-anchor:end}\
.paper{fill:#fff}.grid{stroke:#30343c;stroke-opacity:.15}.room{fill:#f3f4f7;stroke:#30343c;stroke-width:2}\
.pillar{fill:#6b7485;stroke:#30343c}.hazard{fill:#e6782855;stroke:#c85a0a}.spawn{fill:#1f77c4}\
.won,.dealt{fill:#1f77c4}.lost,.taken{fill:#e67828}.running{fill:#a4aab5}.warning{fill:#b3261e}";

/// A picture whose coordinates are pixels from its top left.
#[derive(Default)]
pub struct Svg(String);

impl Svg {
    /// A picture with classes of its own.
    pub fn styled(style: &'static str) -> Self {
        let mut svg = Self::default();
        svg.style(style);
        svg
    }

    /// Adds classes, which win over earlier ones.
    pub fn style(&mut self, style: &'static str) {
        _ = writeln!(self.0, "<style>{style}</style>");
    }

    pub fn text(&mut self, class: &str, [x, y]: [f64; 2], text: &str) {
        self.element("text", class, &[("x", x), ("y", y)], &escape(text));
    }

    pub fn line(&mut self, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) {
        self.element("line", "grid", &[("x1", x1), ("y1", y1), ("x2", x2), ("y2", y2)], &"");
    }

    /// `tip` shows when the pointer rests on the shape.
    pub fn rect(&mut self, class: &str, [x, y]: [f64; 2], [width, height]: [f64; 2], tip: &str) {
        self.element("rect", class, &[("x", x), ("y", y), ("width", width), ("height", height)], &title(tip));
    }

    pub fn circle(&mut self, class: &str, [x, y]: [f64; 2], radius: f64, tip: &str) {
        self.element("circle", class, &[("cx", x), ("cy", y), ("r", radius)], &title(tip));
    }

    pub fn polygon(&mut self, class: &str, corners: impl Iterator<Item = [f64; 2]>, tip: &str) {
        _ = write!(self.0, "<polygon class=\"{class}\" points=\"");
        corners.for_each(|[x, y]| _ = write!(self.0, "{x:.2},{y:.2} "));
        _ = writeln!(self.0, "\">{}</polygon>", title(tip));
    }

    pub fn polyline(&mut self, class: &str, points: impl Iterator<Item = [f64; 2]>) {
        _ = write!(self.0, "<polyline class=\"{class}\" points=\"");
        points.for_each(|[x, y]| _ = write!(self.0, "{x:.1},{y:.1} "));
        _ = writeln!(self.0, "\"/>");
    }

    /// Shows only as much of what `draw` draws as is in a box.
    pub fn clipped(&mut self, [x, y]: [f64; 2], [width, height]: [f64; 2], draw: impl FnOnce(&mut Self)) {
        let size = format!("x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"");
        _ = writeln!(self.0, "<svg {size} viewBox=\"{x} {y} {width} {height}\">");
        draw(self);
        _ = writeln!(self.0, "</svg>");
    }

    /// Runs of a grid's cells as one path. A run is its column, row and length, and `cell` is the size of one.
    pub fn runs(&mut self, class: &str, [x, y]: [f64; 2], cell: [f64; 2], runs: &[[i32; 3]], tip: &str) {
        let ([across, down], mut pen) = (cell, [0, 0]);
        _ = write!(
            self.0,
            "<path class=\"{class}\" transform=\"matrix({across} 0 0 {down} {x} {y})\" d=\"M0 .5"
        );
        for [column, row, length] in runs {
            _ = write!(self.0, "m{} {}h{length}", column - pen[0], row - pen[1]);
            pen = [column + length, *row];
        }
        _ = writeln!(self.0, "\">{}</path>", title(tip));
    }

    /// Arrows as one path, if there are any. Each is its middle, and the step from its tail to its tip.
    pub fn arrows(&mut self, class: &str, arrows: impl Iterator<Item = [DVec2; 2]>) {
        let mut path = String::new();
        for [middle, step] in arrows {
            let (tail, back, aside) = (middle - step / 2.0, step * -0.32, step.perp() * 0.2);
            let moves =
                [('M', tail), ('l', step), ('m', back + aside), ('l', -back - aside), ('l', back - aside)];
            moves.iter().for_each(|(verb, to)| _ = write!(path, "{verb}{:.1} {:.1}", to.x, to.y));
        }
        if !path.is_empty() {
            _ = writeln!(self.0, "<path class=\"{class}\" d=\"{path}\"/>");
        }
    }

    fn element(&mut self, tag: &str, class: &str, numbers: &[(&str, f64)], inner: &dyn Display) {
        _ = write!(self.0, "<{tag} class=\"{class}\"");
        numbers.iter().for_each(|(name, value)| _ = write!(self.0, " {name}=\"{value:.2}\""));
        _ = writeln!(self.0, ">{inner}</{tag}>");
    }

    pub fn finish(self, name: &str, [width, height]: [f64; 2]) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\">\n{}\n<style>{STYLE}</style>\n\
             <rect class=\"paper\" width=\"100%\" height=\"100%\"/>\n{}</svg>\n",
            title(name),
            self.0
        )
    }
}

fn title(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<title>{}</title>", escape(text)) }
}

/// The least of 1, 2 or 5 times a power of ten that is no less than `least`, for the marks of an axis.
pub fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|step| *step >= least).unwrap_or(10.0 * power)
}

/// A multiple of `step`, with as many decimals as that has.
pub fn mark(value: f64, step: f64) -> String {
    format!("{:.*}", (-step.log10().floor()).max(0.0) as usize, value + 0.0)
}
