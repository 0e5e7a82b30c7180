//! `schedlab shell`: the playground's terminal, natively.

mod edit;
mod prompt;

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::Ordering;

use clap::ValueHint;
use schedlab_scenario::{HaltCause, Run, Script, is_login, split_paste};

use crate::failure::{Failure, excerpt, tell, way_past};
use crate::input::Setting;
use crate::report::{Format, INTERRUPTED, Report};
use crate::source::Source;
use prompt::Prompt;

/// The exit code of a command that Ctrl-C ended.
const INTERRUPTED_EXIT_CODE: i32 = 130;

const GREETING: &str = "\
A simulated cluster, whose clock is the prompt. Time passes in `sleep N` and in commands that wait.
Try `lab add node a b`, `lab --help` or `kubectl --help`. Tab completes, and `exit` or Ctrl-D leaves.";

const EXAMPLES: &str = "\
Examples:
  schedlab shell
  schedlab shell -f dump.yaml              then: lab import dump.yaml
  schedlab shell --kubernetes=1.36 setup.sh

`kubectl edit` opens $KUBE_EDITOR or $EDITOR. History is kept in ~/.schedlab_history.";

/// Type kubectl and lab commands at a simulated cluster
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    setting: Setting,
    /// What to run first: a script, a share link, or a file that holds one
    #[arg(value_hint = ValueHint::FilePath)]
    script: Option<PathBuf>,
}

struct Shell {
    /// Every command so far.
    script: Script,
    /// Shared with the line editor, which completes names from it.
    run: Rc<RefCell<Run>>,
    report: Report,
}

pub fn shell(arguments: &Arguments) -> Result<(), Failure> {
    let (setup, seed) = match arguments.script.as_deref().map(Source::read_scenario).transpose()? {
        Some(source) => (source.open_script()?, source.seed()),
        None => (Script::default(), 0),
    };
    let run = Rc::new(RefCell::new(arguments.setting.start(&setup, seed)?));
    let mut prompt = Prompt::new(Rc::clone(&run))?;
    let mut shell = Shell { script: Script::default(), run, report: Report::new(Format::Terminal) };
    if io::stdin().is_terminal() {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(|error| Failure::Unreadable(format!("cannot listen for Ctrl-C: {error}")))?;
        tell(GREETING);
    }
    shell.play(setup)?;
    let mut open_logins = 0;
    while let Some(text) = prompt.read()? {
        for command in split_paste(&text).commands {
            // A paste may arrive a line at a time, and its `exit` is then meant for its `ssh`.
            if command.trim() == "exit" && open_logins > 0 {
                open_logins -= 1;
                tell("This `exit` is taken for the end of the earlier login. Ctrl-D leaves schedlab.");
                continue;
            }
            if matches!(command.trim(), "exit" | "quit") {
                return Ok(());
            }
            open_logins += usize::from(is_login(&command) && !text.trim().contains('\n'));
            shell.enter(&command)?;
            // Ctrl-C drops the rest of a paste too.
            if INTERRUPTED.swap(false, Ordering::Relaxed) {
                break;
            }
        }
    }
    Ok(())
}

impl Shell {
    fn enter(&mut self, text: &str) -> Result<(), Failure> {
        let commands =
            Script::parse(text).map_err(|error| format!("error: {}{}", error.message, excerpt(text, &error)));
        let commands = commands.and_then(|typed| edit::intercept(&typed, &self.run.borrow()).unwrap_or(Ok(typed)));
        match commands {
            Ok(commands) => self.play(commands),
            Err(message) => {
                tell(message.trim_end());
                Ok(())
            }
        }
    }

    /// Runs commands. If one of them cannot finish, the rest are dropped and the prompt comes back.
    fn play(&mut self, commands: Script) -> Result<(), Failure> {
        self.script.append(commands);
        let mut run = self.run.borrow_mut();
        let outcome = run.finish(&self.script, &mut self.report);
        run.interrupt(&self.script, INTERRUPTED_EXIT_CODE, &mut self.report);
        self.script.truncate(run.next_command());
        self.report.flush()?;
        match outcome {
            Err(halt) if halt.cause != HaltCause::Interrupted => {
                tell(&format!("stopped: {}{}", halt.message, way_past(&halt)))
            }
            _ => {}
        }
        Ok(())
    }
}
