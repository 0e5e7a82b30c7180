//! Marks for what the cluster does by itself, before the cursor and as far after it as the session has looked.

use std::ops::Range;

use schedlab_api::{Effect, Time};
use schedlab_cluster::{Cause, Pressure};
use schedlab_message::{Message, message};
use schedlab_protocol::{Mark, MarkKind};
use schedlab_session::Session;

use super::track::mark;

/// Evictions closer together than this share of the track get one mark.
const RESOLUTION: i64 = 500;

/// Most evictions get no mark, so a label is made only when it is needed.
type Label = fn() -> Message;

const EVICTION_DUE: Label = || message!("timeline-eviction-due");

/// The instants at which a NoExecute taint came to a node.
pub(super) fn taint_marks(session: &Session) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    for change in session.future().run().cluster().taint_changes().iter() {
        if change.added
            && change.taint.effect == Effect::NoExecute
            && marks.last().is_none_or(|last| last.cursor.at < change.at.0)
        {
            marks.push(mark(change.at, MarkKind::Taint, message!("timeline-tainted", node = change.node)));
        }
    }
    marks
}

/// The instants in a stretch of time at which pods were or will be evicted.
pub(super) fn eviction_marks(session: &Session, Range { start, end }: Range<Time>) -> Vec<Mark> {
    let (here, ahead) = (session.run().cluster(), session.future().run().cluster());
    let later =
        ahead.history().iter().skip(here.history().total().saturating_sub(ahead.history().forgotten()) as usize);
    let changes = here.history().iter().map(|change| (change, false)).chain(later.map(|change| (change, true)));
    let evictions = changes.filter_map(|(change, is_coming)| {
        let (kind, label): (_, Label) = match (change.evicted_for, &change.cause) {
            (Some(Pressure::Memory), _) => (MarkKind::PressureEviction, || message!("timeline-memory-eviction")),
            (Some(Pressure::Disk), _) => (MarkKind::PressureEviction, || message!("timeline-disk-eviction")),
            (_, Some(Cause::Taint(_) | Cause::EvictionApi)) if is_coming => (MarkKind::Eviction, EVICTION_DUE),
            (_, Some(Cause::Taint(_) | Cause::EvictionApi)) => (MarkKind::Eviction, || message!("timeline-eviction")),
            (_, Some(Cause::Preemption { .. })) => (MarkKind::Eviction, || message!("timeline-preemption")),
            _ => return None,
        };
        Some((change.at, kind, label))
    });
    // Where the session has not looked yet, the countdowns that are running are the best guess.
    let mut countdowns: Vec<i64> = ahead.inspect().countdowns().iter().map(|due| due.0).collect();
    countdowns.sort_unstable();

    let mut marks: Vec<Mark> = Vec::new();
    let guesses = countdowns.into_iter().map(|due| (Time(due), MarkKind::Eviction, EVICTION_DUE));
    for (at, kind, label) in evictions.chain(guesses) {
        let last = marks.iter().rfind(|mark| mark.kind == kind);
        if (start..=end).contains(&at) && last.is_none_or(|last| at.0 - last.cursor.at > (end.0 - start.0) / RESOLUTION)
        {
            marks.push(mark(at, kind, label()));
        }
    }
    marks
}
