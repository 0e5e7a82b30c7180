//! The functions that a Go template can call.

use schedlab_api::Value;

use crate::failure::quoted;
use crate::print::{check_size, go_value};

pub const NAMES: [&str; 12] = ["and", "or", "not", "eq", "ne", "lt", "le", "gt", "ge", "len", "index", "printf"];

/// Whether `if` takes its first branch: anything but false, zero, and what is missing or empty.
pub fn is_true(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(flag) => *flag,
        Value::Number(number) => number.as_i64() != Some(0),
        _ => length(value) != Some(0),
    }
}

fn length(value: &Value) -> Option<usize> {
    match value {
        Value::String(text) => Some(text.len()),
        Value::Array(items) => Some(items.len()),
        Value::Object(map) => Some(map.len()),
        _ => None,
    }
}

/// What `range` visits: each index or key, with its value.
pub fn members(value: &Value) -> Result<Vec<(Value, &Value)>, String> {
    match value {
        Value::Array(items) => Ok(items.iter().enumerate().map(|(index, item)| (index.into(), item)).collect()),
        Value::Object(map) => Ok(map.iter().map(|(key, item)| (key.as_str().into(), item)).collect()),
        _ => Err(format!("range can't iterate over {}", go_value(value))),
    }
}

pub fn call(function: &str, arguments: &[&Value]) -> Result<Value, String> {
    let order = |left: &Value, right: &Value| match (left, right) {
        (Value::String(left), Value::String(right)) => Ok(left.cmp(right)),
        (Value::Number(left), Value::Number(right)) => Ok(left.as_i64().cmp(&right.as_i64())),
        _ => Err("incompatible types for comparison".to_owned()),
    };
    Ok(match (function, arguments) {
        ("and" | "or", [.., last]) => {
            (*arguments.iter().find(|argument| is_true(argument) == (function == "or")).unwrap_or(last)).clone()
        }
        ("not", [value]) => (!is_true(value)).into(),
        ("eq", [first, others @ ..]) => others.contains(first).into(),
        ("ne", [left, right]) => (left != right).into(),
        ("lt", [left, right]) => order(left, right)?.is_lt().into(),
        ("le", [left, right]) => order(left, right)?.is_le().into(),
        ("gt", [left, right]) => order(left, right)?.is_gt().into(),
        ("ge", [left, right]) => order(left, right)?.is_ge().into(),
        ("len", [value]) => length(value).ok_or("len of a value that has no length")?.into(),
        ("index", [value, keys @ ..]) => keys.iter().try_fold(*value, index)?.clone(),
        ("printf", [Value::String(format), values @ ..]) => printf(format, values)?.into(),
        _ => return Err(format!("wrong arguments for {function}")),
    })
}

fn index<'v>(value: &'v Value, key: &&Value) -> Result<&'v Value, String> {
    match key {
        Value::String(key) => Ok(&value[key]),
        _ => {
            let position = key.as_u64().and_then(|position| usize::try_from(position).ok());
            position.and_then(|position| value.get(position)).ok_or(format!("index out of range: {key}"))
        }
    }
}

/// Formats with `%s`, `%v`, `%d` and `%q`, each with an optional width.
fn printf(format: &str, values: &[&Value]) -> Result<String, String> {
    let mut out = String::new();
    let mut values = values.iter();
    let mut rest = format;
    while let Some((text, directive)) = rest.split_once('%') {
        out.push_str(text);
        let verb = directive.trim_start_matches(|character: char| character == '-' || character.is_ascii_digit());
        let width: i16 = directive.strip_suffix(verb).and_then(|width| width.parse().ok()).unwrap_or(0);
        let mut next = || values.next().map(|value| go_value(value)).ok_or("printf has too few values");
        let mut after = verb.chars();
        let text = match after.next() {
            Some('%') => "%".into(),
            Some('s' | 'v' | 'd') => next()?,
            Some('q') => quoted(&next()?),
            _ => return Err("printf knows only %s, %v, %d and %q here".into()),
        };
        let padding = " ".repeat(usize::from(width.unsigned_abs()).saturating_sub(text.chars().count()));
        out.extend(if width < 0 { [text, padding] } else { [padding, text] });
        check_size(out.len())?;
        rest = after.as_str();
    }
    Ok(out + rest)
}
