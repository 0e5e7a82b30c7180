//! The lines between `<<'EOF'` and `EOF`.

use super::Fault;
use super::lexer::{NO_EXPANSION, starts_expansion};

/// What `<<` said about the here-document.
pub(super) struct Opening {
    pub offset: usize,
    pub delimiter: String,
    /// A quoted delimiter makes the text literal.
    pub is_quoted: bool,
    /// `<<-`
    pub strips_tabs: bool,
}

/// Reads a here-document from the start of `text`, which is at `offset` in the script. Returns the bytes that it takes
/// up, and its content.
///
/// In an indented paste the delimiter has the `indentation` of its command, and then every line loses that much.
pub(super) fn read(text: &str, offset: usize, opening: &Opening, indentation: &str) -> (usize, Result<String, Fault>) {
    let mut length = 0;
    let mut near_miss = None;
    for line in text.split_inclusive('\n') {
        let written = without_line_end(line);
        let margin =
            ["", indentation].into_iter().find(|margin| unindent(written, margin, opening) == opening.delimiter);
        if let Some(margin) = margin {
            return (length + line.len(), content(&text[..length], offset, opening, margin));
        }
        if written.trim() == opening.delimiter {
            near_miss.get_or_insert(offset + length);
        }
        length += line.len();
    }
    let delimiter = &opening.delimiter;
    let fault = match near_miss {
        Some(at) => Fault::incomplete(at, &format!("`{delimiter}` cannot end the here-document with spaces around it")),
        None => Fault::incomplete(
            opening.offset,
            &format!("this here-document never ends. Add a line with just `{delimiter}`"),
        ),
    };
    (length, Err(fault))
}

fn without_line_end(line: &str) -> &str {
    line.lines().next().unwrap_or_default()
}

fn unindent<'a>(line: &'a str, margin: &str, opening: &Opening) -> &'a str {
    let line = line.strip_prefix(margin).unwrap_or(line);
    if opening.strips_tabs { line.trim_start_matches('\t') } else { line }
}

fn content(text: &str, mut offset: usize, opening: &Opening, margin: &str) -> Result<String, Fault> {
    let mut content = String::with_capacity(text.len());
    for whole_line in text.split_inclusive('\n') {
        let written = without_line_end(whole_line);
        let line = unindent(written, margin, opening);
        if opening.is_quoted {
            content.push_str(line);
            content.push('\n');
        } else if let Err(column) = unescape(line, &mut content) {
            let message = format!("{NO_EXPANSION}, or write <<'{}' to keep the text as it is", opening.delimiter);
            return Err(Fault::new(offset + written.len() - line.len() + column, &message));
        }
        offset += whole_line.len();
    }
    Ok(content)
}

/// Appends a line as the shell reads it after an unquoted delimiter, or fails with the offset of a substitution.
fn unescape(line: &str, content: &mut String) -> Result<(), usize> {
    let mut characters = line.chars();
    while let Some(c) = characters.next() {
        let rest = characters.as_str();
        match c {
            '\\' if rest.is_empty() => return Ok(()),
            '\\' if rest.starts_with(['\\', '$', '`']) => content.extend(characters.next()),
            _ if starts_expansion(c, rest) => return Err(line.len() - rest.len() - 1),
            _ => content.push(c),
        }
    }
    content.push('\n');
    Ok(())
}
