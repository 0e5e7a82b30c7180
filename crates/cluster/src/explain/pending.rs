//! Sentences on why a pod has no node.

use schedlab_api::{Kind, Object};
use schedlab_explanation::why::{Blockage, NodeVerdict, Obstacle, Reason};
use schedlab_message::{Message, message, names};
use schedlab_scheduler::Profile;
use schedlab_scheduler::plugins::node_affinity;

use super::placement::by_profile;
use super::{Explainer, about_field, preemption};
use crate::Pod;

impl Explainer<'_> {
    /// Says why the pod waits. The first three sentences are the state, the objection and its root cause.
    pub(super) fn pending(&self, pod: &Pod, now: &[NodeVerdict]) -> (Vec<Reason>, Option<Blockage>) {
        let profile = match self.judge(pod) {
            Ok(profile) => profile,
            Err(reason) => return ([*reason].into_iter().chain(self.outdated(pod)).collect(), None),
        };
        let (mut sentences, blockage) = match self.under_way(pod) {
            Some(sentences) => (sentences, None),
            None => self.refused(pod, profile, now),
        };
        if let Some(outdated) = self.outdated(pod) {
            sentences.insert(sentences.len().min(2), outdated);
        }
        sentences.extend(by_profile(profile));
        (sentences, blockage)
    }

    /// The profile that tries to place the pod, or why none does.
    fn judge(&self, waiting: &Pod) -> Result<&Profile, Box<Reason>> {
        let (pod, spec, process) = (waiting.name(), waiting.spec(), self.store.scheduler());
        let profile = process.profile_for(spec);
        Err(Box::new(if let Some(refusal) = &waiting.real_refusal {
            refusal.sentence(waiting).into()
        } else if spec.is_gated && profile.is_none_or(|profile| !profile.enqueues(spec)) {
            let gates = names(spec.json["schedulingGates"].items().iter().map(|gate| gate["name"].text()));
            about_field(message!("pending-gated", pod, gates), "spec.schedulingGates")
        } else if let Some(profile) = profile {
            if process.is_running {
                return Ok(profile);
            }
            message!("pending-scheduler-stopped", pod).into()
        } else {
            let (scheduler, known) = (spec.scheduler_name(), &process.configuration.profiles);
            let text = if known.iter().all(|profile| profile.is_built_in()) {
                message!("pending-no-scheduler", pod, scheduler)
            } else {
                message!("pending-no-profile", pod, scheduler, profiles = names(known.iter().map(|each| each.name())))
            };
            about_field(text, "spec.schedulerName")
        }))
    }

    /// For a pod that has a node in view, or whose attempt could not finish.
    fn under_way(&self, waiting: &Pod) -> Option<Vec<Reason>> {
        let pod = waiting.name();
        let (state, rest): (Message, Vec<Reason>) = if let Some(assumed) = self.scheduler.assumed(waiting.uid) {
            (message!("pending-node-held", pod, node = assumed.place.node), self.awaited_volumes(waiting, assumed))
        } else if let Some(failure) = waiting.failure().filter(|failure| failure.is_error) {
            let error = message!("pending-error-text", error = failure.message.trim_end_matches('.'));
            (message!("pending-error", pod), vec![error.into()])
        } else {
            let node = waiting.nominated_node()?;
            match waiting.attempt.as_ref().and_then(|attempt| attempt.preemption.as_ref()) {
                Some(done) => {
                    let state = message!("pending-preempted", pod, node, victims = names(&done.victims));
                    (state, preemption::budgets(&done.budgets))
                }
                None => (message!("pending-nominated", pod, node), Vec::new()),
            }
        };
        Some([state.into()].into_iter().chain(rest).collect())
    }

    fn refused(&self, waiting: &Pod, profile: &Profile, now: &[NodeVerdict]) -> (Vec<Reason>, Option<Blockage>) {
        let pod = waiting.name();
        let Some(closest) = now.first() else { return (vec![message!("pending-no-nodes", pod).into()], None) };
        let node = &closest.node;
        let retry =
            waiting.attempt.as_ref().map(|attempt| attempt.periodic_retry(self.store.now.plus_seconds(1)).clock());
        if closest.reasons.is_empty() {
            let text = match retry {
                Some(at) => message!("pending-not-retried", pod, node, at),
                None => message!("pending-not-tried", pod, node),
            };
            return (vec![text.into()], None);
        }
        let blockage = self.blockage(waiting, closest, now);
        let is_claim = |reason: &&Reason| matches!(reason.obstacle, Obstacle::Claim { .. });
        if closest.reasons.iter().any(|reason| is_claim(&reason)) {
            let claims = closest.reasons.iter().filter(is_claim).cloned();
            return ([message!("pending-claims", pod).into()].into_iter().chain(claims).collect(), Some(blockage));
        }
        let is_pinned = node_affinity::named_nodes(waiting.spec()).is_some_and(|named| named == [node.as_str()]);
        let mut sentences = vec![Reason::from(match now.len() {
            1 => message!("pending-only-node", pod, node),
            _ if is_pinned => message!("pending-own-node", pod, node),
            count => message!("pending-none-fits", pod, count),
        })];
        for (index, blocker) in blockage.blockers.iter().enumerate() {
            let (reason, more) = (&blocker.reason.text, blockage.blockers.len() - 1);
            let text = match (index, now.len() == 1 || is_pinned, more) {
                (0, true, 0) => reason.clone(),
                (0, true, _) => message!("pending-objections", reason, more),
                (0, false, _) => message!("pending-closest", node, reason, more),
                _ => message!("pending-also", node, reason),
            };
            sentences.push(Reason { text, ..blocker.reason.clone() });
            for cause in &blocker.causes {
                if sentences.iter().all(|said| said.text != cause.text) {
                    sentences.push(cause.clone());
                }
            }
        }
        let field = &blockage.blockers[0].reason.field;
        // Where only a volume keeps the pod from a free node, that is the root cause.
        let would_fit = |verdict: &NodeVerdict| {
            !verdict.reasons.is_empty()
                && verdict.reasons.iter().all(|reason| matches!(reason.obstacle, Obstacle::VolumeElsewhere))
        };
        let at = if now.iter().any(would_fit) { 2 } else { sentences.len() };
        sentences.splice(at..at, self.ties(waiting).filter(|tie| tie.field != *field));
        sentences.extend(self.no_preemption(waiting, profile, &blockage));
        sentences.extend(retry.map(|at| message!("pending-retry", at).into()));
        (sentences, Some(blockage))
    }

    /// Says so if a change to the template, which may have been the fix, has not reached this pod and will not.
    fn outdated(&self, pod: &Pod) -> Option<Reason> {
        let set = self.store.objects().get(pod.owner_uid()).filter(|owner| owner.is(&Kind::STATEFUL_SET))?;
        let (spec, status) = (&set.body()["spec"], set.status.as_ref()?.to_value());
        if status["updateRevision"].as_str()? == pod.template.revision.as_deref()? {
            return None;
        }
        let (strategy, name) = (&spec["updateStrategy"], &set.name);
        let ordinal =
            pod.name().rsplit('-').next()?.parse::<i64>().ok()?.saturating_sub(spec["ordinals"]["start"].int());
        Some(Reason::from(if strategy["type"] == "OnDelete" {
            message!("pending-outdated-on-delete", name)
        } else if ordinal < strategy["rollingUpdate"]["partition"].int() {
            message!("pending-outdated-partition", name)
        } else {
            message!("pending-outdated", name)
        }))
    }
}
