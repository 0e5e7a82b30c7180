//! Takes in a dump of another cluster as it stands: pods stay where they are, and nothing is admitted again.

mod assumption;
mod check;
mod node;
mod pod;
mod refusal;
mod revisions;
mod stand_ins;
mod storage;

use std::rc::Rc;

pub(crate) use assumption::{ASSUMED, Assumption};
pub use check::ImportReport;
pub(crate) use check::check;
pub(crate) use pod::IMPORTED_REFUSAL;
pub(crate) use refusal::RealRefusal;
use schedlab_api::compact::{BTreeMap, Sort};
use schedlab_api::{ApiError, Kind, Object, StatusReason, Time, Value, json};

use crate::WriteOptions;
use crate::agenda::Uid;
use crate::controllers::{cron_job, job};
use crate::names::{hash_edit, uid_text};
use crate::object::{FOREIGN, Owner, Stored};
use crate::pod::Template;
use crate::server::{self, exists};
use crate::store::Store;

/// Owners and nodes come before what refers to them. Kinds that are not listed go in the gap, or at `*` if they make
/// pods. Quotas come last, since what exists is not held to them.
const ORDER: [&str; 11] = [
    "Namespace",
    "Node",
    "",
    "CronJob",
    "Deployment",
    "*",
    "ControllerRevision",
    "PersistentVolumeClaim",
    "PersistentVolume",
    "Pod",
    "ResourceQuota",
];

/// An object's place in [`ORDER`].
fn stage(object: &Value) -> Option<usize> {
    let place = |name: &str| ORDER.iter().position(|stage| *stage == name);
    place(object["kind"].text()).or_else(|| place(if object["spec"]["template"].is_object() { "*" } else { "" }))
}

/// What the dump says of an object besides its spec.
struct Past {
    status: Value,
    created: Time,
    is_terminating: bool,
}

/// One import, while it goes on.
struct Import<'a> {
    store: &'a mut Store,
    /// Shows the controllers what has been stored so far.
    deliver: &'a mut dyn FnMut(&mut Store),
    /// How many seconds the dump's clock is ahead of the simulated one.
    clock_lead: i64,
    /// Whatever has a higher uid came with this import.
    first_new: Uid,
    last_templates: BTreeMap<Uid, Rc<Template>>,
    /// The statuses that can be read only when the objects that they name have come.
    statuses: BTreeMap<Uid, Value>,
    problems: Vec<String>,
}

/// Stores objects with their status, and links owners by kind and name. Returns what could not be taken in, and a uid
/// below those of all that was. Each object is asked for when it is needed, so that they never are all in memory.
pub(crate) fn import(
    store: &mut Store,
    count: usize,
    object_at: &dyn Fn(usize) -> Value,
    clock_lead: i64,
    deliver: &mut dyn FnMut(&mut Store),
) -> (Vec<String>, Uid) {
    let first_new = store.next_uid();
    let (last_templates, statuses, problems) = Default::default();
    let mut import = Import { store, deliver, clock_lead, first_new, last_templates, statuses, problems };
    let mut due: [Vec<(Time, usize)>; ORDER.len()] = Default::default();
    for (index, object) in (0..count).map(object_at).enumerate() {
        // Of two pods that want one volume, the older has it.
        let is_pod = object["kind"] == *Kind::POD.name;
        let age = if is_pod { past_time(import.store, &object["metadata"]["creationTimestamp"]) } else { Time::ZERO };
        if let Some(stage) = stage(&object) {
            due[stage].push((age, index));
        }
    }
    for (turn, mut due) in ORDER.into_iter().zip(due) {
        if turn == "ResourceQuota" {
            import.resume_cron_jobs();
            import.adopt_revisions();
            import.add_stand_ins();
            import.complete_storage();
        }
        due.order();
        due.into_iter().for_each(|(_, index)| import.add(object_at(index)));
    }
    (import.deliver)(import.store);
    (import.problems, first_new)
}

impl Import<'_> {
    fn add(&mut self, object: Value) {
        let label = format!("{} {}", object["kind"].text(), object.name());
        if let Err(error) = self.try_add(object) {
            self.problems.push(format!("{label}: {}", error.message));
        }
        (self.deliver)(self.store);
    }

    /// The objects of a kind that came with this import.
    fn imported(&self, kind: &Kind) -> Vec<Rc<Stored>> {
        self.store.objects().of_kind(kind).filter(|object| object.uid > self.first_new).cloned().collect()
    }

    fn try_add(&mut self, mut object: Value) -> Result<(), ApiError> {
        let store = &mut *self.store;
        store.charge(40);
        let unknown =
            || ApiError::new(StatusReason::BadRequest, format!("Kubernetes {} has no such kind", store.release.name()));
        let kind = store
            .kinds()
            .resolve(object["apiVersion"].text(), object["kind"].text(), store.release)
            .ok_or_else(unknown)?;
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
            return node::import_node(store, object, past.created);
        } else if kind == Kind::POD {
            return pod::import_pod(store, object, owner, &past, &mut self.last_templates);
        }
        let (uid, template_hash) = (store.next_uid(), hash_edit(0, &Value::Null, &object["spec"]["template"]));
        let mut status = None;
        match &*kind.name {
            _ if !Kind::builtins().contains(&kind) => {}
            "Job" => status = Some(job::imported_status(&past.status, store.now)),
            "CronJob" => cron_job::set_clock_lead(&mut object, self.clock_lead),
            "HorizontalPodAutoscaler" => Assumption::Autoscaler.write(&mut object),
            "PersistentVolumeClaim" => status = Some(storage::restore_claim(&mut object, &past.status)),
            "PersistentVolume" => status = Some(storage::restore_volume(&mut object, &past.status, store)),
            _ => {}
        }
        let mut stored = Stored::new(&kind, uid, object, past.created);
        (stored.owner, stored.template_hash, stored.status) = (owner, template_hash, status);
        if kind == Kind::CRON_JOB || job::counts_pods(&stored) {
            let mut body = Value::clone(stored.body());
            let is_in_utc = matches!(body["spec"]["timeZone"].text(), "" | "UTC" | "Etc/UTC");
            Assumption::RunTimes { is_in_utc }.write(&mut body);
            stored.set_body(body);
        }
        if kind == Kind::CRON_JOB || kind == Kind::STATEFUL_SET {
            self.statuses.insert(uid, past.status);
        }
        store.put_object(stored);
        Ok(())
    }

    fn resume_cron_jobs(&mut self) {
        for each in self.imported(&Kind::CRON_JOB) {
            cron_job::resume(&each, &self.statuses.remove(&each.uid).unwrap_or_default(), self.store);
        }
    }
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
