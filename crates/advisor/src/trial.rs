//! Tries a change on a copy of a cluster, and says what it leaves worse than doing nothing would.
//!
//! ```
//! # use schedlab_advisor::trial::Trials;
//! # let cluster = schedlab_cluster::Cluster::new(0);
//! let mut trials = Trials::new(&cluster, 1_000_000);
//! let command = ["kubectl", "run", "web", "--image=app"].map(String::from).to_vec();
//! // There is no node, so the new pod stays Pending.
//! assert_eq!(trials.run(&[command]).unwrap().new_troubles.len(), 1);
//! ```

mod troubles;

use schedlab_api::Time;
use schedlab_cluster::{Budget, Cluster, Pod};
use schedlab_kubectl::{Files, Io, Progress};

pub use troubles::{Trouble, TroubleKind};

/// A copy runs at least this long, which is enough for a failed node's pods to be evicted.
const SHORTEST_SECONDS: i64 = 400;
/// Troubles that have not changed for this long will stay. It outlasts a progress deadline and a forced detach.
const PATIENCE_SECONDS: i64 = 660;
/// A cluster that is still changing after this long is judged as it is then.
const LONGEST_SECONDS: i64 = 86_400;
/// A cluster that is too busy to settle within the budget is still judged, if it has run this long.
const BUSY_SECONDS: i64 = 90;
/// What copying the cluster and reading a command are counted as.
const COMMAND_WORK: u64 = 200;

/// Why a trial has no outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A command failed, and printed this.
    Refused(String),
    /// A command was still waiting when the cluster had long stopped changing.
    Hung,
    /// The budget of work ran out.
    OutOfBudget,
}

/// What came of a change.
pub struct Outcome {
    /// The copy, once it has settled. Look here to see whether the change cured what it was meant to.
    pub cluster: Cluster,
    /// All that is wrong in it.
    pub troubles: Vec<Trouble>,
    /// What is wrong in it, and would be right or less wrong without the change.
    pub new_troubles: Vec<Trouble>,
}

impl Outcome {
    pub(crate) fn compared_with(self, unchanged: &Outcome) -> Outcome {
        Outcome { new_troubles: troubles::worse(&self.troubles, &unchanged.troubles), ..self }
    }
}

/// Trials on one cluster. They share a budget of work, and the copy that is left alone.
pub struct Trials {
    start: Cluster,
    budget: Budget,
    left_alone: Option<Outcome>,
}

impl Trials {
    /// A unit of `work` is about a microsecond. Nothing runs until the first trial.
    pub fn new(cluster: &Cluster, work: u64) -> Trials {
        Trials { start: cluster.clone(), budget: Budget::new(work), left_alone: None }
    }

    /// The work that is left for further trials.
    pub fn budget(&mut self) -> &mut Budget {
        &mut self.budget
    }

    /// What becomes of the cluster if nothing is done. It takes at most half of the work that is left.
    pub fn left_alone(&mut self) -> &Outcome {
        let (start, budget) = (&self.start, &mut self.budget);
        self.left_alone.get_or_insert_with(|| {
            let share = budget.remaining() / 2;
            let own = &mut Budget::new(share);
            let (outcome, _) = Trial::new(start, own).settle();
            budget.spend(share - own.remaining());
            outcome
        })
    }

    /// Tries kubectl commands, one after another. Each is its words, from `kubectl` on.
    pub fn run(&mut self, commands: &[Vec<String>]) -> Result<Outcome, Failure> {
        self.attempt(&|trial| commands.iter().try_for_each(|words| trial.kubectl(words, None)))
    }

    /// Tries any change, such as one that `lab` would make.
    pub fn attempt(&mut self, change: &dyn Fn(&mut Trial) -> Result<(), Failure>) -> Result<Outcome, Failure> {
        self.left_alone();
        let mut trial = Trial::new(&self.start, &mut self.budget);
        change(&mut trial)?;
        let outcome = trial.finish()?;
        Ok(outcome.compared_with(self.left_alone()))
    }
}

/// A copy of the cluster while it is being changed.
pub struct Trial<'a> {
    pub cluster: Cluster,
    budget: &'a mut Budget,
    /// The pods without a controller that were there at the start, less those that a command has removed.
    bare_pods: Vec<Pod>,
}

impl<'a> Trial<'a> {
    pub(crate) fn new(cluster: &Cluster, budget: &'a mut Budget) -> Trial<'a> {
        Trial { cluster: cluster.clone(), budget, bare_pods: troubles::bare_pods(cluster) }
    }

    /// Pays for work that is about to be done outside the cluster.
    pub(crate) fn pay(&mut self, work: u64) -> Result<(), Failure> {
        if self.budget.remaining() < work {
            return Err(Failure::OutOfBudget);
        }
        self.budget.spend(work);
        Ok(())
    }

    /// Lets the copy settle, and fails if the budget ran out too early to judge it.
    pub(crate) fn finish(self) -> Result<Outcome, Failure> {
        let (outcome, has_run_enough) = self.settle();
        if has_run_enough { Ok(outcome) } else { Err(Failure::OutOfBudget) }
    }

    /// Runs a command to its end, as a script would. The words begin with `kubectl`, and `stdin` is for `-f -`.
    pub fn kubectl(&mut self, words: &[String], stdin: Option<&str>) -> Result<(), Failure> {
        let (mut stdout, mut stderr, files) = (String::new(), String::new(), Files::new());
        let mut io = Io { files: &files, stdin, stdout: &mut stdout, stderr: &mut stderr, turns: &mut Vec::new() };
        self.advance(self.cluster.now())?;
        self.pay(stdin.map_or(0, str::len) as u64 / 4)?;
        let (work, limit) = (self.cluster.work(), self.cluster.now().plus_seconds(LONGEST_SECONDS));
        let mut progress =
            self.step(|cluster| schedlab_kubectl::start(words.get(1..).unwrap_or_default(), cluster, &mut io));
        self.budget.spend(COMMAND_WORK + self.cluster.work() - work);
        loop {
            self.advance(self.cluster.now())?;
            progress = match progress {
                Progress::Done(0) => return Ok(()),
                Progress::Done(_) => return Err(Failure::Refused(stderr)),
                Progress::Waiting(waiter) => self.step(|cluster| waiter.poll(cluster, &mut io)),
            };
            if let Progress::Waiting(waiter) = &progress {
                let next = self.cluster.next_due().into_iter().chain(waiter.wake_at()).min();
                self.budget.spend(COMMAND_WORK);
                self.advance(next.filter(|next| *next <= limit).ok_or(Failure::Hung)?)?;
            }
        }
    }

    /// A pod that a command itself deletes or evicts was meant to go.
    fn step(&mut self, step: impl FnOnce(&mut Cluster) -> Progress) -> Progress {
        let was_lost: Vec<bool> = self.bare_pods.iter().map(|pod| troubles::is_lost(&self.cluster, pod)).collect();
        let (progress, mut was_lost) = (step(&mut self.cluster), was_lost.into_iter());
        self.bare_pods.retain(|pod| was_lost.next() == Some(true) || !troubles::is_lost(&self.cluster, pod));
        progress
    }

    fn advance(&mut self, until: Time) -> Result<(), Failure> {
        if self.budget.remaining() == 0 {
            return Err(Failure::OutOfBudget);
        }
        self.cluster.advance(until, self.budget).map_err(|_| Failure::OutOfBudget)
    }

    /// Lets time pass until the troubles are gone or stop changing. Also says whether it ran long enough to be judged.
    pub(crate) fn settle(mut self) -> (Outcome, bool) {
        let (start, mut bare_pods) = (self.cluster.now(), troubles::bare_pods(&self.cluster));
        bare_pods.extend(self.bare_pods.iter().filter(|pod| troubles::is_lost(&self.cluster, pod)).cloned());
        let (mut until, mut last) = (start.plus_seconds(SHORTEST_SECONDS), Vec::new());
        loop {
            let is_cut_short = self.advance(until).is_err();
            let found = troubles::all(&self.cluster, &bare_pods);
            self.budget.spend(self.cluster.pod_count() as u64 / 8);
            let is_still = found.is_empty() || found == last || self.cluster.next_due().is_none();
            if is_cut_short || is_still || until >= start.plus_seconds(LONGEST_SECONDS) {
                let has_run_enough = self.cluster.now() >= start.plus_seconds(BUSY_SECONDS);
                return (Outcome { cluster: self.cluster, troubles: found, new_troubles: Vec::new() }, has_run_enough);
            }
            (until, last) = (until.plus_seconds(PATIENCE_SECONDS), found);
        }
    }
}
