//! A script's text as a list of commands.
//!
//! The grammar is a closed subset of the shell's: what is accepted means what it means in bash, and the rest is
//! refused. A fault in the shape of a script makes all of it unreadable. A fault in a program's arguments fails only
//! that command, when it runs.

mod braces;
pub(crate) mod builtins;
pub(crate) mod code;
mod compile;
mod here_document;
pub(crate) mod lexer;
pub(crate) mod parser;
mod program;
mod release;
mod revise;
mod words;
pub(crate) mod write;

use std::fmt;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use code::{Compound, Outline};
pub use parser::parse_interval;
pub use program::Program;
pub(crate) use program::did_you_mean;
pub use release::{with_opening, with_release};

/// The most words that one pair of braces, or the expansions of one command, may make.
pub(crate) const MAX_EXPANDED_WORDS: usize = 100_000;
/// How deep loops, substitutions, braces and parentheses may each be nested.
pub(crate) const MAX_DEPTH: usize = 20;

/// A parsed script.
#[derive(Clone, Default)]
pub struct Script {
    commands: Vec<Command>,
}

impl Script {
    /// Reads a script. CRLF line ends, a byte-order mark and uniform indentation change nothing.
    pub fn parse(text: &str) -> Result<Script, ScriptError> {
        parser::parse(text).map(|commands| Script { commands }).map_err(|fault| fault.locate(text))
    }

    /// The commands, in order.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Adds another script's commands. Their lines and ranges still refer to their own text.
    pub fn append(&mut self, other: Script) {
        self.commands.extend(other.commands);
    }

    /// Keeps only this many commands.
    pub fn truncate(&mut self, commands: usize) {
        self.commands.truncate(commands);
    }
}

/// One command, with its continuation lines and its here-documents. A whole loop is one, and so is `a && b; c`.
#[derive(Clone)]
pub struct Command {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its bytes in the text: whole lines, with the last one's line end if it has one.
    pub range: Range<usize>,
    /// The bytes from its first word to its last.
    pub words: Range<usize>,
    /// The command line, with continuations joined and without the here-document.
    pub head: Rc<str>,
    /// Whether it ends in `&`.
    pub background: bool,
    /// The N of `timeout N`. As in the real program, `timeout 0` sets no limit.
    pub timeout: Option<Duration>,
    pub kind: CommandKind,
}

impl Command {
    /// Whether the two do the same and read the same in a transcript, wherever they stand.
    pub fn same_as(&self, other: &Command) -> bool {
        // Only copies of one command share a head, which spares comparing their here-documents.
        Rc::ptr_eq(&self.head, &other.head) || (self.head == other.head && self.kind == other.kind)
    }

    /// What it runs, if it is one pipeline with nothing to expand.
    pub fn pipeline(&self) -> Option<&Pipeline> {
        match &self.kind {
            CommandKind::Pipeline(pipeline) => Some(pipeline),
            CommandKind::Sleep(_) | CommandKind::WriteFile { .. } | CommandKind::Wait | CommandKind::Compound(_) => {
                None
            }
        }
    }

    /// Every pipeline that it may run. In a compound command, a placeholder stands for each expansion.
    pub fn pipelines(&self) -> &[Pipeline] {
        match &self.kind {
            CommandKind::Compound(compound) => &compound.sketches,
            _ => self.pipeline().map_or(&[], std::slice::from_ref),
        }
    }

    /// The programs of all those pipelines.
    pub fn possible_stages(&self) -> impl Iterator<Item = &Stage> {
        self.pipelines().iter().flat_map(|pipeline| &pipeline.stages)
    }

    /// What goes before and after its words so that a `timeout N` before them, or else an `&` after, covers them all.
    pub fn brackets(&self, is_for_timeout: bool) -> (&'static str, &'static str) {
        let CommandKind::Compound(compound) = &self.kind else { return ("", "") };
        match compound.outline {
            Outline::Unit => ("", ""),
            Outline::Chain if !is_for_timeout => ("", ""),
            Outline::List { is_terminated: true } => ("{ ", " }"),
            Outline::Chain | Outline::List { .. } => ("{ ", "; }"),
        }
    }

    /// The programs that it runs, if it is a pipeline.
    pub fn stages(&self) -> &[Stage] {
        self.pipeline().map_or(&[], |pipeline| &pipeline.stages)
    }
}

/// What a command does.
#[derive(Clone, PartialEq)]
pub enum CommandKind {
    /// `sleep N`, to the millisecond.
    Sleep(Duration),
    /// `cat > NAME <<'EOF'`.
    WriteFile { name: String, text: Rc<str> },
    /// `wait`, for every background command.
    Wait,
    /// One program, or several joined by pipes.
    Pipeline(Rc<Pipeline>),
    /// Anything else.
    Compound(Rc<Compound>),
}

/// Programs joined by pipes.
#[derive(Clone, PartialEq)]
pub struct Pipeline {
    /// Never empty, except in a sketch of a compound command.
    pub stages: Vec<Stage>,
    /// The here-document that the first program reads.
    pub here_document: Option<Rc<str>>,
    /// The file that the first program reads, after `<`.
    pub input_file: Option<String>,
    /// Where the last program's output goes, if not to the terminal.
    pub output: Option<Redirect>,
}

/// One program in a pipeline.
#[derive(Clone, PartialEq)]
pub struct Stage {
    pub program: Program,
    /// The words after the program's name.
    pub args: Vec<String>,
    pub(crate) errors: Errors,
}

impl Stage {
    /// Whether it is `lab VERB …`.
    pub(crate) fn is_lab(&self, verb: &str) -> bool {
        self.program == Program::Lab && self.args.first().is_some_and(|first| first == verb)
    }

    /// Whether it is a `lab expect`, or an `xargs` that runs one.
    pub fn is_goal(&self) -> bool {
        let runs_one = self.program == Program::Xargs && self.args.windows(2).any(|pair| pair == ["lab", "expect"]);
        (self.is_lab("expect") || runs_one) && !crate::lab::asks_for_help(&self.args)
    }
}

/// Where a program's standard error goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Errors {
    Shown,
    /// `2>&1`
    Merged,
    /// `2>/dev/null`
    Dropped,
}

/// `> FILE` or `>> FILE`.
#[derive(Clone, PartialEq)]
pub struct Redirect {
    pub file: String,
    pub append: bool,
}

/// Why a script cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    pub message: String,
    /// Whether more lines could complete the command, so that a terminal should ask for them.
    pub incomplete: bool,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for ScriptError {}

/// An error at a byte offset. Lines are counted only for the one that is reported.
pub(crate) struct Fault {
    offset: usize,
    pub message: String,
    incomplete: bool,
}

impl Fault {
    fn new(offset: usize, message: &str) -> Fault {
        Fault { offset, message: message.to_owned(), incomplete: false }
    }

    fn incomplete(offset: usize, message: &str) -> Fault {
        Fault { incomplete: true, ..Fault::new(offset, message) }
    }

    fn locate(self, text: &str) -> ScriptError {
        let before = text.get(..self.offset).unwrap_or(text).trim_start_matches(lexer::BYTE_ORDER_MARK);
        ScriptError {
            line: count_newlines(before) + 1,
            column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
            message: self.message,
            incomplete: self.incomplete,
        }
    }
}

/// The number of line ends in a text.
pub(crate) fn count_newlines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
