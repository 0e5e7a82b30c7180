//! Whole sentences for the faults that `schedlab-api` finds. kubectl prints the same faults as clauses of its errors.

use schedlab_api::error::quoted;
use schedlab_api::schema::{self, Shape, Type};
use schedlab_api::yaml::damage::DamageKind;
use schedlab_api::{Kind, Object, Release, Value, hints, yaml};
use schedlab_message::{Message, message, sentences};

pub(crate) fn damage(kind: DamageKind) -> Message {
    match kind {
        DamageKind::Tab => message!("assist-tab"),
        DamageKind::Invisible(character) => {
            let code = format!("{:04X}", u32::from(character));
            match character {
                '\u{a0}' | '\u{202f}' => message!("assist-non-breaking-space", code),
                _ if character.is_whitespace() => message!("assist-typographic-space", code),
                _ => message!("assist-invisible-character", code),
            }
        }
        DamageKind::CurlyQuotes => message!("assist-curly-quotes"),
        DamageKind::LookAlike(character) => {
            let meant = if character == '：' { ":" } else { "-" };
            message!("assist-look-alike", character = character.to_string(), meant)
        }
        DamageKind::MissingSpace => message!("assist-missing-space"),
        DamageKind::Misaligned { with_line: line, by } => {
            let count = by.unsigned_abs();
            if by > 0 {
                message!("assist-indented-more", count, line)
            } else {
                message!("assist-indented-less", count, line)
            }
        }
        DamageKind::LostIndentation => message!("assist-lost-indentation"),
        DamageKind::CodeFence => message!("assist-code-fence"),
        DamageKind::Template => message!("assist-template"),
    }
}

/// What to do about a field that `holder` lacks.
pub(crate) fn unknown_field(kind: &Kind, field: &str, holder: Type, release: Release) -> Message {
    if let Some(later) = hints::release_with_field(field, holder, release) {
        let came = message!("assist-field-came-later", first = later.name(), release = release.name());
        return sentences(&[came, use_release(later)]);
    }
    if let Some(last) = Release::all().rfind(|other| holder.in_release(*other).field(field).is_some()) {
        return message!("assist-field-removed", release = last.name());
    }
    if let Some(meant) = hints::meant_field(field, holder) {
        let question = message!("assist-did-you-mean", meant = quoted(meant));
        let is_planned = field.ends_with("RequiredDuringExecution");
        return if is_planned { sentences(&[message!("assist-field-planned"), question]) } else { question };
    }
    match schema::root_in(kind, release).and_then(|root| hints::home_of(root, field)) {
        Some(path) if path.is_empty() => message!("assist-belongs-at-top", field),
        Some(path) => message!("assist-belongs-under", field, path),
        None => message!("assist-no-such-field", type_name = holder.name()),
    }
}

pub(crate) fn use_release(release: Release) -> Message {
    message!("assist-use-release", release = release.to_string())
}

/// What to write in place of a value of the wrong type.
pub(crate) fn unreadable_value(found: &Value, expected: Type) -> Message {
    let advice = match (expected.shape(), found) {
        (Shape::String, Value::Bool(_)) => message!("assist-must-be-string-not-boolean"),
        (Shape::String, Value::Number(_)) => message!("assist-must-be-string-not-number"),
        (Shape::String, Value::Object(_)) => message!("assist-must-be-string-not-map"),
        (Shape::String, _) => message!("assist-must-be-string"),
        (Shape::Bool, _) => message!("assist-must-be-boolean"),
        (Shape::Int32, Value::Number(_)) => message!("assist-must-be-at-most", most = i32::MAX),
        (Shape::Int64, Value::Number(_)) => message!("assist-must-be-at-most", most = i64::MAX),
        (Shape::Int32 | Shape::Int64, _) => message!("assist-must-be-number"),
        (Shape::IntOrString, _) => message!("assist-must-be-number-or-string"),
        (Shape::Quantity, _) => message!("assist-must-be-quantity"),
        (Shape::Time, _) => message!("assist-must-be-time"),
        (Shape::Bytes, _) => message!("assist-must-be-base64"),
        (Shape::List(_), _) => message!("assist-must-be-list"),
        (_, Value::Array(_)) => message!("assist-must-be-map-not-list"),
        _ if found.text().contains([':', '=']) => message!("assist-must-be-map-not-text"),
        _ => message!("assist-must-be-map"),
    };
    match hints::meant_value(found, expected) {
        Some(meant) => sentences(&[advice, message!("assist-did-you-mean", meant = yaml::inline(&meant))]),
        None => advice,
    }
}
