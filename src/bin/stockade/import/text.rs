//! The text of a content file, with one row or one shape to a line.

use glam::{DVec2, dvec2};
use serde_json::Value;

use super::build::Built;
use super::piece::{Piece, SLACK, tidy};
use super::select::Kind;

/// How pixels become the world's units.
#[derive(Clone, Copy)]
pub struct Units {
    pub scale: f64,
    pub y_up: bool,
}

/// A key and the JSON of its value.
pub type Member = (String, String);

pub fn member(key: &str, value: impl ToString) -> Member {
    (key.to_owned(), value.to_string())
}

pub fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

/// An object with a member to a line.
pub fn object(members: &[Member]) -> String {
    block('{', members.iter().map(|(key, value)| format!("{}: {value}", quoted(key))), '}')
}

pub fn block(open: char, items: impl Iterator<Item = String>, close: char) -> String {
    let items: Vec<String> = items.map(|item| format!("\n{item}").replace('\n', "\n  ")).collect();
    format!("{open}{}\n{close}", items.join(","))
}

/// The kinds of tile that some levels use.
fn kinds(levels: &[Built]) -> impl Iterator<Item = Kind> {
    Kind::ALL.into_iter().filter(|&kind| levels.iter().any(|level| level.grid.kinds.contains(&Some(kind))))
}

pub fn tiles(levels: &[Built]) -> Vec<Member> {
    kinds(levels).map(Kind::written).map(|(name, _, keys)| member(name, format_args!("{{{keys}}}"))).collect()
}

impl Units {
    pub fn level(self, level: &Built) -> Member {
        let Built { grid, shapes, places, .. } = level;
        let bounds = grid.bounds();
        let tile_size =
            if grid.cell.x == grid.cell.y { self.length(grid.cell.x) } else { self.size(grid.cell) };
        let origin = if self.y_up { dvec2(bounds.min.x, bounds.max.y) } else { bounds.min };
        let mut members = vec![member("tile_size", tile_size), member("origin", self.point(origin))];
        members.extend(self.y_up.then(|| member("y_up", true)));
        let legend = kinds(std::slice::from_ref(level)).map(Kind::written);
        let legend: Vec<String> = legend.map(|(name, sign, _)| format!(r#""{sign}": "{name}""#)).collect();
        members.push(member("legend", format_args!("{{{}}}", legend.join(", "))));

        let sign = |kind: &Option<Kind>| kind.map_or('.', |kind| kind.written().1);
        let rows = grid.rows().map(|row| format!("\"{}\"", row.iter().map(sign).collect::<String>()));
        let shapes =
            shapes.iter().map(|(kind, piece)| format!("{{{}, {}}}", self.piece(piece), kind.written().2));
        let named = |name: &str, keys: String| format!(r#"{{"name": {}, {keys}}}"#, quoted(name));
        let markers = places.markers.iter().map(|marker| named(&marker.name, self.position(marker.position)));
        let zones = places.zones.iter().map(|(name, piece)| named(name, self.piece(piece)));
        let doors =
            places.doors.iter().map(|(name, piece)| named(name, self.piece(piece) + r#", "shut": false"#));
        let lists: [(_, Vec<_>); 5] = [
            ("rows", rows.collect()),
            ("shapes", shapes.collect()),
            ("markers", markers.collect()),
            ("zones", zones.collect()),
            ("doors", doors.collect()),
        ];
        let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
        members.extend(lists.map(|(key, items)| member(key, block('[', items.into_iter(), ']'))));
        member(&level.name, object(&members))
    }

    pub fn explorer(self, radius: f64, speed: f64) -> Member {
        let (radius, speed) = (self.length(radius), self.length(speed));
        let keys =
            format!(r#""player": true, "team": 0, "motion": "body", "radius": {radius}, "speed": {speed}"#);
        member("explorer", format_args!("{{{keys}}}"))
    }

    fn piece(self, piece: &Piece) -> String {
        let (position, keys) = match *piece {
            Piece::Circle { center, radius } => (center, format!(r#""radius": {}"#, self.length(radius))),
            Piece::Box(bounds) => (bounds.center(), self.half_size(bounds.size())),
            Piece::Polygon(ref corners) => match corners[..] {
                // Its diagonals halve each other and are equal, so it is a box that has been turned.
                [a, b, c, d]
                    if (a + c).abs_diff_eq(b + d, SLACK) && (a.distance(c) - b.distance(d)).abs() < SLACK =>
                {
                    let size = self.half_size(dvec2(a.distance(b), a.distance(d)));
                    (a.midpoint(c), format!(r#"{size}, "angle": {}"#, self.mirrored(b - a).to_angle() as f32))
                }
                _ => {
                    let offsets: Vec<String> =
                        corners.iter().map(|&at| self.point(at - corners[0])).collect();
                    (corners[0], format!(r#""corners": [{}]"#, offsets.join(", ")))
                }
            },
        };
        format!("{}, {keys}", self.position(position))
    }

    fn position(self, point: DVec2) -> String {
        format!(r#""position": {}"#, self.point(point))
    }

    fn half_size(self, size: DVec2) -> String {
        format!(r#""half_size": {}"#, self.size(size / 2.0))
    }

    fn mirrored(self, point: DVec2) -> DVec2 {
        if self.y_up { dvec2(point.x, -point.y) } else { point }
    }

    fn point(self, point: DVec2) -> String {
        self.size(self.mirrored(point))
    }

    fn size(self, size: DVec2) -> String {
        format!("[{}, {}]", self.length(size.x), self.length(size.y))
    }

    fn length(self, pixels: f64) -> String {
        ((tidy(DVec2::splat(pixels)).x * self.scale) as f32).to_string()
    }
}

/// An encounter in which the explorer stands in a level for ten seconds.
pub fn encounter(level: &str, start: &str) -> Member {
    let group = format!(r#"[{{"spawn": "explorer", "at": {}}}]"#, quoted(start));
    let keys = format!(r#""level": {}, "groups": {group}, "win": "time_up", "seconds": 10"#, quoted(level));
    member(level, format_args!("{{{keys}}}"))
}
