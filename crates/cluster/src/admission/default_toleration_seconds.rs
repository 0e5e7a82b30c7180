//! DefaultTolerationSeconds: gives a pod five minutes on a failed node.
//!
//! Upstream: `plugin/pkg/admission/defaulttolerationseconds/admission.go`.

use schedlab_api::taint::{NOT_READY, UNREACHABLE};
use schedlab_api::{ApiError, Kind, Object, Value, json};

use super::{Admission, Request};
use crate::object::append;
use crate::store::Store;

pub(crate) const DEFAULT_TOLERATION_SECONDS: i64 = 300;

thread_local! {
    /// Every pod shares these.
    static TOLERATIONS: [Value; 2] = [NOT_READY, UNREACHABLE].map(|key| {
        json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": DEFAULT_TOLERATION_SECONDS})
    });
}

pub(super) struct DefaultTolerationSeconds;

impl Admission for DefaultTolerationSeconds {
    /// A toleration with that key (or none) and NoExecute (or no effect) takes the default's place.
    fn mutate(&self, request: Request, pod: &mut Value, _: &Store) -> Result<(), ApiError> {
        if *request.kind != Kind::POD {
            return Ok(());
        }
        for toleration in TOLERATIONS.with(Clone::clone) {
            let key = toleration["key"].text();
            let covers = |own: &Value| {
                ["", key].contains(&own["key"].text()) && ["", "NoExecute"].contains(&own["effect"].text())
            };
            if !pod["spec"]["tolerations"].items().iter().any(covers) {
                append(&mut pod["spec"]["tolerations"], toleration);
            }
        }
        Ok(())
    }
}
