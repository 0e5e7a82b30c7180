//! Follows each objection to the closest node down to its cause.

use schedlab_api::compact::BTreeSet;
use schedlab_explanation::why::{Blockage, Blocker, NodeVerdict, Obstacle, Reason};
use schedlab_message::{Message, message, names};
use schedlab_scheduler::{KnownTaint, TermKind, distance};

use super::Explainer;
use crate::Pod;

impl Explainer<'_> {
    /// `closest` is one of `now`, and has objections.
    pub(super) fn blockage(&self, pod: &Pod, closest: &NodeVerdict, now: &[NodeVerdict]) -> Blockage {
        // A claim that cannot be used holds for every node, and nothing else matters until it can.
        let size =
            |reason: &Reason| if let Obstacle::Claim { .. } = reason.obstacle { u32::MAX } else { distance(reason) };
        let mut blockers = Vec::<Blocker>::new();
        for reason in &closest.reasons {
            let place = blockers.partition_point(|larger| size(&larger.reason) >= size(reason));
            blockers.insert(place, self.blocker(pod, &closest.node, reason, now));
        }
        Blockage { node: closest.node.clone(), blockers }
    }

    fn blocker(&self, pod: &Pod, node: &str, reason: &Reason, now: &[NodeVerdict]) -> Blocker {
        let mut blocker = Blocker { reason: reason.clone(), ..Blocker::default() };
        let cause = match &reason.obstacle {
            Obstacle::Taint { key, is_near_miss, is_temporary, .. } => {
                KnownTaint::of(key).filter(|_| *is_temporary || !is_near_miss).map(KnownTaint::explanation)
            }
            Obstacle::Resource { name, allocatable: 0, .. } => {
                self.request_origins(pod, name, &mut blocker);
                let is_offered = self.store.nodes().values().any(|node| node.spec().allocatable.get(name) > 0);
                (!is_offered && name.contains('/')).then(|| message!("pending-resource-nowhere", resource = name))
            }
            Obstacle::Resource { name, asked, allocatable, .. } => {
                self.request_origins(pod, name, &mut blocker);
                if asked <= allocatable {
                    self.resource_holders(pod, node, &mut blocker);
                }
                None
            }
            Obstacle::AntiAffinity | Obstacle::Taken => {
                self.pod_in_the_way(pod, &mut blocker);
                None
            }
            Obstacle::Label => {
                self.selector_origin(pod, &mut blocker);
                self.label_values(reason, now)
            }
            Obstacle::Affinity => {
                let terms = pod.spec().pod_terms.iter().filter(|term| term.kind == TermKind::RequiredAffinity);
                (terms.count() > 1).then(|| message!("pending-one-pod-for-all-terms"))
            }
            Obstacle::Skew { emptiest: Some(domain), honors_taints } => {
                self.emptiest(reason, domain, *honors_taints, now)
            }
            _ => None,
        };
        let (field, taint, label) = (reason.field.clone(), reason.taint.clone(), reason.label.clone());
        blocker.causes.extend(cause.map(|text| Reason { field, taint, label, ..text.into() }));
        blocker
    }

    /// What the nodes have instead, if none meets the rule. That shows a misspelt key or value.
    fn label_values(&self, reason: &Reason, now: &[NodeVerdict]) -> Option<Message> {
        let key = reason.label.as_ref()?;
        let is_same_rule = |other: &Reason| other.label == reason.label && other.field == reason.field;
        if !now.iter().all(|verdict| verdict.reasons.iter().any(is_same_rule)) {
            return None;
        }
        let values: BTreeSet<&str> = self.store.nodes().values().filter_map(|node| node.labels().get(key)).collect();
        match values.len() {
            0 => Some(message!("pending-label-nowhere", key)),
            1 => None,
            _ => Some(message!("pending-label-values", key, values = names(values))),
        }
    }

    /// Why the domain that holds the others back does not fill up.
    fn emptiest(&self, skew: &Reason, domain: &str, honors_taints: bool, now: &[NodeVerdict]) -> Option<Message> {
        let key = skew.label.as_ref()?;
        let is_inside = |verdict: &&NodeVerdict| {
            self.store.nodes().get(&verdict.node).is_some_and(|node| node.labels().get(key) == Some(domain))
        };
        let inside: Vec<_> = now.iter().filter(is_inside).collect();
        let all_have = |kind: fn(&Obstacle) -> bool| {
            inside.iter().all(|verdict| verdict.reasons.iter().any(|reason| kind(&reason.obstacle)))
        };
        let NodeVerdict { node, reasons, .. } = inside.first()?;
        Some(if all_have(|obstacle| *obstacle == Obstacle::Label) && reasons.iter().any(is_node_affinity) {
            message!("pending-spread-counts-unselected", domain)
        } else if !honors_taints && all_have(|obstacle| matches!(obstacle, Obstacle::Taint { .. })) {
            message!(
                "pending-spread-counts-tainted",
                domain,
                taint = reasons.iter().find_map(|each| each.taint.as_ref())?
            )
        } else {
            message!("pending-spread-emptiest-blocked", domain, node, reason = reasons.first()?.text)
        })
    }
}

/// Whether it comes from the pod's own `nodeSelector` or node affinity.
fn is_node_affinity(reason: &Reason) -> bool {
    let field = reason.field.as_deref().unwrap_or_default();
    field == "spec.nodeSelector" || field.starts_with("spec.affinity.nodeAffinity")
}
