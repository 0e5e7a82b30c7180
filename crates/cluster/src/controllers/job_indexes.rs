//! What has become of each index of an Indexed Job, and the policies that turn on that.

use std::collections::{BTreeMap, BTreeSet};

use schedlab_api::{Object, Time, Value};

/// The outcomes so far, by index.
#[derive(Clone, Debug, Default)]
pub(super) struct Indexes {
    pub completed: BTreeSet<u64>,
    /// Those that will not be tried again.
    pub failed: BTreeSet<u64>,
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

    pub fn is_settled(&self, index: u64) -> bool {
        self.completed.contains(&index) || self.failed.contains(&index)
    }

    /// The position of the first rule of a `successPolicy` that is met.
    pub fn met_rule(&self, policy: &Value) -> Option<usize> {
        policy["rules"].items().iter().position(|rule| {
            let (mut listed, mut done) = (0u64, 0);
            for (first, last) in rule["succeededIndexes"].text().split(',').filter_map(parse_range) {
                listed = listed.saturating_add(last - first + 1);
                done += self.completed.range(first..=last).count() as u64;
            }
            let done = if listed == 0 { self.completed.len() as u64 } else { done };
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

/// Indexes as `0-2,5`.
pub(super) fn ranges(indexes: &BTreeSet<u64>) -> String {
    let indexes: Vec<_> = indexes.iter().copied().collect();
    let runs = indexes.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        short => short.iter().map(u64::to_string).collect::<Vec<_>>().join(","),
    });
    runs.collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use schedlab_api::json;

    use super::*;

    #[test]
    fn only_runs_of_three_or_more_indexes_become_ranges() {
        assert_eq!(ranges(&[0, 1, 2, 4, 5, 7].into()), "0-2,4,5,7");
    }

    #[test]
    fn a_success_rule_needs_all_of_its_indexes_or_its_count_of_them() {
        let indexes = Indexes { completed: [0, 2, 7].into(), ..Indexes::default() };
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
