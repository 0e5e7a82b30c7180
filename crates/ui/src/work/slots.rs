//! Reads and writes slots, and holds the work that the browser has not stored yet.
//!
//! A record replaces the one before it only when all its bases are safely written, so a slot can always be opened.

use super::Slot;
use super::bases::{Bases, Lack, Transfer};
use super::keeper::Browser;
use super::stored::Stored;

pub struct Slots<B> {
    pub browser: B,
    bases: Bases,
    unstored: Vec<Unstored>,
}

/// Work that is only in memory, for as long as the page is open.
struct Unstored {
    id: String,
    stored: Stored,
    /// The revision that it is to replace.
    replaces: Option<String>,
    /// It is tried again when the base that is being written has arrived.
    is_waiting: bool,
    has_failed: bool,
}

/// What to do with a large text that has no base.
#[derive(Clone, Copy, PartialEq)]
enum Plan {
    MakeBase,
    /// Leave it in the record, if there is room.
    Inline,
    /// The same, because the page may be gone before its base arrives.
    Hurry,
}

impl<B: Browser> Slots<B> {
    pub fn new(browser: B) -> Self {
        Slots { browser, bases: Bases::default(), unstored: Vec::new() }
    }

    pub fn ids(&self) -> Vec<String> {
        let mut ids = self.browser.ids();
        ids.retain(|id| self.held(id).is_none());
        ids.extend(self.unstored.iter().map(|held| held.id.clone()));
        ids
    }

    /// Its large texts may be spliced.
    pub fn read(&self, id: &str) -> Option<Stored> {
        self.held(id).map(|held| held.stored.clone()).or_else(|| self.browser.read(id))
    }

    pub fn join(&mut self, record: &Stored) -> Result<Stored, Lack> {
        self.bases.join(&self.browser, record)
    }

    pub fn is_lost(&self, record: &Stored) -> bool {
        self.bases.is_lost(record)
    }

    /// Whether the slot now holds other work than this tab last saw there.
    pub fn is_taken(&self, slot: &Slot) -> bool {
        let differs = |stored: Stored| match stored.splices.is_empty() {
            true => !stored.work.is_same_work(&slot.saved),
            false => stored.revision != slot.revision,
        };
        self.read(&slot.id).is_some_and(differs) || self.held(&slot.id).is_some_and(|held| self.is_overtaken(held))
    }

    /// Whether the browser has refused this work, or with `None` any work.
    pub fn has_failed(&self, id: Option<&str>) -> bool {
        self.unstored.iter().any(|held| held.has_failed && id.is_none_or(|id| id == held.id))
    }

    pub fn write(&mut self, id: &str, stored: Stored) {
        let (replaces, has_failed) = match self.release(id) {
            Some(held) => (held.replaces, held.has_failed),
            None => (self.browser.read(id).map(|old| old.revision), false),
        };
        self.attempt(Unstored { id: id.to_owned(), stored, replaces, is_waiting: false, has_failed }, Plan::MakeBase);
    }

    /// Gives up whatever was still to be written to a slot.
    pub fn abandon(&mut self, id: &str) {
        self.release(id);
    }

    /// Goes on with all that waited for a transfer.
    pub fn finish(&mut self, transfer: Transfer) {
        let (is_stored, is_refused) = (transfer == Transfer::Stored, transfer == Transfer::Refused);
        self.bases.finish(transfer);
        if is_stored {
            self.retry(Plan::MakeBase);
            self.shrink_records();
        } else if is_refused {
            self.retry(Plan::Inline);
        }
    }

    /// Writes at once whatever can be.
    pub fn hurry(&mut self) {
        self.retry(Plan::Hurry);
    }

    /// Moves the large texts out of the records that earlier releases wrote, or that were written in a hurry.
    pub fn shrink_records(&mut self) {
        for id in self.browser.ids() {
            let Some(mut record) = self.browser.read(&id) else { continue };
            let splices = record.splices.len();
            if let Some(text) = self.bases.split(&self.browser, &mut record) {
                return self.bases.store(&self.browser, text);
            }
            if record.splices.len() > splices {
                self.bases.write(&self.browser, &id, &record);
            }
        }
    }

    /// What must follow any change.
    pub fn settle(&mut self) {
        self.bases.prune(&self.browser);
        self.browser.guard_leaving(!self.unstored.is_empty());
    }

    fn held(&self, id: &str) -> Option<&Unstored> {
        self.unstored.iter().find(|held| held.id == id)
    }

    fn release(&mut self, id: &str) -> Option<Unstored> {
        let index = self.unstored.iter().position(|held| held.id == id)?;
        Some(self.unstored.remove(index))
    }

    /// Whether another tab has written to the slot while this work waited.
    fn is_overtaken(&self, held: &Unstored) -> bool {
        self.browser.read(&held.id).is_some_and(|stored| Some(stored.revision) != held.replaces)
    }

    fn retry(&mut self, plan: Plan) {
        for mut held in std::mem::take(&mut self.unstored) {
            if !held.is_waiting {
                self.unstored.push(held);
                continue;
            }
            if self.is_overtaken(&held) {
                (held.id, held.replaces) = (self.browser.new_id(), None);
            }
            self.attempt(held, plan);
        }
    }

    fn attempt(&mut self, mut held: Unstored, plan: Plan) {
        let mut record = held.stored.clone();
        let large_text = self.bases.split(&self.browser, &mut record);
        held.is_waiting = large_text.is_some() && plan != Plan::Inline;
        match large_text {
            Some(text) if plan == Plan::MakeBase => self.bases.store(&self.browser, text),
            _ if self.bases.write(&self.browser, &held.id, &record) => return,
            // An empty slot has nothing to lose if the base never arrives.
            Some(_) if plan == Plan::Hurry && held.replaces.is_none() && !held.has_failed => {
                self.bases.split_hopefully(&self.browser, &mut record);
                held.replaces = self.bases.write(&self.browser, &held.id, &record).then_some(record.revision);
            }
            _ => held.has_failed |= !held.is_waiting,
        }
        self.unstored.push(held);
    }
}
