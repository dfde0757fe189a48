//! Describes the whole API in the header's order, and refuses one that leaves something unsaid.

use std::collections::BTreeSet;

use syn::{File, Item, ItemConst};

use crate::model::{Access, Api, Constant, FieldRole, Function, Role, Struct};
use crate::notes::Notes;
use crate::source::{Source, doc, is_public};
use crate::{Result, functions, numbers, types, within};

const GROUPS: [&str; 3] = ["status", "limit", "pick_mode"];
const NO_RANGE: &str = "the library reads this number, so it needs `range(...)` or `holds(...)`";

/// Everything but the defaults. The error has a line for each problem.
pub fn describe(source: &Source) -> Result<Api> {
    let (mut api, mut problems) = (Api::default(), Vec::new());
    for (section, name) in
        source.sections.iter().flat_map(|(title, all)| all.iter().map(move |it| (title, it)))
    {
        let file = source.files.get(name).ok_or(format!("the header's section {section} has no {name}"))?;
        for item in &file.items {
            let result = within(format_args!("src/{name}.rs"), add(source, &mut api, section, file, item));
            problems.extend(result.err().map(|problem| problem.to_string()));
        }
    }
    if problems.is_empty() {
        problems.extend(missing_ranges(&api));
        problems.extend(find_destructors(&mut api));
    }
    if !problems.is_empty() {
        return Err(problems.join("\n").into());
    }
    let growing: Vec<bool> = api.structs.iter().map(|it| grows(&api, it)).collect();
    api.structs.iter_mut().zip(growing).for_each(|(it, grows)| it.grows = grows);
    Ok(api)
}

fn add(source: &Source, api: &mut Api, section: &str, file: &File, item: &Item) -> Result<()> {
    match item {
        Item::Const(it) if is_public(&it.vis) => {
            let described = within(&it.ident, constant(source, api, file, it))?;
            api.constants.push(described);
        }
        Item::Fn(it) if is_public(&it.vis) && it.sig.abi.is_some() => {
            let described = within(&it.sig.ident, functions::describe(source, api, section, it))?;
            api.functions.push(described);
        }
        _ => {}
    }
    Ok(())
}

/// A constant is in the group that it names, or else in the one that its file names.
fn constant(source: &Source, api: &mut Api, file: &File, item: &ItemConst) -> Result<Constant> {
    let (mut own, mut shared) = (Notes::of(&item.attrs)?, Notes::of(&file.attrs)?);
    let inherited = shared.name("group")?.filter(|_| !own.flag("ungrouped"));
    let group = own.name("group")?.or(inherited);
    if let Some(other) = group.as_deref().filter(|group| !GROUPS.contains(group)) {
        return Err(format!("`group` takes one of {}, not `{other}`", GROUPS.join(", ")).into());
    }
    own.finish().and(shared.finish())?;
    let r#type = types::describe(source, api, &item.ty)?;
    let value = numbers::number(&r#type, numbers::evaluate(source, &item.expr)?)?;
    Ok(Constant {
        name: format!("STK_{}", item.ident),
        r#type,
        value: Some(value),
        doc: doc(&item.attrs),
        group,
    })
}

/// Every number that a call on a handle reads has a range. So has any other `u32` of a call that can fail,
/// since it may be a size that its pointer has failed to name.
fn missing_ranges(api: &Api) -> BTreeSet<String> {
    let mut problems = BTreeSet::new();
    for function in api.functions.iter().filter(|function| function.has(Role::Error)) {
        let on_handle = function.has(Role::Handle) || function.has(Role::NewHandle);
        for it in function.parameters.iter().filter(|it| it.is_read()) {
            let is_data = on_handle && matches!(it.role, Role::Value | Role::One | Role::Array);
            let is_asked = is_data || (it.role == Role::Value && it.r#type == "uint32_t");
            if is_asked && types::is_numeric(&it.r#type) && it.range.is_none() && it.holds.is_none() {
                problems
                    .insert(format!("{}: {}: {NO_RANGE}, or a pointer to name it", function.name, it.name));
            } else if is_data {
                missing_in_fields(api, &it.r#type, &mut problems);
            }
        }
    }
    problems
}

fn missing_in_fields(api: &Api, name: &str, problems: &mut BTreeSet<String>) {
    let Some(found) = api.structure(name).filter(|found| !found.id && !types::is_numeric(name)) else {
        return;
    };
    for field in found.fields.iter().filter(|field| field.role.is_none()) {
        if types::is_numeric(&field.r#type) && field.range.is_none() && field.holds.is_none() {
            problems.insert(format!("{name}: {}: {NO_RANGE}, or else `read_only`", field.name));
        }
        missing_in_fields(api, &field.r#type, problems);
    }
}

fn find_destructors(api: &mut Api) -> Vec<String> {
    let mut problems = Vec::new();
    for handle in &mut api.handles {
        let destroys = |function: &&Function| {
            function
                .parameters
                .iter()
                .any(|it| it.r#type == handle.name && it.access == Some(Access::Destroy))
        };
        match api.functions.iter().find(destroys) {
            Some(function) => handle.destroy = function.name.clone(),
            None => problems.push(format!("{}: no parameter of this type is `destroyed`", handle.name)),
        }
    }
    problems
}

/// Whether the library is always told the size of a struct, so that fields can be added at its end.
fn grows(api: &Api, it: &Struct) -> bool {
    let is_nested = api.structs.iter().flat_map(|other| &other.fields).any(|field| field.r#type == it.name);
    let has_own_size = it.fields.iter().any(|field| field.role == Some(FieldRole::Size));
    let mut uses = api.functions.iter().flat_map(|function| &function.parameters);
    !is_nested && uses.all(|by| by.r#type != it.name || by.size.is_some() || (has_own_size && by.is_read()))
}
