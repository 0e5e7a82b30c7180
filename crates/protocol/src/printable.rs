//! Someone else's text, made safe to show.

use std::borrow::Cow;
use std::fmt::Write;

/// Whether a character can drive a terminal, or reorder or break the text around it. The joiners and the zero-width
/// space cannot, and emoji, Persian and Burmese need them.
fn is_unsafe(c: char) -> bool {
    match c {
        '\n' | '\t' => false,
        // Unicode's Bidi_Control property, with the line and paragraph separators and the deprecated controls.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}' => true,
        _ => c.is_control(),
    }
}

/// Text with its control characters spelled out. Those that JSON may hold raw are spelled as JSON does, so that a JSON
/// text stays valid and keeps its value.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let (mut escaped, mut characters) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = characters.next() {
        match c {
            '\r' if characters.peek() == Some(&'\n') => {}
            _ if !is_unsafe(c) => escaped.push(c),
            ..' ' => escaped.extend(c.escape_default()),
            // Writing to a string cannot fail.
            _ => _ = write!(escaped, "\\u{:04x}", u32::from(c)),
        }
    }
    escaped.into()
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn controls_are_spelled_out() {
        assert_eq!(printable("a\u{1b}[2J\r\r\n\tb"), "a\\u{1b}[2J\\r\n\tb");
        assert_eq!(printable("\u{7f}\u{9b}\u{202e}\u{2067}\u{200f}\u{61c}"), r"\u007f\u009b\u202e\u2067\u200f\u061c");
    }

    #[test]
    fn writing_systems_and_emoji_stay() {
        for text in ["שלום", "می\u{200c}خواهم", "👩\u{200d}💻", "❤\u{fe0f}", "မြန်မာ\u{200b}စာ", "Tiếng Việt"]
        {
            assert_eq!(printable(text), text);
        }
    }
}
