//! Describes structs, kinds, flags and handles, each after the types that it is made of.

use heck::ToShoutySnakeCase;
use syn::{ItemStruct, Type};

use crate::model::{Api, Enum, Field, FieldRole, Handle, Member, Struct};
use crate::notes::Notes;
use crate::source::{Choice, Declaration, Source, doc, type_name};
use crate::{Result, numbers, within};

/// The name in Rust, the name in C and the size. Each has that size, and that alignment, on every target.
const SCALARS: [(&str, &str, usize); 9] = [
    ("c_void", "void", 0),
    ("c_char", "char", 1),
    ("u8", "uint8_t", 1),
    ("i32", "int32_t", 4),
    ("u32", "uint32_t", 4),
    ("f32", "float", 4),
    ("i64", "int64_t", 8),
    ("u64", "uint64_t", 8),
    ("f64", "double", 8),
];

/// The type of the mask of a row's optional fields.
const MASK: &str = "StkFields";

/// Whether a type is a number or a vector, and so can have a range.
pub fn is_numeric(c_type: &str) -> bool {
    c_type == "StkVec2" || SCALARS[2..].iter().any(|scalar| scalar.1 == c_type)
}

/// The size and the alignment of a type that has been described.
pub fn layout(api: &Api, c_type: &str) -> (usize, usize) {
    let size = SCALARS.iter().find(|scalar| scalar.1 == c_type).map_or(size_of::<u32>(), |scalar| scalar.2);
    api.structure(c_type).map_or((size, size), |found| (found.size, found.align))
}

/// Gives a type's name in C, and describes it if this is its first use.
pub fn describe(source: &Source, api: &mut Api, ty: &Type) -> Result<String> {
    let rust = type_name(ty).ok_or("C has no such type")?;
    if let Some(scalar) = SCALARS.iter().find(|scalar| scalar.0 == rust) {
        return Ok(scalar.1.to_owned());
    }
    let name = format!("Stk{}", rust.strip_prefix("Stk").unwrap_or(&rust));
    if api.names().any(|known| known == name) {
        return Ok(name);
    }
    match source.declaration(&rust)? {
        Declaration::Handle(attributes) => {
            api.handles.push(Handle { name: name.clone(), doc: doc(&attributes), destroy: String::new() });
        }
        Declaration::Enum { attributes, flags, choices } => {
            let each = |choice: &Choice| within(&choice.name, member(source, &rust, choice));
            let members = within(&rust, choices.iter().map(each).collect())?;
            api.enums.push(Enum { name: name.clone(), doc: doc(&attributes), flags, members });
        }
        Declaration::Struct(item) => {
            let described = within(&rust, structure(source, api, &name, &item))?;
            api.structs.push(described);
        }
    }
    Ok(name)
}

/// In C, `EventKind::HIT` is `STK_EVENT_HIT`, and `EventFlags::BOSS` is `STK_EVENT_FLAG_BOSS`.
fn member(source: &Source, owner: &str, choice: &Choice) -> Result<Member> {
    let stem = owner.strip_suffix("Kind").or(owner.strip_suffix('s')).unwrap_or(owner);
    Ok(Member {
        name: format!("STK_{}_{}", stem.to_shouty_snake_case(), choice.name),
        short: choice.name.to_string(),
        value: numbers::evaluate(source, &choice.value)? as u32,
        doc: doc(&choice.attributes),
    })
}

fn structure(source: &Source, api: &mut Api, name: &str, item: &ItemStruct) -> Result<Struct> {
    let mut made = Struct { name: name.to_owned(), doc: doc(&item.attrs), align: 1, ..Struct::default() };
    let has_mask =
        item.fields.iter().any(|field| type_name(&field.ty).as_deref() == MASK.strip_prefix("Stk"));
    // A field of type `()` only makes Rust's struct literals end with `..`.
    for declared in item.fields.iter().filter(|field| !matches!(field.ty, Type::Tuple(_))) {
        let name = declared.ident.as_ref().ok_or("a field has no name")?.to_string();
        let start = Field { name: name.clone(), offset: made.size, ..Field::default() };
        let field = within(&name, field(source, api, declared, start, has_mask))?;
        let (size, align) = layout(api, &field.r#type);
        if !made.size.is_multiple_of(align) {
            return Err(format!("there is padding before `{name}`, which differs between targets").into());
        }
        made.size += size * field.length.unwrap_or(1);
        made.align = made.align.max(align);
        made.fields.push(field);
    }
    if !made.size.is_multiple_of(made.align) {
        return Err("there is padding at its end, which differs between targets".into());
    }
    made.id = matches!(&made.fields[..], [only] if only.name == "bits");
    Ok(made)
}

fn field(
    source: &Source,
    api: &mut Api,
    from: &syn::Field,
    mut field: Field,
    has_mask: bool,
) -> Result<Field> {
    let mut notes = Notes::of(&from.attrs)?;
    let (element, length) = match &from.ty {
        Type::Array(array) => (&*array.elem, Some(numbers::evaluate(source, &array.len)? as usize)),
        other => (other, None),
    };
    (field.r#type, field.length, field.doc) = (describe(source, api, element)?, length, doc(&from.attrs));
    field.role = match (&*field.name, &*field.r#type) {
        ("size", "uint32_t") if field.offset == 0 => Some(FieldRole::Size),
        ("reserved", _) => Some(FieldRole::Reserved),
        (_, MASK) => Some(FieldRole::Mask),
        _ => notes.flag("read_only").then_some(FieldRole::ReadOnly),
    };
    field.required = notes.flag("required");
    if api.structure(&field.r#type).is_some_and(|found| found.id) {
        field.nullable = notes.flag("nullable");
        if field.nullable == field.required {
            return Err("an id is either `nullable` or `required`".into());
        }
    }
    if is_numeric(&field.r#type) {
        (field.holds, field.range) = (notes.holds()?, numbers::range(source, &mut notes, &field.r#type)?);
    }
    if has_mask && field.role.is_none() {
        field.mask = mask_bit(source, &mut notes)?;
    }
    notes.finish().map(|()| field)
}

fn mask_bit(source: &Source, notes: &mut Notes) -> Result<Option<String>> {
    let Some(bit) = notes.name("mask")? else {
        let missing = "its row has a mask, so it needs `mask(BIT)` or `unmasked`";
        return if notes.flag("unmasked") { Ok(None) } else { Err(missing.into()) };
    };
    let owner = &MASK["Stk".len()..];
    let Declaration::Enum { choices, .. } = source.declaration(owner)? else {
        return Err(format!("`{owner}` is no set of flags").into());
    };
    let choice =
        choices.iter().find(|choice| choice.name == bit).ok_or(format!("`{owner}` has no `{bit}`"))?;
    Ok(Some(member(source, owner, choice)?.name))
}
