//! Takes in a dump of another cluster as it stands: pods stay where they are, and nothing is admitted again.

use std::collections::BTreeMap;
use std::rc::Rc;

use schedlab_api::{ApiError, Kind, Object, Time, Value, json};

use crate::admission::{self, Admitted, Request};
use crate::agenda::Uid;
use crate::controllers::revisions::current_revision;
use crate::machine::{HEALTHY, fill_in, report_node};
use crate::names::{hash_edit, uid_text};
use crate::object::{FOREIGN, Owner, Stored};
use crate::pod::{Cause, Deletion, Parent, REVISION_LABEL, Template};
use crate::server::{self, exists};
use crate::store::Store;
use crate::{Node, Phase, WriteOptions};

/// Owners and nodes come before what refers to them. Kinds that are not listed go in the gap.
const ORDER: [&str; 7] = ["Namespace", "Node", "", "CronJob", "Deployment", "*", "Pod"];
/// A node that the dump shows as Unknown has been silent for at least the grace period.
const SILENCE_SECONDS: i64 = 55;

fn stage(object: &Value) -> &str {
    match object["kind"].text() {
        kind if ORDER.contains(&kind) => kind,
        _ if object["spec"]["template"].is_object() => "*",
        _ => "",
    }
}

/// What the dump says of an object besides its spec.
struct Past {
    status: Value,
    created: Time,
    is_terminating: bool,
}

/// Stores objects with their status, and links owners by kind and name. Returns what could not be taken in.
///
/// `deliver` shows the controllers what has been stored so far.
pub(crate) fn import(store: &mut Store, mut objects: Vec<Value>, deliver: &mut dyn FnMut(&mut Store)) -> Vec<String> {
    let (mut problems, mut last_templates) = (Vec::new(), BTreeMap::new());
    let first_new = store.next_uid();
    for turn in ORDER {
        for object in objects.iter_mut().filter(|object| object.is_object() && stage(object) == turn) {
            let label = format!("{} {}", object["kind"].text(), object.name());
            if let Err(error) = import_one(store, object.take(), &mut last_templates) {
                problems.push(format!("{label}: {}", error.message));
            }
            deliver(store);
        }
    }
    adopt_revisions(store, first_new);
    deliver(store);
    problems
}

fn import_one(
    store: &mut Store,
    mut object: Value,
    last_templates: &mut BTreeMap<Uid, Rc<Template>>,
) -> Result<(), ApiError> {
    store.charge(40);
    let unknown = || {
        ApiError::new(
            schedlab_api::StatusReason::BadRequest,
            format!("Kubernetes {} has no such kind", store.release.name()),
        )
    };
    let kind =
        store.kinds().resolve(object["apiVersion"].text(), object["kind"].text(), store.release).ok_or_else(unknown)?;
    let past = Past {
        status: if kind == Kind::NODE { Value::Null } else { object["status"].take() },
        created: past_time(store, &object["metadata"]["creationTimestamp"]),
        is_terminating: object["metadata"]["deletionTimestamp"].is_string(),
    };
    let mut object = server::decode(&kind, object, crate::WriteOptions::default(), store.release)?;
    let (namespace, name) = (object.namespace().to_owned(), object.name().to_owned());
    if exists(store, &kind, &namespace, &name) {
        let is_standard = [Kind::NAMESPACE, Kind::PRIORITY_CLASS, Kind::SERVICE].contains(&kind);
        return if is_standard {
            server::update(store, &kind, object, WriteOptions::default()).map(drop)
        } else {
            Err(ApiError::already_exists(&kind, &name))
        };
    }
    if kind.namespaced && !exists(store, &Kind::NAMESPACE, "", &namespace) {
        server::create(
            store,
            &Kind::NAMESPACE,
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
            WriteOptions::default(),
        )?;
    }
    let owner = Owner::take_from(&mut object["metadata"]).map(|owner| link(store, &owner, &namespace));
    if kind == Kind::NODE {
        return import_node(store, object, past.created);
    } else if kind == Kind::POD {
        return import_pod(store, object, owner, &past, last_templates);
    }
    let (uid, template_hash) = (store.next_uid(), hash_edit(0, &Value::Null, &object["spec"]["template"]));
    let mut stored = Stored::new(&kind, uid, object, past.created);
    (stored.owner, stored.template_hash) = (owner, template_hash);
    store.put_object(stored);
    Ok(())
}

fn past_time(store: &Store, timestamp: &Value) -> Time {
    Time::from_timestamp(timestamp.text()).map_or(store.now, |time| time.min(store.now))
}

fn link(store: &Store, owner: &Owner, namespace: &str) -> Rc<Owner> {
    let kind = store.kinds().resolve(owner.reference["apiVersion"].text(), owner.kind(), store.release);
    kind.and_then(|kind| store.objects().named(&kind, namespace, owner.name()))
        .map(|found| found.as_owner())
        .unwrap_or_else(|| {
            let mut reference = owner.reference.clone();
            reference["uid"] = uid_text(FOREIGN).into();
            Owner::new(reference)
        })
}

fn import_node(store: &mut Store, mut object: Value, created: Time) -> Result<(), ApiError> {
    let request = Request { kind: &Kind::NODE, namespace: "", name: object.name(), old: None };
    admission::count(request, Admitted::Other(&object), store)?;
    fill_in(&mut object, store.release);
    let mut node = Node::new(store.next_uid(), store.slot(&object.name().into()), object, store.now);
    node.created = created;
    if node.condition("Ready") == "Unknown" {
        let silent_since = store.now.plus_seconds(-SILENCE_SECONDS);
        (node.machine.connected, node.machine.cut_off) = (silent_since, Some(silent_since));
    } else {
        let reported =
            node.object["status"]["conditions"].items().iter().map(|each| (each["type"].text(), each["status"].text()));
        let unusual = reported.filter(|condition| !HEALTHY.contains(condition));
        node.machine.conditions = unusual.map(|(kind, status)| (kind.to_owned(), status.to_owned())).collect();
        report_node(&mut node, store.now);
    }
    store.put_node(node);
    Ok(())
}

fn import_pod(
    store: &mut Store,
    object: Value,
    owner: Option<Rc<Owner>>,
    past: &Past,
    last_templates: &mut BTreeMap<Uid, Rc<Template>>,
) -> Result<(), ApiError> {
    let (name, owner_uid) = (object.name().to_owned(), owner.as_ref().map_or(0, |owner| owner.uid));
    let phases = [Phase::Running, Phase::Succeeded, Phase::Failed];
    let phase = phases.into_iter().find(|phase| past.status["phase"] == phase.as_str()).unwrap_or(Phase::Pending);
    // The dump does not say how long its work takes, so an imported pod runs until something stops it.
    let template = Rc::new(Template {
        run_seconds: None,
        ..Template::new(store, object, last_templates.get(&owner_uid).map(Rc::as_ref))
    });
    last_templates.insert(owner_uid, template.clone());
    let parent = Parent::of(store, &name, owner);
    let mut pod = server::create_pod(store, &template, Some(&name), parent)?;
    (pod.created, pod.was_imported_bound) = (past.created, pod.binding.is_some());
    if let Some(binding) = &mut pod.binding {
        let started = if phase == Phase::Pending { store.now } else { past_time(store, &past.status["startTime"]) };
        (binding.at, pod.started) = (started.min(past.created), Some(started));
        let is_ready =
            past.status["conditions"].items().iter().any(|each| each["type"] == "Ready" && each["status"] == "True");
        pod.is_unhealthy =
            phase == Phase::Running && !is_ready && store.nodes().at(binding.slot).is_some_and(|node| node.is_ready());
        pod.set_phase(phase, started);
        pod.ready &= is_ready;
        if past.is_terminating {
            let grace_seconds = pod.template.grace_seconds;
            pod.deletion = Some(Rc::new(Deletion { at: store.now, grace_seconds, cause: Cause::User, gone: None }));
        }
    } else if phase > Phase::Running {
        pod.set_phase(phase, store.now);
    }
    store.put_pod(pod);
    Ok(())
}

/// A dump has no ControllerRevisions. Taking the newest pod's as the current one keeps the pods from being rolled.
fn adopt_revisions(store: &mut Store, first_new: Uid) {
    let kinds = [Kind::DAEMON_SET, Kind::STATEFUL_SET];
    let sets = kinds.iter().flat_map(|kind| store.objects().of_kind(kind));
    for set in sets.filter(|set| set.uid > first_new).cloned().collect::<Vec<_>>() {
        let newest = store.pods().owned_by(set.uid).max_by_key(|pod| pod.created).cloned();
        let label = newest.as_ref().and_then(|pod| pod.labels().get(REVISION_LABEL));
        current_revision(store, &set, label.and_then(|label| label.rsplit('-').next()));
    }
}
