//! The line that names a script's Kubernetes release.

use schedlab_api::Release;

use super::lexer::{BYTE_ORDER_MARK, Lexer, RawCommand, Token};
use super::{Command, Fault, Program, Script, ScriptError};
use crate::lab;

impl Script {
    /// Why a later `lab use kubernetes` is refused.
    pub const RELEASE_COMES_FIRST: &str =
        "`lab use kubernetes` must be the first command, since a cluster keeps its release";

    /// Refuses a `lab use kubernetes` in commands that are to follow others.
    pub fn check_as_sequel(&self) -> Result<(), ScriptError> {
        let Some(first) = self.commands.first().filter(|first| first.release().is_some()) else { return Ok(()) };
        Err(ScriptError { line: first.line, column: 1, message: Script::RELEASE_COMES_FIRST.into(), incomplete: false })
    }

    /// The release that its first command names.
    pub fn release(&self) -> Option<Release> {
        self.commands.first()?.release()
    }
}

impl Command {
    /// The release that it names, if it is a `lab use kubernetes`.
    pub fn release(&self) -> Option<Release> {
        let mut of_lab = self.stages().iter().filter(|stage| stage.program == Program::Lab);
        of_lab.find_map(|stage| lab::release::named(&stage.args))
    }

    /// Refuses a `lab use kubernetes` that anything could run before.
    pub(super) fn check_place(&self, index: usize) -> Result<(), Fault> {
        let message = match self.release() {
            Some(_) if index > 0 => Script::RELEASE_COMES_FIRST,
            Some(_) if self.stages().len() > 1 => "`lab use kubernetes` cannot be part of a pipeline",
            _ => return Ok(()),
        };
        Err(Fault::new(self.words.start, message))
    }
}

/// Whether a command is `lab use`, even one that names a release that does not exist.
fn is_use(command: &RawCommand) -> bool {
    let words: Vec<String> = command.tokens.iter().take(5).map(|(_, token)| token.text().unwrap_or_default()).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let is_alone = !command.tokens.iter().any(|(_, token)| matches!(token, Token::Semicolon | Token::And | Token::Or));
    is_alone && matches!(words[..], ["lab", "use", "kubernetes", ..] | ["timeout", _, "lab", "use", "kubernetes", ..])
}

/// A script's text on this release: its `lab use kubernetes` is replaced, or one is added before its first command.
/// The rest of the text does not need to be readable.
pub fn with_release(text: &str, release: Release) -> String {
    let line = format!("lab use kubernetes {release}");
    let line_end =
        if text.split_inclusive('\n').next().is_some_and(|first| first.ends_with("\r\n")) { "\r\n" } else { "\n" };
    let Some(first) = Lexer::new(text).next_command() else {
        let is_open = !text.trim_start_matches(BYTE_ORDER_MARK).is_empty() && !text.ends_with('\n');
        return [text, if is_open { line_end } else { "" }, &line, line_end].concat();
    };
    let (before, after) = (&text[..first.words.start], &text[first.words.start..]);
    if is_use(&first) {
        return [before, &line, &text[first.words.end..]].concat();
    }
    let indentation = &before[before.trim_end_matches([' ', '\t']).len()..];
    [before, &line, line_end, indentation, after].concat()
}

/// A script's text with more commands at its start, though after its `lab use kubernetes`.
pub fn with_opening(text: &str, commands: &str) -> String {
    let first = Lexer::new(text).next_command().filter(is_use);
    let (head, rest) = text.split_at(first.filter(|_| !commands.is_empty()).map_or(0, |first| first.range.end));
    [head, if head.is_empty() || head.ends_with('\n') { "" } else { "\n" }, commands, rest].concat()
}
