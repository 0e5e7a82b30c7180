//! Prints a run as it goes: as a transcript, or as one JSON object for each command.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Stdout, Write};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use schedlab_scenario::{Event, Listener, Stream};
use serde::Serialize;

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
}

pub struct Report {
    format: Format,
    out: BufWriter<Stdout>,
    open: BTreeMap<usize, Open>,
    /// The command that the latest text belongs to.
    speaker: usize,
    is_mid_line: bool,
    error: Option<io::Error>,
}

impl Report {
    pub fn new(format: Format) -> Report {
        let out = BufWriter::new(io::stdout());
        Report { format, out, open: BTreeMap::new(), speaker: 0, is_mid_line: false, error: None }
    }

    /// Writes out what is buffered, and returns the first error that printing has met.
    pub fn flush(&mut self) -> io::Result<()> {
        self.error.take().map_or(Ok(()), Err)?;
        self.end_line()?;
        self.out.flush()
    }

    fn print(&mut self, event: Event<'_>) -> io::Result<()> {
        match event {
            Event::Started { command, source, .. } => {
                let (line, head, background) = (source.line, source.head.clone(), source.background);
                let (stdout, stderr) = Default::default();
                self.open.insert(command, Open { line, exit_code: None, stdout, stderr, head, background });
                self.speaker = command;
                if self.format == Format::Transcript {
                    self.write_line(&format!("$ {}", source.head))?;
                }
            }
            Event::Printed { command, stream, text } if self.format == Format::JsonLines => {
                if let Some(open) = self.open.get_mut(&command) {
                    (if stream == Stream::Stdout { &mut open.stdout } else { &mut open.stderr }).push_str(text);
                }
            }
            Event::Printed { command, text, .. } => {
                self.introduce(command)?;
                self.is_mid_line = !text.ends_with('\n');
                self.out.write_all(printable(text).as_bytes())?;
            }
            Event::Finished { command, exit_code, .. } if self.format == Format::JsonLines => {
                self.open.entry(command).and_modify(|open| open.exit_code = Some(exit_code));
                // Results come in the script's order, so those behind a background command wait for it.
                while let Some(first) = self.open.first_entry().filter(|first| first.get().exit_code.is_some()) {
                    serde_json::to_writer(&mut self.out, &first.remove())?;
                    self.out.write_all(b"\n")?;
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

    fn wants_to_stop(&self) -> bool {
        self.error.is_some() || INTERRUPTED.load(Ordering::Relaxed)
    }
}

/// Text with its control characters spelled out, so that someone else's link or manifest cannot drive the terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| c.is_control() && c != '\n' && c != '\t';
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mut escaped = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if is_unsafe(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    escaped.into()
}
