//! Cuts a script into commands, and each command into words and operators.
//!
//! A command is a line, together with the lines that an open quote, loop or operator adds to it.

use std::ops::Range;
use std::rc::Rc;

use super::code::{Expansion, HereDocument, Part, Source, Word, name_length};
use super::here_document::Opening;
use super::{Fault, braces};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Far above real use, and low enough that a script's words fit in memory.
const MAX_WORDS: usize = 8_000_000;

#[derive(Clone)]
pub(crate) enum Token {
    Word(Word),
    Assignment(String, Word),
    /// A word such as `do`, where a command could begin.
    Keyword(&'static str),
    Pipe,
    Background,
    And,
    Or,
    Semicolon,
    LineEnd,
    Write,
    Append,
    Read,
    HereDocument(HereDocument),
    MergeErrors,
    WriteErrors,
}

impl Token {
    /// The text of a word, with placeholders for its expansions.
    pub fn text(&self) -> Option<String> {
        if let Token::Word(word) = self { Some(word.sketch()) } else { None }
    }

    /// Whether a command may begin after it.
    pub fn precedes_command(&self) -> bool {
        use Token::{And, Background, Keyword, LineEnd, Or, Pipe, Semicolon};
        matches!(self, Pipe | Background | And | Or | Semicolon | LineEnd | Keyword(_))
            && !matches!(self, Keyword("for"))
    }
}

/// Each token with its offset.
pub(crate) type Tokens = Vec<(usize, Token)>;

/// Longer spellings come before their prefixes.
const OPERATORS: [(&str, Token); 11] = [
    ("2>&1", Token::MergeErrors),
    ("2>", Token::WriteErrors),
    (">>", Token::Append),
    (">", Token::Write),
    ("1>", Token::Write),
    ("<", Token::Read),
    ("||", Token::Or),
    ("|", Token::Pipe),
    ("&&", Token::And),
    ("&", Token::Background),
    (";", Token::Semicolon),
];

const UNSUPPORTED_OPERATORS: [(&[&str], &str); 5] = [
    (&["(("], "Count with `for i in $(seq 1 5)` or `i=$((i + 1))`, and compare with `[ $i -lt 5 ]`"),
    (&["<(", ">("], "Use a pipe, or write the output to a file first"),
    (
        &["(", ")"],
        "There are no subshells, functions or arrays. Group commands with `{ …; }`, or quote it if it is text",
    ),
    (&["&>", "|&", ">&", "1>&"], "Use `> FILE`, `>> FILE`, `2>&1` or `2>/dev/null`"),
    (&["<<<"], "Pipe `echo TEXT` into the command instead"),
];

const OPENERS: [&str; 5] = ["for", "while", "until", "if", "{"];
const CLOSERS: [&str; 3] = ["done", "fi", "}"];
const OTHER_KEYWORDS: [&str; 5] = ["do", "then", "elif", "else", "!"];

/// Where a run of tokens ends.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    /// At the first line end at which nothing is open.
    Whole,
    /// At the `)` of the `$(` that has this offset.
    Parenthesis(usize),
    End,
}

/// One command, before its meaning is known.
#[derive(Default)]
pub(crate) struct RawCommand {
    pub range: Range<usize>,
    pub words: Range<usize>,
    pub tokens: Tokens,
    /// The first thing that is wrong with it. Reading goes on to its end, so that a paste can still be split.
    pub fault: Option<Fault>,
}

pub(crate) struct Lexer<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
    /// How many expansions are open.
    pub(super) depth: usize,
    /// That of the command's first line.
    pub(super) indentation: &'a str,
    token_count: usize,
    brace_allowance: usize,
    fault: Option<Fault>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        let offset = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
        Lexer {
            text,
            offset,
            depth: 0,
            indentation: "",
            token_count: 0,
            brace_allowance: braces::ALLOWANCE,
            fault: None,
        }
    }

    /// The next command, past blank lines and comments.
    pub fn next_command(&mut self) -> Option<RawCommand> {
        while !self.rest().is_empty() {
            let start = self.offset;
            self.indentation = self.indentation_here();
            let (tokens, end) = self.read_tokens(Until::Whole);
            if !tokens.is_empty() || self.fault.is_some() {
                let words = tokens.first().map_or(start, |(at, _)| *at)..end;
                return Some(RawCommand { range: start..self.offset, words, tokens, fault: self.fault.take() });
            }
        }
        None
    }

    fn indentation_here(&self) -> &'a str {
        self.rest().split(|c| c != ' ' && c != '\t').next().unwrap_or_default()
    }

    /// Returns the tokens, and the offset after the last.
    pub(super) fn read_tokens(&mut self, until: Until) -> (Tokens, usize) {
        let (mut tokens, mut end, mut openings) = (Tokens::new(), self.offset, Vec::new());
        let (mut open_blocks, mut is_export, mut indentation) = (0_usize, false, self.indentation_here());
        loop {
            self.skip_blanks_and_comment();
            let at = self.offset;
            if self.rest().is_empty() || self.eat_line_end() {
                for opening in openings.drain(..) {
                    self.read_here_document(&opening, indentation);
                }
                let goes_on = matches!(tokens.last(), Some((_, Token::Pipe | Token::And | Token::Or)));
                if let (Until::Parenthesis(opened), true) = (until, self.rest().is_empty()) {
                    self.report(Fault::incomplete(opened, "this `$(` is never closed. Add the closing )"));
                }
                if self.rest().is_empty() || (until == Until::Whole && open_blocks == 0 && !goes_on) {
                    return (tokens, end);
                }
                if !goes_on {
                    tokens.push((at, Token::LineEnd));
                    indentation = self.indentation_here();
                }
                continue;
            }
            if matches!(until, Until::Parenthesis(_)) && self.eat(")") {
                if !openings.is_empty() {
                    self.refuse(at, "put this `)` on the line after the end of the here-document");
                }
                return (tokens, end);
            }
            let begins = tokens.last().is_none_or(|(_, last)| last.precedes_command());
            is_export &= !begins;
            let may_assign = begins || is_export || matches!(tokens.last(), Some((_, Token::Assignment(..))));
            let token = self.read_token(may_assign, &mut openings);
            let (written, known) = (self.text.get(at..self.offset).unwrap_or_default(), tokens.len());
            let is_timed_group =
                written == "{" && matches!(&tokens[..], [(_, first), _] if first.text().as_deref() == Some("timeout"));
            let mut keywords = OPENERS.iter().chain(&CLOSERS).chain(&OTHER_KEYWORDS);
            match (token, keywords.find(|keyword| (begins || is_timed_group) && **keyword == written)) {
                (_, Some(keyword)) => {
                    open_blocks += usize::from(OPENERS.contains(keyword));
                    open_blocks = open_blocks.saturating_sub(CLOSERS.contains(keyword).into());
                    tokens.push((at, Token::Keyword(keyword)));
                }
                (Token::Word(word), _) if word.has_bare('{') => {
                    match braces::expand(&word, &mut self.brace_allowance) {
                        Ok(words)
                            if words.len() != 1
                                && matches!(tokens.last(), Some((_, Token::Write | Token::Append | Token::Read))) =>
                        {
                            self.refuse(at, "these braces make several names, and a redirection takes one");
                        }
                        Ok(words) => tokens.extend(words.into_iter().map(|word| (at, Token::Word(word)))),
                        Err(message) => self.refuse(at, &message),
                    }
                }
                (token, _) => tokens.push((at, token)),
            }
            is_export |= begins && written == "export";
            end = self.offset;
            self.token_count += tokens.len() - known;
            if self.token_count > MAX_WORDS {
                self.give_up(at, &format!("the script has more than {MAX_WORDS} words, which is the limit"));
            }
        }
    }

    fn read_token(&mut self, may_assign: bool, openings: &mut Vec<Opening>) -> Token {
        let at = self.offset;
        for (spellings, advice) in UNSUPPORTED_OPERATORS {
            if let Some(spelling) = spellings.iter().find(|spelling| self.eat(spelling)) {
                self.refuse(at, &format!("`{spelling}` is not supported. {advice}"));
                return Token::Word(Word::default());
            }
        }
        if self.eat("<<") {
            let opening = self.read_opening(at);
            let token = Token::HereDocument(Rc::clone(&opening.document));
            openings.push(opening);
            return token;
        }
        if let Some((_, token)) = OPERATORS.into_iter().find(|(spelling, _)| self.eat(spelling)) {
            return token;
        }
        let (name, after) = self.rest().split_at(if may_assign { name_length(self.rest()) } else { 0 });
        let Some(sign) = ["=", "+="].into_iter().find(|sign| !name.is_empty() && after.starts_with(sign)) else {
            return Token::Word(self.read_word());
        };
        self.offset += name.len() + sign.len();
        let mut value = self.read_word();
        if sign == "+=" {
            let old = Expansion { written: format!("${{{name}}}"), source: Source::Variable(name.to_owned()) };
            value.parts.insert(0, Part::Value { expansion: Rc::new(old), is_quoted: true });
        }
        Token::Assignment(name.to_owned(), value)
    }

    fn read_opening(&mut self, offset: usize) -> Opening {
        let strips_tabs = self.eat("-");
        self.skip_blanks_and_comment();
        let word = self.read_word();
        let delimiter = word.sketch();
        if delimiter.is_empty() || !word.is_literal() {
            self.refuse(offset, "`<<` needs the word that will end the here-document, as in <<'EOF'");
        }
        let is_quoted = word.span.len() != delimiter.len();
        Opening { offset, delimiter, is_quoted, strips_tabs, document: HereDocument::default() }
    }

    /// Reads with the text cut off at `end`. More lines cannot complete what is left open there.
    pub(super) fn within<T>(&mut self, end: usize, read: impl FnOnce(&mut Self) -> T) -> T {
        let (whole, was_sound) = (self.text, self.fault.is_none());
        self.text = &whole[..end];
        let result = read(self);
        self.text = whole;
        if let Some(fault) = self.fault.as_mut().filter(|_| was_sound) {
            fault.incomplete = false;
        }
        result
    }

    /// Refuses the script, and reads no more of it.
    pub(super) fn give_up(&mut self, offset: usize, message: &str) {
        self.refuse(offset, message);
        self.offset = self.text.len();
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

    pub(super) fn rest(&self) -> &'a str {
        self.text.get(self.offset..).unwrap_or_default()
    }

    pub(super) fn peek(&self) -> Option<char> {
        if self.rest().starts_with("\r\n") { Some('\n') } else { self.rest().chars().next() }
    }

    pub(super) fn next(&mut self) -> Option<char> {
        let c = self.peek()?;
        if !self.eat_line_end() {
            self.offset += c.len_utf8();
        }
        Some(c)
    }

    pub(super) fn eat(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        if found {
            self.offset += expected.len();
        }
        found
    }

    pub(super) fn eat_line_end(&mut self) -> bool {
        self.eat("\n") || self.eat("\r\n")
    }

    pub(super) fn refuse(&mut self, offset: usize, message: &str) {
        self.report(Fault::new(offset, message));
    }

    pub(super) fn report(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }
}
