//! The DaemonSet controller: one pod for each node that suits it, pinned there by node affinity.

use std::rc::Rc;

use schedlab_api::object::scaled;
use schedlab_api::{ApiError, Effect, Object, Time, Value, json};
use schedlab_scheduler::plugins::{node_affinity, taint_toleration};
use schedlab_scheduler::{PodSpec, Slot};

use super::ownership::{Maker, Readiness};
use super::revisions::{HASH_LABEL, hash_of, is_from};
use crate::objects::Stored;
use crate::pod::Cause;
use crate::server::{TEMPLATE_GENERATION, append};
use crate::{Cluster, Node, Pod};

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

/// The node that a daemon is on or meant for.
fn target(pod: &Pod) -> Option<&str> {
    pod.node().or_else(|| node_affinity::named_nodes(pod.spec())?.first().copied())
}

/// One node, and the set's pods for it.
struct Post {
    node: Rc<str>,
    /// A new pod could be scheduled there.
    is_wanted: bool,
    /// A pod that is there already may stay: only a NoSchedule taint is against it.
    may_stay: bool,
    pods: Vec<Rc<Pod>>,
}

impl Post {
    /// `only_node` is the template's `nodeName`.
    fn new(node: &Node, spec: &PodSpec, only_node: Option<&str>, pods: Vec<Rc<Pod>>) -> Self {
        let is_named = only_node.is_none_or(|name| name == node.name());
        let is_selected = is_named && node_affinity::matches(spec, node.spec());
        let blocking = || taint_toleration::blocking(spec, node.spec());
        Self {
            node: node.spec().name.clone(),
            is_wanted: is_selected && blocking().next().is_none(),
            may_stay: is_selected && blocking().all(|taint| taint.effect != Effect::NoExecute),
            pods,
        }
    }

    fn live(&self) -> impl Iterator<Item = &Rc<Pod>> {
        self.pods.iter().filter(|pod| pod.is_active())
    }
}

/// What one sync decides.
#[derive(Default)]
struct Moves {
    create: Vec<Rc<str>>,
    delete: Vec<(Rc<Pod>, Cause)>,
}

/// The facts that a rolling update turns on.
struct Update<'a> {
    revision: &'a Stored,
    min_ready_seconds: i64,
    now: Time,
}

impl Update<'_> {
    fn is_available(&self, pod: &Pod) -> bool {
        pod.available_at(self.min_ready_seconds).is_some_and(|at| at <= self.now)
    }

    /// The node's live pod of the current template, and its live pod of an older one.
    fn pair<'a>(&self, post: &'a Post) -> (Option<&'a Rc<Pod>>, Option<&'a Rc<Pod>>) {
        (post.live().find(|pod| is_from(pod, self.revision)), post.live().find(|pod| !is_from(pod, self.revision)))
    }

    /// Deletes old pods while few enough nodes lack an available one. Those that are not available go regardless.
    fn replace(&self, posts: &[Post], max_unavailable: i64, moves: &mut Moves) {
        let is_covered = |post: &&Post| post.live().any(|pod| self.is_available(pod));
        let counted = posts.iter().filter(|post| post.is_wanted || !post.pods.is_empty());
        let mut spare = max_unavailable - counted.filter(|post| !is_covered(post)).count() as i64;
        for old in posts.iter().filter_map(|post| self.pair(post).1) {
            let is_available = self.is_available(old);
            if !is_available || spare > 0 {
                spare -= i64::from(is_available);
                moves.delete.push((old.clone(), Cause::Outdated));
            }
        }
    }

    /// Starts new pods beside old ones on a few nodes at a time, and deletes each old one once its successor is up.
    fn surge(&self, posts: &[Post], max_surge: i64, moves: &mut Moves) {
        let is_surging = |post: &&Post| matches!(self.pair(post), (Some(new), Some(_)) if !self.is_available(new));
        let mut spare = max_surge - posts.iter().filter(is_surging).count() as i64;
        for post in posts.iter().filter(|post| post.is_wanted) {
            match self.pair(post) {
                (None, Some(old)) if !self.is_available(old) || spare > 0 => {
                    spare -= i64::from(self.is_available(old));
                    moves.create.push(post.node.clone());
                }
                (Some(new), Some(old)) if self.is_available(new) || !old.ready => {
                    moves.delete.push((old.clone(), Cause::Outdated))
                }
                _ => {}
            }
        }
    }
}

impl Cluster {
    pub(super) fn sync_daemon_set(&mut self, set: &Rc<Stored>) -> Option<Time> {
        if set.deletion.is_some() {
            return None;
        }
        let (revision, pods) = (self.current_revision(set, None), self.claim_pods(set, &|_| true));
        let (posts, homeless) = self.posts(set, &pods);
        let wanted = || posts.iter().filter(|post| post.is_wanted);
        let strategy = &set.spec()["updateStrategy"];
        let limit = |field: &str| scaled(&strategy["rollingUpdate"][field], wanted().count() as i64, true);
        let max_surge = if strategy["type"] == "RollingUpdate" { limit("maxSurge") } else { 0 };
        let mut moves =
            Moves { create: Vec::new(), delete: homeless.into_iter().map(|pod| (pod, Cause::Misplaced)).collect() };
        for post in &posts {
            staff(post, &revision, max_surge > 0, &mut moves);
        }
        if moves.create.is_empty() && moves.delete.is_empty() && strategy["type"] == "RollingUpdate" {
            let update =
                Update { revision: &revision, min_ready_seconds: set.spec()["minReadySeconds"].int(), now: self.now };
            match max_surge {
                0 => update.replace(&posts, limit("maxUnavailable").max(1), &mut moves),
                _ => update.surge(&posts, max_surge, &mut moves),
            }
        }
        for (pod, cause) in moves.delete {
            self.dismiss(set, &pod, cause);
        }
        let outcome = self.create_daemons(set, &revision, &moves.create);
        self.report_failed_create(set, &outcome);
        let oldest = || wanted().filter_map(|post| post.live().next());
        let (readiness, desired) = (Readiness::of(oldest(), set, self.now), wanted().count() as i64);
        let status = json!({
            "observedGeneration": set.generation, "desiredNumberScheduled": desired, "currentNumberScheduled": oldest().count(),
            "numberMisscheduled": posts.iter().filter(|post| !post.is_wanted && post.live().next().is_some()).count(),
            "updatedNumberScheduled": oldest().filter(|pod| is_from(pod, &revision)).count(), "numberReady": readiness.ready,
            "numberAvailable": readiness.available, "numberUnavailable": desired - readiness.available,
        });
        self.set_status(
            set,
            status,
            &["desiredNumberScheduled", "currentNumberScheduled", "numberMisscheduled", "numberReady"],
        );
        self.prune_revisions(set, &[&revision], &pods);
        Readiness::of(pods.iter(), set, self.now).next
    }

    /// Each node's post, and the unscheduled pods whose node is gone.
    fn posts(&mut self, set: &Stored, pods: &[Rc<Pod>]) -> (Vec<Post>, Vec<Rc<Pod>>) {
        self.work += 10 + self.nodes.len() as u64 / 3;
        let mut spec = set.template()["spec"].clone();
        add_daemon_tolerations(&mut spec);
        let spec = PodSpec::new(spec);
        let snapshot = self.scheduling.snapshot();
        let (mut by_slot, mut homeless) = (vec![Vec::new(); snapshot.slot_count()], Vec::new());
        for pod in pods {
            let slot = pod.binding.as_ref().map(|binding| binding.slot).or_else(|| snapshot.find(target(pod)?));
            match slot.filter(|slot| self.nodes.at(*slot).is_some()) {
                Some(slot) => by_slot[slot.index()].push(pod.clone()),
                None if pod.binding.is_none() && !pod.is_terminating() => homeless.push(pod.clone()),
                None => {}
            }
        }
        let only_node = spec.json["nodeName"].as_str();
        let post = |(slot, node): (Slot, &Rc<Node>)| {
            Post::new(node, &spec, only_node, std::mem::take(&mut by_slot[slot.index()]))
        };
        (self.nodes.with_slots().map(post).collect(), homeless)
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
            maker.make(self, template, None, &|gone| target(gone) == Some(node))
        })
    }
}

/// Brings a node to one pod or none. A pod that is still terminating holds its place.
fn staff(post: &Post, revision: &Stored, surges: bool, moves: &mut Moves) {
    if post.is_wanted && post.pods.is_empty() {
        moves.create.push(post.node.clone());
    }
    let (mut has_new, mut has_old) = (false, false);
    for pod in post.pods.iter().filter(|pod| !pod.is_terminating()) {
        let seen = if surges && !is_from(pod, revision) { &mut has_old } else { &mut has_new };
        if !post.may_stay {
            moves.delete.push((pod.clone(), Cause::Misplaced));
        } else if pod.is_finished() {
            moves.delete.push((pod.clone(), Cause::Failed));
        } else if std::mem::replace(seen, true) {
            moves.delete.push((pod.clone(), Cause::Surplus));
        }
    }
}
