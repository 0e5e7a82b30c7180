//! Walking a map's leaves, from either end.

use std::slice;

/// The entries between two places.
struct Entries<'a, T> {
    front: slice::Iter<'a, T>,
    middle: slice::Iter<'a, Vec<T>>,
    back: slice::Iter<'a, T>,
}

impl<'a, T> Entries<'a, T> {
    fn next(&mut self) -> Option<&'a T> {
        if self.front.len() == 0 {
            let Some(leaf) = self.middle.next() else { return self.back.next() };
            self.front = leaf.iter();
        }
        self.front.next()
    }

    fn next_back(&mut self) -> Option<&'a T> {
        if self.back.len() == 0 {
            let Some(leaf) = self.middle.next_back() else { return self.front.next_back() };
            self.back = leaf.iter();
        }
        self.back.next_back()
    }
}

macro_rules! iterator {
    ($(#[$doc:meta])* $name:ident, $item:ty, $project:expr) => {
        $(#[$doc])*
        pub struct $name<'a, K, V>(Entries<'a, (K, V)>);

        impl<K, V> Clone for $name<'_, K, V> {
            fn clone(&self) -> Self {
                let Entries { front, middle, back } = &self.0;
                $name(Entries { front: front.clone(), middle: middle.clone(), back: back.clone() })
            }
        }

        impl<'a, K, V> Iterator for $name<'a, K, V> {
            type Item = $item;

            fn next(&mut self) -> Option<$item> {
                self.0.next().map($project)
            }
        }

        impl<'a, K, V> DoubleEndedIterator for $name<'a, K, V> {
            fn next_back(&mut self) -> Option<$item> {
                self.0.next_back().map($project)
            }
        }
    };
}

iterator! {
    /// A map's entries, by key.
    Iter, (&'a K, &'a V), |(key, value)| (key, value)
}

iterator! {
    /// A map's keys or a set's members, in order.
    Keys, &'a K, |(key, _)| key
}

iterator! {
    /// A map's values, by key.
    Values, &'a V, |(_, value)| value
}

impl<'a, K, V> Iter<'a, K, V> {
    /// No leaf in the `middle` may be empty.
    pub(super) fn new(front: &'a [(K, V)], middle: &'a [Vec<(K, V)>], back: &'a [(K, V)]) -> Self {
        Iter(Entries { front: front.iter(), middle: middle.iter(), back: back.iter() })
    }

    pub(super) fn keys(self) -> Keys<'a, K, V> {
        Keys(self.0)
    }

    pub(super) fn values(self) -> Values<'a, K, V> {
        Values(self.0)
    }
}
