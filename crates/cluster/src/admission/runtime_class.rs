//! RuntimeClass: gives a pod its class's overhead, node selector and tolerations.
//!
//! Upstream: `plugin/pkg/admission/runtimeclass/admission.go` and `pkg/util/tolerations/tolerations.go`.

use schedlab_api::{ApiError, Kind, Object, Quantity, Value};

use super::{Admission, Request};
use crate::object::Stored;
use crate::store::Store;

pub(super) struct RuntimeClass;

/// Null for a pod that names no class.
fn class_of<'a>(request: Request, pod: &Value, store: &'a Store) -> Result<&'a Value, ApiError> {
    let Some(name) = pod["spec"]["runtimeClassName"].as_str() else { return Ok(&Value::Null) };
    let class = store.objects().named(&Kind::RUNTIME_CLASS, "", name).map(|class| &**class.body());
    class.ok_or_else(|| request.forbid(&format!("pod rejected: RuntimeClass \"{name}\" not found")))
}

fn amounts(resources: &Value) -> impl Iterator<Item = (&String, Option<Quantity>)> {
    resources.entries().map(|(name, amount)| (name, Quantity::from_value(amount)))
}

impl Admission for RuntimeClass {
    fn reads(&self, object: &Stored) -> bool {
        object.is(&Kind::RUNTIME_CLASS)
    }

    fn mutate(&self, request: Request, pod: &mut Value, store: &Store) -> Result<(), ApiError> {
        if !request.creates(&Kind::POD) {
            return Ok(());
        }
        let class = class_of(request, pod, store)?;
        let (spec, fixed, scheduling) = (&mut pod["spec"], &class["overhead"]["podFixed"], &class["scheduling"]);
        if !class["overhead"].is_null() {
            if amounts(&spec["overhead"]).next().is_some() && !amounts(&spec["overhead"]).eq(amounts(fixed)) {
                return Err(
                    request.forbid("pod rejected: Pod's Overhead doesn't match RuntimeClass's defined Overhead")
                );
            } else if !fixed.is_null() {
                spec["overhead"] = fixed.clone();
            }
        }
        for (key, value) in scheduling["nodeSelector"].entries() {
            if let Some(own) = spec["nodeSelector"][key].as_str().filter(|own| value != own) {
                return Err(request.forbid(&format!(
                    "conflict: runtimeClass.scheduling.nodeSelector[{key}] = {}; pod.spec.nodeSelector[{key}] = {own}",
                    value.text()
                )));
            }
            spec["nodeSelector"][key] = value.clone();
        }
        if !scheduling.is_null() {
            let all = [spec["tolerations"].items(), scheduling["tolerations"].items()].concat();
            spec["tolerations"] = without_redundant(&all).into();
        }
        Ok(())
    }

    fn validate(&self, request: Request, pod: &Value, store: &Store) -> Result<(), ApiError> {
        if request.creates(&Kind::POD)
            && !pod["spec"]["overhead"].is_null()
            && class_of(request, pod, store)?["overhead"].is_null()
        {
            return Err(
                request.forbid("pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead")
            );
        }
        Ok(())
    }
}

/// Drops each toleration that another one covers. Of equal ones, the first stays.
fn without_redundant(tolerations: &[Value]) -> Vec<Value> {
    let mut kept = Vec::new();
    for (index, toleration) in tolerations.iter().enumerate() {
        let later = tolerations[index + 1..].iter().filter(|other| *other != toleration);
        if !kept.iter().chain(later).any(|other| covers(other, toleration)) {
            kept.push(toleration.clone());
        }
    }
    kept
}

fn covers(wide: &Value, narrow: &Value) -> bool {
    let same = |field: &str| wide[field].text() == narrow[field].text();
    let takes_any_value = wide["operator"] == "Exists";
    let seconds = |toleration: &Value| toleration["tolerationSeconds"].as_i64().unwrap_or(i64::MAX);
    let key = same("key") || (takes_any_value && wide["key"].text().is_empty());
    let effect = same("effect") || wide["effect"].text().is_empty();
    let time = wide["effect"] != "NoExecute" || seconds(wide) >= seconds(narrow);
    // Here a toleration without an operator does not count as an `Equal` one.
    let value = takes_any_value
        || (matches!(wide["operator"].text(), "" | "Equal") && narrow["operator"] == "Equal" && same("value"));
    wide == narrow || (key && effect && time && value)
}
