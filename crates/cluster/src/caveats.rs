//! What bears on an answer and is not simulated, or was assumed by an import.
//!
//! Why, `lab expect`, the advice and the import's report all take their sentences from here.

use std::rc::Rc;

use schedlab_api::compact::BTreeSet;
use schedlab_api::{Kind, Object, Selector, Value};
use schedlab_explanation::dump_command;
use schedlab_message::{Message, message};

use crate::Pod;
use crate::agenda::Uid;
use crate::import::{ASSUMED, Assumption};
use crate::object::{FOREIGN, Owner, Stored};
use crate::store::Store;

/// A custom resource with one of these fields is taken to make pods.
const POD_FIELDS: [&str; 7] =
    ["replicas", "instances", "containers", "podTemplate", "affinity", "nodeSelector", "tolerations"];

/// The caveat of every pod that asks for devices.
pub fn resource_claims_caveat() -> Message {
    message!("caveat-resource-claims")
}

/// The caveats of one answer, each once.
#[derive(Default)]
pub struct Caveats {
    sentences: Vec<Message>,
    said: BTreeSet<String>,
    /// The shape and the owner of the last pod. Its neighbours mostly have the same, and so the same caveats.
    last: (u64, Uid),
}

pub(crate) fn assumption(object: &Stored) -> Option<&str> {
    object.body().annotation(ASSUMED)
}

/// The claims that a pod's spec names, as far as they exist.
pub(crate) fn claims_of<'a>(
    namespace: &'a str,
    spec: &'a Value,
    store: &'a Store,
) -> impl Iterator<Item = &'a Rc<Stored>> {
    let names =
        spec["volumes"].items().iter().filter_map(|volume| volume["persistentVolumeClaim"]["claimName"].as_str());
    names.filter_map(move |name| store.objects().named(&Kind::PERSISTENT_VOLUME_CLAIM, namespace, name))
}

/// The caveat of a custom resource that seems to make pods.
pub(crate) fn of_custom_resource(kind: &Kind, object: &Value) -> Option<Message> {
    fn has_pod_field(value: &Value) -> bool {
        value.entries().any(|(field, value)| POD_FIELDS.contains(&field.as_str()) || has_pod_field(value))
            || value.items().iter().any(has_pod_field)
    }
    let is_custom = kind.group.contains('.') && Kind::builtins().iter().all(|builtin| builtin.group != kind.group);
    (is_custom && has_pod_field(&object["spec"]))
        .then(|| Assumption::of(object).unwrap_or_else(|| no_operator(&kind.name, object.name())))
}

fn no_operator(kind: &str, name: &str) -> Message {
    message!("caveat-no-operator", kind, name)
}

impl Caveats {
    /// The sentences, in the order in which they came up.
    pub fn into_sentences(mut self) -> Vec<Message> {
        if self.sentences.iter().any(|sentence| sentence.code().starts_with("caveat-lacks-")) {
            self.sentences.push(message!("caveat-full-dump", command = dump_command!()));
        }
        self.sentences
    }

    pub(crate) fn say(&mut self, sentence: Message) {
        if !self.said.contains(sentence.english()) {
            self.said.insert(sentence.to_string());
            self.sentences.push(sentence);
        }
    }

    fn say_assumption(&mut self, object: Option<&Rc<Stored>>) {
        object.and_then(|object| Assumption::of(object.body())).into_iter().for_each(|sentence| self.say(sentence));
    }

    pub(crate) fn add_pod(&mut self, pod: &Pod, store: &Store) {
        Assumption::in_metadata(&pod.template.metadata).into_iter().for_each(|sentence| self.say(sentence));
        if pod.is_unhealthy && pod.is_active() {
            self.say(message!("caveat-not-ready", pod = pod.name()));
        }
        let key = (pod.shape().id, pod.owner_uid());
        if std::mem::replace(&mut self.last, key) == key {
            return;
        }
        self.add_spec(pod.namespace(), pod.spec_json(), store);
        let revision = pod.template.revision.as_ref();
        self.say_assumption(
            revision.and_then(|name| store.objects().named(&Kind::CONTROLLER_REVISION, pod.namespace(), name)),
        );
        self.add_owners(pod.namespace(), pod.owner.as_deref().filter(|_| !pod.is_mirror()), store);
    }

    /// Takes an object of any kind, which need not be in the store.
    pub(crate) fn add_object(&mut self, kind: &Kind, object: &Value, store: &Store) {
        let namespace = object.namespace();
        if *kind == Kind::HORIZONTAL_POD_AUTOSCALER {
            return self.add_autoscaler(object);
        }
        Assumption::of(object).into_iter().for_each(|sentence| self.say(sentence));
        of_custom_resource(kind, object).into_iter().for_each(|sentence| self.say(sentence));
        if let Some(template) = kind.template_pointer().and_then(|pointer| object.pointer(pointer)) {
            self.add_spec(namespace, &template["spec"], store);
            self.add_autoscalers_of(namespace, &kind.name, object.name(), store);
            let stored = store.objects().named(kind, namespace, object.name());
            let pod = store.pods().named(namespace, object.name()).filter(|_| *kind == Kind::POD);
            self.add_owners(namespace, stored.and_then(|stored| stored.owner.as_deref()), store);
            let own = stored
                .into_iter()
                .flat_map(|stored| store.pods().owned_by(stored.uid))
                .filter(|_| *kind == Kind::STATEFUL_SET);
            own.chain(pod).for_each(|pod| self.add_pod(pod, store));
        }
    }

    /// A budget's numbers depend on what is assumed of the owners of its pods.
    pub(crate) fn add_budget(&mut self, budget: &Value, store: &Store) {
        let (selector, namespace) = (Selector::from_value(&budget["spec"]["selector"]), budget.namespace());
        for pod in store.pods().of_namespace(namespace).filter(|pod| selector.matches(pod.labels())) {
            self.add_owners(namespace, pod.owner.as_deref().filter(|_| !pod.is_mirror()), store);
        }
    }

    /// Why pods or workloads may be missing from a namespace, or from all: an operator would have made them.
    pub(crate) fn add_absence(&mut self, namespace: Option<&str>, store: &Store) {
        for kind in store.kinds().all(store.release).iter().filter(|kind| !Kind::builtins().contains(kind)) {
            for object in store.objects().listed(kind, namespace) {
                of_custom_resource(kind, object.body()).into_iter().for_each(|sentence| self.say(sentence));
            }
        }
    }

    fn add_spec(&mut self, namespace: &str, spec: &Value, store: &Store) {
        let named = |kind: &Kind, name: &Value| name.as_str().and_then(|name| store.objects().named(kind, "", name));
        for claim in claims_of(namespace, spec, store) {
            self.say_assumption(Some(claim));
            self.say_assumption(named(&Kind::PERSISTENT_VOLUME, &claim.body()["spec"]["volumeName"]));
            self.say_assumption(named(&Kind::STORAGE_CLASS, &claim.body()["spec"]["storageClassName"]));
        }
        self.say_assumption(named(&Kind::RUNTIME_CLASS, &spec["runtimeClassName"]));
        self.say_assumption(named(&Kind::PRIORITY_CLASS, &spec["priorityClassName"]));
        let scheduler = spec["schedulerName"].text();
        if store.scheduler().is_stand_in(scheduler) {
            self.say(message!("caveat-scheduler", scheduler));
        }
        if !spec["resourceClaims"].items().is_empty() {
            self.say(resource_claims_caveat());
        }
        if spec["containers"].items().iter().any(|container| !container["resizePolicy"].items().is_empty()) {
            self.say(message!("caveat-resize"));
        }
        let labels = store.objects().named(&Kind::NAMESPACE, "", namespace).map(|it| &it.body()["metadata"]["labels"]);
        if let Some(level @ ("baseline" | "restricted")) =
            labels.map(|it| it["pod-security.kubernetes.io/enforce"].text())
        {
            self.say(message!("caveat-pod-security", namespace, level));
        }
    }

    /// Goes up a chain of owners. A CronJob's pods have the longest, and a chain that a user wrote may be a circle.
    fn add_owners<'a>(&mut self, namespace: &str, first: Option<&'a Owner>, store: &'a Store) {
        let next = |owner: &&'a Owner| store.objects().get(owner.uid)?.owner.as_deref();
        for owner in std::iter::successors(first, next).take(3) {
            let (kind, name, stored) = (owner.kind(), owner.name(), store.objects().get(owner.uid));
            self.add_autoscalers_of(namespace, kind, name, store);
            match stored.and_then(|stored| Assumption::of(stored.body())) {
                Some(sentence) => self.say(sentence),
                None if Kind::builtin(owner.reference["apiVersion"].text(), kind).is_none() => {
                    self.say(no_operator(kind, name))
                }
                None if owner.uid == FOREIGN => self.say(message!("caveat-lacks-owner", kind, name)),
                None => {}
            }
        }
    }

    fn add_autoscalers_of(&mut self, namespace: &str, kind: &str, name: &str, store: &Store) {
        for autoscaler in store.objects().listed(&Kind::HORIZONTAL_POD_AUTOSCALER, Some(namespace)) {
            let target = &autoscaler.body()["spec"]["scaleTargetRef"];
            if target["kind"] == kind && target["name"] == name {
                self.add_autoscaler(autoscaler.body());
            }
        }
    }

    fn add_autoscaler(&mut self, autoscaler: &Value) {
        let (spec, name) = (&autoscaler["spec"], autoscaler.name());
        let (least, most) = (spec["minReplicas"].as_i64().unwrap_or(1), spec["maxReplicas"].int());
        let target = spec["scaleTargetRef"]["name"].text();
        self.say(match autoscaler.annotation(ASSUMED) {
            Some(_) => message!("caveat-autoscaler-bounds", name, target, least, most),
            None => message!("caveat-autoscaler-idle", name, target, least, most),
        });
    }
}
