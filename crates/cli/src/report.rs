//! Prints a run as it goes: as a transcript, or as one JSON object for each command.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Stdout, Write};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use schedlab_protocol::printable;
use schedlab_scenario::{Event, Fault, Listener, Stream};
use serde::Serialize;
use serde_json::json;

use crate::output::write_json;

/// Set by Ctrl-C in the shell.
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// Each command after a `$`, its output, and its exit code unless that is 0.
    Transcript,
    /// Output alone, for commands that the user has just typed.
    Terminal,
    JsonLines,
}

/// Which commands are printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Everything,
    Failures,
    Nothing,
}

/// A command whose result has not been printed in full.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Open {
    line: usize,
    exit_code: Option<i32>,
    stdout: String,
    stderr: String,
    #[serde(skip)]
    head: Rc<str>,
    #[serde(skip)]
    background: bool,
    #[serde(skip)]
    fault: Option<Fault>,
}

pub struct Report {
    format: Format,
    showing: Showing,
    /// Of the script.
    name: String,
    is_strict: bool,
    /// How many commands have failed, goals apart.
    failures: usize,
    first_failure: Option<String>,
    out: BufWriter<Stdout>,
    open: BTreeMap<usize, Open>,
    /// The command that the latest text belongs to.
    speaker: usize,
    is_mid_line: bool,
    error: Option<io::Error>,
}

impl Report {
    pub fn new(format: Format) -> Report {
        Report {
            format,
            showing: Showing::Everything,
            name: String::new(),
            is_strict: false,
            failures: 0,
            first_failure: None,
            out: BufWriter::new(io::stdout()),
            open: BTreeMap::new(),
            speaker: 0,
            is_mid_line: false,
            error: None,
        }
    }

    /// The same for the script called `name`. If it is strict, it has a [`Report::complaint`] when a command fails.
    pub fn judging(self, name: &str, showing: Showing, is_strict: bool) -> Report {
        Report { name: name.to_owned(), showing, is_strict, ..self }
    }

    /// Why `--strict` fails the run, if it does.
    pub fn complaint(&self) -> Option<String> {
        let first = self.first_failure.as_ref().filter(|_| self.is_strict)?;
        Some(match self.failures - 1 {
            0 => first.clone(),
            1 => format!("{first}\n1 more command failed"),
            more => format!("{first}\n{more} more commands failed"),
        })
    }

    /// Prints whether a lesson's goal was met. In JSON, it has the shape of a command that succeeds or fails.
    pub fn print_verdict(&mut self, line: usize, verdict: Result<&str, &str>) -> io::Result<()> {
        let text = match (self.showing, self.format, verdict) {
            (Showing::Nothing, ..) | (Showing::Failures, _, Ok(_)) => return Ok(()),
            (_, Format::JsonLines, Ok(met)) => {
                json!({"line": line, "exitCode": 0, "stdout": format!("{met}\n"), "stderr": ""}).to_string()
            }
            (_, Format::JsonLines, Err(miss)) => {
                json!({"line": line, "exitCode": 1, "stdout": "", "stderr": format!("{miss}\n")}).to_string()
            }
            (Showing::Failures, _, Err(miss)) => format!("{}: line {line}: {miss}", self.name),
            (_, _, Ok(text) | Err(text)) => format!("[line {line}: {text}]"),
        };
        self.write_line(&text)
    }

    /// Writes out what is buffered, and returns the first error that printing has met.
    pub fn flush(&mut self) -> io::Result<()> {
        self.error.take().map_or(Ok(()), Err)?;
        self.end_line()?;
        self.out.flush()
    }

    fn print(&mut self, event: Event<'_>) -> io::Result<()> {
        let gathers = self.format == Format::JsonLines || self.showing != Showing::Everything;
        match event {
            Event::Started { command, source, .. } => {
                let (line, head, background) = (source.line, source.head.clone(), source.background);
                let (stdout, stderr) = Default::default();
                let open = Open { line, exit_code: None, stdout, stderr, head, background, fault: None };
                self.open.insert(command, open);
                self.speaker = command;
                if self.format == Format::Transcript && !gathers {
                    self.write_line(&format!("$ {}", source.head))?;
                }
            }
            Event::Printed { .. } if self.showing == Showing::Nothing => {}
            Event::Printed { command, stream, text } if gathers => {
                if let Some(open) = self.open.get_mut(&command) {
                    (if stream == Stream::Stdout { &mut open.stdout } else { &mut open.stderr }).push_str(text);
                }
            }
            Event::Printed { command, text, .. } => {
                self.introduce(command)?;
                self.is_mid_line = !text.ends_with('\n');
                self.out.write_all(printable(text).as_bytes())?;
            }
            Event::Finished { command, exit_code, .. } if gathers => {
                self.open.entry(command).and_modify(|open| open.exit_code = Some(exit_code));
                // Results come in the script's order, so those behind a background command wait for it.
                while let Some(first) = self.open.first_entry().filter(|first| first.get().exit_code.is_some()) {
                    let ended = first.remove();
                    self.print_whole(&ended)?;
                }
            }
            Event::Finished { command, exit_code, at } => {
                if self.open.get(&command).is_some_and(|open| open.background) {
                    self.introduce(command)?;
                    self.write_line(&format!("[exit {exit_code} at {}]", at.clock()))?;
                } else if exit_code != 0 && self.format == Format::Transcript {
                    self.introduce(command)?;
                    self.write_line(&format!("[exit {exit_code}]"))?;
                }
                self.open.remove(&command);
            }
        }
        Ok(())
    }

    /// Prints a command that has ended, if it is one to show.
    fn print_whole(&mut self, ended: &Open) -> io::Result<()> {
        match (self.showing, ended.fault) {
            (Showing::Nothing, _) | (Showing::Failures, None) => Ok(()),
            (_, Some(fault)) if self.format != Format::JsonLines => {
                self.write_line(&format!("{}: line {}: {}", self.name, ended.line, ended.head))?;
                // What a failed command did manage, as in a long `apply`, would hide its error.
                let said = if ended.stderr.is_empty() { &ended.stdout } else { &ended.stderr };
                said.lines().try_for_each(|line| self.write_line(&format!("  {line}")))?;
                match (fault, ended.exit_code) {
                    (Fault::Exited | Fault::MissedGoal, Some(exit_code @ 1..)) => {
                        self.write_line(&format!("  [exit {exit_code}]"))
                    }
                    _ => self.write_line(&format!("  [{}]", in_words(fault))),
                }
            }
            _ => write_json(&mut self.out, ended),
        }
    }

    /// Says whose text follows, if another command has spoken since this one did.
    fn introduce(&mut self, command: usize) -> io::Result<()> {
        match self.open.get(&command).filter(|_| self.speaker != command) {
            Some(open) => {
                self.speaker = command;
                self.write_line(&format!("[from: {}]", open.head))
            }
            None => Ok(()),
        }
    }

    fn write_line(&mut self, line: &str) -> io::Result<()> {
        self.end_line()?;
        writeln!(self.out, "{}", printable(line))
    }

    fn end_line(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_mid_line) { self.out.write_all(b"\n") } else { Ok(()) }
    }
}

impl Listener for Report {
    fn hear(&mut self, event: Event<'_>) {
        if self.error.is_none() {
            self.error = self.print(event).err();
        }
    }

    fn hear_fault(&mut self, command: usize, fault: Fault) {
        let Some(open) = self.open.get_mut(&command) else { return };
        open.fault = Some(fault);
        // A missed goal fails the run anyway, in its own words.
        if fault != Fault::MissedGoal {
            self.failures += 1;
            let (name, Open { line, head, .. }) = (&self.name, open);
            self.first_failure.get_or_insert_with(|| format!("{name}: line {line}: {}: {head}", in_words(fault)));
        }
    }

    fn wants_to_stop(&self) -> bool {
        self.error.is_some() || INTERRUPTED.load(Ordering::Relaxed)
    }
}

fn in_words(fault: Fault) -> &'static str {
    match fault {
        Fault::Exited => "a command failed",
        Fault::MissedGoal => "a goal was missed",
        Fault::InPipe => "a command failed before a pipe",
        Fault::NoMatch => "grep found nothing",
        Fault::Unfinished => "a command was stopped before it finished",
        Fault::NothingSelected => "a selector matched nothing",
    }
}
