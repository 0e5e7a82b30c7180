//! Makes up what the dump's pods show to exist, and the dump does not have: classes, schedulers and operators.

use std::rc::Rc;

use schedlab_api::compact::{BTreeMap, BTreeSet};
use schedlab_api::taint::{NOT_READY, UNREACHABLE};
use schedlab_api::{Kind, Object, Value, json};
use schedlab_scheduler::Configuration;

use super::{Assumption, Import, link};
use crate::Pod;
use crate::object::FOREIGN;
use crate::server::{exists, set_pod_owner};

impl Import<'_> {
    pub(super) fn pods(&self) -> Vec<Rc<Pod>> {
        self.store.pods().all().filter(|pod| pod.uid > self.first_new).cloned().collect()
    }

    /// Adds an object that the dump does not have, unless one of its name exists.
    pub(super) fn make_up(
        &mut self,
        kind: &Kind,
        (namespace, name): (&str, &str),
        mut object: Value,
        assumption: Assumption,
    ) {
        if !exists(self.store, kind, namespace, name) {
            (object["apiVersion"], object["kind"]) = (kind.api_version().into(), (*kind.name).into());
            (object["metadata"]["namespace"], object["metadata"]["name"]) = (namespace.into(), name.into());
            assumption.write(&mut object);
            self.add(object);
        }
    }

    pub(super) fn add_stand_ins(&mut self) {
        let pods = self.pods();
        // A dump that has some classes of a kind has them all, so a class that it lacks has been deleted.
        let [lacks_runtimes, lacks_priorities] =
            [Kind::RUNTIME_CLASS, Kind::PRIORITY_CLASS].map(|kind| self.imported(&kind).is_empty());
        let mut schedulers = BTreeSet::new();
        for pod in &pods {
            let spec = pod.spec_json();
            if let Some(name) = spec["runtimeClassName"].as_str().filter(|_| lacks_runtimes) {
                self.make_up(
                    &Kind::RUNTIME_CLASS,
                    ("", name),
                    self.runtime_class(name, pod),
                    Assumption::RuntimeClass(name),
                );
            }
            let name = spec["priorityClassName"].text();
            if lacks_priorities && !name.is_empty() {
                let class = json!({"value": pod.spec().priority, "preemptionPolicy": spec["preemptionPolicy"]});
                self.make_up(&Kind::PRIORITY_CLASS, ("", name), class, Assumption::PriorityClass(name));
            }
            let was_seen = pod.binding.is_some() || pod.real_refusal.is_some();
            if was_seen && self.store.scheduler().profile_for(pod.spec()).is_none() {
                schedulers.insert(pod.spec().scheduler_name());
            }
        }
        schedulers.into_iter().for_each(|name| self.add_scheduler(name));
        self.add_operators(&pods);
    }

    /// What a pod has beyond its owner's template is taken to come from its class.
    fn runtime_class(&self, name: &str, pod: &Pod) -> Value {
        let (spec, mut class) = (pod.spec_json(), json!({"handler": name}));
        if spec["overhead"].is_object() {
            class["overhead"]["podFixed"] = spec["overhead"].clone();
        }
        let Some(owner) = self.store.objects().get(pod.owner_uid()) else { return class };
        let own = &owner.template()["spec"];
        for (key, value) in spec["nodeSelector"].entries().filter(|(key, _)| own["nodeSelector"][key].is_null()) {
            class["scheduling"]["nodeSelector"][key] = value.clone();
        }
        let is_standard = |key: &str| [NOT_READY, UNREACHABLE].contains(&key) || key.starts_with("node.kubernetes.io/");
        let is_added = |each: &&Value| !own["tolerations"].items().contains(each) && !is_standard(each["key"].text());
        let tolerations: Vec<Value> = spec["tolerations"].items().iter().filter(is_added).cloned().collect();
        if !tolerations.is_empty() {
            class["scheduling"]["tolerations"] = tolerations.into();
        }
        class
    }

    fn add_scheduler(&mut self, name: &str) {
        let kind = Kind::SCHEDULER_CONFIGURATION;
        let written =
            json!({"apiVersion": kind.api_version(), "kind": kind.name, "profiles": [{"schedulerName": name}]});
        if let Ok(configuration) = Configuration::from_value(&written, self.store.release) {
            let mut process = self.store.scheduler().clone();
            process.stand_ins.extend(configuration.profiles);
            self.store.put_scheduler(process);
        }
    }

    /// Makes up each custom resource that controls pods which are meant to keep running.
    fn add_operators(&mut self, pods: &[Rc<Pod>]) {
        let mut groups = BTreeMap::<_, Vec<&Pod>>::new();
        for pod in pods.iter().filter(|pod| !pod.is_finished()) {
            if let Some(owner) = pod.owner.as_ref().filter(|owner| owner.uid == FOREIGN) {
                let key = (pod.namespace(), owner.reference["apiVersion"].text(), owner.kind(), owner.name());
                groups.entry(key).or_default().push(pod);
            }
        }
        for ((namespace, api_version, kind, name), pods) in groups {
            let resolved = self.store.kinds().resolve(api_version, kind, self.store.release);
            let Some(custom) = resolved.filter(|kind| !Kind::builtins().contains(kind)) else { continue };
            let assumption = Assumption::Operator { kind, name, pods: pods.len() };
            self.make_up(&custom, (namespace, name), json!({"spec": {"replicas": pods.len()}}), assumption);
            for pod in pods {
                let owner = pod.owner.as_ref().map(|owner| link(self.store, owner, namespace));
                set_pod_owner(self.store, pod, owner);
            }
        }
    }
}
