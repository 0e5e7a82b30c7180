//! Sentences on why a pod is on its node, or on none.

use schedlab_explanation::why::{Attempt, Explanation, NodeVerdict, Outcome, Reason};
use schedlab_scheduler::{Profile, list_in_words};

use super::volumes::is_out_of_reach;
use super::{Explainer, say};
use crate::Pod;

/// How many names a sentence lists before it counts the rest.
const NAMES_LISTED: usize = 3;

fn quoted<T: AsRef<str>>(names: &[T]) -> String {
    let mut words: Vec<_> = names.iter().take(NAMES_LISTED).map(|name| format!("`{}`", name.as_ref())).collect();
    words.extend((names.len() > NAMES_LISTED).then(|| format!("{} more", names.len() - NAMES_LISTED)));
    list_in_words(&words)
}

pub(super) fn about_field(text: String, field: &str) -> Reason {
    Reason { field: Some(field.to_owned()), ..say(text) }
}

/// Names a profile, unless it is the one that runs when none has been set.
fn by_profile(profile: &Profile) -> String {
    if profile.is_built_in() { String::new() } else { format!(" by the profile `{}`", profile.name()) }
}

fn choice(lead: &str, pod: &Pod, profile: &Profile, attempt: &Attempt) -> Reason {
    let lead = format!("{lead}{}", by_profile(profile));
    let count = |outcome| attempt.nodes.iter().filter(|node| node.outcome == outcome).count();
    let nominated = pod.attempt.as_ref().and_then(|attempt| attempt.candidate.nominated);
    let was_nominated = nominated == pod.binding.as_ref().map(|binding| binding.slot);
    let detail = match &attempt.nodes[..] {
        [] => ". So much has changed since that the scores are no longer kept".to_owned(),
        [winner, ..] if !attempt.tied_with.is_empty() => {
            format!(
                ". It was a tie with {} at {} points, and Kubernetes breaks ties at random",
                quoted(&attempt.tied_with),
                winner.total
            )
        }
        [winner, runner_up, ..] if runner_up.outcome == Outcome::Feasible => {
            let points = winner.total - runner_up.total;
            let Reason { text: cause, field, .. } =
                profile.advantage(pod.spec(), winner, runner_up).unwrap_or_default();
            let text = format!(
                "{lead}, {points} point{} ahead of `{}`, mostly because {cause}.",
                if points == 1 { "" } else { "s" },
                runner_up.node
            );
            return Reason { field, ..say(text) };
        }
        _ if was_nominated && count(Outcome::Blocked) == 0 => ", the node that it was nominated for".to_owned(),
        [_] => ", the only node".to_owned(),
        _ if !profile.scores() => ", as the first node that fitted, since the profile scores none".to_owned(),
        nodes => format!(", the only one of {} nodes that fitted", nodes.len() - count(Outcome::NotExamined)),
    };
    say(format!("{lead}{detail}."))
}

impl Explainer<'_> {
    /// Says why the pod is where it is, and whether the rules that put it there still hold.
    pub(super) fn placement(&self, pod: &Pod, explanation: &Explanation) -> Vec<Reason> {
        let subject = if explanation.summary.is_empty() { format!("`{}`", pod.name()) } else { "It".to_owned() };
        let Some(binding) = &pod.binding else {
            return if pod.is_active() { self.waiting(pod, &subject, &explanation.now) } else { Vec::new() };
        };
        let node = &binding.node;
        let lead = format!("{subject} was placed on `{node}` at {}", binding.at.clock());
        let mut sentences = vec![match explanation.attempt.as_ref().zip(pod.attempt.as_ref()) {
            Some((attempt, kept)) if attempt.node.is_some() => choice(&lead, pod, &kept.candidate.profile, attempt),
            _ if pod.was_imported_bound => say(format!("{subject} was on `{node}` when the cluster was imported.")),
            _ if pod.template.node_name.is_some() => about_field(
                format!("{subject} names `{node}` in `nodeName`, so the scheduler never saw it."),
                "spec.nodeName",
            ),
            _ => say(format!("{lead} by a Binding, not by the scheduler.")),
        }];
        if let Some(victims) = pod.attempt.as_ref().and_then(|attempt| attempt.victims.as_ref()) {
            sentences.push(say(format!("To make room, it preempted {}.", quoted(victims))));
        }
        sentences.extend(self.ties(pod));
        let stays = pod.is_active() && self.evictions.timer(pod).is_none() && pod.refusal.is_none();
        match explanation.now.iter().find(|verdict| verdict.node == **node) {
            None if stays => sentences.push(say(format!(
                "There is no node `{node}`. Unless one appears, the pod garbage collector removes the pod within 80 s."
            ))),
            Some(NodeVerdict { reasons, .. }) if stays && !reasons.is_empty() => {
                let text = format!(
                    "It could not be scheduled there now. {} It stays, because that rule is ignored during execution.",
                    reasons[0].text
                );
                sentences.push(Reason { text: text.into(), ..reasons[0].clone() });
            }
            _ => {}
        }
        if let Some((_, predecessor)) = &pod.replaces {
            let key = (*predecessor != pod.name).then(|| format!("{}/{predecessor}", pod.namespace()));
            let article = if key.is_some() { "" } else { "an earlier " };
            sentences.push(Reason { pod: key, ..say(format!("It replaces {article}`{predecessor}`.")) });
        }
        sentences
    }

    fn waiting(&self, pod: &Pod, subject: &str, now: &[NodeVerdict]) -> Vec<Reason> {
        let pending = |why: &str| format!("{subject} is Pending: {why}.");
        if let Some(refusal) = &pod.real_refusal {
            return vec![say(refusal.sentence(pod))];
        }
        let spec = pod.spec();
        let profile = self.store.scheduler().profile_for(spec);
        if spec.is_gated && profile.is_none_or(|profile| !profile.enqueues(spec)) {
            return vec![about_field(
                pending("the scheduler ignores it until its scheduling gates are removed"),
                "spec.schedulingGates",
            )];
        }
        let Some(profile) = profile else {
            let why =
                format!("it asks for the scheduler `{}`, and none of that name is running", spec.scheduler_name());
            let mut text = pending(&why);
            let profiles = &self.store.scheduler().configuration.profiles;
            if !profiles.iter().all(|profile| profile.is_built_in()) {
                let names: Vec<_> = profiles.iter().map(|profile| profile.name()).collect();
                text += &format!(" The scheduler's configuration has {}.", quoted(&names));
            }
            return vec![about_field(text, "spec.schedulerName")];
        };
        if !self.store.scheduler().is_running {
            return vec![say(pending("the scheduler is stopped, so only `nodeName` or a Binding can place a pod"))];
        } else if let Some(assumed) = self.scheduler.assumed(pod.uid) {
            let why = format!(
                "`{}` was chosen{} and is held for it until its volumes are ready",
                assumed.place.node,
                by_profile(profile)
            );
            return [say(pending(&why))].into_iter().chain(self.awaited_volumes(pod, assumed)).collect();
        } else if let Some(failure) = pod.failure().filter(|failure| failure.is_error) {
            let error = format!("The error is: {}.", failure.message.trim_end_matches('.'));
            return vec![
                say(pending(&format!("the attempt to place it{} ends in an error", by_profile(profile)))),
                say(error),
            ];
        } else if let Some(node) = pod.nominated_node() {
            let victims = pod.attempt.as_ref().and_then(|attempt| attempt.victims.as_deref()).unwrap_or_default();
            return vec![say(pending(&format!(
                "it is nominated for `{node}`, where it preempted {}, and waits for the room to be free",
                quoted(victims)
            )))];
        }
        // A node that the pod's volumes cannot reach is no near miss, while there is one that they can.
        let within_reach = now.iter().find(|verdict| !verdict.reasons.iter().any(is_out_of_reach));
        let Some(closest) = within_reach.or(now.first()) else { return vec![say(pending("the cluster has no nodes"))] };
        let obstacles = self.obstacles(pod, closest);
        if !obstacles.is_empty() {
            return [say(pending("no node can take it until its claims are ready"))]
                .into_iter()
                .chain(obstacles)
                .collect();
        }
        let Some(reason) = closest.reasons.first() else {
            let why = format!(
                "`{}` would take it now, but nothing has prompted the scheduler to try again. It does so about every five minutes",
                closest.node
            );
            return vec![say(pending(&why))];
        };
        let (count, lead) = match now.len() {
            1 => (format!("the only node, `{}`, does not fit", closest.node), String::new()),
            nodes => (format!("none of the {nodes} nodes fits"), format!("Closest: `{}`. ", closest.node)),
        };
        let others = match closest.reasons.len() - 1 {
            0 => String::new(),
            1 => " That node has one more objection.".to_owned(),
            more => format!(" That node has {more} more objections."),
        };
        let mut sentences = vec![
            say(pending(&(count + &by_profile(profile)))),
            Reason { text: format!("{lead}{}{others}", reason.text).into(), ..reason.clone() },
        ];
        sentences.extend(self.ties(pod).filter(|tie| tie.field != reason.field));
        sentences
    }
}
