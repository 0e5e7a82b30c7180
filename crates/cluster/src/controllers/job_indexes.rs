//! What has become of each index of an Indexed Job, and the policies that turn on that.

use std::collections::BTreeMap;
use std::fmt;
use std::iter::successors;

use schedlab_api::{Object, Time, Value};

/// A set of indexes, as the first and the last of each run. Pods mostly finish in order, so the runs are few.
#[derive(Clone, Debug, Default)]
pub(super) struct Runs(BTreeMap<u64, u64>);

impl Runs {
    /// The first and the last index of the run that has this one.
    fn around(&self, index: u64) -> Option<(u64, u64)> {
        self.0.range(..=index).next_back().map(|(first, last)| (*first, *last)).filter(|(_, last)| index <= *last)
    }

    /// Returns whether the index is new.
    pub fn insert(&mut self, index: u64) -> bool {
        let is_new = self.around(index).is_none();
        if is_new {
            let first = index.checked_sub(1).and_then(|before| self.around(before)).map_or(index, |(first, _)| first);
            let last = index.checked_add(1).and_then(|after| self.0.remove(&after)).unwrap_or(index);
            self.0.insert(first, last);
        }
        is_new
    }

    pub fn len(&self) -> u64 {
        self.count_within(0, u64::MAX)
    }

    fn count_within(&self, low: u64, high: u64) -> u64 {
        let overlapping = self.0.range(..=high).rev().take_while(|(_, last)| **last >= low);
        overlapping.map(|(first, last)| high.min(*last) - low.max(*first) + 1).sum()
    }
}

/// As `0-2,5`.
impl fmt::Display for Runs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.0.iter().map(|(first, last)| match last - first {
            0 => first.to_string(),
            1 => format!("{first},{last}"),
            _ => format!("{first}-{last}"),
        });
        f.write_str(&runs.collect::<Vec<_>>().join(","))
    }
}

/// The outcomes so far, by index.
#[derive(Clone, Debug, Default)]
pub(super) struct Indexes {
    pub completed: Runs,
    /// Those that will not be tried again.
    pub failed: Runs,
    /// For an index that is backing off: how often it has failed, and when it last did.
    pub setbacks: BTreeMap<u64, (u32, Time)>,
}

impl Indexes {
    /// Counts a failure against `backoffLimitPerIndex`.
    pub fn count_failure(&mut self, index: u64, limit: i64, now: Time) {
        let failures = self.setbacks.remove(&index).map_or(0, |(failures, _)| failures).saturating_add(1);
        if i64::from(failures) > limit {
            self.failed.insert(index);
        } else {
            self.setbacks.insert(index, (failures, now));
        }
    }

    /// The indexes below `end` that have neither completed nor failed for good.
    pub fn unsettled(&self, end: u64) -> impl Iterator<Item = u64> {
        let first_from = move |mut index: u64| {
            while let Some((_, last)) = self.completed.around(index).or_else(|| self.failed.around(index)) {
                index = last.checked_add(1)?;
            }
            (index < end).then_some(index)
        };
        successors(first_from(0), move |index| first_from(index + 1))
    }

    /// The position of the first rule of a `successPolicy` that is met.
    pub fn met_rule(&self, policy: &Value) -> Option<usize> {
        policy["rules"].items().iter().position(|rule| {
            let (mut listed, mut done) = (0u64, 0);
            for (first, last) in rule["succeededIndexes"].text().split(',').filter_map(parse_range) {
                listed = listed.saturating_add(last - first + 1);
                done += self.completed.count_within(first, last);
            }
            let done = if listed == 0 { self.completed.len() } else { done };
            done > 0 && done >= rule["succeededCount"].as_u64().unwrap_or(listed)
        })
    }
}

/// `3` or `3-5`, as its first and last index.
fn parse_range(text: &str) -> Option<(u64, u64)> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let (first, last): (u32, u32) = (first.parse().ok()?, last.parse().ok()?);
    (first <= last).then_some((first.into(), last.into()))
}

#[cfg(test)]
mod tests {
    use schedlab_api::json;

    use super::*;

    fn runs(indexes: &[u64]) -> Runs {
        let mut runs = Runs::default();
        indexes.iter().for_each(|index| assert!(runs.insert(*index) && !runs.insert(*index)));
        runs
    }

    #[test]
    fn settled_indexes_are_skipped_whichever_way_they_ended() {
        let indexes = Indexes { completed: runs(&[0, 1, 3, 6]), failed: runs(&[2, 7]), ..Indexes::default() };
        assert_eq!(indexes.unsettled(9).collect::<Vec<_>>(), [4, 5, 8]);
    }

    #[test]
    fn only_runs_of_three_or_more_indexes_become_ranges() {
        assert_eq!(runs(&[7, 2, 0, 5, 4, 1]).to_string(), "0-2,4,5,7");
    }

    #[test]
    fn a_success_rule_needs_all_of_its_indexes_or_its_count_of_them() {
        let indexes = Indexes { completed: runs(&[0, 2, 7]), ..Indexes::default() };
        for (rule, is_met) in [
            (json!({"succeededIndexes": "0,2"}), true),
            (json!({"succeededIndexes": "0-2"}), false),
            (json!({"succeededIndexes": "0-2", "succeededCount": 2}), true),
            (json!({"succeededIndexes": "0-2", "succeededCount": 3}), false),
            (json!({"succeededCount": 3}), true),
        ] {
            assert_eq!(indexes.met_rule(&json!({"rules": [rule]})).is_some(), is_met, "{rule}");
        }
    }
}
