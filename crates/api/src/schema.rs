//! The fields of the kinds that matter to scheduling, as each release defines them.
//!
//! `tools/schema` generates `types.txt`: a line for each struct, then an indented line for each of its fields, with
//! the name, the type and any flags. Structs and fields are sorted by name. A line that only some releases have says
//! `since=35` or `until=35`, and a field that changed has a line for each of its forms, oldest first.
//! `scheduler_types.txt` has the same form, is written by hand, and describes a KubeSchedulerConfiguration.

mod descriptions;

use std::sync::OnceLock;

use crate::{Kind, Release};

type Struct = (&'static str, Vec<Field>);

/// The position of the table that has the fields of every release, each in its newest form.
const EVERY_RELEASE: u8 = Release::COUNT as u8;

/// The structs of the release at a position, sorted by name.
fn structs(table: u8) -> &'static [Struct] {
    static TABLES: [OnceLock<Vec<Struct>>; Release::COUNT + 1] = [const { OnceLock::new() }; _];
    TABLES[usize::from(table)].get_or_init(|| read_structs(table))
}

fn read_structs(table: u8) -> Vec<Struct> {
    let minor = Release::all().nth(table.into()).map(Release::number);
    let mut structs: Vec<Struct> = Vec::new();
    let mut current = 0;
    for line in include_str!("schema/types.txt").lines().chain(include_str!("schema/scheduler_types.txt").lines()) {
        match (line.strip_prefix(' '), structs.get_mut(current)) {
            (Some(line), Some((owner, fields))) => {
                let bound = |prefix: &str| line.split(' ').find_map(|word| word.strip_prefix(prefix)?.parse().ok());
                let minors = bound("since=").unwrap_or(0)..=bound("until=").unwrap_or(u8::MAX);
                if minor.is_none_or(|minor| minors.contains(&minor)) {
                    let field = Field::parse(owner, line, table);
                    fields.pop_if(|older| older.name == field.name);
                    fields.push(field);
                }
            }
            _ => {
                current = structs.partition_point(|(name, _)| *name < line);
                structs.insert(current, (line, Vec::new()));
            }
        }
    }
    let names: Vec<&str> = structs.iter().map(|(name, _)| *name).collect();
    for field in structs.iter_mut().flat_map(|(_, fields)| fields) {
        let innermost = field.value_type.name.rsplit(']').next().unwrap_or_default();
        field.value_type.position = names.binary_search(&innermost).ok().map(|position| position as u16);
    }
    structs
}

/// The type of a field or an object, in one release or in all of them.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Type {
    name: &'static str,
    table: u8,
    /// Where the struct in it is, which is the same in every table. If this is known, it saves a search by name.
    position: Option<u16>,
}

impl PartialEq for Type {
    fn eq(&self, other: &Type) -> bool {
        (self.name, self.table) == (other.name, other.table)
    }
}

/// What a [`Type`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Text.
    String,
    /// `true` or `false`.
    Bool,
    /// A whole number of 32 bits.
    Int32,
    /// A whole number of 64 bits.
    Int64,
    /// An amount such as `500m`.
    Quantity,
    /// A whole number, or text such as `25%`.
    IntOrString,
    /// An RFC 3339 time.
    Time,
    /// Bytes, written in base64.
    Bytes,
    /// Any JSON.
    Any,
    /// A list of this type.
    List(Type),
    /// A map from any strings to this type.
    Map(Type),
    /// Named fields, sorted by name.
    Struct(&'static [Field]),
}

/// A field of a struct.
#[derive(Debug, PartialEq, Eq)]
pub struct Field {
    /// The name of the struct, such as `PodSpec`.
    pub owner: &'static str,
    /// The name in JSON, such as `nodeSelector`.
    pub name: &'static str,
    /// What it holds.
    pub value_type: Type,
    /// Whether the API documents it as required.
    pub required: bool,
    /// Whether the server writes it even when it was not given, as `resources: {}`.
    pub always_written: bool,
    /// Whether the server keeps `0`, `false` or `""` apart from no value at all.
    pub keeps_zero: bool,
    /// The field by which a strategic merge patch pairs the items of this list.
    pub merge_key: Option<&'static str>,
    patch_strategies: &'static str,
    enum_values: &'static str,
}

/// The type of a whole object, for the kinds that have a schema. It has the fields of every release.
pub fn root(kind: &Kind) -> Option<Type> {
    static ROOTS: OnceLock<Vec<Option<Type>>> = OnceLock::new();
    // A custom kind may share its name with a built-in kind or struct.
    match Kind::builtins().iter().position(|builtin| builtin == kind) {
        Some(index) => ROOTS.get_or_init(|| Kind::builtins().iter().map(|kind| named(&kind.name)).collect())[index],
        None => named(&kind.name).filter(|_| *kind == Kind::SCHEDULER_CONFIGURATION),
    }
}

/// The type of a whole object, with only the fields that a release has.
pub fn root_in(kind: &Kind, release: Release) -> Option<Type> {
    root(kind).map(|root| root.in_release(release))
}

/// The type of a scheduler plugin's `args`, if it takes any.
pub fn plugin_arguments(plugin: &str) -> Option<Type> {
    named(&format!("{plugin}Args"))
}

/// The field at a path such as `spec.tolerations[0].key`. Indexes may be left out.
pub fn lookup(kind: &Kind, path: &str) -> Option<&'static Field> {
    let mut holder = root(kind)?;
    let mut found = None;
    for step in path.split('.') {
        let field = holder.element().field(step.split('[').next()?)?;
        (holder, found) = (field.value_type, Some(field));
    }
    found
}

fn named(name: &str) -> Option<Type> {
    let position = find_struct(name)?;
    Some(Type { name: structs(EVERY_RELEASE)[position].0, table: EVERY_RELEASE, position: Some(position as u16) })
}

fn find_struct(name: &str) -> Option<usize> {
    structs(EVERY_RELEASE).binary_search_by(|(known, _)| (*known).cmp(name)).ok()
}

impl Type {
    /// The type of every object's `metadata`.
    pub const METADATA: Type = Type { name: "ObjectMeta", table: EVERY_RELEASE, position: None };

    /// The same type as a release defines it.
    pub fn in_release(self, release: Release) -> Type {
        Type { table: release.position() as u8, ..self }
    }

    /// As Go writes it: `string`, `int64`, `[]Toleration`, `map[string]Quantity`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What the type holds.
    pub fn shape(self) -> Shape {
        match self.name {
            "string" => Shape::String,
            "bool" => Shape::Bool,
            "int32" => Shape::Int32,
            "int64" => Shape::Int64,
            "Quantity" => Shape::Quantity,
            "IntOrString" => Shape::IntOrString,
            "Time" => Shape::Time,
            "bytes" => Shape::Bytes,
            name => match (name.strip_prefix("[]"), name.strip_prefix("map[string]")) {
                (Some(item), _) => Shape::List(Type { name: item, ..self }),
                (_, Some(value)) => Shape::Map(Type { name: value, ..self }),
                _ => match self.position.map(usize::from).or_else(|| find_struct(name)) {
                    Some(position) => Shape::Struct(&structs(self.table)[position].1),
                    None => Shape::Any,
                },
            },
        }
    }

    /// The type of a list's items or a map's values, or else the type itself.
    pub fn element(self) -> Type {
        match self.shape() {
            Shape::List(element) | Shape::Map(element) => element,
            _ => self,
        }
    }

    /// The fields of a struct, sorted by name. Other types have none.
    pub fn fields(self) -> &'static [Field] {
        if let Shape::Struct(fields) = self.shape() { fields } else { &[] }
    }

    /// The field of a struct with this name.
    pub fn field(self, name: &str) -> Option<&'static Field> {
        self.fields().iter().find(|field| field.name == name)
    }

    /// A sentence or two about a kind that matters to scheduling.
    pub fn description(self) -> Option<&'static str> {
        descriptions::find(self.name)
    }
}

impl Field {
    fn parse(owner: &'static str, line: &'static str, table: u8) -> Field {
        let mut words = line.split(' ');
        let (name, value_type) =
            (words.next().unwrap_or(""), Type { name: words.next().unwrap_or(""), table, position: None });
        let flag = |prefix: &str| words.clone().find_map(|word| word.strip_prefix(prefix));
        Field {
            owner,
            name,
            value_type,
            required: flag("required").is_some(),
            always_written: flag("always").is_some(),
            keeps_zero: flag("always").or(flag("pointer")).is_some(),
            merge_key: flag("key="),
            patch_strategies: flag("patch=").unwrap_or(""),
            enum_values: flag("enum=").unwrap_or(""),
        }
    }

    /// The values that the field may take, in alphabetical order, if they are a closed set.
    pub fn enum_values(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.enum_values.split_terminator(',')
    }

    /// Whether a strategic merge patch merges this list, by [`Field::merge_key`] or else as a set, or replaces it.
    pub fn merges(&self) -> bool {
        self.patch_strategies.contains("merge")
    }

    /// Whether a patch that `kubectl apply` computes clears the keys that it does not mention.
    pub fn retains_keys(&self) -> bool {
        self.patch_strategies.contains("retainKeys")
    }

    /// Whether a strategic merge patch replaces this struct whole.
    pub fn replaces(&self) -> bool {
        self.patch_strategies == "replace"
    }

    /// A sentence or two about a field that matters to scheduling.
    pub fn description(&self) -> Option<&'static str> {
        descriptions::find(&format!("{}.{}", self.owner, self.name)).or_else(|| descriptions::find(self.name))
    }
}
