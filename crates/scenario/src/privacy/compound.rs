//! The private values of commands with variables and loops.
//!
//! Each pipeline is screened with placeholders for its expansions. A variable whose placeholder would be left out
//! holds a private value, wherever it is set.

use std::ops::Range;

use schedlab_api::compact::BTreeSet;
use schedlab_message::{Message, message};

use super::{Choices, Screen, Use, Uses, arguments};
use crate::script::code::{Compound, Op, Part, Source, Word};
use crate::script::write::quote;
use crate::script::{CommandKind, Program, Script};

/// Parts of a name that say that its value is private, even if nothing uses it yet.
const TELLING_NAMES: [&str; 7] = ["PASSW", "_PASS", "TOKEN", "CREDENTIAL", "API_KEY", "SECRET_KEY", "ACCESS_KEY"];

/// Replacements in the script's text.
pub(super) type Edits = Vec<(Range<usize>, String)>;

/// Each variable that the command sets, with a value that it gives it.
fn bindings(compound: &Compound) -> Vec<(&str, &Word)> {
    let mut found = Vec::new();
    for op in compound.ops() {
        match op {
            Op::Run(pipe) => {
                found
                    .extend(pipe.calls.iter().flat_map(|call| &call.assignments).map(|(name, value)| (&**name, value)));
            }
            Op::Enter { variable: Some(name), words, .. } => found.extend(words.iter().map(|word| (&**name, word))),
            _ => {}
        }
    }
    found
}

/// The names in those expansions of `word` that `remains` has lost.
fn lost_names(word: &Word, remains: &str) -> Vec<String> {
    let sketch = word.sketch();
    let lost = word
        .expansions()
        .filter(|it| remains.matches(&it.placeholder()).count() < sketch.matches(&it.placeholder()).count());
    lost.flat_map(|it| it.written.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')).map(str::to_owned).collect()
}

/// The variables whose values are private.
pub(super) fn private_variables(script: &Script, uses: &Uses) -> BTreeSet<String> {
    let (mut private, mut near_private, mut all) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for command in script.commands() {
        let CommandKind::Compound(compound) = &command.kind else { continue };
        let mut trial = Screen::new(Choices { keeps_dumps: true, omits_secrets: true });
        for (word, remains) in trial.screened_words(compound, &Message::default(), uses).unwrap_or_default() {
            private.extend(lost_names(word, &remains));
        }
        for call in compound.pipes().into_iter().flat_map(|pipe| &pipe.calls) {
            let Some((Program::Kubectl, args)) = call.program() else { continue };
            let is_telling = |arg: &Word| {
                matches!(arg.sketch().split(['=', '/']).next(), Some("secret" | "secrets" | "env" | "--env"))
            };
            if args.iter().any(is_telling) {
                near_private.extend(args.iter().flat_map(|arg| lost_names(arg, "")));
            }
        }
        all.extend(bindings(compound));
    }
    for (name, value) in &all {
        // The value may be a part of a command line, or the `key=value` that one takes.
        let (text, mut names) = (value.sketch(), Vec::new());
        let mut words: Vec<String> = ["secret"].into_iter().chain(text.split_whitespace()).map(str::to_owned).collect();
        arguments::blank(&mut words, &mut names);
        let is_pair = near_private.contains(*name)
            && (text.starts_with(['{', '[']) || !text.starts_with('-') && text.contains('='));
        if is_pair || !names.is_empty() || TELLING_NAMES.iter().any(|part| name.to_ascii_uppercase().contains(part)) {
            private.insert((*name).to_owned());
        }
    }
    loop {
        let known = private.len();
        for (name, value) in all.iter().rev() {
            if private.contains(*name) {
                private.extend(lost_names(value, ""));
            }
        }
        if private.len() == known {
            return private;
        }
    }
}

impl Screen {
    /// The changes that a compound command needs, in order. `script` is the whole text.
    pub(super) fn compound(
        &mut self,
        compound: &Compound,
        script: &str,
        place: &Message,
        uses: &Uses,
    ) -> Result<Edits, Message> {
        let mut words = self.screened_words(compound, place, uses)?;
        for (name, value) in bindings(compound) {
            let text = value.sketch();
            let screened = if uses.private_variables.contains(name) {
                let names = Vec::from_iter((!text.is_empty()).then(|| message!("shell-private-variable", name)));
                self.found(names, place).then(String::new)
            } else {
                self.text(&text, place, Use::Other)?
            };
            words.push((value, screened.unwrap_or(text)));
        }
        let documents: Vec<&Word> = compound.pipes().into_iter().filter_map(|pipe| pipe.document()).collect();
        // The words that one pair of braces made are written out together.
        let groups = words.chunk_by(|(one, _), (other, _)| one.span == other.span);
        let mut edits = Edits::new();
        for group in groups.filter(|group| group.iter().any(|(word, text)| word.sketch() != *text)) {
            let (word, text) = &group[0];
            let written = match documents.iter().any(|document| std::ptr::eq(*document, *word)) {
                true => write_document(word, text, &script[word.span.end..]),
                false => group.iter().map(|(word, text)| write(word, text, false)).collect::<Vec<_>>().join(" "),
            };
            edits.insert(edits.partition_point(|(span, _)| span.start < word.span.start), (word.span.clone(), written));
        }
        Ok(edits)
    }

    /// Each argument and here-document, with its text as it may be shared.
    fn screened_words<'a>(
        &mut self,
        compound: &'a Compound,
        place: &Message,
        uses: &Uses,
    ) -> Result<Vec<(&'a Word, String)>, Message> {
        let mut words = Vec::new();
        for pipe in compound.pipes() {
            let screened = self.pipeline(&pipe.sketch(), place, uses)?;
            for ((_, args), stage) in pipe.calls.iter().filter_map(|call| call.program()).zip(screened.stages) {
                words.extend(args.iter().zip(stage.args));
            }
            words.extend(pipe.document().zip(screened.here_document.map(|text| text.to_string())));
        }
        Ok(words)
    }
}

/// `text` as the script must have it, with the expansions of `original` back in place of their placeholders.
fn write(original: &Word, mut text: &str, is_document: bool) -> String {
    let literal = |text: &str| match is_document {
        true => text.replace('\\', r"\\").replace('$', r"\$").replace('`', r"\`"),
        false if text.is_empty() => String::new(),
        false => quote(text),
    };
    let mut written = String::new();
    while let Some(end) = text.find('›').map(|at| at + '›'.len_utf8()) {
        let (piece, rest) = text.split_at(end);
        let restored = original.parts.iter().find_map(|part| {
            let Part::Value { expansion, is_quoted } = part else { return None };
            let before = piece.strip_suffix(&expansion.placeholder())?;
            let mark = if *is_quoted && !is_document { "\"" } else { "" };
            Some(match &expansion.source {
                Source::Variable(name) => format!("{}{mark}${{{name}}}{mark}", literal(before)),
                _ => format!("{}{mark}{}{mark}", literal(before), expansion.written),
            })
        });
        written += &restored.unwrap_or_else(|| literal(piece));
        text = rest;
    }
    written += &literal(text);
    if written.is_empty() && !is_document { quote("") } else { written }
}

/// The lines of a here-document, as far indented as its `ending`.
fn write_document(original: &Word, text: &str, ending: &str) -> String {
    let margin = &ending[..ending.len() - ending.trim_start_matches([' ', '\t']).len()];
    let expands = matches!(original.parts.first(), Some(Part::Bare(_)));
    let text = if expands { write(original, text, true) } else { text.to_owned() };
    text.lines().flat_map(|line| [margin, line, "\n"]).collect()
}
