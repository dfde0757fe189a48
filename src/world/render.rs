//! Rows to draw, interpolated between the last two ticks.

use glam::Vec2;

use super::World;
use super::view::check_view;
use crate::base::{Result, check, math};
use crate::model::defs::TerrainKind;
use crate::model::rows::{Bounds, LayerFlags, RenderRow};
use crate::state::Look;

/// The `since_hit` of something that has never been hit.
const NEVER: f32 = 1e9;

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
        check::share("alpha", alpha)?;
        check::bits("layers", layers.bits(), LayerFlags::ALL.bits())?;
        match view {
            Some(view) => {
                check_view(self.state.scale(), &view)?;
                self.rows(alpha, layers, |row| {
                    if view.reaches(row.position, row.radius) {
                        visit(row);
                    }
                });
            }
            None => self.rows(alpha, layers, visit),
        }
        Ok(())
    }

    /// A count that no call to `render` passes.
    pub(crate) fn most_rows(&self) -> usize {
        let state = &self.state;
        state.terrain.len()
            + state.areas.len()
            + state.pickups.len()
            + state.actors.len()
            + state.projectiles.len()
    }

    #[inline(always)]
    fn rows(&self, alpha: f32, layers: LayerFlags, mut visit: impl FnMut(RenderRow)) {
        let state = &self.state;
        let (now, dt, back) = (state.now() as u32, state.dt(), 1.0 - alpha);
        let between = |previous: Vec2, position: Vec2| position + (previous - position) * back;
        let since = |look: &Look| {
            if look.was_hit == 0 { NEVER } else { (now.wrapping_sub(look.hit_at) as f32 + alpha) * dt }
        };
        let plain = RenderRow { facing: Vec2::X, health: 1.0, since_hit: NEVER, ..RenderRow::default() };

        for layer in [LayerFlags::HAZARDS, LayerFlags::PILLARS, LayerFlags::OBSTACLES]
            .into_iter()
            .filter(|layer| layers.contains(*layer))
        {
            for (terrain, looks) in state.terrain.rows.iter().zip(&state.terrain.looks) {
                let (own, since_hit) = match terrain.kind {
                    TerrainKind::HAZARD => (LayerFlags::HAZARDS, looks.phase as f32),
                    TerrainKind::PILLAR => (LayerFlags::PILLARS, since(&looks.look)),
                    _ => (LayerFlags::OBSTACLES, since(&looks.look)),
                };
                if own == layer {
                    let health =
                        if terrain.max_hp > 0.0 { (terrain.hp / terrain.max_hp) as f32 } else { 1.0 };
                    let facing =
                        if terrain.angle == 0.0 { Vec2::X } else { math::vector::unit(terrain.angle.into()) };
                    let (id, user, position, radius) =
                        (terrain.id.bits, terrain.user, terrain.shape.center, terrain.shape.reach);
                    visit(RenderRow {
                        id,
                        user,
                        position,
                        facing,
                        radius,
                        health,
                        since_hit,
                        layer,
                        ..plain
                    });
                }
            }
        }
        if layers.contains(LayerFlags::AREAS) {
            for (area, look) in state.areas.rows.iter().zip(&state.areas.looks) {
                let warning = state.ticks(state.catalog.tables.areas[area.blame.weapon].delay) as f32 + 1.0;
                let left = (area.next_pulse.saturating_sub(state.now()) as f32 + back) / warning;
                visit(RenderRow {
                    id: area.id.bits,
                    user: area.blame.weapon_user,
                    position: between(look.previous, area.position),
                    facing: area.direction,
                    radius: area.radius,
                    health: if look.was_hit == 0 { (1.0 - left).clamp(0.0, 1f32.next_down()) } else { 1.0 },
                    since_hit: since(look),
                    archetype: area.blame.weapon,
                    layer: LayerFlags::AREAS,
                    ..plain
                });
            }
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
            let actors = &state.actors;
            for (((mover, look), vitals), facing) in
                actors.rows.iter().zip(&actors.looks).zip(&actors.vitals).zip(&actors.facings)
            {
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
                });
            }
        }
        if layers.contains(LayerFlags::PROJECTILES) {
            for (shot, previous) in state.projectiles.rows.iter().zip(&state.projectiles.looks) {
                let (id, user, archetype) = (shot.id.bits, shot.blame.weapon_user, shot.blame.weapon);
                let (position, facing, radius) =
                    (between(*previous, shot.position), shot.direction, shot.radius);
                visit(RenderRow {
                    id,
                    user,
                    position,
                    facing,
                    radius,
                    archetype,
                    layer: LayerFlags::PROJECTILES,
                    ..plain
                });
            }
        }
    }
}
