//! The ways in which the command fails, and their exit statuses.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use schedlab_protocol::printable;
use schedlab_scenario::{Halt, HaltCause, ScriptError};

pub enum Failure {
    /// The call, a file or the script cannot be read.
    Unreadable(String),
    /// A goal was missed, or a limit was reached.
    Unmet(String),
    Output(io::Error),
}

impl Failure {
    /// A fault in the script called `name`, with the line that has it.
    pub fn in_script(name: &str, text: &str, error: &ScriptError) -> Failure {
        Failure::Unreadable(format!("{name}: {error}{}", excerpt(text, error)))
    }

    pub fn halted(name: &str, halt: &Halt) -> Failure {
        Failure::Unmet(format!("{name}: {halt}{}", way_past(halt)))
    }

    /// Prints the failure, and returns the exit status.
    pub fn report(self) -> ExitCode {
        let status = match &self {
            // The status of a program that SIGPIPE ended: the reader has gone, and goals may be left unchecked.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::from(141),
            Failure::Output(_) | Failure::Unreadable(_) => 2,
            Failure::Unmet(_) => 1,
        };
        tell(&format!("error: {self}"));
        ExitCode::from(status)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Output(error) => write!(f, "cannot write the output: {error}"),
            Failure::Unreadable(message) | Failure::Unmet(message) => f.write_str(message),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

/// The sentence to put after a halt, if a flag would let the run go further.
pub fn way_past(halt: &Halt) -> String {
    match halt.cause {
        HaltCause::WorkLimit(higher) => format!(". To allow more work, run schedlab with --work-limit={higher}"),
        HaltCause::Stuck | HaltCause::Interrupted => String::new(),
    }
}

/// Prints a line on standard error.
pub fn tell(line: &str) {
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// The part of the line around an error and a caret under it, each after a line end.
pub fn excerpt(text: &str, error: &ScriptError) -> String {
    const REACH: usize = 60;
    let line = text.lines().nth(error.line - 1).unwrap_or_default();
    let skipped = error.column.saturating_sub(REACH);
    let shown: String = line.chars().skip(skipped).take(2 * REACH).map(|c| if c == '\t' { ' ' } else { c }).collect();
    let before: String = shown.chars().take(error.column - skipped - 1).collect();
    let added = printable(&before).chars().count() - before.chars().count();
    format!("\n  {shown}\n  {:>1$}", "^", error.column - skipped + added)
}
