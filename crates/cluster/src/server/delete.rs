//! Delete, and the eviction subresource that asks the disruption budgets first.

use schedlab_api::{ApiError, Kind, StatusReason};

use super::{DeleteOptions, Route};
use crate::cluster::SYSTEM_PRIORITY_CLASSES;
use crate::pod::Cause;
use crate::{Cluster, Phase};

impl Cluster {
    /// Deletes an object. Pods, namespaces and objects with finalizers take time to go.
    pub fn delete(&mut self, kind: &Kind, namespace: &str, name: &str, options: DeleteOptions) -> Result<(), ApiError> {
        if !self.exists(kind, namespace, name) {
            return Err(ApiError::not_found(kind, name));
        } else if *kind == Kind::NAMESPACE && matches!(name, "default" | "kube-system" | "kube-public") {
            return Err(ApiError::forbidden(kind, name, "this namespace may not be deleted"));
        } else if *kind == Kind::PRIORITY_CLASS && SYSTEM_PRIORITY_CLASSES.iter().any(|(system, ..)| *system == name) {
            return Err(ApiError::forbidden(kind, name, "this is a system priority class and cannot be deleted"));
        } else if options.dry_run {
            return Ok(());
        }
        match (Route::of(kind), self.pod(namespace, name), self.objects.named(kind, namespace, name)) {
            (Route::Node, ..) => self.remove_node(name),
            (Route::Pod, Some(pod), _) => self.delete_pod(pod.uid, options.grace_seconds, Cause::User),
            (_, _, Some(object)) => self.delete_object(object.uid, options.cascade),
            _ => {}
        }
        Ok(())
    }

    /// Deletes a pod unless that would overdraw its disruption budget.
    pub fn evict(&mut self, namespace: &str, name: &str, options: DeleteOptions) -> Result<(), ApiError> {
        let pod = self.pods.named(namespace, name).cloned().ok_or_else(|| ApiError::not_found(&Kind::POD, name))?;
        if pod.phase == Phase::Running && !pod.is_terminating() {
            match &self.budgets_selecting(&pod)[..] {
                [] => {}
                [budget] if self.budget_permits(budget, &pod) => {}
                [_] => {
                    let message = "Cannot evict pod as it would violate the pod's disruption budget.";
                    return Err(ApiError::new(StatusReason::TooManyRequests, message.to_owned()));
                }
                _ => {
                    let message = "This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.";
                    return Err(ApiError::new(StatusReason::InternalError, message.to_owned()));
                }
            }
        }
        if !options.dry_run {
            self.delete_pod(pod.uid, options.grace_seconds, Cause::EvictionApi);
        }
        Ok(())
    }
}
