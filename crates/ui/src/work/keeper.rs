//! Keeps work in the browser's storage and history, on the reducer's errands.
//!
//! Each piece of work has a slot. A tab writes to a slot only if it still holds what that tab last saw there, and
//! otherwise takes a new one, so two tabs never overwrite each other.

use super::bases::{Lack, Transfer};
use super::progress::FirstProgress;
use super::slots::Slots;
use super::stored::Stored;
use super::{Address, Move, Saved, Slot, Wanted};

/// The browser, as far as the keeper needs it.
pub trait Browser {
    fn ids(&self) -> Vec<String>;
    fn read(&self, id: &str) -> Option<Stored>;
    /// Says whether there was room, and leave to write.
    fn write(&self, id: &str, stored: &Stored) -> bool;
    fn remove(&self, id: &str);
    fn new_id(&self) -> String;
    fn now(&self) -> i64;
    /// A longer text is kept out of a slot's record.
    fn most_inline_bytes(&self) -> usize;
    /// A text that no tab has had before, to tell a base or a revision by.
    fn new_mark(&self) -> String;
    /// This and the next are answered later, with a [`Transfer`].
    fn store_base(&self, id: &str, text: &str);
    fn fetch_base(&self, id: &str);
    fn remove_base(&self, id: &str);
    /// Whether any record is spliced from it.
    fn is_base_named(&self, id: &str) -> bool;
    /// The slot that this tab had last.
    fn tab_id(&self) -> Option<String>;
    fn set_tab_id(&self, id: &str);
    fn show_address(&self, address: &Address, is_new_entry: bool);
    /// Whether leaving the page should ask first.
    fn guard_leaving(&self, is_guarded: bool);
    fn first_progress(&self, lesson: &str) -> Option<FirstProgress>;
    fn completed_lessons(&self) -> Vec<String>;
    fn mark_completed(&self, lesson: &str);
}

/// What the reducer asks of the keeper.
#[derive(Debug, PartialEq)]
pub enum Errand {
    /// `turn` comes back in the report, since other work may be open by then.
    Save {
        turn: u32,
        slot: Option<Slot>,
        work: Saved,
    },
    /// The same, but only if another tab has taken the slot.
    Rescue {
        turn: u32,
        slot: Slot,
        work: Saved,
    },
    /// Find the first of these that is there.
    Find(Vec<Wanted>, Move),
    Show(Address, Move),
    List,
    Delete(String),
    /// Bring back a deleted save.
    Restore(String),
    Complete(String),
    Finish(Transfer),
    /// The page may be about to go, so nothing can wait.
    Hurry,
    /// Move large texts out of the records.
    Tidy,
}

/// What the keeper tells the reducer.
#[derive(Clone)]
pub enum Report {
    Saved {
        turn: u32,
        slot: Slot,
        is_failing: bool,
    },
    Found(Slot, Option<FirstProgress>, Move),
    /// The save with this id must be fetched first.
    Loading(String, Move),
    /// It is worth looking for that save again.
    Loaded(String),
    /// Whether the browser has refused a save that took time.
    Failing(bool),
    /// It has no save, so the page must make it.
    Fresh(Wanted, Move),
    Missing,
    Listed(SavedWork),
}

/// All the user's work.
#[derive(Clone, Default)]
pub struct SavedWork {
    /// Newest first.
    pub entries: Vec<Entry>,
    pub completed_lessons: Vec<String>,
}

#[derive(Clone)]
pub struct Entry {
    pub id: String,
    pub stored: Stored,
    /// It can be brought back until the page is closed.
    pub is_deleted: bool,
}

pub struct Keeper<B> {
    slots: Slots<B>,
    /// With their texts whole, since their bases are removed.
    deleted: Vec<Entry>,
    /// The saves that wait for a base, to be opened and to be deleted.
    to_open: Option<String>,
    to_delete: Vec<String>,
}

impl<B: Browser> Keeper<B> {
    pub fn new(browser: B) -> Self {
        Keeper { slots: Slots::new(browser), deleted: Vec::new(), to_open: None, to_delete: Vec::new() }
    }

    pub fn run(&mut self, errand: Errand) -> Vec<Report> {
        let mut reports = Vec::new();
        match errand {
            Errand::Save { turn, slot, work } => reports.push(self.save(turn, slot, work)),
            Errand::Rescue { turn, slot, work } => {
                reports.extend(self.slots.is_taken(&slot).then(|| self.save(turn, Some(slot), work)));
            }
            Errand::Find(wishes, movement) => {
                let found = wishes.into_iter().find_map(|wanted| self.find(wanted, movement));
                reports.push(found.unwrap_or(Report::Missing));
            }
            Errand::Show(address, movement) => self.slots.browser.show_address(&address, movement == Move::Push),
            Errand::List => reports.push(self.list()),
            Errand::Delete(id) => reports.push(self.delete(id)),
            Errand::Restore(id) => {
                // A tab that had it open may have saved it again.
                if let Some(entry) = self.undelete(&id).filter(|_| self.slots.read(&id).is_none()) {
                    self.slots.write(&id, entry.stored);
                }
                reports.push(self.list());
            }
            Errand::Complete(lesson) => self.slots.browser.mark_completed(&lesson),
            Errand::Finish(transfer @ Transfer::Fetched(..)) => {
                self.slots.finish(transfer);
                reports.extend(std::mem::take(&mut self.to_delete).into_iter().map(|id| self.delete(id)));
                reports.extend(self.to_open.take().map(Report::Loaded));
            }
            Errand::Finish(transfer) => {
                self.slots.finish(transfer);
                reports.push(Report::Failing(self.slots.has_failed(None)));
            }
            Errand::Hurry => self.slots.hurry(),
            Errand::Tidy => self.slots.shrink_records(),
        }
        self.slots.settle();
        reports
    }

    fn list(&self) -> Report {
        let completed_lessons = self.slots.browser.completed_lessons();
        Report::Listed(SavedWork { entries: self.entries(true), completed_lessons })
    }

    fn delete(&mut self, id: String) -> Report {
        match self.slots.read(&id).map(|record| (self.slots.join(&record), record)) {
            Some((Err(Lack::Coming), _)) => self.to_delete.push(id),
            Some((whole, record)) => {
                self.undelete(&id);
                self.slots.abandon(&id);
                self.slots.browser.remove(&id);
                self.deleted.push(Entry { id, stored: whole.unwrap_or(record), is_deleted: true });
            }
            None => {}
        }
        self.list()
    }

    fn undelete(&mut self, id: &str) -> Option<Entry> {
        let index = self.deleted.iter().position(|entry| entry.id == id)?;
        Some(self.deleted.remove(index))
    }

    fn entries(&self, with_deleted: bool) -> Vec<Entry> {
        let present = self.slots.ids().into_iter();
        let present = present.filter_map(|id| Some(Entry { stored: self.slots.read(&id)?, id, is_deleted: false }));
        let deleted = self.deleted.iter().filter(|entry| with_deleted && self.slots.read(&entry.id).is_none());
        let mut entries: Vec<Entry> = Vec::new();
        for entry in present.chain(deleted.cloned()) {
            entries.insert(entries.partition_point(|newer| newer.stored.saved >= entry.stored.saved), entry);
        }
        entries
    }

    fn save(&mut self, turn: u32, mut slot: Option<Slot>, mut work: Saved) -> Report {
        if let Some(taken) = slot.take_if(|slot| self.slots.is_taken(slot)) {
            self.slots.abandon(&taken.id);
        }
        let browser = &self.slots.browser;
        let (id, unchanged) = match slot {
            Some(slot) => (slot.id, slot.saved.is_same_work(&work).then_some(slot.revision)),
            None => {
                work.title = self.free_title(&work.title);
                (browser.new_id(), None)
            }
        };
        let is_there = |stored: Stored| (stored.work.at, stored.work.step) == (work.at, work.step);
        let is_stored = unchanged.is_some() && self.slots.read(&id).is_some_and(is_there);
        let revision = unchanged.unwrap_or_else(|| browser.new_mark());
        browser.set_tab_id(&id);
        if !is_stored || self.slots.has_failed(Some(&id)) {
            let (saved, revision, work) = (browser.now(), revision.clone(), work.clone());
            self.slots.write(&id, Stored { saved, revision, work, ..Stored::default() });
        }
        Report::Saved { turn, is_failing: self.slots.has_failed(Some(&id)), slot: Slot { id, revision, saved: work } }
    }

    /// The title, with a number after it if other work has it.
    fn free_title(&self, title: &str) -> String {
        let entries = self.entries(false);
        let numbered = (2..entries.len() + 2).map(|number| format!("{title} ({number})"));
        let mut candidates = std::iter::once(title.to_owned()).chain(numbered);
        candidates.find(|free| entries.iter().all(|entry| entry.stored.work.title != *free)).unwrap_or_default()
    }

    fn newest(&self, is_wanted: &dyn Fn(&Saved) -> bool) -> Option<String> {
        let suits = |Entry { stored, .. }: &Entry| is_wanted(&stored.work) && !self.slots.is_lost(stored);
        self.entries(false).into_iter().find(suits).map(|entry| entry.id)
    }

    fn newest_of(&self, lesson: &String) -> Option<String> {
        self.newest(&|work| work.lesson.as_ref() == Some(lesson))
    }

    fn find(&mut self, wanted: Wanted, movement: Move) -> Option<Report> {
        let can_open = |id: &String| self.slots.read(id).is_some_and(|stored| !self.slots.is_lost(&stored));
        let id = match &wanted {
            Wanted::Saved(id) => Some(id.clone()),
            Wanted::Latest => Some(self.slots.browser.tab_id().filter(can_open).or_else(|| self.newest(&|_| true))?),
            Wanted::Lesson(lesson) => self.newest_of(lesson),
            Wanted::Link(_) | Wanted::Sample(_) => None,
        };
        let Some(id) = id else { return Some(Report::Fresh(wanted, movement)) };
        let record = self.slots.read(&id)?;
        let Stored { work: saved, revision, .. } = match self.slots.join(&record) {
            Ok(whole) => whole,
            Err(Lack::Coming) => return Some(Report::Loading(self.to_open.insert(id).clone(), movement)),
            Err(Lack::Lost) => return None,
        };
        self.slots.browser.set_tab_id(&id);
        let first_progress = saved.lesson.as_ref().filter(|_| saved.progress.is_none()).and_then(|lesson| {
            let progress = self.slots.browser.first_progress(lesson)?;
            // The goals that it counts were met in the latest attempt.
            let goals_met = if self.newest_of(lesson).as_ref() == Some(&id) { progress.goals_met } else { 0 };
            Some(FirstProgress { goals_met, ..progress })
        });
        Some(Report::Found(Slot { id, revision, saved }, first_progress, movement))
    }
}
