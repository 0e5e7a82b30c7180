//! A map from uids to shared values, in pages.
//!
//! Uids are handed out in order, so objects made together share a page: a lookup searches nothing, and a checkpoint
//! copies only the pages that change after it.

use std::rc::Rc;

use crate::agenda::Uid;

const PAGE: usize = 64;

type Page<T> = [Option<Rc<T>>; PAGE];

pub(crate) struct Table<T> {
    /// Pages of pages, in order of their numbers.
    books: Vec<(Uid, Rc<Page<Page<T>>>)>,
    len: usize,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { books: Vec::new(), len: 0 }
    }
}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        Self { books: self.books.clone(), len: self.len }
    }
}

/// A uid's book, page and place.
fn locate(uid: Uid) -> (Uid, usize, usize) {
    let size = PAGE as Uid;
    (uid / size / size, (uid / size % size) as usize, (uid % size) as usize)
}

fn blank<T>() -> Rc<Page<T>> {
    Rc::new([const { None }; PAGE])
}

impl<T> Table<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Where a book is, or belongs. Until a book is emptied, that is mostly its number.
    fn find(&self, number: Uid) -> Result<usize, usize> {
        match self.books.get(number as usize) {
            Some((found, _)) if *found == number => Ok(number as usize),
            _ => self.books.binary_search_by_key(&number, |(number, _)| *number),
        }
    }

    pub fn get(&self, uid: Uid) -> Option<&Rc<T>> {
        let (book, page, place) = locate(uid);
        self.books[self.find(book).ok()?].1[page].as_ref()?[place].as_ref()
    }

    /// The values, by uid.
    pub fn values(&self) -> impl Iterator<Item = &Rc<T>> + Clone {
        self.books.iter().flat_map(|(_, book)| book.iter().flatten()).flat_map(|page| page.iter().flatten())
    }

    fn place(&mut self, uid: Uid) -> &mut Option<Rc<T>> {
        let (book, page, place) = locate(uid);
        let index = self.find(book).unwrap_or_else(|index| {
            self.books.insert(index, (book, blank()));
            index
        });
        &mut Rc::make_mut(Rc::make_mut(&mut self.books[index].1)[page].get_or_insert_with(blank))[place]
    }

    /// Stores a value or removes one, and returns what was there.
    pub fn set(&mut self, uid: Uid, value: Option<Rc<T>>) -> Option<Rc<T>> {
        if value.is_none() {
            return self.remove(uid);
        }
        let old = std::mem::replace(self.place(uid), value);
        self.len += usize::from(old.is_none());
        old
    }

    pub fn remove(&mut self, uid: Uid) -> Option<Rc<T>> {
        self.get(uid)?;
        let (old, (book, page, _)) = (self.place(uid).take(), locate(uid));
        self.len -= 1;
        let index = self.find(book).ok()?;
        let book = Rc::make_mut(&mut self.books[index].1);
        if book[page].take_if(|page| page.iter().all(Option::is_none)).is_some() && book.iter().all(Option::is_none) {
            self.books.remove(index);
        }
        old
    }
}

impl<T: Clone + Default> Table<T> {
    /// A value to change, begun if there is none.
    pub fn entry(&mut self, uid: Uid) -> &mut T {
        self.len += usize::from(self.get(uid).is_none());
        Rc::make_mut(self.place(uid).get_or_insert_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_keeps_its_values_and_empty_pages_are_freed() {
        let mut table = Table::default();
        let uids = || (0..200).map(|step| step * 100).chain([1 << 47]);
        uids().for_each(|uid| *table.entry(uid) = uid);
        let checkpoint = table.clone();
        uids().take(200).for_each(|uid| assert_eq!(table.remove(uid).as_deref(), Some(&uid)));
        assert_eq!((table.len(), table.books.len(), table.get(1 << 47).map(|uid| **uid)), (1, 1, Some(1 << 47)));
        assert!(checkpoint.values().map(|uid| **uid).eq(uids()));
    }
}
