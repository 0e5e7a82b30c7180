//! `lab fit`: how many more pods of a workload the cluster would take, and what runs out.

mod limits;
mod probe;
mod search;

use schedlab_api::{Kind, Object, Value, json};
use schedlab_cluster::{Caveats, Cluster};
use schedlab_message::{Message, message};

use super::{Call, DONE, NAMESPACE, Outcome, Verb, names_kind};
use crate::options::Flag;
use crate::script::did_you_mean;
use search::Room;

pub(super) const FIT: Verb = Verb {
    words: &["fit"],
    usage: "KIND/NAME [-n NAMESPACE] [-o json]",
    help: "Say how many more replicas of a workload, or copies of a pod, fit now, and what runs out first.

It adds them to a copy of the cluster, through admission and the scheduler, and preempts nothing.

Example:
  lab fit deployment/web",
    flags: &[NAMESPACE, Flag::valued("output").short('o')],
    run: fit,
};

/// A workload or a pod that exists.
struct Subject {
    kind: Kind,
    object: Value,
}

impl Subject {
    fn reference(&self) -> String {
        format!("{}/{}", self.kind.name.to_lowercase(), self.object.name())
    }

    /// Whether its number of pods is its `replicas`.
    fn has_replicas(&self) -> bool {
        [Kind::DEPLOYMENT, Kind::STATEFUL_SET, Kind::REPLICA_SET, Kind::REPLICATION_CONTROLLER].contains(&self.kind)
    }

    /// The workload that decides how many of it there are.
    fn owner(&self, cluster: &Cluster) -> Option<Subject> {
        let reference = self.object["metadata"]["ownerReferences"].items().iter().find(|it| it["controller"].flag())?;
        let kind = cluster.kind_of(reference["apiVersion"].text(), reference["kind"].text())?;
        kind.template_pointer()?;
        Some(Subject { object: cluster.get(&kind, self.object.namespace(), reference["name"].text()).ok()?, kind })
    }
}

fn fit(mut call: Call) -> Outcome {
    let is_json = match call.options.value("output") {
        None => false,
        Some("json") => true,
        Some(other) => return Err(FIT.misused(&format!("the output format `{other}` is not supported"))),
    };
    let cluster = &*call.world.cluster;
    let mut subject = read_subject(&call)?;
    let name = subject.reference();
    // A pod of a Deployment has the longest chain of owners, and one that a user wrote may be a circle.
    for _ in 0..2 {
        subject = subject.owner(cluster).unwrap_or(subject);
    }
    let workload = subject.reference();
    if subject.has_replicas() && !subject.object["metadata"]["deletionTimestamp"].is_null() {
        return Err(format!("{workload} is being deleted, so it makes no more pods"));
    }
    let mut room = search::find_room(cluster, &subject)?;
    if name != workload {
        room.notes.insert(0, message!("fit-owner", name, workload));
    }
    let mut caveats = Caveats::default();
    cluster.add_caveats(&subject.kind, &subject.object, &mut caveats);
    let caveats: Vec<Message> = caveats.into_sentences();
    let headline = headline(&subject, &room);
    if is_json {
        let sentences = |all: &[Message]| Vec::from_iter(all.iter().map(sentence));
        let answer = json!({
            "namespace": subject.object.namespace(), "workload": workload, "summary": sentence(&headline),
            "more": room.more, "atLeast": room.is_lower_bound, "short": room.short, "moreByPreempting": room.preempts,
            "runsOut": room.limits.first().map(|limit| limit.name.as_str()),
            "limits": Vec::from_iter(room.limits.iter().map(limits::Limit::to_value)),
            "notes": sentences(&room.notes), "caveats": sentences(&caveats),
        });
        call.say(&format!("{answer:#}"));
    } else {
        call.say(&headline);
        room.limits.iter().for_each(|limit| call.say(&limit.text));
        room.notes.iter().chain(&caveats).for_each(|note| call.say(&format!("note: {note}")));
    }
    DONE
}

fn read_subject(call: &Call) -> Result<Subject, String> {
    let (word, name) = match call.options.operands.as_slice() {
        [both] => both.split_once('/'),
        [word, name] => Some((word.as_str(), name.as_str())),
        _ => None,
    }
    .ok_or_else(|| FIT.misused("name one workload or pod, as in `lab fit deployment/web`"))?;
    let kinds = || Kind::builtins().iter().filter(|kind| kind.template_pointer().is_some());
    let Some(kind) = kinds().find(|kind| names_kind(word, kind)) else {
        let plurals: Vec<&str> = kinds().map(|kind| &*kind.plural).collect();
        let suggestion = did_you_mean(word, &plurals);
        return Err(format!("`{word}` is not a kind that makes pods.{suggestion} Supported: {}", plurals.join(", ")));
    };
    let cluster = &*call.world.cluster;
    let namespace = call.options.value("namespace").unwrap_or(cluster.context_namespace());
    let object = cluster.get(kind, namespace, name).map_err(|error| {
        let all = cluster.list(kind, &Default::default()).unwrap_or_default();
        let advice = match all.iter().find(|other| other.name() == name) {
            Some(elsewhere) => format!(" Did you mean `-n {}`?", elsewhere.namespace()),
            None => did_you_mean(name, &Vec::from_iter(all.iter().map(|other| other.name()))),
        };
        format!("{}.{advice}", error.message)
    })?;
    Ok(Subject { kind: kind.clone(), object })
}

fn headline(subject: &Subject, room: &Room) -> Message {
    let (workload, count) = (subject.reference(), room.more);
    if room.is_lower_bound {
        message!("fit-at-least", count, workload)
    } else if room.short > 0 {
        message!("fit-short", count = room.short, workload)
    } else if count == 0 {
        message!("fit-none", workload)
    } else if subject.has_replicas() {
        message!("fit-more", count, workload, total = subject.object["spec"]["replicas"].int() + count as i64)
    } else {
        message!("fit-more-pods", count, workload)
    }
}

fn sentence(text: &Message) -> Value {
    json!({"code": text.code(), "text": text.english()})
}
