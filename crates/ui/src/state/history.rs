//! Undo and redo, which step through revisions of the scenario and not through time.

use schedlab_protocol::{Action, Cursor, File, Scenario};

use super::{State, Tour};

/// Past either bound the oldest revisions are forgotten, though never the latest.
const MOST_REVISIONS: usize = 500;
const MOST_BYTES: usize = 128 << 20;

struct Revision {
    scenario: Scenario,
    cursor: Cursor,
    /// The drafts that leaving this revision used up, which undo gives back.
    drafts: Vec<File>,
}

/// The revisions before and after the present one.
#[derive(Default)]
pub struct History {
    past: Vec<Revision>,
    future: Vec<Revision>,
}

pub(super) enum Direction {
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

    fn push(&mut self, revision: Revision) {
        self.future.clear();
        let mut bytes = revision.scenario.script.len();
        let fitting = self.past.iter().rev().take(MOST_REVISIONS).take_while(|older| {
            bytes += older.scenario.script.len();
            bytes <= MOST_BYTES
        });
        let forgotten = self.past.len() - fitting.count();
        self.past.drain(..forgotten);
        self.past.push(revision);
    }
}

impl State {
    /// Keeps the present scenario for undo, before another takes its place.
    pub(super) fn remember(&mut self, drafts: Vec<File>) {
        if self.has_view {
            self.history.push(Revision { scenario: self.scenario.clone(), cursor: self.cursor, drafts });
        }
    }

    /// Takes the scenario that the engine made for an action.
    pub(super) fn take_scenario(&mut self, scenario: Scenario, action: &Action) {
        // The last hint has done its job once the user has done something of their own.
        if self.tour == Tour::Watched {
            self.tour = Tour::Over;
        }
        match action {
            Action::OpenLink(_) => self.leave_work("Shared scenario".into()),
            Action::Import(file) => {
                self.leave_work(format!("Import of {}", file.name));
                self.edited();
            }
            _ if scenario == self.scenario => {}
            Action::Apply(file) | Action::Replace(file) | Action::Replay(file) => {
                self.remember(self.editors.drafts.iter().filter(|draft| *draft == file).cloned().collect());
                self.edited();
            }
            _ => {
                self.remember(Vec::new());
                self.edited();
            }
        }
        self.scenario = scenario;
    }

    pub(super) fn travel(&mut self, direction: Direction) {
        let History { past, future } = &mut self.history;
        let (from, to) = match direction {
            Direction::Back => (past, future),
            Direction::Forward => (future, past),
        };
        let Some(revision) = from.pop() else { return };
        let scenario = std::mem::replace(&mut self.scenario, revision.scenario);
        to.push(Revision { scenario, cursor: self.cursor, drafts: revision.drafts.clone() });
        self.cursor = revision.cursor;
        match direction {
            Direction::Back => self.editors.restore(revision.drafts),
            Direction::Forward => self.editors.drafts.retain(|draft| !revision.drafts.contains(draft)),
        }
        self.edited();
        self.scenario_replaced();
    }
}
