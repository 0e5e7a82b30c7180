//! Runs every fault on every seed, on every core, and keeps each workload's worst.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use schedlab_drill::{Baseline, Fault, Fix, FixSearch, Outcome, Row, Trial, Verdict};

use super::Finding;
use super::scenario::{Scenario, to_the_end};
use crate::failure::Failure;
use crate::parallel;

/// The baseline of the seed that a thread worked on last.
#[derive(Default)]
struct Bench(Option<(u64, Baseline)>);

impl Bench {
    fn baseline(&mut self, scenario: &Scenario, seed: u64) -> Result<&Baseline, Failure> {
        let kept = self.0.take().filter(|(own, _)| *own == seed);
        Ok(&self.0.insert(kept.map_or_else(|| scenario.play(seed).map(|baseline| (seed, baseline)), Ok)?).1)
    }
}

/// A line on standard error that counts, if a person is there to see it.
struct Progress {
    what: &'static str,
    done: AtomicUsize,
    total: usize,
    is_shown: bool,
}

impl Progress {
    fn new(what: &'static str, total: usize) -> Progress {
        let progress = Progress { what, done: AtomicUsize::new(0), total, is_shown: io::stderr().is_terminal() };
        progress.show(&progress.line(0));
        progress
    }

    fn line(&self, done: usize) -> String {
        format!("{}: {done} of {}", self.what, self.total)
    }

    fn count(&self) {
        self.show(&self.line(self.done.fetch_add(1, Ordering::Relaxed) + 1));
    }

    fn show(&self, line: &str) {
        if self.is_shown {
            let text = format!("\r{line:0$}\r", self.line(self.total).len());
            // Progress is not worth failing for.
            let _ = io::stderr().write_all(text.as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

/// The worst that has been seen of one fault and one workload.
struct Worst {
    seed: u64,
    outcome: Rc<Outcome>,
    row: usize,
    seeds_showing: u32,
    fix: Option<Fix>,
}

/// By the fault's place in the list, and the workload's namespace and name.
type Results = BTreeMap<(usize, String, String), Worst>;

/// The findings, by fault and then by workload.
pub fn run(scenario: &Scenario, faults: &[Fault], seeds: u32) -> Result<Vec<Finding>, Failure> {
    // The longest trials go first, so that the cores finish together.
    let mut order: Vec<usize> = (0..faults.len()).collect();
    order.sort_by_key(|&index| (faults[index] != Fault::Upgrade, !matches!(faults[index], Fault::LoseGroup { .. })));
    // With seeds enough for all cores, each takes whole seeds, so that a seed's script is played once.
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let shares: Vec<&[usize]> = order.chunks(if seeds as usize >= cores.max(2) { order.len() } else { 1 }).collect();
    let seed_of = |task: usize| scenario.first_seed.wrapping_add((task / shares.len()) as u64);
    let progress = Progress::new("Trying faults", faults.len() * seeds as usize);
    let work = |bench: &mut Bench, task: usize| {
        let baseline = bench.baseline(scenario, seed_of(task))?;
        let tried = shares[task % shares.len()].iter().map(|&fault| {
            let mut trial = Trial::new(baseline, &faults[fault]);
            let outcome = to_the_end(|budget| trial.advance(budget).ok());
            // With several seeds, it is not yet known which rows will be reported.
            let rows: Vec<usize> = (0..outcome.rows.len()).filter(|_| seeds == 1).collect();
            let fixes = find_fixes(baseline, &outcome, &rows);
            progress.count();
            (fault, outcome, fixes)
        });
        Ok::<Vec<_>, Failure>(tried.collect())
    };
    let mut results = Results::new();
    parallel::in_order(shares.len() * seeds as usize, Bench::default, work, |task, tried| {
        tried?
            .into_iter()
            .for_each(|(fault, outcome, fixes)| merge(&mut results, fault, seed_of(task), outcome, fixes));
        Ok::<(), Failure>(())
    })?;
    drop(progress);
    if seeds > 1 {
        add_fixes(scenario, &mut results)?;
    }
    let finding = |Worst { seed, outcome, row, seeds_showing, fix }| {
        let (fault, row) = (outcome.fault.clone(), outcome.rows[row].clone());
        Finding { fault, row, fix, seed, seeds_showing }
    };
    Ok(results.into_values().map(finding).collect())
}

fn find_fixes(baseline: &Baseline, outcome: &Outcome, rows: &[usize]) -> Vec<Option<Fix>> {
    let mut search = FixSearch::new(baseline, outcome, rows);
    to_the_end(|budget| search.advance(budget).ok())
}

/// Greater is worse. A time that never ends is the longest.
pub fn badness(row: &Row) -> (Verdict, i64, u32, i64) {
    let lost = row.ready_before.saturating_sub(row.lowest_ready);
    (row.verdict, row.down.unwrap_or(i64::MAX), lost, row.recovered.unwrap_or(i64::MAX))
}

fn merge(results: &mut Results, fault: usize, seed: u64, outcome: Outcome, fixes: Vec<Option<Fix>>) {
    let (outcome, mut fixes) = (Rc::new(outcome), fixes.into_iter());
    for (index, row) in outcome.rows.iter().enumerate() {
        let key = (fault, row.workload.namespace.clone(), row.workload.to_string());
        let mut new =
            Worst { seed, outcome: outcome.clone(), row: index, seeds_showing: 1, fix: fixes.next().flatten() };
        if let Some(old) = results.get_mut(&key) {
            let known = &old.outcome.rows[old.row];
            if known.verdict == row.verdict {
                old.seeds_showing += 1;
                new.seeds_showing = old.seeds_showing;
            }
            if badness(row) <= badness(known) {
                continue;
            }
        }
        results.insert(key, new);
    }
}

/// Tries each row's fix on the seed that it is reported for.
fn add_fixes(scenario: &Scenario, results: &mut Results) -> Result<(), Failure> {
    let mut groups: BTreeMap<(u64, usize), Vec<&mut Worst>> = BTreeMap::new();
    for ((fault, ..), worst) in results.iter_mut().filter(|(_, it)| it.outcome.rows[it.row].verdict > Verdict::Degraded)
    {
        groups.entry((worst.seed, *fault)).or_default().push(worst);
    }
    let mut groups: Vec<Vec<&mut Worst>> = groups.into_values().collect();
    let task = |group: &Vec<&mut Worst>| {
        (group[0].seed, Outcome::clone(&group[0].outcome), group.iter().map(|worst| worst.row).collect::<Vec<_>>())
    };
    let tasks: Vec<_> = groups.iter().map(task).collect();
    let progress = Progress::new("Trying fixes", tasks.len());
    let work = |bench: &mut Bench, index: usize| {
        let (seed, outcome, rows) = &tasks[index];
        let fixes = find_fixes(bench.baseline(scenario, *seed)?, outcome, rows);
        progress.count();
        Ok::<_, Failure>(fixes)
    };
    parallel::in_order(tasks.len(), Bench::default, work, |index, fixes| {
        groups[index].iter_mut().zip(fixes?).for_each(|(worst, fix)| worst.fix = fix);
        Ok(())
    })
}
