//! The indexes of an Indexed Job.
//!
//! Upstream: `pkg/controller/job/indexed_job_utils.go`.

use std::fmt;
use std::iter::successors;

use schedlab_api::compact::BTreeMap;
use schedlab_api::{Object, Value, json};

use crate::Pod;
use crate::object::append;

const INDEX: &str = "batch.kubernetes.io/job-completion-index";
const INDEX_VARIABLE: &str = "JOB_COMPLETION_INDEX";
/// The API server cuts a longer `generateName` short.
const LONGEST_PREFIX: usize = 58;

pub(super) fn index_of(pod: &Pod) -> Option<u64> {
    pod.annotation(INDEX)?.parse::<i64>().ok()?.try_into().ok()
}

/// Gives a pod its index: in its name, host name, label, annotation and environment.
pub(super) fn assign(pod: &mut Value, job_name: &str, index: u64) {
    let suffix = format!("-{index}-");
    let stem = job_name.get(..LONGEST_PREFIX - suffix.len()).unwrap_or(job_name);
    pod["metadata"]["generateName"] = format!("{stem}{suffix}").into();
    pod["metadata"]["labels"][INDEX] = index.to_string().into();
    pod["metadata"]["annotations"][INDEX] = index.to_string().into();
    pod["spec"]["hostname"] = format!("{job_name}-{index}").into();
    for list in ["initContainers", "containers"] {
        for container in pod["spec"].get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            if !container["env"].items().iter().any(|variable| variable["name"] == INDEX_VARIABLE) {
                let field = json!({"apiVersion": "v1", "fieldPath": format!("metadata.labels['{INDEX}']")});
                append(&mut container["env"], json!({"name": INDEX_VARIABLE, "valueFrom": {"fieldRef": field}}));
            }
        }
    }
}

/// A set of indexes, as the first and the last of each run. Pods mostly finish in order, so the runs are few.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Indexes(BTreeMap<u64, u64>);

impl Indexes {
    /// Reads a valid list such as `0-2,5`.
    pub fn parse(list: &str) -> Self {
        let run = |text: &str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            Some((first.parse().ok()?, last.parse().ok()?))
        };
        Self(list.split(',').filter_map(run).collect())
    }

    /// Without the runs that no API server would have accepted.
    pub fn valid(mut self) -> Self {
        let mut next = 0;
        self.0.retain(|first, last| {
            let is_valid = next <= *first && first <= last && *last <= i32::MAX as u64;
            next = if is_valid { *last + 1 } else { next };
            is_valid
        });
        self
    }

    /// The first and the last index of the run that has this one.
    fn around(&self, index: u64) -> Option<(u64, u64)> {
        self.0.range(..=index).next_back().map(|(first, last)| (*first, *last)).filter(|(_, last)| index <= *last)
    }

    pub fn contains(&self, index: u64) -> bool {
        self.around(index).is_some()
    }

    pub fn insert(&mut self, index: u64) {
        if !self.contains(index) {
            let first = index.checked_sub(1).and_then(|before| self.around(before)).map_or(index, |(first, _)| first);
            let last = self.0.remove(&(index + 1)).unwrap_or(index);
            self.0.insert(first, last);
        }
    }

    pub fn remove(&mut self, index: u64) {
        let Some((first, last)) = self.around(index) else { return };
        self.0.remove(&first);
        if first < index {
            self.0.insert(first, index - 1);
        }
        if index < last {
            self.0.insert(index + 1, last);
        }
    }

    /// Drops the indexes from `end` on.
    pub fn truncate(&mut self, end: u64) {
        while let Some((&first, _)) = self.0.range(end..).next_back() {
            self.0.remove(&first);
        }
        if let Some(last) = self.0.values_mut().next_back() {
            *last = (*last).min(end - 1);
        }
    }

    pub fn count(&self) -> i64 {
        self.0.iter().map(|(first, last)| (last - first + 1) as i64).sum()
    }

    /// How many indexes are in both sets.
    pub fn count_shared(&self, other: &Self) -> i64 {
        let count_within = |(low, high): (&u64, &u64)| {
            let overlapping = self.0.range(..=*high).rev().take_while(|(_, last)| *last >= low);
            overlapping.map(|(first, last)| (high.min(last) - low.max(first) + 1) as i64).sum::<i64>()
        };
        other.0.iter().map(count_within).sum()
    }

    /// The indexes below `end` that are in none of the sets.
    pub fn outside<const N: usize>(sets: [&Self; N], end: u64) -> impl Iterator<Item = u64> {
        let first_from = move |mut index: u64| {
            while let Some((_, last)) = sets.iter().find_map(|set| set.around(index)) {
                index = last + 1;
            }
            (index < end).then_some(index)
        };
        successors(first_from(0), move |index| first_from(index + 1))
    }
}

/// As `0-2,5`.
impl fmt::Display for Indexes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runs = self.0.iter().map(|(first, last)| match last - first {
            0 => first.to_string(),
            1 => format!("{first},{last}"),
            _ => format!("{first}-{last}"),
        });
        f.write_str(&runs.collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_in_any_of_the_sets_is_skipped() {
        let sets = [&Indexes::parse("0-1,3,6"), &Indexes::parse("2,7")];
        assert_eq!(Indexes::outside(sets, 9).collect::<Vec<_>>(), [4, 5, 8]);
    }

    #[test]
    fn only_runs_of_three_or_more_indexes_become_ranges() {
        let mut indexes = Indexes::default();
        [7, 2, 0, 5, 4, 1, 2].into_iter().for_each(|index| indexes.insert(index));
        assert_eq!(indexes.to_string(), "0-2,4,5,7");
    }

    #[test]
    fn removing_shortens_or_splits_a_run() {
        for (index, left) in [(0, "1-3,5"), (1, "0,2,3,5"), (3, "0-2,5"), (4, "0-3,5"), (5, "0-3")] {
            let mut indexes = Indexes::parse("0-3,5");
            indexes.remove(index);
            assert_eq!(indexes.to_string(), left);
        }
    }

    #[test]
    fn truncating_cuts_through_a_run() {
        for (end, left) in [(0, ""), (2, "0,1"), (5, "0-3"), (9, "0-3,5")] {
            let mut indexes = Indexes::parse("0-3,5");
            indexes.truncate(end);
            assert_eq!(indexes.to_string(), left);
        }
    }

    #[test]
    fn a_long_name_gives_way_to_the_index() {
        let mut pod = json!({});
        assign(&mut pod, &"a".repeat(60), 12);
        assert_eq!(pod["metadata"]["generateName"], format!("{}-12-", "a".repeat(54)));
    }
}
