//! Sentences on the volumes that keep a pod in ContainerCreating.

use schedlab_api::taint::OUT_OF_SERVICE;
use schedlab_api::{Kind, Object};
use schedlab_explanation::why::Reason;
use schedlab_message::{Message, message};

use super::{Explainer, about_field, about_pod};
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
            let (name, claim, mut ending) = (pod.name(), &used.name, None);
            let text = match obstacle {
                Obstacle::MissingClaim => message!("mount-claim-missing", pod = name, claim),
                Obstacle::UnboundClaim(unbound) => self.unbound(unbound, pod),
                Obstacle::Detached(disk) => match self.attachments.grip(&disk, node.name(), self.store) {
                    Some(grip) => {
                        ending = Some(self.ending(&grip, pod));
                        message!("mount-attached-elsewhere", pod = name, volume = disk.volume, claim, node = grip.node)
                    }
                    None => message!("mount-not-attached", pod = name, volume = disk.volume, claim, node = node.name()),
                },
            };
            sentences.push(about_field(text, &format!("spec.volumes[{}]", used.index)));
            sentences.extend(ending);
        }
        sentences
    }

    fn unbound(&self, unbound: &Stored, waiting: &Pod) -> Message {
        let (pod, claim, spec) = (waiting.name(), &unbound.name, &unbound.body()["spec"]);
        let class = self.store.objects().named(&Kind::STORAGE_CLASS, "", spec["storageClassName"].text());
        let waits_for_pod = class.is_some_and(|class| class.body()["volumeBindingMode"] == "WaitForFirstConsumer");
        if ClaimPhase::of(unbound) == ClaimPhase::Lost {
            message!("mount-claim-lost", pod, claim, volume = spec["volumeName"].text())
        } else if waits_for_pod && waiting.attempt.is_none() {
            message!("mount-skipped-scheduler", pod, claim)
        } else {
            message!("mount-claim-unbound", pod, claim)
        }
    }

    /// How a node comes to give up a disk.
    fn ending(&self, grip: &Grip, waiting: &Pod) -> Reason {
        let (node, holder, taint) = (grip.node, self.store.nodes().get(grip.node), OUT_OF_SERVICE);
        let Some(user) = grip.pods.first() else {
            return Reason::from(match (grip.ends, holder) {
                (Some(time), Some(_)) => message!("mount-detaches-at", node, at = time.clock(), taint),
                (Some(time), None) => message!("mount-deleted-detaches-at", node, at = time.clock()),
                (None, _) => message!("mount-detaches-later", node, taint),
            });
        };
        let pod = user.name();
        let is_rollout = user.workload == waiting.workload && user.owner_uid() != waiting.owner_uid();
        let text = match holder.map(|node| node.is_connected()) {
            None => message!("mount-user-node-deleted", pod, node),
            Some(false) => message!("mount-user-cut-off", pod, node, taint),
            Some(true) if user.is_terminating() => message!("mount-user-stopping", pod, node),
            Some(true) if is_rollout => message!("mount-user-older-replica", pod, node),
            Some(true) => message!("mount-user-running", pod, node),
        };
        about_pod(text, user.namespace(), pod)
    }
}
