//! The terminal: what has run, what is waiting, and what lies ahead.

use schedlab_message::{Message, message};
use schedlab_protocol::{Failure, Output, Slice, TerminalEntry, Waiting, Window};
use schedlab_scenario::{Entry, Stream};
use schedlab_session::{Session, is_step};

use crate::convert::{count, slice};

/// The most that is shown of one command line or one stream. Laying out more would stall the page.
const MAX_LINES: usize = 300;
const MAX_BYTES: usize = 40_000;

const MAX_FAILURES: usize = 100;

/// The latest `wanted` commands.
pub(super) fn entries(session: &Session, wanted: u32) -> Slice<TerminalEntry> {
    let transcript = session.run().transcript();
    let entries: Vec<&Entry> = transcript.entries().filter(|entry| is_step(session.script(), entry.command)).collect();
    slice(&entries, Window { start: u32::MAX, count: wanted }, |entry| TerminalEntry {
        clock: entry.started.clock(),
        command: head(&entry.head),
        output: output(entry),
        exit_code: entry.exit_code,
    })
}

/// A table is read from its top, and a command that went on for a while from its end.
fn output(entry: &Entry) -> Vec<Output> {
    let pieces = entry.in_order();
    let piece = |stream, text| Output { is_stderr: stream == Stream::Stderr, text };
    if entry.finished == Some(entry.started) {
        return pieces.into_iter().map(|(stream, text)| piece(stream, beginning(text))).collect();
    }
    let mut lines = 0;
    let has_room = |(_, text): &&(Stream, &str)| {
        let has_room = lines < MAX_LINES;
        lines += text.lines().count();
        has_room
    };
    let (earlier, latest) = pieces.split_at(pieces.len() - pieces.iter().rev().take_while(has_room).count());
    let cut = (!earlier.is_empty()).then(|| piece(Stream::Stdout, after_cut("")));
    cut.into_iter().chain(latest.iter().map(|(stream, text)| piece(*stream, end(text)))).collect()
}

/// The blocked commands, the foreground one first.
pub(super) fn waiting(session: &Session) -> Vec<Waiting> {
    let describe = |blocked: schedlab_scenario::Blocked| {
        let command = head(&session.script().commands().get(blocked.command)?.head);
        Some(Waiting { command, reason: blocked.waiting_for, background: blocked.background })
    };
    session.run().blocked().into_iter().rev().filter_map(describe).collect()
}

pub(super) fn future_commands(session: &Session) -> u32 {
    let later = session.run().next_command()..session.script().commands().len();
    count(later.filter(|command| is_step(session.script(), *command)).count())
}

/// The commands after the cursor that an edit has broken.
pub(super) fn future_failures(session: &Session) -> Vec<Failure> {
    let describe = |entry: &Entry| {
        let line = count(session.script().commands().get(entry.command)?.line);
        Some(Failure {
            line,
            command: head(&entry.head),
            message: head(entry.stderr.lines().next().unwrap_or_default()),
        })
    };
    session.future().broken_commands(session.run().next_command()).take(MAX_FAILURES).filter_map(describe).collect()
}

/// As much of a text's beginning as is shown.
fn start(text: &str) -> &str {
    let by_lines = text.split_inclusive('\n').take(MAX_LINES).map(str::len).sum::<usize>();
    (0..=by_lines.min(MAX_BYTES)).rev().find_map(|length| text.get(..length)).unwrap_or_default()
}

fn head(text: &str) -> String {
    let kept = start(text);
    [kept, if kept.len() < text.len() { "…" } else { "" }].concat()
}

fn beginning(text: &str) -> Message {
    let kept = start(text);
    if kept.len() == text.len() {
        return Message::verbatim(text);
    }
    message!("terminal-rest-cut", output = kept.trim_end())
}

fn end(text: &str) -> Message {
    let by_lines = text.split_inclusive('\n').rev().take(MAX_LINES).map(str::len).sum::<usize>();
    let kept = (text.len() - by_lines.min(MAX_BYTES)..).find_map(|start| text.get(start..)).unwrap_or_default();
    if kept.len() == text.len() { Message::verbatim(text) } else { after_cut(kept) }
}

fn after_cut(output: &str) -> Message {
    message!("terminal-earlier-cut", output)
}
