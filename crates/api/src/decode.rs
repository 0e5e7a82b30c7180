//! Reading an object as the API server does: fields must exist and have the right type, and what Go would not keep is
//! dropped.

use std::fmt::Write;

use base64::DecodeError;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::error::quoted;
use crate::limits::MAX_REQUEST_BYTES;
use crate::schema::{self, Field, Shape, Type};
use crate::{ApiError, FieldError, Kind, Map, Object, Quantity, Release, StatusReason, Time, Value, hints};

/// More problems than this in one object are not listed.
const MOST_PROBLEMS: usize = 100;

/// A field that the API server cannot read.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Such as `spec.tolerations[0].value`. The key of a map is in brackets.
    pub path: String,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a field.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The struct has no field of this name.
    Unknown {
        /// The name that was written.
        name: String,
        /// The struct that it was written in.
        holder: Type,
    },
    /// The value is of the wrong type, or is a malformed quantity or time.
    Unreadable {
        /// What was written; a list or a map is emptied.
        found: Value,
        /// What the field holds.
        expected: Type,
        /// The API server's words.
        message: String,
    },
}

/// Refuses an object that is too large to be read at all.
pub fn check_size(object: &Value) -> Result<(), ApiError> {
    if object.json_length_bound() <= MAX_REQUEST_BYTES || object.to_string().len() <= MAX_REQUEST_BYTES {
        return Ok(());
    }
    let message = format!("Request entity too large: limit is {MAX_REQUEST_BYTES}");
    Err(ApiError::new(StatusReason::RequestEntityTooLarge, message))
}

/// Returns the object as the server would hold it before defaulting. An unknown field is an error if `strict`, and is
/// dropped otherwise. Of a kind without a schema only the metadata is checked.
pub fn decode(kind: &Kind, mut object: Value, strict: bool, release: Release) -> Result<Value, ApiError> {
    let mut problems = normalize(kind, &mut object, release);
    let causes = problems.iter().map(|problem| FieldError::with_detail(&problem.path, "Unreadable", "")).collect();
    let unreadable = problems.iter().find_map(|problem| match &problem.fault {
        Fault::Unreadable { message, .. } => Some((message.clone(), problem.clone())),
        Fault::Unknown { .. } => None,
    });
    let cause = match unreadable {
        Some((message, problem)) => {
            problems = vec![problem];
            message
        }
        None if strict && !problems.is_empty() => {
            let fields: Vec<_> =
                problems.iter().map(|problem| format!("unknown field {}", quoted(&problem.path))).collect();
            format!("strict decoding error: {}", fields.join(", "))
        }
        None => return Ok(object),
    };
    let mut message = format!("{0} in version \"{1}\" cannot be handled as a {0}: {cause}", kind.name, kind.version);
    for problem in &problems {
        if let Some(hint) = hints::for_problem(kind, problem, release) {
            // Writing to a string cannot fail.
            let _ = write!(message, "\nhint: {}: {hint}", problem.path);
        }
    }
    Err(ApiError {
        kind: kind.name.to_string(),
        name: object.name().to_owned(),
        causes,
        ..ApiError::new(StatusReason::BadRequest, message)
    })
}

/// Does what [`decode`] does in place, dropping what cannot be read, and lists every such field.
pub fn normalize(kind: &Kind, object: &mut Value, release: Release) -> Vec<Problem> {
    let mut reader = Reader::default();
    if *kind == Kind::HORIZONTAL_POD_AUTOSCALER {
        crate::defaults::convert_from_v1(object);
    }
    match (schema::root_in(kind, release), object.get_mut("metadata")) {
        (Some(root), _) => {
            let has_status = object.get("status").is_some();
            if !reader.read(object, root, None) {
                *object = Map::new().into();
            }
            if let (false, Some(fields)) = (has_status, object.as_object_mut()) {
                fields.remove("status");
            }
        }
        (None, Some(metadata)) => {
            reader.path.push_str("metadata");
            if metadata.is_null() || !reader.read(metadata, Type::METADATA.in_release(release), None) {
                *metadata = Map::new().into();
            }
        }
        (None, None) => {}
    }
    if !object.is_object() {
        reader.read(object, Type::METADATA, None);
        *object = Map::new().into();
    }
    reader.problems
}

/// As [`normalize`], for a value at `path` whose type the schema around it does not tell.
pub fn normalize_part(expected: Type, path: &str, value: &mut Value) -> Vec<Problem> {
    let mut reader = Reader { path: path.to_owned(), problems: Vec::new() };
    reader.read(value, expected, None);
    reader.problems
}

/// It recurses only as deep as the schema goes, which has no cycles.
#[derive(Default)]
struct Reader {
    path: String,
    problems: Vec<Problem>,
}

impl Reader {
    fn report(&mut self, fault: Fault) {
        // A wrong type must be reported however many unknown fields came before it, since it is never forgiven.
        let most = if matches!(fault, Fault::Unknown { .. }) { MOST_PROBLEMS } else { 2 * MOST_PROBLEMS };
        if self.problems.len() < most {
            self.problems.push(Problem { path: self.path.clone(), fault });
        }
    }

    /// Puts a value into its stored form, and returns whether it could be read.
    fn read(&mut self, value: &mut Value, expected: Type, field: Option<&Field>) -> bool {
        let fits_32_bits = value.as_i64().is_some_and(|number| i32::try_from(number).is_ok());
        let message = match (expected.shape(), &mut *value) {
            (Shape::Any, _)
            | (Shape::String | Shape::IntOrString, Value::String(_))
            | (Shape::Bool, Value::Bool(_)) => return true,
            (Shape::Int32 | Shape::IntOrString, _) if fits_32_bits => return true,
            (Shape::Int64, Value::Number(number)) if number.is_i64() => return true,
            (Shape::Struct(fields), Value::Object(entries)) => {
                self.read_struct(entries, expected, fields);
                return true;
            }
            (Shape::List(item_type), Value::Array(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    self.read_element(item, &index, item_type, field);
                }
                return true;
            }
            (Shape::Map(item_type), Value::Object(entries)) => {
                // Labels need no change, so they stay shared.
                if item_type.name() == "string" && entries.values().all(Value::is_string) {
                    return true;
                }
                for (key, item) in entries {
                    self.read_element(item, key, item_type, field);
                }
                return true;
            }
            (Shape::Quantity, _) => {
                match value
                    .as_str()
                    .map_or_else(|| Quantity::parse(&value.to_string()), |text| Quantity::parse(text.trim()))
                {
                    Ok(quantity) => {
                        *value = quantity.rounded_to_milli().to_string().into();
                        return true;
                    }
                    Err(error) => error.to_string(),
                }
            }
            (Shape::Bytes, Value::String(text)) => match BASE64_STANDARD.decode(text.replace(['\r', '\n'], "")) {
                Ok(_) | Err(DecodeError::InvalidLastSymbol { .. }) => return true,
                Err(_) => "illegal base64 data".to_owned(),
            },
            (Shape::Time, Value::String(text)) => match Time::from_timestamp(text) {
                Some(time) => {
                    *text = time.timestamp();
                    return true;
                }
                None => format!("parsing time {} as \"2006-01-02T15:04:05Z07:00\": cannot parse it", quoted(text)),
            },
            _ => self.mismatch(value, expected, field),
        };
        let found = match value.take() {
            Value::Array(_) => Vec::<Value>::new().into(),
            Value::Object(_) => Map::new().into(),
            scalar => scalar,
        };
        self.report(Fault::Unreadable { found, expected, message });
        false
    }

    /// Go reads null in a list or a map as the zero value.
    fn read_element(&mut self, item: &mut Value, key: &dyn std::fmt::Display, item_type: Type, field: Option<&Field>) {
        if item.is_string() && item_type.shape() == Shape::String {
            return;
        }
        let length = self.path.len();
        let _ = write!(self.path, "[{key}]");
        if item.is_null() || !self.read(item, item_type, field) {
            *item = zero(item_type);
        }
        self.path.truncate(length);
    }

    fn read_struct(&mut self, entries: &mut Map<String, Value>, holder: Type, fields: &'static [Field]) {
        let length = self.path.len();
        entries.retain(|name, value| {
            self.path.push_str(if length == 0 { "" } else { "." });
            self.path.push_str(name);
            let is_kept = match fields.iter().find(|field| field.name == name) {
                Some(field) => {
                    !value.is_null() && self.read(value, field.value_type, Some(field)) && !is_omitted(value, field)
                }
                None => {
                    self.report(Fault::Unknown { name: name.clone(), holder });
                    false
                }
            };
            self.path.truncate(length);
            is_kept
        });
        add_zero_fields(entries, fields);
    }

    fn mismatch(&self, value: &Value, expected: Type, field: Option<&Field>) -> String {
        let shape = expected.shape();
        let found = match value {
            Value::Number(number) if matches!(shape, Shape::Int32 | Shape::Int64 | Shape::IntOrString) => {
                &format!("number {number}")
            }
            Value::Number(_) => "number",
            Value::Bool(_) => "bool",
            Value::String(_) => "string",
            Value::Array(_) => "array",
            _ => "object",
        };
        let go_type = match shape {
            Shape::IntOrString => "int32".to_owned(),
            Shape::Time | Shape::Bytes => "string".to_owned(),
            Shape::Map(element) if element.shape() == Shape::Quantity => "v1.ResourceList".to_owned(),
            Shape::List(element) if !element.fields().is_empty() => format!("[]v1.{}", element.name()),
            Shape::Struct(_) => format!("v1.{}", expected.name()),
            _ => expected.name().to_owned(),
        };
        let steps: String = self.path.split(['[', ']']).step_by(2).collect();
        let place = field.map_or("value".to_owned(), |field| format!("struct field {}.{steps}", field.owner));
        format!("json: cannot unmarshal {found} into Go {place} of type {go_type}")
    }
}

fn add_zero_fields(entries: &mut Map<String, Value>, fields: &[Field]) {
    for field in fields.iter().filter(|field| field.always_written) {
        if !entries.contains_key(field.name) {
            *entries.place(field.name) = zero(field.value_type);
        }
    }
}

fn zero(value_type: Type) -> Value {
    match value_type.shape() {
        Shape::String | Shape::Bytes => "".into(),
        Shape::Bool => false.into(),
        Shape::Int32 | Shape::Int64 | Shape::IntOrString => 0.into(),
        Shape::Quantity => "0".into(),
        Shape::Struct(fields) => {
            let mut entries = Map::new();
            add_zero_fields(&mut entries, fields);
            entries.into()
        }
        Shape::Time | Shape::Any | Shape::List(_) | Shape::Map(_) => Value::Null,
    }
}

fn is_omitted(value: &Value, field: &Field) -> bool {
    match field.value_type.shape() {
        Shape::String => !field.keeps_zero && value == "",
        Shape::Bool => !field.keeps_zero && *value == false,
        Shape::Int32 | Shape::Int64 => !field.keeps_zero && value == 0,
        Shape::List(_) => value.items().is_empty(),
        Shape::Map(_) => value.entries().next().is_none(),
        _ => false,
    }
}
