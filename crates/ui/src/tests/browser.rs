//! Storage that several tabs share, and each tab's own history.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use crate::work::bases::Transfer;
use crate::work::keeper::Browser;
use crate::work::progress::FirstProgress;
use crate::work::stored::{Base, Stored};
use crate::work::{Address, Saved};

#[derive(Default)]
pub struct Storage {
    /// As JSON, so that whatever a save leaves out is really lost.
    pub slots: RefCell<BTreeMap<String, String>>,
    pub first_progress: RefCell<Option<FirstProgress>>,
    /// The longest record that can be written.
    pub room: Cell<Option<usize>>,
    pub most_inline_bytes: Cell<Option<usize>>,
    pub bases: RefCell<Vec<Base>>,
    pub refuses_bases: Cell<bool>,
    completed: RefCell<Vec<String>>,
    clock: Cell<i64>,
}

impl Storage {
    /// The work in each slot. Every record must have its bases.
    pub fn saves(&self) -> BTreeMap<String, Saved> {
        let read = |(id, text): (&String, &String)| {
            let whole = serde_json::from_str::<Stored>(text).unwrap().joined(&self.bases.borrow());
            (id.clone(), whole.unwrap_or_else(|| panic!("{id} has lost a base: {text}")).work)
        };
        self.slots.borrow().iter().map(read).collect()
    }
}

/// A write or a read that has begun.
pub enum Pending {
    Store(Base),
    Fetch(String),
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
    pub transfers: Rc<RefCell<VecDeque<Pending>>>,
    pub is_guarded: Rc<Cell<bool>>,
}

impl FakeBrowser {
    pub fn address(&self) -> Address {
        let session = self.session.borrow();
        session.entries[session.position].clone()
    }

    /// Carries out the oldest transfer.
    pub fn transfer(&self) -> Option<Transfer> {
        let mut bases = self.storage.bases.borrow_mut();
        Some(match self.transfers.borrow_mut().pop_front()? {
            Pending::Store(_) if self.storage.refuses_bases.get() => Transfer::Refused,
            Pending::Store(base) => {
                bases.push(base);
                Transfer::Stored
            }
            Pending::Fetch(id) => {
                let text = bases.iter().find(|base| base.id == id).map(|base| base.text.clone());
                Transfer::Fetched(id, text)
            }
        })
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
        let text = serde_json::to_string(stored).unwrap();
        let fits = self.storage.room.get().is_none_or(|room| text.len() <= room);
        if fits {
            self.storage.slots.borrow_mut().insert(id.to_owned(), text);
        }
        fits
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

    fn most_inline_bytes(&self) -> usize {
        self.storage.most_inline_bytes.get().unwrap_or(usize::MAX)
    }

    fn new_mark(&self) -> String {
        format!("<{}>", self.now())
    }

    fn store_base(&self, id: &str, text: &str) {
        self.transfers.borrow_mut().push_back(Pending::Store(Base { id: id.to_owned(), text: text.into() }));
    }

    fn fetch_base(&self, id: &str) {
        self.transfers.borrow_mut().push_back(Pending::Fetch(id.to_owned()));
    }

    fn remove_base(&self, id: &str) {
        self.storage.bases.borrow_mut().retain(|base| base.id != id);
    }

    fn is_base_named(&self, id: &str) -> bool {
        self.storage.slots.borrow().values().any(|record| record.contains(id))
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

    fn guard_leaving(&self, is_guarded: bool) {
        self.is_guarded.set(is_guarded);
    }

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
