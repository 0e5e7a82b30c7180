//! Cutting a file into documents. Like kubectl, this goes by lines and comes before parsing, so that one broken document
//! does not spoil the others.

use memchr::memchr2;

use super::Span;
use crate::byte_set::byte_set;

/// The text of one document, and where it is in its file.
pub(super) struct Part<'a> {
    pub text: &'a str,
    pub origin: Span,
}

impl Part<'_> {
    /// Turns a span that is counted from the start of this part into one counted from the start of the file.
    pub fn in_file(&self, span: Span) -> Span {
        Span {
            start: self.origin.start + span.start,
            end: self.origin.start + span.end,
            line: self.origin.line + span.line - 1,
            column: span.column + if span.line == 1 { self.origin.column - 1 } else { 0 },
        }
    }
}

/// The lines of a text with their endings, which may be LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let length = match memchr2(b'\n', b'\r', rest.as_bytes()) {
            Some(end) if rest[end..].starts_with("\r\n") => end + 2,
            Some(end) => end + 1,
            None => rest.len(),
        };
        let line;
        (line, rest) = rest.split_at(length);
        (length > 0).then_some(line)
    })
}

pub(super) fn parts(text: &str) -> impl Iterator<Item = Part<'_>> {
    let body = text.trim_start_matches('\u{feff}');
    // A paste may be indented as a whole, its separators with it.
    let mut indentations = lines(body).filter(|line| !is_blank_or_comment(line)).map(indentation);
    let first = indentations.next().unwrap_or(0);
    let margin = if first == 0 { 0 } else { indentations.fold(first, usize::min) };
    let mut lines = lines(body).peekable();
    let mut next = Span { start: text.len() - body.len(), end: 0, line: 1, column: 1 };
    let between_separators = std::iter::from_fn(move || {
        lines.peek()?;
        let mut origin = Span { end: next.start, ..next };
        for line in lines.by_ref() {
            next.start += line.len();
            next.line += 1;
            if is_separator(line, margin) {
                break;
            }
            origin.end = next.start;
        }
        Some(Part { text: &text[origin.start..origin.end], origin })
    });
    between_separators.flat_map(|part| {
        let mut rest = Some(part);
        std::iter::from_fn(move || {
            let first;
            (first, rest) = cut_json(rest.take()?);
            Some(first)
        })
    })
}

fn indentation(line: &str) -> usize {
    line.bytes().take_while(|&byte| byte == b' ').count()
}

fn is_blank_or_comment(line: &str) -> bool {
    line.trim_ascii_start().bytes().next().is_none_or(|first| first == b'#')
}

fn is_separator(line: &str, margin: usize) -> bool {
    // Joining files leaves the byte-order mark of each at the start of a line.
    let line = line.trim_start_matches('\u{feff}');
    let indentation = indentation(line);
    let marker = &line[indentation..];
    indentation <= margin && marker.strip_prefix("---").or(marker.strip_prefix("...")).is_some_and(is_blank_or_comment)
}

/// Cuts the first from several JSON objects that follow one another with no separator.
fn cut_json(part: Part) -> (Part, Option<Part>) {
    let Some(length) =
        json_object_length(part.text).filter(|&end| part.text[end..].trim_ascii_start().starts_with('{'))
    else {
        return (part, None);
    };
    let (first, rest) = part.text.split_at(length);
    let (line, last_line) = lines(first).enumerate().last().unwrap_or((0, ""));
    let after = Span { start: length, end: part.text.len(), line: line + 1, column: last_line.chars().count() + 1 };
    let origin = Span { end: part.origin.start + length, ..part.origin };
    (Part { text: first, origin }, Some(Part { text: rest, origin: part.in_file(after) }))
}

fn json_object_length(text: &str) -> Option<usize> {
    if !text.trim_ascii_start().starts_with('{') {
        return None;
    }
    static MARKS: [bool; 256] = byte_set!(b'"' | b'\\' | b'{' | b'}');
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, None);
    for (at, byte) in text.bytes().enumerate().filter(|&(_, byte)| MARKS[usize::from(byte)]) {
        match byte {
            b'"' if escaped != Some(at) => in_string = !in_string,
            b'\\' if escaped != Some(at) => escaped = Some(at + 1),
            b'{' if !in_string => depth += 1,
            b'}' if !in_string => depth -= 1,
            _ => {}
        }
        if byte == b'}' && depth == 0 {
            return Some(at + 1);
        }
    }
    None
}
