//! What two answers must share to be the same. `docs/questions.md` says it in words.

use schedlab_api::compact::BTreeSet;
use schedlab_cluster::Cluster;
use schedlab_explanation::answer::Answer;
use schedlab_explanation::drill::Row;
use schedlab_explanation::why::{Explanation, NodeVerdict, Obstacle, Reason};
use schedlab_message::{Argument, Message};

use crate::sketch::is_among;

/// The arguments that say which rule holds, as opposed to a time, the name of a pod or a node, or how many there are.
const SETTINGS: &str =
    "allowed code effect expected hard healthy limit max needed own partition port priority rule seconds status";
/// Those that do so by a name, which neutral names replace.
const NAMES: &str = "key kind resource taint";
/// How the codes start of messages that only list and measure, note what is not simulated, or forecast a deadline.
const FILLERS: &str = "list- amount- holder-share filter-spread-count caveat- rollout-deadline-ahead";

/// One thing that an answer says: codes and settings, and the names that belong to them.
type Fact = BTreeSet<(String, String)>;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Gist(BTreeSet<Vec<(String, String)>>);

impl Gist {
    /// Of a Why.
    pub fn of_answer(cluster: &Cluster, answer: &Answer) -> Gist {
        let mut gist = Gist::default();
        gist.note(format!("wrong {}", answer.is_wrong));
        for (position, reason) in answer.lead.iter().enumerate() {
            gist.add(&position.to_string(), &reason.text);
        }
        answer.details.iter().for_each(|reason| gist.add("detail", &reason.text));
        if let Some(explanation) = explanation_behind(cluster, answer) {
            let blockers = explanation.blockage.iter().flat_map(|blockage| &blockage.blockers);
            blockers.for_each(|blocker| gist.insert(closest_objection(&blocker.reason)));
            for verdict in deciding_verdicts(&explanation) {
                objections(verdict).into_iter().for_each(|kind| gist.note(kind));
            }
        }
        gist
    }

    /// Of a drill's row.
    pub fn of_row(row: &Row) -> Gist {
        let mut gist = Gist::default();
        gist.note(format!("{} {} {}", row.verdict.as_str(), row.lowest_ready == 0, row.down.is_none()));
        for (position, cause) in row.cause.iter().enumerate() {
            gist.add(&position.to_string(), cause);
        }
        gist
    }

    /// The gist that the answer has once its names are replaced.
    pub fn renamed(&self, rename: &mut dyn FnMut(&str) -> String) -> Gist {
        let mut gist = Gist::default();
        for fact in &self.0 {
            gist.insert(fact.iter().map(|(what, name)| (what.clone(), rename(name))).collect());
        }
        gist
    }

    fn insert(&mut self, fact: Fact) {
        self.0.insert(fact.into_iter().collect());
    }

    fn note(&mut self, what: String) {
        self.insert(Fact::from([(what, String::new())]));
    }

    fn add(&mut self, place: &str, sentence: &Message) {
        let mut fact = Fact::new();
        read(sentence, &mut fact);
        if !fact.is_empty() {
            fact.insert((place.to_owned(), String::new()));
            self.insert(fact);
        }
    }
}

/// The explanation of the pod that an answer is about, or leads to.
pub(crate) fn explanation_behind(cluster: &Cluster, answer: &Answer) -> Option<Explanation> {
    let pod = if answer.subject.kind == "pod" { &answer.subject.name } else { answer.waiting_pod.as_ref()? };
    cluster.explain(&answer.subject.namespace, pod)
}

/// The verdicts on nodes that are part of the answer: why a pod has no node, or had only one.
pub(crate) fn deciding_verdicts(explanation: &Explanation) -> &[NodeVerdict] {
    match &explanation.attempt {
        _ if explanation.blockage.is_some() => &explanation.now,
        Some(attempt) if explanation.summary.iter().any(|it| it.text.code() == "placed-only-fit") => &attempt.nodes,
        _ => &[],
    }
}

/// The kinds of objection to a node.
pub(crate) fn objections(verdict: &NodeVerdict) -> Vec<String> {
    let kind = |reason: &Reason| match &reason.obstacle {
        // The others have names of their own, which may be replaced.
        Obstacle::Resource { name, .. } if !name.contains('/') => format!("{} {name}", reason.text.code()),
        _ => reason.text.code().to_owned(),
    };
    verdict.reasons.iter().map(kind).collect()
}

fn closest_objection(reason: &Reason) -> Fact {
    let mut fact = Fact::from([("closest".to_owned(), reason.label.clone().unwrap_or_default())]);
    read(&reason.text, &mut fact);
    if let Obstacle::Resource { name, asked, allocatable, .. } = &reason.obstacle {
        fact.insert((format!("{asked} of {allocatable}"), name.clone()));
    }
    fact
}

fn read(message: &Message, fact: &mut Fact) {
    let code = match message.code() {
        // Both say that the scores are not known, and only a large cluster forgets them.
        "placed-long-ago" => "placed-before-import",
        code => code,
    };
    let is_filler = code.is_empty() || FILLERS.split(' ').any(|filler| code.starts_with(filler));
    if !is_filler {
        fact.insert((code.to_owned(), String::new()));
    }
    for (name, argument) in message.arguments() {
        let value = match argument {
            Argument::Message(inner) => {
                read(inner, fact);
                continue;
            }
            // Its `seconds` count down.
            _ if is_filler || code == "job-backing-off" => continue,
            // How many are ready depends on the number of nodes, but whether any is does not.
            Argument::Number(count) if name == "ready" => if *count > 0 { "yes" } else { "no" }.to_owned(),
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => number.to_string(),
        };
        let is_choice = matches!(&*value, "yes" | "no");
        if is_among(name, NAMES) {
            fact.insert((format!("{code} {name}"), value));
        } else if is_choice || is_among(name, SETTINGS) {
            fact.insert((format!("{code} {name} {value}"), String::new()));
        }
    }
}
