//! A second run that goes ahead of the cursor, to tell what is coming.

use schedlab_api::Time;
use schedlab_scenario::{Cursor, Entry, Run, Script};

use crate::checkpoints::{Allowance, Change, Checkpoints};

/// What is known of the scenario beyond the cursor.
pub struct Future {
    scout: Run,
    /// One for each command of the script.
    records: Vec<Record>,
}

/// What earlier revisions of the script say about a command, should it fail.
#[derive(Clone, Copy, PartialEq)]
enum Record {
    /// Nothing before it has been edited, or it failed even before that. A failure is its author's business.
    Blameless,
    /// Something before it has been edited, and it was not known to fail then.
    Exposed,
}

impl Future {
    pub(crate) fn new(scout: Run, script: &Script) -> Future {
        Future { scout, records: vec![Record::Blameless; script.commands().len()] }
    }

    /// The run that has gone furthest.
    pub fn run(&self) -> &Run {
        &self.scout
    }

    /// The commands from index `first` on that fail, but did not before something ahead of them was edited.
    pub fn broken_commands(&self, first: usize) -> impl Iterator<Item = &Entry> {
        self.scout.transcript().entries().filter(move |entry| {
            entry.command >= first && has_failed(entry) && self.records.get(entry.command) == Some(&Record::Exposed)
        })
    }

    /// Catches up with `run`, then goes on towards `until` for as long as the allowance lasts.
    pub(crate) fn explore(
        &mut self,
        run: &Run,
        script: &Script,
        until: Time,
        checkpoints: &mut Checkpoints,
        mut allowance: Allowance,
    ) {
        if self.scout.cursor() < run.cursor() {
            self.scout = run.clone();
        }
        if self.scout.cursor().at <= until {
            // What is not reached now is reached on a later call.
            let _ = checkpoints.run_to(&mut self.scout, script, Cursor::end_of(until), &mut allowance);
        }
    }

    /// Moves on to the script's next revision, which has `length` commands.
    pub(crate) fn revise(&mut self, change: &Change, length: usize, checkpoints: &Checkpoints) {
        let first_kept = self.records.len() - change.same_suffix;
        let kept = self.records.split_off(first_kept);
        self.records.truncate(change.same_prefix);
        self.records.resize(length - change.same_suffix, Record::Blameless);
        for (command, record) in (first_kept..).zip(kept) {
            let failed = self.scout.transcript().entry(command).is_some_and(has_failed);
            self.records.push(if failed { record } else { Record::Exposed });
        }
        if !change.spares(&self.scout) {
            self.scout = checkpoints.latest(&|_| true).clone();
        }
    }
}

fn has_failed(entry: &Entry) -> bool {
    entry.exit_code.is_some_and(|code| code != 0)
}
