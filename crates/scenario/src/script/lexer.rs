//! Cuts a script into commands, and each command into words and operators.

use std::ops::Range;

use super::Fault;
use super::here_document::{self, Opening};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Far above real use, and low enough that a script's words fit in memory.
const MAX_WORDS: usize = 8_000_000;

pub(super) const NO_EXPANSION: &str = "variables and command substitution are not supported. Write the value itself";

#[derive(Clone, PartialEq)]
pub(crate) enum Token {
    Word(String),
    Pipe,
    Background,
    Write,
    Append,
    Read,
    HereDocument,
    MergeErrors,
    WriteErrors,
}

/// Longer spellings come before their prefixes.
const OPERATORS: [(&str, Token); 8] = [
    ("2>&1", Token::MergeErrors),
    ("2>", Token::WriteErrors),
    (">>", Token::Append),
    (">", Token::Write),
    ("1>", Token::Write),
    ("<", Token::Read),
    ("|", Token::Pipe),
    ("&", Token::Background),
];

const UNSUPPORTED_OPERATORS: [(&[&str], &str); 4] = [
    (&["&&", "||", ";"], "Put each command on a line of its own; one that fails does not stop the script"),
    (&["(", ")"], "There are no subshells or functions; put quotes around it if it is text"),
    (&["&>", "|&", ">&"], "Use `> FILE`, `>> FILE`, `2>&1` or `2>/dev/null`"),
    (&["<<<"], "Pipe `echo TEXT` into the command instead"),
];

/// One command, before its meaning is known.
#[derive(Default)]
pub(crate) struct RawCommand {
    pub range: Range<usize>,
    pub words: Range<usize>,
    /// Each token with its offset.
    pub tokens: Vec<(usize, Token)>,
    pub here_document: Option<String>,
    /// The first thing that is wrong with it. Reading goes on to its end, so that a paste can still be split.
    pub fault: Option<Fault>,
}

pub(crate) struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    token_count: usize,
    fault: Option<Fault>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let offset = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
        Lexer { text, offset, token_count: 0, fault: None }
    }

    /// The next command, past blank lines and comments.
    pub fn next_command(&mut self) -> Option<RawCommand> {
        while !self.rest().is_empty() {
            let command = self.read_line();
            if !command.tokens.is_empty() || command.fault.is_some() {
                return Some(command);
            }
        }
        None
    }

    fn read_line(&mut self) -> RawCommand {
        let start = self.offset;
        let indentation = self.rest().split(|c| c != ' ' && c != '\t').next().unwrap_or_default();
        let mut command = RawCommand::default();
        let mut opening = None;
        loop {
            self.skip_blanks_and_comment();
            let at = self.offset;
            if self.rest().is_empty() || self.eat_line_end() {
                let pipe_is_open = matches!(command.tokens.last(), Some((_, Token::Pipe)));
                if pipe_is_open && opening.is_none() && !self.rest().is_empty() {
                    continue;
                }
                break;
            }
            let token = self.read_token(&mut opening);
            self.token_count += 1;
            if self.token_count > MAX_WORDS {
                self.refuse(at, &format!("the script has more than {MAX_WORDS} words, which is the limit"));
                self.offset = self.text.len();
            }
            command.tokens.push((at, token));
            command.words.end = self.offset;
        }
        if let Some(opening) = opening {
            let (length, body) = here_document::read(self.rest(), self.offset, &opening, indentation);
            self.offset += length;
            match body {
                Ok(body) => command.here_document = Some(body),
                Err(fault) => self.report(fault),
            }
        }
        command.words.start = command.tokens.first().map_or(0, |(at, _)| *at);
        RawCommand { range: start..self.offset, fault: self.fault.take(), ..command }
    }

    fn read_token(&mut self, opening: &mut Option<Opening>) -> Token {
        let at = self.offset;
        for (spellings, advice) in UNSUPPORTED_OPERATORS {
            if let Some(spelling) = spellings.iter().find(|spelling| self.eat(spelling)) {
                self.refuse(at, &format!("`{spelling}` is not supported. {advice}"));
                return Token::Word(String::new());
            }
        }
        if self.eat("<<") {
            if opening.replace(self.read_opening(at)).is_some() {
                self.refuse(at, "a command can have only one here-document");
            }
            return Token::HereDocument;
        }
        match OPERATORS.iter().find(|(spelling, _)| self.eat(spelling)) {
            Some((_, token)) => token.clone(),
            None => Token::Word(self.read_word()),
        }
    }

    fn read_opening(&mut self, offset: usize) -> Opening {
        let strips_tabs = self.eat("-");
        self.skip_blanks_and_comment();
        let written = self.rest();
        let delimiter = self.read_word();
        if delimiter.is_empty() {
            self.refuse(offset, "`<<` needs the word that will end the here-document, as in <<'EOF'");
        }
        let is_quoted = written.len() - self.rest().len() != delimiter.len();
        Opening { offset, delimiter, is_quoted, strips_tabs }
    }

    fn read_word(&mut self) -> String {
        let mut word = String::new();
        // Where an unquoted `{` opened, and whether the shell would expand what has followed it.
        let mut brace: Option<(usize, bool)> = None;
        while let Some(c) = self.peek().filter(|&c| !" \t\n|&;<>()".contains(c)) {
            let at = self.offset;
            self.next();
            match c {
                '\'' => self.read_quoted(at, '\'', &mut word, |_, _| None),
                '"' => self.read_quoted(at, '"', &mut word, Self::special_in_double_quotes),
                '$' if self.eat("'") => self.read_quoted(at, '\'', &mut word, Self::special_in_dollar_quotes),
                '\\' if self.rest().trim_start_matches(['\r', '\n']).is_empty() => {
                    self.report(Fault::incomplete(at, "the last line ends in `\\`, and nothing continues it"));
                }
                '\\' if self.eat_line_end() => {}
                '\\' if self.rest().starts_with(' ') && self.line_is_blank_from_here() => {
                    self.refuse(at, "there is a space after this `\\`, so it does not continue the line. Remove it");
                }
                '\\' => word.extend(self.next()),
                _ if starts_expansion(c, self.rest()) => self.refuse_expansion(at),
                _ => {
                    if let Some(damage) = copying_damage(c, word.is_empty()) {
                        self.refuse(at, damage);
                    }
                    self.watch_braces(c, at, &word, &mut brace);
                    word.push(c);
                }
            }
        }
        word
    }

    /// The shell turns `n{1..3}` and `{a,b}` into several words. Passing them on as one would be a silent difference.
    fn watch_braces(&mut self, c: char, at: usize, word: &str, brace: &mut Option<(usize, bool)>) {
        let starts_range = c == '.' && self.rest().starts_with('.') && word.ends_with(|c: char| c.is_ascii_digit());
        match (c, *brace) {
            ('{', _) => *brace = Some((at, false)),
            ('}', Some((opened, true))) => {
                self.refuse(opened, "brace expansion is not supported. Write each word out, or put quotes around it");
            }
            ('}', _) => *brace = None,
            (_, Some((opened, _))) if c == ',' || starts_range => *brace = Some((opened, true)),
            _ => {}
        }
    }

    /// Reads up to the closing quote. `special` gives the text of a character that does not stand for itself.
    fn read_quoted(&mut self, at: usize, quote: char, word: &mut String, special: SpecialCharacter<'a>) {
        while let Some(c) = self.next() {
            if c == quote {
                return;
            }
            match special(self, c) {
                Some(text) => word.push_str(text),
                None => word.push(c),
            }
        }
        self.report(Fault::incomplete(at, &format!("this quote is never closed. Add the closing {quote}")));
    }

    fn special_in_double_quotes(&mut self, c: char) -> Option<&'static str> {
        if starts_expansion(c, self.rest()) {
            self.refuse_expansion(self.offset - 1);
        }
        match c {
            '\\' if self.eat_line_end() => Some(""),
            '\\' => ["\"", "\\", "$", "`"].into_iter().find(|escaped| self.eat(escaped)),
            _ => None,
        }
    }

    fn special_in_dollar_quotes(&mut self, c: char) -> Option<&'static str> {
        if c != '\\' {
            return None;
        }
        let escapes = [("n", "\n"), ("t", "\t"), ("r", "\r"), ("\\", "\\"), ("'", "'"), ("\"", "\"")];
        let text = escapes.into_iter().find(|(letter, _)| self.eat(letter)).map(|(_, text)| text);
        if text.is_none() {
            self.refuse(self.offset - 1, r#"this escape is not supported. $'…' knows \n, \t, \r, \\, \' and \""#);
        }
        text
    }

    fn skip_blanks_and_comment(&mut self) {
        loop {
            let continuation = self.rest().strip_prefix("\\\n").or_else(|| self.rest().strip_prefix("\\\r\n"));
            if let Some(rest) = continuation.filter(|rest| !rest.is_empty()) {
                self.offset = self.text.len() - rest.len();
            } else if !self.eat(" ") && !self.eat("\t") {
                break;
            }
        }
        if self.eat("#") {
            // A lone carriage return ends the comment too, so that it is reported and does not hide the script.
            self.offset += self.rest().find(['\r', '\n']).unwrap_or(self.rest().len());
        }
    }

    fn line_is_blank_from_here(&self) -> bool {
        matches!(self.rest().trim_start_matches(' ').chars().next(), None | Some('\r' | '\n'))
    }

    fn rest(&self) -> &'a str {
        self.text.get(self.offset..).unwrap_or_default()
    }

    fn peek(&self) -> Option<char> {
        if self.rest().starts_with("\r\n") { Some('\n') } else { self.rest().chars().next() }
    }

    fn next(&mut self) -> Option<char> {
        let c = self.peek()?;
        if !self.eat_line_end() {
            self.offset += c.len_utf8();
        }
        Some(c)
    }

    fn eat(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        if found {
            self.offset += expected.len();
        }
        found
    }

    fn eat_line_end(&mut self) -> bool {
        self.eat("\n") || self.eat("\r\n")
    }

    fn refuse_expansion(&mut self, at: usize) {
        self.refuse(at, &format!("{NO_EXPANSION}, or put it in single quotes if it is text"));
    }

    fn refuse(&mut self, offset: usize, message: &str) {
        self.report(Fault::new(offset, message));
    }

    fn report(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }
}

type SpecialCharacter<'a> = fn(&mut Lexer<'a>, char) -> Option<&'static str>;

/// Whether the shell would substitute something for `c`, given the text after it.
pub(super) fn starts_expansion(c: char, rest: &str) -> bool {
    c == '`' || c == '$' && rest.starts_with(|next: char| next.is_ascii_alphanumeric() || "_{([?!#@*$-".contains(next))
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
