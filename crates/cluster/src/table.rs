//! A map from uids to shared values, in pages.
//!
//! Uids are handed out in order, so pods made together share a page: a lookup searches few keys, and a checkpoint
//! copies only the pages that change after it.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::agenda::Uid;

const PAGE: usize = 64;

type Page<T> = [Option<Rc<T>>; PAGE];

pub(crate) struct Table<T> {
    pages: BTreeMap<Uid, Rc<Page<T>>>,
    len: usize,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { pages: BTreeMap::new(), len: 0 }
    }
}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        Self { pages: self.pages.clone(), len: self.len }
    }
}

fn locate(uid: Uid) -> (Uid, usize) {
    (uid / PAGE as Uid, (uid % PAGE as Uid) as usize)
}

impl<T> Table<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, uid: Uid) -> Option<&Rc<T>> {
        let (page, place) = locate(uid);
        self.pages.get(&page)?[place].as_ref()
    }

    /// The values, by uid.
    pub fn values(&self) -> impl Iterator<Item = &Rc<T>> + Clone {
        self.pages.values().flat_map(|page| page.iter().flatten())
    }

    /// Stores a value or removes one, and returns what was there.
    pub fn set(&mut self, uid: Uid, value: Option<Rc<T>>) -> Option<Rc<T>> {
        let ((number, place), is_removal) = (locate(uid), value.is_none());
        let page = Rc::make_mut(self.pages.entry(number).or_insert_with(|| Rc::new([const { None }; PAGE])));
        let old = std::mem::replace(&mut page[place], value);
        self.len = self.len + usize::from(!is_removal) - usize::from(old.is_some());
        if is_removal && page.iter().all(Option::is_none) {
            self.pages.remove(&number);
        }
        old
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_keeps_its_values_and_empty_pages_are_freed() {
        let mut table = Table::default();
        (0..200).for_each(|uid| _ = table.set(uid, Some(Rc::new(uid))));
        let checkpoint = table.clone();
        (0..199).for_each(|uid| assert_eq!(table.set(uid, None).as_deref(), Some(&uid)));
        assert_eq!((table.len(), table.pages.len(), table.get(199).map(|uid| **uid)), (1, 1, Some(199)));
        assert!(checkpoint.values().map(|uid| **uid).eq(0..200));
    }
}
