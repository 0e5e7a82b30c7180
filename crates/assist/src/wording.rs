//! Whole sentences for the faults that `schedlab-api` finds. kubectl prints the same faults as clauses of its errors.

use schedlab_api::error::quoted;
use schedlab_api::hints::{Absence, Wanted};
use schedlab_api::schema::Type;
use schedlab_api::yaml::damage::DamageKind;
use schedlab_api::{Kind, Release, Value, hints, yaml};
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
    let question = |meant: &str| message!("assist-did-you-mean", meant = quoted(meant));
    match hints::absence(kind, field, holder, release) {
        Some(Absence::CameLater(later)) => {
            let came = message!("assist-field-came-later", first = later.name(), release = release.name());
            sentences(&[came, use_release(later)])
        }
        Some(Absence::Removed(last)) => message!("assist-field-removed", release = last.name()),
        Some(Absence::Slip(meant)) => question(meant),
        Some(Absence::Planned(meant)) => sentences(&[message!("assist-field-planned"), question(meant)]),
        Some(Absence::Misplaced(path)) if path.is_empty() => message!("assist-belongs-at-top", field),
        Some(Absence::Misplaced(path)) => message!("assist-belongs-under", field, path),
        None => message!("assist-no-such-field", type_name = holder.name()),
    }
}

pub(crate) fn use_release(release: Release) -> Message {
    message!("assist-use-release", release = release.to_string())
}

/// What to write in place of a value of the wrong type.
pub(crate) fn unreadable_value(found: &Value, expected: Type) -> Message {
    let advice = match Wanted::instead_of(found, expected) {
        Wanted::StringNotBoolean => message!("assist-must-be-string-not-boolean"),
        Wanted::StringNotNumber => message!("assist-must-be-string-not-number"),
        Wanted::StringNotMap => message!("assist-must-be-string-not-map"),
        Wanted::String => message!("assist-must-be-string"),
        Wanted::Boolean => message!("assist-must-be-boolean"),
        Wanted::Int32 => message!("assist-must-be-at-most", most = i32::MAX),
        Wanted::Int64 => message!("assist-must-be-at-most", most = i64::MAX),
        Wanted::Number => message!("assist-must-be-number"),
        Wanted::NumberOrString => message!("assist-must-be-number-or-string"),
        Wanted::Quantity => message!("assist-must-be-quantity"),
        Wanted::Time => message!("assist-must-be-time"),
        Wanted::Base64 => message!("assist-must-be-base64"),
        Wanted::List => message!("assist-must-be-list"),
        Wanted::MapNotList => message!("assist-must-be-map-not-list"),
        Wanted::MapNotText => message!("assist-must-be-map-not-text"),
        Wanted::Map => message!("assist-must-be-map"),
    };
    match hints::meant_value(found, expected) {
        Some(meant) => sentences(&[advice, message!("assist-did-you-mean", meant = yaml::inline(&meant))]),
        None => advice,
    }
}
