//! Reads a `sed` script. Its errors begin as GNU's do.

use crate::tools::pattern::{Grouped, Syntax};

const MAX_PATTERNS: usize = 1000;

pub(super) enum Address {
    Line(u64),
    Last,
    /// An index into the script's patterns.
    Matching(usize),
    /// The `+N` that can end a range.
    Further(u64),
}

pub(super) enum Piece {
    Character(char),
    /// `&` is group 0.
    Group(usize),
}

pub(super) struct Substitution {
    pub pattern: usize,
    pub replacement: Vec<Piece>,
    /// Which match is the first to be replaced, from 1.
    pub occurrence: u64,
    pub is_global: bool,
    pub prints: bool,
}

pub(super) enum Action {
    Substitute(Substitution),
    Delete,
    Print,
    Quit,
    Number,
    Append(String),
    Insert(String),
    Change(String),
    /// `{`, with the index of the command after its `}`.
    Block(usize),
}

pub(super) struct Command {
    pub from: Option<Address>,
    pub to: Option<Address>,
    pub is_negated: bool,
    pub action: Action,
}

#[derive(Default)]
pub(super) struct Script {
    pub commands: Vec<Command>,
    pub patterns: Vec<Grouped>,
}

/// Reads the expressions, which are the lines of one script.
pub(super) fn parse(expressions: &[&str], syntax: Syntax) -> Result<Script, String> {
    let text = expressions.join("\n");
    let mut parser = Parser { rest: &text, syntax, script: Script::default(), open_blocks: Vec::new() };
    if let Err(message) = parser.commands() {
        let (mut number, mut offset) = (1, text.len() - parser.rest.len());
        for expression in expressions {
            if offset <= expression.len() {
                break;
            }
            (number, offset) = (number + 1, offset - expression.len() - 1);
        }
        return Err(format!("-e expression #{number}, char {offset}: {message}"));
    }
    match parser.open_blocks.is_empty() {
        true => Ok(parser.script),
        false => Err("-e expression #1, char 0: unmatched `{'".to_owned()),
    }
}

struct Parser<'a> {
    rest: &'a str,
    syntax: Syntax,
    script: Script,
    open_blocks: Vec<usize>,
}

impl Parser<'_> {
    fn commands(&mut self) -> Result<(), String> {
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\t', '\n', ';']);
            if self.rest.is_empty() {
                return Ok(());
            } else if self.eat('#') {
                while self.next_on_line().is_some() {}
            } else if self.eat('}') {
                let opening = self.open_blocks.pop().ok_or("unexpected `}'")?;
                self.script.commands[opening].action = Action::Block(self.script.commands.len());
                self.end_of_command("extra characters after command")?;
            } else {
                let command = self.command()?;
                self.script.commands.push(command);
            }
        }
    }

    fn command(&mut self) -> Result<Command, String> {
        let from = self.address()?;
        let to = match from.is_some() && self.eat_after_blanks(',') {
            true if self.eat_after_blanks('+') => Some(Address::Further(self.number().unwrap_or(0))),
            true => Some(self.address()?.ok_or("unexpected `,'")?),
            false => None,
        };
        let is_negated = self.eat_after_blanks('!');
        self.skip_blanks();
        let letter = self.next_on_line().ok_or("missing command")?;
        if matches!(from, Some(Address::Line(0))) && !matches!(to, Some(Address::Matching(_))) {
            return Err("invalid usage of line address 0".to_owned());
        }
        let action = match letter {
            's' => Action::Substitute(self.substitution()?),
            'd' => Action::Delete,
            'p' => Action::Print,
            'q' => Action::Quit,
            '=' => Action::Number,
            'a' => Action::Append(self.text()?),
            'i' => Action::Insert(self.text()?),
            'c' => Action::Change(self.text()?),
            '{' => Action::Block(0),
            _ if "bDeFgGhHlnNPQrRtTvwWxyz:~".contains(letter) => {
                return Err(format!("`{letter}` is not supported. Supported: s, d, p, q, a, i, c, = and {{ }}"));
            }
            _ => return Err(format!("unknown command: `{letter}'")),
        };
        match letter {
            '{' => self.open_blocks.push(self.script.commands.len()),
            _ => self.end_of_command("extra characters after command")?,
        }
        Ok(Command { from, to, is_negated, action })
    }

    fn end_of_command(&mut self, otherwise: &str) -> Result<(), String> {
        self.skip_blanks();
        if self.rest.is_empty() || self.rest.starts_with([';', '\n', '}', '#']) {
            return Ok(());
        }
        self.next();
        Err(otherwise.to_owned())
    }

    fn address(&mut self) -> Result<Option<Address>, String> {
        if self.eat('$') {
            return Ok(Some(Address::Last));
        }
        let unterminated = "unterminated address regex";
        let delimiter = match self.eat('\\') {
            true => self.next_on_line().ok_or(unterminated)?,
            false if self.eat('/') => '/',
            false => return Ok(self.number().map(Address::Line)),
        };
        let source = self.pattern_source(delimiter).ok_or(unterminated)?;
        let ignores_case = self.eat_after_blanks('I');
        self.pattern(&source, ignores_case).map(|pattern| Some(Address::Matching(pattern)))
    }

    fn substitution(&mut self) -> Result<Substitution, String> {
        let unterminated = "unterminated `s' command";
        let delimiter = self.next_on_line().ok_or(unterminated)?;
        let source = self.pattern_source(delimiter).ok_or(unterminated)?;
        let mut replacement = Vec::new();
        loop {
            replacement.push(match self.next_on_line().ok_or(unterminated)? {
                c if c == delimiter => break,
                '&' => Piece::Group(0),
                '\\' => match self.next().ok_or(unterminated)? {
                    c if c == delimiter => Piece::Character(c),
                    c @ '0'..='9' => Piece::Group(c as usize - '0' as usize),
                    c if "LUluEcdox".contains(c) => return Err(format!("\\{c} is not supported in a replacement")),
                    c => Piece::Character(control_character(c).unwrap_or(c)),
                },
                c => Piece::Character(c),
            });
        }
        let (mut occurrence, mut is_global, mut prints, mut ignores_case) = (1, false, false, false);
        loop {
            match self.number() {
                Some(0) => return Err("number option to `s' command may not be zero".to_owned()),
                Some(number) => occurrence = number,
                None if self.eat('g') => is_global = true,
                None if self.eat('p') => prints = true,
                None if self.eat('i') || self.eat('I') => ignores_case = true,
                None if self.eat(' ') => {}
                None => break,
            }
        }
        let is_gnu_flag = self.rest.starts_with(['e', 'm', 'M', 'w']);
        self.end_of_command(match is_gnu_flag {
            true => "the flags e, m and w of `s` are not supported",
            false => "unknown option to `s'",
        })?;
        let pattern = self.pattern(&source, ignores_case)?;
        for piece in &replacement {
            if let Piece::Group(group) = piece
                && *group > self.script.patterns[pattern].group_count
            {
                return Err(format!("invalid reference \\{group} on `s' command's RHS"));
            }
        }
        Ok(Substitution { pattern, replacement, occurrence, is_global, prints })
    }

    /// Reads up to the delimiter, which is an ordinary character after a backslash and inside brackets.
    fn pattern_source(&mut self, delimiter: char) -> Option<String> {
        let mut source = String::new();
        // Where the members of the open bracket begin.
        let mut members = None;
        loop {
            let c = self.next_on_line()?;
            match (c, members) {
                (_, None) if c == delimiter => return Some(source),
                ('\\', _) => match self.rest.chars().next().map(|next| (next, control_character(next)))? {
                    (next, _) if next == delimiter && members.is_none() => source.push(self.next()?),
                    (_, Some(control)) => source.push(self.next().and(Some(control))?),
                    (next, _) if members.is_none() || next == '\\' => source.extend([c, self.next()?]),
                    _ => source.push(c),
                },
                ('[', None) => {
                    source.push_str(if self.eat('^') { "[^" } else { "[" });
                    members = Some(source.len());
                }
                ('[', Some(_)) if self.eat(':') => {
                    source.push_str("[:");
                    while !source.ends_with(']') {
                        source.push(self.next_on_line()?);
                    }
                }
                _ => {
                    members = members.filter(|first| c != ']' || *first == source.len());
                    source.push(c);
                }
            }
        }
    }

    /// An empty pattern stands for the one before it.
    fn pattern(&mut self, source: &str, ignores_case: bool) -> Result<usize, String> {
        let patterns = &mut self.script.patterns;
        // In GNU's it is the one that was tried last, which only a run can tell if there are several.
        if source.is_empty() && patterns.len() > 1 {
            return Err("an empty pattern is not supported after several others. Write the pattern out".to_owned());
        }
        let mut escapes = source.split(r"\\").flat_map(|part| part.split('\\').skip(1));
        if let Some(escape) = escapes.find(|after| after.starts_with(['c', 'd', 'o', 'x', '`', '\''])) {
            return Err(format!("\\{} is not supported in a pattern", &escape[..1]));
        }
        if patterns.len() == MAX_PATTERNS {
            return Err(format!("the script has more than {MAX_PATTERNS} patterns, which is the limit"));
        }
        if !source.is_empty() {
            let as_gnu = |message: String| match message.strip_prefix("the pattern has an unmatched ") {
                Some("(") => r"Unmatched ( or \(".to_owned(),
                Some(bracket) => format!("Unmatched {bracket}"),
                None => message,
            };
            patterns.push(Grouped::compile(source, self.syntax, ignores_case).map_err(as_gnu)?);
        }
        patterns.len().checked_sub(1).ok_or("no previous regular expression".to_owned())
    }

    /// The text of `a`, `i` or `c`. Blanks at its start count only after a backslash.
    fn text(&mut self) -> Result<String, String> {
        let has_backslash = self.eat_after_blanks('\\');
        if self.rest.is_empty() {
            return Err("expected \\ after `a', `c' or `i'".to_owned());
        }
        if has_backslash {
            self.eat('\n');
        }
        let mut text = String::new();
        while let Some(c) = self.next_on_line() {
            text.extend(if c == '\\' { self.next().map(|c| control_character(c).unwrap_or(c)) } else { Some(c) });
        }
        Ok(text)
    }

    fn number(&mut self) -> Option<u64> {
        let (digits, rest) = self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u64::MAX))
    }

    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t']);
    }

    fn eat_after_blanks(&mut self, c: char) -> bool {
        self.skip_blanks();
        self.eat(c)
    }

    fn eat(&mut self, c: char) -> bool {
        self.rest.strip_prefix(c).map(|rest| self.rest = rest).is_some()
    }

    fn next_on_line(&mut self) -> Option<char> {
        if self.rest.starts_with('\n') { None } else { self.next() }
    }

    fn next(&mut self) -> Option<char> {
        self.rest.chars().next().inspect(|c| self.rest = &self.rest[c.len_utf8()..])
    }
}

fn control_character(letter: char) -> Option<char> {
    "ntrafv".find(letter).map(|index| char::from(b"\n\t\r\x07\x0c\x0b"[index]))
}
