//! Finds a link in a file, as people save one: bare, in quotes or brackets, or wrapped by a mail program.

use crate::lesson::lesson_stem;

/// The longest URL that common chat tools pass on whole.
pub const CHAT_LIMIT: usize = 2_000;
/// The longest link that Chromium opens, and that Firefox does. Each leaves room for the page's own address.
pub const CHROMIUM_LIMIT: usize = 2_090_000;
pub const FIREFOX_LIMIT: usize = 1_040_000;

/// How far into a text its link may begin.
const MOST_LINES_BEFORE: usize = 200;

/// No mail with a link in it is larger. A dump may be, and is not worth a search.
const MOST_PROSE_BYTES: usize = 16 << 20;

/// The fragment of the link that a text begins with. It is empty if that address has none.
pub fn at_start(text: &str) -> Option<String> {
    let mut lines = text.lines().map(bare).skip_while(|line| line.is_empty()).peekable();
    let first = lines.peek()?.trim_start_matches(['<', '(', '"', '\'', '`', '“', '‘']);
    // A script may begin with a comment, but not with one like this.
    let is_fragment = first
        .strip_prefix("#v=")
        .is_some_and(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('&'));
    (is_fragment || is_address(first)).then(|| fragment_in(&mut lines))
}

/// The fragment of the first link in a mail, a note or a shortcut. A script, a manifest or a lesson may only mention
/// a link, so a file with such a name has none.
pub fn in_prose(name: &str, text: &str) -> Option<String> {
    let is_code = [".sh", ".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending));
    if is_code || lesson_stem(name).is_some() || text.len() > MOST_PROSE_BYTES {
        return None;
    }
    let mut lines = text.lines().map(bare);
    for _ in 0..MOST_LINES_BEFORE {
        let mut rest = lines.clone();
        let line = lines.next()?;
        if line.contains("://") && !line.starts_with('#') {
            let fragment = fragment_in(&mut rest);
            if fragment.starts_with("v=") && fragment.contains('&') {
                return Some(fragment);
            }
            // That was this paragraph's only chance.
            lines = rest;
        }
    }
    None
}

/// Whether this begins as a web page's address does.
pub fn is_address(text: &str) -> bool {
    ["http://", "https://", "file://"].iter().any(|scheme| text.starts_with(scheme))
}

/// A line without its margin, which in a reply has quotation marks.
fn bare(line: &str) -> &str {
    line.trim_start_matches(|c| c == '>' || is_blank(c)).trim_end()
}

/// White space, a byte-order mark, or a character that marks where a long word may break.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{ad}')
}

/// What follows the first `#` in a paragraph whose lines are joined again.
fn fragment_in(lines: &mut dyn Iterator<Item = &str>) -> String {
    let mut paragraph = String::new();
    for line in lines.take_while(|line| !line.is_empty()) {
        paragraph.extend([line, "\n"]);
    }
    // In a mail's source, `=` is written `=3D`, and `=` itself ends a line that goes on.
    let unwrapped = paragraph.replace("=\n", "");
    if unwrapped.contains("#v=3D") {
        paragraph = unwrapped.replace("=3D", "=");
    }
    let rest = paragraph.split_once('#').unwrap_or_default().1.chars();
    let fragment: String = rest.filter(|c| !is_blank(*c)).take_while(|c| !"#<>)]\"'`”’".contains(*c)).collect();
    fragment.replace("&amp;", "&")
}
