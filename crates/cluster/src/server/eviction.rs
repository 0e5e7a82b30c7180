//! The eviction subresource: a deletion that asks the disruption budgets first.
//!
//! Upstream: `pkg/registry/core/pod/storage/eviction.go`.

use schedlab_api::{ApiError, Kind, StatusReason};

use super::{DeleteOptions, delete_pod};
use crate::controllers::disruption::{BudgetSpec, BudgetStatus};
use crate::object::Stored;
use crate::pod::Cause;
use crate::store::Store;
use crate::{Phase, Pod};

/// Deletes a pod unless that would overdraw its budget.
pub(crate) fn evict(store: &mut Store, namespace: &str, name: &str, options: DeleteOptions) -> Result<(), ApiError> {
    let pod = store.pods().named(namespace, name).ok_or_else(|| ApiError::not_found(&Kind::POD, name))?;
    if pod.phase == Phase::Running && !pod.is_terminating() {
        match store.objects().selecting(&Kind::POD_DISRUPTION_BUDGET, pod.shape())[..] {
            [] => {}
            [budget] if permits(budget, pod) => {}
            [_] => {
                let message = "Cannot evict pod as it would violate the pod's disruption budget.";
                return Err(ApiError::new(StatusReason::TooManyRequests, message.to_owned()));
            }
            _ => {
                let message =
                    "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.";
                return Err(ApiError::new(StatusReason::InternalError, message.to_owned()));
            }
        }
    }
    if !options.dry_run {
        delete_pod(store, pod.uid, options.grace_seconds, Cause::EvictionApi);
    }
    Ok(())
}

fn permits(budget: &Stored, pod: &Pod) -> bool {
    budget.status::<BudgetStatus>().is_some_and(|status| {
        let is_healthy = status.desired_healthy > 0 && status.current_healthy >= status.desired_healthy;
        let spares_unready = budget.spec::<BudgetSpec>().always_allows_unhealthy || is_healthy;
        (!pod.ready && spares_unready) || status.disruptions_allowed > 0
    })
}
