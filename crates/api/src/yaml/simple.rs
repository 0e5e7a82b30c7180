//! A quick reader for JSON and for the YAML that most manifests are written in.
//!
//! It reads plain ASCII with maps and lists in either style, scalars on one line, `|` and comments. At anything else it
//! gives up, and the full parser starts again, so it reports no errors. It also gives up at whatever could be a certain
//! mark of [damage](super::damage), so a text that it reads needs no scan.

use std::borrow::Cow;

use super::document::Outline;
use super::scalar::Plain;
use super::split::Part;
use super::{Document, Span, Style};
use crate::byte_set::byte_set;
use crate::limits::MAX_DEPTH;
use crate::{Map, Value};

/// YAML allows a key of 1,024 characters.
const LONGEST_KEY: usize = 1000;

static MAY_END_PLAIN: [bool; 256] = byte_set!(b'\n' | b':' | b'#' | b',' | b'[' | b']' | b'{' | b'}');
static MAY_END_QUOTED: [bool; 256] = byte_set!(b'\n' | b'"' | b'\'' | b'\\');

/// Reads a document that is not empty, or gives up.
pub(super) fn document(part: &Part) -> Option<Document> {
    let text = part.text;
    // Without an early exit, this looks at many bytes at once.
    let is_ascii = text.bytes().fold(true, |so_far, byte| so_far & matches!(byte, b'\n' | b' '..=b'~'));
    if !is_ascii || text.contains("{{") {
        return None;
    }
    let outline = Outline::for_text(text);
    let mut reader = Reader { part, text, at: 0, line: 1, line_start: 0, depth: 0, outline, entries: Vec::new() };
    reader.skip_blank_lines();
    let value = if reader.peek() == b'{' { reader.inline(None, 0) } else { reader.block(None) }?;
    reader.is_at_end().then_some(Document { value, outline: reader.outline })
}

struct Reader<'a> {
    part: &'a Part<'a>,
    text: &'a str,
    at: usize,
    line: usize,
    line_start: usize,
    depth: usize,
    outline: Outline,
    /// The entries of the maps that have not ended yet.
    entries: Vec<(&'a str, Value)>,
}

impl<'a> Reader<'a> {
    /// The end of the text reads as the end of a line.
    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(b'\n')
    }

    fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    /// From 0.
    fn column(&self) -> usize {
        self.at - self.line_start
    }

    /// Whether this mark is next, with a blank after it.
    fn is_at_mark(&self, mark: u8) -> bool {
        self.peek() == mark && matches!(self.byte(self.at + 1), b' ' | b'\n')
    }

    /// The span from `start`, which is on this line.
    fn span_from(&self, start: usize) -> Span {
        self.part.in_file(Span { start, end: self.at, line: self.line, column: start - self.line_start + 1 })
    }

    fn skip_to(&mut self, stops: &[bool; 256]) -> u8 {
        let rest = &self.text.as_bytes()[self.at..];
        self.at += rest.iter().position(|&byte| stops[usize::from(byte)]).unwrap_or(rest.len());
        self.peek()
    }

    fn skip_spaces(&mut self) {
        while self.peek() == b' ' {
            self.at += 1;
        }
    }

    fn skip_rest_of_line(&mut self) {
        self.at = self.text[self.at..].find('\n').map_or(self.text.len(), |length| self.at + length);
    }

    /// Passes a line break, if one is next.
    fn next_line(&mut self) -> bool {
        let is_break = self.text.as_bytes().get(self.at) == Some(&b'\n');
        if is_break {
            self.at += 1;
            (self.line, self.line_start) = (self.line + 1, self.at);
        }
        is_break
    }

    /// Passes spaces, comments and line breaks, and says whether the line ended.
    fn skip_blank_lines(&mut self) -> bool {
        let line = self.line;
        loop {
            self.skip_spaces();
            if self.peek() == b'#' && (self.column() == 0 || self.byte(self.at - 1) == b' ') {
                self.skip_rest_of_line();
            }
            if !self.next_line() {
                return self.line > line || self.is_at_end();
            }
        }
    }

    /// Starts the record of a list or a map.
    fn open(&mut self, key: Option<Span>, style: Style) -> Option<usize> {
        self.depth += 1;
        (self.depth < MAX_DEPTH).then(|| self.outline.open(key, self.span_from(self.at), style))
    }

    /// Ends the record of a list or a map.
    fn close(&mut self, record: usize) {
        self.depth -= 1;
        self.outline.close(record, self.part.origin.start + self.at);
    }

    fn add_scalar(&mut self, key: Option<Span>, span: Span, style: Style) {
        let record = self.outline.open(key, span, style);
        self.outline.close(record, span.end);
    }

    /// A list with dashes, or a map with a key a line.
    fn block(&mut self, key: Option<Span>) -> Option<Value> {
        let (column, is_list) = (self.column(), self.is_at_mark(b'-'));
        let start = self.at;
        // The full parser starts a list that lines up with its key at the first item.
        if is_list && key.is_some_and(|key| key.column == column + 1) {
            self.at += 1;
            self.skip_spaces();
        }
        let record = self.open(key, if is_list { Style::BlockList } else { Style::BlockMap })?;
        self.at = start;
        let (mut items, first_entry) = (Vec::new(), self.entries.len());
        loop {
            if is_list {
                items.push(self.block_item(column)?);
            } else {
                self.block_entry(column)?;
            }
            // A list may line up with the keys of the map around it.
            if self.is_at_end() || self.column() < column || is_list && !self.is_at_mark(b'-') {
                break;
            }
            if self.column() > column {
                return None;
            }
        }
        self.close(record);
        Some(self.collection(is_list, items, first_entry))
    }

    fn collection(&mut self, is_list: bool, mut items: Vec<Value>, first_entry: usize) -> Value {
        if is_list {
            items.shrink_to_fit();
            return Value::Array(items);
        }
        let map = Map::of(&mut self.entries[first_entry..]);
        self.entries.truncate(first_entry);
        Value::Object(map)
    }

    fn block_item(&mut self, column: usize) -> Option<Value> {
        self.at += 1;
        self.skip_spaces();
        let start = self.at;
        let is_block = self.is_at_mark(b'-') || self.scalar(false).is_some() && self.is_at_mark(b':');
        self.at = start;
        if is_block { self.block(None) } else { self.inline(None, column + 1) }
    }

    fn block_entry(&mut self, column: usize) -> Option<()> {
        let (name, key) = self.key(false)?;
        let value = if !self.skip_blank_lines() {
            self.inline(Some(key), column + 1)?
        } else if !self.is_at_end() && self.column() + usize::from(self.is_at_mark(b'-')) > column {
            self.block(Some(key))?
        } else {
            self.add_scalar(Some(key), Span { start: key.end, ..key }, Style::Plain);
            Value::Null
        };
        let may_have_lost_indentation = name == "metadata" && column == 0 && !value.is_object();
        self.entries.push((name, value));
        (!may_have_lost_indentation).then_some(())
    }

    /// A key with its colon.
    fn key(&mut self, in_flow: bool) -> Option<(&'a str, Span)> {
        let start = self.at;
        let (Cow::Borrowed(name), style) = self.scalar(in_flow)? else { return None };
        let is_text = style == Style::Quoted || name != "<<" && Plain::resolve(name) == Plain::Text;
        let has_colon = self.is_at_mark(b':') || in_flow && style == Style::Quoted && self.peek() == b':';
        if !is_text || !has_colon || name.len() > LONGEST_KEY {
            return None;
        }
        let span = self.span_from(start);
        self.at += 1;
        self.outline.keys.push_str(name);
        Some((name, span))
    }

    /// A value that is the last thing on its line. Any further lines of it are indented by at least `margin`.
    fn inline(&mut self, key: Option<Span>, margin: usize) -> Option<Value> {
        if self.peek() == b'|' {
            return self.literal(key, margin);
        }
        let value = self.flow(key, margin, false)?;
        self.skip_blank_lines().then_some(value)
    }

    /// The lines after `|` or `|-`.
    fn literal(&mut self, key: Option<Span>, margin: usize) -> Option<Value> {
        let keeps_break = self.byte(self.at + 1) != b'-';
        self.at += if keeps_break { 1 } else { 2 };
        self.next_line().then_some(())?;
        self.skip_spaces();
        let (indentation, span) = (self.column(), self.span_from(self.at));
        if indentation < margin || self.peek() == b'\n' {
            return None;
        }
        let mut text = String::new();
        while !self.is_at_end() && (self.column() >= indentation || self.peek() == b'\n') {
            let start = (self.line_start + indentation).min(self.at);
            self.skip_rest_of_line();
            text.push_str(&self.text[start..self.at]);
            text.push('\n');
            self.next_line().then_some(())?;
            self.skip_spaces();
        }
        if self.column() >= margin {
            return None;
        }
        self.add_scalar(key, Span { end: self.part.origin.start + self.at, ..span }, Style::BlockScalar);
        self.skip_blank_lines();
        Some(text[..text.trim_end_matches('\n').len() + usize::from(keeps_break)].into())
    }

    /// A scalar, or a list or a map in brackets.
    fn flow(&mut self, key: Option<Span>, margin: usize, in_flow: bool) -> Option<Value> {
        let (is_list, style, closing) = match self.peek() {
            b'[' => (true, Style::FlowList, b']'),
            b'{' => (false, Style::FlowMap, b'}'),
            _ => {
                let start = self.at;
                let (text, style) = self.scalar(in_flow)?;
                self.add_scalar(key, self.span_from(start), style);
                return if style == Style::Plain { Plain::resolve(&text).to_value(&text) } else { Some(text.into()) };
            }
        };
        let record = self.open(key, style)?;
        let (mut items, first_entry) = (Vec::new(), self.entries.len());
        self.at += 1;
        let mut has_more = self.next_in_flow(margin)? != closing;
        while has_more {
            if is_list {
                items.push(self.flow(None, margin, true)?);
            } else {
                let (name, key) = self.key(true)?;
                self.skip_spaces();
                let value = self.flow(Some(key), margin, true)?;
                self.entries.push((name, value));
            }
            has_more = self.next_in_flow(margin)? == b',';
            if has_more {
                self.at += 1;
                self.next_in_flow(margin)?;
            }
        }
        (self.peek() == closing).then(|| self.at += 1)?;
        self.close(record);
        Some(self.collection(is_list, items, first_entry))
    }

    /// Passes the blanks between two things in brackets.
    fn next_in_flow(&mut self, margin: usize) -> Option<u8> {
        self.skip_spaces();
        while self.next_line() {
            self.skip_spaces();
        }
        (self.column() >= margin).then(|| self.peek())
    }

    fn scalar(&mut self, in_flow: bool) -> Option<(Cow<'a, str>, Style)> {
        let rest = &self.text.as_bytes()[self.at..];
        let is_plain = match rest {
            [quote @ (b'"' | b'\''), ..] => return Some((self.quoted(*quote)?, Style::Quoted)),
            [b'-', b'-', next, ..] | [b'-' | b'.', next, ..] => next.is_ascii_alphanumeric(),
            [first, ..] => first.is_ascii_alphanumeric() || b"/_$(~+^=<".contains(first),
            [] => false,
        };
        is_plain.then(|| (self.plain(in_flow).into(), Style::Plain))
    }

    fn plain(&mut self, in_flow: bool) -> &'a str {
        let start = self.at;
        loop {
            let ends = match self.skip_to(&MAY_END_PLAIN) {
                b'\n' => true,
                b':' if in_flow => !matches!(self.byte(self.at + 1), b'/' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z'),
                b':' => self.is_at_mark(b':'),
                b'#' => self.byte(self.at - 1) == b' ',
                _ => in_flow,
            };
            if ends {
                let text = self.text[start..self.at].trim_ascii_end();
                self.at = start + text.len();
                return text;
            }
            self.at += 1;
        }
    }

    fn quoted(&mut self, quote: u8) -> Option<Cow<'a, str>> {
        self.at += 1;
        let (mut start, mut unescaped) = (self.at, String::new());
        loop {
            let (meant, length) = match (self.skip_to(&MAY_END_QUOTED), quote, self.byte(self.at + 1)) {
                (b'\n', ..) => return None,
                (b'\'', b'\'', b'\'') => ('\'', 2),
                (b'\\', b'"', mark @ (b'"' | b'\\' | b'/')) => (mark.into(), 2),
                (b'\\', b'"', b'n') => ('\n', 2),
                (b'\\', b'"', b't') => ('\t', 2),
                (b'\\', b'"', b'u') => {
                    let digits = self.text.get(self.at + 2..self.at + 6).filter(|digits| !digits.starts_with('+'))?;
                    (char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, 6)
                }
                (b'\\', b'"', _) => return None,
                (mark, ..) if mark == quote => break,
                _ => {
                    self.at += 1;
                    continue;
                }
            };
            unescaped.push_str(&self.text[start..self.at]);
            unescaped.push(meant);
            self.at += length;
            start = self.at;
        }
        let last = &self.text[start..self.at];
        self.at += 1;
        Some(if unescaped.is_empty() { last.into() } else { (unescaped + last).into() })
    }
}

#[cfg(test)]
mod tests;
