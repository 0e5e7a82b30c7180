//! Storage that several tabs share, and each tab's own history.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::work::Address;
use crate::work::keeper::{Browser, Stored};
use crate::work::progress::FirstProgress;

#[derive(Default)]
pub struct Storage {
    /// As JSON, so that whatever a save leaves out is really lost.
    pub slots: RefCell<BTreeMap<String, String>>,
    pub first_progress: RefCell<Option<FirstProgress>>,
    pub is_full: Cell<bool>,
    completed: RefCell<Vec<String>>,
    clock: Cell<i64>,
}

/// What a tab keeps across a reload.
#[derive(Default)]
pub struct Session {
    pub entries: Vec<Address>,
    pub position: usize,
    slot: Option<String>,
}

impl Session {
    pub fn push(&mut self, address: Address) {
        self.entries.truncate(self.position + 1);
        self.entries.push(address);
        self.position = self.entries.len() - 1;
    }
}

#[derive(Clone, Default)]
pub struct FakeBrowser {
    pub storage: Rc<Storage>,
    pub session: Rc<RefCell<Session>>,
}

impl FakeBrowser {
    pub fn address(&self) -> Address {
        let session = self.session.borrow();
        session.entries[session.position].clone()
    }
}

impl Browser for FakeBrowser {
    fn ids(&self) -> Vec<String> {
        self.storage.slots.borrow().keys().cloned().collect()
    }

    fn read(&self, id: &str) -> Option<Stored> {
        serde_json::from_str(self.storage.slots.borrow().get(id)?).ok()
    }

    fn write(&self, id: &str, stored: &Stored) -> bool {
        if !self.storage.is_full.get() {
            self.storage.slots.borrow_mut().insert(id.to_owned(), serde_json::to_string(stored).unwrap());
        }
        !self.storage.is_full.get()
    }

    fn remove(&self, id: &str) {
        self.storage.slots.borrow_mut().remove(id);
    }

    fn new_id(&self) -> String {
        format!("slot-{}", self.now())
    }

    fn now(&self) -> i64 {
        self.storage.clock.replace(self.storage.clock.get() + 1)
    }

    fn tab_id(&self) -> Option<String> {
        self.session.borrow().slot.clone()
    }

    fn set_tab_id(&self, id: &str) {
        self.session.borrow_mut().slot = Some(id.to_owned());
    }

    fn show_address(&self, address: &Address, is_new_entry: bool) {
        let session = &mut *self.session.borrow_mut();
        if is_new_entry { session.push(address.clone()) } else { session.entries[session.position] = address.clone() }
    }

    fn guard_leaving(&self, _: bool) {}

    fn first_progress(&self, _: &str) -> Option<FirstProgress> {
        self.storage.first_progress.borrow().clone()
    }

    fn completed_lessons(&self) -> Vec<String> {
        self.storage.completed.borrow().clone()
    }

    fn mark_completed(&self, lesson: &str) {
        self.storage.completed.borrow_mut().push(lesson.to_owned());
    }
}
