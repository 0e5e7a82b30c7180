//! The API server's refusals, in its own words.

use std::fmt::{self, Write};

use crate::compact::BTreeSet;
use crate::{Kind, Release, Value, names};

/// What is wrong with one field of an object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldError {
    /// Such as `spec.tolerations[0].key`.
    pub path: String,
    /// Such as `Required value`.
    pub message: String,
    /// A release that would accept the field.
    pub wanted_release: Option<Release>,
    /// The string that the message quotes as the value at fault.
    pub blamed: Option<Box<str>>,
    /// The word that [`FieldError::suggesting`] proposed.
    pub suggestion: Option<Box<str>>,
}

impl FieldError {
    /// The field holds a value that it may not.
    pub fn invalid(path: &str, value: &Value, detail: &str) -> FieldError {
        FieldError::with_detail(path, &format!("Invalid value: {}", shown(value)), detail).blaming(value.as_str())
    }

    /// The field is missing. `detail` may be empty.
    pub fn required(path: &str, detail: &str) -> FieldError {
        FieldError::with_detail(path, "Required value", detail)
    }

    /// The field may not be set, or not be changed.
    pub fn forbidden(path: &str, detail: &str) -> FieldError {
        FieldError::with_detail(path, "Forbidden", detail)
    }

    /// The field holds none of the `supported` values.
    pub fn unsupported(path: &str, value: &str, supported: &[&str]) -> FieldError {
        let supported: Vec<String> = supported.iter().map(|value| quoted(value)).collect();
        let detail = format!("supported values: {}", supported.join(", "));
        FieldError::with_detail(path, &format!("Unsupported value: {}", quoted(value)), &detail).blaming(Some(value))
    }

    /// The field repeats a value that must be unique.
    pub fn duplicate(path: &str, value: &Value) -> FieldError {
        FieldError::with_detail(path, &format!("Duplicate value: {}", shown(value)), "").blaming(value.as_str())
    }

    /// Adds "did you mean" if `word` is close to one of `known`. The API server never says this.
    pub fn suggesting(mut self, word: &str, known: &[&str]) -> FieldError {
        if let Some(meant) = names::nearest(word, known.iter().copied()) {
            self.message = format!("{} (did you mean \"{meant}\"?)", self.message);
            self.suggestion = Some(meant.into());
        }
        self
    }

    /// Adds why the field is refused here, and how to get a release that accepts it. The API server never says this.
    pub fn wanting(mut self, release: Release, why: &str) -> FieldError {
        self.message = format!("{} ({why}; {})", self.message, release.how_to_use());
        FieldError { wanted_release: Some(release), ..self }
    }

    fn blaming(self, value: Option<&str>) -> FieldError {
        FieldError { blamed: value.map(Box::from), ..self }
    }

    /// An error of any `category`, followed by `detail` unless that is empty.
    pub fn with_detail(path: &str, category: &str, detail: &str) -> FieldError {
        let message = if detail.is_empty() { category.to_owned() } else { format!("{category}: {detail}") };
        FieldError { path: path.to_owned(), message, wanted_release: None, blamed: None, suggestion: None }
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.path, self.message)
    }
}

fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), quoted)
}

/// A string in double quotes with invisible characters escaped, as Go's `%q` writes it.
pub fn quoted(text: &str) -> String {
    let mut result = String::from('"');
    for character in text.chars() {
        let code = u32::from(character);
        // Writing to a string cannot fail.
        let _ = match character {
            '"' | '\\' => write!(result, "\\{character}"),
            '\n' => result.write_str("\\n"),
            '\r' => result.write_str("\\r"),
            '\t' => result.write_str("\\t"),
            _ if character.is_ascii_control() => write!(result, "\\x{code:02x}"),
            _ if is_invisible(character) => write!(result, "\\u{code:04x}"),
            _ => result.write_char(character),
        };
    }
    result + "\""
}

/// Whether a character outside ASCII shows as a blank or as nothing at all.
pub(crate) fn is_invisible(character: char) -> bool {
    !character.is_ascii()
        && (character.is_whitespace()
            || character.is_control()
            || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'))
}

/// The class of a refusal, which kubectl prints in brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatusReason {
    /// There is no such object.
    NotFound,
    /// The name is taken.
    AlreadyExists,
    /// The object failed validation.
    Invalid,
    /// Admission refused the request.
    Forbidden,
    /// The request could not be read.
    BadRequest,
    /// The object has changed since it was read.
    Conflict,
    /// A disruption budget does not allow the eviction yet.
    TooManyRequests,
    /// The object is larger than a request may be.
    RequestEntityTooLarge,
    /// The server could not carry the request out.
    InternalError,
}

impl StatusReason {
    /// The name that the API gives it.
    pub fn as_str(self) -> &'static str {
        match self {
            StatusReason::NotFound => "NotFound",
            StatusReason::AlreadyExists => "AlreadyExists",
            StatusReason::Invalid => "Invalid",
            StatusReason::Forbidden => "Forbidden",
            StatusReason::BadRequest => "BadRequest",
            StatusReason::Conflict => "Conflict",
            StatusReason::TooManyRequests => "TooManyRequests",
            StatusReason::RequestEntityTooLarge => "RequestEntityTooLarge",
            StatusReason::InternalError => "InternalError",
        }
    }
}

/// A request that the API server refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ApiError {
    /// The class of the refusal.
    pub reason: StatusReason,
    /// The server's message.
    pub message: String,
    /// The name of the object's kind, such as `Deployment`, or empty.
    pub kind: String,
    /// The name of the object, or empty.
    pub name: String,
    /// The fields at fault.
    pub causes: Vec<FieldError>,
}

impl ApiError {
    /// A refusal that concerns no one object.
    pub fn new(reason: StatusReason, message: String) -> ApiError {
        ApiError { reason, message, kind: String::new(), name: String::new(), causes: Vec::new() }
    }

    /// `pods "web" not found`.
    pub fn not_found(kind: &Kind, name: &str) -> ApiError {
        ApiError::about(StatusReason::NotFound, kind, name, "not found")
    }

    /// `pods "web" already exists`.
    pub fn already_exists(kind: &Kind, name: &str) -> ApiError {
        ApiError::about(StatusReason::AlreadyExists, kind, name, "already exists")
    }

    /// `pods "web" is forbidden: why`.
    pub fn forbidden(kind: &Kind, name: &str, why: &str) -> ApiError {
        ApiError::about(StatusReason::Forbidden, kind, name, &format!("is forbidden: {why}"))
    }

    /// `Deployment.apps "web" is invalid: …`. A cause that is repeated is kept once.
    pub fn invalid(kind: &Kind, name: &str, mut causes: Vec<FieldError>) -> ApiError {
        let mut seen = BTreeSet::new();
        causes.retain(|cause| seen.insert(cause.to_string()));
        let list = causes.iter().map(FieldError::to_string).collect::<Vec<_>>().join(", ");
        let list = if causes.len() > 1 { format!("[{list}]") } else { list };
        let message = format!("{} {} is invalid: {list}", kind.qualified(&kind.name), quoted(name));
        ApiError { reason: StatusReason::Invalid, message, kind: kind.name.to_string(), name: name.to_owned(), causes }
    }

    fn about(reason: StatusReason, kind: &Kind, name: &str, what: &str) -> ApiError {
        let message = format!("{} {} {what}", kind.qualified_plural(), quoted(name));
        ApiError { reason, message, kind: kind.name.to_string(), name: name.to_owned(), causes: Vec::new() }
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for ApiError {}
