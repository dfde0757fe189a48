//! The six patterns that every world starts with, in the same form as a host's own.

use glam::vec2;
use once_cell::sync::Lazy;

use super::patterns::{LayoutKind, Pattern, PatternPart};
use super::terrain::TerrainKind;

static PATTERNS: Lazy<[(&str, Vec<PatternPart>); 6]> = Lazy::new(|| {
    let ring = |kind: TerrainKind, count: u32, distance: f32| PatternPart {
        layout: LayoutKind::RING,
        count,
        distance,
        ..PatternPart::new(kind, 1.0)
    };
    let row = |count: u32, first: f32, last: f32, across: f32| PatternPart {
        layout: LayoutKind::ROW,
        count,
        from: vec2(first, across),
        to: vec2(last, across),
        ..PatternPart::new(TerrainKind::PILLAR, 1.0)
    };
    [
        ("open", vec![]),
        ("pillar_ring", vec![ring(TerrainKind::PILLAR, 6, 0.65)]),
        ("pillar_cross", vec![ring(TerrainKind::PILLAR, 4, 0.55)]),
        ("hazard_pads", vec![ring(TerrainKind::HAZARD, 4, 0.5)]),
        ("corridor", vec![row(4, -0.6, 0.6, -0.55), row(4, -0.6, 0.6, 0.55)]),
        ("gauntlet", vec![row(3, -0.625, 0.375, -0.35), row(3, -0.375, 0.625, 0.35)]),
    ]
});

pub(crate) fn patterns(length_scale: f32) -> impl Iterator<Item = (&'static str, Pattern)> {
    let scaled = move |part: &PatternPart| PatternPart { radius: part.radius * length_scale, ..*part };
    PATTERNS.iter().map(move |(name, parts)| {
        (*name, Pattern { parts: parts.iter().map(scaled).collect(), _non_exhaustive: () })
    })
}
