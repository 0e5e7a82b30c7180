//! `lab why`: a pod's explanation, as text or JSON.

use schedlab_api::{ApiError, Kind, Map, Time, Value};
use schedlab_cluster::Cluster;
use schedlab_explanation::why::{Attempt, Explanation, NodeVerdict, Outcome as NodeOutcome};

use super::{Call, DONE, NAMESPACE, Outcome, Verb, bare_name, names_kind};
use crate::options::Flag;
use crate::script::did_you_mean;

/// The text shows the nodes that came closest. JSON has them all.
const MAX_NODES_SHOWN: usize = 20;

pub(super) const WHY: Verb = Verb {
    words: &["why"],
    usage: "POD [-n NAMESPACE] [-o json]",
    help: "Say why a pod is on its node, Pending, about to go or gone, with every node's verdict and score.",
    flags: &[NAMESPACE, Flag::valued("output").short('o')],
    run: why,
};

fn why(mut call: Call) -> Outcome {
    let name = match call.options.operands.as_slice() {
        [name] => bare_name(name, &Kind::POD),
        [kind, name] if names_kind(kind, &Kind::POD) => name,
        _ => return Err(WHY.misused("name one pod")),
    };
    let cluster = &*call.world.cluster;
    let namespace = call.options.value("namespace").unwrap_or(cluster.context_namespace());
    let explanation = cluster.explain(namespace, name).ok_or_else(|| not_found(cluster, namespace, name))?;
    let text = match call.options.value("output") {
        None => as_text(&explanation),
        Some("json") => as_json(&explanation, cluster.pod(namespace, name).and_then(|pod| pod.node()))?,
        Some(other) => return Err(WHY.misused(&format!("the output format `{other}` is not supported"))),
    };
    call.say(text.trim_end());
    DONE
}

fn not_found(cluster: &Cluster, namespace: &str, name: &str) -> String {
    let names: Vec<&str> = cluster.pods().filter(|pod| pod.namespace() == namespace).map(|pod| pod.name()).collect();
    let advice = if let Some(elsewhere) = cluster.pods().find(|pod| pod.name() == name) {
        format!(" Did you mean `-n {}`?", elsewhere.namespace())
    } else if let Some(longer) = names.iter().find(|candidate| candidate.starts_with(name)) {
        did_you_mean(longer, &[longer])
    } else {
        did_you_mean(name, &names)
    };
    format!("{}.{advice}", ApiError::not_found(&Kind::POD, name).message)
}

/// The explanation, with `feasible` and `scores` beside it as the short form of its attempt.
fn as_json(explanation: &Explanation, bound_to: Option<&str>) -> Result<String, String> {
    let verdicts = explanation.attempt.as_ref().map_or(&[][..], |attempt| &attempt.nodes);
    let mut feasible: Vec<&str> = feasible_nodes(verdicts);
    if explanation.attempt.is_none() {
        feasible.extend(bound_to);
    }
    let mut scores = Map::new();
    for verdict in verdicts.iter().filter(|verdict| !verdict.scores.is_empty()) {
        let by_plugin = verdict.scores.iter().map(|score| (score.plugin.clone(), score.score.into()));
        scores.insert(verdict.node.clone(), Value::Object(by_plugin.collect()));
    }
    let mut answer = serde_json::to_value(explanation).map_err(|error| error.to_string())?;
    answer["feasible"] = feasible.into();
    answer["scores"] = scores.into();
    Ok(format!("{answer:#}"))
}

fn feasible_nodes(verdicts: &[NodeVerdict]) -> Vec<&str> {
    let feasible = verdicts.iter().filter(|verdict| verdict.outcome == NodeOutcome::Feasible);
    let mut names: Vec<&str> = feasible.map(|verdict| verdict.node.as_str()).collect();
    names.sort();
    names
}

fn as_text(explanation: &Explanation) -> String {
    let mut text = String::new();
    text.extend(explanation.summary.iter().flat_map(|reason| [reason.text.english(), "\n"]));
    if let Some(attempt) = &explanation.attempt {
        let time = Time((attempt.seconds * 1000.0) as i64).clock();
        let when = if attempt.node.is_some() { "When it was scheduled" } else { "The scheduler's latest attempt" };
        text.push_str(&format!("\n{when}, at {time}:\n"));
        write_verdicts(&attempt.nodes, Some(attempt), &mut text);
        text.extend(attempt.message.iter().flat_map(|message| ["\nFailedScheduling: ", message, "\n"]));
    }
    let then = explanation.attempt.as_ref().map(|attempt| feasible_nodes(&attempt.nodes));
    if !explanation.now.is_empty() && then != Some(feasible_nodes(&explanation.now)) {
        text.push_str("\nIf it were scheduled now:\n");
        write_verdicts(&explanation.now, None, &mut text);
    }
    text
}

fn write_verdicts(verdicts: &[NodeVerdict], attempt: Option<&Attempt>, text: &mut String) {
    let (shown, hidden) = verdicts.split_at(verdicts.len().min(MAX_NODES_SHOWN));
    let width = shown.iter().map(|verdict| verdict.node.len()).max().unwrap_or(0);
    for verdict in shown {
        let outcome = match verdict.outcome {
            _ if attempt.is_some_and(|attempt| attempt.node.as_ref() == Some(&verdict.node)) => "chosen",
            _ if attempt.is_some_and(|attempt| attempt.tied_with.contains(&verdict.node)) => "tied",
            NodeOutcome::Feasible => "fits",
            NodeOutcome::Blocked => "blocked",
            NodeOutcome::NotExamined => "not examined",
        };
        let mut details: Vec<String> = verdict.reasons.iter().map(|reason| reason.text.to_string()).collect();
        if !verdict.scores.is_empty() {
            let counted = verdict.scores.iter().filter(|score| score.score != 0);
            let parts: Vec<String> = counted.map(|score| format!("{} {}", score.plugin, score.score)).collect();
            details.push(format!("score {} = {}", verdict.total, parts.join(" + ")));
        }
        let margin = format!("\n{:1$}", "", width + 13);
        text.push_str(format!("  {:width$}  {outcome:7}  {}", verdict.node, details.join(&margin)).trim_end());
        text.push('\n');
    }
    if !hidden.is_empty() {
        text.push_str(&format!("  … and {} more nodes, which `-o json` lists\n", hidden.len()));
    }
}
