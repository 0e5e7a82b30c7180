//! Keeps work in the browser's storage and history, on the reducer's errands.
//!
//! Each piece of work has a slot. A tab writes to a slot only if it still holds what that tab last saw there, and
//! otherwise takes a new one, so two tabs never overwrite each other.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::progress::FirstProgress;
use super::{Address, Move, Saved, Slot, Wanted};

/// What is in a slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    /// When it was saved, in milliseconds since 1970.
    pub saved: i64,
    pub work: Saved,
}

/// The browser, as far as the keeper needs it.
pub trait Browser {
    fn ids(&self) -> Vec<String>;
    fn read(&self, id: &str) -> Option<Stored>;
    /// Says whether there was room, and leave to write.
    fn write(&self, id: &str, stored: &Stored) -> bool;
    fn remove(&self, id: &str);
    fn new_id(&self) -> String;
    fn now(&self) -> i64;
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
    browser: B,
    /// Work that the browser would not store, for as long as the page is open.
    unstored: BTreeMap<String, Stored>,
    deleted: BTreeMap<String, Stored>,
}

impl<B: Browser> Keeper<B> {
    pub fn new(browser: B) -> Self {
        Keeper { browser, unstored: BTreeMap::new(), deleted: BTreeMap::new() }
    }

    pub fn run(&mut self, errand: Errand) -> Option<Report> {
        match errand {
            Errand::Save { turn, slot, work } => return Some(self.save(turn, slot, work)),
            Errand::Rescue { turn, slot, work } => {
                return self.is_taken(&slot).then(|| self.save(turn, Some(slot), work));
            }
            Errand::Find(wishes, movement) => {
                return wishes.into_iter().find_map(|wanted| self.find(wanted, movement)).or(Some(Report::Missing));
            }
            Errand::Show(address, movement) => {
                self.browser.show_address(&address, movement == Move::Push);
                return None;
            }
            Errand::List => {}
            Errand::Delete(id) => {
                self.deleted.extend(self.read(&id).map(|stored| (id.clone(), stored)));
                self.unstored.remove(&id);
                self.browser.remove(&id);
            }
            Errand::Restore(id) => {
                // A tab that had it open may have saved it again.
                if let Some(stored) = self.deleted.remove(&id).filter(|_| self.read(&id).is_none()) {
                    self.write(&id, stored);
                }
            }
            Errand::Complete(lesson) => {
                self.browser.mark_completed(&lesson);
                return None;
            }
        }
        Some(Report::Listed(SavedWork {
            entries: self.entries(true),
            completed_lessons: self.browser.completed_lessons(),
        }))
    }

    fn read(&self, id: &str) -> Option<Stored> {
        self.unstored.get(id).cloned().or_else(|| self.browser.read(id))
    }

    fn write(&mut self, id: &str, stored: Stored) {
        if self.browser.write(id, &stored) {
            self.unstored.remove(id);
        } else {
            self.unstored.insert(id.to_owned(), stored);
        }
        self.browser.guard_leaving(!self.unstored.is_empty());
    }

    fn entries(&self, with_deleted: bool) -> Vec<Entry> {
        let mut ids = self.browser.ids();
        ids.retain(|id| !self.unstored.contains_key(id));
        let present = ids.into_iter().chain(self.unstored.keys().cloned());
        let present = present.filter_map(|id| Some(Entry { stored: self.read(&id)?, id, is_deleted: false }));
        let deleted = self.deleted.iter().filter(|(id, _)| with_deleted && self.read(id).is_none());
        let deleted = deleted.map(|(id, stored)| Entry { id: id.clone(), stored: stored.clone(), is_deleted: true });
        let mut entries: Vec<Entry> = Vec::new();
        for entry in present.chain(deleted) {
            entries.insert(entries.partition_point(|newer| newer.stored.saved >= entry.stored.saved), entry);
        }
        entries
    }

    fn is_taken(&self, slot: &Slot) -> bool {
        self.read(&slot.id).is_some_and(|stored| !stored.work.is_same_work(&slot.saved))
    }

    fn save(&mut self, turn: u32, slot: Option<Slot>, mut work: Saved) -> Report {
        let id = slot.filter(|slot| !self.is_taken(slot)).map_or_else(
            || {
                work.title = self.free_title(&work.title);
                self.browser.new_id()
            },
            |slot| slot.id,
        );
        if self.unstored.contains_key(&id) || self.read(&id).is_none_or(|stored| stored.work != work) {
            self.write(&id, Stored { saved: self.browser.now(), work: work.clone() });
        }
        self.browser.set_tab_id(&id);
        Report::Saved { turn, is_failing: self.unstored.contains_key(&id), slot: Slot { id, saved: work } }
    }

    /// The title, with a number after it if other work has it.
    fn free_title(&self, title: &str) -> String {
        let entries = self.entries(false);
        let numbered = (2..entries.len() + 2).map(|number| format!("{title} ({number})"));
        let mut candidates = std::iter::once(title.to_owned()).chain(numbered);
        candidates.find(|free| entries.iter().all(|entry| entry.stored.work.title != *free)).unwrap_or_default()
    }

    fn newest(&self, is_wanted: &dyn Fn(&Saved) -> bool) -> Option<String> {
        self.entries(false).into_iter().find(|entry| is_wanted(&entry.stored.work)).map(|entry| entry.id)
    }

    fn find(&self, wanted: Wanted, movement: Move) -> Option<Report> {
        let newest_of = |lesson: &String| self.newest(&|work| work.lesson.as_ref() == Some(lesson));
        let id = match &wanted {
            Wanted::Saved(id) => Some(id.clone()),
            Wanted::Latest => {
                Some(self.browser.tab_id().filter(|id| self.read(id).is_some()).or_else(|| self.newest(&|_| true))?)
            }
            Wanted::Lesson(lesson) => newest_of(lesson),
            Wanted::Link(_) | Wanted::Sample(_) => None,
        };
        let Some(id) = id else { return Some(Report::Fresh(wanted, movement)) };
        let saved = self.read(&id)?.work;
        self.browser.set_tab_id(&id);
        let first_progress = saved.lesson.as_ref().filter(|_| saved.progress.is_none()).and_then(|lesson| {
            let progress = self.browser.first_progress(lesson)?;
            // The goals that it counts were met in the latest attempt.
            let goals_met = if newest_of(lesson).as_ref() == Some(&id) { progress.goals_met } else { 0 };
            Some(FirstProgress { goals_met, ..progress })
        });
        Some(Report::Found(Slot { id, saved }, first_progress, movement))
    }
}
