//! Counts each workload's serving pods over time. It reads the cluster's history, so it costs only what changes.

use std::rc::Rc;

use schedlab_api::Time;
use schedlab_api::compact::BTreeMap;
use schedlab_cluster::{Cause, Cluster, Pod, PodChange, PodState, Workload};
use schedlab_explanation::answer::Subject;

/// A workload that has replaced each of its pods this often, within one command, is in a loop.
const ROUNDS: u32 = 3;

/// A workload and its namespace.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key {
    pub namespace: Rc<str>,
    pub workload: Rc<Workload>,
}

impl Key {
    pub fn of(pod: &Pod) -> Key {
        Key { namespace: pod.shape().namespace.clone(), workload: Rc::new(pod.workload().clone()) }
    }

    pub fn subject(&self) -> Subject {
        Subject::new(&self.workload.kind, &self.namespace, &self.workload.name)
    }

    pub fn is(&self, kind: &str) -> bool {
        self.workload.kind == kind
    }

    /// Whether its pods come and go by design.
    pub fn is_batch(&self) -> bool {
        self.is("Job") || self.is("CronJob")
    }
}

pub(crate) fn is_static(pod: &Pod) -> bool {
    pod.workload().kind == "Node" || pod.annotation("kubernetes.io/config.mirror").is_some()
}

/// One workload's pods at the start.
#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    pub pods: u32,
    pub serving: u32,
    /// A taint is about to evict one of them.
    pub has_countdown: bool,
}

/// Which pods serve at one moment: those that are ready, on a node that is alive.
#[derive(Default)]
pub(crate) struct Census {
    pub workloads: BTreeMap<Key, Count>,
    /// Uids, in order.
    serving: Vec<u64>,
    /// The longest that any pod is declared to take to start or to stop.
    pub slowest_seconds: i64,
}

impl Census {
    pub fn of(cluster: &Cluster) -> Census {
        let mut census = Census::default();
        let pods: Vec<&Pod> = cluster.pods().filter(|pod| !pod.is_finished()).collect();
        let are_siblings = |one: &&Pod, other: &&Pod| std::ptr::eq(one.workload(), other.workload());
        for siblings in pods.chunk_by(are_siblings).filter(|siblings| !is_static(siblings[0])) {
            for annotation in ["schedlab/startup-seconds", "schedlab/shutdown-seconds"] {
                let seconds = siblings[0].annotation(annotation).and_then(|text| text.parse().ok());
                census.slowest_seconds = census.slowest_seconds.max(seconds.unwrap_or(0));
            }
            let count = census.workloads.entry(Key::of(siblings[0])).or_default();
            for pod in siblings {
                count.pods += 1;
                if pod.state() == PodState::Ready && cluster.node_of(pod).is_some_and(|node| node.is_connected()) {
                    count.serving += 1;
                    count.has_countdown |= cluster.eviction(pod).is_some();
                    census.serving.push(pod.uid());
                }
            }
        }
        census
    }

    /// The work of taking it, in the units of a budget.
    pub fn work(&self) -> u64 {
        (self.workloads.len() + self.serving.len() / 8) as u64
    }
}

/// How a serving pod was lost.
#[derive(Clone)]
pub(crate) struct Loss {
    pub node: Rc<str>,
    /// `None` if its node died, or it failed.
    pub cause: Option<Cause>,
    pub has_node_died: bool,
}

/// The worst that a workload has been.
#[derive(Clone)]
pub(crate) struct Low {
    pub serving: u32,
    pub wanted: u32,
    pub at: Time,
    /// The loss that brought it there.
    pub loss: Option<Loss>,
}

/// What has become of one workload.
#[derive(Clone, Default)]
pub(crate) struct Course {
    pub wanted: u32,
    pub serving: u32,
    /// Since when those two have held. A state that lasts no time does not count.
    pub since: Time,
    pub low: Option<Low>,
    /// Milliseconds with no serving pod.
    pub down: i64,
    /// The end of the last time in which it was short.
    pub recovered: Time,
    /// The `tolerationSeconds` that a pod on a dead node sat out.
    pub tolerated: Option<i64>,
    /// When Kubernetes first showed a change in one of its pods.
    pub noticed: Option<Time>,
    pub first_ready: Option<Time>,
    pub last_progress: Time,
    /// The most pods that it has had at once.
    size: u32,
    /// How many of its pods have ended since the latest command started.
    turnover: u32,
    last_loss: Option<Loss>,
}

impl Course {
    pub fn is_short(&self) -> bool {
        self.serving < self.wanted
    }

    pub fn is_looping(&self) -> bool {
        self.turnover > ROUNDS * (self.size + 1)
    }

    /// Books the time up to `now`.
    pub fn pass(&mut self, now: Time) {
        if now > self.since && self.is_short() {
            self.note_low();
            self.down += if self.serving == 0 { now.0 - self.since.0 } else { 0 };
            self.recovered = now;
        }
        self.since = now;
    }

    pub fn note_low(&mut self) {
        if self.is_short() && self.low.as_ref().is_none_or(|low| self.serving < low.serving) {
            let Course { serving, wanted, since, .. } = *self;
            self.low = Some(Low { serving, wanted, at: since, loss: self.last_loss.clone() });
        }
    }

    fn lose(&mut self, loss: Option<Loss>) {
        self.serving = self.serving.saturating_sub(1);
        match loss {
            Some(loss) => self.last_loss = Some(loss),
            None => self.wanted = self.wanted.saturating_sub(1),
        }
    }
}

pub(crate) struct Watch {
    census: Rc<Census>,
    /// Only the workloads that something has happened to.
    pub courses: BTreeMap<Key, Course>,
    /// Whether each pod serves, where that may differ from the census.
    serving: BTreeMap<u64, bool>,
    /// The new pods that do not run yet, and since when.
    pub waiting: BTreeMap<u64, (Key, Time)>,
    /// The workloads whose turnover is not zero.
    turning: Vec<Key>,
    /// How much of the history has been read.
    read: u64,
    last_progress: Time,
}

impl Watch {
    pub fn new(cluster: &Cluster, census: Rc<Census>) -> Watch {
        let (read, last_progress) = (cluster.history().total(), cluster.now());
        let (courses, serving, waiting, turning) = Default::default();
        Watch { census, courses, serving, waiting, turning, read, last_progress }
    }

    pub fn census(&self) -> &Census {
        &self.census
    }

    /// When a pod last changed, of a workload that is not in a loop.
    pub fn last_progress(&self) -> Time {
        self.last_progress
    }

    pub fn forget_loops(&mut self) {
        for key in self.turning.drain(..) {
            self.courses.entry(key).and_modify(|course| course.turnover = 0);
        }
    }

    /// Counts a node's pods as down, although Kubernetes does not know yet.
    pub fn lose_node(&mut self, cluster: &Cluster, node: &str) {
        for pod in cluster.pods_on(node) {
            if self.set_serving(pod.uid(), false) {
                let key = Key::of(pod);
                let loss = Loss { node: node.into(), cause: None, has_node_died: true };
                let loss = Some(loss).filter(|_| !key.is("DaemonSet"));
                self.course(key, cluster.now()).lose(loss);
            }
        }
    }

    /// Catches up with the cluster.
    pub fn read(&mut self, cluster: &Cluster) {
        let history = cluster.history();
        let unread = history.total() - std::mem::replace(&mut self.read, history.total());
        let changes: Vec<&PodChange> = history.iter().rev().take(unread as usize).collect();
        for change in changes.into_iter().rev().filter(|change| change.workload.kind != "Node") {
            self.follow(change, cluster);
        }
    }

    /// A workload's course, with its time booked up to `now`.
    pub fn course(&mut self, key: Key, now: Time) -> &mut Course {
        let course = self.courses.entry(key).or_insert_with_key(|key| {
            let Count { pods, serving, .. } = self.census.workloads.get(key).copied().unwrap_or_default();
            Course { wanted: serving, serving, size: pods, since: now, ..Course::default() }
        });
        course.pass(now);
        course
    }

    /// Returns whether it served before.
    fn set_serving(&mut self, uid: u64, serves: bool) -> bool {
        self.serving.insert(uid, serves).unwrap_or_else(|| self.census.serving.binary_search(&uid).is_ok())
    }

    fn follow(&mut self, change: &PodChange, cluster: &Cluster) {
        let key = Key { namespace: change.namespace.clone(), workload: change.workload.clone() };
        let is_alive = |node: &Rc<str>| cluster.node(node).is_some_and(|node| node.is_connected());
        let serves = change.state == Some(PodState::Ready) && change.node.as_ref().is_some_and(is_alive);
        let served = self.set_serving(change.uid, serves);
        match change.state {
            Some(PodState::Pending | PodState::Starting) => {
                self.waiting.entry(change.uid).or_insert_with(|| (key.clone(), change.at));
            }
            _ => _ = self.waiting.remove(&change.uid),
        }
        let course = self.course(key.clone(), change.at);
        let was_short = course.is_short();
        course.noticed.get_or_insert(change.at);
        if serves && !served {
            course.serving += 1;
            course.first_ready.get_or_insert(change.at);
            course.size = course.size.max(course.serving);
            course.wanted = if key.is_batch() { course.wanted.max(course.serving) } else { course.wanted };
        } else if served && !serves {
            let has_done_its_work = change.state == Some(PodState::Succeeded)
                || change.cause == Some(Cause::JobStopped)
                || (change.state == Some(PodState::Failed) && change.evicted_for.is_none() && key.is_batch());
            let node = change.node.clone().unwrap_or_default();
            course.lose((!has_done_its_work).then(|| Loss { node, cause: change.cause.clone(), has_node_died: false }));
        }
        if let Some(Cause::Taint(eviction)) = &change.cause {
            course.tolerated = course.tolerated.max(Some(eviction.toleration.map_or(0, |(_, seconds)| seconds)));
        }
        let has_ended = matches!(change.state, None | Some(PodState::Succeeded | PodState::Failed));
        // A Job that goes through its completions is no nearer to rest, unless it is making up for a loss.
        let is_routine = key.is_batch() && !was_short && !course.is_short();
        course.turnover += u32::from(has_ended);
        let (is_first_end, is_progress) = (has_ended && course.turnover == 1, !course.is_looping() && !is_routine);
        if is_progress {
            course.last_progress = change.at;
            self.last_progress = change.at;
        }
        self.turning.extend(is_first_end.then_some(key));
    }
}
