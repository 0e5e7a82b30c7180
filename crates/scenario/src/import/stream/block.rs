//! Reads the wanted fields of an object in YAML's block style, as kubectl prints it.
//!
//! An entry owns the lines that are indented further, so one that is dropped is passed over by indentation alone.

use schedlab_api::{Map, Value, yaml};

use super::json::MOST_LEVELS;
use crate::import::allow_list::Wanted;

/// A line that is neither blank nor a comment.
struct Line<'a> {
    indent: usize,
    content: &'a str,
    /// Where the content starts in the whole text.
    start: usize,
    /// Where the next such line starts.
    end: usize,
}

pub(super) fn indentation(line: &str) -> usize {
    line.bytes().position(|byte| byte != b' ').unwrap_or(line.len())
}

pub(super) fn is_blank_or_comment(text: &str) -> bool {
    text.trim_ascii_start().bytes().next().is_none_or(|first| first == b'#')
}

pub(super) fn is_item(content: &str) -> bool {
    matches!(content.as_bytes(), [b'-'] | [b'-', b' ', ..])
}

/// An object, or a list of objects. `None` leaves the whole text to the general reader.
pub(super) fn value(text: &str) -> Option<Value> {
    let (mut lines, mut offset) = (Vec::<Line>::new(), 0);
    for line in text.split_inclusive('\n') {
        let indent = indentation(line);
        let (content, start) = (line[indent..].trim_ascii_end(), offset + indent);
        offset += line.len();
        if !is_blank_or_comment(content) {
            lines.push(Line { indent, content, start, end: offset });
        }
        lines.last_mut()?.end = offset;
    }
    block(text, &mut lines, Wanted::Object, 0)
}

/// The map or the list that these lines make.
fn block(text: &str, mut lines: &mut [Line], wanted: Wanted, depth: usize) -> Option<Value> {
    let first = lines.first().filter(|_| depth < MOST_LEVELS)?;
    let (indent, is_list) = (first.indent, is_item(first.content));
    let (mut fields, mut items) = (Map::new(), Vec::new());
    while let Some(&Line { indent: own_indent, content, start, .. }) = lines.first() {
        if own_indent != indent || is_item(content) != is_list || content.starts_with(['?', '\t', '.', '%']) {
            return None;
        }
        // A list's dashes may line up with its key.
        let takes_dashes = !is_list && content.ends_with(':');
        let is_inside =
            |line: &&Line| line.indent > indent || (takes_dashes && line.indent == indent && is_item(line.content));
        let entry;
        (entry, lines) = lines.split_at_mut(1 + lines[1..].iter().take_while(is_inside).count());
        let written = &text[start..entry[entry.len() - 1].end];
        let in_general =
            || Some(Some(yaml::load(&(" ".repeat(indent) + written)).ok()?).filter(|all| all.len() == 1)?.pop()?.value);
        if is_list {
            let inner = content[1..].trim_start_matches(' ');
            let shift = content.len() - inner.len();
            (entry[0].indent, entry[0].content, entry[0].start) = (indent + shift, inner, start + shift);
            items.push(match scalar(inner).filter(|_| entry.len() == 1) {
                Some(scalar) => scalar,
                None if key_and_rest(inner).is_some() => block(text, entry, wanted, depth + 1)?,
                None => in_general()?.get_mut(0)?.take(),
            });
            continue;
        }
        let mut quick = None;
        if let Some((key, rest)) = key_and_rest(content) {
            let Some(wanted) = wanted.field(key, &fields) else { continue };
            quick = match entry.get(1).map(|line| line.content) {
                None => scalar(rest),
                Some(next) if rest.is_empty() && (is_item(next) || key_and_rest(next).is_some()) => {
                    Some(block(text, &mut entry[1..], wanted, depth + 1)?)
                }
                Some(_) => None,
            }
            .map(|value| (key, value));
        }
        match quick {
            Some((key, value)) => *fields.place(key) = value,
            None => fields.extend(in_general()?.as_object()?.clone()),
        }
    }
    Some(if is_list { items.into() } else { fields.into() })
}

/// Splits `key: rest`, if the key is a plain word.
fn key_and_rest(content: &str) -> Option<(&str, &str)> {
    let end = content
        .bytes()
        .position(|byte| !(byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'/' | b'-' | b'_')))?;
    let (key, rest) = (&content[..end], content[end..].strip_prefix(':')?);
    ((rest.is_empty() || rest.starts_with(' ')) && is_surely_text(key)).then(|| (key, rest.trim_start_matches(' ')))
}

/// A value on one line, if it can mean only one thing.
fn scalar(text: &str) -> Option<Value> {
    let bytes = text.as_bytes();
    Some(match bytes {
        b"{}" => Map::new().into(),
        b"[]" => Vec::<Value>::new().into(),
        b"null" => Value::Null,
        b"true" | b"false" => (text == "true").into(),
        b"0" => 0.into(),
        _ if !bytes.iter().all(|byte| matches!(byte, b' '..=b'~')) => return None,
        [quote @ (b'"' | b'\''), inside @ .., last]
            if last == quote && !inside.contains(quote) && !inside.contains(&b'\\') =>
        {
            text[1..text.len() - 1].into()
        }
        [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => text.parse::<i64>().ok()?.into(),
        [.., b':'] => return None,
        _ if is_surely_text(text) && !bytes.windows(2).any(|pair| matches!(pair, b": " | b" #")) => text.into(),
        _ => return None,
    })
}

/// Whether a word without quotes is neither a number, a boolean nor null.
fn is_surely_text(word: &str) -> bool {
    match word.as_bytes() {
        [b'0'..=b'9', rest @ ..] => !rest.iter().all(|byte| byte.is_ascii_hexdigit() || b"xXoO_+-.".contains(byte)),
        [b'a'..=b'z' | b'A'..=b'Z' | b'/', ..] => {
            let special = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];
            word.len() > 5 || !special.iter().any(|special| word.eq_ignore_ascii_case(special))
        }
        _ => false,
    }
}
