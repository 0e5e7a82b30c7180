//! An append-only list that is cheap to clone and forgets its oldest entries.

use std::collections::VecDeque;
use std::rc::Rc;

const CHUNK: usize = 256;

/// The most recent entries of a sequence. Clones share all but the last few.
#[derive(Clone, Debug)]
pub struct Log<T> {
    sealed: VecDeque<Rc<Vec<T>>>,
    open: Vec<T>,
    forgotten: u64,
    capacity: usize,
}

impl<T> Log<T> {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { sealed: VecDeque::new(), open: Vec::new(), forgotten: 0, capacity }
    }

    pub(crate) fn push(&mut self, entry: T) {
        if self.open.len() == CHUNK {
            self.sealed.push_back(Rc::new(std::mem::replace(&mut self.open, Vec::with_capacity(CHUNK))));
            if self.sealed.len() * CHUNK > self.capacity {
                self.sealed.pop_front();
                self.forgotten += CHUNK as u64;
            }
        }
        self.open.push(entry);
    }

    pub(crate) fn last_mut(&mut self) -> Option<&mut T> {
        self.open.last_mut()
    }

    /// The entries that are kept, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.sealed.iter().flat_map(|chunk| chunk.iter()).chain(&self.open)
    }

    /// How many entries were ever added.
    pub fn total(&self) -> u64 {
        self.forgotten + (self.sealed.len() * CHUNK + self.open.len()) as u64
    }

    /// How many of the oldest entries were dropped.
    pub fn forgotten(&self) -> u64 {
        self.forgotten
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_an_unbroken_run_of_the_newest_entries() {
        let mut log = Log::new(2 * CHUNK);
        (0..2000).for_each(|entry: u64| log.push(entry));
        assert_eq!(log.total(), 2000);
        assert!(log.iter().copied().eq(log.forgotten()..2000));
        assert!((2 * CHUNK..3 * CHUNK).contains(&log.iter().count()));
    }
}
