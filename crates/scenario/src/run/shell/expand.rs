//! Fills in a command's variables and substitutions, and splits the results into words.
//!
//! A substitution may wait, so expansion stops at the first one that has not run. It starts over, on a fresh copy of
//! the variables, once that output is known.

use std::rc::Rc;

use schedlab_kubectl::Files;

use super::{Variables, arithmetic};
use crate::disk::file_name;
use crate::script::MAX_EXPANDED_WORDS;
use crate::script::Redirect;
use crate::script::code::{Code, Part, Pipe, Source, Word};
use crate::script::parser::{Segment, Shape};

/// The most text that the expansions of one command may make.
pub(super) const MAX_BYTES: usize = 4 << 20;

/// What making one word costs, in bytes of text handled.
const BYTES_PER_WORD: usize = 100;

pub(super) fn too_much_text() -> String {
    format!("this command expands to more than {} MiB, which is the limit", MAX_BYTES >> 20)
}

pub(super) enum Stop {
    /// The output of these commands is needed.
    Needs(Code),
    Failed(String),
}

impl From<String> for Stop {
    fn from(message: String) -> Stop {
        Stop::Failed(message)
    }
}

/// What a substitution printed, and its exit code.
pub(super) type Answer = (Rc<str>, i32);

/// Text in pieces, each of which says how it is to be taken.
type Pieces = Vec<(Rc<str>, Quoting)>;

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Quoted,
    Bare,
    /// The result of an expansion outside quotes.
    Split,
}

pub(super) struct Expander<'a> {
    pub variables: Variables,
    /// `$?`, which each substitution sets.
    pub status: i32,
    answers: std::slice::Iter<'a, Answer>,
    /// The text that expansions have made.
    pub bytes: usize,
    /// Other text that was handled, as a measure of the work done.
    pub handled: usize,
    words: usize,
}

impl Expander<'_> {
    pub fn new(variables: Variables, status: i32, answers: &[Answer]) -> Expander<'_> {
        Expander { variables, status, answers: answers.iter(), bytes: 0, handled: 0, words: 0 }
    }

    /// The pipeline with its words filled in. Assignments that last are made.
    pub fn pipeline(&mut self, pipe: &Pipe) -> Result<Shape, Stop> {
        let mut shape = Shape::default();
        for call in &pipe.calls {
            let mut words = Vec::new();
            for word in &call.words {
                words.extend(self.fields(word)?.into_iter().map(|field| (0, field)));
            }
            let is_export = words.first().is_some_and(|(_, name)| name == "export");
            let (before, mut exported) = (self.variables.clone(), Vec::new());
            for (name, value) in &call.assignments {
                let value = self.text(value)?;
                // The arguments of `export` are all expanded before it sets any.
                if is_export { exported.push((name, value)) } else { self.variables.set(name, &value)? }
            }
            if !is_export && (!words.is_empty() || pipe.calls.len() > 1) {
                self.variables = before;
            }
            for (name, value) in exported {
                self.variables.set(name, &value)?;
            }
            shape.segments.push(Segment { words, errors: call.errors });
        }
        shape.here_document = pipe.document().map(|text| self.text(text)).transpose()?.map(Rc::from);
        shape.input_file = pipe.input_file.as_ref().map(|word| self.file(word)).transpose()?;
        if let Some((word, append)) = &pipe.output {
            shape.output = Some(Redirect { file: self.file(word)?, append: *append });
        }
        Ok(shape)
    }

    /// The items of a `for` loop. One with a `*` stands for the files that it matches, if there are any.
    pub fn items(&mut self, words: &[Word], files: &Files) -> Result<Vec<String>, Stop> {
        let mut items = Vec::new();
        for word in words {
            for field in self.fields(word)? {
                let known = items.len();
                let pattern = file_name(&field);
                for name in files.keys().filter(|_| word.has_bare('*')) {
                    let lengths = self.matches(&vec![(pattern.into(), Quoting::Bare)], name, false)?;
                    if lengths.last() == Some(&name.len()) && name.matches('/').count() == pattern.matches('/').count()
                    {
                        self.count_word()?;
                        items.push(format!("{}{name}", &field[..field.len() - pattern.len()]));
                    }
                }
                if items.len() == known {
                    items.push(field);
                }
            }
        }
        Ok(items)
    }

    fn file(&mut self, word: &Word) -> Result<String, Stop> {
        match self.fields(word)?.as_slice() {
            [name] if !file_name(name).is_empty() => Ok(file_name(name).to_owned()),
            _ => {
                Err(format!("{}: ambiguous redirect", word.expansions().map(|it| &*it.written).collect::<String>())
                    .into())
            }
        }
    }

    fn text(&mut self, word: &Word) -> Result<String, Stop> {
        Ok(self.pieces(word)?.iter().map(|(text, _)| &**text).collect())
    }

    fn fields(&mut self, word: &Word) -> Result<Vec<String>, Stop> {
        let (mut fields, mut current) = (Vec::new(), None::<String>);
        for (text, quoting) in self.pieces(word)? {
            for (index, piece) in
                text.split(|c| quoting == Quoting::Split && matches!(c, ' ' | '\t' | '\n')).enumerate()
            {
                if index > 0
                    && let Some(field) = current.take()
                {
                    self.count_word()?;
                    fields.push(field);
                }
                if !piece.is_empty() || quoting == Quoting::Quoted {
                    current.get_or_insert_default().push_str(piece);
                }
            }
        }
        fields.extend(current);
        Ok(fields)
    }

    fn count_word(&mut self) -> Result<(), String> {
        self.words += 1;
        self.handled += BYTES_PER_WORD;
        if self.words >= MAX_EXPANDED_WORDS {
            return Err(format!("this command expands to more than {MAX_EXPANDED_WORDS} words, which is the limit"));
        }
        Ok(())
    }

    fn pieces(&mut self, word: &Word) -> Result<Pieces, Stop> {
        let mut pieces = Pieces::new();
        for part in &word.parts {
            match part {
                Part::Bare(text) | Part::Quoted(text) => {
                    self.handled += text.len() + BYTES_PER_WORD;
                    pieces.push((
                        text.as_str().into(),
                        if matches!(part, Part::Bare(_)) { Quoting::Bare } else { Quoting::Quoted },
                    ));
                }
                Part::Value { expansion, is_quoted } => {
                    for (text, quoting) in self.value(&expansion.source)? {
                        self.bytes += text.len();
                        if self.bytes > MAX_BYTES {
                            return Err(too_much_text().into());
                        }
                        pieces.push((
                            text,
                            if *is_quoted || quoting == Quoting::Quoted { Quoting::Quoted } else { Quoting::Split },
                        ));
                    }
                }
            }
        }
        Ok(pieces)
    }

    fn value(&mut self, source: &Source) -> Result<Pieces, Stop> {
        let text = match source {
            Source::Variable(name) => self.variables.read(name)?,
            Source::Status => self.status.to_string().into(),
            Source::Length(name) => self.variables.read(name)?.chars().count().to_string().into(),
            Source::Arithmetic(word) => arithmetic::evaluate(&self.text(word)?, &self.variables)?.to_string().into(),
            Source::Command(code) => {
                let (output, status) = self.answers.next().ok_or_else(|| Stop::Needs(Rc::clone(code)))?;
                self.status = *status;
                Rc::clone(output)
            }
            Source::Modified { name, operator, operand } if operator.starts_with(['#', '%']) => {
                let (value, pattern, from_end) =
                    (self.variables.read(name)?, self.pieces(operand)?, operator.starts_with('%'));
                let lengths = self.matches(&pattern, &value, from_end)?;
                let cut = *if operator.len() == 1 { lengths.first() } else { lengths.last() }.unwrap_or(&0);
                if from_end { &value[..value.len() - cut] } else { &value[cut..] }.into()
            }
            Source::Modified { name, operator, operand } => {
                let value = self.variables.get(name).filter(|value| !value.is_empty() || !operator.starts_with(':'));
                match (operator.trim_start_matches(':'), value.cloned()) {
                    ("+", Some(_)) | ("-", None) => return self.pieces(operand),
                    ("+", None) => "".into(),
                    (_, Some(value)) => value,
                    ("=", None) => {
                        let value = self.text(operand)?;
                        self.variables.set(name, &value)?;
                        value.into()
                    }
                    (_, None) if operand.parts.is_empty() => {
                        return Err(format!("{name}: parameter null or not set").into());
                    }
                    (_, None) => return Err(format!("{name}: {}", self.text(operand)?).into()),
                }
            }
        };
        Ok(vec![(text, Quoting::Split)])
    }

    /// The lengths, rising, of the beginnings or the ends of `text` that a pattern with `*` and `?` matches.
    fn matches(&mut self, pattern: &Pieces, text: &str, from_end: bool) -> Result<Vec<usize>, String> {
        let mut signs: Vec<(char, bool)> =
            pattern.iter().flat_map(|(text, quoting)| text.chars().map(|c| (c, *quoting != Quoting::Quoted))).collect();
        if signs.contains(&('[', true)) {
            return Err("a pattern can have `*` and `?`, but not `[…]`. Use `sed` or `grep`".to_owned());
        }
        self.handled = self.handled.saturating_add(signs.len().saturating_mul(text.len() + 1));
        if self.handled > 16 * MAX_BYTES {
            return Err("this pattern and its text are too long. Use `sed` or `grep`".to_owned());
        }
        let mut characters: Vec<char> = text.chars().collect();
        if from_end {
            signs.reverse();
            characters.reverse();
        }
        // Whether the signs so far match that many characters.
        let mut reached = vec![false; characters.len() + 1];
        reached[0] = true;
        for sign in signs {
            if sign == ('*', true) {
                let first = reached.iter().position(|is_reached| *is_reached).unwrap_or(reached.len());
                reached[first..].fill(true);
                continue;
            }
            for (index, c) in characters.iter().enumerate().rev() {
                reached[index + 1] = reached[index] && (sign.0 == *c || sign == ('?', true));
            }
            reached[0] = false;
        }
        let ends = characters.iter().scan(0, |length, c| {
            *length += c.len_utf8();
            Some(*length)
        });
        Ok([0]
            .into_iter()
            .chain(ends)
            .zip(reached)
            .filter_map(|(length, is_reached)| is_reached.then_some(length))
            .collect())
    }
}
