//! What `api.json` holds. `api/README.md` explains each key.

use serde::Serialize;
use serde_json::Number;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares structs whose keys are left out of the JSON, after the `;`, while they are false or empty.
macro_rules! records {
    ($($name:ident { $($always:ident: $a:ty),* ; $($optional:ident: $o:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, Serialize)]
        pub struct $name {
            $(pub $always: $a,)*
            $(#[serde(skip_serializing_if = "is_default")] pub $optional: $o,)*
        }
    )*};
}

records! {
    Api {
        abi_version: u32, constants: Vec<Constant>, enums: Vec<Enum>, handles: Vec<Handle>,
        structs: Vec<Struct>, functions: Vec<Function>;
    }
    Constant { name: String, r#type: String, value: Option<Number>, doc: String; group: Option<String> }
    Enum { name: String, doc: String, flags: bool, members: Vec<Member>; }
    Member { name: String, short: String, value: u32, doc: String; }
    Handle { name: String, doc: String, destroy: String; }
    Struct {
        name: String, doc: String, size: usize, align: usize;
        id: bool, grows: bool, init: Option<String>, fields: Vec<Field>,
    }
    Field {
        name: String, r#type: String, offset: usize;
        length: Option<usize>, role: Option<FieldRole>, mask: Option<String>, nullable: bool, required: bool,
        holds: Option<String>, range: Option<Range>, default: Option<Initial>, doc: String,
    }
    Range { ; min: Option<Number>, max: Option<Number>, scaled: bool, also: Option<Number>, narrowed: bool }
    Initial { value: serde_json::Value; scaled: bool, by_kind: serde_json::Map<String, serde_json::Value> }
    Function {
        name: String, section: String, doc: String, returns: String, parameters: Vec<Parameter>;
        holds: Option<String>, varies: bool,
    }
    Parameter {
        name: String, r#type: String, role: Role;
        pointers: u8, access: Option<Access>, nullable: bool, length: Option<u32>, count: Option<String>,
        capacity: Option<String>, needed: Option<String>, size: Option<String>, stride: Option<String>,
        holds: Option<String>, range: Option<Range>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FieldRole {
    Size,
    Reserved,
    Mask,
    ReadOnly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Value,
    Handle,
    NewHandle,
    Error,
    Text,
    One,
    Array,
    List,
    Strided,
    File,
    Blob,
    Count,
    Capacity,
    Needed,
    Size,
    Stride,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    Read,
    Write,
    Update,
    Destroy,
}

impl Api {
    pub fn structure(&self, name: &str) -> Option<&Struct> {
        self.structs.iter().find(|found| found.name == name)
    }

    pub fn is_handle(&self, name: &str) -> bool {
        self.handles.iter().any(|found| found.name == name)
    }

    /// The names of everything that the header declares.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        (self.constants.iter().map(|it| &it.name))
            .chain(self.enums.iter().map(|it| &it.name))
            .chain(self.enums.iter().flat_map(|it| &it.members).map(|it| &it.name))
            .chain(self.handles.iter().map(|it| &it.name))
            .chain(self.structs.iter().map(|it| &it.name))
            .chain(self.functions.iter().map(|it| &it.name))
            .map(String::as_str)
    }
}

impl Function {
    pub fn has(&self, role: Role) -> bool {
        self.parameters.iter().any(|parameter| parameter.role == role)
    }
}

impl Parameter {
    pub fn is_read(&self) -> bool {
        self.access != Some(Access::Write)
    }
}
