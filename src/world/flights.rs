//! The host's calls on projectiles in flight.

use super::World;
use crate::base::id::Id;
use crate::base::math::vector::{heading, lesser};
use crate::base::{DefId, DefKind, Result, check};
use crate::model::command::Command;
use crate::model::defs::Fields;
use crate::model::rows::{Batch, CauseKind, ProjectileFilter, ProjectileState, Shot};
use crate::rules::combat::impacts;
use crate::state::{Action, Projectile, State};

impl World {
    /// The projectiles that a filter matches.
    pub fn list_projectiles(
        &self,
        filter: &ProjectileFilter,
    ) -> Result<impl Iterator<Item = ProjectileState> + Clone + use<'_>> {
        let (state, filter) = (&self.state, *filter);
        check_filter(state, &filter)?;
        Ok(state
            .projectiles
            .rows
            .iter()
            .filter(move |shot| matches(&filter, shot))
            .map(|shot| read(state, shot)))
    }

    /// Writes the fields that each row names. Their scripts go on from there.
    pub fn change_projectiles(&mut self, rows: &[ProjectileState]) -> Result<Batch> {
        self.apply(&Command::ChangeProjectiles(rows.into()))
    }

    /// Ends the projectiles that a filter matches, each with an event, and says how many. Each leaves `pickup`, which
    /// may be a pool or null.
    pub fn clear_projectiles(&mut self, filter: &ProjectileFilter, pickup: DefId) -> Result<u32> {
        Ok(self.apply(&Command::ClearProjectiles(*filter, pickup))?.applied)
    }
}

fn check_filter(state: &State, filter: &ProjectileFilter) -> Result<()> {
    filter.source.check_optional("source")?;
    state.scale().point("center", filter.center)?;
    state.scale().length("radius", filter.radius)?;
    state.catalog.check_optional("archetype", filter.archetype, &[DefKind::PROJECTILE])?;
    check::reserved(filter.reserved)
}

fn matches(filter: &ProjectileFilter, shot: &Projectile) -> bool {
    let reach = filter.radius + shot.radius;
    (filter.teams == 0 || filter.teams >> shot.team & 1 != 0)
        && (filter.source.is_null() || filter.source == shot.blame.source)
        && (filter.archetype.is_null() || filter.archetype == shot.blame.weapon)
        && (filter.radius == 0.0 || shot.position.distance_squared(filter.center) < reach * reach)
}

fn read(state: &State, shot: &Projectile) -> ProjectileState {
    let Projectile { id, blame, position, radius, damage, pierce, ends_at, .. } = *shot;
    ProjectileState {
        id,
        user: blame.weapon_user,
        source: blame.source,
        position,
        velocity: shot.direction * shot.speed,
        archetype: blame.weapon,
        team: shot.team.into(),
        radius,
        damage,
        pierce,
        lifetime: if ends_at == u64::MAX {
            0.0
        } else {
            state.seconds(ends_at.saturating_sub(state.now()).max(1)) as f32
        },
        ..ProjectileState::default()
    }
}

pub(super) fn change(state: &mut State, rows: &[ProjectileState]) -> Result<Batch> {
    let scale = state.scale();
    check::rows(
        rows,
        |&ProjectileState {
             id,
             fields,
             position,
             velocity,
             team,
             radius,
             damage,
             lifetime,
             reserved,
             ..
         }| {
            let own = Fields::USER | Fields::POSITION | Fields::VELOCITY | Fields::TEAM;
            id.check("id")?;
            check::bits("fields", fields.bits(), (own | (Fields::OVERRIDES - Fields::SPEED)).bits())?;
            scale.point("position", fields.pick(Fields::POSITION, position, Default::default()))?;
            scale.velocity("velocity", fields.pick(Fields::VELOCITY, velocity, Default::default()))?;
            check::team("team", fields.pick(Fields::TEAM, team, 0))?;
            Shot { fields, radius, damage, lifetime, ..Shot::default() }.check_overrides(scale)?;
            check::reserved(reserved)
        },
    )?;
    let mut applied = 0;
    for change in rows {
        let Some(row) = state.projectiles.find(change.id) else { continue };
        let mut shot = state.projectiles.rows[row];
        for field in change.fields.each() {
            match field {
                Fields::USER => shot.blame.weapon_user = change.user,
                Fields::POSITION => {
                    (shot.position, state.projectiles.looks[row]) = (change.position, change.position)
                }
                Fields::VELOCITY => {
                    shot.direction = heading(change.velocity).unwrap_or(shot.direction);
                    shot.speed = lesser(change.velocity.length(), scale.max_speed());
                }
                Fields::TEAM => shot.team = change.team as u16,
                Fields::RADIUS => shot.radius = change.radius,
                Fields::DAMAGE => shot.damage = change.damage,
                Fields::PIERCE => shot.pierce = change.pierce,
                _ => shot.ends_at = state.deadline(change.lifetime),
            }
        }
        state.projectiles.rows[row] = shot;
        applied += 1;
    }
    Ok(Batch::tally(applied, rows.len()))
}

pub(super) fn clear(state: &mut State, filter: &ProjectileFilter, pickup: DefId) -> Result<u32> {
    check_filter(state, filter)?;
    if !pickup.is_null() {
        state.catalog.check_choice("pickup", pickup, DefKind::PICKUP)?;
    }
    let before = state.projectiles.len();
    for row in (0..before).rev() {
        if matches(filter, &state.projectiles.rows[row]) {
            if !pickup.is_null() {
                state.actions.push(Action::Drop(pickup, state.projectiles.rows[row].position, 1.0));
            }
            impacts::cancel(state, row, CauseKind::NONE);
        }
    }
    Ok((before - state.projectiles.len()) as u32)
}
