//! Copies of a run from along its way, so that a seek replays only the last stretch.

use schedlab_cluster::{Budget, Log, OutOfBudget};
use schedlab_scenario::{CommandKind, Cursor, Run, Script};

/// The work between two checkpoints, in a [`Budget`]'s units. A seek replays about this much at most.
const SPACING: u64 = 10_000;
/// A checkpoint copies the indexes, so in a large cluster they are spaced by a unit for every so many pods and nodes.
const OBJECTS_PER_UNIT: u64 = 2;

/// Once the memory is spent, each new checkpoint also costs the freeing of another, so they are this much further apart.
const SPACING_WHEN_FULL: u64 = 3;

/// The memory that all checkpoints together may hold on to.
const MEMORY_BUDGET: usize = 256 << 20;

/// What a checkpoint is taken to hold on to: a fixed part; for each pod or node, its entries in the store and the
/// indexes, with the object itself in case no other checkpoint shares it; and each entry of its logs that the
/// checkpoint before it lacks.
const BYTES_PER_CHECKPOINT: usize = 256 << 10;
const BYTES_PER_OBJECT: usize = 400;
const BYTES_PER_LOG_ENTRY: usize = 150;

/// Even the largest cluster keeps its beginning, its end and something between.
const MIN_CHECKPOINTS: usize = 4;

/// Runs of one script and seed, in order of their cursors.
pub(crate) struct Checkpoints {
    /// Valid for every script, so there is always somewhere to start.
    beginning: Run,
    later: Vec<Run>,
    /// Those that an edit has made wrong. Freeing one takes about as long as making one, so a click does not free them
    /// all: each new checkpoint takes the place of one.
    discarded: Vec<Run>,
    is_full: bool,
    memory_budget: usize,
}

impl Checkpoints {
    pub(crate) fn new(beginning: Run) -> Checkpoints {
        Checkpoints {
            beginning,
            later: Vec::new(),
            discarded: Vec::new(),
            is_full: false,
            memory_budget: MEMORY_BUDGET,
        }
    }

    /// Drops the checkpoints that an edit of the script has made wrong.
    pub(crate) fn keep_valid(&mut self, change: &Change) {
        self.discarded.extend(self.later.extract_if(.., |run| !change.spares(run)));
        self.is_full = false;
    }

    /// The furthest checkpoint that `is_early_enough`, which must hold up to some point and no further.
    pub(crate) fn latest(&self, is_early_enough: &dyn Fn(&Run) -> bool) -> &Run {
        self.later.iter().rev().find(|run| is_early_enough(run)).unwrap_or(&self.beginning)
    }

    /// Replaces `run` by a checkpoint if it has gone too far, or if one is further on.
    pub(crate) fn skip(&self, run: &mut Run, is_early_enough: &dyn Fn(&Run) -> bool) {
        let checkpoint = self.latest(is_early_enough);
        if !is_early_enough(run) || checkpoint.cursor() > run.cursor() {
            *run = checkpoint.clone();
        }
    }

    /// Takes `run` to `target`, backwards or forwards, and leaves checkpoints along the way.
    pub(crate) fn run_to(
        &mut self,
        run: &mut Run,
        script: &Script,
        target: Cursor,
        allowance: &mut Allowance,
    ) -> Result<(), OutOfBudget> {
        self.skip(run, &|run| run.cursor() <= target);
        let mut is_settled = false;
        loop {
            // No seek can end inside a moment, so one that is under way is finished before a checkpoint is taken.
            let (stop, work_before) = (if is_settled { target } else { run.cursor() }, run.work());
            is_settled = run.run_to(script, stop, &mut Budget::new(allowance.0.clamp(1, SPACING))).is_ok();
            // Every call costs something, so that a search through idle moments also ends its slice.
            allowance.0 = allowance.0.saturating_sub(run.work().saturating_sub(work_before).max(1));
            if is_settled {
                self.offer(run);
                if stop == target {
                    return Ok(());
                }
            } else if allowance.is_spent() {
                return Err(OutOfBudget);
            }
        }
    }

    fn offer(&mut self, run: &Run) {
        let position = self.later.partition_point(|checkpoint| checkpoint.cursor() <= run.cursor());
        let previous_work = self.later[..position].last().map_or(0, Run::work);
        let spacing = SPACING.max(objects_in(run) as u64 / OBJECTS_PER_UNIT);
        if run.work() < previous_work.saturating_add(spacing * if self.is_full { SPACING_WHEN_FULL } else { 1 }) {
            return;
        }
        self.discarded.pop();
        self.later.insert(position, run.clone());
        while self.later.len() > MIN_CHECKPOINTS && self.estimated_bytes() > self.memory_budget {
            self.later.remove(self.least_useful(run.work()));
            self.is_full = true;
        }
    }

    fn estimated_bytes(&self) -> usize {
        let earlier = std::iter::once(&self.beginning).chain(&self.later);
        let sizes = earlier.zip(&self.later).map(|(earlier, later)| {
            let (before, cluster) = (earlier.cluster(), later.cluster());
            let entries = unshared(before.events(), cluster.events()) + unshared(before.history(), cluster.history());
            BYTES_PER_CHECKPOINT + BYTES_PER_OBJECT * objects_in(later) + BYTES_PER_LOG_ENTRY * entries
        });
        sizes.fold(0, usize::saturating_add)
    }

    /// The checkpoint whose loss leaves the smallest gap for its distance from `focus`. Gaps thus widen gradually with
    /// that distance, and scrubbing near the cursor stays quick however long the scenario is.
    fn least_useful(&self, focus: u64) -> usize {
        let mut least = (f64::INFINITY, 0);
        let mut before = 0;
        for (index, pair) in self.later.windows(2).enumerate() {
            let [candidate, after] = pair else { continue };
            let gap = after.work().saturating_sub(before) as f64;
            let loss = gap / (candidate.work().abs_diff(focus).saturating_add(SPACING) as f64).sqrt();
            if loss < least.0 {
                least = (loss, index);
            }
            before = candidate.work();
        }
        least.1
    }
}

fn objects_in(run: &Run) -> usize {
    run.cluster().pod_count() + run.cluster().node_count()
}

/// How many of a log's entries its earlier self did not have yet.
fn unshared<T>(earlier: &Log<T>, later: &Log<T>) -> usize {
    later.total().saturating_sub(earlier.total().max(later.forgotten())) as usize
}

/// The work that is left in a slice, in a [`Budget`]'s units.
pub(crate) struct Allowance(pub(crate) u64);

impl Allowance {
    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}

/// How a script differs from the one before it.
pub(crate) struct Change<'a> {
    new: &'a Script,
    /// How many commands at the beginning are the same.
    pub(crate) same_prefix: usize,
    /// How many of the other commands, counting from the end, are the same.
    pub(crate) same_suffix: usize,
}

impl<'a> Change<'a> {
    pub(crate) fn between(old: &Script, new: &'a Script) -> Change<'a> {
        let (before, after) = (old.commands(), new.commands());
        let same_prefix = before.iter().zip(after).take_while(|(old, new)| old.same_as(new)).count();
        let from_the_end = before.iter().skip(same_prefix).rev().zip(after.iter().skip(same_prefix).rev());
        Change { new, same_prefix, same_suffix: from_the_end.take_while(|(old, new)| old.same_as(new)).count() }
    }

    /// Whether the new script would have led to `run` too.
    pub(crate) fn spares(&self, run: &Run) -> bool {
        if run.next_command() != self.same_prefix {
            return run.next_command() < self.same_prefix;
        }
        let now = run.cursor().at;
        match (run.free_since(), self.new.commands().get(self.same_prefix).map(|command| &command.kind)) {
            (None, _) | (_, None) => true,
            (Some(since), Some(CommandKind::Sleep(length))) => since.plus(*length) >= now,
            (Some(since), Some(_)) => since == now,
        }
    }
}

#[cfg(test)]
mod tests {
    use schedlab_api::Time;
    use schedlab_scenario::Files;

    use super::*;

    #[test]
    fn a_long_moment_is_copied_only_once_it_is_over() {
        let script = Script::parse("lab add node a\nkubectl create deployment web --image=x --replicas=4000").unwrap();
        let mut run = Run::new(0, Files::new());
        let (mut checkpoints, mut slices) = (Checkpoints::new(run.clone()), 1);
        while checkpoints.run_to(&mut run, &script, Cursor::end_of(Time::ZERO), &mut Allowance(SPACING)).is_err() {
            assert!(checkpoints.later.is_empty());
            slices += 1;
        }
        assert!(slices > 3);
        assert_eq!(checkpoints.later.iter().map(Run::work).collect::<Vec<_>>(), [run.work()]);
    }

    #[test]
    fn an_endless_run_keeps_its_checkpoints_within_the_budget_and_closest_together_near_the_cursor() {
        let toleration = r#"{"key": "k", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 0}"#;
        let script = Script::parse(&format!(
            "lab add node a --taints=k:NoExecute
             kubectl create deployment web --image=x --replicas=5
             kubectl patch deployment web -p '{{\"spec\": {{\"template\": {{\"spec\": {{\"tolerations\": [{toleration}]}}}}}}}}'"
        ))
        .unwrap();
        let mut run = Run::new(0, Files::new());
        let mut checkpoints = Checkpoints { memory_budget: 1, ..Checkpoints::new(run.clone()) };
        let result =
            checkpoints.run_to(&mut run, &script, Cursor::end_of(Time(i64::MAX)), &mut Allowance(60 * SPACING));
        assert_eq!(result, Err(OutOfBudget));

        let works: Vec<u64> = checkpoints.later.iter().map(Run::work).collect();
        let [first, .., last_but_one, last] = works[..] else { panic!("{works:?}") };
        assert_eq!(works.len(), MIN_CHECKPOINTS);
        assert!(last + SPACING_WHEN_FULL * SPACING >= run.work() && last - last_but_one < first, "{works:?}");
    }
}
