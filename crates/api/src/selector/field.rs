//! The syntax of `kubectl --field-selector`.

/// Tests of fields that must all hold. The default selects everything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FieldSelector {
    /// The tests, as they were written.
    pub terms: Vec<FieldTerm>,
}

/// A test of one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldTerm {
    /// Such as `spec.nodeName`.
    pub field: String,
    /// What the field is compared with.
    pub value: String,
    /// Whether the field must equal the value, or must differ from it.
    pub equal: bool,
}

impl FieldSelector {
    /// Reads terms such as `status.phase!=Running`, separated by commas. A backslash escapes `\`, `,` and `=`.
    pub fn parse(text: &str) -> Result<FieldSelector, String> {
        let mut escaped = false;
        let is_separator = |character| {
            let separates = character == ',' && !escaped;
            escaped = character == '\\' && !escaped;
            separates
        };
        let mut terms = Vec::new();
        for term in text.split(is_separator).filter(|term| !term.is_empty()) {
            let (field, value) =
                term.split_once('=').ok_or_else(|| format!("invalid selector: '{text}'; can't understand '{term}'"))?;
            let (field, value, equal) = match field.strip_suffix('!') {
                Some(field) => (field, value, false),
                None => (field, value.strip_prefix('=').unwrap_or(value), true),
            };
            terms.push(FieldTerm { field: field.to_owned(), value: unescape(value)?, equal });
        }
        Ok(FieldSelector { terms })
    }
}

fn unescape(value: &str) -> Result<String, String> {
    let mut result = String::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        result.push(match character {
            '=' => return Err("invalid field selector: unescaped character in value: 61".to_owned()),
            '\\' => match characters.next() {
                Some(escaped @ ('\\' | ',' | '=')) => escaped,
                other => {
                    let other = other.map(String::from).unwrap_or_default();
                    return Err(format!("invalid field selector: invalid escape sequence: \\{other}"));
                }
            },
            _ => character,
        });
    }
    Ok(result)
}
