//! Completion of a command line.

use schedlab_api::compact::Sort;

use crate::lab;
use crate::run::Run;
use crate::script::Program;
use crate::script::lexer::{Lexer, Token};
use crate::script::write::quote;

/// The ways to finish the last word of a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// The byte at which that word starts.
    pub start: usize,
    /// Replacements for the whole word, sorted, and quoted where they need to be.
    pub candidates: Vec<String>,
}

/// Completes `line`, which is the text before the caret.
pub fn complete(line: &str, run: &Run) -> Completion {
    // With a letter at the caret there is always a last word, even where the user has not begun one.
    let text = format!("{line}x");
    let mut lexer = Lexer::new(&text);
    let mut tokens = std::iter::from_fn(|| lexer.next_command()).last().unwrap_or_default().tokens;
    let nothing = Completion { start: line.len(), candidates: Vec::new() };
    let Some((start, Token::Word(word))) = tokens.pop() else { return nothing };
    let word = if word.is_literal() { word.sketch() } else { String::new() };
    let Some(prefix) = word.strip_suffix('x') else { return nothing };

    let is_redirected = matches!(tokens.last(), Some((_, Token::Write | Token::Append | Token::Read)));
    let mut words = Vec::new();
    for (_, token) in tokens {
        match token {
            Token::Word(word) => words.push(word.sketch()),
            _ if token.precedes_command() => words.clear(),
            _ => {}
        }
    }
    let words = match words.as_slice() {
        [first, _, command @ ..] if first == "timeout" => command,
        all => all,
    };
    let file_names = || run.files().keys().cloned().collect();
    let mut candidates: Vec<String> = match words.split_first().map(|(name, args)| (Program::named(name), args)) {
        _ if is_redirected => file_names(),
        None => Program::first_words().into_iter().map(str::to_owned).collect(),
        Some((Some(Program::Kubectl), args)) => schedlab_kubectl::complete(args, prefix, run.cluster(), run.files()),
        Some((Some(Program::Lab), args)) => lab::complete(args, prefix, run.cluster(), run.files()),
        Some((Some(Program::Echo) | None, _)) => Vec::new(),
        Some((Some(_), _)) => file_names(),
    };
    candidates.retain(|candidate| candidate.starts_with(prefix));
    candidates.order();
    candidates.dedup();
    Completion { start, candidates: candidates.iter().map(|candidate| quote(candidate)).collect() }
}
