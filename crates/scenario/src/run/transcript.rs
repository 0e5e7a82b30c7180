//! What the most recent commands printed. It is bounded, since every checkpoint holds one.

use std::collections::VecDeque;
use std::rc::Rc;

use schedlab_api::Time;
use schedlab_message::Message;

use super::{Event, Variables};
use crate::Imported;

const MAX_ENTRIES: usize = 5000;
const MAX_TOTAL_BYTES: usize = 8 << 20;
const MAX_STREAM_BYTES: usize = 1 << 20;
const MAX_TURNS: usize = 400;
const CLIPPED: &str = "… (earlier output is not kept)\n";

/// Standard output or standard error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// What a command found, for whoever needs more than its printed text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// A `lab expect` failed, and found this.
    Missed(Message),
    Imported(Rc<Imported>),
}

/// One command's part of the transcript. Output of more than a mebibyte loses its beginning, and says so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The command's index in the script.
    pub command: usize,
    /// Its line, in the script as it was when the command started.
    pub line: usize,
    pub head: Rc<str>,
    pub started: Time,
    /// `None` while it waits.
    pub finished: Option<Time>,
    /// `None` while it waits.
    pub exit_code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    pub finding: Option<Finding>,
    /// The variables that it left, if it is a compound command that took time.
    pub(super) variables: Option<Variables>,
    /// How many bytes each stream printed in its turn, for the latest turns.
    turns: VecDeque<(Stream, usize)>,
}

impl Entry {
    /// The text of both streams in the order in which it was printed, but for the oldest part of a long exchange.
    pub fn in_order(&self) -> Vec<(Stream, &str)> {
        let (mut stdout, mut stderr) = (self.stdout.as_str(), self.stderr.as_str());
        let mut pieces = Vec::new();
        for &(stream, length) in self.turns.iter().rev() {
            let rest = if stream == Stream::Stdout { &mut stdout } else { &mut stderr };
            let (earlier, piece) = rest.split_at_checked(rest.len().saturating_sub(length)).unwrap_or(("", rest));
            pieces.push((stream, piece));
            *rest = earlier;
        }
        pieces.extend([(Stream::Stderr, stderr), (Stream::Stdout, stdout)]);
        pieces.into_iter().rev().filter(|(_, text)| !text.is_empty()).collect()
    }

    fn add(&mut self, stream: Stream, text: &str) {
        append_clipped(if stream == Stream::Stdout { &mut self.stdout } else { &mut self.stderr }, text);
        match self.turns.back_mut().filter(|(latest, _)| *latest == stream) {
            Some((_, length)) => *length = length.saturating_add(text.len()),
            None => self.turns.push_back((stream, text.len())),
        }
        if self.turns.len() > MAX_TURNS {
            self.turns.pop_front();
        }
    }

    fn bytes(&self) -> usize {
        self.stdout.len() + self.stderr.len()
    }
}

/// The latest commands, in the script's order. A `sleep` appears once it is over.
#[derive(Clone, Default)]
pub struct Transcript {
    entries: VecDeque<Rc<Entry>>,
    bytes: usize,
}

impl Transcript {
    /// The entries, oldest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> + ExactSizeIterator {
        self.entries.iter().map(Rc::as_ref)
    }

    /// The entry of the command with this index, if it has started and is still kept.
    pub fn entry(&self, command: usize) -> Option<&Entry> {
        self.entries.get(self.position(command)?).map(Rc::as_ref)
    }

    pub(super) fn record(&mut self, event: &Event<'_>) {
        match *event {
            Event::Started { command, source, at } => self.entries.push_back(Rc::new(Entry {
                command,
                line: source.line,
                head: Rc::clone(&source.head),
                started: at,
                finished: None,
                exit_code: None,
                stdout: String::new(),
                stderr: String::new(),
                finding: None,
                variables: None,
                turns: VecDeque::new(),
            })),
            Event::Printed { command, stream, text } => {
                let Some(entry) = self.entry_mut(command) else { return };
                let before = entry.bytes();
                entry.add(stream, text);
                let after = entry.bytes();
                self.bytes = self.bytes - before + after;
            }
            Event::Finished { command, exit_code, at } => {
                let Some(entry) = self.entry_mut(command) else { return };
                entry.finished = Some(at);
                entry.exit_code = Some(exit_code);
            }
        }
        while self.entries.len() > MAX_ENTRIES || self.bytes > MAX_TOTAL_BYTES {
            let Some(oldest) = self.entries.pop_front() else { break };
            self.bytes -= oldest.bytes();
        }
    }

    pub(super) fn record_finding(&mut self, command: usize, finding: Option<Finding>) {
        if finding.is_some()
            && let Some(entry) = self.entry_mut(command)
        {
            entry.finding = finding;
        }
    }

    pub(super) fn record_variables(&mut self, command: usize, variables: &Variables) {
        if let Some(entry) = self.entry_mut(command) {
            entry.variables = Some(variables.clone());
        }
    }

    /// Every command gets one entry, in order, so the indexes are consecutive.
    fn position(&self, command: usize) -> Option<usize> {
        command.checked_sub(self.entries.front()?.command)
    }

    fn entry_mut(&mut self, command: usize) -> Option<&mut Entry> {
        let position = self.position(command)?;
        self.entries.get_mut(position).map(Rc::make_mut)
    }
}

fn append_clipped(kept: &mut String, text: &str) {
    kept.push_str(text);
    if kept.len() > MAX_STREAM_BYTES {
        // Cutting to half keeps the cost in step with the output.
        let tail = (kept.len() - MAX_STREAM_BYTES / 2..).find_map(|start| kept.get(start..)).unwrap_or_default();
        let whole_lines = tail.split_once('\n').map(|(_, rest)| rest).filter(|rest| !rest.is_empty());
        *kept = format!("{CLIPPED}{}", whole_lines.unwrap_or(tail));
    }
}
