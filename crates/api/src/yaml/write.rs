//! Writing YAML as `kubectl get -o yaml` does.

use std::cmp::Ordering;
use std::fmt::Write;

use super::scalar::Plain;
use crate::compact::Sort;
use crate::{Map, Value};

/// A long string is folded at the first space past this column.
const WIDTH: usize = 80;
/// A longer key is written after `?`.
const LONGEST_SIMPLE_KEY: usize = 128;

/// The value as a block of YAML that ends in a line break.
pub fn to_string(value: &Value) -> String {
    let mut writer = Writer::default();
    writer.value(value, 0);
    writer.start_line(0);
    writer.output
}

/// The value on one line, such as `{key: gpu, values: ["true"]}`. It is valid in a block and inside brackets.
pub fn inline(value: &Value) -> String {
    match value {
        Value::String(text)
            if quoting(text) == Quoting::Plain
                && !text.contains([',', '[', ']', '{', '}', '?'])
                && !text.starts_with([':', '<'])
                && !text.ends_with('-') =>
        {
            text.clone()
        }
        Value::String(text) => {
            let mut writer = Writer::default();
            writer.quoted(text, Quoting::Double, None);
            writer.output
        }
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(entries) => {
            let entry = |(key, value): (&String, _)| format!("{}: {}", inline(&key.as_str().into()), inline(value));
            format!("{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Plain,
    Single,
    Double,
    Literal,
}

#[derive(Default)]
struct Writer {
    output: String,
    column: usize,
}

impl Writer {
    fn push(&mut self, text: &str) {
        self.output.push_str(text);
        self.column += text.chars().count();
    }

    fn start_line(&mut self, indent: usize) {
        if self.column > 0 {
            self.output.push('\n');
        }
        self.output.extend(std::iter::repeat_n(' ', indent));
        self.column = indent;
    }

    /// Writes a value from the current column. Its further lines are indented by `indent`.
    fn value(&mut self, value: &Value, indent: usize) {
        match value {
            Value::Object(entries) if !entries.is_empty() => self.map(entries, indent),
            Value::Array(items) if !items.is_empty() => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        self.start_line(indent);
                    }
                    self.push("- ");
                    self.value(item, indent + 2);
                }
            }
            Value::String(text) => match quoting(text) {
                Quoting::Literal => self.literal(text, indent.max(2)),
                quoting => self.quoted(text, quoting, Some(indent.max(2))),
            },
            _ => self.push(&value.to_string()),
        }
    }

    fn map(&mut self, entries: &Map<String, Value>, indent: usize) {
        let mut entries: Vec<_> = entries.iter().collect();
        entries.order_by(|(left, _), (right, _)| compare_keys(left, right));
        for (index, (key, value)) in entries.into_iter().enumerate() {
            if index > 0 {
                self.start_line(indent);
            }
            let is_simple = key.len() <= LONGEST_SIMPLE_KEY;
            self.push(if is_simple { "" } else { "? " });
            self.quoted(key, if key.contains('\n') || key == "<<" { Quoting::Double } else { quoting(key) }, None);
            if !is_simple {
                self.start_line(indent);
            }
            self.push(":");
            // A list's dashes line up with its key.
            let inner = if value.is_array() && is_simple { indent } else { indent + 2 };
            match value {
                Value::Object(entries) if !entries.is_empty() && is_simple => self.start_line(inner),
                Value::Array(items) if !items.is_empty() && is_simple => self.start_line(inner),
                _ => self.push(" "),
            }
            self.value(value, inner);
        }
    }

    /// Writes a string on one line, or folded onto lines that are indented by `fold`.
    fn quoted(&mut self, text: &str, quoting: Quoting, fold: Option<usize>) {
        let quote = match quoting {
            Quoting::Single => "'",
            Quoting::Double => "\"",
            _ => "",
        };
        self.push(quote);
        for (offset, character) in text.char_indices() {
            let (before, after) = (&text[..offset], &text[offset + character.len_utf8()..]);
            let is_inner_space = character == ' ' && !before.is_empty() && !after.is_empty() && !before.ends_with(' ');
            let can_fold =
                is_inner_space && self.column > WIDTH && (quoting == Quoting::Double || !after.starts_with(' '));
            match (character, fold) {
                (_, Some(indent)) if can_fold => {
                    self.start_line(indent);
                    self.push(if after.starts_with(' ') { "\\" } else { "" });
                }
                ('\'', _) if quoting == Quoting::Single => self.push("''"),
                _ if quoting == Quoting::Double && (!is_printable(character) || matches!(character, '"' | '\\')) => {
                    self.push(&escape(character));
                }
                _ => self.push(character.encode_utf8(&mut [0; 4])),
            }
        }
        self.push(quote);
    }

    fn literal(&mut self, text: &str, indent: usize) {
        self.push(if text.starts_with([' ', '\n']) { "|2" } else { "|" });
        self.push(match text.strip_suffix('\n') {
            None => "-",
            Some(rest) if rest.is_empty() || rest.ends_with('\n') => "+",
            Some(_) => "",
        });
        self.output.push('\n');
        for line in text.split_terminator('\n') {
            // Writing to a string cannot fail.
            let _ = writeln!(self.output, "{:1$}{line}", "", if line.is_empty() { 0 } else { indent });
        }
        self.column = 0;
    }
}

fn quoting(text: &str) -> Quoting {
    if text.chars().any(|character| character != '\n' && !is_printable(character)) {
        Quoting::Double
    } else if text.contains('\n') {
        if text.ends_with(' ') || text.contains(" \n") { Quoting::Double } else { Quoting::Literal }
    } else if Plain::resolve(text) != Plain::Text || looks_like_a_date(text) || looks_like_a_time_of_day(text) {
        Quoting::Double
    } else if text.starts_with(|first| " #,[]{}&*!|>'\"%@`".contains(first))
        || ["---", "...", "- ", "? "].iter().any(|prefix| text.starts_with(prefix))
        || matches!(text, "-" | "?")
        || text.ends_with([' ', ':'])
        || text.contains(": ")
        || text.contains(" #")
    {
        Quoting::Single
    } else {
        Quoting::Plain
    }
}

fn is_printable(character: char) -> bool {
    matches!(character, ' '..='~' | '\u{a0}'..='\u{fffd}') && !matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

fn escape(character: char) -> String {
    let named =
        "\0\x07\x08\t\n\x0b\x0c\r\x1b\"\\".chars().zip("0abtnvfre\"\\".chars()).find(|pair| pair.0 == character);
    match (named, u32::from(character)) {
        (Some((_, letter)), _) => format!("\\{letter}"),
        (_, code @ ..=0xff) => format!("\\x{code:02X}"),
        (_, code @ ..=0xffff) => format!("\\u{code:04X}"),
        (_, code) => format!("\\U{code:08X}"),
    }
}

/// Other YAML 1.1 readers take `2025-01-01`, with or without a time, for a date.
fn looks_like_a_date(text: &str) -> bool {
    let timestamp = if text.contains(['T', ' ']) { text.replace(' ', "T") } else { format!("{text}T0:0:0") };
    let is_time = |timestamp: &str| crate::Time::from_timestamp(timestamp).is_some();
    text.find('-') == Some(4) && (is_time(&timestamp) || !text.contains('T') && is_time(&(timestamp + "Z")))
}

/// Other YAML 1.1 readers take `12:30` for a number in base 60.
fn looks_like_a_time_of_day(text: &str) -> bool {
    let Some((first, rest)) = text.split_once(':') else { return false };
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let (rest, fraction) = rest.split_once('.').unwrap_or((rest, ""));
    let is_sixtieth = |part: &str| part.len() <= 2 && is_digits(part) && part.parse::<u8>().is_ok_and(|part| part < 60);
    first.parse::<i64>().is_ok() && rest.split(':').all(is_sixtieth) && is_digits(fraction)
}

/// kubectl puts punctuation first, then numbers by their value, then letters.
fn compare_keys(left: &str, right: &str) -> Ordering {
    sort_tokens(left).cmp(sort_tokens(right))
}

fn sort_tokens(key: &str) -> impl Iterator<Item = (u8, usize, &[u8], usize)> {
    key.as_bytes().chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit()).map(|token| {
        let class = match token[0] {
            b'0'..=b'9' => 1,
            b'a'..=b'z' | b'A'..=b'Z' | 0x80.. => 2,
            _ => 0,
        };
        let significant = &token[token.iter().take_while(|&&byte| byte == b'0').count()..];
        (class, significant.len(), significant, token.len())
    })
}
