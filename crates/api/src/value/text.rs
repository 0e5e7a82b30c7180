//! A value as JSON text, and through serde.

use std::fmt::{self, Write};

use serde::de::{self, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Map, Value};
use crate::byte_set::byte_set;

impl Value {
    /// JSON on one line as Go writes it, with `&`, `<` and `>` escaped too.
    pub fn to_go_json(&self) -> String {
        Writer { out: String::new(), escapes_html: true, indents: false }.whole(self)
    }

    /// A length that the value's JSON does not pass. It does not read any text, so it is quick.
    pub fn json_length_bound(&self) -> usize {
        let of_text = |text: &str| text.len().saturating_mul("\\u0000".len()).saturating_add("\"\",".len());
        match self {
            Value::String(text) => of_text(text),
            Value::Array(items) => items.iter().fold(3, |sum, item| item.json_length_bound().saturating_add(sum)),
            Value::Object(map) => map
                .iter()
                .fold(3, |sum, (key, item)| item.json_length_bound().saturating_add(of_text(key)).saturating_add(sum)),
            _ => "-1.2345678901234567e-308,".len(),
        }
    }
}

struct Writer {
    out: String,
    escapes_html: bool,
    indents: bool,
}

impl Writer {
    fn whole(mut self, value: &Value) -> String {
        self.out.reserve(if value.is_object() { 1 << 10 } else { 0 });
        self.value(value, 0);
        self.out
    }

    fn value(&mut self, value: &Value, depth: usize) {
        match value {
            Value::Null => self.out.push_str("null"),
            Value::Bool(flag) => self.out.push_str(if *flag { "true" } else { "false" }),
            // Writing to a string cannot fail.
            Value::Number(number) => _ = write!(self.out, "{number}"),
            Value::String(text) => self.string(text),
            Value::Array(items) => {
                self.out.push('[');
                for (index, item) in items.iter().enumerate() {
                    self.start_member(index, depth + 1);
                    self.value(item, depth + 1);
                }
                self.close(']', items.is_empty(), depth);
            }
            Value::Object(map) => {
                self.out.push('{');
                for (index, (key, item)) in map.iter().enumerate() {
                    self.start_member(index, depth + 1);
                    self.string(key);
                    self.out.push(':');
                    if self.indents {
                        self.out.push(' ');
                    }
                    self.value(item, depth + 1);
                }
                self.close('}', map.is_empty(), depth);
            }
        }
    }

    fn start_member(&mut self, index: usize, depth: usize) {
        if index > 0 {
            self.out.push(',');
        }
        if self.indents {
            self.out.push('\n');
            (0..depth).for_each(|_| self.out.push_str("  "));
        }
    }

    fn close(&mut self, bracket: char, is_empty: bool, depth: usize) {
        if !is_empty {
            self.start_member(0, depth);
        }
        self.out.push(bracket);
    }

    fn string(&mut self, mut text: &str) {
        let out = &mut self.out;
        out.push('"');
        while let Some(index) = text.bytes().position(|byte| MAY_BE_ESCAPED[usize::from(byte)]) {
            out.push_str(&text[..index]);
            match text.as_bytes()[index] {
                b'"' => out.push_str("\\\""),
                b'\\' => out.push_str("\\\\"),
                b'\n' => out.push_str("\\n"),
                b'\r' => out.push_str("\\r"),
                b'\t' => out.push_str("\\t"),
                0x08 => out.push_str("\\b"),
                0x0c => out.push_str("\\f"),
                mark @ b' '.. if !self.escapes_html => out.push(mark.into()),
                other => _ = write!(out, "\\u{other:04x}"),
            }
            text = &text[index + 1..];
        }
        out.push_str(text);
        out.push('"');
    }
}

static MAY_BE_ESCAPED: [bool; 256] = byte_set!(0..b' ' | b'"' | b'\\' | b'&' | b'<' | b'>');

/// JSON on one line, or with `{:#}` indented by two spaces.
impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let writer = Writer { out: String::new(), escapes_html: false, indents: formatter.alternate() };
        formatter.write_str(&writer.whole(self))
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::str::FromStr for Value {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> Result<Value, Self::Err> {
        serde_json::from_str(text)
    }
}

impl Serialize for Value {
    fn serialize<Format: Serializer>(&self, format: Format) -> Result<Format::Ok, Format::Error> {
        match self {
            Value::Null => format.serialize_unit(),
            Value::Bool(flag) => format.serialize_bool(*flag),
            Value::Number(number) => number.serialize(format),
            Value::String(text) => format.serialize_str(text),
            Value::Array(items) => format.collect_seq(items),
            Value::Object(map) => map.serialize(format),
        }
    }
}

impl Serialize for Map {
    fn serialize<Format: Serializer>(&self, format: Format) -> Result<Format::Ok, Format::Error> {
        format.collect_map(self)
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<Format: Deserializer<'de>>(format: Format) -> Result<Value, Format::Error> {
        format.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! visit_scalars {
    ($($method:ident: $scalar:ty),*) => {$(
        fn $method<Error>(self, scalar: $scalar) -> Result<Value, Error> {
            Ok(scalar.into())
        }
    )*};
}

impl<'de> de::Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<Error>(self) -> Result<Value, Error> {
        Ok(Value::Null)
    }

    fn visit_seq<List: SeqAccess<'de>>(self, mut list: List) -> Result<Value, List::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<Entries: MapAccess<'de>>(self, mut entries: Entries) -> Result<Value, Entries::Error> {
        let mut map = Map::new();
        while let Some((key, value)) = entries.next_entry::<String, Value>()? {
            *map.place(&key) = value;
        }
        Ok(Value::Object(map))
    }
}
