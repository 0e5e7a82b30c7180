//! What an unquoted word means. kubectl follows YAML 1.1, where `yes` is a boolean and `0100` is octal.

use crate::Value;

/// The meaning of a plain scalar.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Plain {
    Null,
    Bool(bool),
    Integer(i64),
    Float(f64),
    Text,
}

impl Plain {
    pub fn resolve(text: &str) -> Plain {
        match text {
            "" | "~" | "null" | "Null" | "NULL" => Plain::Null,
            "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => Plain::Bool(true),
            "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => Plain::Bool(false),
            ".nan" | ".NaN" | ".NAN" => Plain::Float(f64::NAN),
            _ if matches!(unsigned(text), ".inf" | ".Inf" | ".INF") => Plain::Float(f64::INFINITY),
            _ if text.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '+' | '-' | '.')) => {
                if text.contains('_') { number(&text.replace('_', "")) } else { number(text) }.unwrap_or(Plain::Text)
            }
            _ => Plain::Text,
        }
    }

    /// The scalar in JSON, which has no infinity and does not tell 2.0 from 2.
    pub fn to_value(self, text: &str) -> Option<Value> {
        Some(match self {
            Plain::Null => Value::Null,
            Plain::Bool(flag) => flag.into(),
            Plain::Integer(number) => number.into(),
            Plain::Float(number) if number.abs() < i64::MAX as f64 && number as i64 as f64 == number => {
                (number as i64).into()
            }
            Plain::Float(number) => serde_json::Number::from_f64(number)?.into(),
            Plain::Text => text.into(),
        })
    }
}

fn unsigned(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn number(text: &str) -> Option<Plain> {
    let magnitude = unsigned(text);
    let (radix, digits) = match magnitude.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (16, digits),
        Some(("0o" | "0O", digits)) => (8, digits),
        Some(("0b" | "0B", digits)) => (2, digits),
        _ if magnitude.starts_with('0') => (8, magnitude),
        _ => (10, magnitude),
    };
    if let (Ok(number), false) = (u64::from_str_radix(digits, radix), digits.starts_with('+')) {
        let signed = if text.starts_with('-') { -i128::from(number) } else { number.into() };
        return Some(i64::try_from(signed).map_or(Plain::Float(signed as f64), Plain::Integer));
    }
    // Rust would also read words such as "infinity".
    let is_decimal = magnitude.starts_with(|first: char| first.is_ascii_digit() || first == '.');
    text.parse().ok().filter(|number: &f64| is_decimal && number.is_finite()).map(Plain::Float)
}
