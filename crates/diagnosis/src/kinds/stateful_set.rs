//! StatefulSets, which take their pods in order and never run two of one name.

use schedlab_api::compact::Sort;
use schedlab_api::{Object, json};
use schedlab_cluster::{Inspected, Pod};
use schedlab_explanation::why::Reason;
use schedlab_message::{message, names};

use super::replica_set;
use crate::case::Case;
use crate::diagnosis::{Diagnosis, Health};
use crate::troubles::{Ailment, Troubles, ready_count};

fn ordinal(pod: &Pod) -> i64 {
    pod.name().rsplit('-').next().and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

pub(super) fn examine<'a>(case: &Case<'a>, set: Inspected<'a>, found: &mut Diagnosis<'a>) {
    let (spec, status, mut pods) = (set.spec(), set.status(), set.pods());
    pods.order_by_key(|pod| ordinal(pod));
    found.pods = pods.clone();
    let troubles = Troubles::of(case, set, &pods, &[]);
    let (start, wanted, strategy) = (spec["ordinals"]["start"].int(), spec["replicas"].int(), &spec["updateStrategy"]);
    let (is_ordered, on_delete) = (spec["podManagementPolicy"] != "Parallel", strategy["type"] == "OnDelete");
    let partition = strategy["rollingUpdate"]["partition"].int();
    let is_outdated = |pod: &Pod| pod.labels().get("controller-revision-hash") != status["updateRevision"].as_str();
    let (outdated, updated): (Vec<&Pod>, Vec<&Pod>) =
        pods.iter().filter(|pod| pod.is_active()).partition(|pod| is_outdated(pod));
    let is_due = |pod: &&Pod| !on_delete && ordinal(pod) >= start + partition;
    let (subject, updated) = (found.label(), ready_count(&updated));

    let Some(worst) = troubles.worst().filter(|_| troubles.health() == Health::Wrong) else {
        if troubles.health() == Health::Wrong || outdated.is_empty() {
            replica_set::report(case, set, &troubles, found);
        } else if outdated.iter().any(is_due) {
            found.stands(Health::Underway, message!("rollout-underway", subject, updated, wanted));
            found.causes.extend(troubles.sentence().map(Reason::from));
        } else {
            let pods = names(outdated.iter().map(|pod| pod.name()));
            found.stands(Health::Held, message!("statefulset-held-back", subject, count = outdated.len(), pods));
            if on_delete {
                found.cause(message!("rollout-on-delete"));
                found.might_patch(
                    message!("remedy-rolling-update"),
                    json!({"spec": {"updateStrategy": {"type": "RollingUpdate"}}}),
                );
            } else {
                found.cause(message!("statefulset-partition", partition));
                let patch = json!({"spec": {"updateStrategy": {"rollingUpdate": {"partition": 0}}}});
                found.might_patch(message!("remedy-no-partition"), patch);
            }
        }
        return;
    };

    let (pod, name) = (worst.pod, worst.pod.name());
    replica_set::report(case, set, &troubles, found);
    let never_gets_ready = matches!(worst.ailment, Ailment::Unscheduled | Ailment::Faulty | Ailment::Unmounted);
    if never_gets_ready && is_outdated(pod) && (on_delete || (is_ordered && is_due(&pod))) {
        // The pod's own explanation says so too, but later than it deserves.
        found.causes.retain(|cause| !cause.text.code().starts_with("pending-outdated"));
        found.causes.insert(0, message!("statefulset-keeps-old-pod", pod = name, on_delete).into());
        let others = std::mem::take(&mut found.candidates);
        found.might(message!("remedy-delete-pod", pod = name), set.namespace(), &["delete", "pod", name]);
        found.candidates.extend(others);
    } else if matches!(worst.ailment, Ailment::Lingering | Ailment::Stranded) {
        found.cause(message!("statefulset-one-of-a-name", pod = name));
    } else if never_gets_ready && outdated.iter().any(is_due) {
        found.cause(message!("statefulset-update-waits", pod = name, count = outdated.len()));
        // Going back does not replace the broken pod, for the same reason that going forward would not.
        found.might_run(message!("remedy-undo-and-delete", pod = name), &["rollout", "undo"], &[]);
        found.might(message!("remedy-delete-pod", pod = name), set.namespace(), &["delete", "pod", name]);
        if let Some((deletion, undo)) = found.candidates.pop().zip(found.candidates.last_mut()) {
            undo.commands.extend(deletion.commands);
        }
    }
    let present = pods.iter().filter(|pod| (start..start + wanted).contains(&ordinal(pod))).count() as i64;
    if is_ordered && present < wanted {
        found.cause(message!("statefulset-in-order", count = wanted - present, pod = name));
    } else if is_ordered && present < pods.len() as i64 {
        found.cause(message!("statefulset-scale-down-waits", pod = name));
    }
}
