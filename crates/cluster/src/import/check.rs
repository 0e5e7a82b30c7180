//! Compares an imported cluster with what the simulator would decide.

use schedlab_api::compact::BTreeMap;
use schedlab_message::{Message, message};

use crate::agenda::Uid;
use crate::caveats::Caveats;
use crate::explain::Explainer;
use crate::store::Store;
use crate::{Phase, Pod};

/// Judging a pod means judging every node for it. This many pairs of a pod and a node take about a second.
const MOST_PAIRS: usize = 200_000;

/// How an import went.
#[derive(Clone, Debug, Default)]
pub struct ImportReport {
    /// The objects that could not be taken in, each with the reason.
    pub problems: Vec<String>,
    /// How many pods came.
    pub pods: usize,
    /// How many of them were not checked against their nodes, because the cluster is too large.
    pub unchecked: usize,
    /// Where the simulator would decide otherwise than the real cluster did.
    pub disagreements: Vec<Message>,
    /// What is assumed, and what is not simulated.
    pub caveats: Vec<Message>,
}

/// `imported` explains the cluster as it came, and `settled` is a copy in which the controllers have acted.
pub(crate) fn check(imported: &Explainer, settled: &Store, first_new: Uid) -> ImportReport {
    let (store, mut report, mut caveats) = (imported.store, ImportReport::default(), Caveats::default());
    let mut pairs = 0;
    for pod in store.pods().all().filter(|pod| pod.uid > first_new) {
        report.pods += 1;
        caveats.add_pod(pod, store);
        for container in pod.tracked_containers().iter().filter(|container| container.retries().is_some()) {
            let (image, workload) = (&container.image, pod.workload());
            caveats.say(message!("caveat-failing-image", image, kind = workload.kind, name = workload.name));
        }
        let mut disagreement = change(pod, settled);
        if disagreement.is_none() && pod.binding.is_some() && pod.is_active() && !pod.is_mirror() {
            pairs += store.nodes().len();
            if pairs > MOST_PAIRS {
                report.unchecked += 1;
            } else {
                disagreement = misplacement(pod, imported);
            }
        }
        report.disagreements.extend(
            disagreement.map(|sentence| message!("imported-in-namespace", namespace = pod.namespace(), sentence)),
        );
    }
    store.charge(pairs.min(MOST_PAIRS));
    let mut created = BTreeMap::new();
    for pod in settled.pods().all().filter(|pod| store.pods().get(pod.uid).is_none()) {
        if store.objects().get(pod.owner_uid()).is_none_or(|owner| owner.uid > first_new) {
            *created.entry((pod.namespace(), pod.workload())).or_insert(0) += 1;
        }
    }
    for ((namespace, workload), count) in created {
        let sentence = message!("imported-makes-pods", kind = workload.kind, name = workload.name, count);
        report.disagreements.push(message!("imported-in-namespace", namespace, sentence));
    }
    for object in store.objects().all().filter(|object| object.uid > first_new) {
        caveats.add_object(&object.kind, object.body(), store);
    }
    ImportReport { caveats: caveats.into_sentences(), ..report }
}

/// What the controllers and the scheduler do to a pod at once.
fn change(pod: &Pod, settled: &Store) -> Option<Message> {
    let (name, later) = (pod.name(), settled.pods().get(pod.uid));
    match later.filter(|later| !later.is_terminating()) {
        None => pod.is_active().then(|| message!("imported-deleted", pod = name)),
        Some(later) => match (&later.real_refusal, pod.node(), later.node()) {
            (Some(refusal), ..) if later.attempt.is_some() => Some(refusal.sentence(pod)),
            (_, None, Some(node)) => Some(message!("imported-placed", pod = name, node)),
            (_, Some(_), _) if pod.phase == Phase::Pending && pod.containers.is_none() => {
                Some(message!("imported-not-started", pod = name))
            }
            _ => None,
        },
    }
}

/// Why a pod could not be scheduled where it is. Taints and cordons often come after the pods, so they do not count.
fn misplacement(pod: &Pod, imported: &Explainer) -> Option<Message> {
    let verdict = imported.verdicts_now(pod).into_iter().find(|verdict| Some(&*verdict.node) == pod.node())?;
    let reason = verdict.reasons.iter().find(|reason| reason.taint.is_none())?;
    Some(message!("imported-misplaced", pod = pod.name(), node = verdict.node, reason = reason.text))
}
