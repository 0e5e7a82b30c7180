//! Sentences on the volumes that keep a pod in ContainerCreating.

use schedlab_api::taint::OUT_OF_SERVICE;
use schedlab_api::{Kind, Object};
use schedlab_explanation::why::Reason;

use super::{Explainer, say};
use crate::controllers::volume::{Grip, Obstacle, obstacle};
use crate::object::Stored;
use crate::storage::{ClaimPhase, claims_of};
use crate::{Phase, Pod};

impl Explainer<'_> {
    /// Says which volumes a pod on a node waits for, and how each wait ends. Empty for a pod that waits for none.
    pub(super) fn mounting(&self, pod: &Pod) -> Vec<Reason> {
        let is_waiting = pod.phase == Phase::Pending && pod.is_active() && pod.mounted.is_none();
        let Some(node) = self.store.node_of(pod).filter(|_| is_waiting) else { return Vec::new() };
        let mut sentences = Vec::new();
        for used in claims_of(pod) {
            let Some(obstacle) = obstacle(pod, &used, node, self.store) else { continue };
            let (claim, mut ending) = (&used.name, None);
            let what = match obstacle {
                Obstacle::MissingClaim => {
                    format!("its claim `{claim}` does not exist. It starts once that is created and bound")
                }
                Obstacle::UnboundClaim(unbound) => format!("its claim `{claim}` {}", self.unbound(unbound, pod)),
                Obstacle::Detached(disk) => {
                    let subject = format!("the volume `{}` of its claim `{claim}`", disk.volume);
                    match self.attachments.grip(&disk, node.name(), self.store) {
                        Some(grip) => {
                            ending = Some(self.ending(&grip, pod));
                            format!("{subject} is attached to `{}`, and only one node at a time can have it", grip.node)
                        }
                        None => format!("{subject} is not attached to `{}`", node.name()),
                    }
                }
            };
            let field = Some(format!("spec.volumes[{}]", used.index));
            sentences.push(Reason { field, ..say(format!("`{}` cannot start: {what}.", pod.name())) });
            sentences.extend(ending);
        }
        sentences
    }

    fn unbound(&self, claim: &Stored, pod: &Pod) -> String {
        let class = claim.body()["spec"]["storageClassName"].text();
        let class = self.store.objects().named(&Kind::STORAGE_CLASS, "", class);
        let waits_for_pod = class.is_some_and(|class| class.body()["volumeBindingMode"] == "WaitForFirstConsumer");
        if ClaimPhase::of(claim) == ClaimPhase::Lost {
            format!("has lost its volume `{}`", claim.body()["spec"]["volumeName"].text())
        } else if waits_for_pod && pod.attempt.is_none() {
            "is bound only when the scheduler places a pod that uses it, and this pod skipped the scheduler. \
             Choose the node with a `nodeSelector` instead of `nodeName`"
                .to_owned()
        } else {
            "has no volume yet. It starts once the claim is bound".to_owned()
        }
    }

    /// How a node comes to give up a disk.
    fn ending(&self, grip: &Grip, waiting: &Pod) -> Reason {
        let (holder, node) = (grip.node, self.store.nodes().get(grip.node));
        let taint = format!("the taint `{OUT_OF_SERVICE}`");
        let Some(user) = grip.pods.first() else {
            return say(match (grip.ends, node) {
                (Some(time), Some(_)) => format!(
                    "`{holder}` has not confirmed that it let go of the volume. Kubernetes detaches it at {}, or as soon as the node returns or gets {taint}.",
                    time.clock()
                ),
                (Some(time), None) => format!(
                    "`{holder}` was deleted before it let go of the volume. Kubernetes detaches it at {}.",
                    time.clock()
                ),
                (None, _) => format!(
                    "`{holder}` has not confirmed that it let go of the volume. Once the node is NotReady, Kubernetes detaches it six minutes after its pod went, or at once with {taint}."
                ),
            });
        };
        let is_rollout = user.workload == waiting.workload && user.owner_uid() != waiting.owner_uid();
        let how = match node.map(|node| node.is_connected()) {
            None => "The node is deleted, so the volume is detached six minutes after the pod garbage collector removes that pod".to_owned(),
            Some(false) => format!(
                "The node is cut off, so that pod cannot stop. This ends when the node is NotReady and gets {taint}, or six minutes after that pod is deleted by force. A node that returns can stop the pod itself"
            ),
            Some(true) if user.is_terminating() => "The volume moves when that pod has stopped".to_owned(),
            Some(true) if is_rollout => {
                "The rollout keeps the old pod until the new one is ready, so it is stuck. The strategy `Recreate` stops the old pod first".to_owned()
            }
            Some(true) => "The volume moves only when no pod there uses it".to_owned(),
        };
        let key = format!("{}/{}", user.namespace(), user.name());
        Reason { pod: Some(key), ..say(format!("`{}` uses it on `{holder}`. {how}.", user.name())) }
    }
}
