//! Stable sorting, with one copy of the algorithm for every type.

use std::cmp::Ordering;

/// Sorts a slice, keeping equal items in their order. Each comparison is a call through a pointer, so a hot loop over
/// numbers is better off with the standard `sort_unstable`.
pub trait Sort<T> {
    /// As `sort_by`.
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|left, right| key(left).cmp(&key(right)));
    }

    /// As `sort_by_cached_key`.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// As `sort`.
    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &mut |left, right| compare(&self[left], &self[right]));
        swaps.iter().enumerate().for_each(|(place, other)| self.swap(place, *other));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps(keys.len(), &mut |left, right| keys[left].cmp(&keys[right]));
        swaps.iter().enumerate().for_each(|(place, other)| self.swap(place, *other));
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..length).all(|index| compare(index - 1, index).is_le()) {
        return Vec::new();
    }
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_unstable_by(|left, right| compare(*left, *right).then(left.cmp(right)));
    let mut targets = vec![0; length];
    sources.iter().enumerate().for_each(|(place, source)| targets[*source] = place);
    for place in 0..length {
        // The item that stands here moves to where the wanted one is now.
        let (source, target) = (sources[place], targets[place]);
        if source != place {
            (sources[target], targets[source]) = (source, target);
        }
    }
    sources
}
