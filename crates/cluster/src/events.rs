//! What happened: Kubernetes' events, and the changes of state that the pod timeline draws.

use std::borrow::Cow;
use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, Sort};
use schedlab_api::{Kind, Taint, Time, Value, json};
use schedlab_scheduler::{Failure, Profile};

use crate::agenda::Uid;
use crate::names::uid_text;
use crate::object::Stored;
use crate::pod::Try;
use crate::store::Store;
use crate::{Cause, Node, Pod, PodState, Pressure, Workload};

/// The API server forgets an event after an hour.
pub(crate) const LIFETIME_SECONDS: i64 = 3600;

/// One occurrence of an Event.
#[derive(Clone, Debug)]
pub struct Event {
    pub at: Time,
    /// The kind of the object that it is about.
    pub kind: &'static str,
    /// Empty for a node.
    pub namespace: Rc<str>,
    pub name: Rc<str>,
    pub warning: bool,
    pub reason: &'static str,
    source: Source,
    uid: Uid,
    message: Message,
}

/// Who reported an event.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Component(&'static str),
    Scheduler(Rc<Profile>),
}

impl From<&'static str> for Source {
    fn from(component: &'static str) -> Self {
        Self::Component(component)
    }
}

/// The commonest messages are put into words only when someone reads them.
#[derive(Clone, Debug)]
pub(crate) enum Message {
    Text(Rc<str>),
    Prefixed(&'static str, Rc<str>),
    AboutPod(&'static str),
    Assigned(Rc<str>),
    Failure(Rc<Failure>),
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Event {
    pub(crate) fn new(at: Time, about: Subject, source: Source, reason: &'static str, message: Message) -> Self {
        let Subject(kind, namespace, name, uid) = about;
        Event { at, kind, namespace, name, warning: false, reason, source, uid, message }
    }

    pub(crate) fn into_warning(self) -> Self {
        Event { warning: true, ..self }
    }

    /// The component that reported it.
    pub fn source(&self) -> &str {
        match &self.source {
            Source::Component(component) => component,
            Source::Scheduler(profile) => profile.name(),
        }
    }

    /// The event's message.
    pub fn message(&self) -> Cow<'_, str> {
        let Self { namespace, name, .. } = self;
        match &self.message {
            Message::Text(text) => Cow::Borrowed(text),
            Message::Failure(failure) => Cow::Borrowed(&failure.message),
            Message::Prefixed(prefix, rest) => format!("{prefix}{rest}").into(),
            Message::AboutPod(prefix) => format!("{prefix} Pod {namespace}/{name}").into(),
            Message::Assigned(node) => format!("Successfully assigned {namespace}/{name} to {node}").into(),
        }
    }

    pub(crate) fn home(&self) -> &str {
        if self.namespace.is_empty() { "default" } else { &self.namespace }
    }

    /// What its repeats have in common.
    fn key(&self) -> String {
        format!("{}/{}.{:012x} {}", self.home(), self.name, self.uid, self.message())
    }

    fn to_value(&self, serial: u64) -> Value {
        let kind = Kind::builtins().iter().find(|kind| kind.name == self.kind);
        let mut involved = json!({"apiVersion": kind.map(Kind::api_version), "kind": self.kind, "name": *self.name, "uid": uid_text(self.uid)});
        if !self.namespace.is_empty() {
            involved["namespace"] = (*self.namespace).into();
        }
        let at = self.at.timestamp();
        json!({
            "apiVersion": "v1", "kind": "Event", "involvedObject": involved,
            "metadata": {"name": format!("{}.{serial:016x}", self.name), "namespace": self.home(), "creationTimestamp": at},
            "type": if self.warning { "Warning" } else { "Normal" }, "reason": self.reason, "message": self.message(),
            "count": 1, "firstTimestamp": at, "lastTimestamp": at,
            "source": {"component": self.source()}, "reportingComponent": self.source(),
        })
    }
}

/// A pod's move to another state or node.
#[derive(Clone, Debug)]
pub struct PodChange {
    pub at: Time,
    pub uid: u64,
    pub name: Rc<str>,
    pub namespace: Rc<str>,
    pub workload: Rc<Workload>,
    /// `None` once the pod is gone.
    pub state: Option<PodState>,
    pub node: Option<Rc<str>>,
    /// Why it was deleted, in the change that deleted it.
    pub cause: Option<Cause>,
    /// What its kubelet evicted it for, in the change that failed it.
    pub evicted_for: Option<Pressure>,
}

/// A taint that came to a node, or left it.
#[derive(Clone, Debug)]
pub struct TaintChange {
    pub at: Time,
    pub node: Rc<str>,
    pub taint: Taint,
    pub added: bool,
}

/// The object that an event is about.
pub(crate) struct Subject(&'static str, Rc<str>, Rc<str>, Uid);

impl From<&Pod> for Subject {
    fn from(pod: &Pod) -> Self {
        Self("Pod", pod.shape().namespace.clone(), pod.name.clone(), pod.uid)
    }
}

impl From<&Node> for Subject {
    fn from(node: &Node) -> Self {
        Self("Node", "".into(), node.spec().name.clone(), node.uid)
    }
}

impl From<&Stored> for Subject {
    fn from(object: &Stored) -> Self {
        let kind = if let Cow::Borrowed(name) = object.kind.name { name } else { "" };
        Self(kind, object.namespace.clone(), object.name.clone(), object.uid)
    }
}

/// The first events of a pod's crash loops and failing pulls, each with the try that last repeated it.
fn retry_events(pod: &Pod, now: Time) -> Vec<(Event, Try)> {
    let mut events = Vec::new();
    for (container, retries) in pod.tracked_containers().iter().filter_map(|each| Some((each, each.retries()?))) {
        for repeated in pod.repeated_events(container) {
            let event =
                Event::new(retries.first, pod.into(), "kubelet".into(), repeated.reason, repeated.message.into());
            events.push((Event { warning: repeated.is_warning, ..event }, retries.latest(pod.reported_at(now))));
        }
    }
    events
}

/// The Event objects of the last hour, with repeats counted together. `name` narrows them to one object's.
pub(crate) fn event_objects(store: &Store, namespace: Option<&str>, name: Option<&str>) -> Vec<Value> {
    let oldest = store.now.plus_seconds(-LIFETIME_SECONDS);
    let (mut objects, mut positions) = (Vec::<Value>::new(), BTreeMap::new());
    store.charge_read((store.history().events.total() - store.history().events.forgotten()) as usize / 50);
    for (serial, event) in (store.history().events.forgotten()..).zip(store.history().events.iter()) {
        if event.at < oldest
            || namespace.is_some_and(|it| it != event.home())
            || name.is_some_and(|it| it != &*event.name)
        {
            continue;
        }
        store.charge_read(1);
        let position = *positions.entry(event.key()).or_insert(objects.len());
        match objects.get_mut(position) {
            None => objects.push(event.to_value(serial)),
            Some(object) => {
                object["count"] = (object["count"].as_i64().unwrap_or(1) + 1).into();
                object["lastTimestamp"] = event.at.timestamp().into();
            }
        }
    }
    let is_asked_for =
        |pod: &&Rc<Pod>| namespace.is_none_or(|it| it == pod.namespace()) && name.is_none_or(|it| it == pod.name());
    for pod in store.pods().retrying().filter(is_asked_for) {
        for (serial, (event, latest)) in (u64::from(u32::MAX)..).zip(retry_events(pod, store.now)) {
            if latest.at < oldest {
                continue;
            }
            store.charge_read(1);
            let position = *positions.entry(event.key()).or_insert(objects.len());
            if position == objects.len() {
                objects.push(event.to_value(serial));
            }
            objects[position]["count"] = (latest.index + 1).into();
            objects[position]["lastTimestamp"] = latest.at.timestamp().into();
        }
    }
    let mut order: Vec<_> = (objects.iter().enumerate())
        .map(|(position, object)| {
            (format!("{}/{}", object["metadata"]["namespace"], object["metadata"]["name"]), position)
        })
        .collect();
    order.order();
    order.into_iter().map(|(_, position)| objects[position].take()).collect()
}
