//! Commands that are not known until they run: words with expansions in them, and the jumps between pipelines.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use super::{Errors, Pipeline, Program, Redirect, Stage};
use crate::disk::file_name;

/// A word as it is written, after its braces have been expanded.
#[derive(Clone, Default)]
pub(crate) struct Word {
    pub parts: Vec<Part>,
    /// Its bytes in the script. The words that one pair of braces made share them.
    pub span: Range<usize>,
}

#[derive(Clone)]
pub(crate) enum Part {
    Bare(String),
    Quoted(String),
    Value { expansion: Rc<Expansion>, is_quoted: bool },
}

/// What follows a `$` or stands between backticks.
pub(crate) struct Expansion {
    pub written: String,
    pub source: Source,
}

pub(crate) enum Source {
    Variable(String),
    /// `$?`
    Status,
    /// `${#NAME}`
    Length(String),
    /// Such as `${NAME:-operand}`.
    Modified {
        name: String,
        operator: &'static str,
        operand: Word,
    },
    Command(Code),
    Arithmetic(Word),
}

impl Word {
    pub fn push(&mut self, text: &str, is_quoted: bool) {
        match (self.parts.last_mut(), is_quoted) {
            (Some(Part::Quoted(last)), true) | (Some(Part::Bare(last)), false) => last.push_str(text),
            (_, true) => self.parts.push(Part::Quoted(text.to_owned())),
            (_, false) => self.parts.push(Part::Bare(text.to_owned())),
        }
    }

    pub fn push_char(&mut self, c: char, is_quoted: bool) {
        self.push(c.encode_utf8(&mut [0; 4]), is_quoted);
    }

    pub fn is_literal(&self) -> bool {
        self.expansions().next().is_none()
    }

    /// Whether it has this character outside quotes.
    pub fn has_bare(&self, c: char) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Bare(text) if text.contains(c)))
    }

    pub fn expansions(&self) -> impl Iterator<Item = &Expansion> {
        self.parts.iter().filter_map(|part| match part {
            Part::Value { expansion, .. } => Some(&**expansion),
            _ => None,
        })
    }

    /// Its text, with a placeholder for each expansion.
    pub fn sketch(&self) -> String {
        let mut text = String::new();
        for part in &self.parts {
            match part {
                Part::Bare(piece) | Part::Quoted(piece) => text.push_str(piece),
                Part::Value { expansion, .. } => text.push_str(&expansion.placeholder()),
            }
        }
        text
    }

    fn collect<'a>(&'a self, found: &mut Vec<&'a Op>) {
        for expansion in self.expansions() {
            match &expansion.source {
                Source::Command(code) => collect(code, found),
                Source::Modified { operand: inner, .. } | Source::Arithmetic(inner) => inner.collect(found),
                Source::Variable(_) | Source::Status | Source::Length(_) => {}
            }
        }
    }
}

impl Expansion {
    /// A name for its value, which YAML and command lines take for plain text.
    pub fn placeholder(&self) -> String {
        match &self.source {
            Source::Variable(name) => format!("‹{name}›"),
            _ => format!(
                "‹{:x}›",
                self.written.bytes().fold(0, |hash: u32, byte| hash.wrapping_mul(31) ^ u32::from(byte))
            ),
        }
    }
}

/// The length of the variable's name that `text` begins with.
pub(crate) fn name_length(text: &str) -> usize {
    let length = text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len());
    if text.starts_with(|c: char| c.is_ascii_digit()) { 0 } else { length }
}

pub(crate) fn is_name(text: &str) -> bool {
    !text.is_empty() && name_length(text) == text.len()
}

/// The text of a here-document. It is filled in when the lexer has reached the end of the command's line.
pub(crate) type HereDocument = Rc<OnceCell<Word>>;

/// What stands between two pipes.
pub(crate) struct Call {
    pub assignments: Vec<(String, Word)>,
    pub words: Vec<Word>,
    pub errors: Errors,
}

/// A pipeline as it is written.
#[derive(Default)]
pub(crate) struct Pipe {
    /// Never empty.
    pub calls: Vec<Call>,
    pub here_document: Option<HereDocument>,
    pub input_file: Option<Word>,
    /// The file, and whether it is added to.
    pub output: Option<(Word, bool)>,
}

impl Pipe {
    pub fn document(&self) -> Option<&Word> {
        self.here_document.as_ref()?.get()
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        let of_calls =
            self.calls.iter().flat_map(|call| call.assignments.iter().map(|(_, value)| value).chain(&call.words));
        of_calls.chain(self.document()).chain(&self.input_file).chain(self.output.as_ref().map(|(file, _)| file))
    }

    /// What can be told of it before it runs. It has no stage for a command of the shell's own.
    pub fn sketch(&self) -> Pipeline {
        let stage = |call: &Call| {
            let (program, args) = call.program()?;
            Some(Stage { program, args: args.iter().map(Word::sketch).collect(), errors: call.errors })
        };
        Pipeline { stages: self.calls.iter().filter_map(stage).collect(), ..self.redirections() }
    }

    /// Its input and output, as a pipeline without stages.
    pub fn redirections(&self) -> Pipeline {
        let name = |word: &Word| file_name(&word.sketch()).to_owned();
        Pipeline {
            stages: Vec::new(),
            here_document: self.document().map(|text| text.sketch().into()),
            input_file: self.input_file.as_ref().map(name),
            output: self.output.as_ref().map(|(file, append)| Redirect { file: name(file), append: *append }),
        }
    }
}

impl Call {
    /// Its words, past any `timeout N`.
    pub fn command(&self) -> &[Word] {
        match self.words.as_slice() {
            [first, _, rest @ ..] if !rest.is_empty() && first.sketch() == "timeout" => rest,
            all => all,
        }
    }

    /// Its program and that program's arguments. A program in a variable is taken for kubectl, as in `$k get pods`.
    pub fn program(&self) -> Option<(Program, &[Word])> {
        let (name, args) = self.command().split_first()?;
        Some((if name.is_literal() { Program::named(&name.sketch())? } else { Program::Kubectl }, args))
    }
}

/// A list of commands, as steps with jumps between them, so that a place in it is one number.
pub(crate) type Code = Rc<Vec<Op>>;

pub(crate) enum Op {
    Run(Box<Pipe>),
    Jump(usize),
    /// Jumps if the last command's success was as given.
    JumpIf {
        succeeded: bool,
        to: usize,
    },
    /// `!`
    Not,
    /// An `if` in which no branch ran.
    Succeed,
    /// Begins a loop, whose `Leave` is at `end`. Only a `for` has a variable and words.
    Enter {
        variable: Option<String>,
        words: Vec<Word>,
        end: usize,
    },
    /// Begins the next turn of the innermost loop.
    Again,
    Continue,
    Break,
    Leave,
}

fn collect<'a>(code: &'a Code, found: &mut Vec<&'a Op>) {
    for op in code.iter() {
        match op {
            Op::Run(pipe) => pipe.words().for_each(|word| word.collect(found)),
            Op::Enter { words, .. } => words.iter().for_each(|word| word.collect(found)),
            _ => continue,
        }
        found.push(op);
    }
}

/// A command that needs the shell: it has variables, substitutions, a loop, or several pipelines.
pub struct Compound {
    pub(crate) code: Code,
    /// Its whole text, by which two are compared.
    pub(super) text: String,
    pub(super) sketches: Vec<Pipeline>,
    pub(super) outline: Outline,
}

/// What a compound command needs around it before `timeout` or `&` can apply to all of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outline {
    /// One `{ …; }`, or one pipeline whose words are ready at once. Either takes both.
    Unit,
    /// It takes `&`.
    Chain,
    /// It has `;` between its parts, or at its end too.
    List { is_terminated: bool },
}

impl Compound {
    pub(super) fn new(code: Code, text: &str, outline: Outline) -> Compound {
        let mut compound = Compound { code, text: text.to_owned(), sketches: Vec::new(), outline };
        compound.sketches = compound.pipes().into_iter().map(Pipe::sketch).collect();
        compound
    }

    /// Every pipeline and loop in it, those in substitutions too.
    pub(crate) fn ops(&self) -> Vec<&Op> {
        let mut found = Vec::new();
        collect(&self.code, &mut found);
        found
    }

    pub(crate) fn pipes(&self) -> Vec<&Pipe> {
        self.ops().into_iter().filter_map(|op| if let Op::Run(pipe) = op { Some(&**pipe) } else { None }).collect()
    }

    /// Whether it has a `sleep`, and no `while` or `until` that might repeat it for ever.
    pub fn sleeps_for_a_while(&self) -> bool {
        let is_sleep = |pipe: &Pipe| pipe.words().next().is_some_and(|first| first.sketch() == "sleep");
        !self.is_open_ended() && self.pipes().into_iter().any(is_sleep)
    }

    /// Whether it has a `while` or an `until`.
    pub(crate) fn is_open_ended(&self) -> bool {
        self.ops().iter().any(|op| matches!(op, Op::Enter { variable: None, .. }))
    }
}

impl PartialEq for Compound {
    fn eq(&self, other: &Compound) -> bool {
        self.text == other.text
    }
}
