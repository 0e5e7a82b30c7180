//! What a terminal needs besides running commands: completion, and cutting a paste into commands.

use crate::lab;
use crate::run::Run;
use crate::script::Program;
use crate::script::lexer::{BYTE_ORDER_MARK, Lexer, Token};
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
    let Some(prefix) = word.strip_suffix('x') else { return nothing };

    let is_redirected = matches!(tokens.last(), Some((_, Token::Write | Token::Append | Token::Read)));
    let mut words = Vec::new();
    for (_, token) in tokens {
        match token {
            Token::Word(word) => words.push(word),
            Token::Pipe => words.clear(),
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
    candidates.sort();
    candidates.dedup();
    Completion { start, candidates: candidates.iter().map(|candidate| quote(candidate)).collect() }
}

/// Cuts pasted text into commands, each with its continuation lines and here-document, and without a final line end.
///
/// Text copied from a terminal loses its `$ ` and `> ` prompts, and the output between its commands. A command that
/// cannot be read is returned like any other, so that running it says why.
pub fn split_paste(text: &str) -> Vec<String> {
    let mut rest = text.trim_start_matches(BYTE_ORDER_MARK);
    let mut commands = Vec::new();
    let mut has_prompts = false;
    while let Some(line) = rest.split_inclusive('\n').next() {
        let content = line.trim_start();
        let is_prompted = content.starts_with('$') && content[1..].starts_with(char::is_whitespace) || content == "$";
        has_prompts |= is_prompted;
        let content = if is_prompted { content[1..].trim_start() } else { content };
        if content.is_empty() || content.starts_with('#') || has_prompts && !is_prompted {
            rest = &rest[line.len()..];
            continue;
        }
        let indentation = &line[..line.len() - line.trim_start().len()];
        let (command, length) = read_pasted_command(content, indentation, is_prompted, &rest[line.len()..]);
        commands.push(command);
        rest = &rest[line.len() + length..];
    }
    commands
}

/// Reads the command that begins with `first_line`, and returns it with the bytes that it takes of `following`.
fn read_pasted_command(first_line: &str, indentation: &str, is_prompted: bool, following: &str) -> (String, usize) {
    let second_line = following.strip_prefix(indentation).unwrap_or(following);
    let has_secondary_prompts = is_prompted && second_line.starts_with('>');
    let mut lines = following.split_inclusive('\n');
    let mut text = first_line.to_owned();
    let mut lengths = vec![0];
    loop {
        let end = Lexer::new(&text).next_command().map_or(text.len(), |command| command.range.end);
        // The command is whole once there is text after it. Doubling keeps the cost in step with its length.
        let known = lengths.len();
        for line in lines.by_ref().take(if end < text.len() { 0 } else { known }) {
            let bare = line.strip_prefix(indentation).unwrap_or(line);
            let unprompted = bare.strip_prefix("> ").or(bare.strip_prefix('>')).filter(|_| has_secondary_prompts);
            text.push_str(unprompted.unwrap_or(bare));
            lengths.push(line.len());
        }
        if lengths.len() == known {
            let command: Vec<&str> = text[..end].lines().collect();
            return (command.join("\n"), lengths.iter().take(command.len()).sum());
        }
    }
}
