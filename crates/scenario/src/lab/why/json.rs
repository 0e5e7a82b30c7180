//! Answers as JSON.

use schedlab_api::compact::Sort;
use schedlab_api::{Map, Value, json};
use schedlab_cluster::Cluster;
use schedlab_explanation::answer::Answer;
use schedlab_explanation::why::{Explanation, NodeVerdict, Outcome, Reason};
use schedlab_message::Message;

use super::Told;

/// One object for one subject, and a list for several.
pub(super) fn of_named(cluster: &Cluster, told: &[Told]) -> String {
    let mut items = Vec::new();
    for Told { answer, explanation } in told {
        let mut item = of_answer(answer);
        match explanation {
            Some(explanation) if answer.subject.kind == "pod" => add_pod(cluster, explanation, &mut item),
            Some(explanation) => item["nodes"] = json!(explanation.now),
            None => {}
        }
        items.push(item);
    }
    match &items[..] {
        [only] => format!("{only:#}"),
        _ => format!("{:#}", json!({"items": items})),
    }
}

pub(super) fn of_list(answers: &[Answer], caveats: Vec<Message>) -> String {
    let items: Vec<Value> = answers.iter().map(of_answer).collect();
    let caveats: Vec<Reason> = caveats.into_iter().map(Reason::from).collect();
    format!("{:#}", json!({"items": items, "caveats": caveats}))
}

fn of_answer(answer: &Answer) -> Value {
    let mut item = json!(answer);
    for (position, fix) in answer.fixes.iter().enumerate() {
        item["fixes"][position]["code"] = fix.title.code().into();
    }
    item
}

/// Adds the explanation, with `feasible` and `scores` beside it as the short form of its attempt.
fn add_pod(cluster: &Cluster, explanation: &Explanation, item: &mut Value) {
    let verdicts = explanation.attempt.as_ref().map_or(&[][..], |attempt| &attempt.nodes);
    let mut feasible: Vec<&str> = feasible_nodes(verdicts);
    if explanation.attempt.is_none() {
        feasible.extend(cluster.pod(&explanation.namespace, &explanation.pod).and_then(|pod| pod.node()));
    }
    let mut scores = Map::new();
    for verdict in verdicts.iter().filter(|verdict| !verdict.scores.is_empty()) {
        let by_plugin = verdict.scores.iter().map(|score| (score.plugin.clone(), score.score.into()));
        scores.insert(verdict.node.clone(), Value::Object(by_plugin.collect()));
    }
    if let Value::Object(fields) = json!(explanation) {
        fields.into_iter().for_each(|(key, value)| item[key] = value);
    }
    item["feasible"] = feasible.into();
    item["scores"] = scores.into();
}

pub(super) fn feasible_nodes(verdicts: &[NodeVerdict]) -> Vec<&str> {
    let feasible = verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Feasible);
    let mut names: Vec<&str> = feasible.map(|verdict| verdict.node.as_str()).collect();
    names.order();
    names
}
