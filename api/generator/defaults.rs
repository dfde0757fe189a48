//! Reads the defaults of definitions from the functions that fill them.

use std::ptr::null_mut;

use bytemuck::{Pod, pod_read_unaligned};
use serde_json::Value;
use stockade::ffi::*;
use stockade::{TerrainKind, WorldDef};

use crate::model::{Api, Field, FieldRole, Initial, Role};
use crate::{Result, numbers, types, within};

/// A power of two, so that what it multiplies stays exact.
const SCALE: f32 = 4.0;

/// A function that fills a struct with its defaults, and the bytes that it gives for a world.
struct Init {
    function: &'static str,
    /// The kind that it was asked for, if this is not its first entry.
    kind: Option<&'static str>,
    bytes: fn(*const StkWorld) -> Vec<u8>,
}

macro_rules! init {
    ($function:ident) => {
        init!($function, None, |world| world)
    };
    ($function:ident, $kind:expr, |$world:pat_param| $($argument:expr),*) => {
        Init {
            function: stringify!($function),
            kind: $kind,
            // SAFETY: the world is alive, and `out` has `size` bytes.
            bytes: |$world| filled(|out, size| unsafe { $function($($argument,)* out, size, null_mut()) }),
        }
    };
}

const INITS: &[Init] = &[
    init!(stk_world_def_init, None, |_|),
    init!(stk_world_rules),
    init!(stk_actor_def_init),
    init!(stk_projectile_def_init),
    init!(stk_area_def_init),
    init!(stk_pickup_def_init),
    init!(stk_effect_def_init),
    init!(stk_emitter_def_init),
    init!(stk_wave_def_init),
    init!(stk_encounter_def_init),
    init!(stk_tile_def_init),
    init!(stk_place_def_init),
    init!(stk_level_def_init),
    init!(stk_arena_def_init),
    init!(stk_closing_room_def_init),
    init!(stk_pattern_part_init, None, |world| world, TerrainKind::PILLAR),
    init!(stk_pattern_part_init, Some("STK_TERRAIN_HAZARD"), |world| world, TerrainKind::HAZARD),
];

fn filled<T: Pod>(fill: impl FnOnce(*mut T, u32) -> i32) -> Vec<u8> {
    let mut out = T::zeroed();
    assert_eq!(fill(&mut out, size_of::<T>() as u32), OK);
    bytemuck::bytes_of(&out).to_vec()
}

fn at_scale(init: &Init, length_scale: f32) -> Vec<u8> {
    let (def, mut world) = (WorldDef { length_scale, ..WorldDef::default() }, null_mut());
    // SAFETY: both pointers are to locals.
    assert_eq!(unsafe { stk_world_create(&def, &mut world, null_mut()) }, OK);
    let bytes = (init.bytes)(world);
    // SAFETY: the world was made above, and is not used again.
    assert_eq!(unsafe { stk_world_destroy(world, null_mut()) }, OK);
    bytes
}

pub fn add(api: &mut Api) -> Result<()> {
    for init in INITS {
        within(init.function, add_from(api, init))?;
    }
    require_inits(api)
}

/// A struct that begins with its size can only be filled by the library.
pub fn require_inits(api: &Api) -> Result<()> {
    match api.structs.iter().find(|it| it.init.is_none() && it.fields[0].role == Some(FieldRole::Size)) {
        Some(it) => Err(format!("{}: add its init function to INITS in {}", it.name, file!()).into()),
        None => Ok(()),
    }
}

fn add_from(api: &mut Api, init: &Init) -> Result<()> {
    let function = api.functions.iter().find(|it| it.name == init.function).ok_or("it is not exported")?;
    let out = function.parameters.iter().find(|it| it.role == Role::One).ok_or("it fills no struct")?;
    let at = api.structs.iter().position(|it| it.name == out.r#type).ok_or("it fills no struct")?;
    let (plain, large) = (at_scale(init, 1.0), at_scale(init, SCALE));
    let mut fields = api.structs[at].fields.clone();
    for field in fields.iter_mut().filter(|field| field.role.is_none() && !field.required) {
        let (value, other) = (read(api, field, &plain, 1.0)?, read(api, field, &large, 1.0)?);
        let scaled = value != other;
        if scaled && read(api, field, &plain, SCALE)? != other {
            return Err(format!("the default of `{}` is not in proportion to the scale", field.name).into());
        }
        match (init.kind, &mut field.default) {
            (Some(kind), Some(first)) if first.value != value => _ = first.by_kind.insert(kind.into(), value),
            (Some(_), _) => {}
            (None, default) => *default = Some(Initial { value, scaled, ..Initial::default() }),
        }
    }
    (api.structs[at].fields, api.structs[at].init) = (fields, Some(init.function.to_owned()));
    Ok(())
}

/// A field of the struct that `bytes` holds, with its real numbers multiplied by `scale`.
fn read(api: &Api, field: &Field, bytes: &[u8], scale: f32) -> Result<Value> {
    let (c_type, size) = (&field.r#type, types::layout(api, &field.r#type).0);
    let element = |index: usize| -> Result<Value> {
        let bytes = &bytes[field.offset + index * size..][..size];
        Ok(match (api.structure(c_type), &**c_type) {
            (Some(id), _) if id.id => read(api, &id.fields[0], bytes, scale)?,
            (Some(inner), _) => {
                let each = |field: &Field| Ok((field.name.clone(), read(api, field, bytes, scale)?));
                inner.fields.iter().filter(|field| field.role.is_none()).map(each).collect::<Result<_>>()?
            }
            (_, "float") => {
                numbers::number(c_type, (pod_read_unaligned::<f32>(bytes) * scale).into())?.into()
            }
            (_, "double") => (pod_read_unaligned::<f64>(bytes) * f64::from(scale)).into(),
            (_, "int32_t") => pod_read_unaligned::<i32>(bytes).into(),
            (_, "int64_t") => pod_read_unaligned::<i64>(bytes).into(),
            (_, "uint64_t") => pod_read_unaligned::<u64>(bytes).into(),
            (_, "uint8_t" | "char") => bytes[0].into(),
            _ => pod_read_unaligned::<u32>(bytes).into(),
        })
    };
    field.length.map_or_else(|| element(0), |length| (0..length).map(element).collect())
}
