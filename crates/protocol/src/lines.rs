//! Compares versions of a text line by line, so that a draft and the text under it can both change.

use std::ops::Range;

use similar::DiffTag;
use similar::algorithms::{Capture, Replace, myers};

/// How one text became another.
pub struct Changes<'a> {
    old: Vec<&'a str>,
    new: Vec<&'a str>,
    /// Old lines, and the new ones in their place, in order.
    hunks: Vec<(Range<usize>, Range<usize>)>,
}

impl<'a> Changes<'a> {
    pub fn between(old: &'a str, new: &'a str) -> Changes<'a> {
        let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
        let mut capture = Replace::new(Capture::new());
        let Ok(()) = myers::diff(&mut capture, &old, 0..old.len(), &new, 0..new.len());
        let operations = capture.into_inner().into_ops().into_iter().map(|operation| operation.as_tag_tuple());
        let hunks = operations.filter(|(tag, ..)| *tag != DiffTag::Equal).map(|(_, old, new)| (old, new)).collect();
        Changes { old, new, hunks }
    }

    /// Where a line of the old text is in the new one. Both count from 1.
    pub fn follow(&self, line: usize) -> usize {
        let index = line.saturating_sub(1);
        1 + match self.hunks.iter().rfind(|(old, _)| old.start <= index) {
            Some((old, new)) if index >= old.end => new.end + index - old.end,
            Some((old, new)) => new.start + (index - old.start).min(new.len().saturating_sub(1)),
            None => index,
        }
    }

    /// The lines that are new.
    pub fn added(&self) -> impl Iterator<Item = &'a str> {
        self.hunks.iter().flat_map(|(_, new)| &self.new[new.clone()]).copied()
    }
}

/// A text with two sets of changes in it.
pub struct Merged {
    pub text: String,
    /// Both changed the same lines, and the draft's change was left out there.
    pub has_conflict: bool,
}

/// `draft`, with the changes that turned `base` into `current`. Lines that both add at one place come in that order:
/// the current text's, then the draft's.
pub fn merge(base: &str, draft: &str, current: &str) -> Merged {
    let (own, theirs) = (Changes::between(base, draft), Changes::between(base, current));
    let mut hunks: Vec<_> = theirs.hunks.iter().map(|(old, new)| (old, &theirs.new[new.clone()])).collect();
    let mut has_conflict = false;
    for (old, new) in &own.hunks {
        let hunk = (old, &own.new[new.clone()]);
        if hunks.contains(&hunk) {
            continue;
        }
        if hunks.iter().any(|(other, _)| other.start < old.end && old.start < other.end) {
            has_conflict = true;
        } else {
            hunks.insert(hunks.partition_point(|(other, _)| other.end <= old.start), hunk);
        }
    }
    let (mut lines, mut copied_to) = (Vec::<&str>::new(), 0);
    for (old, new) in hunks {
        lines.extend(own.old[copied_to..old.start].iter().chain(new));
        copied_to = old.end;
    }
    lines.extend(&own.old[copied_to..]);
    Merged { text: lines.iter().flat_map(|line| [*line, "\n"]).collect(), has_conflict }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is a line.
    fn text(letters: &str) -> String {
        letters.chars().flat_map(|letter| [letter, '\n']).collect()
    }

    #[test]
    fn changes_to_different_lines_are_both_kept() {
        let cases = [
            ("abc", "aXc", "abcY", "aXcY", false),
            ("abc", "abcX", "abcY", "abcYX", false),
            ("abc", "abX", "abcY", "abXY", false),
            ("abc", "bc", "aYbc", "Ybc", false),
            ("abc", "aXc", "aXc", "aXc", false),
            ("abc", "ZaXc", "aYc", "ZaYc", true),
            ("abc", "c", "aYbc", "aYbc", true),
        ];
        for (base, draft, current, expected, has_conflict) in cases {
            let merged = merge(&text(base), &text(draft), &text(current));
            assert_eq!((merged.text, merged.has_conflict), (text(expected), has_conflict), "{draft} {current}");
        }
    }

    #[test]
    fn a_line_is_followed_past_added_and_removed_ones() {
        let (old, new) = (text("abcde"), text("XYabZe"));
        assert_eq!([1, 2, 3, 4, 5].map(|line| Changes::between(&old, &new).follow(line)), [3, 4, 5, 5, 6]);
    }
}
