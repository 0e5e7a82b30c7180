//! Tries fixes for a fault's rows, by making each on a copy of the baseline and running the fault again.

mod candidates;
mod nodes;

use std::collections::VecDeque;

use schedlab_cluster::{Budget, OutOfBudget};
use schedlab_explanation::drill::{Fault, Fix, Row, Verdict};
use schedlab_scenario::command_line;

use crate::trial::Purpose;
use crate::{Baseline, Outcome, Settling, Trial};
use candidates::Candidate;

/// The work that one search may take, in the units of a budget. It always has `LEAST_TRIALS`, however long they are.
const ALLOWANCE: u64 = 1_000_000;
const LEAST_TRIALS: u64 = 2;
/// Why reads the whole cluster for its suggestions, so it is asked about no more rows than this.
const MOST_CONSULTED: usize = 4;
/// What is done after a fault is done once Kubernetes shows the node as NotReady.
const REACTION: &str = "sleep 60\n";

/// A row that has no fix yet.
struct Patient {
    /// Its place in the answer, and among the outcome's rows.
    place: usize,
    row: usize,
    /// What is left to try, the likeliest first.
    candidates: VecDeque<Candidate>,
}

enum Stage {
    Settling(Box<Settling>),
    Trial(Box<Trial>),
    /// The fault as it was, to ask Why for more candidates.
    Consulting(Box<Trial>),
}

/// A search for the fixes of some rows.
///
/// Rows with the same candidate share its trial. If there are too many rows to try one at a time, the changes to
/// different workloads share a trial too, and each fix says so.
pub struct FixSearch {
    baseline: Baseline,
    outcome: Outcome,
    fixes: Vec<Option<Fix>>,
    patients: VecDeque<Patient>,
    /// Those whose first candidates are on trial.
    on_trial: Vec<Patient>,
    /// The places and rows that Why may have more candidates for. Empty once it has been asked.
    consultable: Vec<(usize, usize)>,
    stage: Option<Stage>,
    /// The most rows that share a trial with different changes.
    batch_size: usize,
    trials_left: u64,
}

impl FixSearch {
    /// A search for these indexes of `outcome.rows`. A degraded row needs no fix, and gets none.
    pub fn new(baseline: &Baseline, outcome: &Outcome, rows: &[usize]) -> FixSearch {
        let mut patients = VecDeque::new();
        for (place, &row) in rows.iter().enumerate() {
            let candidates = candidates::of(baseline, outcome, row);
            patients.extend((!candidates.is_empty()).then(|| Patient { place, row, candidates: candidates.into() }));
        }
        let never_ends = |row: usize| outcome.rows.get(row).is_some_and(|row| row.verdict >= Verdict::Blocks);
        let consultable = rows.iter().copied().enumerate().filter(|(_, row)| never_ends(*row)).collect();
        let affordable = ALLOWANCE / (outcome.work + 4 * baseline.census.work()).max(1);
        // Every node has its faults, so those share one allowance for trying rows one at a time.
        let is_of_node = matches!(outcome.fault, Fault::LoseNode(_) | Fault::Drain(_));
        let faults = if is_of_node { baseline.cluster().node_count() } else { 1 };
        // Someone who asks about one row is willing to wait for all its candidates.
        let least = if rows.len() == 1 { u64::MAX } else { LEAST_TRIALS };
        FixSearch {
            baseline: baseline.clone(),
            outcome: outcome.clone(),
            fixes: vec![None; rows.len()],
            batch_size: if 2 * (patients.len() * faults) as u64 <= affordable { 1 } else { patients.len() },
            trials_left: affordable.max(least),
            patients,
            consultable,
            on_trial: Vec::new(),
            stage: None,
        }
    }

    /// Goes on until each row has a fix, or nothing is left to try. The answer is in the order of the rows asked for.
    pub fn advance(&mut self, budget: &mut Budget) -> Result<Vec<Option<Fix>>, OutOfBudget> {
        loop {
            self.stage = match &mut self.stage {
                None if self.trials_left == 0 => return Ok(self.fixes.clone()),
                None if self.patients.is_empty() => match self.consult() {
                    None => return Ok(self.fixes.clone()),
                    stage => stage,
                },
                Some(Stage::Consulting(trial)) => {
                    let leads = trial.advance(budget)?.leads;
                    for (place, row) in std::mem::take(&mut self.consultable) {
                        let suggestions =
                            leads.get(row).into_iter().flat_map(|it| candidates::suggested(&it.suggestions));
                        let candidates: VecDeque<Candidate> = suggestions.collect();
                        self.patients.extend((!candidates.is_empty()).then_some(Patient { place, row, candidates }));
                    }
                    None
                }
                None => Some(self.begin()),
                Some(Stage::Settling(settling)) => {
                    let (fixed, has_failed) = (settling.advance(budget)?, settling.has_failed_command());
                    self.check_at_rest(&fixed, has_failed)
                }
                Some(Stage::Trial(trial)) => {
                    let again = trial.advance(budget)?;
                    self.judge(&again.rows);
                    None
                }
            };
        }
    }

    /// Turns to Why for the rows that the drill's own candidates did not cure.
    fn consult(&mut self) -> Option<Stage> {
        self.consultable.retain(|(place, row)| self.fixes[*place].is_none() && self.outcome.leads[*row].kind != "Pod");
        self.consultable.truncate(MOST_CONSULTED);
        let workloads: Vec<_> =
            self.consultable.iter().map(|(_, row)| self.outcome.rows[*row].workload.clone()).collect();
        let purpose = Some(workloads).filter(|all| !all.is_empty()).map(Purpose::Suggest)?;
        Some(Stage::Consulting(Box::new(Trial::of_fix(&self.baseline, &self.outcome.fault, "", purpose))))
    }

    /// Takes the first patient's next candidate, with those that can share its trial.
    fn begin(&mut self) -> Stage {
        self.trials_left -= 1;
        for patient in std::mem::take(&mut self.patients) {
            let joins = self.on_trial.first().is_none_or(|first| {
                let (own, first) = (&patient.candidates[0], &first.candidates[0]);
                own.commands == first.commands
                    || (own.is_local && first.is_local && self.on_trial.len() < self.batch_size)
            });
            if joins { self.on_trial.push(patient) } else { self.patients.push_back(patient) }
        }
        let commands = self.changes().into_iter().flatten().map(|words| command_line(words) + "\n").collect::<String>();
        if self.on_trial[0].candidates[0].is_after_fault {
            self.start_trial(&self.baseline.clone(), &format!("{REACTION}{commands}"))
        } else {
            Stage::Settling(Box::new(Settling::after(&self.baseline, &commands)))
        }
    }

    /// The different changes that are on trial.
    fn changes(&self) -> Vec<&Vec<Vec<String>>> {
        let mut changes = Vec::new();
        for commands in self.on_trial.iter().map(|patient| &patient.candidates[0].commands) {
            changes.extend((!changes.contains(&commands)).then_some(commands));
        }
        changes
    }

    fn start_trial(&mut self, baseline: &Baseline, sequel: &str) -> Stage {
        Stage::Trial(Box::new(Trial::of_fix(baseline, &self.outcome.fault, sequel, Purpose::Judge)))
    }

    /// A change must do no harm by itself: no workload serves with fewer pods, or has more that do not serve.
    fn check_at_rest(&mut self, fixed: &Baseline, has_failed: bool) -> Option<Stage> {
        let before = &self.baseline.census.workloads;
        let mut harmed = Vec::new();
        for (key, old) in before.iter().filter(|(key, _)| !key.is_batch() && !self.baseline.restless.contains(key)) {
            let new = fixed.census.workloads.get(key).copied().unwrap_or_default();
            let is_worse = new.serving < old.serving || new.pods - new.serving > old.pods - old.serving;
            // A new node gets a pod of each DaemonSet, even of one whose pods all fail.
            let is_harmed =
                (is_worse && !key.is("DaemonSet")) || new.serving < old.serving || fixed.restless.contains(key);
            harmed.extend(is_harmed.then(|| key.subject()));
        }
        let missing = |baseline: &Baseline| baseline.cluster().missing_pods().iter().map(|it| it.count).sum::<usize>();
        if harmed.is_empty() && !has_failed && missing(fixed) <= missing(&self.baseline) {
            return Some(self.start_trial(fixed, ""));
        }
        self.reject(&|row| harmed.contains(&row.workload));
        None
    }

    fn judge(&mut self, again: &[Row]) {
        let was = |row: &Row| row_like(&self.outcome.rows, row);
        let worse: Vec<&Row> = again.iter().filter(|row| is_worse(&self.outcome.fault, was(row), row)).collect();
        if !worse.is_empty() {
            return self.reject(&|row| worse.iter().any(|other| other.workload == row.workload));
        }
        let tried_with = self.changes().len() as u32 - 1;
        for mut patient in std::mem::take(&mut self.on_trial) {
            let row = &self.outcome.rows[patient.row];
            let Some(Candidate { title, commands, is_after_fault, .. }) = patient.candidates.pop_front() else {
                continue;
            };
            let verdict = row_like(again, row).map(|row| row.verdict);
            if is_cure(row.verdict, verdict) {
                self.fixes[patient.place] = Some(Fix { title, commands, is_after_fault, verdict, tried_with });
            } else if !patient.candidates.is_empty() {
                self.patients.push_back(patient);
            }
        }
    }

    /// Ends a trial that did harm. The changes to the workloads that suffered are to blame. If there are none, and
    /// several changes shared the trial, they are tried in smaller groups.
    fn reject(&mut self, has_suffered: &dyn Fn(&Row) -> bool) {
        let is_alone = self.changes().len() == 1;
        let is_blamed = |patient: &Patient| is_alone || has_suffered(&self.outcome.rows[patient.row]);
        if !self.on_trial.iter().any(is_blamed) {
            self.batch_size = self.on_trial.len() / 2;
        }
        for mut patient in std::mem::take(&mut self.on_trial) {
            if is_blamed(&patient) {
                patient.candidates.pop_front();
            }
            self.patients.extend((!patient.candidates.is_empty()).then_some(patient));
        }
    }
}

fn row_like<'a>(rows: &'a [Row], other: &Row) -> Option<&'a Row> {
    rows.iter().find(|row| row.workload == other.workload)
}

/// An outage is cured when some replica stays. What never ends is cured when it does.
fn is_cure(before: Verdict, after: Option<Verdict>) -> bool {
    after < Some(before.min(Verdict::Blocks))
}

/// In an upgrade, how many pods a workload loses at once is luck, which any change shuffles.
fn is_worse(fault: &Fault, before: Option<&Row>, after: &Row) -> bool {
    before.is_none_or(|before| {
        let keeps_fewer = after.lowest_ready < before.lowest_ready && after.verdict == before.verdict;
        after.verdict > before.verdict
            || (after.down.is_none() && before.down.is_some())
            || (keeps_fewer && *fault != Fault::Upgrade)
    })
}
