//! Reading a document line by line, knowing just enough YAML to leave comments, quotes and block scalars alone.

use std::ops::Range;

use super::{Damage, DamageKind};
use crate::error::is_invisible;
use crate::yaml::Span;
use crate::yaml::split::{self, Part};

const CURLY_DOUBLE_QUOTES: [char; 4] = ['“', '”', '„', '‟'];
const CURLY_SINGLE_QUOTES: [char; 3] = ['‘', '’', '‚'];
const DASH_LOOK_ALIKES: [char; 5] = ['–', '—', '−', '‐', '•'];
/// Other tools' templates are often meant to reach the cluster as they are. These mark Helm's.
const HELM_WORDS: [&str; 4] = [".Values", ".Release.", ".Chart.", "include \""];

pub fn scan(part: &Part) -> Vec<Damage> {
    let mut scanner = Scanner { first_line_in_file: part.origin.line, ..Scanner::default() };
    let mut is_flat = true;
    let mut has_empty_metadata = false;
    let mut lines = split::lines(part.text).peekable();
    while let Some(line) = lines.next() {
        scanner.next_line = lines.peek().unwrap_or(&"");
        scanner.start_line(line.trim_end_matches(['\r', '\n']));
        scanner.read_line();
        scanner.line_start += line.len();
        is_flat &= !line.starts_with(is_blank) || line.trim().is_empty();
        has_empty_metadata |= line.trim_end() == "metadata:";
    }
    if is_flat && has_empty_metadata && split::lines(part.text).any(|line| line.starts_with("name:")) {
        let span = Span { start: 0, end: part.text.len(), line: 1, column: 1 };
        scanner
            .found
            .insert(0, Damage { kind: DamageKind::LostIndentation, span, replacement: None, is_certain: true });
    }
    scanner.found.into_iter().map(|damage| Damage { span: part.in_file(damage.span), ..damage }).collect()
}

fn is_blank(character: char) -> bool {
    character == ' ' || character == '\t' || is_invisible(character)
}

fn starts_with_blank_or_ends(text: &str) -> bool {
    text.chars().next().is_none_or(is_blank)
}

/// What follows the characters that field names and label keys are made of.
fn after_key(text: &str) -> &str {
    text.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || "-_./".contains(next))
}

/// A column at which the keys of a map or the dashes of a list stand.
#[derive(Clone, Copy)]
struct Level {
    column: usize,
    line: usize,
    is_list: bool,
}

/// What the innermost key or dash has been given so far.
#[derive(Clone, Copy, Default, PartialEq)]
enum Given {
    #[default]
    Nothing,
    /// A value that deeper lines would continue.
    PlainScalar,
    /// Deeper lines are its text.
    BlockScalar,
    Other,
}

#[derive(Default)]
struct Scanner<'a> {
    found: Vec<Damage>,
    line: &'a str,
    next_line: &'a str,
    first_line_in_file: usize,
    /// In the document, from 1.
    line_number: usize,
    line_start: usize,
    /// How far the line has been read, in bytes and in characters.
    position: usize,
    column: usize,
    levels: Vec<Level>,
    given: Given,
    open_brackets: usize,
    open_quote: Option<char>,
    /// After a tab, columns mean nothing.
    has_tabs: bool,
}

impl<'a> Scanner<'a> {
    fn start_line(&mut self, line: &'a str) {
        (self.line, self.position, self.column) = (line, 0, 0);
        self.line_number += 1;
    }

    fn rest(&self) -> &'a str {
        &self.line[self.position..]
    }

    fn advance(&mut self, length: usize) {
        self.column += self.rest()[..length].chars().count();
        self.position += length;
    }

    /// Reports a range of the rest of the line.
    fn report(&mut self, kind: DamageKind, range: Range<usize>, replacement: Option<String>, is_certain: bool) {
        let start = self.line_start + self.position;
        let column = self.column + self.rest()[..range.start].chars().count() + 1;
        let span = Span { start: start + range.start, end: start + range.end, line: self.line_number, column };
        self.found.push(Damage { kind, span, replacement, is_certain });
    }

    fn read_line(&mut self) {
        if self.line_number == 1 && self.line.starts_with('\u{feff}') {
            self.position = '\u{feff}'.len_utf8();
        }
        if let Some(quote) = self.open_quote.take() {
            self.read_to_closing_quote(quote);
        } else if self.open_brackets == 0 && !self.read_indentation() {
            return;
        }
        let mut is_first = true;
        loop {
            self.skip_blanks();
            let Some(first) = self.rest().chars().next().filter(|&first| first != '#') else { return };
            self.read_token(first, is_first);
            is_first = false;
        }
    }

    /// Returns whether the rest of the line is structure, rather than the text of a scalar that began above.
    fn read_indentation(&mut self) -> bool {
        let content = self.rest().trim_start_matches(is_blank);
        let indentation = &self.rest()[..self.rest().len() - content.len()];
        let parent = self.levels.last().copied();
        let is_deeper = |width: usize| parent.is_some_and(|parent| width > parent.column);
        let spaces = indentation.bytes().take_while(|&byte| byte == b' ').count();
        if self.given == Given::BlockScalar && (is_deeper(spaces) || spaces == self.line.len()) {
            return false;
        }
        let is_content = !content.is_empty() && !content.starts_with('#');
        if indentation.contains('\t') && is_content && !content.starts_with(['{', '[']) {
            self.has_tabs = true;
            self.report(DamageKind::Tab, 0..indentation.len(), None, true);
        }
        self.skip_blanks();
        let width = indentation.chars().filter(|character| character.is_whitespace()).count();
        self.column = width;
        if self.given == Given::BlockScalar && is_deeper(width) {
            return false;
        }
        let is_item = content.strip_prefix('-').is_some_and(starts_with_blank_or_ends);
        let is_entry = is_item
            || self.plain_length(content) < content.len() && content[self.plain_length(content)..].starts_with(':');
        let is_continuation = self.given == Given::PlainScalar && is_deeper(width);
        let is_slipped_item = parent.is_some_and(|parent| parent.is_list && width == parent.column + 1);
        if is_continuation && is_content && (!is_entry || is_item && !is_slipped_item) {
            return false;
        }
        if is_entry && is_content && !self.has_tabs {
            self.check_alignment(is_item);
        }
        true
    }

    fn check_alignment(&mut self, is_item: bool) {
        let column = self.column;
        let is_child = self.given == Given::Nothing && self.levels.last().is_none_or(|parent| column > parent.column);
        // A dash may line up with the key whose value it begins.
        let takes_line = |level: &&Level| level.is_list == is_item || is_item && self.given == Given::Nothing;
        let open = &self.levels[self.levels.len().saturating_sub(crate::limits::MAX_DEPTH)..];
        if is_child || open.iter().filter(takes_line).any(|level| level.column == column) {
            return;
        }
        if let Some(nearest) = open.iter().rev().filter(takes_line).min_by_key(|level| level.column.abs_diff(column)) {
            let (with_line, meant) = (self.first_line_in_file + nearest.line - 1, nearest.column);
            let kind = DamageKind::Misaligned { with_line, by: column as isize - meant as isize };
            self.report(kind, 0..self.rest().len(), None, true);
            // Reading on as if it were in place keeps the lines below from being blamed too.
            self.column = meant;
        }
    }

    fn skip_blanks(&mut self) {
        let rest = self.rest();
        let blanks = &rest[..rest.len() - rest.trim_start_matches(is_blank).len()];
        if let Some(culprit) = blanks.chars().find(|&character| is_invisible(character)) {
            let visible = blanks.chars().filter(|character| character.is_whitespace());
            let replacement = visible.map(|character| if character == '\t' { '\t' } else { ' ' }).collect();
            self.report(DamageKind::Invisible(culprit), 0..blanks.len(), Some(replacement), true);
        }
        self.advance(blanks.len());
    }

    fn read_token(&mut self, first: char, starts_line: bool) {
        let rest = self.rest();
        let after = &rest[first.len_utf8()..];
        let in_block = self.open_brackets == 0;
        match first {
            '{' if after.starts_with('{') => {
                let length = rest.find("}}").map_or(rest.len(), |end| end + 2);
                self.report(DamageKind::Template, 0..length, None, true);
                self.advance(length);
                if !starts_line {
                    self.given = Given::Other;
                }
            }
            '{' | '[' | '}' | ']' | ',' => {
                self.open_brackets += usize::from(matches!(first, '{' | '['));
                self.open_brackets = self.open_brackets.saturating_sub(usize::from(matches!(first, '}' | ']')));
                self.given = Given::Other;
                self.advance(1);
            }
            ':' if !in_block || starts_with_blank_or_ends(after) => {
                if in_block && starts_line {
                    self.open_level(self.column, false);
                }
                self.advance(1);
            }
            '-' | '?' if in_block && starts_with_blank_or_ends(after) => {
                self.open_level(self.column, first == '-');
                self.advance(1);
            }
            _ if starts_line && in_block && DASH_LOOK_ALIKES.contains(&first) && after.starts_with(is_blank) => {
                self.report(DamageKind::LookAlike(first), 0..first.len_utf8(), Some("-".to_owned()), true);
                self.open_level(self.column, true);
                self.advance(first.len_utf8());
            }
            '`' if starts_line && after.starts_with("``") => {
                self.report(DamageKind::CodeFence, 0..rest.len(), Some(String::new()), true);
                self.advance(rest.len());
            }
            '&' | '!' => self.advance(rest.find([' ', ',', ']', '}']).unwrap_or(rest.len())),
            '|' | '>' if in_block => {
                self.given = Given::BlockScalar;
                self.advance(rest.find(is_blank).unwrap_or(rest.len()));
            }
            _ => self.read_scalar(first, starts_line),
        }
    }

    fn open_level(&mut self, column: usize, is_list: bool) {
        let is_closed =
            |level: &mut Level| level.column > column || level.column == column && (level.is_list || !is_list);
        while self.levels.pop_if(is_closed).is_some() {}
        self.levels.push(Level { column, line: self.line_number, is_list });
        self.given = Given::Nothing;
    }

    fn read_scalar(&mut self, first: char, starts_line: bool) {
        let column = self.column;
        let given = if let Some((length, replacement)) = self.curly_quoted(first) {
            self.report(DamageKind::CurlyQuotes, 0..length, Some(replacement), true);
            self.advance(length);
            Given::Other
        } else if first == '"' || first == '\'' {
            self.advance(1);
            self.read_to_closing_quote(first);
            Given::Other
        } else if self.read_plain(first, starts_line) {
            Given::PlainScalar
        } else {
            return self.open_level_in_block(column);
        };
        if self.rest().trim_start_matches(is_blank).starts_with(':') {
            self.open_level_in_block(column);
        } else if self.open_brackets == 0 {
            self.given = given;
        }
    }

    fn open_level_in_block(&mut self, column: usize) {
        if self.open_brackets == 0 {
            self.open_level(column, false);
        }
    }

    /// The length and the repair of a scalar that has a curly quote at either end.
    fn curly_quoted(&self, first: char) -> Option<(usize, String)> {
        let (straight, curly): (char, &[char]) = match first {
            _ if first == '"' || CURLY_DOUBLE_QUOTES.contains(&first) => ('"', &CURLY_DOUBLE_QUOTES),
            _ if first == '\'' || CURLY_SINGLE_QUOTES.contains(&first) => ('\'', &CURLY_SINGLE_QUOTES),
            _ => return None,
        };
        let body = &self.rest()[first.len_utf8()..];
        let (end, last) = body.char_indices().find(|&(_, next)| next == straight || curly.contains(&next))?;
        let after = body[end + last.len_utf8()..].trim_start_matches(is_blank);
        let ends_value = after.is_empty()
            || after.starts_with(['#', ':'])
            || self.open_brackets > 0 && after.starts_with([',', ']', '}']);
        // A straight quote that is closed further on, even lines further, merely has a curly one inside it.
        let is_sound =
            first == straight && (last == straight || after.contains(straight) || body[..end].contains(curly));
        let length = first.len_utf8() + end + last.len_utf8();
        (ends_value && !is_sound).then(|| (length, format!("{straight}{}{straight}", &body[..end])))
    }

    fn read_to_closing_quote(&mut self, quote: char) {
        let mut escaped = false;
        let end = self.rest().find(|character| {
            let closes = character == quote && !escaped;
            escaped = quote == '"' && character == '\\' && !escaped;
            closes
        });
        self.open_quote = end.is_none().then_some(quote);
        let length = end.map_or(self.rest().len(), |end| end + 1);
        self.check_for_template(length);
        self.advance(length);
    }

    /// Where a plain scalar at the start of `text` ends: at a comment, a key's colon, or a bracket's punctuation.
    fn plain_length(&self, text: &str) -> usize {
        let ends = |&(offset, character): &(usize, char)| match character {
            ':' => starts_with_blank_or_ends(&text[offset + 1..]),
            '#' => text[..offset].ends_with(is_blank),
            ',' | '[' | ']' | '{' | '}' => self.open_brackets > 0,
            _ => false,
        };
        text.char_indices().skip(1).find(ends).map_or(text.len(), |(offset, _)| offset)
    }

    /// Returns false if it read a key together with a damaged colon.
    fn read_plain(&mut self, first: char, starts_line: bool) -> bool {
        let rest = self.rest();
        let length = self.plain_length(rest);
        let text = rest[..length].trim_end_matches(is_blank);
        let is_key = rest[length..].starts_with(':');
        let in_list_item = self.given == Given::Nothing && self.levels.last().is_some_and(|level| level.is_list);
        let could_be_key = !is_key && (starts_line || in_list_item || self.open_brackets > 0);
        let word = after_key(text);
        let key_length = text.len() - word.len();
        if could_be_key && first.is_ascii_alphabetic() {
            // Only a key can follow a finished entry, or have another key straight below it.
            let follows_entry = starts_line && self.given != Given::Nothing;
            let must_be_key = self.open_brackets == 0 && (follows_entry || self.has_key_below());
            if let Some(value) = word.strip_prefix(':') {
                let is_quoted = ['"', '\''].iter().any(|&quote| value.starts_with(quote) && value.ends_with(quote));
                let is_certain = must_be_key || is_quoted && !in_list_item;
                self.report(DamageKind::MissingSpace, key_length..key_length + 1, Some(": ".to_owned()), is_certain);
                if is_certain {
                    self.advance(key_length + 1);
                    return false;
                }
            } else if let Some(value) = word.strip_prefix('：') {
                let colon = key_length..key_length + '：'.len_utf8();
                let replacement = if starts_with_blank_or_ends(value) { ":" } else { ": " };
                self.report(DamageKind::LookAlike('：'), colon.clone(), Some(replacement.to_owned()), must_be_key);
                if must_be_key {
                    self.advance(colon.end);
                    return false;
                }
            }
        }
        self.check_for_template(text.len());
        self.advance(text.len());
        true
    }

    fn has_key_below(&self) -> bool {
        let content = self.next_line.trim_start_matches(' ');
        self.next_line.len() - content.len() == self.column && after_key(content).starts_with([':', '：'])
    }

    fn check_for_template(&mut self, length: usize) {
        let text = &self.rest()[..length];
        if text.contains('{')
            && let Some((start, end)) = text.find("{{").zip(text.rfind("}}")).filter(|(start, end)| start < end)
        {
            let is_helm = HELM_WORDS.iter().any(|word| text[start..end].contains(word));
            self.report(DamageKind::Template, start..end + 2, None, is_helm);
        }
    }
}
