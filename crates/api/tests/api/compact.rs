//! The compact collections against the standard library's.

use std::ops::Bound;

use schedlab_api::compact::{BTreeMap, BTreeSet, Sort};

use crate::Dice;

#[test]
fn a_map_does_what_the_standard_one_does() {
    let mut dice = Dice(1);
    for keys in [3, 150, 2000] {
        let (mut ours, mut standard) = (BTreeMap::new(), std::collections::BTreeMap::new());
        for step in 0..6000 {
            let key = if step % 2000 < 200 { step % keys } else { dice.below(keys) };
            match dice.below(if step % 2000 < 1200 { 4 } else { 12 }) {
                0..3 => assert_eq!(ours.insert(key, step), standard.insert(key, step)),
                3 => assert_eq!(
                    ours.entry(key).and_modify(|value| *value += 1).or_insert(step),
                    standard.entry(key).and_modify(|value| *value += 1).or_insert(step)
                ),
                4..8 => assert_eq!(ours.remove(&key), standard.remove(&key)),
                8 if step % 50 == 0 => {
                    ours.retain(|other, _| other.abs_diff(key) > 100);
                    standard.retain(|other, _| other.abs_diff(key) > 100);
                }
                _ => assert_eq!(ours.pop_first(), standard.pop_first()),
            }
            let (low, high) = (dice.below(keys), dice.below(200) + 1);
            assert_eq!((ours.len(), ours.get(&low)), (standard.len(), standard.get(&low)));
            let mut bound = |key| [Bound::Included(key), Bound::Excluded(key), Bound::Unbounded][dice.below(3)];
            let range = (bound(low), bound(low + high));
            let (mut left, mut right) = (ours.range(range), standard.range(range));
            // Both ends are taken in turn, until they meet.
            for _ in 0..if step % 20 == 0 { keys } else { 2 } {
                assert_eq!((left.next(), left.next_back()), (right.next(), right.next_back()));
            }
        }
        assert!(ours.clone().into_iter().eq(standard.clone()));
        assert!(ours.values().rev().eq(standard.values().rev()));
    }
}

#[test]
fn equal_sets_are_equal_however_they_were_built() {
    let (rising, falling) = (BTreeSet::from_iter(0..500), BTreeSet::from_iter((0..500).rev()));
    assert_eq!(rising, falling);
    assert_ne!(rising, BTreeSet::from_iter(1..501));
    assert_eq!((falling.first(), falling.last()), (Some(&0), Some(&499)));
    assert_eq!(rising.range((Bound::Included(400), Bound::Included(3))).next(), None);
}

#[test]
fn sorting_is_stable() {
    let mut dice = Dice(2);
    for length in (0..40).chain([500]) {
        let mut standard = Vec::from_iter((0..length).map(|index| (dice.below(length / 2 + 1), index)));
        let (mut by_key, mut by_cached_key) = (standard.clone(), standard.clone());
        standard.sort_by_key(|item| item.0);
        by_key.order_by_key(|item| item.0);
        by_cached_key.order_by_cached_key(|item| item.0);
        assert_eq!((&by_key, &by_cached_key), (&standard, &standard));
    }
}
