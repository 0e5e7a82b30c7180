//! The lines between `<<'EOF'` and `EOF`.

use super::Fault;
use super::code::{HereDocument, Word};
use super::lexer::Lexer;

/// What `<<` said about the here-document.
pub(super) struct Opening {
    pub offset: usize,
    pub delimiter: String,
    /// A quoted delimiter makes the text literal.
    pub is_quoted: bool,
    /// `<<-`
    pub strips_tabs: bool,
    /// Where the text goes.
    pub document: HereDocument,
}

impl Lexer<'_> {
    /// Reads a here-document, with the line that ends it.
    ///
    /// In an indented paste the delimiter has the `indentation` of its command, or that of the loop around it, and then
    /// every line loses that much.
    pub(super) fn read_here_document(&mut self, opening: &Opening, indentation: &str) {
        let (start, mut end, mut near_miss) = (self.offset, self.offset, None);
        for line in self.rest().split_inclusive('\n') {
            if !line.trim_end().ends_with(opening.delimiter.trim_end()) {
                end += line.len();
                continue;
            }
            let written = line.lines().next().unwrap_or_default();
            let mut margins = ["", self.indentation, indentation].into_iter();
            if let Some(margin) = margins.find(|margin| unindent(written, margin, opening) == opening.delimiter) {
                let text = self.within(end, |lexer| lexer.read_content(opening, margin));
                opening.document.get_or_init(|| Word { span: start..end, ..text });
                self.offset = end + line.len();
                return;
            }
            if written.trim() == opening.delimiter {
                near_miss.get_or_insert(end);
            }
            end += line.len();
        }
        self.offset = end;
        let delimiter = &opening.delimiter;
        self.report(match near_miss {
            Some(at) => {
                Fault::incomplete(at, &format!("`{delimiter}` cannot end the here-document with spaces around it"))
            }
            None => Fault::incomplete(
                opening.offset,
                &format!("this here-document never ends. Add a line with just `{delimiter}`"),
            ),
        });
    }

    fn read_content(&mut self, opening: &Opening, margin: &str) -> Word {
        // The first part tells whether the text is expanded.
        let mut text = Word::default();
        text.push("", opening.is_quoted);
        if opening.is_quoted && margin.is_empty() && !opening.strips_tabs && !self.rest().contains('\r') {
            text.push(self.rest(), true);
            self.offset = self.text.len();
        }
        while let Some(written) = self.rest().lines().next() {
            let line = unindent(written, margin, opening);
            self.offset += written.len() - line.len();
            if opening.is_quoted || !line.contains(['\\', '$', '`']) {
                text.push(line, true);
                self.offset += line.len();
            }
            while let Some(c) = self.next() {
                let ends_line = c == '\n' || (c == '\\' && self.peek() == Some('\n'));
                if !self.read_in_text(c, "\\$`", &mut text) {
                    text.push_char(c, true);
                }
                if ends_line {
                    break;
                }
            }
        }
        text
    }
}

fn unindent<'a>(line: &'a str, margin: &str, opening: &Opening) -> &'a str {
    let line = line.strip_prefix(margin).unwrap_or(line);
    if opening.strips_tabs { line.trim_start_matches('\t') } else { line }
}
