//! Refuses what would take a namespace past one of its quotas.
//!
//! Upstream: `k8s.io/apiserver/pkg/admission/plugin/resourcequota/controller.go`.

use schedlab_api::compact::BTreeSet;
use schedlab_api::{ApiError, Kind, Object, Quantity, Value};

use super::{Admission, Admitted, Request};
use crate::object::Stored;
use crate::quota::{Demand, QuotaSpec};
use crate::store::Store;

pub(super) struct ResourceQuota;

impl Admission for ResourceQuota {
    fn reads(&self, object: &Stored) -> bool {
        object.is(&Kind::RESOURCE_QUOTA)
    }

    fn count(&self, request: Request, admitted: Admitted, store: &mut Store) -> Result<(), ApiError> {
        if !store.quota_totals.has_accounts(request.namespace) {
            return Ok(());
        }
        store.charge(15);
        let demand = match admitted {
            Admitted::NewPod(template) => Demand::of_pod(&template.shape.spec.json),
            Admitted::Other(object) => Demand::of_object(request.kind, object),
        };
        let (is_pod, old) = (*request.kind == Kind::POD, request.old.map(|old| Demand::of_object(request.kind, old)));
        // A change to a pod is judged only if it moves the pod into the scope Terminating.
        let has_deadline = |pod: &Demand| !pod.spec["activeDeadlineSeconds"].is_null();
        if is_pod && old.as_ref().is_some_and(|old| has_deadline(old) == has_deadline(&demand)) {
            return Ok(());
        }
        let accounts =
            || store.quota_totals.accounts(request.namespace).filter(|(_, account)| account.spec.covers(&demand));
        for (name, account) in accounts().filter(|_| is_pod) {
            if let Some(missing) = unspecified(&account.spec, demand.spec) {
                return Err(request.forbid(&format!("failed quota: {name}: must specify {missing}")));
            }
        }
        for (name, account) in accounts() {
            if let Some(excess) = excess(&account.spec, &account.held, old.as_ref(), &demand) {
                return Err(request.forbid(&format!("exceeded quota: {name}, {excess}")));
            }
        }
        Ok(())
    }
}

/// The limits on CPU and memory for which some container states no amount.
fn unspecified(quota: &QuotaSpec, pod: &Value) -> Option<String> {
    if ["requests", "limits"].iter().any(|side| pod["resources"][side].entries().next().is_some()) {
        return None;
    }
    let mut complaints = Vec::new();
    for (limit, _) in &quota.hard {
        let (side, resource) = limit.split_once('.').unwrap_or(("requests", limit));
        if !matches!((side, resource), ("requests" | "limits", "cpu" | "memory")) {
            continue;
        }
        let containers = pod["containers"].items().iter().chain(pod["initContainers"].items());
        let silent = containers.filter(|container| container["resources"][side][resource].is_null());
        let names: BTreeSet<String> = silent.map(|container| container["name"].text().to_owned()).collect();
        if !names.is_empty() {
            complaints.push(format!("{limit} for: {}", Vec::from_iter(names).join(",")));
        }
    }
    (!complaints.is_empty()).then(|| complaints.join("; "))
}

/// The limits that the request would exceed. One that is exceeded already matters only if it asks for more of that.
fn excess(quota: &QuotaSpec, held: &[Quantity], old: Option<&Demand>, new: &Demand) -> Option<String> {
    let (before, after) = (quota.share(old), quota.share(Some(new)));
    let mut columns: [Vec<String>; 3] = Default::default();
    for (index, (name, limit)) in quota.hard.iter().enumerate() {
        let wanted = after[index] + -before[index];
        if wanted > Quantity::default() && held[index] + wanted > *limit {
            for (column, amount) in columns.iter_mut().zip([wanted, held[index], *limit]) {
                column.push(format!("{name}={amount}"));
            }
        }
    }
    let [requested, used, limited] = columns.map(|column| column.join(","));
    (!requested.is_empty()).then(|| format!("requested: {requested}, used: {used}, limited: {limited}"))
}
