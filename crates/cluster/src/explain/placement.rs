//! Sentences on why a pod is on its node, or on none.

use schedlab_protocol::why::{Attempt, Explanation, NodeVerdict, Outcome, Reason};
use schedlab_scheduler::list_in_words;

use super::say;
use crate::{Cluster, Pod};

/// How many names a sentence lists before it counts the rest.
const NAMES_LISTED: usize = 3;

fn quoted<T: AsRef<str>>(names: &[T]) -> String {
    let mut words: Vec<_> = names.iter().take(NAMES_LISTED).map(|name| format!("`{}`", name.as_ref())).collect();
    words.extend((names.len() > NAMES_LISTED).then(|| format!("{} more", names.len() - NAMES_LISTED)));
    list_in_words(&words)
}

fn about_field(text: String, field: &str) -> Reason {
    Reason { field: Some(field.to_owned()), ..say(text) }
}

/// The plugin that most favoured the winner, in words, with the field of the pod behind it.
fn decider(pod: &Pod, winner: &NodeVerdict, runner_up: &NodeVerdict) -> Option<(String, Option<&'static str>)> {
    let (best, _) = winner.scores.iter().zip(&runner_up.scores).max_by_key(|(own, other)| own.score - other.score)?;
    let other = &runner_up.node;
    Some(match best.plugin.as_str() {
        "TaintToleration" => {
            let is_avoided = |taint: &&schedlab_protocol::why::TaintVerdict| taint.tolerated_by.is_none();
            let taints: Vec<_> = runner_up.taints.iter().filter(is_avoided).map(|taint| &taint.taint).collect();
            (format!("it does not tolerate {} on `{other}`", quoted(&taints)), Some("spec.tolerations"))
        }
        "NodeAffinity" => {
            ("that node meets more of its preferred node affinity".to_owned(), Some("spec.affinity.nodeAffinity"))
        }
        "InterPodAffinity" => {
            ("pod affinity and anti-affinity favour the pods there".to_owned(), Some("spec.affinity"))
        }
        "PodTopologySpread" if pod.spec().spread.is_empty() => {
            (format!("`{other}` or its zone had more of its fellow replicas"), None)
        }
        "PodTopologySpread" => {
            ("that spreads the matching pods more evenly".to_owned(), Some("spec.topologySpreadConstraints"))
        }
        "NodeResourcesFit" => ("that node had more of its CPU and memory free".to_owned(), None),
        "ImageLocality" => ("that node already had its image".to_owned(), None),
        _ => ("that node's CPU and memory would be used more evenly".to_owned(), None),
    })
}

fn choice(lead: &str, pod: &Pod, attempt: &Attempt) -> Reason {
    let count = |outcome| attempt.nodes.iter().filter(|node| node.outcome == outcome).count();
    let was_nominated = pod.nominated_node() == pod.node();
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
            let (cause, field) = decider(pod, winner, runner_up).unwrap_or_default();
            let text = format!(
                "{lead}, {points} point{} ahead of `{}`, mostly because {cause}.",
                if points == 1 { "" } else { "s" },
                runner_up.node
            );
            return Reason { field: field.map(str::to_owned), ..say(text) };
        }
        _ if was_nominated && count(Outcome::Blocked) == 0 => ", the node that it was nominated for".to_owned(),
        [_] => ", the only node".to_owned(),
        nodes => format!(", the only one of {} nodes that fitted", nodes.len() - count(Outcome::NotExamined)),
    };
    say(format!("{lead}{detail}."))
}

impl Cluster {
    /// Says why the pod is where it is, and whether the rules that put it there still hold.
    pub(super) fn placement(&self, pod: &Pod, explanation: &Explanation) -> Vec<Reason> {
        let subject = if explanation.summary.is_empty() { format!("`{}`", pod.name()) } else { "It".to_owned() };
        let Some(binding) = &pod.binding else {
            return if pod.is_active() { self.waiting(pod, &subject, &explanation.now) } else { Vec::new() };
        };
        let node = &binding.node;
        let lead = format!("{subject} was placed on `{node}` at {}", binding.at.clock());
        let mut sentences = vec![match &explanation.attempt {
            Some(attempt) if attempt.node.is_some() => choice(&lead, pod, attempt),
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
        let stays = pod.is_active() && pod.eviction().is_none() && pod.refusal.is_none();
        match explanation.now.iter().find(|verdict| verdict.node == **node) {
            None if stays => sentences.push(say(format!(
                "There is no node `{node}`. Unless one appears, the pod garbage collector removes the pod within 80 s."
            ))),
            Some(NodeVerdict { reasons, .. }) if stays && !reasons.is_empty() => {
                let text = format!(
                    "It could not be scheduled there now. {} It stays, because that rule is ignored during execution.",
                    reasons[0].text
                );
                sentences.push(Reason { text, ..reasons[0].clone() });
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
        let spec = pod.spec();
        if spec.is_gated {
            return vec![about_field(
                pending("the scheduler ignores it until its scheduling gates are removed"),
                "spec.schedulingGates",
            )];
        } else if !spec.uses_default_scheduler {
            let why =
                format!("it asks for the scheduler {}, and none of that name is running", spec.json["schedulerName"])
                    .replace('"', "`");
            return vec![about_field(pending(&why), "spec.schedulerName")];
        } else if !self.scheduling.is_running {
            return vec![say(pending("the scheduler is stopped, so only `nodeName` or a Binding can place a pod"))];
        } else if let Some(node) = pod.nominated_node() {
            let victims = pod.attempt.as_ref().and_then(|attempt| attempt.victims.as_deref()).unwrap_or_default();
            return vec![say(pending(&format!(
                "it is nominated for `{node}`, where it preempted {}, and waits for the room to be free",
                quoted(victims)
            )))];
        }
        let Some(closest) = now.first() else { return vec![say(pending("the cluster has no nodes"))] };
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
        vec![say(pending(&count)), Reason { text: format!("{lead}{}{others}", reason.text), ..reason.clone() }]
    }
}
