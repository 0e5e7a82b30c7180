//! What the author of an unreadable field probably meant. The API server itself says none of this.

use crate::decode::{Fault, Problem};
use crate::schema::{self, Shape, Type};
use crate::{Kind, Object, Quantity, Release, Value, names, yaml};

/// What to do about a problem, as a clause that starts in lower case.
pub fn for_problem(kind: &Kind, problem: &Problem, release: Release) -> Option<String> {
    match &problem.fault {
        Fault::Unknown { name, holder } => for_unknown_field(kind, name, *holder, release),
        Fault::Unreadable { found, expected, .. } => Some(for_unreadable_value(found, *expected)),
    }
}

/// The later release that brought a field which `release` lacks.
pub fn release_with_field(name: &str, holder: Type, release: Release) -> Option<Release> {
    release.first_later(|later| holder.in_release(later).field(name).is_some())
}

/// The field of `holder` that `name` is a slip for.
pub fn meant_field(name: &str, holder: Type) -> Option<&'static str> {
    let names = || holder.fields().iter().map(|field| field.name);
    let without_marks: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let planned_affinity = name.replace("RequiredDuringExecution", "IgnoredDuringExecution");
    names::nearest(&without_marks, names()).or_else(|| names().find(|known| *known == planned_affinity))
}

/// The value of the right type that `found` most likely stands for. A number or boolean that should be a string is left
/// out, since only the source knows how it was spelled.
pub fn meant_value(found: &Value, expected: Type) -> Option<Value> {
    let text = found.as_str()?.trim();
    match expected.shape() {
        Shape::Int32 => text.parse::<i32>().ok().map(Value::from),
        Shape::Int64 => text.parse::<i64>().ok().map(Value::from),
        Shape::Bool => text.to_ascii_lowercase().parse::<bool>().ok().map(Value::from),
        Shape::Quantity => {
            let (number, unit) = text.split_at(text.find(|next: char| !next.is_ascii_digit() && next != '.')?);
            let unit = unit.trim().trim_end_matches(['b', 'B']);
            // A lone "m" in either case could be milli or mega, so it counts only as part of "MB".
            let is_bytes = text.ends_with(['b', 'B']);
            let units = ["k", "M", "G", "T", "Ki", "Mi", "Gi", "Ti"];
            let meant = units.iter().find(|known| known.eq_ignore_ascii_case(unit) && (is_bytes || **known != "M"))?;
            Some(format!("{number}{meant}"))
                .filter(|meant| !number.is_empty() && Quantity::parse(meant).is_ok())
                .map(Value::from)
        }
        _ => None,
    }
}

/// Why a struct lacks a field that was written in it.
pub enum Absence {
    /// It came with this later release.
    CameLater(Release),
    /// This was the last release to have it.
    Removed(Release),
    /// It is a slip for this field.
    Slip(&'static str),
    /// It is a type of affinity that was never built, and this field is the nearest.
    Planned(&'static str),
    /// It belongs under this path, which is empty for the top level.
    Misplaced(String),
}

/// Why `holder` lacks a field, if there is a likely reason.
pub fn absence(kind: &Kind, name: &str, holder: Type, release: Release) -> Option<Absence> {
    if let Some(later) = release_with_field(name, holder, release) {
        return Some(Absence::CameLater(later));
    }
    if let Some(last) = Release::all().rfind(|other| holder.in_release(*other).field(name).is_some()) {
        return Some(Absence::Removed(last));
    }
    Some(match meant_field(name, holder) {
        Some(meant) if name.ends_with("RequiredDuringExecution") => Absence::Planned(meant),
        Some(meant) => Absence::Slip(meant),
        None => Absence::Misplaced(home_of(schema::root_in(kind, release)?, name)?),
    })
}

fn for_unknown_field(kind: &Kind, name: &str, holder: Type, release: Release) -> Option<String> {
    Some(match absence(kind, name, holder, release)? {
        Absence::CameLater(later) => {
            let (first, this, how) = (later.name(), release.name(), later.how_to_use());
            format!("this field came with Kubernetes {first}, and this cluster is {this}; to use it, {how}")
        }
        Absence::Removed(last) => format!("Kubernetes {} was the last release to have this field", last.name()),
        Absence::Slip(meant) => format!("did you mean \"{meant}\"?"),
        Absence::Planned(meant) => {
            format!("this type of affinity was planned but never built; did you mean \"{meant}\"?")
        }
        Absence::Misplaced(home) if home.is_empty() => format!("\"{name}\" belongs at the top level"),
        Absence::Misplaced(home) => format!("\"{name}\" belongs under {home}"),
    })
}

/// The path of the shallowest struct that has a field of this name, leaving out the status.
fn home_of(root: Type, name: &str) -> Option<String> {
    let mut level = vec![(String::new(), root)];
    while !level.is_empty() {
        if let Some((path, _)) = level.iter().find(|(_, holder)| holder.field(name).is_some()) {
            return Some(path.clone());
        }
        let mut deeper = Vec::new();
        for (path, holder) in &level {
            for field in holder.fields().iter().filter(|field| field.name != "status") {
                let dot = if path.is_empty() { "" } else { "." };
                deeper.push((format!("{path}{dot}{}", field.name), field.value_type.element()));
            }
        }
        level = deeper;
    }
    None
}

/// What must be written in place of a value that cannot be read.
pub enum Wanted {
    /// A string, where YAML read a boolean.
    StringNotBoolean,
    /// A string, where YAML read a number.
    StringNotNumber,
    /// A string, where YAML read a map.
    StringNotMap,
    /// A string.
    String,
    /// `true` or `false`.
    Boolean,
    /// A number that is whole and fits 32 bits.
    Int32,
    /// A number that is whole and fits 64 bits.
    Int64,
    /// A whole number, where there is no number at all.
    Number,
    /// A whole number or a string.
    NumberOrString,
    /// A quantity.
    Quantity,
    /// A time.
    Time,
    /// Text in base64.
    Base64,
    /// A list.
    List,
    /// A map, where there is a list.
    MapNotList,
    /// A map, where there is text that looks like an entry.
    MapNotText,
    /// A map.
    Map,
}

impl Wanted {
    /// What a field that holds `expected` wants instead of `found`.
    pub fn instead_of(found: &Value, expected: Type) -> Wanted {
        match (expected.shape(), found) {
            (Shape::String, Value::Bool(_)) => Wanted::StringNotBoolean,
            (Shape::String, Value::Number(_)) => Wanted::StringNotNumber,
            (Shape::String, Value::Object(_)) => Wanted::StringNotMap,
            (Shape::String, _) => Wanted::String,
            (Shape::Bool, _) => Wanted::Boolean,
            (Shape::Int32, Value::Number(_)) => Wanted::Int32,
            (Shape::Int64, Value::Number(_)) => Wanted::Int64,
            (Shape::Int32 | Shape::Int64, _) => Wanted::Number,
            (Shape::IntOrString, _) => Wanted::NumberOrString,
            (Shape::Quantity, _) => Wanted::Quantity,
            (Shape::Time, _) => Wanted::Time,
            (Shape::Bytes, _) => Wanted::Base64,
            (Shape::List(_), _) => Wanted::List,
            (_, Value::Array(_)) => Wanted::MapNotList,
            _ if found.text().contains([':', '=']) => Wanted::MapNotText,
            _ => Wanted::Map,
        }
    }
}

fn for_unreadable_value(found: &Value, expected: Type) -> String {
    let advice = match Wanted::instead_of(found, expected) {
        Wanted::StringNotBoolean => {
            "this must be a string, and YAML reads true, false, yes, no, on and off as booleans; put it in quotes"
        }
        Wanted::StringNotNumber => "this must be a string, and YAML reads it as a number; put it in quotes",
        Wanted::StringNotMap => "this must be a string; if it holds a colon and a space, put it in quotes",
        Wanted::String => "this must be a string",
        Wanted::Boolean => "this must be true or false",
        Wanted::Int32 => "this must be a whole number of at most 2147483647",
        Wanted::Int64 => "this must be a whole number of at most 9223372036854775807",
        Wanted::Number => "this must be a whole number, with no unit or quotes",
        Wanted::NumberOrString => "this must be a whole number or a string",
        Wanted::Quantity => "this must be a quantity such as 2, 500m or 128Mi",
        Wanted::Time => "this must be a time such as 2025-01-01T00:00:00Z",
        Wanted::Base64 => "this must be encoded in base64; a Secret takes plain text under stringData",
        Wanted::List => "this must be a list; start each item with a dash and a space",
        Wanted::MapNotList => "this must be a map, not a list; remove the dashes",
        Wanted::MapNotText => "this must be a map; write key: value, with a space after the colon",
        Wanted::Map => "this must be a map of keys and values",
    };
    match meant_value(found, expected) {
        Some(meant) => format!("{advice}; did you mean {}?", yaml::inline(&meant)),
        None => advice.to_owned(),
    }
}
