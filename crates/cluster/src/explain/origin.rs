//! Where a value in a pod came from, if its author did not write it.
//!
//! Nothing is recorded when a pod is admitted. The pod is compared with what was written, when someone asks.

use std::borrow::Cow;

use schedlab_api::taint::{NOT_READY, UNREACHABLE};
use schedlab_api::{Kind, Object, Quantity, Value};
use schedlab_explanation::why::{Blocker, Origin, Reason};
use schedlab_message::message;
use schedlab_scheduler::Resources;
use schedlab_scheduler::resources::in_words;

use super::{Explainer, about_field};
use crate::Pod;
use crate::admission::{DEFAULT_TOLERATION_SECONDS, LIMIT_RANGER_ANNOTATION};
use crate::controllers::daemon_set::add_daemon_tolerations;
use crate::controllers::revisions::template_of;

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

fn is_same_amount(one: &Value, other: &Value) -> bool {
    Quantity::from_value(one).zip(Quantity::from_value(other)).is_some_and(|(one, other)| one.milli() == other.milli())
}

fn is_daemon(pod: &Pod) -> bool {
    pod.owner.as_ref().is_some_and(|owner| owner.is(&Kind::DAEMON_SET))
}

impl Explainer<'_> {
    /// The pod's spec as it was written, if that is known: the template of its own revision, or the applied manifest.
    fn written(&self, pod: &Pod) -> Option<Cow<'_, Value>> {
        let Some(owner) = self.store.objects().get(pod.owner_uid()) else {
            return Some(Cow::Owned(pod.annotation(LAST_APPLIED)?.parse::<Value>().ok()?.get_mut("spec")?.take()));
        };
        let named = |name: &str| self.store.objects().named(&Kind::CONTROLLER_REVISION, pod.namespace(), name);
        let revision = pod.template.revision.as_ref();
        let revision = revision.and_then(|label| named(label).or_else(|| named(&format!("{}-{label}", owner.name))));
        revision.map_or(owner.template(), |revision| template_of(revision)).get("spec").map(Cow::Borrowed)
    }

    /// The name and the body of the pod's RuntimeClass.
    fn runtime_class(&self, pod: &Pod) -> Option<(&str, &Value)> {
        let class =
            self.store.objects().named(&Kind::RUNTIME_CLASS, "", pod.spec_json()["runtimeClassName"].as_str()?)?;
        Some((&class.name, class.body()))
    }

    /// Adds each part of the pod's request that its author may not know of.
    pub(super) fn request_origins(&self, pod: &Pod, resource: &str, blocker: &mut Blocker) {
        let (spec, written) = (pod.spec_json(), self.written(pod));
        let amount_in = |list: &Value| in_words(resource, Resources::from_value(list).get(resource));
        // An extended resource's request always equals its limit, and a pod's own request replaces its containers'.
        let is_free = matches!(resource, "cpu" | "memory" | "ephemeral-storage");
        let lists = ["containers", "initContainers"].into_iter();
        for list in lists.filter(|_| is_free && spec["resources"]["requests"][resource].is_null()) {
            for (index, each) in spec[list].items().iter().enumerate() {
                let (container, requests) = (each["name"].text(), &each["resources"]["requests"]);
                let own =
                    written.as_ref().and_then(|spec| spec[list].items().iter().find(|own| own["name"] == container));
                let was_written = |side: &str| own.map(|own| !own["resources"][side][resource].is_null());
                let (request, amount) = (&requests[resource], amount_in(requests));
                let field = format!("spec.{list}[{index}].resources");
                let is_peak = list == "initContainers" && Self::is_peak(pod, each, resource);
                let counts = list == "containers" || each["restartPolicy"] == "Always" || is_peak;
                if is_peak {
                    blocker.causes.push(about_field(message!("origin-init-container", container, amount), &field));
                }
                if !counts || request.is_null() || was_written("requests") == Some(true) {
                    continue;
                }
                let range = self.limit_range(pod, resource, request).filter(|_| was_written("limits") != Some(true));
                let (text, origin) = if let Some(name) = range {
                    let origin = Origin::LimitRange { name: name.to_owned(), container: container.to_owned() };
                    (message!("origin-limit-range", container, amount, name), Some(origin))
                } else if !is_same_amount(request, &each["resources"]["limits"][resource]) {
                    continue;
                } else if was_written("limits") == Some(true) {
                    (
                        message!("origin-limit", container, amount),
                        Some(Origin::Limit { container: container.to_owned() }),
                    )
                } else {
                    (message!("origin-maybe-limit", container, amount), None)
                };
                blocker.causes.push(about_field(text, &field));
                blocker.origins.extend(origin);
            }
        }
        if let Some(name) = spec["runtimeClassName"].as_str().filter(|_| !spec["overhead"][resource].is_null()) {
            let text = message!("origin-overhead", name, amount = amount_in(&spec["overhead"]));
            blocker.causes.push(about_field(text, "spec.runtimeClassName"));
            blocker.origins.push(Origin::RuntimeClass { name: name.to_owned() });
        }
    }

    /// Whether an init container alone asks for more than all that run after it.
    fn is_peak(pod: &Pod, init: &Value, resource: &str) -> bool {
        let request = |container: &Value| Resources::from_value(&container["resources"]["requests"]).get(resource);
        let (all_init, main) = (pod.spec_json()["initContainers"].items(), pod.spec_json()["containers"].items());
        let sidecars = all_init.iter().filter(|each| each["restartPolicy"] == "Always");
        request(init) > main.iter().chain(sidecars).map(request).fold(0, i64::saturating_add)
            && all_init.iter().all(|other| request(other) <= request(init))
    }

    /// The LimitRange whose default is this request, if one changed the pod.
    fn limit_range(&self, pod: &Pod, resource: &str, request: &Value) -> Option<&str> {
        pod.annotation(LIMIT_RANGER_ANNOTATION)?;
        let gives =
            |rule: &Value| rule["type"] == "Container" && is_same_amount(&rule["defaultRequest"][resource], request);
        let mut ranges = self.store.objects().listed(&Kind::LIMIT_RANGE, Some(pod.namespace()));
        ranges.find(|range| range.body()["spec"]["limits"].items().iter().any(gives)).map(|range| &*range.name)
    }

    /// Adds the RuntimeClass, if the objection is to a selector that it gave the pod.
    pub(super) fn selector_origin(&self, pod: &Pod, blocker: &mut Blocker) {
        let reason = &blocker.reason;
        let key = reason.label.as_ref().filter(|_| reason.field.as_deref() == Some("spec.nodeSelector"));
        let Some((key, (name, class))) = key.zip(self.runtime_class(pod)) else { return };
        let is_own = self.written(pod).is_some_and(|spec| !spec["nodeSelector"][key].is_null());
        let Some(value) = class["scheduling"]["nodeSelector"][key].as_str().filter(|_| !is_own) else { return };
        let text = match is_daemon(pod) {
            true => message!("origin-selector-of-daemon", name, key, value),
            false => message!("origin-selector", name, key, value),
        };
        blocker.causes.push(about_field(text, "spec.runtimeClassName"));
        blocker.origins.push(Origin::RuntimeClass { name: name.to_owned() });
    }

    /// Whether a toleration is like one of the two that admission gives to every pod.
    pub(super) fn is_default_toleration(&self, pod: &Pod, index: usize) -> bool {
        pod.spec().tolerations.get(index).is_some_and(|toleration| {
            [NOT_READY, UNREACHABLE].contains(&toleration.key.as_str())
                && toleration.seconds == Some(DEFAULT_TOLERATION_SECONDS)
        })
    }

    /// Names the DaemonSet or the RuntimeClass that gave the pod a toleration.
    pub(super) fn toleration_origin(&self, pod: &Pod, index: usize) -> Option<Reason> {
        let toleration = pod.spec_json()["tolerations"].items().get(index)?;
        let has = |spec: &Value| spec["tolerations"].items().contains(toleration);
        if self.written(pod).is_some_and(|spec| has(&spec)) {
            return None;
        }
        let mut automatic = schedlab_api::json!({"hostNetwork": pod.spec_json()["hostNetwork"]});
        add_daemon_tolerations(&mut automatic);
        if is_daemon(pod) && has(&automatic) {
            return Some(message!("origin-daemon-toleration").into());
        }
        let (name, _) = self.runtime_class(pod).filter(|(_, class)| has(&class["scheduling"]))?;
        Some(about_field(message!("origin-toleration", name), "spec.runtimeClassName"))
    }

    /// Names the default PriorityClass, if the pod has it without asking.
    pub(super) fn priority_origin(&self, pod: &Pod) -> Option<Reason> {
        let name = pod.spec_json()["priorityClassName"].as_str()?;
        let class = self.store.objects().named(&Kind::PRIORITY_CLASS, "", name)?;
        let was_asked_for = self.written(pod).is_some_and(|spec| spec["priorityClassName"] == name);
        (class.body()["globalDefault"].flag() && !was_asked_for)
            .then(|| message!("origin-default-priority", name, priority = pod.spec().priority).into())
    }
}
