//! The large texts that records are spliced from. They lie in a roomy store that answers later, and that tabs share.
//!
//! A base never changes, and lasts for as long as some record names it. So a tab builds on one only while it is named,
//! or if the tab has just stored it and no other can know of it.

use std::rc::Rc;

use super::keeper::Browser;
use super::stored::{Base, Stored};

/// The end of a write or a read that took time.
#[derive(Clone, Debug, PartialEq)]
pub enum Transfer {
    Stored,
    Refused,
    /// A base's id, and its text unless that is gone or cannot be read.
    Fetched(String, Option<Rc<str>>),
}

/// Why a record cannot be made whole.
pub enum Lack {
    /// A [`Transfer::Fetched`] will follow.
    Coming,
    Lost,
}

/// The bases that this tab has in memory or on their way.
#[derive(Default)]
pub struct Bases {
    known: Vec<Base>,
    /// Those that this tab has stored, and that no record has named yet.
    unnamed: Vec<String>,
    /// One is written at a time, since the next large text is often much the same.
    storing: Option<Base>,
    fetching: Vec<String>,
    lost: Vec<String>,
}

impl Bases {
    /// Cuts the record down as far as the stored bases allow, and gives a text that is still too large.
    pub fn split(&self, browser: &impl Browser, record: &mut Stored) -> Option<Rc<str>> {
        let limit = browser.most_inline_bytes();
        record.large_text(limit)?;
        let is_safe = |base: &&Base| self.unnamed.contains(&base.id) || browser.is_base_named(&base.id);
        record.split(&self.known.iter().filter(is_safe).collect::<Vec<_>>(), limit);
        record.large_text(limit)
    }

    /// The same with the base that is being written, which may never arrive.
    pub fn split_hopefully(&self, browser: &impl Browser, record: &mut Stored) {
        record.split(self.storing.as_ref().as_slice(), browser.most_inline_bytes());
    }

    /// Writes a record. Other tabs may then learn of its bases, and remove them with it.
    pub fn write(&mut self, browser: &impl Browser, id: &str, record: &Stored) -> bool {
        let is_written = browser.write(id, record);
        self.unnamed.retain(|base| !is_written || record.splices.iter().all(|splice| splice.base != *base));
        is_written
    }

    /// Sets out to make this text a base, unless another is being written.
    pub fn store(&mut self, browser: &impl Browser, text: Rc<str>) {
        if self.storing.is_none() {
            let id = browser.new_mark();
            browser.store_base(&id, &text);
            self.storing = Some(Base { id, text });
        }
    }

    /// The record with every text whole. It sets out to fetch what that lacks.
    pub fn join(&mut self, browser: &impl Browser, record: &Stored) -> Result<Stored, Lack> {
        if self.is_lost(record) {
            return Err(Lack::Lost);
        }
        let mut wanted = record.splices.iter().map(|splice| &splice.base);
        let Some(id) = wanted.find(|id| self.known.iter().all(|base| base.id != **id)) else {
            return record.joined(&self.known).ok_or(Lack::Lost);
        };
        if !self.fetching.contains(id) {
            self.fetching.push(id.clone());
            browser.fetch_base(id);
        }
        Err(Lack::Coming)
    }

    pub fn is_lost(&self, record: &Stored) -> bool {
        record.splices.iter().any(|splice| self.lost.contains(&splice.base))
    }

    pub fn finish(&mut self, transfer: Transfer) {
        match transfer {
            Transfer::Stored => {
                self.unnamed.extend(self.storing.as_ref().map(|base| base.id.clone()));
                self.known.extend(self.storing.take());
            }
            Transfer::Refused => self.storing = None,
            Transfer::Fetched(id, text) => {
                self.fetching.retain(|other| *other != id);
                match text {
                    Some(text) => self.known.push(Base { id, text }),
                    None => self.lost.push(id),
                }
            }
        }
    }

    /// Removes the bases that nothing needs any more.
    pub fn prune(&mut self, browser: &impl Browser) {
        // A record that waits for one base may need the others too.
        if self.storing.is_none() {
            self.unnamed.clear();
        }
        self.known.retain(|base| {
            let is_needed = self.unnamed.contains(&base.id) || browser.is_base_named(&base.id);
            if !is_needed {
                browser.remove_base(&base.id);
            }
            is_needed
        });
    }
}
