//! The DaemonSet controller: one pod for each node that suits it, pinned there by node affinity.
//!
//! Upstream: `pkg/controller/daemon/daemon_controller.go`.

mod back_off;
mod spec;
mod survey;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use back_off::BackOff;
use schedlab_api::{ApiError, Kind, Time, json};
use schedlab_scheduler::REQUIRED;
use schedlab_scheduler::chance::mix_text;
use schedlab_scheduler::plugins::node_affinity;
use spec::DaemonSetSpec;
pub(crate) use spec::add_daemon_tolerations;
use survey::{Findings, Place, Survey};

use super::cache::Caches;
use super::missing::MissingPods;
use super::pod_control::{PodControl, Rules};
use super::prototypes::{Draft, Prototypes};
use super::{Controller, revisions};
use crate::agenda::{Key, WorkQueue};
use crate::object::Stored;
use crate::pod::{Cause, REVISION_LABEL};
use crate::store::{Change, Store};
use crate::{Cascade, Node, Phase, Pod, WriteOptions, server};

const SOURCE: &str = "daemonset-controller";
const GENERATION_LABEL: &str = "pod-template-generation";

static RULES: Rules = Rules {
    kinds: &[Kind::DAEMON_SET],
    source: |_| SOURCE,
    seat: |_, pod| mix_text(0, &place(pod)),
    may_adopt: |pod| !pod.is_terminating(),
    ..Rules::USUAL
};

/// The node that a daemon is on or meant for. Empty if it has none.
fn place(pod: &Pod) -> Rc<str> {
    let meant = || node_affinity::named_nodes(pod.spec()).and_then(|names| names.first().copied()).unwrap_or_default();
    pod.binding.as_ref().map_or_else(|| meant().into(), |binding| binding.node.clone())
}

/// Its place, if it has one. The controller passes over a pod that has none.
fn known_place(pod: &Pod) -> Option<Place> {
    Some(place(pod)).filter(|name| !name.is_empty()).map(Place::new)
}

#[derive(Clone)]
pub(super) struct DaemonSetController {
    pods: PodControl,
    back_off: BackOff,
    nodes: Caches<Place, Findings>,
    prototypes: Prototypes,
}

impl Default for DaemonSetController {
    fn default() -> Self {
        let pods = PodControl::new(&RULES);
        Self { pods, back_off: BackOff::default(), nodes: Caches::default(), prototypes: Prototypes::default() }
    }
}

impl Controller for DaemonSetController {
    fn pod_changed(&mut self, change: &Change<Pod>, store: &Store, queue: &mut WorkQueue) {
        self.pods.pod_changed(change, store, queue);
        if !change.sides().any(|pod| RULES.may_control(pod))
            || !change.alters(|pod| (pod.standing(), pod.binding.is_some()))
        {
            return;
        }
        let [old, new] = [change.old(), change.current()].map(|pod| {
            pod.filter(|pod| RULES.may_control(pod)).and_then(|pod| Some((pod.owner_uid(), known_place(pod)?)))
        });
        if old == new {
            return new.into_iter().for_each(|(set, node)| _ = self.nodes.get_mut(set).map(|nodes| nodes.touch(node)));
        }
        old.iter().chain(&new).for_each(|(set, _)| queue.add(*set));
        let uid = change.subject().uid;
        if let Some((set, node)) = old
            && let Some(nodes) = self.nodes.get_mut(set)
        {
            nodes.remove(node, uid);
        }
        if let Some((set, node)) = new
            && let Some(nodes) = self.nodes.get_mut(set)
        {
            nodes.add(node, uid);
        }
    }

    fn node_changed(&mut self, change: &Change<Node>, store: &Store, queue: &mut WorkQueue) {
        if change.alters(|node| (node.labels(), node.taints())) {
            self.nodes.all_mut().for_each(|nodes| nodes.touch(Place::new(change.subject().spec().name.clone())));
            store.objects().of_kind(&Kind::DAEMON_SET).for_each(|set| queue.add(set.uid));
        }
    }

    fn object_changed(&mut self, change: &Change<Stored>, store: &Store, queue: &mut WorkQueue) {
        self.pods.object_changed(change, store, queue);
        self.prototypes.object_changed(change);
        let object = change.subject();
        if object.is(&Kind::DAEMON_SET) && change.alters(|set| set.generation) {
            self.back_off.forget(object.uid);
            self.nodes.remove(object.uid);
        } else if object.is(&Kind::CONTROLLER_REVISION) && object.owner.is_none() {
            store.objects().listed(&Kind::DAEMON_SET, Some(&object.namespace)).for_each(|set| queue.add(set.uid));
        }
    }

    fn reconcile(&mut self, uid: Key, store: &mut Store, queue: &mut WorkQueue) {
        if let Some(set) = self.pods.begin_sync(uid, store).filter(|set| set.deletion.is_none()) {
            queue.set_timer(uid, self.sync(&set, store));
        }
    }

    fn missing_pods(&self, store: &Store) -> Vec<MissingPods> {
        MissingPods::of(self.pods.retries(), store)
    }

    #[cfg(test)]
    fn forget_caches(&mut self) {
        (self.nodes, self.prototypes) = Default::default();
    }
}

impl DaemonSetController {
    /// Returns when the next pod becomes available, or the next failed one may be replaced.
    fn sync(&mut self, set: &Rc<Stored>, store: &mut Store) -> Option<Time> {
        let (spec, revision) = (set.spec::<DaemonSetSpec>(), revisions::current_revision(store, set, None)?);
        if merge_duplicates(set, &revision, store) {
            return None;
        }
        let hash = revisions::label_of(&revision, set);
        let nodes = self.nodes.open(set.uid, [revision.version, 0, 0], &|nodes| {
            store.nodes().values().for_each(|node| nodes.touch(Place::new(node.spec().name.clone())));
            for pod in store.pods().owned_by(set.uid) {
                known_place(pod).into_iter().for_each(|node| nodes.add(node, pod.uid));
            }
        });
        let survey = Survey { store, spec: &spec, hash };
        store.charge(5 + nodes.review(store.now, &mut |nodes, name| survey.judge(nodes, name)));
        let mut wake =
            store.pods().tally(set.uid).availability(|pods| pods.all, spec.min_ready_seconds, store.now).next;
        let mut moves = survey.staff(nodes);
        moves.delete.retain(|(pod, cause)| {
            let has_failed = *cause == Cause::Failed && pod.phase == Phase::Failed;
            let retry = has_failed.then(|| self.back_off.attempt(set.uid, &place(pod), store.now).err()).flatten();
            wake = wake.into_iter().chain(retry).min();
            retry.is_none()
        });
        if moves.create.is_empty() && moves.delete.is_empty() {
            moves = survey.roll(nodes);
        }
        store.set_status(set, survey::status(nodes, set.generation));
        for (pod, cause) in moves.delete {
            if cause == Cause::Failed {
                report_finished(set, &pod, store);
            }
            self.pods.delete(set, &pod, cause, store);
        }
        let outcome = moves.create.iter().try_for_each(|node| self.create_daemon(set, &revision, node, store));
        if self.pods.report_outcome(set, outcome, store).is_none() {
            revisions::prune(store, set, spec.revision_history_limit, &[&revision]);
        }
        wake
    }

    fn create_daemon(
        &mut self,
        set: &Stored,
        revision: &Stored,
        node: &str,
        store: &mut Store,
    ) -> Result<(), ApiError> {
        let draft = Draft {
            template: set.template(),
            basis: [revision.version, 0],
            only_node: Some(node),
            common: &|pod| {
                let labels = &mut pod["metadata"]["labels"];
                labels[REVISION_LABEL] = revisions::label_of(revision, set).into();
                labels[GENERATION_LABEL] = set.spec::<DaemonSetSpec>().template_generation.as_str().into();
                add_daemon_tolerations(&mut pod["spec"]);
            },
            personal: &|pod| {
                let terms = json!([{"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node]}]}]);
                pod["spec"]["affinity"]["nodeAffinity"][REQUIRED]["nodeSelectorTerms"] = terms;
            },
        };
        let template = self.prototypes.admit(set, &draft, store)?;
        self.pods.create(set, &template, None, store)
    }
}

fn report_finished(set: &Stored, pod: &Pod, store: &mut Store) {
    let whose = format!("daemon pod {}/{} on node {}", pod.namespace(), pod.name, place(pod));
    if pod.phase == Phase::Failed {
        store.warn(set.into(), SOURCE, "FailedDaemonPod", format!("Found failed {whose}, will try to kill it").into());
    } else {
        let message = format!("Found succeeded {whose}, will try to delete it");
        store.report(set.into(), SOURCE, "SucceededDaemonPod", message.into());
    }
}

/// Deletes adopted revisions that repeat the current one, and gives every pod the current hash. Says whether it did.
fn merge_duplicates(set: &Stored, current: &Stored, store: &mut Store) -> bool {
    let mut duplicates = revisions::history(store, set);
    duplicates
        .retain(|other| other.uid != current.uid && other.deletion.is_none() && revisions::holds_template(other, set));
    if duplicates.is_empty() {
        return false;
    }
    for mut pod in store.pods().owned_by(set.uid).map(|pod| pod.to_value(store.now)).collect::<Vec<_>>() {
        pod["metadata"]["labels"][REVISION_LABEL] = revisions::label_of(current, set).into();
        // A pod that cannot be changed keeps its hash, and is replaced like any outdated one.
        _ = server::update(store, &Kind::POD, pod, WriteOptions::default());
    }
    duplicates.iter().for_each(|duplicate| server::delete_object(store, duplicate.uid, Cascade::Background));
    true
}
