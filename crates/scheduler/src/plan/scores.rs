//! Adds up the plugins' scores, and keeps those that depend on one node alone.

use super::{Notes, Step};
use crate::framework::Scope;
use crate::{Candidate, Point, Slot, Snapshot};

#[derive(Clone)]
struct Scorer {
    step: usize,
    /// Its place among the profile's members.
    member: usize,
    weight: i32,
    kept: Kept,
}

/// Where a plugin's scores are between cycles.
#[derive(Clone, Copy)]
enum Kept {
    Nowhere,
    InTheSum,
    /// As they are before this normalizes them.
    Raw(fn(&mut [i32])),
}

#[derive(Clone, Default)]
pub(super) struct Scores {
    scorers: Vec<Scorer>,
    column: Vec<i32>,
    /// Upstream's error, if the profile cannot rank nodes for this pod.
    error: Option<String>,
}

impl Scores {
    pub fn new(candidate: &Candidate, steps: &[Step]) -> Self {
        let mut scorers = Vec::with_capacity(steps.len());
        for (index, member) in candidate.profile.at(Point::Score) {
            let Some(step) = steps.iter().position(|step| step.member == index) else { continue };
            let kept = match (steps[step].scope, steps[step].state.normalizer()) {
                (Scope::Cluster | Scope::Pod, _) => Kept::Nowhere,
                (Scope::Node, _) if !steps[step].state.scores() => continue,
                (Scope::Node, None) => Kept::InTheSum,
                (Scope::Node, Some(normalize)) => Kept::Raw(normalize),
            };
            scorers.push(Scorer { step, member: index, weight: member.weight, kept });
        }
        Self { scorers, column: Vec::new(), error: error(candidate) }
    }

    /// Works out the kept scores of some nodes again.
    pub fn refresh(&mut self, steps: &mut [Step], notes: &mut Notes, slots: &[Slot], snapshot: &Snapshot) {
        self.column.resize(slots.len(), 0);
        let sum = notes.sum.as_mut_slice();
        slots.iter().for_each(|slot| sum[slot.index()] = 0);
        for &Scorer { step, member, weight, kept } in &self.scorers {
            if matches!(kept, Kept::Nowhere) {
                continue;
            }
            steps[step].state.score_all(slots, snapshot, &mut self.column);
            let (scores, raw) = (slots.iter().zip(&self.column), &mut notes.raw[member]);
            if matches!(kept, Kept::InTheSum) {
                scores.for_each(|(slot, score)| sum[slot.index()] += score * weight);
            } else if !raw.is_empty() || self.column.iter().any(|score| *score != 0) {
                raw.resize(sum.len(), 0);
                scores.for_each(|(slot, score)| raw[slot.index()] = *score);
            }
        }
    }

    pub fn total(
        &mut self,
        steps: &mut [Step],
        notes: &Notes,
        feasible: &[Slot],
        snapshot: &Snapshot,
        totals: &mut Vec<i32>,
    ) -> Result<(), String> {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        let common: i32 =
            self.scorers.iter().filter_map(|scorer| Some(scorer.uniform_score(notes)? * scorer.weight)).sum();
        let sum = notes.sum.as_slice();
        totals.clear();
        totals.extend(feasible.iter().map(|slot| common + sum[slot.index()]));
        self.column.resize(feasible.len(), 0);
        for scorer in self.scorers.iter().filter(|each| !matches!(each.kept, Kept::InTheSum)) {
            if scorer.uniform_score(notes).is_none() && scorer.write(steps, notes, feasible, snapshot, &mut self.column)
            {
                totals.iter_mut().zip(&self.column).for_each(|(total, score)| *total += score * scorer.weight);
            }
        }
        Ok(())
    }

    /// The unweighted scores of each step that scores this pod.
    pub fn by_step(
        &self,
        steps: &mut [Step],
        notes: &Notes,
        feasible: &[Slot],
        snapshot: &Snapshot,
    ) -> Vec<(usize, Vec<i32>)> {
        let column = |scorer: &Scorer| {
            let mut scores = vec![0; feasible.len()];
            scorer.write(steps, notes, feasible, snapshot, &mut scores).then_some((scorer.step, scores))
        };
        self.scorers.iter().filter_map(column).collect()
    }
}

impl Scorer {
    /// The score of every node, if their raw scores are all zero.
    fn uniform_score(&self, notes: &Notes) -> Option<i32> {
        let Kept::Raw(normalize) = self.kept else { return None };
        let mut score = [0];
        notes.raw[self.member].is_empty().then(|| normalize(&mut score)).map(|()| score[0])
    }

    /// Writes its unweighted scores, unless it skips this pod.
    fn write(
        &self,
        steps: &mut [Step],
        notes: &Notes,
        feasible: &[Slot],
        snapshot: &Snapshot,
        scores: &mut [i32],
    ) -> bool {
        let state = &mut steps[self.step].state;
        match self.kept {
            Kept::Raw(normalize) => {
                let raw = notes.raw[self.member].as_slice();
                scores
                    .iter_mut()
                    .zip(feasible)
                    .for_each(|(score, slot)| *score = raw.get(slot.index()).map_or(0, |raw| *raw));
                normalize(scores);
            }
            Kept::Nowhere | Kept::InTheSum if state.scores() => state.score_all(feasible, snapshot, scores),
            Kept::Nowhere | Kept::InTheSum => return false,
        }
        true
    }
}

fn error(candidate: &Candidate) -> Option<String> {
    let (profile, pod) = (&candidate.profile, &candidate.shape.spec);
    let early = profile.at(Point::PreScore).find_map(|(_, member)| {
        let error = member.plugin.pre_score(pod).err()?;
        Some(format!("running PreScore plugin \"{}\": {error}", member.registration.name))
    });
    early.or_else(|| {
        profile.at(Point::Score).filter(|(_, member)| !member.runs_at(Point::PreScore)).find_map(|(_, member)| {
            let missing = member.registration.without_pre_score.map(str::to_owned);
            let error = missing.or_else(|| member.plugin.pre_score(pod).err())?;
            Some(format!("running Score plugins: plugin \"{}\" failed with: {error}", member.registration.name))
        })
    })
}
