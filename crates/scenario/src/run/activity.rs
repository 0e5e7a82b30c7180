//! What keeps a cluster busy, read from the history of its pods.

use std::rc::Rc;

use schedlab_api::Kind;
use schedlab_api::compact::BTreeMap;
use schedlab_cluster::{Cause, Cluster, PodChange, PodState, Workload};

/// A workload repeats itself once it has lost this many generations of pods, and this many times the pods that it has.
const ROUNDS: u64 = 3;

/// How many workloads a description names.
const MAX_NAMED: usize = 3;

/// The pods' changes since it began to watch, by workload.
pub(super) struct Activity {
    /// How many entries of the history have been read.
    read: u64,
    /// The work that the run had done when it began to watch, and at the latest look.
    work: (u64, u64),
    newest_pod: u64,
    positions: BTreeMap<String, usize>,
    workloads: Vec<Churn>,
}

/// What has happened to one workload's pods.
struct Churn {
    namespace: Rc<str>,
    workload: Rc<Workload>,
    changes: u64,
    /// The run's work by its latest change.
    latest: u64,
    /// The pods that were deleted or failed.
    lost: u64,
    /// How often it lost a pod that was made after the loss that counted before.
    generations: u64,
    /// The newest pod in the cluster at that loss.
    boundary: u64,
    /// What befell the last pod that it lost, unless somebody asked for that.
    mishap: Option<Mishap>,
}

enum Mishap {
    Taint(String),
    Preempted,
    EvictedByKubelet,
    Failed,
}

/// What most of the pods' changes are due to.
pub(super) struct Busy {
    /// Whether it is likely to go on for as long as time passes. So is work that changes no pod.
    pub is_endless: bool,
    /// The sentence that names the workload, if it is a loop.
    pub looping: Option<String>,
    /// The busiest workloads, as a list in words. Empty if no pod changes.
    pub workloads: String,
}

impl Activity {
    pub fn new(cluster: &Cluster, work: u64) -> Activity {
        let read = cluster.history().total();
        Activity { read, work: (work, work), newest_pod: 0, positions: BTreeMap::new(), workloads: Vec::new() }
    }

    /// Reads what has happened since the last call.
    pub fn follow(&mut self, cluster: &Cluster, work: u64) {
        let history = cluster.history();
        let unread: Vec<&PodChange> = history.iter().rev().take((history.total() - self.read) as usize).collect();
        (self.read, self.work.1) = (history.total(), work);
        unread.into_iter().rev().for_each(|change| self.note(change));
    }

    fn note(&mut self, change: &PodChange) {
        self.newest_pod = self.newest_pod.max(change.uid);
        let position = *self.positions.entry(key(&change.namespace, &change.workload)).or_insert(self.workloads.len());
        if position == self.workloads.len() {
            let (namespace, workload) = (change.namespace.clone(), change.workload.clone());
            let (changes, latest, lost, generations, boundary, mishap) = Default::default();
            self.workloads.push(Churn { namespace, workload, changes, latest, lost, generations, boundary, mishap });
        }
        let churn = &mut self.workloads[position];
        (churn.changes, churn.latest) = (churn.changes + 1, self.work.1);
        churn.mishap = match &change.cause {
            Some(Cause::Taint(eviction)) => Some(Mishap::Taint(eviction.taint.to_string())),
            Some(Cause::Preemption { .. }) => Some(Mishap::Preempted),
            // These pods had ended before.
            Some(Cause::Failed | Cause::TooManyFinished) => return,
            Some(_) => None,
            None if change.evicted_for.is_some() => Some(Mishap::EvictedByKubelet),
            None if change.state == Some(PodState::Failed) => Some(Mishap::Failed),
            None => return,
        };
        churn.lost += 1;
        if change.uid > churn.boundary {
            (churn.generations, churn.boundary) = (churn.generations + 1, self.newest_pod);
        }
    }

    /// Judges the workloads that are still changing.
    pub fn busy(&self, cluster: &Cluster) -> Busy {
        let mut pods = vec![0; self.workloads.len()];
        for pod in cluster.pods().filter(|pod| pod.is_active()) {
            if let Some(&position) = self.positions.get(&key(pod.namespace(), pod.workload())) {
                pods[position] += 1;
            }
        }
        let (mut current, mut loops, mut repeated_changes) = (Vec::new(), Vec::new(), 0);
        let lately = self.work.1 - (self.work.1 - self.work.0) / 4;
        for (churn, pods) in self.workloads.iter().zip(pods).filter(|(churn, _)| churn.latest >= lately) {
            let is_scheduled = churn.workload.kind == Kind::CRON_JOB.name;
            let repeats = churn.generations >= ROUNDS && churn.lost >= ROUNDS * pods;
            repeated_changes += if is_scheduled || repeats { churn.changes } else { 0 };
            loops.extend((repeats && !is_scheduled && churn.mishap.is_some()).then_some(churn));
            current.push(churn);
        }
        let all_changes: u64 = current.iter().map(|churn| churn.changes).sum();
        let is_most = |changes: u64| 2 * changes >= all_changes;
        let is_loop = is_most(loops.iter().map(|churn| churn.changes).sum());
        Busy {
            is_endless: is_most(repeated_changes),
            looping: take_busiest(&mut loops).filter(|_| is_loop).map(|churn| churn.describe_loop(loops.len())),
            workloads: list(current),
        }
    }
}

impl Churn {
    fn title(&self) -> String {
        let namespace = if &*self.namespace == "default" { String::new() } else { format!(" -n {}", self.namespace) };
        format!("`{}/{}{namespace}`", self.workload.kind.to_ascii_lowercase(), self.workload.name)
    }

    fn describe_loop(&self, others: usize) -> String {
        let (what, verb) = match &self.mishap {
            Some(Mishap::Taint(taint)) => (&*format!("are evicted by the taint `{taint}`"), "are"),
            Some(Mishap::Preempted) => ("are preempted", "are"),
            Some(Mishap::EvictedByKubelet) => ("are evicted by the kubelet", "are"),
            Some(Mishap::Failed) | None => ("fail", "do"),
        };
        let company = match others {
            0 => String::new(),
            1 => ", and so is 1 more workload".to_owned(),
            _ => format!(", and so are {others} more workloads"),
        };
        format!("{} is in a loop{company}: its pods {what}, and so {verb} the pods that replace them", self.title())
    }
}

fn key(namespace: &str, workload: &Workload) -> String {
    [namespace, &workload.kind, &workload.name].join("/")
}

/// Of equals, it takes the first.
fn take_busiest<'a>(workloads: &mut Vec<&'a Churn>) -> Option<&'a Churn> {
    let position = (0..workloads.len()).rev().max_by_key(|&position| workloads[position].changes)?;
    Some(workloads.remove(position))
}

fn list(mut workloads: Vec<&Churn>) -> String {
    let named: Vec<String> = (0..MAX_NAMED).filter_map(|_| take_busiest(&mut workloads).map(Churn::title)).collect();
    if workloads.is_empty() { named.join(", ") } else { format!("{} and {} more", named.join(", "), workloads.len()) }
}
