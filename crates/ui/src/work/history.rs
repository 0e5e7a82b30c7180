//! Undo and redo, which step through revisions of one piece of work and not through time.

use schedlab_protocol::{Cursor, Drafts, Scenario};

use super::Work;
use super::progress::Earned;

/// Past either bound the oldest revisions are forgotten, though never the latest.
const MOST_REVISIONS: usize = 500;
const MOST_BYTES: usize = 128 << 20;

/// All that a revision can change.
#[derive(PartialEq)]
pub(super) struct Snapshot {
    scenario: Scenario,
    cursor: Cursor,
    pub drafts: Drafts,
    earned: Option<Earned>,
}

/// One step away from the present, backwards or forwards.
pub(super) struct Revision {
    /// The work on the far side of the step.
    pub other: Snapshot,
    /// The drafts on this side of it. One that differs from these has been typed in since, and the step spares it.
    pub drafts_here: Drafts,
}

/// The revisions before and after the present one.
#[derive(Default)]
pub struct History {
    past: Vec<Revision>,
    future: Vec<Revision>,
}

#[derive(Clone, Copy)]
pub enum Direction {
    Back,
    Forward,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn push(&mut self, revision: Revision) {
        self.future.clear();
        let mut bytes = revision.other.scenario.script.len();
        let fitting = self.past.iter().rev().take(MOST_REVISIONS).take_while(|older| {
            bytes += older.other.scenario.script.len();
            bytes <= MOST_BYTES
        });
        let forgotten = self.past.len() - fitting.count();
        self.past.drain(..forgotten);
        self.past.push(revision);
    }

    /// The revisions that lie in a direction, and those that lie the other way.
    fn sides(&mut self, direction: Direction) -> (&mut Vec<Revision>, &mut Vec<Revision>) {
        match direction {
            Direction::Back => (&mut self.past, &mut self.future),
            Direction::Forward => (&mut self.future, &mut self.past),
        }
    }
}

impl Work {
    pub(super) fn snapshot(&self) -> Snapshot {
        let earned = self.lesson.as_ref().map(|attempt| attempt.progress.earned.clone());
        Snapshot { scenario: self.scenario.clone(), cursor: self.cursor, drafts: self.drafts.clone(), earned }
    }

    /// Undoes or redoes one revision, and says whether there was one.
    pub fn travel(&mut self, direction: Direction) -> bool {
        let Some(Revision { other, drafts_here }) = self.history.sides(direction).0.pop() else { return false };
        let left = Snapshot { drafts: drafts_here, ..self.snapshot() };
        self.swap_drafts(&left.drafts, &other.drafts);
        self.set_scenario(other.scenario);
        self.cursor = other.cursor;
        if let Some((attempt, earned)) = self.lesson.as_mut().zip(other.earned) {
            attempt.progress.earned = earned;
        }
        self.history.sides(direction).1.push(Revision { other: left, drafts_here: other.drafts });
        true
    }

    /// Turns each draft that is as in `from` into what it is in `to`.
    fn swap_drafts(&mut self, from: &Drafts, to: &Drafts) {
        let text = |drafts: &Drafts, name: &str| drafts.file(name).map(|draft| draft.text.clone());
        let untouched: Vec<&str> = (from.files.iter().chain(&to.files).map(|draft| draft.name.as_str()))
            .filter(|name| text(from, name) != text(to, name) && text(&self.drafts, name) == text(from, name))
            .collect();
        self.drafts.files.retain(|draft| !untouched.contains(&draft.name.as_str()));
        self.drafts.files.extend(to.files.iter().filter(|draft| untouched.contains(&draft.name.as_str())).cloned());
        if self.drafts.script == from.script {
            self.drafts.script.clone_from(&to.script);
        }
    }
}
