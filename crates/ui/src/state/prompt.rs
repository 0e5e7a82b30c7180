//! The terminal's prompt: its text, its history and its completions.

use schedlab_protocol::{Action, Completion, Completions, Document, Outcome, Request, TextEdit};

use super::editing::apply_edits;
use super::{Origin, State};
use crate::event::{Effect, Prompt, Topic};

/// What is being typed, and what was typed before.
#[derive(Default)]
pub struct PromptState {
    pub text: String,
    history: Vec<String>,
    /// How many entries back in the history the text came from, or zero.
    recalled: usize,
    /// What was being typed before the history was called up.
    set_aside: String,
    /// The choices, when Tab found several.
    pub choices: Vec<Completion>,
    /// How many of the terminal's first entries `clear` has hidden.
    pub cleared: u32,
}

impl PromptState {
    fn recall(&mut self, recalled: usize) {
        if self.recalled == 0 {
            self.set_aside.clone_from(&self.text);
        }
        let entry = match recalled.checked_sub(1) {
            Some(back) => self.history.iter().rev().nth(back),
            None => Some(&self.set_aside),
        };
        if let Some(entry) = entry {
            self.text = entry.clone();
            self.recalled = recalled;
        }
    }

    /// Extends the word before the caret as far as every completion agrees, as a shell does.
    pub(super) fn complete(&mut self, before: &str, found: Completions) {
        let Some(first) = found.options.first().filter(|_| self.text.starts_with(before)) else { return };
        let mut shared = first.label.clone();
        while !found.options.iter().all(|option| option.label.starts_with(&shared)) {
            shared.pop();
        }
        let is_only = found.options.len() == 1;
        if is_only && before == self.text && !shared.ends_with(['=', '/', ':']) {
            shared.push(' ');
        }
        let caret = utf16_length(before);
        if is_only || found.from.saturating_add(utf16_length(&shared)) >= caret {
            self.text = apply_edits(&self.text, &[TextEdit { from: found.from, to: caret, insert: shared }]);
        }
        self.choices = if is_only { Vec::new() } else { found.options };
    }

    /// Going back in time brings back what `clear` hid.
    pub(super) fn entries_changed(&mut self, total: u32) {
        if total < self.cleared {
            self.cleared = 0;
        }
    }
}

fn utf16_length(text: &str) -> u32 {
    u32::try_from(text.encode_utf16().count()).unwrap_or(u32::MAX)
}

impl State {
    pub(super) fn prompt_input(&mut self, input: Prompt) {
        self.prompt.choices.clear();
        match input {
            Prompt::Typed(text) => (self.prompt.text, self.prompt.recalled) = (text, 0),
            Prompt::Enter => self.enter(),
            Prompt::Earlier => self.prompt.recall(self.prompt.recalled + 1),
            Prompt::Later => self.prompt.recall(self.prompt.recalled.saturating_sub(1)),
            Prompt::Complete(before) => {
                let text = before.as_str().into();
                let request = Request::Complete { document: Document::Terminal, text, offset: utf16_length(&before) };
                self.ask(Topic::Complete(before), request);
            }
            Prompt::Interrupt if !self.screen.view.waiting.is_empty() && self.prompt.text.is_empty() => {
                self.act(Action::Interrupt, Origin::Terminal);
            }
            Prompt::Interrupt => {
                self.prompt.text.clear();
                self.screen.notice.take_if(|(origin, _)| *origin == Origin::Terminal);
                if self.steps.progress.is_some() {
                    self.cancel();
                }
            }
            Prompt::Clear => self.prompt.cleared = self.screen.view.terminal.total,
        }
    }

    fn enter(&mut self) {
        let text = std::mem::take(&mut self.prompt.text);
        self.prompt.recalled = 0;
        match text.trim() {
            "" => {}
            "clear" => self.prompt_input(Prompt::Clear),
            _ => {
                if self.prompt.history.last() != Some(&text) {
                    self.prompt.history.push(text.clone());
                }
                self.act(Action::Run(text), Origin::Terminal);
            }
        }
    }

    /// Gives the user's text back when the engine did not take it.
    pub(super) fn prompt_answered(&mut self, text: String, outcome: &Outcome) {
        match outcome {
            Outcome::Incomplete => {
                self.prompt.history.pop_if(|last| *last == text);
                self.prompt.text = format!("{text}\n{}", self.prompt.text);
            }
            Outcome::Edit { rest, .. } | Outcome::Stopped(rest) if self.prompt.text.is_empty() => {
                self.prompt.text = rest.trim_end().to_owned();
            }
            Outcome::Refused if self.prompt.text.is_empty() => {
                self.prompt.text = text;
                self.effects.push(Effect::SelectPrompt);
            }
            _ => {}
        }
    }
}
