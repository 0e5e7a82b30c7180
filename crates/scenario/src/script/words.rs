//! Reads one word: its quotes, and what follows a `$`.

use std::rc::Rc;

use super::code::{Expansion, Part, Source, Word, name_length};
use super::lexer::{BYTE_ORDER_MARK, Lexer, Until};
use super::{Fault, MAX_DEPTH, compile};

const AS_TEXT: &str = "If it is text, write `\\$`, or use single quotes or <<'EOF'";

/// Longer spellings come before their prefixes.
const MODIFIERS: [&str; 12] = [":-", ":=", ":+", ":?", "-", "=", "+", "?", "##", "#", "%%", "%"];

impl Lexer<'_> {
    pub(super) fn read_word(&mut self) -> Word {
        let (start, mut word) = (self.offset, Word::default());
        while let Some(c) = self.peek().filter(|&c| !" \t\n|&;<>()".contains(c)) {
            let at = self.offset;
            let is_ordinary = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b','..=b'/' | b'=' | b'_');
            let ordinary = &self.rest()[..self.rest().bytes().take_while(is_ordinary).count()];
            if !ordinary.is_empty() {
                word.push(ordinary, false);
                self.offset += ordinary.len();
                continue;
            }
            self.next();
            match c {
                '\\' if self.rest().trim_start_matches(['\r', '\n']).is_empty() => {
                    self.report(Fault::incomplete(at, "the last line ends in `\\`, and nothing continues it"));
                }
                '\\' if self.rest().starts_with(' ') && self.line_is_blank_from_here() => {
                    self.refuse(at, "there is a space after this `\\`, so it does not continue the line. Remove it");
                }
                _ if self.read_special(c, at, false, &mut word) => {}
                _ => {
                    if let Some(damage) = copying_damage(c, word.parts.is_empty()) {
                        self.refuse(at, damage);
                    }
                    word.push_char(c, false);
                }
            }
        }
        Word { span: start..self.offset, ..word }
    }

    /// Reads the quotes, the escape or the expansion that `c` begins, and says whether it begins one.
    fn read_special(&mut self, c: char, at: usize, is_quoted: bool, word: &mut Word) -> bool {
        match c {
            '\'' if !is_quoted => self.read_quoted(at, '\'', word, |_, _, _| false),
            '"' => self.read_quoted(at, '"', word, |lexer, c, word| lexer.read_in_text(c, "\"\\$`", word)),
            '$' if !is_quoted && self.eat("'") => self.read_quoted(at, '\'', word, Self::read_in_dollar_quotes),
            '\\' if is_quoted => return self.read_in_text(c, "\"\\$`}", word),
            '\\' if self.eat_line_end() => {}
            '\\' => self.next().into_iter().for_each(|c| word.push_char(c, true)),
            _ => return self.read_expansion(c, is_quoted, word),
        }
        true
    }

    /// Reads up to the closing quote. `special` reads a character that does not stand for itself, and says so.
    fn read_quoted(
        &mut self,
        at: usize,
        quote: char,
        word: &mut Word,
        special: fn(&mut Self, char, &mut Word) -> bool,
    ) {
        word.push("", true);
        while let Some(c) = self.next() {
            if c == quote {
                return;
            }
            if !special(self, c, word) {
                word.push_char(c, true);
            }
        }
        self.report(Fault::incomplete(at, &format!("this quote is never closed. Add the closing {quote}")));
    }

    /// Reads what `c` begins in double quotes or a here-document, where a backslash escapes only some characters.
    pub(super) fn read_in_text(&mut self, c: char, escapable: &str, word: &mut Word) -> bool {
        match (c, self.peek()) {
            ('\\', Some('\n')) => self.eat_line_end(),
            ('\\', Some(escaped)) if escapable.contains(escaped) => {
                self.next();
                word.push_char(escaped, true);
                true
            }
            _ => self.read_expansion(c, true, word),
        }
    }

    fn read_in_dollar_quotes(&mut self, c: char, word: &mut Word) -> bool {
        if c != '\\' {
            return false;
        }
        let escapes = [("n", "\n"), ("t", "\t"), ("r", "\r"), ("\\", "\\"), ("'", "'"), ("\"", "\"")];
        match escapes.into_iter().find(|(letter, _)| self.eat(letter)) {
            Some((_, text)) => word.push(text, true),
            None => {
                self.refuse(self.offset - 1, r#"this escape is not supported. $'…' knows \n, \t, \r, \\, \' and \""#)
            }
        }
        true
    }

    fn read_expansion(&mut self, c: char, is_quoted: bool, word: &mut Word) -> bool {
        let follows = |next: char| next.is_ascii_alphanumeric() || "_{([?!#@*$-".contains(next);
        if c != '`' && !(c == '$' && self.rest().starts_with(follows)) {
            return false;
        }
        let at = self.offset - 1;
        if self.depth == MAX_DEPTH {
            self.give_up(at, &format!("this is nested more than {MAX_DEPTH} deep, which is the limit"));
            return true;
        }
        self.depth += 1;
        let source = match c {
            '`' => self.read_backticks(at),
            _ if self.eat("((") => Some(self.read_arithmetic(at)),
            _ if self.eat("(") => self.read_commands(at, Until::Parenthesis(at)),
            _ if self.eat("{") => self.read_braced(at, is_quoted),
            _ if self.eat("?") => Some(Source::Status),
            _ => self.read_name().map(Source::Variable).or_else(|| {
                let sign = self.peek().unwrap_or_default();
                self.refuse(
                    at,
                    &format!("`${sign}` is not supported: a script has no arguments or processes. {AS_TEXT}"),
                );
                None
            }),
        };
        self.depth -= 1;
        if let Some(source) = source {
            let written = self.text.get(at..self.offset).unwrap_or("$").to_owned();
            word.parts.push(Part::Value { expansion: Rc::new(Expansion { written, source }), is_quoted });
        }
        true
    }

    fn read_name(&mut self) -> Option<String> {
        let name = &self.rest()[..name_length(self.rest())];
        self.offset += name.len();
        (!name.is_empty()).then(|| name.to_owned())
    }

    fn read_commands(&mut self, at: usize, until: Until) -> Option<Source> {
        let (tokens, _) = self.read_tokens(until);
        let code = compile::substitution(tokens, at).map_err(|fault| self.report(Fault { incomplete: false, ..fault }));
        code.ok().map(Source::Command)
    }

    fn read_backticks(&mut self, at: usize) -> Option<Source> {
        let Some((inside, _)) = self.rest().split_once('`') else {
            self.report(Fault::incomplete(at, "this backtick is never closed. Add the closing `"));
            self.offset = self.text.len();
            return None;
        };
        if inside.ends_with('\\') || inside.contains("\\\\") || inside.contains("\\$") {
            self.refuse(at, "backticks change what a backslash means. Write `$(…)` instead");
        }
        let end = self.offset + inside.len();
        let source = self.within(end, |lexer| lexer.read_commands(at, Until::End));
        self.offset = end + 1;
        source
    }

    fn read_arithmetic(&mut self, at: usize) -> Source {
        let (mut expression, mut level) = (Word::default(), 0);
        while level > 0 || !self.eat("))") {
            let Some(c) = self.next() else {
                self.report(Fault::incomplete(at, "this `$((` is never closed. Add `))`"));
                break;
            };
            level += i64::from(c == '(') - i64::from(c == ')');
            if level < 0 {
                self.refuse(at, "this `$((` needs `))` at its end. There are no subshells");
                break;
            }
            if !self.read_in_text(c, "", &mut expression) {
                expression.push_char(c, true);
            }
        }
        Source::Arithmetic(expression)
    }

    fn read_braced(&mut self, at: usize, is_quoted: bool) -> Option<Source> {
        if self.eat("?}") {
            return Some(Source::Status);
        }
        let is_length = self.eat("#");
        let name = self.read_name();
        if name.is_some() && self.eat("}") {
            return name.map(if is_length { Source::Length } else { Source::Variable });
        }
        let (Some(name), false, Some(operator)) = (name, is_length, MODIFIERS.into_iter().find(|it| self.eat(it)))
        else {
            let forms =
                "${X}, ${X:-default}, ${X:=default}, ${X:+other}, ${X:?error}, ${#X}, ${X#prefix} and ${X%suffix}";
            self.refuse(
                at,
                &format!("this form of `${{…}}` is not supported. Use `sed` or `cut`, or one of {forms}. {AS_TEXT}"),
            );
            return None;
        };
        // A pattern's `*` works even in double quotes.
        let is_quoted = is_quoted && !operator.starts_with(['#', '%']);
        let mut operand = Word::default();
        while !self.eat("}") {
            let position = self.offset;
            let Some(c) = self.next() else {
                self.report(Fault::incomplete(at, "this `${` is never closed. Add the closing }"));
                break;
            };
            if !self.read_special(c, position, is_quoted, &mut operand) {
                operand.push_char(c, is_quoted);
            }
        }
        Some(Source::Modified { name, operator, operand })
    }

    fn line_is_blank_from_here(&self) -> bool {
        matches!(self.rest().trim_start_matches(' ').chars().next(), None | Some('\r' | '\n'))
    }
}

/// Names a character that a word processor or a web page put where the shell needs a plain one.
fn copying_damage(c: char, starts_word: bool) -> Option<&'static str> {
    Some(match c {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => "this is a non-breaking space. Replace it with a plain space",
        '‘' | '’' | '“' | '”' => "this is a curly quote. Replace it with ' or \"",
        '–' | '—' | '−' if starts_word => "this is a typographic dash. Replace it with - or --",
        '\u{200b}' | BYTE_ORDER_MARK => "there is an invisible zero-width character here. Remove it",
        '\r' => "this line ends in a lone carriage return. Save the script with LF or CRLF line ends",
        _ if c.is_control() => "there is a control character here. Remove it, or save the script as UTF-8 text",
        _ => return None,
    })
}
