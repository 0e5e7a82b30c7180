//! Users' text, made to fit and kept as text.

use unicode_width::UnicodeWidthChar;

/// Text for an element's content. What XML forbids, and what would reorder the text around it, becomes U+FFFD.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '\t' | '\n' | '\r' => escaped.push(' '),
            '\u{fffe}' | '\u{ffff}' | '\u{61c}' | '\u{200e}' | '\u{200f}' => escaped.push('\u{fffd}'),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}' => escaped.push('\u{fffd}'),
            _ if c.is_control() => escaped.push('\u{fffd}'),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Every character counts for something, so that what fits is also short.
fn width(c: char) -> usize {
    c.width().unwrap_or(1).max(1)
}

/// How wide a text is in a monospaced font, at most.
pub fn columns(text: &str) -> usize {
    text.chars().map(width).sum()
}

/// How many bytes of these characters fit.
fn fitting(characters: impl Iterator<Item = char>, room: usize) -> usize {
    let mut used = 0;
    let fits = |c: &char| {
        used += width(*c);
        used <= room
    };
    characters.take_while(fits).map(char::len_utf8).sum()
}

/// Leaves out the middle, since names that begin alike differ at the end.
pub fn shorten(text: &str, room: usize) -> String {
    if columns(text) <= room {
        return text.to_owned();
    }
    let (start, end) = (fitting(text.chars(), room.saturating_sub(1) / 2), fitting(text.chars().rev(), room / 2));
    format!("{}…{}", &text[..start], &text[text.len() - end..])
}

/// Leaves out the end.
pub fn clip(text: &str, room: usize) -> String {
    if fitting(text.chars(), room) == text.len() {
        return text.to_owned();
    }
    format!("{}…", &text[..fitting(text.chars(), room.saturating_sub(1))])
}

/// One line, and a second if that is not enough.
pub fn wrap(text: &str, room: usize) -> (&str, Option<String>) {
    let end = fitting(text.chars(), room);
    if end == text.len() {
        return (text, None);
    }
    let (first, rest) = text.split_at(text[..end].rfind(' ').filter(|space| *space > end / 2).unwrap_or(end));
    (first, Some(clip(rest.trim_start(), room)))
}
