//! Reads whole commands, with line editing, history and completion.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::rc::Rc;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor};
use schedlab_protocol::printable;
use schedlab_scenario::{Run, Script, complete, split_paste};

use crate::failure::{Failure, tell};

pub struct Prompt {
    editor: Editor<Completions, FileHistory>,
    run: Rc<RefCell<Run>>,
    /// `None` when the input is not typed, or when there is nowhere to keep it.
    history: Option<PathBuf>,
}

impl Prompt {
    pub fn new(run: Rc<RefCell<Run>>) -> Result<Prompt, Failure> {
        let config = Config::builder().completion_type(CompletionType::List).build();
        let mut editor = Editor::with_config(config).map_err(unreadable)?;
        editor.set_helper(Some(Completions(Rc::clone(&run))));
        let history =
            std::env::home_dir().filter(|_| io::stdin().is_terminal()).map(|home| home.join(".schedlab_history"));
        if let Some(path) = history.as_ref().filter(|path| path.exists())
            && let Err(error) = editor.load_history(path)
        {
            tell(&format!("warning: cannot read {}: {error}", path.display()));
        }
        Ok(Prompt { editor, run, history })
    }

    /// The next command or paste, or `None` at the end of the input. Ctrl-C discards what has been typed.
    pub fn read(&mut self) -> Result<Option<String>, Failure> {
        let mut text = String::new();
        loop {
            let prompt =
                if text.is_empty() { format!("{} $ ", self.run.borrow().cluster().now().clock()) } else { "> ".into() };
            let line = match self.editor.readline(if io::stdin().is_terminal() { &prompt } else { "" }) {
                Ok(line) => line,
                Err(ReadlineError::Interrupted) => return Ok(Some(String::new())),
                Err(ReadlineError::Eof) => return Ok(Some(text).filter(|text| !text.is_empty())),
                Err(error) => return Err(unreadable(error)),
            };
            // A manifest's line cannot end a command that was incomplete, and asking each time would be quadratic.
            let is_manifest = !text.is_empty() && line.contains(':') && !line.contains('\n') && text.len() > 10_000;
            text.extend([line.as_str(), "\n"]);
            if !is_manifest && !is_incomplete(&text) {
                self.remember(text.trim_end());
                return Ok(Some(text));
            }
        }
    }

    fn remember(&mut self, entry: &str) {
        let Some(path) = &self.history else { return };
        if let Err(error) = self.editor.add_history_entry(entry).and_then(|_| self.editor.append_history(path)) {
            tell(&format!("warning: cannot write {}: {error}", path.display()));
            self.history = None;
        }
    }
}

fn is_incomplete(text: &str) -> bool {
    split_paste(text).commands.last().is_some_and(|command| Script::parse(command).is_err_and(|error| error.incomplete))
}

fn unreadable(error: ReadlineError) -> Failure {
    Failure::Unreadable(format!("cannot read the input: {error}"))
}

struct Completions(Rc<RefCell<Run>>);

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, caret: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let mut completion = complete(line.get(..caret).unwrap_or(line), &self.0.borrow());
        // The line editor prints them as they are.
        completion.candidates.retain(|candidate| printable(candidate) == *candidate);
        if let [only] = completion.candidates.as_mut_slice()
            && !only.ends_with(['=', '/', ':'])
        {
            only.push(' ');
        }
        Ok((completion.start, completion.candidates))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completions {}

impl rustyline::validate::Validator for Completions {}

impl rustyline::Helper for Completions {}
