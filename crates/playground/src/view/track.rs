//! The clock's track: how long it is, and what is marked on it.

use std::ops::Range;

use schedlab_api::Time;
use schedlab_message::{Message, message};
use schedlab_protocol::{Cursor, Mark, MarkKind, Tick, Timeline};
use schedlab_scenario::{CommandKind, Entry, Program, Run, TIMED_OUT};
use schedlab_session::{Session, is_step};

use super::history;
use crate::convert::count;

/// The work that one view may spend on looking ahead, in a cluster budget's units.
const LOOK_AHEAD: u64 = 5_000;

/// Round lengths for the track, in seconds. Each divides into `TICKS` round parts; beyond the last, they double.
const LENGTHS: [i64; 13] = [60, 90, 120, 180, 360, 720, 1_800, 3_600, 10_800, 21_600, 43_200, 86_400, 518_400];
const TICKS: i64 = 6;

/// A countdown stretches the track only if it ends within this many seconds, or it would squash all the rest.
const FARTHEST_COUNTDOWN: i64 = 86_400;

/// About the most marks of one kind.
const MAX_MARKS: usize = 50;

const MAX_LABEL_CHARACTERS: usize = 40;

/// The lengths of a track that is zoomed in, in seconds.
const ZOOMED_LENGTHS: [i64; 6] = [86_400, 21_600, 3_600, 720, 180, 60];

/// The time that the track covers.
#[derive(Default)]
pub(super) struct Track {
    /// Where the whole track ends. It only grows, so that marks keep their places.
    end: Time,
    /// The part that is shown.
    shown: Range<Time>,
}

impl Track {
    /// Makes room for the cursor, the script and the running countdowns, and looks ahead to the new end.
    pub(super) fn extend(&mut self, session: &mut Session, is_scrubbing: bool, zoom: u32) {
        let now = session.run().cursor().at;
        // Growing under a pointer that is held at the track's end would send the cursor further and further.
        if !is_scrubbing || now > self.end || self.end == Time::ZERO {
            let countdowns = session.run().cluster().inspect().countdowns().into_iter();
            let last_due = countdowns.filter(|due| *due <= now.plus_seconds(FARTHEST_COUNTDOWN)).max();
            self.end = self.end.max(round_length(now.max(session.script_end()).max(last_due.unwrap_or(now))));
        }
        session.look_ahead(self.end, LOOK_AHEAD);

        // A track that is zoomed in turns a page when the cursor leaves it.
        let length = self.zoomed_lengths().take(zoom as usize).last().unwrap_or(self.end.0);
        if self.shown.end.0 - self.shown.start.0 != length || now < self.shown.start || now > self.shown.end {
            let start = (now.0 - 1).max(0) / length * length;
            self.shown = Time(start)..Time(start + length);
        }
    }

    /// In milliseconds, the longest first.
    fn zoomed_lengths(&self) -> impl Iterator<Item = i64> {
        ZOOMED_LENGTHS.into_iter().map(|seconds| seconds * 1000).filter(|length| length * 2 <= self.end.0)
    }

    pub(super) fn timeline(&self, session: &Session) -> Timeline {
        let run = session.run();
        let Range { start, end } = self.shown;
        let ticks = (0..=TICKS).map(|tick| Time(start.0 + (end.0 - start.0) / TICKS * tick));
        let is_over = run.next_command() == session.script().commands().len() || run.free_since().is_none();
        Timeline {
            clock: run.cursor().at.clock(),
            start: start.0,
            end: end.0,
            max_zoom: count(self.zoomed_lengths().count()),
            marks: merge(self.causes(session), self.thin(history::eviction_marks(session, start..end))),
            ticks: ticks.map(|at| Tick { at: at.0, clock: at.clock() }).collect(),
            idle: is_over && run.next_due(session.script()).is_none(),
        }
    }

    /// The marks for what sets things off: commands and taints.
    pub(super) fn causes(&self, session: &Session) -> Vec<Mark> {
        self.thin(merge(command_marks(session), history::taint_marks(session)))
    }

    /// Keeps the marks on the part that is shown. Of many, it keeps the first of each kind in each stretch.
    fn thin(&self, mut marks: Vec<Mark>) -> Vec<Mark> {
        let Range { start, end } = self.shown;
        marks.retain(|mark| (start.0..=end.0).contains(&mark.cursor.at));
        if marks.len() > MAX_MARKS {
            let stretch = ((end.0 - start.0) / MAX_MARKS as i64).max(1);
            let mut taken = [None; 5];
            marks.retain(|mark| {
                let place = Some(mark.cursor.at / stretch);
                std::mem::replace(&mut taken[mark.kind as usize], place) != place
            });
        }
        marks
    }
}

/// The first round length with some room after `time`.
fn round_length(time: Time) -> Time {
    let needed = time.0.saturating_add(time.0 / 8);
    let longer = std::iter::successors(LENGTHS.last().copied(), |length| length.checked_mul(2));
    let mut lengths = LENGTHS.into_iter().chain(longer).map(|seconds| Time::ZERO.plus_seconds(seconds));
    lengths.find(|length| length.0 >= needed).unwrap_or(time)
}

/// Joins two lists that are in order of time. Of two marks of one kind at one instant, the first list's stays.
fn merge(first: Vec<Mark>, second: Vec<Mark>) -> Vec<Mark> {
    let mut merged: Vec<Mark> = Vec::with_capacity(first.len() + second.len());
    let mut first = first.into_iter().peekable();
    for mark in second {
        merged.extend(std::iter::from_fn(|| first.next_if(|earlier| earlier.cursor <= mark.cursor)));
        if !merged.iter().rev().take_while(|other| other.cursor == mark.cursor).any(|other| other.kind == mark.kind) {
            merged.push(mark);
        }
    }
    merged.extend(first);
    merged
}

pub(super) fn mark(at: Time, kind: MarkKind, label: Message) -> Mark {
    Mark { cursor: Cursor::after(at.0), clock: at.clock(), kind, label }
}

/// One mark of a kind for each instant with commands, named after the last that changes something, if one does.
fn command_marks(session: &Session) -> Vec<Mark> {
    let mut marks: Vec<(Time, MarkKind, &Entry)> = Vec::new();
    for entry in known_entries(session.run(), session.future().run()) {
        if !is_step(session.script(), entry.command) {
            continue;
        }
        let kind = match entry.exit_code {
            Some(code) if code != 0 && code != TIMED_OUT => MarkKind::Failure,
            _ if verb(session, entry) == Some("taint") && !only_removes_taints(session, entry) => MarkKind::Taint,
            _ => MarkKind::Command,
        };
        let mut same_instant = marks.iter_mut().rev().take_while(|(at, ..)| *at == entry.started);
        match same_instant.find(|(_, other, _)| *other == kind) {
            Some((.., named)) if is_change(session, entry) || !is_change(session, named) => *named = entry,
            Some(_) => {}
            None => marks.push((entry.started, kind, entry)),
        }
    }
    marks.into_iter().map(|(at, kind, entry)| mark(at, kind, label(session, entry))).collect()
}

/// The run that has gone ahead knows more, but its bounded transcript may have lost the beginning.
fn known_entries<'a>(run: &'a Run, ahead: &'a Run) -> impl Iterator<Item = &'a Entry> {
    let first_ahead = ahead.transcript().entries().next().map_or(usize::MAX, |entry| entry.command);
    run.transcript().entries().take_while(move |entry| entry.command < first_ahead).chain(ahead.transcript().entries())
}

/// Whether a command has one of the verbs that change a running cluster, rather than setting it up or looking at it.
fn is_change(session: &Session, entry: &Entry) -> bool {
    let verbs = "apply create run replace patch set scale rollout delete drain cordon uncordon label taint stop start";
    verb(session, entry).is_some_and(|verb| verbs.split(' ').any(|change| change == verb))
}

/// Whether a command is a `kubectl taint` in which every taint ends in `-`.
fn only_removes_taints(session: &Session, entry: &Entry) -> bool {
    let stages = session.script().commands().get(entry.command).into_iter().flat_map(|it| it.possible_stages());
    let adds = |word: &String| word.contains(':') && !word.ends_with('-');
    verb(session, entry) == Some("taint") && !stages.take(1).flat_map(|stage| &stage.args).any(adds)
}

fn verb<'a>(session: &'a Session, entry: &Entry) -> Option<&'a str> {
    Some(session.script().commands().get(entry.command)?.possible_stages().next()?.args.first()?)
}

/// The verb and the first name, such as "taint worker-1".
fn label(session: &Session, entry: &Entry) -> Message {
    let Some(command) = session.script().commands().get(entry.command) else { return Message::default() };
    let short = |text: &str| text.chars().take(MAX_LABEL_CHARACTERS).collect::<String>();
    let text = match (&command.kind, command.stages().first()) {
        (CommandKind::WriteFile { name, .. }, _) => return message!("timeline-write", file = short(name)),
        (_, Some(stage)) if matches!(stage.program, Program::Kubectl | Program::Lab) => {
            let words = stage.args.iter().map(String::as_str);
            let is_filler =
                |word: &&str| word.starts_with('-') || (stage.args.len() > 2 && ["node", "nodes", "."].contains(word));
            words.filter(|word| !is_filler(word)).take(2).collect::<Vec<_>>().join(" ")
        }
        _ => entry.head.to_string(),
    };
    match text.strip_prefix("taint ").filter(|_| only_removes_taints(session, entry)) {
        Some(node) => message!("timeline-untaint", node = short(node)),
        None => Message::verbatim(short(&text)),
    }
}
