//! An ordered set of pairs of numbers: the index from an owner, a node or a hashed name to what is filed under it.
//!
//! It is kept in short sorted runs, so a checkpoint copies only the runs that change after it.

use std::rc::Rc;

pub(crate) use schedlab_scheduler::label_keys::digest;

const LONGEST_RUN: usize = 64;

type Pair = (u64, u64);

#[derive(Clone, Default)]
pub(crate) struct Pairs {
    /// None is empty.
    runs: Vec<Rc<Vec<u128>>>,
    /// For each run, a number that it does not exceed and the next run does.
    bounds: Vec<u128>,
}

fn join((first, second): Pair) -> u128 {
    u128::from(first) << 64 | u128::from(second)
}

fn part(joined: &u128) -> Pair {
    ((joined >> 64) as u64, *joined as u64)
}

/// One hash of two, which sorts with the others of its group. What is used together then lies in the same few runs.
pub(crate) fn within(group: u64, hash: u64) -> u64 {
    group & !(u64::MAX >> 24) | (group ^ hash) & u64::MAX >> 24
}

impl Pairs {
    /// The run and the place in it where a pair is or belongs.
    fn locate(&self, pair: Pair) -> (usize, usize) {
        let joined = join(pair);
        let run = self.bounds.partition_point(|bound| *bound < joined).min(self.runs.len().saturating_sub(1));
        (run, self.runs.get(run).map_or(0, |run| run.partition_point(|each| *each < joined)))
    }

    /// Says whether the pair is new.
    pub fn insert(&mut self, pair: Pair) -> bool {
        let (joined, (index, place)) = (join(pair), self.locate(pair));
        let Some(run) = self.runs.get_mut(index) else {
            (self.runs, self.bounds) = (vec![Rc::new(vec![joined])], vec![joined]);
            return true;
        };
        if run.get(place) == Some(&joined) {
            return false;
        }
        let run = Rc::make_mut(run);
        run.insert(place, joined);
        self.bounds[index] = self.bounds[index].max(joined);
        if run.len() == LONGEST_RUN {
            // Uids come in order, so a run that grows at its end is left full.
            let kept = place.max(LONGEST_RUN / 2);
            let mut rest = Vec::with_capacity(LONGEST_RUN);
            rest.extend(run.drain(kept..));
            self.bounds.insert(index, run[kept - 1]);
            self.runs.insert(index + 1, Rc::new(rest));
        }
        true
    }

    pub fn extend(&mut self, pairs: impl IntoIterator<Item = Pair>) {
        pairs.into_iter().for_each(|pair| _ = self.insert(pair));
    }

    /// Says whether the pair was there.
    pub fn remove(&mut self, pair: Pair) -> bool {
        let (index, place) = self.locate(pair);
        let Some(run) = self.runs.get_mut(index).filter(|run| run.get(place) == Some(&join(pair))) else {
            return false;
        };
        if run.len() > 1 {
            Rc::make_mut(run).remove(place);
        } else {
            self.runs.remove(index);
            self.bounds.remove(index);
        }
        true
    }

    /// The pairs whose first half is `first` or more, in order.
    pub fn from(&self, first: u64) -> Onward<'_> {
        let (run, place) = self.locate((first, 0));
        let (run, later) =
            self.runs[run..].split_first().map_or((&[][..], &[][..]), |(run, later)| (&run[place..], later));
        Onward { run: run.iter(), later: later.iter() }
    }

    /// What is paired with `first`, from the least.
    pub fn with(&self, first: u64) -> impl Iterator<Item = u64> + Clone + '_ {
        self.from(first).map_while(move |pair| (pair.0 == first).then_some(pair.1))
    }

    /// What is paired with `first`, from the greatest. That must be less than `u64::MAX`.
    pub fn backward_with(&self, first: u64) -> impl Iterator<Item = u64> + '_ {
        let (run, place) = self.locate((first, u64::MAX));
        let last = self.runs.get(run).map_or(&[][..], |run| &run[..place]);
        let earlier = self.runs[..run].iter().rev().flat_map(|run| run.iter().rev());
        last.iter().rev().chain(earlier).map(part).map_while(move |pair| (pair.0 == first).then_some(pair.1))
    }

    pub fn has(&self, first: u64) -> bool {
        self.with(first).next().is_some()
    }
}

#[derive(Clone)]
pub(crate) struct Onward<'a> {
    run: std::slice::Iter<'a, u128>,
    later: std::slice::Iter<'a, Rc<Vec<u128>>>,
}

impl Iterator for Onward<'_> {
    type Item = Pair;

    fn next(&mut self) -> Option<Pair> {
        if self.run.len() == 0 {
            self.run = self.later.next()?.iter();
        }
        self.run.next().map(part)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use schedlab_scheduler::chance::mix;

    use super::*;

    #[test]
    fn it_holds_what_a_tree_holds_and_a_clone_is_left_alone() {
        let (mut pairs, mut tree, mut checkpoints) = (Pairs::default(), BTreeSet::new(), Vec::new());
        for step in 0..12_000 {
            // It grows, in order and out of it, and then shrinks until runs are emptied.
            let pair = if step < 300 { (3, step) } else { (mix(step, 1) % 5, mix(step, 2) % 300) };
            if step < 3000 || mix(step, 3).is_multiple_of(50) {
                assert_eq!(pairs.insert(pair), tree.insert(pair));
            } else {
                assert_eq!(pairs.remove(pair), tree.remove(&pair));
            }
            if step % 100 == 0 {
                checkpoints.push((pairs.clone(), tree.clone()));
            }
        }
        for (pairs, tree) in checkpoints {
            for first in 0..6 {
                let expected = || tree.iter().filter(|pair| pair.0 == first).map(|pair| pair.1);
                assert!(pairs.with(first).eq(expected()) && pairs.backward_with(first).eq(expected().rev()));
                assert!(pairs.from(first).eq(tree.range((first, 0)..).copied()));
            }
        }
    }
}
