//! Priority: turns a pod's PriorityClass into a number, and allows only one default class.
//!
//! Upstream: `plugin/pkg/admission/priority/admission.go`.

use schedlab_api::{ApiError, Kind, Object, Value, json};

use super::{Admission, Request};
use crate::object::Stored;
use crate::store::Store;

pub(super) struct Priority;

fn default_class(store: &Store) -> Option<&Value> {
    let mut classes = store.objects().of_kind(&Kind::PRIORITY_CLASS).map(|class| &**class.body());
    classes.find(|class| class["globalDefault"].flag())
}

impl Admission for Priority {
    fn reads(&self, object: &Stored) -> bool {
        object.is(&Kind::PRIORITY_CLASS)
    }

    fn mutate(&self, request: Request, pod: &mut Value, store: &Store) -> Result<(), ApiError> {
        if *request.kind != Kind::POD {
            return Ok(());
        }
        let spec = &mut pod["spec"];
        let Some(old) = request.old else { return resolve(spec, store).map_err(|why| request.forbid(&why)) };
        // A client that sends its own manifest again does not know these two.
        for field in ["priority", "preemptionPolicy"] {
            if spec[field].is_null() && !old["spec"][field].is_null() {
                spec[field] = old["spec"][field].clone();
            }
        }
        Ok(())
    }

    fn validate(&self, request: Request, class: &Value, store: &Store) -> Result<(), ApiError> {
        if *request.kind != Kind::PRIORITY_CLASS || !class["globalDefault"].flag() {
            return Ok(());
        }
        match default_class(store).map(Value::name) {
            Some(other) if request.old.is_none() || other != request.name => Err(request
                .forbid(&format!("PriorityClass {other} is already marked as default. Only one default can exist"))),
            _ => Ok(()),
        }
    }
}

fn resolve(spec: &mut Value, store: &Store) -> Result<(), String> {
    let class = match spec["priorityClassName"].text() {
        "" => default_class(store).unwrap_or(&Value::Null),
        name => {
            let class = store.objects().named(&Kind::PRIORITY_CLASS, "", name);
            class.ok_or_else(|| format!("no PriorityClass with name {name} was found"))?.body()
        }
    };
    let policy = class["preemptionPolicy"].as_str().unwrap_or("PreemptLowerPriority");
    for (field, what, computed) in [
        ("priority", "integer value of priority", json!(class["value"].int())),
        ("preemptionPolicy", "string value of PreemptionPolicy", json!(policy)),
    ] {
        if !spec[field].is_null() && spec[field] != computed {
            let bare = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            return Err(format!(
                "the {what} ({}) must not be provided in pod spec; priority admission controller computed {} from the given PriorityClass name",
                bare(&spec[field]),
                bare(&computed),
            ));
        }
        spec[field] = computed;
    }
    if !class.is_null() {
        spec["priorityClassName"] = class.name().into();
    }
    Ok(())
}
