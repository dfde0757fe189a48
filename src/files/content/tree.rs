//! JSON values that know their places in a file.

/// The keys by which definitions inherit.
pub(super) const EXTENDS: &str = "extends";
pub(super) const TEMPLATE: &str = "template";

/// Where a key or a value starts, which no other shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) line: u32,
    pub(super) column: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub(super) place: Place,
    pub(super) value: Json,
}

#[derive(Clone, Debug)]
pub(super) enum Json {
    Null,
    Bool(bool),
    Number(Box<str>),
    Text(Box<str>),
    List(Box<[Node]>),
    Object(Box<[Member]>),
}

#[derive(Clone, Debug)]
pub(super) struct Member {
    /// The place of the key.
    pub(super) place: Place,
    pub(super) key: Box<str>,
    pub(super) node: Node,
}

impl Member {
    /// The same key with another value.
    pub(super) fn holding(&self, node: Node) -> Self {
        Self { place: self.place, key: self.key.clone(), node }
    }

    /// Its key, as a value.
    pub(super) fn key_node(&self) -> Node {
        Node { place: self.place, value: Json::Text(self.key.clone()) }
    }
}

impl Node {
    /// The items of a list, or a value that stands for a list of itself.
    pub(super) fn one_or_many(&self) -> &[Node] {
        if let Json::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    pub(super) fn members(&self) -> &[Member] {
        if let Json::Object(members) = &self.value { members } else { &[] }
    }

    pub(super) fn items(&self) -> &[Node] {
        if let Json::List(items) = &self.value { items } else { &[] }
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Json::Text(text) = &self.value { Some(text) } else { None }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Node> {
        self.members().iter().find(|member| *member.key == *key).map(|member| &member.node)
    }

    /// An object in the same place.
    pub(super) fn with_members(&self, members: Vec<Member>) -> Self {
        Self { place: self.place, value: Json::Object(members.into()) }
    }

    /// Whether its place passes a test, or that of any key or value in it.
    pub(super) fn any_place(&self, test: &dyn Fn(Place) -> bool) -> bool {
        test(self.place)
            || self.items().iter().any(|item| item.any_place(test))
            || self.members().iter().any(|member| test(member.place) || member.node.any_place(test))
    }

    /// The member that holds a place. They must be in the file's order.
    pub(super) fn member_at(&self, place: Place) -> Option<&Member> {
        self.members()[..self.members().partition_point(|member| member.place <= place)].last()
    }

    /// The path from here to the key or value that starts at `place`. All in it must be in the file's order.
    pub(super) fn path_to(&self, place: Place) -> String {
        let items = self.items();
        if let Some(member) = self.member_at(place) {
            return joined(&clip(&member.key), &member.node.path_to(place));
        }
        match items.partition_point(|item| item.place <= place).checked_sub(1) {
            Some(index) => joined(&format!("[{index}]"), &items[index].path_to(place)),
            None => String::new(),
        }
    }
}

pub(super) fn joined(step: &str, rest: &str) -> String {
    let dot = if rest.is_empty() || rest.starts_with('[') { "" } else { "." };
    format!("{step}{dot}{rest}")
}

/// As much of the file's own text as a message repeats.
pub(super) fn clip(text: &str) -> String {
    text.char_indices().nth(64).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
