//! `--jsonpath`: a check of any field, written as for `kubectl wait --for=jsonpath=`.

use schedlab_api::{Object, Value};
use schedlab_kubectl::jsonpath::JsonPath;
use schedlab_message::{Message, message};

/// A path may lead to a whole object, which would bury the rest of the answer.
const MAX_CHARACTERS_SHOWN: usize = 200;

#[derive(Clone)]
pub(super) struct Field {
    path: JsonPath,
    written: String,
    /// `None` if any value will do.
    wanted: Option<String>,
}

impl Field {
    /// Reads `{PATH}=VALUE`, or `{PATH}` alone.
    pub fn parse(text: &str) -> Result<Field, String> {
        let misread = |why: &str| format!("--jsonpath: {why}. Write --jsonpath='{{.status.phase}}=Running'");
        let (path, value) = sign_in(text).map_or((text, None), |at| (&text[..at], Some(&text[at + 1..])));
        if value.is_some_and(|value| value.starts_with('=')) || path.ends_with(['!', '<', '>']) {
            return Err(misread("the only comparison is a single `=`"));
        }
        if value == Some("") {
            return Err(misread("a value must follow `=`"));
        }
        Ok(Field {
            path: JsonPath::parse_relaxed(path).map_err(|error| misread(&error))?,
            written: path.to_owned(),
            wanted: value.map(|value| unquoted(value.trim()).to_owned()),
        })
    }

    /// Whether the path leads somewhere, and only to the wanted value.
    pub fn passes(&self, object: &Value) -> bool {
        self.values(object).is_ok_and(|values| !values.is_empty() && self.differing(&values).is_none())
    }

    pub fn describe(&self, object: &Value) -> Message {
        let (path, name) = (&self.written, object.name());
        let values = match self.values(object) {
            Ok(values) if values.is_empty() => return message!("expect-no-field", name, path),
            Ok(values) => values,
            Err(error) => return message!("expect-field-error", path, name, error),
        };
        let mut found = values.join(" ");
        if let Some((end, _)) = found.char_indices().nth(MAX_CHARACTERS_SHOWN) {
            found.replace_range(end.., "…");
        }
        let found = format!("`{found}`");
        match self.differing(&values) {
            Some(wanted) => message!("expect-field-differs", path, name, found, wanted = format!("`{wanted}`")),
            None => message!("expect-field", path, name, found),
        }
    }

    /// The wanted value, if one of these is not it.
    fn differing(&self, values: &[String]) -> Option<&str> {
        self.wanted.as_deref().filter(|wanted| values.iter().any(|value| value.trim() != *wanted))
    }

    fn values(&self, object: &Value) -> Result<Vec<String>, String> {
        let present = self.path.find(object)?.into_iter().flatten().filter(|value| !value.is_null());
        Ok(present.map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned)).collect())
    }
}

/// Where the `=` before the value is. Those of a filter lie inside brackets.
fn sign_in(text: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0, None);
    for (at, character) in text.char_indices() {
        match (quote, character) {
            (Some(open), _) if open == character => quote = None,
            (None, '\'' | '"') => quote = Some(character),
            (None, '{' | '[') => depth += 1,
            (None, '}' | ']') => depth -= 1,
            (None, '=') if depth == 0 => return Some(at),
            _ => {}
        }
    }
    None
}

fn unquoted(value: &str) -> &str {
    ['\'', '"'].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(value)
}
