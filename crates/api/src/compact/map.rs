//! A B-tree of two levels: a sorted list of short sorted lists.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::iter::{Flatten, Map};
use std::ops::{Bound, Index, RangeBounds};
use std::{fmt, mem, slice, vec};

use super::{Iter, Keys, Values};

/// The most entries in a leaf. A change moves half of them on average, and a split moves half of the leaves.
const LEAF: usize = 64;

/// A leaf's index, and an index in it. The place after the last entry is the start of a leaf that does not exist.
type Place = (usize, usize);

type IterMut<'a, K, V> = Map<Flatten<slice::IterMut<'a, Vec<(K, V)>>>, fn(&'a mut (K, V)) -> (&'a K, &'a mut V)>;

/// A map that is ordered by key. Each method does what the standard library's of that name does.
#[derive(Clone)]
pub struct BTreeMap<K, V> {
    /// None is empty.
    leaves: Vec<Vec<(K, V)>>,
    len: usize,
}

impl<K, V> BTreeMap<K, V> {
    pub const fn new() -> Self {
        BTreeMap { leaves: Vec::new(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn clear(&mut self) {
        *self = Self::new();
    }

    pub fn iter(&self) -> Iter<'_, K, V> {
        Iter::new(&[], &self.leaves, &[])
    }

    pub fn keys(&self) -> Keys<'_, K, V> {
        self.iter().keys()
    }

    pub fn values(&self) -> Values<'_, K, V> {
        self.iter().values()
    }

    pub fn iter_mut(&mut self) -> IterMut<'_, K, V> {
        self.leaves.iter_mut().flatten().map(|(key, value)| (&*key, value))
    }

    pub fn values_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut V> {
        self.iter_mut().map(|(_, value)| value)
    }

    pub fn into_values(self) -> impl DoubleEndedIterator<Item = V> {
        self.into_iter().map(|(_, value)| value)
    }

    pub fn pop_first(&mut self) -> Option<(K, V)> {
        (!self.is_empty()).then(|| self.remove_at((0, 0)))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        self.len = 0;
        self.leaves.retain_mut(|leaf| {
            leaf.retain_mut(|(key, value)| keep(key, value));
            self.len += leaf.len();
            !leaf.is_empty()
        });
    }

    fn insert_at(&mut self, (mut leaf, mut index): Place, entry: (K, V)) -> &mut V {
        if leaf == self.leaves.len() {
            // Keys often come in order, and then every leaf but the last is full.
            match self.leaves.last().map(Vec::len) {
                Some(last @ ..LEAF) => (leaf, index) = (leaf - 1, last),
                _ => self.leaves.push(Vec::new()),
            }
        } else if self.leaves[leaf].len() == LEAF {
            let upper = self.leaves[leaf].split_off(LEAF / 2);
            self.leaves.insert(leaf + 1, upper);
            (leaf, index) = (leaf + index / (LEAF / 2), index % (LEAF / 2));
        }
        self.len += 1;
        let leaf = &mut self.leaves[leaf];
        leaf.insert(index, entry);
        &mut leaf[index].1
    }

    fn remove_at(&mut self, (leaf, index): Place) -> (K, V) {
        self.len -= 1;
        let entry = self.leaves[leaf].remove(index);
        if self.leaves[leaf].is_empty() {
            self.leaves.remove(leaf);
        }
        entry
    }

    fn value_at(&mut self, (leaf, index): Place) -> &mut V {
        &mut self.leaves[leaf][index].1
    }

    /// The place of this key, or else the place where it would go. It is not before the leaf `from`.
    fn search<Q: Ord + ?Sized>(&self, from: usize, key: &Q) -> Result<Place, Place>
    where
        K: Borrow<Q>,
    {
        let is_before = |leaf: &Vec<(K, V)>| leaf.last().is_some_and(|(last, _)| last.borrow() < key);
        let leaf = match self.leaves.get(from..) {
            Some([first, rest @ ..]) if is_before(first) => from + 1 + rest.partition_point(is_before),
            _ => from,
        };
        let Some(entries) = self.leaves.get(leaf) else { return Err((leaf, 0)) };
        match entries.binary_search_by(|(other, _)| other.borrow().cmp(key)) {
            Ok(index) => Ok((leaf, index)),
            Err(index) => Err((leaf, index)),
        }
    }

    pub fn get_key_value<Q: Ord + ?Sized>(&self, key: &Q) -> Option<(&K, &V)>
    where
        K: Borrow<Q>,
    {
        let (leaf, index) = self.search(0, key).ok()?;
        self.leaves.get(leaf)?.get(index).map(|(key, value)| (key, value))
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.get_key_value(key).map(|(_, value)| value)
    }

    pub fn contains_key<Q: Ord + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.search(0, key).is_ok()
    }

    pub fn get_mut<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<&mut V>
    where
        K: Borrow<Q>,
    {
        self.search(0, key).ok().map(|place| self.value_at(place))
    }

    pub fn remove_entry<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<(K, V)>
    where
        K: Borrow<Q>,
    {
        self.search(0, key).ok().map(|place| self.remove_at(place))
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        self.remove_entry(key).map(|(_, value)| value)
    }

    /// A range that ends before it starts is empty.
    pub fn range<Q: Ord + ?Sized>(&self, range: impl RangeBounds<Q>) -> Iter<'_, K, V>
    where
        K: Borrow<Q>,
    {
        self.between(range.start_bound(), range.end_bound())
    }

    fn between<Q: Ord + ?Sized>(&self, start: Bound<&Q>, end: Bound<&Q>) -> Iter<'_, K, V>
    where
        K: Borrow<Q>,
    {
        let locate = |from, key, is_after: bool| match self.search(from, key) {
            Ok((leaf, index)) => (leaf, index + usize::from(is_after)),
            Err(place) => place,
        };
        let first = match start {
            Bound::Included(key) | Bound::Excluded(key) => locate(0, key, matches!(start, Bound::Excluded(_))),
            Bound::Unbounded => (0, 0),
        };
        let last = match end {
            Bound::Included(key) | Bound::Excluded(key) => locate(first.0, key, matches!(end, Bound::Included(_))),
            Bound::Unbounded => (self.leaves.len(), 0),
        };
        let leaf = |index: usize| self.leaves.get(index).map_or(&[][..], Vec::as_slice);
        if first.0 == last.0 {
            return Iter::new(leaf(first.0).get(first.1..last.1).unwrap_or_default(), &[], &[]);
        }
        Iter::new(&leaf(first.0)[first.1..], &self.leaves[first.0 + 1..last.0], &leaf(last.0)[..last.1])
    }
}

impl<K: Ord, V> BTreeMap<K, V> {
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        match self.search(0, &key) {
            Ok(place) => return Some(mem::replace(self.value_at(place), value)),
            Err(place) => self.insert_at(place, (key, value)),
        };
        None
    }

    pub fn entry(&mut self, key: K) -> Entry<'_, K, V> {
        Entry { place: self.search(0, &key), map: self, key }
    }
}

/// A key that may be missing from a map.
pub struct Entry<'a, K, V> {
    map: &'a mut BTreeMap<K, V>,
    key: K,
    place: Result<Place, Place>,
}

impl<'a, K, V> Entry<'a, K, V> {
    pub fn or_insert_with_key(self, make: impl FnOnce(&K) -> V) -> &'a mut V {
        match self.place {
            Ok(place) => self.map.value_at(place),
            Err(place) => {
                let value = make(&self.key);
                self.map.insert_at(place, (self.key, value))
            }
        }
    }

    pub fn or_insert_with(self, make: impl FnOnce() -> V) -> &'a mut V {
        self.or_insert_with_key(|_| make())
    }

    pub fn or_insert(self, value: V) -> &'a mut V {
        self.or_insert_with(|| value)
    }

    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert_with(V::default)
    }

    pub fn and_modify(self, modify: impl FnOnce(&mut V)) -> Self {
        if let Ok(place) = self.place {
            modify(self.map.value_at(place));
        }
        self
    }
}

impl<K, V> Default for BTreeMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: fmt::Debug, V: fmt::Debug> fmt::Debug for BTreeMap<K, V> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_map().entries(self).finish()
    }
}

impl<K: PartialEq, V: PartialEq> PartialEq for BTreeMap<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.iter().eq(other)
    }
}

impl<K: Eq, V: Eq> Eq for BTreeMap<K, V> {}

impl<K: Ord, V: Ord> PartialOrd for BTreeMap<K, V> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K: Ord, V: Ord> Ord for BTreeMap<K, V> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.iter().cmp(other)
    }
}

impl<K: Borrow<Q>, Q: Ord + ?Sized, V> Index<&Q> for BTreeMap<K, V> {
    type Output = V;

    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the key is in the map")
    }
}

impl<K: Ord, V> Extend<(K, V)> for BTreeMap<K, V> {
    fn extend<I: IntoIterator<Item = (K, V)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for BTreeMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let mut map = Self::new();
        map.extend(entries);
        map
    }
}

impl<K: Ord, V, const N: usize> From<[(K, V); N]> for BTreeMap<K, V> {
    fn from(entries: [(K, V); N]) -> Self {
        Self::from_iter(entries)
    }
}

impl<K, V> IntoIterator for BTreeMap<K, V> {
    type Item = (K, V);
    type IntoIter = Flatten<vec::IntoIter<Vec<(K, V)>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.leaves.into_iter().flatten()
    }
}

impl<'a, K, V> IntoIterator for &'a BTreeMap<K, V> {
    type Item = (&'a K, &'a V);
    type IntoIter = Iter<'a, K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, K, V> IntoIterator for &'a mut BTreeMap<K, V> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = IterMut<'a, K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
