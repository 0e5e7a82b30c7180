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
    let piece = |stream, text: &str| Output { is_stderr: stream == Stream::Stderr, text: Message::verbatim(text) };
    // A note is a piece of its own, since a message that held the output would hold it twice.
    let note = |text| Output { is_stderr: false, text };
    let mut shown = Vec::new();
    if entry.finished == Some(entry.started) {
        for (stream, text) in pieces {
            let kept = start(text);
            shown.push(piece(stream, kept));
            if kept.len() < text.len() {
                shown.push(note(message!("terminal-rest-cut")));
            }
        }
        return shown;
    }
    let mut lines = 0;
    let has_room = |(_, text): &&(Stream, &str)| {
        let has_room = lines < MAX_LINES;
        lines += text.lines().count();
        has_room
    };
    let (earlier, latest) = pieces.split_at(pieces.len() - pieces.iter().rev().take_while(has_room).count());
    for (index, (stream, text)) in latest.iter().enumerate() {
        let kept = end(text);
        if kept.len() < text.len() || (index == 0 && !earlier.is_empty()) {
            shown.push(note(message!("terminal-earlier-cut")));
        }
        shown.push(piece(*stream, kept));
    }
    shown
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

/// As much of a text's end as is shown.
fn end(text: &str) -> &str {
    let by_lines = text.split_inclusive('\n').rev().take(MAX_LINES).map(str::len).sum::<usize>();
    (text.len() - by_lines.min(MAX_BYTES)..).find_map(|start| text.get(start..)).unwrap_or_default()
}
