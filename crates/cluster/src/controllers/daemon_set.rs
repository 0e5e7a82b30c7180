//! The DaemonSet controller: one pod for each node that suits it, pinned there by node affinity.

use std::collections::BTreeSet;
use std::rc::Rc;

use schedlab_api::object::scaled;
use schedlab_api::{ApiError, Effect, Object, Time, Value, json};
use schedlab_scheduler::PodSpec;
use schedlab_scheduler::plugins::{node_affinity, taint_toleration};

use super::ledger::{Ledger, Marks};
use super::ownership::Maker;
use super::revisions::{HASH_LABEL, hash_of, is_from};
use crate::objects::Stored;
use crate::pod::Cause;
use crate::server::{TEMPLATE_GENERATION, append};
use crate::{Cluster, Pod};

/// The node problems that every daemon tolerates, by the end of their key.
const TOLERATED: [(&str, &str); 6] = [
    ("not-ready", "NoExecute"),
    ("unreachable", "NoExecute"),
    ("disk-pressure", "NoSchedule"),
    ("memory-pressure", "NoSchedule"),
    ("pid-pressure", "NoSchedule"),
    ("unschedulable", "NoSchedule"),
];

/// Adds the automatic tolerations. Each replaces a toleration that differs from it only in its seconds.
pub(crate) fn add_daemon_tolerations(spec: &mut Value) {
    let on_host_network = spec["hostNetwork"].flag().then_some(("network-unavailable", "NoSchedule"));
    for (problem, effect) in TOLERATED.into_iter().chain(on_host_network) {
        let toleration =
            json!({"key": format!("node.kubernetes.io/{problem}"), "operator": "Exists", "effect": effect});
        let is_same = |own: &Value| ["key", "operator", "effect"].iter().all(|field| own[field] == toleration[field]);
        match spec["tolerations"].items().iter().position(is_same) {
            Some(position) => spec["tolerations"][position] = toleration,
            None => append(&mut spec["tolerations"], toleration),
        }
    }
}

/// The node that a daemon is on or meant for. Empty if it has none.
pub(super) fn place(pod: &Pod) -> Rc<str> {
    let meant = || node_affinity::named_nodes(pod.spec()).and_then(|names| names.first().copied()).unwrap_or_default();
    pod.binding.as_ref().map_or_else(|| meant().into(), |binding| binding.node.clone())
}

/// What can be true of a node.
#[derive(Clone, Copy)]
enum Mark {
    // What the status counts.
    Wanted,
    Scheduled,
    Misscheduled,
    Updated,
    Ready,
    Available,
    /// It should have a pod, and has none.
    Vacant,
    /// It is gone, and a pod still waits to be scheduled there.
    Lost,
    /// It has a pod that should go, unless that is surging.
    Overstaffed,
    /// It counts against `maxUnavailable`.
    Uncovered,
    /// Its old pod is not available, or has a successor already.
    InFlux,
    /// It has only an old pod, which is available and so has to wait for its turn.
    Outdated,
    OutdatedAndWanted,
}

pub(super) type Findings = Marks<Rc<str>, { Mark::OutdatedAndWanted as usize + 1 }>;
type Book = Ledger<Rc<str>, Findings>;

fn marked(ledger: &Book, mark: Mark) -> &BTreeSet<Rc<str>> {
    &ledger.findings.0[mark as usize]
}

/// One node, and the set's pods for it.
struct Post<'a> {
    node: Rc<str>,
    /// A new pod could be scheduled there.
    is_wanted: bool,
    /// A pod that is there already may stay: only a NoSchedule taint is against it.
    may_stay: bool,
    pods: Vec<&'a Rc<Pod>>,
    /// If the node is gone, its unscheduled pods. Those that it had are left to the garbage collector.
    homeless: Vec<&'a Rc<Pod>>,
}

impl<'a> Post<'a> {
    fn live(&self) -> impl Iterator<Item = &'a Rc<Pod>> {
        self.pods.iter().copied().filter(|pod| pod.is_active())
    }
}

/// What one sync decides.
#[derive(Default)]
struct Moves {
    create: Vec<Rc<str>>,
    delete: Vec<(Rc<Pod>, Cause)>,
}

/// A DaemonSet during one sync.
struct Daemons<'a> {
    cluster: &'a Cluster,
    /// The template's, with the automatic tolerations.
    spec: PodSpec,
    revision: &'a Stored,
    min_ready_seconds: i64,
}

impl<'a> Daemons<'a> {
    fn post(&self, ledger: &Book, name: &Rc<str>) -> Post<'a> {
        let mut pods = ledger.pods_at(name, &self.cluster.pods);
        let Some(node) = self.cluster.node(name).map(|node| node.spec()) else {
            pods.retain(|pod| pod.binding.is_none() && !pod.is_terminating());
            return Post { node: name.clone(), is_wanted: false, may_stay: false, pods: Vec::new(), homeless: pods };
        };
        let is_named = self.spec.json["nodeName"].as_str().is_none_or(|only| *only == **name);
        let is_selected = is_named && node_affinity::matches(&self.spec, node);
        let blocking = || taint_toleration::blocking(&self.spec, node);
        Post {
            node: name.clone(),
            is_wanted: is_selected && blocking().next().is_none(),
            may_stay: is_selected && blocking().all(|taint| taint.effect != Effect::NoExecute),
            pods,
            homeless: Vec::new(),
        }
    }

    fn is_available(&self, pod: &Pod) -> bool {
        pod.available_at(self.min_ready_seconds).is_some_and(|at| at <= self.cluster.now)
    }

    /// The node's live pod of the current template, and its live pod of an older one.
    fn pair(&self, post: &Post<'a>) -> (Option<&'a Rc<Pod>>, Option<&'a Rc<Pod>>) {
        (post.live().find(|pod| is_from(pod, self.revision)), post.live().find(|pod| !is_from(pod, self.revision)))
    }

    fn judge(&self, ledger: &mut Book, name: &Rc<str>) -> Option<Time> {
        let post = self.post(ledger, name);
        let (oldest, (new, old)) = (post.live().next().filter(|_| post.is_wanted), self.pair(&post));
        let is_covered = post.live().any(|pod| self.is_available(pod));
        let is_outdated = new.is_none() && old.is_some_and(|old| self.is_available(old));
        for (mark, is_so) in [
            (Mark::Wanted, post.is_wanted),
            (Mark::Scheduled, oldest.is_some()),
            (Mark::Misscheduled, !post.is_wanted && post.live().next().is_some()),
            (Mark::Updated, oldest.is_some_and(|pod| is_from(pod, self.revision))),
            (Mark::Ready, oldest.is_some_and(|pod| pod.ready)),
            (Mark::Available, oldest.is_some_and(|pod| self.is_available(pod))),
            // A pod that is still terminating holds its place.
            (Mark::Vacant, post.is_wanted && post.pods.is_empty()),
            (Mark::Lost, !post.homeless.is_empty()),
            (Mark::Overstaffed, !self.excess(&post, false).is_empty()),
            (Mark::Uncovered, (post.is_wanted || !post.pods.is_empty()) && !is_covered),
            (Mark::InFlux, old.is_some() && !is_outdated),
            (Mark::Outdated, is_outdated),
            (Mark::OutdatedAndWanted, is_outdated && post.is_wanted),
        ] {
            ledger.findings.set(mark as usize, name, is_so);
        }
        post.live().filter_map(|pod| pod.available_at(self.min_ready_seconds)).filter(|at| *at > self.cluster.now).min()
    }

    /// The pods to delete so that a node has one or none, or in a surge one old and one new.
    fn excess(&self, post: &Post, surges: bool) -> Vec<(Rc<Pod>, Cause)> {
        let (mut has_new, mut has_old, mut excess) = (false, false, Vec::new());
        for &pod in post.pods.iter().filter(|pod| !pod.is_terminating()) {
            let seen = if surges && !is_from(pod, self.revision) { &mut has_old } else { &mut has_new };
            if !post.may_stay {
                excess.push((pod.clone(), Cause::Misplaced));
            } else if pod.is_finished() {
                excess.push((pod.clone(), Cause::Failed));
            } else if std::mem::replace(seen, true) {
                excess.push((pod.clone(), Cause::Surplus));
            }
        }
        excess
    }

    fn posts(&self, ledger: &Book, mark: Mark) -> impl Iterator<Item = Post<'a>> {
        marked(ledger, mark).iter().map(move |name| self.post(ledger, name))
    }

    /// Staffs the nodes, and once that is done, goes on with a rolling update.
    fn plan(&self, ledger: &Book, strategy: &Value) -> Moves {
        let count = |mark| marked(ledger, mark).len() as i64;
        let limit = |field: &str| scaled(&strategy["rollingUpdate"][field], count(Mark::Wanted), true);
        let rolls = strategy["type"] == "RollingUpdate";
        let max_surge = if rolls { limit("maxSurge") } else { 0 };
        let homeless = self.posts(ledger, Mark::Lost).flat_map(|post| post.homeless);
        let excess = self.posts(ledger, Mark::Overstaffed).flat_map(|post| self.excess(&post, max_surge > 0));
        let moves = Moves {
            create: marked(ledger, Mark::Vacant).iter().cloned().collect(),
            delete: homeless.map(|pod| (pod.clone(), Cause::Misplaced)).chain(excess).collect(),
        };
        match max_surge {
            _ if !rolls || !moves.create.is_empty() || !moves.delete.is_empty() => moves,
            0 => self.replace(ledger, limit("maxUnavailable").max(1) - count(Mark::Uncovered)),
            _ => self.surge(ledger, max_surge),
        }
    }

    /// The nodes in flux, and the next `spare` of those that wait for their turn, by name.
    fn turn(&self, ledger: &Book, waiting: Mark, spare: i64) -> Vec<Post<'a>> {
        let next = marked(ledger, waiting).iter().take(spare.max(0) as usize);
        let names: BTreeSet<_> = marked(ledger, Mark::InFlux).iter().chain(next).cloned().collect();
        names.iter().map(|name| self.post(ledger, name)).collect()
    }

    /// Deletes old pods while few enough nodes lack an available one. Those that are not available go regardless.
    fn replace(&self, ledger: &Book, spare: i64) -> Moves {
        let old = self.turn(ledger, Mark::Outdated, spare).into_iter().filter_map(|post| self.pair(&post).1);
        Moves { create: Vec::new(), delete: old.map(|pod| (pod.clone(), Cause::Outdated)).collect() }
    }

    /// Starts new pods beside old ones on a few nodes at a time, and deletes each old one once its successor is up.
    fn surge(&self, ledger: &Book, max_surge: i64) -> Moves {
        let is_surging = |post: &Post<'a>| matches!(self.pair(post), (Some(new), Some(_)) if !self.is_available(new));
        let spare = max_surge - self.posts(ledger, Mark::InFlux).filter(is_surging).count() as i64;
        let mut moves = Moves::default();
        for post in self.turn(ledger, Mark::OutdatedAndWanted, spare).iter().filter(|post| post.is_wanted) {
            match self.pair(post) {
                (None, Some(_)) => moves.create.push(post.node.clone()),
                (Some(new), Some(old)) if self.is_available(new) || !old.ready => {
                    moves.delete.push((old.clone(), Cause::Outdated))
                }
                _ => {}
            }
        }
        moves
    }
}

fn status(set: &Stored, ledger: &Book) -> Value {
    let count = |mark| marked(ledger, mark).len();
    json!({
        "observedGeneration": set.generation, "desiredNumberScheduled": count(Mark::Wanted),
        "currentNumberScheduled": count(Mark::Scheduled), "numberMisscheduled": count(Mark::Misscheduled),
        "updatedNumberScheduled": count(Mark::Updated), "numberReady": count(Mark::Ready),
        "numberAvailable": count(Mark::Available), "numberUnavailable": count(Mark::Wanted) - count(Mark::Available),
    })
}

impl Cluster {
    pub(super) fn sync_daemon_set(&mut self, set: &Rc<Stored>) -> Option<Time> {
        if set.deletion.is_some() {
            return None;
        }
        let revision = self.current_revision(set, None);
        self.claim_pods(set);
        let (next_available, labels) = {
            let pods = self.pods.tally(set.uid);
            (pods.availability(|pods| pods.all, set.min_ready_seconds(), self.now).next, pods.revisions())
        };
        let (moves, status) = self.survey(set, &revision);
        for (pod, cause) in moves.delete {
            self.dismiss(set, &pod, cause);
        }
        let outcome = self.create_daemons(set, &revision, &moves.create);
        self.report_failed_create(set, &outcome);
        self.set_status(
            set,
            status,
            &["desiredNumberScheduled", "currentNumberScheduled", "numberMisscheduled", "numberReady"],
        );
        self.prune_revisions(set, &[&revision], &labels);
        next_available
    }

    /// What to do now, and the status before it is done.
    fn survey(&mut self, set: &Stored, revision: &Stored) -> (Moves, Value) {
        let min_ready_seconds = set.min_ready_seconds();
        let basis = [revision.uid, set.template_hash, min_ready_seconds as u64];
        let mut ledger = Ledger::open(&mut self.ledgers.daemon_sets, set.uid, basis, &|ledger| {
            self.nodes.values().for_each(|node| ledger.touch(node.spec().name.clone()));
            self.pods.owned_by(set.uid).for_each(|pod| ledger.file(place(pod), pod.uid, true));
        });
        let mut spec = set.template()["spec"].clone();
        add_daemon_tolerations(&mut spec);
        let daemons = Daemons { cluster: self, spec: PodSpec::new(spec), revision, min_ready_seconds };
        let work = ledger.review(self.now, &mut |ledger, name| daemons.judge(ledger, name));
        let findings = (daemons.plan(&ledger, &set.spec()["updateStrategy"]), status(set, &ledger));
        self.work +=
            15 + work + (marked(&ledger, Mark::InFlux).len() + marked(&ledger, Mark::Vacant).len() / 64) as u64;
        self.ledgers.daemon_sets.insert(set.uid, Rc::new(ledger));
        findings
    }

    fn create_daemons(&mut self, set: &Rc<Stored>, revision: &Stored, nodes: &[Rc<str>]) -> Result<(), ApiError> {
        let maker = Maker::new(set);
        nodes.iter().try_for_each(|node| {
            let template = self.admit_template(set, set.template(), &|pod| {
                pod["metadata"]["labels"][HASH_LABEL] = hash_of(revision).into();
                pod["metadata"]["labels"]["pod-template-generation"] = set.body.annotation(TEMPLATE_GENERATION).unwrap_or("1").into();
                add_daemon_tolerations(&mut pod["spec"]);
                let terms = json!([{"matchFields": [{"key": "metadata.name", "operator": "In", "values": [**node]}]}]);
                pod["spec"]["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]["nodeSelectorTerms"] = terms;
            })?;
            maker.make(self, template, None)
        })
    }
}
