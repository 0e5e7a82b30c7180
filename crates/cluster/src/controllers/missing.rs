//! The pods that do not exist because the API server refused their controller.

use std::rc::Rc;

use schedlab_api::{Kind, Object, Time, Value};

use super::retries::Retries;
use crate::Workload;
use crate::object::Stored;
use crate::store::Store;

/// Pods that a controller wants and could not create.
#[derive(Clone, Debug, PartialEq)]
pub struct MissingPods {
    pub namespace: Rc<str>,
    /// The top of their owner chain.
    pub workload: Rc<Workload>,
    /// The object whose controller was refused, which has the event. For a Deployment it is mostly a ReplicaSet.
    pub owner: Workload,
    /// How many pods it lacks.
    pub count: usize,
    /// The API server's latest answer.
    pub refusal: Rc<str>,
    /// When the controller tries again, if nothing prompts it sooner.
    pub retry: Time,
}

impl MissingPods {
    /// Those of a controller whose keys are the uids of the pods' owners, oldest owner first.
    pub(super) fn of(retries: &Retries, store: &Store) -> Vec<Self> {
        let describe = |(uid, refusal, retry)| {
            let owner = store.objects().get(uid).filter(|owner| owner.deletion.is_none())?;
            Some(Self {
                namespace: owner.namespace.clone(),
                workload: owner.workload(),
                owner: Workload { kind: owner.kind.name.to_string(), name: owner.name.to_string() },
                count: usize::try_from(shortfall(owner, store)).ok().filter(|count| *count > 0)?,
                refusal,
                retry,
            })
        };
        retries.refusals(store.now).into_iter().filter_map(describe).collect()
    }
}

fn shortfall(owner: &Stored, store: &Store) -> i64 {
    let (spec, pods) = (&owner.body()["spec"], store.pods().tally(owner.uid));
    let status = owner.status.as_ref().map(|status| status.to_value()).unwrap_or_default();
    if owner.is(&Kind::DAEMON_SET) {
        // During a surge, every node has a pod and some want a second.
        (status["desiredNumberScheduled"].int() - status["currentNumberScheduled"].int()).max(1)
    } else if owner.is(&Kind::JOB) {
        job_width(spec, status["succeeded"].int()) - pods.active
    } else if owner.is(&Kind::CRON_JOB) {
        job_width(&spec["jobTemplate"]["spec"], 0)
    } else {
        spec["replicas"].int() - pods.active
    }
}

/// How many pods a Job runs at once.
fn job_width(spec: &Value, succeeded: i64) -> i64 {
    let remaining = spec["completions"].as_i64().map_or(i64::MAX, |completions| completions - succeeded);
    if spec["suspend"].flag() { 0 } else { spec["parallelism"].as_i64().unwrap_or(1).min(remaining) }
}
