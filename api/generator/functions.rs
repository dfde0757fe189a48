//! Describes a function, and the role of each of its parameters.

use syn::{Expr, FnArg, ItemFn, Pat, PatType, ReturnType, Type};

use crate::model::{Access, Api, Function, Parameter, Role};
use crate::notes::{self, Notes};
use crate::source::{Source, doc};
use crate::{Result, numbers, types, within};

/// What a pointer can point at: the word, its role, the roles of the parameters that it names, and how many
/// of those it must name.
const SHAPES: [(&str, Role, &[Role], usize); 6] = [
    ("one", Role::One, &[Role::Size], 0),
    ("array", Role::Array, &[Role::Count, Role::Size], 1),
    ("list", Role::List, &[Role::Capacity, Role::Needed, Role::Size], 2),
    ("strided", Role::Strided, &[Role::Count, Role::Stride], 2),
    ("file", Role::File, &[Role::Size], 1),
    ("blob", Role::Blob, &[Role::Size], 1),
];

/// Parameters that a pointer has named, with the roles that this gives them.
type Claims = Vec<(String, Role)>;

pub fn describe(source: &Source, api: &mut Api, section: &str, item: &ItemFn) -> Result<Function> {
    let returns = match &item.sig.output {
        ReturnType::Default => "void".to_owned(),
        ReturnType::Type(_, ty) => types::describe(source, api, ty)?,
    };
    let (mut parameters, mut claims) = (Vec::new(), Claims::new());
    for input in &item.sig.inputs {
        let FnArg::Typed(declared @ PatType { pat, .. }) = input else { continue };
        let Pat::Ident(name) = &**pat else { return Err("a parameter has no name".into()) };
        let start = Parameter { name: name.ident.to_string(), ..Parameter::default() };
        parameters.push(within(&name.ident, parameter(source, api, declared, start, &mut claims))?);
    }
    for (name, role) in claims {
        let named = parameters.iter_mut().find(|parameter| parameter.name == name);
        within(&name, claim(named.ok_or(format!("it has no parameter `{name}`"))?, role))?;
    }
    if let Some(Parameter { name, .. }) =
        parameters.iter().find(|it| it.role == Role::Value && it.pointers > 0)
    {
        let shapes = SHAPES.map(|shape| shape.0).join(", ");
        return Err(format!("{name}: a pointer needs one of {shapes}").into());
    }
    let mut notes = Notes::of(&item.attrs)?;
    let (holds, varies) = (notes.holds()?, notes.flag("varies"));
    let (name, section, doc) = (item.sig.ident.to_string(), section.to_owned(), doc(&item.attrs));
    notes.finish().map(|()| Function { name, section, doc, returns, holds, varies, parameters })
}

fn parameter(
    source: &Source,
    api: &mut Api,
    declared: &PatType,
    mut made: Parameter,
    claims: &mut Claims,
) -> Result<Parameter> {
    let (mut notes, mut ty) = (Notes::of(&declared.attrs)?, &*declared.ty);
    while let Type::Ptr(pointer) = ty {
        made.access = Some(if pointer.mutability.is_some() { Access::Write } else { Access::Read });
        (made.pointers, ty) = (made.pointers + 1, &*pointer.elem);
    }
    made.r#type = types::describe(source, api, ty)?;
    let is_mutable = made.access == Some(Access::Write);
    match (&*made.r#type, made.pointers) {
        (_, 0) => {}
        ("StkError", 1) => (made.role, made.nullable) = (Role::Error, true),
        ("char", 1) if !is_mutable => made.role = Role::Text,
        (name, 2) if api.is_handle(name) => made.role = Role::NewHandle,
        (name, _) if api.is_handle(name) => {
            made.role = Role::Handle;
            if is_mutable {
                made.access = Some(if notes.flag("destroyed") { Access::Destroy } else { Access::Update });
            }
        }
        _ => {
            shape(source, &mut notes, &mut made, claims)?;
            if is_mutable && notes.flag("updated") {
                made.access = Some(Access::Update);
            }
        }
    }
    made.nullable |= made.pointers > 0 && notes.flag("nullable");
    if types::is_numeric(&made.r#type) {
        (made.holds, made.range) = (notes.holds()?, numbers::range(source, &mut notes, &made.r#type)?);
    }
    notes.finish().map(|()| made)
}

/// Takes the word that says what a pointer points at, if it has one.
fn shape(source: &Source, notes: &mut Notes, made: &mut Parameter, claims: &mut Claims) -> Result<()> {
    let found = SHAPES.iter().find_map(|shape| Some((shape, notes.take(shape.0)?)));
    let Some((&(word, role, partners, least), arguments)) = found else { return Ok(()) };
    if !(least..=partners.len()).contains(&arguments.len()) {
        return Err(format!("`{word}` names {partners:?}, or the first {least} of them").into());
    }
    made.role = role;
    for (argument, &partner) in arguments.iter().zip(partners) {
        let key = match partner {
            Role::Count if matches!(argument, Expr::Lit(_)) => {
                made.length = Some(numbers::evaluate(source, argument)? as u32);
                continue;
            }
            Role::Count => &mut made.count,
            Role::Capacity => &mut made.capacity,
            Role::Needed => &mut made.needed,
            Role::Stride => &mut made.stride,
            _ => &mut made.size,
        };
        claims.push((key.insert(notes::name(argument)?).clone(), partner));
    }
    Ok(())
}

/// Gives a parameter the role that a pointer has named it for.
fn claim(parameter: &mut Parameter, role: Role) -> Result<()> {
    let access = match role {
        Role::Needed => Some(Access::Write),
        Role::Count => parameter.access.filter(|access| *access == Access::Update),
        _ => None,
    };
    // Only a count can serve several pointers.
    let is_free = parameter.role == Role::Value || (parameter.role, role) == (Role::Count, Role::Count);
    if !is_free || parameter.r#type != "uint32_t" || parameter.access != access {
        return Err(format!("it can't be a {role:?}, by its type or because it has another role").into());
    }
    parameter.role = role;
    parameter.nullable |= role == Role::Needed;
    Ok(())
}
