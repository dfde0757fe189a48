//! Rows to draw, interpolated between the last two ticks.

use glam::Vec2;

use super::World;
use super::view::check_view;
use crate::base::{Result, check, math};
use crate::model::defs::{ActorFlags, TerrainKind};
use crate::model::rows::{Bounds, LayerFlags, RenderRow};
use crate::state::course::Course;
use crate::state::{Look, State, TerrainLook};

/// With no more terrain than this, a view is tried against each.
const FEW: usize = 128;
/// The layers of terrain in their order, each with its kinds.
const TERRAIN: [(LayerFlags, &[TerrainKind]); 3] = [
    (LayerFlags::HAZARDS, &[TerrainKind::HAZARD]),
    (LayerFlags::PILLARS, &[TerrainKind::PILLAR]),
    (
        LayerFlags::OBSTACLES,
        &[TerrainKind::PROP, TerrainKind::PIECE, TerrainKind::FLOATER, TerrainKind::DOOR],
    ),
];

#[inline(always)]
fn since_hit(look: &Look, now: u32, alpha: f32, dt: f32) -> f32 {
    if look.was_hit == 0 { Look::NEVER } else { (now.wrapping_sub(look.hit_at) as f32 + alpha) * dt }
}

#[inline(always)]
fn plain() -> RenderRow {
    RenderRow { facing: Vec2::X, health: 1.0, since_hit: Look::NEVER, ..RenderRow::default() }
}

#[inline(always)]
fn terrain_row(state: &State, row: usize, layer: LayerFlags, alpha: f32) -> RenderRow {
    let (terrain, TerrainLook { phase, look }) = (&state.terrain.rows[row], state.terrain.looks[row]);
    RenderRow {
        id: terrain.id.bits,
        user: terrain.user,
        position: terrain.shape.center,
        facing: if terrain.angle == 0.0 { Vec2::X } else { math::vector::unit(terrain.angle.into()) },
        radius: terrain.shape.reach,
        health: if terrain.max_hp > 0.0 {
            (terrain.hp / terrain.max_hp) as f32
        } else {
            terrain.stands().into()
        },
        since_hit: match layer {
            LayerFlags::HAZARDS => phase as f32,
            _ => since_hit(&look, state.now() as u32, alpha, state.dt()),
        },
        archetype: terrain.place,
        layer,
        ..plain()
    }
}

impl World {
    /// Visits a row for each thing in some layers, and within `view` if there is one. `alpha` runs from
    /// 0, the tick before last, to 1, the last.
    #[inline]
    pub fn render(
        &self,
        alpha: f32,
        layers: LayerFlags,
        view: Option<Bounds>,
        mut visit: impl FnMut(RenderRow),
    ) -> Result<()> {
        self.render_terrain(alpha, layers, view, &mut visit)?;
        self.render_the_rest(alpha, layers, view, visit);
        Ok(())
    }

    /// The first part of `render`, which checks the arguments.
    pub(crate) fn render_terrain(
        &self,
        alpha: f32,
        layers: LayerFlags,
        view: Option<Bounds>,
        visit: &mut dyn FnMut(RenderRow),
    ) -> Result<()> {
        check::share("alpha", alpha)?;
        check::bits("layers", layers.bits(), LayerFlags::ALL.bits())?;
        view.map_or(Ok(()), |view| check_view(self.state.scale(), &view))?;
        self.terrain_rows(alpha, layers, view.as_ref(), &mut |row| {
            if view.is_none_or(|view| view.reaches(row.position, row.radius)) {
                visit(row);
            }
        });
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn render_the_rest(
        &self,
        alpha: f32,
        layers: LayerFlags,
        view: Option<Bounds>,
        mut visit: impl FnMut(RenderRow),
    ) {
        match view {
            Some(view) => self.rows(
                alpha,
                layers,
                #[inline(always)]
                |row| {
                    if view.reaches(row.position, row.radius) {
                        visit(row);
                    }
                },
            ),
            None => self.rows(alpha, layers, visit),
        }
    }

    /// A count that no call to `render` passes.
    pub(crate) fn most_rows(&self, layers: LayerFlags, view: Option<Bounds>) -> usize {
        let state = &self.state;
        let view = view.filter(|view| check_view(state.scale(), view).is_ok());
        self.with_drawn(layers, view.as_ref(), |rows| rows.map_or(state.terrain.len(), <[u32]>::len))
            + state.areas.len()
            + state.afterglow.len()
            + state.pickups.len()
            + state.actors.len()
            + state.projectiles.len()
    }

    /// Lends at least the rows of the terrain that is drawn in some layers and a view, or `None` for all rows.
    fn with_drawn<R>(
        &self,
        layers: LayerFlags,
        view: Option<&Bounds>,
        body: impl FnOnce(Option<&[u32]>) -> R,
    ) -> R {
        if !TERRAIN.iter().any(|(layer, _)| layers.contains(*layer)) {
            return body(Some(&[]));
        }
        let Some(view) = view.filter(|_| self.state.terrain.len() > FEW) else { return body(None) };
        self.spares.in_view.lend(|rows| {
            self.lookup(0).terrain.drawn_in(view, rows);
            body(Some(rows))
        })
    }

    fn terrain_rows(
        &self,
        alpha: f32,
        layers: LayerFlags,
        view: Option<&Bounds>,
        visit: &mut dyn FnMut(RenderRow),
    ) {
        let state = &self.state;
        self.with_drawn(layers, view, |listed| {
            for (layer, kinds) in TERRAIN.into_iter().filter(|(layer, _)| layers.contains(*layer)) {
                let draw = |row: usize| visit(terrain_row(state, row, layer, alpha));
                let is_in = |row: &usize| kinds.contains(&state.terrain.rows[*row].kind);
                match listed {
                    Some(rows) => rows.iter().map(|row| *row as usize).filter(is_in).for_each(draw),
                    None => state.terrain.rows_of(kinds).for_each(draw),
                }
            }
        });
    }

    #[inline(always)]
    fn rows(&self, alpha: f32, layers: LayerFlags, mut visit: impl FnMut(RenderRow)) {
        let state = &self.state;
        let (now, dt, back) = (state.now() as u32, state.dt(), 1.0 - alpha);
        let between = |previous: Vec2, position: Vec2| position + (previous - position) * back;
        let (since, plain) = (|look: &Look| since_hit(look, now, alpha, dt), plain());

        if layers.contains(LayerFlags::AREAS) {
            for (row, (area, look)) in state.areas.rows.iter().zip(&state.areas.looks).enumerate() {
                let warning = state.ticks(state.catalog.tables.areas[area.blame.weapon].delay) as f32 + 1.0;
                let left = (area.next_pulse.saturating_sub(state.now()) as f32 + back) / warning;
                let warned = if look.was_hit == 0 { (1.0 - left).clamp(0.0, 1f32.next_down()) } else { 1.0 };
                visit(area.drawn(
                    between(look.previous, area.position),
                    state.area_width(row),
                    warned,
                    since(look),
                ));
            }
            state.afterglow.iter().for_each(|row| visit(*row));
        }
        if layers.contains(LayerFlags::PICKUPS) {
            for (pickup, previous) in state.pickups.rows.iter().zip(&state.pickups.looks) {
                let (id, user, archetype) = (pickup.id.bits, pickup.user, pickup.archetype);
                let (position, radius) =
                    (between(*previous, pickup.position), state.catalog.tables.pickups[archetype].radius);
                visit(RenderRow {
                    id,
                    user,
                    position,
                    radius,
                    archetype,
                    layer: LayerFlags::PICKUPS,
                    ..plain
                });
            }
        }
        if layers.contains(LayerFlags::ACTORS) {
            let (actors, mut minds) = (&state.actors, state.actors.extras.iter());
            for (((mover, look), vitals), facing) in
                actors.rows.iter().zip(&actors.looks).zip(&actors.vitals).zip(&actors.facings)
            {
                let more = || {
                    if mover.is(ActorFlags::STUNNED | ActorFlags::ASLEEP | ActorFlags::DEAD) {
                        0.0
                    } else {
                        alpha
                    }
                };
                let (state, progress) =
                    minds.next().map_or(Default::default(), |mind| (mind.state, mind.progress(more(), dt)));
                visit(RenderRow {
                    id: mover.id.bits,
                    user: vitals.user,
                    position: between(look.previous, mover.position),
                    facing: *facing,
                    radius: mover.radius,
                    health: (vitals.hp / vitals.max_hp) as f32,
                    since_hit: since(look),
                    archetype: vitals.archetype,
                    layer: LayerFlags::ACTORS,
                    flags: mover.flags,
                    state,
                    progress,
                });
            }
        }
        if layers.contains(LayerFlags::PROJECTILES) {
            let mut courses = state.projectiles.extras.iter();
            for (shot, previous) in state.projectiles.rows.iter().zip(&state.projectiles.looks) {
                let (id, user, archetype) = (shot.id.bits, shot.blame.weapon_user, shot.blame.weapon);
                let (position, facing, radius) =
                    (between(*previous, shot.position), shot.direction, shot.radius);
                // The range spares most a look at their course.
                let lands = |course: &&Course| shot.range < f32::MAX && course.span > 0.0;
                visit(RenderRow {
                    id,
                    user,
                    position,
                    facing,
                    radius,
                    archetype,
                    layer: LayerFlags::PROJECTILES,
                    progress: courses.next().filter(lands).map_or(0.0, |course| {
                        (1.0 - (shot.range + previous.distance(shot.position) * back) / course.span)
                            .clamp(0.0, 1.0)
                    }),
                    ..plain
                });
            }
        }
    }
}
